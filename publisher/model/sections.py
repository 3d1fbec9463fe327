"""The parts of the booklet, and their order."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from publisher.model.base import Node, Text, short_for

UsualSection = Literal["briefing", "forces", "setup", "play", "rules", "tables", "tasks", "victory"]
USUAL_SECTIONS: tuple[str, ...] = get_args(UsualSection)
PACK_SECTIONS = ("schedule", "campaign", "ranking")
Section = UsualSection | str
"""One of the usual sections, or an id under `sections`. The loader refuses any other."""


class OwnSection(Node):
    """A section of the author's own, or a change to one of the usual ones."""

    name: Text | None = None
    """Its heading. Without one, it goes on under the heading of the section that it comes `after`."""
    text: Text | None = None
    """Words that open it."""
    after: Section | None = None
    """The section that it follows."""
    before: Section | None = None
    """The section that follows it."""


ShortSection = Annotated[OwnSection, BeforeValidator(short_for("name"), json_schema_input_type=str | OwnSection)]


def section_order(own: Mapping[str, OwnSection], usual: Sequence[str], closing: Sequence[str] = ()) -> list[str]:
    """New ones follow the `usual` unless they are placed. Any that are placed only by each other are left out."""
    opening, last = ([id for id in ids if id not in own or not _is_placed(own[id])] for ids in (usual, closing))
    before: dict[str | None, list[str]] = {}
    after: dict[str | None, list[str]] = {}
    for id in dict.fromkeys([*opening, *(id for id in own if id not in last), *last]):
        section = own.get(id)
        if section and section.before:
            before.setdefault(section.before, []).append(id)
        else:
            after.setdefault(section.after if section else None, []).append(id)
    order, waiting = [], [(id, False) for id in reversed(after.get(None, []))]
    while waiting:
        id, is_opened = waiting.pop()
        if is_opened:
            order.append(id)
        else:
            around = [*((other, False) for other in before.get(id, ())), (id, True)]
            waiting += reversed([*around, *((other, False) for other in after.get(id, ()))])
    return order


def _is_placed(section: OwnSection) -> bool:
    return bool(section.after or section.before)
