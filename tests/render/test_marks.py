import re

import pytest
from markupsafe import Markup

from tests.render.pages import HEAD, compose

SCENARIO = "content/scenarios/test.yaml"
RULED = """
figures:
  reach: {value: 6 in, ruling: reach}
  most: 2
sides: {red: Red}
rules:
  hold:
    name: Holding
    ruling: habit
    text: "TEXT"
    card: "TEXT"
tables:
  loot: {name: Loot, ruling: loot, roll: d6, rows: {none: {range: 1-3, text: Nothing}, gold: {range: 4-6, text: Gold}}}
rulings:
  slip: {name: A typing slip, kind: reading, text: We read miles as inches.}
  reach: {name: Reach, KIND text: We chose it.}
  habit: {name: Habit, KIND text: We added it.}
  loot: {name: Loot, KIND text: We invented it.}
"""
TEXT = "Stand within {reach} of the ford. Face it.{ruling:habit} Then wait.{ruling:slip}"


def printed(project, kind, text=TEXT, sort="kind: supplied,"):
    root = project({SCENARIO: HEAD + RULED.replace("TEXT", text).replace("KIND", sort)})
    html = re.sub(r'data-\w+="[^"]*"', "", compose(root, kind).html).replace("\u00a0", "_")
    return Markup(html.replace("</", " </").replace(" </a>", "</a>").replace(" </span>", "</span>")).striptags()


def test_the_booklet_marks_what_was_supplied_and_only_lists_readings(project):
    text = printed(project, "booklet")
    assert "Stand within 6″ of the ford.†1 Face it.†2 Then wait. " in text
    assert "Holding_†2" in text and "Loot_†3" in text
    assert re.search("†3 Loot.* Readings .* A typing slip We read miles as inches", text)
    assert "†4" not in text


@pytest.mark.parametrize("kind", ["cards", "handout"])
def test_documents_for_play_mark_only_supplied_figures(project, kind):
    text = printed(project, kind)
    assert "Stand within 6″ of the ford.† Face it. Then wait. " in text
    assert "Loot_† " in text and "Holding_†" not in text


@pytest.mark.parametrize("kind", ["booklet", "cards", "handout"])
def test_a_ruling_of_no_kind_keeps_its_marks(project, kind):
    text = printed(project, kind, sort="")
    assert "ford.†1 Face it.†2 Then wait. " in text and "Holding_†2" in text and "Loot_†3" in text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Move {reach} or {most}, then stop.", "Move 6″_†1 or 2, then stop."),
        ("Within {reach} it hits on 4+ (3+ if slow).", "Within 6″_†1 it hits on 4+ (3+ if slow)."),
        ("Move up to {reach}", "Move up to 6″_†1"),
        ("Take 3{ruling:reach} +6 men, or none.", "Take 3 +6 men,†1 or none."),
        ("Move {reach} north.{ruling:reach}", "Move 6″ north.†1 "),
        ("Move {reach} north.{ruling:habit}", "Move 6″ north.†1†2 "),
        ("Go {rule:hold|{reach} on, and hold} there.", "Go 6″ on, and hold there.†1"),
    ],
)
def test_a_mark_never_touches_a_figure(project, typed, expected):
    assert expected in printed(project, "booklet", typed)


def test_a_supplied_figure_is_marked_in_the_scoring_of_every_document(project, mill_bridge):
    scenario = mill_bridge.replace("bridge_points: 3", "bridge_points: {value: 3, ruling: worth}")
    root = project({SCENARIO: f"{scenario}rulings:\n  worth: {{name: Worth, kind: supplied, text: We chose it.}}\n"})
    for kind in ("booklet", "handout", "cards", "sheet"):
        assert re.search(r'\+3\u00a0<(a|span) class="mark"[^>]*>†', compose(root, kind).html)


def test_a_reading_needs_no_mark_to_pass_the_check(project, run):
    root = project({SCENARIO: HEAD + "rulings:\n  slip: {name: A slip, kind: reading, text: We read inches.}\n"})
    assert run("-C", root, "check", "--strict").exit_code == 0
