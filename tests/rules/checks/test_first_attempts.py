"""Scenarios as newcomers wrote them: each builds, or is refused by `check` with a mend that works."""

from textwrap import indent

import pytest

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.problems import ProblemError
from publisher.rules.expressions.figures import Figures
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.scoring.results import score
from publisher.shipped import SHIPPED
from tests.render.pages import HEAD, master_of, pages_of, text_of

FILE = "content/scenarios/test.yaml"


def attempt(name):
    return (SHIPPED / f"tests/data/faults/{name}.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def check(project):
    return lambda text: check_project(open_project(project({FILE: text}))).problems


@pytest.mark.parametrize(
    ("name", "printed"),
    [("star-passes-check", "Elite ★ unit"), ("em-space", "em space"), ("size-hint", "180 × 120 cm")],
)
def test_it_passes_and_prints(project, check, name, printed):
    master = master_of(project({FILE: attempt(name)}), "booklet")
    assert check(attempt(name)) == [] and not master.problems
    assert printed in " ".join(map(text_of, pages_of(master)))


@pytest.mark.parametrize(
    ("name", "code", "words", "wrong", "right"),
    [
        ("huge-length", "limit", "up to 1000 turns", "100000", "1000"),
        ("dice-limit", "limit", "use at most `2d1000`", "100d1000", "2d1000"),
        ("no-end-hint", "no-end", "add `turns: 6` under `length`", "length: {", "length: {turns: 6, "),
        ("conversion-example", "missing-key", "did you mean `tournament`", "totals", "tournament"),
        ("side-each-turn", "type-mismatch", "as in `counter.last`", "counter ==", "counter.last =="),
        ("lookup-wrong-fact", "lookup-miss", "kills=7: put what is looked up in floor", "side.kills / 2",
         "floor(side.kills / 2)"),
    ],
)  # fmt: skip
def test_it_is_refused_with_a_mend_that_works(check, name, code, words, wrong, right):
    (problem,) = check(attempt(name))
    assert problem.code == code and words in f"{problem.message}: {problem.hint}"
    mended = attempt(name).replace(wrong, right).replace("100-50050", "2-1000").replace("50051-100000", "1001+")
    assert check(mended) == []


def test_a_side_that_is_asked_each_turn_can_be_scored_each_turn(game):
    line = "scoring: {counters: {label: C, each_turn: true, when: counter == side, points: 1}}\noutcomes:"
    text = attempt("side-each-turn").partition("values:")[0] + line + " {o: {label: O, best: side.score}}"
    assert score(game(text), {"counter.1": "red", "counter.2": "blue", "counter.3": "red"}).scores["red"] == 2


@pytest.mark.parametrize("side", ["red", "blue"])
def test_a_look_up_that_misses_names_the_fact_that_missed(game, side):
    with pytest.raises(ProblemError, match=f"when {side}.kills=7$"):
        score(game(attempt("lookup-wrong-fact")), {"red.kills": 0, "blue.kills": 0, f"{side}.kills": 7})


@pytest.mark.parametrize("turns", [60, 100])
def test_the_longest_game_that_is_scored_each_turn_is_proved(check, turns):
    text = attempt("turns-not-proved").replace("turns: 60", f"turns: {turns}").replace("1-60", f"1-{turns}")
    assert check(text) == []


def test_an_example_is_held_to_its_tournament_points(check):
    text = attempt("conversion-example").replace("totals: {red: 14", "tournament: {red: 15")
    assert [str(problem.message) for problem in check(text)] == ["the example says 15 for `red`, but the rules give 14"]
    unfinished = text.replace("length: 6", "endings: {e: {label: E, when: red.kills > 9, certain: true}}")
    assert [str(problem.message) for problem in check(unfinished)] == [
        "this game is not over, so it gives no tournament points"
    ]


def test_a_failed_holds_shows_the_values_that_it_read(check):
    text = attempt("lookup-wrong-fact").replace(" / 2", "") + "figures: {reach: 6 in}\nexamples:\n"
    (problem,) = check(
        text + "  e: {facts: {red.kills: 4}, holds: bonus(red.kills + 1) == 1 or reach > 1 in * red.score * 2}"
    )
    assert str(problem.message) == "`holds` is false, with bonus(5) = 5, red.kills = 4, reach = 6 in, red.score = 5"
    (problem,) = check(text + "  e: {holds: red.kills * reach > 0}")
    assert str(problem.message) == "these facts are missing: red.kills"


def test_a_size_can_be_made_of_figures_anywhere(game, check):
    text = f"""{HEAD}figures: {{long: 6 in, short: 10.16 cm, yard: long × short, gap: 2-4 in}}
summary: '{{yard}} {{yard.depth}}'
map:
  size: 12 * long x (short + 44 in)
  features:
    farm: {{kind: building, at: [10, 10], size: yard}}
    barn: {{kind: building, at: [30, 3], size: long x gap}}
"""
    ruler = Ruler(loaded := game(text))
    sizes = [ruler.size(feature.size, ()) for feature in loaded.scenario.map.features.values()]
    assert (ruler.table.width, ruler.table.depth, sizes, check(text)) == (72, 48, [(6, 4), (6, 3)], [])
    assert [str(problem.message)[:16] for problem in check(text.replace("[30, 3]", "[30, 1.5]"))] == [
        "with gap = 4 in,"
    ]


def test_a_times_sign_still_multiplies(game):
    loaded = game(f"{HEAD}figures: {{reach: 6 in, far: 1 in + 2 × reach, near: reach × 2 - 1 in}}")
    assert [length.value for length in map(Figures(loaded).values.get, ("far", "near"))] == [13, 11]


def test_what_stands_alone_in_a_cell_is_its_value_its_need_or_its_text(game):
    rows = "rows: {r: {cells: {a: 10, b: 4+, c: Miss, d: -1.5}}}"
    (row,) = game(f"{HEAD}tables: {{t: {{name: T, {rows}}}}}").scenario.tables["t"].rows.values()
    a, b, c, d = row.cells.values()
    assert (a.value.source, b.needs.low, c.text.source, d.value.source) == ("10", 4, "Miss", "-1.5")
    assert c.text.key == "tables.t.rows.r.cells.c.text"


def entries(count, entry):
    return "".join(f"  n{number}: {entry}\n" for number in range(count))


GAME = "sides: {red: Red, blue: Blue}\nlength: 100\n"
POOL = "pools:\n p:\n  name: P\n  die: d6\n  by: {name: N, range: 1-100}\n  hits:\n"
ROLLED_AGAIN = "tables: {t: {name: T, roll: 100d20, rows: {a: {range: any, name: A}}}}\n"


@pytest.mark.parametrize(
    ("text", "most"),
    [
        (lambda n: "markers:\n" + entries(n, "{name: M, count: 60}"), 50),
        (lambda n: GAME + "slips:\n" + entries(n, "{name: S}"), 200),
        (lambda n: GAME + "facts:\n" + entries(n, "{kind: side, each_turn: true, label: F}"), 5),
        (lambda n: f"{ROLLED_AGAIN}pools: {{p: {{name: P, die: d6, by: {{name: N, range: 1-{n}}}, then: t}}}}", 7),
        (lambda n: POOL + indent(entries(n, "{name: H, needs: 4+}"), " "), 9),
    ],
    ids=["counters", "slips", "boxes", "digits", "chances"],
)  # fmt: skip
def test_what_would_exhaust_a_build_is_refused_by_check(check, text, most):
    def errors(count):
        return [problem.code for problem in check(HEAD + text(count)) if problem.severity == "error"]

    assert (errors(most), errors(most + 1)) == ([], ["limit"])
