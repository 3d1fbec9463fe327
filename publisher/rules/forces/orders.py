"""Orders of battle: what each side fields, what it comes to, and when it arrives."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from publisher.model.base import Text
from publisher.model.forces import Arrival, Command, Force, Member, Placed, Roster, Troop
from publisher.model.quantity import Dice, Span
from publisher.model.scenario import Game
from publisher.rules.expressions.figures import Figures
from publisher.rules.forces.rosters import Ends, Levy, Reader
from publisher.rules.forces.units import Units, unit_named_by
from publisher.rules.odds.dice import results_of

NONE: Ends = (Fraction(0), Fraction(0))
ONE: Ends = (Fraction(1), Fraction(1))


@dataclass(frozen=True)
class Formation:
    """One line of an order of battle: a force, a part, a group, a leader, or troops of one kind."""

    path: tuple[str, ...]
    """Its ids, from the force's down."""
    node: Roster | Member
    name: Text | None
    unit: str | None = None
    count: Ends = ONE
    models: Ends = NONE
    """In all, members included. Each pair is the least and the most, which differ for a range or a roll."""
    points: Ends | None = None
    """In all. None if nothing in it has a cost."""
    members: tuple[Formation, ...] = ()
    leads: bool = False
    optional: bool = False
    free: bool = False
    """Both also hold for the members of such a group."""
    arrives: Arrival | None = None
    """Its own arrival, or that of the group that it comes on with."""

    def walk(self) -> Iterator[Formation]:
        yield self
        for member in self.members:
            yield from member.walk()

    @property
    def is_order(self) -> bool:
        """More than a budget with limits and a few named troops, so that its totals mean something."""
        return any(line.unit or line.node.model_fields_set & _ORDER_KEYS or line.is_group for line in self.walk())

    @property
    def is_group(self) -> bool:
        return isinstance(self.node, Troop) and bool(self.node.troops)


_ORDER_KEYS = {"leader", "starts", "arrives", "models", "equipment", "symbol", "stats"}


@dataclass(frozen=True)
class Reinforcement:
    """A formation that comes on in a known turn, or in one of several."""

    turn: int
    last: int | None
    """None if it may be any later turn."""
    sides: tuple[str, ...]
    formation: Formation
    arrival: Arrival


def order_of(game: Game, id: str, figures: Figures | None = None) -> Formation:
    """One force, worked out. A number that cannot be read counts as left out: the checks report it."""
    return OrderReader(Units(game), Reader(figures or Figures(game))).formation((id,), game.scenario.forces[id])


def orders_of(game: Game, side: str | None = None, figures: Figures | None = None) -> list[Formation]:
    """The forces of one side, or of all."""
    reader = OrderReader(Units(game), Reader(figures or Figures(game)))
    forces = game.scenario.forces.items()
    return [reader.formation((id,), force) for id, force in forces if side in (None, *(force.side or (side,)))]


def units_of(game: Game, side: str, figures: Figures | None = None) -> list[Formation]:
    """The pieces that a side fields, in order. A group with a cost of its own is one piece; any other is opened."""
    return [piece for order in orders_of(game, side, figures) for piece in pieces_of(order)]


def arrivals_of(game: Game, side: str | None = None, figures: Figures | None = None) -> list[Reinforcement]:
    """By turn. Troops that arrive on no stated turn are left out. Raises ProblemError for a turn that is no number."""
    figures, found = figures or Figures(game), []
    for order in orders_of(game, side, figures):
        sides = game.scenario.forces[order.path[0]].side or tuple(game.scenario.sides)
        for line in order.walk():
            if isinstance(line.node, Placed) and (arrival := line.node.arrives) and arrival.turn:
                found.append(Reinforcement(*turns_of_arrival(arrival, figures), sides, line, arrival))
    return sorted(found, key=lambda reinforcement: reinforcement.turn)


def turns_of_arrival(arrival: Arrival, figures: Figures) -> tuple[int, int | None]:
    assert arrival.turn
    match turn := figures.quantity(arrival.turn):
        case Dice():
            ends = Span(Fraction(results_of(turn)[0]), Fraction(results_of(turn)[-1]))
            first, last = figures.whole_range(ends, arrival.turn.position)
        case Span():
            first, last = figures.whole_range(turn, arrival.turn.position)
        case _:
            first = figures.whole(arrival.turn, 1)
            last = None if arrival.needs else first
    return first, last


