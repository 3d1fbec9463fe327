"""A figure that is settled on the day, in words: each of its values, and when it has that one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup, escape

from publisher.model.base import Expr, Text
from publisher.model.figures import PLAYERS
from publisher.model.quantity import Number, Quantity
from publisher.problems import Position
from publisher.rules.expressions.day import envelope, setting_of, stretch_as_quantity, stretches_of
from publisher.rules.expressions.figures import Figures


@dataclass(frozen=True)
class Reading:
    quantity: Quantity
    players: tuple[int, ...] = ()
    """The numbers of players for which it holds, unless it does for all."""
    agreed: Text | None = None
    """The label of the agreed figure that it follows."""
    share: Fraction | None = None
    """Of that figure, if it is one."""


def readings_of(figures: Figures, expr: Expr) -> list[Reading]:
    """Just one, of a fixed figure."""
    if stretches := figures.agreed.get(expr.source):
        return [Reading(stretch_as_quantity(stretch)) for stretch in stretches]
    if not figures.varies(expr):
        return [Reading(figures.quantity(expr))]
    expr, groups = Expr(expr.source, Position()), dict[Reading, list[int]]()
    if PLAYERS not in figures.agreed_in(expr):
        return [_reading(figures, expr)]
    for count in figures.tried(PLAYERS):
        groups.setdefault(_reading(figures.at(setting_of({PLAYERS: count})), expr), []).append(count)
    return [Reading(r.quantity, tuple(ns) if len(groups) > 1 else (), r.agreed, r.share) for r, ns in groups.items()]


def _reading(figures: Figures, expr: Expr) -> Reading:
    values = [figures.at(setting).quantity(expr) for setting in figures.settings(expr)]
    if len(set(values)) == 1:
        return Reading(values[0])
    name, *others = (name for name in figures.agreed_in(expr) if name != PLAYERS)
    return Reading(envelope(values), (), figures.defined[name].label, None if others else _share(figures, expr, name))


def _share(figures: Figures, expr: Expr, name: str) -> Fraction | None:
    """Tried beside each end of a range too, where a rounding would show."""
    inner = (n for low, high in figures.agreed[name] if high and low < high for n in (low + 1, high - 1))
    values = {n: figures.at(setting_of({name: n})).quantity(expr) for n in (*figures.tried(name), *inner)}
    share = last.value / max(values) if isinstance(last := values[max(values)], Number) else None
    return share if share and all(value == Number(share * n) for n, value in values.items()) else None


@dataclass(frozen=True)
class DayWords:
    word: Callable[..., Markup]
    name: Callable[[Text], Markup]
    quantity: Callable[[Quantity], str]
    either: Callable[[Iterable[str]], Markup]

    def players(self, counts: Iterable[int]) -> Markup:
        """`2 or 4 players`."""
        *others, last = map(stretch_as_quantity, stretches_of(counts))
        counted = self.word("day.players", "{n, plural, one {# player} other {# players}}", n=last)
        return self.either([*map(self.quantity, others), counted])

    def tails(self, readings: list[Reading]) -> list[Markup]:
        """What follows each value: when it holds, and the way to the next."""
        if readings == [Reading(readings[0].quantity)]:
            return [Markup()]
        joints = self.either(["|"] * len(readings)).split("|")[1:]
        notes = (escape(", ").join(self._notes(reading)) for reading in readings)
        return [
            (Markup(" ({})").format(note) if note else note) + joint for note, joint in zip(notes, joints, strict=True)
        ]

    def _notes(self, reading: Reading) -> list[Markup]:
        notes = [self.players(reading.players)] if reading.players else []
        if reading.agreed is None:
            return notes
        whole = self.word("work.quoted", "“{label}”", label=self.name(reading.agreed))
        if reading.share == 1:
            return [*notes, whole]
        if reading.share is None or reading.share > 1 or (reading.share * 1000).denominator > 1:
            return [*notes, self.word("day.depends", "depending on {figure}", figure=whole)]
        share = self.quantity(Number(reading.share, percent=True))
        return [*notes, self.word("work.share", "{share} of {whole}", share=share, whole=whole)]
