"""A laid-out document, and all that the rest of the product may ask of it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure.boxes import BlockBox

from publisher.render.document import Document
from publisher.render.weasy.boxes import PIXELS_PER_MM, PageContents, contents_of
from publisher.render.weasy.fonts import FontSet

_NOT_SET_AS_TEXT = {"{http://www.w3.org/2000/svg}svg", "textarea", "select", "object"}
_REPEATED = (("table-header-group",), ("table-footer-group",))


def _lower_backgrounds(box: Any, by: float) -> None:
    """They were placed with the page, and do not follow a box that is moved."""

    def lowered(area: Any) -> Any:
        return (area[0], area[1] + by, *area[2:]) if isinstance(area, tuple | list) else area

    if background := getattr(box, "background", None):
        background.layers[:] = (
            layer._replace(
                painting_area=lowered(layer.painting_area),
                positioning_area=lowered(layer.positioning_area),
                clipped_boxes=[*map(lowered, layer.clipped_boxes)],
            )
            for layer in background.layers
        )
    for child in box.all_children():
        _lower_backgrounds(child, by)


@dataclass
class Remarks:
    """What WeasyPrint complained of, and the addresses that it was refused."""

    warnings: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)


@dataclass
class PageLayout:
    """Pages count from 0, and lengths are millimetres."""

    document: Document
    rendering: Any
    root: Element
    style_for: Any
    fonts: FontSet
    remarks: Remarks

    @property
    def page_count(self) -> int:
        return len(self.rendering.pages)

    @property
    def anchors(self) -> dict[str, int]:
        """For each id in the HTML, the first page that it is on."""
        return {name: index for index, page in reversed(list(enumerate(self.rendering.pages))) for name in page.anchors}

    def top_of(self, id: str, page: int) -> float:
        """Measured from where the page's text begins."""
        found = self.rendering.pages[page]
        return float(found.anchors[id][1] - found._page_box.content_box_y()) / PIXELS_PER_MM

    def left_of(self, id: str, page: int) -> float:
        found = self.rendering.pages[page]
        return float(found.anchors[id][0] - found._page_box.content_box_x()) / PIXELS_PER_MM

    def width_of(self, id: str, page: int) -> float:
        left, _, right, _ = self.rendering.pages[page].anchors[id]
        return float(right - left) / PIXELS_PER_MM

    def text_height(self, page: int) -> float:
        return float(self.rendering.pages[page]._page_box.height) / PIXELS_PER_MM

    def depth_filled(self, page: int) -> float:
        """How far down the page's text reaches."""
        box = top = self.rendering.pages[page]._page_box
        while (blocks := [each for each in box.children if each.is_in_normal_flow()][: 1 if box is top else None]) and (
            isinstance(blocks[-1], BlockBox)
        ):
            box = blocks[-1]
        return float(box.border_box_y() + box.border_height() - top.content_box_y()) / PIXELS_PER_MM

    def feet_of(self, ids: Iterable[str]) -> dict[str, tuple[int, float]]:
        """For each of these elements, the last page that it is on and how far down it ends there."""
        wanted = set(ids)
        return {
            id: (number, float(box.border_box_y() + box.border_height() - top.content_box_y()) / PIXELS_PER_MM)
            for number, top in enumerate(page._page_box for page in self.rendering.pages)
            for box in reversed(list(top.descendants()))
            if box.element is not None and (id := box.element.get("id")) in wanted
        }

    def widen_gaps(self, page: int, ids: Collection[str], gap: float) -> None:
        """Above each of these siblings, without another layout. The page must have the room."""
        old = self.rendering.pages[page]

        def widened(box: Any) -> float:
            added = 0.0
            for child in (each for each in box.children if isinstance(each, BlockBox)):
                is_named = child.element is not None and child.element.get("id") in ids
                added += gap * PIXELS_PER_MM * is_named
                child.translate(0, added)
                _lower_backgrounds(child, added)
                added += 0 if is_named else widened(child)
            box.height += added * (box is not old._page_box)
            return added

        widened(old._page_box)
        self.rendering.pages[page] = type(old)(old._page_box)

    def contents(self, page: int) -> PageContents:
        return contents_of(self.rendering.pages[page])

    def pages_before(self, comment: str) -> int:
        """How many pages it takes to show all that stands before this comment in the HTML."""
        before = set(takewhile(lambda node: not (callable(node.tag) and node.text == comment), self.root.iter()))
        for page in reversed(range(self.page_count)):
            seen = self.contents(page)
            if any(placed.element in before and not placed.free for placed in seen.texts + seen.pictures):
                return page + 1
        return 0

    def shown(self, element: Element | None = None, repeats: bool = False) -> Iterator[tuple[Element, bool, bool]]:
        """Each element that should be printed, whether as text, and whether it is meant to appear on many pages."""
        element = self.root if element is None else element
        style = self.style_for(element)
        if style is None or style["display"] == ("none",) or style["position"][0] == "running()":
            return
        repeats = repeats or style["display"] in _REPEATED or style["position"] == "fixed"
        yield element, element.tag not in _NOT_SET_AS_TEXT and style["visibility"] == "visible", repeats
        if element.tag not in _NOT_SET_AS_TEXT:
            for child in element:
                yield from self.shown(child, repeats)
