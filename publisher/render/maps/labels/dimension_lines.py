"""Dimension lines: where their figures can stand, and how they are drawn."""

from collections.abc import Iterator
from math import cos, dist, radians, sin

from publisher.render.maps.canvas import XY, Canvas, Paint, between, heading, line, loop, posed
from publisher.render.maps.labels.dimensions import Dimension, Segment
from publisher.render.maps.labels.lettering import Label
from publisher.render.maps.labels.placing import Spot
from publisher.render.maps.style import INK, NONE

HEAD = [(0, 0), (-1.35, -0.42), (-1.35, 0.42)]
SMALL_SHAPE = 15
"""Millimetres. A shape smaller than this is measured from outside."""


def draw_rules(canvas: Canvas, rules: list[tuple[Segment, bool]], casing: str | None = None) -> None:
    """Dimension lines, each with whether it has an arrowhead at its start too."""
    heads = []
    for (start, end), both in rules:
        size = min(1, dist(start, end) / 3.6)
        heads.append(loop(posed(HEAD, end, size, heading(start, end))))
        if both:
            heads.append(loop(posed(HEAD, start, size, heading(end, start))))
    lines = [line(rule) for rule, _ in rules]
    canvas.add(Paint(stroke=casing or NONE, width=0.55), [*lines, *heads])
    canvas.add(Paint(stroke=INK, width=0.16), lines)
    canvas.add(Paint(INK), heads)
    canvas.dots(INK, [start for (start, _), both in rules if not both], 0.3)


def _segments(dimension: Dimension) -> Iterator[tuple[float, Segment]]:
    small = bool(dimension.beside and dist(*dimension.beside) < SMALL_SHAPE)
    for rank, segment in enumerate(dimension.segments):
        yield min(rank, 8) * 0.3 + 6 * small, segment
    if dimension.beside and small:
        # The given side is the southern or the western one; the last segment of its direction is the middle.
        start, end = dimension.beside
        dx, dy = heading(start, end)
        middle = next(one for one in reversed(dimension.segments) if abs(heading(*one)[0] - dx) < 0.1)
        across = dist(start, middle[0])
        away = heading(middle[0], start) if across else (-dy, dx)
        for rank, shift in enumerate((1.1, -2 * across - 1.1)):
            first, last = ((x + away[0] * shift, y + away[1] * shift) for x, y in (start, end))
            yield rank * 0.3, (first, last)


def dimension_spots(dimension: Dimension, label: Label) -> Iterator[Spot]:
    """On the line if it is long enough, else beside it, else past its end."""
    for cost, segment in _segments(dimension):
        (dx, dy), length = heading(*segment), dist(*segment)
        along = abs(dx) * label.width + abs(dy) * label.height
        aside = (abs(dy) * label.width + abs(dx) * label.height) / 2 + 0.5
        for rank, share in enumerate((0.5, 0.65, 0.35, 0.78, 0.22)):
            x, y = between(*segment, share)
            if min(share, 1 - share) * length > along / 2 + 1.7:
                yield Spot(cost + rank * 0.4, label, (x, y), segment)
            if rank < 3:
                for way in (aside, -aside):
                    yield Spot(cost + 1.5 + rank * 0.4, label, (x + dy * way, y - dx * way), segment)
        for (x, y), way in ((segment[1], along / 2 + 0.5), (segment[0], -along / 2 - 0.5)):
            # Past the end of a long line, a figure would seem to measure the next thing.
            if length < along + 3.4 and (way > 0 or dimension.role != "radius"):
                yield Spot(
                    cost + (1 if dimension.role == "radius" else 6), label, (x + dx * way, y + dy * way), segment
                )


def ring_spots(centre: XY, radius: float, label: Label, bearing: float) -> Iterator[Spot]:
    """On a ring, the nearer `bearing` the better, so that the rings' labels stand in a row."""
    for turn in range(-165, 181, 15):
        angle = radians(bearing + turn)
        yield Spot(abs(turn) / 15, label, (centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)))
