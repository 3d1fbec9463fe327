"""Each mistake gives one problem, and doing what its hint says leaves none.

A case marks its mistake «like this». The mend takes its place, with `<name>` filled in from the hint itself.
"""

import random
import re

import pytest
import yaml

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project, check_scenario

HEAD = "format: 1\nlanguage: en\ntitle: T\n"
SIDES = "sides: {red: Red, blue: Blue}\n"
KILLS = "kills: {kind: count, per: side, range: 0-9, label: K}"
BEST = "best: {label: B, best: side.score}"
WINS = "r: {label: R, when: red.score > blue.score, winner: red}, "
WINS += "b: {label: B, when: blue.score > red.score, winner: blue}"
DRAW = "d: {label: D, when: red.score == blue.score}"
D6 = "a: {range: 1-3, text: A}, b: {range: 4+, text: B}"
ZONES = "a: {side: red, edge: south, depth: 12 in}, b: {side: blue, edge: north, depth: 12 in}"
SYSTEM = """format: 1
language: en
name: Own
dice: [d6]
tags: {foot: {name: foot, excludes: tank}, tank: {name: tank, implies: vehicle}, vehicle: vehicle}
"""


def game(points="side.kills", line="", facts=KILLS, outcomes=BEST, length="length: 6", more=""):
    scoring = f"scoring:\n  k:\n    label: K\n    points: {points}\n    {line}\n"
    return f"{SIDES}{length}\nfacts: {{{facts}}}\n{scoring}outcomes: {{{outcomes}}}\n{more}\n"


def table(keys, rows=D6):
    return f"tables: {{t: {{name: T, {keys} rows: {{{rows}}}}}}}\n"


def on_map(features="", zones=ZONES, more="", size="size: 72 x 48 in,"):
    return f"{SIDES}map: {{{size} zones: {{{zones}}}, features: {{{features}}}, {more}}}\n"


def force(keys):
    return f"system: own\nforces: {{f: {{{keys}}}}}\n"


def example(keys, **rest):
    return game(more=f"examples: {{e: {{{keys}}}}}\n{rest.pop('more', '')}", **rest)


BOARD = "map: {features: {"
UNITS = "profiles: {p: {stats: {move: M, fight: F}}}\nunits: {pike: {name: P, stats: [6 in, 3], cost: 8}}\n"
STATE = "facts: {red.kills: 3, blue.kills: 2}"
WEATHER = f"{KILLS}, sky: {{kind: choice, label: S, options: {{fog: Fog, sun: Sun}}}}"
BANDS = "a: {range: 0-3, value: 1}, b: {range: 4-9, value: 2}"
COLUMNS = "columns: {day: {name: D}, night: {name: N}},"
MAZE = "+".join(f"abs(side.kills-{n})" for n in range(20))
MAZE = "+".join(f"max({MAZE.replace('-', sign)}, 3)" for sign in "-+*")

