"""Woods, hills, fields, water and roads in colour, as a table looks from above."""

from collections.abc import Sequence
from math import cos, sin

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.art.outlines import cast, dotted, moved, patches, softened, spaced
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import XY, Canvas, Paint, hatch, line, mm, parts, scatter, trace

_MOST_TREES = 220
"""In one feature. A larger wood has larger trees."""


def crowns(canvas: Canvas, thing: Thing, spots: Sequence[XY], radius: float) -> None:
    """Trees of three sizes. The smaller stand under the larger."""
    palette = thing.style.palette
    kinds = [[spot for spot in spots if int(3 * scatter(*spot)) == kind] for kind in range(3)]
    for kind, trees in enumerate(kinds):
        canvas.dots(palette.shadow, moved(trees, 0.38 * radius), radius * (0.84 + 0.14 * kind))
    for kind, trees in enumerate(kinds):
        reach = radius * (0.84 + 0.14 * kind)
        canvas.dots(palette.crown_rim, trees, reach)
        canvas.dots(palette.crowns[kind % len(palette.crowns)], moved(trees, -0.09 * reach), reach * 0.8)
        tufts = [(x + dx * reach, y + dy * reach) for x, y in trees for dx, dy in ((-0.38, -0.16), (-0.08, -0.42))]
        canvas.dots(palette.crown_light, tufts, reach * 0.23)


def woods(canvas: Canvas, thing: Thing) -> None:
    grounds = list(patches(thing))
    radius = max(1.5 * thing.size, 1.0, (sum(ground.area for ground in grounds) / _MOST_TREES) ** 0.5 / 1.5)
    radius = min(radius, 0.19 * thing.cell or radius)
    canvas.add(Paint(thing.style.palette.undergrowth), map(trace, grounds), thing.id)
    spots = list[XY]()
    for ground in grounds:
        core = ground.buffer(-0.75 * radius, quad_segs=2)
        spots += (spot for ring in parts(core.boundary) for spot in spaced(ring, 1.6 * radius, 1)) if core.area else ()
        spots += dotted(ground.buffer(-1.45 * radius, quad_segs=2), 1.45 * radius, 0.45)
        spots += [] if core.area else [(ground.centroid.x, ground.centroid.y)]
    crowns(canvas, thing, spots, radius)


def _step(ground: BaseGeometry, height: float, level: int) -> BaseGeometry:
    """A contour that wanders a little, as no real one is parallel to the next."""
    turn, rings = 6 * scatter(*ground.bounds), []
    for part in parts(ground.buffer(-height * 0.3 * level, quad_segs=3)):
        spots = spaced(part.exterior, max(height / 3, 0.8), 12)  # type: ignore[attr-defined]
        sway = ((sin(2.3 * y / height + turn + level), cos(2.9 * x / height - turn)) for x, y in spots)
        moved_spots = [
            (x + 0.1 * height * dx, y + 0.1 * height * dy) for (x, y), (dx, dy) in zip(spots, sway, strict=True)
        ]
        rings.append(shapely.Polygon(moved_spots).buffer(0))
    return shapely.union_all(rings).intersection(ground.buffer(-0.12 * height, quad_segs=2))


def hill(canvas: Canvas, thing: Thing) -> None:
    palette, grounds = thing.style.palette, list(patches(thing))
    heights = [shapely.maximum_inscribed_circle(ground, 0.2).length for ground in grounds]
    for level, colour in enumerate(palette.slopes):
        steps = [
            _step(ground, height, level) if level else ground for ground, height in zip(grounds, heights, strict=True)
        ]
        outline = softened if level or thing.example else trace
        shade = palette.contour[1] if level else palette.shadow
        canvas.add(Paint(shade), [outline(cast(step, 0.45 * thing.size)) for step in steps if step.area])
        paint = Paint(colour, palette.contour[0], 0.14 if level else 0.2)
        canvas.add(paint, [outline(step) for step in steps if step.area], "" if level else thing.id)


def field(canvas: Canvas, thing: Thing) -> None:
    plots = list(patches(thing)) if thing.cell else thing.areas(3 * thing.size)
    for number, (crop, furrow) in enumerate(crops := thing.style.palette.crops):
        own = plots[number :: len(crops)]
        canvas.add(Paint(crop, furrow, 0.3), map(trace, own), thing.id)
        beds = [plot.buffer(-0.5 * thing.size, quad_segs=2) for plot in own]
        rows = [hatch(bed, 90 * (number % 2), max(0.85 * thing.size, 0.7)) for bed in beds]
        canvas.add(Paint(stroke=furrow, width=0.26), rows)


def _body(thing: Thing, size: float, canvas: Canvas) -> BaseGeometry:
    """A lake has no corners, but where it leaves the table."""
    if thing.spines:
        return thing.widened(size).outline
    if thing.cell or thing.example:
        return shapely.union_all(list(patches(thing)))
    lake = thing.widened(3 * size).outline
    reach = 0.6 * min(shapely.maximum_inscribed_circle(part, 0.2).length for part in patches(thing))
    rounded = canvas.inset(lake, reach).buffer(reach, quad_segs=4).intersection(lake)
    return rounded if rounded.area > 0.85 * lake.area else lake


def water(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Rivers and lakes that meet share their banks."""
    palette, size = things[0].style.palette, max(things[0].size, 0.7)
    bodies = [_body(thing, size, canvas) for thing in things]
    whole = shapely.union_all(bodies)
    canvas.add(Paint(palette.bank[0]), trace(canvas.within(whole.buffer(0.55 * size, quad_segs=2))))
    canvas.add(Paint(palette.water[0], palette.bank[1], 0.18), trace(whole), " ".join(thing.id for thing in things))
    deep = canvas.inset(whole, 0.55 * size)
    canvas.add(Paint(palette.water[1]), trace(deep))
    spots = [spot for thing in things for spine in thing.spines for spot in spaced(spine, 7 * size, 1)[1:]]
    spots += dotted(whole.buffer(-2.2 * size, quad_segs=2), 5.5 * size, 0.8)
    spots = [spot for spot in spots if shapely.contains_xy(deep, *spot)]
    ripple = f"q{mm(size * 0.35)} {mm(-size * 0.4)} {mm(size * 0.7)} 0t{mm(size * 0.7)} 0"
    canvas.add(Paint(stroke=palette.water[0], width=0.18), [line([(x - size * 0.7, y)]) + ripple for x, y in spots])


def roads(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Roads that meet share their verges."""
    palette = things[0].style.palette
    whole = shapely.union_all([thing.widened(0.8 * thing.size).outline for thing in things])
    canvas.add(Paint(palette.road[0], palette.verge, 0.25), trace(whole), " ".join(thing.id for thing in things))
    ruts = []
    for piece in (piece for thing in things for piece in thing.pieces if piece.spine and piece.outline.area):
        if piece.spine and (width := piece.outline.area / piece.spine.length) > 1.8:
            ruts += [trace(canvas.within(piece.spine.offset_curve(side * width, quad_segs=2))) for side in (-0.2, 0.2)]
    canvas.add(Paint(stroke=palette.road[1], width=0.22, dashes="4 1 1.6 .8"), ruts)
