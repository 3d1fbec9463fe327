"""A sheet that runs over: smaller type first, and only then another page."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from publisher.render.document import Document, Master
from publisher.render.typeset import lay_out, master_of

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout

_SHEET_STEPS = (1, 0.85, 0.77, 0.7)
"""About how much room a text takes at each step of tightening, against the first."""
_SHEET_ROWS = (22, 26)
"""A sheet with more rows than these is not even tried at the first, or the second, step."""


def _pages_filled(layout: PageLayout, id: str) -> float:
    """How many pages the element takes, with the last one's share. Its end has the id `<id>-end`."""
    anchors = layout.anchors
    if (last := anchors.get(f"{id}-end")) is None:
        return 1
    return last - anchors[id] + min(max(layout.top_of(f"{id}-end", last) / layout.text_height(last), 0.01), 1)


def _next_step(step: int, filled: float) -> int:
    """The first step that should bring it down to a page, or the last there is."""
    later = range(step + 1, len(_SHEET_STEPS))
    return next((to for to in later if filled * _SHEET_STEPS[to] / _SHEET_STEPS[step] <= 1), later[-1])


def fit_sheet(document: Document, rows: int) -> Master:
    """A sheet that needs a second page even at its tightest gets whole tables, and what room its pages have."""
    steps = {"sheet": sum(rows > most for most in _SHEET_ROWS), "long": 0}
    while (filled := _pages_filled(layout := lay_out(document.chosen({"tight": steps})), "sheet")) > 1:
        if steps["sheet"] == len(_SHEET_STEPS) - 1:
            return _on_several_pages(document, ceil(filled))
        steps["sheet"] = _next_step(steps["sheet"], filled)
    return master_of(layout, {"tight": steps})


def _on_several_pages(document: Document, fewest: int) -> Master:
    tried = []
    for step in range(1, len(_SHEET_STEPS)):
        layout = lay_out(document.chosen({"tight": (steps := {"sheet": step, "long": 1})}))
        tried.append((ceil(_pages_filled(layout, "sheet")), layout, steps))
        if tried[-1][0] <= fewest:
            break
    _, layout, steps = min(tried, key=lambda found: found[0])
    return master_of(layout, {"tight": steps})
