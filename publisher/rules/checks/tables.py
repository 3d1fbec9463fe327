"""Tables are whole, and every roll or value has exactly one row."""

import math
from collections.abc import Iterator
from dataclasses import replace

from publisher.model.quantity import DIFFER
from publisher.model.scenario import Game
from publisher.model.scoring import TaskSet
from publisher.model.tables import Cell, Row, Table
from publisher.problems import Position, Problem, error, nearest, say, warning
from publisher.rules.checks.dice import reachable
from publisher.rules.checks.formulas import noting
from publisher.rules.checks.keys import conflict, excludes, missing, needs
from publisher.rules.counts import tries_of
from publisher.rules.expressions.figures import Figures, located
from publisher.rules.odds.bands import Bands, column_bands, row_bands
from publisher.rules.odds.chances import last_turn
from publisher.rules.odds.dice import check_budget
from publisher.rules.scoring.lowering import lowered


def check(game: Game) -> list[Problem]:
    problems: list[Problem] = []
    figures = lowered(game).figures
    for id, table in game.scenario.tables.items():
        problems.extend(_shape(id, table))
        with noting(problems), located(table.at("roll")):
            if table.roll:
                check_budget(table.roll)
            if table.from_turn and figures.whole(table.from_turn, 1) > (last_turn(game, figures) or math.inf):
                message, hint = say("the game is over before this turn"), say("change it, or remove the key")
                problems.append(warning("out-of-reach", table.from_turn.position, message, hint))
            if table.opposed or all(row.range != DIFFER for row in table.rows.values()):
                problems.extend(_coverage(row_bands(table, figures), table.at("rows"), rows=True))
        with noting(problems):
            tries_of(table, figures)
        with noting(problems):
            problems.extend(_coverage(column_bands(table, figures), table.at("columns"), rows=False))
        for cell in (cell for row in table.rows.values() for cell in (row, *row.cells.values())):
            with noting(problems):
                problems.extend(_cell(table, cell, figures))
    for tasks in game.scenario.tasks.values():
        if tasks.drawn in game.scenario.tables:
            problems.extend(_draw(tasks, game.scenario.tables[tasks.drawn]))
    return problems


def _shape(id: str, table: Table) -> Iterator[Problem]:
    yield from excludes(table, "roll", "by")
    yield from needs(table, "roll", "opposed", "from_turn", "diagram")
    yield from needs(table, "columns", "across")
    yield from needs(table, "test", "tries")
    if not table.rows:
        yield missing(table, "rows", id)
    elif all(row.reroll or row.again for row in table.rows.values()):
        message, hint = say("no row settles this roll"), say("add a row without `reroll` or `again`")
        yield error("endless-roll", table.at("rows"), message, hint)
    if table.from_turn and not any(row.again for row in table.rows.values()):
        yield replace(
            missing(table, "again", "from_turn"), hint=say("add `again: true` to the row that settles nothing")
        )
    for key, column in table.columns.items():
        if bool(column.range) != bool(table.across):
            yield missing(column, "across", "range", table) if column.range else missing(column, "range", key)
    for key, row in table.rows.items():
        if bool(row.range) != bool(table.roll or table.by):
            yield missing(row, "roll / by", "range", table) if row.range else missing(row, "range", key)
        yield from _row(key, row, table)


def _row(id: str, row: Row, table: Table) -> Iterator[Problem]:
    yield from excludes(row, "reroll", "again")
    if table.roll is None:
        yield from (missing(row, "roll", key, table) for key in ("reroll", "again") if getattr(row, key))
    if row.range == DIFFER and not table.opposed:
        hint = say("for two dice that are compared, give the table one die as its `roll`, and `opposed: true`")
        yield replace(missing(row, "opposed", "range: differ"), hint=hint)
    if table.columns:
        yield from (conflict(row, key, "columns") for key in ("value", "needs") if getattr(row, key))
    for key in (key for key in row.cells if key not in table.columns):
        message = say("there is no `{name}` under `{section}`", name=key, section="columns")
        yield error("unknown-reference", row.cells[key].at(), message, nearest(key, table.columns))
    for key in (key for key in table.columns if key not in row.cells and not (row.reroll or row.again)):
        message = say("the row `{row}` has no cell for `{column}`", row=id, column=key)
        hint = say("add the key `{key}`; with nothing after it, the cell is empty", key=key)
        yield error("table-gap", row.at("cells"), message, hint)


def _cell(table: Table, cell: Cell, figures: Figures) -> Iterator[Problem]:
    if cell.value:
        figures.quantity(cell.value)
    if cell.needs and table.test:
        yield from reachable(table.test, cell.needs, cell.at("needs"), figures)
    elif cell.needs:
        yield missing(cell, "test", "needs", table)


def _coverage(bands: Bands | None, position: Position, rows: bool) -> Iterator[Problem]:
    if bands is None or not bands.spans:
        return
    stretches = bands.stretches()
    for what in (bands.of(stretch) for owners, stretch in stretches if not owners):
        message = say("no row for {what}", what=what) if rows else say("no column for {what}", what=what)
        yield error("table-gap", position, message, say("add one, or widen a range"))
    yield from bands.overlaps()
    reached = {owner for owners, _ in stretches for owner in owners}
    for key in (key for key in bands.spans if key not in reached):
        message = say("nothing can lead to `{name}`", name=key)
        yield warning("out-of-reach", bands.places[key], message, say("change its range, or remove it"))


def _draw(tasks: TaskSet, table: Table) -> Iterator[Problem]:
    for key, row in table.rows.items():
        if key not in tasks.options and not (row.reroll or row.again):
            message = say("there is no `{name}` under `{section}`", name=key, section="options")
            yield error("unknown-reference", row.at(), message, nearest(key, tasks.options))
    for key in (key for key in tasks.options if key not in table.rows):
        yield error(
            "table-gap",
            table.at("rows"),
            say("no row for {what}", what=f"`{key}`"),
            say("add the key `{key}`", key=key),
        )
