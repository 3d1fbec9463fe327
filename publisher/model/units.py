"""Kinds of troops, as a supplement lists them: stat lines, costs, equipment and rules."""

import re
from typing import Annotated

from pydantic import GetPydanticSchema, ValidationInfo

from publisher.model.base import Expr, Ids, Ruled, Text, from_scalar, position_of
from publisher.model.icons import Symbol
from publisher.model.prose import ShortNamed
from publisher.model.quantity import Dice, Length, Size, Span, find_quantity, names_figures


def _stat(written: str, info: ValidationInfo) -> str | Expr | Text:
    """Measures, rolls and figures are worked out, and words are translated. `+2`, `4+` and `3/4` stay as typed."""
    source = written.strip()
    quantity = find_quantity(source)
    is_measure = isinstance(quantity, Dice | Length) or (isinstance(quantity, Span | Size) and quantity.unit)
    if is_measure or re.fullmatch(r"\d+[.,]\d+", source) or names_figures(source, info):
        return Expr(source, position_of(written))
    if any(map(str.isalpha, source)):
        return Text(source, position_of(written), (info.context or {}).get("domain", ""))
    return source


Stat = Annotated[str | Expr | Text, GetPydanticSchema(lambda *_: from_scalar(_stat))]


class Profile(Ruled):
    """The columns of a stat line."""

    name: Text | None = None
    """The heading over the stat lines that have these columns."""
    stats: dict[str, ShortNamed]
    """Each column's heading, in order. A `text` explains it under the table."""


class UnitType(Ruled):
    """A kind of model or unit, which forces list by its id."""

    name: Text
    """What one of them is called."""
    text: Text | None = None
    """What it is, printed under its stat line."""
    profile: str | None = None
    """The columns of its stat line. It may be left out where there is only one profile."""
    stats: tuple[Stat, ...] | dict[str, Stat] = ()
    """A value of its stat line, which has one for each column of its profile."""
    cost: Expr | None = None
    """Points for each."""
    models: Expr | None = None
    """The models in each. One, if left out."""
    equipment: tuple[Text, ...] = ()
    """Something that it carries."""
    rules: Ids = ()
    """Its special rules: the scenario's own, or those of the system's `rulebook`."""
    tags: Ids = ()
    """Its tags, for the limits."""
    symbol: Symbol | None = None
    """Drawn before its name: infantry, cavalry, artillery, armour, vehicle, leader, or an icon's id."""
    tag: Text | None = None
    """A few letters that stand for it on a board."""
