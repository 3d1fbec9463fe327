"""Cards ganged at true size on office paper, each back behind its front."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from publisher.press.marks import SLUG_HEIGHT, Line, corner_marks, draw_lines, draw_slug_at_foot, draw_slug_upright
from publisher.press.pages import Artwork, Box, Side, require_fit, too_large
from publisher.press.settings import BLEED, LONG_EDGE_MARGIN, MM, PAPER_SIZES, PRINTER_MARGIN, SHORT_EDGE_MARGIN, Paper

MARK_GAP = 0.5 * MM
SHORTEST_MARK = 2 * MM
LONGEST_MARK = 6 * MM
_ROOM_FOR_MARKS = MARK_GAP + SHORTEST_MARK
_SLUG_AT_SIDE, _SLUG_AT_FOOT = LONG_EDGE_MARGIN + SLUG_HEIGHT, SHORT_EDGE_MARGIN + SLUG_HEIGHT
"""How far in from the paper's edge the printing note reaches."""


@dataclass(frozen=True)
class CardGrid:
    """Places for cards, centred across the paper so that turning the sheet maps the grid onto itself."""

    paper: Box
    card: Box
    columns: int
    rows: int
    bleed: float
    slug_at_foot: bool

    @property
    def block(self) -> Box:
        """All the cards with their bleed."""
        cell = self.card.grown(self.bleed)
        width, height = self.columns * cell.width, self.rows * cell.height
        bottom = max((self.paper.height - height) / 2, _SLUG_AT_FOOT + _ROOM_FOR_MARKS if self.slug_at_foot else 0)
        return Box.at((self.paper.width - width) / 2, bottom, width, height)

    def places(self) -> list[Box]:
        """Each card's trim on the front, in reading order."""
        cell, block = self.card.grown(self.bleed), self.block
        return [
            Box.at(
                block.left + column * cell.width, block.top - (row + 1) * cell.height, cell.width, cell.height
            ).grown(-self.bleed)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def choose_grid(card: Box, paper: Paper) -> CardGrid:
    """As many cards as fit; with bleed between them if that costs no card, or else sharing their cuts."""
    sheet = Box(0, 0, *PAPER_SIZES[paper])
    room = sheet.grown(-(PRINTER_MARGIN + _ROOM_FOR_MARKS))
    beside_slug = sheet.width - 2 * (_SLUG_AT_SIDE + _ROOM_FOR_MARKS), room.height, False
    above_slug = room.width, room.top - _SLUG_AT_FOOT - _ROOM_FOR_MARKS, True
    grids = [
        CardGrid(sheet, card, int(across // cell.width), int(down // cell.height), bleed, at_foot)
        for bleed, cell in ((BLEED, card.grown(BLEED)), (0.0, card))
        for across, down, at_foot in (beside_slug, above_slug)
    ]
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    if not best.columns * best.rows:
        raise too_large(card, room)
    return best


def gang_cards(cards: Sequence[tuple[Artwork, Artwork | None]], paper: Paper, slug: Artwork) -> list[tuple[Side, Side]]:
    """The front and back of each sheet. A sheet without card backs still has a back, to keep the rest in step."""
    grid = choose_grid(cards[0][0].trim, paper)
    require_fit((face for card in cards for face in card if face), grid.card)
    places = grid.places()
    return [_sheet(cards[start : start + len(places)], grid, slug) for start in range(0, len(cards), len(places))]


def _sheet(cards: Sequence[tuple[Artwork, Artwork | None]], grid: CardGrid, slug: Artwork) -> tuple[Side, Side]:
    front, back = (Side(grid.paper.width, grid.paper.height) for _ in range(2))
    places = grid.places()[: len(cards)]
    for (face, reverse), place in zip(cards, places, strict=True):
        front.place(face, place.left, place.bottom, place.grown(grid.bleed))
        if reverse:
            behind = Box.at(grid.paper.width - place.right, place.bottom, place.width, place.height)
            back.place(reverse, behind.left, behind.bottom, behind.grown(grid.bleed))
    draw_lines(front, [*_margin_marks(grid, places), *_marks_between_cards(grid, places)])
    for side in (front, back):
        if grid.slug_at_foot:
            draw_slug_at_foot(side, slug, grid.paper.width)
        else:
            draw_slug_upright(side, slug, LONG_EDGE_MARGIN)
    return front, back


def _margin_marks(grid: CardGrid, places: Sequence[Box]) -> Iterator[Line]:
    """Both ends of every cut, for laying a rule along."""
    start = grid.block.grown(MARK_GAP)
    end = start.grown(LONGEST_MARK)
    left = max(end.left, PRINTER_MARGIN if grid.slug_at_foot else _SLUG_AT_SIDE)
    bottom = max(end.bottom, _SLUG_AT_FOOT if grid.slug_at_foot else PRINTER_MARGIN)
    for x in sorted({round(x, 3) for place in places for x in (place.left, place.right)}):
        yield x, start.bottom, x, bottom
        yield x, start.top, x, min(end.top, grid.paper.height - PRINTER_MARGIN)
    for y in sorted({round(y, 3) for place in places for y in (place.bottom, place.top)}):
        yield start.left, y, left, y
        yield start.right, y, grid.paper.width - left, y


def _marks_between_cards(grid: CardGrid, places: Sequence[Box]) -> Iterator[Line]:
    """The first cuts take the margins away, so each corner has marks of its own."""
    start, end = (1 * MM, grid.bleed) if grid.bleed else (0, 1 * MM)
    for place in places:
        yield from corner_marks(place, start, end)
