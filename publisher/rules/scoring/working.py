"""A scoring line's arithmetic, with the numbers of one game in it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from publisher.rules.expressions import tree as t
from publisher.rules.expressions.operators import written
from publisher.rules.scoring.program import Line, Working
from publisher.rules.scoring.states import spelt

_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "//": 2, "%": 2}


def working_of(line: Line, values: Sequence[Any]) -> str:
    if not values[line.applies]:
        return ""
    if line.working:
        text = _shown(line.working.tree, line.working, values, 0)
    else:
        text = " + ".join(_number(values[points], 1) for points in line.turns.values())
    uncapped, points = values[line.uncapped], values[line.points]
    return text if uncapped == points else f"{'min' if points < uncapped else 'max'}({text}, {written(points)})"


def _number(value: Fraction, binding: int) -> str:
    text = written(value)
    return f"({text})" if binding and (value < 0 or "/" in text) else text


def _shown(tree: t.Tree, working: Working, values: Sequence[Any], binding: int, inside_call: bool = False) -> str:
    match tree:
        case t.Conditional():
            chosen = tree.then if values[working.parts[id(tree.condition)][0]] else tree.otherwise
            return _shown(chosen, working, values, binding)
        case t.Arithmetic():
            own = _BINDING[tree.operator]
            left, right = _shown(tree.left, working, values, own), _shown(tree.right, working, values, own + 1)
            text = f"{left} {tree.operator.replace('*', '×')} {right}"
            return f"({text})" if own < binding else text
        case t.Unary("-"):
            text = "-" + _shown(tree.operand, working, values, 3)
            return f"({text})" if binding > 2 else text
        case t.Call() if id(tree.arguments[0]) in working.parts:  # a roster has no value of its own
            arguments = [_shown(argument, working, values, 0, inside_call=True) for argument in tree.arguments]
            return f"{tree.name.dotted}({', '.join(arguments)})"
    step, unit = working.parts[id(tree)]
    value = values[step]
    if isinstance(value, bool) and not inside_call:
        return str(int(value))
    if isinstance(value, Fraction):
        return _number(value, binding) + (f" {unit}" if unit else "")
    return spelt(value) if isinstance(value, bool | str) else "?"
