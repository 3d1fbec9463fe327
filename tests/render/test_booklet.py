import io
import re

import pikepdf
import pytest
from PIL import Image

from publisher.problems import ProblemError
from tests.render.pages import HEAD, compose, master_of, pages_of, picture_of, text_of

SCENARIO = "content/scenarios/test.yaml"
RULE = "rules:\n  wading: {name: Wading, text: Half speed in water., card: Half speed.}\n"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="90"><rect width="200" height="90" fill="#0c0"/></svg>'
)


def green(kind):
    data = io.BytesIO()
    Image.new("RGB", (400, 200), "#00cc00").save(data, kind)
    return data.getvalue()


def share_of(picture, wanted):
    counts = picture.getcolors(picture.width * picture.height)
    return sum(count for count, colour in counts if wanted(*colour)) / (picture.width * picture.height)


def is_green(red, green, blue):
    return green > 180 and red < 40 and blue < 40


def test_a_title_alone_makes_a_booklet_and_nothing_else(project):
    root = project({SCENARIO: HEAD})
    master = master_of(root, "booklet")
    assert (master.page_count, master.problems) == (2, ())
    assert [round(side * 25.4 / 72) for side in pages_of(master)[0].get_size()] == [148, 210]
    assert compose(root, "cards") is None
    assert compose(root, "sheet") is None


def test_a_long_table_repeats_its_header(project):
    rows = "".join(f"      r{n}: {{range: {n}, text: Event {n}}}\n" for n in range(1, 61))
    root = project({SCENARIO: f"{HEAD}tables:\n  events:\n    name: Events\n    roll: d60\n    rows:\n{rows}"})
    pages = [text for page in pages_of(master_of(root, "booklet")) if re.search(r"Event \d", text := text_of(page))]
    assert len(pages) > 1
    assert all("D60 Result Chance" in page for page in pages)
    assert re.findall(r"Event (\d+)", " ".join(pages)) == [str(n) for n in range(1, 61)]


def test_a_rule_of_several_pages_is_printed_whole(project):
    words = [f"w{number}x" for number in range(1200)]
    master = master_of(project({SCENARIO: f"{HEAD}rules:\n  long: {{name: Long, text: {' '.join(words)}}}"}), "booklet")
    assert not master.problems
    assert re.findall(r"w\d+x", " ".join(map(text_of, pages_of(master)))) == words


def test_no_word_is_left_alone_on_a_line_before_a_tied_space(project):
    rules = "".join(
        f"  r{n}: {{name: R{n}, text: Pierwsze słowo {'x' * n} i dalej aż do końca tej linii w *zasadzce* koniec.}}\n"
        for n in range(1, 16)
    )
    root = project({SCENARIO: f"format: 1\nlanguage: pl\ntitle: Bród\nrules:\n{rules}"})
    raw = "".join(page.get_textpage().get_text_bounded() for page in pages_of(master_of(root, "booklet", "pl")))
    assert raw.count("Pierwsze słowo") == 15


@pytest.mark.parametrize(
    ("name", "data"), [("a.png", green("PNG")), ("a.jpg", green("JPEG")), ("a.svg", SVG)], ids=["png", "jpeg", "svg"]
)
def test_an_authors_picture_is_printed_with_its_caption(project, name, data):
    scenario = f"{HEAD}pictures:\n  view: {{file: {name}, caption: The ford at dawn}}"
    master = master_of(project({SCENARIO: scenario, f"content/scenarios/{name}": data}), "booklet")
    page = pages_of(master)[1]
    assert not master.problems
    assert "The ford at dawn" in text_of(page)
    assert share_of(picture_of(page), is_green) > 0.02


def test_a_theme_gives_the_clubs_colour_name_logo_and_fonts(project, repo):
    font = (repo / "templates/fonts/source-serif-4/SourceSerif4-Semibold.ttf").read_bytes()
    theme = 'theme: {club: Iron Dice, logo: logo.png, accent: "#aa0000", heading_font: {regular: own.ttf}}'
    files = {SCENARIO: HEAD + RULE, "content/collection.yaml": theme, "content/logo.png": green("PNG")}
    master = master_of(project({**files, "content/own.ttf": font}), "booklet")
    cover = pages_of(master)[0]
    assert not master.problems
    assert picture_of(cover).getpixel((20, 20)) == (170, 0, 0)
    assert share_of(picture_of(cover), is_green) > 0.003
    assert "Iron Dice" in text_of(cover)
    with pikepdf.open(io.BytesIO(master.pdf)) as pdf:
        files = {
            str(o.get("/FontFamily")): o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/FontFile2" in o
        }
        assert "Source Serif".encode("utf-16-be") in files["Heading"].FontFile2.read_bytes()


@pytest.mark.parametrize("kind", ["booklet", "cards", "sheet"])
def test_low_ink_leaves_no_fill_or_tint(project, mill_bridge, kind):
    root = project({SCENARIO: mill_bridge})
    full, low = (picture_of(pages_of(master_of(root, kind, ink=ink))[0]) for ink in ("full", "low"))
    inked = [share_of(picture, lambda *colour: min(colour) < 250) for picture in (full, low)]
    assert inked[1] < 0.18
    assert inked[1] < 0.65 * inked[0]


def test_a_club_overrides_one_block_and_one_style_and_keeps_the_rest(project):
    files = {
        SCENARIO: HEAD + RULE,
        "templates/booklet.html.j2": '{% extends "shipped/booklet.html.j2" %}'
        '{% block back %}<div class="back"><p class="ours">See you on Friday</p></div>{% endblock %}',
        "templates/styles/club.css": ".ours { margin-top: 40mm; height: 60mm; background: url(../paper.png) }",
        "templates/paper.png": green("PNG"),
    }
    master = master_of(project(files), "booklet")
    _, text, back = pages_of(master)
    assert not master.problems
    assert "Half speed in water." in text_of(text)
    assert "See you on Friday" in text_of(back)
    assert share_of(picture_of(back), is_green) > 0.1


@pytest.mark.parametrize(
    "slip", ["{{ block.titel }}", "{% if %}", "{{ block.__class__.__mro__ }}", '{% include "no" %}']
)
def test_a_slip_in_a_clubs_template_is_reported_at_its_line(project, slip):
    root = project({SCENARIO: HEAD + RULE, "templates/parts/heading.html.j2": f"<h2>\n{slip}</h2>"})
    with pytest.raises(ProblemError) as refusal:
        compose(root, "booklet")
    assert str(refusal.value).startswith("templates/parts/heading.html.j2:2:1: error[bad-template]")


def test_a_draft_is_marked_on_every_page(project):
    pages = pages_of(master_of(project({SCENARIO: HEAD + RULE}), "booklet", draft=True))
    assert ["DRAFT" in text_of(page).replace(" ", "") for page in pages] == [True] * 3
