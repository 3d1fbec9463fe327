"""Paragraphs and lists, kept as data until a template prints them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby, pairwise

from markupsafe import Markup

_LIST_TAGS = {"bullet": "ul", "numbered": "ol"}


@dataclass(frozen=True)
class Prose:
    blocks: tuple[tuple[str, Markup], ...] = ()
    """Each paragraph or item of a list, after its kind."""

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def __add__(self, other: Prose) -> Prose:
        return Prose(self.blocks + other.blocks)

    def __html__(self) -> str:
        html = ""
        for kind, blocks in groupby(self.blocks, key=lambda block: block[0]):
            item, around = ("li", _LIST_TAGS[kind]) if kind in _LIST_TAGS else ("p", "")
            items = "".join(f"<{item}>{words}</{item}>" for _, words in blocks)
            html += f"<{around}>{items}</{around}>" if around else items
        return html

    __str__ = __html__

    @property
    def lengths(self) -> list[int]:
        """How many characters each block prints."""
        return [len(words.striptags()) for _, words in self.blocks]

    @property
    def run_in(self) -> tuple[Markup, Prose]:
        """The words of an opening paragraph, which can follow a heading on its line, and the rest."""
        opens = bool(self.blocks) and self.blocks[0][0] not in _LIST_TAGS
        return (self.blocks[0][1], Prose(self.blocks[1:])) if opens else (Markup(), self)

    def split(self) -> list[Prose]:
        """Cut after each paragraph."""
        ends = {number for number, (kind, _) in enumerate(self.blocks, 1) if kind not in _LIST_TAGS}
        return [Prose(self.blocks[start:end]) for start, end in pairwise(sorted({0, *ends, len(self.blocks)}))]
