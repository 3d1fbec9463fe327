"""A board's cells: their names, where they lie, and how many steps apart they are. A cell is one unit across."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import count, takewhile
from math import cos, dist, floor, radians, sin, sqrt
from typing import TypeVar

from publisher.model.base import Expr
from publisher.model.board import Grid
from publisher.problems import Position, ProblemError, error, say
from publisher.rules.expressions.figures import Figures

Cell = tuple[int, int]
"""A column and a row, counted from 0."""
XY = tuple[float, float]
N = TypeVar("N", int, float)
MOST_LINES = 99
_CORNER, _PITCH = 1 / sqrt(3), sqrt(3) / 2
"""From a hex's centre to a corner, and from one line of hexes to the next."""
_LOOK_ALIKE = str.maketrans("АВСЕНКМОРТХ–—", "ABCEHKMOPTX--")
_NAMES = {"A1": r"([A-Z]{1,2})(\d{1,2})", "0101": r"(\d\d)(\d\d)"}


def _typed(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", re.sub(r"\s*-\s*", "-", text.upper().translate(_LOOK_ALIKE)))


def _cell(grid: Grid, name: str) -> Cell | None:
    if not (found := re.fullmatch(_NAMES[grid.numbering], name)):
        return None
    if found[1].isdigit():
        return int(found[1]) - 1, int(found[2]) - 1
    *first, last = (ord(letter) - ord("A") for letter in found[1])
    return sum(26 * (letter + 1) for letter in first) + last, int(found[2]) - 1


def is_cells(grid: Grid, text: str) -> bool:
    """They need not be on the board."""
    return bool(parts := _typed(text)) and all(_cell(grid, end) for part in parts for end in part.split("-"))


class Board:
    """A faulty grid is a ProblemError."""

    def __init__(self, grid: Grid, figures: Figures) -> None:
        self.grid, self.is_hex = grid, grid.shape == "hex"
        self.columns, self.rows = self._size(figures)
        by_number = grid.numbering == "0101"
        self.in_rows = (grid.lines or ("columns" if by_number and self.is_hex else "rows")) == "rows"
        origin = grid.origin or ("north-west" if by_number else "south-west")
        self._mirrored = origin.endswith("east"), origin.startswith("north")
        along, lines = (self.columns, self.rows) if self.in_rows else (self.rows, self.columns)
        lengths = [self._length(expr, along, figures) for expr in grid.lengths] or [along]
        self._first_is_shifted = grid.shifted == "odd" if grid.shifted else (along - lengths[0]) % 2 == 1
        self.cells: dict[Cell, None] = {}
        for line in range(lines):
            length = lengths[line % len(lengths)]
            first = max(floor((along - length) / 2 - self._shift(line) + 0.25), 0)
            self.cells |= dict.fromkeys(self._turned((step, line)) for step in range(first, first + length))
        corners = [corner for cell in self.cells for corner in self._corners(self._unmirrored(cell))]
        self._least = min(x for x, _ in corners), min(y for _, y in corners)
        self.width, self.depth = (max(corner[axis] for corner in corners) - self._least[axis] for axis in (0, 1))

    def _size(self, figures: Figures) -> Cell:
        source, place = self.grid.size.source, self.grid.size.position
        halves = re.split(r"\s+[xх×]\s+|(?<=\d)[xх×*](?=\d)", source)
        if len(halves) != 2:
            message = say("`{text}` is not a size", text=source)
            raise ProblemError(error("bad-quantity", place, message, say("write it like {example}", example="11 x 9")))
        columns, rows = (figures.whole(Expr(half, place), 1) for half in halves)
        if max(columns, rows) > MOST_LINES:
            message = say("a board may have up to {count} columns and rows", count=MOST_LINES)
            raise ProblemError(error("limit", place, message, say("use smaller numbers")))
        return columns, rows

    def _length(self, expr: Expr, most: int, figures: Figures) -> int:
        if (length := figures.whole(expr, 1)) > most:
            message = say("a line of this board has up to {count} cells", count=most)
            raise ProblemError(error("bad-quantity", expr.position, message, say("use smaller numbers")))
        return length

    def _turned(self, pair: tuple[N, N]) -> tuple[N, N]:
        """From along and across the lines to across and up the board, and back."""
        return pair if self.in_rows else (pair[1], pair[0])

    def _shift(self, line: int) -> float:
        return 0.5 * (self.is_hex and (line % 2 == 0) == self._first_is_shifted)

    def _unmirrored(self, cell: Cell) -> XY:
        step, line = self._turned(cell)
        x, y = self._turned((step + self._shift(line), line * (_PITCH if self.is_hex else 1)))
        return x, y

    def _corners(self, centre: XY) -> list[XY]:
        first, turn, reach = (30 if self.in_rows else 0, 60, _CORNER) if self.is_hex else (45, 90, sqrt(0.5))
        angles = map(radians, range(first, first + 360, turn))
        return [(round(centre[0] + reach * cos(a), 9), round(centre[1] + reach * sin(a), 9)) for a in angles]

    def centre(self, cell: Cell) -> XY:
        """From the south-west corner. The cell need not be on the board."""
        x, y = (value - least for value, least in zip(self._unmirrored(cell), self._least, strict=True))
        return self.width - x if self._mirrored[0] else x, self.depth - y if self._mirrored[1] else y

    def corners(self, cell: Cell) -> list[XY]:
        """Rounded, so that neighbours share them exactly."""
        return [(round(x + 1e-8, 5), round(y + 1e-8, 5)) for x, y in self._corners(self.centre(cell))]

    def nearest(self, point: XY) -> Cell:
        return min(self.cells, key=lambda cell: dist(self.centre(cell), point))

    def around(self, cell: Cell, *, diagonals: bool = True) -> list[Cell]:
        """Its neighbours, those off the board included."""
        step, line = self._turned(cell)
        if self.is_hex:
            lean = 1 if self._shift(line) else -1
            ways = [(1, 0), (-1, 0), (0, 1), (0, -1), (lean, 1), (lean, -1)]
        else:
            ways = [(1, 0), (-1, 0), (0, 1), (0, -1), *[(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals]
        return [self._turned((step + along, line + across)) for along, across in ways]

    def spread(self, start: Iterable[Cell]) -> Iterator[list[Cell]]:
        """These cells, then those one step away, and so on."""
        ring = list(dict.fromkeys(start))
        seen = set(ring)
        while ring:
            yield ring
            beside = (other for cell in ring for other in self.around(cell, diagonals=self.grid.diagonals))
            ring = [cell for cell in dict.fromkeys(beside) if cell in self.cells and cell not in seen]
            seen.update(ring)

    def steps(self, first: Iterable[Cell], second: Collection[Cell]) -> int:
        """Between the nearest cells of the two, over the board."""
        wanted = set(second)
        return next((n for n, ring in enumerate(self.spread(first)) if not wanted.isdisjoint(ring)), len(self.cells))

    def rim(self, edge: str, depth: int) -> list[Cell]:
        """The cells of so many lines along an edge."""
        axis = int(edge in ("north", "south"))
        last = (edge in ("north", "east")) != self._mirrored[axis]
        if axis == self.in_rows:  # whole lines, however long they are
            lines = (self.columns, self.rows)[axis]
            return [cell for cell in self.cells if (lines - 1 - cell[axis] if last else cell[axis]) < depth]
        files: dict[int, list[Cell]] = {}
        for cell in sorted(self.cells, reverse=last):
            files.setdefault(cell[1 - axis], []).append(cell)
        return [cell for cells in files.values() for cell in cells[:depth]]

    def heading(self, axis: int, index: int) -> str:
        """Of a column (axis 0) or a row."""
        if self.grid.numbering == "0101":
            return f"{index + 1:02}"
        return str(index + 1) if axis else "ABCD"[index // 26 - 1] * (index >= 26) + chr(ord("A") + index % 26)

    def name(self, cell: Cell) -> str:
        return self.heading(0, cell[0]) + self.heading(1, cell[1])

    def listing(self, cells: Iterable[Cell]) -> str:
        """Each once, with three or more along a row or a column as a run."""
        left, runs = dict.fromkeys(sorted(cells)), []
        while left:
            column, row = next(iter(left))
            ways = (((column + n * dx, row + n * dy) for n in count()) for dx, dy in ((1, 0), (0, 1)))
            run = max((list(takewhile(left.__contains__, way)) for way in ways), key=len)
            run = run if run[2:] else run[:1]
            runs.append("\u2060–\u2060".join(dict.fromkeys(map(self.name, (run[0], run[-1])))))
            for cell in run:
                del left[cell]
        return ", ".join(runs)

    def read(self, written: Iterable[str], position: Position) -> list[Cell]:
        """Cells, runs and blocks, in the order in which they are named. A cell may come twice."""
        return [cell for text in written for part in _typed(text) for cell in self._block(part, position)]

    def _block(self, text: str, position: Position) -> list[Cell]:
        ends = [_cell(self.grid, end) for end in text.split("-")]
        first, last = ends[0], ends[-1]
        whole = f"{self.name((0, 0))}-{self.name((self.columns - 1, self.rows - 1))}"
        if first is None or last is None or len(ends) > 2:
            example = ", ".join([self.name((1, 3)), f"{self.name((1, 4))}-{self.name((4, 4))}", whole])
            message = say("`{text}` is not a cell", text=text)
            raise ProblemError(error("bad-shape", position, message, say("write it like {example}", example=example)))
        columns, rows = (
            range(a, b + (1 if b >= a else -1), 1 if b >= a else -1) for a, b in zip(first, last, strict=True)
        )
        cells = [(column, row) for row in rows for column in columns if (column, row) in self.cells]
        # A block may reach past the end of a short line.
        outside = [end for end in (first, last) if not (0 <= end[0] < self.columns and 0 <= end[1] < self.rows)]
        if outside or not cells:
            message = say("the board has no cell `{name}`", name=text.split("-")[-1 if last in outside else 0])
            hint = say("its cells are within {cells}", cells=whole)
            if not outside:
                line = [cell for cell in self.cells if self._turned(cell)[1] == self._turned(first)[1]]
                hint = say("that line has only {cells}", cells=f"{self.name(line[0])}-{self.name(line[-1])}")
            raise ProblemError(error("off-table", position, message, hint))
        return cells
