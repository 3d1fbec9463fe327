"""Lists, links, icons and an author's own sections, as they are printed."""

import io
import re

import pikepdf
import pytest

from publisher.languages import PSEUDO
from publisher.load.project import open_project
from publisher.pipeline.build import build
from publisher.pipeline.checking import check_project
from publisher.pipeline.request import Request
from publisher.site.pages import make_site
from tests.render.pages import HEAD, compose, master_of, pages_of, picture_of, text_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="{}"/></svg>'
ICONS = {
    "content/systems/own.yaml": "format: 1\nlanguage: en\nname: Own\nicons: {hit: {file: hit.svg, name: a hit}}",
    "content/systems/hit.svg": SVG.format("#ff0000"),
    "content/collection.yaml": "icons: {coin: {file: coin.svg, name: 'a \"coin\"'}}",
    "content/coin.svg": SVG.format("#00ff00"),
    "content/scenarios/test.yaml": HEAD
    + """system: own
summary: Gather {icon:coin}
briefing: Each {icon:hit} costs 2 {icon:coin|coins}. Tell [the club](https://club.example/r?a=1&b=2).
tables: {t: {name: 'Price in {icon:coin}', rows: {a: {name: Ale, text: '1 {icon:coin}'}}}}
""",
}


@pytest.fixture
def fault(project, repo):
    def make(name, *changes):
        text = (repo / f"tests/data/faults/{name}.yaml").read_text(encoding="utf-8")
        for old, new in changes:
            text = text.replace(old, new)
        return project({"content/scenarios/test.yaml": text})

    return make


def lines_of(root):
    """The briefing's lines, each with how far it is indented."""
    text = pages_of(master_of(root, "booklet"))[1].get_textpage()
    lines = {}
    for index in range(text.count_chars()):
        left, bottom, _, _ = text.get_charbox(index, loose=True)
        if (letter := text.get_text_range(index, 1)) not in "\r\n":
            lines.setdefault(round(bottom / 4), []).append((round(left), letter))
    rows = (sorted(letters, key=lambda pair: pair[0]) for _, letters in sorted(lines.items(), reverse=True))
    return {"".join("".join(letter for _, letter in row).split()): row[0][0] for row in rows}


def test_a_nested_list_is_printed_as_it_was_typed(fault):
    lines = lines_of(fault("nested-list"))
    assert lines["1.Pray:"] == lines["2.Plunder."] < lines["1.Firstshrine:ahorse."] == lines["2.Secondshrine:asword."]


def test_words_dashes_and_a_list_from_4_are_lists(fault):
    assert {"Orders:", "–Holdthebridge", "–Burnthemill", "4.Score", "5.Packup"} <= lines_of(fault("dash-list")).keys()


def test_links_are_clickable_and_show_their_address_and_a_line_can_be_broken(fault):
    root = fault("links-and-lines", ("The Hall", "The Hall\\"))
    problems = check_project(open_project(root)).problems
    assert [(problem.code, problem.severity) for problem in problems] == [("unread-markup", "warning")] * 2
    assert "`tables`" in str(problems[0].hint) and "{gold: {file: gold.svg, name: gold}}" in str(problems[1].hint)
    master = master_of(root, "booklet")
    with pikepdf.open(io.BytesIO(master.pdf)) as pdf:
        links = {str(link.A.URI) for link in pdf.pages[1].Annots}
    assert links == {"https://club.example/form", "https://club.example/rules"}
    assert "Signup(club.example/form)" in "".join(text_of(pages_of(master)[1]).split()).replace("\u200b", "")
    assert "The Hall <br>1 Example Road" in compose(root, "booklet").html


def test_a_list_in_a_cell_keeps_its_markers(project):
    table = 'tables: {t: {name: T, rows: {a: {name: A, text: "Pick:\\n4. Gold\\n5. Fame"}}}}'
    page = pages_of(master_of(project({"content/scenarios/test.yaml": HEAD + table}), "handout"))[0]
    assert "Pick: 4. Gold 5. Fame" in text_of(page)


def test_a_systems_and_a_clubs_icons_are_drawn_and_named(project):
    master = master_of(project(ICONS), "booklet")
    colours = {colour for _, colour in picture_of(pages_of(master)[1]).getcolors(1 << 20)}
    assert (master.problems, {(255, 0, 0), (0, 255, 0)} <= colours) == ((), True)
    with pikepdf.open(io.BytesIO(master.pdf)) as pdf:
        names = {str(tag.Alt) for tag in pdf.objects if isinstance(tag, pikepdf.Dictionary) and "/Alt" in tag}
    assert {"a hit", "coins", "a “coin”"} <= names


def test_icons_and_links_reach_the_press_and_a_changed_icon_is_printed_anew(project):
    root = project(ICONS)
    request = Request(root, ids=("test",), kinds=("handout",), editions=("press",), jobs=1)
    assert build(request).problems == []
    before = (path := root / "build/press/en/test-handout-en.pdf").read_bytes()
    (root / "content/systems/hit.svg").write_text(SVG.format("#0000ff"), encoding="utf-8")
    assert (build(request).problems, path.read_bytes() != before) == ([], True)


