"""Figures and expressions can be read, and their types and units agree."""

from collections.abc import Iterator
from contextlib import contextmanager

from publisher.model.quantity import Size
from publisher.model.scenario import Figure, Game
from publisher.problems import Problem, ProblemError, error, say
from publisher.rules.amounts import alike, as_amount
from publisher.rules.figures import Figures, located, parts_of
from publisher.rules.lowering import lowered
from publisher.rules.odds import last_turn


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
    table = scenario.map.size.source if scenario.map and scenario.map.size and game.system.unit else None
    for id, figure in scenario.figures.items():
        if isinstance(size := figures.values.get(id), Size) and size.unit is None and id != table:
            message = say("the size `{name}` has no unit", name=id)
            problems.append(error("missing-unit", figure.value.position, message, say("add the unit: in or cm")))
        with noting(problems):
            problems.extend(_drawn(id, figure, figures))
    with noting(problems):
        last_turn(game, figures)
    with noting(problems):
        if scenario.players:
            figures.span(scenario.players, scenario.at("players"))
    return problems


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
