"""One variant of a map, drawn as far as it can be without knowing the language."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import shapely
from shapely import Point, STRtree
from shapely.geometry.base import BaseGeometry

from publisher.model.map import CROSSINGS, WITH_REACH, Feature
from publisher.model.quantity import Length
from publisher.render.maps.art import frame
from publisher.render.maps.art.ground import open_ground
from publisher.render.maps.art.painting import (
    SYMBOLS,
    paint_areas,
    paint_borders,
    paint_symbols,
    paint_terrain,
)
from publisher.render.maps.art.symbols import footprints
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.zones import ZONES
from publisher.render.maps.canvas import XY, Box, Canvas, Paint, line, parts, points_of, trace
from publisher.render.maps.labels.dimensions import Dimension, Surveyor
from publisher.render.maps.stacking import stacked
from publisher.render.maps.staging import Stage
from publisher.render.maps.style import CHAIN, INK, NONE, MapStyle, Purpose
from publisher.rules.geometry.site import Site

BANDS: dict[Purpose, float] = {"page": 0.9, "cover": 0, "art": 0, "card": 0.6, "task": 0}
"""The width of the table's border."""
SCENERY = ("road", "building", "woods", "field", "hill", "water", "ruins", "wall", "hedge", "marsh", "rough", "railway")
AREAS = (*ZONES, "area", "section")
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

    def __init__(
        self,
        site: Site,
        scale: float,
        style: MapStyle,
        purpose: Purpose,
        only: tuple[str, ...],
        window: Box | None = None,
    ) -> None:
        self.site, self.scale, self.style, self.purpose, self.only = site, scale, style, purpose, only
        ruler = site.ruler
        self.width, self.height = float(ruler.table.width) * scale, float(ruler.table.depth) * scale
        self.window = window or (0, 0, self.width, self.height)
        """Where labels may stand."""
        self.size = min(max((max(self.width, self.height) / 110) ** 0.6, 0.58), 1.5 if purpose == "art" else 1.1)
        self.stage = Stage(site, scale, style, self.size)
        self.table, self.on_page = self.stage.table, self.stage.on_page
        self.step = None if ruler.schematic or purpose == "task" else frame.grid_step(ruler.table, scale)
        self.places = {name: site.place(name) for name in site.shapes if self._shows(name)}
        self.things = self.stage.things([*self.places.values()], only, others_faint=purpose == "task" and bool(only))
        plan = ruler.game.scenario.map
        for place, thing in list(self.stage.troops(self.things)) if plan and plan.troops and not only else ():
            self.places[place.id] = place
            self.things.append(thing)
        self.things = stacked(self.things, scale) if ruler.board else self.things
        self.rings = list(self._rings())
        self.dimensions = self._dimensions()
        self.footprints = {thing.id: footprints(thing) for thing in self.things}
        self.clearings = {thing.id: self._clearings(thing) for thing in self.things if thing.kind in AREAS}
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
        if self.purpose in ("cover", "art"):
            return []
        measured = [
            self.places[thing.id] for thing in self.things if not (thing.faint or thing.id in self.stage.postings)
        ]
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

    @cached_property
    def art(self) -> str:
        canvas, style, board = Canvas(table=self.table), self.style, self.site.ruler.board
        step = float(self.step.value) * self.scale if self.step else None
        open_ground(canvas, self.table, self.size, style)
        frame.paint_grid(canvas, self.width, self.height, step if BANDS[self.purpose] else None, style)
        paint_areas(canvas, self.things)
        paint_terrain(canvas, self.things)
        if board:
            frame.paint_cells(canvas, ([*map(self.on_page, board.corners(cell))] for cell in board.cells), style)
        paint_borders(canvas, self.things)
        bases = sorted({line(one.base) for one in self.dimensions if one.base})
        canvas.add(Paint(stroke=style.palette.line, width=0.14, dashes=CHAIN), bases)
        rings = [trace(ring) for ring in self._ring_lines()]
        canvas.add(Paint(stroke=style.casing or NONE, width=0.22), rings)
        canvas.add(Paint(stroke=INK, width=0.22, dashes=RING_DASHES), rings)
        if board:
            canvas.add(Paint(stroke=INK, width=0.35), trace(self.table), "table")
        elif self.purpose != "art":
            frame.paint_border(canvas, self.width, self.height, step, BANDS[self.purpose], style)
        paint_symbols(canvas, self.things)
        return str(canvas)

    def _obstacles(self) -> tuple[STRtree, list[float]]:
        """What labels should keep off, each with the price of covering it."""
        found: list[tuple[BaseGeometry, float]] = [(one, 0.6) for one in self._ring_lines()]
        for thing in self.things:
            if thing.kind in ("note", "dimension", "section"):
                continue
            if thing.kind in SYMBOLS:
                found += [(one, FORBIDDEN) for one in self.footprints[thing.id]]
            if thing.kind in ("road", "water"):
                found += [(one, 3) for one in self.footprints[thing.id]]
            if thing.kind in (*ZONES, "area", "line", "road", "water", *WITH_REACH):
                edge = thing.outline.boundary if thing.outline.area else thing.outline
                found.append((edge, 3.5 if thing.faint else 9 if thing.kind in ZONES else 6))
            elif thing.kind not in SYMBOLS:
                price = 30 if self.places[thing.id].shape.name else 12 if thing.kind == "building" else 9
                price = 45 if thing.kind in CROSSINGS else price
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
