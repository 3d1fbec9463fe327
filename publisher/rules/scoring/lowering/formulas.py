"""From the tree of a formula to typed steps."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import reduce

from publisher.model.base import Expr
from publisher.problems import say
from publisher.rules.expressions import tree as t
from publisher.rules.expressions.figures import located
from publisher.rules.expressions.operators import check_arguments, wrong_type, zero_divisor
from publisher.rules.expressions.parser import FUNCTIONS, parse
from publisher.rules.scoring.forms import Form
from publisher.rules.scoring.lowering.terms import Operand, Scope, Typed, unknown_option
from publisher.rules.scoring.steps import Fault


class Formulas(ABC):
    """The operators. What names mean is left to the subclass."""

    def __init__(self) -> None:
        self.build = Typed()
        self._forms: dict[int, Form] = {}
        self._below: list[Operand] = []
        """The parts of the tree that is being lowered."""
        self.looked_up: dict[tuple[str, int], set[int]] = {}
        """The steps that choose each table's row (0) and column (1)."""

    @abstractmethod
    def named(self, name: t.Name, scope: Scope) -> Operand: ...

    @abstractmethod
    def called(self, call: t.Call, scope: Scope) -> Operand: ...

    @abstractmethod
    def over_rows(self, tree: t.OverRows, scope: Scope) -> Operand: ...

    @abstractmethod
    def is_function(self, name: t.Name) -> bool:
        """Whether calling it calls one of the scenario's own functions."""

    @abstractmethod
    def bare_names(self, scope: Scope) -> Sequence[Collection[str]]:
        """All that a bare name can be, other than an option."""

    def term(self, expr: Expr, scope: Scope, options: Sequence[str] = ()) -> Operand:
        with located(expr.position):
            term = self.lower(parse(expr), replace(scope, position=expr.position), options)
        self._forms[id(expr)] = term.form
        return term

    def form_of(self, expr: Expr | None) -> Form | None:
        """Of a formula of the scenario, unless no side ever reads it."""
        return self._forms.get(id(expr))

    def condition(self, expr: Expr | None, scope: Scope) -> int:
        """True, if there is none."""
        if expr is None:
            return self.build.true
        with located(expr.position):
            return self.build.flag(self.term(expr, scope))

    def number(self, expr: Expr, scope: Scope) -> int:
        with located(expr.position):
            return self.build.number(self.term(expr, scope))

    def under(self, condition: int, scope: Scope) -> Scope:
        """The scope of what is read only when the condition holds."""
        return replace(scope, ruled_out=True) if condition == self.build.false else scope

    def lower(self, tree: t.Tree, scope: Scope, options: Sequence[str] = ()) -> Operand:
        """`options` are the words expected here, which go before any other meaning of a name."""
        beside, self._below = self._below, []
        try:
            term = self._formed(self._lower(tree, scope, options), tree, self._below)
        finally:
            self._below = beside
        beside.append(term)
        if scope.parts is not None:
            scope.parts[id(tree)] = term.step, term.unit
        return term

    def _formed(self, term: Operand, tree: t.Tree, below: list[Operand]) -> Operand:
        if isinstance(tree, t.Constant | t.Name | t.OverRows) or (
            isinstance(tree, t.Call) and self.is_function(tree.name)
        ):
            return term
        if isinstance(tree, t.Call) and tree.name.dotted not in FUNCTIONS:
            below = below[: len(tree.arguments)]  # a look-up may lower them more than once
            for axis, part in enumerate(below):
                step = self.build.count(part.step) if part.kind == "flag" else part.step
                self.looked_up.setdefault((tree.name.dotted, axis), set()).add(step)
        known, parts = self.build.known(term.step), [part.form for part in below]
        if known is not None and all(part.operator in ("constant", "word") for part in parts):
            figures = tuple(dict.fromkeys(figure for part in parts for figure in part.figures))
            return term.formed("word" if term.kind == "word" else "constant", value=known, figures=figures)
        match tree:
            case t.Call() if tree.name.dotted not in FUNCTIONS:
                return term.formed("look up", *parts, value=tree.name.dotted)
            case t.Call():
                return term.formed(tree.name.dotted, *parts)
            case t.Among() | t.Conditional():
                return term.formed("in" if isinstance(tree, t.Among) else "if", *parts)
        return term.formed(tree.operator, *parts)

    def _lower(self, tree: t.Tree, scope: Scope, options: Sequence[str]) -> Operand:
        build = self.build
        match tree:
            case t.Constant():
                return build.literal(tree.value)
            case t.Name() if tree.dotted in options and tree.dotted not in dict(scope.arguments):
                return build.word(tree.dotted, options)
            case t.Name() if options and self._only_a_word(tree, scope):
                raise unknown_option(tree.dotted, options, [name for names in self.bare_names(scope) for name in names])
            case t.Name():
                return self.named(tree, scope)
            case t.Unary("not"):
                return Operand(build.negate(build.flag(self.lower(tree.operand, scope))), "flag")
            case t.Unary():
                operand = build.amount(self.lower(tree.operand, scope))
                return replace(operand, step=build.apply("subtract", build.zero, operand.step))
            case t.Arithmetic():
                left, right = (build.amount(self.lower(part, scope)) for part in (tree.left, tree.right))
                return self._arithmetic(tree.operator, left, right, scope)
            case t.Comparison():
                return Operand(self._comparison(tree.operator, tree.left, tree.right, scope), "flag")
            case t.Among():
                item = self.lower(tree.item, scope)
                others = [self.lower(option, scope, item.options) for option in tree.options]
                return Operand(build.some(self._compared("==", item, other) for other in others), "flag")
            case t.Logic():
                return self._logic(tree, scope)
            case t.Conditional():
                return self._conditional(tree, scope, options)
            case t.Call() if tree.name.dotted in FUNCTIONS:
                return self._function(tree.name.dotted, [self.lower(part, scope) for part in tree.arguments])
            case t.Call():
                return self.called(tree, scope)
            case t.OverRows():
                return self.over_rows(tree, scope)

    def _only_a_word(self, tree: t.Tree, scope: Scope) -> bool:
        return isinstance(tree, t.Name) and len(tree.parts) == 1 and not self.means_something(tree.dotted, scope)

    def means_something(self, name: str, scope: Scope) -> bool:
        return any(name in names for names in self.bare_names(scope))

    def _comparison(self, sign: str, left: t.Tree, right: t.Tree, scope: Scope) -> int:
        if sign not in ("==", "!="):
            return self.build.compare(sign, *self.build.amounts([self.lower(left, scope), self.lower(right, scope)])[1])
        if self._only_a_word(left, scope) and not self._only_a_word(right, scope):
            left, right = right, left
        first = self.lower(left, scope)
        return self._compared(sign, first, self.lower(right, scope, first.options))

    def _compared(self, sign: str, first: Operand, second: Operand) -> int:
        if first.kind == "word":
            self.build.among(second, first.options)
        return self.build.compare(sign, *self.build.alike([first, second])[1])

    def _logic(self, tree: t.Logic, scope: Scope) -> Operand:
        conditions = []
        for operand in tree.operands:
            conditions.append(condition := self.build.flag(self.lower(operand, scope)))
            if condition == (self.build.false if tree.operator == "and" else self.build.true):
                scope = replace(scope, ruled_out=True)
        return Operand((self.build.every if tree.operator == "and" else self.build.some)(conditions), "flag")

    def _conditional(self, tree: t.Conditional, scope: Scope, options: Sequence[str]) -> Operand:
        condition = self.build.flag(self.lower(tree.condition, scope))
        then = self.lower(tree.then, self.under(condition, scope), options)
        otherwise = self.lower(tree.otherwise, self.under(self.build.negate(condition), scope), options)
        shared, steps = self.build.alike([then, otherwise])
        return replace(shared, step=self.build.choose(condition, *steps))

    def _arithmetic(self, sign: str, left: Operand, right: Operand, scope: Scope) -> Operand:
        build = self.build
        if sign in ("+", "-"):
            shared, steps = build.amounts([left, right])
            return replace(shared, step=build.apply("add" if sign == "+" else "subtract", *steps))
        if sign == "*":
            if left.unit and right.unit:
                raise wrong_type(say("a number"), say("a length"))
            return Operand(build.apply("multiply", left.step, right.step), "number", left.unit or right.unit)
        shared, (above, below) = build.amounts([left, right]) if right.unit else (left, [left.step, right.step])
        if below == build.zero and not scope.ruled_out and scope.turn is None and not scope.arguments:
            raise zero_divisor()
        hint = say("guard it: `a / b if b > 0 else 0`")
        fault = build.fault(Fault("division-by-zero", scope.position, say("this divides by zero"), hint))
        step = build.apply("divide", above, below)
        if sign != "/":
            step = build.apply("floor", step)
        if sign == "%":
            step = build.apply("subtract", above, build.apply("multiply", step, below))
        step = build.choose(build.apply("equal", below, build.zero), fault, step)
        return Operand(step, "number", None if right.unit and sign != "%" else shared.unit)

    def _function(self, function: str, arguments: list[Operand]) -> Operand:
        build = self.build
        check_arguments(function, len(arguments))
        shared, steps = build.amounts(arguments)
        if function in ("min", "max"):
            return replace(shared, step=reduce(build.least if function == "min" else build.most, steps))
        if function == "floor":
            return replace(shared, step=build.apply("floor", steps[0]))
        opposite = build.apply("subtract", build.zero, steps[0])
        if function == "abs":
            return replace(shared, step=build.most(steps[0], opposite))
        return replace(shared, step=build.apply("subtract", build.zero, build.apply("floor", opposite)))
