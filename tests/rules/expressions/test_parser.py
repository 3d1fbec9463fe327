from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.model.base import Expr
from publisher.model.quantity import Length, Number, Span
from publisher.problems import Position, ProblemError
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.parser import names_in, parse
from publisher.rules.expressions.tree import Among, Arithmetic, Constant

HERE = Position("x.yaml", 3, 7)
FIGURES = """
format: 1
language: en
title: Figures
figures:
  half: square / 2
  square: {value: 24-36 in, ruling: size}
  board: 180 x 120 cm
  turns: 6
  share: 50%
"""


def expr(source):
    return Expr(source, HERE)


@pytest.fixture(scope="module")
def figures(game):
    return Figures(game(FIGURES))


@pytest.mark.parametrize(
    "source",
    ["2 + 3 * 4", "(2 + 3) * 4", "10 - 3 - 2", "-7 // 2", "7 % 4 + 1", "1 if 1 < 2 < 2 else 5 if 3 != 4 else 6",
     "max(1, 2, 3) - min(4,5)", "abs(2 - 9)", "3 * (not 1 > 2 or 2 > 3 and 1 > 2)", "2 * (3 in (1,2,3))",
     "1 + (3 not in [1, 2])"],
)  # fmt: skip
def test_a_formula_means_what_it_does_in_python(figures, source):
    assert figures.number(expr(source)) == eval(source)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 / 3 + 1 / 6", Number(Fraction(1, 2))),
        ("7,5 cm", Length(Fraction(15, 2), "cm")),
        ('10 cm + 1"', Length(Fraction("12.54"), "cm")),
        ("2 × 6 дюймов − 2 cali", Length(Fraction(10), "in")),
        ("254 cm / 10 in", Number(Fraction(10))),
        ("share * board.depth", Length(Fraction(60), "cm")),
        ("100% - share", Number(Fraction(1, 2), percent=True)),
        ("max(0, square.min - 30 in)", Length(Fraction(0), "in")),
        ("half", Span(Fraction(12), Fraction(18), unit="in")),
        ("ceil(turns / 4)", Number(Fraction(2))),
    ],
)
def test_quantities_are_exact_and_keep_their_units(figures, source, value):
    assert figures.quantity(expr(source)) == value


def test_in_is_a_unit_or_an_operator_by_what_follows():
    assert isinstance(parse(expr("3 in (1, 3)")), Among)
    assert parse(expr("3 in * 2")) == Arithmetic("*", Constant(Length(3, "in")), Constant(Number(2)))


def test_dotted_names_are_taken_apart():
    assert names_in(expr("bonus(side.kills) if fog else 0")) == {"bonus", "side", "kills", "fog"}


def test_an_override_reaches_through_other_figures(figures):
    assert figures.quantity(expr("half + square.min"), {"square": Length(Fraction(30), "in")}) == Length(39, "in")
    assert figures.rulings(expr("half + 1 in")) == ("size",)


def test_a_range_may_end_in_a_figure(figures):
    assert figures.span(Span(Fraction(1), "turns")) == Span(1, 6)
    assert figures.span(Span("square", "square")) == Span(24, 36, unit="in")


@pytest.mark.parametrize(
    ("source", "code", "hint"),
    [
        ("turns = 6", "bad-expression", "=="),
        ("turns * 0,5", "bad-expression", "0.5"),
        ("min(turns * 0,5, 3)", "bad-expression", "0.5"),
        ("tеrns", "bad-expression", "CYRILLIC SMALL LETTER IE"),
        ("{turns} + 1", "bad-expression", "braces"),
        ("(turns + 1", "bad-expression", ")"),
        ("9 ** 9", "bad-expression", ""),
        ("__import__('os')", "bad-expression", ""),
        ("trns + 1", "unknown-name", "turns"),
        ("square.width", "unknown-name", "square"),
        ("board.depth + 12", "missing-unit", "cm"),
        ("board + 1", "type-mismatch", ".width"),
        ("1 / (turns - 6)", "division-by-zero", ""),
        ("floor(1, 2)", "wrong-arguments", "floor(x)"),
        ("36-24 in", "bad-quantity", "lower end"),
        ("(" * 50 + "1" + ")" * 50, "limit", ""),
        ("+".join("1" * 900), "limit", ""),
        ("1 + " * 600 + "1", "limit", ""),
        (" * ".join(["999999999"] * 9), "limit", ""),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_gets_a_located_problem_and_a_mend(figures, source, code, hint):
    with pytest.raises(ProblemError) as refusal:
        figures.quantity(expr(source))
    (problem,) = refusal.value.problems
    assert (problem.code, problem.position) == (code, HERE)
    assert hint in str(problem.hint)


def test_figures_in_a_circle_are_reported_once_and_spoil_no_others(game):
    figures = Figures(game(FIGURES + "  a: b + 1\n  b: a + 1\n  c: a\n"))
    assert [problem.code for problem in figures.problems] == ["circular-definition"]
    assert figures.values.keys() == {"half", "square", "board", "turns", "share"}


@settings(max_examples=300)
@given(st.text('0123456789 .,+-*/%()<=xind"turns', max_size=12))
def test_any_text_gives_a_quantity_or_a_problem(figures, source):
    try:
        assert figures.quantity(expr(source)) is not None
    except ProblemError as refusal:
        assert [problem.position for problem in refusal.problems] == [HERE]
