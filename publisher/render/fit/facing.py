"""A bilingual booklet's pages, broken at the same places in both languages so that like faces like."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from publisher.render.document import Document, Master
from publisher.render.typeset import lay_out, master_of

_GALLEY, _SPARE = 250_000, 0.53
"""Millimetres: the height of the page on which the blocks are measured, and what is left free on a real one."""


def fit_facing(document: Document, leads: Sequence[bool], width: float, room: float) -> Master:
    """`leads` says of each block whether it keeps with the next. The template is told the blocks of each spread."""
    galley = lay_out(replace(document, styles=(*document.styles, f"@page {{ size: {width}mm {_GALLEY}mm }}")))
    pages = galley.anchors
    ids = [[f"block-{side}-{number}" for number in range(len(leads) + 1)] for side in (0, 1)]
    if not all(id in pages for side in ids for id in side):  # a club's template lays the text out in its own way
        return master_of(lay_out(document), {})
    tops = [[galley.top_of(id, pages[id]) for id in side] for side in ids]
    cuts = [0]
    for index in range(len(leads)):
        if index > cuts[-1] and max(side[index + 1] - side[cuts[-1]] for side in tops) > room - _SPARE:
            cut = index
            while cut - 1 > cuts[-1] and leads[cut - 1]:
                cut -= 1
            cuts.append(cut)
    choices = {"spreads": list(pairwise([*cuts, len(leads)]))}
    return master_of(lay_out(document.chosen(choices)), choices)
