"""Scoring lines and scores."""

from dataclasses import replace
from fractions import Fraction

from publisher.model.base import Expr
from publisher.model.scenario import Game
from publisher.model.scoring import ScoringLine
from publisher.rules.expressions.parser import parse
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
        first = self.figures.whole(line.from_turn, 1) if line.from_turn else 1
        turns = {turn: self._once(line, Scope(side, turn)) for turn in self.turns(line.at("each_turn"))[first - 1 :]}
        by_turn = {turn: self._limited(*scored, line.turn_cap, Scope(side, turn)) for turn, scored in turns.items()}
        total = self.build.total(by_turn.values())
        applies = self.build.some(applies for applies, _ in turns.values())
        return Line(id, side, applies, self._limited(applies, total, line.cap, Scope(side)), total, by_turn, None)

    def _once(self, line: ScoringLine, scope: Scope, working: Working | None = None) -> tuple[int, int]:
        applies = self.build.every([self.played(scope.turn), self.condition(line.when, scope)])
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

    def score(self, side: str) -> Operand:
        def make() -> Operand:
            ids = [id for id, line in self.scenario.scoring.items() if side in self.scorers(line)]
            score = self.build.total(self.line(id, side).points for id in ids)
            if total := self.scenario.total:
                score = self.build.least(score, self.number(total.at_most, Scope(side))) if total.at_most else score
                score = self.build.most(score, self.number(total.at_least, Scope(side))) if total.at_least else score
            return Operand(score, "number")

        return self.define(f"{side}.score", None, self.scenario.at("scoring"), make)
