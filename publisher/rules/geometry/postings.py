"""The troops that an order of battle puts on the map, as the pieces that stand for them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from publisher.model.base import Text
from publisher.model.forces import Arrival, Member, Placed
from publisher.model.icons import symbol_named
from publisher.model.scenario import Game
from publisher.problems import Position
from publisher.rules.expressions.figures import Figures
from publisher.rules.forces.orders import Formation, orders_of
from publisher.rules.forces.units import Units

_MOST_OF_A_KIND = 6
"""On a table, more single models than this are one piece."""


@dataclass(frozen=True)
class Posting:
    """Troops that take the field together."""

    path: tuple[str, ...]
    side: str
    name: Text | None
    places: tuple[str, ...]
    """As they are written. None at all, for troops of which the order of battle does not say where."""
    position: Position
    arrives: Arrival | None
    symbols: tuple[str, ...] = ()
    """One for each piece."""
    tag: Text | None = None
    joins: bool = False
    """A leader of troops of one kind, who has their places and stands in the first."""


def symbol_of(game: Game, written: str | None) -> str:
    return written if written and written in game.icons else symbol_named(written or "") or "infantry"


def postings_of(game: Game, figures: Figures) -> list[Posting]:
    """Of the forces that belong to one side. What a player may leave at home is not among them."""
    units, found = Units(game), dict[tuple[str, ...], Posting]()
    for order in orders_of(game, figures=figures):
        force = game.scenario.forces[order.path[0]]
        if len(force.side) == 1 and order.is_order:
            whole = Posting(order.path, force.side[0], order.name, (), force.at(), None)
            for posting, symbol in _pieces(game, units, order, whole, 1):
                known = found.get(posting.path, posting)
                found[posting.path] = replace(known, symbols=(*known.symbols, symbol))
    return list(found.values())


def _pieces(game: Game, units: Units, line: Formation, posting: Posting, times: int) -> Iterator[tuple[Posting, str]]:
    node = line.node
    unit = units.known[line.unit] if line.unit else None
    if isinstance(node, Placed) and (node.starts or node.arrives):
        places, position = (
            (node.arrives.places, node.arrives.at("at")) if node.arrives else (node.starts, node.at("starts"))
        )
        tag = (node.tag if isinstance(node, Member) else None) or (unit.tag if unit else None)
        posting = Posting(line.path, posting.side, line.name, places, position, node.arrives, tag=tag)
    count = times * int(line.count[0])
    if line.optional:
        return
    if isinstance(node, Member) and not line.is_group:
        written = node.symbol or (unit and unit.symbol) or "leader" * line.leads
        on_a_board = bool(game.scenario.map and game.scenario.map.grid)
        is_mob = line.models == line.count and count > _MOST_OF_A_KIND and not on_a_board
        yield from [(posting, symbol_of(game, written))] * (1 if is_mob else min(count, 1000))
    led = posting
    for member in line.members:
        is_attached = len(member.path) > len(line.path) + 1 and led.path == member.path[:-1]
        own = replace(led, path=member.path, name=member.name, tag=None, joins=True) if is_attached else posting
        for led, symbol in _pieces(game, units, member, own, count):
            yield led, symbol
