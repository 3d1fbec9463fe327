"""The length of the game, what happens in its turns, and what they are called."""

import re
from dataclasses import replace
from typing import Annotated, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from publisher.model.base import Expr, Node, Ruled, Text, figures_of, short_for
from publisher.model.dice import Roll
from publisher.model.quantity import Counts, Range, meant_by


class ExtraTurn(Ruled):
    """A roll or a condition, at the end of what would be the last turn, for one more."""

    roll: Roll | None = None
    """The dice."""
    needs: Range | None = None
    """The results that give the turn."""
    when: Expr | None = None
    """In place of a roll: the turn is played if this holds."""
    explain: Text | None = None
    """Your own words for `when`."""

    @model_validator(mode="after")
    def _settle_dice(self, info: ValidationInfo) -> Self:
        return self.model_copy(update={"roll": self.roll and meant_by(self.roll, [self.needs], figures_of(info))})


class GameLength(Ruled):
    """How long the game lasts."""

    turns: Expr | None = None
    """The number of turns."""
    extra: dict[str, ExtraTurn] = {}
    """Rolls or conditions for further turns, in order. The first that fails ends the game."""
    fact: str | None = None
    """The count that holds the turns played. With it, the game goes on until the last turn or an ending."""
    rulebook: str | None = None
    """The rulebook rule that sets the length, in place of `turns`."""
    unlimited: bool = False
    """The game has no turn limit."""
    track: Expr | None = None
    """With `unlimited`: the turns for which the scoring sheet has boxes."""
    label: Text | None = None
    """The length in two or three words, where `turns` does not give it."""
    text: Text | None = None
    """Anything more about it."""

    @property
    def has_last_turn(self) -> bool:
        return bool(self.turns or self.rulebook)


ShortLength = Annotated[GameLength, BeforeValidator(short_for("turns"), json_schema_input_type=str | int | GameLength)]


class Event(Ruled):
    """Something that happens in certain turns."""

    turns: Counts
    """A turn, a range of turns, or a list of them."""
    text: Text
    """What happens."""
    name: Text | None = None
    """A word or two, which stand for it on the scoring sheet's turn track."""


class TurnName(Node):
    """The game's own word for a turn. Sentences are built round these three phrases, which are never inflected."""

    name: Text
    """The game's word for a turn, as it stands before a number, in lower case: `round`."""
    each: Text | None = None
    """How to say that something is done in every turn, in lower case: `each round`."""
    count: Text | None = None
    """A number of turns, in all its plural forms: `{n, plural, one {# round} other {# rounds}}`."""

    @model_validator(mode="after")
    def _with_english_phrases(self) -> Self:
        """They follow from the name. The check of keys asks any other language for its own."""
        name = self.name.source
        plural = re.sub(r"(?<![aeiou])y$", "ie", name) + ("es" if re.search("(s|x|ch|sh)$", name) else "s")
        phrases = {"each": f"each {name}", "count": f"{{n, plural, one {{# {name}}} other {{# {plural}}}}}"}
        for key in (key for key in phrases if getattr(self, key) is None):
            position = replace(self.name.position, path=(*self.name.position.path[:-1], key))
            object.__setattr__(self, key, replace(self.name, source=phrases[key], position=position))
        return self


ShortTurnName = Annotated[TurnName, BeforeValidator(short_for("name"), json_schema_input_type=str | TurnName)]
