"""Breaks a formula into steps of one operation each.

Beyond the forms of `algebra`, the results use `none`, `lead` (`a`, `b` and a margin, with the comparison as its
value), `gap`, and `at most`, `at least` and `within` (an operation and its constant bounds).
"""

from dataclasses import replace

from publisher.model.scoring import Value
from publisher.rules.expressions.operators import COMPARISONS
from publisher.rules.scoring.forms import Form, Key
from publisher.rules.scoring.lowering.whole import Lowering
from publisher.rules.worksheet import algebra as a
from publisher.rules.worksheet.entries import TOTAL, Case, Entry
from publisher.rules.worksheet.inlining import Inlining, UnwordableError

LEAVES = ("constant", "word", "own", "enemy", "turn", "read")
_SINGLE = ("is", "is not", "not", "look up", "won", "not won", "plays", "sits out")


class Stepping(Inlining):
    def __init__(self, lowering: Lowering) -> None:
        super().__init__(lowering)
        self.entries: dict[Key, Entry] = {}
        self._steps: dict[tuple[Form, int], Key] = {}
        self.unsigned: set[Key] = set()

    def step(self, form: Form, source: Value | None = None) -> Form:
        whose, form = self._in_own_row(form)
        if (key := self._steps.get((form, id(source)))) is None:
            cases, roster = self.cases(form), form.in_row[0].value.roster if form.in_row else ""
            key = self._steps[form, id(source)] = Key("step", str(len(self._steps)), form.timed, roster)
            self.keep(Entry(key, source, source.label if source else None, form, cases=cases))
        owner, turn = whose if form.sided else None, "this" if form.timed else None
        return Form("read", (), key, form.kind, form.unit, owner, turn, vocabularies=form.vocabularies)  # type: ignore[arg-type]

    def _in_own_row(self, form: Form) -> tuple[Form, Form]:
        """A step of a row is a column of that row's roster. Gives whose it is, and the form as that side reads it."""
        whose = form.in_row[0].owner if form.in_row else None
        if form.in_row and form.timed:
            raise UnwordableError
        if whose is None or whose.operator == "own":
            return self.own, form
        swaps = {whose: self.own}
        if whose.operator == "enemy" and self.stands_in(whose):
            swaps[self.own] = whose
        elif any(part.operator in ("own", "enemy") and part != whose for part in form.walk()):
            raise UnwordableError

        def swapped(part: Form) -> Form:
            owner = part.owner and swapped(part.owner)
            return swaps.get(part) or replace(part, parts=tuple(map(swapped, part.parts)), owner=owner)

        return whose, swapped(form)

    def keep(self, entry: Entry) -> Entry:
        if not entry.explained and entry.key.kind in ("step", "value") and not self.signed(entry.like):
            self.unsigned.add(entry.key)
        self.entries[entry.key] = entry
        return entry

    def signed(self, form: Form) -> bool:
        if form.kind != "number" or form.operator in ("turn", "abs", "%"):
            return False
        if form.operator in ("read", "held") and form.value.kind == "fact":
            return any(q.low < 0 for q in self.lowering.program.questions.values() if q.source == form.value.id)
        if form.operator in ("read", "held"):
            return form.value not in self.unsigned
        if a.is_negative(form) or form.operator == "look up":
            return True
        return (all if form.operator == "max" else any)(map(self.signed, form.parts))

    def atom(self, form: Form) -> Form:
        return form if form.operator in LEAVES else self.step(form)

    def _atoms(self, form: Form) -> Form:
        return replace(form, parts=tuple(map(self.atom, form.parts)))

    def cases(self, form: Form) -> tuple[Case, ...]:
        cases = []
        while form.operator == "if":
            test, then, form = form.parts
            cases.append(Case(self.test(test), self.operation(then)))
        return (*cases, Case(None, self.operation(form)))

    def operation(self, form: Form) -> Form:
        first = form.parts[0] if form.parts else form
        match form.operator:
            case "held":
                return replace(form, owner=form.owner and self.atom(form.owner))
            case _ if form.kind == "flag":
                return self.test(form)
            case "over rows":
                test = form.parts[2]
                one = self.test(test) if test.operator not in ("all", "any") or _lead(test) else self.atom(test)
                return replace(form, parts=(first, self.atom(form.parts[1]), one))
            case "if":
                return self.step(form)
            case "minus":
                return self.operation(a.product([first, a.number(-1)]))
            case "sum":
                terms = (self._atoms(part) if part.operator == "minus" else self.atom(part) for part in form.parts)
                return replace(form, parts=tuple(terms))
            case "min" | "max" if len(form.parts) == 2 and a.is_constant(form.parts[1]):
                return self._bounded(form)
            case "floor" | "ceil":
                inner = self._atoms(first) if first.operator in ("/", "product") else self.atom(first)
                return replace(form, parts=(inner,), value="signed" if self.signed(first) else None)
            case "abs" if pair := a.difference(first):
                return self._atoms(replace(form, operator="gap", parts=pair))
        return self._atoms(form)

    def _bounded(self, form: Form) -> Form:
        inner, bound = form.parts
        if inner.operator in ("min", "max") and len(inner.parts) == 2 and a.is_constant(other := inner.parts[1]):
            low, high = (other, bound) if form.operator == "min" else (bound, other)
            if low.value <= high.value and len({low.unit, high.unit}) == 1:
                return replace(form, operator="within", parts=(self._plain(inner.parts[0]), low, high))
        return replace(
            form, operator="at most" if form.operator == "min" else "at least", parts=(self._plain(inner), bound)
        )

    def _plain(self, form: Form) -> Form:
        """Short enough for a bound to follow it."""
        plain = form.operator in ("sum", "minus", "product", "/", "floor", "ceil")
        return self.operation(form) if plain else self.atom(form)

    def test(self, form: Form) -> Form:
        if form.operator not in ("all", "any") or _lead(form):
            return self._single(form)
        if form.operator == "all" and all(part.operator == "not" for part in form.parts):
            return replace(form, operator="none", parts=tuple(self._single(part.parts[0]) for part in form.parts))
        return replace(form, parts=tuple(map(self._single, form.parts)))

    def _single(self, form: Form) -> Form:
        if lead := _lead(form):
            return self._atoms(lead)
        if form.operator in COMPARISONS:
            return replace(form, parts=tuple(map(self._compared, form.parts)))
        return self._atoms(form) if form.operator in _SINGLE else self.atom(form)

    def _compared(self, form: Form) -> Form:
        """A short sum, a share of something, or the gap between two totals needs no step of its own."""
        pair = a.difference(form.parts[0]) if form.operator == "abs" else None
        if pair and len(self.lowering.sides) == 2 and all(p.operator == "read" and p.value == TOTAL for p in pair):
            return self.operation(form)
        parts = [part.parts[0] if part.operator == "minus" else part for part in form.parts]
        short = form.operator == "sum" or (form.operator == "product" and len(parts) == 2)
        plain = short and len(parts) < 4 and all(part.operator in LEAVES for part in parts)
        return form if plain else self.atom(form)


def _lead(form: Form) -> Form | None:
    """One thing is ahead of another by at least, more than, at most or less than a fixed margin."""
    if form.operator == "all" and len(form.parts) == 2:
        ahead, within = form.parts
        if ahead.operator == ">" and within.operator in ("<", "<=") and a.difference(within.parts[0]) == ahead.parts:
            return _ahead_by(within.operator, ahead.parts, within.parts[1])
    if form.operator in (">", ">="):
        left, right = form.parts
        if pair := a.difference(left):
            return _ahead_by(form.operator, pair, right)
        if right.operator == "sum" and len(right.parts) == 2 and not any(map(a.is_negative, right.parts)):
            other, margin = sorted(right.parts, key=a.is_constant)
            return _ahead_by(form.operator, (left, a.amount(other)), margin)
    return None


def _ahead_by(sign: str, pair: tuple[Form, ...], margin: Form) -> Form | None:
    fits = a.is_constant(margin) and margin.value > 0 and not any(map(a.is_constant, pair))
    return Form("lead", (*pair, margin), sign, "flag") if fits else None
