"""The length of the game."""

from typing import Annotated, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from publisher.model.base import Expr, Ruled, Text, figures_of, short_for
from publisher.model.dice import Roll
from publisher.model.quantity import Range, meant_by


class ExtraTurn(Ruled):
    """A roll, at the end of what would be the last turn, for one more."""

    roll: Roll
    """The dice."""
    needs: Range
    """The results that give the turn."""

    @model_validator(mode="after")
    def _settle_dice(self, info: ValidationInfo) -> Self:
        return self.model_copy(update={"roll": meant_by(self.roll, [self.needs], figures_of(info))})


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
