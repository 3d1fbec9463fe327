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

MOST_PIPS, MOST_PIPS_SORTED = 2000, 1000
"""Dice times faces, in a roll whose odds are worked out; and in one that keeps several of its dice."""


def results_of(dice: Dice, opposed: bool = False) -> Sequence[int]:
    """Every result, in order. An opposed roll gives the first player's less the second's."""
    if dice.digits:
        faces = product(range(1, dice.faces + 1), repeat=dice.count)
        rolls = [int("".join(map(str, digits))) * dice.times + dice.plus for digits in faces]
        return sorted({first - second for first in rolls for second in rolls}) if opposed else rolls
    added = dice.kept if dice.keep else dice.count
    least, spread = added * dice.times + dice.plus, added * (dice.faces - 1) * dice.times
    return range(-spread, spread + 1, dice.times) if opposed else range(least, least + spread + 1, dice.times)


def covers(span: Span, value: Fraction | int) -> bool:
    """Whether a range with numbers for ends holds the value."""
    assert not isinstance(span.low, str) and not isinstance(span.high, str)
    above = span.low is None or (value > span.low if span.low_open else value >= span.low)
    below = span.high is None or (value < span.high if span.high_open else value <= span.high)
    return (above and below) != span.outside


def check_budget(dice: Dice) -> None:
    most = MOST_PIPS_SORTED if dice.keep and dice.kept > 1 else MOST_PIPS
    if dice.count * dice.faces > most:
        message = say("`{text}` is past the limit for a roll", text=dice.typed)
        fewer = replace(dice, count=max(most // dice.faces, 1))
        hint = say(
            "the dice times their faces may come to {most}: use at most `{roll}`",
            most=most,
            roll=(fewer if fewer.count > fewer.kept else fewer.bare).typed,
        )
        raise BadValueError("limit", message, hint)


def _die(dice: Dice) -> "icepool.Die[int]":
    import icepool  # slow to import, and most checks need no chances

    if dice.digits:
        return icepool.Die(results_of(dice))
    one = icepool.d(dice.faces)
    keeping = one.highest if dice.keep == "highest" else one.lowest
    rolled: icepool.Die[int] = keeping(dice.count, dice.kept) if dice.keep else dice.count @ one
    return rolled * dice.times + dice.plus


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
