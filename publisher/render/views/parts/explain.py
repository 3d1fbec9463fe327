"""Expressions in words, for the lines and outcomes that their author did not explain."""

from markupsafe import Markup, escape

from publisher.model.base import Expr, Text
from publisher.render.views.game_text import GameText, joined
from publisher.rules.expressions.parser import parse
from publisher.rules.expressions.tree import (
    Among,
    Arithmetic,
    Call,
    Comparison,
    Conditional,
    Constant,
    Logic,
    Name,
    Tree,
    Unary,
)

_SIGNS = {"*": "×", "/": "÷", "-": "−", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}
_BINDING = {"or": 1, "and": 2, "+": 4, "-": 4, "*": 5, "/": 5, "//": 5, "%": 5}


def describe(words: GameText, expr: Expr) -> Markup:
    """A number, or the way to work it out."""
    return words.amount(expr) if words.figures.is_constant(expr) else _Telling(words, expr).value(parse(expr))


def describe_condition(words: GameText, expr: Expr) -> Markup:
    return _Telling(words, expr).condition(parse(expr))


def only_if(words: GameText, expr: Expr, part: Tree | None = None) -> Markup:
    """When a question is asked: by the whole condition, or by a part of it."""
    telling, condition = _Telling(words, expr), part or parse(expr)
    if isinstance(condition, Unary) and condition.operator == "not":
        return words.word("sheet.skip_if", "Skip if {condition}.", condition=telling.condition(condition.operand))
    return words.word("sheet.only_if", "Only if {condition}.", condition=telling.condition(condition))


def _binding(tree: Tree) -> int:
    match tree:
        case Conditional():
            return 0
        case Logic() | Arithmetic():
            return _BINDING[tree.operator]
        case Comparison() | Among():
            return 3
    return 9


def _signed(left: Markup, sign: str, right: Markup) -> Markup:
    return Markup("{}\u00a0{} {}").format(left, sign, right)


def _bracketed(text: Markup, needed: bool) -> Markup:
    return Markup("({})").format(text) if needed else text


