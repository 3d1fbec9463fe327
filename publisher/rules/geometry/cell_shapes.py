"""Turns cells of a board into outlines: patches, pieces, and roads and rivers that join up."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import dist

import shapely
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from publisher.model.map import CROSSINGS, WITH_REACH
from publisher.rules.geometry.board import XY, Board, Cell
from publisher.rules.geometry.piece import Piece

_IN_THE_MIDDLE = (*WITH_REACH, *CROSSINGS, "camp", "obstacle", "note")
_WIDTHS = {"road": 0.24, "water": 0.44, "wall": 0, "hedge": 0, "line": 0, "railway": 0, "obstacle": 0}
_STRAIGHT = ("entry", "exit", "arrow", "dimension")
JOINS = {
    "road": ("road", "bridge", "ford"),
    "water": ("water", "bridge", "ford"),
    "wall": ("wall",),
    "hedge": ("hedge",),
    "railway": ("railway", "bridge"),
}
"""What the end of each runs on into, if that is in the next cell."""
_INWARD = {"south": (0, 1), "north": (0, -1), "west": (1, 0), "east": (-1, 0)}
_BEND = 0.34
"""How far from a cell's centre a bend begins."""


def outline_of(board: Board, cells: Collection[Cell]) -> BaseGeometry:
    return shapely.coverage_union_all([Polygon(board.corners(cell)) for cell in dict.fromkeys(cells)])


def pieces_on(
    board: Board, kind: str, cells: Sequence[Cell], joinable: Collection[Cell], rim: BaseGeometry
) -> list[Piece]:
    is_belt = kind == "obstacle" and cells[1:] and all(cell in board.around(before) for before, cell in pairwise(cells))
    if kind in _IN_THE_MIDDLE and not is_belt:
        return [Piece(Point(board.centre(cell))) for cell in cells]
    cells = list(dict.fromkeys(cells))
    if kind in ("entry", "exit") and (edges := [edge for edge in _INWARD if {*cells} <= {*board.rim(edge, 1)}]):
        (dx, dy), reaches = _INWARD[edges[0]], (-0.42, 0.42) if kind == "entry" else (0.42, -0.42)
        shafts = (LineString([(x + dx * far, y + dy * far) for far in reaches]) for x, y in map(board.centre, cells))
        return [Piece(shaft, spine=shaft) for shaft in shafts]
    if kind in _STRAIGHT:
        spine = LineString([board.centre(cell) for cell in cells] if cells[1:] else None)
        return [Piece(spine, spine=spine)]
    if kind == "section":
        return [Piece(_straightened(board, cells).intersection(rim))]
    if kind not in _WIDTHS or (kind == "water" and _is_lake(board, cells, joinable)):
        return [Piece(part) for part in shapely.get_parts(outline_of(board, cells))]
    pieces = []
    for run in _runs(board, cells, joinable):
        way = LineString(_rounded([board.centre(cell) for cell in run]))
        spine = max(shapely.get_parts(shapely.line_merge(way.intersection(rim))), key=lambda part: part.length)
        band = way.buffer(_WIDTHS[kind] / 2, quad_segs=4).intersection(rim) if _WIDTHS[kind] else spine
        pieces.append(Piece(band, spine=spine))
    return pieces


def _straightened(board: Board, cells: Sequence[Cell]) -> BaseGeometry:
    """A section ends on a straight line, through the middle of the hexes that belong to its neighbour too."""
    ends = []
    for axis, whole in enumerate((board.width, board.depth)):
        first = min(cell[1 - axis] for cell in cells)
        inner = [cell for cell in cells if cell[1 - axis] == first] if axis != board.in_rows else list(cells)
        values = [board.centre(cell)[axis] for cell in inner]
        reach = 0.5 if axis != board.in_rows or not board.is_hex else 3**0.5 / 4
        low, high = min(values) - reach, max(values) + reach
        ends.append((low if low > 0.6 else 0, high if high < whole - 0.6 else whole))
    return shapely.box(ends[0][0], ends[1][0], ends[0][1], ends[1][1])


def _is_lake(board: Board, cells: Sequence[Cell], joinable: Collection[Cell]) -> bool:
    """Most of its cells lie in clumps, where a river's lie in a line."""
    own = set(cells)

    def in_a_clump(cell: Cell) -> bool:
        near = own.intersection(board.around(cell))
        return any(len(near.intersection(board.around(other))) >= (1 if board.is_hex else 2) for other in near)

    if len(cells) == 1:
        return not any(cell in joinable for cell in board.around(cells[0]))
    return sum(map(in_a_clump, cells)) >= 0.75 * len(cells)


def _runs(board: Board, cells: Sequence[Cell], joinable: Collection[Cell]) -> list[list[Cell]]:
    """Cells that follow each other. Each end goes on to another run, to a like feature, or off the board."""
    runs = [[cells[0]]]
    for before, cell in pairwise(cells):
        if cell in board.around(before):
            runs[-1].append(cell)
        else:
            runs.append([cell])
    owner = {cell: number for number, run in enumerate(runs) for cell in run}
    linked: set[frozenset[int]] = set()
    for number, run in enumerate(runs):
        for _ in range(2):
            end, near = run[-1], [cell for cell in board.around(run[-1]) if cell not in run[-3:]]
            own = [c for c in near if owner.get(c, number) != number and frozenset((owner[c], number)) not in linked]
            others = [cell for cell in near if cell in joinable and cell not in owner and end not in joinable]
            off = [cell for cell in near if cell not in board.cells and _ahead(board, run, cell) > 0.4]
            if choices := own or others or off or (near if len(run) == 1 else []):
                run.append(to := max(choices, key=lambda cell: _ahead(board, run, cell)))
                linked.add(frozenset((owner.get(to, number), number)))
            run.reverse()
    return runs


def _ahead(board: Board, run: Sequence[Cell], cell: Cell) -> float:
    """1 for a cell straight on, and -1 for one straight back. A square's side goes before its corner."""
    end, to = board.centre(run[-1]), board.centre(cell)
    if len(run) == 1:
        return 1 / dist(end, to)
    start = board.centre(run[max(len(run) - 3, 0)])
    onward = sum((end[axis] - start[axis]) * (to[axis] - end[axis]) for axis in (0, 1))
    return onward / dist(start, end) / dist(end, to) ** 2


def _rounded(points: Sequence[XY]) -> list[XY]:
    def towards(start: XY, end: XY, share: float) -> XY:
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    curve = [points[0]]
    for before, at, after in zip(points, points[1:], points[2:], strict=False):
        start, end = (towards(at, other, _BEND / dist(at, other)) for other in (before, after))
        curve += (towards(towards(start, at, t), towards(at, end, t), t) for t in (0, 0.25, 0.5, 0.75, 1))
    return [*curve, points[-1]]
