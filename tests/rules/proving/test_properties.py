"""Random small scenarios, against Python's own arithmetic in every one of their end states."""

import json
import random
import re
import shlex
from fractions import Fraction
from itertools import combinations, product
from math import ceil, floor
from types import SimpleNamespace

import pytest

from publisher.load.project import open_project
from publisher.problems import ProblemError
from publisher.rules.checks import check_game, proofs
from publisher.rules.proving.score_ranges import score_ranges
from publisher.rules.scoring.results import score
from tests.rules.reading import read_scenario

SEEDS = 40
BONUS = {0: 1, 1: 1, 2: 4}
DOMAINS = {
    "red.kills": range(3),
    "blue.kills": range(3),
    "fires": range(-1, 2),
    "lit": (False, True),
    "sky": ("fog", "sun"),
}


def number(dice, depth, names):
    if depth == 0:
        return dice.choice([*names, *names, "1", "2", "3"])
    a, b = (number(dice, dice.randrange(depth), names) for _ in "ab")
    forms = [f"({a} + {b})", f"({a} - {b})", f"({a} * {b})", f"min({a}, {b})", f"max({a}, {b})", f"abs({a})"]
    forms += [f"floor({a} / 2)", f"ceil({a} / 3)", f"({a} if {condition(dice, depth - 1, names)} else {b})"]
    risky = [
        f"({a} / {dice.choice(names)})",
        f"bonus({a})",
        f"({a} / 3)",
        f"({a} % 2)",
        f"({a} // {dice.choice(names)})",
    ]
    return dice.choice(forms * 2 + risky)


def condition(dice, depth, names):
    if depth == 0 or dice.random() < 0.6:
        sign = dice.choice(["<", "<=", "==", "!=", ">", ">="])
        compared = f"{number(dice, depth, names)} {sign} {number(dice, 0, names)}"
        return dice.choice([compared] * 3 + ["lit", "sky == fog"])
    a, b = (condition(dice, depth - 1, names) for _ in "ab")
    return dice.choice([f"({a} and {b})", f"({a} or {b})", f"(not {a})"])


def invent(seed):
    dice = random.Random(seed)
    facts = ["red.kills", "blue.kills", "fires"]
    own, scores = ["side.kills", "enemy.kills", "fires"], ["red.score", "blue.score", "fires"]
    first, second = (condition(dice, 1, scores) for _ in "ab")
    splits = [first, f"not ({first}) and ({second})", f"not ({first}) and not ({second})"]
    outcomes = {id: {"label": id, "when": when} for id, when in zip("abc", splits, strict=True)}
    if dice.random() < 0.6:
        outcomes["b"]["when"] = condition(dice, 1, scores)
    if dice.random() < 0.3:
        outcomes["a"]["overrides"] = "b"
    return {
        "format": 1, "language": "en", "title": "Random", "sides": {"red": "Red", "blue": "Blue"},
        "tables": {"bonus": {"name": "B", "by": {"name": "N", "range": "0-2"}, "rows": {
            f"r{n}": {"range": n, "value": value} for n, value in BONUS.items()}}},
        "facts": {
            "kills": {"kind": "count", "per": "side", "range": "0-2", "label": "K"},
            "fires": {"kind": "count", "range": "-1 to 1", "label": "F"},
            "sky": {"kind": "choice", "options": {"fog": "F", "sun": "S"}, "label": "S"},
            "lit": {"kind": "flag", "when": "sky == fog", "label": "L"},
        },
        "impossible": {"never": {"when": f"red.kills == 2 and {condition(dice, 1, facts)}"}},
        "endings": {"end": {"label": "E", "when": f"sky == sun or {condition(dice, 1, facts)}", "certain": True}},
        "scoring": {id: {"label": id, "when": condition(dice, 1, own), "points": number(dice, 2, own)} for id in "xy"},
        "outcomes": outcomes,
    }  # fmt: skip


def by_hand(data, facts):
    """What Python makes of one end state. Nothing here comes from the engine."""
    red, blue = (SimpleNamespace(kills=Fraction(facts[f"{side}.kills"])) for side in ("red", "blue"))
    names = {"red": red, "blue": blue, "fires": Fraction(facts["fires"]), "lit": facts["lit"], "sky": facts["sky"]}
    names |= {"fog": "fog", "sun": "sun", "F": Fraction, "bonus": lambda n: Fraction(BONUS[n])}
    names |= {"floor": lambda n: Fraction(floor(n)), "ceil": lambda n: Fraction(ceil(n))}

    def value(source, **more):
        exact = re.sub(r"\d+", r"F(\g<0>)", source).replace("//", "* F(1) //").replace(" / ", " * F(1) / ")
        return eval(exact, names | more)

    try:
        if value(data["impossible"]["never"]["when"]):
            return None
        lines = {}
        for side, enemy in ((red, blue), (blue, red)):
            for id, line in data["scoring"].items():
                applies = value(line["when"], side=side, enemy=enemy)
                lines[id, side is red] = value(line["points"], side=side, enemy=enemy) if applies else 0
            side.score = sum(lines[id, side is red] for id in data["scoring"]) + Fraction(0)
        over, outcomes = value(data["endings"]["end"]["when"]), data["outcomes"]
        held = []
        for id, outcome in outcomes.items():
            if over and all(outcomes[other].get("overrides") != id for other in held) and value(outcome["when"]):
                held.append(id)
    except (ZeroDivisionError, KeyError):
        return "fault"
    return SimpleNamespace(lines=lines, scores={"red": red.score, "blue": blue.score}, over=over, held=held)


