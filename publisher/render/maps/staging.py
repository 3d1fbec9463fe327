"""Turns a site's places, and the troops that its order of battle places, into things on the page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import cos, radians, sin
from typing import get_args

import shapely
from shapely import LineString, Point, STRtree
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from publisher.model.map import CROSSINGS, PIECES, WITH_REACH, Facing, Feature
from publisher.render.maps.art.painting import SYMBOLS
from publisher.render.maps.art.symbols import footprints
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.zones import ZONES
from publisher.render.maps.canvas import XY, heading, posed
from publisher.render.maps.mustering import INWARD, MOST_PIECES, Parade, free_cells, pips_of
from publisher.render.maps.style import Look, MapStyle
from publisher.rules.geometry.board import Cell
from publisher.rules.geometry.piece import Piece, Place
from publisher.rules.geometry.postings import Posting, postings_of, symbol_of
from publisher.rules.geometry.site import Site

_FACINGS = {
    name: (round(sin(radians(45 * n)), 6), round(-cos(radians(45 * n)), 6)) for n, name in enumerate(get_args(Facing))
}
_IN_A_CELL = 0.135
"""The size of a symbol, for each millimetre of a cell's width."""


class Stage:
    """The table's north-west corner is the origin, and lengths are millimetres on the page."""

    def __init__(self, site: Site, scale: float, style: MapStyle, size: float) -> None:
        self.site, self.scale, self.style, self.size = site, scale, style, size
        self.game, self.board = site.ruler.game, site.ruler.board
        self.height = float(site.ruler.table.depth) * scale
        self.table = self.projected(site.table)
        self.postings: dict[str, Posting] = {}
        """By the ids of their things."""

    def on_page(self, point: XY) -> XY:
        return point[0] * self.scale, self.height - point[1] * self.scale

    def projected(self, geometry: BaseGeometry) -> BaseGeometry:
        return affine_transform(geometry, [self.scale, 0, 0, -self.scale, 0, self.height]).simplify(0.02)

    @cached_property
    def _ranked_sides(self) -> list[str]:
        """The first side's symbols are solid. On a map without zones, that is the side with most on the table."""
        sides, plan = list(self.game.scenario.sides), self.site.layouts[0]
        if plan.zones or self.site.variant is not None:
            return sides
        return sorted(sides, key=lambda side: -sum(shape.side == side for shape in plan.features.values()))

    def _look(self, side: str | None) -> Look:
        sides = self._ranked_sides
        return self.style.look(sides.index(side), self.game.colours[side]) if side in sides else self.style.look(None)

    def things(self, places: Sequence[Place], picked: Sequence[str], *, others_faint: bool) -> list[Thing]:
        zones = STRtree([place.outline for place in places if place.shape.kind in ZONES])
        made = [self._thing(place, zones, place.id in picked, others_faint) for place in places]
        ways = {
            kind: [piece for thing in made if thing.kind == kind for piece in thing.pieces]
            for kind in ("road", "water")
        }
        return [self._fitted(thing, place, places, ways) for thing, place in zip(made, places, strict=True)]

    def _thing(self, place: Place, zones: STRtree, picked: bool, others_faint: bool) -> Thing:
        shape, cell = place.shape, self.scale if self.board else 0
        pieces = tuple(
            Piece(self.projected(one.outline), one.radius * self.scale, one.spine and self.projected(one.spine))  # type: ignore[arg-type]
            for one in place.pieces
        )
        if self.board and shape.kind in ("woods", "building", "ruins", "field"):  # a tile at a time
            corners = (map(self.on_page, self.board.corners(one)) for one in dict.fromkeys(place.cells))
            pieces = tuple(Piece(shapely.Polygon(list(points))) for points in corners)
        under = zones.geometries[zones.query(place.outline)] if shape.kind in ("area", *WITH_REACH) else ()
        thing = Thing(
            place.id,
            shape.kind,
            pieces,
            self.style.look(0) if picked and not shape.side else self._look(shape.side),
            owned=picked or shape.side in self.game.scenario.sides,
            size=self._symbol_size(shape.kind, pieces[0]),
            example=shape.example,
            faint=others_faint and not picked,
            see_through=not picked and any(place.outline.intersection(zone).area > 1e-6 for zone in under),
            facings=tuple(INWARD[edge] for edge in dict.fromkeys(shape.edge))[: len(pieces)],
            cell=cell,
        )
        if not isinstance(shape, Feature):
            return thing
        symbols = (symbol_of(self.game, shape.symbol),) * len(pieces) * bool(shape.symbol or shape.kind == "troops")
        is_icon = shape.symbol in self.game.icons and not self.board
        return replace(
            thing, size=thing.size * (1.3 if is_icon else 1), symbols=symbols, facing=_FACINGS.get(shape.facing or "")
        )

    def _symbol_size(self, kind: str, piece: Piece) -> float:
        if self.board and kind in SYMBOLS:
            return min(self.scale * _IN_A_CELL, 1.7)
        if kind == "objective" and piece.radius:
            return max(min(self.size, piece.radius / 4.6), 0.5)  # leave its circle clear
        return self.size * (1.2 if kind == "vehicle" else 1)

    def _fitted(self, thing: Thing, place: Place, places: Sequence[Place], ways: dict[str, list[Piece]]) -> Thing:
        """To what it stands on, or surrounds."""
        shape = place.shape
        if shape.kind == "obstacle":
            roads = (_along(piece.centre, ways["road"]) for piece in thing.pieces)
            return replace(thing, facings=tuple((-way[0][1], way[0][0]) if way else (1, 0) for way in roads))
        if shape.kind in CROSSINGS:
            facings, crossings = zip(*(self._crossing(piece.centre, ways) for piece in thing.pieces), strict=True)
            return replace(thing, facings=facings, crossings=crossings)
        if shape.kind == "building" and shape.minus and not self.board:
            frontage = max((self.site.place(name).outline for name in shape.minus), key=lambda cut: cut.area)
            others = [one.outline for one in places if one.shape.kind == "building" and not one.shape.minus]
            return replace(thing, frontage=self.projected(frontage), taken=self.projected(shapely.union_all(others)))
        return thing

    def _crossing(self, spot: XY, ways: dict[str, list[Piece]]) -> tuple[XY, XY]:
        """Along its road, or else straight over its river, and long enough to reach both banks."""
        road, river = _along(spot, ways["road"]), _along(spot, ways["water"])
        way = road[0] if road else (-river[0][1], river[0][0]) if river else (1, 0)
        over = LineString(posed([(-12, 0), (12, 0)], spot, self.size, way))
        wet = max((over.intersection(piece.outline).length for piece in ways["water"]), default=0)
        return way, (max(wet + 2 * self.size, 4.5 * self.size), max(road[1] if road else 0, 2 * self.size))

    def troops(self, things: Sequence[Thing]) -> Iterator[tuple[Place, Thing]]:
        """Each group that has one place to start or arrive. A choice of places is left to the players."""
        postings = [posting for posting in postings_of(self.game, self.site.ruler.figures) if posting.places]
        if not postings:
            return
        parade = Parade(
            self.table,
            0.9 * self.size,
            [one for thing in things if thing.kind in SYMBOLS for one in footprints(thing)],
            [
                piece.outline
                for thing in things
                if thing.kind in ("building", "water", "woods")
                for piece in thing.pieces
            ],
        )
        grounds = {thing.id: thing.outline for thing in things} | {
            edge: parade.edge(edge) for edge in INWARD if edge not in self.site.shapes
        }
        sharing, seen = Counter(posting.places for posting in postings), Counter[tuple[str, ...]]()
        taken = {
            cell for id, shape in self.site.shapes.items() if shape.kind in PIECES for cell in self.site.place(id).cells
        }
        for posting in sorted(postings, key=lambda one: not self.site.cells_named(one.places, one.position)):
            symbols = tuple(dict.fromkeys(posting.symbols)) if posting.arrives else posting.symbols
            cells, place = self.site.cells_named(posting.places, posting.position), posting.places[0]
            is_fixed, ground = bool(cells), grounds.get(place) if len(posting.places) == 1 else None
            if self.board:
                if cells:
                    cells = (cells if cells[1:] and not posting.joins else cells[:1] * len(symbols))[: len(symbols)]
                elif ground is not None:
                    own: Sequence[Cell] = self.site.place(place).cells if place in self.site.shapes else ()
                    own = own or self.board.rim(
                        self.site.shapes[place].edge[0] if place in self.site.shapes else place, 1
                    )
                    cells = free_cells(self.board, own, len(symbols), taken)
                taken.update(cells)
                centres = [self.on_page(self.board.centre(cell)) for cell in cells]
            elif ground is not None:
                seen[posting.places] += 1
                symbols = symbols if len(symbols) <= MOST_PIECES else tuple(dict.fromkeys(symbols))
                centres = parade.row(ground, len(symbols), (seen[posting.places] - 0.5) / sharing[posting.places])
            else:
                continue
            if centres:
                is_example = not (is_fixed or posting.arrives) and bool(ground and ground.area)
                facing = None if self.board or ground is None else parade.facing(ground)
                own_place, thing = self._posted(
                    posting, centres, symbols[: len(centres)], facing, is_example, parade.size
                )
                yield own_place, replace(thing, pips=pips_of(posting, postings) if self.board else 0)

    def _posted(
        self,
        posting: Posting,
        centres: list[XY],
        symbols: tuple[str, ...],
        facing: XY | None,
        example: bool,
        size: float,
    ) -> tuple[Place, Thing]:
        id, pieces = ".".join(posting.path), tuple(Piece(Point(centre)) for centre in centres)
        self.postings[id] = posting
        shape = Feature.model_construct(
            kind="troops", name=posting.name, tag=posting.tag, side=posting.side, example=example
        )
        size = self._symbol_size("troops", pieces[0]) if self.board else size
        later, owned = bool(posting.arrives), posting.side in self.game.scenario.sides
        thing = Thing(
            id,
            "troops",
            pieces,
            self._look(posting.side),
            owned,
            size,
            example,
            symbols=symbols,
            later=later,
            facing=facing if later else None,
        )
        return Place(id, shape, (), frozenset()), thing


def _along(spot: XY, ways: Sequence[Piece]) -> tuple[XY, float] | None:
    """The direction and the width of the road or river that passes here."""
    point = Point(spot)
    for way in sorted(ways, key=lambda way: way.outline.distance(point)):
        if way.spine and way.outline.distance(point) < 2:
            along = way.spine.project(point)
            first, last = (way.spine.interpolate(max(along + step, 0)) for step in (-1, 1))
            return heading((first.x, first.y), (last.x, last.y)), way.outline.area / way.spine.length
    return None
