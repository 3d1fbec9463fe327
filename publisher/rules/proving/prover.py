"""Asks z3 whether any possible end state meets a condition, and for a small one that does."""

import math
from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import Any

from publisher.rules.proving.extremes import extreme_states
from publisher.rules.proving.smt import Script
from publisher.rules.scoring.program import Program, Question
from publisher.rules.scoring.steps import Builder, Datum, Fault, needed_for, run

BUDGET = 3_000_000
"""In z3's own units of work, so that a slow machine proves just what a fast one does."""
_MANY_FACTS = 100
"""With more, trying a few end states first is quicker than z3."""

Facts = dict[str, Datum]


class Answer(Enum):
    NEVER = "never"
    UNKNOWN = "unknown"


class Prover:
    """Conditions are steps of `build`, which starts as a copy of the program."""

    def __init__(self, program: Program, budget: int | None = None) -> None:
        self.program, self.build, self._budget = program, Builder(program.steps), budget or BUDGET
        self.script = Script(self.build.steps, program)
        self._solver: Any = None
        self._found: list[tuple[Facts, list[Any]]] = []
        self._failing: dict[Fault | None, dict[int, int]] = {}
        build = self.build
        self.possible = build.negate(
            build.some(build.every([build.negate(self.fails([step])), step]) for step in program.impossible.values())
        )
        self.scorable = build.every([self.possible, build.negate(self.fails(program.results()))])

    def fails(self, results: Sequence[int], fault: Fault | None = None) -> int:
        """The condition that one of these steps gives this fault, or any."""
        build, failing = self.build, self._failing.setdefault(fault, {})
        for index in needed_for(build.steps, results):
            if index in failing:
                continue
            step = build.steps[index]
            below = [failing[argument] for argument in step.arguments]
            if step.operator == "fault":
                failing[index] = build.constant(fault in (None, step.value))
            elif all(condition == build.false for condition in below):
                failing[index] = build.false
            elif step.operator == "if":
                branch = below[1] if below[1] == below[2] else build.choose(step.arguments[0], below[1], below[2])
                failing[index] = self._unless_earlier([step.arguments[0]], [below[0], branch])
            else:
                failing[index] = self._unless_earlier(step.arguments[:-1], below)
        return build.some(step for step in dict.fromkeys(failing[result] for result in results) if step != build.false)

    def _unless_earlier(self, earlier: Sequence[int], conditions: list[int]) -> int:
        """Only the first fault among a step's arguments comes through."""
        if not earlier:
            return conditions[0]
        return self.build.choose(self.fails(earlier), conditions[0], conditions[1])

    def find(self, condition: int, assuming: int | None = None) -> Facts | Answer:
        """An end state that meets the condition, among those that can be scored unless `assuming` says otherwise."""
        goal = self.build.every([self.scorable if assuming is None else assuming, condition])
        if self.build.false in (condition, goal):
            return Answer.NEVER
        for facts, values in self._found:
            if run(self.build.steps, facts, values)[goal] is True:
                return facts
        # A long game has too many ways to get there for z3 to pick one, but a lopsided game will often do.
        lopsided = (facts for facts in extreme_states(self.program) if self.value(goal, facts) is True)
        found: Facts | Answer | None = next(lopsided, None) if len(self.program.questions) > _MANY_FACTS else None
        if found is None and (found := self._solve(goal)) is Answer.UNKNOWN:
            found = next(lopsided, found)
        if isinstance(found, dict):
            self._found.append((found, []))
        return found

    def witness(self, condition: int, assuming: int | None = None) -> Facts | Answer:
        """The same with counts as low, and flags as few, as the budget can make them."""
        found = self.find(condition, assuming)
        if isinstance(found, Answer):
            return found
        build = self.build
        size = build.total(map(self._size, self.program.questions.values()))
        least = 0
        while least < (most := int(self.value(size, found))):
            limit = min((least + most - 1) // 2, 2 * least + 4)
            smaller = self.find(
                build.every([condition, build.compare("<=", size, build.constant(Fraction(limit)))]), assuming
            )
            if isinstance(smaller, Answer):
                least = limit + 1
            else:
                found = smaller
        return found

    def _size(self, question: Question) -> int:
        build, answer = self.build, question.answer
        if question.kind == "count":
            return answer if question.low >= 0 else build.most(answer, build.apply("subtract", build.zero, answer))
        return build.count(answer) if question.kind == "flag" else build.zero

    def value(self, step: int, facts: Facts) -> Any:
        return run(self.build.steps, facts)[step]

    def highest(self, number: int, when: int) -> Fraction | float | Answer:
        """The most that a step can give when a condition holds: `math.inf` if it can pass a million million."""
        build, ceiling, reach = self.build, None, Fraction(1)

        def above(value: Fraction) -> Facts | Answer:
            return self.find(build.every([when, build.compare(">", number, build.constant(value))]))

        found = above(Fraction(10**12))
        if found is not Answer.NEVER:
            return Answer.UNKNOWN if found is Answer.UNKNOWN else math.inf
        found = self.find(when)
        for _ in range(200):
            if isinstance(found, Answer):
                return found
            best: Fraction = self.value(number, found)
            if (found := above(best)) is Answer.NEVER:
                return best
            # Each round also tries a leap, so that a wide range takes few rounds.
            target = best + (reach := reach * 4) if ceiling is None else (best + ceiling) / 2
            if isinstance(leap := above(target), dict):
                found = leap
            else:
                ceiling = target
        return Answer.UNKNOWN

    def _solve(self, goal: int) -> Facts | Answer:
        import z3  # a scenario without scoring never needs it

        if self._solver is None:
            # A context of its own, so that a witness does not depend on what was proved before.
            self._solver = z3.SimpleSolver(ctx=z3.Context())
            self._solver.set("rlimit", self._budget)
            self._solver.set("ctrl_c", False)  # or an interrupted proof would pass for one that ran out of budget
            self._solver.from_string(self.script.declarations())
        solver = self._solver
        solver.push()
        try:
            solver.from_string(self.script.assertion(goal))
            verdict = solver.check()
            if verdict != z3.sat:
                return Answer.NEVER if verdict == z3.unsat else Answer.UNKNOWN
            model = solver.model()
            return self.script.facts({constant.name(): model[constant] for constant in model.decls()})
        finally:
            solver.pop()