def end_states():
    states = (dict(zip(DOMAINS, values, strict=True)) for values in product(*DOMAINS.values()))
    return [facts for facts in states if facts["sky"] == "fog" or not facts["lit"]]


@pytest.fixture(scope="module")
def load(repo):
    system = open_project(repo).load_system("generic")[0]
    return lambda data: read_scenario(json.dumps(data, indent=1), "random", system)[0]


def codes_of(game, facts):
    try:
        score(game, facts)
    except ProblemError as refusal:
        return {problem.code for problem in refusal.problems}
    return set()


@pytest.mark.parametrize("seed", [*range(SEEDS), 159, 180])  # in these two, min or max meets a certain fault
def test_the_proof_agrees_with_brute_force_and_its_witnesses_reproduce(load, seed):
    data = invent(seed)
    game, cases = load(data), [(facts, by_hand(data, facts)) for facts in end_states()]
    sound = [case for _, case in cases if case not in (None, "fault")]
    problems = list(proofs.check(game))

    def places(*codes):
        return {problem.position.path[1:2] for problem in problems if problem.code in codes}

    assert not places("not-proved")
    assert bool(places("division-by-zero", "lookup-miss")) == any(case == "fault" for _, case in cases)
    assert bool(places("outcome-gap")) == any(case.over and not case.held for case in sound)
    overlaps = {tuple(re.findall("`(.)`", str(p.message))) for p in problems if p.code == "outcome-overlap"}
    assert overlaps == {pair for case in sound for pair in combinations(case.held, 2)}
    alive = {id for case in sound for id in (*case.held, *(id for (id, _), points in case.lines.items() if points))}
    alive |= {"end" for case in sound if case.over}
    assert places("never-applies") == {(id,) for id in (*"abcxy", "end") if sound and id not in alive}
    thirds = {(id,) for case in sound for (id, _), points in case.lines.items() if points * 10**6 % 1}
    assert places("needs-rounding") == thirds

    for problem in (problem for problem in problems if "run: " in str(problem.hint)):
        facts = dict(word.split("=") for word in shlex.split(str(problem.hint).partition("run: ")[2]) if "=" in word)
        if problem.code != "needs-rounding":
            assert problem.code in codes_of(game, facts)
        elif not (codes := codes_of(game, facts)):
            assert any(line.points * 10**6 % 1 for line in score(game, facts).lines)
        else:
            assert codes <= {"outcome-gap", "outcome-overlap"}

    for facts, case in cases[seed % 3 :: 3]:
        if case is None:
            assert codes_of(game, facts) == {"impossible-state"}
        elif case == "fault":
            assert codes_of(game, facts) & {"division-by-zero", "lookup-miss"}
        elif len(case.held) == case.over:
            result = score(game, facts)
            assert (result.scores, [result.outcome] * result.over) == (case.scores, case.held)

    if seed % 4 == 0 and (finals := [case.scores["red"] for case in sound if case.over]):
        assert tuple(vars(score_ranges(game)["red"]).values()) == (min(finals), max(finals))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_damaged_expression_gives_problems_and_no_traceback(load, seed):
    dice, data = random.Random(seed), invent(seed)
    scraps = [
        "",
        "(",
        ",",
        ".",
        "6 in",
        "d6",
        "side",
        "enemy",
        "red",
        "fog",
        "score",
        "this_turn",
        "not",
        "0",
        "bonus",
        "/",
    ]
    things = [thing for section in ("scoring", "outcomes", "endings", "impossible") for thing in data[section].values()]
    thing = dice.choice(things)
    key = dice.choice([key for key in ("when", "points") if key in thing])
    words = re.findall(r"\w+|\W", thing[key])
    words[dice.choice([index for index, word in enumerate(words) if word != " "])] = dice.choice(scraps)
    thing[key] = "".join(words) or "?"
    game = load(data)
    problems = check_game(game)
    assert all(problem.position.line and str(problem.hint) for problem in problems)
    refusals = codes_of(game, end_states()[0]) - {"impossible-state"}
    assert refusals <= {problem.code for problem in problems}