CASES = [
    # Typing
    ("needs-quotes", "«summary: Aim: the bridge»", "<line>", ""),
    ("text-cut", "«summary: Aim #2 is the bridge»", "<line>", ""),
    ("bad-yaml", "rules:\n  r:\n    «name:Red»\n    text: T", "<line>", ""),
    ("bad-indent", "rules:\n«\t»r: {name: N, text: T}", "  ", "spaces"),
    ("decimal-comma", on_map("h: {kind: hill, at: [«12,5», 24], radius: 2 in}"), "12.5", "12.5"),
    ("duplicate-key", "summary: A\n«summary: B»", "", "remove"),
    ("bad-character", "figures: {«reaсh»: 2}\nsummary: '{reach}'", "reach", "type it again"),
    ("unknown-key", "«sumary»: A", "<name>", ""),
    ("missing-key", "rules: {r: {name: N, «»}}", "<key>: <value>", ""),
    ("empty-value", "«summary:»", "", "remove the key"),
    ("wrong-type", "sides: «[red, blue]»\nslips: {s: {name: S, side: red}}", "\n  red: Red", "with `id:`"),
    ("bad-value", "rules: {r: {name: N, text: T, section: «set_upp»}}", "<name>", ""),
    ("bad-value", "markers: {m: {name: M, count: «900»}}", "<count>", ""),
    ("bad-value", "figures: {n: «900»}\nmarkers: {m: {name: M, count: n}}", "<count>", ""),
    ("bad-quantity", "summary: Roll\n" + table("roll: «highest of d6»,", "a: {range: any}"), "<example>", ""),
    ("missing-unit", on_map("h: {kind: camp, at: [3«», 2«»]}", size="size: 6 x 4 ft,"), " ft", "`3 ft`"),
    ("missing-key", table("roll: d6, «»", "a: {range: differ}, b: {range: tie}"), "opposed: true,", "`opposed: true`"),
    ("bad-value", "slips: {s: {name: S, lines: «900»}}", "<count>", ""),
    ("bad-quantity", "figures: {n: '«1,000»'}\nsummary: '{n}'", "<whole>", ""),
    ("bad-id", "rules: {«my rule»: {name: N, text: T}}", "<name>", ""),
    ("unknown-system", "system: «generik»", "<name>", ""),
    ("missing-file", "pictures: {p: {file: «mil.svg», caption: C}}", "<name>", ""),
    ("stale-acceptance", "accept: [«{code: no-end, place: scoring, reason: R}»]", "", "remove"),
    ("missing-glyph", "summary: Roll «🎲»", "⚄", "another character"),
    # Prose
    ("unknown-figure", "figures: {reach: 2}\nsummary: '{«raech»}'", "<name>", ""),
    ("unknown-reference", "rules: {hold: {name: N, text: 'See {rule:«hodl»}.'}}", "<name>", ""),
    ("unknown-reference", "icons: {mill: {file: mill.svg, name: M}}\nsummary: A {icon:«mil»}", "<name>", ""),
    ("missing-file", "icons: {mill: {file: «mil.svg», name: M}}", "<name>", ""),
    ("unread-markup", "summary: See [us](«club.example»)", "https://club.example", "https://"),
    # Sections
    ("bad-value", "sections: {loot: Loot}\nrules: {r: {name: N, text: T, section: «lot»}}", "<name>", ""),
    ("bad-value", "sections: {a: {name: A, text: T, after: «victroy»}}", "<name>", ""),
    ("empty-section", "sections: {loot: Loot}\nrules: {r: {name: N, text: T, «»}}", "section: <name>", ""),
    ("circular-definition", "sections: {rules: {after: tables}, tables: {«after: rules»}}", "", "remove"),
    ("reserved-id", "sections: {«rulings»: {name: A, text: T}}", "<name>", ""),
    # Names and keys
    ("bad-id", game("side.«ki-lls»", facts=KILLS.replace("kills", "«ki-lls»")), "ki_lls", "`_`"),
    ("reserved-id", game("side.kills * «max»", more="figures: {«max»: 2}"), "<name>", ""),
    ("name-clash", game(more="figures: {«kills»: 2}\nsummary: '{«kills»}'"), "other", "another id"),
    ("name-clash", game(outcomes=f"{WINS}, {DRAW}", more="figures: {«red»: 2}\nsummary: '{«red»}'"), "n", "another id"),
    ("unknown-side", game(line="side: «rde»"), "<name>", ""),
    ("unknown-side", game(facts=KILLS.replace("side", "«sdie»")), "<name>", ""),
    ("unknown-reference", "rulings: {odd: {name: N, text: T}}\nsides: {a: {name: A, ruling: «odds»}}", "<name>", ""),
    ("unknown-reference", table(COLUMNS, "a: {cells: {day: 1, «nigth»: 2}}"), "<name>", ""),
    ("missing-key", game(line="turn_cap: 2\n    from_turn: 2\n    «»"), "<key>: true", ""),
    ("missing-key", table("«»"), "roll: d6,", "under `tables.t`"),
    ("missing-key", table("«»", "a: 3+, b: 4+, c: 5+"), "<key>: d6,", "under `tables.t`"),
    ("missing-key", table("roll: d6,", "a: {«» text: A}, b: {range: 4+, text: B}"), "<key>: 1-3,", ""),
    ("missing-key", table("roll: d6, from_turn: 2,", D6.replace("A", "A, «»")), "again: true", "`again: true`"),
    ("missing-key", example(f"{STATE}, «totals»: {{red: 3}}"), "<name>", ""),
    ("missing-key", example(f"{STATE}, «tournament»: {{red: 3}}"), "<name>", ""),
    ("conflicting-keys", game(outcomes="b: {label: B, best: side.score, «winner: red»}"), "", "remove one"),
    ("circular-definition", "figures: {a: b + 1, b: «a - 1»}\nsummary: '{a}'", "2", "without the others"),
    # Formulas
    ("bad-expression", game(line="when: side.kills «=» 2"), "<name>", ""),
    ("bad-expression", game("side.kills «x» 2"), "<name>", ""),
    ("bad-expression", game("side.kills + n", more="figures: {n: 2 «x» m, m: 3}"), "*", "write `*`"),
    ("bad-expression", "figures: {long: 72 in}\nmap: {size: long x «48»}", "48 in", "a unit"),
    ("bad-expression", game("side.kills * «0,5»"), "0.5", "0.5"),
    ("unknown-name", game("side.«kils»"), "<name>", ""),
    ("unknown-name", game("side.kills * «wroth»", more="figures: {worth: 2}"), "<name>", ""),
    ("unknown-table", game("«tt»(side.kills)", more=table("by: {name: K, range: 0-9},", BANDS)), "<name>", ""),
    ("unknown-option", game(line="when: sky == «fgo»", facts=WEATHER), "<name>", ""),
    ("type-mismatch", game(line="when: side.kills«»"), " > 0", "x > 0"),
    ("type-mismatch", "figures: {a: 72 in, b: 48 in}\nmap: {size: a «*» b}", "x", "write `x`"),
    ("missing-unit", "figures: {a: 6 in, b: a + 2«»}\nsummary: '{b}'", " in", "in or cm"),
    ("bad-quantity", "length: «7 / 2»", "floor(7 / 2)", "floor(...)"),
    ("bad-quantity", "figures: {gap: «36-24» in}\nsummary: '{gap}'", "24-36", "lower end first"),
    ("wrong-arguments", game("floor(side.kills«, 2»)"), "", "floor(x)"),
    ("no-side", game("«kills»"), "<names>", ""),
    ("no-side", game("«side.kills»", facts=KILLS.replace("per: side, ", "")), "<names>", ""),
    ("no-turn", game("side.kills * this_turn", line="«»"), "each_turn: true", "`each_turn: true`"),
    ("no-turn", game(line="each_turn: true", length="«»"), "length: {turns: 6}", "its `turns`"),
    ("limit", table("roll: «100d1000»,", "a: {range: any, text: A}"), "<roll>", ""),
    ("limit", "pools: {p: {name: P, die: d6, by: {name: N, range: 1+}, «»}}", "cap: 6", "`cap`"),
    # Tables
    ("table-gap", table("roll: d6,", D6.replace("1-3", "«1-2»")), "1-3", "widen"),
    ("table-gap", table(COLUMNS, "a: {cells: {day: 1, «»}}"), "<key>: 2", ""),
    ("table-overlap", table("by: {name: D, range: 0-9 in},", "a: {range: 0-6 in}, b: {range: «6-9» in}"),
     "over 6 to 9", "over 6 to 9"),
    ("out-of-reach", table("test: d6,", "a: {needs: «7+»}"), "never", "`never`"),
    ("exact-need", table("test: d6,", "a: {needs: «4»}"), "<name>", ""),
    ("endless-roll", table("roll: d6,", "a: {range: any, text: A, «reroll: true»}"), "", "without `reroll`"),
    ("foreign-dice", "system: own\nsummary: 'Roll {dice:«d8»}'", "<names>", ""),
    # Proofs
    ("outcome-gap", game(outcomes=f"{WINS}, «»"), DRAW, "add an outcome"),
    ("outcome-overlap", game(outcomes=f"{BEST}, r: {{label: R, when: red.kills == 9, winner: red, «»}}"),
     "overrides: best", "`overrides`"),
    ("division-by-zero", game("floor(side.kills / enemy.kills)«»"), " if enemy.kills > 0 else 0", "if b > 0 else 0"),
    ("lookup-miss", game("t(side.kills)", facts=KILLS.replace("0-9", "«0+»"),
     more=table("by: {name: K, range: 0-9},", BANDS)), "0-9", "narrow"),
    ("needs-rounding", game("«side.kills / 3»"), "floor(side.kills / 3)", "floor(...)"),
    ("never-applies", game(outcomes="b: {label: B, best: [side.score, «red.»kills]}"), "side.", "side."),
    ("unknown-side", game(facts=f"{KILLS}, hill: {{kind: side, label: H}}", line="when: hill == side",
                          outcomes="a: {label: A, when: hill == nobody, best: side.score}, "
                                   "b: {label: B, «winner: [hill, red]»}"), "<name>", ""),
    ("unknown-name", game("«opponent».kills"), "enemy", "enemy"),
    ("idle-cap", game("-side.kills", "cap: «3»"), "-3", "`cap: -3`"),
    ("idle-cap", game(line="«cap: 12»"), "", "remove"),
    ("needs-explain", game(MAZE, "«»"), "explain: Ask the umpire.", "`explain`"),
    ("unread-points", game(outcomes="b: {label: B, «»}"), "best: side.score", "`best: side.score`"),
    ("wrong-winner", game(outcomes=f"{WINS.replace('winner: red', '«winner: blue»')}, {DRAW}"), "<name>", ""),
    ("fixed-count", game(facts=KILLS.replace("range: 0-9", "«range: 9»")), "<name>", ""),
    ("no-end", game(length="«»"), "length: 6", "`length: 6`"),
    ("no-end", game(length="endings: {e: {label: E, when: red.kills > 3, «»}}"), "certain: true", "`certain: true`"),
    ("no-end", game(length="length: {turns: 6, fact: n}",
     facts=f"{KILLS}, n: {{kind: count, label: N, «range: 1-4»}}"), "<name>", ""),
    # Examples
    ("wrong-example", example(f"{STATE}, scores: {{red: «4»}}"), "<found>", ""),
    ("unknown-fact", example("facts: {«red.kils»: 3, blue.kills: 2}"), "<name>", ""),
    ("bad-fact", example("facts: {red.kills: 1, blue.kills: 2, sky: «rain»}",
     facts=WEATHER, line="when: sky == fog"), "<names>", ""),
    ("missing-fact", example("facts: {red.kills: 3, «»}"), "<example>", ""),
    ("unasked-fact", example("facts: {red.kills: 0, blue.kills: 2, «n: 1»}", points="side.kills + n",
     facts=f"{KILLS}, n: {{kind: count, label: N, when: red.kills > 0}}"), "", "leave it out"),
    # Left-overs
    ("unused-figure", "figures: {reach: 6 in}\nsummary: Within «6 in»", "<placeholder>", ""),
    ("unused-fact", game(facts=f"{KILLS}, «n: {{kind: flag, label: N}}»"), "", "remove it"),
    ("unused-value", game(more="«values: {n: {value: 2}}»"), "", "remove it"),
    ("unmarked-ruling", "rulings: {odd: {name: N, text: T}}\nsides: {a: {name: A, «»}}", "ruling: <name>", ""),
    # Maps
    ("missing-table-size", on_map(size="«»"), "size: 180 x 120 cm,", "`size: 180 x 120 cm`"),
    ("missing-unit", on_map("h: {kind: hill, at: centre, radius: 2«»}"), " in", "cm or in"),
    ("bad-shape", on_map(zones="a: {edge: south, «»}"), "depth: 6 in", "depth"),
    ("off-table", on_map("h: {kind: hill, at: [«70», 24], radius: 5 in}"), "60", "move it"),
    ("too-close", on_map(more="require: [{apart: [a, b], at_least: «30» in}]"), "24", "change the requirement"),
    ("too-far", on_map(more="require: [{apart: [a, b], at_most: «20» in}]"), "24", "change the requirement"),
    ("not-inside", on_map("h: {kind: camp, at: [9, «11»], radius: 3 in}", more="require: [{inside: [h, a]}]"), "6",
     "move"),
    ("zones-overlap", on_map(zones=ZONES.replace("12", "«30»")), "12", "smaller"),
    ("bad-requirement", on_map(more="require: [{apart: [a, b], «»}]"), "at_least: 9 in", "`at_least`"),
    ("unknown-place", on_map("hill: {kind: hill, at: [9, 6], radius: 2 in}", more="require: [{inside: [«hil», a]}]"),
     "<name>", ""),
    ("duplicate-place", on_map("«a»: {kind: hill, at: centre, radius: 2 in}"), "c", "another id"),
    ("bad-rings", on_map("h: {kind: camp, at: centre, rings: «tt»}") + table("by: {name: D, range: 0+ in},",
     "a: {range: 0+ in}"), "<name>", ""),
    ("no-room", on_map("m: {kind: objective, count: «9», apart: 30 in, from_edges: 6 in}"), "<found>", "fewer"),
    ("overstacked", BOARD + "a: {kind: troops, cells: [B2, B2]}}, grid: {shape: hex, size: 5 x 5, stacking: «1»}}",
     "<count>", "`stacking`"),
    ("board-gap", BOARD + "a: {kind: road, cells: [A1, «C1»]}}, grid: {shape: hex, size: 5 x 5}}",
     "B1, C1", "add the cell"),
    ("board-mismatch", BOARD + "a: {kind: woods, cells: B2-B4}}, grid: {shape: hex, size: 5 x 5}}\n"
     "terrain: {troops: {woods: {name: W, count: «2»}}}", "<drawn>", "agree"),
    # Turns
    ("late-event", "length: 6\ntimeline: {fog: {turns: «7», text: Fog.}}", "<last>", "earlier"),
    ("tested-once", game(line="each_turn: true", facts=KILLS.replace("label", "each_turn: true, label"),
     more="endings: {e: {label: E, when: side.score >= 6«»}}"), ", each_turn: true", "`each_turn: true`"),
    # What is settled on the day
    ("bad-players", "players: 2-3\nfigures: {n: {label: N, by_players: {2: 6«»}}}", ", 3: 9", "by_players: {2: 6"),
    ("unsettled-figure", "players: 2-3\n" + on_map(zones="a: {side: red, edge: south, depth: «players» * 4 in}"), "3",
     "variant"),
    ("absent-winner", "players: 1-2\nlength: 6\nsides: {red: Red, blue: {name: Blue, players: 2}}\n"
     "facts: {x: {kind: flag, label: X}}\n"
     "outcomes: {b: {label: B, when: x«», winner: blue, overrides: d}, d: {label: D}}", " and blue.plays",
     "`blue.plays`"),
    # Forces
    ("over-budget", UNITS + force("points: «20», troops: {pike: 3}"), "<sum>", ""),
    ("bad-stat-line", UNITS.replace("6 in, 3", "6 in«»"), ", '-'", "[move, fight]"),
    ("unknown-reference", UNITS + force("troops: {«pkie»: 3}"), "<name>", ""),
    ("unknown-figure", UNITS.replace("6 in", "«marsh»") + "figures: {march: 6 in}", "<name>", ""),
    ("late-arrival", UNITS + "length: 6\n" + force("troops: {pike: {arrives: {turn: «7», at: east}}}"), "6", "sooner"),
    ("unknown-place", UNITS + force("troops: {pike: {arrives: {turn: 2, at: «nort»}}}"), "<name>", ""),
    ("missing-key", UNITS + force("troops: {pike: {arrives: {turn: 2, «»}}}"), "<key>: west", ""),
    ("budget-sum", force("points: «30», parts: {a: {points: 15}, b: {points: 10}}"), "25", "change the budget"),
    ("limits-clash", force("limits: {a: {tags: tank, at_least: 1}, b: {tags: vehicle, at_most: «0»}}"), "1", "loosen"),
    ("never-allowed",
     force("limits: {b: {tags: tank, at_most: «0»}}, troops: {t: {name: T, tags: tank, optional: true}}"), "1",
     "loosen"),
    ("bad-limit", force("limits: {a: {tags: tank, «»}}"), "at_most: 1", "`at_most`"),
    ("empty-limit", force("limits: {a: {tags: tank, at_most: 1, «without: vehicle»}}"), "", "remove"),
    ("tags-clash", force("limits: {a: {«tags»: [foot, tank], at_most: 1}}"), "any_of", "`any_of`"),
    ("unknown-tag", force("limits: {a: {tags: «tnak», at_most: 1}}"), "<name>", ""),
    ("deck-total", "decks: {d: {name: D, total: «4», cards: {a: {name: A, count: 3}}}}", "<count>", ""),
]  # fmt: skip

