"""What the scenarios of one game share."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from publisher.model.base import BadValueError, Ids, Node, Text, short_for
from publisher.model.dice import Roll
from publisher.model.icons import Icon
from publisher.model.language import Language
from publisher.model.length import ShortTurnName
from publisher.model.prose import Named, ShortNamed
from publisher.model.quantity import LengthUnit, TableSize
from publisher.model.units import Profile, UnitType
from publisher.problems import say

FORMAT = 1


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise BadValueError(
            "bad-format",
            say("this file is in format {number}, and this release reads format {known}", number=number, known=FORMAT),
            say("write `format: {known}`, or install a newer release", known=FORMAT),
        )
    return number


Format = Annotated[int, AfterValidator(_known_format)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Tag(Named):
    """A kind of troops, equipment or terrain, which limits count."""

    implies: Ids = ()
    """Tags that everything with this one also has."""
    excludes: Ids = ()
    """Tags that nothing with this one can have."""


class Term(Named):
    """A word of the game, which translations must render the same way everywhere."""

    forms: Ids = ()
    """Inflected forms that do not begin like the name."""


ShortTerm = Annotated[Term, BeforeValidator(short_for("name"), json_schema_input_type=str | Term)]


class System(Node):
    """A game system."""

    format: Format
    """The version of the file format."""
    language: Language
    """The language that this file is written in."""
    name: Text
    """The game's name."""
    needs: Text | None = None
    """Which published game players must own, printed in every booklet."""
    unit: LengthUnit | None = None
    """The game's unit of length."""
    dice: tuple[Roll, ...] = ()
    """The game's dice. Any, if left out."""
    table: TableSize | None = None
    """The usual table."""
    accent: Colour = "#3d5a6c"
    """The colour of its booklets, in quotes: "#3d5a6c"."""
    points: Text | None = None
    """The short name of the points that forces are bought with."""
    tags: dict[str, Annotated[Tag, BeforeValidator(short_for("name"), json_schema_input_type=str | Tag)]] = {}
    """Kinds of troops, equipment and terrain."""
    terms: dict[str, ShortTerm] = {}
    """The game's words."""
    turn_name: ShortTurnName | None = None
    """The game's own word for a turn."""
    rulebook: dict[str, ShortNamed] = {}
    """The rules of the published game that a scenario may cite."""
    profiles: dict[str, Profile] = {}
    """The columns of the game's stat lines."""
    units: dict[str, UnitType] = {}
    """Kinds of troops that any scenario of the game may list."""
    icons: dict[str, Icon] = {}
    """The game's icons."""
