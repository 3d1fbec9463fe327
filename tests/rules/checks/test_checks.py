"""Each fault is one small change to a sound scenario, and must give its own problem and no other."""

import json
from functools import reduce

import pytest
import yaml

from publisher.load.project import open_project
from publisher.rules.checks import check_game
from publisher.rules.proving import prover
from tests.rules.reading import read_scenario

POINTS, WHEN = "scoring.attrition.points", "scoring.arson.when"
KEEP = "(side.kills if weather == clear else 0)"
BANDS = "{name: T, by: {name: X, range: %s}, rows: {a: {range: %s, value: 1}, b: {range: %s, value: 2}}}"
GRID = "{name: T, across: {name: X, range: 0+}, columns: {a: {range: 0-2}, b: {range: %s}}, rows: {r: {cells: {%s}}}}"
HELD = "{holder: red, weather: fog, red.kills: 0, blue.kills: 0}"
COUNT = "{kind: count, label: N}"

FAULTS = [
    ("bad-id", "a-b", {"values.a-b": "{value: 1, label: A}"}),
    ("reserved-id", "max", {"values.max": "{value: 1, label: A}"}),
    ("name-clash", "figures", {"values.turns": "{value: 1, label: A}"}),
    ("unknown-side", "did you mean `red`", {"outcomes.red_wins.winner": "rde"}),
    ("unknown-side", "green", {"rules.holding.side": "green"}),
    ("unknown-reference", "rulings", {"rules.holding.ruling": "lost"}),
    ("unknown-reference", "rulebook", {"rules.holding.suspends": "morale"}),
    ("unknown-reference", "holding", {"cards.one": "{name: C, show: 'rule:holdng'}"}),
    ("unknown-reference", "rule:holding", {"cards.one": "{name: C, show: holding}"}),
    ("unknown-reference", "facts", {"length": "{turns: turns, fact: turn}"}),
    ("unknown-reference", "tables", {"pools.p": "{name: P, die: d6, by: {name: N, range: 1-3}, then: wounds}"}),
    ("missing-key", "each_turn", {"scoring.bridge.turn_cap": "2"}),
    ("missing-key", "test", {"tables.reserves.rows.lost.needs": "4+"}),
    ("conflicting-keys", "best", {"outcomes.red_wins.best": "side.score"}),
    ("circular-definition", "red.score", {POINTS: f"{KEEP} + red.score"}),
    ("circular-definition", "draw → draw", {"outcomes.draw.overrides": "draw"}),
    ("circular-definition", "holder → holder", {"facts.holder.when": "holder == red"}),
    ("bad-expression", "==", {"scoring.bridge.when": "holder = side"}),
    ("unknown-name", "did you mean `kills`", {"scoring.bridge.when": "holder == side and side.kils > 0"}),
    ("unknown-table", "bonus", {POINTS: f"bonus({KEEP})"}),
    ("unknown-option", "did you mean `fog`", {POINTS: "side.kills * (weather == fgo)"}),
    ("unknown-option", "clear, fog", {POINTS: "side.kills * (weather == red)"}),
    ("type-mismatch", "x > 0", {WHEN: "side.burned_mill + 1"}),
    ("type-mismatch", "a length", {"scoring.arson.points": "reach"}),
    ("missing-unit", "cm", {WHEN: "side.burned_mill and reach > 3"}),
    ("missing-unit", "cm", {"tables.t": BANDS % ("0+ in", "up to 3", "over 3 in")}),
    ("wrong-arguments", "reserves(x)", {POINTS: f"reserves({KEEP}, 2)"}),
    ("no-side", "red.burned_mill", {WHEN: "burned_mill"}),
    ("no-side", "`side`", {"outcomes.draw.when": "side.score == 0"}),
    ("no-turn", "each_turn", {"scoring.arson.points": "this_turn"}),
    ("bad-fact", "default", {"facts.kills.default": "13"}),
    ("bad-quantity", "whole", {"length": "turns / 4"}),
    ("limit", "cap", {"pools.p": "{name: P, die: d6, by: {name: N, range: 1+}}"}),
    ("table-gap", "a roll of 3", {"tables.reserves.rows.waits.range": "2"}),
    ("table-gap", "over 3 to under 4 in", {"tables.t": BANDS % ("0+ in", "0-3 in", "4+ in")}),
    ("table-gap", "for 4-5", {"tables.t": BANDS % ("0+", "0-3", "6+")}),
    ("table-gap", "no column for 3", {"tables.t": GRID % ("4+", "a: {text: A}, b: {text: B}")}),
    ("table-gap", "no cell for `b`", {"tables.t": GRID % ("3+", "a: {text: A}")}),
    ("table-overlap", "a roll of 4", {"tables.reserves.rows.waits.range": "2-4"}),
    ("table-overlap", "cover 10 in", {"tables.t": BANDS % ("0+ in", "0-10 in", "25.4+ cm")}),
    ("out-of-reach", "late", {"tables.reserves.rows.late": "{range: 7+, text: Late}"}),
    ("out-of-reach", "7+", {"length": "{turns: turns, extra: {more: {roll: d6, needs: 7+}}}"}),
    ("endless-roll", "settles", {"tables.t": "{name: T, roll: d6, rows: {a: {range: any, reroll: true}}}"}),
    ("outcome-gap", "--set red.kills=0", {"outcomes.draw": None}),
    ("outcome-overlap", "`red_wins` and `draw`", {"outcomes.red_wins.when": "red.score >= blue.score"}),
    ("outcome-gap", "n=1000003", {"facts.n": COUNT, "outcomes.draw.when": "red.score == blue.score and n != 1000003"}),
    ("division-by-zero", "kills=0", {POINTS: f"floor({KEEP} / enemy.kills)"}),
    ("lookup-miss", "kills=12", {"tables.t": BANDS % ("0-11", "0-3", "4-11"), POINTS: f"t({KEEP})"}),
    ("needs-rounding", "1/3 points", {POINTS: f"{KEEP} / 3"}),
    ("never-applies", "arson", {WHEN: "side.burned_mill and side.kills > 12"}),
    ("never-applies", "rout", {"outcomes.rout": "{label: R, when: red.score > 15, overrides: red_wins}"}),
    ("never-applies", "every end state", {"impossible.all": "{when: side.kills >= 0}"}),
    ("unread-points", "blue", {"outcomes": "{a: {label: A, when: red.score>3}, b: {label: B, when: red.score<4}}"}),
    ("no-end", "length", {"length": None}),
    ("unused-figure", "{spare}", {"figures.spare": "2"}),
    ("unused-fact", "spare", {"facts.spare": COUNT}),
    ("unused-value", "spare", {"values.spare": "{value: 2}"}),
    ("unmarked-ruling", "ruling: odd", {"rulings.odd": "{name: N, text: T}"}),
    ("wrong-example", "4 for `red`", {"examples.e.facts": HELD, "examples.e.scores": "{red: 4}"}),
    ("wrong-example", "holds", {"examples.e": "{holds: reach > 16 cm}"}),
    ("missing-fact", "holder", {"examples.e": "{facts: {weather: fog}, outcome: draw}"}),
]  # fmt: skip

