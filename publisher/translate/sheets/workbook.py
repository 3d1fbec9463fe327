"""A sheet as an `.xlsx` file. A hidden row names the columns, so they may be moved, and the rows sorted."""

import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from publisher.languages import spelt
from publisher.load.text import MEGABYTE, read_bytes
from publisher.model.language import find_flag
from publisher.problems import Phrase, Position, ProblemError, error, say
from publisher.translate.sheets.rows import Row, Sheet, Work, as_in_a_cell
from publisher.translate.text.conventions import name_of

_LARGEST = 100 * MEGABYTE
_HEAD, _LINE, _TALLEST = 5, 13.5, 409
"""The row of the headings; and in points, a line of text and the most that a row may take."""
_LANGUAGE, _TICK = "#language", "x"
_NAMES = {
    "#translator": say("If you are its translator, your name:"),
    "#reviewer": say("If you have read every row as its reviewer, your name:"),
}
_TYPED = ("translation", "needs_work", "comments")
_SENT = tuple(f"sent_{name}" for name in _TYPED)
_ADVICE = say(
    "Leave the grey cells as they are, and keep what stands in {{braces}}. "
    "An x marks a translation that needs work: correct it, or delete the x."
)


@dataclass(frozen=True)
class _Column:
    heading: Phrase | None
    """None hides it."""
    width: int
    is_aside: bool = False


_COLUMNS = {
    "source": _Column(say("Source"), 42),
    "reference": _Column(say("For reference"), 36),
    "translation": _Column(say("Translation"), 42),
    "needs_work": _Column(say("Needs work"), 10),
    "comments": _Column(say("Comments"), 22),
    "notes": _Column(say("Notes"), 52, is_aside=True),
    "problems": _Column(say("Problems"), 30, is_aside=True),
    "room": _Column(say("Room, in characters"), 12, is_aside=True),
    "catalogue": _Column(say("Catalogue"), 18, is_aside=True),
    "key": _Column(say("Key"), 26, is_aside=True),
    **dict.fromkeys(_SENT, _Column(None, 10)),
}
_AT = {name: number for number, name in enumerate(_COLUMNS, 1)}
_GREY, _DARK, _YELLOW = (PatternFill("solid", fgColor=it, bgColor=it) for it in ("F1F3F4", "3D5A6C", "FFF3C4"))
_BORDER = Border(*[Side("thin", color="C9CED2")] * 4)


