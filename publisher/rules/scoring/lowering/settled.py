"""What is settled on the day, said with facts and values, so that nothing after this needs a way of its own."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from typing import Any, TypeVar

from publisher.model.base import Expr, Node
from publisher.model.facts import Fact
from publisher.model.figures import PLAYERS, Figure
from publisher.model.quantity import Length, Number, Span
from publisher.model.scenario import Game, Scenario
from publisher.model.scoring import Outcome, Value
from publisher.problems import Position, ProblemError
from publisher.rules.expressions.day import named_ends
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.operators import written
from publisher.rules.expressions.parser import names_in, parse
from publisher.rules.expressions.tree import Name, walk
from publisher.rules.players import occasional_sides

N = TypeVar("N", Fact, Value)


def settled(game: Game, figures: Figures) -> Scenario:
    """An agreed figure that scoring reads is a fact, and a figure that depends on one is a value."""
    s, facts, values = game.scenario, dict[str, Fact](), dict[str, Value]()
    outcomes = {id: _by_merit(outcome) if s.names_winner(outcome) else outcome for id, outcome in s.outcomes.items()}
    read = list(_names_read(game, figures)) if figures.agreed else []
    wanted, worked = {name for name, _ in read}, {name for name, is_bound in read if not is_bound}
    for id in reversed(figures.values):
        figure = figures.defined[id]
        if id not in wanted or not figures.varies(Expr(id, Position())):
            continue
        if figure.agreed:
            tried = figures.tried(id)
            facts[id] = _made(Fact, figure, kind="count", range=Span(Fraction(tried[0]), Fraction(tried[-1])))
        elif formula := figure.value or _by_players(id, figures):
            # What only bounds an answer is no step of the scoring, and without a label it is not shown as one.
            values[id] = _made(Value, figure, value=formula, **({} if id in worked else {"label": None}))
            wanted |= _whole_names(formula)
            worked |= _whole_names(formula) if id in worked else set()
    facts = {id: facts[id] for id in figures.defined if id in facts}
    return s.model_copy(
        update={"facts": facts | s.facts, "values": dict(reversed(values.items())) | s.values, "outcomes": outcomes}
    )


def _made(model: type[N], figure: Figure, **keys: Any) -> N:
    node = model.model_construct(**{"label": figure.label, "ruling": figure.ruling, **keys})
    node._places = figure._places
    return node


def _whole_names(expr: Expr) -> set[str]:
    """`army.max` is the same on every day."""
    try:
        return {part.dotted for part in walk(parse(expr)) if isinstance(part, Name)}
    except ProblemError:
        return set()


def _names_read(game: Game, figures: Figures) -> Iterator[tuple[str, bool]]:
    """Each with whether it is the end of a range."""
    s = game.scenario
    groups = s.tasks, s.facts, s.impossible, s.values, s.endings, s.scoring, s.outcomes, s.rewards
    nodes: list[Node] = [node for group in groups for node in group.values()]
    if nodes and occasional_sides(game, figures):
        yield PLAYERS, False
    timed = any(getattr(node, "each_turn", False) for node in nodes)
    nodes += filter(None, [s.total, s.conversion, s.length if s.length and (timed or s.length.fact) else None])
    for part in (part for node in nodes for part in node.walk()):
        if isinstance(part, Expr) and part.position.path[2:] != ("rows",):
            yield from ((name, False) for name in _whole_names(part))
        elif isinstance(span := getattr(part, "range", None), Span):
            yield from ((name, True) for name in named_ends([span]))


def _by_players(id: str, figures: Figures) -> Expr | None:
    """None if it is a roll, a range or a size, which no formula can read."""
    cases = []
    for expr, counts in groupby(figures.tried(PLAYERS), lambda count: figures.for_players(id, count)):
        if (source := expr.source if names_in(expr) else _constant(figures.quantity(expr))) is None:
            return None
        *earlier, last = counts
        cases.append((source, f"{PLAYERS} {'<=' if earlier else '=='} {last}"))
    chain = "".join(f"({source}) if {test} else " for source, test in cases[:-1])
    return Expr(f"{chain}({cases[-1][0]})", figures.defined[id].position)


def _constant(value: object) -> str | None:
    if isinstance(value, Length):
        return f"{written(value.value)} {value.unit}"
    if isinstance(value, Number):
        return f"{written(value.value * 100)}%" if value.percent else written(value.value)
    return None


def _by_merit(outcome: Outcome) -> Outcome:
    """The side that is named comes first. With nobody named, the outcome does not hold."""
    name, position, when = outcome.winner[0], outcome.at("winner"), outcome.when
    named = Expr(f"{name} != nobody", position)
    if when:  # one that cannot be read is left to be reported as it was typed
        named = Expr(f"({when.source}) and {named.source}", when.position) if names_in(when) else when
    return outcome.model_copy(update={"winner": (), "best": (Expr(f"{name} == side", position),), "when": named})
