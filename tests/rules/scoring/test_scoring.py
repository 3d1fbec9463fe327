import json
import math
import operator
import random
from fractions import Fraction

import pytest

from publisher.load.project import open_project
from publisher.problems import ProblemError
from publisher.rules.proving.score_ranges import ScoreRange, score_ranges
from publisher.rules.scoring.export import export
from publisher.rules.scoring.results import score, score_match

FOG = {"holder": "red", "weather": "fog", "red.kills": 1, "blue.kills": "5", "blue.burned_mill": "oui"}
ROUNDS = """
format: 1
language: en
title: Rounds
length: {turns: 3, fact: turn}
sides: {red: Red, blue: Blue}
facts:
  turn: {kind: count, range: 1+, label: Turns}
  holder: {kind: side, each_turn: true, label: Holder}
scoring:
  hill: {label: Hill, each_turn: true, when: holder == side, points: this_turn * 2, turn_cap: 5, cap: 10}
total: {at_least: 1}
"""


def settings(facts, prefix=""):
    return [f"--set={prefix}{name}={value}" for name, value in facts.items()]


def refusal(game, facts):
    with pytest.raises(ProblemError) as stop:
        score(game, facts)
    return "\n".join(map(str, stop.value.problems))


@pytest.fixture(scope="module")
def bridge(game, mill_bridge):
    return game(mill_bridge)


@pytest.fixture(scope="module")
def club(project, mill_bridge):
    return project({"content/scenarios/mill.yaml": mill_bridge})


def test_each_line_shows_its_arithmetic(bridge):
    result = score(bridge, FOG)
    assert (result.scores, result.outcome, result.winners) == ({"red": 4, "blue": 1}, "red_wins", ("red",))
    blue = [(line.applies, line.working, line.points) for line in result.lines if line.side == "blue"]
    assert blue == [(False, "", 0), (True, "min(5, 3)", 3), (True, "-2", -2)]


def test_everything_wrong_with_an_end_state_is_named_at_once(bridge):
    text = refusal(bridge, {"holder": "green", "kills": 2, "red.kills": 13, "red.burned_mill": "maybe"})
    for words in ("`holder` cannot be `green`", "no fact `kills`", "cannot be `13`", "`maybe`", "blue.kills, weather"):
        assert words in text


def test_an_impossible_state_is_refused_by_its_facts(game, mill_bridge):
    ruled = game(mill_bridge + "\nimpossible:\n  wet: {when: side.burned_mill and weather == fog}\n")
    assert "no game can end with red.burned_mill=false, blue.burned_mill=true, weather=fog" in refusal(ruled, FOG)


def test_turns_that_were_not_played_are_neither_asked_nor_scored(game):
    rounds = game(ROUNDS)
    assert score(rounds, {"turn": 2, "holder.1": "red", "holder.2": "red"}).scores == {"red": 6, "blue": 1}
    assert "missing: holder.2" in refusal(rounds, {"turn": 2, "holder.1": "red"})
    assert "`holder.2` is not asked when turn=1" in refusal(rounds, {"turn": 1, "holder.1": "red", "holder.2": "red"})
    assert "`turn` cannot be `4`" in refusal(rounds, {"turn": 4})


def test_caps_hold_for_a_turn_and_for_the_game(game):
    line = score(game(ROUNDS), {"turn": 3} | {f"holder.{turn}": "red" for turn in (1, 2, 3)}).lines[0]
    assert (line.working, line.points) == ("min(2 + 4 + 5, 10)", 10)


def test_the_range_of_scores_is_exact_or_without_limit(game, bridge, mill_bridge):
    assert score_ranges(bridge)["red"] == ScoreRange(-2, 15)
    assert score_ranges(game(mill_bridge.replace("0-12", "0+")))["red"] == ScoreRange(-2, None)


def test_the_range_of_a_long_game_is_proved(game):
    long = game(ROUNDS.replace("turns: 3", "turns: 30").replace(", cap: 10", ""))
    assert score_ranges(long)["red"] == ScoreRange(1, 2 + 4 + 28 * 5)


