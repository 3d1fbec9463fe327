"""Shapes and spots that painters of terrain share."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin, tau

import shapely
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import XY, between, centre_of, parts, points_of, scatter, smooth


def blob(centre: XY, across: float, down: float, corners: int = 20) -> list[XY]:
    """An irregular outline within these half-widths."""
    turn, angles = (
        scatter(centre[0] - across, centre[1] - down) * tau,
        [step * tau / corners for step in range(corners)],
    )
    swell = [0.91 + 0.045 * sin(2 * angle + turn) + 0.045 * sin(3 * angle - 2 * turn) for angle in angles]
    return [
        (centre[0] + across * out * cos(angle), centre[1] + down * out * sin(angle))
        for angle, out in zip(angles, swell, strict=True)
    ]


def patches(thing: Thing) -> Iterator[Polygon]:
    """The outlines to draw. An example given as a circle or a rectangle grows irregular, within its bounds."""
    for area in thing.areas(3 * thing.size):
        left, top, right, bottom = area.bounds
        if thing.cell:  # cells' corners are rounded off, and their sides left clear
            area = area.buffer(-0.3 * thing.cell, quad_segs=3).buffer(0.24 * thing.cell, quad_segs=3)
        elif thing.example and area.area > 0.77 * (right - left) * (bottom - top) and area.equals(area.convex_hull):
            area = Polygon(blob(centre_of(area), (right - left) / 2, (bottom - top) / 2))
        elif thing.kind in ("marsh", "rough"):
            reach = 1.1 * area.area / area.length
            rounded = area.buffer(-reach, quad_segs=4).buffer(reach, quad_segs=4)
            area = rounded if rounded.area > 0.9 * area.area else area
        yield from (part for part in parts(area) if isinstance(part, Polygon))


def spaced(ring: BaseGeometry, step: float, fewest: int) -> list[XY]:
    count = max(fewest, round(ring.length / step))
    shares = [index / count for index in range(count)]
    spots = shapely.line_interpolate_point(ring, shares, normalized=True)  # type: ignore[call-overload]
    return [(x, y) for x, y in shapely.get_coordinates(spots).tolist()]


def softened(area: BaseGeometry, step: float = 2) -> str:
    return "".join(smooth(spaced(ring, step, 10)) for ring in parts(shapely.orient_polygons(area).boundary))


def dotted(area: BaseGeometry, step: float, jitter: float) -> list[XY]:
    """Staggered spots all over an area."""
    if area.is_empty:
        return []
    (x, y), (left, top, right, bottom) = centre_of(area), area.bounds
    columns, rows = int((right - left) / step / 2) + 1, int((bottom - top) / step / 1.7) + 1
    spots = [
        (
            x + (column + row % 2 / 2 + (scatter(row, column, x) - 0.5) * jitter) * step,
            y + (row * 0.85 + (scatter(column, y, row) - 0.5) * jitter) * step,
        )
        for row in range(-rows, rows + 1)
        for column in range(-columns, columns + 1)
    ]
    return [spot for spot, inside in zip(spots, shapely.contains_xy(area, spots), strict=True) if inside]


def spots_along(path: BaseGeometry, step: float) -> list[tuple[XY, XY]]:
    """Evenly spaced spots on a line, each with a spot just ahead of it."""
    spots = []
    for part in parts(path):
        points = points_of(part)
        for start, end in pairwise(points):
            count = round(dist(start, end) / step) or int(len(points) < 6)
            spots += [(between(start, end, (index + 0.5) / count), end) for index in range(count)]
    return spots


def cast(geometry: BaseGeometry, height: float) -> BaseGeometry:
    """Its shadow. The light falls from the north-west, as on any map."""
    return translate(geometry, height, height)


def moved(spots: Sequence[XY], by: float) -> list[XY]:
    return [(x + by, y + by) for x, y in spots]
