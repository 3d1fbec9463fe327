"""The parts of a form to fill in."""

from dataclasses import dataclass
from itertools import count

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING, Grid

FIELD_KINDS = {"flag": "tick", "number": "number", "word": "text"}
"""By the kind of value that is written in it."""


@dataclass(frozen=True)
class Field:
    name: str
    description: str
    """What a screen reader says."""
    kind: str = "number"
    """`number`, `tick` or `text`."""
    label: Markup = NOTHING
    group: str = ""
    """Of the ticks in a group, only one can be set."""


@dataclass(frozen=True)
class Slot:
    """A cell under a side. Without a field, it does not apply to that side."""

    field: Field | None = None
    span: int = 1
    """Always one column. Clubs' copies of the template read it."""
    text: Markup = NOTHING
    """Printed in place of a field."""


@dataclass(frozen=True)
class FormRow:
    label: Markup
    hint: Markup = NOTHING
    slots: tuple[Slot, ...] = ()
    choices: tuple[Field, ...] = ()
    """Fields with labels of their own, in a row under the question."""
    style: str = ""


@dataclass(frozen=True)
class SheetPart:
    """A table of the sheet, with a column for each side in each leg."""

    title: Markup
    questions: tuple[FormRow, ...]
    heads: tuple[Markup, ...] = ()
    legs: tuple[Markup, ...] = ()
    lookups: tuple[Grid, ...] = ()
    style: str = ""
    """`roster` where the columns are a roster's, with `half` if two such tables fit side by side."""
    corner: Markup = NOTHING
    """Over the first column, where there is no title."""
    after_result: bool = False


class Fields:
    """Gives each field of one form a name of its own."""

    def __init__(self) -> None:
        self._numbers, self._groups = count(1), count(1)

    def group(self) -> str:
        return f"choice-{next(self._groups)}"

    def new(self, kind: str, *about: Markup, label: Markup = NOTHING, group: str = "") -> Field:
        description = ", ".join(part.striptags() for part in (*about, label) if part)
        return Field(f"field-{next(self._numbers)}", description, kind, label, group)
