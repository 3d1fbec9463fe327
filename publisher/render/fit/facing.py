"""A bilingual booklet's pages, broken at the same places in both languages so that like faces like."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain, pairwise, product

from publisher.render.document import Document, Master
from publisher.render.fit.booklet import space_out
from publisher.render.fit.flow import paginated
from publisher.render.typeset import lay_out, master_of
from publisher.render.views.blocks import Passage
from publisher.render.views.booklet import Booklet, pointed

_GALLEY, _SPARE = 250_000, 0.53
"""Millimetres: the height of the page on which the blocks are measured, and what is left free on a real one."""
_POINTER = 4.5
"""The line that a rule gains if its table does not follow it after all."""


def fit_facing(halves: Sequence[Booklet], document: Document, width: float, room: float) -> Master:
    """The template is told the blocks of each spread."""
    galley = lay_out(replace(document, styles=(*document.styles, f"@page {{ size: {width}mm {_GALLEY}mm }}")))
    pages, blocks = galley.anchors, halves[0].blocks
    ids = [[f"block-{side}-{number}" for number in range(len(blocks) + 1)] for side in (0, 1)]
    if not all(id in pages for side in ids for id in side):  # a club's template lays the text out in its own way
        return master_of(lay_out(document), {})
    tops = [[galley.top_of(id, pages[id]) for id in side] for side in ids]
    heights = [max(side[at + 1] - side[at] for side in tops) for at in range(len(blocks))]
    for at, block in enumerate(blocks):
        heights[at] += _POINTER * (len(block.cites) - len(block.pointers)) if isinstance(block, Passage) else 0
    planned = paginated(blocks, heights, room - _SPARE, may_split=False)
    order = [number for page in planned for number in page.blocks]
    ends = accumulate(len(page.blocks) for page in planned)
    spreads = list(pairwise(sorted({0, *(end for end, page in zip(ends, planned, strict=True) if not page.runs_on)})))
    ordered = []
    for half in halves:
        each = (pointed([half.blocks[number] for number in order[first:last]]) for first, last in spreads)
        ordered.append(replace(half, blocks=tuple(chain.from_iterable(each))))
    layout = lay_out(document.chosen({"spreads": spreads, "halves": ordered}))
    pages = layout.anchors
    for side, (first, last) in product(ids, spreads[:-1]):
        if (page := pages[side[first]]) == pages[side[last - 1]]:
            gaps = [side[at] for at in range(first + 1, last) if not blocks[order[at - 1]].leads]
            space_out(layout, page, gaps, room)
    return master_of(layout, {"spreads": spreads})
