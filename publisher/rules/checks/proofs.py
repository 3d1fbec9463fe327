"""What holds in every possible end state, or in none."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from publisher.model.pack import Pack
from publisher.model.scenario import Game, Scenario
from publisher.problems import Phrase, Position, Problem, error, say, warning
from publisher.rules.expressions.figures import located
from publisher.rules.proving.prover import Answer, Facts, Prover
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.results import misfits, no_single_outcome
from publisher.rules.scoring.states import EndState, spelt
from publisher.rules.scoring.steps import Fault, needed_for, run

DECIMALS = 10**6
"""Points must be whole when multiplied by this."""
_DECISIVE = frozenset({
    "length", "sides", "tasks", "facts", "impossible", "values", "endings", "scoring", "total", "outcomes",
    "conversion", "rewards", "players",
})  # fmt: skip
"""With a part of one of these unread, a proof would be about some other game."""


def check(game: Game) -> Iterator[Problem]:
    listed = {"forces", "units"} if any(fact.source for fact in game.scenario.facts.values()) else set()
    if any(flaw[0] in _DECISIVE | listed or flaw[0] not in Scenario.model_fields for flaw in game.flaws):
        return
    yield from _loose_ends(game)
    lowering = lowered(game)
    if misfits(game) or not lowering.decidable:
        return  # other checks say why
    with located(game.scenario.at("scoring")):
        proofs = Proofs(game)
        yield from proofs.faults()
        if proofs.prover.find(proofs.build.true, proofs.prover.possible) is Answer.NEVER:
            message = say("every end state is ruled out")
            yield error("never-applies", game.scenario.at("impossible"), message, say("loosen or remove a condition"))
        elif proofs.prover.find(proofs.build.true) is not Answer.NEVER:
            yield from proofs.outcomes()
            if not lowering.failures:
                yield from (
                    *proofs.dead_letters(),
                    *proofs.thirds(),
                    *proofs.winners(),
                    *proofs.absent_winners(),
                    *proofs.clock(),
                )


def _loose_ends(game: Game) -> Iterator[Problem]:
    s, lowering = game.scenario, lowered(game)
    scorers = {side for line in s.scoring.values() for side in lowering.scorers(line)}
    unread = [side for side in lowering.sides if side in scorers - lowering.deciding]
    if unread and not s.no_winner and (lowering.decidable or not (s.outcomes or s.conversion)):
        message = say("no outcome reads the points of {names}", names=", ".join(unread))
        hint = say("add outcomes that compare the scores, such as `best: side.score`")
        hint = say("{hint}; if nobody wins this game, say so with `no_winner: true`", hint=hint)
        yield warning("unread-points", s.at("scoring"), message, hint)
    # What a pack scores itself is a mission of the rulebook, which ends as that says.
    limited = isinstance(s, Pack) or (s.length and (s.length.has_last_turn or s.length.unlimited))
    if (s.scoring or s.outcomes) and not limited and not any(ending.certain for ending in s.endings.values()):
        hint = say("add `length: 6` with the number of turns, or add `certain: true` to an ending that must come")
        if s.length:
            hint = say("add `turns: 6` under `length`, or add `certain: true` to an ending that must come")
        hint = say("{hint}; if it has no limit, say so with `length: {{unlimited: true}}`", hint=hint)
        place = s.at("endings" if s.endings else "outcomes" if s.outcomes else "scoring")
        yield warning("no-end", place, say("nothing makes this game end"), hint)


class Proofs:
    def __init__(self, game: Game) -> None:
        self.game, self.scenario, self.program = game, lowered(game).scenario, lowered(game).program
        self.prover = Prover(self.program)
        self.build = self.prover.build

    def _state(self, facts: Facts) -> EndState:
        """The witness as a player would enter it."""
        values = run(self.program.steps, facts)
        asked = [question for question in self.program.questions.values() if values[question.asked] is not False]
        needed = [q for q in asked if q.default is None or facts[q.name] != values[q.default]]
        # With no facts at all, `score` would only list them.
        entered = {question.name: spelt(facts[question.name]) for question in needed or asked[:1]}
        return EndState(self.game, self.program, lowered(self.game).figures, entered)

    def _to_try(self, problem: Problem, state: EndState) -> Problem:
        settings = "".join(f" --set {name}={spelt(value)}" for name, value in state.facts.items())
        command = f"publisher score {shlex.quote(self.game.id)}{settings}"
        return replace(problem, hint=say("{hint}; to see it, run: {command}", hint=problem.hint, command=command))

    def _search(
        self, condition: int, position: Position, claim: Phrase, assuming: int | None = None
    ) -> Iterator[EndState | Problem]:
        """Nothing if the claim is proved; else a state that refutes it, or word that the budget ran out."""
        found = self.prover.witness(condition, assuming)
        if found is Answer.UNKNOWN:
            yield _not_proved(position, claim)
        elif isinstance(found, dict):
            yield self._state(found)

    def faults(self) -> Iterator[Problem]:
        results, steps = self.program.results(), self.program.steps
        if self.prover.find(self.prover.fails(results), self.prover.possible) is Answer.NEVER:
            return
        for fault in (steps[index].value for index in needed_for(steps, results)):
            if isinstance(fault, Fault):
                claim = say("this always has a value")
                for found in self._search(
                    self.prover.fails(results, fault), fault.position, claim, self.prover.possible
                ):
                    if isinstance(found, EndState):
                        spoilt = next(step for step in results if found.values[step] == fault)
                        found = self._to_try(found.fault(fault, [spoilt]), found)
                    yield found

    def outcomes(self) -> Iterator[Problem]:
        build, holds = self.build, {id: verdict.holds for id, verdict in self.program.outcomes.items()}
        if not holds:
            return
        doubts: dict[tuple[str, ...], int] = {
            (): build.every([self.program.over, build.negate(build.some(holds.values()))])
        }
        several = build.compare(">", build.total(map(build.count, holds.values())), build.one)
        if self.prover.find(several) is not Answer.NEVER:
            doubts |= {pair: build.every(holds[id] for id in pair) for pair in combinations(holds, 2)}
        for ids, condition in doubts.items():
            claim = say("exactly one outcome holds")
            for found in self._search(condition, self.scenario.at("outcomes"), claim):
                yield self._to_try(no_single_outcome(found, ids), found) if isinstance(found, EndState) else found

    def dead_letters(self) -> Iterator[Problem]:
        s, build, program = self.scenario, self.build, self.program
        things = [(id, s.outcomes[id].at(), verdict.holds) for id, verdict in program.outcomes.items()]
        things += [(id, s.endings[id].at(), step) for id, step in program.endings.items()]
        for id, line in s.scoring.items():
            things.append((id, line.at(), self._not_all_zero(part.points for part in program.lines if part.id == id)))
        for (id, option), done in lowered(self.game).tasks_done.items():
            chosen = build.apply("equal", program.questions[id].answer, build.constant(str(option)))
            things.append((option, s.tasks[id].options[option].at(), build.every([chosen, done])))
        for turn, (id, extra) in enumerate(
            s.length.extra.items() if s.length else (), lowered(self.game).usual_turns()
        ):
            things += [(id, extra.at(), lowered(self.game).goes_on(turn))] if extra.when else []
        for (whole, id), amounts in lowered(self.game).gained.items():
            things.append((id, s.rewards[whole].gains[id].at(), self._not_all_zero(amounts)))
        for id, reward in s.rewards.items():
            things.append((id, reward.at(), self._not_all_zero(r.amount for r in program.rewards if r.id == id)))
        for id, position, condition in things:
            if (found := self.prover.find(condition)) is Answer.NEVER:
                hint = say("compare its condition with the facts' ranges and with `impossible`, or remove it")
                yield warning("never-applies", position, say("`{name}` can never apply", name=id), hint)
            elif found is Answer.UNKNOWN:
                yield _not_proved(position, say("`{name}` can apply", name=id))

    def _not_all_zero(self, amounts: Iterable[int]) -> int:
        return self.build.some(self.build.compare("!=", amount, self.build.zero) for amount in amounts)

    def clock(self) -> Iterator[Problem]:
        """Turns that can never reach the last one would keep the states that end by time out of the proof."""
        length, lowering = self.scenario.length, lowered(self.game)
        if length and length.turns and length.fact in self.program.questions:
            last, played = lowering.usual_turns(), self.program.questions[length.fact]
            if played.high is not None and played.high < last:
                message = say("`{name}` can never reach the last turn, {turn}", name=length.fact, turn=last)
                hint = say("did you mean `{name}`?", name=f"range: {played.low}-{length.turns.source}")
                yield warning("no-end", self.scenario.facts[length.fact].at("range"), message, hint)

    def winners(self) -> Iterator[Problem]:
        """A side that wins nothing, not even the outcome that needs it to lead: an outcome was copied, or cut short."""
        outcomes, scores, build = self.scenario.outcomes, self.program.scores, self.build
        if len(scores) < 2 or self.scenario.no_winner or any(outcome.best for outcome in outcomes.values()):
            return
        named = {side for outcome in outcomes.values() for side in outcome.winner}
        for side in (side for side in scores if side not in named):
            caught = build.some(build.compare(">=", scores[other], scores[side]) for other in scores if other != side)
            for id, verdict in self.program.outcomes.items():
                if outcomes[id].everyone_loses:
                    continue
                always_leads = self.prover.find(build.every([verdict.holds, caught])) is Answer.NEVER
                if always_leads and isinstance(self.prover.find(verdict.holds), dict):
                    message = say("`{side}` always leads under `{name}`, but wins no outcome", side=side, name=id)
                    hint = say("did you mean `{name}`?", name=f"winner: {side}")
                    yield warning("wrong-winner", outcomes[id].at("winner"), message, hint)

    def absent_winners(self) -> Iterator[Problem]:
        build, lowering = self.build, lowered(self.game)
        for id, outcome in self.game.scenario.outcomes.items() if lowering.occasional else ():
            if not outcome.winner:
                continue
            verdict = self.program.outcomes[id]
            wins = build.total(map(build.count, verdict.wins.values()))
            # With the named side absent, all the others are level.
            wrong = build.compare("!=" if self.scenario.outcomes[id].best else "<", wins, build.one)
            claim = say("the winner is a side that plays")
            for found in self._search(build.every([verdict.holds, wrong]), outcome.at("winner"), claim):
                if isinstance(found, EndState):
                    state = found.told([verdict.holds, *verdict.wins.values()])
                    message = say("`{name}` is won by a side that does not play when {state}", name=id, state=state)
                    hint = say(
                        "add to its condition that the side plays, as in `{example}`",
                        example=f"{outcome.winner[0]}.plays",
                    )
                    found = self._to_try(error("absent-winner", outcome.at("winner"), message, hint), found)
                yield found

    def thirds(self) -> Iterator[Problem]:
        s, program, build = self.scenario, self.program, self.build
        amounts = [(s.scoring[line.id].at("points"), line.points) for line in program.lines]
        amounts += [(s.at("total"), step) for step in program.scores.values() if s.total]
        amounts += [(s.at("conversion"), step) for step in program.tournament.values()]
        amounts += [(s.rewards[earned.id].at(), earned.amount) for earned in program.rewards]
        reported: set[Position] = set()
        for position, step in amounts:
            if position in reported or DECIMALS % (self.prover.script.denominator(step) or 3) == 0:
                continue
            scaled = build.apply("multiply", step, build.constant(Fraction(DECIMALS)))
            broken = build.compare("!=", build.apply("floor", scaled), scaled)
            for found in self._search(broken, position, say("these points need no rounding")):
                reported |= {position, s.at("total")}
                if isinstance(found, EndState):
                    message = say(
                        "this gives {points} points when {state}", points=found.values[step], state=found.told([step])
                    )
                    hint = say("state the rounding: put it in floor(...) or ceil(...)")
                    found = self._to_try(error("needs-rounding", position, message, hint), found)
                yield found


def _not_proved(position: Position, claim: Phrase) -> Problem:
    hint = say("give every count a `range`, and avoid multiplying or dividing one count by another")
    return warning(
        "not-proved", position, say("the budget ran out before it was proved that {claim}", claim=claim), hint
    )
