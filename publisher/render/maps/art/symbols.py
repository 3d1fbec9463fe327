"""Figures, objectives, camps, obstacles and arrows: things that are drawn at a readable size, whatever the scale."""

from collections.abc import Iterator
from math import cos, pi, sin

import shapely
from shapely import LineString, Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from publisher.model.map import ALONG_A_LINE, CROSSINGS
from publisher.render.maps.art.counters import pointer
from publisher.render.maps.art.outlines import spots_along
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.works import barriers, spans
from publisher.render.maps.canvas import (
    XY,
    Canvas,
    Paint,
    between,
    circle,
    heading,
    line,
    loop,
    points_of,
    posed,
    trace,
)
from publisher.render.maps.style import INK, NONE, grey

GOLD = "#ffd54a"
STAR = [(sin(step * pi / 5) * r, -cos(step * pi / 5) * r) for step, r in enumerate((1, 0.42) * 5)]
TENT = [(-1.5, 1), (0, -1.3), (1.5, 1)]
DOOR = [(-0.5, 1), (0, -0.1), (0.5, 1)]
EXTENTS = {
    "objective": (2.1, 2.1),
    "figure": (1.15, 1.15),
    "leader": (1.8, 1.8),
    "troops": (2.6, 1.7),
    "vehicle": (3.6, 1.8),
    "camp": (1.9, 1.6),
}
"""Half the width and height of each symbol."""


