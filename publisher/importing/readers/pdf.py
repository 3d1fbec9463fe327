"""A PDF's text, in the order in which it was written. Paragraphs, headings and tables are told by their places."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from publisher.importing.manuscript import Block, Manuscript, Paragraph, Picture, Run, table_of, tidied
from publisher.model.list_items import ITEM
from publisher.problems import Position, ProblemError, error, say

MOST_PAGES, _MOST_PIXELS = 200, 50_000_000
_CELL_GAP, _LEADING, _LARGER = 1.6, 1.55, 1.12
"""In sizes of the type: the gap that parts two cells, the step between a paragraph's lines, and a heading's size."""
_BARE_GAP = 0.45
"""Parts two cells if it holds no space, in a file that has spaces between its words."""
_MARGIN, _SMALLEST_PICTURE, _MANY_SHAPES = 0.09, 30, 150
_HYPHENS = ("\x02", "\ufffe")

_Row = list[tuple[float, Paragraph]]
"""Each with its left edge."""


@dataclass
class _Piece:
    """A line, or later a paragraph. In points from the page's lower left corner."""

    left: float
    right: float
    top: float
    """Its first baseline."""
    foot: float
    size: float
    runs: list[Run] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()


def read(data: bytes, path: Path, _language: str) -> Manuscript:
    with closing(pypdfium2.PdfDocument(data)) as document:
        if len(document) > MOST_PAGES:
            message = say("this file has more than {count} pages", count=MOST_PAGES)
            raise ProblemError(error("limit", Position(str(path)), message, say("shorten it, or split it in two")))
        language = ctypes.create_string_buffer(128)
        raw.FPDFCatalog_GetLanguage(document, ctypes.cast(language, ctypes.POINTER(ctypes.c_ushort)), 126)
        declared = language.raw.decode("utf-16-le").rstrip("\0")
        manuscript = Manuscript(language=declared)
        pages = [(page, _lines(page)) for page in document]
        _drop_running_heads(pages, manuscript)
        sizes = Counter(round(line.size) for _, lines in pages for line in lines for _ in line.text)
        usual = next((size for size, _ in sizes.most_common(1)), 0)
        larger = sorted((size for size in sizes if size > _LARGER * usual), reverse=True)
        found = (it for n, (page, lines) in enumerate(pages, 1) for it in _rows(page, n, lines, larger, manuscript))
        for is_table, group in groupby(found, lambda it: isinstance(it, list) and len(it) > 1):
            run = list(group)
            rows = [it for it in run if isinstance(it, list)]
            manuscript.blocks += _table(rows) if is_table else (it[0][1] if isinstance(it, list) else it for it in run)
    return manuscript


def _lines(page: Any) -> list[_Piece]:
    text, lines, name = page.get_textpage(), list[_Piece](), ctypes.create_string_buffer(200)
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    letters = [chr(raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars())]
    typed = {at for at, it in enumerate(letters) if it.isspace() and not raw.FPDFText_IsGenerated(text, at)}
    for index, letter in enumerate(letters):
        if letter.isspace():
            if lines:
                lines[-1].runs.append(replace(lines[-1].runs[-1], text=" "))
            continue
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
        size, font = raw.FPDFText_GetFontSize(text, index) * (abs(matrix.d) or 1), name.value.lower()
        last = lines[-1] if lines else None
        gap = _BARE_GAP if typed and letters[index - 1].isspace() and index - 1 not in typed else _CELL_GAP
        is_near = last and (x.value - last.right < gap * size or _is_marker(last.text))
        if not (last and abs(last.foot - y.value) < 0.6 * max(size, last.size) and is_near):
            lines.append(last := _Piece(x.value, x.value, y.value, y.value, size))
        last.right, last.size = text.get_charbox(index)[2], max(size, last.size)
        last.runs.append(Run(letter, bool(re.search(rb"ital|obli|-it$", font)), bool(re.search(rb"bold|black", font))))
    return lines


def _is_marker(text: str) -> bool:
    return (found := ITEM.match(f"{text} x")) is not None and found.end() > len(text)


def _drop_running_heads(pages: list[tuple[Any, list[_Piece]]], manuscript: Manuscript) -> None:
    """Page numbers, and what stands in the margin of most pages."""

    def in_margin(page: Any, line: _Piece) -> bool:
        return not _MARGIN < line.top / page.get_height() < 1 - _MARGIN

    def shape(line: _Piece) -> str:
        return re.sub(r"\d+", "", line.text).strip(" -–/")

    seen = Counter(words for page, lines in pages for words in {shape(it) for it in lines if in_margin(page, it)})
    running = [words for words, count in seen.items() if count > max(1, len(pages) / 2)]
    for page, lines in pages:
        lines[:] = (
            it
            for it in lines
            if not (in_margin(page, it) and shape(it) in (*running, *[""] * (it is lines[-1] or it is lines[0])))
        )
    for words in sorted(filter(None, running)):
        manuscript.lose(say("a page's header or footer is left out"), words)


