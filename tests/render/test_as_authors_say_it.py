"""Things that authors of other games' scenarios write, and what the paper and the scorer make of them."""

from fractions import Fraction

import pytest

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.problems import ProblemError
from publisher.rules.scoring.results import score
from tests.render.pages import HEAD
from tests.render.test_timeline import html_of, plain

TWO = HEAD + "sides: {red: Red, blue: Blue}\n"
GAME = TWO + "length: 6\n"
BEST = "outcomes: {best: {label: Best, best: side.score}}\n"
UNITS = "profiles: {p: {stats: {lead: Lead}}}\nunits: {gun: {name: Gun, stats: [8], cost: 5}}\n"
FLAGS = "facts: {x: {kind: flag, label: X}}\n"
MORALE = """facts: {lost: {kind: count, per: side, each_turn: true, default: 0, range: 0-8, label: Lost}}
values:
  morale: {label: Morale, per: side, each_turn: true, start: 8, value: 'max(previous(side.morale) - side.lost, 0)'}
endings: {broken: {label: Broken, each_turn: true, when: side.morale == 0}}
outcomes: {r: {label: R, when: blue.morale == 0, winner: red}, b: {label: B, when: blue.morale > 0, winner: blue}}
"""
PAY = """facts:
  die: {kind: count, per: side, roll: d6x10, label: Pay}
  hurt: {kind: count, per: side, range: 0-9, label: H}
no_winner: true
sections: {after: Afterwards}
rewards: {cash: {label: Cash, amount: side.die - 20 * side.hurt, at_least: 0, section: after, text: Not for victory.}}
"""
ARMY = "facts: {army: {kind: roster, per: [red], from: troops, label: A, columns: {dead: {kind: flag, label: D}}}}\n"
ARMY += "scoring: {s: {label: S, points: sum(red.army.dead)}}\n" + BEST


def codes(project, text):
    return [p.code for p in check_project(open_project(project({"content/scenarios/test.yaml": text}))).problems]


def force(keys, side="red"):
    return f"{GAME}{UNITS}forces: {{f: {{side: {side}, {keys}}}}}\n"


def outcomes(first, second):
    return f"{GAME}{FLAGS}outcomes: {{a: {{when: x, {first}}}, b: {{when: not x, {second}}}}}\n"


PRINTED = [
    (outcomes("label: Fort captured, winner: red", "label: Draw"), "sheet", ["Winner: Red."]),
    (outcomes("label: Blue breaks, winner: red", "label: Both break"), "sheet", ["Winner: Red.", "Winner: nobody."]),
    (force("points: 8, troops: {gun: {optional: true}}"), "handout", ["0 of 8"]),
    (force("points: 2d6-1, troops: {gun: {optional: true}}"), "handout", ["0 of 2D6−1"]),
    (force("troops: {gun: {stats: {lead: 7}}}"), "handout", ["Gun Lead 7"]),
    (force("troops: {gun: 2}", "nobody"), "handout", ["Neutral"]),
    (force("troops: {gun: {arrives: {turn: d3+2, at: east}}}") + "timeline: {a: {turns: 1, text: A}}", "handout",
     ["Arrives in turn D3+2: east edge", "3–5 Arrival: Gun (Red)"]),
    (force("troops: {gun: {optional: true, arrives: {turn: 2, needs: 4+, at: east}}}") + ARMY, "sheet",
     ["Arrival: Gun (Red), optional?"]),
    (force("troops: {gun: {arrives: {turn: 2, needs: 4+, at: east}}}"), "booklet",
     ["Arrives in turn 2+: east edge", "Roll D6 each time until they come: 4+ brings them on."]),
    (force("troops: {gun: 2, wire: {name: Wire, models: 0}, spare: {unit: gun}}") + ARMY, "sheet",
     ["1 Gun 1 2 Gun 2 3 Gun 3 Scoring"]),
    (GAME + "figures: {a: 1 ft 6 in, b: 1 ft + 4 in, c: 2 ft x 10 in}\nsummary: 'So {a}, {b}, {c}.'", "handout",
     ["So 18″, 16″, 24 × 10″."]),
    (GAME + "figures: {army: {label: Army, agreed: [400, 600]}, rout: {label: Rout, value: army / 3}}\n"
     "summary: At {rout}", "handout",
     ["Army 400 600 Rout 133⅓ 200"]),
    (TWO + "length: {unlimited: true}\ntimeline: {dark: {turns: 5+, text: Dark}}\nslips: {s: {name: S}}", "sheet",
     ["7 Dark 8+ Dark"]),
    (GAME + PAY, "booklet", ["Afterwards Reward: Cash Not for victory.", "never less than 0"]),
    (GAME + PAY, "cards", ["Reward: Cash Not for victory."]),
    (GAME + "tables: {t: {name: T, roll: le meilleur de 2d6, rows: {a: {range: 1-6, text: A}}}}", "handout",
     ["2D6 (keep highest)"]),
    (GAME + "tables: {t: {name: T, roll: d6, from_turn: 5, rows: {a: {range: 1-3, text: A}, "
     "b: {range: 4-6, again: true}}}}", "booklet", ["By the end of turn 5 6 A 50% 75% Still waiting 50% 25%"]),
]  # fmt: skip


