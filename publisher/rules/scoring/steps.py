"""A scenario's arithmetic as one flat list of steps, which the scorer, the prover and the site all run."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any

from publisher.model.base import BadValueError
from publisher.problems import Phrase, Position, say
from publisher.rules.expressions.operators import within_limit

Datum = Fraction | bool | str
"""A number, a flag, or a word: a side or an option."""
MOST_STEPS, HIGHEST_POWER = 50_000, 12

OPERATORS: dict[str, Callable[..., Datum]] = {
    "add": lambda left, right: left + right,
    "subtract": lambda left, right: left - right,
    "multiply": lambda left, right: left * right,
    # Every division stands under an `if` that gives a fault for a zero divisor, so this zero is never used.
    "divide": lambda left, right: left / right if right else right,
    "floor": lambda number: Fraction(math.floor(number)),
    "equal": lambda left, right: left == right,
    "less": lambda left, right: left < right,
}


@dataclass(frozen=True)
class Fault:
    """What a step gives when it has no value."""

    code: str
    position: Position
    message: Phrase
    hint: Phrase | None = None


@dataclass(frozen=True)
class ProgramStep:
    operator: str
    """One of OPERATORS, or `constant`, `fact`, `fault` or `if`."""
    arguments: tuple[int, ...] = ()
    """Earlier steps. A fact's only argument, if it has one, is its default."""
    value: Datum | Fault | None = None
    """The constant, the fact's name, or the fault."""


MISSING = Fault("missing-fact", Position(), say("a fact is missing"))


def run(steps: Sequence[ProgramStep], facts: Mapping[str, Datum], values: list[Any] | None = None) -> list[Any]:
    """The value of every step, added to those of an earlier run if they are given.

    A fault spreads to all that uses it, but not out of the branch that `if` leaves.
    """
    values = [] if values is None else values
    for step in steps[len(values) :]:
        arguments = [values[index] for index in step.arguments]
        if step.operator == "fact":
            value = facts.get(str(step.value), arguments[0] if arguments else MISSING)
        elif step.value is not None:
            value = step.value
        elif step.operator == "if":
            value = arguments[0] if isinstance(arguments[0], Fault) else arguments[1 if arguments[0] else 2]
        else:
            faults = [argument for argument in arguments if isinstance(argument, Fault)]
            value = faults[0] if faults else OPERATORS[step.operator](*arguments)
        values.append(value)
    return values


def needed_for(steps: Sequence[ProgramStep], results: Iterable[int]) -> list[int]:
    """These steps and all that they use, in order."""
    needed, waiting = set(), list(results)
    while waiting:
        if (index := waiting.pop()) not in needed:
            needed.add(index)
            waiting.extend(steps[index].arguments)
    return sorted(needed)


def too_intricate() -> BadValueError:
    return BadValueError("limit", say("this is too intricate to work out"), say("simplify it"))


class Builder:
    """Adds steps, each only once, and works out at once what needs no facts."""

    def __init__(self, steps: Iterable[ProgramStep] = ()) -> None:
        self.steps: list[ProgramStep] = []
        self._indices: dict[tuple[ProgramStep, type], int] = {}
        self._powers: list[int] = []
        for step in steps:
            self.put(step)
        self.true, self.false = self.constant(True), self.constant(False)
        self.zero, self.one = self.constant(Fraction(0)), self.constant(Fraction(1))

    def put(self, step: ProgramStep) -> int:
        key = (step, type(step.value))  # True equals 1
        if (index := self._indices.get(key)) is None:
            powers = [self._powers[argument] for argument in step.arguments]
            power = sum(powers) if step.operator in ("multiply", "divide") else max(powers, default=0)
            if power > HIGHEST_POWER or len(self.steps) >= MOST_STEPS:
                raise too_intricate()
            index = self._indices[key] = len(self.steps)
            self.steps.append(step)
            self._powers.append(0 if step.operator in ("equal", "less") else power or int(step.operator == "fact"))
        return index

    def constant(self, value: Datum) -> int:
        return self.put(ProgramStep("constant", value=within_limit(value) if isinstance(value, Fraction) else value))

    def fault(self, fault: Fault) -> int:
        return self.put(ProgramStep("fault", value=fault))

    def known(self, index: int) -> Datum | None:
        """The step's value, if it needs no facts."""
        step = self.steps[index]
        return step.value if step.operator == "constant" and not isinstance(step.value, Fault) else None

    def apply(self, operator: str, *arguments: int) -> int:
        if None not in (values := [self.known(argument) for argument in arguments]):
            return self.constant(OPERATORS[operator](*values))
        neutral = {"add": self.zero, "multiply": self.one}.get(operator)
        if neutral in arguments:
            return arguments[arguments[0] == neutral]
        return self.put(ProgramStep(operator, arguments))

    def choose(self, condition: int, then: int, otherwise: int) -> int:
        if condition in (self.true, self.false):
            return then if condition == self.true else otherwise
        if (then, otherwise) == (self.true, self.false):
            return condition
        return self.put(ProgramStep("if", (condition, then, otherwise)))

    def negate(self, condition: int) -> int:
        return self.choose(condition, self.false, self.true)

    def every(self, conditions: Iterable[int]) -> int:
        return reduce(lambda first, second: self.choose(first, second, self.false), conditions, self.true)

    def some(self, conditions: Iterable[int]) -> int:
        return reduce(lambda first, second: self.choose(first, self.true, second), conditions, self.false)

    def total(self, numbers: Iterable[int]) -> int:
        return reduce(lambda first, second: self.apply("add", first, second), numbers, self.zero)

    def count(self, condition: int) -> int:
        return self.choose(condition, self.one, self.zero)

    def least(self, first: int, second: int) -> int:
        return self.choose(self.apply("less", second, first), second, first)

    def most(self, first: int, second: int) -> int:
        return self.choose(self.apply("less", first, second), second, first)

    def compare(self, sign: str, left: int, right: int) -> int:
        operator = "equal" if sign in ("==", "!=") else "less"
        step = self.apply(operator, right, left) if sign in (">", "<=") else self.apply(operator, left, right)
        return self.negate(step) if sign in ("!=", "<=", ">=") else step

    def first(self, cases: Sequence[tuple[int, int]], otherwise: int) -> int:
        """The result of the first case whose condition holds."""
        return reduce(lambda rest, case: self.choose(case[0], case[1], rest), reversed(cases), otherwise)
