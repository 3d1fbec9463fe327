"""Orders of battle and stat lines, as they are printed."""

import re

import pytest
from markupsafe import Markup

from publisher.load.project import open_project
from publisher.render.html.revision import content_mark
from publisher.translate.extract.sources import originals_of
from tests.render.pages import HEAD, compose, master_of, texts_of

SYSTEM = """
format: 1
language: en
name: Own
rulebook: {tough: Tough, swift: {name: Swift, text: It runs twice.}}
profiles: {man: {stats: {move: {name: M, text: Move}, fight: F, save: S}}}
units:
  pike: {name: Pikeman, stats: [6 in, +2, 5+], cost: 8, equipment: [pike, helmet], rules: [tough], symbol: infantry}
  spare: {name: Never fielded, stats: [1, 1, 1]}
"""
BATTLE = """system: own
length: 6
figures: {trot: 8 in}
sides: {red: {name: Red, colour: '#a3271f'}, blue: Blue}
units:
  rider: {name: Rider, stats: [trot + 2 in, -1, '-'], cost: 15, rules: [lance, swift, fear]}
  troll: {name: Troll, stats: [4", 2d6, special], rules: [fear]}
rules:
  lance: {name: Lance, text: He strikes first.}
  fear: {name: Fear, section: rules, text: 'Nobody charges a {unit:troll}, even with a {rule:lance}.'}
map: {size: 48 x 48 in, zones: {home: {side: red, edge: south, depth: 8 in}}}
forces:
  army:
    side: red
    points: 190
    leader: Hugh
    starts: home
    troops:
      pike: 12
      relief: {name: Relief, arrives: {turn: 4, at: north}, troops: {rider: 6}}
"""


@pytest.fixture(scope="module")
def club(project):
    def make(body=BATTLE, system=SYSTEM):
        return project({"content/scenarios/test.yaml": HEAD + body, "content/systems/own.yaml": system})

    return make


def words_of(html):
    return Markup(re.sub(r"<svg.*?</svg>|(?=<t[dh])", " ", html)).striptags()


@pytest.mark.parametrize("kind", ["booklet", "handout"])
def test_a_list_has_its_totals_and_each_stat_line_its_rules(club, kind):
    master = master_of(club(), kind)
    text = " ".join(texts_of(master.pdf))
    assert master.problems == ()
    assert (
        "Leader: Hugh. Starts: Deployment zone (Red). 12 × Pikeman 96 Relief Arrives in turn 4: north edge 90 "
        "6 × Rider 90 In all: 18 models 186 of 190"
    ) in text
    assert "Pikeman 6″ +2 5+ 8 Equipment: pike, helmet. Rules: Tough. Rider 10″ −1 – 15 Rules: Fear" in text
    assert "Lance: He strikes first. Swift: It runs twice. Troll 4″ 2D6 special – Rules: Fear M: Move" in text
    assert (text.count("He strikes first"), text.count("Nobody charges"), "Never fielded" in text) == (1, 1, False)


def test_a_list_is_in_its_sides_colour_and_references_lead_to_the_stat_lines(club):
    html = compose(club(), "booklet").html
    assert re.search(r'class="grid troops order[^>]*--own:#a3271f', html)
    targets = set(re.findall(r'href="#([^"]+)"', html))
    assert {"unit-troll", "rule-lance"} <= {"-".join(target.split("-")[-2:]) for target in targets}
    assert all(html.count(f'id="{target}"') == 1 for target in targets)


def test_a_long_rule_that_many_units_share_is_printed_once(club):
    units = "".join(f"  u{n}: {{name: U{n}, stats: [1, 2, 3], rules: [long, short]}}\n" for n in range(4))
    rules = f"rules: {{long: {{name: Long, text: {'Hold. ' * 30}Stand.}}, short: {{name: Short, text: Run.}}}}"
    text = words_of(compose(club(f"system: own\nunits:\n{units}{rules}"), "booklet").html)
    assert (text.count("Rules: Long Short: Run."), text.count("Stand.")) == (4, 1)


def test_no_page_parts_a_stat_line_from_its_rules(club):
    units = "".join(f"  u{n}: {{name: Kind{n}, stats: [1, 2, 3], equipment: axe, rules: [a, b]}}\n" for n in range(18))
    body = f"system: own\nunits:\n{units}rules: {{a: {{name: A, text: Run.}}, b: {{name: B, text: Hide.}}}}"
    pages = [text for text in texts_of(master_of(club(body), "booklet").pdf) if "Kind" in text]
    assert len(pages) > 1
    assert [text.count("Kind") for text in pages] == [text.count("Hide.") for text in pages]


def test_a_profile_too_wide_for_the_page_is_cut_into_rows(club):
    columns = ", ".join(f"s{n}: Endurance{n}" for n in range(12))
    body = f"profiles: {{p: {{stats: {{{columns}}}}}}}\nunits: {{u: {{name: Ogre, stats: {list(range(12))}}}}}"
    master = master_of(club(body), "booklet")
    assert master.problems == ()
    assert "Endurance5 0 1 2 3 4 5 Endurance6" in " ".join(texts_of(master.pdf))


@pytest.mark.parametrize("size", ["large", "poker"])
def test_each_unit_gets_a_card_with_all_its_rules_if_the_author_asks(club, size):
    chosen = "cards: {c: {name: Foes, show: ['unit:troll', 'force:army']}}\nunit_cards: true\n"
    master = master_of(club(BATTLE + chosen), "cards", card_size=size)
    texts = texts_of(master.pdf)
    assert master.problems == ()
    assert [text.split(" M ")[0] for text in texts if "M: Move" in text][-3:] == ["Red Pikeman", "Red Rider", "Troll"]
    assert any("10″ −1 – 15 pts Lance: He strikes first. Swift: It runs twice. Fear: Nobody" in text for text in texts)
    assert "186 of 190" in " ".join(texts)
    assert "Pikeman" not in compose(club(), "cards").html


def test_a_roster_tells_troops_of_one_name_apart_by_their_groups(club):
    body = """system: own
sides: {red: Red}
forces: {army: {troops: {pike: 2, left: {name: Left wing, troops: {pike: 3, guide: Guide}}}}}
facts: {army: {kind: roster, per: side, from: troops, label: Army, columns: {lost: {kind: flag, label: Lost}}}}"""
    assert "2 Pikeman 2 3 Pikeman 1 (Left wing) 4 Pikeman 2 (Left wing)" in words_of(compose(club(body), "sheet").html)


def test_only_the_words_of_a_stat_line_are_translated(club):
    originals = originals_of(open_project(club()).game("test").scenario)
    assert [one.source for one in originals if ".stats." in one.key] == ["special"]


def test_the_revision_mark_follows_the_systems_units_that_are_in_play(club):
    systems = (SYSTEM, SYSTEM.replace("[1, 1, 1]", "[2, 2, 2]"), SYSTEM.replace("cost: 8", "cost: 7"))
    same, unfielded, fielded = (content_mark([open_project(club(system=s)).game("test")]) for s in systems)
    assert same == unfielded != fielded
