"""Where the troops of an order of battle are drawn: in their cells, or in a row in the place where they start."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, dist

import shapely
from shapely import LineString, Point, STRtree
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.art.counters import MOST_PIPS
from publisher.render.maps.canvas import XY, centre_of, points_of
from publisher.rules.geometry.board import Board, Cell
from publisher.rules.geometry.postings import Posting

INWARD: dict[str, XY] = {"north": (0, 1), "south": (0, -1), "west": (1, 0), "east": (-1, 0)}
MOST_PIECES = 12
_PITCH = (5.9, 4.5)
"""From one counter to the next, across and down, at the usual size."""


@dataclass
class Parade:
    """A table on the page, with all that stands on it so far."""

    table: BaseGeometry
    size: float
    taken: list[BaseGeometry]
    """What a piece must not cover."""
    awkward: list[BaseGeometry]
    """What it had better not."""

    def edge(self, name: str) -> BaseGeometry:
        left, top, right, bottom = self.table.bounds
        ends = {
            "north": (left, top, right, top),
            "south": (left, bottom, right, bottom),
            "west": (left, top, left, bottom),
        }
        x, y, to_x, to_y = ends.get(name, (right, top, right, bottom))
        return LineString([(x, y), (to_x, to_y)])

    def facing(self, ground: BaseGeometry) -> XY:
        """Away from the nearest edge."""
        left, top, right, bottom = self.table.bounds
        x, y = centre_of(ground)
        gaps = {"north": (y - top) / (bottom - top), "south": (bottom - y) / (bottom - top)}
        gaps |= {"west": (x - left) / (right - left), "east": (right - x) / (right - left)}
        return INWARD[min(gaps, key=gaps.__getitem__)]

    def row(self, ground: BaseGeometry, count: int, share: float) -> list[XY]:
        """The centres of so many pieces, about this far along their ground. None, if there is no room near it."""
        axis = int(self.facing(ground)[1] == 0)
        bounds, aim = ground.bounds, list(centre_of(ground))
        aim[axis] = bounds[axis] + (bounds[axis + 2] - bounds[axis]) * share
        taken, awkward = STRtree(self.taken), STRtree(self.awkward)
        best: tuple[float, list[XY], BaseGeometry] | None = None
        for cost, centres, block in self._blocks(ground, count, axis, (aim[0], aim[1])):
            if best and cost >= best[0]:
                break
            if self.table.contains(block) and not len(taken.query(block, "intersects")):
                cost += 14 * len(awkward.query(block, "intersects"))
                cost += 60 * block.difference(ground).area / block.area if ground.area else 3 * block.distance(ground)
                best = (cost, centres, block) if best is None or cost < best[0] else best
        self.taken += [best[2].buffer(0.8 * self.size, join_style="mitre")] if best else []
        return best[1] if best else []

    def _blocks(
        self, ground: BaseGeometry, count: int, axis: int, aim: XY
    ) -> Iterator[tuple[float, list[XY], BaseGeometry]]:
        """Cheapest first."""
        pitch, (left, top, right, bottom) = [side * self.size for side in _PITCH], ground.buffer(12 * self.size).bounds
        steps = max((right - left) / 24, 1.4 * self.size), max((bottom - top) / 24, 1.4 * self.size)
        spots = [
            (left + steps[0] * i, top + steps[1] * j)
            for i in range(int((right - left) / steps[0]) + 1)
            for j in range(int((bottom - top) / steps[1]) + 1)
        ]
        ways = [
            (0.5 * dist(spot, aim) + 5 * (ranks - 1), ranks, spot)
            for spot in (aim, *spots)
            for ranks in range(1, min(count, 3) + 1)
        ]
        for cost, ranks, (x, y) in sorted(ways):
            shape = (ceil(count / ranks), ranks)[:: 1 - 2 * axis]
            slots = [(n % shape[0], n // shape[0]) for n in range(count)]
            centres = [
                (x + (i - (shape[0] - 1) / 2) * pitch[0], y + (j - (shape[1] - 1) / 2) * pitch[1]) for i, j in slots
            ]
            across, down = shape[0] * pitch[0] / 2, shape[1] * pitch[1] / 2 + 0.5 * self.size
            yield cost, centres, shapely.box(x - across, y - down, x + across, y + down)


def pips_of(posting: Posting, postings: Sequence[Posting]) -> int:
    """Units that share a symbol are numbered in the order in which they are listed, alike for all sides."""
    alike = [other for other in postings if {*other.symbols} == {posting.symbols[0]} and other.name]
    if posting not in alike or len({(one.side, one.name and one.name.source) for one in alike}) == len(
        {one.side for one in alike}
    ):
        return 0
    names = list(dict.fromkeys(one.name and one.name.source for one in alike))
    number = names.index(posting.name and posting.name.source)
    return number if number <= MOST_PIPS else 0


def free_cells(board: Board, ground: Sequence[Cell], count: int, taken: set[Cell]) -> list[Cell]:
    """Those nearest to the middle of their ground."""
    middle = points_of(shapely.multipoints([Point(board.centre(cell)) for cell in ground]).centroid)[0]
    free = sorted({*ground} - taken, key=lambda cell: (round(dist(board.centre(cell), middle), 3), cell))
    return sorted(free[:count])
