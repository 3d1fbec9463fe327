"""What becomes of the room that a face has left: its lines open up, and then it gets lines to write on."""

from dataclasses import replace

from publisher.render.views.blocks import Block, Grid, Illustration, Passage
from publisher.render.views.cards import CardFace

_MOST_AIR, _LEADING, _GAP = 5, 0.036, 0.4
"""The steps of `data-air`, and the most that each adds: a share of the text's height, and millimetres a row."""
_NOTES_TITLE, _LINE, _FEWEST_LINES, _AIR_WITH_LINES = 8, 6, 2, 3
"""Millimetres for the title and for each line; and how far a face with such lines is opened up."""
_LONG_TITLE, _SECOND_LINE = 27, 4
"""A title of more letters may take this many more millimetres."""


def pictures_in(*blocks: Block) -> float:
    """The height that does not change with the type."""
    return sum(block.height for block in blocks if isinstance(block, Illustration))


def filled(face: CardFace, height: float, room: float) -> CardFace:
    """The size of its type stays the deck's."""
    spare = room - height - _SECOND_LINE * (not face.back and len(face.title.striptags()) > _LONG_TITLE)
    step = _LEADING * (height - pictures_in(*face.blocks)) + _GAP * sum(map(_gaps, face.blocks))
    if spare <= 0 or step <= 0:
        return face
    if (left := spare - _AIR_WITH_LINES * step - _NOTES_TITLE) >= _FEWEST_LINES * _LINE:
        lines = int(left // _LINE)
        return replace(face, air=_AIR_WITH_LINES, lines=(round(left / lines, 2),) * lines)
    return replace(face, air=min(int(spare // step), _MOST_AIR))


def _gaps(block: Block) -> int:
    if isinstance(block, Grid):
        return 1 + len(block.head) + len(block.rows)
    return 1 + len(block.entries) if isinstance(block, Passage) else 1
