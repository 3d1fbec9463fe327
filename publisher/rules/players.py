"""Which sides take part, by the number of players."""

from contextlib import suppress

from publisher.model.figures import PLAYERS
from publisher.model.forces import Side
from publisher.model.scenario import Game
from publisher.problems import ProblemError
from publisher.rules.expressions.figures import Figures


def counts_of(side: Side, figures: Figures) -> tuple[int, ...]:
    """Those of the scenario's numbers of players at which it takes part."""
    stretches = [figures.whole_range(span, side.at("players")) for span in side.players] or [(0, None)]
    return tuple(n for n in figures.tried(PLAYERS) if any(low <= n <= (high or n) for low, high in stretches))


def occasional_sides(game: Game, figures: Figures) -> dict[str, tuple[int, ...]]:
    """The sides that are not in every game, with their numbers of players. Faults are left to the checks."""
    found = {}
    for id, side in game.scenario.sides.items() if PLAYERS in figures.agreed else ():
        with suppress(ProblemError):
            if side.players and 0 < len(counts := counts_of(side, figures)) < len(figures.tried(PLAYERS)):
                found[str(id)] = counts
    return found
