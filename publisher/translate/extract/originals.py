"""Messages as they were written."""

from dataclasses import dataclass

from publisher.model.scenario import Game
from publisher.model.text_blocks import FormerMessage
from publisher.problems import Position


@dataclass(frozen=True)
class Original:
    """One message in the language that it was written in."""

    key: str | None
    source: str
    position: Position
    notes: tuple[str, ...] = ()
    """Where it is printed."""
    former: FormerMessage | None = None
    examples: tuple[tuple[str, str], ...] = ()
    """Of what fills each placeholder of one of the templates' words."""


@dataclass(frozen=True)
class Domain:
    """The messages of one catalogue."""

    name: str
    language: str
    originals: tuple[Original, ...]
    game: Game | None = None
