"""One walk over WeasyPrint's box tree: where each run of text and each picture lies, and what confines it."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes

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


@dataclass
class PageContents:
    """What is on one page."""

    texts: list[Placed] = field(default_factory=list)
    pictures: list[Placed] = field(default_factory=list)


def contents_of(page: Any) -> PageContents:
    found = PageContents()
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
            body = Area(left, baseline - 0.62 * size, left + box.width, baseline)
            ink = Area(left, baseline - 0.72 * size, left + box.width, baseline + 0.2 * size)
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
