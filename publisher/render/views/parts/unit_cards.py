"""Which side gets which unit's card, and what the card says of that unit's part in the game."""

from collections.abc import Iterator, Sequence

from publisher.render.views.blocks import Grid
from publisher.render.views.game_text import GameText
from publisher.render.views.parts.orders import OrderList
from publisher.rules.forces.orders import Formation, orders_of
from publisher.rules.forces.units import Units

_MOST_POSTINGS = 4
"""A unit that is listed more often than this is looked up in its force's list."""

Posting = tuple[Formation, ...]
"""An entry of a force's list, after the force and the groups that it stands in."""


def dealt_units(words: GameText) -> dict[str, dict[str, list[Posting]]]:
    """By side and unit. Units that all sides field, or none, come last and under no id."""
    if not words.scenario.unit_cards:
        return {}
    described = Units(words.game).described
    hands: dict[str, dict[str, list[Posting]]] = {side: {} for side in (*words.scenario.sides, "")}
    for order in orders_of(words.game, figures=words.figures):
        for posting in _postings((order,)):
            for side in words.scenario.forces[order.path[0]].side or ("",):
                if (unit := posting[-1].unit) and unit in described:
                    hands[side if side in hands else ""].setdefault(unit, []).append(posting)
    fielded = {id for hand in hands.values() for id in hand}
    hands[""] |= {id: [] for id in described if id not in fielded}
    return {side: hand for side, hand in hands.items() if hand}


def _postings(above: Posting) -> Iterator[Posting]:
    for line in above[-1].members:
        yield (*above, line)
        yield from _postings((*above, line))


def postings_block(words: GameText, postings: Sequence[Posting]) -> Iterator[Grid]:
    if 0 < len(postings) <= _MOST_POSTINGS:
        units = Units(words.game)
        rows = tuple((OrderList(words, units, posting[0]).posting(posting),) for posting in postings)
        yield Grid(title=words.word("units.in_game", "In this game"), rows=rows, style="listed postings")
