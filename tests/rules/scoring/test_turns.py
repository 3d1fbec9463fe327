import pytest

from publisher.problems import ProblemError
from publisher.rules.checks import check_game
from publisher.rules.scoring.results import score
from tests.manual import whole_scenarios
from tests.render.pages import HEAD

RACE = whole_scenarios("turns.md")[1].partition("examples:")[0]
RUN = "previous(side.run) + 1 if holder == side else 0"
HUNT = f"""{HEAD}sides: {{red: Red, blue: Blue}}
length: 4
facts:
  kills: {{kind: count, per: side, each_turn: true, range: 0-5, default: 0, label: Kills}}
scoring:
  hunt: {{label: Hunt, each_turn: true, points: side.kills}}
endings:
  race: {{label: Six, each_turn: true, when: side.score >= 6}}
outcomes:
  best: {{label: Best, best: side.score}}
"""
RED_FIRST = {"red.kills.1": 3, "red.kills.2": 3, "blue.kills.1": 2, "blue.kills.2": 3}


def refusal(game, facts):
    with pytest.raises(ProblemError) as refused:
        score(game, facts)
    (problem,) = refused.value.problems
    return problem


def test_a_race_stops_in_the_first_turn_in_which_it_is_won(game):
    result = score(game(HUNT), RED_FIRST)
    assert (result.scores, result.winners, result.endings) == ({"red": 6, "blue": 5}, ("red",), ("race",))
    assert "ended in turn 2" in str(refusal(game(HUNT), RED_FIRST | {"blue.kills.3": 5}).message)


@pytest.mark.parametrize("keys", ["", "each_turn: true, "])
def test_a_race_reads_the_score_so_far_through_a_value(game, keys):
    lead = f"values:\n  lead: {{per: side, label: Lead, {keys}value: side.score - enemy.score}}\n"
    race = game(HUNT.replace("side.score >= 6", "side.lead >= 3") + lead)
    assert check_game(race) == []
    assert refusal(race, {"red.kills.1": 3, "blue.kills.2": 5}).code == "unasked-fact"


def test_more_turns_cannot_be_counted_than_a_race_allows(game):
    counted = HUNT.replace("length: 4", "length: {turns: 4, fact: played}").replace(
        "facts:", "facts:\n  played: {kind: count, range: 1-4, label: Turns played}"
    )
    assert not score(game(counted), {"played": 1, "red.kills.1": 3}).over
    assert score(game(counted), RED_FIRST | {"played": 2}).winners == ("red",)
    assert refusal(game(counted), RED_FIRST | {"played": 3}).code == "impossible-state"


@pytest.mark.parametrize(
    ("formula", "points"),
    [
        ("previous(side.kills)", 0 + 1 + 2 + 0),
        ("so_far(side.kills)", 1 + 3 + 3 + 7),
        ("side.kills + previous(side.score)", 1 + 3 + 4 + 12),
    ],
)
def test_a_turn_reads_the_others(game, formula, points):
    hunt = game(HUNT.replace("points: side.kills", f"points: {formula}").replace(">= 6", ">= 60"))
    assert score(hunt, {"red.kills.1": 1, "red.kills.2": 2, "red.kills.4": 4}).scores["red"] == points


def test_the_last_turn_is_the_one_in_which_the_game_stopped(game):
    sprint = game(HUNT.replace("best: side.score", "best: side.kills.last"))
    assert score(sprint, {"red.kills.1": 5, "red.kills.2": 1, "blue.kills.2": 2}).winners == ("blue",)


def test_control_lasts_until_it_is_taken(game):
    assert score(game(RACE), {"holder.2": "blue", "holder.4": "red"}).scores == {"red": 1, "blue": 3}
    assert score(game(RACE), {"holder.1": "red", "holder.2": "nobody"}).scores == {"red": 1, "blue": 0}
    assert score(game(RACE.replace("lasts: true", "lasts: true, default: blue")), {}).scores["blue"] == 6


def test_an_extra_turn_is_played_only_on_its_condition(game):
    assert score(game(RACE), {"holder.5": "blue"}).winners == ("blue",)
    assert refusal(game(RACE), {"holder.4": "red", "holder.5": "blue"}).code == "unasked-fact"


def test_a_game_without_a_limit_goes_on_until_its_ending(game):
    endless = game(HUNT.replace("length: 4", "length: {unlimited: true, track: 8}"))
    assert check_game(endless) == []
    assert not score(endless, {"red.kills.8": 5}).over
    assert score(endless, {"red.kills.7": 1, "red.kills.8": 5}).winners == ("red",)


def test_a_game_without_a_winner_needs_no_accepted_warning(game):
    unjudged = HUNT.partition("endings:")[0]
    (problem,) = check_game(game(unjudged))
    assert "no_winner: true" in str(problem.hint)
    assert check_game(game(unjudged + "no_winner: true\n")) == []


@pytest.mark.parametrize(
    ("right", "wrong", "code", "words"),
    [
        ("    start: 0\n", "", "missing-key", "start: 0"),
        ("start: 0", "start: false", "type-mismatch", ""),
        ("previous(side.run)", "side.run", "circular-definition", "without"),
        (RUN, "previous(side.run + (holder == side))", "type-mismatch", "in a value"),
        (RUN, "so_far(holder)", "type-mismatch", ""),
        ("best: side.score", "best: side.score + previous(side.run)", "no-turn", "each_turn"),
        ("side.score >= 6", "red.run.1 >= 1", "no-turn", "remove it here"),
        ("side.score >= 6", "side.score >= 60", "never-applies", "ranges"),
        ("Six points, each_turn: true", "Six points", "tested-once", "each_turn: true"),
        ("{when: red.score", "{roll: d6, when: red.score", "conflicting-keys", "remove"),
        ("outcomes:", "no_winner: true\noutcomes:", "conflicting-keys", "remove"),
        ("outcomes:", "timeline: {fog: {turns: 6, text: Fog.}}\noutcomes:", "late-event", "earlier"),
        ("outcomes:", "timeline: {fog: {turns: 0-2, text: Fog.}}\noutcomes:", "bad-quantity", "[3, 5]"),
        ("language: en", "language: pl\nturn_name: runda", "missing-key", "plural"),
    ],
)
def test_a_mistake_gives_one_problem_with_its_mend(game, right, wrong, code, words):
    (problem,) = check_game(game(RACE.replace(right, wrong)))
    assert (problem.code, words in str(problem.hint), problem.position.line > 0) == (code, True, True), problem


def test_a_file_keeps_its_own_things_of_the_new_words_names(game):
    own = HUNT.replace("points: side.kills", "points: previous(side.kills) * last")
    own += "figures: {last: 2}\nvalues: {previous: {takes: n, value: n + 1}}\n"
    assert score(game(own), {"red.kills.1": 2}).scores == {"red": 6, "blue": 2}
