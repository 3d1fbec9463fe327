"""A pack's documents, and its page on the site."""

import random
import re
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

import pikepdf
import pytest

import publisher
from publisher.render.views.pack.tiers import depths_of, levels_of
from publisher.rules.packs.campaign import reached_from
from tests.packs.conftest import Cup
from tests.preview.previewing import previewing
from tests.render.pages import compose, texts_of


@pytest.fixture(scope="module")
def built(project, cup_files, run):
    cup = Cup(project(cup_files))
    for command in (("site", "--jobs=1"), ("build", "autumn-cup", "river-war", "--edition=press", "--jobs=1")):
        result = run("-C", cup.root, *command, "--strict")
        assert result.exit_code == 0, result.output
    return cup


def pages(built, name):
    return texts_of(built.out / f"screen/en/{name}-en.pdf")


def test_each_document_comes_in_every_edition_and_a_campaign_has_no_slips(built):
    for edition in ("screen", "home", "press"):
        names = {path.name.removesuffix("-en.pdf") for path in (built.out / edition / "en").glob("[ar]*.pdf")}
        assert names == {
            f"{id}-{kind}" for id in ("autumn-cup", "river-war") for kind in ("booklet", "handout", "sheet")
        } | {"autumn-cup-slips", "autumn-cup-tables"}


@pytest.mark.parametrize(("kind", "most"), [("booklet", 8), ("handout", 3)])
def test_the_shared_rules_stand_once_and_the_timetable_gives_the_right_pages(built, kind, most):
    texts = pages(built, f"autumn-cup-{kind}")
    whole = " ".join(texts)
    assert len(texts) <= most
    for once in ("on a chess clock", "500–1199", "village hall", "may carry it", "5 turns in place of 6 turns"):
        assert whole.count(once) == 1, once
    for title, summary in (("The Ford", "Three crossings"), ("The Toll House", "A short fight")):
        page = int(re.search(rf"Round \d · {title} p\. ?(\d+)", whole)[1])
        assert summary in texts[page - 1]


def test_bookmarks_and_links_lead_to_their_pages(built):
    texts = pages(built, "autumn-cup-booklet")
    with pikepdf.open(built.out / "screen/en/autumn-cup-booklet-en.pdf") as pdf, pdf.open_outline() as outline:
        marks = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}
        assert [*marks] == ["The Autumn Cup", "Rules for every game", "The Ford", "The Toll House"]
        assert all(title in texts[page] for title, page in marks.items())
        places = pikepdf.NameTree(pdf.Root.Names.Dests)
        links = {str(link.Dest) for link in pdf.pages[marks["The Toll House"]].Annots}
        (clocks,) = (name for name in links if name.endswith("rule-clocks"))
        assert "on a chess clock" in texts[pikepdf.Page(places[clocks][0]).index]


def test_the_forms_of_the_day(built):
    (record,) = pages(built, "autumn-cup-sheet")
    for part in ("Table no.", "Tournament points", "Own points lost", "Bonuses and penalties", "The Toll House 12:45"):
        assert part in record
    assert record.count("Army or side") == 2
    slips = pages(built, "autumn-cup-slips")
    assert len(slips) == 3 and slips[1].count("Round 2 · The Toll House") >= 4
    assert len(pages(built, "autumn-cup-tables")) == 4
    assert "Draw → Battle 2" in pages(built, "river-war-sheet")[0]


def test_the_site_has_each_missions_calculator_and_a_zip_for_the_day(built):
    folder = built.out / "site/en/autumn-cup"
    page = (folder / "index.html").read_text(encoding="utf-8")
    assert all(f'href="../../en/{id}/score.html"' in page for id in ("ford", "toll-house"))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))
    assert 'href="autumn-cup/index.html"' in (folder.parent / "index.html").read_text(encoding="utf-8")
    names = {
        name.rpartition("/")[2] for name in ZipFile(BytesIO((folder / "autumn-cup-en.zip").read_bytes())).namelist()
    }
    assert {f"{name}-en-print.pdf" for name in ("autumn-cup-booklet", "autumn-cup-slips", "ford-sheet")} <= names


def test_a_pack_is_previewed(built):
    with previewing(built.root) as client:
        state = client.until(scenario="autumn-cup", kind="slips")
    assert (len(state["pages"]), [*state["kinds"]]) == (3, ["booklet", "handout", "sheet", "slips", "tables"])


def test_a_changed_figure_is_plain_and_its_rule_is_printed_again(cup):
    cup.edit(cup.toll, "turns: 5", "turns: 5\n  clock: 40")
    shared, _, mission = cup.words().rpartition("A short fight")
    assert "has 55 minutes" in shared and "40 minutes" not in shared
    assert "Clocks 40 in place of 55" in mission and "has 40 minutes" in mission


def test_a_rule_that_reads_differently_in_each_mission_is_not_shared(cup):
    cup.edit(cup.rules, "first unit placed.", "first of {units} units.")
    cup.add(cup.ford, "figures: {units: 8}")
    cup.edit(cup.toll, "turns: 5", "units: 3")
    shared, ford, toll = re.split("Three crossings|A short fight", cup.words())
    assert ("chess clock" in shared, "of 8 units" in ford, "of 3 units" in toll) == (False, True, True)


def test_a_module_of_some_missions_says_which_and_one_of_a_single_mission_stays_in_it(cup):
    cup.module("night", "rules: {dark: {name: Dark, text: Nobody sees far.}}")
    cup.edit(cup.toll, "[cup-rules]", "[cup-rules, night]")
    assert "Nobody sees far" in cup.words().rpartition("A short fight")[2]
    cup.write("content/scenarios/raid.yaml", "format: 1\nlanguage: en\ntitle: Raid\nuse: night\n")
    cup.add(cup.event, "missions: raid")
    words = cup.words()
    assert words.count("Nobody sees far") == 1 and "For these missions: The Toll House , Raid" in words


