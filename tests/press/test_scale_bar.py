"""Some office printers leave a quarter of an inch blank at the sides, and half an inch at head and foot."""

import pytest

from publisher.press import editions
from publisher.press.settings import PrintSettings
from tests.press.masters import BOOKLET_PAGE, MM, PAPER, SLUG, labelled, opened, placements


def home_edition(kind, paper):
    settings = PrintSettings(paper)
    if kind == "booklet":
        master = labelled("page", 8, BOOKLET_PAGE[paper])
        return editions.home_booklet(master, settings, filler=master, slug=SLUG, body_pages=7)
    if kind in ("sheet", "wide sheet"):
        return editions.home_sheet(
            labelled("page", 1, PAPER[paper][:: 1 if kind == "sheet" else -1]), settings, slug=SLUG
        )
    return editions.home_cards(labelled("face", 1, kind), [(0, 0)] * 9, settings, slug=SLUG)


@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize("kind", ["booklet", "sheet", "wide sheet", (70, 120), (63, 88)], ids=str)
def test_the_note_and_its_bar_lie_where_every_printer_prints(kind, paper):
    with opened(home_edition(kind, paper)) as pdf:
        notes = [(page, matrix) for page in pdf.pages for label, matrix in placements(page) if label == "slug0"]
        assert notes
        for page, matrix in notes:
            size = [float(side) / MM for side in page.mediabox.as_list()[2:]]
            for corner in ((0, -1 * MM), (130 * MM, 3 * MM)):  # the bar is under the note
                for place, side in zip(matrix.transform(corner), size, strict=True):
                    assert min(place / MM, side - place / MM) >= (12.7 if side == max(size) else 6.35)
