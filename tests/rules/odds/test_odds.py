import json
from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

from publisher.load.project import open_project
from publisher.problems import ProblemError
from publisher.rules.odds.chances import length_odds, pool_odds, table_odds
from publisher.rules.odds.summary import all_odds
from publisher.rules.proving.prover import Answer, Prover
from publisher.rules.scoring.results import program_of

HEAD = "format: 1\nlanguage: en\ntitle: Odds\n"


@pytest.fixture(scope="module")
def shipped(repo):
    project = open_project(repo)
    return lambda id: project.load(id)[0]


def fractions(text):
    return [F(word) for word in text.split()]


def chances(game, table):
    return [row.chance for row in table_odds(game, table).rows.values()]


def test_the_sentries_alarm(shipped):
    rows = table_odds(shipped("night-raid"), "alarm_test").rows.values()
    loud, quiet = ([row.cells[column] for row in rows] for column in ("loud", "quiet"))
    assert [cell.chance for cell in loud] == fractions("5/6 2/3 1/2 1/3 1/6 0")
    assert [cell.chance for cell in quiet] == fractions("2/3 1/2 1/3 1/6 0 0")
    assert [cell.tries[2] for cell in loud] == fractions("35/36 8/9 3/4 5/9 11/36 0")
    assert [cell.tries[2] for cell in quiet] == fractions("8/9 3/4 5/9 11/36 0 0")


def test_the_length_of_the_night_raid(shipped):
    odds = length_odds(shipped("night-raid"))
    assert (odds.turns, odds.mean) == ({7: F(1, 2), 8: F(1, 2)}, F(15, 2))


def test_rolls_of_a_d10_whose_zero_is_ten(shipped):
    game = shipped("krakow-division")
    assert chances(game, "centre_terrain") == fractions("3/10 3/10 1/5 1/5")
    assert chances(game, "neutral_draw") == fractions("1/3 1/3 1/3 0")
    assert [row.first_roll for row in table_odds(game, "roll_off").rows.values()] == fractions("9/20 9/20 1/10")
    assert chances(game, "roll_off") == fractions("1/2 1/2 0")


def test_reserves_arrive_turn_by_turn(repo, game):
    text = (repo / "content/scenarios/meeting-engagement.yaml").read_text(encoding="utf-8")
    odds = table_odds(game(text.replace("turns: {value: 8,", "turns: {value: 10,")), "reserve_arrival")
    turns = odds.turns
    assert [turn.turn for turn in turns] == list(range(2, 11))
    assert [t.now["arrives"] for t in turns] == fractions("1/2 1/6 1/18 1/54 1/162 1/486 1/1458 1/4374 1/13122")
    arrived = "1/2 2/3 13/18 20/27 121/162 182/243 1093/1458 1640/2187 9841/13122"
    lost = "1/6 2/9 13/54 20/81 121/486 182/729 1093/4374 1640/6561 9841/39366"
    assert [turn.so_far["arrives"] for turn in turns] == fractions(arrived)
    assert [turn.so_far["lost"] for turn in turns] == fractions(lost)
    assert [turn.waiting for turn in turns] == [F(1, 3**n) for n in range(1, 10)]
    assert (odds.eventually, odds.mean_turn) == ({"lost": F(1, 4), "arrives": F(3, 4)}, F(5, 2))


def test_two_companies_in_reserve_both_come_or_neither(shipped):
    one = table_odds(shipped("meeting-engagement"), "reserve_arrival").eventually
    assert (one["arrives"] ** 2, one["lost"] ** 2) == (F(9, 16), F(1, 16))


def test_artillery_that_had_to_hit_first(repo, game):
    text = (repo / "content/scenarios/bull-run.yaml").read_text(encoding="utf-8")
    aimed = "    hits: {aimed: {name: Visé, needs: 5-6}}\n    then: artillery_effect"
    line = pool_odds(game(text.replace("    then: artillery_effect", aimed)), "bombardment").lines[0]
    assert line.dice == 1
    assert [line.hits.exactly[0], *(tally.per_die for tally in line.results.values())] == fractions("2/3 5/18 1/18")


def test_the_task_scores_that_krakow_can_end_with(shipped):
    program = program_of(shipped("krakow-division"))
    prover = Prover(program)
    build, reached = prover.build, set()
    # Each search rules out the pairs found so far, so the last one proves that there is no other.
    sought = build.compare("==", program.questions["jasyr_slaughtered"].answer, build.zero)
    while isinstance(facts := prover.find(sought), dict):
        pair = {step: prover.value(step, facts) for step in program.scores.values()}
        reached.add(tuple(pair.values()))
        another = build.some(build.compare("!=", step, build.constant(points)) for step, points in pair.items())
        sought = build.every([sought, another])
    assert facts is Answer.NEVER
    assert sorted(reached) == [(0, 4), (0, 6), (2, 2), (2, 4), (4, 0), (4, 2), (6, 0)]


