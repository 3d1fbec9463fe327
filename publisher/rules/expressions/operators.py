"""Exact arithmetic, and the faults that figures and scoring have in common."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from publisher.model.base import BadValueError
from publisher.problems import Phrase, say

ARITHMETIC: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": lambda left, right: Fraction(left // right),
    "%": operator.mod,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ROUNDINGS: dict[str, Callable[[Fraction], Fraction]] = {
    "abs": abs,
    "floor": lambda value: Fraction(math.floor(value)),
    "ceil": lambda value: Fraction(math.ceil(value)),
}
MOST_DIGITS = 60


def within_limit(value: Fraction) -> Fraction:
    """Repeated squaring would otherwise fill the memory."""
    if max(abs(value.numerator), value.denominator) >= 10**MOST_DIGITS:
        raise BadValueError(
            "limit", say("a number may have {digits} digits", digits=MOST_DIGITS), say("use smaller numbers")
        )
    return value


def written(value: Fraction) -> str:
    """A number as it would be typed: 3, 2.5 or 1/3."""
    places = next((places for places in range(7) if (value * 10**places).denominator == 1), None)
    if not places:
        return str(value)
    whole, part = divmod(int(abs(value) * 10**places), 10**places)
    return f"{'-' if value < 0 else ''}{whole}.{part:0{places}}"


def wrong_type(wanted: Phrase, found: Phrase, hint: Phrase | None = None) -> BadValueError:
    return BadValueError(
        "type-mismatch",
        say("this needs {wanted}, but has {found}", wanted=wanted, found=found),
        hint or say("look at what each name in it stands for"),
    )


def mixed_units() -> BadValueError:
    return BadValueError(
        "missing-unit", say("a length is mixed with a number that has no unit"), say("add the unit: in or cm")
    )


def zero_divisor() -> BadValueError:
    return BadValueError("division-by-zero", say("this divides by zero"), say("divide by something else"))


def check_arguments(function: str, given: int) -> None:
    if function in ROUNDINGS and given != 1:
        raise wrong_arguments(f"{function}(x)")
    if function not in ROUNDINGS and given < 2:
        raise wrong_arguments(f"{function}(a, b)")


def wrong_arguments(form: str) -> BadValueError:
    return BadValueError(
        "wrong-arguments",
        say("`{name}` has the wrong number of arguments", name=form.partition("(")[0]),
        say("write it like {example}", example=form),
    )
