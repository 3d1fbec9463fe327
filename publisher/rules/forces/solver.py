"""Asks z3 for a force that meets every limit, and names the fewest limits that clash if there is none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import z3

from publisher.model.quantity import Number
from publisher.problems import Position, Problem, error, say, warning
from publisher.rules.forces.rosters import Contingent, Levy, Quota, Tags

MOST_KINDS = 2048
EFFORT = 3_000_000
"""In z3's own steps, so that the verdict is the same on every machine."""


class _OutOfBudgetError(Exception):
    pass


@dataclass(frozen=True)
class _Stock:
    """All the things of one kind in one contingent."""

    tags: frozenset[str]
    count: Any
    points: Any


@dataclass(frozen=True)
class _Demand:
    name: str
    position: Position
    holds: Any


def muster(name: str, whole: Contingent, parts: Sequence[Contingent], tags: Tags) -> Iterator[Problem]:
    try:
        problem = _Muster(whole, parts, tags)
        if clash := problem.clash():
            names = ", ".join(demand.name for demand in clash)
            message = say("in `{name}`, these cannot all be met: {names}", name=name, names=names)
            position = max((demand.position for demand in clash), key=lambda place: (place.line, place.column))
            yield error("limits-clash", position, message, say("loosen or remove one of them"))
            return
        if any(one.budget and one.budget[0] != one.budget[1] for one in (whole, *parts)):
            problem = _Muster(_richest(whole), [*map(_richest, parts)], tags)
        for troop, taken in problem.options:
            if clash := problem.clash(taken):
                names = ", ".join(demand.name for demand in clash)
                message = say("`{name}` can never be taken, because of: {names}", name=troop.name, names=names)
                yield warning("never-allowed", troop.position, message, say("loosen or remove one of them"))
    except _OutOfBudgetError:
        message = say("the limits of `{name}` are too tangled, so they were not proved", name=name)
        yield warning("limits-not-proved", whole.roster.at(), message, say("use fewer tags or fewer limits"))


def _richest(contingent: Contingent) -> Contingent:
    """An option is worth listing if the largest budget allows it."""
    return replace(contingent, budget=contingent.budget and (contingent.budget[1], contingent.budget[1]))


def _kinds(quotas: Sequence[Quota], tags: Tags) -> list[frozenset[str]]:
    """One set of tags for each way in which a thing can count. A tag that could only do harm is never added."""
    useful = {tag for quota in quotas if quota.least for tag in (*quota.limit.tags, *quota.limit.any_of)}
    useful |= {tag for quota in quotas if quota.most for tag in quota.limit.without}
    kinds: dict[frozenset[str], None] = {frozenset(): None}
    for tag in sorted(useful):
        implied = tags.closure([tag])
        kinds |= dict.fromkeys(kind | implied for kind in kinds if not tags.clash(kind | implied))
        if len(kinds) > MOST_KINDS:
            raise _OutOfBudgetError
    return list({tuple(quota.counts(kind) for quota in quotas): kind for kind in kinds}.values())


class _Muster:
    def __init__(self, whole: Contingent, parts: Sequence[Contingent], tags: Tags) -> None:
        self.context, self.tags = z3.Context(), tags
        self.solver = z3.SimpleSolver(ctx=self.context)
        self.solver.set("rlimit", EFFORT)
        self.solver.set("ctrl_c", False)  # z3 would swallow Ctrl-C, and answer that it does not know
        self.demands: list[_Demand] = []
        self.options: list[tuple[Levy, Any]] = []
        self._made = 0
        stocks: list[_Stock] = []
        for part in parts:
            stocks += (own := self._stocks(part, [*part.quotas, *whole.quotas]))
            self._bind(part, own)
        # A force of parts buys nothing outside them but the troops that it lists.
        self._bind(whole, stocks + self._stocks(whole, None if parts else whole.quotas))

    def _number(self, value: Fraction | int) -> Any:
        return z3.RealVal(str(value), self.context)

    def _stock(self, tags: frozenset[str], cost: Fraction | None) -> _Stock:
        self._made += 1
        count, points = z3.Int(f"count{self._made}", self.context), z3.Real(f"points{self._made}", self.context)
        priced = z3.If(count == 0, points == 0, points > 0) if cost is None else points == count * self._number(cost)
        self.solver.add(count >= 0, priced)
        return _Stock(tags, count, points)

    def _stocks(self, contingent: Contingent, quotas: Sequence[Quota] | None) -> list[_Stock]:
        """Its listed troops and, given `quotas`, whatever else a player could choose."""
        stocks = [] if quotas is None else [self._stock(kind, None) for kind in _kinds(quotas, self.tags)]
        for troop in contingent.troops:
            stocks.append(stock := self._stock(self.tags.closure(troop.tags), troop.cost))
            self.solver.add(stock.count <= int(troop.count[1]))
            if troop.optional:
                self.options.append((troop, stock.count >= min(1, int(troop.count[1]))))
            else:
                self.demands.append(_Demand(troop.name, troop.position, stock.count >= int(troop.count[0])))
        return stocks

    def _sum(self, stocks: Sequence[_Stock], in_points: bool) -> Any:
        return z3.Sum([self._number(0), *(stock.points if in_points else stock.count for stock in stocks)])

    def _bind(self, contingent: Contingent, stocks: Sequence[_Stock]) -> None:
        # Of a range of budgets, the smallest is the hardest to keep to.
        budget = self._number(contingent.budget[0]) if contingent.budget else None
        if budget is not None:
            within = self._sum(stocks, True) <= budget
            self.demands.append(_Demand(f"{contingent.prefix}points", contingent.roster.at("points"), within))
        for quota in contingent.quotas:
            in_points = quota.limit.in_points
            amount = self._sum([stock for stock in stocks if quota.counts(stock.tags)], in_points)
            whole = budget if in_points and budget is not None else self._sum(stocks, in_points)
            holds = [amount >= self._bound(quota.least, whole)] if quota.least else []
            holds += [amount <= self._bound(quota.most, whole)] if quota.most else []
            if any(bound and bound.percent for bound in (quota.least, quota.most)):
                holds.append(self._sum(stocks, False) >= 1)  # an empty force would meet every share
            self.demands.append(_Demand(quota.name, quota.limit.at(), z3.And(holds)))

    def _bound(self, bound: Number, whole: Any) -> Any:
        return self._number(bound.value) * whole if bound.percent else self._number(bound.value)

    def _possible(self, demands: Sequence[_Demand], also: Sequence[Any]) -> bool:
        verdict = self.solver.check(*(demand.holds for demand in demands), *also)
        if verdict == z3.unknown:
            raise _OutOfBudgetError
        return bool(verdict == z3.sat)

    def clash(self, *also: Any) -> list[_Demand]:
        """Demands that cannot be met together, though any fewer of them could. Empty if all can be met."""
        if self._possible(self.demands, also):
            return []
        needed = list(self.demands)
        for demand in self.demands:
            if not self._possible(rest := [other for other in needed if other is not demand], also):
                needed = rest
        return needed
