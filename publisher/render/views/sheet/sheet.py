"""The scoring sheet: the worksheet with boxes to fill in, from top to bottom."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.length import endings_lead, length_label
from publisher.render.views.parts.victory import match_working
from publisher.render.views.sheet.cutouts import Counter, FoldedSlip, counters_of, slips_of
from publisher.render.views.sheet.form import Field, Fields, FormRow, SheetPart, Slot
from publisher.render.views.sheet.lookups import lookup_grids
from publisher.render.views.sheet.rows import Rows, player
from publisher.render.views.sheet.tasks import TaskForm, in_task_forms, task_forms
from publisher.render.views.sheet.track import Track, tracks_of
from publisher.render.views.working.sentences import Working
from publisher.rules.scoring.lowering import lowered
from publisher.rules.worksheet.entries import Entry

_MOST_COLUMNS = 6


@dataclass(frozen=True)
class ResultRow:
    label: Markup
    hint: Markup
    ticks: tuple[Field, ...]
    contest: bool = False
    """It has a tick for each side."""


@dataclass(frozen=True)
class Sheet:
    title: Markup
    game: Markup
    players: tuple[Field, ...]
    tracks: tuple[Track, ...]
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
        forms = sum((1 + bool(part.legs) + len(part.questions)) // (1 + ("half" in part.style)) for part in parts)
        results = 1 + bool(self.result_note) + len(self.results) if self.results else 0
        results += 2 * sum(len(track.lines) for track in self.tracks)
        return 1 + sum(1 + len(tasks.rows) for tasks in self.tasks) + forms + grids + results + bool(self.signatures)


def sheet_of(words: GameText) -> Sheet | None:
    scenario = words.scenario
    if not (
        scenario.facts
        or scenario.scoring
        or scenario.outcomes
        or scenario.tasks
        or scenario.rewards
        or scenario.slips
        or scenario.markers
    ):
        return None
    return _SheetBuilder(words).sheet()


class _SheetBuilder:
    def __init__(self, words: GameText) -> None:
        self.words, self.word, self.scenario, self.fields = words, words.word, lowered(words.game).scenario, Fields()
        self.sides, self.legs = tuple(self.scenario.sides), words.legs()
        self.working = Working(words, ticks=bool(self.scenario.scoring))
        self.worksheet = self.working.sheet
        self.inside = in_task_forms(self.worksheet)
        self.boxed = self.inside | {
            row.key for row in self.worksheet.rows if self.scenario.scoring or self._on_a_slip(row)
        }
        self.boxed |= {row.key for row in self.worksheet.rewards}

    def _on_a_slip(self, entry: Entry) -> bool:
        """A game without points is judged from the table. It has boxes only for what is noted or worked out."""
        read = any(entry.key in needs for needs in self.worksheet.needs.values())
        if entry.key.kind == "fact":
            is_earned = any(entry.key in self.worksheet.needs[row.key] for row in self.worksheet.rewards)
            return (
                entry.key.timed
                or (is_earned and entry.like.kind == "number")
                or self._is_agreed(entry)
                or bool(entry.key.roster)
                or not (read or entry.key.id == (self.scenario.length and self.scenario.length.fact))
            )
        return entry.key.kind != "value" or entry.key.timed or not (read and entry.label)

    def _is_agreed(self, entry: Entry) -> bool:
        return entry.key.kind == "fact" and entry.key.id in self.working.lowering.agreed

    def sheet(self) -> Sheet:
        words, word = self.words, self.word
        names = [player(words, n) if self.scenario.match else words.side(side) for n, side in enumerate(self.sides)]
        boxed = [row for row in self.worksheet.rows if row.key in self.boxed]
        return Sheet(
            title=words.line(self.scenario.title),
            game=words.line(words.game.system.name),
            players=tuple(self.fields.new("text", label=name) for name in [*names, word("sheet.date", "Date")]),
            tracks=tuple(tracks_of(words, self.fields)),
            tasks=tuple(
                form for leg in self.legs if self.inside for form in task_forms(self.working, self.fields, leg, boxed)
            ),
            parts=(
                *self._parts(self._leg, [row for row in self.worksheet.rows if self._is_row(row)]),
                *self._parts(self._rewards, list(self.worksheet.rewards)),
            ),
            results=tuple(self._results()),
            result_note=self._result_note(),
            match=self._match(),
            signatures=tuple(names),
            slips=tuple(slips_of(words)),
            counters=tuple(counters_of(words)),
            marked=words.translator.marks_made > 0,
        )

    def _is_row(self, entry: Entry) -> bool:
        """Without a box, a fact is printed only if it is cited and there is more to say of it than its label."""
        if entry.key in self.boxed:
            return entry.key not in self.inside
        cited = any(entry.key in other.cited for other in self.worksheet.entries.values())
        return entry.key.kind != "fact" or (
            cited and bool(entry.letter or entry.when or getattr(entry.source, "text", None))
        )

    def _parts(
        self, make: Callable[[Rows, list[Entry]], Iterator[SheetPart]], entries: list[Entry]
    ) -> Iterator[SheetPart]:
        """The legs of a match stand side by side, if there is room for all their columns."""
        if len(self.legs) == 1 or len(self.legs) * len(self.sides) <= _MOST_COLUMNS:
            yield from make(Rows(self.working, self.fields, self.boxed), entries)
            return
        for number, leg in enumerate(self.legs):
            for part in make(Rows(self.working, self.fields, self.boxed, number), entries):
                lookups = part.lookups if leg == self.legs[-1] else ()
                yield replace(part, title=part.title and joined([leg, part.title], " · "), lookups=lookups)

    def _rewards(self, rows: Rows, entries: list[Entry]) -> Iterator[SheetPart]:
        """Each under its own name."""
        start = 0
        for end, entry in enumerate(entries, 1):
            if entry.key.kind == "reward":
                title = self.words.labelled(self.word("reward.one", "Reward"), self.working.label(entry))
                yield from (replace(part, after_result=True) for part in rows.parts(title, entries[start:end]))
                start = end

    def _leg(self, rows: Rows, entries: list[Entry]) -> Iterator[SheetPart]:
        everything = [
            *self.worksheet.rows,
            *self.worksheet.rewards,
            *self.worksheet.of_kind("extra", "ending", "outcome"),
        ]
        if agreed := list(filter(self._is_agreed, entries)):
            yield from rows.parts(self.word("day.title", "Before the game"), agreed)
            entries = [entry for entry in entries if not self._is_agreed(entry)]
        first = next((n for n, entry in enumerate(entries) if entry.key.kind == "line"), len(entries))
        while (
            self.scenario.scoring
            and first
            and entries[first - 1].key.kind == "step"
            and not entries[first - 1].key.roster
        ):
            first -= 1
        lookups, notes = lookup_grids(self.words, everything), joined(self.working.footnotes(everything))
        noted, scored = entries[:first], entries[first:]
        if any(entry.key in self.boxed for entry in noted):
            title = self.working.noting_title()
        else:
            title = self.word("work.title", "What counts")
        if scored:
            yield from rows.parts(title, noted)
            yield from rows.parts(self.word("score.title", "Scoring"), scored, lookups, notes)
        elif noted:
            yield from rows.parts(title, noted, lookups, notes)
        elif lookups or notes:
            yield SheetPart(title, (FormRow(NOTHING, notes, style="note"),) if notes else (), lookups=lookups)

    def _results(self) -> Iterator[ResultRow]:
        groups = {leg: self.fields.group() for leg in self.legs}
        for entry in self.worksheet.outcomes:
            label, names = self.working.title(entry), [NOTHING]
            contest = bool(self.scenario.outcomes[entry.key.id].best)
            if contest:
                names = [self.words.side(side) for side in self.sides]
            several = contest and len(self.sides) > 2 and entry.key.id in self.worksheet.ties
            if several:
                names.append(self.word("work.tie_boxes", "Tie (tick each winner too)"))
            elif entry.key.id in self.worksheet.ties:
                names.append(self.word("work.tie_box", "Tie"))
            ticks = (
                self.fields.new("tick", label, label=joined([leg, name], ", "), group="" if several else groups[leg])
                for leg in self.legs
                for name in names
            )
            yield ResultRow(label, self.working.of(entry), tuple(ticks), contest)

    def _result_note(self) -> Markup:
        endings = [
            Markup('<span class="case"><b>{}</b> {}</span>').format(self.working.title(entry), self.working.of(entry))
            for entry in self.worksheet.of_kind("ending")
        ]
        if endings and (length := self.scenario.length) and length.has_last_turn:
            last = self.word("work.last_turn", "The last turn has been played.")
            label = self.words.labelled(self.word("glance.length", "Length"), length_label(self.words))
            endings.append(Markup('<span class="case"><b>{}</b> {}</span>').format(last, label))
        ends = joined([endings_lead(self.words, len(endings)), *endings]) if endings else NOTHING
        extras = (
            Markup('<span class="case">{}</span>').format(self.working.of(e)) for e in self.worksheet.of_kind("extra")
        )
        if not endings and self.working.lowering.agreed_length:
            ends = self.words.labelled(self.word("glance.length", "Length"), length_label(self.words)) + "."
        judged = self.worksheet.outcomes or self.scenario.no_winner
        return joined([ends, *extras, self.working.result_notes()]) if judged else NOTHING

    def _match(self) -> SheetPart | None:
        if not self.scenario.match:
            return None
        heads = (*self.legs, self.word("score.total", "Total"), self.word("match.winner", "Winner"))
        kinds = ["number"] * (len(heads) - 1) + ["tick"]
        questions = [FormRow(NOTHING, match_working(self.words), style="leads")]
        for index in range(len(self.sides)):
            name = player(self.words, index)
            slots = (Slot(self.fields.new(kind, name, head)) for kind, head in zip(kinds, heads, strict=True))
            questions.append(FormRow(name, slots=tuple(slots)))
        return SheetPart(self.word("match.title", "The match"), tuple(questions), heads)
