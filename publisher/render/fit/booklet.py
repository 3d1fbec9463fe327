"""A booklet in which no page but the last ends more than a quarter empty."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from publisher.render.document import Document, Master
from publisher.render.fit.flow import LARGEST_HOLE, Page, paginated
from publisher.render.typeset import lay_out, master_of
from publisher.render.views.blocks import Block, Heading, PageBreak
from publisher.render.views.booklet import Booklet, pointed
from publisher.render.views.estimates import height_of

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout

_DOUBTS = (3, 10)
"""Millimetres left free on each page, at each try at breaking them anew."""
_WIDEST_GAP, _SMALL = 8, 13
"""Millimetres: what is added between two blocks at most, and the shortfall of a page that this alone should mend."""
_UNINKED = 3
"""Millimetres of a block's foot that may be blank."""


@dataclass(order=True)
class _Try:
    worst: float
    blocks: Sequence[Block] = field(compare=False)
    layout: PageLayout = field(compare=False)
    lacking: Mapping[int, float] = field(compare=False)


def _broken(pages: Sequence[Page], blocks: Sequence[Block]) -> Iterator[Block]:
    for page in pages:
        yield from (replace(blocks[n], split=page.runs_on and n == page.blocks[-1]) for n in page.blocks)
        if not page.runs_on and page is not pages[-1]:
            yield PageBreak()


def space_out(layout: PageLayout, page: int, ids: Sequence[str], room: float) -> None:
    """If the page's hole is too large, widens the gaps above these blocks."""
    if ids and (lack := _lack(layout, page, room)) > 0:
        layout.widen_gaps(page, ids, min((lack + 2) / len(ids), _WIDEST_GAP))


def _lack(layout: PageLayout, page: int, room: float) -> float:
    return (1 - LARGEST_HOLE) * room - layout.depth_filled(page) + _UNINKED


def _lacking(layout: PageLayout, booklet: Booklet, room: float) -> dict[int, float]:
    """For each page with too large a hole, the millimetres that it lacks."""
    anchors = layout.anchors
    pages = [anchors[block.anchor] for block in booklet.blocks if block.anchor in anchors] or [0]
    text = range(min(pages), anchors.get(f"{booklet.anchor}-end", max(pages)))
    return {page: lack for page in text if (lack := _lack(layout, page, room)) > 0}


def _heights(layout: PageLayout, blocks: Sequence[Block]) -> dict[str, float]:
    """Each from the foot of the block before to its own."""
    feet, heights, page, above = layout.feet_of(block.anchor for block in blocks), {}, None, 0.0
    for block in blocks:
        if foot := feet.get(block.anchor):
            passed = range(foot[0] if page is None else page, foot[0])
            height = foot[1] - above + sum(layout.depth_filled(each) for each in passed)
            heights[block.anchor] = height + (7.5 if isinstance(block, Heading) else 3) * bool(passed)
            page, above = foot
    return heights


def fit_booklet(booklet: Booklet, document: Document, room: float) -> Master:
    """It is first left to break by itself, in an order that comes from estimates. Only one with a hole is set again."""

    def set_as(blocks: Iterable[Block]) -> _Try:
        shown = pointed([*blocks], kept=True)
        layout = lay_out(document.chosen({"booklet": replace(booklet, blocks=shown)}))
        lacking = _lacking(layout, booklet, room)
        return _Try(max(lacking.values(), default=0), shown, layout, lacking)

    blocks = booklet.blocks
    best = set_as(blocks[n] for page in paginated(blocks, [*map(height_of, blocks)], room) for n in page.blocks)
    measured = _heights(best.layout, best.blocks) if best.worst > _SMALL else {}
    heights = [measured.get(block.anchor) or height_of(block) for block in blocks]
    for doubt in _DOUBTS:
        if best.worst > _SMALL:
            best = min(best, set_as(_broken(paginated(blocks, heights, room - doubt), blocks)))
    pages, feet = best.layout.anchors, best.layout.feet_of(block.anchor for block in blocks if best.worst)
    for page in best.lacking:
        gaps = [
            after.anchor
            for before, after in pairwise(best.blocks)
            if feet.get(before.anchor, (None,))[0] == page == pages.get(after.anchor) and not before.leads
        ]
        space_out(best.layout, page, gaps, room)
    return master_of(best.layout, {})
