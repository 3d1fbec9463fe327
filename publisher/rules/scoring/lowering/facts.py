"""Facts, as questions for each side and turn."""

import math
from dataclasses import replace
from fractions import Fraction

from publisher.model.base import BadValueError
from publisher.model.facts import Fact
from publisher.model.language import find_flag
from publisher.model.scenario import Game
from publisher.problems import Position, ProblemError, error, say
from publisher.rules.expressions.figures import located
from publisher.rules.expressions.operators import wrong_type
from publisher.rules.odds.chances import MOST_TURNS, last_turn
from publisher.rules.scoring.lowering.names import Names, qualified
from publisher.rules.scoring.lowering.terms import Operand, Scope
from publisher.rules.scoring.program import Program, Question, is_count
from publisher.rules.scoring.steps import ProgramStep, needed_for


class Facts(Names):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.questions: dict[str, Question] = {}
        self._spares: dict[str, int] = {}
        self.clock = self.scenario.length.fact if self.scenario.length else None
        """The fact that holds the turns played."""

    def turns(self, position: Position) -> range:
        """Every turn that can be played, for something at `position` that is asked or scored in each."""
        length, last = self.scenario.length, last_turn(self.game, self.figures)
        self.hush_if_unread("length")
        if length is None or last is None or (length.extra and not length.fact):
            message = say("`each_turn` needs to know which turns are played")
            hint = say("give `length` its `turns`, and with extra turns also a `fact`")
            raise ProblemError(error("no-turn", position, message, hint))
        if last > MOST_TURNS:
            message = say("`each_turn` works for up to {turns} turns", turns=MOST_TURNS)
            raise ProblemError(error("limit", position, message, say("use smaller numbers")))
        return range(1, last + 1)

    def turns_played(self) -> int | None:
        fact = self.scenario.facts.get(self.clock or "")
        if self.scenario.length is None or self.clock is None:
            return None
        if fact is None:
            raise ProblemError  # the check of references reports it
        if fact.kind != "count" or fact.per or fact.each_turn:
            message = say("`{name}` cannot hold the turns played", name=self.clock)
            hint = say("make it a count, without `per` or `each_turn`")
            raise ProblemError(error("type-mismatch", self.scenario.length.at("fact"), message, hint))
        return self.fact(self.clock, None, None).step

    def played(self, turn: int | None) -> int:
        if turn is None or (played := self.turns_played()) is None:
            return self.build.true
        return self.build.compare("<=", self.build.whole(turn), played)

    def fact(self, id: str, side: str | None, turn: int | None) -> Operand:
        if id not in self.scenario.facts:
            return self._task(id)
        fact = self.scenario.facts[id]
        if not fact.each_turn:
            return self.question(id, side, None)
        turns = self.turns(fact.at("each_turn"))
        if turn is None and fact.kind in ("side", "choice"):
            message = say("`{name}` has an answer for each turn, and they cannot be added up", name=id)
            hint = say(
                "name one turn, as in `{example}`, or use it in a scoring line that has `each_turn: true`",
                example=f"{id}.{turns[-1]}",
            )
            raise BadValueError("type-mismatch", message, hint)
        if turn is None:
            return Operand(
                self.build.total(self.build.number(self.question(id, side, each)) for each in turns), "number"
            )
        if turn not in turns:
            message = say("the game has no turn {turn}", turn=turn)
            raise BadValueError("no-turn", message, say("use one of: {names}", names=f"1-{turns[-1]}"))
        return self.question(id, side, turn)

    def _task(self, id: str) -> Operand:
        options = tuple(map(str, self.scenario.tasks[id].options))
        if not options:
            raise ProblemError  # the check of keys reports it
        answer = self.build.put(ProgramStep("fact", value=str(id)))
        self.questions[id] = Question(
            str(id), id, "choice", None, None, 0, None, options, self.build.true, answer, None
        )
        return Operand(answer, "word", options=options)

    def question(self, id: str, side: str | None, turn: int | None) -> Operand:
        fact, name, scope = self.facts[id], qualified(id, side, turn), Scope(side, turn)

        def make() -> Operand:
            asked = self.build.every([self.played(turn), self.condition(fact.when, scope)])
            return self.ask(name, id, scope, asked)

        return self.define(name, None, fact.at("when"), make)

    def ask(
        self,
        name: str,
        source: str,
        scope: Scope,
        asked: int,
        row: int | None = None,
        given: tuple[int, int] | None = None,
    ) -> Operand:
        """One box of a fact or a column. A roster's own box is the flag that says that a row is in use.

        `given` is the least and the most that the order of battle allows.
        """
        build, fact, (id, _, column) = self.build, self.facts[source], source.partition(".")
        kind = "flag" if fact.kind == "roster" else fact.kind
        options = {"side": self.anybody, "choice": tuple(map(str, fact.options))}.get(kind, ())
        if kind == "choice" and not options:
            raise ProblemError  # the check of keys reports it
        low, high = self._range(source, fact)
        default = None if fact.kind == "roster" else self._default(fact, scope, options, low, high)
        if given and kind == "flag":
            default = build.true
        elif given:
            low, high = given
            default = build.whole(low) if low == high else None
        if default is None and kind == "flag":
            default = build.false
        self._spares[name] = build.constant(options[-1] if options else Fraction(low))
        answer = build.put(ProgramStep("fact", () if default is None else (default,), name))
        self.questions[name] = Question(
            name, id, kind, scope.side, scope.turn, low, high, options, asked, answer, default, row, column or None
        )
        term = Operand(answer, "word" if options else "flag" if kind == "flag" else "number", options=options)
        return build.only_if(asked, term)

    def excuse_idle_turns(self, program: Program) -> Program:
        """A turn that nothing scores, such as one before `from_turn`, may be left unanswered."""
        steps, questions = list(program.steps), dict(program.questions)
        read = set(needed_for(steps, replace(program, impossible={}).results()))
        for name, question in questions.items():
            if question.turn and question.default is None and question.answer not in read:
                questions[name] = replace(question, default=self._spares[name])
                steps[question.answer] = ProgramStep("fact", (self._spares[name],), name)
        return replace(program, steps=tuple(steps), questions=questions)

    def _range(self, id: str, fact: Fact) -> tuple[int, int | None]:
        low, high = 0, None
        if fact.range and fact.kind == "count":
            span = self.figures.span(fact.range, fact.at("range"))
            if isinstance(span.low, Fraction):
                low = math.floor(span.low) + 1 if span.low_open else math.ceil(span.low)
            if isinstance(span.high, Fraction):
                high = math.ceil(span.high) - 1 if span.high_open else math.floor(span.high)
            with located(fact.at("range")):
                if span.unit:
                    raise wrong_type(say("a number"), say("a length"), say("a count has no unit: put it in the label"))
        if id == self.clock and (last := last_turn(self.game, self.figures)):
            high = last if high is None else min(high, last)
        if high is not None and high < low:
            message, hint = say("no whole number lies in this range"), say("put the lower end first")
            raise ProblemError(error("bad-quantity", fact.at("range"), message, hint))
        return low, high

    def _default(self, fact: Fact, scope: Scope, options: tuple[str, ...], low: int, high: int | None) -> int | None:
        if fact.default is None:
            return None
        with located(fact.default.position):
            if fact.kind == "flag" and (spoken := find_flag(fact.default.source)) is not None:
                return self.build.constant(spoken)
            term = self.term(fact.default, scope, options)
            convert = {"flag": self.build.flag, "count": self.build.number}.get(fact.kind)
            step = convert(term) if convert else self.build.among(term, options)
            value = self.build.known(step)
            outside = isinstance(value, Fraction) and not is_count(value, low, high)
            if value is None or outside or (options and value not in options):
                message = say("a default must be one fixed value that the fact can take")
                raise BadValueError("bad-fact", message, say("change the default, or the fact's `range`"))
        return step
