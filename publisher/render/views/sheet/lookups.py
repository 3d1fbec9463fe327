"""The tables that scoring reads, so that the sheet can be filled in without the booklet."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.render.views.blocks import NO_PROSE, Cell, Grid
from publisher.render.views.game_text import GameText
from publisher.render.views.parts.tables import table_blocks
from publisher.rules.scoring.lowering import lowered
from publisher.rules.worksheet.entries import Entry

_MOST_COLUMNS, _LONGEST_CELL = 12, 60


def lookup_grids(words: GameText, entries: Sequence[Entry]) -> tuple[Grid, ...]:
    """An author's own words may send the player to any table that a formula reads."""
    read = {form.value for entry in entries for form in entry.forms if form.operator == "look up"}
    if any(entry.explained for entry in entries):
        read |= {id for id, _ in lowered(words.game).program_lookups}
    grids = (block for id in words.scenario.tables if id in read for block in table_blocks(words, id, card=True))
    return tuple(_on_its_side(replace(grid, body=NO_PROSE)) for grid in grids if isinstance(grid, Grid))


def _on_its_side(grid: Grid) -> Grid:
    """A narrow table takes less of the page with its rows as columns."""
    longest = max(len(cell.lead) + len(cell.text.striptags()) for row in grid.rows for cell in row)
    if grid.style == "two-way" or len(grid.rows) > _MOST_COLUMNS or longest * len(grid.rows) > _LONGEST_CELL * 3:
        return grid
    keys, *results = zip(*grid.head, *grid.rows, strict=True)
    head = tuple(replace(cell, scope="col", style="number" if index else "") for index, cell in enumerate(keys))
    rows = tuple(
        (Cell(name.text, scope="row"), *(replace(cell, style="number") for cell in cells)) for name, *cells in results
    )
    return replace(grid, head=(head,), rows=rows)
