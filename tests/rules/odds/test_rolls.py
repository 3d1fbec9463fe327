"""Rolls with modifiers and kept dice, other units of length, and figures in place of numbers."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

from publisher.model.base import BadValueError
from publisher.model.dice import Dice, find_dice
from publisher.model.quantity import Length, find_quantity
from publisher.render.html.revision import content_mark
from publisher.rules.checks import check_game
from publisher.rules.counts import counters_of, legs_of, lines_of
from publisher.rules.expressions.figures import Figures
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.odds.chances import length_odds, pool_odds, table_odds
from publisher.rules.odds.dice import chances_of, results_of

HEAD = "format: 1\nlanguage: en\ntitle: T\n"


def table(keys, *ranges):
    rows = ", ".join(f"r{number}: {{range: {span}, value: {number}}}" for number, span in enumerate(ranges))
    return f"tables: {{t: {{name: T, {keys}, rows: {{{rows}}}}}}}\n"


def chances(game):
    assert check_game(game) == []
    return [row.chance for row in table_odds(game, "t").rows.values()]


@pytest.mark.parametrize("opposed", [False, True])
@pytest.mark.parametrize(
    ("spellings", "count", "faces", "result"),
    [
        ("d3+2|D3 + 2|K3+2|1d3+2", 1, 3, lambda dice: dice[0] + 2),
        ("2d6-1|2D6 − 1|2Д6–1", 2, 6, lambda dice: sum(dice) - 1),
        ("d6x10|D6 × 10|d6*10|Д6х10", 1, 6, lambda dice: dice[0] * 10),
        ("2d4x5-20", 2, 4, lambda dice: sum(dice) * 5 - 20),
        ("d33|K33", 2, 3, lambda dice: 10 * dice[0] + dice[1]),
        ("d66+1", 2, 6, lambda dice: 10 * dice[0] + dice[1] + 1),
        ("d100|d%", 1, 100, sum),
        ("highest of 2d6|Highest of 2K6|2d6kh|2d6kh1", 2, 6, max),
        ("lowest of 3d6+1|3d6kl+1", 3, 6, lambda dice: min(dice) + 1),
        ("highest 2 of 3d4|3d4kh2", 3, 4, lambda dice: sum(sorted(dice)[1:])),
    ],
)
def test_a_rolls_chances_are_those_of_counting_every_throw(spellings, count, faces, result, opposed):
    (dice,) = {find_dice(spelling) for spelling in spellings.split("|")}
    results = [result(throw) for throw in product(range(1, faces + 1), repeat=count)]
    results = [first - second for first in results for second in results] if opposed else results
    assert chances_of(dice, opposed) == {value: F(ways, len(results)) for value, ways in Counter(results).items()}
    assert (list(results_of(dice, opposed)), find_dice(dice.typed)) == (sorted(set(results)), dice)


@pytest.mark.parametrize("text", ["highest of d6", "lowest 3 of 3d6", "3d6kh0", "d6x0", "d6+99999"])
def test_a_roll_that_makes_no_sense_is_refused(text):
    with pytest.raises(BadValueError):
        find_dice(text)


def test_a_d33_is_read_as_digits(game, repo):
    assert chances(game((repo / "tests/data/faults/d33.yaml").read_text(encoding="utf-8"))) == [F(1, 3)] * 3


@pytest.mark.parametrize("first", ["1-11", "up to 11", "one-11"])
def test_a_d33_whose_rows_cover_1_to_33_is_still_one_die(game, first):
    figures = "figures: {one: 1}\n" * ("one" in first)
    assert chances(game(HEAD + figures + table("roll: d33", first, "12+"))) == [F(1, 3), F(2, 3)]


@pytest.mark.parametrize(("needs", "chance"), [("21+", F(2, 3)), ("17+", F(17, 33))])
def test_what_a_d33_needs_tells_which_it_is(game, needs, chance):
    read = game(f"""{HEAD}
