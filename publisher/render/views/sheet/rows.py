"""The worksheet's entries as rows with boxes, in tables whose columns are the sides only where that is true."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from publisher.render.views.blocks import NOTHING, Grid
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.sheet.form import FIELD_KINDS, Fields, FormRow, SheetPart, Slot
from publisher.render.views.sheet.rosters import roster_parts
from publisher.render.views.sheet.tasks import options_of
from publisher.render.views.working.sentences import Working
from publisher.rules.scoring.forms import Key
from publisher.rules.worksheet.entries import Entry


def player(words: GameText, index: int) -> Markup:
    return words.word("match.player", "Player {number}", number=index + 1)


def _grid_of(entry: Entry) -> tuple[str, bool]:
    """What a side works out from a roster that all share stands in a grid of that side's."""
    return entry.key.roster, bool(entry.key.roster and entry.sides)


class Rows:
    def __init__(self, working: Working, fields: Fields, boxed: set[Key], leg: int | None = None) -> None:
        """For all the legs of a match side by side, or for one `leg`."""
        self.working, self.words, self.fields, self.boxed = working, working.words, fields, boxed
        self.sides, self.legs = tuple(working.scenario.sides), working.words.legs()
        self.leg = leg
        if leg is not None:
            self.legs = [NOTHING]

    def parts(
        self, title: Markup, entries: Sequence[Entry], lookups: tuple[Grid, ...] = (), notes: Markup = NOTHING
    ) -> Iterator[SheetPart]:
        """A roster's grids interrupt the table."""
        runs = [(roster, list(run)) for (roster, _), run in groupby(entries, _grid_of)]
        for roster, run in runs:
            first, last = run is runs[0][1], run is runs[-1][1]
            if roster:
                own_title = title if first and run[0].key.kind != "fact" else NOTHING
                yield from roster_parts(self.working, self.fields, run, self.legs, own_title)
                if last and (lookups or notes):
                    yield SheetPart(NOTHING, (FormRow(NOTHING, notes, style="note"),) if notes else (), lookups=lookups)
            else:
                yield from self._tables(title, run, lookups if last else (), notes if last else NOTHING)
                title = NOTHING

    def _tables(
        self, title: Markup, entries: Sequence[Entry], lookups: tuple[Grid, ...], notes: Markup
    ) -> Iterator[SheetPart]:
        """What belongs to no side comes in a table of its own, if it comes first."""
        first = next((n for n, entry in enumerate(entries) if self._in_columns(entry)), len(entries))
        alone = any(entry.key in self.boxed and entry.key.kind == "fact" for entry in entries[:first])
        runs = [run for run in ([entries[:first], entries[first:]] if alone else [entries]) if run]
        for run in runs:
            sided, last = any(map(self._in_columns, run)), run is runs[-1]
            rows = [row for entry in run for row in self._rows(entry, sided)]
            rows += [FormRow(NOTHING, notes, style="note")] if notes and last else []
            heads, legs = self._heads(sided, run) if any(row.slots for row in rows) else ((), ())
            yield SheetPart(title if run is runs[0] else NOTHING, tuple(rows), heads, legs, lookups if last else ())

    def _in_columns(self, entry: Entry) -> bool:
        by_turn = entry.key.timed and entry.key.kind != "line"
        return entry.key in self.boxed and (bool(entry.sides) or entry.key.kind == "line") and not by_turn

    def _heads(self, sided: bool, run: Sequence[Entry]) -> tuple[tuple[Markup, ...], tuple[Markup, ...]]:
        if not sided:
            return tuple(self.legs), ()
        if not self.working.scenario.match:
            return tuple(self.words.side(side) + self._small_print(side, run) for side in self.sides), ()
        heads = (
            self.words.side(side)
            + Markup("<small>{}</small>").format(player(self.words, (index - leg) % len(self.sides)))
            for leg in (range(len(self.legs)) if self.leg is None else [self.leg])
            for index, side in enumerate(self.sides)
        )
        return tuple(heads), tuple(filter(None, self.legs))

    def _small_print(self, side: str, run: Sequence[Entry]) -> Markup:
        counts = self.working.lowering.occasional.get(side)
        notes = self.working.opponents(run).get(side), counts and self.words.translator.day.players(counts)
        return joined((Markup(" <small>{}</small>").format(note) for note in notes if note), "")

    def _slots(
        self, kind: str, label: Markup, sides: Sequence[str] | None, groups: dict[object, str] | None = None
    ) -> tuple[Slot, ...]:
        """A field under each of `sides` or, without them, one for each leg."""
        return tuple(
            Slot(
                self.fields.new(
                    kind,
                    leg,
                    self.words.side(side) if side else NOTHING,
                    label,
                    group=(groups or {}).get((leg, side), ""),
                )
            )
            if sides is None or side in sides
            else Slot()
            for leg in self.legs
            for side in ([None] if sides is None else self.sides)
        )

    def _rows(self, entry: Entry, sided: bool) -> Iterator[FormRow]:
        label, hint, kind = self.working.title(entry), self.working.of(entry), FIELD_KINDS[entry.like.kind]
        style = "total" if entry.key.kind in ("total", "reward") else "step" if entry.letter and not entry.label else ""
        shown = label
        if fixed := self.working.fixed_points(entry):
            shown = Markup('{} <span class="points">{}</span>').format(label, fixed)
        if entry.key not in self.boxed:
            whose = self.working.whose(entry) if entry.key.kind == "value" else NOTHING
            yield FormRow(label, joined([whose, hint]), style=style)
        elif entry.key.kind == "fact" and (numbers := self.working.lowering.choices(entry.key.id)):
            group, names = self.fields.group(), (escape(self.words.translator.number(n)) for n in numbers)
            yield FormRow(
                label, hint, choices=tuple(self.fields.new("tick", label, label=n, group=group) for n in names)
            )
        elif entry.like.kind == "word" and entry.key.kind in ("fact", "tasks"):
            yield from self._choices(entry, label, hint, sided)
        elif entry.key.timed:
            yield FormRow(shown, hint, style=f"leads {style}")
            yield from self._by_turn(entry, kind, label)
            if entry.key.kind == "line":
                name = self.words.word("work.line_total", "Points for all turns")
                yield FormRow(name, slots=self._slots(kind, label, entry.sides), style="option sum")
        elif entry.sides or entry.key.kind == "line" or not sided:
            yield FormRow(shown, hint, self._slots(kind, label, entry.sides if sided else None), style=style)
        else:
            boxes = tuple(self.fields.new(kind, label, label=leg) for leg in self.legs)
            yield FormRow(label, hint, choices=boxes, style=f"shared {style}")

    def _by_turn(self, entry: Entry, kind: str, label: Markup) -> Iterator[FormRow]:
        for leg in self.legs:
            for side in entry.sides or [None]:
                name = self.words.side(side) if side else NOTHING
                turns = (turn for whose, turn in entry.boxes if whose == side)
                boxes = tuple(self.fields.new(kind, leg, name, label, label=escape(turn)) for turn in turns)
                whose = joined([leg, name, self.words.word("sheet.by_turn", "turn by turn")], ", ")
                yield FormRow(capital(whose), choices=boxes, style="option turns across")

    def _choices(self, entry: Entry, label: Markup, hint: Markup, sided: bool) -> Iterator[FormRow]:
        options = options_of(self.working, entry).values()
        if not (entry.sides or entry.key.timed or self.legs[1:]):
            group = self.fields.group()
            yield FormRow(
                label, hint, choices=tuple(self.fields.new("tick", label, label=o, group=group) for o in options)
            )
            return
        yield FormRow(label, hint, style="leads")
        if not entry.key.timed and bool(entry.sides) == sided:
            groups: dict[object, str] = {
                (leg, side): self.fields.group() for leg in self.legs for side in entry.sides or [None]
            }
            for name in options:
                slots = self._slots("tick", joined([label, name], ", "), entry.sides or None, groups)
                yield FormRow(name, slots=slots, style="option")
            return
        if entry.key.timed and len({turn for _, turn in entry.boxes}) > len(options):
            yield from self._options_by_turn(entry, label, list(options))
            return
        for leg in self.legs:
            for side, turn in entry.boxes:
                when = self.words.word("turn.numbered", "turn {number}", number=turn) if turn else NOTHING
                whose, group = (
                    capital(joined([leg, self.words.side(side) if side else "", when], ", ")),
                    self.fields.group(),
                )
                ticks = tuple(self.fields.new("tick", label, whose, label=name, group=group) for name in options)
                yield FormRow(whose, choices=ticks, style="option turns")

    def _options_by_turn(self, entry: Entry, label: Markup, options: Sequence[Markup]) -> Iterator[FormRow]:
        """A row for each option, with the turns across it."""
        for leg in self.legs:
            for side in entry.sides or [None]:
                groups = {turn: self.fields.group() for whose, turn in entry.boxes if whose == side}
                for option in options:
                    name = capital(joined([leg, self.words.side(side) if side else NOTHING, option], " · "))
                    ticks = (self.fields.new("tick", label, name, label=escape(t), group=g) for t, g in groups.items())
                    yield FormRow(name, choices=tuple(ticks), style="option turns across")
