"""One variant of the map, with its places worked out on demand."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, product

import shapely
from shapely import Point
from shapely.geometry.base import BaseGeometry

from publisher.model.base import Expr
from publisher.model.map import Feature, Layout, Requirement, Shape, Zone
from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.rules.geometry.board import Board, Cell, is_cells
from publisher.rules.geometry.cell_shapes import JOINS, outline_of, pieces_on
from publisher.rules.geometry.forms import ARROWS, form_faults
from publisher.rules.geometry.markers import Placing
from publisher.rules.geometry.piece import HAIR, Piece, Place
from publisher.rules.geometry.places import unknown_place
from publisher.rules.geometry.ruler import Ruler, Setting
from publisher.rules.geometry.shapes import Spot, Tracer

CENTRE = ("centre", "center")
LONGEST_CHAIN = 40


def pairs(first: Place, second: Place) -> list[tuple[Piece, Piece]]:
    """The pieces between which a separation is measured."""
    return list(combinations(first.pieces, 2) if first.id == second.id else product(first.pieces, second.pieces))


def anchors_of(shape: Shape) -> list[Expr]:
    """The places that a shape is centred on, or passes through."""
    return [spot for spot in (shape.centre, *shape.path) if isinstance(spot, Expr)]


def sites(ruler: Ruler) -> list[Site]:
    """The map's variants, or the map itself if it has none."""
    plan = ruler.game.scenario.map
    assert plan
    return [Site(ruler, variant) for variant in plan.variants] or [Site(ruler, None)]


