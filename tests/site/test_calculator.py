"""The calculator in a browser, held against the engine that `publisher score` runs."""

import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from publisher.load.project import open_project
from publisher.problems import ProblemError
from publisher.rules.expressions.operators import written
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.results import program_of, score, score_match
from publisher.rules.scoring.steps import run as run_steps
from publisher.site.folder import update_folder
from publisher.site.pages import make_site
from tests.browser import PHONE
from tests.manual import whole_scenarios
from tests.worksheet.random_days import RandomDay

REPO = Path(__file__).resolve().parents[2]
ROOTS = REPO, REPO / "examples"
SCENARIOS = {path.stem: root for root in ROOTS for path in sorted(root.glob("content/scenarios/*.yaml"))}
PAGES = ("rosters", "turns", "players")
MANUAL = {f"{p}-{n}": text for p in PAGES for n, text in enumerate(whole_scenarios(f"{p}.md")) if "facts:" in text}
MANUAL |= {f"random-{seed}": json.dumps(RandomDay(seed).scenario, indent=1) for seed in [1]}
GAMES = 40

# Types and taps as a player would, then reads only what the page shows.
PLAY = """(matches) => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.closest("[hidden]"));
  const texts = (selector, key, cell = (each) => each) =>
    Object.fromEntries(all(selector).map((each) => [key(each), cell(each).textContent.replace("−", "-")]));
  const figure = (row) => row.querySelector(":scope > b");
  window.confirm = () => true;
  return matches.map((legs) => {
    document.getElementById("again").click();
    const shown = legs.map((facts, leg) => {
      document.querySelectorAll("[name=leg]")[leg]?.click();
      const unused = [];
      for (const [name, text] of Object.entries(facts)) {
        const row = document.querySelector(`[data-row="${name}"]`);
        if (row?.querySelector("[data-remove]")) {
          // Rows are added from the top, so a gap is left by adding a row and removing it again.
          const add = row.parentNode.querySelector("[data-add]");
          while (row.hidden && !add.hidden && text === "true") add.click();
          if (text !== "true") unused.push(row);
          continue;
        }
        const inputs = [...document.getElementsByName("fact:" + name)];
        if (!inputs.length) continue; // the order of battle gives it
        if (inputs[0].type === "radio") inputs.find((input) => input.value === text).click();
        else if (inputs[0].type === "checkbox") `${inputs[0].checked}` === text || inputs[0].click();
        else (inputs[0].value = text), inputs[0].dispatchEvent(new Event("input", { bubbles: true }));
      }
      for (const row of unused) row.querySelector("[data-remove]").click();
      return {
        rewards: texts("[data-reward]", (row) => row.dataset.reward, figure),
        state: document.documentElement.dataset.game,
        asked: all("[data-fact]").map((box) => box.dataset.fact).sort(),
        scores: texts("#result [data-score]", (cell) => cell.dataset.score),
        lines: texts("[data-line]", (row) => `${row.parentNode.dataset.side} ${row.dataset.line}`, figure),
        values: texts("[data-value]", (row) => row.dataset.value, figure),
        tournament: texts("[data-tournament]", (cell) => cell.dataset.tournament),
        outcome: all("#result [data-outcome]").map((line) => line.dataset.outcome),
        winners: all("#working [data-winner]").map((line) => line.dataset.winner),
        ties: all("#working [data-tie]").map((line) => line.dataset.tie),
        endings: all("[data-ending]").map((line) => line.dataset.ending),
        impossible: all("#result [data-impossible]").map((line) => line.dataset.impossible),
      };
    });
    const totals = all("[data-player]").map((row) => figure(row).textContent.replace("−", "-"));
    return { legs: shown, totals, news: all("[data-match]").map((line) => line.dataset.match) };
  });
}"""

AWKWARD = """
format: 1
language: en
title: Awkward sums
sides: {red: Red, blue: Blue}
facts:
  constructor: {kind: count, label: Herds, per: side}
  wind: {kind: count, label: Wind, range: 0-9}
values:
  third: {label: A third, value: slope / 3}
  slope: {value: wind - 5}
scoring:
  tenths: {label: Tenths, points: side.constructor * 0.1 + 0.2, explain: Tenths.}
  drift: {label: Drift, side: red, points: floor(slope / 2) + ceil(slope / 4) + slope % 4, explain: Drift.}
  cube: {label: Cube, side: blue, points: side.constructor * side.constructor * side.constructor, explain: Cube.}
"""


def calculator(root, id, folder):
    project = open_project(root)
    project.collection = project.collection.model_copy(update={"languages": ("en",)})
    site = make_site(project, [id])
    assert not site.problems
    update_folder(folder, site.files)
    return project.load(id)[0], (folder / f"en/{id}/score.html").as_uri()


def any_answer(dice, game, question):
    if numbers := lowered(game).choices(question.fact):
        return Fraction(dice.choice(numbers))
    if question.kind == "flag":
        return dice.random() < 0.4
    if question.kind != "count":
        return dice.choice(question.options)
    reach = question.low + dice.choice([0, 1, 3, 8, 40])
    if question.high is not None and dice.random() < 0.3:
        return Fraction(question.high)
    return Fraction(dice.randint(question.low, reach if question.high is None else min(reach, question.high)))


