"""The three editions of a document, each made from its one master: bytes in, bytes out.

A master is the document as laid out: RGB, tagged, with a trim box and 3 mm of bleed.
A `filler` holds spare pages of the booklet's size, used in turn as padding after the first `body_pages`.
A `slug` is one page of 130 x 3 mm that says how to print; a 100 mm scale bar is drawn under it.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import cycle, islice

from pikepdf import Name, Pdf

from publisher.press.booklet import impose_booklet
from publisher.press.cards import gang_cards
from publisher.press.duplex import print_both_sides, print_one_side
from publisher.press.figures import PressFigures
from publisher.press.marks import draw_slug_along_long_edge
from publisher.press.pages import Artwork, Box, Imposition, Side, require_fit, saved
from publisher.press.pdfx import STANDARD, for_press
from publisher.press.settings import MM, PAPER_SIZES, TOLERANCE, PrintSettings

Cards = Sequence[tuple[int, int | None]]
"""For each card, the master's page for its front and for its back, counted from 0."""


def screen(master: bytes) -> bytes:
    """Cut off the bleed and change nothing else, so that tags, links, bookmarks and fields stay right."""
    with Pdf.open(BytesIO(master)) as pdf:
        for page in pdf.pages:
            trim = list(page.trimbox.as_list())
            for box in ("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox"):
                page.obj[box] = trim
        return saved(pdf, pdf.pdf_version)


def home_booklet(master: bytes, settings: PrintSettings, *, filler: bytes, slug: bytes, body_pages: int) -> bytes:
    imposition = Imposition(master)
    sheets = impose_booklet(_whole_sheets(imposition, filler, body_pages), settings.paper, imposition.take(slug)[0])
    return print_both_sides(imposition, sheets, settings.duplex)


def home_cards(master: bytes, cards: Cards, settings: PrintSettings, *, slug: bytes) -> bytes:
    imposition = Imposition(master)
    sheets = gang_cards(_faces(imposition, cards), settings.paper, imposition.take(slug)[0])
    return print_both_sides(imposition, sheets, settings.duplex)


def home_sheet(master: bytes, settings: PrintSettings, *, slug: bytes) -> bytes:
    """Always one-sided, since slips and markers are cut out."""
    imposition = Imposition(master)
    return print_one_side(imposition, _centred(imposition, settings, slug))


def home_leaves(master: bytes, settings: PrintSettings, *, slug: bytes) -> bytes:
    """Loose sheets, printed on both sides. A single page needs no back."""
    imposition = Imposition(master)
    sides = _centred(imposition, settings, slug)
    if len(sides) == 1:
        return print_one_side(imposition, sides)
    sides += [Side(sides[0].box.width, sides[0].box.height)] * (len(sides) % 2)
    return print_both_sides(imposition, list(zip(sides[::2], sides[1::2], strict=True)), settings.duplex)


def _centred(imposition: Imposition, settings: PrintSettings, slug: bytes) -> list[Side]:
    note, sides = imposition.take(slug)[0], []
    for page in imposition.pages:
        side = Side(*sorted(PAPER_SIZES[settings.paper], reverse=page.trim.width > page.trim.height))
        require_fit([page], side.box)
        side.place(page, (side.box.width - page.trim.width) / 2, (side.box.height - page.trim.height) / 2)
        draw_slug_along_long_edge(side, note)
        sides.append(side)
    return sides


def press_booklet(master: bytes, settings: PrintSettings, *, filler: bytes, body_pages: int) -> bytes:
    imposition = Imposition(master)
    imposition.pdf.Root.PageLayout = Name.TwoPageRight  # shows spreads, and tells the preflight that this is folded
    return for_press(imposition, _whole_sheets(imposition, filler, body_pages), settings)


def press_cards(master: bytes, cards: Cards, settings: PrintSettings) -> bytes:
    """Front, back, front, back; a card without a back gets a blank one."""
    imposition = Imposition(master)
    return for_press(imposition, [face for card in _faces(imposition, cards) for face in card], settings)


def press_sheet(master: bytes, settings: PrintSettings) -> bytes:
    imposition = Imposition(master)
    return for_press(imposition, imposition.pages, settings)


def _whole_sheets(imposition: Imposition, filler: bytes, body_pages: int) -> list[Artwork]:
    """Reach a multiple of four before the back cover, so that no pair of facing pages is disturbed."""
    pages, lacking = imposition.pages, -len(imposition.pages) % 4
    padding = islice(cycle(imposition.take(filler) if lacking else ()), lacking)
    return [*pages[:body_pages], *padding, *pages[body_pages:]]


def _faces(imposition: Imposition, cards: Cards) -> list[tuple[Artwork, Artwork | None]]:
    return [(imposition.pages[front], None if back is None else imposition.pages[back]) for front, back in cards]


def job_figures(press_pdf: bytes) -> PressFigures:
    """Read the figures from the finished file, so that the job sheet cannot disagree with it."""
    with Pdf.open(BytesIO(press_pdf)) as pdf:
        page = pdf.pages[0]
        trim, bleed, media = Box.of(page.trimbox), Box.of(page.bleedbox), Box.of(page.mediabox)
        return PressFigures(
            *trim.size_mm,
            bleed_mm=round(bleed.margin_around(trim) / MM, 1),
            pages=len(pdf.pages),
            crop_marks=media.margin_around(bleed) > TOLERANCE,
            output_condition=str(pdf.Root.OutputIntents[0].Info),
            standard=STANDARD,
        )
