"""What the documents say of scenarios that are not ours."""

import json
import re
from pathlib import Path

import pytest
import tinyhtml5

from publisher import open_scenario
from tests.render.pages import HEAD, compose
from tests.worksheet.pen import classed, text_of
from tests.worksheet.test_pen import play, printed

FAULTS = Path(__file__).parents[1] / "data/faults"
KINDS = ("booklet", "cards", "sheet")
GAME = (
    HEAD
    + """length: 4
sides: {red: Red, blue: Blue}
facts:
  kills: {kind: count, per: side, range: 0-9, label: Kills}
  fog: {kind: flag, label: Fog}
outcomes:
  best: {label: On points, best: side.score}
"""
)


def fault(name):
    return (FAULTS / f"{name}.yaml").read_text(encoding="utf-8")


@pytest.fixture
def page(project):
    def parsed(text, kind="sheet", files=None):
        root = project({"content/scenarios/test.yaml": text, **(files or {})})
        return tinyhtml5.parse(compose(root, kind).html, namespace_html_elements=False).find("body")

    return parsed


def as_if_boxed(text):
    """Where there is no box to tick, a condition applies."""
    return text.replace("” applies", "” is ticked").replace("” does not apply", "” is not ticked")


def rows_of(page):
    return [(text_of(row), len(list(row.iter("input")))) for form in classed(page, "form") for row in form.iter("tr")]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("value-when-dropped", ["Only if “Fog” is ticked. “Kills”, 2 points each."]),
        ("holder-fact-dropped", ["“Kills” of the side named under “Who holds the bridge”."]),
        ("negative-cap", ["“Kills”, lose 1 point each. Lose at most 3 points in the game."]),
        ("fraction-figure", ["“Kills”, 3 points each.", "“Kills”, 1 point each."]),
        ("override-dropped", ["Take the first result that holds.", "There is fog.", "In any other case."]),
        ("value-not-in-booklet", ["At least three are out.", "One for each hero who got out."]),
        ("ambiguous-wording", ["If all of these hold: {“Fog” is ticked | “Night” is not ticked}", "1 − “Kills”."]),
        ("formula-prose", ["A applies to no side.", "its opponent's total, but no less than 0 and no more than 20."]),
        ("machine-wording", ["Goes to the side named under “Who holds the hill?”.", "The totals are equal."]),
        ("variable-cap", ["In all, never more than “Flags”."]),
    ],
)
def test_every_document_says_it(page, name, said, kind):
    text = as_if_boxed(text_of(page(fault(name), kind)))
    places = [text.find(words) for words in said]
    assert -1 not in places, text
    assert name != "override-dropped" or places == sorted(places)
    assert not re.search(r"\([^)]*\(", text)


@pytest.mark.parametrize(
    "name",
    [
        "value-when-dropped", "holder-fact-dropped", "negative-cap", "task-or-dropped", "fraction-figure",
        "formula-prose", "sheet-order", "no-draw-box", "variable-cap",
    ],
)  # fmt: skip
def test_a_pen_gets_the_engines_result(tmp_path, name):
    results = list(play(*printed(tmp_path, fault(name)), 1, 30))
    assert len(results) == 30
    assert [by_pen for by_pen, _ in results] == [by_engine for _, by_engine in results]


def test_both_arms_of_an_or_are_printed(page):
    text = text_of(page(fault("task-or-dropped")))
    assert "“Alarm raised” is ticked}" in text
    assert "“Bridge down” is ticked}" in text


def test_a_fraction_is_never_rounded(page):
    assert "× 1/128, rounded up" in text_of(
        page(GAME + "scoring: {a: {label: Share, points: ceil(1/128 * side.kills)}}")
    )


def test_a_negative_cap_limits_a_penalty_and_spares_a_line_that_does_not_apply(project):
    scenario = open_scenario("test", project({"content/scenarios/test.yaml": fault("negative-cap")}))
    result = scenario.score({"red.kills": 9, "red.arson": True, "blue.kills": 9})
    assert result.scores == {"red": -3, "blue": 0}
    assert result.lines[0].working == "max((-1) × 9, -3)"


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("points: -side.kills, cap: 3", ["warning"]),
        ("points: side.kills, cap: 9", ["note"]),
        ("points: side.kills, cap: -3", ["note"]),
        ("points: side.kills, cap: 8", []),
        ("points: -side.kills, cap: -3", []),
    ],
)
def test_a_cap_that_can_never_bind_is_reported(project, line, found):
    root = project({"content/scenarios/test.yaml": GAME + f"scoring: {{a: {{label: Raid, when: fog, {line}}}}}"})
    assert [(p.code, p.severity) for p in open_scenario("test", root).check()] == [
        ("idle-cap", severity) for severity in found
    ]


