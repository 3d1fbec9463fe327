"""Moves symbols that share a cell of a board apart, so that each shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from shapely import Point

from publisher.model.map import WITH_REACH
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import XY
from publisher.rules.geometry.piece import Piece

_ASIDE = {"leader": (0.17, 0.33), "objective": (-0.3, -0.32)}
"""Where these stand in a cell that has a unit, in cells from its centre."""


def stacked(things: Sequence[Thing], cell: float) -> list[Thing]:
    """Leaders come last, to lie on their units. `cell` is a cell's width."""
    standing = [thing for thing in things if thing.kind in WITH_REACH]
    totals = Counter((_cell_of(centre), _role(thing)) for thing in standing for centre in thing.centres)
    seen, moved = Counter[tuple[XY, str]](), {}
    for thing in standing:
        pieces, role, is_aside = [], _role(thing), False
        for x, y in thing.centres:
            count = totals[key := (_cell_of((x, y)), role)]
            step = (seen[key] - (count - 1) / 2) * min(0.2, 0.36 / max(count - 1, 1))
            above = ("unit", "leader", "objective")
            shares = any(totals[key[0], other] for other in above[: above.index(role)])
            dx, dy = _ASIDE[role] if shares else (0, 0)
            pieces.append(Piece(Point(x + (dx + 0.5 * step) * cell, y + (dy + step) * cell)))
            seen[key], is_aside = seen[key] + 1, is_aside or shares
        moved[thing.id] = replace(thing, pieces=tuple(pieces), size=thing.size * (0.66 if is_aside else 1))
    return sorted((moved.get(thing.id, thing) for thing in things), key=lambda thing: _role(thing) == "leader")


def _role(thing: Thing) -> str:
    return (
        "objective" if thing.kind == "objective" else "leader" if "leader" in (thing.kind, *thing.symbols) else "unit"
    )


def _cell_of(centre: XY) -> XY:
    return round(centre[0], 1), round(centre[1], 1)
