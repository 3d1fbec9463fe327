"""Reads the map's expressions as exact lengths in the table's unit, with each range held at one value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice, product

from publisher.model.base import BadValueError, Expr
from publisher.model.map import Point
from publisher.model.quantity import Length, Number, Quantity, Size, Span, Unit, find_quantity
from publisher.model.scenario import Game
from publisher.problems import Phrase, ProblemError, error, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.parser import trees_of
from publisher.rules.expressions.tree import Name, walk
from publisher.rules.geometry.board import Board
from publisher.rules.geometry.table import LONGEST_SIDE, drawn_table, missing_unit, stated_table, table_sides


@dataclass(frozen=True, order=True)
class Leeway:
    """A range that the map depends on: a figure, or one written in place."""

    name: str
    low: Fraction
    high: Fraction
    drawn: Fraction
    unit: Unit | None

    def at(self, value: Fraction) -> Quantity:
        return Length(value, self.unit) if self.unit else Number(value)


Setting = tuple[tuple[Leeway, Fraction], ...]
"""The ranges that are held somewhere other than at their drawn value."""


def settings(leeways: Iterable[Leeway]) -> Iterator[Setting]:
    """Every combination of the ranges' ends."""
    return product(*(((leeway, leeway.low), (leeway, leeway.high)) for leeway in sorted(leeways)))


def _refuse(code: str, expr: Expr, message: Phrase, hint: Phrase) -> ProblemError:
    return ProblemError(error(code, expr.position, message, hint))


def _not_a_length(expr: Expr) -> ProblemError:
    message = say("`{text}` is not a length", text=expr.source)
    return _refuse("bad-quantity", expr, message, say("write it like 12 in or 30 cm"))


def _literal(expr: Expr) -> Quantity | None:
    try:
        return find_quantity(expr.source)
    except BadValueError as fault:
        raise ProblemError(error(fault.code, expr.position, fault.message, fault.hint)) from None


