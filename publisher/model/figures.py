"""The scenario's numbers: fixed, agreed on the day, or set by how many play."""

from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from publisher.model.base import BadValueError, Expr, Ruled, Text, short_for
from publisher.model.quantity import Counts
from publisher.problems import Position, say

PLAYERS = "players"
"""What formulas call the number of players."""
_PLAYERS_LABEL = Text("Players", Position(path=("glance", "players")), "publisher")
"""One of the templates' own words."""


class Figure(Ruled):
    """A number, length, size, range or roll that is written once and used by name."""

    value: Expr | None = None
    """The quantity, or a formula of other figures."""
    by_players: dict[str, Expr] = {}
    """In place of `value`: one for each number, or range of numbers, of players."""
    agreed: Counts = ()
    """In place of `value`: the numbers among which the players agree on one."""
    label: Text | None = None
    """What a figure that is settled on the day is called, in the booklet and on the scoring sheet."""
    drawn: Expr | None = None
    """For a range: the value at which the map is drawn. The middle, if left out."""

    @model_validator(mode="after")
    def _has_one_value(self) -> Self:
        given = [key for key in ("value", "by_players", "agreed") if getattr(self, key)]
        if given[1:]:
            message = say("`{key}` cannot go with `{other}`", key=given[1], other=given[0])
            raise BadValueError("conflicting-keys", message, say("remove one of them"), given[1])
        if lacking := ("value" if not given else "label" if self.agreed and not self.label else None):
            hint = say("add `{key}: {value}`", key=lacking, value="…")
            raise BadValueError("missing-key", say("the key `{key}` is missing", key=lacking), hint)
        return self

    @property
    def formulas(self) -> tuple[Expr, ...]:
        return (self.value,) if self.value else tuple(self.by_players.values())

    @property
    def position(self) -> Position:
        return self.value.position if self.value else self.at("agreed" if self.agreed else "by_players")

    @classmethod
    def of_players(cls, counts: Counts, position: Position) -> "Figure":
        """The number of players is agreed like any other."""
        figure = cls.model_construct(agreed=counts, label=_PLAYERS_LABEL)
        figure._places = {"": position}
        return figure


ShortFigure = Annotated[Figure, BeforeValidator(short_for("value"), json_schema_input_type=str | float | Figure)]
