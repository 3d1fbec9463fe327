"""Rolls, lengths and empty cells, as each language prints them."""

import pytest

from publisher.model.quantity import find_quantity
from publisher.problems import Position
from publisher.translate.checks.faults import faults_of
from publisher.translate.po.catalogue import Entry
from publisher.translate.text.conventions import conventions_of
from publisher.translate.text.formats import Formats
from tests.render.pages import HEAD, master_of, texts_of


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("2d6-1", "2D6−1 | 2K6−1 | 2D6−1 | 2Д6−1 | 2D6−1"),
        ("d6x10+5", "D6×10+5 | K6×10+5 | D6×10+5 | Д6×10+5 | D6×10+5"),
        ("2d6kl", "2D6 (keep lowest) | 2K6 (najniższa) | 2D6 (le plus bas) | 2Д6 (наименьший) | 2D6 (min)"),
        ("6 x 4 ft", "6 × 4 ft | 6 × 4 ft | 6 × 4 pi | 6 × 4 фт | 6 × 4 ft"),
        ("1.5 m", "1.5 m | 1,5 m | 1,5 m | 1,5 м | 1,5 m"),
    ],
)
def test_each_language_has_its_notation(typed, printed):
    formats = (Formats(language, conventions_of(language)) for language in ("en", "pl", "fr", "ru", "de"))
    assert " | ".join(each.quantity(find_quantity(typed)) for each in formats).replace("\xa0", " ") == printed


def test_both_units_gives_feet_and_millimetres_in_the_other_system():
    formats = Formats("en", conventions_of("en"), both_units=True)
    printed = [formats.quantity(find_quantity(typed)).replace("\xa0", " ") for typed in ("6 ft", "50 mm")]
    assert printed == ["6 ft (183 cm)", "50 mm (2″)"]


@pytest.mark.parametrize(
    ("source", "translation", "is_faulty"),
    [
        ("Roll {dice:2d6-1}", "Lancez {dice:2D6 - 1}", False),
        ("Roll {dice:2d6-1}", "Lancez {dice:2d6+1}", True),
        ("Roll {dice:highest of 2d6}", "Lancez {dice:lowest of 2d6}", True),
        ("Within 6 ft", "À 6 pieds", False),
        ("Within 6 ft", "À 6 m.", True),
        ("Bases of 25 mm", "Socles de 25 cm", True),
    ],
)
def test_a_translation_keeps_the_roll_and_the_unit(source, translation, is_faulty):
    faults = faults_of(Entry("key", source, translation), Position(), "en", "fr")
    assert [fault.code for fault in faults] == ["number-mismatch"] * is_faulty


def test_tables_print_empty_cells_dice_that_differ_and_results_below_zero(project):
    body = """tables:
  a: {name: A, roll: d6, opposed: true, rows: {x: {range: differ, text: Go on}, y: {range: tie, text: Stop}}}
  b:
    name: B
    roll: d6-3
    columns: {day: {name: Day}, night: {name: Night}}
    rows: {x: {range: up to 0, cells: {day: 7, night: }}, y: {range: 1+, cells: {day: '', night: 9}}}
"""
    text = " ".join(texts_of(master_of(project({"content/scenarios/test.yaml": HEAD + body}), "handout").pdf))
    assert "The dice differ Go on 83%" in text
    assert "D6−3 Day Night Chance −2…0 7 – 50% 1–3 – 9 50%" in text
