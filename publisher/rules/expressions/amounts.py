"""Formulas of constant numbers and lengths."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from publisher.model.base import BadValueError
from publisher.model.quantity import Dice, Length, Number, Quantity, Size, Span
from publisher.problems import Phrase, nearest, say
from publisher.rules.expressions import tree as t
from publisher.rules.expressions.operators import (
    ARITHMETIC,
    COMPARISONS,
    ROUNDINGS,
    check_arguments,
    mixed_units,
    within_limit,
    wrong_type,
    zero_divisor,
)
from publisher.rules.expressions.parser import FUNCTIONS

Amount = Number | Length


def kind_of(value: Quantity | bool) -> Phrase:
    match value:
        case Number():
            return say("a number")
        case Length():
            return say("a length")
        case Size():
            return say("a size")
        case Dice():
            return say("a roll")
        case Span():
            return say("a range")
    return say("a condition")


def as_amount(value: Quantity | bool) -> Amount:
    if isinstance(value, bool):
        return Number(Fraction(value))
    if isinstance(value, Number | Length):
        return value
    hint = say("name one part of it: .min or .max of a range, .width or .depth of a size")
    if isinstance(value, Dice):
        noted = f"{{kind: count, roll: {value.typed}}}"
        hint = say("use a number; or, for scoring, let the players note the roll as a fact: `{example}`", example=noted)
    raise wrong_type(say("a number"), kind_of(value), hint)


def work_out(tree: t.Tree, named: Callable[[t.Name], Quantity]) -> Quantity | bool:
    """The value of a formula, whose names `named` explains."""

    def amount(part: t.Tree) -> Amount:
        return as_amount(work_out(part, named))

    def truth(part: t.Tree) -> bool:
        if not isinstance(value := work_out(part, named), bool):
            raise wrong_type(say("a condition"), kind_of(value))
        return value

    match tree:
        case t.Constant():
            return tree.value
        case t.Name():
            return named(tree)
        case t.Unary("not"):
            return not truth(tree.operand)
        case t.Unary():
            return _arithmetic("-", Number(Fraction(0)), amount(tree.operand))
        case t.Arithmetic():
            return _arithmetic(tree.operator, amount(tree.left), amount(tree.right))
        case t.Comparison():
            return bool(COMPARISONS[tree.operator](*alike([amount(tree.left), amount(tree.right)])[1]))
        case t.Logic():
            return (all if tree.operator == "and" else any)(map(truth, tree.operands))
        case t.Among():
            item, *options = alike([amount(part) for part in t.branches(tree)])[1]
            return item in options
        case t.Conditional():
            return work_out(tree.then if truth(tree.condition) else tree.otherwise, named)
        case t.OverRows():
            return _call(tree.function, [])
        case t.Call():
            return _call(tree.name.dotted, [amount(argument) for argument in tree.arguments])


def alike(amounts: Sequence[Amount]) -> tuple[Amount, list[Fraction]]:
    """A pattern for the result, and the values in its unit. Zero needs no unit."""
    lengths = [amount for amount in amounts if isinstance(amount, Length)]
    # Feet and inches make inches, and not a fraction of a foot.
    length = next((one for one in lengths if one.unit not in ("ft", "m")), lengths[0] if lengths else None)
    if length is None:
        percents = [amount.percent for amount in amounts if isinstance(amount, Number) and amount.value]
        return Number(Fraction(0), bool(percents) and all(percents)), [amount.value for amount in amounts]
    if any(isinstance(amount, Number) and amount.value for amount in amounts):
        raise mixed_units()
    return length, [amount.to(length.unit) if isinstance(amount, Length) else amount.value for amount in amounts]


def _arithmetic(operator: str, left: Amount, right: Amount) -> Amount:
    if operator in ("/", "//", "%") and not right.value:
        raise zero_divisor()
    pattern: Amount = Number(Fraction(0))
    values = [left.value, right.value]
    if operator in ("+", "-", "%"):
        pattern, values = alike([left, right])
    elif isinstance(right, Length) and operator != "*":
        values = alike([left, right])[1]
    elif isinstance(left, Length) and isinstance(right, Length):
        raise wrong_type(say("a number"), say("a length"), say("for a size, write `x` between the two lengths"))
    elif isinstance(left, Length) or isinstance(right, Length):
        pattern = left if isinstance(left, Length) else right
    return replace(pattern, value=within_limit(ARITHMETIC[operator](*values)))


def _call(function: str, arguments: list[Amount]) -> Amount:
    if function not in FUNCTIONS:
        message = say("`{name}` cannot be called in a figure", name=function)
        raise BadValueError("unknown-name", message, nearest(function, FUNCTIONS))
    check_arguments(function, len(arguments))
    pattern, values = alike(arguments)
    if function in ROUNDINGS:
        return replace(pattern, value=ROUNDINGS[function](values[0]))
    return replace(pattern, value=min(values) if function == "min" else max(values))
