"""Puts forms together as a person would say them: sums flat, negations inside, and nothing that is known left in.

Besides the leaves, the results use `sum`, `minus`, `product`, `/`, `%`, `floor`, `ceil`, `abs`, `min`, `max`, `if`,
`all`, `any`, `not`, `is`, `is not`, `look up`, `over rows`, `won`, `not won`, `plays`, `sits out` and the comparisons.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from publisher.model.quantity import Unit
from publisher.rules.expressions.operators import COMPARISONS, ROUNDINGS
from publisher.rules.scoring.forms import NO, YES, Form

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "is": "is not", "is not": "is"}
_OPPOSITES |= {"won": "not won", "not won": "won", "plays": "sits out", "sits out": "plays"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def number(value: Fraction | int, unit: Unit | None = None, made_of: Sequence[Form] = ()) -> Form:
    figures = tuple(dict.fromkeys(figure for part in made_of for figure in part.figures))
    return Form("constant", value=Fraction(value), unit=unit, figures=figures)


def is_constant(form: Form) -> bool:
    return form.operator == "constant"


def is_zero(form: Form) -> bool:
    return is_constant(form) and form.value == 0


def amount(form: Form) -> Form:
    """A condition counts as 1 or 0."""
    return choice(form, number(1), number(0)) if form.kind == "flag" else form


def _unit(parts: Sequence[Form]) -> Unit | None:
    return next((part.unit for part in parts if part.unit), None)


def _foldable(parts: Sequence[Form]) -> bool:
    return all(map(is_constant, parts)) and len({part.unit for part in parts if part.unit}) < 2


def _flat(operator: str, parts: Sequence[Form]) -> list[Form]:
    return [inner for part in parts for inner in (part.parts if part.operator == operator else [part])]


def minus(form: Form) -> Form:
    if is_constant(form):
        return replace(amount(form), value=-Fraction(form.value))
    if form.operator == "sum":
        return total([minus(part) for part in form.parts])
    return form.parts[0] if form.operator == "minus" else Form("minus", (form,), unit=form.unit)


def total(parts: Sequence[Form]) -> Form:
    unit = _unit(parts)
    terms = [amount(part) if is_constant(part) else part for part in _flat("sum", parts)]
    if len(fixed := [term for term in terms if is_constant(term)]) > 1 and _foldable(fixed):
        terms = [term for term in terms if not is_constant(term)]
        terms.append(number(sum(term.value for term in fixed), _unit(fixed), fixed))
    terms = sorted((term for term in terms if not is_zero(term)), key=is_negative)
    return Form("sum", tuple(terms), unit=unit) if terms[1:] else amount(terms[0]) if terms else number(0, unit)


def is_negative(form: Form) -> bool:
    return form.operator == "minus" or (is_constant(form) and form.value < 0)


def product(parts: Sequence[Form]) -> Form:
    """Its constant comes last."""
    unit, factors = _unit(parts), list[Form]()
    for part in parts:
        factors += _flat("product", [part.parts[0], number(-1)] if part.operator == "minus" else [part])
    if flags := [factor for factor in factors if factor.kind == "flag"]:
        return choice(every(flags), product([factor for factor in factors if factor.kind != "flag"]), number(0, unit))
    fixed, rest = [f for f in factors if is_constant(f)], [f for f in factors if not is_constant(f)]
    scale = fixed[0] if len(fixed) == 1 else number(math.prod(factor.value for factor in fixed), _unit(fixed), fixed)
    if not rest or is_zero(scale):
        return replace(scale, unit=unit)
    if scale.value != 1 or scale.unit or (scale.figures and not rest[1:]):
        rest.append(scale)
    return Form("product", tuple(rest), unit=unit) if rest[1:] else rest[0]


def quotient(above: Form, below: Form) -> Form:
    unit = None if below.unit else above.unit
    if is_constant(below) and below.value and _foldable([above, below]):
        return number(above.value / below.value, unit, [above, below])
    if is_constant(below) and not below.unit and (below.value == 1 or (below.value * 1000).denominator > 1):
        return product([above, number(1 / below.value, None, [below])])  # "÷ 1/3" can be read in two ways
    return Form("/", (above, below), unit=unit)


def rounded(way: str, form: Form) -> Form:
    """`floor`, `ceil` or `abs`."""
    if is_constant(form):
        return number(ROUNDINGS[way](form.value), form.unit, [form])
    if form.operator == "product" and is_constant(form.parts[1]) and form.parts[1].value == 1 and not form.unit:
        form = form.parts[0]
    if way != "abs" and form.operator == "read" and form.value.kind == "fact":
        return form  # a count is whole
    if form.unit and way != "abs":
        one = number(1, form.unit)
        return product([rounded(way, quotient(form, one)), one])
    return Form(way, (form,), unit=form.unit)


def extreme(way: str, parts: Sequence[Form]) -> Form:
    """`min` or `max`, with its constant last."""
    terms = _flat(way, parts)
    fixed, rest = [term for term in terms if is_constant(term)], [term for term in terms if not is_constant(term)]
    if fixed and _foldable(fixed):
        fixed = [(min if way == "min" else max)(fixed, key=lambda term: term.value)]
    terms = [*dict.fromkeys(rest), *fixed]
    return Form(way, tuple(terms), unit=_unit(parts)) if terms[1:] else terms[0]


def over_rows(rows: Form, item: Form, test: Form) -> Form:
    """What is the same in every row is taken out of the sum, so that it is worked out once."""
    item = amount(item)
    if item.operator == "if" and is_zero(item.parts[2]):
        return over_rows(rows, item.parts[1], every([test, item.parts[0]]))
    if is_constant(rows) or test == NO or is_zero(item):
        return number(0, item.unit)
    factors = item.parts if item.operator == "product" else (item,)
    fixed = [factor for factor in factors if is_constant(factor)]
    each = product([factor for factor in factors if not is_constant(factor)])
    added = Form("over rows", (rows, each, test), unit=each.unit)
    return product([added, *fixed])


def negation(form: Form) -> Form:
    if is_constant(form):
        return NO if form.value else YES
    if form.operator in ("all", "any"):
        return (some if form.operator == "all" else every)([negation(part) for part in form.parts])
    if form.operator in _OPPOSITES:
        return replace(form, operator=_OPPOSITES[form.operator])
    return form.parts[0] if form.operator == "not" else Form("not", (form,), kind="flag")


def every(parts: Sequence[Form]) -> Form:
    return _group("all", parts, YES)


def some(parts: Sequence[Form]) -> Form:
    return _group("any", parts, NO)


def _group(operator: str, parts: Sequence[Form], empty: Form) -> Form:
    if any(is_constant(part) and part.value != empty.value for part in parts):
        return negation(empty)
    tests = tuple(dict.fromkeys(part for part in _flat(operator, parts) if not is_constant(part)))
    joint = "is" if operator == "any" else "is not"
    if tests and all(test.operator == joint and test.parts[0] == tests[0].parts[0] for test in tests):
        options = dict.fromkeys(option for test in tests for option in test.parts[1:])
        return replace(tests[0], parts=(tests[0].parts[0], *options))
    return Form(operator, tests, kind="flag") if tests[1:] else tests[0] if tests else empty


def comparison(sign: str, left: Form, right: Form) -> Form:
    """Of amounts, or of two conditions. A constant stands on the right."""
    if _foldable([left, right]):
        return YES if COMPARISONS[sign](left.value, right.value) else NO
    if is_constant(left) and not is_constant(right):
        return comparison(_MIRRORED.get(sign, sign), right, left)
    if left.kind == "flag" and is_constant(right) and not right.unit:
        return choice(left, comparison(sign, number(1), right), comparison(sign, number(0), right))
    if not (left.kind == right.kind == "flag" and sign in ("==", "!=")):
        left, right = amount(left), amount(right)
    if is_zero(right) and (pair := difference(left)):
        return comparison(sign, *pair)
    return Form(sign, (left, right), kind="flag")


def difference(form: Form) -> tuple[Form, Form] | None:
    """`a` and `b`, if this is `a - b`."""
    if form.operator == "sum" and [part.operator == "minus" for part in form.parts] == [False, True]:
        return amount(form.parts[0]), amount(form.parts[1].parts[0])
    return None


def mirrored(form: Form) -> Form:
    """The same comparison, from the other end."""
    return replace(form, operator=_MIRRORED.get(form.operator, form.operator), parts=form.parts[::-1])


def choice(test: Form, then: Form, otherwise: Form) -> Form:
    if then.kind != otherwise.kind:
        then, otherwise = amount(then), amount(otherwise)
    if is_constant(test) or then == otherwise:
        return then if test.value else otherwise
    if then.kind == "flag" and is_constant(then):
        return some([test, otherwise]) if then.value else every([negation(test), otherwise])
    if then.kind == "flag" and is_constant(otherwise):
        return some([negation(test), then]) if otherwise.value else every([test, then])
    if then.operator == "if" and then.parts[2] == otherwise:
        test, then = every([test, then.parts[0]]), then.parts[1]
    elif otherwise.operator != "if" and (then.operator == "if" or is_zero(then)) and not is_zero(otherwise):
        test, then, otherwise = negation(test), otherwise, then
    vocabularies = tuple(dict.fromkeys([*then.vocabularies, *otherwise.vocabularies]))
    return Form("if", (test, then, otherwise), kind=then.kind, unit=_unit([then, otherwise]), vocabularies=vocabularies)
