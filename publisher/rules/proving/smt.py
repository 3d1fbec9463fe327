"""Steps in SMT-LIB. z3 reads this text many times faster than its Python objects can be built."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from publisher.rules.proving.bounds import Bounds, bounds_of
from publisher.rules.scoring.program import Program
from publisher.rules.scoring.steps import Datum, ProgramStep, needed_for

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "equal": "=", "less": "<"}


@dataclass(frozen=True)
class _Term:
    sort: str
    text: str
    scale: int = 1
    """The step's value times this is the term. z3 gets lost among halves where it is quick with whole numbers."""


def _number(value: int) -> str:
    return f"(- {-value})" if value < 0 else str(value)


class Script:
    """Words become whole numbers. A step that gives a fault may take any value: `Prover.fails` tells when it does."""

    def __init__(self, steps: list[ProgramStep], program: Program) -> None:
        self._steps = steps
        self._questions = {question.answer: question for question in program.questions.values()}
        self._words: dict[str, int] = {}
        self._terms: list[_Term | None] = []
        """None for a step that always gives a fault."""
        self._bounds: list[Bounds] = []

    def _word(self, word: str) -> int:
        return self._words.setdefault(word, len(self._words))

    def declarations(self) -> str:
        lines = []
        for index, question in self._questions.items():
            lines.append(f"(declare-const f{index} {'Bool' if question.kind == 'flag' else 'Int'})")
            if question.kind == "count":
                lines.append(f"(assert (<= {_number(question.low)} f{index}))")
            if question.high is not None:
                lines.append(f"(assert (<= f{index} {_number(question.high)}))")
            if question.options:
                lines.append(
                    f"(assert (or {' '.join(f'(= f{index} {self._word(word)})' for word in question.options)}))"
                )
        return "\n".join(lines)

    def _catch_up(self) -> None:
        for index in range(len(self._terms), len(self._steps)):
            self._terms.append(self._translated(index))
            self._bounds.append(self._bounded(index))

    def denominator(self, index: int) -> int | None:
        """A number that makes the step whole whatever the facts, if one is plain to see."""
        self._catch_up()
        return term.scale if (term := self._terms[index]) and term.sort == "Int" else None

    def assertion(self, goal: int) -> str:
        self._catch_up()
        needed = [(index, term) for index in needed_for(self._steps, [goal]) if (term := self._terms[index])]
        bindings = "".join(f"(let ((s{index} {term.text}))" for index, term in needed)
        hints = " ".join(hint for index, term in needed for hint in self._hints(index, term))
        return f"(assert {bindings} (and {self._as(goal, 'Bool')} {hints}){')' * len(needed)})"

    def _bounded(self, index: int) -> Bounds:
        if (question := self._questions.get(index)) and question.kind == "count":
            return Fraction(question.low), None if question.high is None else Fraction(question.high)
        return bounds_of(self._steps[index], self._steps, self._bounds)

    def _hints(self, index: int, term: _Term) -> Iterator[str]:
        """Without the bounds of each choice, z3 tries every branch of every term of a long sum."""
        low, high = self._bounds[index]
        if self._steps[index].operator == "if" and low is not None:
            yield f"(>= s{index} {_number(math.floor(low * term.scale))})"
        if self._steps[index].operator == "if" and high is not None:
            yield f"(<= s{index} {_number(math.ceil(high * term.scale))})"

    def _as(self, index: int, sort: str, scale: int = 1) -> str:
        if (term := self._terms[index]) is None:
            return {"Bool": "false", "Int": "0", "Real": "0.0"}[sort]
        if term.sort != sort:
            return f"(/ (to_real s{index}) {term.scale}.0)"
        return f"s{index}" if sort != "Int" or term.scale == scale else f"(* {scale // term.scale} s{index})"

    def _translated(self, index: int) -> _Term | None:
        step = self._steps[index]
        if step.operator == "fact":
            return _Term("Bool" if self._questions[index].kind == "flag" else "Int", f"f{index}")
        match step.value:
            case bool():
                return _Term("Bool", str(step.value).lower())
            case Fraction():
                return _Term("Int", _number(step.value.numerator), step.value.denominator)
            case str():
                return _Term("Int", str(self._word(step.value)))
        terms = [term for argument in step.arguments[-2:] if (term := self._terms[argument])]
        if (
            not terms
            or not self._terms[step.arguments[0]]
            or (step.operator != "if" and len(terms) < len(step.arguments))
        ):
            return None
        sort = "Real" if any(term.sort == "Real" for term in terms) else terms[0].sort
        if step.operator in ("multiply", "divide", "floor"):
            return self._rescaled(step, terms, sort)
        scale = math.lcm(*(term.scale for term in terms)) if sort == "Int" else 1
        pair = " ".join(self._as(argument, sort, scale) for argument in step.arguments[-2:])
        if step.operator == "if":
            return _Term(sort, f"(ite {self._as(step.arguments[0], 'Bool')} {pair})", scale)
        text = f"({_SIGNS[step.operator]} {pair})"
        return _Term("Bool", text) if step.operator in ("equal", "less") else _Term(sort, text, scale)

    def _rescaled(self, step: ProgramStep, terms: list[_Term], sort: str) -> _Term:
        first, last = step.arguments[0], step.arguments[-1]
        if step.operator == "floor":
            return _Term("Int", f"(div s{first} {terms[0].scale})" if sort == "Int" else f"(to_int s{first})")
        if sort == "Int" and step.operator == "multiply":
            return _Term("Int", f"(* s{first} s{last})", terms[0].scale * terms[1].scale)
        if sort == "Int" and isinstance(divisor := self._steps[last].value, Fraction) and divisor:
            factor = 1 / divisor
            return _Term("Int", f"(* {_number(factor.numerator)} s{first})", terms[0].scale * factor.denominator)
        return _Term("Real", f"({_SIGNS[step.operator]} {self._as(first, 'Real')} {self._as(last, 'Real')})")

    def facts(self, model: Mapping[str, Any]) -> dict[str, Datum]:
        words = {number: word for word, number in self._words.items()}
        facts: dict[str, Datum] = {}
        for index, question in self._questions.items():
            value = model.get(f"f{index}")
            if question.kind == "flag":
                facts[question.name] = value is not None and bool(value)
            elif question.kind == "count":
                facts[question.name] = Fraction(question.low if value is None else value.as_long())
            else:
                facts[question.name] = question.options[0] if value is None else words[value.as_long()]
        return facts
