"""A figure that a scenario changes stays the same kind of thing."""

from collections.abc import Iterator

from publisher.model.quantity import Length, Quantity, Size, Span
from publisher.model.scenario import Game
from publisher.problems import Problem, error, say
from publisher.rules.expressions.figures import Figures


def check(game: Game) -> Iterator[Problem]:
    if not game.replaced:
        return
    now, before = Figures(game).values, Figures(game.with_figures(game.replaced)).values
    for id, figure in game.replaced.items():
        if id in now and id in before and _is_measured(now[id]) != _is_measured(before[id]):
            message = say("at {place}, `{name}` has no unit", name=id, place=figure.position)
            hint = say("remove the unit")
            if _is_measured(before[id]):
                message = say("at {place}, `{name}` is a length", name=id, place=figure.position)
                hint = say("add the unit: in or cm")
            yield error("type-mismatch", game.scenario.figures[id].position, message, hint)


def _is_measured(value: Quantity) -> bool:
    return isinstance(value, Length | Size) or (isinstance(value, Span) and value.unit is not None)
