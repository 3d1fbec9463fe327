"""The parts of a form to fill in."""

from dataclasses import dataclass
from itertools import count

from markupsafe import Markup

from publisher.model.scenario import Game
from publisher.render.views.blocks import NOTHING
from publisher.rules.scoring.results import program_of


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
class FormRow:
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


def field_kind(game: Game, value: str) -> str:
    """A tick for a named value that is true or false, and a box for any other."""
    program = program_of(game)
    step = next((program.steps[shown.value] for shown in program.shown if shown.id == value), None)
    while step and step.operator == "if":
        step = next((s for index in step.arguments[1:] if (s := program.steps[index]).operator != "fault"), None)
    if step is None:
        return "number"
    flag = step.operator == "fact" and program.questions[str(step.value)].kind == "flag"
    return "tick" if flag or step.operator in ("equal", "less") or isinstance(step.value, bool) else "number"
