"""What is drawn around the pages: cut marks, crop marks, the printing note and its scale bar."""

from collections.abc import Iterable

from publisher.press.pages import Artwork, Box, Side, numbers
from publisher.press.settings import BLEED, LONG_EDGE_MARGIN, MM, SHORT_EDGE_MARGIN

Line = tuple[float, float, float, float]

SCALE_BAR_STEP = 10 * MM
SCALE_BAR_STEPS = 10
SLUG_HEIGHT = 4 * MM
"""The printing note and the scale bar under it, together."""
CROP_MARK_REACH = BLEED + 6 * MM


def draw_lines(side: Side, lines: Iterable[Line], colour: str = "0 G") -> None:
    path = " ".join(f"{numbers(x0, y0)} m {numbers(x1, y1)} l" for x0, y0, x1, y1 in lines)
    side.drawing.append(f"q {colour} 0.25 w {path} S Q")


def corner_marks(trim: Box, start: float, end: float) -> list[Line]:
    """Lines that continue each edge of a box, from `start` to `end` beyond its corners."""
    lines: list[Line] = []
    for x, outward_x in ((trim.left, -1), (trim.right, 1)):
        for y, outward_y in ((trim.bottom, -1), (trim.top, 1)):
            lines.append((x + outward_x * start, y, x + outward_x * end, y))
            lines.append((x, y + outward_y * start, x, y + outward_y * end))
    return lines


def draw_slug_at_foot(side: Side, slug: Artwork, span: float) -> None:
    """Centre the note in the first `span` of the bottom margin, as far as the printer's own margins allow."""
    left, bottom = sorted((LONG_EDGE_MARGIN, SHORT_EDGE_MARGIN), reverse=side.box.width > side.box.height)
    _draw_slug(side, slug, f"1 0 0 1 {numbers(max(left, (span - slug.trim.width) / 2), bottom)}")


def draw_slug_along_long_edge(side: Side, slug: Artwork) -> None:
    if side.box.width > side.box.height:
        draw_slug_at_foot(side, slug, side.box.width)
    else:
        draw_slug_upright(side, slug, LONG_EDGE_MARGIN)


def draw_slug_upright(side: Side, slug: Artwork, left: float) -> None:
    """Run the note up the sheet, in a strip that begins at `left`."""
    _draw_slug(side, slug, f"0 1 -1 0 {numbers(left + SLUG_HEIGHT, (side.box.height - slug.trim.width) / 2)}")


def _draw_slug(side: Side, slug: Artwork, matrix: str) -> None:
    side.drawing.append(f"q {matrix} cm")
    side.place(slug, 0, 1 * MM)
    # Chequered like a map's scale. Filled shapes only, so that no stroke adds to its length.
    half = 0.4 * MM
    steps = (numbers(n * SCALE_BAR_STEP, n % 2 * half, SCALE_BAR_STEP, half) for n in range(SCALE_BAR_STEPS))
    ends = (numbers(x, 0, 0.4, 2 * half) for x in (0, SCALE_BAR_STEPS * SCALE_BAR_STEP - 0.4))
    side.drawing.append(f"0.3 g {' re '.join([*steps, *ends])} re f Q")
