"""Seeded damage: whatever comes in, located problems come out, and never a traceback."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.load.text import decode
from publisher.load.validation import read_model
from publisher.model.base import BadValueError
from publisher.model.collection import Collection
from publisher.model.dice import parse_dice
from publisher.model.quantity import Length, find_quantity, parse_size, parse_span, parse_unit
from publisher.model.scenario import Scenario
from publisher.model.system import System
from publisher.problems import ProblemError, has_errors

SLIPS = [*"\t\n\u00a0\u2028\ufeff\x00:,-#&*!?|>'\"%@`[]{}\\.0с ", ": ", "- ", "\n  ", "<<: ", "&a ", "*a", "---\n", ""]
VALUES = [
    "",
    "[]",
    "{}",
    "[a]",
    "[[a], {b: c}]",
    "{a: b}",
    "{a}",
    "{[a]: b}",
    "x",
    "-1",
    "9" * 5000,
    "1/0",
    "!!set",
    "''",
]
PIECES = [*'0169 ,./-–+x×%"dkД٣²İ', "in", "cm", "up to ", "over ", " to ", "under ", "000", "a", "\u202f"]
FILES = {
    "tests/data/mill-bridge.yaml": Scenario,
    "content/systems/generic.yaml": System,
    "templates/starter/collection-fr.yaml": Collection,
}


def damaged(text, random):
    for _ in range(random.randint(1, 4)):
        lines = text.split("\n")
        at, number = random.randrange(len(text) + 1), random.randrange(len(lines))
        match random.randrange(4):
            case 0:
                lines = [text[:at] + random.choice(SLIPS) + text[at + random.randint(0, 3) :]]
            case 1:
                lines[number] = f"{lines[number].partition(':')[0]}: {random.choice(VALUES)}"
            case 2:
                lines.insert(random.randrange(len(lines)), lines[number])
            case 3:
                del lines[number : number + random.randint(1, 4)]
        text = "\n".join(lines)
    return text


def assert_read_or_explained(model, text):
    reading = read_model(model, text, "x.yaml", "x")
    if reading.model is None or reading.unread:
        assert has_errors(reading.problems)
    for problem in reading.problems:
        assert problem.position.file == "x.yaml"
        assert 1 <= problem.position.line <= len(text.replace("\r", "\n").split("\n"))
        assert str(problem.message)
        assert str(problem.hint or "")
    if reading.model:
        keys = [text.key for text in reading.model.texts()]
        assert has_errors(reading.problems) or len(keys) == len(set(keys))


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=120)
@given(random=st.randoms(use_true_random=True))
def test_a_damaged_file_gives_located_problems(repo, name, random):
    assert_read_or_explained(FILES[name], damaged((repo / name).read_text(encoding="utf-8"), random))


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*SLIPS, "title", "rules", "a"])).map("".join).map(str.encode) | st.binary())
def test_any_bytes_give_located_problems(data):
    with suppress(ProblemError):
        assert_read_or_explained(Scenario, decode(data, "x.yaml"))


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_a_damaged_quantity_is_read_or_refused_with_a_mend(text):
    for parse in (find_quantity, parse_dice, parse_size, parse_span, parse_unit):
        try:
            parse(text)
        except BadValueError as refusal:
            assert refusal.hint


@given(st.integers(0, 9999), st.integers(0, 99), st.sampled_from(".,"), st.sampled_from(["", " ", "\u00a0", "\u202f"]))
def test_a_decimal_length_is_read_exactly(whole, hundredths, point, gap):
    assert find_quantity(f"{whole}{point}{hundredths:02}{gap}см") == Length(whole + Fraction(hundredths, 100), "cm")


def test_a_comma_that_could_mark_thousands_or_decimals_is_refused():
    with pytest.raises(BadValueError, match="two different numbers"):
        find_quantity("1,000")
