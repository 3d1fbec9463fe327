"""Which measures a map states, and where on the table each could be drawn. Lengths are in the table's unit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import islice, product
from math import cos, dist, radians, sin

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from publisher.model.base import Expr
from publisher.model.map import Feature, Requirement
from publisher.model.quantity import Length, Number, Span, Unit
from publisher.render.maps.canvas import XY, between, heading, parts, points_of, posed
from publisher.rules.geometry.board import Board
from publisher.rules.geometry.piece import Piece, Place, gap
from publisher.rules.geometry.ruler import Ruler, settings
from publisher.rules.geometry.site import Site, pairs

Segment = tuple[XY, XY]
Measure = Length | Span | Number
SHARES = (0.08, 0.92, 0.18, 0.82, 0.3, 0.7, 0.5, 0.4, 0.6)
BEARINGS = (0, 180, 315, 225, 45, 135, 270, 90)
MOST_POSITIONS = 12
"""More distances from the edges than this are listed, not drawn."""
_MOST_CORNERS = 8
"""Of a polygon with more, only those on the table's edge are measured."""
STATED = ("area", "camp", "objective")
"""Features whose size is a rule. That of scenery is only an illustration, unless a figure gives it."""


@dataclass(frozen=True)
class Dimension:
    subjects: tuple[str, ...]
    """The places that it measures."""
    segments: tuple[Segment, ...]
    """Where it could be drawn, best first."""
    value: Measure | None
    rulings: tuple[str, ...] = ()
    most: Measure | None = None
    role: str = "extent"
    """`extent`, `radius`, `gap` (then `value` is the least and `most` the greatest), `position` or `own`."""
    beside: Segment | None = None
    """A side of a small shape, outside which it is better drawn."""
    base: Segment | None = None
    """The middle line or diagonal that it is measured from."""
    edge: str = ""
    """The table's edge that it is measured from."""


def stated(ruler: Ruler, expr: Expr, whole: Fraction, part: int | None = None) -> Measure:
    """A measure in the unit that its author used, as a range if it is one. `part` picks one side of a size."""
    unit: Unit = getattr(ruler.quantity(expr), "unit", None) or ruler.unit
    if ruler.held and isinstance(share := ruler.quantity(expr), Number) and share.percent:
        return share
    values = [
        Length(one.length(expr, at, whole) if part is None else one.size(expr, at)[part], ruler.unit).to(unit)
        for one in ruler.extremes
        for at in islice(settings(one.leeways(expr)), 256)
    ]
    return Length(values[0], unit) if min(values) == max(values) else Span(min(values), max(values), unit=unit)


def _spans(bounds: Sequence[float], axis: int, shares: Sequence[float] = SHARES) -> tuple[Segment, ...]:
    """Lines right across a rectangle: from west to east along axis 0, from south to north along axis 1."""
    west, south, east, north = bounds
    if axis == 0:
        return tuple(((west, y), (east, y)) for y in (south + (north - south) * share for share in shares))
    return tuple(((x, south), (x, north)) for x in (west + (east - west) * share for share in shares))


def _spokes(centre: XY, radius: float, bearings: Sequence[float]) -> tuple[Segment, ...]:
    return tuple((centre, *posed([(radius, 0)], centre, 1, (cos(radians(b)), sin(radians(b))))) for b in bearings)  # type: ignore[misc]


