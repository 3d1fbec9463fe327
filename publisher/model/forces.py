"""Sides, what they may field, and the terrain that the table needs."""

from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationInfo

from publisher.model.base import Expr, Ids, Ruled, Text, short_for
from publisher.model.colours import colour_named
from publisher.model.dice import Dice, Roll
from publisher.model.icons import Symbol
from publisher.model.quantity import Counts, Range, find_quantity, names_figures
from publisher.model.system import Colour
from publisher.model.units import Stat


def _by_name(value: object) -> object:
    return (colour_named(value) or value) if isinstance(value, str) else value


class Side(Ruled):
    """A role that one player takes."""

    name: Text
    """What the side is called."""
    text: Text | None = None
    """Who they are and what they want."""
    enemy: str | None = None
    """The side that `enemy` means for this one, where there are more than two."""
    players: Counts = ()
    """The numbers of players at which it takes part. All, if left out."""
    colour: Annotated[Colour | None, BeforeValidator(_by_name, json_schema_input_type=str)] = None
    """Its colour on the map, the sheet, its troops and its cards: red, say, or in quotes "#a3271f"."""


ShortSide = Annotated[Side, BeforeValidator(short_for("name"), json_schema_input_type=str | Side)]


class Limit(Ruled):
    """A quota or a ban: how many things of a kind a force, or the table, may have."""

    name: Text | None = None
    """The kind, in words. Without it, the tags' names are printed."""
    tags: Ids = ()
    """Count the things that have all these tags of the system. With no tags at all, everything counts."""
    any_of: Ids = ()
    """Count the things that have at least one of these tags."""
    without: Ids = ()
    """Leave out the things that have any of these tags."""
    at_least: Expr | None = None
    """The fewest: a number, or a percentage of the whole."""
    at_most: Expr | None = None
    """The most. 0 is a ban."""
    exactly: Expr | None = None
    """Both at once."""
    in_points: bool = False
    """The bounds are points spent, not a number of things."""
    text: Text | None = None
    """A remark."""


class Arrival(Ruled):
    """When and where troops come on to the table."""

    turn: Expr | None = None
    """The turn in which they arrive: a number, a range or a roll."""
    needs: Range | None = None
    """They are rolled for in each turn from `turn` on, and come with one of these results."""
    roll: Roll = Dice(1, 6)
    """The dice that `needs` speaks of."""
    places: Ids = Field(default=(), alias="at")
    """A zone or feature of the map, or an edge of the table. Of several, the player chooses one."""
    text: Text | None = None
    """What `turn` and `at` cannot say about the arrival: a roll, an event, a formation."""


def _bare_troop(value: object, info: ValidationInfo) -> object:
    """Alone, a number is how many there are of the unit with this id, and words are a name."""
    is_count = isinstance(value, str) and (find_quantity(value) or names_figures(value, info))
    return short_for("count" if is_count else "name")(value)


class Member(Ruled):
    """Troops of one kind, or a leader."""

    name: Text | None = None
    """What it is. Its unit's name, if left out."""
    unit: str | None = None
    """The unit that gives its stat line, cost and tags. With no name either, the unit that has its own id."""
    count: Expr | None = None
    """How many. One, if left out."""
    tags: Ids = ()
    """Its tags, for the limits."""
    cost: Expr | None = None
    """Points for each, in place of its unit's or its members'."""
    models: Expr | None = None
    """The models in each, in place of its unit's."""
    stats: dict[str, Stat] = {}
    """Values in which it differs from its unit's stat line, by column."""
    equipment: tuple[Text, ...] = ()
    """Something that it carries, beyond its unit's equipment."""
    symbol: Symbol | None = None
    """Drawn before its name, in place of its unit's symbol."""
    tag: Text | None = None
    """A few letters that stand for its name on the map."""
    free: bool = False
    """It comes on top of the budget and the limits."""
    optional: bool = False
    """The player may take it, and need not."""
    text: Text | None = None
    """Its make-up or equipment."""


class Placed(Ruled):
    """What takes the field somewhere."""

    starts: Ids = ()
    """The zone, feature or table edge where it sets up. Of several, the player chooses."""
    arrives: Arrival | None = None
    """When and where it comes on, if it does not start on the table."""


class Leader(Placed, Member):
    """Who leads troops. Without a place of their own, leaders take the field with them."""


class Command(Placed):
    """Troops that are led, and take the field, together."""

    leader: Annotated[Leader | None, BeforeValidator(short_for("name"), json_schema_input_type=str | Leader)] = None
    """Who leads it. A leader with more than a name is listed and counted among its troops."""


class Troop(Command, Member):
    """Something that a force must, or may, include: troops of one kind, or a group of others."""

    troops: "dict[str, Annotated[Troop, BeforeValidator(_bare_troop, json_schema_input_type=str | float | Troop)]]" = {}
    """Its members, which make it a group."""


class Roster(Command):
    """A budget with its limits and its compulsory troops."""

    name: Text | None = None
    """Its heading."""
    points: Expr | None = None
    """The budget."""
    text: Text | None = None
    """What only prose can say about it."""
    limits: dict[str, Limit] = {}
    """Quotas and bans."""
    troops: dict[str, Annotated[Troop, BeforeValidator(_bare_troop, json_schema_input_type=str | float | Troop)]] = {}
    """What it must or may include."""


class Force(Roster):
    """What a side fields."""

    side: Ids = ()
    """The sides that it is for. All, if none is named; `nobody` for a force that the game itself runs."""
    parts: dict[str, Roster] = {}
    """Contingents, whose budgets add up to the force's."""