def pieces_of(formation: Formation) -> Iterator[Formation]:
    """What is bought and counted as one thing, with its numbers multiplied by those of the groups above it."""
    for member in formation.members:
        node = member.node
        whole = isinstance(node, Member) and (not member.is_group or node.cost or node.tags)
        for piece in [member] if whole else pieces_of(member):
            count, models, points = (piece.count, piece.models, piece.points)
            yield replace(
                piece,
                count=_times(count, formation.count),
                models=_times(models, formation.count),
                points=points and _times(points, formation.count),
            )


def levies_of(roster: Formation, units: Units, prefix: str) -> Iterator[Levy]:
    """A force's or a part's own troops, as its budget and limits count them."""
    own = replace(roster, members=tuple(member for member in roster.members if isinstance(member.node, Member)))
    unpriced = Fraction(0) if roster.is_order else None  # as its printed total has it
    for piece in pieces_of(own):
        if not piece.free and isinstance(piece.node, Member):
            unit = units.known.get(piece.unit or "")
            name = prefix + ".".join(piece.node.at().path[len(roster.node.at().path) :])
            end = 0 if piece.count[0] else 1
            cost = piece.points[end] / piece.count[end] if piece.points and piece.count[end] else unpriced
            tags = piece.node.tags + (unit.tags if unit else ())
            yield Levy(name, tags, piece.count, cost, piece.optional, piece.node.at())


def is_just_a_name(leader: Member) -> bool:
    """Such a leader is named at the head of the troops, and is not counted."""
    return leader.model_fields_set <= {"name", "text", "ruling"}


def _times(first: Ends, second: Ends) -> Ends:
    return first[0] * second[0], first[1] * second[1]


def _total(amounts: Iterable[Ends]) -> Ends:
    lows, highs = zip(NONE, *amounts, strict=True)
    return sum(lows, Fraction(0)), sum(highs, Fraction(0))


class OrderReader:
    def __init__(self, units: Units, reader: Reader) -> None:
        self.units, self.reader = units, reader

    def formation(self, path: tuple[str, ...], node: Roster | Member, above: Formation | None = None) -> Formation:
        line = Formation(path, node, node.name)
        if above:
            line = replace(line, optional=above.optional, free=above.free, arrives=above.arrives)
        if isinstance(node, Placed) and (node.arrives or node.starts):
            line = replace(line, arrives=node.arrives)
        if isinstance(node, Member):
            line = replace(line, optional=line.optional or node.optional, free=line.free or node.free)
        members = tuple(self._members(line))
        # What a player may leave out is in no total, and what is free is in that of models alone.
        counted = [member for member in members if member.optional == line.optional]
        priced = [member.points for member in counted if member.points and member.free == line.free]
        models, points = _total(member.models for member in counted), _total(priced) if priced else None
        line = replace(line, members=members, models=models, points=points)
        return self._troop(line, node) if isinstance(node, Member) else line

    def _members(self, line: Formation) -> Iterator[Formation]:
        node = line.node
        if isinstance(node, Roster) or line.is_group:
            yield from self._leader(line.path, node, line)
        below: list[tuple[str, Roster | Member]] = list(node.troops.items()) if isinstance(node, Troop | Roster) else []
        for id, member in [*below, *(node.parts.items() if isinstance(node, Force) else ())]:
            made = self.formation((*line.path, id), member, line)
            yield made
            if isinstance(member, Troop) and not member.troops:  # who leads troops of one kind stands beside them
                yield from self._leader(made.path, member, made)

    def _leader(self, path: tuple[str, ...], node: Roster | Member, led: Formation) -> Iterator[Formation]:
        if isinstance(node, Command) and node.leader and not is_just_a_name(node.leader):
            yield replace(self.formation((*path, "leader"), node.leader, led), leads=True)

    def _troop(self, line: Formation, node: Member) -> Formation:
        id, ends = unit_named_by(line.path[-1], node), self.reader.ends
        unit = self.units.known.get(id or "")
        count = ends(node.count, whole=True) or ONE
        each = node.models or (unit.models if unit else None)
        models = line.models if line.is_group else ends(each, whole=True) or ONE
        cost = ends(node.cost or (unit.cost if unit else None)) or line.points
        return replace(
            line,
            name=node.name or (unit.name if unit else None),
            unit=id if unit else None,
            count=count,
            models=_times(models, count),
            points=cost and _times(cost, count),
        )
