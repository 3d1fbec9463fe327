"""Only the system's dice are rolled, and pools and extra turns can be worked out."""

from collections.abc import Iterator

from publisher.model.base import Node, Text
from publisher.model.message import messages_in
from publisher.model.quantity import NEVER, Dice, Span
from publisher.model.scenario import Game
from publisher.model.tables import Pool
from publisher.problems import Position, Problem, error, say, warning
from publisher.rules.checks.formulas import noting
from publisher.rules.checks.keys import missing
from publisher.rules.expressions.figures import Figures, located
from publisher.rules.odds.bands import in_unit, typed
from publisher.rules.odds.chances import check_pool_budget, pool_sizes
from publisher.rules.odds.dice import check_budget, covers, results_of
from publisher.rules.scoring.lowering import lowered


def check(game: Game) -> list[Problem]:
    scenario, figures = game.scenario, lowered(game).figures
    problems = list(_foreign(game, figures))
    for pool in scenario.pools.values():
        with noting(problems):
            problems.extend(_pool(game, pool, figures))
    for turn in scenario.length.extra.values() if scenario.length else ():
        with noting(problems):
            if turn.roll and turn.needs:
                problems.extend(reachable(turn.roll, turn.needs, turn.at("needs"), figures))
    return problems


def _rolls(game: Game, figures: Figures) -> Iterator[tuple[object, Position]]:
    yield from ((value, figures.defined[id].position) for id, value in figures.values.items())
    for part in game.scenario.walk():
        if isinstance(part, Node):
            yield from ((value, part.at(key)) for key, value in part if isinstance(value, Dice))
        elif isinstance(part, Text) and "{dice:" in part.source:
            pieces = (piece for message in messages_in(part.source) for piece in message.walk())
            yield from ((piece, part.position) for piece in pieces)


def _foreign(game: Game, figures: Figures) -> Iterator[Problem]:
    own = game.system.dice
    for dice, position in _rolls(game, figures) if own else ():
        if isinstance(dice, Dice) and not any(_can_roll(die, dice) for die in own):
            message = say("this game system has no {dice}", dice=f"d{dice.faces}")
            hint = say("use one of: {names}", names=", ".join(die.typed for die in own))
            yield error("foreign-dice", position, message, hint)


def _can_roll(die: Dice, dice: Dice) -> bool:
    """A d6 also gives a d3 and a d2, and a d10 gives a d100."""
    halved = die.faces in (6, 10) and die.faces % dice.faces == 0
    same = {dice.faces, dice.as_one_die.faces} & {die.faces, die.as_one_die.faces}
    return bool(same) or halved or (die.faces, dice.faces) == (10, 100)


def reachable(dice: Dice, needs: Span, position: Position, figures: Figures) -> Iterator[Problem]:
    """What a test needs can be rolled, and is not a `4` typed for `4+`."""
    with located(position):
        check_budget(dice)
    span = in_unit(figures.span(needs, position), None, position).on(dice)
    if span != NEVER and not any(covers(span, result) for result in results_of(dice)):
        message = say("{dice} never gives {result}", dice=dice.typed, result=typed(span))
        yield warning("out-of-reach", position, message, say("change the range, or write `never`"))
    elif span.low == span.high and span.low in results_of(dice)[1:-1]:
        message = say("only a roll of exactly {result} succeeds", result=span.low)
        yield warning("exact-need", position, message, say("did you mean `{name}`?", name=f"{span.low}+"))


def _pool(game: Game, pool: Pool, figures: Figures) -> Iterator[Problem]:
    if pool.die.count > 1 and not (pool.die.digits or pool.die.keep):
        message = say("a pool's dice are read one by one")
        yield error("bad-quantity", pool.at("die"), message, say("name one die, and put their number under `each`"))
    for hit in pool.hits.values():
        yield from reachable(pool.die, hit.needs, hit.at("needs"), figures)
    if (table := game.scenario.tables.get(pool.then or "")) and table.roll is None:
        yield missing(pool, "roll", "then", table)
    check_pool_budget(game, pool, pool_sizes(pool, figures))
