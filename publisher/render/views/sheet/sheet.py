"""The scoring sheet, from the same facts, lines and outcomes that the engine evaluates."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup, escape

from publisher.model.base import Expr
from publisher.model.scoring import Fact
from publisher.render.views.blocks import NOTHING, Grid
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts import victory
from publisher.render.views.parts.explain import only_if
from publisher.render.views.sheet.cutouts import Counter, FoldedSlip, counters_of, slips_of
from publisher.render.views.sheet.form import Field, Fields, FormRow, Slot, field_kind
from publisher.render.views.sheet.lookups import lookup_grids
from publisher.render.views.sheet.tasks import TaskForm, options_of, task_forms, tasks_asking
from publisher.rules.odds.chances import last_turn

_OPEN_TRACK = range(1, 16)
"""For a game that has no set number of turns."""


@dataclass(frozen=True)
class SheetPart:
    """A numbered step of the sheet, with a column for each side in each leg."""

    title: Markup
    questions: tuple[FormRow, ...]
    heads: tuple[Markup, ...] = ()
    legs: tuple[Markup, ...] = ()
    lookups: tuple[Grid, ...] = ()


@dataclass(frozen=True)
class ResultRow:
    label: Markup
    hint: Markup
    ticks: tuple[Field, ...]


@dataclass(frozen=True)
class Sheet:
    title: Markup
    game: Markup
    players: tuple[Field, ...]
    tracks: tuple[FormRow, ...]
    tasks: tuple[TaskForm, ...]
    parts: tuple[SheetPart, ...]
    results: tuple[ResultRow, ...]
    result_note: Markup
    match: SheetPart | None
    signatures: tuple[Markup, ...]
    slips: tuple[FoldedSlip, ...]
    counters: tuple[Counter, ...]
    marked: bool
    """It shows a ruling's mark somewhere."""

    @property
    def rows(self) -> int:
        """Of all its tables."""
        parts = [*self.parts, *filter(None, [self.match])]
        grids = sum(len(grid.head) + len(grid.rows) for part in parts for grid in part.lookups)
        forms = sum(1 + bool(part.legs) + len(part.questions) for part in parts)
        results = 1 + bool(self.result_note) + len(self.results) if self.results else 0
        return 1 + sum(1 + len(tasks.rows) for tasks in self.tasks) + forms + grids + results + bool(self.signatures)


def sheet_of(words: GameText) -> Sheet | None:
    scenario = words.scenario
    if not (
        scenario.facts or scenario.scoring or scenario.outcomes or scenario.tasks or scenario.slips or scenario.markers
    ):
        return None
    return _SheetBuilder(words).sheet()


