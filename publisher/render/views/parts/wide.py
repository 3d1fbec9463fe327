"""A table that is too wide for its room: hyphenated, turned on its side, or stacked row by row."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from publisher.render.maps.labels.lettering import LabelMaker
from publisher.render.views.blocks import NOTHING, Block, Cell, Grid, Row
from publisher.render.views.game_text import joined
from publisher.render.views.parts.pictures import PictureArea

_POINT = 25.4 / 72
_MOST_LINES, _SYLLABLES = 6, 9
"""The lines that a cell should take at most, and the letters that a hyphenated word may leave on one."""
_FACES, _CHANCE = 1.3, 3
"""Ems: a die's face, and a percentage."""
BOOKLET_TABLES = 8.75, 1, 10
"""Points; a cell's padding in ems; the millimetres of a chance's bar."""


@dataclass(frozen=True)
class TableRoom:
    area: PictureArea
    points: float
    """The size of a table's type."""
    padding: float
    """Of a cell, both sides together, in ems."""
    bar: float = 0
    """What the bar beside a chance takes, in millimetres."""

    def holds(self, grid: Grid, *, hyphenated: bool = False) -> bool:
        rows = (*grid.head, *grid.rows)
        columns = zip(*(row for row in rows if len(row) == max(map(len, rows))), strict=True)
        ruler = LabelMaker(self.area.style, 0)
        return sum(max(self._least(cell, ruler, hyphenated) for cell in cells) for cells in columns) <= self.area.width

    def _least(self, cell: Cell, ruler: LabelMaker, hyphenated: bool) -> float:
        em, bold = self.points * _POINT, bool(cell.scope or cell.lead)
        text = joined([cell.lead, cell.text]).replace("\u00a0", "_").striptags()
        words = [word[: _SYLLABLES if hyphenated else None] for word in text.split()]
        least = max([ruler.width(text, em) / _MOST_LINES, *(ruler.width(word, em, bold) for word in words)])
        roll = ruler.width(cell.roll.text, 1.12 * em, True) + _FACES * em * len(cell.roll.pips) if cell.roll else 0
        odds = _CHANCE * em + self.bar if cell.odds else 0
        return max(least, max(roll, odds) if hyphenated else roll + odds) + self.padding * em


def fitted(block: Block, room: TableRoom) -> Block:
    if not isinstance(block, Grid) or not block.rows or len(block.rows[0]) < 2 or room.holds(block):
        return block
    # A kind of table with a template of its own has rows that only make sense as they are.
    regular = (
        block.layout == "grid" and len(block.head) == 1 and all(len(row) == len(block.head[0]) for row in block.rows)
    )
    if regular and block.rows[0][0].scope == "row" and room.holds(on_its_side := turned(block)):
        return on_its_side
    if not regular or len(block.head[0]) < 3 or room.holds(block, hyphenated=True):
        return replace(block, style=f"{block.style} crowded")
    return _stacked(block)


def turned(grid: Grid) -> Grid:
    """With its rows as columns."""
    keys, *results = zip(*grid.head, *grid.rows, strict=True)
    head = tuple(replace(cell, scope="col", style="") for cell in keys)
    rows = tuple((Cell(name.text, scope="row"), *cells) for name, *cells in results)
    return replace(grid, head=(head,), rows=rows, style="two-way")


def _stacked(grid: Grid) -> Grid:
    """Each row under its own heading, with a line for each column."""
    (corner, *names), rows = grid.head[0], list[Row]()
    for key, *cells in grid.rows:
        roll = key.roll.text if key.roll else NOTHING
        heading = joined([corner.text, joined([roll, key.lead, key.text])], Markup(" · "))
        rows.append((Cell(heading, span=2, style="group"),))
        pairs = zip(names, cells, strict=True)
        given = ((name, cell) for name, cell in pairs if cell.text != "–" or cell.lead or cell.roll or cell.odds)
        rows += [(Cell(name.text, scope="row"), replace(cell, style="")) for name, cell in given]
    return replace(grid, head=(), rows=tuple(rows), style="stacked crowded")
