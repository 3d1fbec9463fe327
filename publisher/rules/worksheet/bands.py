"""The bands of a table as players write them."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from publisher.model.quantity import NEVER, Span
from publisher.model.scenario import Game
from publisher.rules.odds.bands import column_bands, row_bands
from publisher.rules.proving.prover import Answer, Prover
from publisher.rules.scoring.lowering import lowered


@dataclass(frozen=True)
class PrintedBands:
    spans: dict[str, Span]
    owner: Literal["lower", "higher"] | None = None
    """Which of two bands has the end that both show."""


def printed_bands(game: Game, id: str, axis: int) -> PrintedBands:
    """Of the rows (0) or the columns (1)."""
    table, figures = game.scenario.tables[id], lowered(game).figures
    spans = {
        key: figures.span(part.range) for key, part in (table.columns if axis else table.rows).items() if part.range
    }
    bands = (column_bands if axis else row_bands)(table, figures)
    if bands is None or not isinstance(bands.domain, Span):
        return PrintedBands(spans)
    if bands.whole:
        closed = {key: _closed(span, bands.domain) for key, span in spans.items()}
        if closed != spans and _only_whole_numbers_of(bands.domain, game, id, axis):
            return PrintedBands(closed)
    inner = [span for span in spans.values() if span.low is not None and span.high is not None]
    ends = {
        (span.low_open, span.high_open)
        for span in inner
        if span.low != bands.domain.low and span.high != bands.domain.high
    }
    ends = ends or {(span.low_open, span.high_open) for span in inner} - {(False, False)}
    if ends not in ({(True, False)}, {(False, True)}) or any(span.low == span.high for span in inner):
        return PrintedBands(spans)
    shared = {span.low for span in spans.values()} & {span.high for span in spans.values()}
    lower = (True, False) in ends
    if any(
        (s.low in shared - {None} and s.low_open != lower)
        or (s.low not in shared and s.low_open)
        or (s.high not in shared and s.high_open)
        for s in spans.values()
    ):
        return PrintedBands(spans)
    plain = {
        key: replace(span, low_open=False, high_open=False) if span in inner else span for key, span in spans.items()
    }
    return PrintedBands(plain, "lower" if lower else "higher")


def _closed(span: Span, domain: Span) -> Span:
    """`over 14` is 15+, or just 15 where nothing is higher."""
    (low, high), (least, most) = _whole_ends(span), _whole_ends(domain)
    if span == NEVER or (low is not None and high is not None and low > high):
        return span
    if high is None and low is not None and low == most:
        high = low
    if low is None and least is not None and high is not None and least <= high:
        low = least
    return Span(low, high)


def _whole_ends(span: Span) -> tuple[Fraction | None, Fraction | None]:
    low = high = None
    if isinstance(span.low, Fraction):
        low = Fraction(math.floor(span.low) + 1 if span.low_open else math.ceil(span.low))
    if isinstance(span.high, Fraction):
        high = Fraction(math.ceil(span.high) - 1 if span.high_open else math.floor(span.high))
    return low, high


def _only_whole_numbers_of(domain: Span, game: Game, id: str, axis: int) -> bool:
    """A formula may look up what the axis does not expect, and then the bands stay as they were written."""
    lowering = lowered(game)
    if not (steps := lowering.looked_up.get((id, axis))):
        return True
    prover = Prover(lowering.program)
    build, ends = prover.build, zip("<>", _whole_ends(domain), strict=True)
    limits = [(sign, build.constant(end)) for sign, end in ends if end is not None]
    strays = (
        build.compare(sign, step, other)
        for step in sorted(steps)
        for sign, other in (*limits, ("!=", build.apply("floor", step)))
    )
    return prover.find(build.some(strays)) is Answer.NEVER
