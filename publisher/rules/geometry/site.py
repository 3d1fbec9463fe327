"""One variant of the map, with its places worked out on demand."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.model.base import Expr
from publisher.model.map import Feature, Layout, Requirement, Shape, Zone
from publisher.problems import Position, Problem, ProblemError, error, nearest, say
from publisher.rules.geometry.forms import form_faults
from publisher.rules.geometry.piece import HAIR, Piece
from publisher.rules.geometry.ruler import Leeway, Ruler, Setting
from publisher.rules.geometry.shapes import Spot, Tracer

CENTRE = ("centre", "center")
LONGEST_CHAIN = 40


@dataclass(frozen=True)
class Place:
    """A zone or a feature as outlines, in the table's unit."""

    id: str
    shape: Zone | Feature
    pieces: tuple[Piece, ...]
    leeways: frozenset[Leeway]
    """The ranges that it depends on."""

    @cached_property
    def outline(self) -> BaseGeometry:
        outlines = [piece.outline for piece in self.pieces]
        return outlines[0] if len(outlines) == 1 else shapely.union_all(outlines)

    @property
    def slack(self) -> float:
        return max((piece.slack for piece in self.pieces), default=0)


def pairs(first: Place, second: Place) -> list[tuple[Piece, Piece]]:
    """The pieces between which a separation is measured."""
    return list(combinations(first.pieces, 2) if first.id == second.id else product(first.pieces, second.pieces))


def anchor_of(shape: Shape) -> str | None:
    """The place that a shape is centred on."""
    return shape.centre.source if isinstance(shape.centre, Expr) and shape.centre.source not in CENTRE else None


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
        self.table = shapely.box(0, 0, float(ruler.table.width), float(ruler.table.depth))
        self._places: dict[tuple[str, Setting], Place] = {}
        self._pending: list[str] = []

    def unknown(self, name: str, position: Position) -> list[Problem]:
        """The problem with an id that names no place, unless the loader has already reported that place."""
        if name in self.shapes or name in self.ruler.game.unread:
            return []
        message = say("the map has no zone or feature `{name}`", name=name)
        return [error("unknown-place", position, message, nearest(name, self.shapes))]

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
        if faults := list(form_faults(name, shape)):
            raise ProblemError(*faults)
        anchor = self.cited(other, shape.at("at"), setting) if (other := anchor_of(shape)) else None
        cut_outs = [self.cited(other, shape.at("minus"), setting) for other in shape.minus]
        pieces = Tracer(name, shape, self.ruler, setting).pieces(self._centres(shape, anchor, setting))
        for cut in cut_outs:
            pieces = [Piece(old.outline.difference(cut.outline), slack=max(old.slack, cut.slack)) for old in pieces]
        pieces = [piece for piece in pieces if not _is_nothing(piece.outline)]
        if not pieces and not (setting and shape.kind == "extension"):
            message = say("nothing is left of `{name}`", name=name)
            hint = say("use a larger table, or change the figures that it comes from")
            raise ProblemError(error("empty-place", shape.at(), message, hint))
        measures = (part for part in shape.walk() if isinstance(part, Expr) and part is not shape.centre)
        inherited = (place.leeways for place in (anchor, *cut_outs) if place)
        return Place(name, shape, tuple(pieces), frozenset().union(*map(self.ruler.leeways, measures), *inherited))

    def _centres(self, shape: Shape, anchor: Place | None, setting: Setting) -> list[Spot]:
        if anchor:
            return [(Fraction(piece.centre[0]), Fraction(piece.centre[1])) for piece in anchor.pieces]
        if isinstance(shape.centre, Expr):
            return [(self.ruler.table.width / 2, self.ruler.table.depth / 2)]
        return [self.ruler.point(point, setting) for point in ([shape.centre] if shape.centre else shape.places)]


def _is_nothing(outline: BaseGeometry) -> bool:
    return outline.is_empty or ("Polygon" in outline.geom_type and outline.area <= HAIR * outline.length)
