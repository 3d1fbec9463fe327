"""The scenario's figures, worked out."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from copy import copy
from dataclasses import replace
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from itertools import product
from types import MappingProxyType

from publisher.model.base import BadValueError, Expr
from publisher.model.figures import PLAYERS
from publisher.model.quantity import NEVER, Length, Number, Quantity, Size, Span, parse_span
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, error, nearest, say
from publisher.rules.expressions.amounts import Amount, alike, as_amount, kind_of, work_out
from publisher.rules.expressions.day import (
    MOST_PLAYERS,
    MOST_SETTINGS,
    Setting,
    Stretch,
    defined_figures,
    envelope,
    may_vary,
    merged,
    names_used,
    numbers_in,
    setting_of,
    stretch_as_quantity,
)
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
        self.defined, self._unread = defined_figures(game), game.unread
        self._uses = {name: sorted(names_used(f) & self.defined.keys()) for name, f in self.defined.items()}
        self.agreed: dict[str, list[Stretch]] = {}
        """All that each agreed figure, and the number of players, can be."""
        self._setting: Setting = NOTHING
        self._faults: dict[str, tuple[Problem, ...]] = {}
        self._order = self._sorted()
        self.values: dict[str, Quantity] = {}
        """The sound figures. A formula of a range is the range between its values at the ends.

        So is one that is settled on the day.
        """
        for name in self._order:
            if name not in self._faults:
                try:
                    self.values[name] = self._worked_out(name)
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
                problem = circular(names, self.defined[names[0]].position)
                for name in names:
                    self._faults[name], uses[name] = (problem,), []

    def _worked_out(self, name: str) -> Quantity:
        figure = self.defined[name]
        if figure.agreed:
            self.agreed[name] = merged(self.whole_range(span, figure.position, 0) for span in figure.agreed)
            return stretch_as_quantity((self.agreed[name][0][0], self.agreed[name][-1][1]))
        if figure.value:
            return self.quantity(figure.value)
        if PLAYERS not in self.agreed:
            raise ProblemError  # the check of keys reports it
        with located(figure.position):
            settings = self.settings(Expr(name, figure.position))
            return envelope([self._exact(self._definition(name, setting), setting) for setting in settings])

    def _definition(self, name: str, known: Setting) -> Expr:
        figure = self.defined[name]
        return figure.value or self.for_players(name, int(as_amount(known[PLAYERS]).value))

    def for_players(self, name: str, count: int) -> Expr:
        """The formula that a figure with `by_players` has when so many play."""
        figure, found = self.defined[name], []
        for key, expr in figure.by_players.items():
            with located(expr.position):
                low, high = self.whole_range(parse_span(key), expr.position, 0)
            found += [expr] if low <= count and (high is None or count <= high) else []
        if len(found) != 1:
            message = say("`{name}` needs exactly one value for players={count}", name=name, count=count)
            hint = say("write it like {example}", example="by_players: {2: 6, 3-4: 9}")
            raise ProblemError(error("bad-players", found[1].position if found else figure.position, message, hint))
        return found[0]

    def agreed_in(self, expr: Expr) -> list[str]:
        """What a formula needs to have been settled on the day."""
        return [name for name in self.used_by(expr) if name in self.agreed] if self.agreed else []

    def tried(self, name: str) -> list[int]:
        """Every number of players; of another agreed figure, the ends of each range."""
        stretches = self.agreed[name]
        ends = sorted({end for stretch in stretches for end in stretch if end is not None})
        if stretches[-1][1] is None or (name == PLAYERS and ends[-1] > MOST_PLAYERS):
            message = say("something depends on `{name}`, so it needs an upper end", name=name)
            hint = say("write it like {example}", example="2-4, [2, 4]" if name == PLAYERS else "500-2000")
            hint = say("the most is {count}", count=MOST_PLAYERS) if stretches[-1][1] else hint
            raise ProblemError(error("bad-quantity", self.defined[name].position, message, hint))
        return numbers_in(stretches) if name == PLAYERS else ends

    def settings(self, *exprs: Expr) -> list[Setting]:
        """The ways in which the day can settle these formulas. Just one, which is empty, if they are fixed."""
        names = dict.fromkeys(name for expr in exprs for name in self.agreed_in(expr) if name not in self._setting)
        if math.prod(len(self.tried(name)) for name in names) > MOST_SETTINGS:
            raise ProblemError(
                error("limit", exprs[0].position, say("this is too intricate to work out"), say("simplify it"))
            )
        return [setting_of(dict(zip(names, ns, strict=True))) for ns in product(*map(self.tried, names))]

    def at(self, setting: Setting) -> "Figures":
        """The same figures on a day when this is settled."""
        settled = copy(self)
        settled._setting = {**self._setting, **setting}
        return settled

    def varies(self, expr: Expr) -> bool:
        """False for a faulty formula."""
        with suppress(ProblemError):
            return bool(self.agreed_in(expr)) and len({self._exact(expr, s) for s in self.settings(expr)}) > 1
        return False

    def most(self, expr: Expr, least: int = 0) -> int:
        """A count of something, on the day when it is highest."""
        return max(self.at(setting).whole(expr, least) for setting in self.settings(expr))

    def quantity(self, expr: Expr, extra: Mapping[str, Quantity] = NOTHING) -> Quantity:
        """The value of a formula. `extra` adds names or overrides figures, also inside the figures that use them."""
        values = [self._exact(expr, {**setting, **extra}) for setting in self.settings(expr)]
        with located(expr.position):
            if len(set(values)) > 1 and not may_vary(expr.position, values):
                message = say(
                    "this must be the same in every game, but it depends on `{name}`", name=self.agreed_in(expr)[0]
                )
                hint = say("use a fixed figure here; on a map, give each layout a variant")
                raise BadValueError("unsettled-figure", message, hint)
            return envelope(values)

    def _exact(self, expr: Expr, extra: Mapping[str, Quantity]) -> Quantity:
        known = {**self._setting, **extra}
        if changed := known.keys() & self.defined.keys():
            for name in self.used_by(expr):
                fixed = name in changed or name in self.agreed or name not in self.values
                if not fixed and changed.intersection(self._uses[name]):
                    known[name] = self._formula(self._definition(name, known), known)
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

    def whole_range(self, span: Span, position: Position, least: int = 1) -> Stretch:
        """The first and the last of the turns, or numbers of players, that a range covers."""
        low, high = whole_ends(ends := self.span(span, position), 1)
        if ends.unit or low < least or (high is not None and high < low):
            message = say("this must be a whole number, {least} or more", least=least)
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
        found = names_in(expr) & self.defined.keys()
        for name in reversed(self._order):
            if name in found:
                found.update(self._uses[name])
        return [name for name in self._order if name in found]

    def rulings(self, expr: Expr) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ruling for name in self.used_by(expr) for ruling in self.defined[name].ruling))

    def named(self, name: Name, extra: Mapping[str, Quantity] = NOTHING) -> Quantity:
        """A figure or a part of one. Raises BadValueError for an unknown name."""
        if name.dotted in extra:
            return extra[name.dotted]
        first, *rest = name.parts
        if first in self._faults or (first in self._unread and first not in self.values):
            raise ProblemError(*self._faults.get(first, ()))
        if first not in self.values and first not in extra:
            hint = nearest(name.dotted, [*self.defined, *extra])
            if first == PLAYERS:
                hint = say("add `{key}: {value}`", key=PLAYERS, value="2-4")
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
