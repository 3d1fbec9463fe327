"""Files as volunteers save and type them: read like the clean file, or refused with the line and the mend."""

import re
import unicodedata
from fractions import Fraction

import pytest

from publisher.load.project import open_project
from publisher.model.base import Expr, Node, Text
from publisher.model.dice import parse_dice
from publisher.model.quantity import Dice, Length, Size, Span, find_quantity, parse_span
from publisher.model.text_blocks import blocks_of

HEAD = "format: 1\nlanguage: pl\ntitle: Zażółć gęślą jaźń\n"
RULE = HEAD + "rules:\n  most:\n    name: Most\n"
POINT = HEAD + "map:\n  features:\n    well:\n      kind: objective\n"


def meaning(value):
    """A model without its positions."""
    if isinstance(value, Text):
        return value.key, value.source
    if isinstance(value, Expr):
        return value.source
    if isinstance(value, Node):
        return {name: meaning(part) for name, part in value}
    if isinstance(value, dict):
        return [(key, meaning(part)) for key, part in value.items()]
    return list(map(meaning, value)) if isinstance(value, tuple) else value


@pytest.fixture
def read(project):
    return lambda text: open_project(project({"content/scenarios/x.yaml": text})).load("x")


@pytest.fixture
def only_problem(read):
    def problem_of(text):
        _, problems = read(text if isinstance(text, bytes) else text.encode())
        assert len(problems) == 1, "\n".join(map(str, problems))
        assert problems[0].position.file == "content/scenarios/x.yaml"
        assert problems[0].hint
        return problems[0]

    return problem_of


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 from Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
    "a closing ---": lambda text: f"{text}---\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "tabs on blank lines": lambda text: text.replace("\n\n", "\n\t\n").encode(),
    "a French space before colons": lambda text: re.sub(r"(?m)^( *\w+):", "\\1\u00a0:", text).encode(),
    "comments": lambda text: text.replace("name: Red", "name: Red  # or green").encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_means_the_same_however_it_was_saved(read, mill_bridge, save):
    text = mill_bridge.replace("The Mill Bridge", "Zażółć, été, йод")
    game, problems = read(save(text))
    assert problems == []
    assert meaning(game.scenario) == meaning(read(text)[0].scenario)
    assert game.scenario.title.source == "Zażółć, été, йод"


@pytest.mark.parametrize(("title", "encoding"), [("Zażółć", "cp1250"), ("Мост", "cp1251"), ("Été", "cp1252")])
def test_a_legacy_encoding_is_told_to_save_as_utf8(only_problem, title, encoding):
    problem = only_problem(f"format: 1\nlanguage: pl\ntitle: {title}\n".encode(encoding))
    assert (problem.code, problem.position.line) == ("bad-encoding", 3)
    assert "save it as UTF-8" in str(problem.hint)


@pytest.mark.parametrize(
    ("quantity", "spellings"),
    [
        (Length(6, "in"), ["6 in", "6in", '6"', "6”", "6″", "6 cali", "6 pouces", "6 дюймов", "6\u00a0in"]),
        (Length(90, "cm"), ["90 cm", "90см", "90 CM"]),
        (Length(Fraction(15, 2), "cm"), ["7,5 cm", "7.5 cm"]),
        (Size(72, 48, None), ["72x48", "72 × 48", "72 х 48"]),
        (Dice(1, 6), ["d6", "D6", "K6", "k6", "Д6", "1d6"]),
        (Span(2, 3), ["2-3", "2–3", "2 - 3"]),
    ],
)
def test_every_spelling_of_a_quantity_is_the_same_quantity(game, quantity, spellings):
    figures = "".join(f"  f{n}: {spelling}\n" for n, spelling in enumerate(spellings))
    for figure in game(f"{HEAD}figures:\n{figures}").scenario.figures.values():
        assert find_quantity(figure.value.source) == quantity, figure.value.source


def test_zero_on_a_d10_is_ten():
    assert parse_span("9-0").on(parse_dice("d10")) == Span(9, 10)


@pytest.mark.parametrize("code", ["PL", "pl_PL", "pl-PL", "pl_PL.UTF-8"])
def test_any_spelling_of_a_language_code_is_that_language(game, code):
    assert game(HEAD.replace(": pl", f": {code}")).scenario.language == "pl"


