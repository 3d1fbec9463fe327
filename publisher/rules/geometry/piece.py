"""A place, its connected outlines, and measuring between outlines without tripping over rounding."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import cos, pi

import shapely
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from publisher.model.map import Feature, Zone
from publisher.rules.geometry.board import Cell
from publisher.rules.geometry.ruler import Leeway

HAIR = 1e-7
"""Lengths are exact until they become coordinates. This much, in the table's unit, covers what is lost then."""
ARC_STEPS = 128
"""Straight sides to a quarter circle."""


def sagitta(radius: float) -> float:
    """How far a circle's polygon falls short of the circle."""
    return radius * (1 - cos(pi / 4 / ARC_STEPS))


@dataclass(frozen=True)
class Piece:
    """An area, a line or a point."""

    outline: BaseGeometry
    radius: float = 0
    """Set for a whole circle, which is then measured from its centre."""
    spine: LineString | None = None
    """The middle line of a path."""
    slack: float = 0
    """How far the outline's straight sides may stray from the curves that they stand for."""

    @classmethod
    def circle(cls, x: float, y: float, radius: float) -> Piece:
        return cls(Point(x, y).buffer(radius, quad_segs=ARC_STEPS), radius, slack=sagitta(radius))

    @property
    def centre(self) -> tuple[float, float]:
        west, south, east, north = self.outline.bounds
        return (west + east) / 2, (south + north) / 2

    @property
    def core(self) -> BaseGeometry:
        return Point(self.centre) if self.radius else self.outline


@dataclass(frozen=True)
class Place:
    """A zone or a feature as outlines, in the table's unit."""

    id: str
    shape: Zone | Feature
    pieces: tuple[Piece, ...]
    leeways: frozenset[Leeway]
    """The ranges that it depends on."""
    cells: tuple[Cell, ...] = ()
    """On a board. A cell comes once for each piece in it."""

    @cached_property
    def outline(self) -> BaseGeometry:
        outlines = [piece.outline for piece in self.pieces]
        return outlines[0] if len(outlines) == 1 else shapely.union_all(outlines)

    @property
    def slack(self) -> float:
        return max((piece.slack for piece in self.pieces), default=0)


def gap(first: Piece, second: Piece) -> tuple[float, float]:
    """The distance between the nearest points, and how far off it may be."""
    distance = first.core.distance(second.core) - first.radius - second.radius
    return max(distance, 0), HAIR + sum(piece.slack for piece in (first, second) if not piece.radius)


def overhang(inner: BaseGeometry, outer: BaseGeometry, slack: float = 0) -> tuple[float, Point] | None:
    """How far `inner` reaches out of `outer`, and where; None if it lies within."""
    outside = inner.difference(outer.buffer(HAIR + slack, join_style="mitre"))
    if outside.is_empty:
        return None
    # Its corners are not enough: over a hole in `outer` they all lie on the rim.
    points = [*map(Point, shapely.get_coordinates(outside)), outside.representative_point()]
    distances = shapely.distance(points, outer)
    return float(distances.max()), points[distances.argmax()]