def test_shared_scoring_lines_stand_once_and_the_mission_says_so(cup):
    cup.add(cup.rules, "scoring: {rout: {label: A great rout, when: side.routed > 1500, points: 2}}")
    words = cup.words()
    assert (words.count("A great rout"), words.count("The scoring in the shared rules counts too")) == (1, 2)


def test_an_event_of_rulebook_missions_prints_its_own_scoring(cup):
    cup.write("content/packs/open.yaml", "format: 1\nlanguage: en\ntitle: Open\nuse: cup-rules\n")
    cup.add(
        "content/packs/open.yaml",
        "schedule: {a: {time: 2 pm, mission: Breakthrough}}\nscoring: {r: {label: Rout, points: side.routed}}",
    )
    cup.add(
        "content/packs/open.yaml",
        "penalties: {late: {label: Late, points: -2}}\nbonuses: {paint: {label: Paint, points: 0-5}}",
    )
    assert cup.problems() == []
    words = cup.words(id="open")
    assert all(part in words for part in ("2:00 pm Round 1 · Breakthrough", "chess clock", "Rout", "Late −2"))


def test_a_campaigns_record_has_the_rewards_and_running_totals(repo):
    words = Cup(repo / "examples").words("pack-sheet", "thaw")
    assert all(
        part in words for part in ("Silver", "Experience", "At the start 4", "Total so far", "if it is fought again")
    )


def test_two_languages_have_ids_of_their_own(cup):
    ids = re.findall(r' id="([^"]+)"', compose(cup.root, "pack-booklet", "en+qps", "autumn-cup").html)
    assert len(ids) == len(set(ids)) and sum(id.endswith("mission-ford") for id in ids) == 2


def test_a_faulty_mission_stops_its_packs(cup):
    cup.edit(cup.toll, "points: 6", "points: six")
    report = cup.build(ids=("autumn-cup",), kinds=("sheet",))
    assert (report.failed, report.files) == (["autumn-cup", "toll-house"], [])


@pytest.mark.parametrize("seed", range(30))
def test_any_tree_shows_each_battle_once_with_a_line_for_each_way_down(seed):
    dice, names = random.Random(seed), [f"b{n}" for n in range(12)]
    exits = {name: dice.sample([*names, "end"], dice.randint(1, 4)) for name in names}
    exits = {name: exits[name] for name in names if name in reached_from(["b0"], exits)}
    levels, depths = levels_of(exits), depths_of(exits)
    assert sorted(spot.id for level in levels for spot in level.spots if not spot.passing) == sorted(exits)
    for above, level in pairwise(levels):
        down = [
            to
            for s in above.spots
            for to in ([s.id] if s.passing else exits[s.id])
            if depths.get(to, 0) >= levels.index(level)
        ]
        assert sorted(spot.id for _, spot in level.lines) == sorted(down)
        assert all(spot.left > -0.01 and spot.left + spot.width < 100.01 for spot in level.spots)


def test_a_round_of_the_rulebook_beside_missions_has_its_own_scoring_with_the_modules(cup):
    cup.edit(cup.event, "'15:15', play: ford", "'15:15', mission: Breakthrough")
    cup.add(cup.event, "use: cup-rules\nscoring: {main: {label: Main goal, points: floor(side.routed / 100)}}")
    assert cup.problems() == []
    result = publisher.open_scenario("autumn-cup", cup.root).score({"red.routed": 500, "blue.routed": 0})
    assert result.tournament == {"red": 11, "blue": 0}
    words = cup.words()
    assert words.count("chess clock") == 1 and "Main goal" in words.partition("Round 3 Missions of the rulebook")[2]
    assert "Main goal" in cup.words("pack-scoring")


def test_the_record_runs_down_the_tree_and_says_how_its_totals_grow(cup):
    cup.edit(cup.war, "draw: pursuit", "draw: truce")
    cup.add(
        cup.war, "  truce: {play: ford, name: Truce, next: pursuit}\ntotals: {spoil: {label: Spoil, add: side.routed}}"
    )
    cup.add(cup.war, "penalties: {late: {label: Late, points: 1, each_game: true}}")
    words = cup.words("pack-sheet", "river-war")
    assert words.index("2 Truce") < words.index("3 The Toll House")
    assert "Spoil: After each game, add “Enemy points routed”." in words and "Late: −1" in words


def test_a_game_without_points_has_a_box_for_what_a_reward_counts(cup):
    cup.edit(cup.toll, "use: [cup-rules]", "sides: {a: A, b: B}")
    text = (cup.root / cup.toll).read_text(encoding="utf-8").partition("figures:")[0]
    cup.write(
        cup.toll,
        text + "facts: {n: {kind: count, per: side, label: Shards}}\nrewards: {g: {label: Gold, amount: 5 * side.n}}",
    )
    assert 'title="A, Shards"' in compose(cup.root, "sheet", "en", "toll-house").html


def test_no_word_of_a_pack_escapes_the_catalogues(cup):
    for id, kinds in (
        ("autumn-cup", ("booklet", "handout", "sheet", "slips", "tables")),
        ("river-war", ("booklet", "sheet")),
    ):
        for kind in kinds:
            words = cup.words(f"pack-{kind}", id, "qps")
            assert re.findall(r"\b(?:Round|Battle|Score|Opponent|Total|Table|Player|rules|End|Notes)\b", words) == []
