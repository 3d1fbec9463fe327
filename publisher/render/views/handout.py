"""A handout: all that is needed to play, as one run of blocks under a masthead."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from operator import itemgetter

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING, Block, Grid, Heading, Illustration, Passage, Strip, Subheading, Tier
from publisher.render.views.estimates import column_share
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.glance import Glance, brief_credits, glance_of, strip_of
from publisher.render.views.parts.pictures import PictureArea, map_illustration
from publisher.render.views.parts.wide import TableRoom, fitted
from publisher.render.views.sections import Sections, section_title

_MASTHEAD, _WIDE_MAP, _COLUMN_MAP = 0.2, 0.3, 0.4
"""Shares of a page's height: what the masthead takes, and the most that a map is drawn to."""
_BOARD, _LARGEST_MAP, _BESIDE_ITS_LEGEND = 0.38, 0.55, 0.88
"""Likewise: the least for a board, the most beside a short text, and what text and map may fill between them."""
_ROOM_FOR_A_WIDE_MAP = ((0, 1), (1.5, 2.3))
"""Lengths of text, in sides, at which a map across the page costs no further side and no small type."""
_TABLE_TYPE = 9.5
"""Points. Larger type gives way if a table is too wide in it."""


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
    anchor: str = ""

    @property
    def runs(self) -> list[tuple[bool, list[Block]]]:
        """The blocks, by whether they go across the page, as a wide table and its heading do. Columns come last."""
        wide = [isinstance(it, Tier) or (isinstance(it, Grid) and "wide" in it.style.split()) for it in self.blocks]
        wide.append(False)
        across = (wide[at] or (isinstance(block, Heading) and wide[at + 1]) for at, block in enumerate(self.blocks))
        grouped = groupby(zip(across, self.blocks, strict=True), itemgetter(0))
        runs = [(spans, [block for _, block in run]) for spans, run in grouped]
        return runs if runs and not runs[-1][0] else [*runs, (False, [])]

    @staticmethod
    def grouped(blocks: list[Block]) -> list[list[Block]]:
        """Each alone, but a rule with the table that it uses, for one column."""
        groups = [[block] for block in blocks[:1]]
        for before, block in pairwise(blocks):
            is_rule = isinstance(before, Passage) and before.leads
            if is_rule and isinstance(block, Grid) and not block.long and "listed" not in block.style:
                groups[-1].append(block)
            else:
                groups.append([block])
        return groups


def _spanning(block: Block, column: PictureArea, page: PictureArea) -> Block:
    """A table that does not fit a column goes across the page."""
    narrow, wide = (TableRoom(area, _TABLE_TYPE, 0.7) for area in (column, page))
    if (
        isinstance(block, Grid)
        and block.rows
        and len(block.rows[0]) > 3
        and not narrow.holds(block)
        and wide.holds(block)
    ):
        return replace(block, style=f"{block.style} wide")
    return fitted(block, narrow)


def handout_of(words: GameText, column: PictureArea, page: PictureArea) -> Handout:
    return handout_with(run_of(words, Sections(words, column, closely=True).all()), words, column, page)


def run_of(words: GameText, sections: Mapping[str, list[Block]]) -> list[Block]:
    blocks: list[Block] = []
    for name, section in sections.items():
        is_opening = name == "briefing" and not blocks and name not in words.scenario.sections
        if is_opening and not any(isinstance(block, Grid | Subheading) for block in section):
            # It opens the text with no heading, so it can have no subheadings.
            section = [replace(block, named=False) if isinstance(block, Passage) else block for block in section]
        elif section:
            blocks.append(Heading(title=section_title(words, name)))
        blocks += section
    return blocks


def handout_with(run: list[Block], words: GameText, column: PictureArea, page: PictureArea) -> Handout:
    """These blocks, under the scenario's masthead and with its map."""
    blocks = [_spanning(block, column, page) for block in run]
    wide, sides = None, _MASTHEAD + column_share(blocks, page.height) / 2
    plan = words.scenario.map
    if plan and (plan.grid or any(low <= sides <= high for low, high in _ROOM_FOR_A_WIDE_MAP)):
        share = min(max(_BESIDE_ITS_LEGEND - sides, _BOARD if plan.grid else _WIDE_MAP), _LARGEST_MAP)
        wide = map_illustration(words, page, "page", share * page.height)
        sides += column_share([wide], page.height)
    elif plan:
        blocks.insert(0, map_illustration(words, column, "page", _COLUMN_MAP * page.height))
        sides += column_share(blocks[:1], page.height) / 2
    glance, strip = glance_of(words), strip_of(words)
    marked = words.translator.marks_made
    key = words.word("card.key", "† This edition's ruling: see the booklet.") if marked else NOTHING
    small_print = joined([key, brief_credits(words)])
    name = words.word("handout", "Handout")
    return Handout(words.translator.language, name, glance, strip, wide, tuple(blocks), round(sides, 2), small_print)
