"""A scenario with its modules is one scenario, whose problems and translations stay with their own files."""

import pytest

import publisher
from publisher.load.project import open_project
from publisher.translate.po.reader import read_catalogue
from tests.packs.conftest import Cup

USE = "use: [cup-rules]"


def test_the_samples_pass_the_strict_check(cup):
    assert cup.problems() == []


def test_a_mission_alone_is_complete_and_has_its_own_figure(cup):
    words = cup.words("booklet", "toll-house")
    assert all(part in words for part in ("55 minutes", "5 turns", "Bonus for routed units", "Tournament points"))
    assert "6 turns" not in words
    result = publisher.open_scenario("toll-house", cup.root).score(
        {"carrier": "red", "red.routed": 500, "blue.routed": 0}
    )
    assert (result.outcome, result.tournament) == ("red_wins", {"red": 12, "blue": 0})


@pytest.mark.parametrize(
    ("line", "theirs"),
    [("length: 4", "length: turns"), ("sides: {red: Romans}", "sides:"), ("outcomes: {draw: {label: Tie}}", "  draw:")],
)
def test_a_clash_is_one_error_with_both_places(cup, line, theirs):
    cup.add(cup.toll, line)
    code, file, shown, message = cup.only_problem()
    lines = (cup.root / cup.rules).read_text(encoding="utf-8").split("\n")
    number = next(n for n, text in enumerate(lines, 1) if text.startswith(theirs))
    assert (code, file, shown) == ("module-clash", cup.toll, line)
    assert f"{cup.rules}:{number}:" in message


def test_only_a_user_of_a_module_may_change_its_figure(cup):
    cup.module("quick", "figures: {clock: 30}")
    cup.edit(cup.toll, USE, "use: [cup-rules, quick]")
    assert cup.only_problem()[:2] == ("module-clash", "content/modules/quick.yaml")
    cup.add("content/modules/quick.yaml", USE)
    assert cup.problems() == []
    assert "30 minutes" in cup.words("booklet", "toll-house")
    cup.add(cup.event, f"{USE}\nfigures: {{clock: 10}}")
    assert cup.only_problem()[:2] == ("module-clash", cup.event)


def test_a_circle_is_one_error_with_every_place(cup):
    cup.module("more", USE)
    cup.add(cup.rules, "use: more")
    code, _, _, message = cup.only_problem()
    assert code == "module-circle"
    assert f"{cup.rules}:" in message and "content/modules/more.yaml:4:" in message


def test_a_map_and_sections_are_joined(cup):
    zones = "{a: {side: red, edge: south, depth: 9 in}}"
    cup.module("edges", f"map: {{size: 48 x 48 in, zones: {zones}}}\nsections: {{night: Night}}")
    cup.edit(cup.toll, USE, "use: cup-rules, edges.yaml")
    cup.edit(cup.toll, "name: The strongbox", "section: night\n    name: The strongbox")
    cup.add(cup.toll, "map: {features: {house: {kind: building, at: centre, size: 4 in}}}")
    plan = open_project(cup.root).game("toll-house").scenario.map
    assert (cup.problems(), [*plan.zones], [*plan.features]) == ([], ["a"], ["house"])


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        (Cup.toll, USE, "use: [cup-rule]", "unknown-module"),
        (Cup.toll, USE, "uses: [cup-rules]", "unknown-key"),
        (Cup.rules, "has {clock} minutes", "has {clok} minutes", "unknown-figure"),
        (Cup.rules, "name: Clocks", "nam: Clocks", "unknown-key"),
        (Cup.rules, "blue.score > red.score", "blue.score > red.score + 5", "outcome-gap"),
        (Cup.toll, "turns: 5", "turns: 2.5", "bad-quantity"),
        (Cup.toll, "turns: 5", "clock: 5 in", "type-mismatch"),
        (Cup.toll, "turns: 5", "turn: 5", "unused-figure"),
    ],
)
def test_a_slip_is_one_problem_in_the_file_that_has_it(cup, file, old, new, code):
    cup.edit(file, old, new)
    assert cup.only_problem()[:2] == (code, file)


def test_a_figure_that_breaks_its_modules_formula_is_the_scenarios_fault(cup):
    cup.edit(cup.rules, "(win_bonus if", "(10 / win_bonus if")
    cup.edit(cup.ford, "red: 9, blue: 4", "red: 6, blue: 4")
    cup.edit(cup.toll, "turns: 5", "turns: 5\n  win_bonus: 3")
    code, file, line, message = cup.only_problem()
    assert (code, file, line.startswith("win_bonus: 3"), cup.rules in message) == (
        "needs-rounding",
        cup.toll,
        True,
        True,
    )


def test_a_name_that_the_other_users_supply_is_asked_of_the_one_that_lacks_it(cup):
    cup.edit(cup.rules, "first unit placed.", "first of {units} units.")
    cup.add(cup.ford, "figures: {units: 8}")
    assert cup.only_problem()[:3] == ("unknown-figure", cup.toll, USE)


