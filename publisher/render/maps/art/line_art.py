"""Woods, hills, fields, water and roads as line art, in the manner of a survey map."""

from collections.abc import Sequence

import shapely

from publisher.render.maps.art.outlines import dotted, patches, softened, spaced
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import (
    XY,
    Canvas,
    Paint,
    between,
    circle,
    hatch,
    line,
    mm,
    parts,
    scatter,
    trace,
)
from publisher.render.maps.style import INK, WHITE, grey


def _tone(thing: Thing, strength: float) -> str:
    return thing.look.tint(min(strength * 1.5, 1)) if thing.owned else grey(strength)


def _scalloped(points: Sequence[XY]) -> str:
    """Leafy bulges to the left of a ring."""
    curves = []
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        x, y = between(start, end, 0.5)
        bulge = 0.5 + 0.25 * scatter(x, y)
        control = x + (end[1] - start[1]) * bulge, y - (end[0] - start[0]) * bulge
        curves.append(f"Q{mm(control[0])} {mm(control[1])} {mm(end[0])} {mm(end[1])}")
    return line(points[:1]) + "".join(curves) + "Z"


def woods(canvas: Canvas, thing: Thing) -> None:
    grounds, size = list(patches(thing)), max(thing.size, 0.7)
    cores = [core for patch in grounds for core in parts(patch.buffer(-0.5 * size, quad_segs=2))] or grounds
    rings = [ring for core in cores for ring in parts(shapely.orient_polygons(core).boundary)]
    edge = [_scalloped(spaced(ring, 2.1 * size, 7)) for ring in rings]
    canvas.add(Paint(WHITE, _tone(thing, 0.68), 0.22), edge, thing.id)
    step = max(2.3 * size, (sum(patch.area for patch in grounds) / 90) ** 0.5)
    spots = [spot for patch in grounds for spot in dotted(patch.buffer(-1.5 * size, quad_segs=2), step, 0.35)]
    crowns = [circle(spot, size * (0.5 + 0.2 * scatter(*spot))) for spot in spots]
    canvas.add(Paint(WHITE, _tone(thing, 0.6), 0.15), crowns)


def hill(canvas: Canvas, thing: Thing) -> None:
    grounds = list(patches(thing))
    heights = [shapely.maximum_inscribed_circle(patch, 0.2).length for patch in grounds]
    for level in range(3):
        contours = []
        for patch, height in zip(grounds, heights, strict=True):
            contour = patch.buffer(-height * 0.31 * level, quad_segs=3) if level else patch
            if level or thing.example:
                contours.append(softened(contour))
            else:
                contours.append(trace(contour))
        paint = Paint(WHITE, _tone(thing, 0.6), 0.15 if level else 0.25)
        canvas.add(paint, contours, "" if level else thing.id)


def field(canvas: Canvas, thing: Thing) -> None:
    plots = thing.areas(3 * thing.size)
    canvas.add(Paint(WHITE, _tone(thing, 0.55), 0.2), map(trace, plots), thing.id)
    furrows = [
        hatch(plot.buffer(-0.6 * thing.size, quad_segs=2), 90 * (index % 2), max(thing.size, 0.8))
        for index, plot in enumerate(plots)
    ]
    canvas.add(Paint(stroke=_tone(thing, 0.42), width=0.15, dashes="1.1 .45"), furrows)


def water(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Rivers and lakes that meet share their banks."""
    first, size = things[0], max(things[0].size, 0.7)
    bodies = [thing.widened(size if thing.spines else 3 * size) for thing in things]
    _merged(canvas, bodies, _tone(first, 0.7), WHITE)
    spots = [spot for thing in things for spine in thing.spines for spot in spaced(spine, 5 * size, 1)[1:]]
    for thing, body in zip(things, bodies, strict=True):
        if not thing.spines:
            spots += dotted(body.outline.buffer(-1.3 * size, quad_segs=2), 3.6 * size, 0)
    ripple = f"q{mm(size * 0.4)} {mm(-size * 0.6)} {mm(size * 0.8)} 0t{mm(size * 0.8)} 0"
    canvas.add(Paint(stroke=_tone(first, 0.7), width=0.18), [line([(x - size * 0.8, y)]) + ripple for x, y in spots])


def roads(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Roads that meet share their verges."""
    first = things[0]
    ways = [thing.widened(0.8 * thing.size) for thing in things]
    _merged(canvas, ways, first.look.colour if first.owned else INK, WHITE)
    wide = [thing for thing in things if thing.outline.area > 1.2 * thing.outline.length]
    middles = [trace(spine) for thing in wide for spine in thing.spines]
    canvas.add(Paint(stroke=grey(0.4), width=0.15, dashes="1.4 1.4"), middles)


def _merged(canvas: Canvas, things: Sequence[Thing], edge: str, fill: str) -> None:
    whole = shapely.union_all([thing.outline for thing in things])
    canvas.add(Paint(fill, edge, 0.2), trace(whole), " ".join(thing.id for thing in things))
