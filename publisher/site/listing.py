"""The list of scenarios, and what it can be filtered by."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from markupsafe import Markup

from publisher.render.views.booklet import Booklet
from publisher.render.views.game_text import GameText
from publisher.rules.expressions.day import merged
from publisher.rules.expressions.figures import whole_ends

_MOST_PLAYERS_OFFERED = 12


@dataclass(frozen=True)
class Listing:
    """One scenario in the list."""

    path: str
    booklet: Booklet
    system: str
    game: Markup
    colours: str
    fewest: int
    """0 if the scenario does not say how many play."""
    most: int | None
    gaps: tuple[int, ...] = ()
    """The numbers between those for which it is not."""


def listing_of(words: GameText, path: str, booklet: Booklet, colours: str) -> Listing:
    scenario, game = words.scenario, words.translator.name(words.game.system.name)
    if not scenario.players:
        return Listing(path, booklet, scenario.system, game, colours, len(scenario.sides), len(scenario.sides))
    stretches = merged(whole_ends(words.figures.span(span), 1) for span in scenario.players)
    between = (
        range((high or low) + 1, min(later, _MOST_PLAYERS_OFFERED + 1))
        for (low, high), (later, _) in pairwise(stretches)
    )
    return Listing(
        path, booklet, scenario.system, game, colours, stretches[0][0], stretches[-1][1], tuple(chain(*between))
    )


def games_among(listings: Sequence[Listing]) -> dict[str, Markup]:
    """Each game's name, in the language of the first scenario that has it."""
    games: dict[str, Markup] = {}
    for listing in listings:
        games.setdefault(listing.system, listing.game)
    return games


def player_counts(listings: Sequence[Listing]) -> list[int]:
    counts = {listing.fewest for listing in listings}
    for listing in listings:
        most = listing.fewest + 2 if listing.most is None else listing.most
        counts |= set(range(listing.fewest, min(most, _MOST_PLAYERS_OFFERED) + 1)).difference(listing.gaps)
    return sorted(counts - {0})
