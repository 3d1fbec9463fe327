import pytest
from PIL import ImageChops

from publisher.press.editions import home_cards
from publisher.press.settings import PrintSettings
from publisher.problems import ProblemError
from tests.press.masters import MM, PAPER, SLUG, is_red, labelled, printed_sheets, raster

SIZES = [(70, 120), (63, 88)]
DECK = [(0, 1), (2, None), (3, 6), (4, 6), (5, 6), *((front, front + 1) for front in range(7, 19, 2))]


def ganged(size, paper, duplex="long-edge", deck=DECK):
    return home_cards(labelled("face", 19, size), deck, PrintSettings(paper, duplex), slug=SLUG)


@pytest.mark.parametrize("duplex", ["long-edge", "short-edge", "none"])
@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize("size", SIZES)
def test_each_back_lands_on_its_front_at_true_size_and_the_same_way_up(size, paper, duplex):
    pairs = []
    for fronts, backs in printed_sheets(ganged(size, paper, duplex), duplex):
        for label, front in fronts:
            assert (front.a, front.b, front.c, front.d) == (1, 0, 0, 1)
            # Behind a card's lower left and upper right corners lie its back's lower right and upper left.
            corners = pytest.approx(
                [*front.transform((0, 0)), *front.transform((size[0] * MM, size[1] * MM))], abs=0.01
            )
            behind = [
                n for n, m in backs if [*m.transform((size[0] * MM, 0)), *m.transform((0, size[1] * MM))] == corners
            ]
            pairs.append((label, behind))
    assert pairs == [(f"face{front}", [] if back is None else [f"face{back}"]) for front, back in DECK]


@pytest.mark.parametrize("paper", PAPER)
@pytest.mark.parametrize(("size", "a_sheet"), [((70, 120), 4), ((63, 88), 9)])
def test_a_full_sheet_stays_inside_an_office_printers_margins(size, a_sheet, paper):
    data = ganged(size, paper)
    assert len(printed_sheets(data, "long-edge")[0][0]) == a_sheet
    picture = raster(data, pixels_a_mm=4)
    left, top, right, bottom = ImageChops.invert(picture).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 5 * 4 - 1


@pytest.mark.parametrize("size", SIZES)
def test_a_mark_in_the_margin_continues_every_cut(size):
    data = ganged(size, "a4")
    picture = raster(data, pixels_a_mm=4).convert("L")
    fronts = printed_sheets(data, "long-edge")[0][0]
    above_cards = round((297 - fronts[0][1].f / MM - size[1] - 5) * 4)
    marked = [x / 4 for x in range(picture.width) if picture.getpixel((x, above_cards)) < 250]
    cuts = [matrix.e / MM + edge for _, matrix in fronts for edge in (0, size[0])]
    assert all(min(abs(cut - x) for x in marked) < 0.4 for cut in cuts)
    assert all(min(abs(cut - x) for cut in cuts) < 0.4 for x in marked)


def test_large_cards_keep_their_bleed():
    data = ganged((70, 120), "a4", deck=[(0, 1)])
    card = printed_sheets(data, "long-edge")[0][0][0][1]
    picture, y = raster(data), round((297 - card.f / MM - 60) * 2)
    assert [is_red(picture.getpixel((round((card.e / MM - out) * 2), y))) for out in (2.5, 4)] == [True, False]


def test_a_card_larger_than_the_paper_is_refused():
    with pytest.raises(ProblemError, match="page-too-large"):
        ganged((220, 120), "a4")