def is_row(question):
    return question.row and not question.column


def is_added(game, question):
    """With a button, so that it has no box."""
    return is_row(question) and not game.scenario.facts[question.fact].source


def any_state(dice, game):
    """All boxes filled in, even those that are then not asked; now and then with one left out, or impossible."""
    program = program_of(game)
    while True:
        facts = {name: any_answer(dice, game, question) for name, question in program.questions.items()}
        if dice.random() < 0.15:
            del facts[dice.choice([name for name in facts if not is_row(program.questions[name])])]
        values = run_steps(program.steps, facts)
        if dice.random() < 0.03 or not any(values[step] is True for step in program.impossible.values()):
            typed = {
                name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in facts.items()
            }
            asked = sorted(name for name, question in program.questions.items() if values[question.asked] is True)
            return typed, asked


def compare(game, facts, shown):
    """Gives the engine's result, if there is one."""
    try:
        result = score(game, facts)
    except ProblemError as refusal:
        places = [p.position.path for p in refusal.problems if p.code == "impossible-state"]
        ruled_out = [path[1] if path[0] == "impossible" else ".".join(path[:2] + path[3:4]) for path in places]
        assert (shown["state"], shown["impossible"]) == ("impossible" if ruled_out else "incomplete", ruled_out)
        assert shown["outcome"] == shown["winners"] == []
        return None
    assert shown["state"] == ("over" if result.over else "playing")
    playing = [side for side in result.scores if side not in result.absent]
    assert shown["scores"] == {side: written(result.scores[side]) for side in playing if result.lines}
    assert shown["lines"] == {f"{x.side} {x.id}": written(x.points) for x in result.lines if x.side in playing}
    assert shown["outcome"] == ([result.outcome] if result.outcome else [])
    assert set(shown["ties"]) <= ({result.outcome} if len(result.winners) > 1 else set())
    all_tie = shown["ties"] and len(result.winners) == len(playing)
    assert (shown["winners"], shown["endings"]) == ([] if all_tie else list(result.winners), list(result.endings))
    assert {side: text for side, text in shown["tournament"].items() if text != "–"} == {
        side: written(points) for side, points in result.tournament.items() if side in playing
    }
    assert shown["rewards"] == {name: written(amount) for name, amount in result.rewards.items()}
    assert shown["values"].keys() == result.values.keys()
    for name, value in result.values.items():
        if not isinstance(value, str):
            assert shown["values"][name] == (("no", "yes")[value] if isinstance(value, bool) else written(value))
    return result


@pytest.mark.parametrize("id", [*SCENARIOS, *MANUAL])
def test_the_calculator_equals_the_engine_on_random_end_states(id, tmp_path, project, open_page):
    game, address = calculator(SCENARIOS.get(id) or project({f"content/scenarios/{id}.yaml": MANUAL[id]}), id, tmp_path)
    dice, program, match = random.Random(id), program_of(game), game.scenario.match
    matches = [[any_state(dice, game) for _ in range(match.legs if match else 1)] for _ in range(GAMES)]
    played = open_page(address, PHONE).evaluate(PLAY, [[typed for typed, _ in legs] for legs in matches])
    results = []
    for legs, shown in zip(matches, played, strict=True):
        given = [{name: typed[name] for name in asked if name in typed} for typed, asked in legs]
        assert [leg["asked"] for leg in shown["legs"]] == [
            [name for name in asked if not is_added(game, program.questions[name])] for _, asked in legs
        ]
        results += (scored := [compare(game, *pair) for pair in zip(given, shown["legs"], strict=True)])
        if match and all(scored):
            whole = score_match(game, given)
            assert shown["totals"] == list(map(written, whole.totals.values()))
            news = {(): "open", ("player1",): "0", ("player2",): "1"}.get(whole.winners, "drawn")
            assert shown["news"] == ([news] if scored[-1].over else [])
    assert sum(bool(result and result.over) for result in results) >= GAMES // 4
    assert len({(result.outcome, result.winners) for result in results if result}) > 1


def test_fractions_negative_roundings_and_huge_numbers_are_exact(project, run, tmp_path, open_page):
    root = project({"content/scenarios/sums.yaml": AWKWARD})
    game, address = calculator(root, "sums", tmp_path)
    states = [{"red.constructor": "1", "blue.constructor": "999999", "wind": str(wind)} for wind in range(10)]
    played = [shown["legs"][0] for shown in open_page(address).evaluate(PLAY, [[facts] for facts in states])]
    assert all(compare(game, facts, shown) for facts, shown in zip(states, played, strict=True))
    assert (played[0]["lines"]["red tenths"], played[0]["values"]["third"]) == ("0.3", "-5/3")
    assert played[0]["lines"]["blue cube"] == "999997000002999999"
    printed = run("-C", root, "score", "sums", "--format=json", *(f"--set={k}={v}" for k, v in states[0].items()))
    assert float(played[0]["scores"]["red"]) == json.loads(printed.output)["scores"]["red"]