def to_bytes(sheet: Sheet, worded: Callable[[Phrase], str]) -> bytes:
    book = openpyxl.Workbook()
    page = book.worksheets[0]
    page.title, book.properties.creator = sheet.language, "publisher"
    _head(page, sheet, worded)
    for number, row in enumerate(sheet.rows, _HEAD + 1):
        said = ("\n".join(worded(it) for it in (problem.message, problem.hint) if it) for problem in row.problems)
        texts = {"source": row.source, "reference": row.reference, "notes": row.notes, "problems": "\n".join(said)}
        texts |= {"room": str(row.room or ""), "catalogue": row.domain, "key": row.key}
        for names, work in ((_TYPED, row.work), (_SENT, row.sent)):
            texts |= zip(names, (work.translation, _TICK * work.needs_work, work.comments), strict=True)
        for name, text in texts.items():
            cell = _write(page, number, name, text)
            cell.border, cell.font = _BORDER, Font(name="Arial", size=9 if _COLUMNS[name].is_aside else 10)
            if name not in _TYPED:
                cell.fill = _GREY
        if row.room:
            page.cell(number, _AT["room"], row.room).number_format = "0"
        texts["translation"] = texts["translation"] or row.source + " " * (len(row.source) // 4)
        page.row_dimensions[number].height = min(_LINE * max(map(_lines, texts.items())) + 4, _TALLEST)
    last, (words, tick) = _HEAD + len(sheet.rows), (get_column_letter(_AT[name]) for name in _TYPED[:2])
    page.auto_filter.ref, page.freeze_panes = f"A{_HEAD}:{get_column_letter(len(_AT))}{last}", f"B{_HEAD + 1}"
    if sheet.rows:
        waits = FormulaRule(formula=[f'OR(${words}{_HEAD + 1}="",${tick}{_HEAD + 1}<>"")'], fill=_YELLOW)
        page.conditional_formatting.add(f"{words}{_HEAD + 1}:{words}{last}", waits)
    page.print_area = f"A2:{get_column_letter(_AT['comments'])}{last}"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr, page.print_title_rows = PageSetupProperties(fitToPage=True), f"{_HEAD}:{_HEAD}"
    book.save(file := BytesIO())
    return file.getvalue()


def _head(page: Any, sheet: Sheet, worded: Callable[[Phrase], str]) -> None:
    languages = {"translation": sheet.language, "reference": sheet.reference}
    for name, column in _COLUMNS.items():
        _write(page, 1, name, f"#{name}")
        heading = worded(column.heading) if column.heading else ""
        cell = _write(
            page, _HEAD, name, f"{heading}: {name_of(code, code)}" if (code := languages.get(name)) else heading
        )
        cell.fill, cell.font = _DARK, Font(name="Arial", size=10, bold=True, color="FFFFFF")
        size = page.column_dimensions[get_column_letter(_AT[name])]
        size.width = column.width
        size.hidden = not column.heading or (name == "reference" and not any(row.reference for row in sheet.rows))
    page.row_dimensions[1].hidden = True
    _write(page, 2, "source", worded(_ADVICE)).alignment = Alignment(vertical="center", wrap_text=True)
    page.merge_cells(start_row=2, end_row=2, start_column=1, end_column=_AT["comments"])
    _write(page, 2, _SENT[0], _LANGUAGE)
    _write(page, 2, _SENT[1], sheet.language)
    _write(page, 2, _SENT[2], sheet.reference)
    for number, (mark, label) in enumerate(_NAMES.items(), 3):
        _write(page, number, "source", worded(label)).font = Font(name="Arial", size=10, bold=True)
        box = _write(page, number, "translation", "")
        box.border, box.fill = Border(*[Side("medium", color="3D5A6C")] * 4), _YELLOW
        _write(page, number, _SENT[0], mark)
    for number in range(2, _HEAD + 1):
        page.row_dimensions[number].height = 2 * _LINE + 6


def _write(page: Any, number: int, column: str, text: str) -> Any:
    """As text, whatever it looks like, and so is whatever is typed there."""
    cell = page.cell(number, _AT[column], re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", as_in_a_cell(text)) or None)
    cell.number_format, cell.alignment = "@", Alignment(vertical="top", wrap_text=True)
    cell.data_type, cell.quotePrefix = "s" if text else "n", text.startswith(("=", "+", "-", "@", "'"))
    return cell


def _lines(named: tuple[str, str]) -> int:
    column = _COLUMNS[named[0]]
    room = column.width * (1.1 if column.is_aside else 0.95)
    return sum(ceil(len(line) / room) or 1 for line in named[1].split("\n")) if column.heading else 1


def read_sheet(path: Path) -> Sheet:
    """Raises ProblemError if it is not one that `to_bytes` began."""
    for rows in _pages(path):
        names = next((row for row in rows if "#key" in row and "#source" in row), ())
        at = {name: names.index(f"#{name}") for name in _COLUMNS if f"#{name}" in names}
        if {*_TYPED, *_SENT, "catalogue"} <= {*at}:
            cells = [{name: row[index] if index < len(row) else None for name, index in at.items()} for row in rows]
            marked = {row[_SENT[0]]: row for row in cells if not row["key"]}
            if language := spelt(str(marked.get(_LANGUAGE, {}).get(_SENT[1]))):
                translator, reviewer = (str(marked.get(it, {}).get("translation") or "").strip() for it in _NAMES)
                sheet = Sheet(language, [], translator, reviewer, spelt(str(marked[_LANGUAGE][_SENT[2]])) or "")
                heading = min((n for n, row in enumerate(cells) if row["key"] and row["key"] != "#key"), default=0)
                for number, row in enumerate(cells[heading + 1 :], heading + 2):
                    _take(sheet, row, Position(str(path), number))
                return sheet
    message = say("this is not a sheet that `publisher locales export` wrote, or its hidden rows or columns are gone")
    raise ProblemError(
        error("bad-sheet", Position(str(path)), message, say("export a new one, and copy the translations into it"))
    )


def _pages(path: Path) -> Iterator[list[tuple[Any, ...]]]:
    data = BytesIO(read_bytes(path, str(path), _LARGEST))
    try:
        if sum(part.file_size for part in ZipFile(data).infolist()) > _LARGEST:
            raise ProblemError(
                error("limit", Position(str(path)), say("a sheet may be at most {size} MB", size=_LARGEST // MEGABYTE))
            )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(data, read_only=True)
            for page in book.worksheets:
                page.reset_dimensions()
            pages = [list(page.iter_rows(values_only=True)) for page in book.worksheets]
    except ProblemError:
        raise
    except Exception:  # the library raises whatever a damaged file happens to cause
        message = say("this file cannot be read as a spreadsheet")
        raise ProblemError(
            error("bad-sheet", Position(str(path)), message, say("save it as .xlsx, with no password"))
        ) from None
    return iter(pages)


def _take(sheet: Sheet, cells: dict[str, Any], position: Position) -> None:
    texts = {name: as_in_a_cell("" if it is None else str(it)) for name, it in cells.items()}
    if not texts["key"] and not texts["translation"]:
        return
    if not (texts["key"] and texts["catalogue"]):
        message = say("this row has lost its key, so its translation is not taken")
        sheet.problems.append(error("bad-row", position, message, say("type the translation into its own row")))
    elif not all(cells[name] is None or type(cells[name]) in (str, int) for name in ("translation", "comments")):
        message = say("the spreadsheet has turned what was typed here into a date or a number")
        sheet.problems.append(error("bad-row", position, message, say("type it again, with an apostrophe before it")))
    else:
        work, sent = (
            Work(texts[words], bool(texts[tick]) and find_flag(texts[tick]) is not False, texts[comments])
            for words, tick, comments in (_TYPED, _SENT)
        )
        sheet.rows.append(
            Row(
                texts["catalogue"],
                texts["key"],
                texts["source"],
                work,
                sent,
                texts.get("reference", ""),
                number=position.line,
            )
        )
