"""A parsed expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from publisher.model.quantity import Quantity


@dataclass(frozen=True)
class Constant:
    value: Quantity | bool


@dataclass(frozen=True)
class Name:
    parts: tuple[str, ...]
    """`side.kills` has two."""

    @property
    def dotted(self) -> str:
        return ".".join(self.parts)


@dataclass(frozen=True)
class Unary:
    operator: str
    """`-` or `not`."""
    operand: Tree


@dataclass(frozen=True)
class Arithmetic:
    operator: str
    """One of `+ - * / // %`."""
    left: Tree
    right: Tree


@dataclass(frozen=True)
class Comparison:
    operator: str
    """One of `== != < <= > >=`. A chain is read as several, joined by `and`."""
    left: Tree
    right: Tree


@dataclass(frozen=True)
class Logic:
    operator: str
    """`and` or `or`."""
    operands: tuple[Tree, ...]


@dataclass(frozen=True)
class Among:
    """`item in (a, b)`. `not in` is this under a `not`."""

    item: Tree
    options: tuple[Tree, ...]


@dataclass(frozen=True)
class Conditional:
    condition: Tree
    then: Tree
    otherwise: Tree


@dataclass(frozen=True)
class Call:
    name: Name
    arguments: tuple[Tree, ...]


@dataclass(frozen=True)
class OverRows:
    """`sum(item for row in roster if condition)`, or `count`."""

    function: str
    item: Tree
    row: str
    roster: Name
    condition: Tree | None


Tree = Constant | Name | Unary | Arithmetic | Comparison | Logic | Among | Conditional | Call | OverRows


def branches(tree: Tree) -> tuple[Tree, ...]:
    match tree:
        case Unary():
            return (tree.operand,)
        case Arithmetic() | Comparison():
            return tree.left, tree.right
        case Logic():
            return tree.operands
        case Among():
            return tree.item, *tree.options
        case Conditional():
            return tree.condition, tree.then, tree.otherwise
        case Call():
            return tree.name, *tree.arguments
        case OverRows():
            return tree.item, tree.roster, *filter(None, [tree.condition])
    return ()


def walk(tree: Tree) -> Iterator[Tree]:
    """The tree and everything in it, from the top down."""
    waiting = [tree]
    while waiting:
        yield (part := waiting.pop())
        waiting.extend(reversed(branches(part)))


def height(tree: Tree) -> int:
    level, levels = [tree], 0
    while level:
        level, levels = list({id(below): below for part in level for below in branches(part)}.values()), levels + 1
    return levels
