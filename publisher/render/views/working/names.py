"""What a sentence calls the things on a worksheet."""

from dataclasses import replace

from markupsafe import Markup, escape

from publisher.model.base import Expr
from publisher.model.quantity import Length, Number
from publisher.problems import Position
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, joined
from publisher.rules.scoring.forms import RUNNING, Form
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.program import NOBODY
from publisher.rules.worksheet import worksheet_of
from publisher.rules.worksheet.entries import TOTAL, Entry
from publisher.rules.worksheet.vocabularies import SIDES


def letter_of(entry: Entry) -> Markup:
    return Markup('<b class="letter">{}</b>').format(entry.letter) if entry.letter else NOTHING


class Naming:
    def __init__(self, words: GameText, *, ticks: bool = False) -> None:
        self.ticks = ticks
        """The document has a box for each condition."""
        self.words, self.word, self.lowering = words, words.word, lowered(words.game)
        self.scenario = self.lowering.scenario
        self.sheet = worksheet_of(words.game)
        self.speaking: Entry | None = None
        """The entry that is being worded."""

    def quoted(self, label: Markup) -> Markup:
        return self.word("work.quoted", "“{label}”", label=label.removesuffix("."))

    def label(self, entry: Entry) -> Markup:
        if entry.key == RUNNING:
            return self.word("work.running", "Points so far")
        return self.words.translator.name(entry.label) if entry.label else NOTHING

    def is_question(self, form: Form) -> bool:
        entry = self.sheet.entries.get(form.value) if form.operator in ("read", "held") else None
        if entry is None or entry.letter:
            return False
        return self.label(entry).endswith("?") or SIDES in form.vocabularies

    def atom(self, form: Form) -> Markup:
        match form.operator:
            case "constant":
                return self.constant(form)
            case "word":
                name = self.option(form.vocabularies[0], form.value)
                return name if form.vocabularies[0] == SIDES or not form.value else self.quoted(name)
            case "own":
                return self.word("explain.side", "this side")
            case "enemy":
                return self.word("explain.enemy", "its opponent")
            case "turn":
                return self.word("explain.turn", "the turn's number")
        if self.is_question(form) and form.kind != "number":
            return self.word("work.answer", "the answer to {question}", question=self.name(form))
        return self.name(form)

    def constant(self, form: Form) -> Markup:
        if form.kind == "flag":
            return self.word("yes", "yes") if form.value else self.word("no", "no")
        quantity = Length(form.value, form.unit) if form.unit else Number(form.value, form.percent)
        return escape(self.words.translator.quantity(quantity)) + self.marks(form)

    def marks(self, form: Form) -> Markup:
        rulings = [ruling for figure in form.figures for ruling in self.words.figures.rulings(Expr(figure, Position()))]
        return self.words.translator.mark(rulings) if rulings else NOTHING

    def option(self, vocabulary: str, word: str, *, marked: bool = False) -> Markup:
        if label := self.sheet.vocabularies[vocabulary][word]:
            return self.words.line(label) if marked else self.words.translator.name(label)
        if word == NOBODY:
            return self.word("nobody", "nobody")
        return escape(word) or self.word("work.blank", "blank")

    def name(self, read: Form) -> Markup:
        if read.value == TOTAL:
            return self._total(read.owner if read.operator == "read" else None)
        entry, details = self.sheet.entries[read.value], [self._whose(read), self._when(read)]
        if entry.key.kind == "done":
            name = self.quoted(self.word("task.fulfilled", "Fulfilled"))
            details = [self.label(entry)]
        elif entry.key.kind == "step" or not (entry.label or entry.key == RUNNING):
            name = letter_of(entry)
        else:
            name = joined([letter_of(entry), self.quoted(self.label(entry))], "\u00a0")
        return Markup("{} ({})").format(name, joined(details, ", ")) if any(details) else name

    def _total(self, owner: Form | None) -> Markup:
        if owner is None:
            return self.quoted(self.word("score.total", "Total"))
        if owner.operator == "word":
            return self.word("work.total.side", "the total for {side}", side=self.atom(owner))
        if owner.operator == "own":
            return self.word("work.total.own", "this side's total")
        return self.word("work.total.enemy", "its opponent's total")

    def _whose(self, read: Form) -> Markup:
        """This side goes without saying, unless another side's value is spoken of too."""
        if read.owner is None or read.operator == "held":
            return NOTHING
        if read.owner.operator == "own" and self.speaking:
            others = (form for form in self.speaking.forms if form.operator in ("read", "held"))
            if all(form.owner == read.owner for form in others if form.value == read.value):
                return NOTHING
        return self.atom(read.owner)

    def _when(self, read: Form) -> Markup:
        if read.row:
            return self.word("work.rows.numbered", "row {number}", number=read.row)
        if read.turn == "before":
            return self.word("work.turn_before", "the turn before")
        if read.turn == "so far":
            return self.word("work.so_far", "added up so far")
        if read.turn == "last":
            return self.word("work.at_the_end", "when the game ended")
        if read.turn == "all":
            return self.word("work.all_turns", "all turns added up")
        return self.word("turn.numbered", "turn {number}", number=read.turn) if isinstance(read.turn, int) else NOTHING

    def bare(self, read: Form) -> Markup:
        """Without saying whose it is."""
        return self.name(replace(read, owner=None))
