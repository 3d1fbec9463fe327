"""The rows that an order of battle gives a roster."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from publisher.model.base import Text
from publisher.model.facts import Fact
from publisher.model.forces import Member
from publisher.model.scenario import Game
from publisher.rules.expressions.figures import Figures
from publisher.rules.forces.orders import NONE, ONE, Formation, orders_of, units_of
from publisher.rules.forces.rosters import Ends, Tags
from publisher.rules.forces.units import Units

MOST_ROWS, MOST_SINGLES = 200, 6
"""Of a roster; and the single models of one entry that still get a row each."""


@dataclass(frozen=True)
class ListedRow:
    name: Text | None
    number: int | None
    """Among several of that name."""
    count: Ends
    models: Ends
    points: Ends
    optional: bool
    """The player says whether it took the field."""
    group: Text | None = None
    """What it belongs to, where its name is also listed elsewhere."""


def listed_rows(game: Game, roster: Fact, side: str, figures: Figures) -> Iterator[ListedRow]:
    units, tags = Units(game), Tags(game.system.tags)
    pieces = units_of(game, side, figures)
    namesakes = Counter(piece.name.source for piece in pieces if piece.name)
    names = {line.path: line.name for order in orders_of(game, side, figures) for line in order.walk()}
    rows = list[ListedRow]()
    for piece in pieces:
        unit = units.known.get(piece.unit or "")
        own = (*(piece.node.tags if isinstance(piece.node, Member) else ()), *(unit.tags if unit else ()))
        if tags.closure(own).issuperset(roster.tags) and piece.count[1] and piece.models[1]:
            group = names[piece.path[:-1]] if piece.name and namesakes[piece.name.source] > 1 else None
            made = islice(_rows(piece, each_model=roster.source == "models"), MOST_ROWS + 1)
            rows += (replace(row, group=group) for row in made)
    keys = [tuple(text and text.source for text in (row.name, row.group)) for row in rows]
    alike, seen = Counter(keys), Counter[object]()
    for row, key in zip(rows, keys, strict=True):
        seen[key] += 1
        yield replace(row, number=seen[key] if alike[key] > 1 else None)


def _rows(piece: Formation, each_model: bool) -> Iterator[ListedRow]:
    """Three units of five models are three rows. So are three guns. Twelve single models are one row,
    unless each is to have its own."""
    points = piece.points or NONE
    if piece.models == piece.count and piece.count[1] > MOST_SINGLES and not each_model:
        yield ListedRow(piece.name, None, piece.count, piece.models, points, piece.optional)
        return
    least, most = piece.models if each_model else piece.count

    def each(ends: Ends) -> Ends:
        return (ends[0] / least if least else Fraction(ends[1], most)), ends[1] / most

    for number in range(1, int(most) + 1):
        optional = piece.optional or number > least
        yield ListedRow(piece.name, None, ONE, each(piece.models), each(points), optional)
