"""One variant of a map, drawn as far as it can be without knowing the language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import shapely
from shapely import Point, STRtree
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from publisher.model.map import Feature
from publisher.model.quantity import Length
from publisher.render.maps.art import frame
from publisher.render.maps.art.painting import SYMBOLS, WITH_REACH, paint_areas, paint_symbols, paint_terrain
from publisher.render.maps.art.symbols import footprints
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.zones import ZONES
from publisher.render.maps.canvas import XY, Canvas, Paint, heading, line, parts, points_of, trace
from publisher.render.maps.labels.dimensions import Dimension, Surveyor
from publisher.render.maps.style import CHAIN, INK, MapStyle, Purpose, tint
from publisher.rules.geometry.piece import Piece
from publisher.rules.geometry.site import Place, Site

INWARD = {"north": (0, 1), "south": (0, -1), "west": (1, 0), "east": (-1, 0)}
BANDS: dict[Purpose, float] = {"page": 0.9, "cover": 1.2, "card": 0.6, "task": 0}
"""The width of the table's border."""
SCENERY = ("road", "building", "woods", "field", "hill", "water")
SMALLEST_FOR_SCENERY = 42
FORBIDDEN = 1000.0
RING_DASHES = ".9 .7"


@dataclass(frozen=True)
class Rings:
    """A table's bands of distance, round one place."""

    place: str
    table: str
    centre: XY
    radii: tuple[tuple[Length, float], ...]


