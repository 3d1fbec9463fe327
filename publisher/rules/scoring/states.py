"""End states as people enter them: read, and refused when they are incomplete or impossible."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from publisher.model.base import Expr
from publisher.model.language import NOBODY_WORDS, find_flag
from publisher.model.quantity import Span
from publisher.model.scenario import Game
from publisher.problems import Phrase, Position, Problem, ProblemError, error, nearest, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.operators import written
from publisher.rules.odds.bands import typed
from publisher.rules.scoring.program import BLANKS, NOBODY, Program, Question, is_count
from publisher.rules.scoring.steps import MISSING, Datum, Fault, needed_for, run

MOST_NAMED = 6


def spelt(value: Datum) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return written(value) if isinstance(value, Fraction) else value


def allowed(question: Question) -> str:
    """The answers that it takes."""
    if question.kind == "count":
        return typed(Span(Fraction(question.low), None if question.high is None else Fraction(question.high)))
    return ", ".join(question.options or ("true", "false"))


def _answer(question: Question, entry: object, figures: Figures) -> Datum | None:
    text = (entry.source if isinstance(entry, Expr) else str(entry)).strip()
    if question.kind == "flag":
        return find_flag(text)
    if question.kind == "side" and text not in question.options and text.lower() in NOBODY_WORDS:
        return NOBODY
    if question.kind != "count":
        return text if text in question.options else None
    with suppress(ProblemError):
        count = figures.number(Expr(text, Position()))
        if is_count(count, question.low, question.high):
            return count
    return None


def _wholes(question: Question) -> tuple[str, ...]:
    """What someone would call it who left out the side, the turn or the row."""
    if question.column:
        return question.source, f"{question.side}.{question.source}"
    return question.fact, question.name.rpartition(".")[0]


class EndState:
    """The facts of one game, and the value of every step. `problems` says why it cannot be scored."""

    def __init__(self, game: Game, program: Program, figures: Figures, entries: Mapping[str, object]) -> None:
        self.game, self.program, self._entries = game, program, entries
        self.facts: dict[str, Datum] = {}
        self.problems = list(self._read(figures))
        self.values: list[Any] = run(program.steps, self.facts)
        self.problems += [*self._unasked(), *self._impossible()]

    def _place(self, name: str) -> Position:
        return entry.position if isinstance(entry := self._entries[name], Expr) else Position()

    def _read(self, figures: Figures) -> Iterator[Problem]:
        for name, entry in self._entries.items():
            if (question := self.program.questions.get(name)) is None:
                hint = self._meant(name)
                yield error("unknown-fact", self._place(name), say("there is no fact `{name}`", name=name), hint)
            elif (answer := _answer(question, entry, figures)) is None:
                text = entry.source if isinstance(entry, Expr) else entry
                message = say("`{name}` cannot be `{text}`", name=name, text=text)
                yield error("bad-fact", self._place(name), message, say("use one of: {names}", names=allowed(question)))
            else:
                self.facts[str(name)] = answer
            if question and question.column:
                self.facts.setdefault(name.rpartition(".")[0], True)  # a row is in use once any of it is given

    def _meant(self, name: str) -> Phrase:
        questions = self.program.questions
        if forms := [known.name for known in questions.values() if name in _wholes(known)]:
            return say("use one of: {names}", names=", ".join(forms))
        roster, numbered, _ = re.sub(r"\.\d+", ".#", name).partition(".#")
        rows = [known.row for known in questions.values() if known.row and known.name.startswith(f"{roster}.")]
        if numbered and rows and re.sub(r"\.\d+", ".1", name) in questions:
            if any(fact.source for id, fact in self.game.scenario.facts.items() if id in roster.split(".")):
                return say("use one of: {names}", names=f"{roster}.1 … {roster}.{max(rows)}")
            return say("number the rows from 1 to {last}, or give the roster more `rows`", last=max(rows))
        return nearest(name, questions)

    def _unasked(self) -> Iterator[Problem]:
        for name, answer in ((name, answer) for name, answer in self.facts.items() if name in self._entries):
            question = self.program.questions[name]
            default = None if question.default is None else self.values[question.default]
            if self.values[question.asked] is False and answer not in (BLANKS[question.kind], default):
                message = say("`{name}` is not asked when {state}", name=name, state=self.told([question.asked]))
                if question.turn and (last := self._stopped_in()) and last < question.turn:
                    message = say("`{name}` is not asked, as the game ended in turn {turn}", name=name, turn=last)
                yield error("unasked-fact", self._place(name), message, say("leave it out"))

    def _stopped_in(self) -> int | None:
        return next((turn for turn, step in self.program.stops.items() if self.values[step] is True), None)

    def _impossible(self) -> Iterator[Problem]:
        for id, step in self.program.impossible.items():
            if self.values[step] is True and not self.problems:
                place, why = self._ruled_out_by(id)
                message = say("no game can end with {state}", state=self.told([step]))
                yield error("impossible-state", place, message, say("it is ruled out: {reason}", reason=why))

    def _ruled_out_by(self, id: str) -> tuple[Position, Phrase | str]:
        if contradiction := self.program.contradictions.get(id):
            return contradiction.position, contradiction.reason
        rule = self.game.scenario.impossible[id]
        return rule.at(), rule.text.source if rule.text else rule.when.source

    def incomplete(self, read: Container[int] | None = None) -> Iterator[Problem]:
        """Of all the facts, or only of those whose steps are `read`."""
        missing = [
            question.name
            for question in self.program.questions.values()
            if self.values[question.asked] is True
            and self.values[question.answer] is MISSING
            and question.name not in self._entries
            and (read is None or question.answer in read)
        ]
        if missing:
            hint = say("give each a value, as in {example}", example=self._example(self.program.questions[missing[0]]))
            yield error(
                "missing-fact", Position(), say("these facts are missing: {names}", names=", ".join(missing)), hint
            )

    def _example(self, question: Question) -> str:
        in_yaml = all(isinstance(entry, Expr) for entry in self._entries.values())
        return f"{question.name}{': ' if in_yaml else '='}{question.options[0] if question.options else question.low}"

    def fault(self, fault: Fault, steps: Iterable[int]) -> Problem:
        """`steps` are those that it spoilt."""
        message = say("{problem} when {state}", problem=fault.message, state=self.told(map(self._origin, steps)))
        return error(fault.code, fault.position, message, fault.hint)

    def _origin(self, index: int) -> int:
        """The step at which its fault arose. One formula serves every side and turn, and only one of them failed."""
        steps, values = self.program.steps, self.values
        while True:
            arguments = steps[index].arguments
            if steps[index].operator == "if" and not isinstance(values[arguments[0]], Fault):
                arguments = (arguments[1 if values[arguments[0]] else 2],)
            source = next((argument for argument in arguments if values[argument] == values[index]), None)
            if source is None or not steps[source].arguments:
                return index
            index = source

    def told(self, steps: Iterable[int]) -> Phrase | str:
        """The facts that these steps read."""
        return told(self.program, self.values, steps)


def told(program: Program, values: Sequence[Any], steps: Iterable[int]) -> Phrase | str:
    read = set(needed_for(program.steps, steps))
    facts = {
        question.name: values[question.answer]
        for question in program.questions.values()
        if question.answer in read and values[question.asked] is True and values[question.answer] is not MISSING
    }
    if not facts:
        return say("the game is scored")
    telling = {name: value for name, value in facts.items() if value or len(facts) <= MOST_NAMED}
    text = ", ".join(f"{name}={spelt(value)}" for name, value in telling.items())
    if len(telling) == len(facts):
        return text
    return say("{state}, and the rest are 0 or false", state=text) if text else say("all facts are 0 or false")