@pytest.mark.parametrize(
    "text",
    [
        "No",
        "1944",
        "11:9",
        "null",
        "010",
        "1e3",
        "2024-05-01",
        "<b>",
        "a & b",
        "{{ 7*7 }}",
        "{reach}",
        "50%",
        "a \\ b",
        "</style>",
        "C#",
    ],
)
def test_text_stays_as_typed(game, text):
    assert game(f"{RULE}    text: {text}\n").scenario.rules["most"].text.source == text


def test_an_id_that_yaml_would_take_for_a_flag_or_a_number_stays_text(game):
    assert list(game(HEAD + "sides: {on: A, no: B, 1: C}").scenario.sides) == ["on", "no", "1"]


@pytest.mark.parametrize(("flag", "words"), [(True, "yes true Tak oui ДА on"), (False, "no False nie NON нет off")])
def test_flags_are_read_in_every_language(game, flag, words):
    for word in words.split():
        assert game(f"{RULE}    text: x\n    optional: {word}\n").scenario.rules["most"].optional is flag


def test_a_key_given_twice_names_both_lines(only_problem):
    problem = only_problem(f"{RULE}    text: a\n    name: Bród\n")
    assert (problem.code, problem.position.line) == ("duplicate-key", 8)
    assert "line 6" in str(problem.message)


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        (RULE + "    txet: a", "unknown-key", 7, "did you mean `text`"),
        (RULE + "    Text: a", "unknown-key", 7, "did you mean `text`"),
        (POINT + "      att: centre", "unknown-key", 8, "did you mean `at`"),
        (HEAD + "map:\nzones: {}", "unknown-key", 5, "indent it under `map`"),
        (HEAD + "system: generik", "unknown-system", 4, "did you mean `generic`"),
        (HEAD + "system: ../../x", "unknown-system", 4, "generic"),
        (RULE + "    text: a\n    section: victroy", "bad-value", 8, "did you mean `victory`"),
        (RULE + "    text: a\n    optional: maybe", "bad-value", 8, "true or false"),
        (RULE, "missing-key", 5, "`text`"),
        ("language: pl\ntitle: x", "missing-key", 1, "format: 1"),
        (HEAD.replace("1", "2") + "novelty: x", "bad-format", 1, "newer release"),
        (HEAD.replace("pl", "polski"), "bad-language", 2, "pl, fr"),
        (RULE + "    text:", "empty-value", 7, "`text`"),
        (RULE + "\ttext: a", "bad-indent", 7, "TAB"),
        (RULE + "  \u00a0\u00a0text: a", "bad-indent", 7, "NO-BREAK SPACE"),
        (RULE + "    text: >-\n      Stop.\n      card: Go.", "bad-indent", 9, "`card`"),
        (RULE + "    text:\u00a0a\n    card: b", "bad-yaml", 7, "text: a"),
        (RULE + "    text:a\n    card: b", "bad-yaml", 7, "text: a"),
        (HEAD + "sides:\n  red:\n    name:Red", "bad-yaml", 6, "name: Red"),
        (HEAD + "sides:\n  red: {name:Red, text: a}", "bad-yaml", 5, "name: Red"),
        (HEAD + "sides:\n  red: {name: Red, text:a}", "bad-yaml", 5, "text: a"),
        ("```yaml\n" + HEAD, "bad-yaml", 1, "remove this line"),
        (RULE + "    text: a\x0c", "bad-character", 7, "U+000C"),
        (RULE + "    t\u0435xt: a", "bad-character", 7, "CYRILLIC SMALL LETTER IE"),
        (HEAD + "figures:\n  rea\u0441h: 6 in", "bad-character", 5, "U+0441 CYRILLIC SMALL LETTER ES"),
        (RULE + "    text: a\n    side: [red, \u0441ossacks]", "bad-character", 8, "U+0441"),
        (HEAD + "sides:\n  a.name: A", "bad-id", 5, "a_name"),
        (HEAD + "sides:\n  ../up: A", "bad-id", 5, "`up`"),
        (HEAD + "sides:\n  red\u200b: A", "bad-id", 5, "ZERO WIDTH SPACE"),
        (HEAD + "sides: [red, blue]", "wrong-type", 4, "ids"),
        (HEAD + "rules:\n  most: Hold it", "wrong-type", 5, "name, text"),
        (HEAD + "briefing:\n  - a\n  - b", "wrong-type", 4, "`|`"),
        ("- a\n- b", "wrong-type", 1, "format"),
        (HEAD + "match: {legs: two}", "bad-value", 4, "whole number"),
        (HEAD + "match: {legs: 9}", "bad-value", 4, "the most is 4"),
        (HEAD + "players: a few", "bad-quantity", 4, "2-3"),
        (POINT + "      at: [12,5, 24]", "decimal-comma", 8, "12.5"),
        (POINT + "      at: [12, 24,5 cm]", "decimal-comma", 8, "24.5 cm"),
        (POINT + "      at: [12,5,24]", "wrong-type", 8, "decimal comma"),
        (POINT + "      path: [[0, 0], [12,5, 24]]", "decimal-comma", 8, "12.5"),
        (HEAD + "total: {at_most: 7,5}", "decimal-comma", 4, "7.5"),
        (POINT + "      at: [12, 24\n      name: a", "bad-yaml", 8, "at: [12, 24]"),
        (RULE + '    text: "Do mostu\n    card: b\nsummary: "c"', "bad-yaml", 7, "text: 'Do mostu'"),
        (RULE + "   text: a", "bad-indent", 7, "spaces before it: 4"),
        (HEAD + "<<<<<<< ours\nsummary: a\n=======\nsummary: b\n>>>>>>> theirs", "bad-yaml", 5, "<<<<<<<"),
        (HEAD + "---\nsummary: a", "bad-yaml", 5, "---"),
        (RULE + "    text: Cel #2 to most", "text-cut", 7, "text: 'Cel #2 to most'"),
        (RULE + "    text: Cel # 2 to most", "text-cut", 7, "text: 'Cel # 2 to most'"),
        (RULE + "    text: Put a # on it", "text-cut", 7, "text: 'Put a # on it'"),
        (RULE + "    text: #1 priority", "text-cut", 7, "text: '#1 priority'"),
        (HEAD + "sides:\n  red: Pluton #2", "text-cut", 5, "red: 'Pluton #2'"),
        (HEAD + "rules:\n  a: {name: A, text: Stop, then fire}", "text-cut", 5, "'Stop, then fire'"),
        (HEAD + "rules:\n  a: {text: Stop, aim, fire, name: A}", "text-cut", 5, "'Stop, aim, fire'"),
    ],
)
def test_a_slip_gets_one_problem_with_its_line_and_mend(only_problem, text, code, line, words):
    problem = only_problem(text + "\n")
    assert (problem.code, problem.position.line) == (code, line)
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("summary: Objectif : le pont", "Objectif : le pont"),
        ("summary: Objectif\u00a0: l'eau", "Objectif\u00a0: l'eau"),
        ("summary: Objectif :", "Objectif :"),
        ("summary: {reach} or less", "{reach} or less"),
        ("summary: {n, plural, one {# rota} other {# roty}}", "{n, plural, one {# rota} other {# roty}}"),
        ('summary: "Do 6" od mostu"', 'Do 6" od mostu'),
        ('summary: "Most" i bród', '"Most" i bród'),
        ("summary: 'l'eau'", "l'eau"),
        ("summary: *Stop* here", "*Stop* here"),
        ("summary: *Stop", "*Stop"),
        ("summary: **Stop** here", "**Stop** here"),
        ("summary: &c and so on", "&c and so on"),
        ("summary: !Attention au pont", "!Attention au pont"),
        ("summary: [draft] Most", "[draft] Most"),
        ("summary: [draft]", "[draft]"),
        ("summary: > 6 in", "> 6 in"),
        ("summary: - 1 to hit", "- 1 to hit"),
        ("summary: % strat", "% strat"),
        ('summary: "a\\b"', "a\\b"),
        ('summary: "a \\* b"', "a \\* b"),
        ("credits:\n  authors:\n    - Objectif : le pont", "Objectif : le pont"),
        ("sides:\n  red: {name: A, text: Within {reach}, or less}", "Within {reach}, or less"),
    ],
)
def test_text_that_needs_quotes_is_shown_quoted_in_a_way_that_works(only_problem, game, line, meant):
    problem = only_problem(f"{HEAD}{line}\n")
    assert (problem.code, problem.position.line) == ("needs-quotes", 4 + line.count("\n"))
    mended = line.removesuffix(line.split("\n")[-1].strip()) + dict(problem.hint.values)["line"]
    assert list(game(f"{HEAD}{mended}\n").scenario.texts())[-1].source == meant


