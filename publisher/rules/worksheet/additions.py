"""The entries that not every game has: those that go from turn to turn, and rewards."""

from dataclasses import replace
from fractions import Fraction

from publisher.model.rewards import Reward
from publisher.model.scoring import Value
from publisher.rules.scoring.forms import NO, RUNNING, YES, Form, Key
from publisher.rules.worksheet import algebra as a
from publisher.rules.worksheet.deriving import Deriving
from publisher.rules.worksheet.entries import Entry


class Additions(Deriving):
    def additions(self) -> None:
        s, lowering = self.scenario, self.lowering
        for entry in self.of_kind("fact"):
            if lowering.facts[entry.key.id].lasts:
                self.keep(replace(entry, start=self._first_default(entry)))
        for id, value in s.values.items():
            if value.each_turn and id in lowering.like:
                self._each_turn(id, value)
        if lowering.runs:
            lines = (line.key for line in self.of_kind("line") if line.key.timed)
            reads = tuple(Form("read", value=key, owner=self.own, turn="so far") for key in lines)
            self.keep(Entry(RUNNING, like=a.number(0), unseen=reads))
        for turn, extra in enumerate(lowering.extras, lowering.usual_turns()):
            if extra.when:
                self.keep(self._holding(Entry(Key("extra", str(turn), True), extra), extra.when, extra.explain))
        for id, reward in self.scenario.rewards.items():
            self._reward(id, reward)

    def _first_default(self, entry: Entry) -> Form | None:
        program = self.lowering.program
        default = next(q.default for q in program.questions.values() if q.fact == entry.key.id)
        value = None if default is None else program.steps[default].value
        if isinstance(value, str):
            return self.vocabularies.word(value, entry.like.vocabularies)
        return a.number(value) if isinstance(value, Fraction) else None

    def _each_turn(self, id: str, value: Value) -> None:
        key, form_of = Key("value", id, True), self.lowering.form_of
        entry = self.value_entry(key, Form("only if", (form_of(value.when) or YES, form_of(value.value) or NO)))
        words = self.vocabularies_of(key) if entry.like.kind == "word" else ()
        start = self._made(value.start, lambda form: self.atom(self.vocabularies.dressed(form, words)), None)
        self.keep(replace(entry, like=replace(entry.like, vocabularies=words), start=start))
        if start and self.signed(start):
            self.unsigned.discard(key)

    def _reward(self, id: str, reward: Reward) -> None:
        key = Key("reward", id, roster=reward.per if reward.per and reward.per != "side" else "")
        owner, gains = self.own if any(self.lowering.earners(reward)) else None, list[Form]()
        for name, gain in reward.gains.items():
            part = Entry(key._replace(kind="gain", id=f"{id}.{name}"), gain, gain.label, a.number(0))
            self._keep_in_rows(self._scored(part, gain.when, gain.amount, gain.explain))
            gains.append(Form("read", value=part.key, owner=owner))
        limits = (*self._limit(reward.cap), *self._limit(reward.at_least, lower=True))
        entry = Entry(key, reward, reward.label, a.number(0), limits=limits, unseen=tuple(gains))
        if reward.amount:
            self._keep_in_rows(self._scored(entry, reward.when, reward.amount, reward.explain))
        else:
            self._keep_in_rows(replace(entry, when=self._made(reward.when, self._when, None)))

    def _keep_in_rows(self, entry: Entry) -> None:
        self.keep(replace(entry, unseen=(*self._rows_of(entry.key), *entry.unseen)))
