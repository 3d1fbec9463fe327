import pytest

from publisher.press.booklet import signatures
from publisher.press.editions import home_booklet
from publisher.press.settings import PrintSettings
from publisher.problems import ProblemError
from tests.press.masters import BOOKLET_PAGE, MM, PAPER, SLUG, labelled, opened, placements, printed_sheets, raster


def imposed(count, paper="a4", duplex="long-edge"):
    size = BOOKLET_PAGE[paper]
    settings = PrintSettings(paper, duplex)
    return home_booklet(
        labelled("page", count, size),
        settings,
        filler=labelled("spare", 2, size),
        slug=SLUG,
        body_pages=max(count - 1, 1),
    )


def folded(sheets):
    """Nest sheets until one has facing pages at its centre, then leaf through; as a reader with folios would."""
    order, opening, closing = [], [], []
    for (front, back), is_centre in sheets:
        front, back = (sorted(side, key=lambda placed: placed[1].transform((99, 0))[0]) for side in (front, back))
        # Seen through the front, the right-hand leaf comes first, and each back is mirrored but upright.
        assert [(m.a, m.b, m.c, m.d) for _, m in front + back] == [(1, 0, 0, 1)] * 2 + [(-1, 0, 0, 1)] * 2
        opening += [front[1][0], back[1][0]]
        closing = [back[0][0], front[0][0], *closing]
        if is_centre:
            order, opening, closing = order + opening + closing, [], []
    return order


@pytest.mark.parametrize(("paper", "duplex"), [("a4", "long-edge"), ("letter", "short-edge"), ("a4", "none")])
def test_sheets_fold_back_into_reading_order_for_every_page_count(paper, duplex):
    for count in range(1, 65):
        centres = [depth == sheets - 1 for sheets in signatures(count) for depth in range(sheets)]
        sheets = printed_sheets(imposed(count, paper, duplex), duplex)
        pages = [f"page{number}" for number in range(count)]
        spare = ["spare0", "spare1", "spare0"][: -count % 4]
        expected = pages + spare if count == 1 else pages[:-1] + spare + pages[-1:]
        assert folded(zip(sheets, centres, strict=True)) == expected


def test_only_thick_books_are_split_and_their_signatures_are_even():
    assert [signatures(count) for count in (4, 40, 44, 64)] == [[1], [10], [6, 5], [6, 5, 5]]


def test_inner_sheets_move_toward_the_fold():
    sheets = printed_sheets(imposed(16), "long-edge")
    assert [front[1][1].e / MM for front, _ in sheets] == pytest.approx([148.5, 148.4, 148.3, 148.2], abs=0.01)
    assert [front[0][1].e / MM for front, _ in sheets] == pytest.approx([0.5, 0.6, 0.7, 0.8], abs=0.01)


@pytest.mark.parametrize("paper", PAPER)
def test_every_sheet_has_the_papers_size_and_carries_the_printing_note(paper):
    with opened(imposed(12, paper)) as pdf:
        assert [float(x) / MM for x in pdf.pages[0].mediabox.as_list()[:1:-1]] == pytest.approx(PAPER[paper])
        assert all("slug0" in dict(placements(front)) for front in pdf.pages[::2])


def test_the_scale_bar_is_100_mm_long_and_inside_the_printers_margin():
    blank = labelled("slug", 4, BOOKLET_PAGE["a4"])
    picture = raster(home_booklet(blank, PrintSettings(), filler=blank, slug=SLUG, body_pages=1), pixels_a_mm=10)
    left, top, right, bottom = picture.convert("L").point(lambda value: 255 * (value < 128)).getbbox()
    assert right - left == pytest.approx(1000, abs=2)
    assert left >= 127 and right < 1485 and top >= 1990 and bottom <= 2100 - 63.5


def test_a5_pages_are_refused_on_letter_paper_rather_than_scaled():
    a5 = labelled("page", 4, BOOKLET_PAGE["a4"])
    with pytest.raises(ProblemError, match=r"page-too-large.*148 × 210"):
        home_booklet(a5, PrintSettings("letter"), filler=a5, slug=SLUG, body_pages=1)
