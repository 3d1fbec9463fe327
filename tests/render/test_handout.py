"""The handout: all of a scenario, on as few sides as it can be read on."""

import re

import pikepdf
import pytest

from publisher.pipeline.build import build
from publisher.pipeline.request import Request
from publisher.render.fit.faults import letters
from publisher.render.typeset import lay_out
from tests.render.pages import HEAD, compose, context_of, master_of, pages_of, text_of, texts_of

SCENARIO = "content/scenarios/test.yaml"
SHIPPED = ["bull-run", "capture", "keeping-order", "krakow-division", "meeting-engagement", "night-raid"]
WORDS = "The bridge is held by the side that has more units near it when the turn ends. "
SIGHT_IN_BRIEFING = "tables: {sight: {name: Sight, section: briefing, rows: {near: Near}}}"


def rules(count):
    return HEAD + "rules:\n" + "".join(f"  r{n}: {{name: Rule {n}, text: {WORDS * 4}}}\n" for n in range(count))


@pytest.mark.parametrize("id", SHIPPED)
def test_a_shipped_scenario_is_whole_on_one_sheet(repo, id):
    """In Russian, which runs longest. `make conformance` builds the other languages."""
    master, context = master_of(repo, "handout", "ru", id), context_of(repo)
    assert (master.page_count, master.problems) == (2, ())
    game = context.project.load(id)[0]
    s, translator = game.scenario, context.translator("ru", game)
    steps = [step for sequence in s.sequences.values() for step in sequence.steps.values()]
    rows = [row for table in s.tables.values() for row in table.rows.values()]
    tasks = [task for tasks in s.tasks.values() for task in tasks.options.values()]
    things = [*s.rules.values(), *steps, *rows, *tasks, *s.scoring.values(), *s.endings.values(), *s.outcomes.values()]
    texts = [text for thing in things for key in ("name", "label", "text") if (text := getattr(thing, key, None))]
    printed = letters(re.sub(r"<span class=.mark.>.*?</span>|<[^>]+>", "", compose(repo, "handout", "ru", id).html))
    assert len(texts) > 30
    assert [text.key for text in texts if letters(translator.plain(text)) not in printed] == []


@pytest.mark.parametrize("id", SHIPPED)
def test_credits_and_notices_take_two_lines_at_most(repo, id):
    layout = lay_out(compose(repo, "handout", "ru", id))
    boxes = layout.rendering.pages[0]._page_box.descendants()
    box = next(box for box in boxes if box.element is not None and box.element.get("class") == "small-print")
    assert len(box.children) in (1, 2)
    assert "языковой моделью" in " ".join("".join(box.element.itertext()).split())


def test_type_is_large_on_one_side_and_a_long_scenario_loses_nothing(project):
    short, long = (master_of(project({SCENARIO: rules(count)}), "handout") for count in (6, 90))
    assert (short.page_count, short.choices["tight"], short.problems) == (1, {"handout-en": 0}, ())
    assert (long.page_count > 2, long.problems) == (True, ())
    assert re.findall(r"Rule (\d+)", " ".join(map(text_of, pages_of(long)))) == [str(n) for n in range(90)]


def test_a_table_follows_the_rule_that_uses_it(project):
    text = (
        HEAD
        + """rules:
  fog: {name: Fog, text: "Roll on {table:sight}."}
  mud: {name: Mud, text: Go slowly.}
tables: {sight: {name: Sight, roll: d6, rows: {near: {range: 1-2, text: Near}, far: {range: 3+, text: Far}}}}
"""
    )
    (page,) = pages_of(master_of(project({SCENARIO: text}), "handout"))
    assert re.search(r"Fog Roll on Sight\. Sight D6 .* 1–2 Near .* 3–6 Far .* Mud Go slowly", text_of(page))


def test_a_wide_table_goes_across_the_page(project):
    columns = {f"c{n}": f"Reinforcements{n}" for n in range(6)}
    rows = {"a": {"name": "Any", "cells": {key: {"text": "Two"} for key in columns}}}
    table = {"name": "Loot", "columns": {key: {"name": name} for key, name in columns.items()}, "rows": rows}
    master = master_of(project({SCENARIO: f"{rules(3)}tables: {{loot: {table}}}"}), "handout")
    assert master.problems == ()
    assert " ".join(columns.values()) in text_of(pages_of(master)[0])


@pytest.mark.parametrize("opening", ["terms: {ford: {name: ford, text: Shallow.}}", SIGHT_IN_BRIEFING])
def test_no_level_of_heading_is_skipped(project, opening):
    html = compose(project({SCENARIO: rules(1) + opening}), "handout").html
    assert re.findall(r"<h(\d)", html)[:2] == ["1", "2"]


@pytest.mark.parametrize("before", [4, 13, 17, 22])
def test_a_wide_table_loses_nothing_wherever_it_falls(project, before):
    columns = {f"c{n}": {"name": f"Reinforcements{n}"} for n in range(5)}
    rows = {f"r{n}": {"name": f"Row{n}x", "cells": dict.fromkeys(columns, "Two")} for n in range(25)}
    text = f"{rules(before)}tables: {{loot: {{name: Loot, columns: {columns}, rows: {rows}}}}}\nlength: 6"
    master = master_of(project({SCENARIO: text}), "handout")
    assert master.problems == ()
    assert re.findall(r"Row(\d+)x", " ".join(map(text_of, pages_of(master)))) == [str(n) for n in range(25)]


def test_two_languages_each_begin_a_page(repo):
    master = master_of(repo, "handout", "pl+fr", "meeting-engagement")
    assert (master.page_count, master.anchors["handout-fr"], master.problems) == (4, 2, ())


def test_at_home_it_is_printed_on_both_sides(project):
    root = project({SCENARIO: rules(40)})
    report = build(Request(root, kinds=("handout",), editions=("home", "press"), jobs=1))
    assert report.problems == []
    assert len(texts_of(root / "build/home/en/test-handout-en.pdf")) == 2
    with pikepdf.open(root / "build/home/en/test-handout-en.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


def test_a_rule_and_its_table_stand_in_one_column(project):
    rows = ", ".join(f"x{n}: Row {n}" for n in range(12))
    fog = f"  fog: {{name: Fog, text: 'See {{table:sight}}.'}}\ntables: {{sight: {{name: Sight, rows: {{{rows}}}}}}}"
    for count in (6, 7, 8):
        text = pages_of(master_of(project({SCENARIO: rules(count) + fog}), "handout"))[0].get_textpage()
        rule, row = (text.get_charbox(text.search(word).get_next()[0])[0] for word in ("Fog", "Row 11"))
        assert (rule < 297) == (row < 297)
