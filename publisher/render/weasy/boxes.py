"""One walk over WeasyPrint's box tree: where each run of text and each picture lies, and what confines it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import split_first_line

from publisher.render.weasy.fonts import Face

PIXELS_PER_MM = 96 / 25.4
_SLACK = 0.75
"""CSS pixels (0.2 mm) by which a thing may pass an edge: rounding, and the side bearings of letters."""


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: Area) -> bool:
        return (
            other.left >= self.left - _SLACK
            and other.right <= self.right + _SLACK
            and other.top >= self.top - _SLACK
            and other.bottom <= self.bottom + _SLACK
        )

    def within(self, other: Area) -> Area:
        return Area(max(self[0], other[0]), max(self[1], other[1]), min(self[2], other[2]), min(self[3], other[3]))

    def inset(self, millimetres: float) -> Area:
        margin = millimetres * PIXELS_PER_MM
        return Area(self.left + margin, self.top + margin, self.right - margin, self.bottom - margin)

    def overlaps(self, other: Area) -> bool:
        shared = self.within(other)
        return shared.right - shared.left > _SLACK and shared.bottom - shared.top > _SLACK

    def through(self, matrix: Any) -> Area:
        if matrix is None or inf in map(abs, self):
            return self
        xs, ys = zip(*(matrix.transform_point(x, y) for x in self[::2] for y in self[1::2]), strict=True)
        return Area(min(xs), min(ys), max(xs), max(ys))


EVERYWHERE = Area(-inf, -inf, inf, inf)


class Placed(NamedTuple):
    """A run of text on one line, or a picture."""

    box: Any
    body: Area
    """For text, from the baseline to the height of a capital: what no neighbour may touch however tight the lines."""
    ink: Area
    """With ascenders and descenders."""
    frame: Area
    """What the boxes around it have in common."""
    clip: Area
    free: bool
    """Inside an element with `data-fit="free"`, such as a watermark, which may lie anywhere."""

    @property
    def element(self) -> Any:
        return self.box.element

    @property
    def text(self) -> str:
        """For a picture, its description."""
        element = self.element
        return str(getattr(self.box, "text", "") or element.get("alt") or element.findtext("{*}title") or element.tag)

    @property
    def is_generated(self) -> bool:
        """It is the style sheet's text, not the element's own."""
        return (self.box.element_tag or "").endswith(("::before", "::after", "::marker"))

    @property
    def face(self) -> Face:
        style = self.box.style
        return tuple(style["font_family"]), style["font_style"], style["font_weight"]

    def drawn_texts(self) -> Iterator[tuple[Face, str]]:
        """The words inside an SVG picture."""
        for node in self._drawing_nodes():
            if node.tag in ("text", "tspan", "textPath") and (node.text or "").strip():
                families = tuple(family.strip("\"'") for family in node.get("font-family", "sans-serif").split(","))
                slant, weight = node.get("font-style"), str(node.get("font-weight", "400"))
                number = int(weight) if weight.isdigit() else 700 if weight == "bold" else 400
                yield (families, slant if slant in ("italic", "oblique") else "normal", number), node.text

    def outside_parts(self) -> Iterator[str]:
        """WeasyPrint leaves out an SVG's `use` of another file without asking for it, or saying so."""
        for node in self._drawing_nodes():
            target = node.get("href") or node.get("{http://www.w3.org/1999/xlink}href") or "#"
            if node.tag == "use" and not target.startswith("#"):
                yield target

    def _drawing_nodes(self) -> Iterator[Any]:
        drawing = getattr(self.box.replacement, "_svg", None)
        waiting = [drawing.tree] if drawing else []
        while waiting:
            if (node := waiting.pop()).display:
                yield node
                waiting += node._children or () if node.tag == "use" else reversed(list(node))


@dataclass
class PageContents:
    """What is on one page."""

    page: Area
    texts: list[Placed] = field(default_factory=list)
    pictures: list[Placed] = field(default_factory=list)


def contents_of(page: Any) -> PageContents:
    found = PageContents(Area(0, 0, page.width, page.height))
    for child in page._page_box.children:
        _visit(child, EVERYWHERE, EVERYWHERE, None, False, found)
    return found


_NOT_FRAMES = (boxes.LineBox, boxes.InlineBox, boxes.TableRowBox, boxes.TableRowGroupBox)


def _visit(box: Any, frame: Area, clip: Area, matrix: Any, free: bool, found: PageContents) -> None:
    box = getattr(box, "_box", box)  # the placeholder of an absolute box
    style = box.style
    if isinstance(box, boxes.TextBox):
        if box.text.strip() and style["visibility"] == "visible":
            size, baseline, left = style["font_size"], box.position_y + box.baseline, box.position_x
            right = left + box.width - _hanging(box)
            body = Area(left, baseline - 0.62 * size, right, baseline)
            ink = Area(left, baseline - 0.72 * size, right, baseline + 0.2 * size)
            found.texts.append(Placed(box, body.through(matrix), ink.through(matrix), frame, clip, free))
        return
    if box.element is not None and box.element.get("data-fit") == "free":
        free = True
    if not isinstance(box, boxes.LineBox):
        frame = _loosened(frame, box)
    if not isinstance(box, _NOT_FRAMES):
        if (own := box.transformation_matrix) is not None:
            matrix = own if matrix is None else own @ matrix
        x, y = box.border_box_x(), box.border_box_y()
        edges = Area(x, y, x + box.border_width(), y + box.border_height()).through(matrix)
        if isinstance(box, boxes.ReplacedBox):
            found.pictures.append(Placed(box, edges, edges, frame, clip, free))
            return
        if style["overflow"] != "visible":
            clip = clip.within(edges)
        frame = frame.within(edges)
        if style["text_indent"].value < 0:
            frame = frame._replace(left=-inf)
    for child in box.children:
        _visit(child, frame, clip, matrix, free, found)


def _hanging(box: Any) -> float:
    """The width of the wide or thin spaces that end a run. They may hang past the margin, and nothing shows."""
    words = box.text.rstrip()
    if not box.text[len(words) :].strip(" \n\u00a0"):
        return 0
    whole, inked = (split_first_line(text, box.style, None, None, 0)[3] for text in (box.text, words))
    return float(whole - inked)


def _loosened(frame: Area, box: Any) -> Area:
    """A style sheet that moves a box out of its parent means it."""
    style = box.style
    if style["position"] in ("absolute", "fixed") or style["transform"]:
        return EVERYWHERE
    if style["position"] == "relative" and any(style[side] != "auto" for side in Area._fields):
        return EVERYWHERE
    left, top, right, bottom = frame
    if _is_negative(box.margin_left) or _is_negative(box.margin_right):
        left, right = -inf, inf
    if _is_negative(box.margin_top) or _is_negative(box.margin_bottom) or style["float"] != "none":
        top, bottom = -inf, inf
    return Area(left, top, right, bottom)


def _is_negative(margin: object) -> bool:
    return isinstance(margin, int | float) and margin < 0
