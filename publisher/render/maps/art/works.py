"""Walls, hedges, railways, ruins, bridges and fords."""

from collections.abc import Iterator

from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from publisher.render.maps.art.buildings import plots_of
from publisher.render.maps.art.ground import boulders
from publisher.render.maps.art.landscape import crowns
from publisher.render.maps.art.outlines import cast, dotted, spaced
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Canvas, Paint, heading, line, parts, points_of, posed, scatter, trace
from publisher.render.maps.style import INK, NONE, WHITE


def barriers(thing: Thing) -> Iterator[BaseGeometry]:
    """The lines that obstacles, walls and hedges follow."""
    for piece, facing in zip(thing.pieces, thing.facings or [(1, 0)] * len(thing.pieces), strict=False):
        if piece.spine or piece.outline.length:
            yield piece.spine or (piece.outline.boundary if piece.outline.area else piece.outline)
        else:
            yield LineString(posed([(-2.5, 0), (2.5, 0)], piece.centre, thing.size, facing))


def _masonry(canvas: Canvas, thing: Thing, lines: list[BaseGeometry], place: str = "") -> None:
    palette, width = thing.style.palette, min(max(0.8 * thing.size, 0.6), 1.0)
    courses = [trace(one) for one in lines]
    canvas.add(Paint(stroke=palette.shadow, width=width + 0.3), [trace(cast(one, 0.35 * width)) for one in lines])
    canvas.add(Paint(stroke=palette.outline, width=width + 0.28), courses, place)
    canvas.add(Paint(stroke=palette.stone[0], width=width, dashes=f"{1.5 * width:.2f} .15"), courses)


def wall(canvas: Canvas, thing: Thing) -> None:
    _masonry(canvas, thing, list(barriers(thing)), thing.id)


def railway(canvas: Canvas, thing: Thing) -> None:
    width, tracks = min(max(0.9 * thing.size, 0.7), 1.1), [trace(one) for one in barriers(thing)]
    canvas.add(Paint(stroke=INK, width=width), tracks, thing.id)
    canvas.add(Paint(stroke=WHITE, width=width - 0.4, dashes=f"{1.8 * width:.2f} {1.8 * width:.2f}"), tracks)


def hedge(canvas: Canvas, thing: Thing) -> None:
    radius, rows = min(max(0.8 * thing.size, 0.6), 1.0), [part for one in barriers(thing) for part in parts(one)]
    canvas.add(Paint(stroke=thing.style.palette.crown_rim, width=0.3), map(trace, rows), thing.id)
    bushes = [spot for row in rows for spot in (*spaced(row, 1.25 * radius, 1), points_of(row)[-1])]
    crowns(canvas, thing, bushes, radius)


def ruins(canvas: Canvas, thing: Thing) -> None:
    """Floors with rubble on them, and what still stands of their walls."""
    palette, size, plots = thing.style.palette, min(max(thing.size, 0.7), 1.1), plots_of(thing)
    canvas.add(Paint(palette.rubble, palette.outline, 0.1, ".4 .4"), map(trace, plots), thing.id)
    heaps = [spot for plot in plots for spot in dotted(plot.buffer(-0.9 * size, quad_segs=1), 1.5 * size, 1)]
    boulders(canvas, thing, [spot for spot in heaps if scatter(*spot, 2) < 0.6], 0.55 * size)
    standing = list[BaseGeometry]()
    for ring in (LineString(ring.coords) for plot in plots for ring in parts(plot.boundary)):
        turn = 0.08 * scatter(*ring.coords[0])
        standing += (
            substring(ring, a + turn, b + turn, normalized=True) for a, b in ((0, 0.3), (0.4, 0.56), (0.68, 0.84))
        )
    _masonry(canvas, thing, standing)


def spans(thing: Thing) -> Iterator[tuple[LineString, float]]:
    """The middle line and the half-width of each bridge or ford."""
    for number, piece in enumerate(thing.pieces):
        left, top, right, bottom = piece.outline.bounds
        way, (length, width) = thing.facings[number] if thing.facings else (1, 0), thing.crossings[number]
        if piece.spine:
            yield piece.spine, piece.outline.area / piece.spine.length / 2 or width / 2
            continue
        if piece.outline.area and not piece.radius:
            way = (1, 0) if right - left >= bottom - top else (0, 1)
            width, length = sorted((right - left, bottom - top))
        length = 2 * piece.radius or length
        yield LineString(posed([(-length / 2, 0), (length / 2, 0)], piece.centre, 1, way)), width / 2


def bridge(canvas: Canvas, thing: Thing) -> None:
    palette = thing.style.palette
    for spine, half in spans(thing):
        deck = spine.buffer(half, cap_style="flat", quad_segs=2)
        canvas.add(Paint(palette.bank[1] if palette.shadow != NONE else NONE), trace(cast(deck, 0.5)))
        canvas.add(Paint(palette.timber[0]), trace(deck), thing.id)
        ends = points_of(spine)
        planks = [
            line(posed([(0, -half), (0, half)], spot, 1, heading(ends[0], ends[-1]))) for spot in spaced(spine, 0.7, 2)
        ]
        canvas.add(Paint(stroke=palette.timber[1], width=0.11), planks)
        _masonry(canvas, thing, [spine.offset_curve(side, quad_segs=2) for side in (-half, half)])


def ford(canvas: Canvas, thing: Thing) -> None:
    """Shallows, with stones along both sides of the way."""
    palette, size = thing.style.palette, min(max(thing.size, 0.7), 1.1)
    for spine, half in spans(thing):
        way = LineString(substring(spine, 0.12, 0.88, normalized=True).coords)
        canvas.add(
            Paint(palette.water[0]), trace(way.buffer(half + 0.7 * size, cap_style="flat", quad_segs=2)), thing.id
        )
        canvas.add(Paint(stroke=palette.road[0], width=1.1 * half, dashes=".9 .5"), trace(way))
        rows = (way.offset_curve(side * (half + 0.4 * size), quad_segs=2) for side in (-1, 1))
        boulders(
            canvas,
            thing,
            [spot for row in rows for spot in (*spaced(row, 1.2 * size, 2), points_of(row)[-1])],
            0.5 * size,
        )
