"""Buildings as hipped roofs, and a built-up area as rows of them."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.art.outlines import cast, patches
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Box, Canvas, Paint, line, loop, parts, posed, rectangle, scatter, trace
from publisher.render.maps.palette import Pair
from publisher.render.maps.style import NONE, tint

_HAMLET = [(-0.34, -0.3, 0, -0.06), (0.08, -0.24, 0.33, 0.12), (-0.28, 0.06, 0, 0.32)]
"""The houses in one cell of a board."""


def plots_of(thing: Thing) -> list[BaseGeometry]:
    if thing.cell:
        corners = (posed([house[:2], house[2:]], centre, thing.cell) for centre in thing.centres for house in _HAMLET)
        return [shapely.box(*first, *last) for first, last in corners]
    outlines = (
        one.outline if one.outline.length else one.outline.buffer(1.8 * thing.size).envelope for one in thing.pieces
    )
    return [plot if plot.area else plot.buffer(thing.size, quad_segs=2) for plot in outlines]


def building(canvas: Canvas, thing: Thing) -> None:
    look, palette = thing.look, thing.style.palette
    if thing.frontage is not None:
        canvas.add(Paint(palette.scree, palette.stone[1], 0.1), thing.path, thing.id)
        _roofs(canvas, thing, list(_houses(thing, thing.frontage)), "")
        return
    if thing.cell:  # it shows round a piece that stands in the cell
        yard = Paint(thing.style.wash(palette.paving), palette.outline, 0.18, ".5 .3")
        canvas.add(yard, map(trace, patches(thing)))
    plots = plots_of(thing)
    odd, (light, shade) = [plot for plot in plots if not _is_box(plot)], _tiles(thing)[0]
    canvas.add(Paint(palette.shadow), [trace(cast(plot, 0.55 * thing.size)) for plot in odd])
    canvas.add(Paint(shade if shade != NONE else light, look.colour, 0.3), map(trace, odd), thing.id)
    ridges = [trace(plot.buffer(-0.8 * thing.size, join_style="mitre")) for plot in odd]
    canvas.add(Paint(light, look.detail, 0.12), ridges)
    _roofs(canvas, thing, [plot.bounds for plot in plots if _is_box(plot)], thing.id)


def _tiles(thing: Thing) -> tuple[Pair, ...]:
    """A side's own roofs are in its colour."""
    if not thing.owned or thing.style.low_ink:
        return thing.style.palette.roofs
    return ((tint(thing.look.colour, 0.55), thing.look.colour),)


def _is_box(plot: BaseGeometry) -> bool:
    return plot.area > 0.999 * plot.envelope.area


def _roofs(canvas: Canvas, thing: Thing, houses: list[Box], place: str) -> None:
    look, palette, tiles = thing.look, thing.style.palette, _tiles(thing)
    shades, ridges = [], []
    for left, top, right, bottom in houses:
        half = min(right - left, bottom - top) / 2
        hip = half * 0.8
        x, y = (hip, half) if right - left >= bottom - top else (half, hip)
        start, end = (left + x, top + y), (right - x, bottom - y)
        if right - left >= bottom - top:
            shades.append(loop([(left, bottom), start, end, (right, top), (right, bottom)]))
            ridges += [line([(left, top), start, end, (right, bottom)]), line([(left, bottom), start])]
            ridges.append(line([(right, top), end]))
        else:
            shades.append(loop([(left, bottom), end, start, (right, top), (right, bottom)]))
            ridges += [line([(left, top), start, end, (right, bottom)]), line([(left, bottom), end])]
            ridges.append(line([(right, top), start]))
    walls = [rectangle(house) for house in houses]
    drop = 0.55 * min(thing.size, 1)
    canvas.add(
        Paint(palette.shadow), [rectangle((a + drop / 3, b + drop / 3, c + drop, d + drop)) for a, b, c, d in houses]
    )
    for kind, (light, shade) in enumerate(tiles):
        own = [n for n, house in enumerate(houses) if int(len(tiles) * scatter(*house)) == kind]
        canvas.add(Paint(light), [walls[n] for n in own])
        canvas.add(Paint(shade), [shades[n] for n in own])
    canvas.add(Paint(stroke=look.colour if thing.owned else palette.outline, width=0.11), ridges)
    if thing.owned:
        canvas.cased(
            thing.style.casing, Paint(stroke=look.colour, width=look.weight + 0.2, dashes=look.dashes), walls, place
        )
    else:
        canvas.add(Paint(stroke=palette.outline, width=0.18), walls, place)


def _houses(thing: Thing, frontage: BaseGeometry) -> Iterator[Box]:
    """Cut the ground round `frontage` into four sides and four corners, and each of those into plots."""
    ground = thing.outline.difference(thing.taken) if thing.taken is not None else thing.outline
    if ground.is_empty:
        return
    outer, inner = ground.bounds, frontage.bounds
    xs = sorted({outer[0], outer[2], *(x for x in inner[::2] if outer[0] < x < outer[2])})
    ys = sorted({outer[1], outer[3], *(y for y in inner[1::2] if outer[1] < y < outer[3])})
    room = ground.buffer(0.05, join_style="mitre")
    shapely.prepare(room)
    for left, right in pairwise(xs):
        for top, bottom in pairwise(ys):
            for block in parts(ground.intersection(shapely.box(left, top, right, bottom))):
                if block.area > thing.size**2:
                    yield from _row(block.bounds, inner, room, thing.size)


def _row(block: Box, frontage: Box, room: BaseGeometry, size: float) -> Iterator[Box]:
    """Houses of uneven widths and depths, whose fronts are in line."""
    along = 0 if block[2] - block[0] >= block[3] - block[1] else 1
    across = 1 - along
    length, depth = block[along + 2] - block[along], block[across + 2] - block[across]
    lanes = max(1, round(depth / (9 * size)))
    depth /= lanes
    count = max(1, round(length / max(depth * 1.05, 3 * size)))
    faces_back = block[across] + block[across + 2] < frontage[across] + frontage[across + 2]
    for lane in range(lanes):
        shares = [0, *((index + 0.5 * scatter(index, lane, *block) - 0.25) / count for index in range(1, count)), 1]
        front = block[across + 2] - lane * depth if faces_back else block[across] + lane * depth
        for first, last in pairwise(block[along] + share * length for share in shares):
            for deep in (0.66 + 0.3 * scatter(first, front), 0.5):
                near, far = sorted((front, front + depth * deep * (-1 if faces_back else 1)))
                start, end = first + 0.12 * size, last - 0.12 * size
                house = (near, start, far, end) if along else (start, near, end, far)
                if min(end - start, far - near) > size and room.covers(shapely.box(*house)):
                    yield house
                    break
