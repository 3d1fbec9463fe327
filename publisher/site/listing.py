"""The list of scenarios, and what it can be filtered by."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from publisher.render.views.booklet import Booklet
from publisher.render.views.game_text import GameText

_MOST_PLAYERS_OFFERED = 12


@dataclass(frozen=True)
class Listing:
    """One scenario in the list."""

    path: str
    booklet: Booklet
    system: str
    colours: str
    fewest: int
    """0 if the scenario does not say how many play."""
    most: int | None


def listing_of(words: GameText, path: str, booklet: Booklet, colours: str) -> Listing:
    scenario = words.scenario
    fewest, most = len(scenario.sides), None
    if not scenario.players:
        return Listing(path, booklet, scenario.system, colours, fewest, fewest)
    span = words.figures.span(scenario.players)
    fewest = 1
    if isinstance(span.low, Fraction):
        fewest = math.floor(span.low) + 1 if span.low_open else math.ceil(span.low)
    if isinstance(span.high, Fraction):
        most = math.ceil(span.high) - 1 if span.high_open else math.floor(span.high)
    return Listing(path, booklet, scenario.system, colours, fewest, most)


def games_among(listings: Sequence[Listing]) -> dict[str, Markup]:
    """Each game's name, in the language of the first scenario that has it."""
    games: dict[str, Markup] = {}
    for listing in listings:
        games.setdefault(listing.system, listing.booklet.glance.game)
    return games


def player_counts(listings: Sequence[Listing]) -> list[int]:
    counts = {listing.fewest for listing in listings}
    for listing in listings:
        most = listing.fewest + 2 if listing.most is None else listing.most
        counts.update(range(listing.fewest, min(most, _MOST_PLAYERS_OFFERED) + 1))
    return sorted(counts - {0})
