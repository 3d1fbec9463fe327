"""A place as it is handed to a painter: in millimetres on the page, with its look."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.canvas import XY, centre_of, circle, trace
from publisher.render.maps.style import Look, MapStyle
from publisher.rules.geometry.piece import Piece


@dataclass(frozen=True)
class Thing:
    id: str
    kind: str
    pieces: tuple[Piece, ...]
    look: Look
    owned: bool
    """It has a side, or is picked out, and so is not drawn in neutral colours."""
    size: float = 1
    """The scale of symbols, which shrink less than the table does."""
    example: bool = False
    faint: bool = False
    """Shown only so that the reader can tell which way round the table is."""
    see_through: bool = False
    """It lies over a zone, which a fill would hide."""
    facings: tuple[XY, ...] = ()
    """For each piece on an edge, the way into the table; for one on a road, the way across."""
    crossings: tuple[XY, ...] = ((5.0, 2.4),)
    """For each piece of a bridge or a ford: how long and wide the water and the road make it."""
    symbols: tuple[str, ...] = ()
    """For each piece that is drawn as a counter."""
    pips: int = 0
    """Tell a counter from those of other units that have its symbol."""
    facing: XY | None = None
    later: bool = False
    """Troops that are not on the table at the start."""
    cell: float = 0
    """The width of a cell, on a board."""
    frontage: BaseGeometry | None = None
    """What a built-up area surrounds."""
    taken: BaseGeometry | None = None
    """Ground inside a built-up area where other buildings stand."""

    @property
    def style(self) -> MapStyle:
        return self.look.style

    @cached_property
    def outline(self) -> BaseGeometry:
        outlines = [piece.outline for piece in self.pieces]
        return outlines[0] if len(outlines) == 1 else shapely.union_all(outlines)

    @property
    def centres(self) -> list[XY]:
        return [centre_of(piece.outline) for piece in self.pieces]

    @property
    def spines(self) -> list[LineString]:
        lines = (piece.spine or piece.outline for piece in self.pieces)
        return [line for line in lines if isinstance(line, LineString)]

    def areas(self, least: float) -> list[BaseGeometry]:
        """The pieces as areas: a point or a line is given this half-width."""
        outlines = (piece.outline for piece in self.pieces)
        return [one if one.area else one.buffer(least, quad_segs=4) for one in outlines]

    @property
    def path(self) -> str:
        if len(self.pieces) > 1 and not any(piece.radius for piece in self.pieces):
            return trace(self.outline)
        return "".join(circle(one.centre, one.radius) if one.radius else trace(one.outline) for one in self.pieces)

    def widened(self, least: float) -> Thing:
        return replace(self, pieces=tuple(map(Piece, self.areas(least))))
