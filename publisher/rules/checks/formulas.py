"""Figures and expressions can be read, and their types and units agree."""

from collections.abc import Iterator
from contextlib import contextmanager

from publisher.model.figures import Figure
from publisher.model.quantity import Size
from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError, error, say, warning
from publisher.rules.expressions.amounts import alike, as_amount
from publisher.rules.expressions.figures import Figures, located, parts_of
from publisher.rules.expressions.parser import names_in
from publisher.rules.odds.chances import last_turn
from publisher.rules.scoring.lowering import lowered


@contextmanager
def noting(problems: list[Problem]) -> Iterator[None]:
    """Keep what stops this block, and go on."""
    try:
        yield
    except ProblemError as stop:
        problems.extend(stop.problems)


def check(game: Game) -> list[Problem]:
    lowering, scenario = lowered(game), game.scenario
    figures = lowering.figures
    problems = [*figures.problems, *lowering.problems]
    table = getattr(scenario.map and scenario.map.size, "source", None) if game.system.unit else None
    for id, figure in scenario.figures.items():
        if isinstance(size := figures.values.get(id), Size) and size.unit is None and id != table:
            message = say("the size `{name}` has no unit", name=id)
            problems.append(error("missing-unit", figure.position, message, say("add the unit: in or cm")))
        with noting(problems):
            problems.extend(_drawn(id, figure, figures))
    with noting(problems):
        last_turn(game, figures)
    with noting(problems):
        for span in scenario.players:
            figures.span(span, scenario.at("players"))
    with noting(problems):
        problems.extend(_crossed_bounds(game, figures))
    return [*problems, *_fixed_counts(game), *_same_for_all(game)]


def _crossed_bounds(game: Game, figures: Figures) -> Iterator[Problem]:
    total = game.scenario.total
    if total and total.at_least and total.at_most and all(map(figures.is_constant, (total.at_least, total.at_most))):
        low, high = figures.number(total.at_least), figures.number(total.at_most)
        if low > high:
            message = say("`{key}` cannot go with `{other}`", key=f"at_least: {low}", other=f"at_most: {high}")
            yield error("conflicting-keys", total.at("at_least"), message, say("put the lower end first"))


def _same_for_all(game: Game) -> Iterator[Problem]:
    """`best: red.score` gives every side the same measure, so that all of them always win."""
    functions = {id for id, value in game.scenario.values.items() if value.takes}
    for measure in (measure for outcome in game.scenario.outcomes.values() for measure in outcome.best):
        if (names := names_in(measure)) & game.scenario.sides.keys() and not names & {"side", "enemy", *functions}:
            message = say("this is the same for every side, so it decides nothing")
            yield warning("never-applies", measure.position, message, say("did you mean `{name}`?", name="side.…"))


def _fixed_counts(game: Game) -> Iterator[Problem]:
    """`range: 12`, meant as the most, would prove the scenario for that one number alone."""
    for id, fact in lowered(game).facts.items():
        if fact.kind == "count" and fact.range and fact.range.high and fact.range.low == fact.range.high:
            message = say("`{name}` can only ever be {count}", name=id, count=fact.range.high)
            hint = say("did you mean `{name}`?", name=f"range: 0-{fact.range.high}")
            yield warning("fixed-count", fact.at("range"), message, hint)


def _drawn(id: str, figure: Figure, figures: Figures) -> Iterator[Problem]:
    if figure.drawn is None or id not in figures.values:
        return
    ends = parts_of(figures.values[id])
    with located(figure.drawn.position):
        drawn = as_amount(figures.quantity(figure.drawn))
        low, middle, high = alike([ends.get("min", drawn), drawn, ends.get("max", drawn)])[1]
    if not ends.keys() & {"min", "max"} or not low <= middle <= high:
        message = say("`drawn` must lie within the figure's range")
        yield error("bad-quantity", figure.drawn.position, message, say("change it, or remove the key"))
