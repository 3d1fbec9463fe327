"""A bilingual booklet's pages, broken at the same places in both languages so that like faces like."""

from dataclasses import replace
from itertools import pairwise

from publisher.render.document import Document
from publisher.render.weasy.typesetter import Typesetter

_RUN, _BLOCK, _LEADS = "<!--run-->", "<!--block-->", "<!--leads-->"
"""The template's cuts: round each language's run of blocks, before each block, and in one that keeps with the next."""
_GALLEY = 1_000_000
"""The height, in CSS pixels, of the page on which the blocks are measured."""
_SPARE = 2


def is_facing(document: Document) -> bool:
    return _RUN in document.html


def on_facing_pages(document: Document, typesetter: Typesetter) -> str:
    """The HTML with the two runs dealt onto left and right pages in turn."""
    before, left, right, after = document.html.split(_RUN)
    (left_opening, *left_blocks), (right_opening, *right_blocks) = left.split(_BLOCK), right.split(_BLOCK)
    # The last cut of each run holds only its end.
    (*left_blocks, left_end), (*right_blocks, right_end) = left_blocks, right_blocks
    room, heights = _measure(document, typesetter, len(left_blocks))
    cuts = _cuts(heights, [_LEADS in block for block in left_blocks], room)
    pages = []
    for start, end in pairwise(cuts):
        last = end == len(left_blocks)
        pages.append(left_opening + "".join(left_blocks[start:end]) + (left_end if last else "</div>"))
        pages.append(right_opening + "".join(right_blocks[start:end]) + (right_end if last else "</div>"))
    return before + "".join(pages) + after


def _measure(document: Document, typesetter: Typesetter, count: int) -> tuple[float, list[tuple[float, ...]]]:
    """A page's room, and each block's height in both languages."""
    style = f"<style>@page text {{ size: {document.size[0]}mm {_GALLEY}px }} .notes {{ display: none }}</style>"
    pages = typesetter.lay_out(replace(document, html=document.html.replace("</head>", f"{style}</head>"))).pages
    places = {id: (place[1], page) for page in reversed(pages) for id, place in page.anchors.items()}
    tops = [[places[f"block-{side}-{number}"][0] for number in range(count + 1)] for side in (0, 1)]
    galley = places["block-0-0"][1]
    room = pages[0].height - (galley.height - galley._page_box.height) - _SPARE
    return room, list(zip(*([lower - upper for upper, lower in pairwise(side)] for side in tops), strict=True))


def _cuts(heights: list[tuple[float, ...]], leads: list[bool], room: float) -> list[int]:
    """The first block of each pair of pages, and the end."""
    cuts = [0]
    for index in range(len(heights)):
        if index > cuts[-1] and max(map(sum, zip(*heights[cuts[-1] : index + 1], strict=True))) > room:
            cut = index
            while cut - 1 > cuts[-1] and leads[cut - 1]:
                cut -= 1
            cuts.append(cut)
    return [*cuts, len(heights)]
