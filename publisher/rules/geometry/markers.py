"""Markers that the players place: where they may go, and one way to place them all."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import islice
from math import ceil

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.model.base import Expr
from publisher.model.map import Feature
from publisher.model.quantity import Dice, Span
from publisher.problems import ProblemError, error, say
from publisher.rules.geometry.board import Board, Cell
from publisher.rules.geometry.piece import HAIR, Place
from publisher.rules.geometry.ruler import Ruler, Setting
from publisher.rules.geometry.shapes import Spot
from publisher.rules.geometry.spacing import MOST_MARKERS, spread_among, spread_over
from publisher.rules.odds.dice import results_of


class Placing:
    """`others` are the places that its `within` and `clear_of` name."""

    def __init__(self, name: str, shape: Feature, ruler: Ruler, setting: Setting, others: Mapping[str, Place]) -> None:
        self.name, self.shape, self.ruler, self.setting, self.others = name, shape, ruler, setting, others
        self.count = self._most()

    def _most(self) -> int:
        expr, figures = self.shape.count, self.ruler.figures
        assert expr
        amounts = [figures.at(day).quantity(expr) for day in figures.settings(expr)]
        if isinstance(roll := amounts[-1], Dice):
            count = results_of(roll)[-1]
        elif isinstance(span := amounts[-1], Span) and span.high is not None:
            count = figures.whole_range(span, expr.position, 0)[1] or 0
        else:
            count = figures.most(expr, 1)
        if not 0 < count <= MOST_MARKERS:
            message = say("{things}: {count}, and the most is {most}", things=self.name, count=count, most=MOST_MARKERS)
            raise ProblemError(error("limit", expr.position, message, say("use smaller numbers")))
        return count

    def _length(self, expr: Expr | None) -> float:
        table = self.ruler.table
        return float(self.ruler.length(expr, self.setting, min(table.width, table.depth))) if expr else 0

    def _all_found(self, found: int) -> None:
        if found < self.count:
            message = say(
                "room was found for only {found} of the {count} `{name}`", found=found, count=self.count, name=self.name
            )
            hint = say("ask for fewer, shorten the distances, or use a larger table")
            raise ProblemError(error("no-room", self.shape.at("count"), message, hint))

    def spots(self) -> list[Spot]:
        shape, table = self.shape, self.ruler.table
        own = float(max(self.ruler.size(shape.size, self.setting))) / 2 if shape.size else self._length(shape.radius)
        margin, width, depth = (
            max(self._length(shape.from_edges), own) - HAIR / 4,
            float(table.width),
            float(table.depth),
        )
        room: BaseGeometry = shapely.box(margin, margin, width - margin, depth - margin)
        if shape.within:
            room = room.intersection(shapely.union_all([self.others[id].outline for id in shape.within]))
        for id, reach in shape.clear_of.items():
            room = room.difference(self.others[id].outline.buffer(max(self._length(reach) - HAIR, 0), quad_segs=32))
        found = spread_over(room, self.count, self._length(shape.apart)) if 2 * margin < min(width, depth) else []
        self._all_found(len(found))
        return [(Fraction(x), Fraction(y)) for x, y in found]

    def cells(self, board: Board) -> list[Cell]:
        def closer_than(steps: float, cells: list[Cell]) -> set[Cell]:
            return {cell for ring in islice(board.spread(cells), max(ceil(steps), 0)) for cell in ring}

        shape, apart = self.shape, self._length(self.shape.apart)
        rim = [cell for cell in board.cells if not all(other in board.cells for other in board.around(cell))]
        barred = closer_than(self._length(shape.from_edges), rim)
        for id, reach in shape.clear_of.items():
            barred |= closer_than(max(self._length(reach), 1), list(self.others[id].cells))
        allowed = [cell for id in shape.within for cell in self.others[id].cells] or board.cells
        near = cache(lambda cell: closer_than(max(apart, 1), [cell]))
        choices = [cell for cell in dict.fromkeys(allowed) if cell not in barred]
        found = spread_among(choices, self.count, 1, lambda first, second: float(second not in near(first)))
        self._all_found(len(found))
        return found
