"""Paragraphs and lists, kept as data until a template prints them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup, escape

_LIST_TAGS = {"bullet": "ul", "numbered": "ol"}


class ProseBlock(NamedTuple):
    """A paragraph or an item of a list, as in `TextBlock`."""

    kind: str
    words: Markup
    depth: int = 0
    label: str = ""

    @property
    def number(self) -> int | None:
        return int(self.label[:-1]) if self.label[:-1].isdigit() else None

    @property
    def stands_alone(self) -> bool:
        return self.kind not in _LIST_TAGS and not self.depth


@dataclass(frozen=True)
class Prose:
    blocks: tuple[ProseBlock, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def __add__(self, other: Prose) -> Prose:
        return Prose(self.blocks + other.blocks)

    def __html__(self) -> str:
        return _html([block for block in self.blocks if block.words])

    __str__ = __html__

    @property
    def lengths(self) -> list[int]:
        """How many characters each block prints."""
        return [len(block.words.striptags()) for block in self.blocks]

    @property
    def run_in(self) -> tuple[Markup, Prose]:
        """The words of an opening paragraph, which can follow a heading on its line, and the rest."""
        opens = bool(self.blocks) and self.blocks[0].stands_alone
        return (self.blocks[0].words, Prose(self.blocks[1:])) if opens else (Markup(), self)

    @property
    def inline(self) -> Markup:
        """For a cell or a caption, which can hold no paragraphs. Items keep their markers and their own lines."""
        return Markup(" ").join(_inline(block) for block in self.blocks if block.words)

    def split(self) -> list[Prose]:
        """Cut after each paragraph."""
        ends = {number for number, block in enumerate(self.blocks, 1) if block.stands_alone}
        return [Prose(self.blocks[start:end]) for start, end in pairwise(sorted({0, *ends, len(self.blocks)}))]


def _inline(block: ProseBlock) -> Markup:
    if block.stands_alone:
        return block.words
    marker = "–" if block.kind == "bullet" else block.label
    point = Markup('<span class="point" style="margin-left:{}em"><span class="marker">{} </span>{}</span>')
    return point.format(round(1.3 * (block.depth + (block.kind in _LIST_TAGS)), 1), marker, block.words)


def _html(blocks: Sequence[ProseBlock]) -> str:
    """The blocks that are deeper than the first stand inside the item before them."""
    html, closing, last = "", "", None
    depth = blocks[0].depth if blocks else 0
    starts = [index for index, block in enumerate(blocks) if block.depth <= depth]
    for start, end in pairwise([*starts, len(blocks)]):
        block, inside = blocks[start], _html(blocks[start + 1 : end])
        if not (last and _goes_on(last, block)):
            tag = _LIST_TAGS.get(block.kind)
            # WeasyPrint reads only the style, and screen readers only the attribute.
            number = 1 if block.number is None else block.number
            first = f' start="{number}" style="counter-reset:list-item {number - 1}"' * (number != 1)
            html, closing = html + closing + (f"<{tag}{first}>" if tag else ""), f"</{tag}>" if tag else ""
        if block.kind in _LIST_TAGS:
            own = block.kind == "numbered" and block.number is None
            style = f' style="list-style-type:&quot;{escape(block.label)} &quot;"' * own
            html += f"<li{style}>{block.words}{inside}</li>"
        else:
            html += f"<p>{block.words}</p>{inside}"
        last = block
    return html + closing


def _goes_on(last: ProseBlock, block: ProseBlock) -> bool:
    return last.kind == block.kind and block.number == (None if last.number is None else last.number + 1)
