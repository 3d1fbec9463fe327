"""What can be said of each step's value at a glance, whatever the facts."""

from collections.abc import Sequence
from fractions import Fraction

from publisher.rules.scoring.steps import ProgramStep

Bounds = tuple[Fraction | None, Fraction | None]
"""The least and the most. None where nothing is known."""
UNKNOWN: Bounds = (None, None)


def bounds_of(step: ProgramStep, steps: Sequence[ProgramStep], earlier: Sequence[Bounds]) -> Bounds:
    """For any step but a fact, given the bounds of the steps before it."""
    if isinstance(step.value, Fraction):
        return step.value, step.value
    if step.operator not in ("add", "subtract", "multiply", "if"):
        return UNKNOWN
    first, second = (earlier[argument] for argument in step.arguments[-2:])
    if step.operator == "if":
        return _of_choice(step, steps[step.arguments[0]], first, second)
    if step.operator == "multiply":
        products = [a * b for a in first for b in second if a is not None and b is not None]
        return (min(products), max(products)) if len(products) == 4 else UNKNOWN
    if step.operator == "subtract":
        second = (second[1] and -second[1], second[0] and -second[0])
    low, high = (None if a is None or b is None else a + b for a, b in zip(first, second, strict=True))
    return low, high


def _of_choice(step: ProgramStep, condition: ProgramStep, then: Bounds, otherwise: Bounds) -> Bounds:
    lows, highs = ([end for end in ends if end is not None] for ends in zip(then, otherwise, strict=True))
    low, high = min(lows) if len(lows) == 2 else None, max(highs) if len(highs) == 2 else None
    if condition.operator == "less" and condition.arguments == step.arguments[1:]:  # the lesser of two
        return low, min(highs, default=None)
    if condition.operator == "less" and condition.arguments[::-1] == step.arguments[1:]:
        return max(lows, default=None), high
    return low, high
