"""What a document says, piece by piece, so that words on a page can be traced to their source."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import unescape
from itertools import accumulate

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


def letters_of(text: str) -> str:
    return "".join(letter.lower()[0] for letter in text if letter.isalnum())


def in_reading_order(wordings: Iterable[Wording], html: str) -> list[Wording]:
    """Each where it first fills an element, or else where it first stands. Those that are not found come last."""
    pieces = [letters_of(unescape(piece)) for piece in re.split(r"<sup.*?</sup>|<[^>]*>", html)]
    page, edges = "".join(pieces), {0, *accumulate(map(len, pieces))}

    def place(wording: Wording) -> int:
        found = list(re.finditer(letters, page)) if (letters := letters_of(wording.text)) else []
        whole = (it for it in found if it.start() in edges and it.end() in edges)
        return next((it.start() for it in (*whole, *found)), len(page))

    return sorted(wordings, key=place)
