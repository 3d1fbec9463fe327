"""A player who follows the printed sheet gets the engine's score and outcome."""

import json
import re
import shutil
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from publisher.model.base import Expr
from publisher.problems import Position, ProblemError
from publisher.render.views.working.sentences import Working
from publisher.rules.expressions import tree
from publisher.rules.expressions.operators import ARITHMETIC, COMPARISONS
from publisher.rules.expressions.parser import FUNCTIONS, parse
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.results import program_of, score
from publisher.rules.scoring.steps import run
from tests.render.pages import composed, context_of
from tests.worksheet.pen import follow_the_sheet
from tests.worksheet.random_days import RandomDay
from tests.worksheet.random_games import RandomGame, random_state

SEEDS, STATES = range(60), 8
EXAMPLES = Path(__file__).parents[2] / "examples/content/scenarios"


def printed(root, text):
    (root / "content/scenarios").mkdir(parents=True, exist_ok=True)
    (root / "content/scenarios/test.yaml").write_text(text, encoding="utf-8")
    context = context_of(root)
    game, problems = context.project.load("test")
    assert not problems
    return game, composed(context, "sheet", "en", "test").html


def on_the_table(game, state):
    """The end state as the players see it: by labels and names. Turns that were not played show nothing."""
    s, program, seen = lowered(game).scenario, program_of(game), {}
    for name, value in state.items():
        question = program.questions[name]
        if tasks := s.tasks.get(question.fact):
            label, value = tasks.name, tasks.options[value].name.source
        else:
            label = (fact := lowered(game).facts[question.source]).label
            names = {id: side.name for id, side in s.sides.items()} if fact.kind == "side" else fact.options
            value = names[value].source if value in names else value
        place = f"row {question.row}" if question.row else question.turn
        unplayed = question.turn and s.length.fact and question.turn > state[s.length.fact]
        seen[label.source, question.side and s.sides[question.side].name.source, place] = None if unplayed else value
    return seen | {
        ("Wins", s.sides[side].name.source, o.label.source): True for o in s.outcomes.values() for side in o.winner
    }


def play(game, html, seed, states=STATES):
    """Both results of each end state that can be scored."""
    s, program, random = lowered(game).scenario, program_of(game), Random(seed)
    names = {id: side.name.source for id, side in s.sides.items()}
    for _ in range(states):
        state = random_state(program, random)
        given = {name: value for name, value in state.items() if value is not None}
        values = run(program.steps, {name: Fraction(v) if type(v) is int else v for name, v in given.items()})
        try:
            result = score(
                game, {name: value for name, value in given.items() if values[program.questions[name].asked] is True}
            )
        except ProblemError:
            continue
        pen, outcome = follow_the_sheet(html, on_the_table(game, state)), s.outcomes.get(result.outcome)
        league = pen.written[s.conversion.label.source] if s.conversion and pen.over else {}
        earned = {
            r.name: (s.rewards[r.id].label.source, names.get(r.side), r.row and f"row {r.row}") for r in program.rewards
        }
        rewards = {place: gains[-1] for place, gains in pen.gained.items()}
        yield (
            (
                pen.written.get("Total", {}),
                pen.outcome,
                pen.winners,
                {box: n or 0 for box, n in league.items()},
                rewards,
            ),
            (
                {(names[side], None): points for side, points in result.scores.items() if s.scoring},
                outcome and outcome.label.source,
                [names[side] for side in result.winners if outcome.best],
                {(names[side], None): points for side, points in result.tournament.items()},
                {earned[name]: amount for name, amount in result.rewards.items()},
            ),
        )


def random_games(root, seeds, kind=RandomGame, states=STATES):
    for seed in seeds:
        game, html = printed(root, json.dumps(kind(seed).scenario, indent=1))
        yield seed, list(play(game, html, seed, states))


@pytest.mark.parametrize("first", SEEDS[::15])
def test_a_pen_gets_what_the_engine_gets(tmp_path, first):
    played = 0
    for seed, results in random_games(tmp_path, range(first, first + 15)):
        assert [by_pen for by_pen, _ in results] == [by_engine for _, by_engine in results], seed
        played += len(results)
    assert played > 10 * STATES