tables: {{t: {{name: T, test: d33, rows: {{a: {needs}}}}}}}
pools: {{p: {{name: P, die: d33, by: {{name: N, range: 1}}, hits: {{h: {{name: H, needs: {needs}}}}}}}}}
length: {{turns: 3, extra: {{e: {{roll: d33, needs: {needs}}}}}}}""")
    found = table_odds(read, "t").rows["a"].needs, pool_odds(read, "p").needs["h"], length_odds(read).extra["e"]
    assert [each.chance for each in found] == [chance] * 3


@pytest.mark.parametrize(
    ("keys", "ranges", "expected"),
    [
        ("roll: d100", ("01-05", "06-95", "96-00"), "1/20 9/10 1/20"),
        ("roll: d100", ("01-99", "00"), "99/100 1/100"),
        ("roll: d6x10", ("10-20", "30", "40+"), "1/3 1/6 1/2"),
        ("roll: d10-1", ("0", "1-9"), "1/10 9/10"),
        ("roll: 2d6-4", ("-2 to 0", "1+"), "1/6 5/6"),
        ("roll: d6, opposed: true", ("differ", "tie"), "5/6 1/6"),
        ("roll: d6, opposed: true", ("The dice differ", "0"), "5/6 1/6"),
    ],
)
def test_rows_cover_the_new_rolls(game, keys, ranges, expected):
    assert chances(game(HEAD + table(keys, *ranges))) == [F(chance) for chance in expected.split()]


def test_a_formula_looks_up_the_row_for_dice_that_differ(game):
    example = "examples: {e: {holds: t(-3) == 0 and t(0) == 1 and t(2) == 0}}"
    assert check_game(game(HEAD + table("roll: d6, opposed: true", "differ", "tie") + example)) == []
    overlap = check_game(game(HEAD + table("roll: d6, opposed: true", "differ", "tie", "higher")))
    assert [problem.code for problem in overlap] == ["table-overlap"]


def test_a_systems_dice_give_the_smaller_and_larger_ones_that_players_roll_with_them(game):
    def foreign(own, roll):
        system = {"content/systems/own.yaml": f"format: 1\nlanguage: en\nname: Own\ndice: [{own}]"}
        return bool(check_game(game(f"{HEAD}system: own\nsummary: 'Roll {{dice:{roll}}}'", files=system)))

    rolls = ("d3+2", "d33", "highest of 2d6", "d100", "d4")
    assert [foreign("d6", roll) for roll in rolls] == [False, False, False, True, True]
    assert not foreign("d10", "d100")


@pytest.mark.parametrize(
    ("spellings", "centimetres"),
    [
        ("2 ft|2ft|2'|2′|2 feet|2 pieds|2 stopy|2 фута|24 in|24''", "60.96"),
        ("1,5 m|1.5m|1,5 м|1.5 metres|1,5 mètre|1,5 metra|1500 mm|1500мм|1500 millimètres", "150"),
    ],
)
def test_feet_metres_and_millimetres_are_lengths(spellings, centimetres):
    assert {find_quantity(spelling).to("cm") for spelling in spellings.split("|")} == {F(centimetres)}


@pytest.mark.parametrize(("size", "unit", "width"), [("6 x 4 ft", "in", 72), ("1.8 x 1.2 m", "cm", 180)])
def test_a_table_of_feet_or_metres_has_its_points_in_inches_or_centimetres(game, size, unit, width):
    read = game(f"{HEAD}map: {{size: {size}, features: {{h: {{kind: hill, at: [36, 1 ft], radius: 40 mm + 1 in}}}}}}")
    assert (check_game(read), Ruler(read).unit, Ruler(read).table.width) == ([], unit, width)


def test_a_figure_stands_wherever_a_number_can(game):
    read = game(f"""{HEAD}
figures: {{two: 2, some: 3-5, fate: d3, malus: -1, far: 2 ft}}
sides: {{red: Red, blue: Blue}}
length: 6
markers: {{a: {{name: A, count: two * 3}}, b: {{name: B, count: some}}}}
slips: {{s: {{name: S, lines: two + 1}}}}
tables:
  t: {{name: T, roll: fate + two, test: 2d6 + malus, tries: [two, 3], rows: {{a: {{range: any, needs: 7+}}}}}}
  u: {{name: U, rows: {{a: far}}}}
facts: {{kills: {{kind: count, per: side, range: 0-9, label: K}}}}
scoring: {{k: {{label: K, points: side.kills}}}}
outcomes: {{best: {{label: B, best: side.score}}}}
match: {{legs: two}}""")
    scenario, figures = read.scenario, Figures(read)
    assert check_game(read) == []
    assert [counters_of(marker, figures) for marker in scenario.markers.values()] == [6, 5]
    assert (lines_of(scenario.slips["s"], figures), legs_of(read)) == (3, 2)
    assert (scenario.tables["t"].roll, scenario.tables["t"].test) == (Dice(1, 3, plus=2), Dice(2, 6, plus=-1))
    assert table_odds(read, "t").rows["a"].needs.tries == {2: 1 - F(7, 12) ** 2, 3: 1 - F(7, 12) ** 3}
    assert figures.quantity(scenario.tables["u"].rows["a"].value) == Length(2, "ft")


def test_a_cell_that_was_words_keeps_its_message(game):
    read = game(HEAD + "figures: {n: 1}\ntables: {t: {name: T, rows: {a: 20 mm, b: n + 1, c: d3+2}}}")
    assert [text.key for text in read.scenario.texts()][2:] == [f"tables.t.rows.{id}.text" for id in "abc"]


def test_a_modifier_changes_the_revision_mark_and_a_plain_roll_keeps_its_own(game):
    marks = [content_mark([game(HEAD + table(f"roll: {roll}", "any"))]) for roll in ("2d6", "2d6+1", "2d6kh")]
    assert (marks[0], len(set(marks))) == ("VGF8V", 3)
