"""Tables on every kind of page: numbers first, and whole words however narrow the room."""

import re

import pytest
from markupsafe import Markup

from tests.render.pages import HEAD, compose, master_of, pages_of, text_of

SCENARIO = "content/scenarios/test.yaml"
DOCUMENTS = ["booklet", "handout", "cards"]
ROLLS = """tables:
  luck: {name: Luck, OWN roll: d6, rows: {bad: {range: 1-2, text: Bad}, good: {range: 3-6, text: Good}}}
  loot:
    name: Loot
    row_heading: Find
    test: d6
    rows: {a: {name: Coins, needs: any}, b: {name: Gem, needs: 5+}}
pools:
  volley: {name: Volley, die: d6, by: {name: Guns, range: 1-2}, each: 2, hits: {near: {name: Near, needs: 4+}}}
"""
OFFERINGS = """tables:
  t:
    name: Offerings
    columns: {g: {name: Gold}, m: {name: Materials}, v: {name: Valuables}, a: {name: Also}, p: {name: If a herd}}
    rows:
      r:
        name: Bronze
        cells:
          {g: 18, m: 9, v: 3, a: Search twice, p: 'Search the stables and hire one rider at half cost, rounded down'}
"""


def printed(project, text, kind, **settings):
    html = compose(project({SCENARIO: HEAD + text}), kind, **settings).html
    return Markup(re.sub(r"</t[dh]>", " | ", re.sub(r'<span class="faces".*?</span>', "", html))).striptags()


def wide(word, columns, rows):
    names = {f"c{n}": {"name": f"{word}{n}"} for n in range(columns)}
    cells = {f"r{n}": {"name": f"Row{n}", "cells": dict.fromkeys(names, f"w {word}")} for n in range(rows)}
    return f"tables: {{t: {{name: T, columns: {names}, rows: {cells}}}}}"


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_target_is_in_digits_and_a_sure_one_is_automatic(project, kind):
    text = printed(project, ROLLS.replace("OWN", ""), kind)
    assert "1–2 | Bad | 33% | 3–6 | Good | 67%" in text
    assert "Find | Needs on D6 | Coins | auto | Gem | 5+ 33%" in text
    assert "Guns | Dice" in text or "Guns | 1 | 2 | Dice | 2 | 4" in text


def test_two_faces_never_stand_side_by_side(project):
    html = compose(project({SCENARIO: HEAD + ROLLS.replace("OWN", "")}), "booklet").html
    assert re.search(r'1–2<span class="faces"[^>]*><img[^>]*>–<img', html)
    assert not re.search("<img[^>]*><img", html)


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_chances_are_turned_off_for_a_table_or_a_project(project, kind):
    text = printed(project, ROLLS.replace("OWN", "chances: false,"), kind)
    assert "D6 | Result | 1–2 | Bad | 3–6 | Good |" in text and "5+ 33%" in text
    text = printed(project, ROLLS.replace("OWN", ""), kind, chances=False)
    assert "%" not in text and "Chance" not in text and "Near | 4+" in text
    assert "Bad | 33%" in printed(project, ROLLS.replace("OWN", "chances: true,"), kind, chances=False)


def test_figures_in_a_row_have_one_weight(project):
    table = "tables: {p: {name: P, columns: {m: {name: M}, s: {name: S}}, rows: {o: {cells: {m: 6, s: {text: 5+}}}}}}"
    assert "<td><b>6</b></td><td><b>5+</b></td>" in compose(project({SCENARIO: HEAD + table}), "booklet").html


@pytest.mark.parametrize("size", ["large", "poker"])
def test_a_wide_table_is_turned_on_a_card(project, size):
    master = master_of(project({SCENARIO: HEAD + OFFERINGS}), "cards", card_size=size)
    assert master.problems == ()
    assert "Bronze Gold 18 Materials 9 Valuables 3 Also Search twice" in text_of(pages_of(master)[0])


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize(("columns", "rows"), [(4, 1), (5, 5), (14, 6), (5, 70)])
def test_no_word_of_a_wide_table_is_broken_without_a_hyphen(project, kind, columns, rows):
    root = project({SCENARIO: HEAD.replace(": en", ": pl") + wide("przeciwnatarciu", columns, rows)})
    master = master_of(root, kind, "pl")
    assert master.problems == ()
    assert " ".join(map(text_of, pages_of(master))).count("w przeciwnatarciu") == columns * rows


@pytest.mark.parametrize("kind", ["booklet", "handout", "cards"])
def test_a_table_keeps_its_plus_signs_and_names_the_die_of_its_test(project, kind):
    tables = """
tables:
  aim: {name: Aim, rows: {near: {name: Near, value: +1}, far: {name: Far, value: -1}, still: {name: Still, value: 2}}}
  fire: {name: Fire, test: d8, columns: {open: {name: Open}}, rows: {near: {name: Near, cells: {open: 4+}}}}
"""
    html = compose(project({"content/scenarios/test.yaml": HEAD + tables}), kind).html
    assert re.findall(r"<td[^>]*><b>(.?\d)</b>", html) == ["+1", "−1", "2"]
    assert "Open (D8)" in Markup(html).striptags()
