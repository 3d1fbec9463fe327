"""Structure that was only typed: wrapped lines, lists' markers, and tables that lost their grid."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from publisher.importing.manuscript import Block, Cell, Paragraph, Run, Table, tidied
from publisher.importing.vocabulary import DICE, kind_of
from publisher.model.list_items import ITEM

RESULT = r"\d{1,3}(?: ?[-–—] ?\d{1,3}|\+)?"
_LEADS_A_ROW = re.compile(rf"({RESULT})(?:\s*[:=–—-]\s+|\s*[:=]\s*|\s+)(?=[^\W\d_])")
_UNSPACED_ITEM = re.compile(r"()([-•])()(?=[^\W\d_])")
_RULED = re.compile(r"[-_=~*—– ]{5,}")
_WRAPPED = range(55, 101)
"""The lengths of a text's longest line at which it may have been wrapped."""


def restored(blocks: list[Block]) -> list[Block]:
    found: list[Block] = []
    for are_lines, group in groupby(blocks, lambda it: isinstance(it, Paragraph) and not (it.level or it.marker)):
        run = list(group)
        lines = [it for it in run if isinstance(it, Paragraph)]
        found += _listed(_unwrapped(list(_tables(lines)))) if are_lines else run
    return found


def _tables(lines: list[Paragraph]) -> Iterator[Block]:
    at = 0
    while at < len(lines):
        for recognise in (_between_bars, _in_columns, _of_results, _a_cell_a_line):
            if found := recognise(lines, at):
                yield found[0]
                at = found[1]
                break
        else:
            yield from [] if _RULED.fullmatch(lines[at].text) else [_as_item(lines[at])]
            at += 1


def _as_item(line: Paragraph) -> Paragraph:
    if not (found := ITEM.match(line.text) or _UNSPACED_ITEM.match(line.text)):
        return line
    marker = found[2] if found[2][-1] in ".)" else "-"
    is_inner = (marker != "-" and not marker[0].isdigit()) or found[2] in "o§▪◦\uf0a7"
    return replace(line.cut(found.end()), marker=marker, depth=line.depth + is_inner)


def _in_columns(lines: list[Paragraph], start: int) -> tuple[Table, int] | None:
    """Cells parted by tabs or bars."""
    rows, end = list[tuple[Cell, ...]](), start
    for line in lines[start:]:
        if not (rows and re.fullmatch(r"[-|:+ ]{3,}", line.text)):
            cuts = list(re.finditer(r"[^|\t]+", line.text))
            if len(cuts) < 2 or (rows and len(cuts) != len(rows[0])) or _as_item(line).marker:
                break
            rows.append(tuple(tuple(filter(lambda it: it.runs, [line.cut(*cut.span())])) for cut in cuts))
        end += 1
    return (Table(tuple(rows)), end) if len(rows) > 1 else None


def _of_results(lines: list[Paragraph], start: int) -> tuple[Table, int] | None:
    """Lines such as `1-2 The driver is hit`."""
    rows = list[tuple[Cell, ...]]()
    for line in lines[start:]:
        if not (found := _LEADS_A_ROW.match(line.text)):
            break
        rows.append(((line.cut(*found.span(1)),), (line.cut(found.end()),)))
    return (Table(tuple(rows), has_head=False), start + len(rows)) if _are_results(rows, lines, start) else None


def _are_results(rows: list[tuple[Cell, ...]], lines: list[Paragraph], start: int) -> bool:
    """They rise from the start of a die. `2 cannons` and `3 regiments` are none, unless a roll is spoken of."""
    keys = [row[0][0].text for row in rows]
    lows = [int(re.split(r"\D", key)[0]) for key in keys]
    is_rolled = any(DICE.search(line.text) for line in lines[max(start - 2, 0) : start + 1])
    return (
        len(rows) > 1 and lows == sorted(set(lows)) and (is_rolled or (lows[0] < 3 and not all(map(str.isdigit, keys))))
    )


