"""The shipped scenarios with their rulings undone are the originals, whose faults the engine must find."""

import json
import shlex
from functools import reduce

import pytest
import yaml

from publisher.load.project import open_project
from publisher.pipeline.checking import check_scenario

BANDS = {"close": "3-6 in", "middling": "6-9 in", "far": "9-12 in", "distant": "12-18 in"}
ON_POINTS = ("attacker_on_points", "defender_on_points", "draw")
KILLED = ("dead_attacker_ahead", "dead_defender_ahead", "draw")


def without(*places):
    return dict.fromkeys(places)


# fault: scenario, what to change (None removes a key), then the code and some words of each problem that it must give
FAULTS = {
    "A-d1": (
        "night-raid",
        {f"tables.alarm_test.rows.{row}.range": band for row, band in BANDS.items()},
        [("table-overlap", f"both cover {end} in") for end in (3, 6, 9, 12)],
    ),
    "A-d2": ("night-raid", without("tables.alarm_test.rows.out_of_earshot"), [("table-gap", "over 18 in")]),
    "A-d4": ("night-raid", without("outcomes.rescued"), [("outcome-gap", "fate=free, was_captured=true")]),
    "A-d5": (
        "night-raid",
        without(*(f"outcomes.{id}.overrides" for id in KILLED)),
        [("outcome-overlap", f"`never_captured` and `{id}` both hold when fate=dead") for id in KILLED[:2]],
    ),
    "A-d6": ("night-raid", without("outcomes.draw"), [("outcome-gap", "fate=dead")]),
    "B-d2": ("krakow-division", without("tables.roll_off.rows.tied"), [("table-gap", "a tie")]),
    "B-d3": ("krakow-division", without("length", "outcomes"), [("no-end", ""), ("unread-points", "attacker")]),
    "B-d5": ("krakow-division", {"figures.camp_size": "20 x 20"}, [("missing-unit", "camp_size")]),
    "C-d1": ("capture", without("tables.base_points"), [("unknown-reference", "base_points")]),
    "D-d1": ("keeping-order", without("tables.penalties"), [("unknown-reference", "penalties")]),
    "D-d4": ("keeping-order", without("outcomes"), [("unread-points", "attacker, defender, militia")]),
    "E-d1": ("meeting-engagement", without("figures.raid_points"), [("unknown-figure", "raid_points")]),
    "E-d2": ("meeting-engagement", without(*(f"outcomes.{id}" for id in ON_POINTS)), [("unread-points", "attacker")]),
    "E-d3": ("meeting-engagement", without("length"), [("no-end", "")]),
    "E-d4": (
        "meeting-engagement",
        without(*(f"outcomes.{id}" for id in ON_POINTS)),
        [("outcome-overlap", "`attacker_wins` and `defender_wins`")],
    ),
    "E-d9": ("meeting-engagement", {"map.size": "180 x 90 cm"}, [("empty-place", "attacker_south")]),
    "E-d10": (
        "meeting-engagement",
        without("tables.reserve_arrival.rows.waits", "tables.flank_arrival.rows.waits"),
        [("table-gap", "a roll of 2-3"), ("table-gap", "a roll of 2-4")],
    ),
    "F-d2": ("bull-run", without("outcomes.confederates_hold") | {"outcomes.manassas_falls.overrides": "union_holds"},
             [("outcome-gap", "moment=confederate_turn_end")]),
}  # fmt: skip
SCENARIOS = sorted({scenario for scenario, _, _ in FAULTS.values()})


@pytest.fixture(scope="module")
def undone(repo, project):
    def undo(id, changes):
        data = yaml.load((repo / f"content/scenarios/{id}.yaml").read_bytes(), yaml.CBaseLoader)
        del data["examples"]  # they replay the rulings
        for place, value in changes.items():
            *path, key = place.split(".")
            parent = reduce(lambda node, key: node.get(key, {}), path, data)
            parent.pop(key) if value is None else parent.update({key: value})
        root = project({f"content/scenarios/{id}.yaml": json.dumps(data, ensure_ascii=False, indent=1)})
        return root, check_scenario(open_project(root), id).problems

    return undo


def found(problems, code, words):
    matches = [problem for problem in problems if problem.code == code and words in str(problem.message)]
    assert matches, "\n".join(map(str, problems))
    assert matches[0].position.line
    return matches[0]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_an_original_is_found(undone, run, fault):
    id, changes, expected = FAULTS[fault]
    root, problems = undone(id, changes)
    for code, words in expected:
        problem = found(problems, code, words)
        if code.startswith("outcome-"):
            command = shlex.split(str(problem.hint).partition("run: publisher ")[2])
            assert f"error[{code}]: {problem.message}" in run("-C", root, *command).output


@pytest.mark.parametrize("id", SCENARIOS)
def test_one_run_finds_every_kind_of_fault_of_an_original_and_none_in_its_sound_tables(undone, id):
    own = [entry for entry in FAULTS.values() if entry[0] == id]
    changes = {place: value for _, more, _ in own for place, value in more.items()}
    _, problems = undone(id, changes)
    assert {code for _, _, expected in own for code, _ in expected} <= {problem.code for problem in problems}
    touched = {place.split(".")[1] for place in changes if place.startswith("tables.")}
    assert {p.position.path[1] for p in problems if p.code.startswith("table-")} <= touched


@pytest.mark.parametrize("id", SCENARIOS)
def test_a_shipped_scenario_has_no_problem_and_accepts_none(repo, id):
    checked = check_scenario(open_project(repo), id)
    assert (checked.problems, checked.accepted) == ([], 0)
