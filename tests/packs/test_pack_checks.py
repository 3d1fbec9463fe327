"""What the check finds in an event and in a campaign."""

import pytest

from publisher.model.timetable import Time, parse_time
from tests.packs.conftest import Cup

FORK = "next: {red_wins: pursuit, draw: pursuit, blue_wins: end}"


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        *((typed, Time(555)) for typed in ("9:15", "09.15", "9h15", "9 h 15")),
        ("14h", Time(840)),
        ("12:30 AM", Time(30, None, True)),
        ("1-3 p.m.", Time(780, 900, True)),
        ("11:00 – 1 pm", Time(660, 780, True)),
    ],
)
def test_a_time_as_people_write_it(typed, time):
    assert parse_time(typed) == time


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "said"),
    [
        (Cup.event, "'12:45'", "'11:45'", "out-of-order", "line 14"),
        (Cup.event, "'12:45'", "12:45-12:15", "out-of-order", "ends before"),
        (Cup.event, "third: {time: '15:15'", "third: {time: '12:45'", "out-of-order", "line 15"),
        (Cup.event, "'12:45'", "'25:45'", "bad-value", "time of day"),
        (Cup.event, "play: toll-house", "play: tollhouse", "unknown-mission", "tollhouse"),
        (Cup.event, "play: toll-house", "play: river-war", "unknown-mission", "river-war"),
        (Cup.event, "play: toll-house", "mission: toll-house", "unknown-mission", "is a scenario"),
        (Cup.war, "crossing: {play: ford", "crossing: {mission: Raid", "unknown-outcome", "nothing says"),
        (Cup.war, "next: end}", "next: end}\ntotals: {t: {label: T, add: 2 * side.score}}", "missing-key", "text"),
        (Cup.event, "play: toll-house", "play: ford, mission: Raid", "conflicting-keys", "mission"),
        (Cup.event, "most: side.routed", "most: side.crossings", "bad-ranking", "in `toll-house`:"),
        (Cup.event, "most: side.routed", "most: side.ruoted", "bad-ranking", "`ford`, `toll-house`"),
        (Cup.event, "most: side.routed", "most: routed", "bad-ranking", "belongs to a side"),
        (Cup.war, "draw: pursuit, ", "", "dead-end", "`draw`"),
        (Cup.war, "draw: pursuit", "drawn: pursuit", "unknown-outcome", "drawn"),
        (Cup.war, "draw: pursuit", "draw: chase", "unknown-reference", "chase"),
        (Cup.war, "draw: pursuit", "draw: pursuit, red: end", "outcome-overlap", "`red`"),
        (Cup.war, "next: end}", "next: pursuit}", "endless-campaign", "pursuit"),
        (Cup.war, "next: end}", "next: end}\n  siege: {play: ford}", "unreachable-battle", "siege"),
    ],
)
def test_a_slip_is_one_problem_on_its_line(cup, file, old, new, code, said):
    cup.edit(file, old, new)
    found = cup.only_problem()
    assert found[:2] == (code, file)
    assert new.split("\n")[-1].strip() in found[2] and said in found[3]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (Cup.event, "third: {time: '15:15'", "third: {day: Sunday, time: '9:00'"),
        (Cup.event, "play: toll-house", "mission: Breakthrough"),
        (Cup.event, "most: side.routed", "most: side.won"),
        (Cup.event, "name: Getting there", "name: Getting there\n    before: schedule"),
        (Cup.war, FORK, "next: {red: pursuit, otherwise: end}"),
        (Cup.war, FORK, "next: {red_wins: pursuit, draw: crossing, blue_wins: end}"),
        (Cup.war, f", {FORK}", ""),
    ],
)
def test_what_is_sound_passes(cup, file, old, new):
    cup.edit(file, old, new)
    assert cup.problems() == []


def test_a_way_that_no_end_state_takes_reaches_nothing(cup):
    cup.edit(cup.toll, "when: carrier == side,", "when: carrier != blue, side: red,")
    cup.edit(cup.war, "next: end}", "next: {blue_wins: siege, otherwise: end}}\n  siege: {play: ford}")
    assert sorted(problem.code for problem in cup.problems()) == ["never-applies", "unreachable-battle"]


def test_sides_that_come_out_level_have_not_won(cup):
    cup.write("content/scenarios/duel.yaml", "format: 1\nlanguage: en\ntitle: Duel\nlength: 1\nsides: {a: A, b: B}\n")
    cup.add(
        "content/scenarios/duel.yaml",
        "facts: {n: {kind: count, per: side, label: N}}\noutcomes: {top: {label: Top, best: side.n}}",
    )
    cup.edit(cup.war, "play: toll-house, next: end", "play: duel, next: {a: end, b: end}")
    assert cup.only_problem()[0] == "dead-end"


def test_a_fact_that_only_a_tie_break_reads_is_used(cup):
    for mission in (cup.ford, cup.toll):
        cup.edit(mission, "\nfacts:\n", "\nfacts:\n  flags: {kind: count, per: side, default: 0, label: Flags}\n")
    assert [problem.code for problem in cup.build(strict=True, ids=("ford",)).problems] == ["unused-fact"]
    cup.add(cup.event, "  flags: {label: Flags, most: side.flags}")
    assert cup.problems() == cup.build(strict=True, ids=("ford",)).problems == []


def test_the_scores_show_a_round_that_outweighs_the_rest(cup):
    cup.edit(cup.toll, "points: 6", "points: 60")
    notes = [str(it.message) for it in cup.problems("autumn-cup", scores=True) if it.code == "round-range"]
    assert [note.rpartition(" ")[2] for note in notes] == ["13", "67", "13"]


def test_a_pack_and_a_scenario_cannot_share_an_id(cup):
    cup.write("content/packs/ford.yaml", "format: 1\nlanguage: en\ntitle: T\nmissions: toll-house\n")
    assert [problem.code for problem in cup.problems()] == ["duplicate-id"]