def test_a_modules_part_is_unused_only_if_no_scenario_uses_it(cup):
    cup.edit(cup.rules, "clock: 55", "clock: 55\n  spare: 1")
    assert cup.only_problem()[:2] == ("unused-figure", cup.rules)
    cup.edit(cup.toll, "points: 6", "points: 6 * spare")
    assert cup.problems() == []


def test_a_module_that_nothing_uses_is_checked_as_far_as_it_can_be(cup):
    cup.module("later", "rules: {a: {name: A, text: 'Within {reach}.'}}")
    assert cup.problems() == []
    cup.edit("content/modules/later.yaml", "{reach}", "{reach")
    assert cup.only_problem()[0] == "broken-markup"


def translate(cup, domain, words):
    path = cup.root / f"locales/fr/LC_MESSAGES/{domain}.po"
    text = path.read_text(encoding="utf-8")
    for source, french in words.items():
        text = text.replace(f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{french}"')
    path.write_text(text, encoding="utf-8")


def entries(cup, domain, language="fr"):
    catalogue = read_catalogue(cup.root / f"locales/{language}/LC_MESSAGES/{domain}.po", "")
    return {entry.key: (entry.translation, entry.fuzzy) for entry in catalogue.current.values()}


@pytest.mark.parametrize("update_between", [False, True])
def test_a_text_that_moves_into_a_module_keeps_its_translation(cup, run, update_between):
    rule = "  night: {name: Night, text: It is dark.}\n"
    cup.edit(cup.toll, "rules:\n", f"rules:\n{rule}")
    run("-C", cup.root, "locales", "add", "fr")
    assert "rules.clocks.name" in entries(cup, "module-cup-rules").keys() - entries(cup, "toll-house").keys()
    translate(cup, "toll-house", {"Night": "Nuit", "It is dark.": "Il fait noir."})
    cup.edit(cup.toll, rule, "")
    if update_between:
        run("-C", cup.root, "locales", "update")
    cup.edit(cup.rules, "\nrules:\n", f"\nrules:\n{rule}")
    assert run("-C", cup.root, "locales", "update").exit_code == 0
    assert entries(cup, "module-cup-rules")["rules.night.text"] == ("Il fait noir.", False)


def test_a_module_in_another_language_waits_for_the_scenarios(cup, run):
    cup.module(
        "noc",
        "figures: {n: 5}\nrules: {noc: {name: Noc, text: '{n, plural, one {a} few {b} many {c} other {d}}'}}",
        "pl",
    )
    cup.edit(cup.toll, USE, "use: [cup-rules, noc]")
    assert cup.only_problem()[:3] == ("unfinished-catalogue", "content/modules/noc.yaml", "language: pl")
    assert cup.build(ids=("toll-house",), kinds=("booklet",)).held_back == ["toll-house-booklet-en"]
    run("-C", cup.root, "locales", "update")
    assert set(entries(cup, "module-noc", "en")) == {"name", "rules.noc.name", "rules.noc.text"}
    assert run("-C", cup.root, "locales", "review", "noc", "en", "A club member").exit_code == 0


@pytest.mark.parametrize("origin", [Cup.toll, Cup.event])
def test_a_copy_brings_its_modules_with_their_pictures_and_catalogues(cup, project, run, repo, origin):
    cup.write("content/modules/art/sack.svg", (repo / "tests/data/sack.svg").read_text(encoding="utf-8"))
    cup.add(cup.rules, "icons: {sack: {file: art/sack.svg, name: sack}}")
    run("-C", cup.root, "locales", "add", "fr")
    ours = Cup(project())
    for id in ("first", "second"):
        assert run("-C", ours.root, "new", id, "--from", cup.root / origin).exit_code == 0
    assert [problem for problem in ours.problems() if problem.severity != "note"] == []
    assert "name" in entries(ours, "module-cup-rules")
    ours.edit(ours.rules, "clock: 55", "clock: 40")
    refused = run("-C", ours.root, "new", "third", "--from", cup.root / origin)
    assert (refused.exit_code, ours.rules in refused.output, [*ours.root.rglob("third*")]) == (1, True, [])


@pytest.mark.parametrize("language", ["en", "fr", "pl", "ru"])
def test_each_starter_passes_the_strict_check(project, run, tmp_path, language):
    run("init", tmp_path / "club", "--lang", language)
    club = Cup(tmp_path / "club")
    for kind in ("module", "event", "campaign"):
        assert run("-C", club.root, "new", f"our-{kind}", "--kind", kind).exit_code == 0
    club.add("content/scenarios/first-scenario.yaml", "use: our-module")
    assert club.problems() == []
    assert club.words(id="our-event", language=language) != club.words(id="our-campaign", language=language)
    assert all((club.root / f"schemas/{kind}.json").is_file() for kind in ("module", "pack"))
