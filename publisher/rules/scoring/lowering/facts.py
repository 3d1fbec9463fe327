"""Facts, as questions for each side and turn."""

from dataclasses import replace
from fractions import Fraction

from publisher.model.base import BadValueError, Expr
from publisher.model.facts import Fact
from publisher.model.language import find_flag
from publisher.model.scenario import Game
from publisher.problems import Phrase, Position, ProblemError, error, say
from publisher.rules.expressions.figures import located, whole_ends
from publisher.rules.expressions.operators import wrong_type
from publisher.rules.odds.chances import MOST_TURNS
from publisher.rules.odds.dice import results_of
from publisher.rules.scoring.lowering.names import qualified
from publisher.rules.scoring.lowering.terms import Operand, Scope
from publisher.rules.scoring.lowering.values import Values
from publisher.rules.scoring.program import NOBODY, Program, Question, is_count
from publisher.rules.scoring.steps import ProgramStep, needed_for
from publisher.rules.timeline import tracked_turns


class Facts(Values):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.questions: dict[str, Question] = {}
        self._spares: dict[str, int] = {}
        self.clock = self.scenario.length.fact if self.scenario.length else None
        """The fact that holds the turns played."""

    def turns(self, position: Position) -> range:
        """Every turn that can be played, for something at `position` that is asked or scored in each."""
        length, last = self.scenario.length, tracked_turns(self.game, self.figures)
        self.hush_if_unread("length")
        stops = any(ending.each_turn for ending in self.scenario.endings.values())
        if length and length.unlimited and (last is None or not (length.fact or stops)):
            hint = say("give `length` a `track` of turns, and a `fact` that counts those played")
            raise self.unknown_turns(position, hint)
        rolled = length and any(not turn.when for turn in length.extra.values())
        if length is None or last is None or (rolled and not length.fact):
            raise self.unknown_turns(position, say("give `length` its `turns`, and with extra turns also a `fact`"))
        if last > MOST_TURNS:
            message = say("`each_turn` works for up to {turns} turns", turns=MOST_TURNS)
            raise ProblemError(error("limit", position, message, say("use smaller numbers")))
        return range(1, last + 1)

    def unknown_turns(self, position: Position, hint: Phrase) -> ProblemError:
        return ProblemError(error("no-turn", position, say("`each_turn` needs to know which turns are played"), hint))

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
        return self.fact(self.clock, None).step

    def fact(self, id: str, side: str | None) -> Operand:
        return self.question(id, side, None) if id in self.scenario.facts else self._task(id)

    def _task(self, id: str) -> Operand:
        options = tuple(map(str, self.scenario.tasks[id].options))
        if not options:
            raise ProblemError  # the check of keys reports it
        answer, asked = self.build.put(ProgramStep("fact", value=str(id))), self.plays(self.scenario.tasks[id].side)
        self.questions[id] = Question(str(id), id, "choice", None, None, 0, None, options, asked, answer, None)
        return self.build.only_if(asked, Operand(answer, "word", options=options))

    def question(self, id: str, side: str | None, turn: int | None) -> Operand:
        fact, name, scope = self.facts[id], qualified(id, side, turn), Scope(side, turn)

        def make() -> Operand:
            asked = self.build.every([self.plays(side), self.played(turn), self.condition(fact.when, scope)])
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
        if fact.lasts and scope.turn:
            default = self._standing_answer(id, scope.side, scope.turn, default)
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

    def _standing_answer(self, id: str, side: str | None, turn: int, default: int | None) -> int | None:
        if turn == 1:
            return self.build.constant(NOBODY) if default is None and self.facts[id].kind == "side" else default
        self.question(id, side, turn - 1)
        return self.questions[qualified(id, side, turn - 1)].answer

    def excuse_idle_turns(self, program: Program) -> Program:
        """A turn that nothing scores, such as one before `from_turn`, may be left unanswered."""
        steps, questions = list(program.steps), dict(program.questions)
        read = set(needed_for(steps, replace(program, impossible={}).results()))
        for name, question in questions.items():
            if question.turn and question.default is None and question.answer not in read:
                questions[name] = replace(question, default=self._spares[name])
                steps[question.answer] = ProgramStep("fact", (self._spares[name],), name)
        return replace(program, steps=tuple(steps), questions=questions)

    def varying_ends(self, fact: Fact) -> dict[str, Expr]:
        """Those of its range that are settled on the day, by how an answer beyond them compares."""
        if not (span := fact.range):
            return {}
        ends = {"<=" if span.low_open else "<": span.low, ">=" if span.high_open else ">": span.high}
        exprs = {sign: Expr(end, fact.at("range")) for sign, end in ends.items() if isinstance(end, str)}
        return {sign: expr for sign, expr in exprs.items() if self.figures.varies(expr)}

    def _range(self, id: str, fact: Fact) -> tuple[int, int | None]:
        low, high = (results_of(fact.roll)[0], results_of(fact.roll)[-1]) if fact.roll else (0, None)
        if fact.range and fact.kind == "count":
            days = map(self.figures.at, self.figures.settings(*self.varying_ends(fact).values()))
            spans = [figures.span(fact.range, fact.at("range")) for figures in days]
            lows, highs = zip(*(whole_ends(span, 0) for span in spans), strict=True)
            low, high = min(lows), None if None in highs else max(highs)
            with located(fact.at("range")):
                if spans[0].unit:
                    raise wrong_type(say("a number"), say("a length"), say("a count has no unit: put it in the label"))
        if id == self.clock and (last := tracked_turns(self.game, self.figures)):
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