SOUND = [
    {POINTS: f"floor({KEEP} / enemy.kills) if enemy.kills > 0 else 0"},
    {POINTS: f"{KEEP} / 2"},
    {POINTS: f"{KEEP} * 3 / 3"},
    {POINTS: "side.kills * (fog == weather) + holder.kills"},
    {POINTS: "t(weather) * side.kills", "tables.t": "{name: T, rows: {fog: {value: 1}, clear: {value: 2}}}"},
    {"tables.t": BANDS % ("0+", "0-3", "4+")},
    {"tables.t": BANDS % ("0+ in", "0-10 in", "over 25.4 cm")},
    {"outcomes.draw.when": "red.score >= blue.score", "outcomes.red_wins.overrides": "draw"},
    {"outcomes.draw": None, "impossible.level": "{when: red.score == blue.score}"},
    {"facts.n": "{kind: count, per: red, label: N}", "scoring.arson.points": "side.n if side == red else 1"},
    {
        "facts.n": "{kind: count, per: side, range: 1+, label: N}",
        WHEN: "side.burned_mill and side.kills / enemy.n >= 50%",
    },
    {"facts.pass": "{kind: flag, label: A word of Python}", WHEN: "side.burned_mill and pass"},
]


@pytest.fixture(scope="module")
def problems_after(repo, mill_bridge):
    project = open_project(repo)

    def check(changes, system="generic"):
        data = yaml.load(mill_bridge, yaml.CBaseLoader)
        del data["examples"], data["map"]
        for place, value in changes.items():
            *path, key = place.split(".")
            parent = reduce(lambda node, key: node.setdefault(key, {}), path, data)
            parent.pop(key) if value is None else parent.update({key: yaml.load(value, yaml.CBaseLoader)})
        game, problems = read_scenario(json.dumps(data, indent=1), "test", project.load_system(system)[0])
        return [*problems, *check_game(game)]

    return check


@pytest.mark.parametrize(("code", "words", "changes"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_fault_gives_one_located_problem(problems_after, code, words, changes):
    problems = problems_after(changes)
    assert [problem.code for problem in problems] == [code]
    assert words in f"{problems[0].message} {problems[0].hint}"
    assert problems[0].position.line


@pytest.mark.parametrize("changes", SOUND)
def test_what_is_sound_is_not_flagged(problems_after, changes):
    assert problems_after(changes) == []


def test_only_the_systems_dice_are_rolled_in_data_and_in_prose(problems_after):
    changes = {"tables.reserves.roll": "d8", "summary": "Roll {dice:2d6}, then {dice:d10}."}
    messages = [str(problem.message) for problem in problems_after(changes, "bolt-action")]
    assert messages == ["this game system has no d10", "this game system has no d8"]


def test_a_proof_that_runs_out_of_budget_is_not_passed(problems_after, monkeypatch):
    monkeypatch.setattr(prover, "BUDGET", 5)
    assert {problem.code for problem in problems_after({})} == {"not-proved"}


def test_a_claim_too_hard_to_prove_ends_as_not_proved(problems_after):
    fermat = {f"facts.{name}": "{kind: count, range: 1+, label: N}" for name in "abc"}
    fermat["outcomes.draw.when"] = "red.score == blue.score and a * a * a + b * b * b != c * c * c"
    assert [problem.code for problem in problems_after(fermat)] == ["not-proved"]


def test_a_long_chain_of_values_meets_a_limit(problems_after):
    chain = {f"values.v{n}": f"{{value: v{n + 1} + 1}}" for n in range(60)}
    problems = problems_after(chain | {"values.v60": "{value: red.kills}", "scoring.arson.points": "v0"})
    assert [problem.code for problem in problems] == ["limit"]


def test_what_the_loader_left_out_is_not_reported_again(problems_after):
    assert len(problems_after({"facts.kills.kind": "cuont"})) == 1
