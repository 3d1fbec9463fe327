"""Scoring lines and scores."""

from dataclasses import replace
from fractions import Fraction

from publisher.model.base import BadValueError, Expr
from publisher.model.scenario import Game
from publisher.model.scoring import ScoringLine
from publisher.problems import say
from publisher.rules.expressions.parser import parse
from publisher.rules.scoring.forms import RUNNING, Key
from publisher.rules.scoring.lowering.rosters import Rosters
from publisher.rules.scoring.lowering.terms import Operand, Scope
from publisher.rules.scoring.program import Line, Working


class Points(Rosters):
    """Everything that a formula can name."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.penalty_caps: set[int] = set()
        """The `id` of each cap that limits a penalty."""
        self.capped: dict[int, list[tuple[int, int]]] = {}
        """By the `id` of a cap: the points before and after it."""
        self._sums: dict[tuple[str, str], dict[int, tuple[int, int]]] = {}
        self.runs = False
        """A formula reads the score so far."""

    def scorers(self, line: ScoringLine) -> list[str]:
        return [side for side in self.sides if not line.side or side in line.side]

    def line(self, id: str, side: str) -> Line:
        line = self.scenario.scoring[id]
        return self.define(f"scoring.{id} ({side})", None, line.at(), lambda: self._line(id, line, side))

    def _line(self, id: str, line: ScoringLine, side: str) -> Line:
        if not line.each_turn:
            working = Working(parse(line.points), {})
            applies, points = self._once(line, Scope(side), working)
            return Line(id, side, applies, self._limited(applies, points, line.cap, Scope(side)), points, {}, working)
        by_turn = {turn: self._in_turn(id, side, turn)[1] for turn in self._scoring_turns(line)}
        applies, total = self._up_to(id, side, max(by_turn, default=0))
        return Line(id, side, applies, self._limited(applies, total, line.cap, Scope(side)), total, by_turn, None)

    def _scoring_turns(self, line: ScoringLine) -> range:
        first = self.figures.whole(line.from_turn, 1) if line.from_turn else 1
        return self.turns(line.at("each_turn"))[first - 1 :]

    def _in_turn(self, id: str, side: str, turn: int) -> tuple[int, int]:
        line, scope = self.scenario.scoring[id], Scope(side, turn)

        def make() -> tuple[int, int]:
            applies, points = self._once(line, scope)
            return applies, self._limited(applies, points, line.turn_cap, scope)

        return self.define(f"scoring.{id} ({side}, {turn})", None, line.at(), make)

    def _up_to(self, id: str, side: str, last: int) -> tuple[int, int]:
        """Whether a line has applied by the end of a turn, and its points by then."""
        build, turns = self.build, self._scoring_turns(self.scenario.scoring[id])
        sums = self._sums.setdefault((id, side), {turns.start - 1: (build.false, build.zero)})
        for turn in range(max(sums) + 1, last + 1):
            (applied, total), (applies, points) = sums[turn - 1], self._in_turn(id, side, turn)
            sums[turn] = build.some([applied, applies]), build.apply("add", total, points)
        return sums.get(last, (build.false, build.zero))

    def _once(self, line: ScoringLine, scope: Scope, working: Working | None = None) -> tuple[int, int]:
        applies = self.build.every([self.plays(scope.side), self.played(scope.turn), self.condition(line.when, scope)])
        points = self.number(line.points, replace(self.under(applies, scope), parts=working.parts if working else None))
        return applies, self.build.choose(applies, points, self.build.zero)

    def _limited(self, applies: int, points: int, cap: Expr | None, scope: Scope) -> int:
        """A fixed cap below zero limits a penalty. No cap touches a line that does not apply."""
        if cap is None:
            return points
        build, limit = self.build, self.number(cap, scope)
        known, form = build.known(limit), self.form_of(cap)
        if not isinstance(known, Fraction) or form is None or form.sided or form.timed:
            limited = build.choose(applies, build.least(points, limit), build.zero)
        elif known < 0:
            limited = build.most(points, limit)
            self.penalty_caps.add(id(cap))
        else:
            limited = build.least(points, limit)
        self.capped.setdefault(id(cap), []).append((points, limited))
        return limited

    def score(self, side: str, scope: Scope) -> Operand:
        if scope.running and scope.turn is not None:
            return Operand(self._so_far(side, scope.turn), "number").formed("read", value=RUNNING, turn="this")
        return self.final_score(side).formed("read", value=Key("total"))

    def _so_far(self, side: str, turn: int) -> int:
        lines = {id: line for id, line in self.scenario.scoring.items() if line.each_turn}
        if not lines:
            message = say("there is no score until the game ends")
            raise BadValueError("no-turn", message, say("add `each_turn: true` to a scoring line, and to its facts"))
        self.runs = True
        return self.build.total(
            self._limited(*self._up_to(id, side, turn), line.cap, Scope(side))
            for id, line in lines.items()
            if side in self.scorers(line)
        )

    def final_score(self, side: str) -> Operand:
        def make() -> Operand:
            ids = [id for id, line in self.scenario.scoring.items() if side in self.scorers(line)]
            score = self.build.total(self.line(id, side).points for id in ids)
            if total := self.scenario.total:
                score = self.build.least(score, self.number(total.at_most, Scope(side))) if total.at_most else score
                score = self.build.most(score, self.number(total.at_least, Scope(side))) if total.at_least else score
                score = self.build.choose(self.plays(side), score, self.build.zero)
            return Operand(score, "number")

        return self.define(f"{side}.score", None, self.scenario.at("scoring"), make)
