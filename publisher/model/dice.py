"""Rolls, and the ways people type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, cast

from pydantic import GetPydanticSchema, ValidationInfo

from publisher.model.base import BadValueError, figures_of, from_scalar
from publisher.problems import say

MOST_DICE, MOST_FACES, MOST_MODIFIER = 100, 1000, 10_000
Keep = Literal["highest", "lowest"]

_DIGIT_DICE = ("66", "666")
_LATER_DIGIT_DICE = ("33", "44", "88", "333")
"""The first release read each of these as one die with that many faces, and a file may rely on it."""
_KEEP_WORDS = {
    "highest": r"highest|higher|best|meilleur|plus (?:haut|grand|élevé)|(?:naj)?wyższ[ya]|(?:старш|больш|лучш)ий",
    "lowest": r"lowest|lower|worst|pire|plus (?:bas|petit|faible)|(?:naj)?niższ[ya]|(?:младш|меньш|худш)ий",
}
_NAME = re.compile(r"\b[^\W\d]\w*")
_ROLL = re.compile(
    r"""(?:(?P<keep>highest|lowest)\s+(?:(?P<kept>\d{1,9})\s+)?of\s+)?
    (?P<count>\d{0,9})\s?[dkдкw](?P<faces>\d{1,9}|%)
    (?(keep)|(?:\s?k(?P<short>[hl])(?P<short_kept>\d{0,9}))?)
    (?:\s*[x×х*]\s*(?P<times>\d{1,9}))?
    (?:\s*(?P<sign>[-+−–])\s*(?P<plus>\d{1,9}))?""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Dice:
    count: int
    faces: int
    digits: bool = False
    """The dice are read as digits, not added: a d66 has count 2 and faces 6."""
    keep: Keep | None = field(default=None, repr=False)
    kept: int = field(default=1, repr=False)
    """With `keep`: how many of the dice are added up."""
    times: int = field(default=1, repr=False)
    plus: int = field(default=0, repr=False)
    """Added last."""
    figures: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The figures that it was written with."""

    @property
    def bare(self) -> "Dice":
        """The dice as they lie on the table, before any is dropped or any sum is done."""
        return Dice(self.count, self.faces, self.digits)

    def name(self, letter: str = "d") -> str:
        """Of the bare dice."""
        if self.digits:
            return letter + str(self.faces) * self.count
        return f"{self.count if self.count > 1 else ''}{letter}{self.faces}"

    @property
    def typed(self) -> str:
        """As an author would write it."""
        choice = f"{self.keep} {f'{self.kept} ' * (self.kept > 1)}of " if self.keep else ""
        return choice + self.name() + f"x{self.times}" * (self.times > 1) + f"{self.plus:+}" * bool(self.plus)

    @property
    def as_one_die(self) -> "Dice":
        """What the first release made of a d33 and its like. Any other roll is itself."""
        is_later = self.digits and self == self.bare and (faces := self.name("")) in _LATER_DIGIT_DICE
        return Dice(1, int(faces), figures=self.figures) if is_later else self


def find_dice(text: str) -> Dice | None:
    if len(text) > 200 or not (found := _ROLL.fullmatch(text.strip())):
        return None
    count, faces = int(found["count"] or 1), found["faces"].replace("%", "100")
    dice = Dice(count, int(faces))
    if count == 1 and faces in _DIGIT_DICE + _LATER_DIGIT_DICE:
        dice = Dice(len(faces), int(faces[0]), digits=True)
    elif not (1 <= count <= MOST_DICE and 2 <= dice.faces <= MOST_FACES):
        raise BadValueError(
            "limit",
            say("`{text}` is past the limit for a roll", text=text),
            say("a roll has 1 to {dice} dice of 2 to {faces} faces", dice=MOST_DICE, faces=MOST_FACES),
        )
    if keep := (found["keep"] or {"h": "highest", "l": "lowest"}.get((found["short"] or "").lower(), "")).lower():
        dice = replace(dice, keep=cast(Keep, keep), kept=int(found["kept"] or found["short_kept"] or 1))
        if not 1 <= dice.kept < count:
            message = say("`{text}` must keep some of its dice, and drop some", text=text)
            raise BadValueError("bad-quantity", message, say("write it like {example}", example=f"{keep} of 2d6"))
    times, plus = int(found["times"] or 1), int(found["plus"] or 0)
    if not 1 <= times <= MOST_MODIFIER or plus > MOST_MODIFIER:
        hint = say("multiply it by, or add to it, a number from 1 to {most}", most=MOST_MODIFIER)
        raise BadValueError("limit", say("`{text}` is past the limit for a roll", text=text), hint)
    return replace(dice, times=times, plus=plus if found["sign"] == "+" else -plus)


def parse_dice(text: str, figures: Mapping[str, str] | None = None) -> Dice:
    """`figures` are as typed. One that is a roll or a whole number may stand for the roll, or for a number in it."""
    spoken = text
    for keep, words in _KEEP_WORDS.items():
        spoken = re.sub(rf"(?i)^\s*(?:(?:the|le)\s+)?(?:{words})\s+(?:of|de|des|z|из)\s+", f"{keep} of ", spoken)
    if dice := find_dice(spoken):
        return dice
    used = {name: figures[name] for name in _NAME.findall(text) if figures and name in figures}
    if dice := find_dice(re.sub(r"\+\s*-", "-", _NAME.sub(lambda name: used.get(name[0], name[0]), text))):
        return replace(dice, figures=tuple(used))
    hint = say("write it like d6, 2d6, d66, d3+2, d6x10 or highest of 2d6")
    if used:
        hint = say("in a roll, a figure must be a roll or a whole number, and not a formula")
    raise BadValueError("bad-quantity", say("`{text}` is not a roll", text=text), hint)


def _roll(text: str, info: ValidationInfo) -> Dice:
    return parse_dice(text, figures_of(info))


Roll = Annotated[Dice, GetPydanticSchema(lambda *_: from_scalar(_roll))]
