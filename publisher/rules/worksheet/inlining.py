"""Spells a formula out: functions with their arguments in place, and short nameless values where they are used."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from publisher.model.base import Expr
from publisher.model.scoring import Value
from publisher.rules.expressions.parser import parse
from publisher.rules.expressions.tree import Name, walk
from publisher.rules.scoring.forms import ENEMY, NO, OWN, YES, Form, Key
from publisher.rules.scoring.lowering.terms import Scope
from publisher.rules.scoring.lowering.whole import Lowering
from publisher.rules.scoring.program import NOBODY
from publisher.rules.worksheet import algebra as a
from publisher.rules.worksheet.entries import Entry
from publisher.rules.worksheet.vocabularies import SIDES, UNANSWERED, Vocabularies

LARGEST, _SHORT = 2000, 8
"""In parts of a form: the most that is spelt out, and the most that is repeated sooner than given a letter."""


class UnwordableError(Exception):
    pass


class Inlining(ABC):
    def __init__(self, lowering: Lowering) -> None:
        self.lowering, self.scenario = lowering, lowering.scenario
        self.vocabularies = Vocabularies(self.scenario, lowering.facts)
        self.own, self.enemy = self.vocabularies.of_sides(OWN), self.vocabularies.of_sides(ENEMY)
        self.enemies = {side: lowering.enemy(side, Scope(ruled_out=True)) for side in lowering.sides}
        names = (
            part
            for expr in self.scenario.walk()
            if isinstance(expr, Expr) and lowering.form_of(expr)
            for part in walk(parse(expr))
        )
        self._uses = Counter(name.parts[-1] for name in names if isinstance(name, Name))
        self._work = 0
        """Parts spelt out for the present formula."""

    @abstractmethod
    def value_entry(self, key: Key, body: Form) -> Entry: ...

    @abstractmethod
    def step(self, form: Form, source: Value | None = None) -> Form:
        """Makes the form an entry, and gives the reading of that entry."""

    @abstractmethod
    def signed(self, form: Form) -> bool:
        """Whether it may be below zero."""

    def spelt_out(self, form: Form, own: Form, arguments: Mapping[str, Form]) -> Form:
        self._work += 1
        match form.operator:
            case "constant" | "turn":
                return form
            case "word":
                return self.vocabularies.word(form.value)
            case "own" | "enemy":
                return own if form.operator == "own" else self.enemy_of(own)
            case "argument":
                return arguments[form.value]
        parts = [self.spelt_out(part, own, arguments) for part in form.parts]
        owner = self.spelt_out(form.owner, own, arguments) if form.owner else None
        if form.operator == "call":
            spelt = self._call(form, owner or own, parts, owned=owner is not None)
        else:
            spelt = self._read(form, owner) if form.operator == "read" else self._combined(form, parts)
        if spelt.size > LARGEST or self._work > 10 * LARGEST:
            raise UnwordableError
        return spelt

    def enemy_of(self, side: Form) -> Form:
        if side.operator == "word":
            return self.vocabularies.word(self.enemies[side.value])
        return self.enemy if side.operator == "own" else self.own

    def stands_in(self, owner: Form) -> bool:
        """Whether it can take the place of `own`: its enemy has a name too."""
        mutual = all(self.enemies[enemy] == side for side, enemy in self.enemies.items())
        return owner.operator in ("own", "word") or (owner.operator == "enemy" and mutual)

    def blank(self, like: Form) -> Form:
        if like.kind == "word":
            return self.vocabularies.word(NOBODY if SIDES in like.vocabularies else "")
        return NO if like.kind == "flag" else a.number(0, like.unit)

    def owners(self, key: Key) -> Sequence[str | None]:
        thing = {"fact": self.lowering.facts, "value": self.scenario.values}.get(key.kind, {}).get(key.id)  # type: ignore[attr-defined]
        return self.lowering.sides_of(thing) if thing else self.lowering.sides

    def _read(self, form: Form, owner: Form | None) -> Form:
        key, read = form.value, replace(form, owner=owner, body=None)
        if key.kind == "total" and not (self.scenario.scoring or self.scenario.total):
            return a.number(0)
        if form.body:
            value = self.scenario.values[key.id]
            short = self._uses[key.id] < 2 or form.body.size <= _SHORT
            named = value.label or value.explain or value.ruling
            if short and not named and self._has(owner, key) and not self._may_sit_out(owner):
                return self.spelt_out(form.body, owner or self.own, {})
            read = replace(read, vocabularies=self.value_entry(key, form.body).like.vocabularies)
        elif form.kind == "word":
            read = replace(read, vocabularies=self.vocabularies_of(key))
        if owner and owner.operator == "word" and owner.value not in self.owners(key):
            return self.blank(read)
        if owner is None or owner.operator in ("own", "enemy", "word"):
            return read
        blank = self.blank(read).vocabularies
        return replace(read, operator="held", vocabularies=tuple(dict.fromkeys([*read.vocabularies, *blank])))

    def _may_sit_out(self, owner: Form | None) -> bool:
        """Then its value is blank, whatever the formula would give."""
        occasional = self.lowering.occasional
        return owner is not None and bool(occasional) and (owner.operator == "enemy" or owner.value in occasional)

    def _has(self, owner: Form | None, key: Key) -> bool:
        return owner is None or (
            self.stands_in(owner) and (owner.operator != "word" or owner.value in self.owners(key))
        )

    def vocabularies_of(self, key: Key) -> tuple[str, ...]:
        if key.kind == "value":
            options = self.lowering.like[key.id].options
            return (SIDES,) if NOBODY in options else (*self.vocabularies.of_options(options), UNANSWERED)
        fact = self.lowering.facts.get(key.id)
        if fact and fact.kind == "side":
            return (SIDES,)
        skipped = fact and (fact.when or fact.each_turn or key.roster)
        return (key.id, UNANSWERED) if skipped or self.lowering.occasional else (key.id,)

    def _call(self, form: Form, owner: Form, parts: list[Form], owned: bool) -> Form:
        assert form.body
        value, key = self.scenario.values[form.value], Key("value", form.value)
        arguments = dict(zip(value.takes, parts, strict=True))
        if not owned or self._has(owner, key):
            spelt = self.spelt_out(form.body, owner, arguments)
        else:
            sides = [self.vocabularies.word(side) for side in self.owners(key) if side]
            results = [self.spelt_out(form.body, side, arguments) for side in sides]
            spelt = self.blank(results[0])
            for side, result in zip(reversed(sides), reversed(results), strict=True):
                spelt = self._choice(self.vocabularies.sameness(owner, side), result, spelt)
        return self.step(spelt, value) if value.label or value.explain or value.ruling else spelt

    def _choice(self, test: Form, then: Form, otherwise: Form) -> Form:
        dressed = self.vocabularies.dressed
        then = dressed(then, otherwise.vocabularies)
        choice = a.choice(test, then, dressed(otherwise, then.vocabularies))
        if not self.vocabularies.agree(choice.vocabularies):
            raise UnwordableError
        return choice

    def _combined(self, form: Form, parts: list[Form]) -> Form:
        first, last = parts[0], parts[-1]
        match form.operator:
            case "and" | "or":
                return (a.every if form.operator == "and" else a.some)(parts)
            case "over rows":
                return a.over_rows(*parts)
            case "won":
                return NO if first.value == NOBODY else replace(form, parts=(first,))
            case "plays" if first.operator == "word" and first.value not in self.lowering.occasional:
                return NO if first.value == NOBODY else YES
            case "plays":
                return YES if first.operator == "own" else replace(form, parts=(first,))
            case "not":
                return a.negation(first)
            case "if":
                return self._choice(*parts)
            case "only if":
                return self._choice(first, last, self.blank(last))
            case "in" | "==" | "!=" if first.kind == "word":
                same = a.some([self.vocabularies.sameness(first, option) for option in parts[1:]])
                return a.negation(same) if form.operator == "!=" else same
            case "in":
                return a.some([a.comparison("==", first, option) for option in parts[1:]])
            case "==" | "!=" | "<" | "<=" | ">" | ">=":
                return a.comparison(form.operator, first, last)
            case "look up":
                dressed = (self.vocabularies.dressed(part, [f"{form.value} {n}"]) for n, part in enumerate(parts))
                return replace(form, parts=tuple(map(a.amount, dressed)))
            case "+":
                return a.total(parts)
            case "-":
                return a.total([*parts[:-1], a.minus(last)])
            case "*":
                return a.product(parts)
        return self._arithmetic(form.operator, [a.amount(part) for part in parts])

    def _arithmetic(self, operator: str, parts: list[Form]) -> Form:
        if operator in ("min", "max"):
            return a.extreme(operator, parts)
        if operator in ("abs", "floor", "ceil"):
            return a.rounded(operator, parts[0])
        above, below = parts
        if operator == "/":
            return a.quotient(above, below)
        times = a.rounded("floor", a.quotient(above, below))
        if operator == "//":
            return times
        if above.unit or a.is_constant(times) or self.signed(above) or self.signed(below):
            return a.total([above, a.minus(a.product([times, below]))])
        return Form("%", (above, below))
