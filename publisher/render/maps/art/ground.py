"""The open ground, and the kinds of it that are hard going."""

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.art.outlines import blob, dotted, moved, patches
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import XY, Canvas, Paint, line, loop, posed, scatter, smooth, trace
from publisher.render.maps.style import MapStyle

_TUFT = [(-0.45, -0.5), (0, 0), (0.05, -0.75), (0.1, 0), (0.5, -0.45)]
_REEDS: list[list[XY]] = [
    [(-0.9, 0), (0.9, 0)],
    [(-0.55, -0.7), (-0.2, 0)],
    [(0, -1.05), (0, 0)],
    [(0.55, -0.7), (0.2, 0)],
]


def open_ground(canvas: Canvas, table: BaseGeometry, size: float, style: MapStyle) -> None:
    palette = style.palette
    canvas.add(Paint(palette.ground), trace(table))
    if style.low_ink:
        return
    spots = dotted(table, 19 * size, 0.9)
    for shade, colour in enumerate(palette.mottles):
        outlines = [
            blob(spot, size * (7 + 9 * scatter(*spot)), size * (4 + 5 * scatter(*spot, 1)), 9)
            for spot in spots[shade::2]
        ]
        canvas.add(Paint(colour), [_clipped(outline, table) for outline in outlines])
    tufts = dotted(table.buffer(-1.2 * size), 10 * size, 1)
    canvas.add(Paint(stroke=palette.tuft, width=0.13), [line(posed(_TUFT, spot, size)) for spot in tufts])


def _clipped(outline: list[XY], table: BaseGeometry) -> str:
    patch = Polygon(outline)
    if table.contains(patch):
        return smooth(outline)
    return trace(patch.buffer(-2, quad_segs=1).buffer(2, quad_segs=3).intersection(table))


def marsh(canvas: Canvas, thing: Thing) -> None:
    palette, size, grounds = thing.style.palette, min(max(thing.size, 0.7), 1.1), list(patches(thing))
    canvas.add(Paint(palette.marsh[0], palette.marsh[1], 0.18, ".7 .5"), map(trace, grounds), thing.id)
    spots = [spot for ground in grounds for spot in dotted(ground.buffer(-1.05 * size, quad_segs=2), 2.3 * size, 0.4)]
    pools = [smooth(blob(spot, 1.25 * size, 0.6 * size, 6)) for spot in spots[1::3]]
    canvas.add(Paint(palette.water[0]), pools)
    reeds = [spot for number, spot in enumerate(spots) if number % 3 != 1]
    blades = [line(posed(blade, (x, y + 0.4 * size), size)) for x, y in reeds for blade in _REEDS]
    canvas.add(Paint(stroke=palette.marsh[1], width=0.17), blades)


def boulders(canvas: Canvas, thing: Thing, spots: list[XY], size: float) -> None:
    palette = thing.style.palette
    rocks = [
        blob(spot, size * (0.5 + 0.55 * scatter(*spot)), size * (0.45 + 0.35 * scatter(*spot, 1)), 5) for spot in spots
    ]
    canvas.add(Paint(palette.shadow), [loop(moved(rock, 0.25 * size)) for rock in rocks])
    canvas.add(Paint(palette.stone[0], palette.outline, 0.12), map(loop, rocks))


def rough(canvas: Canvas, thing: Thing) -> None:
    palette, size, grounds = thing.style.palette, min(max(thing.size, 0.7), 1.1), list(patches(thing))
    canvas.add(Paint(palette.scree, palette.stone[1], 0.18, ".3 .5"), map(trace, grounds), thing.id)
    spots = [spot for ground in grounds for spot in dotted(ground.buffer(-0.9 * size, quad_segs=2), 2.2 * size, 0.7)]
    boulders(canvas, thing, spots, size)
