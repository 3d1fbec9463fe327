"""Turns a shape's keys into outlines on the table."""

from fractions import Fraction
from itertools import groupby
from math import hypot

from shapely import LineString, Point, Polygon, box
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry

from publisher.model.base import Expr
from publisher.model.map import Shape
from publisher.problems import ProblemError, error, say
from publisher.rules.geometry.piece import ARC_STEPS, HAIR, Piece, sagitta
from publisher.rules.geometry.ruler import Ruler, Setting

Spot = tuple[Fraction, Fraction]


def shown(value: Fraction | float, unit: str | None = None) -> str:
    """A measure for a message. A very small one keeps enough digits not to read as nothing."""
    digits = f"{float(value):.{2 if abs(float(value)) >= 0.01 else 6}f}".rstrip("0").rstrip(".")
    return f"{'0' if digits == '-0' else digits} {unit or ''}".strip()


def _rectangle(first: Spot, second: Spot) -> Polygon:
    (west, east), (south, north) = sorted((first[0], second[0])), sorted((first[1], second[1]))
    return box(float(west), float(south), float(east), float(north))


def _distinct(spots: list[Spot]) -> list[tuple[float, float]]:
    return [point for point, _ in groupby((float(x), float(y)) for x, y in spots)]


class Tracer:
    """Traces one shape, with its ranges held at one setting."""

    def __init__(self, name: str, shape: Shape, ruler: Ruler, setting: Setting) -> None:
        self.name, self.shape, self.ruler, self.setting = name, shape, ruler, setting
        self.width, self.depth = ruler.table.width, ruler.table.depth
        self.shorter = min(self.width, self.depth)
        self.table = box(0, 0, float(self.width), float(self.depth))

    def pieces(self, centres: list[Spot]) -> list[Piece]:
        """`centres` are those of `at` or `places`, or the points of a `path`."""
        shape = self.shape
        if shape.edge:
            return [self._strip(edge) for edge in dict.fromkeys(shape.edge)]
        if shape.corner:
            return [self._corner(shape.corner)]
        if shape.half:
            return [self._half(shape.half)]
        if shape.quadrant:
            return [self._quadrant(shape.quadrant)]
        if shape.diagonal:
            return [self._diagonal(shape.diagonal)]
        if shape.path:
            return [self._path(_distinct(centres))]
        if shape.polygon:
            return [self._polygon()]
        return [self._centred(centre) for centre in centres]

    def _positive(self, key: str, value: Fraction) -> Fraction:
        # An extension may be one that a player does not take.
        optional = value == 0 and self.setting and getattr(self.shape, "kind", "") == "extension"
        if value <= 0 and not optional:
            message = say(
                "`{name}` is empty: its `{key}` comes to {length}",
                name=self.name,
                key=key,
                length=shown(value, self.ruler.unit),
            )
            hint = say("use a larger table, or change the figures that it comes from")
            raise ProblemError(error("empty-place", self.shape.at(key), message, hint))
        return value

    def _extent(self, key: str, whole: Fraction) -> Fraction:
        expr: Expr = getattr(self.shape, key)
        return self._positive(key, self.ruler.length(expr, self.setting, whole))

    def _offset(self, whole: Fraction) -> Fraction:
        offset = self.ruler.length(self.shape.offset, self.setting, whole) if self.shape.offset else Fraction(0)
        if offset < 0:
            message = say("the offset of `{name}` is negative", name=self.name)
            raise ProblemError(error("bad-shape", self.shape.at("offset"), message, say("make it 0 or more")))
        return offset

    def _size(self) -> Spot:
        assert self.shape.size
        width, depth = self.ruler.size(self.shape.size, self.setting)
        return self._positive("size", width), self._positive("size", depth)

    def _axes(self, edge: str) -> Spot:
        """The table's extent along an edge, and away from it."""
        return (self.width, self.depth) if edge in ("north", "south") else (self.depth, self.width)

    def _from_edge(self, edge: str, along: Fraction, inward: Fraction) -> Spot:
        across = self._axes(edge)[1] - inward if edge in ("north", "east") else inward
        return (along, across) if edge in ("north", "south") else (across, along)

    def _from_corner(self, corner: str, x: Fraction | int = 0, y: Fraction | int = 0) -> Spot:
        return (
            Fraction(self.width - x if corner.endswith("east") else x),
            Fraction(self.depth - y if corner.startswith("north") else y),
        )

    def _strip(self, edge: str) -> Piece:
        along, across = self._axes(edge)
        length = self._extent("width", along) if self.shape.width else along
        start = self._offset(across)
        end = start + (self._extent("depth", across) if self.shape.depth else 0)
        first = self._from_edge(edge, (along - length) / 2, start)
        second = self._from_edge(edge, (along + length) / 2, end)
        return Piece(_rectangle(first, second) if end > start else LineString([first, second]))

    def _corner(self, corner: str) -> Piece:
        apex = self._from_corner(corner)
        if self.shape.size:
            return Piece(_rectangle(apex, self._from_corner(corner, *self._size())))
        radius = self._extent("radius", self.shorter)
        circle = Piece.circle(float(apex[0]), float(apex[1]), float(radius))
        quarter = _rectangle(apex, self._from_corner(corner, 2 * radius, 2 * radius))
        return Piece(circle.outline.intersection(quarter), slack=circle.slack)

    def _half(self, edge: str) -> Piece:
        along, across = self._axes(edge)
        depth = across / 2 - self._offset(across)
        first, second = self._from_edge(edge, Fraction(0), Fraction(0)), self._from_edge(edge, along, depth)
        return Piece(_rectangle(first, second) if depth > 0 else Polygon())

    def _quadrant(self, corner: str) -> Piece:
        quarter = _rectangle(self._from_corner(corner), (self.width / 2, self.depth / 2))
        hub = Piece.circle(float(self.width / 2), float(self.depth / 2), float(self._offset(self.shorter)))
        return Piece(quarter.difference(hub.outline), slack=hub.slack)

    def _diagonal(self, corner: str) -> Piece:
        height = float(self.width * self.depth) / hypot(self.width, self.depth)
        share = Fraction(1 - float(self._offset(self.shorter)) / height)
        corners = [(0, 0), (self.width * share, 0), (0, self.depth * share)]
        points = [tuple(map(float, self._from_corner(corner, x, y))) for x, y in corners]  # type: ignore[arg-type]
        return Piece(Polygon(points if share > HAIR else None))

    def _centred(self, centre: Spot) -> Piece:
        x, y = centre
        if self.shape.radius:
            return Piece.circle(float(x), float(y), float(self._extent("radius", self.shorter)))
        if self.shape.size:
            width, depth = self._size()
            upright = _rectangle((x - width / 2, y - depth / 2), (x + width / 2, y + depth / 2))
            degrees = getattr(self.shape, "rotate", None)
            return Piece(rotate(upright, -self.ruler.figures.whole(degrees, -360)) if degrees else upright)
        return Piece(Point(float(x), float(y)))

    def _path(self, points: list[tuple[float, float]]) -> Piece:
        if len(points) < 2:
            return Piece(LineString())
        spine = LineString(points)
        if not self.shape.width:
            return Piece(spine, spine=spine)
        reach = float(self._extent("width", self.shorter)) / 2
        band = run_off(spine, self.table, 4 * reach).buffer(reach, quad_segs=ARC_STEPS, cap_style="flat")
        # A road may leave the table at a slant: only its middle line has to stay on it.
        return Piece(band.intersection(self.table), spine=spine, slack=sagitta(reach) if len(points) > 2 else 0)

    def _polygon(self) -> Piece:
        points = _distinct([self.ruler.point(point, self.setting) for point in self.shape.polygon])
        if len(set(points)) < 3 or not (outline := Polygon(points)).is_valid:
            message = say("the outline of `{name}` crosses itself or encloses nothing", name=self.name)
            hint = say("list its corners in order, going once round it")
            raise ProblemError(error("bad-shape", self.shape.at("polygon"), message, hint))
        return Piece(outline)


def run_off(spine: LineString, table: BaseGeometry, extra: float) -> LineString:
    """A path whose ends on the table's edge are carried on past it."""
    points = list(spine.coords)
    for end, before in ((0, 1), (-1, -2)):
        (x, y), (from_x, from_y) = points[end], points[before]
        if table.boundary.distance(Point(x, y)) < 1e-6:
            stretch = extra / hypot(x - from_x, y - from_y)
            points[end] = (x + (x - from_x) * stretch, y + (y - from_y) * stretch)
    return LineString(points)
