"""Steps in SMT-LIB. z3 reads this text many times faster than its Python objects can be built."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from publisher.rules.bounds import Bounds, bounds_of
from publisher.rules.program import Program
from publisher.rules.steps import Datum, Step, needed_for

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "equal": "=", "less": "<"}


def _number(value: Fraction | int) -> str:
    text = f"{abs(value)}" if value.denominator == 1 else f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {text})" if value < 0 else text


class Script:
    """Words become whole numbers. A step that gives a fault may take any value: `Prover.fails` tells when it does."""

    def __init__(self, steps: list[Step], program: Program) -> None:
        self._steps = steps
        self._questions = {question.answer: question for question in program.questions.values()}
        self._words: dict[str, int] = {}
        self._sorts: list[str | None] = []
        """None for a step that always gives a fault."""
        self._texts: list[str] = []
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

    def assertion(self, goal: int) -> str:
        for index in range(len(self._sorts), len(self._steps)):
            sort, text = self._translated(index)
            self._sorts.append(sort)
            self._texts.append(text)
            self._bounds.append(self._bounded(index))
        needed = [index for index in needed_for(self._steps, [goal]) if self._sorts[index]]
        bindings = "".join(f"(let ((s{index} {self._texts[index]}))" for index in needed)
        hints = " ".join(hint for index in needed for hint in self._hints(index))
        return f"(assert {bindings} (and {self._as(goal, 'Bool')} {hints}){')' * len(needed)})"

    def _bounded(self, index: int) -> Bounds:
        if (question := self._questions.get(index)) and question.kind == "count":
            return Fraction(question.low), None if question.high is None else Fraction(question.high)
        return bounds_of(self._steps[index], self._steps, self._bounds)

    def _hints(self, index: int) -> list[str]:
        """Without the bounds of each choice, z3 tries every branch of every term of a long sum."""
        ends = zip((">=", "<="), self._bounds[index], strict=True) if self._steps[index].operator == "if" else ()
        return [f"({sign} s{index} {_number(end)})" for sign, end in ends if end is not None]

    def _as(self, index: int, sort: str) -> str:
        if self._sorts[index] is None:
            return {"Bool": "false", "Int": "0", "Real": "0.0"}[sort]
        return f"s{index}" if self._sorts[index] == sort else f"(to_real s{index})"

    def _translated(self, index: int) -> tuple[str | None, str]:
        step = self._steps[index]
        operator, arguments, value = step.operator, step.arguments, step.value
        if operator == "fact":
            return "Bool" if self._questions[index].kind == "flag" else "Int", f"f{index}"
        if isinstance(value, bool):
            return "Bool", str(value).lower()
        if isinstance(value, Fraction):
            return "Int" if value.denominator == 1 else "Real", _number(value)
        if isinstance(value, str):
            return "Int", str(self._word(value))
        sorts = {self._sorts[argument] for argument in arguments[operator == "if" :]}
        sort = next((sort for sort in ("Real", "Int", "Bool") if sort in sorts), None)
        if sort is None:
            return None, ""
        if operator == "floor":
            return "Int", self._floor(arguments[0])
        if operator == "divide":
            return "Real", f"(/ {self._as(arguments[0], 'Real')} {self._as(arguments[1], 'Real')})"
        last = " ".join(self._as(argument, sort) for argument in arguments[-2:])
        if operator == "if":
            return sort, f"(ite {self._as(arguments[0], 'Bool')} {last})"
        return "Bool" if operator in ("equal", "less") else sort, f"({_SIGNS[operator]} {last})"

    def _floor(self, index: int) -> str:
        return f"s{index}" if self._sorts[index] == "Int" else f"(to_int s{index})"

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
