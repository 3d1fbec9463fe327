"""A side's colour and a unit's symbol, in each document that shows them."""

import re

import pytest
from PIL import ImageColor

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.render.maps.style import MapStyle
from tests.render.pages import HEAD, compose, master_of, pages_of, picture_of, text_of

RED, BLUE = "#a3271f", "#1f4e8c"
FILES = {
    "content/collection.yaml": "icons: {paw: {file: paw.svg, name: a paw}}",
    "content/paw.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z"/></svg>',
    "content/scenarios/test.yaml": f"""{HEAD}
length: 6
unit_cards: true
sides: {{red: {{name: the reds, colour: '{RED}'}}, blue: {{name: Blue, colour: Blue}}}}
profiles: {{man: {{stats: {{move: Move}}}}}}
units:
  pike: {{name: Pikeman, stats: [6 in], cost: 8, symbol: Infantry}}
  bear: {{name: Bear, stats: [8 in], symbol: paw}}
forces:
  watch:
    side: red
    starts: south
    troops: {{relief: {{name: Relief, count: 2, arrives: {{turn: 3, at: west}}, troops: {{pike: 4}}}}, pike: 1}}
  band: {{side: blue, points: 50, leader: {{name: Ada, symbol: leader}}, troops: {{pike: 6}}}}
map:
  size: 48 x 48 in
  zones: {{a: {{side: red, edge: south, depth: 8 in}}, b: {{side: blue, edge: north, depth: 8 in}}}}
markers: {{flag: {{name: Flag, side: blue}}}}
facts: {{kills: {{kind: count, per: side, label: Kills}}}}
scoring: {{kills: {{label: Kills, points: side.kills - enemy.kills}}}}
outcomes: {{best: {{label: Most, best: side.score}}}}
""",
}


@pytest.fixture(scope="module")
def club(project):
    return project(FILES)


@pytest.fixture(scope="module")
def cards(club):
    master = master_of(club, "cards")
    assert master.problems == ()
    return [(text_of(page), inks_of(page)) for page in pages_of(master)]


def inks_of(page):
    found = {colour for _, colour in picture_of(page).getcolors(1 << 22)}
    return {colour for colour in (RED, BLUE) if ImageColor.getrgb(colour) in found}


def test_the_map_and_the_sheet_show_both_colours(club, cards):
    assert next(inks for text, inks in cards if text.startswith("Map")) == {RED, BLUE}
    assert inks_of(pages_of(master_of(club, "sheet"))[0]) == {RED, BLUE}


def test_each_side_gets_its_units_cards_in_its_colour_and_with_its_name(cards):
    units = [(text.partition(" Notes")[0], inks) for text, inks in cards if "Move" in text]
    red = "Relief 4 × Pikeman. Arrives in turn 3: west edge. 1 × Pikeman. Starts: south edge."
    assert units == [
        (f"The reds Pikeman Move 6″ 8 pts In this game 2 × {red}", {RED}),
        ("Blue Pikeman Move 6″ 8 pts In this game 6 × Pikeman", {BLUE}),
        ("Bear Move 8″", set()),
    ]


@pytest.mark.parametrize("colours", [(RED, BLUE), (RED, RED), ("#ffd700", "#000000"), ("#ffffff", "#ffffff")])
def test_two_sides_differ_without_colour(colours):
    first, second = (MapStyle().look(index, colour) for index, colour in enumerate(colours))
    assert ImageColor.getcolor(second.body, "L") - ImageColor.getcolor(first.body, "L") > 80
    assert first.hatch != second.hatch
    assert max(ImageColor.getcolor(look.colour, "L") for look in (first, second)) < 128


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("booklet", ["infantry", "infantry", "commander", "infantry", "infantry", "a paw"]),
        ("cards", ["infantry", "infantry", "a paw"] * 2),
    ],
)
def test_a_symbol_or_an_icon_stands_beside_its_unit_with_a_name(club, kind, names):
    symbols = re.findall(r'class="symbol"><img[^>]* alt="([^"]+)', compose(club, kind).html)
    assert symbols == names


def test_a_symbol_stays_out_of_a_cards_bookmark(club):
    assert re.findall(r'<h1 data-label="([^"]*Pikeman)"', compose(club, "cards").html) == ["Pikeman"] * 2


def test_a_force_without_a_budget_is_given_by_its_total(club):
    assert "72\xa0pts / 50\xa0pts" in compose(club, "booklet").html


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [("Infantry", "infantri", "infantry"), ("symbol: paw", "symbol: paws", "paw"), (RED, "crimson", "'#3d5a6c'")],
)
def test_an_unknown_symbol_or_colour_gets_a_mend(project, old, new, hint):
    (problem,) = check_project(open_project(project({k: v.replace(old, new) for k, v in FILES.items()}))).problems
    assert (problem.code, hint in str(problem.hint)) == ("bad-value", True)


def test_a_borrowed_scenario_brings_the_icons_of_its_symbols(club, project, run):
    root = project()
    assert run("-C", root, "new", "copy", "--from", club / "content/scenarios/test.yaml").exit_code == 0
    assert check_project(open_project(root)).problems == []


def test_the_river_fort_passes_the_strict_check_and_builds(project, run, repo):
    names = ("river-fort.yaml", "sack.svg")
    root = project({f"content/scenarios/{name}": (repo / "tests/data" / name).read_bytes() for name in names})
    for command in (["check"], ["build", "river-fort", "--edition", "screen", "--jobs", "1"]):
        result = run("-C", root, *command, "--strict")
        assert result.exit_code == 0, result.output
    assert len(list(root.glob("build/screen/en/river-fort-*.pdf"))) == 4
