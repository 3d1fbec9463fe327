"""Small pictures that stand in a line of text."""

from collections.abc import Mapping

from publisher.model.base import Node, Text
from publisher.problems import Position


class Icon(Node):
    """A picture that any text can show as `{icon:id}`."""

    file: str
    """A drawing or a picture inside the project, relative to the file that names it."""
    name: Text
    """What the icon means. Screen readers say this, and it stands for the icon where no picture can, as on a map."""


def icon_files(icons: Mapping[str, Icon]) -> list[tuple[str, Position]]:
    return [(icon.file, icon.at("file")) for icon in icons.values()]