def test_a_comment_after_a_number_and_a_tight_pair_are_ordinary(read):
    game, problems = read(POINT + "      at: [12,24]\n      radius: 6 in #near\n")
    assert problems == []
    assert meaning(game.scenario.map.features["well"].centre) == ["12", "24"]


def test_a_section_may_be_left_empty_and_one_value_may_stand_for_a_list(game):
    scenario = game(HEAD + "rules:\ntables: []\ncredits: {authors: Club}\n").scenario
    assert (scenario.rules, scenario.tables) == ({}, {})
    assert meaning(scenario.credits.authors) == [("credits.authors.0", "Club")]


def test_a_folded_text_keeps_its_paragraphs_and_lists_but_a_wrapped_dash_starts_no_list(game):
    text = HEAD + "briefing: >-\n  One\n  - two.\n\n  Take:\n  - a\n    long one\n  - b\n# note\nsummary: x\n"
    blocks = [(block.kind, block.source) for block in blocks_of(game(text).scenario.briefing.source)]
    assert blocks == [("paragraph", "One - two."), ("paragraph", "Take:"), ("bullet", "a long one"), ("bullet", "b")]


def test_aliases_and_merged_keys_get_message_keys_of_their_own(game):
    text = HEAD + "rules:\n  a: &rule {name: A, text: Same}\n  b:\n    <<: *rule\n    name: B\n  c: *rule\n"
    texts = {text.key: text.source for text in game(text).scenario.texts()}
    assert [texts[f"rules.{id}.name"] for id in "abc"] == ["A", "B", "A"]
    assert [texts[f"rules.{id}.text"] for id in "abc"] == ["Same"] * 3