@pytest.mark.parametrize("kind", ["booklet", "cards"])
def test_a_table_says_from_which_turn_it_is_rolled(page, kind):
    assert "from turn 2" in text_of(page(fault("card-drops-when"), kind))


def test_a_sheet_is_filled_from_top_to_bottom_and_has_no_idle_box(page):
    rows = [text for text, _ in rows_of(page(fault("sheet-order")))]
    assert rows.index("Total") < next(n for n, text in enumerate(rows) if text.startswith("Gap between totals"))
    assert [text[:6] for text in rows if text.startswith("Turn ")] == ["Turn 2", "Turn 3"]


def test_a_score_that_needs_the_other_sides_splits_the_total(tmp_path):
    lines = "{a: {label: Raid, side: red, points: side.kills}, b: {label: Envy, side: blue, points: red.score - 2}}"
    results = list(play(*printed(tmp_path, GAME + f"scoring: {lines}"), 1))
    assert results
    assert all(by_pen == by_engine for by_pen, by_engine in results)


def test_a_tie_has_a_box_only_if_it_can_happen(page):
    assert rows_of(page(fault("no-draw-box")))[-1][0].endswith("Red Blue Tie")
    assert "Tie" not in text_of(page(fault("machine-wording")))


def test_score_shows_a_tie(project, run):
    root = project({"content/scenarios/test.yaml": fault("no-draw-box")})
    level = ["-C", root, "score", "test", "--set", "red.kills=2", "--set", "blue.kills=2"]
    assert "A tie between: Red, Blue" in run(*level).output
    assert json.loads(run(*level, "--format", "json").output)["tie"] is True


def test_what_belongs_to_no_side_stands_under_no_sides_name(page):
    assert rows_of(page(fault("sheet-side-columns")))[:3] == [
        ("At the end of the game", 0),
        ("Rounds played", 1),
        ("The cup was found", 1),
    ]


def test_a_game_of_unknown_length_has_no_turn_track(page):
    system = {"content/systems/g.yaml": "format: 1\nlanguage: en\nname: G\nrulebook: {game_length: Game length}\n"}
    unknown = GAME.replace("length: 4", "system: g\nlength: {rulebook: game_length}")
    assert not classed(page(unknown, files=system), "track")
    assert len(list(classed(page(GAME), "track")[0].iter("input"))) == 4


def test_a_game_without_points_gets_a_slip(repo):
    sheet = tinyhtml5.parse(compose(repo, "sheet", id="bull-run").html, namespace_html_elements=False)
    assert [box.get("type") for form in classed(sheet, "form") for box in form.iter("input")] == ["radio"] * 6


@pytest.mark.parametrize("kind", KINDS)
def test_explain_replaces_only_its_own_formula(page, kind):
    text = text_of(
        page(
            GAME
            + """values:
  bonus: {per: side, label: Bonus, when: fog, value: side.kills * 2, explain: Twice the kills.}
scoring:
  a: {label: Raid, points: side.bonus, explain: The bonus., each_turn: true, from_turn: 2, turn_cap: 4, cap: 9}
""",
            kind,
        )
    )
    assert "Only if “Fog” is ticked. Twice the kills." in as_if_boxed(text)
    assert "The bonus. Each turn, from turn 2. At most 4 points in a turn. At most 9 points in the game." in text