@pytest.mark.parametrize("seed", range(12))
def test_a_pen_gets_the_same_from_turn_to_turn_and_for_any_number_of_players(tmp_path, seed):
    ((_, results),) = random_games(tmp_path, [seed], RandomDay, 12)
    assert results and [by_pen for by_pen, _ in results] == [by_engine for _, by_engine in results]


def test_the_random_scenarios_use_every_form():
    def formulas(node):
        for key, value in node.items() if isinstance(node, dict) else ():
            if key in ("when", "value", "points", "done", "cap", "amount") and isinstance(value, str):
                yield value
            yield from formulas(value)

    parts = [
        part
        for seed in SEEDS
        for text in formulas(RandomGame(seed).scenario)
        for part in tree.walk(parse(Expr(text, Position())))
    ]
    assert {type(part) for part in parts} == set(tree.Tree.__args__)
    assert {getattr(part, "operator", None) for part in parts} == {*ARITHMETIC, *COMPARISONS, "and", "or", "not", None}
    assert {part.name.dotted for part in parts if isinstance(part, tree.Call)} > {*FUNCTIONS, "loot", "march", "nerve"}


def last_clause_dropped(entry):
    return (
        replace(entry, when=replace(entry.when, parts=entry.when.parts[:-1]))
        if entry.when and entry.when.operator == "all"
        else entry
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: replace(entry, when=None) if entry.key.kind == "value" else entry,
        lambda entry: replace(entry, when=None) if entry.key.kind == "line" else entry,
        lambda entry: replace(entry, limits=()),
        last_clause_dropped,
    ],
    ids=["a value's condition", "a line's condition", "a cap", "one clause of several"],
)
def test_the_pen_notices_what_is_dropped_on_purpose(tmp_path, monkeypatch, spoil):
    worded = Working.of
    monkeypatch.setattr(Working, "of", lambda self, entry: worded(self, spoil(entry)))
    assert any(by_pen != by_engine for _, results in random_games(tmp_path, SEEDS) for by_pen, by_engine in results)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_examples_can_be_played_without_their_explanations(tmp_path, path):
    shutil.copytree(EXAMPLES / "icons", tmp_path / "content/scenarios/icons")
    shutil.copytree(EXAMPLES.parent / "modules", tmp_path / "content/modules")
    text = re.sub(r"(?m)^ +explain:.*\n", "", path.read_text(encoding="utf-8"))
    game, html = printed(tmp_path, re.sub(r"(label: '.*)\{(\w+)\}", r"\1\2", text))  # the table knows labels as typed
    results = list(play(game, html, 1, 400))
    assert len(results) >= 10
    assert [by_pen for by_pen, _ in results] == [by_engine for _, by_engine in results]


def explained_here_and_there(scenario, seed):
    random = Random(seed)
    things = [
        thing for part in ("values", "scoring", "outcomes", "endings") for thing in scenario.get(part, {}).values()
    ]
    for thing in random.sample(things, len(things) // 3):
        thing["explain"] = "As agreed."
    return scenario


@pytest.mark.parametrize("kind", ["booklet", "cards", "sheet"])
def test_each_document_defines_every_letter_and_value_that_it_uses(tmp_path, kind):
    cited = 0
    for seed in SEEDS[:20]:
        printed(tmp_path, json.dumps(explained_here_and_there(RandomGame(seed).scenario, seed), indent=1))
        html = composed(context_of(tmp_path), kind, "en", "test").html
        letters = re.findall(r'(<b>|<span class="worked">|<b class="lead">)?<b class="letter">(\w+)</b>', html)
        defined = set[str]()
        for opening, letter in letters:
            defined |= {letter} if opening else set()
            assert letter in defined, (seed, letter)
        values = set(re.findall(r"“(Value \d)”", html))
        assert values <= set(re.findall(r">\s*(Value \d)\b", html)), seed
        cited += len(values) + len(letters)
    assert cited > 100