class Ruler:
    """Measures on one game's table. A faulty expression is a ProblemError."""

    def __init__(self, game: Game, size: Setting = ()) -> None:
        """`size` holds the ranges of the table's own size."""
        self.game, self.figures, plan = game, Figures(game), game.scenario.map
        self.board = Board(plan.grid, self.figures) if plan and plan.grid else None
        self.schematic = bool((plan and plan.schematic) or self.board)
        self._leeways: dict[Expr, frozenset[Leeway]] = {}
        self.held: dict[Leeway, Fraction] = {}
        if self.board:
            stated_table(game, self.figures)
            self.table = Size(Fraction(f"{self.board.width:.6f}"), Fraction(f"{self.board.depth:.6f}"), "in")
        else:
            self.table = drawn_table(game, self.figures)
        self.unit: Unit = self.table.unit or "cm"
        if not self.board and (sides := table_sides(game, self.figures)):
            self.held = {one: one.drawn for side in sides for one in self._ranges(side)} | dict(size)
            width, depth = (self.length(side, (), Fraction(0)) for side in sides)
            self.table = Size(width, depth, self.unit)

    @cached_property
    def extremes(self) -> list["Ruler"]:
        """One for each combination of the ends of the table's ranges. Itself, if it has none."""
        return [Ruler(self.game, size) for size in islice(settings(self.held), 16)] if self.held else [self]

    def leeways(self, expr: Expr) -> frozenset[Leeway]:
        """The ranges that an expression depends on, through any figures, but for those of the table."""
        return self._ranges(expr).difference(self.held)

    def _ranges(self, expr: Expr) -> frozenset[Leeway]:
        if expr not in self._leeways:
            self._leeways[expr] = frozenset(self._find_leeways(expr))
        return self._leeways[expr]

    def _find_leeways(self, expr: Expr) -> Iterator[Leeway]:
        if literal := _literal(expr):
            if isinstance(literal, Span):
                yield self._leeway(".".join(expr.position.path) or expr.source, literal, expr, None)
            return
        for name in (part.dotted for tree in trees_of(expr) for part in walk(tree) if isinstance(part, Name)):
            if name in self.figures.values and (figure := self.figures.defined[name]).value:
                if isinstance(span := _literal(figure.value), Span):
                    yield self._leeway(name, span, expr, figure.drawn)
                else:
                    yield from self._ranges(figure.value)

    def _leeway(self, name: str, span: Span, expr: Expr, drawn: Expr | None) -> Leeway:
        low, high = span.low, span.high
        if not isinstance(low, Fraction) or not isinstance(high, Fraction) or low > high:
            message = say("a range on the map needs two ends, the lower first")
            raise _refuse("bad-quantity", expr, message, say("write it like 24-36 in"))
        if drawn is None:
            return Leeway(name, low, high, (low + high) / 2, span.unit)
        amount, value = self.figures.quantity(drawn), None
        if isinstance(amount, Length) and span.unit:
            value = amount.to(span.unit)
        elif isinstance(amount, Number):
            value = amount.value
        if value is None or not low <= value <= high:
            message = say("`{text}` is outside the range of `{name}`", text=drawn.source, name=name)
            raise _refuse("bad-quantity", drawn, message, say("choose a value between the range's ends"))
        return Leeway(name, low, high, value, span.unit)

    def quantity(self, expr: Expr, setting: Setting = ()) -> Quantity:
        """The value as the author gave it, in its own unit."""
        chosen = self.held | dict(setting)
        held = {leeway: leeway.at(chosen.get(leeway, leeway.drawn)) for leeway in self._ranges(expr)}
        if literal := _literal(expr):
            return next(iter(held.values()), literal)
        extra: dict[str, Quantity] = {
            "table.width": Length(self.table.width, self.unit),
            "table.depth": Length(self.table.depth, self.unit),
        }
        return self.figures.quantity(expr, extra | {leeway.name: value for leeway, value in held.items()})

    def length(self, expr: Expr, setting: Setting, whole: Fraction, *, bare: bool = False) -> Fraction:
        """A length. A percentage is a share of `whole`; only a `bare` one may lack a unit."""
        amount = self.quantity(expr, setting)
        if self.board and not (isinstance(amount, Number) and not amount.percent):
            message = say("on a board, distances are in cells")
            raise _refuse("bad-quantity", expr, message, say("write it like {example}", example="6 cells"))
        if isinstance(amount, Length):
            return self._within_reason(amount.to(self.unit), expr)
        if not isinstance(amount, Number):
            raise _not_a_length(expr)
        if not (amount.percent or bare or self.schematic or amount.value == 0):
            raise ProblemError(missing_unit(expr))
        return self._within_reason(amount.value * whole if amount.percent else amount.value, expr)

    def point(self, point: Point, setting: Setting) -> tuple[Fraction, Fraction]:
        return (
            self.length(point[0], setting, self.table.width, bare=True),
            self.length(point[1], setting, self.table.depth, bare=True),
        )

    def size(self, size: Expr | Point, setting: Setting) -> tuple[Fraction, Fraction]:
        """West to east and south to north."""
        if isinstance(size, tuple):
            return self.length(size[0], setting, self.table.width), self.length(size[1], setting, self.table.depth)
        amount = self.quantity(size, setting)
        if not isinstance(amount, Size):
            side = self.length(size, setting, min(self.table.width, self.table.depth))
            return side, side
        if not (amount.unit or self.schematic):
            raise ProblemError(missing_unit(size))
        width, depth = (Length(side, amount.unit or self.unit).to(self.unit) for side in (amount.width, amount.depth))
        return self._within_reason(width, size), self._within_reason(depth, size)

    def _within_reason(self, value: Fraction, expr: Expr) -> Fraction:
        if abs(value) > 100 * LONGEST_SIDE:
            message = say("`{text}` is far too long for a table", text=expr.source)
            raise _refuse("off-table", expr, message, say("write it like 12 in or 30 cm"))
        return value