def test_all_problems_come_in_one_run_and_the_rest_is_kept(read, mill_bridge):
    for right, wrong in {
        "title: The Mill Bridge": "title: Objectif : le pont",
        "summary: Two": "sumary: Two",
        "    name: Blue": "\t\tname: Blue",
        "card: Only your": "card: {reach} your",
        "roll: d6": "roll: six",
        "kind: flag": "kind: flog",
    }.items():
        mill_bridge = mill_bridge.replace(right, wrong)
    game, problems = read(mill_bridge.encode())
    assert [(problem.position.line, problem.code) for problem in problems] == [
        (4, "needs-quotes"),
        (5, "unknown-key"),
        (18, "bad-indent"),
        (36, "needs-quotes"),
        (41, "bad-quantity"),
        (57, "bad-value"),
    ]
    assert {"reserves", "burned_mill"} <= game.unread
    assert list(game.scenario.facts) == ["holder", "kills", "weather"]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
PAST_A_LIMIT = {
    "2 MB": HEAD + "briefing: " + "x" * 2_100_000,
    "40 levels": HEAD + "briefing: " + "[" * 100_000,
    "200,000 nodes": HEAD + BOMB,
    "100 dice": HEAD + "tables:\n  t: {name: T, roll: 101d6, rows: {a: {range: 1}}}",
    "1000 faces": HEAD + "tables:\n  t: {name: T, roll: d1001, rows: {a: {range: 1}}}",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_the_refusal_names_it(only_problem, limit):
    problem = only_problem(PAST_A_LIMIT[limit])
    assert problem.code == "limit"
    assert limit in f"{problem.message} {problem.hint}"


def test_a_long_text_cannot_be_multiplied_by_aliases(only_problem):
    problem = only_problem(f"{HEAD}summary: &s {'x' * 4000}\ncredits: {{authors: [{'*s, ' * 1001}]}}")
    assert problem.code == "limit"
    assert str(problem.message) == "with its aliases expanded, this file is past the limit of 4,000,000 characters"


def test_an_alias_of_itself_is_refused(read):
    game, problems = read(HEAD + "rules: &r\n  a: *r\n")
    assert game.scenario.rules == {}
    assert {problem.position.line for problem in problems} == {5}
