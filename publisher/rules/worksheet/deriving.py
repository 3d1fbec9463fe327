"""An entry for each thing in a scenario's scoring."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from publisher.model.base import Expr, Text
from publisher.model.scoring import Outcome, ScoringLine, TaskSet
from publisher.problems import Position, Problem, error, say
from publisher.rules.scoring.forms import NO, YES, Form, Key
from publisher.rules.scoring.lowering.terms import Scope
from publisher.rules.scoring.lowering.whole import Lowering
from publisher.rules.worksheet import algebra as a
from publisher.rules.worksheet.entries import TOTAL, Case, Entry, Limit
from publisher.rules.worksheet.inlining import UnwordableError
from publisher.rules.worksheet.stepping import Stepping

MOST_STEPS = 100
"""For one formula."""
ANYBODY = Form("any side", kind="word")
_NUMBER = a.number(0)
T = TypeVar("T")


class Deriving(Stepping):
    def __init__(self, lowering: Lowering) -> None:
        super().__init__(lowering)
        self.problems: list[Problem] = []
        self._inputs: dict[int, tuple[Form, ...]] = {}
        s = self.scenario
        for id, tasks in s.tasks.items():
            self.keep(Entry(Key("tasks", id), tasks, tasks.name, Form("read", kind="word", vocabularies=(id,))))
        self._facts()
        for id, tasks in s.tasks.items():
            if any(task.done for task in tasks.options.values()):
                self.keep(self._done(id, tasks))
        lines = [self.keep(self._line(id, line)) for id, line in s.scoring.items()]
        if s.scoring or s.total:
            self.keep(self._total(lines))
        for id, ending in s.endings.items():
            self.keep(
                self._holding(
                    Entry(Key("ending", id, ending.each_turn), ending, ending.label), ending.when, ending.explain
                )
            )
        for id, outcome in s.outcomes.items():
            self.keep(self._outcome(id, outcome))
        if c := s.conversion:
            self.keep(self._worked(Entry(Key("tournament"), c, c.label, _NUMBER), c.points, c.explain))
        self.additions()
        self._values()

    @abstractmethod
    def additions(self) -> None:
        """The entries that not every game has."""

    def worded(self, position: Position, make: Callable[[], T], otherwise: T) -> T:
        outer, self._work, known = self._work, 0, len(self._steps)
        try:
            made = make()
            if len(self._steps) - known <= MOST_STEPS:
                return made
        except (UnwordableError, RecursionError):
            pass
        finally:
            self._work = outer
        hint = say("say it in your own words with `explain`, here or on a value that holds this formula")
        self.problems.append(error("needs-explain", position, say("this formula cannot be put into steps"), hint))
        return otherwise

    def _made(self, expr: Expr | None, make: Callable[[Form], T], otherwise: T, own: Form | None = None) -> T:
        if expr is None or (form := self.lowering.form_of(expr)) is None:
            return otherwise
        return self.worded(expr.position, lambda: make(self.spelt_out(form, own or self.own, {})), otherwise)

    def _when(self, form: Form) -> Form | None:
        return None if a.is_constant(form) and form.value else self.test(form)

    def _facts(self) -> None:
        for id, fact in self.lowering.facts.items():
            roster = id.partition(".")[0]
            key = Key("fact", id, fact.each_turn, roster if self.lowering.is_roster(roster) else "")
            words = Form("read", kind="word", vocabularies=self.vocabularies_of(key))
            like = {"flag": NO, "roster": NO, "count": _NUMBER}.get(fact.kind, words)
            self.keep(Entry(key, fact, fact.label, like, unseen=self._rows_of(key) if id != roster else ()))
        for entry in self.of_kind("fact"):
            self.keep(replace(entry, when=self._made(self.lowering.facts[entry.key.id].when, self._when, None)))

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for key, entry in self.entries.items() if key.kind == kind]

    def _rows_of(self, key: Key) -> tuple[Form, ...]:
        """The reading of which rows are in use, for what has a value in each."""
        owner = self.own if key.roster and self.lowering.facts[key.roster].per else None
        return (Form("read", value=Key("fact", key.roster, roster=key.roster), owner=owner),) if key.roster else ()

    def _values(self) -> None:
        """The labelled ones that no formula reads."""
        known = {key.id for key in self.entries if key.kind == "value"}
        timed = self.lowering.values_of_a_turn()
        for id, value in self.scenario.values.items():
            sides = self.lowering.sides_of(value)
            if value.label and sides and not value.takes and id not in known:
                read = self.lowering.value(id, sides[0], Scope(sides[0], 1 if id in timed else None), None).form
                self.value_entry(read.value, read.body or NO)

    def value_entry(self, key: Key, body: Form) -> Entry:
        if key in self.entries:
            return self.entries[key]
        value, (when, formula) = self.scenario.values[key.id], body.parts
        test = self.worded(value.at("when"), lambda: self._when(self.spelt_out(when, self.own, {})), None)
        entry = Entry(key, value, value.label, formula, test)
        if value.explain:
            entry = replace(entry, cases=(Case(None, None, value.explain),), unseen=self.inputs(formula))
            like = replace(formula, vocabularies=self._words_in(formula) if formula.kind == "word" else ())
        else:
            like = self.worded(value.at("value"), lambda: self.spelt_out(formula, self.own, {}), NO)
            entry = replace(entry, cases=self.worded(value.at("value"), lambda: self.cases(like), ()))
        if test and like.kind == "word":
            like = replace(like, vocabularies=(*like.vocabularies, *self.blank(like).vocabularies))
        return self.keep(replace(entry, like=like))

    def _words_in(self, form: Form) -> tuple[str, ...]:
        """The vocabularies of a formula that is not spelt out."""
        if form.operator in ("read", "word") and not form.body:
            is_word = form.operator == "word"
            return self.vocabularies.word(form.value).vocabularies if is_word else self.vocabularies_of(form.value)
        below = [part for part in (*form.parts, form.body) if part and part.kind == "word"]
        found = tuple(dict.fromkeys(name for part in below for name in self._words_in(part)))
        return self.own.vocabularies if form.operator in ("own", "enemy") else found

    def inputs(self, form: Form | None) -> tuple[Form, ...]:
        """The entries that a formula reads, without spelling it out."""
        if form is not None and id(form) not in self._inputs:
            self._inputs[id(form)] = tuple(dict.fromkeys(self._read_by(form)))
        return self._inputs.get(id(form), ())

    def _read_by(self, form: Form) -> Iterator[Form]:
        for part in form.walk():
            owner = part.owner and (part.owner if part.owner.operator in ("own", "enemy", "word") else ANYBODY)
            if part.body and (part.operator == "call" or not self.scenario.values[part.value.id].label):
                yield from (self._for(read, owner) if owner else read for read in self.inputs(part.body))
            elif part.operator == "read" and (part.value != TOTAL or self.scenario.scoring or self.scenario.total):
                if part.body:
                    self.value_entry(part.value, part.body)
                yield Form("read", value=part.value, owner=owner, turn=part.turn, row=part.row)

    def _for(self, read: Form, own: Form) -> Form:
        if not (read.owner and read.owner.sided):
            return read
        if read.owner.operator == "own":
            return replace(read, owner=own)
        return replace(read, owner=self.enemy_of(own) if self.stands_in(own) and own.value != "nobody" else ANYBODY)

    def _explained(self, entry: Entry, explain: Text, *exprs: Expr | None, own: Form | None = None) -> Entry:
        reads = (read for expr in exprs for read in self.inputs(self.lowering.form_of(expr)))
        unseen = tuple(self._for(read, own) if own else read for read in reads)
        return replace(entry, cases=(Case(None, None, explain),), unseen=unseen)

    def _worked(self, entry: Entry, expr: Expr, explain: Text | None) -> Entry:
        if explain:
            return self._explained(entry, explain, expr)
        return replace(entry, cases=self._made(expr, lambda form: self.cases(a.amount(form)), ()))

    def _holding(self, entry: Entry, expr: Expr | None, explain: Text | None, own: Form | None = None) -> Entry:
        if explain:
            return self._explained(entry, explain, expr, own=own)
        if (test := self._made(expr, lambda test: test, None, own)) is None or expr is None:
            return entry
        return replace(entry, like=test, cases=self.worded(expr.position, lambda: (Case(None, self.test(test)),), ()))

    def _done(self, id: str, tasks: TaskSet) -> Entry:
        chosen = Form("read", value=Key("tasks", id), kind="word", vocabularies=(id,))
        entry = Entry(Key("done", id), tasks, tasks.name)
        own = self.vocabularies.word(tasks.side) if tasks.side else None
        for option, task in tasks.options.items():
            if task.done:
                judged = self._holding(entry, task.done, task.explain, own)
                test = self.vocabularies.sameness(chosen, self.vocabularies.word(option, [id]))
                cases = tuple(replace(case, test=test) for case in judged.cases)
                unseen = tuple(dict.fromkeys([*entry.unseen, *judged.unseen]))
                entry = replace(entry, cases=entry.cases + cases, unseen=unseen)
        return entry

    def _line(self, id: str, line: ScoringLine) -> Entry:
        limits = (*self._limit(line.turn_cap, in_a_turn=True), *self._limit(line.cap))
        entry = Entry(Key("line", id, line.each_turn), line, line.label, _NUMBER, limits=limits)
        return self._scored(entry, line.when, line.points, line.explain)

    def _scored(self, entry: Entry, condition: Expr | None, amount: Expr, explain: Text | None) -> Entry:
        if explain:
            form = self.lowering.form_of(amount)
            fixed = form if form and a.is_constant(form) and form.kind == "number" else None
            return self._explained(replace(entry, fixed=fixed), explain, condition, amount)
        when = self._made(condition, lambda form: form, YES)
        keeps_zero = all(a.is_constant(one.bound) and not (one.lower and one.bound.value > 0) for one in entry.limits)

        def worked(points: Form) -> Entry:
            test, points = when, a.amount(points)
            if points.operator == "if" and a.is_zero(points.parts[2]) and keeps_zero:
                test, points = a.every([test, points.parts[0]]), points.parts[1]
            fixed = points if a.is_constant(points) else None
            return replace(entry, when=self._when(test), cases=self._points(points), fixed=fixed)

        return self._made(amount, worked, entry)

    def _points(self, form: Form) -> tuple[Case, ...]:
        """So many points for every full so many is said in one breath."""
        full, each = form.parts if form.operator == "product" and len(form.parts) == 2 else (form, a.number(1))
        if full.operator == "floor" and full.parts[0].operator == "/" and not self.signed(full):
            counted, lot = full.parts[0].parts
            if counted.operator == "read" and a.is_constant(lot) and a.is_constant(each):
                return (Case(None, Form("for every", (counted, lot, each))),)
        counts_rows = full is not form and full.operator == "over rows" and a.is_constant(full.parts[1])
        if counts_rows and a.is_constant(each) and not each.percent:
            return (Case(None, replace(form, parts=(self.operation(full), each))),)
        return self.cases(form)

    def _limit(self, expr: Expr | None, *, lower: bool = False, in_a_turn: bool = False) -> tuple[Limit, ...]:
        lower = lower or id(expr) in self.lowering.penalty_caps
        return self._made(expr, lambda form: (Limit(self.atom(a.amount(form)), lower, in_a_turn),), ())

    def _total(self, lines: list[Entry]) -> Entry:
        total = self.scenario.total
        limits = (*self._limit(total.at_most), *self._limit(total.at_least, lower=True)) if total else ()
        unseen = tuple(Form("read", value=line.key, owner=self.own, turn="all") for line in lines)
        return Entry(TOTAL, total, None, _NUMBER, limits=limits, unseen=unseen)

    def _outcome(self, id: str, outcome: Outcome) -> Entry:
        entry = Entry(Key("outcome", id), outcome, outcome.label)
        if outcome.explain:
            return self._explained(entry, outcome.explain, outcome.when, *outcome.best)
        measures = tuple(self._made(expr, self._measure, _NUMBER) for expr in outcome.best)
        return replace(self._holding(entry, outcome.when, None), measures=measures)

    def _measure(self, form: Form) -> Form:
        if form.kind == "flag":
            return self.atom(form) if form.operator in ("all", "any") else self.test(form)
        return (
            replace(form, parts=(self.atom(a.amount(form.parts[0])),)) if form.operator == "minus" else self.atom(form)
        )

    def sentence(self, expr: Expr) -> Form | None:
        """A condition that is no part of the sheet, if it needs no steps."""
        problems, entries = list(self.problems), set(self.entries)
        test = self._made(expr, self.test, None)
        self.problems = problems
        reads = [form.value for form in test.walk() if form.operator == "read"] if test else []
        return test if all(key in entries and (self.entries[key].label or key == TOTAL) for key in reads) else None
