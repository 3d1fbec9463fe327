"""A whole scenario, from its facts to its outcomes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import product

from publisher.model.base import Node
from publisher.model.scenario import Game
from publisher.model.scoring import Outcome
from publisher.problems import Position, Problem, ProblemError
from publisher.rules.expressions.figures import located
from publisher.rules.scoring.lowering.names import qualified
from publisher.rules.scoring.lowering.rewards import Rewards
from publisher.rules.scoring.lowering.terms import RosterRow, Scope
from publisher.rules.scoring.lowering.turns import LOOKING_BACK
from publisher.rules.scoring.program import Contradiction, Earned, Line, Program, Question, Shown, Verdict
from publisher.rules.scoring.steps import too_intricate


class Lowering(Rewards):
    """Goes on after a fault, to find them all. What has a fault is left out of `program`."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.problems: list[Problem] = []
        self.failures = 0
        self.misfits: list[Problem] | None = None
        """Faults of ids and keys that bear on scoring, once the scorer has looked for them."""
        self.decidable = True
        """No fault bears on the outcomes, so they can be proved all the same."""
        self.tasks_done: dict[tuple[str, str], int] = {}
        self.deciding: set[str] = set()
        """The sides whose scores bear on the result."""
        self.timed_turns = range(0)
        """All the turns, if anything is asked, worked out or tested in each."""
        self.program = self.excuse_idle_turns(self._program())
        self.program_lookups = {axis: sorted(steps) for axis, steps in self.looked_up.items()}
        """The steps that choose a row or a column. An example that is checked later adds none."""

    @contextmanager
    def attempt(self, position: Position) -> Iterator[None]:
        try:
            with located(position):
                try:
                    yield
                except RecursionError:
                    raise too_intricate() from None
        except ProblemError as fault:
            self.problems.extend(problem for problem in fault.problems if problem not in self.problems)
            self.failures += 1

    def _each(self, positions: dict[str, Position], make: Callable[[str], int]) -> dict[str, int]:
        steps = dict.fromkeys(positions, self.build.false)
        for key, position in positions.items():
            with self.attempt(position):
                steps[key] = make(key)
        return steps

    def _program(self) -> Program:
        s = self.scenario
        self.timed_turns = self._turn_by_turn()
        shown, lines = [*self._values(), *self._tasks()], list(self._lines())
        scores = self._each(dict.fromkeys(self.sides, s.at("scoring")), lambda side: self.final_score(side).step)
        aside = self.failures
        impossible = self._each(_places(s.impossible), self._impossible)
        endings, stops = self._each(_places(s.endings), self.ending), self._stops()
        over = self._over(endings)
        self.scores_read = set()
        outcomes, tournament = self._outcomes(over), self._tournament(over)
        self.deciding = set(self.sides if s.match else self.scores_read)
        questions, floor = self._questions(), None
        contradictions, plays = self._contradictions(), self._each(dict.fromkeys(self.sides, s.at("sides")), self.plays)
        self.decidable = self.failures == aside
        self.verdicts = outcomes
        rewards = tuple(self._rewards(over))
        with self.attempt(s.at("match")):
            floor = self.figures.number(s.match.floor) if s.match and s.match.floor else None
        return Program(
            steps=tuple(self.build.steps),
            sides=self.sides,
            plays=plays,
            questions=questions,
            impossible=impossible | {id: step for id, (step, _) in contradictions.items()},
            contradictions={id: contradiction for id, (_, contradiction) in contradictions.items()},
            shown=tuple(shown),
            lines=tuple(lines),
            scores=scores,
            endings=endings,
            stops=stops,
            over=over,
            outcomes=outcomes,
            tournament=tournament,
            rewards=rewards,
            floor=floor,
        )

    def _turn_by_turn(self) -> range:
        """Each turn is worked out before the next, so that none has to wait on a long chain of earlier ones."""
        s, turns = self.scenario, range(0)
        timed = [
            thing
            for things in (s.facts, s.values, s.scoring, s.endings)
            for thing in things.values()
            if thing.each_turn
        ]
        chained = {id: thing for id, thing in (s.facts | s.values).items() if thing.each_turn}
        if timed:
            with self.attempt(timed[0].at()):
                turns = self.turns(timed[0].at("each_turn"))
                for turn in turns:
                    self.played(turn)
                    for id, thing in chained.items():
                        for side in self.sides_of(thing):
                            self.by_turn(id, side, None, Scope(side, turn))
        return turns

    def _values(self) -> Iterator[Shown]:
        timed = self.values_of_a_turn()
        for id, value in self.scenario.values.items():
            for side in () if value.takes else self.sides_of(value):
                with self.attempt(value.at()):
                    if value.each_turn:
                        yield from self._each_turn(id, side)
                        continue
                    scope = Scope(side, 1 if id in timed else None)
                    term = self.value(id, side, scope, None)
                    if value.label and id not in timed:
                        matters = self.build.every([self.plays(side), self.condition(value.when, scope)])
                        yield Shown(qualified(id, side), id, side, matters, term.step, term.unit)

    def _each_turn(self, id: str, side: str | None) -> Iterator[Shown]:
        value = self.scenario.values[id]
        for turn in self.turns(value.at("each_turn")):
            term = self.value_in_turn(id, side, turn)
            scope = Scope(side, turn, running=self.scores_each_turn)
            matters = self.build.every([self.plays(side), self.played(turn), self.condition(value.when, scope)])
            if value.label:
                yield Shown(qualified(id, side, turn), id, side, matters, term.step, term.unit, turn)

    def values_of_a_turn(self) -> set[str]:
        """Those without `each_turn` that can be read only in a turn."""
        values = self.scenario.values
        timed = {
            "this_turn",
            *(word for word in LOOKING_BACK if self.is_free(word) and word not in self.scenario.figures),
        }
        while more := {
            id for id, used in self.uses.items() if id not in timed and used & timed and not values[id].each_turn
        }:
            timed |= more
        return timed

    def _tasks(self) -> Iterator[Shown]:
        for id, tasks in self.scenario.tasks.items():
            judged = [option for option, task in tasks.options.items() if task.done]
            for option in judged:
                with self.attempt(tasks.options[option].at()):
                    self.tasks_done[id, option] = self.task_done(id, option)
            if judged and len(judged) == len(tasks.options):
                with self.attempt(tasks.at()):
                    yield Shown(f"{id}.done", id, None, self.plays(tasks.side), self.done(id).step)

    def _lines(self) -> Iterator[Line]:
        for id, line in self.scenario.scoring.items():
            for side in self.scorers(line):
                known = self.failures
                with self.attempt(line.at()):
                    yield self.line(id, side)
                if self.failures > known:  # a fault in `when` must not hide one in `points`
                    with self.attempt(line.at()):
                        self.number(line.points, Scope(side, 1 if line.each_turn else None, ruled_out=True))

    def _impossible(self, id: str) -> int:
        rule = self.scenario.impossible[id]
        turns = self.turns(rule.when.position) if rule.each_turn else [None]
        return self.build.some(self.build.every([self.played(t), self.for_any_side(rule.when, t)]) for t in turns)

    def _over(self, endings: dict[str, int]) -> int:
        length, ways = self.scenario.length, list(endings.values())
        with self.attempt(self.scenario.at("length")):
            for turn in range(len(self.extras)):
                self.goes_on(self.usual_turns() + turn)
            if (out_of_time := self.out_of_time()) is not None:
                ways.append(out_of_time)
            elif length and length.has_last_turn:
                return self.build.true
        return self.build.some(ways) if endings else self.build.true

    def _stops(self) -> dict[int, int]:
        stops = {}
        with self.attempt(self.scenario.at("endings")):
            for turn in self.timed_turns if self.races else ():
                stops[turn] = self.build.some(self.ends(id, turn) for id in self.races)
        return stops

    def _contradictions(self) -> dict[str, tuple[int, Contradiction]]:
        """Their names have a dot, which an author's ids cannot."""
        found = {}
        with self.attempt(self.scenario.at("length")):
            if overrun := self.overrun(self.timed_turns):
                found["length.fact"] = overrun
        with self.attempt(self.scenario.at("facts")):
            found |= self.misfit_answers()
        return found

    def _outcomes(self, over: int) -> dict[str, Verdict]:
        build, outcomes = self.build, self.scenario.outcomes
        met = self._each(_places(outcomes), lambda id: self.condition(outcomes[id].when, Scope()))
        verdicts = {}
        for id, outcome in outcomes.items():
            with self.attempt(outcome.at()):
                stronger = [met[other] for other in outcomes if id in outcomes[other].overrides]
                holds = build.every([over, build.negate(build.some(stronger)), met[id]])
                wins = {side: build.every([holds, step]) for side, step in self._winners(outcome).items()}
                verdicts[id] = Verdict(holds, wins)
        return verdicts

    def _winners(self, outcome: Outcome) -> dict[str, int]:
        build = self.build
        if not outcome.best:
            return {side: self.plays(side) for side in self.sides if side in outcome.winner}
        measures = {side: [self.number(expr, Scope(side)) for expr in outcome.best] for side in self.sides}

        def not_behind(side: str, other: str) -> int:
            pairs = zip(measures[side], measures[other], strict=True)
            cases = [(build.compare("!=", *pair), build.compare(">", *pair)) for pair in pairs]
            return build.choose(self.plays(other), build.first(cases, build.true), build.true)

        return {
            side: build.every([self.plays(side), *(not_behind(side, other) for other in measures if other != side)])
            for side in measures
        }

    def _tournament(self, over: int) -> dict[str, int]:
        if (conversion := self.scenario.conversion) is None:
            return {}
        return self._each(
            dict.fromkeys(self.sides, conversion.at()),
            lambda side: self.build.choose(
                self.build.every([over, self.plays(side)]), self.number(conversion.points, Scope(side)), self.build.zero
            ),
        )

    def _rewards(self, over: int) -> Iterator[Earned]:
        for id, reward in self.scenario.rewards.items():
            for side in self.earners(reward):
                with self.attempt(reward.at()):
                    yield from self.earned(id, side, over)

    def _questions(self) -> dict[str, Question]:
        """In the order of the file."""
        names = []
        for id, tasks in self.scenario.tasks.items():
            with self.attempt(tasks.at()):
                self.fact(id, None)
                names.append(str(id))
        for id, fact in self.scenario.facts.items():
            with self.attempt(fact.at()):
                for side in self.sides_of(fact):
                    names += self._boxes(id, side)
        return {name: self.questions[name] for name in names if name in self.questions}

    def _boxes(self, id: str, side: str | None) -> Iterator[str]:
        fact = self.facts[id]
        if fact.kind == "roster":
            self.side_with_rows(id)
            for row, column in product(self.rows(id, side), [None, *fact.columns]):
                self.in_row(RosterRow(id, side, row), column)
                yield qualified(id, side, row, column)
            return
        for turn in self.turns(fact.at("each_turn")) if fact.each_turn else [None]:
            self.question(id, side, turn)
            yield qualified(id, side, turn)


def _places(things: Mapping[str, Node]) -> dict[str, Position]:
    return {id: thing.at() for id, thing in things.items()}