class Surveyor:
    """Finds the dimensions of one variant."""

    def __init__(self, site: Site, shown: Sequence[Place]) -> None:
        self.site, self.ruler, self.shown = site, site.ruler, {place.id: place for place in shown}
        table = site.ruler.table
        self.wholes, self.shorter = (table.width, table.depth), min(table.width, table.depth)
        self.middle = float(table.width / 2), float(table.depth / 2)

    def dimensions(self, *, positions: bool) -> Iterator[Dimension]:
        """Each once, where several places share a measure."""
        seen, found = set[object](), list(self._all(positions))
        are_listed = sum(one.role == "position" for one in found) > MOST_POSITIONS
        for one in found:
            (start, end), *_ = one.segments or (((0, 0), (0, 0)),)
            axis = next((axis for axis in (0, 1) if abs(start[1 - axis] - end[1 - axis]) < 1e-6), None)
            is_shared = axis is not None and (not are_listed if one.role == "position" else one.beside)
            key = (
                (axis, *sorted((round(start[axis], 4), round(end[axis], 4)))) if axis is not None and is_shared else one
            )
            if one.segments and key not in seen:
                seen.add(key)
                yield one

    def _all(self, positions: bool) -> Iterator[Dimension]:
        for place in (place for place in self.shown.values() if place.shape.kind == "dimension"):
            yield self._own(place)
        for rule in self.site.requirements:
            if rule.apart and all(name in self.shown for name in rule.apart):
                yield from self._gap_in_cells(rule, self.ruler.board) if self.ruler.board else self._gap(rule)
        if not self.ruler.schematic:
            for place in self.shown.values():
                yield from self._of_place(place)
            for place in self.shown.values() if positions else ():
                yield from self._position(place)

    def _own(self, place: Place) -> Dimension:
        """One that the author drew. Its figure is measured, unless it has a name."""
        start, *_, end = points_of(place.pieces[0].outline)
        value: Measure = Length(Fraction(round(dist(start, end), 1)).limit_denominator(10), self.ruler.unit)
        if board := self.ruler.board:
            value = Number(Fraction(board.steps(place.cells[:1], place.cells[-1:])), cells=board.grid.shape)
        elif self.ruler.held or place.leeways:
            sites = (
                (Site(one, self.site.variant), at) for one in self.ruler.extremes for at in settings(place.leeways)
            )
            lengths = [round(Fraction(site.place(place.id, at).outline.length), 1) for site, at in islice(sites, 64)]
            value = Span(min(lengths), max(lengths), unit=self.ruler.unit)
        return Dimension((place.id,), ((start, end),), value, place.shape.ruling, role="own")

    def _gap_in_cells(self, rule: Requirement, board: Board) -> Iterator[Dimension]:
        """Along a line of cells between the nearest two."""
        assert rule.apart
        first, second = (self.shown[name].cells for name in rule.apart)
        steps = board.steps(first, second)
        starts = {*next(islice(board.spread(second), steps, None), ())}.intersection(first) if steps else ()
        ends = [
            (board.centre(cell), min(map(board.centre, second), key=partial(dist, board.centre(cell))))
            for cell in sorted(starts)[:40]
        ]
        least, most = (
            Number(self.ruler.length(one, (), Fraction(0)), cells=board.grid.shape) if one else None
            for one in (rule.at_least, rule.at_most)
        )
        rulings = tuple(id for one in (rule.at_least, rule.at_most) if one for id in self.ruler.figures.rulings(one))
        yield Dimension(
            rule.apart, tuple(sorted(ends, key=lambda pair: round(dist(*pair), 3))), least, rulings, most, "gap"
        )

    def _measure(
        self, place: Place, expr: Expr, whole: Fraction, segments: Sequence[Segment], role: str = "extent"
    ) -> Dimension:
        value = stated(self.ruler, expr, whole)
        return Dimension((place.id,), tuple(segments), value, self.ruler.figures.rulings(expr), role=role)

    def _is_rule(self, place: Place, expr: Expr) -> bool:
        shape = place.shape
        if not isinstance(shape, Feature):
            return True
        by_figure = expr.source in self.ruler.figures.values
        if shape.kind in ("entry", "exit", "arrow", "road", "water", "wall", "hedge", "railway") or shape.minus:
            return by_figure and not shape.example
        return by_figure or shape.kind in STATED or (shape.kind in ("figure", "leader") and expr is shape.radius)

    def _of_place(self, place: Place) -> Iterator[Dimension]:
        shape, piece = place.shape, place.pieces[0]
        if shape.edge:
            yield from self._strip(place, shape.edge[0], piece.outline.bounds)
        elif shape.radius and self._is_rule(place, shape.radius):
            yield self._measure(place, shape.radius, self.shorter, self._radii(place, shape.radius), "radius")
        elif shape.size:
            yield from self._size(place)
        elif shape.offset and (reach := float(self.ruler.length(shape.offset, (), self._offset_whole(place)))):
            offset = self._measure(place, shape.offset, self._offset_whole(place), self._offsets(place, reach))
            yield replace(offset, base=self._base(place))
        elif shape.polygon and not isinstance(shape, Feature):
            yield from self._along_edges(place)

    def _strip(self, place: Place, edge: str, bounds: Sequence[float]) -> Iterator[Dimension]:
        shape, inward = place.shape, int(edge in ("north", "south"))
        along, across = self.wholes[1 - inward], self.wholes[inward]
        if shape.depth and self._is_rule(place, shape.depth):
            # A strip that leaves room at its ends can be measured from beside them.
            share = 0.022 * float(max(self.wholes)) / (bounds[3 - inward] - bounds[1 - inward])
            outside = (-share, 1 + share) if bounds[1 - inward] > 0.1 * float(along) else ()
            yield self._measure(place, shape.depth, across, _spans(bounds, inward, (*outside, *SHARES)))
        behind = [
            other.outline.bounds
            for other in self.shown.values()
            if other is not place and edge in other.shape.edge and other.outline.distance(place.outline) < 1e-6
        ]
        follows = bool(shape.offset and behind)
        same_width = follows and any(other[1 - inward :: 2] == bounds[1 - inward :: 2] for other in behind)
        if shape.width and not same_width and self._is_rule(place, shape.width):
            shares = (0.16, 0.84, 0.3, 0.7, 0.5) if edge in ("south", "west") else (0.84, 0.16, 0.7, 0.3, 0.5)
            room = list(bounds)
            if not shape.depth:
                far = edge in ("north", "east")
                room[inward + 2 * (not far)] += float(across) * (-0.36 if far else 0.36)
            yield self._measure(place, shape.width, along, _spans(room, 1 - inward, shares))
        if shape.offset and not follows:
            margin = list(bounds)
            far = edge in ("north", "east")
            margin[inward], margin[inward + 2] = (bounds[inward + 2], float(across)) if far else (0, bounds[inward])
            yield self._measure(place, shape.offset, across, _spans(margin, inward))

    def _radii(self, place: Place, radius: Expr) -> list[Segment]:
        reach = float(self.ruler.length(radius, (), self.shorter))
        if corner := place.shape.corner:
            apex = 2 * self.middle[0] * corner.endswith("east"), 2 * self.middle[1] * corner.startswith("north")
            return list(_spokes(apex, reach, [_bearing(corner) + 180 + turn for turn in (0, -25, 25)]))
        return [spoke for piece in place.pieces[:4] for spoke in _spokes(piece.centre, reach, BEARINGS)]

    def _size(self, place: Place) -> Iterator[Dimension]:
        size, bounds = place.shape.size, place.pieces[0].outline.bounds
        assert size
        square = not isinstance(size, tuple) and self.ruler.size(size, ())[0] == self.ruler.size(size, ())[1]
        for axis in (0,) if square else (0, 1):
            expr = size[axis] if isinstance(size, tuple) else size
            value = stated(self.ruler, expr, self.wholes[axis], None if isinstance(size, tuple) else axis)
            whole = isinstance(value, Length) and value.to(self.ruler.unit) == self.wholes[axis]
            cut = abs(bounds[axis + 2] - bounds[axis] - float(self.ruler.size(size, ())[axis])) > 1e-6
            if self._is_rule(place, expr) and not whole and not cut:
                shares = (0.88, 0.12, 0.75, 0.25, 0.65, 0.35, 0.5)
                segments = _spans(bounds, axis, shares) + (_spans(bounds, 1, shares) if square else ())
                side = _spans(bounds, axis, (0,))[0]
                yield Dimension((place.id,), segments, value, self.ruler.figures.rulings(expr), beside=side)

    def _offset_whole(self, place: Place) -> Fraction:
        return self.wholes[place.shape.half in ("north", "south")] if place.shape.half else self.shorter

    def _base(self, place: Place) -> Segment | None:
        shape, (width, depth) = place.shape, (2 * self.middle[0], 2 * self.middle[1])
        if shape.diagonal:
            rising = shape.diagonal in ("north-west", "south-east")
            return ((0, 0), (width, depth)) if rising else ((0, depth), (width, 0))
        return _spans((0, 0, width, depth), int(shape.half in ("east", "west")), (0.5,))[0] if shape.half else None

    def _offsets(self, place: Place, reach: float) -> list[Segment]:
        """From the middle line, the centre or the diagonal to the zone."""
        if not (base := self._base(place)):
            bearing = _bearing(place.shape.quadrant or "")
            return list(_spokes(self.middle, reach, [bearing + turn for turn in (0, -25, 25)]))
        dx, dy = heading(*base)
        x, y = points_of(place.outline.centroid)[0]
        reach *= 1 if (y - self.middle[1]) * dx - (x - self.middle[0]) * dy > 0 else -1
        starts = [between(*base, share) for share in (0.3, 0.7, 0.4, 0.6, 0.5, 0.2, 0.8)]
        lines = [(start, (start[0] - dy * reach, start[1] + dx * reach)) for start in starts]
        return [one for one in lines if shapely.intersects_xy(self.site.table, *one[1])]

    def _along_edges(self, place: Place) -> Iterator[Dimension]:
        """How far a polygon's corners are from the table's edges: each distance once, and within it if possible."""
        corners = [self.ruler.point(point, ()) for point in place.shape.polygon]
        if len(corners) > _MOST_CORNERS:
            corners = [spot for spot in corners if any(spot[axis] in (0, self.wholes[axis]) for axis in (0, 1))]
        room, inset = place.outline.buffer(1e-6), float(self.shorter) * 0.03
        for axis, whole in enumerate(self.wholes) if not (place.leeways or self.ruler.held) else ():
            for value in dict.fromkeys(spot[axis] for spot in corners if 0 < spot[axis] < whole):
                levels = [
                    float(spot[1 - axis]) + shift
                    for spot in corners
                    if spot[axis] == value
                    for shift in (inset, -inset, 0)
                ]
                ways = [
                    (
                        not room.covers(LineString(segment := _across(axis, edge, value, level))),
                        abs(value - edge),
                        n,
                        segment,
                    )
                    for edge in (Fraction(0), whole)
                    for n, level in enumerate(levels)
                    if 0 < level < self.wholes[1 - axis]
                ]
                length = min(ways)[1]
                segments = tuple(way[3] for way in sorted(ways) if way[1] == length)
                yield Dimension((place.id,), segments, Length(length, self.ruler.unit))

    def _position(self, place: Place) -> Iterator[Dimension]:
        """How far something fixed is from the nearest edges: the side of a rectangle, and otherwise its centre."""
        shape = place.shape
        points = [shape.centre] if isinstance(shape.centre, tuple) else shape.places
        if shape.example or place.leeways or (isinstance(shape, Feature) and shape.kind not in STATED):
            return
        for point, axis in product(points, (0, 1)):
            spot, whole = self.ruler.point(point, ()), self.wholes[axis]
            half = self.ruler.size(shape.size, ())[axis] / 2 if shape.size and shape.kind != "objective" else 0
            reaches = [
                (one.point(point, ())[axis], (one.table.width, one.table.depth)[axis]) for one in self.ruler.extremes
            ]
            gaps = {Fraction(0): {at - half for at, _ in reaches}, whole: {side - at - half for at, side in reaches}}
            edge = min(gaps, key=lambda edge: (len(gaps[edge]), min(gaps[edge])))
            if min(gaps[edge]) > 0 and any(2 * at != side for at, side in reaches):
                low, high = min(gaps[edge]), max(gaps[edge])
                value = Length(low, self.ruler.unit) if low == high else Span(low, high, unit=self.ruler.unit)
                segment = _across(axis, edge, spot[axis] + (half if edge else -half), float(spot[1 - axis]))
                name = (("west", "east"), ("south", "north"))[axis][bool(edge)]
                rulings = self.ruler.figures.rulings(point[axis])
                yield Dimension((place.id,), (segment,), value, rulings, role="position", edge=name)

    def _gap(self, rule: Requirement) -> Iterator[Dimension]:
        assert rule.apart
        couples = pairs(*(self.shown[name] for name in rule.apart))
        if not couples or not (rule.at_least or rule.at_most):
            return
        first, second = min(couples, key=lambda couple: gap(*couple))
        bounds = [expr for expr in (rule.at_least, rule.at_most) if expr]
        least, most = (stated(self.ruler, one, self.shorter) if one else None for one in (rule.at_least, rule.at_most))
        rulings = tuple(ruling for expr in bounds for ruling in self.ruler.figures.rulings(expr))
        if gap(first, second)[0] > 1e-6:
            yield Dimension(rule.apart, _bridges(first, second), least, rulings, most, "gap")


def _across(axis: int, start: Fraction, end: Fraction, level: float) -> Segment:
    first, last = ((float(at), level) if axis == 0 else (level, float(at)) for at in (start, end))
    return first, last


def _bearing(corner: str) -> int:
    return {"north-east": 45, "north-west": 135, "south-west": 225, "south-east": 315}[corner]


def _bridges(first: Piece, second: Piece) -> tuple[Segment, ...]:
    """The shortest lines between two pieces: several, if they face each other along parallel sides."""
    reach = first.outline.distance(second.outline)
    facing = first.outline.boundary if first.outline.area else first.outline
    facing = facing.intersection(second.outline.buffer(reach + 1e-6, quad_segs=1))
    side = max(parts(facing), key=lambda part: part.length, default=facing)
    starts: list[BaseGeometry] = [first.outline]
    if side.length > 0.1 * reach:
        starts = [side.interpolate(share, normalized=True) for share in (0.2, 0.8, 0.08, 0.92, 0.35, 0.65, 0.5)]
    ends = (points_of(shapely.shortest_line(start, second.outline)) for start in starts)
    return tuple((start, end) for start, end in ends)