class _Telling:
    def __init__(self, words: GameText, expr: Expr) -> None:
        self.words, self.word, self.scenario, self.position = words, words.word, words.scenario, expr.position

    def condition(self, tree: Tree) -> Markup:
        match tree:
            case Unary("not", Name() | Call() as flag):
                return self.words.labelled(self.value(flag), self.word("no", "no"))
            case Unary("not", operand):
                return self.word("explain.not", "not ({condition})", condition=self.condition(operand))
            case Logic(operator, operands):
                parts = [_bracketed(self.condition(part), _binding(part) < _binding(tree)) for part in operands]
                link = self.word("explain.and", "and") if operator == "and" else self.word("explain.or", "or")
                return Markup(" <b>{}</b> ").format(link).join(parts)
            case Among(item, options):
                names = [self._option(item, option) or self.value(option) for option in options]
                return _signed(self.value(item), "=", self.words.translator.listing(names, "or"))
            case Comparison(operator, left, right):
                return self._comparison(operator, left, right)
        return self.value(tree)

    def _comparison(self, operator: str, left: Tree, right: Tree) -> Markup:
        sign = escape(_SIGNS.get(operator, operator))
        for fact, other in ((left, right), (right, left)):
            if not self._option(other, fact) and (option := self._option(fact, other)):
                return _signed(self.value(fact), sign, option)
        match left, right:
            case Name((first, "score")), Name((second, "score")):
                totals = _signed(self._side(first), sign, self._side(second))
                return self.words.labelled(self.word("score.total", "Total"), totals)
        return _signed(self._operand(left, 4), sign, self._operand(right, 4))

    def _option(self, fact: Tree, option: Tree) -> Markup:
        """The words for `option`, if it is one of the things that `fact` can be."""
        if not isinstance(option, Name) or len(option.parts) > 1:
            return Markup()
        id, owner = option.dotted, fact.parts[-1] if isinstance(fact, Name) else ""
        if owner in self.scenario.facts and id in self.scenario.facts[owner].options:
            return self.words.line(self.scenario.facts[owner].options[id])
        if owner in self.scenario.tasks and id in self.scenario.tasks[owner].options:
            return self.words.line(self.scenario.tasks[owner].options[id].name)
        return self._side(id)

    def _side(self, id: str) -> Markup:
        if id == "side":
            return self.word("explain.side", "this side")
        if id == "enemy":
            return self.word("explain.enemy", "its opponent")
        if id == "nobody":
            return self.word("nobody", "nobody")
        return self.words.side(id) if id in self.scenario.sides else Markup()

    def value(self, tree: Tree) -> Markup:
        match tree:
            case Constant(bool(value)):
                return self.word("yes", "yes") if value else self.word("no", "no")
            case Constant(value) if not isinstance(value, bool):
                return escape(self.words.translator.quantity(value))
            case Name():
                return self._name(tree)
            case Unary("-", operand):
                return Markup("−") + self._operand(operand, 6)
            case Arithmetic("//", left, right):
                return self.value(Call(Name(("floor",)), (Arithmetic("/", left, right),)))
            case Arithmetic(operator, left, right):
                binding = _binding(tree)
                sign = "mod" if operator == "%" else _SIGNS.get(operator, operator)
                return _signed(self._operand(left, binding), sign, self._operand(right, binding + (operator != "+")))
            case Conditional(condition, then, otherwise):
                return self.word(
                    "explain.if",
                    "{then} if {condition}; otherwise {otherwise}",
                    then=self._operand(then, 1),
                    condition=self.condition(condition),
                    otherwise=self.value(otherwise),
                )
            case Call():
                return self._call(tree)
        return self.condition(tree)

    def _operand(self, tree: Tree, binding: int) -> Markup:
        return _bracketed(self.value(tree), _binding(tree) < binding)

    def _name(self, name: Name) -> Markup:
        first, *rest = name.parts
        if first in self.scenario.figures:
            return self.words.amount(Expr(name.dotted, self.position))
        if first in self.scenario.tasks and rest:
            tasks = self.words.line(self.scenario.tasks[first].name)
            return self.word("explain.done", "task fulfilled ({tasks})", tasks=tasks)
        if first == "this_turn":
            return self.word("explain.turn", "the turn's number")
        whose = self._side(first)
        if not rest:
            return whose or self._label(first)
        label, details = (self._label(rest[0]), rest[1:]) if whose else (self._label(first), rest)
        turns = [self.word("turn.numbered", "turn {number}", number=int(part)) for part in details if part.isdigit()]
        detail = joined([whose if first != "side" else "", *turns], ", ")
        return joined([label, _bracketed(detail, bool(detail))])

    def _label(self, id: str) -> Markup:
        label: Text | None = None
        if id == "score":
            return self.word("score.total", "Total")
        if fact := self.scenario.facts.get(id):
            label = fact.label
        elif named := self.scenario.tasks.get(id) or self.scenario.tables.get(id):
            label = named.name
        elif (value := self.scenario.values.get(id)) and not (label := value.label):
            return _bracketed(self.words.line(value.explain) or self.value(parse(value.value)), True)
        return Markup("<i>{}</i>").format(self.words.line(label) or self._table_key(id))

    def _table_key(self, id: str) -> Markup:
        for table in self.scenario.tables.values():
            if (part := table.columns.get(id) or table.rows.get(id)) and part.name:
                return self.words.line(part.name)
        return escape(id)

    def _call(self, call: Call) -> Markup:
        values = [self.value(argument) for argument in call.arguments]
        listed = self.words.translator.listing(values, "and")
        match call.name.dotted:
            case "min":
                return self.word("explain.min", "the lowest of ({values})", values=listed)
            case "max":
                return self.word("explain.max", "the highest of ({values})", values=listed)
            case "floor":
                return self.word("explain.floor", "({value}, rounded down)", value=listed)
            case "ceil":
                return self.word("explain.ceil", "({value}, rounded up)", value=listed)
            case "abs":
                return self.word("explain.abs", "({value}, without its sign)", value=listed)
        return joined([self._name(call.name), _bracketed(joined(values, "; "), True)])
