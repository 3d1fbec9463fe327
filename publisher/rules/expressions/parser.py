"""Expressions have Python's syntax with lengths and percentages added. They are parsed, and never executed."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from publisher.model.base import BadValueError, Expr
from publisher.model.quantity import Length, Number, find_cells, find_feet_and_inches, find_quantity
from publisher.problems import Phrase, ProblemError, error, say
from publisher.rules.expressions.tokens import KEYWORDS, Token, tokens_of
from publisher.rules.expressions.tree import (
    Among,
    Arithmetic,
    Call,
    Comparison,
    Conditional,
    Constant,
    Logic,
    Name,
    OverRows,
    Tree,
    Unary,
    height,
    walk,
)

LONGEST, DEEPEST, TALLEST = 2000, 40, 120
FUNCTIONS = frozenset({"min", "max", "abs", "floor", "ceil"})
OVER_ROWS = ("sum", "count")
"""Like `for`, these are no reserved words: a file may have its own things of these names."""
TRUTHS = {"true": True, "false": False, "True": True, "False": False}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_FOREIGN_UNIT = re.compile(r"\b\d+\s*(yds?|yards?|km|км|ярд\w*|jard\w*)(?![\w'])", re.IGNORECASE)
_TIMES = re.compile(r"(?<=\S)(?:\s+[xх]\s+|\s*×\s*)(?=[\w(])")
_HABITS = {"is": "==", "x": "*", "et": "and", "ou": "or", "i": "and", "oraz": "and", "lub": "or", "albo": "or"}


def parse(expr: Expr) -> Tree:
    """The tree of an expression. Raises ProblemError if it has none."""
    try:
        return _parse(str(expr.source))
    except BadValueError as fault:
        raise ProblemError(error(fault.code, expr.position, fault.message, fault.hint)) from None


def sides_of(expr: Expr) -> tuple[Tree, Tree] | None:
    """The two formulas of `long x short`, which is a size if both turn out to be lengths."""
    return _sides(str(expr.source))


def trees_of(expr: Expr) -> tuple[Tree, ...]:
    """Of an expression that may be a size."""
    return sides_of(expr) or (parse(expr),)


def names_in(expr: Expr) -> set[str]:
    """Every word that the expression uses, with dotted names taken apart. None, if it cannot be parsed."""
    try:
        return {part for tree in trees_of(expr) for name in walk(tree) if isinstance(name, Name) for part in name.parts}
    except ProblemError:
        return set()


@lru_cache(maxsize=4096)
def _parse(source: str) -> Tree:
    if len(source) > LONGEST:
        raise _too_big()
    if not source.strip():
        raise BadValueError("bad-expression", say("this expression is empty"), say("write it, or remove the key"))
    if (quantity := find_quantity(source) or find_feet_and_inches(source) or find_cells(source)) is not None:
        return Constant(quantity)
    if foreign := _FOREIGN_UNIT.search(source):
        message = say("`{text}` is not a unit of length", text=foreign[1])
        raise BadValueError("bad-quantity", message, say("write in, ft, cm, m or mm"))
    parser = _Parser(list(tokens_of(source)))
    tree = parser.conditional()
    parser.expect("end")
    if height(tree) > TALLEST:
        raise _too_big()
    return tree


@lru_cache(maxsize=4096)
def _sides(source: str) -> tuple[Tree, Tree] | None:
    with suppress(BadValueError):
        if len(parts := _TIMES.split(source)) == 2 and find_quantity(source) is None:
            return _parse(parts[0]), _parse(parts[1])
    return None


def over_rows_hint() -> Phrase:
    return say("write it like {example}", example="sum(row.cost for row in side.units if row.lost)")


def _too_big() -> BadValueError:
    return BadValueError(
        "limit",
        say(
            "an expression may have {length} characters, {depth} levels of brackets and {terms} terms in a row",
            length=LONGEST,
            depth=DEEPEST,
            terms=TALLEST,
        ),
        say("name its parts under `values`"),
    )


def _decimal_comma() -> BadValueError:
    return BadValueError(
        "bad-expression",
        say("a comma between two digits could be a decimal comma"),
        say("in a formula write 0.5 with a point, and put a space after a comma that separates"),
    )


class _Parser:
    """One method for each level of precedence, loosest first."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.index, self.depth = tokens, 0, 0

    def take(self, *kinds: str) -> Token | None:
        token = self.tokens[self.index]
        if token.kind not in kinds:
            return None
        self.index += 1
        return token

    def expect(self, kind: str) -> None:
        if not self.take(kind):
            raise self.surprise(kind)

    def surprise(self, wanted: str = "end") -> BadValueError:
        token = self.tokens[self.index]
        if token.decimal_comma:
            return _decimal_comma()
        hint = say("look for a missing operator, number or bracket")
        if wanted != "end":
            hint = say("`{text}` is missing", text=wanted)
        if token.kind == "name":
            hint = self.mend_for(token.text) or hint
        if token.kind == "end":
            return BadValueError("bad-expression", say("this expression stops too soon"), hint)
        return BadValueError(
            "bad-expression", say("`{text}` cannot stand here in an expression", text=token.text), hint
        )

    def mend_for(self, word: str) -> Phrase | None:
        """For a word that stands where an operator should."""
        if word == "for":
            return over_rows_hint()
        if meant := word.lower() if word.lower() in KEYWORDS else _HABITS.get(word.lower()):
            return say("did you mean `{name}`?", name=meant)
        if self.index == 1 == len(self.tokens) - 2 and (first := self.tokens[0]).kind == "amount":
            return say("did you mean `{name}`?", name=first.text)  # `2 VP`, `6 turns`
        return None

    def nested(self, read: Callable[[], Tree]) -> Tree:
        self.depth += 1
        if self.depth > DEEPEST:
            raise _too_big()
        tree = read()
        self.depth -= 1
        return tree

    def conditional(self) -> Tree:
        then = self.either()
        if not self.take("if"):
            return then
        condition = self.either()
        self.expect("else")
        return Conditional(condition, then, self.nested(self.conditional))

    def either(self) -> Tree:
        operands = [self.both()]
        while self.take("or"):
            operands.append(self.both())
        return _joined("or", operands)

    def both(self) -> Tree:
        operands = [self.negation()]
        while self.take("and"):
            operands.append(self.negation())
        return _joined("and", operands)

    def negation(self) -> Tree:
        return Unary("not", self.nested(self.negation)) if self.take("not") else self.comparison()

    def comparison(self) -> Tree:
        left = self.sum()
        if self.take("not"):
            self.expect("in")
            return Unary("not", Among(left, self.bracketed()))
        if self.take("in"):
            return Among(left, self.bracketed())
        chain: list[Tree] = []
        while sign := self.take(*_COMPARISONS):
            chain.append(Comparison(sign.kind, left, left := self.sum()))
        return _joined("and", chain) if chain else left

    def sum(self) -> Tree:
        tree = self.product()
        while sign := self.take("+", "-"):
            tree = Arithmetic(sign.kind, tree, self.product())
        return tree

    def product(self) -> Tree:
        tree = self.signed()
        while sign := self.take("*", "/", "//", "%"):
            tree = Arithmetic(sign.kind, tree, self.signed())
        return tree

    def signed(self) -> Tree:
        if not (sign := self.take("-", "+")):
            return self.atom()
        operand = self.nested(self.signed)
        if sign.kind == "+":
            return operand
        if isinstance(operand, Constant) and isinstance(operand.value, Number | Length):
            return Constant(replace(operand.value, value=-operand.value.value))
        return Unary("-", operand)

    def atom(self) -> Tree:
        if self.take("("):
            tree = self.nested(self.conditional)
            self.expect(")")
            return tree
        if not (token := self.take("amount", "name")):
            raise self.surprise()
        if token.amount is not None:
            return Constant(token.amount)
        if token.text in TRUTHS:
            return Constant(TRUTHS[token.text])
        name, start = Name(tuple(token.text.split("."))), self.index
        if self.tokens[start].kind != "(":
            return name
        if name.dotted in OVER_ROWS and (over := self.over_rows(name.dotted)):
            return over
        arguments = self.bracketed()
        # min(kills * 0,5, 3) would be well formed both ways.
        squeezed = any(token.decimal_comma for token in self.tokens[start : self.index])
        if squeezed and name.dotted in ("min", "max") and len(arguments) > 2:
            raise _decimal_comma()
        return Call(name, arguments)

    def over_rows(self, function: str) -> OverRows | None:
        if not self.has_for():
            return None
        self.expect("(")
        item = self.nested(self.conditional)
        if self.tokens[self.index].text != "for":
            raise self.surprise()
        self.index += 1
        row, within, roster = self.take("name"), self.take("in"), self.take("name")
        if not (row and within and roster) or "." in row.text:
            raise BadValueError("bad-expression", self.surprise().message, over_rows_hint())
        condition = self.nested(self.either) if self.take("if") else None
        self.expect(")")
        return OverRows(function, item, row.text, Name(tuple(roster.text.split("."))), condition)

    def has_for(self) -> bool:
        """The brackets that open here have a `for` after something else."""
        depth = 0
        for token, following in pairwise(self.tokens[self.index :]):
            depth += (token.kind in ("(", "[")) - (token.kind in (")", "]"))
            if not depth:
                break
            if depth == 1 and following.text == "for" and token.kind in ("name", "amount", ")", "]"):
                return True
        return False

    def bracketed(self) -> tuple[Tree, ...]:
        if not (opening := self.take("(", "[")):
            raise self.surprise("(")
        closing = ")" if opening.kind == "(" else "]"
        items = [self.nested(self.conditional)]
        while self.take(",") and self.tokens[self.index].kind != closing:
            items.append(self.nested(self.conditional))
        self.expect(closing)
        return tuple(items)


def _joined(operator: str, operands: list[Tree]) -> Tree:
    return operands[0] if len(operands) == 1 else Logic(operator, tuple(operands))
