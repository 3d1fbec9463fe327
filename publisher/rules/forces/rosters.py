"""A roster's budget, limits and troops as numbers, and what a system's tags say about each other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from publisher.model.base import Expr
from publisher.model.forces import Limit, Roster
from publisher.model.quantity import Dice, Number, Span
from publisher.model.system import Tag
from publisher.problems import Phrase, Position, Problem, ProblemError, error, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.odds.dice import results_of

Ends = tuple[Fraction, Fraction]
"""The least and the most, which are equal unless the author gave a range or a roll."""


@dataclass(frozen=True)
class Tags:
    known: Mapping[str, Tag]

    def closure(self, names: Iterable[str]) -> frozenset[str]:
        """These tags and all that they imply."""
        found, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self.known[name].implies if name in self.known else ()
        return frozenset(found)

    def clash(self, names: frozenset[str]) -> tuple[str, str] | None:
        """Two of them that exclude each other."""
        ordered = sorted(names & self.known.keys())
        return next(((one, other) for one in ordered for other in self.known[one].excludes if other in names), None)


@dataclass(frozen=True)
class Quota:
    name: str
    limit: Limit
    least: Number | None
    most: Number | None

    def counts(self, tags: frozenset[str]) -> bool:
        limit = self.limit
        chosen = not limit.any_of or not tags.isdisjoint(limit.any_of)
        return chosen and tags.issuperset(limit.tags) and tags.isdisjoint(limit.without)


@dataclass(frozen=True)
class Levy:
    """A troop that counts against the budget and the limits."""

    name: str
    tags: tuple[str, ...]
    count: Ends
    cost: Fraction | None
    optional: bool
    position: Position


@dataclass(frozen=True)
class Contingent:
    prefix: str
    roster: Roster
    budget: Ends | None
    quotas: tuple[Quota, ...]
    troops: tuple[Levy, ...]


class Reader:
    """Works out rosters, and gathers what is wrong with their numbers."""

    def __init__(self, figures: Figures) -> None:
        self.figures, self.sound = figures, True
        self.problems: list[Problem] = []

    def contingent(self, roster: Roster, prefix: str, troops: Iterable[Levy]) -> Contingent:
        quotas = [self._quota(f"{prefix}limits.{key}", limit) for key, limit in roster.limits.items()]
        return Contingent(prefix, roster, self.ends(roster.points), tuple(quotas), tuple(troops))

    def _refuse(self, code: str, position: Position, message: Phrase, hint: Phrase) -> None:
        self.sound = False
        self.problems.append(error(code, position, message, hint))

    def _amount(self, expr: Expr | None) -> object:
        try:
            return expr and self.figures.quantity(expr)
        except ProblemError as fault:
            self.sound = False
            self.problems += fault.problems
            return None

    def ends(self, expr: Expr | None, *, whole: bool = False) -> Ends | None:
        if expr is None or (amount := self._amount(expr)) is None:
            return None
        ends: tuple[object, object] = (None, None)
        if isinstance(amount, Number) and not amount.percent:
            ends = amount.value, amount.value
        elif isinstance(amount, Span) and not amount.unit:
            ends = amount.low or Fraction(0), amount.low if amount.high is None else amount.high
        elif isinstance(amount, Dice):
            ends = Fraction(results_of(amount)[0]), Fraction(results_of(amount)[-1])
        low, high = ends
        if (
            isinstance(low, Fraction)
            and isinstance(high, Fraction)
            and low >= 0
            and not (whole and (low % 1 or high % 1))
        ):
            return low, high
        message = say("`{text}` is not a number of things or of points", text=expr.source)
        self._refuse("bad-quantity", expr.position, message, say("write a number, 0 or more, without a unit"))
        return None

    def _bound(self, expr: Expr | None, limit: Limit) -> Number | None:
        if expr is None or (amount := self._amount(expr)) is None:
            return None
        if isinstance(amount, Number):
            fits = amount.value <= 1 if amount.percent else limit.in_points or amount.value.denominator == 1
            if fits and amount.value >= 0:
                return amount
        message = say("`{text}` cannot be a limit", text=expr.source)
        self._refuse("bad-limit", expr.position, message, say("write a whole number, or a percentage up to 100%"))
        return None

    def _quota(self, name: str, limit: Limit) -> Quota:
        if bool(limit.exactly) == bool(limit.at_least or limit.at_most):
            hint = say("write `exactly`, or else `at_least`, `at_most` or both")
            self._refuse("bad-limit", limit.at(), say("`{name}` does not say how many", name=name), hint)
        exactly = self._bound(limit.exactly, limit)
        least, most = (self._bound(expr, limit) or exactly for expr in (limit.at_least, limit.at_most))
        return Quota(name, limit, least, most)
