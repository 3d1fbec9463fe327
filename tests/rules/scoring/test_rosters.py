import re

import pytest

from publisher.problems import ProblemError
from publisher.rules.checks import check_game
from publisher.rules.scoring.results import program_of, score
from tests.manual import whole_scenarios
from tests.render.pages import HEAD, compose

HEROES, LISTED = whole_scenarios("rosters.md")
SLAIN = "sum(row.cost for row in enemy.heroes if row.fallen)"
BLUE = {"blue.heroes.1.cost": 35, "blue.heroes.1.fallen": True, "blue.heroes.3.cost": 20, "blue.heroes.4.cost": 0}


@pytest.mark.parametrize(
    ("formula", "points"),
    [
        (SLAIN, 35),
        ("count(enemy.heroes)", 3),
        ("count(hero for hero in enemy.heroes if not hero.fallen)", 2),
        ("sum(1 + row.kills for row in enemy.heroes)", 3),
        ("sum(enemy.heroes.cost) + count(enemy.heroes.fallen)", 56),
        ("sum(row.cost * 10% for row in enemy.heroes)", 5.5),
        ("count(a for a in enemy.heroes if 3 * a.cost > sum(b.cost for b in enemy.heroes))", 2),
        ("enemy.heroes.3.cost", 20),
    ],
)
def test_only_the_rows_in_use_are_counted(game, formula, points):
    assert score(game(HEROES.replace(SLAIN, f"'{formula}'")), BLUE).scores == {"red": points, "blue": 0}


def test_each_row_in_use_earns_its_own_reward_up_to_the_cap(game):
    result = score(game(HEROES), BLUE | {"blue.heroes.3.kills": 9})
    assert result.rewards == {
        "blue.experience.1": 0, "blue.experience.3": 5, "blue.experience.4": 1, "red.gold": 10, "blue.gold": 0,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"red.heroes.2.fallen": True}, "missing: red.heroes.2.cost"),
        ({"red.heroes.5.cost": 1}, "from 1 to 4"),
        ({"red.heroes.cost": 1}, "red.heroes.1.cost"),
        ({"red.heroes.1": False, "red.heroes.1.cost": 3}, "not asked"),
    ],
)
def test_a_row_that_is_given_wrongly_is_refused(game, facts, words):
    with pytest.raises(ProblemError) as refusal:
        score(game(HEROES), facts)
    (problem,) = refusal.value.problems
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("right", "wrong", "code", "words"),
    [
        ("row.cost for", "row.cots for", "unknown-name", "`cost`"),
        ("row.cost for", "cost for", "unknown-name", "`row.cost`"),
        ("in enemy.heroes if row.fallen)}\nout", "in heroes)}\nout", "no-side", "side.heroes"),
        (SLAIN, "enemy.heroes.cost", "type-mismatch", "sum(row.cost for row in side.heroes)"),
        ("slain, points: sum", "slain, points: count", "type-mismatch", "`sum`"),
        ("slain, points: sum", "slain, points: max", "bad-expression", "sum(row.cost for"),
        ("row.cost for", "row.cost // row.kills for", "division-by-zero", "--set"),
        ("amount: row.kills", "amount: row.kills / 3", "needs-rounding", "floor"),
        ("when: not row.fallen", "when: row.kills > 9", "never-applies", "ranges"),
        ("slain, points", "slain, when: side.won, points", "unknown-name", "compare the scores"),
        ("per: heroes", "per: heros", "unknown-name", "`heroes`"),
        ("    rows: 4\n", "", "missing-key", "`rows`"),
        ("rows: 4", "rows: 4000", "limit", "smaller"),
        ("red.gold: 10", "red.gold: 11", "wrong-example", "correct"),
    ],
)
def test_a_mistake_gives_one_problem_with_its_mend(game, right, wrong, code, words):
    text = HEROES if code == "wrong-example" else HEROES.partition("examples:")[0]
    (problem,) = check_game(game(text.replace(right, wrong)))
    assert (problem.code, words in str(problem.hint), problem.position.line > 0) == (code, True, True), problem


def test_a_file_keeps_its_own_things_of_the_new_words_names(game):
    own = """sides: {red: Red, blue: Blue}
figures: {row: 2, for: 3}
facts: {won: {kind: flag, per: side, label: Won}, count: {kind: count, label: Count}}
values: {sum: {takes: [a, b], value: a + b}}
scoring: {all: {label: All, when: side.won, points: 'sum(count * row, 7 % for)'}}
"""
    assert score(game(HEAD + own), {"red.won": True, "count": 4}).scores == {"red": 9, "blue": 0}


def test_the_order_of_battle_gives_the_rows_their_names_and_their_points(game, project):
    listed = game(LISTED)
    assert score(listed, {"red.army.1.routed": True, "red.army.3.routed": True}).scores == {"red": 0, "blue": 80}
    html = compose(project({"content/scenarios/test.yaml": LISTED}), "sheet").html
    html = re.sub(r'<span class="range">(.*?)</span>', r"\1", html)
    rows = re.findall(r'(?s)<tr class="listed">.*?"hint">(.*?)</span>(.*?)<td class="slot">(\d+)', html)
    assert [(" ".join(name.split()), "fielded" in more, points) for name, more, points in rows] == [
        *((f"Foot company {number}", False, "40") for number in (1, 2, 3)),
        ("Foot company", False, "40"),
        *((f"Gun {number}", True, "25") for number in (1, 2)),
    ]


def test_a_roster_can_have_a_row_for_each_model_with_a_tag(game):
    guns = LISTED.replace("from: troops", "from: models\n    tags: artillery").replace("25}", "25, tags: artillery}")
    questions = program_of(game(guns)).questions.values()
    assert [(q.name, q.low) for q in questions if q.fixed] == [("blue.army.1.cost", 25), ("blue.army.2.cost", 25)]
