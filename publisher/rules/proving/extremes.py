"""End states in which each side has done as well or as badly as its facts allow."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from publisher.rules.scoring.program import NOBODY, Program, Question
from publisher.rules.scoring.steps import Datum

_WITHOUT_END = 1000
"""Stands for the highest value of a count that has none."""


def extreme_states(program: Program) -> Iterator[dict[str, Datum]]:
    """Each side ahead in everything, then all, then none; with the shared counts and flags each way."""
    for leaders in (*((side,) for side in program.sides), program.sides, ()):
        for counts, flags in product((True, False), repeat=2):
            yield {
                name: _answer(q, q.side in leaders if q.side else counts if q.kind == "count" else flags, leaders)
                for name, q in program.questions.items()
            }


def _answer(question: Question, high: bool, leaders: tuple[str, ...]) -> Datum:
    if question.kind == "flag":
        return high
    if question.kind == "count":
        most = question.low + _WITHOUT_END if question.high is None else question.high
        return Fraction(most if high else question.low)
    if question.kind == "side":
        return leaders[0] if leaders else NOBODY
    return question.options[-1 if high else 0]