@pytest.mark.parametrize(("text", "kind", "words"), PRINTED, ids=[case[2][0] for case in PRINTED])
def test_it_passes_the_check_and_is_printed(project, text, kind, words):
    assert codes(project, text) == []
    printed = plain(html_of(project, text, kind))
    assert [each for each in words if each not in printed] == [], printed


def test_a_label_that_tells_who_wins_is_enough(project):
    assert "Winner" not in plain(html_of(project, outcomes("label: Reds win, winner: red", "label: A draw"), "sheet"))


def test_a_value_that_is_carried_from_turn_to_turn_is_read_as_it_stands_at_the_end(game):
    assert score(game(GAME + MORALE), {"blue.lost.2": "8"}).winners == ("red",)


def test_what_lasts_needs_to_know_when_the_game_stopped(project):
    facts = "facts: {hill: {kind: side, each_turn: true, lasts: true, label: H}, quit: {kind: flag, label: Q}<n>}\n"
    rest = "scoring: {h: {label: H, each_turn: true, when: hill == side, points: 2}}\n" + BEST
    rest += "endings: {quit: {label: Q, when: quit}}\n"
    assert codes(project, GAME + facts.replace("<n>", "") + rest) == ["no-turn"]
    counted = facts.replace("<n>", ", n: {kind: count, range: 1-6, label: N}")
    assert codes(project, TWO + "length: {turns: 6, fact: n}\n" + counted + rest) == []


def test_a_noted_roll_takes_only_its_results_and_a_reward_keeps_its_floor(game):
    facts = {"red.die": "30", "blue.die": "10", "red.hurt": "1", "blue.hurt": "2"}
    assert score(game(GAME + PAY), facts).rewards == {"red.cash": 10, "blue.cash": 0}
    with pytest.raises(ProblemError, match="die=37"):
        score(game(GAME + PAY), facts | {"red.die": "37"})


def test_a_fact_is_added_up_over_all_sides(project, game):
    text = GAME + "facts: {n: {kind: count, per: side, range: 0-5, label: N}}\n" + BEST
    text += "scoring: {s: {label: S, points: sum(side.n) - side.n}}\n"
    assert score(game(text), {"red.n": "1", "blue.n": "3"}).scores == {"red": Fraction(3), "blue": Fraction(1)}
    assert "“N” (Red) + “N” (Blue)" in plain(html_of(project, text, "sheet"))


def test_a_figure_that_only_bounds_an_answer_gets_no_box(project):
    text = GAME + "players: 2-3\nfigures: {n: {label: Crates, by_players: {2: 5, 3: 9}}}\n" + BEST
    text += "facts: {f: {kind: count, per: side, range: 0-n, label: F}}\nscoring: {s: {label: S, points: side.f}}\n"
    assert "Otherwise: 9" not in plain(html_of(project, text, "sheet"))