def _box(half_width: float, half_height: float, x: float = 0, y: float = 0) -> list[XY]:
    return [(x + dx * half_width, y + dy * half_height) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _body(thing: Thing) -> Paint:
    return Paint(thing.look.body, thing.look.colour, thing.look.weight, thing.look.dashes)


def _stamp(thing: Thing, figure: list[XY], scale: float = 1) -> list[str]:
    return [loop(posed(figure, centre, thing.size * scale)) for centre in thing.centres]


def _discs(thing: Thing, radius: float) -> list[str]:
    return [circle(centre, radius * thing.size) for centre in thing.centres]


def _name(thing: Thing) -> str:
    """A symbol stands for the place only where the place has no extent of its own."""
    return "" if thing.outline.area else thing.id


def objective(canvas: Canvas, thing: Thing) -> None:
    colour = thing.look.colour if thing.owned else INK
    canvas.cased(thing.style.casing, Paint(thing.style.wash(GOLD), colour, 0.35), _discs(thing, 1.5), _name(thing))
    ticks = [
        line(posed([(1.1, 0), (2.1, 0)], centre, thing.size, way))
        for centre in thing.centres
        for way in ((1, 0), (0, 1), (-1, 0), (0, -1))
    ]
    canvas.add(Paint(stroke=colour, width=0.35), ticks)
    canvas.add(_body(thing) if thing.owned else Paint(thing.style.wash(INK), INK), _discs(thing, 0.6))


def figure(canvas: Canvas, thing: Thing) -> None:
    canvas.cased(thing.style.casing, _body(thing), _discs(thing, 1.1), _name(thing))
    canvas.add(Paint(thing.look.detail), _discs(thing, 0.32))


def leader(canvas: Canvas, thing: Thing) -> None:
    canvas.cased(thing.style.casing, _body(thing), _discs(thing, 1.75), _name(thing))
    canvas.add(Paint(thing.style.wash(thing.look.detail), thing.look.detail, 0.12), _stamp(thing, STAR, 1.3))


def vehicle(canvas: Canvas, thing: Thing) -> None:
    look = thing.look
    tracks = _stamp(thing, _box(2.6, 0.4, y=-1.3)) + _stamp(thing, _box(2.6, 0.4, y=1.3))
    canvas.add(Paint(thing.style.wash(look.colour), look.colour, 0.15), tracks)
    canvas.add(_body(thing), _stamp(thing, _box(2.2, 1.0)), _name(thing))
    canvas.add(Paint(thing.style.wash(look.colour), look.colour, 0.1), _stamp(thing, _box(1.5, 0.17, x=2)))
    canvas.add(Paint(look.body, look.detail, 0.22), _discs(thing, 0.8))


def camp(canvas: Canvas, thing: Thing) -> None:
    pitches = list(thing.centres)
    if thing.outline.area:
        canvas.add(Paint(thing.style.palette.paving, thing.look.colour, 0.35), thing.path, thing.id)
        pitches = [pitch for piece in thing.pieces for pitch in _pitches(piece.outline, thing.size)]
    canvas.add(_body(thing), [loop(posed(TENT, pitch, thing.size)) for pitch in pitches], _name(thing))
    doors = [loop(posed(DOOR, pitch, thing.size)) for pitch in pitches]
    canvas.add(Paint(thing.style.wash(thing.look.detail), thing.look.detail, 0.1), doors)


def _pitches(ground: BaseGeometry, size: float) -> list[XY]:
    middle = points_of(ground.centroid)[0]
    three = posed([(0, -1.8), (-2.1, 1.8), (2.1, 1.8)], middle, size)
    return three if ground.contains(Polygon(posed(_box(3.9, 3.4), middle, size))) else [middle]


def obstacle(canvas: Canvas, thing: Thing) -> None:
    lines = list(barriers(thing))
    spots = [spot for one in lines for spot in spots_along(one.simplify(0.4), 1.7 * thing.size)]
    crosses = [
        line(posed([(-0.55, -way), (0.55, way)], spot, thing.size, heading(spot, ahead)))
        for spot, ahead in spots
        for way in (-0.7, 0.7)
    ]
    canvas.add(Paint(stroke=thing.style.casing or NONE, width=0.6), [*map(trace, lines), *crosses])
    canvas.add(Paint(stroke=thing.look.colour, width=0.2), map(trace, lines), thing.id)
    canvas.add(Paint(stroke=thing.look.colour, width=0.3), crosses)


def shafts(thing: Thing) -> Iterator[list[XY]]:
    """The middle line of each arrow, from tail to head."""
    for index, piece in enumerate(thing.pieces):
        if piece.spine:
            yield points_of(piece.spine)
            continue
        (dx, dy), (left, top, right, bottom) = thing.facings[index], piece.outline.bounds
        x, y = (right if dx < 0 else left), (bottom if dy < 0 else top)
        start, end = ((left, y), (right, y)) if dy else ((x, top), (x, bottom))
        length = right - left if dy else bottom - top
        for share in (0.5,) if length < 55 * thing.size or len(thing.pieces) > 2 else (0.36, 0.64):
            shaft = posed([(1.6, 0), (8.2, 0)], between(start, end, share), thing.size, (dx, dy))
            yield shaft if thing.kind != "exit" else shaft[::-1]


def arrow_outline(shaft: list[XY], size: float, *, broken: bool = False) -> BaseGeometry:
    way, path = heading(shaft[-2], shaft[-1]), LineString(shaft)
    size = min(size * (1.25 if path.length > 12 * size else 1), path.length / 4)
    head = Polygon(posed([(0, 0), (-2.9, -2.1), (-2.9, 2.1)], shaft[-1], size, way))
    neck = path.length - 2.8 * size
    runs = [(0, 0.12), (0.28, 0.47), (0.63, 1)] if broken else [(0, 1)]
    tail = [substring(path, start * neck, end * neck) for start, end in runs]
    return shapely.union_all([head, *(run.buffer(0.85 * size, cap_style="flat", quad_segs=3) for run in tail)])


def arrow(canvas: Canvas, thing: Thing) -> None:
    """An entry is a whole arrow. An exit has a broken tail, so that the two differ without colour."""
    look, size = thing.look, thing.size
    stretches = [(piece, facing) for piece, facing in zip(thing.pieces, thing.facings, strict=False) if not piece.spine]
    bands = [
        piece.outline.union(translate(piece.outline, dx * 1.1 * size, dy * 1.1 * size)).envelope
        for piece, (dx, dy) in stretches
    ]
    fill = NONE if thing.outline.area and stretches else thing.style.wash(look.tint(0.3))
    canvas.add(
        Paint(fill, look.colour, 0.18), trace(thing.outline if fill == NONE else shapely.union_all(bands)), thing.id
    )
    outlines = [arrow_outline(shaft, size, broken=thing.kind == "exit") for shaft in shafts(thing)]
    paint = _body(thing) if thing.owned else Paint(thing.style.wash(grey(0.7)), INK, 0.2)
    canvas.cased(thing.style.casing, paint, map(trace, outlines), "" if bands else thing.id)


def footprints(thing: Thing) -> list[BaseGeometry]:
    """What a label must keep off, and may point at."""
    if thing.kind in ("entry", "exit", "arrow"):
        return [arrow_outline(shaft, thing.size) for shaft in shafts(thing)]
    if thing.kind in ALONG_A_LINE:
        return [one.buffer(0.8 * thing.size, quad_segs=1, cap_style="flat") for one in barriers(thing)]
    if thing.kind in CROSSINGS:
        return [spine.buffer(half + 0.5, quad_segs=1, cap_style="flat") for spine, half in spans(thing)]
    if thing.kind == "camp" and thing.outline.area:
        return [piece.outline for piece in thing.pieces]
    if thing.kind in EXTENTS:
        frame = _box(*EXTENTS["troops" if thing.symbols else thing.kind])
        corners = (posed(frame, at, thing.size) + (pointer(thing, at) if thing.facing else []) for at in thing.centres)
        return [shapely.multipoints(points).envelope for points in corners]
    return thing.areas(
        {"building": 1.8, "road": 0.8, "line": 0.2}.get(thing.kind, 1 if thing.spines else 3) * thing.size
    )