def test_in_a_match_players_change_sides_and_each_leg_has_a_floor(game, mill_bridge):
    match = game(mill_bridge + "\nmatch: {legs: 2, floor: 0}\n")
    second = FOG | {"holder": "nobody", "blue.kills": 0}
    result = score_match(match, [FOG, second])
    assert result.counted == {"player1": (4, 0), "player2": (1, 1)}
    assert result.winners == ("player1",)
    assert score_match(match, [FOG]).winners == ()


def test_the_command_lists_the_facts_when_given_none(run, club):
    result = run("-C", club, "score", "mill")
    assert result.exit_code == 0
    assert all(words in result.output for words in ("blue.kills: Enemy units destroyed", "0-12", "red, blue, nobody"))


def test_the_command_shows_the_working_or_json(run, club):
    text = run("-C", club, "score", "mill", *settings(FOG)).output
    assert "min(5, 3) =" in text
    assert "Result: Red wins" in text
    data = json.loads(run("-C", club, "score", "mill", *settings(FOG), "--format", "json").output)
    assert (data["scores"], data["outcome"], data["winners"]) == ({"red": 4, "blue": 1}, "red_wins", ["red"])


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["--set=holder=red"], 1), (["--set=holder"], 2), (["--set=holder=red", "--set=holder=blue"], 2)],
)
def test_the_command_refuses_what_it_cannot_score(run, club, arguments, status):
    assert run("-C", club, "score", "mill", *arguments).exit_code == status


def test_the_command_totals_a_match(run, repo):
    first = {"turns_played": 15, "chief": "free", "figures_lost": 1, "cost_lost": 3}
    second = first | {"figures_lost": 2}
    arguments = ["-C", repo, "score", "capture", *settings(first, "leg1."), *settings(second, "leg2.")]
    match = json.loads(run(*arguments, "--format=json").output)
    assert match["totals"] == match["scores"] == {"player1": 10, "player2": 5}
    assert (match["winners"], {line["leg"] for line in match["lines"]}) == (["player1"], {1, 2})
    assert "0 (attacker) + 10 (defender)" in run(*arguments).output


def calculate(exported, facts):
    """A calculator written from the manual's description of the export. A fault is None."""
    simple = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "equal": operator.eq}
    simple |= {"less": operator.lt, "floor": math.floor, "divide": lambda a, b: Fraction(a) / b if b else 0}
    values = []
    for name, *rest in exported["steps"]:
        if name in ("number", "flag", "word", "fault"):
            values.append({"number": Fraction, "fault": lambda _: None}.get(name, lambda same: same)(rest[0]))
        elif name == "fact":
            values.append(facts.get(rest[0], values[rest[1]] if rest[1:] else None))
        elif name == "if":
            values.append(None if values[rest[0]] is None else values[rest[1 if values[rest[0]] else 2]])
        else:
            arguments = [values[index] for index in rest]
            values.append(None if None in arguments else simple[name](*arguments))
    return values


@pytest.mark.parametrize("folder", [".", "examples"])
def test_the_export_scores_random_games_as_the_engine_does(repo, folder):
    project, dice = open_project(repo / folder), random.Random(1)
    for id in project.scenario_files:
        game, scored = project.load(id)[0], 0
        exported = json.loads(json.dumps(export(game)))
        for _ in range(40):
            facts = {
                fact["name"]: dice.choice(fact["options"] or [True, False])
                if fact["kind"] != "count"
                else min(fact["low"] + dice.choice([0, 0, 1, 1, 2, 7]), fact["high"] or 99)
                for fact in exported["facts"]
            }
            values = calculate(exported, facts)
            facts = {fact["name"]: facts[fact["name"]] for fact in exported["facts"] if values[fact["asked"]]}
            if any(values[step] for step in exported["impossible"].values()):
                assert "impossible-state" in refusal(game, facts)
                continue
            result, scored = score(game, facts), scored + 1
            held = [outcome for outcome in exported["outcomes"] if values[outcome["holds"]]]
            assert {side: values[step] for side, step in exported["scores"].items()} == result.scores
            assert [outcome["id"] for outcome in held] == [result.outcome] * result.over
            assert tuple(side for o in held for side, step in o["wins"].items() if values[step]) == result.winners
        assert scored, id
