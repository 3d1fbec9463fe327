"""Sides, what they may field, and the terrain that the table needs."""

from typing import Annotated

from pydantic import BeforeValidator

from publisher.model.base import Expr, Ids, Ruled, Text, short_for


class Side(Ruled):
    """A role that one player takes."""

    name: Text
    """What the side is called."""
    text: Text | None = None
    """Who they are and what they want."""
    enemy: str | None = None
    """The side that `enemy` means for this one, where there are more than two."""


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


class Troop(Ruled):
    """Something that a force must, or may, include."""

    name: Text
    """What it is."""
    count: Expr | None = None
    """How many. One, if left out."""
    tags: Ids = ()
    """Its tags, for the limits."""
    cost: Expr | None = None
    """Points for each."""
    free: bool = False
    """It comes on top of the budget and the limits."""
    optional: bool = False
    """The player may take it, and need not."""
    text: Text | None = None
    """Its make-up or equipment."""


class Roster(Ruled):
    """A budget with its limits and its compulsory troops."""

    name: Text | None = None
    """Its heading."""
    points: Expr | None = None
    """The budget."""
    text: Text | None = None
    """What only prose can say about it."""
    limits: dict[str, Limit] = {}
    """Quotas and bans."""
    troops: dict[str, Troop] = {}
    """What it must or may include."""


class Force(Roster):
    """What a side fields."""

    side: Ids = ()
    """The sides that it is for. All, if none is named."""
    parts: dict[str, Roster] = {}
    """Contingents, whose budgets add up to the force's."""
