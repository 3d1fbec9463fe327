"""A document as any of the readers gives it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby

from publisher.problems import Phrase, say

TITLE, MINOR = -1, 9
"""The levels of a document's title, and of a heading that is only a bold or short line."""
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufe0f\ufeff\ufffc\ufffe\uffff\ud800-\udfff]")


@dataclass(frozen=True)
class Run:
    text: str
    em: bool = False
    strong: bool = False
    link: str = ""
    struck: bool = False


@dataclass(frozen=True)
class Paragraph:
    runs: tuple[Run, ...]
    level: int = 0
    """Of a heading."""
    marker: str = ""
    """Of a list's item: `-`, `3.` or `b)`."""
    depth: int = 0
    is_line: bool = False
    """It follows the one before with no gap, so it may only be where a line was wrapped."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def is_bold(self) -> bool:
        return all(run.strong for run in self.runs if any(map(str.isalnum, run.text))) and any(
            r.strong for r in self.runs
        )

    def cut(self, start: int, end: int | None = None) -> "Paragraph":
        """Just these characters."""
        runs, at, end = [], 0, len(self.text) if end is None else end
        for run in self.runs:
            runs.append(replace(run, text=run.text[max(start - at, 0) : max(end - at, 0)]))
            at += len(run.text)
        return replace(self, runs=tidied(runs))


@dataclass(frozen=True)
class Picture:
    data: bytes
    ending: str
    caption: str = ""


Cell = tuple[Paragraph, ...]


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Cell, ...], ...]
    """All of one length."""
    has_head: bool | None = None
    """None if the document does not say."""


Block = Paragraph | Picture | Table


@dataclass
class Manuscript:
    blocks: list[Block] = field(default_factory=list)
    language: str = ""
    """As the file declares it."""
    losses: list[Phrase] = field(default_factory=list)
    """What could not be carried over as it was."""

    def lose(self, what: Phrase, words: str = "") -> None:
        self.losses.append(say("{what}: “{words}”", what=what, words=opening_of(words)) if words.strip() else what)


def opening_of(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= 60 else f"{words[:59]}…"


def tidied(runs: Iterable[Run]) -> tuple[Run, ...]:
    """With single spaces and none at the ends. Tabs stay, since they may part the cells of a table."""
    kept, last = list[Run](), " "
    for style, alike in groupby(runs, lambda run: replace(run, text="")):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", "".join(run.text for run in alike)))
        text = re.sub(r"\s*\t\s*|\s{2,}|[\n\r\v\f\u2028\u2029]", lambda gap: "\t" if "\t" in gap[0] else " ", text)
        if text := text.lstrip() if last.isspace() else text:
            kept.append(replace(style, text=text))
            last = text[-1]
    while kept and kept[-1].text[-1].isspace():
        last_run = kept.pop()
        kept += [replace(last_run, text=last_run.text.rstrip())] * bool(last_run.text.strip())
    return tuple(kept)


def lines_of(runs: Iterable[Run], like: Paragraph) -> list[Paragraph]:
    """A paragraph for each line that a `\\n` ends. A heading stays whole, and an item's later lines stand in it."""
    lines: list[list[Run]] = [[]]
    for run in runs:
        for number, part in enumerate([run.text] if like.level else run.text.split("\n")):
            lines += [[]] * bool(number)
            lines[-1].append(replace(run, text=part))
    found, follows = list[Paragraph](), False
    for line in map(tidied, lines):
        if line:
            later = replace(like, marker="", depth=like.depth + bool(like.marker)) if found else like
            found.append(replace(later, runs=line, is_line=follows))
        follows = bool(line)
    return found


def table_of(rows: list[list[list[Block]]], has_head: bool | None = None) -> list[Block]:
    """One that only lays a page out is taken apart. Pictures follow their table."""
    rows = [row for row in rows if any(row)]
    inside = [block for row in rows for cell in row for block in cell]
    filled = [n for n in range(max(map(len, rows), default=0)) if any(_words(row, n) for row in rows)]
    is_layout = any(isinstance(it, Table) for it in inside) or any(len(cell) > 8 for row in rows for cell in row)
    if len(rows) < 2 or len(filled) < 2 or is_layout:
        return inside
    cells = tuple(tuple(_words(row, n) for n in filled) for row in rows)
    return [Table(tuple(filter(any, cells)), has_head), *(block for block in inside if isinstance(block, Picture))]


def _words(row: list[list[Block]], column: int) -> Cell:
    return tuple(it for cell in row[column : column + 1] for it in cell if isinstance(it, Paragraph))


def numbered(count: int, style: str) -> str:
    """An item's marker. `style` is its list's first: `1`, `a` or `i`."""
    romans = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
    if style.lower() == "a" and 0 < count <= 26:
        return f"{chr(96 + count)})"
    return f"{romans[count - 1]})" if style.lower() == "i" and 0 < count <= len(romans) else f"{count}."