def test_a_flanker_may_never_arrive(shipped):
    odds = table_odds(shipped("meeting-engagement"), "flank_arrival")
    assert (odds.turns[0].turn, odds.eventually["lost"]) == (3, F(1, 3))


def test_artillery_never_misses(shipped):
    lines = pool_odds(shipped("bull-run"), "bombardment").lines
    eliminated = [line.results["eliminated"] for line in lines]
    assert [tally.at_least_one for tally in eliminated] == fractions("1/6 11/36 91/216 671/1296")
    assert [tally.exactly[0] for tally in eliminated] == fractions("5/6 25/36 125/216 625/1296")
    assert {line.hits.exactly[0] for line in lines} == {0}


@pytest.mark.parametrize(
    ("situation", "dice", "exactly", "at_least_one", "mean", "damage"),
    [
        ("flat", 2, "4/9 4/9 1/9", "5/9", "2/3", "1/6"),
        ("flat", 4, "16/81 32/81 8/27 8/81 1/81", "65/81", "4/3", "1/6"),
        ("flat", 6, "64/729 64/243 80/243 160/729 20/243 4/243 1/729", "665/729", "2", "1/6"),
        ("hill", 2, "1/4 1/2 1/4", "3/4", "1", "1/4"),
        ("hill", 4, "1/16 1/4 3/8 1/4 1/16", "15/16", "2", "1/4"),
        ("hill", 6, "1/64 3/32 15/64 5/16 15/64 3/32 1/64", "63/64", "3", "1/4"),
    ],
)
def test_infantry_combat(shipped, situation, dice, exactly, at_least_one, mean, damage):
    lines = pool_odds(shipped("bull-run"), "combat_dice").lines
    line = next(line for line in lines if (line.situation, line.dice) == (situation, dice))
    assert list(line.hits.exactly) == fractions(exactly)
    assert (line.hits.at_least_one, line.hits.mean) == (F(at_least_one), F(mean))
    assert [tally.per_die for tally in line.results.values()] == [F(damage)] * 2


def test_the_rout_card(shipped):
    tests = [row.needs for row in table_odds(shipped("bull-run"), "rout").rows.values()]
    three = "0 3781/46656 397/1728 91/216 3635/5832 1385/1728 1603/1728 5707/5832 215/216 1727/1728 46655/46656 1"
    four = """0 178991/1679616 6095/20736 671/1296 76415/104976 18335/20736 20111/20736 104351/104976 1295/1296
        20735/20736 1679615/1679616 1"""
    assert [test.chance for test in tests] == fractions("0 1/36 1/12 1/6 5/18 5/12 7/12 13/18 5/6 11/12 35/36 1")
    assert [test.tries[3] for test in tests] == fractions(three)
    assert [test.tries[4] for test in tests] == fractions(four)


def test_digit_dice_skip_what_they_cannot_show(game):
    table = "tables:\n  t: {name: T, roll: d66, rows: {low: {range: 11-23}, high: {range: 24-66}}}"
    assert chances(game(HEAD + table), "t") == fractions("1/4 3/4")


def test_a_capped_pool_and_its_follow_up_equal_enumeration(game):
    text = """
tables:
  wound: {name: Wound, roll: d4, rows: {graze: {range: 1-3}, kill: {range: 4}}}
pools:
  volley: {name: V, die: d3, by: {name: N, range: 1+}, each: 2, cap: 3, hits: {a: {name: N, needs: 2+}}, then: wound}
"""
    lines = pool_odds(game(HEAD + text), "volley").lines
    rolls = list(product(product((1, 2, 3), (1, 2, 3, 4)), repeat=3))
    kills = Counter(sum(hit >= 2 and wound == 4 for hit, wound in roll) for roll in rolls)
    assert [line.dice for line in lines] == [2, 3]
    assert lines[1].results["kill"].exactly == tuple(F(kills[count], len(rolls)) for count in range(4))


def test_odds_past_the_limit_are_refused(game):
    with pytest.raises(ProblemError, match="limit"):
        all_odds(game(HEAD + "tables:\n  t: {name: T, roll: 100d1000, rows: {all: {range: any}}}"))


def test_the_command_gives_fractions(run, repo):
    odds = json.loads(run("-C", repo, "odds", "meeting-engagement", "--format", "json").output)
    assert odds["tables"]["reserve_arrival"]["turns"][2]["so_far"]["arrives"] == "13/18"
    assert "665/729 (91.2%)" in run("-C", repo, "odds", "bull-run").output


def test_the_command_refuses_a_table_with_a_hole(run, project):
    root = project({"content/scenarios/x.yaml": HEAD + "tables:\n  t: {name: T, roll: d6, rows: {a: {range: 4+}}}"})
    result = run("-C", root, "odds", "x")
    assert result.exit_code == 1
    assert "no row for a roll of 1-3" in result.output
