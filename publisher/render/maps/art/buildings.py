"""Buildings as hipped roofs, and a built-up area as rows of them."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Box, Canvas, Paint, line, loop, parts, rectangle, scatter, trace
from publisher.render.maps.style import grey, tint


def building(canvas: Canvas, thing: Thing) -> None:
    look, wash = thing.look, thing.style.wash
    if thing.frontage is not None:
        canvas.add(Paint(wash(grey(0.08)), grey(0.3), 0.1), thing.path, thing.id)
        _roofs(canvas, thing, list(_houses(thing, thing.frontage)), "")
        return
    plots = [
        one.outline if one.outline.area or one.outline.length else one.outline.buffer(1.8 * thing.size).envelope
        for one in thing.pieces
    ]
    odd = [plot if plot.area else plot.buffer(thing.size, quad_segs=2) for plot in plots if not _is_box(plot)]
    canvas.add(Paint(look.body if thing.owned else wash(grey(0.36)), look.colour, 0.3), map(trace, odd), thing.id)
    ridges = [trace(plot.buffer(-0.8 * thing.size, join_style="mitre")) for plot in odd]
    canvas.add(Paint(stroke=look.detail, width=0.12), ridges)
    _roofs(canvas, thing, [plot.bounds for plot in plots if _is_box(plot)], thing.id)


def _is_box(plot: BaseGeometry) -> bool:
    return plot.area > 0.999 * plot.envelope.area


def _roofs(canvas: Canvas, thing: Thing, houses: list[Box], place: str) -> None:
    look, wash = thing.look, thing.style.wash
    light, shade = grey(0.16), grey(0.34)
    if thing.owned:
        dark = look.detail != look.colour
        light, shade = (tint(look.body, 0.72), look.body) if dark else (look.body, look.tint(0.14))
    shades, ridges = [], []
    for left, top, right, bottom in houses:
        half = min(right - left, bottom - top) / 2
        hip = half * 0.8
        x, y = (hip, half) if right - left >= bottom - top else (half, hip)
        start, end = (left + x, top + y), (right - x, bottom - y)
        # The light falls from the north-west, as on any map.
        if right - left >= bottom - top:
            shades.append(loop([(left, bottom), start, end, (right, top), (right, bottom)]))
            ridges += [line([(left, top), start, end, (right, bottom)]), line([(left, bottom), start])]
            ridges.append(line([(right, top), end]))
        else:
            shades.append(loop([(left, bottom), end, start, (right, top), (right, bottom)]))
            ridges += [line([(left, top), start, end, (right, bottom)]), line([(left, bottom), end])]
            ridges.append(line([(right, top), start]))
    walls = [rectangle(house) for house in houses]
    canvas.add(Paint(wash(light)), walls)
    if not thing.style.low_ink:
        canvas.add(Paint(shade), shades)
    canvas.add(Paint(stroke=look.detail if thing.owned else grey(0.55), width=0.12), ridges)
    border = Paint(stroke=look.colour, width=look.weight + 0.2, dashes=look.dashes)
    canvas.add(border if thing.owned else Paint(stroke=grey(0.75), width=0.18), walls, place)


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
