"""Small pictures that stand in a line of text."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from publisher.model.base import Node, Text
from publisher.problems import Position

SYMBOLS = ("infantry", "cavalry", "artillery", "armour", "vehicle", "leader")
"""The military symbols that need no file."""
Symbol = Annotated[str, Field(examples=list(SYMBOLS))]
"""One of those, or an icon's id."""


class Icon(Node):
    """A picture that any text can show as `{icon:id}`."""

    file: str
    """A drawing or a picture inside the project, relative to the file that names it."""
    name: Text
    """What the icon means. Screen readers say this, and it stands for the icon where no picture can, as on a map."""


def icon_files(icons: Mapping[str, Icon]) -> list[tuple[str, Position]]:
    return [(icon.file, icon.at("file")) for icon in icons.values()]


def symbol_named(written: str) -> str | None:
    """The military symbol that a word means, however it is spelt."""
    word = written.strip().lower()
    word = {"armor": "armour", "commander": "leader"}.get(word, word)
    return word if word in SYMBOLS else None
