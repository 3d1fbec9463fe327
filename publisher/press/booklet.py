"""Saddle imposition: two pages a side, on sheets that are nested, folded and stapled."""

from collections.abc import Iterator, Sequence
from math import ceil

from publisher.press.marks import SLUG_HEIGHT, draw_slug_at_foot, draw_slug_upright
from publisher.press.pages import Artwork, Box, Side, require_fit
from publisher.press.settings import MM, PAPER_SIZES, Paper

MOST_SHEETS_STAPLED = 10
"""More office paper than this neither folds flat nor takes a desk stapler."""
MOST_SHEETS_IN_A_SIGNATURE = 6
CREEP = 0.1 * MM
"""Each sheet is pushed out by the thickness of those around it, so its pages move this much toward the fold."""


def signatures(page_count: int) -> list[int]:
    """How many sheets are folded together in each signature, as evenly as possible."""
    sheets = ceil(page_count / 4)
    count = 1 if sheets <= MOST_SHEETS_STAPLED else ceil(sheets / MOST_SHEETS_IN_A_SIGNATURE)
    size, larger = divmod(sheets, count)
    return [size + (number < larger) for number in range(count)]


def impose_booklet(pages: Sequence[Artwork], paper: Paper, slug: Artwork) -> list[tuple[Side, Side]]:
    """The front and back of each sheet, outermost first. The number of pages is a multiple of four."""
    height, width = PAPER_SIZES[paper]
    require_fit(pages, Box(0, 0, width / 2, height))
    sheets = []
    for first, last, depth in _nested_sheets(len(pages)):
        front = _spread(Side(width, height), pages[last], pages[first], depth)
        back = _spread(Side(width, height), pages[first + 1], pages[last - 1], depth)
        if last == len(pages) - 1 and first == 0:
            draw_slug_at_foot(front, slug, width / 2)
        else:  # inside the booklet, the note is hidden in the fold
            draw_slug_upright(front, slug, (width - SLUG_HEIGHT) / 2)
        sheets.append((front, back))
    return sheets


def _nested_sheets(page_count: int) -> Iterator[tuple[int, int, int]]:
    """For each sheet: its first and last page, and how many sheets lie around it."""
    start = 0
    for sheets in signatures(page_count):
        end = start + 4 * sheets
        for depth in range(sheets):
            yield start + 2 * depth, end - 1 - 2 * depth, depth
        start = end


def _spread(side: Side, verso: Artwork, recto: Artwork, depth: int) -> Side:
    fold, height, creep = side.box.width / 2, side.box.height, depth * CREEP
    side.place(verso, fold - verso.trim.width + creep, (height - verso.trim.height) / 2, side.box._replace(right=fold))
    side.place(recto, fold - creep, (height - recto.trim.height) / 2, side.box._replace(left=fold))
    return side
