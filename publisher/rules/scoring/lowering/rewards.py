"""Rewards, which are worked out once the result is known."""

from collections.abc import Iterator

from publisher.model.base import BadValueError, Expr
from publisher.model.rewards import Reward
from publisher.model.scenario import Game
from publisher.problems import ProblemError, error, nearest, say
from publisher.rules.scoring.forms import OWN
from publisher.rules.scoring.lowering.day import Day
from publisher.rules.scoring.lowering.names import qualified
from publisher.rules.scoring.lowering.terms import Operand, RosterRow, Scope
from publisher.rules.scoring.program import Earned, Verdict


class Rewards(Day):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.verdicts: dict[str, Verdict] = {}
        self.gained: dict[tuple[str, str], list[int]] = {}
        """By reward and gain: what it gives each of those who can earn it."""

    def standing(self, side: str, word: str, scope: Scope) -> Operand | None:
        if word == "plays":
            return Operand(self.plays(side), "flag").formed("plays")
        if word != "won":
            return None
        if not scope.decided:
            message = say("only the formulas under `rewards` know who has won")
            raise BadValueError("unknown-name", message, say("compare the scores or the facts that decide it"))
        wins = (verdict.wins[side] for verdict in self.verdicts.values() if side in verdict.wins)
        return Operand(self.build.some(wins), "flag").formed("won")

    def earners(self, reward: Reward) -> list[str | None]:
        sides = self.sides_of(self.facts[reward.per]) if reward.per in self.facts else self.sides or [None]
        return [side for side in sides if not reward.side or side in reward.side or side is None]

    def earned(self, id: str, side: str | None, over: int) -> Iterator[Earned]:
        reward = self.scenario.rewards[id]
        for row in self._earning_rows(reward, side):
            scope, number = Scope(side, row=row, decided=True), row.number if row else None
            matters = self.build.every([over, self.plays(side), self.in_row(row).step if row else self.build.true])
            yield Earned(qualified(id, side, number), str(id), side, number, matters, self._amount(id, scope, matters))

    def _earning_rows(self, reward: Reward, side: str | None) -> list[RosterRow | None]:
        if reward.per in (None, "side"):
            return [None]
        if reward.per is None or not self.is_roster(reward.per):
            self.hush_if_unread(reward.per or "")
            message = say("there is no roster `{name}`", name=reward.per)
            hint = nearest(reward.per or "", ["side", *filter(self.is_roster, self.facts)])
            raise ProblemError(error("unknown-name", reward.at("per"), message, hint))
        return [RosterRow(reward.per, side, n, owner=OWN if side else None) for n in self.rows(reward.per, side)]

    def _amount(self, id: str, scope: Scope, matters: int) -> int:
        build, reward = self.build, self.scenario.rewards[id]
        applies = self.condition(reward.when, scope)
        parts = [self.number(reward.amount, self.under(applies, scope))] if reward.amount else []
        for key, gain in reward.gains.items():
            parts.append(self._gain(gain.when, gain.amount, scope))
            self.gained.setdefault((id, key), []).append(build.choose(matters, parts[-1], build.zero))
        amount = build.total(parts)
        if reward.cap:
            amount = build.least(amount, self.number(reward.cap, scope))
        if reward.at_least:
            amount = build.most(amount, self.number(reward.at_least, scope))
        return build.choose(build.every([matters, applies]), amount, build.zero)

    def _gain(self, when: Expr | None, amount: Expr, scope: Scope) -> int:
        applies = self.condition(when, scope)
        return self.build.choose(applies, self.number(amount, self.under(applies, scope)), self.build.zero)
