"""The parts of a form to fill in."""

from dataclasses import dataclass
from itertools import count

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING


@dataclass(frozen=True)
class Field:
    name: str
    description: str
    """What a screen reader says."""
    kind: str = "number"
    """`number`, `tick` or `text`."""
    label: Markup = NOTHING


@dataclass(frozen=True)
class Slot:
    """A cell under one or more sides. Without a field, it does not apply to them."""

    field: Field | None = None
    span: int = 1


@dataclass(frozen=True)
class Question:
    label: Markup
    hint: Markup = NOTHING
    slots: tuple[Slot, ...] = ()
    choices: tuple[Field, ...] = ()
    """Fields with labels of their own, in a row under the question."""
    style: str = ""


class Fields:
    """Gives each field of one form a name of its own."""

    def __init__(self) -> None:
        self._numbers = count(1)

    def new(self, kind: str, *about: Markup, label: Markup = NOTHING) -> Field:
        description = ", ".join(part.striptags() for part in (*about, label) if part)
        return Field(f"field-{next(self._numbers)}", description, kind, label)
