"""Ordinary slips in a sound scenario: each gets one problem, with its mend, and hides no other."""

import json

import pytest

GAP = ("red.score > blue.score", "red.score > blue.score + 1")


@pytest.fixture
def problems(project, run, mill_bridge):
    def check(*changes):
        text = mill_bridge[: mill_bridge.index("examples:")]
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        root = project({"content/scenarios/x.yaml": text})
        return json.loads(run("-C", root, "check", "--format", "json").stdout)["problems"]

    return check


def codes(found):
    return sorted(problem["code"] for problem in found)


@pytest.mark.parametrize(
    ("old", "new", "code", "mend"),
    [
        ("per: side", "for_each: side", "unknown-key", "per"),
        ("roll: d6", "dice: d6", "unknown-key", "roll"),
        ("range: 2-3", "result: 2-3", "unknown-key", "range"),
        ("depth: 12 in", "thickness: 12 in", "unknown-key", "depth"),
        ("size: 72", "dimensions: 72", "unknown-key", "size"),
        ("sides:", "belligerents:", "unknown-key", "sides"),
        ("scoring:", "victory_points:", "unknown-key", "scoring"),
        ("when: red.score == blue.score", "if: red.score == blue.score", "unknown-key", "when"),
        ("depth: 12 in", "depth: 7,5 cm", "decimal-comma", "7.5 cm"),
        ("range: 0-12", "range: [0, 12]", "wrong-type", "0-12"),
        ("range: 0-12", "range: 12", "fixed-count", "range: 0-12"),
        ("winner: red", "winner: blue", "wrong-winner", "winner: red"),
        ("    winner: blue\n", "", "wrong-winner", "winner: blue"),
        ("winner: red", "best: red.score", "never-applies", "side."),
        ("reach: 6 in", "reach: 2 yards", "bad-quantity", "in, ft, cm"),
        ("points: -2", "points: 2 VP", "bad-expression", "`2`"),
        ("points: -2", "points: 2 x side.kills", "bad-expression", "`*`"),
        ("and not", "AND not", "bad-expression", "`and`"),
    ],
)
def test_one_slip_is_one_problem(problems, old, new, code, mend):
    found = problems((old, new))
    assert codes(found) == [code]
    assert mend in found[0]["hint"]


@pytest.mark.parametrize(
    "change",
    [
        ("points: -2", "points: a2m\nvalues:\n  a2m: {value: 1}"),
        ("at: centre", "at: center"),
        ("reach: 6 in", "reach: 6 см."),
        ("reach: 6 in", 'reach: 1½"'),
    ],
)
def test_other_spellings_are_read_as_meant(problems, change):
    assert problems(change) == []


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (("title:", "umpire: Ola\ntitle:"), "unknown-key"),
        (("    name: Holding the bridge\n", ""), "missing-key"),
        (("roll: d6", "roll: six"), "bad-quantity"),
        (("bridge_points: 3", "bridge_points: 3\n  spare: [1, 2]"), "wrong-type"),
    ],
)
def test_a_slip_elsewhere_does_not_hold_back_the_proof(problems, change, code):
    assert codes(problems(change, GAP)) == sorted([code, "outcome-gap"])


def test_an_unknown_key_does_not_hide_a_real_hole_in_its_table(problems):
    assert codes(problems(("roll: d6", "roll: d6\n    mood: grim"), ("2-3", "2"))) == ["table-gap", "unknown-key"]


def test_nothing_is_proved_about_a_result_that_reads_an_unread_figure(problems):
    assert codes(problems(("bridge_points: 3", "bridge_points: [3]"), GAP)) == ["wrong-type"]


def test_a_repeated_roll_that_starts_after_the_last_turn_is_out_of_reach(problems):
    again = ("range: 2-3,", "range: 2-3, again: true,")
    assert problems(again, ("roll: d6", "roll: d6\n    from_turn: 6")) == []
    assert codes(problems(again, ("roll: d6", "roll: d6\n    from_turn: 7"))) == ["out-of-reach"]


def test_the_bounds_of_the_total_may_not_cross(problems):
    assert problems(("outcomes:", "total: {at_least: 0, at_most: 5}\noutcomes:")) == []
    assert "conflicting-keys" in codes(problems(("outcomes:", "total: {at_least: 9, at_most: 5}\noutcomes:")))


@pytest.mark.parametrize(("needs", "expected"), [("4", ["exact-need"]), ("4+", []), ("6", []), ("1", [])])
def test_a_need_without_its_plus_is_queried(problems, needs, expected):
    longer = f"length: {{turns: turns, extra: {{seventh: {{roll: d6, needs: {needs}}}}}}}"
    assert codes(problems(("length: turns", longer))) == expected


def test_the_turns_played_must_be_able_to_reach_the_last(problems):
    clock = ("length: turns", "length: {turns: turns, fact: turn}")
    assert problems(clock, ("facts:", "facts:\n  turn: {kind: count, range: 1-6, label: Turn}")) == []
    assert codes(problems(clock, ("facts:", "facts:\n  turn: {kind: count, range: 1-5, label: Turn}"))) == ["no-end"]


def test_a_fact_without_its_turn_is_shown_its_turns(run, repo):
    result = run("-C", repo / "examples", "score", "signal-hills", "--set", "north.held=2")
    assert "north.held.2, north.held.3" in result.output
