"""Small whole numbers that may be written as a figure or a formula: counters, lines, tries and legs."""

from dataclasses import replace
from fractions import Fraction

from publisher.model.base import Expr
from publisher.model.prose import COUNTERS, LINES, Marker, Slip
from publisher.model.quantity import Span
from publisher.model.scenario import Game
from publisher.model.scoring import LEGS
from publisher.model.tables import TRIES, Table
from publisher.problems import ProblemError, error, say
from publisher.rules.expressions.figures import Figures


def counters_of(marker: Marker, figures: Figures) -> int:
    """For a range, enough for its upper end."""
    count = marker.count
    span = figures.quantity(count) if isinstance(count, Expr) else None
    if isinstance(count, Expr) and isinstance(span, Span) and isinstance(span.high, Fraction) and not span.unit:
        count = replace(count, source=str(span.high))
    return _within(count, COUNTERS, figures)


def lines_of(slip: Slip, figures: Figures) -> int:
    return _within(slip.lines, LINES, figures)


def tries_of(table: Table, figures: Figures) -> tuple[int, ...]:
    return tuple(_within(count, TRIES, figures) for count in table.tries)


def legs_of(game: Game) -> int:
    """One, for a single game."""
    legs = game.scenario.match.legs if game.scenario.match else 1
    return legs if isinstance(legs, int) else _within(legs, LEGS, Figures(game))


def _within(count: int | Expr, bounds: tuple[int, int], figures: Figures) -> int:
    if isinstance(count, int):
        return count
    if (number := figures.whole(count, bounds[0])) > bounds[1]:
        key = next(step for step in reversed(count.position.path) if not step.isdigit())
        message = say("`{text}` is not a value that `{key}` can have", text=number, key=key)
        raise ProblemError(error("bad-value", count.position, message, say("the most is {count}", count=bounds[1])))
    return number