class _SheetBuilder:
    def __init__(self, words: GameText) -> None:
        self.words, self.word, self.scenario, self.fields = words, words.word, words.scenario, Fields()
        self.sides = tuple(self.scenario.sides)
        self.legs = words.legs()
        self.turns = range(1, (last_turn(words.game, words.figures) or 0) + 1)

    def sheet(self) -> Sheet:
        words, word = self.words, self.word
        names = [self._player(n) if self.scenario.match else words.side(side) for n, side in enumerate(self.sides)]
        parts = (
            self._part(word("sheet.facts", "At the end of the game"), [*self._facts(), *self._values()]),
            self._part(word("score.title", "Scoring"), list(self._scoring()), lookup_grids(words)),
        )
        return Sheet(
            title=words.line(self.scenario.title),
            game=words.line(words.game.system.name),
            players=tuple(self.fields.new("text", label=name) for name in [*names, word("sheet.date", "Date")]),
            tracks=tuple(self._tracks()),
            tasks=tuple(form for leg in self.legs for form in task_forms(words, self.fields, leg)),
            parts=tuple(part for part in parts if part.questions or part.lookups),
            results=tuple(self._results()),
            result_note=self._result_note(),
            match=self._match(),
            signatures=tuple(names),
            slips=tuple(slips_of(words)),
            counters=tuple(counters_of(words)),
            marked=words.translator.marks_made > 0,
        )

    def _player(self, index: int) -> Markup:
        return self.word("match.player", "Player {number}", number=index + 1)

    def _tracks(self) -> Iterator[FormRow]:
        if not ((length := self.scenario.length) and length.has_last_turn):
            return
        label = self.word("sheet.turn", "Turn")
        for leg in self.legs:
            ticks = (self.fields.new("tick", leg, label, label=escape(turn)) for turn in self.turns or _OPEN_TRACK)
            yield FormRow(joined([leg, label], " · "), NOTHING if self.turns else escape("…"), choices=tuple(ticks))

    def _part(self, title: Markup, questions: list[FormRow], lookups: tuple[Grid, ...] = ()) -> SheetPart:
        if not any(question.slots for question in questions):
            return SheetPart(title, tuple(questions), lookups=lookups)
        heads = [self.words.side(side) for side in self.sides] or [NOTHING]
        if not self.scenario.match:
            return SheetPart(title, tuple(questions), tuple(heads), lookups=lookups)
        heads = [
            head + Markup("<small>{}</small>").format(self._player((index - leg) % len(heads)))
            for leg in range(len(self.legs))
            for index, head in enumerate(heads)
        ]
        return SheetPart(title, tuple(questions), tuple(heads), tuple(self.legs), lookups)

    def _slots(self, kind: str, label: Markup, sides: tuple[str, ...] | None) -> tuple[Slot, ...]:
        """A field under each of `sides` or, without them, one for all."""
        if sides is None or not self.sides:
            return tuple(Slot(self.fields.new(kind, leg, label), len(self.sides) or 1) for leg in self.legs)
        return tuple(
            Slot(self.fields.new(kind, leg, self.words.side(side), label) if side in sides else None)
            for leg in self.legs
            for side in self.sides
        )

    def _only_if(self, condition: Expr | None) -> Markup:
        return only_if(self.words, condition) if condition else NOTHING

    def _facts(self) -> Iterator[FormRow]:
        for fact in self.scenario.facts.values():
            if tasks_asking(self.words, fact):
                continue
            label = self.words.line(fact.label) + self.words.mark(fact)
            hint = joined([self._only_if(fact.when), self.words.line(fact.text)])
            sides = self.words.sides_of(fact.per) if fact.per else None
            if not fact.each_turn:
                yield from self._asked(fact, label, hint, sides)
            elif fact.kind in ("flag", "count"):
                yield from self._by_turn("tick" if fact.kind == "flag" else "number", label, hint, sides, self.turns)
            else:
                for turn in self.turns:
                    numbered = joined([label, self.word("turn.numbered", "turn {number}", number=turn)], ", ")
                    yield from self._asked(fact, numbered, hint if turn == 1 else NOTHING, sides)

    def _asked(self, fact: Fact, label: Markup, hint: Markup, sides: tuple[str, ...] | None) -> Iterator[FormRow]:
        if fact.kind in ("flag", "count"):
            yield FormRow(label, hint, self._slots("tick" if fact.kind == "flag" else "number", label, sides))
            return
        options = options_of(self.words, fact)
        if sides is None and len(self.legs) == 1:
            yield FormRow(label, hint, choices=tuple(self.fields.new("tick", label, label=name) for name in options))
            return
        yield FormRow(label, hint, style="leads")
        for name in options:
            yield FormRow(name, slots=self._slots("tick", joined([label, name], ", "), sides), style="option")

    def _by_turn(
        self, kind: str, label: Markup, hint: Markup, sides: tuple[str, ...] | None, turns: range, totals: bool = False
    ) -> Iterator[FormRow]:
        yield FormRow(label, hint, self._slots("number", label, sides) if totals else (), style="leads")
        for leg in self.legs:
            for name in [self.words.side(side) for side in sides or ()] or [NOTHING]:
                boxes = tuple(self.fields.new(kind, leg, name, label, label=escape(turn)) for turn in turns)
                whose = joined([leg, name, self.word("sheet.by_turn", "turn by turn")], ", ")
                yield FormRow(capital(whose), choices=boxes, style="option turns")

    def _values(self) -> Iterator[FormRow]:
        for id, value in self.scenario.values.items():
            if value.label:
                label = self.words.line(value.label) + self.words.mark(value)
                hint = joined([self._only_if(value.when), victory.value_working(self.words, value)])
                sides = self.words.sides_of(value.per) if value.per else None
                yield FormRow(
                    label, hint, () if value.takes else self._slots(field_kind(self.words.game, id), label, sides)
                )

    def _scoring(self) -> Iterator[FormRow]:
        words = self.words
        for line in self.scenario.scoring.values():
            label, sides = words.line(line.label) + words.mark(line), words.sides_of(line.side)
            fixed = victory.fixed_points(words, line)
            shown = Markup('{} <span class="points">{}</span>').format(label, fixed) if fixed else label
            working = victory.line_working(words, line)
            if line.each_turn:
                first = words.figures.whole(line.from_turn) if line.from_turn else 1
                yield from self._by_turn("number", shown, working, sides, self.turns[first - 1 :], totals=True)
            else:
                yield FormRow(shown, working, self._slots("number", label, sides))
        if self.scenario.scoring:
            label = self.word("score.total", "Total")
            yield FormRow(label, victory.total_working(words), self._slots("number", label, self.sides), style="total")
        if conversion := self.scenario.conversion:
            label = words.line(conversion.label) + words.mark(conversion)
            yield FormRow(
                label, victory.conversion_working(words, conversion), self._slots("number", label, self.sides)
            )

    def _results(self) -> Iterator[ResultRow]:
        for outcome in self.scenario.outcomes.values():
            label = self.words.line(outcome.label) + self.words.mark(outcome)
            ticks = [self.fields.new("tick", label, label=leg) for leg in self.legs]
            if outcome.best:
                names = [self.words.side(side) for side in self.sides]
                ticks = [
                    self.fields.new("tick", label, label=joined([leg, n], ", ")) for leg in self.legs for n in names
                ]
            yield ResultRow(label, victory.outcome_working(self.words, outcome), tuple(ticks))

    def _result_note(self) -> Markup:
        if not self.scenario.endings:
            return NOTHING
        endings = [
            self.words.marked(self.words.line(ending.label).rstrip("."), ending)
            for ending in self.scenario.endings.values()
        ]
        if (length := self.scenario.length) and length.has_last_turn:
            endings.append(self.words.labelled(self.word("glance.length", "Length"), victory.length_label(self.words)))
        return self.words.labelled(self.word("sheet.ends", "End of the game"), joined(endings, " · "))

    def _match(self) -> SheetPart | None:
        if not self.scenario.match:
            return None
        heads = (*self.legs, self.word("score.total", "Total"), self.word("match.winner", "Winner"))
        kinds = ["number"] * (len(heads) - 1) + ["tick"]
        questions = [FormRow(NOTHING, victory.match_working(self.words), style="leads")]
        for index in range(len(self.sides)):
            player = self._player(index)
            slots = (Slot(self.fields.new(kind, player, head)) for kind, head in zip(kinds, heads, strict=True))
            questions.append(FormRow(player, slots=tuple(slots)))
        return SheetPart(self.word("match.title", "The match"), tuple(questions), heads)
