"""What a document says, piece by piece, so that words on a page can be traced to their source."""

from dataclasses import dataclass

from publisher.problems import Position


@dataclass(frozen=True)
class Wording:
    """One message, once it was worded."""

    text: str
    domain: str
    key: str
    source: str
    language: str
    origin: Position
    """Of its source."""
    state: str
    """As its catalogue has it, or `original`."""
    figures: tuple[tuple[str, int, int], ...] = ()
    """Each figure in it, with the number of letters and digits before its start and before its end."""
