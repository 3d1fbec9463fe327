"""The short mark by which two players see that they hold the same rules."""

from collections.abc import Iterable
from dataclasses import fields
from hashlib import sha256

from publisher.model.base import Expr, Node, Text
from publisher.model.quantity import Dice, Span
from publisher.model.scenario import Game
from publisher.rules.forces.units import Units

_LETTERS = "23456789DFGJLNQRSUVWZ"
"""None that looks like a digit or a Cyrillic letter."""
_NOT_RULES = ("accept", "credits", "use")


def content_mark(games: Iterable[Game]) -> str:
    """The same in every language, whatever the file's comments and layout."""
    rules = ((game.scenario, game.system.unit, game.system.table, *Units(game).borrowed()) for game in games)
    return _mark([_content(parts) for parts in rules], 5)


def wording_mark(texts: Iterable[str]) -> str:
    """Changes with any of the words that a document prints."""
    return _mark(sorted(texts), 3)


def _content(value: object) -> object:
    """Keys that were left out do not count, so a key added to the format changes no mark."""
    match value:
        case Text() | Expr():
            return value.source.split()
        case Node():
            return [
                (key, _content(getattr(value, key))) for key in sorted(value.model_fields_set) if key not in _NOT_RULES
            ]
        case dict():
            return [(str(key), _content(item)) for key, item in value.items()]
        case tuple():
            return [_content(item) for item in value]
        case Dice() | Span():  # their later fields are not in their `repr`, and count only where they are used
            later = (field for field in fields(value) if field.compare and not field.repr)
            return str(value) + "".join(f"{f.name}{v}" for f in later if (v := getattr(value, f.name)) != f.default)
    return str(value)


def _mark(content: object, length: int) -> str:
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in sha256(ascii(content).encode()).digest()[:length])
