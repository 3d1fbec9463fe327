"""A handout: all that is needed to play, as one run of blocks under a masthead."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING, Block, Grid, Heading, Illustration, Strip
from publisher.render.views.estimates import column_share
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.glance import Glance, credit_lines, glance_of, strip_of
from publisher.render.views.parts.pictures import PictureArea, map_illustration
from publisher.render.views.sections import Sections, section_title

_MASTHEAD, _WIDE_MAP, _COLUMN_MAP = 0.2, 0.3, 0.4
"""Shares of a page's height: what the masthead takes, and the most that a map is drawn to."""
_ROOM_FOR_A_WIDE_MAP = ((0, 1), (1.5, 2.3))
"""Lengths of text, in sides, at which a map across the page costs no further side and no small type."""
_LETTERS, _MOST_LINES = 58, 5
"""What a column holds across, and the lines that a cell should take at most."""


@dataclass(frozen=True)
class Handout:
    language: str
    name: Markup
    """What this kind of document is called."""
    glance: Glance
    strip: Strip
    map: Illustration | None
    """If it spans the columns. Otherwise it is the first block."""
    blocks: tuple[Block, ...]
    sides: float
    """About how many it fills in the largest type."""
    small_print: Markup


def _spanning(block: Block) -> Block:
    """A table whose longest words do not fit a column side by side goes across the page."""
    if not isinstance(block, Grid) or not block.head:
        return block
    rows = [row for row in (*block.head, *block.rows) if len(row) == len(block.head[0])]
    texts = [[joined([cell.lead, cell.text]).striptags() for cell in column] for column in zip(*rows, strict=True)]
    widths = [
        max(3, *(max(len(text) / _MOST_LINES, *map(len, text.split(" "))) for text in column)) for column in texts
    ]
    return (
        replace(block, style=f"{block.style} wide")
        if len(widths) > 3 and sum(widths) + 2 * len(widths) > _LETTERS
        else block
    )


def handout_of(words: GameText, column: PictureArea, page: PictureArea) -> Handout:
    blocks: list[Block] = []
    for name, section in Sections(words, column, closely=True).all().items():
        if section and name != "briefing":
            blocks.append(Heading(title=section_title(words, name)))
        blocks += map(_spanning, section)
    wide, sides = None, _MASTHEAD + column_share(blocks, page.height) / 2
    if words.scenario.map and any(low <= sides <= high for low, high in _ROOM_FOR_A_WIDE_MAP):
        wide = map_illustration(words, page, "page", _WIDE_MAP * page.height)
        sides += column_share([wide], page.height)
    elif words.scenario.map:
        blocks.insert(0, map_illustration(words, column, "page", _COLUMN_MAP * page.height))
        sides += column_share(blocks[:1], page.height) / 2
    glance, strip = glance_of(words), strip_of(words)
    marked = words.translator.marks_made
    key = words.word("card.key", "† This edition's ruling: see the booklet.") if marked else NOTHING
    credits = (words.labelled(label, text).removesuffix(".") + "." for label, text in credit_lines(words, notes=False))
    name = words.word("handout", "Handout")
    return Handout(
        words.translator.language, name, glance, strip, wide, tuple(blocks), round(sides, 2), joined([key, *credits])
    )
