"""What a roll can give, and how likely each result is."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from publisher.model.base import BadValueError
from publisher.model.quantity import Dice, Span
from publisher.problems import say

if TYPE_CHECKING:
    import icepool

MOST_PIPS = 2000
"""Dice times faces, in a roll whose odds are worked out."""


def dice_name(dice: Dice) -> str:
    if dice.digits:
        return "d" + str(dice.faces) * dice.count
    return f"{dice.count if dice.count > 1 else ''}d{dice.faces}"


def results_of(dice: Dice, opposed: bool = False) -> Sequence[int]:
    """Every result, in order. An opposed roll gives the first player's less the second's."""
    if dice.digits:
        rolls = [int("".join(map(str, faces))) for faces in product(range(1, dice.faces + 1), repeat=dice.count)]
        return sorted({first - second for first in rolls for second in rolls}) if opposed else rolls
    spread = dice.count * (dice.faces - 1)
    return range(-spread, spread + 1) if opposed else range(dice.count, dice.count + spread + 1)


def covers(span: Span, value: Fraction | int) -> bool:
    """Whether a range with numbers for ends holds the value."""
    assert not isinstance(span.low, str) and not isinstance(span.high, str)
    above = span.low is None or (value > span.low if span.low_open else value >= span.low)
    return above and (span.high is None or (value < span.high if span.high_open else value <= span.high))


def check_budget(dice: Dice) -> None:
    if dice.count * dice.faces > MOST_PIPS:
        message = say("`{text}` is past the limit for a roll", text=dice_name(dice))
        hint = say(
            "the dice times their faces may come to {most}: use at most `{roll}`",
            most=MOST_PIPS,
            roll=dice_name(replace(dice, count=MOST_PIPS // dice.faces)),
        )
        raise BadValueError("limit", message, hint)


def _die(dice: Dice) -> "icepool.Die[int]":
    import icepool  # slow to import, and most checks need no chances

    return icepool.Die(results_of(dice)) if dice.digits else dice.count @ icepool.d(dice.faces)


@lru_cache(maxsize=64)
def chances_of(dice: Dice, opposed: bool = False) -> dict[int, Fraction]:
    check_budget(dice)
    die = _die(dice) - _die(dice) if opposed else _die(dice)
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items()}


@lru_cache(maxsize=512)
def successes(dice: int, chance: Fraction) -> tuple[Fraction, ...]:
    """The chance of none, one, two and so on, when each of the dice succeeds with this chance."""
    import icepool

    pool = dice @ icepool.Die({0: chance.denominator - chance.numerator, 1: chance.numerator})
    return tuple(Fraction(pool.quantity(count), pool.denominator()) for count in range(dice + 1))