NO_MECHANICAL_MEND = {
    "empty-place", "impossible-state", "limits-not-proved", "map-not-proved", "not-proved", "score-range",
}  # fmt: skip
"""Only the author knows what was meant, or nothing needs mending."""


@pytest.fixture(scope="module")
def problems_of(project):
    def check(text):
        picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
        files = {"content/systems/own.yaml": SYSTEM, "content/scenarios/mill.svg": picture}
        return check_project(open_project(project({"content/scenarios/test.yaml": text, **files}))).problems

    return check


@pytest.mark.parametrize(("code", "text", "mend", "words"), CASES, ids=[case[0] for case in CASES])
def test_following_the_hint_mends_the_mistake(problems_of, code, text, mend, words):
    problems = problems_of(HEAD + re.sub("[«»]", "", text))
    assert [problem.code for problem in problems] == [code], "\n".join(map(str, problems))
    (problem,) = problems
    assert problem.position.line and words in str(problem.hint)
    offered = dict(problem.message.values) | dict(problem.hint.values)
    mend = re.sub(r"<(\w+)>", lambda key: str(offered[key[1]]).partition(", ")[0], mend)
    assert list(map(str, problems_of(HEAD + re.sub("«.*?»", lambda _: mend, text)))) == []


def test_every_problem_of_rules_maps_and_forces_has_a_case(repo):
    pages = "".join((repo / f"docs/problems/{name}.md").read_text("utf-8") for name in ("rules", "maps-and-forces"))
    assert set(re.findall(r"(?m)^\| `([\w-]+)` \|", pages)) - {case[0] for case in CASES} == NO_MECHANICAL_MEND


