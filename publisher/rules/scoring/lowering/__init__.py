"""Turns a scenario into a program: names resolved, types checked, look-ups spelt out."""

from collections import deque

from publisher.model.scenario import Game
from publisher.rules.scoring.lowering.whole import Lowering

_recent: deque[Lowering] = deque(maxlen=8)


def lowered(game: Game) -> Lowering:
    """Remembered by identity: a game is frozen, but cannot be hashed."""
    lowering = next((known for known in tuple(_recent) if known.game is game), None)
    if lowering is None:
        _recent.append(lowering := Lowering(game))
    return lowering