def test_the_site_finds_its_icons_from_every_page(project):
    files = make_site(open_project(project(ICONS)), ["test"]).files
    for page, root in (("en/index.html", "../"), ("en/test/index.html", "../../")):
        icons = re.findall(r'class="icon" src="([^"]+)"', files[page].decode())
        assert icons and all(icon.startswith(root + "assets") and icon.removeprefix(root) in files for icon in icons)
    assert 'href="https://club.example/r?a=1&amp;b=2">the club</a>' in files["en/test/index.html"].decode()


@pytest.mark.parametrize(
    "own", ["", "icons: {}", "icons: {ale: {file: a.svg, name: ale}}", "icons:\n  ale:\n    file: a.svg\n    name: ale"]
)
def test_a_borrowed_scenario_brings_its_icons(project, run, own):
    scenario = "content/scenarios/test.yaml"
    lender = project(ICONS | {scenario: ICONS[scenario] + own, "content/scenarios/a.svg": SVG.format("#000")})
    root = project()
    assert run("-C", root, "new", "copy", "--from", lender / scenario).exit_code == 0
    assert check_project(open_project(root)).problems == []


@pytest.mark.parametrize("kind", ["booklet", "handout"])
@pytest.mark.parametrize(
    ("sections", "expected"),
    [
        ("{end: After}", "Special rules, Victory, After"),
        ("{end: {name: After, before: rules}, rules: House rules}", "After, House rules, Victory"),
        ("{end: {name: After, after: victory}, victory: {before: Set-up}}", "Victory, After, Special rules"),
        ("{end: After, more: {name: More, text: T, before: end}}", "Special rules, Victory, More, After"),
    ],
)
def test_sections_stand_where_their_author_puts_them(project, kind, sections, expected):
    rules = (
        "rules: {a: {name: A, text: T}, b: {name: B, text: T, section: end}, c: {name: C, text: T, section: victory}}"
    )
    html = compose(project({"content/scenarios/test.yaml": f"{HEAD}{rules}\nsections: {sections}"}), kind).html
    headings = [name for name in re.findall(r"<h2[^>]*>([^<]*)", html) if name != "Credits"]
    assert ", ".join(headings) == expected


EVERYWHERE = "'Pay {icon:coin} at www.club.example or [*here*](https://club.example/pay)'"
LISTED = '"Pick:\\n1. Gold\\n   a) now\\n   b) later\\n2. Fame {icon:coin}"'
TAGGED = f"""{HEAD}sides: {{red: Red}}
sections: {{own: 'Own {{icon:coin}}'}}
rules:
  a: {{name: A, section: own, text: {EVERYWHERE}, card: {EVERYWHERE}}}
  b: {{name: B, text: {LISTED}, card: {LISTED}}}
facts:
  army: {{kind: roster, rows: 1, label: Army, columns: {{lost: {{kind: flag, label: Lost}}}}}}
  paid: {{kind: count, label: {EVERYWHERE}, text: {LISTED}}}
"""


def tags_of(tag):
    children = tag.get("/K", [])
    for child in children if isinstance(children, pikepdf.Array | list) else [children]:
        if isinstance(child, pikepdf.Dictionary):
            yield str(tag.get("/S")), child
            yield from tags_of(child)


def assert_well_tagged(file):
    """The rules of PDF/UA that links, icons and a roster's tables can break."""
    with pikepdf.open(file) as pdf:
        tags = list(tags_of(pdf.Root.StructTreeRoot))
        links = [(parent, tag.Obj) for parent, tag in tags if "/Obj" in tag and tag.Obj.Subtype == "/Link"]
        addresses = {str(link.A.URI) for _, link in links if "/URI" in link.get("/A", {})}
        assert addresses == {"https://www.club.example", "https://club.example/pay"}
        assert {parent for parent, _ in links} == {"/Link"}
        assert {str(tag.Alt) for _, tag in tags if tag.get("/S") == "/Figure"} == {"a “coin”"}
        assert {str(tag.S) for parent, tag in tags if parent == "/TBody"} <= {"/TR"}


@pytest.mark.parametrize("kind", ["handout", "cards", "sheet"])
def test_each_document_prints_lists_links_and_icons_and_keeps_its_tags_in_order(project, kind):
    master = master_of(project(ICONS | {"content/scenarios/test.yaml": TAGGED}), kind)
    text = " ".join(map(text_of, pages_of(master))).replace("\u200b", "")
    assert (master.problems, "here(club.example/pay)" in text.replace(" ", "")) == ((), True)
    assert all(words in text for words in ("Gold", "a)", "b)", "2."))
    assert_well_tagged(io.BytesIO(master.pdf))


def test_so_do_the_booklet_and_the_book(project):
    root = project(ICONS | {"content/scenarios/test.yaml": TAGGED, "content/scenarios/other.yaml": HEAD})
    build(Request(root, kinds=("booklet",), editions=("screen",), jobs=1))
    for name in ("test", "collection"):
        assert_well_tagged(root / f"build/screen/en/{name}-booklet-en.pdf")


@pytest.mark.parametrize("kind", ["booklet", "handout", "cards", "sheet"])
def test_a_bilingual_edition_has_them_in_both_languages(project, kind):
    root = project(ICONS | {"content/scenarios/test.yaml": TAGGED})
    one, two = (compose(root, kind, language).html for language in ("en", f"en+{PSEUDO}"))
    for sign in ('href="https://club.example/pay"', 'class="icon"', "b) "):
        assert two.count(sign) == 2 * one.count(sign) > 0
