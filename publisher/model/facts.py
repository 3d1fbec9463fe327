"""What players note at the end of a game."""

from typing import Any, Literal

from pydantic import Field

from publisher.model.base import Expr, Ids, Ruled, Text
from publisher.model.dice import Roll
from publisher.model.quantity import Range


class Answered(Ruled):
    """A box on the scoring sheet."""

    label: Text
    """The question on the scoring sheet."""
    text: Text | None = None
    """Small print on how to count it."""
    range: Range | None = None
    """The values that a count can take. 0 or more, if left out."""
    roll: Roll | None = None
    """In place of `range`: the count is the result of these dice."""
    options: dict[str, Text] = {}
    """The options of a choice."""
    default: Expr | None = None
    """Its value when it is not given."""


class RosterColumn(Answered):
    """Something that is noted in each row of a roster."""

    kind: Literal["flag", "count", "choice", "side"]
    """Yes or no; a whole number; one of `options`; or a side or `nobody`."""
    source: Literal["points", "models"] | None = Field(default=None, alias="from")
    """The order of battle gives this count."""


class Fact(Answered):
    """Something that players can see or count."""

    kind: Literal["flag", "count", "choice", "side", "roster"]
    """Yes or no; a whole number; one of `options`; a side or `nobody`; or a list of units, with `columns`."""
    per: Ids = ()
    """`side` to ask it of every side, or a list of sides."""
    each_turn: bool = False
    """Ask it for every turn."""
    lasts: bool = False
    """With `each_turn`: an answer stands until another is given. `default` is the one before the first turn."""
    when: Expr | None = None
    """It is asked only then. Otherwise it is false, 0, nobody, or none of its options."""
    rows: Expr | None = None
    """The most rows that a roster can have."""
    source: Literal["troops", "models"] | None = Field(default=None, alias="from")
    """In place of `rows`: a row for each unit of the side's order of battle, or for each model."""
    tags: Ids = ()
    """With `from`: only the troops that have all these tags."""
    columns: dict[str, RosterColumn] = {}
    """What is noted in each of a roster's rows."""

    def column(self, id: str) -> "Fact":
        """One of a roster's columns, as a fact of the same sides."""
        keys: dict[str, Any] = {**vars(self.columns[id]), "source": None, "per": self.per}
        fact = Fact.model_construct(**keys)
        fact._places = self.columns[id]._places
        return fact
