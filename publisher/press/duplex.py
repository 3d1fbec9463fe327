"""Sheets with a front and a back, put in the order and the way up that the printer needs."""

from collections.abc import Iterable, Sequence

from pikepdf import Dictionary, Name

from publisher.press.pages import Imposition, Side, saved
from publisher.press.settings import Duplex


def print_both_sides(imposition: Imposition, sheets: Sequence[tuple[Side, Side]], duplex: Duplex) -> bytes:
    """Each back is given as seen after turning its sheet from left to right, which is also how it is fed by hand."""
    if duplex == "none":
        return print_one_side(imposition, [*(front for front, _ in sheets), *(back for _, back in sheets)])
    for front, back in sheets:
        upright_edge = "long-edge" if front.box.height > front.box.width else "short-edge"
        if duplex != upright_edge:
            back.turn_upside_down()
    flip = Name.DuplexFlipLongEdge if duplex == "long-edge" else Name.DuplexFlipShortEdge
    return _print(imposition, (side for sheet in sheets for side in sheet), flip)


def print_one_side(imposition: Imposition, sides: Iterable[Side]) -> bytes:
    return _print(imposition, sides, Name.Simplex)


def _print(imposition: Imposition, sides: Iterable[Side], flip: Name) -> bytes:
    for side in sides:
        imposition.add(side)
    # Some viewers fill in their print dialogue from these.
    imposition.pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=flip, DisplayDocTitle=True)
    return saved(imposition.pdf)
