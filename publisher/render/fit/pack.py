"""A pack in which no mission runs just over a page, and forms that waste no paper."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from publisher.render.document import Choices, Document, Master
from publisher.render.fit.flow import paginated
from publisher.render.typeset import lay_out, master_of
from publisher.render.views.booklet import pointed
from publisher.render.views.estimates import height_of
from publisher.render.views.pack.forms import Run
from publisher.render.views.parts.wide import TableRoom, fitted

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout

_SAVED = 0.27
"""The share of a text's height that closer setting and a smaller map may save."""


def in_page_order(run: Run, tables: TableRoom, room: float) -> Run:
    """A picture or a table that would leave a hole waits for the next page."""
    blocks = [fitted(block, tables) for block in run.blocks]
    pages = paginated(blocks, [*map(height_of, blocks)], room)
    return replace(run, blocks=pointed([blocks[n] for page in pages for n in page.blocks], kept=True))


def _pages(layout: PageLayout, id: str) -> tuple[int, float]:
    """How many pages a run fills before its last, and the share of that."""
    anchors, end = layout.anchors, f"{id}-end"
    if id not in anchors or end not in anchors:
        return 0, 0  # a club's template lays the text out in its own way
    return anchors[end] - anchors[id], layout.top_of(end, anchors[end]) / layout.text_height(anchors[end])


def fit_pack(runs_of: Callable[[Container[str]], list[Run]], document: Document, ids: Sequence[str]) -> Master:
    """A run that ends high on a page is set more closely, if that saves the page."""

    def set_close(close: list[str]) -> PageLayout:
        return lay_out(document.chosen({"close": close, "runs": runs_of(close)}))

    layout = lay_out(document)
    filled = {id: _pages(layout, id) for id in ids}
    if over := [id for id, (whole, rest) in filled.items() if whole and rest < _SAVED * (whole + rest)]:
        closer = set_close(over)
        if saved := [id for id in over if _pages(closer, id)[0] < filled[id][0]]:
            layout = closer if saved == over else set_close(saved)
    return master_of(layout, {})


def fit_form(document: Document, pages: int, attempts: Sequence[Choices]) -> Master:
    """With the first of these choices that keeps it to so many pages, or else the last."""
    for choices in attempts:
        if (layout := lay_out(document.chosen(choices))).page_count <= pages:
            break
    return master_of(layout, choices)