def test_a_name_that_is_changed_where_it_is_defined_is_one_problem_with_all_its_lines(problems_of):
    text = HEAD + game("worth * side.kills", more="summary: Each is {worth}.\nfigures: {werth: 2, all: 3 * worth}")
    (problem,) = [problem for problem in problems_of(text) if problem.severity == "error"]
    first, *others = [number for number, line in enumerate(text.splitlines(), 1) if "worth" in line]
    assert (problem.position.line, len(others)) == (first, 2)
    assert str(problem.message).endswith(f"(other lines that use it: {others[0]}, {others[1]})")


def spelt_words(node):
    """Every key and id, and every value that is one plain word."""
    if isinstance(node, yaml.ScalarNode):
        yield from [node] * (not node.style and " " not in node.value)
    else:
        for child in node.value:
            for part in child if isinstance(child, tuple) else [child]:
                yield from spelt_words(part)


@pytest.mark.parametrize("id", ["four-banners", "salt-road", "signal-hills", "alder-bridge", "cold-fen"])
def test_any_one_word_misspelt_gives_at_most_one_problem(project, repo, id):
    root = project(
        {f"content/scenarios/icons/{icon.name}": icon.read_bytes() for icon in repo.glob("examples/**/*.svg")}
    )
    text, counts = (repo / f"examples/content/scenarios/{id}.yaml").read_text("utf-8"), set()
    for word in random.Random(id).sample([*spelt_words(yaml.compose(text))], 25):
        end = word.end_mark.index
        (root / "content/scenarios/test.yaml").write_text(f"{text[:end]}x{text[end:]}", "utf-8")
        problems = check_scenario(open_project(root), "test").problems
        assert len(problems) <= 1, (word, *map(str, problems))
        counts.add(len(problems))
    assert 1 in counts
