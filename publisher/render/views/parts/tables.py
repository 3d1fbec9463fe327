"""Tables as players read them: the number first, with its die faces and chance beside it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from markupsafe import Markup, escape

from publisher.model import tables as model
from publisher.model.quantity import DIFFER, SPAN_WORDS, Dice, Span
from publisher.render.views.blocks import NOTHING, Block, Cell, Diagram, Grid, Roll, Row, Stage
from publisher.render.views.game_text import GameText, joined, paragraph
from publisher.rules.counts import tries_of
from publisher.rules.odds.chances import Chance, RowOdds, TableOdds, last_turn, table_odds
from publisher.rules.odds.dice import results_of
from publisher.rules.worksheet.bands import PrintedBands, printed_bands

_MOST_TURNS, _SHORT_RESULT = 7, 28
_TEN = Dice(1, 10)
_FIGURE = re.compile(r"(?=.*\d)(?!.*[^\W\d]{3})\S{1,8}")
"""Text that reads as a number, such as 5+ or D6+1."""
DASH = Markup("–")


def roll_of(words: GameText, dice: Dice, faces: tuple[int, ...], *, target: bool = False) -> Roll:
    """A `target` that reaches the highest face is shown as players say it: one die and a plus."""
    if not faces:
        return Roll("–")
    first, last = (words.translator.number(face) for face in (faces[0], faces[-1]))
    results = results_of(dice)
    if target and len(faces) == len(results):
        return Roll(words.translator.plain_word("table.automatic", "auto"))
    or_more = target and 1 < len(faces) < len(results) and faces[-1] == results[-1]
    text = f"{first}+" if or_more else first if len(faces) == 1 else f"{first}{'…' if faces[0] < 0 else '–'}{last}"
    if dice != Dice(1, 6):
        return Roll(text)
    if or_more:
        return Roll(text, faces[:1], or_more=True)
    return Roll(text, faces if len(faces) == 1 else (faces[0], 0, faces[-1]))


def column_head(text: Markup | str, style: str = "", span: int = 1) -> Cell:
    return Cell(escape(text), scope="colgroup" if span > 1 else "col", style=style, span=span)


def table_blocks(words: GameText, id: str, *, card: bool = False, brief: bool = False) -> Iterator[Block]:
    """`brief` leaves out the diagram and the long odds. A `card` also has the shorter wordings."""
    brief = brief or card
    table, odds = words.scenario.tables[id], table_odds(words.game, id)
    chances = words.shows_chances(table)
    by_turn = bool(odds.turns) and chances and not brief
    anchor, title, mark = words.anchor("table", id), words.line(table.name), words.mark(table)
    body = words.prose((card and table.card) or table.text)
    if table.from_turn:
        body += paragraph(
            words.word("score.from_turn", "Each turn, from turn {turn}.", turn=words.amount(table.from_turn))
        )
    if table.diagram and table.roll and not (table.columns or table.opposed or brief):
        yield Diagram(
            anchor=anchor, title=title, mark=mark, body=body, stages=stages_of(words, id), style="fan", leads=by_turn
        )
    else:
        tries = tries_of(table, words.figures) if table.test and chances and not (brief or table.columns) else ()
        down, across = (printed_bands(words.game, id, axis) for axis in (0, 1))
        names = [_column_name(words, column, across.spans.get(key)) for key, column in table.columns.items()]
        notes = tuple(
            words.labelled(Markup("<b>{}</b>").format(name), words.line(column.text))
            for name, column in zip(names, table.columns.values(), strict=True)
            if column.text
        ) + _ends_notes(words, table, down, across)
        rows = tuple(_row(words, table, key, odds.rows[key], down.spans.get(key), tries, card) for key in table.rows)
        head, style = (_head(words, table, names, tries),), "two-way" if table.columns else "one-way"
        if not table.columns and any(len((row[1].lead + row[1].text).striptags()) > _SHORT_RESULT for row in rows):
            style += " wordy"
        yield Grid(
            anchor=anchor,
            title=title,
            mark=mark,
            body=body,
            head=head,
            rows=rows,
            notes=notes,
            style=style,
            leads=by_turn,
        )
    if by_turn:
        yield _by_turn(words, table, odds)


def stages_of(words: GameText, id: str, *, brief: bool = False) -> tuple[Stage, ...]:
    table, odds = words.scenario.tables[id], table_odds(words.game, id)
    return tuple(
        Stage(
            words.line(row.name),
            NOTHING if brief and row.name else _result(words, table, row, None, brief).text,
            roll=roll_of(words, table.roll, odds.rows[key].faces) if table.roll else None,
            odds=None if brief else words.odds(odds.rows[key].chance or 0, table),
        )
        for key, row in table.rows.items()
    )


def _column_name(words: GameText, column: model.Column, band: Span | None) -> Markup:
    return joined([words.line(column.name), words.span(column.range, band) if column.range else ""]) + words.mark(
        column
    )


def _ends_notes(words: GameText, table: model.Table, down: PrintedBands, across: PrintedBands) -> tuple[Markup, ...]:
    notes = []
    for axis, bands in ((table.by, down), (table.across, across)):
        if axis and bands.owner:
            if bands.owner == "lower":
                note = words.word("table.ends.lower", "A value on a boundary belongs to the lower band.")
            else:
                note = words.word("table.ends.higher", "A value on a boundary belongs to the higher band.")
            notes.append(
                note if down.owner == across.owner or not table.across else words.labelled(words.line(axis.name), note)
            )
    return tuple(dict.fromkeys(notes))


def _with_dice(words: GameText, heading: Markup, test: Dice | None) -> Markup:
    """A heading over targets names the dice that they are rolled with."""
    dice = words.translator.quantity(test) if test else ""
    return heading if dice in heading else heading + Markup(' <span class="range aside">({})</span>').format(dice)


def _head(words: GameText, table: model.Table, names: list[Markup], tries: tuple[int, ...]) -> Row:
    if table.roll:
        dice = words.translator.quantity(table.roll)
        first = words.word("table.opposed", "{dice} each", dice=dice) if table.opposed else escape(dice)
        if table.roll == _TEN:
            first += Markup(' <span class="range aside">(0 = 10)</span>')
    else:
        first = words.line(table.by.name) if table.by else NOTHING
    if table.row_heading:
        first = joined([words.line(table.row_heading), first if table.roll else ""], ", ")
    cells = [column_head(first, "key" if table.roll or table.by else "")]
    if table.columns:
        across = words.line(table.across.name) if table.across else NOTHING
        for key, name in zip(table.columns, names, strict=True):
            is_tested = any(row.cells[key].needs for row in table.rows.values() if key in row.cells)
            cells.append(column_head(_with_dice(words, joined([across, name]), table.test if is_tested else None)))
    elif table.heading or not table.test:
        heading = words.line(table.heading) or words.word("table.result", "Result")
        cells.append(column_head(_with_dice(words, heading, table.test)))
    else:
        cells.append(column_head(words.word("table.needs", "Needs on {dice}", dice=table.test)))
    for count in tries:
        label = words.word("table.tries", "{count, plural, one {In # try} other {In # tries}}", count=count)
        cells.append(column_head(label, "odds"))
    if table.roll and words.shows_chances(table):
        cells.append(column_head(words.word("table.chance", "Chance"), "odds"))
    return tuple(cells)


def _row(
    words: GameText, table: model.Table, key: str, odds: RowOdds, band: Span | None, tries: tuple[int, ...], card: bool
) -> Row:
    row = table.rows[key]
    name = words.line(row.name)
    if table.roll and row.range and table.opposed:
        first = Cell(_opposed(words, row.range), scope="row", style="key")
    elif table.roll:
        first = Cell(roll=roll_of(words, table.roll, odds.faces), scope="row", style="key")
    elif row.range:
        first = Cell(words.span(row.range, band), scope="row", style="key")
    else:
        first, name = Cell(name or escape(key), scope="row"), NOTHING
    if table.columns:
        cells = [Cell(joined([first.text, name]) + words.mark(row), roll=first.roll, scope="row", style=first.style)]
        for column in table.columns:
            cell = row.cells.get(column)
            is_filled = cell and (cell.text or cell.value or cell.needs)
            empty = Cell(words.marked(DASH, cell) if cell else DASH)
            cells.append(_result(words, table, cell, odds.cells.get(column), card) if cell and is_filled else empty)
    else:
        cells = [first, _result(words, table, row, odds.needs, card, name)]
    for count in tries:
        cells.append(Cell(odds=words.odds(odds.needs.tries[count], table), style="odds") if odds.needs else Cell(DASH))
    if table.roll and words.shows_chances(table):
        chance = words.odds(odds.chance, table) if odds.chance else None
        cells.append(Cell(NOTHING if chance else DASH, odds=chance, style="odds"))
    return tuple(cells)


def _opposed(words: GameText, span: Span) -> Markup:
    if span == SPAN_WORDS["higher"]:
        return words.word("table.higher", "Yours is higher")
    if span == SPAN_WORDS["lower"]:
        return words.word("table.lower", "Yours is lower")
    if span == SPAN_WORDS["tie"]:
        return words.word("table.tie", "Equal")
    if span == DIFFER:
        return words.word("table.differ", "The dice differ")
    return words.word("table.difference", "Difference {range}", range=words.span(span))


def _result(
    words: GameText, table: model.Table, cell: model.Cell, test: Chance | None, card: bool, lead: Markup = NOTHING
) -> Cell:
    short = cell.card if card and isinstance(cell, model.Row) else None
    text = words.line(short or cell.text)
    if cell.value:
        text = joined([Markup("<b>{}</b>").format(words.signed(cell.value)), text])
    elif _FIGURE.fullmatch(text.striptags()):
        text = Markup("<b>{}</b>").format(text)
    if not (text or lead) and isinstance(cell, model.Row) and (cell.reroll or cell.again):
        text = words.word("table.reroll", "Roll again") if cell.reroll else words.word("table.again", "Not yet")
    if test and table.test:
        roll = roll_of(words, table.test, test.faces, target=True)
        odds = words.odds(test.chance, table) if 0 < test.chance < 1 else None
        return Cell(words.marked(text, cell), lead, roll, odds, style="" if text or lead else "tested")
    return Cell(words.marked(text, cell), lead)


def _by_turn(words: GameText, table: model.Table, odds: TableOdds) -> Grid:
    turns, eventually = odds.turns[:_MOST_TURNS], odds.eventually or {}
    head = [column_head(words.word("table.by_turn", "By the end of turn"))]
    head += [column_head(words.translator.number(turn.turn), "number") for turn in turns]
    final, waiting = words.word("table.eventually", "In the end"), Fraction(0)
    if odds.turns and (end := odds.turns[-1]).turn == last_turn(words.game, words.figures):  # no roll comes later
        turns, eventually = turns[: len(odds.turns) - 1], {key: end.so_far[key] for key in eventually}
        head, final, waiting = head[: 1 + len(turns)], Markup(words.translator.number(end.turn)), end.waiting
    head.append(column_head(final, "number"))
    lines = [
        (words.line(table.rows[key].name or table.rows[key].text), [*(turn.so_far[key] for turn in turns), last])
        for key, last in eventually.items()
    ]
    lines.append((words.word("table.waiting", "Still waiting"), [*(turn.waiting for turn in turns), waiting]))
    rows = tuple(
        (Cell(name, scope="row"), *(Cell(escape(words.percent(chance)), style="number") for chance in chances))
        for name, chances in lines
    )
    return Grid(head=(tuple(head),), rows=rows, style="minor")