class Site:
    """What the map itself has, and what one variant adds."""

    def __init__(self, ruler: Ruler, variant: str | None) -> None:
        plan = ruler.game.scenario.map
        assert plan
        self.ruler, self.variant = ruler, variant
        self.layouts: tuple[Layout, ...] = (plan,) if variant is None else (plan, plan.variants[variant])
        self.shapes: dict[str, Zone | Feature] = {}
        for layout in self.layouts:
            self.shapes |= layout.zones | layout.features
        self.requirements: list[Requirement] = [rule for layout in self.layouts for rule in layout.require]
        self.table: BaseGeometry = shapely.box(0, 0, float(ruler.table.width), float(ruler.table.depth))
        if ruler.board:
            self.table = outline_of(ruler.board, ruler.board.cells)
        self._places: dict[tuple[str, Setting], Place] = {}
        self._pending: list[str] = []

    def unknown(self, name: str, position: Position) -> list[Problem]:
        """The problem with an id that names no place, unless the loader has already reported that place."""
        if name in self.shapes or name in self.ruler.game.unread:
            return []
        return [unknown_place(name, position, self.shapes)]

    def cited(self, name: str, position: Position, setting: Setting = ()) -> Place:
        """A place that something else names."""
        if name not in self.shapes:
            raise ProblemError(*self.unknown(name, position))
        if name in self._pending or len(self._pending) > LONGEST_CHAIN:
            message = say("these places depend on each other: {names}", names=", ".join(sorted(self._pending)))
            raise ProblemError(error("bad-shape", position, message, say("give one of them a point of its own")))
        return self.place(name, setting)

    def place(self, name: str, setting: Setting = ()) -> Place:
        """A place with its ranges held at `setting`, and otherwise as drawn. A faulty one is a ProblemError."""
        if (name, setting) not in self._places:
            self._pending.append(name)
            try:
                self._places[name, setting] = self._trace(name, setting)
            finally:
                self._pending.pop()
        return self._places[name, setting]

    def _trace(self, name: str, setting: Setting) -> Place:
        shape = self.shapes[name]
        if faults := list(form_faults(name, shape, on_a_board=bool(self.ruler.board))):
            raise ProblemError(*faults)
        placing = self._placing(name, setting)
        if self.ruler.board and (shape.kind not in ARROWS or shape.cells):
            return self._on_the_board(name, self.ruler.board, placing)
        named = anchors_of(shape)
        anchors = {
            one.source: self.cited(one.source, one.position, setting) for one in named if one.source not in CENTRE
        }
        cut_outs = [self.cited(other, shape.at("minus"), setting) for other in shape.minus]
        pieces = Tracer(name, shape, self.ruler, setting).pieces(
            placing.spots() if placing else self._centres(shape, anchors, setting)
        )
        for cut in cut_outs:
            pieces = [Piece(old.outline.difference(cut.outline), slack=max(old.slack, cut.slack)) for old in pieces]
        pieces = [piece for piece in pieces if not _is_nothing(piece.outline)]
        if not pieces and not (setting and shape.kind == "extension"):
            raise _nothing_left(name, shape)
        apart = *named, placing and placing.shape.count, getattr(shape, "rotate", None)
        measures = (part for part in shape.walk() if isinstance(part, Expr) and all(part is not one for one in apart))
        inherited = (
            place.leeways for place in (*anchors.values(), *cut_outs, *(placing.others.values() if placing else ()))
        )
        return Place(name, shape, tuple(pieces), frozenset().union(*map(self.ruler.leeways, measures), *inherited))

    def _placing(self, name: str, setting: Setting) -> Placing | None:
        if not isinstance(shape := self.shapes[name], Feature) or not shape.count:
            return None
        others = {
            id: self.cited(id, shape.at(key), setting) for key in ("within", "clear_of") for id in getattr(shape, key)
        }
        return Placing(name, shape, self.ruler, setting, others)

    def cells_named(self, places: Sequence[str], position: Position) -> list[Cell]:
        """None, unless they are cells of a board, and not the ids of places."""
        board = self.ruler.board
        are_cells = board and all(is_cells(board.grid, text) and text not in self.shapes for text in places)
        return board.read(places, position) if board and are_cells else []

    def _on_the_board(self, name: str, board: Board, placing: Placing | None) -> Place:
        shape = self.shapes[name]
        cells = placing.cells(board) if placing else board.read(shape.cells, shape.at("cells"))
        depth = self.ruler.figures.whole(shape.depth, 1) if shape.depth else 1
        cells += dict.fromkeys(cell for edge in shape.edge for cell in board.rim(edge, depth))
        cut = {cell for other in shape.minus for cell in self.cited(other, shape.at("minus")).cells}
        cells = [cell for cell in cells if cell not in cut]
        joinable = self._cells_of(JOINS.get(shape.kind, ()), name)
        if not cells or (pieces := pieces_on(board, shape.kind, cells, joinable, self.table))[0].outline.is_empty:
            raise _nothing_left(name, shape)
        if shape.kind == "section":
            cells = [cell for cell in board.cells if pieces[0].outline.distance(Point(board.centre(cell))) < 0.01]
        return Place(name, shape, tuple(pieces), frozenset(), tuple(cells))

    def _cells_of(self, kinds: Sequence[str], but: str) -> set[Cell]:
        found = set[Cell]()
        for name, shape in self.shapes.items() if kinds else ():
            if shape.kind in kinds and name != but:
                with suppress(ProblemError):  # it is reported with that feature
                    found.update(self.cells_named(shape.cells, shape.at()))
        return found

    def _centres(self, shape: Shape, anchors: dict[str, Place], setting: Setting) -> list[Spot]:
        spots: list[Spot] = []
        for spot in [shape.centre] if shape.centre else (*shape.places, *shape.path):
            if not isinstance(spot, Expr):
                spots.append(self.ruler.point(spot, setting))
            elif anchor := anchors.get(spot.source):
                spots += [(Fraction(piece.centre[0]), Fraction(piece.centre[1])) for piece in anchor.pieces]
            else:
                spots.append((self.ruler.table.width / 2, self.ruler.table.depth / 2))
        return spots


def _nothing_left(name: str, shape: Shape) -> ProblemError:
    hint = say("use a larger table, or change the figures that it comes from")
    return ProblemError(error("empty-place", shape.at(), say("nothing is left of `{name}`", name=name), hint))


def _is_nothing(outline: BaseGeometry) -> bool:
    return outline.is_empty or ("Polygon" in outline.geom_type and outline.area <= HAIR * outline.length)
