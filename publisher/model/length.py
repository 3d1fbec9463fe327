"""The length of the game."""

from typing import Annotated

from pydantic import BeforeValidator

from publisher.model.base import Expr, Ruled, Text, short_for
from publisher.model.quantity import Range, Roll


class ExtraTurn(Ruled):
    """A roll, at the end of what would be the last turn, for one more."""

    roll: Roll
    """The dice."""
    needs: Range
    """The results that give the turn."""


class GameLength(Ruled):
    """How long the game lasts."""

    turns: Expr | None = None
    """The number of turns."""
    extra: dict[str, ExtraTurn] = {}
    """Rolls for further turns, in order. The first that fails ends the game."""
    fact: str | None = None
    """The count that holds the turns played. With it, the game goes on until the last turn or an ending."""
    rulebook: str | None = None
    """The rulebook rule that sets the length, in place of `turns`."""
    label: Text | None = None
    """The length in two or three words, where `turns` does not give it."""
    text: Text | None = None
    """Anything more about it."""

    @property
    def has_last_turn(self) -> bool:
        return bool(self.turns or self.rulebook)


ShortLength = Annotated[GameLength, BeforeValidator(short_for("turns"), json_schema_input_type=str | int | GameLength)]
