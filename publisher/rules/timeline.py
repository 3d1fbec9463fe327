"""The turns of a game: how many the sheet shows, and in which of them each event happens."""

from publisher.model.length import Event
from publisher.model.scenario import Game
from publisher.problems import ProblemError, error, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.odds.chances import LONGEST_GAME, last_turn


def tracked_turns(game: Game, figures: Figures) -> int | None:
    """All that can be played or, in a game without a limit, all that the sheet has boxes for."""
    length = game.scenario.length
    if length is None or length.track is None:
        return last_turn(game, figures)
    if (last := figures.whole(length.track, 1)) > LONGEST_GAME:
        message = say("a game may have up to {turns} turns", turns=LONGEST_GAME)
        raise ProblemError(error("limit", length.track.position, message, say("use smaller numbers")))
    return last


def turns_of(event: Event, figures: Figures) -> list[tuple[int, int | None]]:
    """The first and the last turn of each stretch, in order. One without a last turn lasts to the end of the game."""
    return sorted((figures.whole_range(span, event.at("turns")) for span in event.turns), key=lambda ends: ends[0])