class Panel:
    """The table's north-west corner is the origin, and lengths are millimetres on the page."""

    def __init__(self, site: Site, scale: float, style: MapStyle, purpose: Purpose, only: tuple[str, ...]) -> None:
        self.site, self.scale, self.style, self.purpose, self.only = site, scale, style, purpose, only
        ruler = site.ruler
        self.width, self.height = float(ruler.table.width) * scale, float(ruler.table.depth) * scale
        self.table = shapely.box(0, 0, self.width, self.height)
        self.size = min(max((max(self.width, self.height) / 110) ** 0.6, 0.58), 1.1)
        self.step = None if ruler.schematic or purpose == "task" else frame.grid_step(ruler.table, scale)
        self.places = {name: site.place(name) for name in site.shapes if self._shows(name)}
        self.sides = self._ranked_sides()
        self.things = [self._thing(place) for place in self.places.values()]
        self.rings = list(self._rings())
        self.dimensions = self._dimensions()
        self.footprints = {thing.id: footprints(thing) for thing in self.things}
        self.clearings = {thing.id: self._clearings(thing) for thing in self.things if thing.kind in (*ZONES, "area")}
        self.art, self.grounds = self._paint()
        self.obstacles, self.weights = self._obstacles()

    def _shows(self, name: str) -> bool:
        shape = self.site.shapes[name]
        if self.purpose == "task" and self.only:
            return name in self.only or (shape.kind == "deployment" and not shape.task_only)
        crowded = max(self.width, self.height) < SMALLEST_FOR_SCENERY and self.is_scenery(name)
        return name in self.only or not (shape.task_only or crowded)

    def is_scenery(self, name: str) -> bool:
        """It only illustrates a table: nothing names it, owns it or measures from it."""
        shape = self.site.shapes[name]
        measured = any(name in (rule.apart or ()) for rule in self.site.requirements)
        return shape.kind in SCENERY and shape.example and not (shape.name or shape.side or shape.ruling or measured)

    def _ranked_sides(self) -> list[str]:
        """The first side has the accent. On a map without zones, that is the side with most on the table."""
        sides, plan = list(self.site.ruler.game.scenario.sides), self.site.layouts[0]
        if plan.zones or self.site.variant is not None:
            return sides
        return sorted(sides, key=lambda side: -sum(shape.side == side for shape in plan.features.values()))

    def on_page(self, point: XY) -> XY:
        return point[0] * self.scale, self.height - point[1] * self.scale

    def _projected(self, geometry: BaseGeometry) -> BaseGeometry:
        return affine_transform(geometry, [self.scale, 0, 0, -self.scale, 0, self.height]).simplify(0.02)

    def _thing(self, place: Place) -> Thing:
        shape, sides = place.shape, self.sides
        picked = place.id in self.only
        side = sides.index(shape.side) if shape.side in sides else None
        own = self.site.ruler.game.scenario.sides.get(shape.side or "")
        pieces = tuple(
            Piece(self._projected(one.outline), one.radius * self.scale, one.spine and self._projected(one.spine))  # type: ignore[arg-type]
            for one in place.pieces
        )
        zones = [other.outline for other in self.places.values() if other.shape.kind in ZONES and other is not place]
        covers = shape.kind in ("area", *WITH_REACH) and any(
            place.outline.intersection(one).area > 1e-6 for one in zones
        )
        thing = Thing(
            place.id,
            shape.kind,
            pieces,
            self.style.look(0) if picked else self.style.look(side, own.colour if own else None),
            owned=picked or side is not None,
            size=self._symbol_size(shape.kind, pieces[0]),
            example=shape.example,
            faint=self.purpose == "task" and bool(self.only) and not picked,
            strength=1.45 if self.purpose == "cover" else 1,
            see_through=covers and not picked,
            facings=tuple(INWARD[edge] for edge in dict.fromkeys(shape.edge))[: len(pieces)],
        )
        if shape.kind == "obstacle":
            return replace(thing, facings=tuple(map(self._across_road, place.pieces)))
        if shape.kind == "building" and shape.minus:
            frontage = max((self.site.place(name).outline for name in shape.minus), key=lambda cut: cut.area)
            others = [
                one.outline for one in self.places.values() if one.shape.kind == "building" and not one.shape.minus
            ]
            taken = self._projected(shapely.union_all(others))
            return replace(thing, frontage=self._projected(frontage), taken=taken)
        return thing

    def _symbol_size(self, kind: str, piece: Piece) -> float:
        if kind == "objective" and piece.radius:
            return max(min(self.size, piece.radius / 4.6), 0.5)  # leave its circle clear
        return self.size * (1.2 if kind == "vehicle" else 1)

    def _across_road(self, piece: Piece) -> XY:
        spot = Point(piece.centre)
        roads = [one for place in self.places.values() if place.shape.kind == "road" for one in place.pieces]
        for road in sorted(roads, key=lambda road: road.outline.distance(spot)):
            if road.spine and road.outline.distance(spot) * self.scale < 2:
                along = road.spine.project(spot)
                ends = [road.spine.interpolate(max(along + step, 0)) for step in (-0.01, 0.01)]
                dx, dy = heading(*(self.on_page((end.x, end.y)) for end in ends))
                return -dy, dx
        return 1, 0

    def _rings(self) -> Iterator[Rings]:
        ruler = self.site.ruler
        for thing in self.things:
            shape = self.places[thing.id].shape
            table = ruler.game.scenario.tables.get(shape.rings or "") if isinstance(shape, Feature) else None
            if isinstance(shape, Feature) and shape.rings and table and table.by:
                spans = [ruler.figures.span(row.range) for row in table.rows.values() if row.range]
                ends = {
                    Length(end, span.unit or table.by.range.unit or ruler.unit)
                    for span in spans
                    for end in (span.low, span.high)
                    if isinstance(end, Fraction) and end > 0
                }
                radii = sorted(((end, float(end.to(ruler.unit)) * self.scale) for end in ends), key=lambda r: r[1])
                yield Rings(thing.id, shape.rings, thing.centres[0], tuple(radii))

    def _dimensions(self) -> list[Dimension]:
        if self.site.ruler.schematic or self.purpose == "cover":
            return []
        measured = [self.places[thing.id] for thing in self.things if not thing.faint]
        found = Surveyor(self.site, measured).dimensions(positions=self.purpose != "card")
        return [
            replace(
                one,
                segments=tuple((self.on_page(start), self.on_page(end)) for start, end in one.segments),
                base=one.base and (self.on_page(one.base[0]), self.on_page(one.base[1])),
                beside=one.beside and (self.on_page(one.beside[0]), self.on_page(one.beside[1])),
            )
            for one in found
        ]

    def _ring_lines(self) -> list[BaseGeometry]:
        circles = (
            Point(rings.centre).buffer(radius, quad_segs=12) for rings in self.rings for _, radius in rings.radii
        )
        return [one.boundary.intersection(self.table) for one in circles]

    def _paint(self) -> tuple[str, list[tuple[BaseGeometry, str]]]:
        toned = self.purpose == "cover" and not self.style.low_ink
        tone: Callable[[str], str] = self.style.toned if toned else str
        canvas = Canvas(grounds=[(self.table, tone(self.style.ground))], tone=tone)
        step = float(self.step.value) * self.scale if self.step else None
        frame.paint_table(canvas, self.width, self.height, step, self.style)
        canvas.tone = str  # the sides keep their own colours
        paint_areas(canvas, self.things)
        if toned and not any(thing.kind in ZONES for thing in self.things):
            self._tint_rings(canvas)
        canvas.tone = tone
        paint_terrain(canvas, self.things)
        bases = sorted({line(one.base) for one in self.dimensions if one.base})
        canvas.add(Paint(stroke=INK, width=0.14, dashes=CHAIN), bases)
        canvas.add(Paint(stroke=self.style.accent, width=0.22, dashes=RING_DASHES), map(trace, self._ring_lines()))
        paint_symbols(canvas, self.things)
        frame.paint_border(canvas, self.width, self.height, step, BANDS[self.purpose], self.style)
        for ground, _ in canvas.grounds:
            shapely.prepare(ground)
        return str(canvas), canvas.grounds

    def _tint_rings(self, canvas: Canvas) -> None:
        for rings in self.rings:
            for index, (_, radius) in enumerate(reversed(rings.radii)):
                disc = Point(rings.centre).buffer(radius, quad_segs=12).intersection(self.table)
                canvas.add(Paint(tint(self.style.accent, 0.13 + 0.4 * index / len(rings.radii))), trace(disc))
        canvas.add(Paint(stroke=INK, width=0.25), [thing.path for thing in self.things if thing.kind == "area"])

    def _obstacles(self) -> tuple[STRtree, list[float]]:
        """What labels should keep off, each with the price of covering it."""
        found: list[tuple[BaseGeometry, float]] = [(one, 0.6) for one in self._ring_lines()]
        for thing in self.things:
            if thing.kind in SYMBOLS:
                found += [(one, FORBIDDEN) for one in self.footprints[thing.id]]
            if thing.kind in ("road", "water"):
                found += [(one, 3) for one in self.footprints[thing.id]]
            if thing.kind in (*ZONES, "area", "line", "road", "water", *WITH_REACH):
                edge = thing.outline.boundary if thing.outline.area else thing.outline
                found.append((edge, 3.5 if thing.faint else 9 if thing.kind in ZONES else 6))
            elif thing.kind not in SYMBOLS:
                price = 30 if self.places[thing.id].shape.name else 12 if thing.kind == "building" else 9
                found += [(one, price) for one in self.footprints[thing.id]]
        return STRtree([geometry for geometry, _ in found]), [weight for _, weight in found]

    def _clearings(self, thing: Thing) -> list[tuple[BaseGeometry, XY]]:
        """The parts of an area that no other zone lies on, each with its middle."""
        above = [
            other.outline
            for other in self.things
            if other.kind in ZONES and not other.faint and other.outline.area < thing.outline.area
            if thing.kind != "deployment" or other.kind == "deployment"
        ]
        bare = thing.outline.difference(shapely.union_all(above)) if above else thing.outline
        areas = sorted((part for part in parts(bare) if part.area), key=lambda part: -part.area)[:2]
        middles = (area.centroid if area.contains(area.centroid) else area.representative_point() for area in areas)
        return [(area, points_of(middle)[0]) for area, middle in zip(areas, middles, strict=True)]