def _paragraphs(lines: list[_Piece]) -> list[_Piece]:
    """A line goes on in the next if the next one's first word would not have fitted on it."""
    found: list[_Piece] = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before and _goes_on(before, line, lines):
            whole, runs = found[-1], _trimmed(found[-1].runs)
            is_broken = runs[-1].text in _HYPHENS
            whole.runs = [
                *(runs[:-1] if is_broken else runs),
                *[replace(runs[-1], text=" ")] * (not is_broken),
                *line.runs,
            ]
            whole.right, whole.foot = max(whole.right, line.right), line.foot
        else:
            found.append(replace(line))
    return found


def _trimmed(runs: list[Run]) -> list[Run]:
    return runs[: max(at for at, run in enumerate(runs) if run.text != " ") + 1]


def _goes_on(before: _Piece, line: _Piece, lines: list[_Piece]) -> bool:
    is_below = 0 < before.foot - line.top < _LEADING * line.size and abs(before.size - line.size) < 0.5
    if not is_below or abs(line.left - before.left) > 4 * line.size or ITEM.match(line.text):
        return False
    edge = max(other.right for other in lines if abs(other.left - before.left) < 4 * line.size)
    word = (line.right - line.left) * (len(line.text.split()[0]) + 2) / len(line.text)
    in_cell = any(abs(other.top - before.top) < 2 and other.right < before.left for other in lines)
    return before.right + word > edge or before.text.endswith(_HYPHENS) or (in_cell and line.text[0].islower())


def _rows(
    page: Any, number: int, lines: list[_Piece], larger: list[int], manuscript: Manuscript
) -> Iterator[_Row | Picture]:
    """Paragraphs that stand side by side share a row."""
    if not lines:
        if next(page.get_objects(), None):
            manuscript.lose(say("page {number} has no text that can be read: it may be a scan", number=number))
        return
    if sum(1 for _ in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=4)) > _MANY_SHAPES:
        manuscript.lose(say("any drawing on page {number} is left out", number=number))
    pictures, rows = sorted(_pictures(page), key=lambda found: -found[0]), list[list[_Piece]]()
    for piece in _paragraphs(lines):
        if rows and abs(rows[-1][-1].top - piece.top) < piece.size and piece.left > rows[-1][-1].right:
            rows[-1].append(piece)
        else:
            rows.append([piece])

    def paragraph(piece: _Piece) -> Paragraph:
        level = larger.index(round(piece.size)) + 1 if round(piece.size) in larger and len(piece.text) < 120 else 0
        runs = (replace(run, strong=False) if level else run for run in piece.runs)
        return Paragraph(tidied(runs), min(level, 6), is_line=piece is rows[0][0] and number > 1)

    for row in rows:
        while pictures and pictures[0][0] > row[0].top:
            yield pictures.pop(0)[1]
        yield [(piece.left, paragraph(piece)) for piece in row]
    yield from (picture for _, picture in pictures)


def _table(rows: list[_Row]) -> list[Block]:
    """Its head may be repeated on a later page, and a row may have empty cells."""
    columns, head = [left for left, _ in max(rows, key=len)], [it.text for _, it in rows[0]]
    cells: list[list[list[Block]]] = []
    for row in (it for it in rows if it is rows[0] or [cell.text for _, cell in it] != head):
        cells.append([[] for _ in columns])
        for at, (left, paragraph) in enumerate(row):
            nearest = min((abs(start - left), number) for number, start in enumerate(columns))[1]
            cells[-1][at if len(row) == len(columns) else nearest].append(paragraph)
    return table_of(cells)


def _pictures(page: Any) -> Iterator[tuple[float, Picture]]:
    """With the height of its middle. One that fills the page is a background, or the scan behind the text."""
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=4):
        (left, foot, right, top), (width, height) = image.get_bounds(), image.get_px_size()
        is_background = (right - left) * (top - foot) > 0.9 * page.get_width() * page.get_height()
        if min(right - left, top - foot) > _SMALLEST_PICTURE and not is_background and width * height <= _MOST_PIXELS:
            file = BytesIO()
            image.get_bitmap(render=True, scale_to_original=True).to_pil().save(file, "PNG")
            yield (foot + top) / 2, Picture(file.getvalue(), ".png")