@pytest.mark.parametrize("kind", KINDS)
def test_an_ending_says_when_and_a_result_waits_for_it(page, kind):
    ending = "endings: {sudden: {label: Sudden death, when: side.kills >= 5, certain: true}}"
    text = text_of(page(GAME.replace("length: 4\n", "") + ending, kind))
    assert "For at least one side, “Kills” is at least 5." in text
    assert "A result counts only when the game is over." in text


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("side.kills > enemy.kills", "If “Kills” is more than its opponent's."),
        ("side.kills - enemy.kills >= 3", "If “Kills” is above its opponent's by at least 3."),
        ("side.kills >= enemy.kills + 3", "If “Kills” is above its opponent's by at least 3."),
        ("3 <= side.kills < 8", "If “Kills” is at least 3 and less than 8."),
        ("not fog", "If “Fog” is not ticked."),
    ],
)
def test_common_conditions_read_well(page, when, said):
    assert said in text_of(page(GAME + f"scoring: {{a: {{label: Edge, points: 2, when: {when}}}}}"))


def test_a_table_without_a_card_is_put_on_the_card_that_needs_it(page):
    table = "{name: Loot, on_card: false, by: {name: Kills, range: 0-9}, rows: {a: {range: 0-9, value: 7}}}"
    text = text_of(
        page(GAME + f"tables: {{loot: {table}}}\nscoring: {{a: {{label: Raid, points: loot(side.kills)}}}}", "cards")
    )
    assert "0–9" in text


@pytest.mark.parametrize(
    ("axis", "ranges", "heads", "note"),
    [
        ("0-15", ["up to 2", "over 2 to 14", "over 14"], ["0–2", "3–14", "15"], ""),
        ("0+ in", ["0-3 in", "over 3 to 6 in", "over 6 in"], ["0–3″", "3–6″", "over 6″"], "lower band"),
        ("0+ in", ["under 3 in", "3 to under 6 in", "6+ in"], ["under 3″", "3–6″", "6″+"], "higher band"),
        ("0+ in", ["0-3 in", "over 3 to under 6 in", "6+ in"], ["0–3″", "over 3 to under 6″", "6″+"], ""),
    ],
)
def test_ranges_read_as_players_write_them(page, axis, ranges, heads, note):
    rows = {f"r{n}": {"range": span, "text": "Hit"} for n, span in enumerate(ranges)}
    table = json.dumps({"name": "Fire", "by": {"name": "Range", "range": axis}, "rows": rows})
    (grid,) = classed(page(HEAD + f"tables: {{fire: {table}}}", "booklet"), "grid")
    assert [text_of(row[0]) for row in grid.find("table/tbody")] == heads
    assert [note in text_of(footnote) for footnote in classed(grid, "footnote")] == [True] * bool(note)


def test_a_band_stays_open_if_a_formula_can_look_beyond_the_axis(page):
    rows = "{a: {range: 0-4, value: 1}, b: {range: over 4, value: 2}}"
    table = f"tables: {{loot: {{name: Loot, by: {{name: Kills, range: 0-5}}, rows: {rows}}}}}\n"
    assert "5+" in text_of(page(GAME + table + "scoring: {a: {label: Raid, points: loot(side.kills)}}"))


def test_a_formula_that_cannot_be_worded_asks_for_explain(project):
    values = {f"f{n}": {"takes": "x", "value": f"max(f{n - 1}(x), 3) - abs(f{n - 1}(x + {n}))"} for n in range(1, 9)}
    values = json.dumps({"f0": {"takes": "x", "value": "x * 2"}} | values)
    text = GAME + f"values: {values}\nscoring:\n  a:\n    label: Maze\n    when: fog\n    points: f8(side.kills)\n"

    def errors(text):
        return [
            p
            for p in open_scenario("test", project({"content/scenarios/test.yaml": text})).check()
            if p.severity == "error"
        ]

    (problem,) = errors(text)
    assert (problem.code, problem.position.path) == ("needs-explain", ("scoring", "a", "points"))
    assert not errors(text + "    explain: Ask the umpire.\n")


def test_nobody_is_entered_as_the_documents_print_it(project):
    scenario = open_scenario("test", project({"content/scenarios/test.yaml": fault("machine-wording")}))
    assert {scenario.score({"hill": word}).outcome for word in ("nobody", "Nikt", "personne", "никто")} == {"draw"}


def test_a_table_that_only_an_explanation_cites_is_on_the_sheet(page):
    table = "tables: {fines: {name: Fines, rows: {arson: {name: Arson, value: -4}}}}\n"
    line = "{label: Raid, when: fog, points: side.kills * fines(arson), explain: See the fines.}"
    assert "Arson" in text_of(page(GAME + table + f"scoring: {{a: {line}}}"))
