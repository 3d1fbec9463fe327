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
    parts = table.columns if axis else table.rows
    spans = {key: figures.span(part.range) for key, part in parts.items() if part.range}
    bands = (column_bands if axis else row_bands)(table, figures)
    if bands is None or not isinstance(bands.domain, Span):
        return PrintedBands(spans)
    grain, domain = Fraction(1) if bands.whole else None, bands.domain
    if steps := lowered(game).program_lookups.get((id, axis)):
        grain, domain = _looked_up(Prover(lowered(game).program), steps, domain)
    if grain and not bands.unit:
        return PrintedBands({key: _closed(span, domain, grain) for key, span in spans.items()})
    return _sharing_ends(spans)


def _looked_up(prover: Prover, steps: list[int], domain: Span) -> tuple[Fraction | None, Span]:
    """What the formulas look up, which may not be what the axis expects: its smallest part, and its range."""
    build, parts = prover.build, math.lcm(*(prover.script.denominator(step) or 3 for step in steps))
    ends = [(sign, end) for sign, end in (("<", domain.low), (">", domain.high)) if isinstance(end, Fraction)]
    beyond = build.some(build.compare(sign, step, build.constant(end)) for step in steps for sign, end in ends)
    inside = prover.find(beyond) is Answer.NEVER
    return Fraction(1, parts) if parts in (1, 2, 10) else None, domain if inside else Span(None, None)


def _closed(span: Span, domain: Span, grain: Fraction) -> Span:
    """`over 14` is 15+, or just 15 where nothing is higher."""
    (low, high), (least, most) = _ends(span, grain), _ends(domain, grain)
    if span == NEVER or (low is not None and high is not None and low > high):
        return span
    if high is None and low == most:
        high = low
    if low is None and least is not None and high is not None and least <= high:
        low = least
    return Span(low, high)


def _ends(span: Span, grain: Fraction) -> tuple[Fraction | None, Fraction | None]:
    low = high = None
    if isinstance(span.low, Fraction):
        low = grain * (span.low // grain + 1 if span.low_open else math.ceil(span.low / grain))
    if isinstance(span.high, Fraction):
        high = grain * (math.ceil(span.high / grain) - 1 if span.high_open else span.high // grain)
    return low, high


def _sharing_ends(spans: dict[str, Span]) -> PrintedBands:
    """`over 3 to 6` is 3–6, if every end that two bands share goes the same way."""
    shared = ({span.low for span in spans.values()} & {span.high for span in spans.values()}) - {None}
    inner = [span for span in spans.values() if span.low is not None and span.high is not None]
    ways = {span.low_open for span in spans.values() if span.low in shared}
    loose = any((s.low_open and s.low not in shared) or (s.high_open and s.high not in shared) for s in inner)
    if len(ways) != 1 or loose or not any(span.low_open or span.high_open for span in inner):
        return PrintedBands(spans)
    plain = {key: replace(s, low_open=False, high_open=False) if s in inner else s for key, s in spans.items()}
    return PrintedBands(plain, "lower" if True in ways else "higher")
