"""Which row or column of a table each roll or value falls in."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, groupby, pairwise

from publisher.model.quantity import NEVER, Length, Span, Unit
from publisher.model.tables import Axis, Column, Row, Table
from publisher.problems import Phrase, Position, Problem, error, say
from publisher.rules.expressions.figures import Figures, located
from publisher.rules.expressions.operators import mixed_units, written
from publisher.rules.odds.dice import covers, results_of

Piece = tuple[Fraction | int, Span]
"""Values that all fall in the same bands, and one of them."""


@dataclass(frozen=True)
class Bands:
    """One axis of a table, with every range in the axis's unit."""

    spans: dict[str, Span]
    places: dict[str, Position]
    unit: Unit | None
    domain: Span | Table
    """The values to cover, or the table whose roll gives them."""
    whole: bool = True

    def stretches(self) -> list[tuple[tuple[str, ...], str]]:
        """The whole axis cut up: the bands that hold each stretch, and the stretch as it would be typed."""
        found = []
        for owners, group in groupby(self._pieces(), lambda piece: self._owners(piece[0])):
            spans = [span for _, span in group]
            joined = replace(spans[0], high=spans[-1].high, high_open=spans[-1].high_open, unit=self.unit)
            found.append((owners, typed(joined)))
        return found

    def _owners(self, value: Fraction | int) -> tuple[str, ...]:
        return tuple(key for key, span in self.spans.items() if covers(span, value))

    def _pieces(self) -> list[Piece]:
        if isinstance(self.domain, Table):
            assert self.domain.roll
            return [_point(Fraction(result)) for result in results_of(self.domain.roll, self.domain.opposed)]
        spans = [self.domain, *self.spans.values()]
        cuts = sorted({end for span in spans for end in (span.low, span.high) if isinstance(end, Fraction)})
        pieces = []
        for low, high in pairwise([None, *cuts, None]):
            if low is not None and (low.denominator == 1 or not self.whole):
                pieces.append(_point(low))
            pieces.extend(_between(low, high, self.whole))
        return [piece for piece in pieces if covers(self.domain, piece[0])]

    def overlaps(self) -> Iterator[Problem]:
        shared: dict[tuple[str, str], str] = {}
        for owners, stretch in self.stretches():
            for pair in pairwise(owners) if len(owners) > 3 else combinations(owners, 2):
                shared.setdefault(pair, stretch)
        for (first, second), stretch in shared.items():
            hint = say("change one range so that they do not meet")
            if not self.whole:
                hint = say("say which band owns the end: `3-6` and `over 6 to 9`, or `3 to under 6` and `6-9`")
            message = say(
                "`{first}` and `{second}` both cover {what}", first=first, second=second, what=self.of(stretch)
            )
            yield error("table-overlap", self.places[second], message, hint)

    def of(self, stretch: str) -> Phrase | str:
        if not isinstance(self.domain, Table):
            return stretch
        if self.domain.opposed:
            return say("a tie") if stretch == "0" else say("a difference of {result}", result=stretch)
        return say("a roll of {result}", result=stretch)


def _point(value: Fraction) -> Piece:
    return value, Span(value, value)


def _between(low: Fraction | None, high: Fraction | None, whole: bool) -> Iterator[Piece]:
    if whole:
        first = None if low is None else Fraction(math.floor(low) + 1)
        last = None if high is None else Fraction(math.ceil(high) - 1)
        if first is None or last is None or first <= last:
            yield (last or 0) if first is None else first, Span(first, last)
    elif low is None:
        yield (high or 0) - 1, Span(None, high, high_open=True)
    else:
        yield low + 1 if high is None else (low + high) / 2, Span(low, high, True, True)


def typed(span: Span) -> str:
    """A range in the words of the format."""
    low, high = (written(end) if isinstance(end, Fraction) else end for end in (span.low, span.high))
    if low is None:
        text = "any" if high is None else f"{'under' if span.high_open else 'up to'} {high}"
    elif high is None:
        text = f"over {low}" if span.low_open else f"{low}+"
    elif span.low_open or span.high_open or (low != high and low.startswith("-")):
        text = f"{'over ' * span.low_open}{low} to {'under ' * span.high_open}{high}"
    else:
        text = low if low == high else f"{low}-{high}"
    return f"{text} {span.unit}" if span.unit else text


def in_unit(span: Span, unit: Unit | None, position: Position) -> Span:
    with located(position):
        if (span.unit is None) != (unit is None) and span != NEVER and (span.low or span.high):
            raise mixed_units()
    if span.unit is None or unit is None:
        return span
    low, high = (Length(end, span.unit).to(unit) if isinstance(end, Fraction) else end for end in (span.low, span.high))
    return replace(span, low=low, high=high, unit=unit)


def _ranges(parts: dict[str, Row] | dict[str, Column], figures: Figures) -> tuple[dict[str, Span], dict[str, Position]]:
    places = {key: part.at("range") for key, part in parts.items() if part.range}
    return {key: figures.span(part.range, places[key]) for key, part in parts.items() if part.range}, places


def _along(axis: Axis, parts: dict[str, Row] | dict[str, Column], figures: Figures) -> Bands:
    domain = figures.span(axis.range, axis.at("range"))
    spans, places = _ranges(parts, figures)
    spans = {key: in_unit(span, domain.unit, places[key]) for key, span in spans.items()}
    return Bands(spans, places, domain.unit, domain, axis.whole and not domain.unit)


def row_bands(table: Table, figures: Figures) -> Bands | None:
    """None for a table of categories."""
    if table.roll is None:
        return _along(table.by, table.rows, figures) if table.by else None
    spans, places = _ranges(table.rows, figures)
    spans = {
        key: in_unit(span if table.opposed else span.on(table.roll), None, places[key]) for key, span in spans.items()
    }
    return Bands(spans, places, None, table)


def column_bands(table: Table, figures: Figures) -> Bands | None:
    return _along(table.across, table.columns, figures) if table.across else None
