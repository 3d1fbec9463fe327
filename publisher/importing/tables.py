"""A document's table as one of the format's."""

import re
from collections.abc import Sequence

from publisher.importing.lines import RESULT
from publisher.importing.manuscript import Cell, Run
from publisher.importing.outline import Grid
from publisher.importing.prose import inline, literal
from publisher.importing.vocabulary import DICE, ROLL
from publisher.model.text_blocks import LINE_BREAK

_DICE_FOR = {(1, 3): "d3", (1, 6): "d6", (1, 8): "d8", (1, 10): "d10", (1, 12): "d12", (1, 20): "d20"}
_DICE_FOR |= {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66", (1, 100): "d100"}
_WIDEST_ON_A_CARD, _EMPTY = 3, "–"

Keys = dict[str, object]


def _text(cell: Cell) -> str:
    return " ".join(paragraph.text for paragraph in cell)


def _written(cell: Cell, *, as_heading: bool = False) -> str:
    lines = ((Run(f"{it.marker.replace('-', '•')} "),) * bool(it.marker) + it.runs for it in cell)
    if as_heading:
        return " / ".join(literal("".join(run.text for run in runs)) for runs in lines)
    return LINE_BREAK.join(map(inline, lines))


def _range(cell: Cell) -> str | None:
    text = re.sub(r"(?i) (?:or more|ou plus|et plus|lub więcej|i więcej|и более|и больше)$", "+", _text(cell))
    text = re.sub(r"(?<=\d) (?:to|à|do|до) (?=\d)", "-", text)
    if re.fullmatch(r"\d+(?: ?, ?\d+)+", text):
        numbers = [int(number) for number in text.split(",")]
        return f"{numbers[0]}-{numbers[-1]}" if numbers == [*range(numbers[0], numbers[0] + len(numbers))] else None
    return re.sub(" ?[–—-] ?", "-", text) if re.fullmatch(RESULT, text) else None


def _parts(grid: Grid) -> tuple[Sequence[Cell], Sequence[Sequence[Cell]]]:
    """Its head, which may be empty, and its body."""
    first, *rest = rows = grid.table.rows
    has_head = grid.table.has_head
    if has_head is None:
        is_bold = [all(it.is_bold for cell in row for it in cell) for row in rows]
        is_named = not any(re.search(r"\d", _text(cell)) for cell in first[1:]) and any(
            re.search(r"\d", _text(it)) for row in rest for it in row
        )
        has_head = (
            (is_bold[0] and not all(is_bold))
            or (is_named and not _range(first[0]))
            or (len(first) > 2 and not _range(first[0]))
        )
    return (first, rest) if has_head and rest else ((), rows)


def dice_of(grid: Grid) -> str | None:
    """The dice that its heading or the words before it name. Else those whose results it spans, if it is rolled."""
    head, body = _parts(grid)
    ranges, corner = [found for row in body if (found := _range(row[0]))], _text(head[0]) if head else ""
    if len(ranges) < max(len(body), 2):
        return None
    if named := DICE.findall(corner):
        return _spelt(named[0])
    if corner and not ROLL.match(corner):
        return None
    if len(named := [*dict.fromkeys(map(_spelt, DICE.findall(f"{grid.name} {grid.lead}")))]) == 1:
        return str(named[0])
    ends = [int(end) for found in ranges for end in re.findall(r"\d+", found)]
    return _DICE_FOR.get((min(ends), max(ends))) if corner or any("-" in found for found in ranges) else None


def _spelt(dice: str) -> str:
    return re.sub(r"^1?(?=\D)|(?<=\d)(?=\D)", "", re.sub(r"\D", "d", dice))


def table_keys(grid: Grid, dice: str | None) -> Keys:
    head, body = _parts(grid)
    names = [_written(cell, as_heading=True) for cell in head] or [""] * len(body[0])
    keys: Keys = {"name": literal(grid.name)} | ({"roll": dice} if dice else {})
    keys |= {"row_heading": names[0]} if names[0] and not (dice and DICE.fullmatch(names[0])) else {}
    if len(names) == 2:
        keys |= {"heading": names[1]} if names[1] else {}
    else:
        keys["columns"] = {f"c{n}": {"name": name or _EMPTY} for n, name in enumerate(names[1:], 1)}
    rows: Keys = {}
    for number, (first, *others) in enumerate(body, 1):
        row: Keys = {"range": _range(first)} if dice else {"name": _written(first, as_heading=True) or _EMPTY}
        cells = {f"c{n}": {"text": _written(cell) or _EMPTY} for n, cell in enumerate(others, 1)}
        rows[f"r{number}"] = row | (cells["c1"] if len(others) == 1 else {"cells": cells})
    return keys | ({"on_card": "false"} if len(names) > _WIDEST_ON_A_CARD else {}) | {"rows": rows}
