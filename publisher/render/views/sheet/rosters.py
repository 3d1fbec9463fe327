"""A roster on the sheet: a grid for each side, with a column for all that is noted or worked out in a row."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from markupsafe import Markup, escape

from publisher.model.quantity import Number, Span
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.day import only_with
from publisher.render.views.sheet.form import FIELD_KINDS, Fields, FormRow, SheetPart, Slot
from publisher.render.views.sheet.tasks import options_of
from publisher.render.views.working.names import letter_of
from publisher.render.views.working.sentences import Working
from publisher.rules.forces.orders import ONE
from publisher.rules.scoring.forms import Key
from publisher.rules.scoring.listed import ListedRow
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.lowering.names import qualified
from publisher.rules.worksheet.entries import Entry

_BESIDE_ANOTHER, _MOST_COLUMNS = 4, 8
"""Columns of a grid that takes half the page's width, and all of it."""


def roster_parts(
    working: Working, fields: Fields, entries: Sequence[Entry], legs: Sequence[Markup], title: Markup = NOTHING
) -> Iterator[SheetPart]:
    """What the columns mean, and then the grids. The entries are all of one roster."""
    id = entries[0].key.roster
    roster, columns = (
        working.sheet.entries[Key("fact", id, roster=id)],
        [e for e in entries if e.key.id != id or e.key.kind != "fact"],
    )
    first = entries[0].key == roster.key
    lead = working.of(roster) if first else working.in_each_row(id)
    rows = [FormRow(NOTHING, lead, style="note")] if lead else []
    rows += [row for column in columns if (row := _meaning(working, column)).hint or column.fixed]
    yield SheetPart(title or working.title(roster), tuple(rows), style="columns")
    sides: list[str | None] = [
        side for side in working.scenario.sides if any(side in column.sides for column in columns)
    ]
    for start in range(0, len(columns), _MOST_COLUMNS):
        some = columns[start : start + _MOST_COLUMNS]
        half = len(some) <= _BESIDE_ANOTHER and len(legs) * len(sides) > 1
        for leg in legs:
            for side in sides or [None]:
                whose = joined([leg, working.words.side(side) if side else NOTHING], " · ")
                grid = tuple(_grid(working, fields, some, side, whose))
                heads = tuple(_head(working, column) for column in some)
                corner = joined([whose, only_with(working.words, [side]) if side else NOTHING]) or working.word(
                    "roster.name", "Name"
                )
                yield SheetPart(NOTHING, grid, heads, style="roster half" if half else "roster", corner=corner)


def _head(working: Working, column: Entry) -> Markup:
    return joined([letter_of(column), working.label(column)])


def _meaning(working: Working, column: Entry) -> FormRow:
    label, hint = working.title(column), working.of(column)
    if column.like.kind == "word" and column.key.kind == "fact":
        options = working.either(list(options_of(working, column).values()))
        hint = joined([working.word("roster.options", "Write {options}.", options=options), hint])
    if column.source and column.source.ruling and not hint:
        hint = Markup("\u00a0")  # the row is there for its mark
    if fixed := working.fixed_points(column):
        label = Markup('{} <span class="points">{}</span>').format(label, fixed)
    return FormRow(label, hint, style="step" if column.letter and not column.label else "")


def row_name(words: GameText, row: ListedRow) -> Markup:
    """As the order of battle lists it."""
    name = capital(words.translator.name(row.name)) if row.name else NOTHING
    if row.count != ONE:
        count = words.translator.quantity(Number(row.count[0]) if row.count[0] == row.count[1] else Span(*row.count))
        name = Markup('<span class="range">{}</span>\u00a0×\u00a0{}').format(count, name)
    name = joined([name, words.translator.number(row.number) if row.number else ""], "\u00a0")
    return Markup("{} ({})").format(name, words.translator.name(row.group)) if row.group else name


def _grid(
    working: Working, fields: Fields, columns: Sequence[Entry], side: str | None, whose: Markup
) -> Iterator[FormRow]:
    words, lowering, id = working.words, lowered(working.words.game), columns[0].key.roster
    owner = side if lowering.facts[id].per else None

    def slot(column: Entry, number: int, row: Markup) -> Slot:
        if column.sides and side not in column.sides:
            return Slot()
        name = qualified(id, owner, number, column.key.id.partition(".")[2])
        if column.key.kind == "fact" and (question := lowering.program.questions[name]).fixed:
            return Slot(text=escape(words.translator.number(question.low)))
        return Slot(fields.new(FIELD_KINDS[column.like.kind], whose, row, _head(working, column)))

    for number, listed in zip_longest(lowering.rows(id, owner), lowering.listed(id, owner)):
        name = row_name(words, listed) if listed else words.word("work.rows.numbered", "row {number}", number=number)
        label, slots = escape(words.translator.number(number)), tuple(slot(column, number, name) for column in columns)
        if listed is None:
            written = fields.new("text", whose, name, words.word("roster.name", "Name"))
            yield FormRow(label, slots=slots, choices=(written,))
        elif listed.optional and columns[0].key.kind == "fact":
            taken = fields.new("tick", whose, name, label=words.word("roster.fielded", "fielded"))
            yield FormRow(label, name, slots, (taken,), style="listed")
        else:
            yield FormRow(label, name, slots, style="listed")