def _a_cell_a_line(lines: list[Paragraph], start: int) -> tuple[Table, int] | None:
    """A result on a line of its own, then what it gives. The heading of the first column may name the dice."""
    for width in (2, 3, 4):
        has_head = bool(DICE.fullmatch(lines[start].text))
        at, rows = start + width * has_head, list[tuple[Cell, ...]]()
        while at + width <= len(lines) and re.fullmatch(RESULT, lines[at].text):
            rows.append(tuple((line,) for line in lines[at : at + width]))
            at += width
        if _are_results(rows, lines, start):
            head = [tuple((line,) for line in lines[start : start + width])] * has_head
            return Table((*head, *rows), has_head), at
    return None


def _between_bars(lines: list[Paragraph], start: int) -> tuple[Table, int] | None:
    """One cell a line, with a lone bar after each. The width is that at which each column's cells are most alike."""
    if [line.text for line in lines[start + 1 : start + 2]] != ["|"]:
        return None
    cells, end = list[Cell](), start
    while bar := next((n for n, line in enumerate(lines[end : end + 4]) if line.text == "|"), 0):
        cells.append((_joined(lines[end : end + bar]),))
        end += bar + 1
    shapes = [_shape(cell[0].text) for cell in cells]

    def likeness(width: int) -> float:
        body = shapes[width + len(cells) % width :]
        columns = [Counter(body[column::width]).most_common(1)[0] for column in range(width)]
        return sum(count for _, count in columns) / len(body) * (1 if len(dict(columns)) > 1 else 0.9)

    if (width := max(range(2, min(len(cells) // 3, 8) + 1), key=likeness, default=0)) < 2 or likeness(width) < 0.8:
        return None
    extra = len(cells) % width  # headings that spanned other cells
    cells[: extra + 1] = [sum(cells[: extra + 1], ())]
    return Table(tuple(tuple(cells[at : at + width]) for at in range(0, len(cells), width)), has_head=True), end


def _shape(text: str) -> str:
    if re.fullmatch(r"\d+\+?|[-–—]", text):
        return "number"
    return "range" if len(text) < 12 and re.search(r"\d", text) else "words"


def _joined(lines: list[Paragraph]) -> Paragraph:
    return replace(
        lines[0], runs=tidied(run for line in lines for run in (*line.runs, replace(line.runs[-1], text=" ")))
    )


def _unwrapped(blocks: list[Block]) -> list[Block]:
    longest = max((len(it.text) for it in blocks if isinstance(it, Paragraph)), default=0)
    found, last = list[Block](), ""
    for block in blocks:
        before = found[-1] if found else None
        if isinstance(before, Paragraph) and isinstance(block, Paragraph) and _goes_on(last, block, longest):
            found[-1] = _joined([before, block])
        else:
            found.append(block)
        last = block.text if isinstance(block, Paragraph) else ""
    return [replace(it, runs=_without_tabs(it.runs)) if isinstance(it, Paragraph) else it for it in found]


def _without_tabs(runs: tuple[Run, ...]) -> tuple[Run, ...]:
    return tuple(replace(run, text=run.text.replace("\t", " ")) for run in runs)


def _goes_on(before: str, line: Paragraph, longest: int) -> bool:
    if line.marker or not line.is_line or kind_of(before) or kind_of(line.text):
        return False
    is_full = longest in _WRAPPED and len(before) + len(line.text.split()[0]) >= longest
    return is_full or (line.text[0].islower() and len(before) > 30 and before[-1] not in ".!?:;,")


def _listed(blocks: list[Block]) -> list[Block]:
    """Lines in lower case after a colon are a list that has lost its bullets."""
    found = list(blocks)
    for at, block in enumerate(blocks):
        if isinstance(block, Paragraph) and block.text.endswith(":"):
            later = (it if isinstance(it, Paragraph) else Paragraph(()) for it in blocks[at + 1 : at + 40])
            items = list(takewhile(lambda it: it.text[:1].islower() and not it.marker, later))
            items[1:] = takewhile(lambda it: it.is_line, items[1:])
            if len(items) > 1:
                found[at + 1 : at + 1 + len(items)] = (replace(it, marker="-") for it in items)
    return found
