"""The scenario's figures, worked out."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from itertools import product
from types import MappingProxyType

from publisher.model.base import BadValueError, Expr
from publisher.model.quantity import NEVER, Length, Number, Quantity, Size, Span
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, error, nearest, say
from publisher.rules.expressions.amounts import Amount, alike, as_amount, kind_of, work_out
from publisher.rules.expressions.operators import written, wrong_type
from publisher.rules.expressions.parser import names_in, parse, sides_of
from publisher.rules.expressions.tree import Name, Tree, walk

NOTHING: Mapping[str, Quantity] = MappingProxyType({})
MOST_RANGES = 8


@contextmanager
def located(position: Position) -> Iterator[None]:
    """Give a fault its place."""
    try:
        yield
    except BadValueError as fault:
        raise ProblemError(error(fault.code, position, fault.message, fault.hint)) from None


def circular(names: list[str], position: Position) -> Problem:
    return error(
        "circular-definition",
        position,
        say("`{name}` is worked out from itself: {chain}", name=names[0], chain=" → ".join(names)),
        say("define one of them without the others"),
    )


class Figures:
    """Every method raises ProblemError for a bad formula: an empty one if the loader has reported the cause."""

    def __init__(self, game: Game) -> None:
        self._figures, self._unread = game.scenario.figures, game.unread
        self._uses = {name: sorted(names_in(f.value) & self._figures.keys()) for name, f in self._figures.items()}
        self._faults: dict[str, tuple[Problem, ...]] = {}
        self._order = self._sorted()
        self.values: dict[str, Quantity] = {}
        """The sound figures. A formula of a range is the range between its values at the ends."""
        for name in self._order:
            if name not in self._faults:
                try:
                    self.values[name] = self.quantity(self._figures[name].value)
                except ProblemError as fault:
                    self._faults[name] = fault.problems
        self.problems = list(dict.fromkeys(problem for faults in self._faults.values() for problem in faults))

    def _sorted(self) -> list[str]:
        uses = dict(self._uses)
        while True:
            try:
                return list(TopologicalSorter(uses).static_order())
            except CycleError as cycle:
                names = cycle.args[1][::-1]
                problem = circular(names, self._figures[names[0]].value.position)
                for name in names:
                    self._faults[name], uses[name] = (problem,), []

    def quantity(self, expr: Expr, extra: Mapping[str, Quantity] = NOTHING) -> Quantity:
        """The value of a formula. `extra` adds names or overrides figures, also inside the figures that use them."""
        known = dict(extra)
        if changed := extra.keys() & self._figures.keys():
            for name in self.used_by(expr):
                if name not in changed and name in self.values and changed.intersection(self._uses[name]):
                    known[name] = self._formula(self._figures[name].value, known)
                    changed.add(name)
        return self._formula(expr, known)

    def number(self, expr: Expr) -> Fraction:
        with located(expr.position):
            if not isinstance(value := self.quantity(expr), Number):
                raise wrong_type(say("a number"), kind_of(value))
        return value.value

    def whole(self, expr: Expr, least: int = 0) -> int:
        """A count of something."""
        value = self.number(expr)
        if value.denominator != 1 or value < least:
            message = say("this must be a whole number, {least} or more", least=least)
            hint = say("it comes to {value}", value=value)
            if value > least:
                hint = say("it comes to {value}: put it in floor(...) or ceil(...)", value=written(value))
            raise ProblemError(error("bad-quantity", expr.position, message, hint))
        return int(value)

    def span(self, span: Span, position: Position | None = None) -> Span:
        """The same range with numbers for ends. A range that is just a figure's name may be that figure's range."""
        if not isinstance(span.low, str) and not isinstance(span.high, str):
            return span
        place = position or Position()
        ends = [self._end(end, span, place) for end in (span.low, span.high) if end is not None]
        if span.low == span.high and isinstance(ends[0], Span):
            return ends[0]
        with located(place):
            amounts = [as_amount(end) for end in ends]
            pattern, values = alike([Length(Fraction(0), span.unit), *amounts] if span.unit else amounts)
        low = None if span.low is None else values[-len(ends)]
        high = None if span.high is None else values[-1]
        return replace(span, low=low, high=high, unit=pattern.unit if isinstance(pattern, Length) else None)

    def whole_range(self, span: Span, position: Position) -> tuple[int, int | None]:
        """The first and the last of the turns, or numbers of players, that a range covers."""
        low, high = whole_ends(ends := self.span(span, position), 1)
        if ends.unit or low < 1 or (high is not None and high < low):
            message = say("this must be a whole number, {least} or more", least=1)
            raise ProblemError(
                error("bad-quantity", position, message, say("write it like {example}", example="3, 2-4, 4+, [3, 5]"))
            )
        return low, high

    def _end(self, end: Fraction | str, span: Span, position: Position) -> Quantity:
        value = self.quantity(Expr(end, position)) if isinstance(end, str) else Number(end)
        return Length(value.value, span.unit) if span.unit and isinstance(value, Number) else value

    def is_constant(self, expr: Expr) -> bool:
        with suppress(ProblemError):
            self.quantity(expr)
            return True
        return False

    def used_by(self, expr: Expr) -> list[str]:
        """The figures that a formula uses, directly or not, each after those that it needs."""
        found = names_in(expr) & self._figures.keys()
        for name in reversed(self._order):
            if name in found:
                found.update(self._uses[name])
        return [name for name in self._order if name in found]

    def rulings(self, expr: Expr) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ruling for name in self.used_by(expr) for ruling in self._figures[name].ruling))

    def named(self, name: Name, extra: Mapping[str, Quantity] = NOTHING) -> Quantity:
        """A figure or a part of one. Raises BadValueError for an unknown name."""
        if name.dotted in extra:
            return extra[name.dotted]
        first, *rest = name.parts
        if first in self._faults or (first in self._unread and first not in self.values):
            raise ProblemError(*self._faults.get(first, ()))
        if first not in self.values and first not in extra:
            hint = nearest(name.dotted, [*self._figures, *extra])
            raise BadValueError("unknown-name", say("there is no figure `{name}`", name=name.dotted), hint)
        if not rest:
            return self.values[first]
        parts = parts_of(self.values.get(first)) | parts_of(extra.get(first))
        if (part := ".".join(rest)) not in parts:
            hint = nearest(name.dotted, [first, *(f"{first}.{known}" for known in parts)])
            raise BadValueError("unknown-name", say("there is no figure `{name}`", name=name.dotted), hint)
        return parts[part]

    def _formula(self, expr: Expr, extra: Mapping[str, Quantity]) -> Quantity:
        if size := self._size(expr, extra):
            return size
        tree = parse(expr)
        with located(expr.position):
            ranges = {} if isinstance(tree, Name) else self._ranges_in(tree, extra)
            corners = product(*ranges.values())
            values = [self._at(tree, {**extra, **dict(zip(ranges, ends, strict=True))}) for ends in corners]
            if not ranges:
                return _in_order(values[0], expr)
            pattern, ends = alike([as_amount(value) for value in values])
            return Span(min(ends), max(ends), unit=pattern.unit if isinstance(pattern, Length) else None)

    def _size(self, expr: Expr, extra: Mapping[str, Quantity]) -> Size | None:
        if not (sides := sides_of(expr)):
            return None
        # `×` also multiplies, so whatever is no size is left to be read as a product.
        with located(expr.position), suppress(BadValueError) if "×" in expr.source else nullcontext():
            width, depth = (self._at(side, extra) for side in sides)
            if isinstance(width, Length) and isinstance(depth, Length):
                return Size(width.value, depth.to(width.unit), width.unit)
            lacking = as_amount(depth if isinstance(width, Length) else width)
            hint = say("for a size, give both sides a unit: in or cm; to multiply, write `*`")
            raise BadValueError("bad-expression", wrong_type(say("a length"), kind_of(lacking)).message, hint)
        return None

    def _at(self, tree: Tree, extra: Mapping[str, Quantity]) -> Quantity:
        if isinstance(value := work_out(tree, lambda name: self.named(name, extra)), bool):
            raise wrong_type(say("a number"), kind_of(value))
        return value

    def _ranges_in(self, tree: Tree, extra: Mapping[str, Quantity]) -> dict[str, list[Amount]]:
        names = [part.dotted for part in walk(tree) if isinstance(part, Name)]
        parts = {name: parts_of(extra.get(name, self.values.get(name))) for name in names}
        ranges = {name: list(ends.values()) for name, ends in parts.items() if ends.keys() == {"min", "max"}}
        return ranges if len(ranges) <= MOST_RANGES else {}


def whole_ends(span: Span, least: int) -> tuple[int, int | None]:
    """Of a range of numbers. `least` stands in for an open lower end."""
    low, high = least, None
    if isinstance(span.low, Fraction):
        low = math.floor(span.low) + 1 if span.low_open else math.ceil(span.low)
    if isinstance(span.high, Fraction):
        high = math.ceil(span.high) - 1 if span.high_open else math.floor(span.high)
    return low, high


def parts_of(value: Quantity | None) -> dict[str, Amount]:
    """What can follow a figure's name and a dot."""
    if not isinstance(value, Span | Size):
        return {}
    parts = {"min": value.low, "max": value.high} if isinstance(value, Span) else vars(value)
    return {
        name: Length(part, value.unit) if value.unit else Number(part)
        for name, part in parts.items()
        if isinstance(part, Fraction)
    }


def _in_order(value: Quantity, expr: Expr) -> Quantity:
    ends = parts_of(value)
    if value != NEVER and ends.keys() == {"min", "max"} and ends["min"].value > ends["max"].value:
        message = say("the range `{text}` runs backwards", text=expr.source)
        raise BadValueError("bad-quantity", message, say("put the lower end first; for a subtraction, add brackets"))
    return value
