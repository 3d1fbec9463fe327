"""Tables, dice pools and decks."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, GetPydanticSchema, ValidationInfo, model_validator

from publisher.model.base import Expr, Ids, Node, Ruled, Text, figures_of, from_scalar, short_for, whole_number
from publisher.model.dice import Dice, Roll
from publisher.model.prose import Section
from publisher.model.quantity import DIFFER, Length, Range, Span, find_amount, meant_by, parse_span

TRIES = 2, 20


class Cell(Ruled):
    """What a table gives."""

    text: Text | None = None
    """The result in words."""
    value: Expr | None = None
    """The result as a number, for look-ups."""
    needs: Range | None = None
    """The results of the table's `test` that succeed, such as 4+, or `never`."""


def _bare_result(value: object, info: ValidationInfo) -> object:
    """A result that stands alone is a number or a figure, what a test needs, or else words."""
    if not isinstance(value, str):
        return value
    amount, is_need = find_amount(value), re.fullmatch(r"\d+ ?\+|never", value.strip())
    # The first release knew no other units, so `20 mm` is words, for which there may be translations.
    is_value = amount.unit in ("in", "cm") if isinstance(amount, Length) else amount
    is_figure = value.strip() in figures_of(info)
    return short_for("value" if is_value else "needs" if is_need else "value" if is_figure else "text")(value)


def _row_range(text: str, info: ValidationInfo) -> Span:
    differ = re.fullmatch(r"(?i)((the )?dice )?differ", text.strip()) and text.strip() not in figures_of(info)
    return DIFFER if differ else parse_span(text)


def _covers_one_die(rows: "dict[str, Row]", figures: dict[str, str]) -> bool:
    """Whether the rows of a d33 or its like begin at 1, as those of digit dice cannot."""
    lows = (row.range.low for row in rows.values() if row.range)
    typed = (figures.get(low, low) if isinstance(low, str) else str(low) for low in lows)
    return any(not low.isdecimal() or int(low) <= 1 for low in typed)


class Row(Cell):
    """One row. In a table with columns, its results are in `cells`."""

    range: Annotated[Span, GetPydanticSchema(lambda *_: from_scalar(_row_range))] | None = None
    """The rolls or values that it covers. In an opposed roll: higher, tie, lower, differ, or a range of the gap."""
    name: Text | None = None
    """A few words that lead the result, or that name the row in a table of categories."""
    card: Text | None = None
    """A shorter wording of `text` for the card."""
    cells: dict[str, Annotated[Cell, BeforeValidator(_bare_result, json_schema_input_type=str | float | Cell)]] = {}
    """The results, by column."""
    map: str | None = None
    """The variant, the place or the table edge that this result chooses. The map shows the roll beside it."""
    reroll: bool = False
    """Roll again at once. The other rows' chances allow for it."""
    again: bool = False
    """Nothing is settled: roll again next turn."""


class Column(Ruled):
    """One column of a table with two axes."""

    name: Text | None = None
    """Its heading."""
    range: Range | None = None
    """The values that it covers, where the table has `across`."""
    text: Text | None = None
    """When to use it, printed under the table."""


class Axis(Node):
    """A quantity that is looked up in bands."""

    name: Text
    """Its heading."""
    range: Range
    """Every value that it can take, such as `0+` or `0+ in`. Lengths vary smoothly; numbers are whole."""
    whole: bool = True
    """Whether a number without a unit is always whole."""


class Table(Ruled):
    """Rows chosen by a roll (`roll`), by a quantity (`by`) or, with neither, by their ids."""

    name: Text
    """The table's name."""
    text: Text | None = None
    """When and how to use it."""
    card: Text | None = None
    """A line above the table on its card."""
    roll: Roll | None = None
    """The dice that choose the row."""
    opposed: bool = False
    """Two players each make the roll, and the first one's less the second's chooses the row."""
    from_turn: Expr | None = None
    """The first turn of a roll that is repeated each turn while it gives a row marked `again`."""
    by: Axis | None = None
    """The quantity that chooses the row."""
    across: Axis | None = None
    """The quantity that chooses the column. Without it, columns are chosen by their ids."""
    columns: dict[str, Column] = {}
    """The second axis."""
    heading: Text | None = None
    """The heading over the results."""
    row_heading: Text | None = None
    """The heading over the first column."""
    test: Roll | None = None
    """The dice that `needs` speaks of."""
    tries: tuple[Annotated[Expr | int, whole_number(*TRIES)], ...] = ()
    """Also give the odds of at least one success in this many tests."""
    rows: dict[str, Annotated[Row, BeforeValidator(_bare_result, json_schema_input_type=str | float | Row)]]
    """The rows, in order."""
    section: Section = "tables"
    """The part of the booklet where it stands."""
    diagram: bool = False
    """Draw it as dice that lead to their results."""
    chances: bool | None = None
    """Print the chance of each result. As the project's settings say, if left out."""
    on_card: bool = True
    """Give it a card."""

    @model_validator(mode="after")
    def _settle_dice(self, info: ValidationInfo) -> Self:
        """The rows tell what a d33 is, and that the last row of a d100 means a hundred by `00`."""
        figures, changes = figures_of(info), dict[str, object]()
        if self.roll and (self.opposed or _covers_one_die(self.rows, figures)):
            changes["roll"] = self.roll.as_one_die
        if self.test:
            cells = (cell for row in self.rows.values() for cell in (row, *row.cells.values()))
            changes["test"] = meant_by(self.test, (cell.needs for cell in cells), figures)
        if self.roll == Dice(1, 100) and not self.opposed:
            changes["rows"] = _with_hundred(self.rows)
        return self.model_copy(update=changes) if changes else self


def _with_hundred(rows: dict[str, Row]) -> dict[str, Row]:
    ends = [row.range and row.range.high for row in rows.values()]
    if ends[-2:] != [99, 0] or 100 in ends or (row := rows[id := list(rows)[-1]]).range != parse_span("00"):
        return rows
    return rows | {id: row.model_copy(update={"range": parse_span("100")})}


class Hit(Ruled):
    """What a die of a pool needs in one situation."""

    name: Text
    """The situation."""
    needs: Range
    """The faces that hit."""


class Pool(Ruled):
    """A handful of dice that are read one by one."""

    name: Text
    """The roll's name."""
    text: Text | None = None
    """When and how it is made."""
    card: Text | None = None
    """A line above its odds on the card."""
    die: Roll
    """The kind of die."""
    by: Axis
    """What brings the dice, and for how many of them to show odds, such as 1-3 units."""
    each: Expr | None = None
    """Dice for each of them. One, if left out."""
    cap: Expr | None = None
    """The most dice that may be rolled."""
    hits: dict[str, Hit] = {}
    """What hits, by situation. Without it, every die counts as a hit."""
    then: str | None = None
    """The table on which each hit is rolled again. Its rows' names head the odds."""
    chances: bool | None = None
    """Print the chances. As the project's settings say, if left out."""
    section: Section = "tables"
    """The part of the booklet where it stands."""
    on_card: bool = True
    """Give it a card."""

    @model_validator(mode="after")
    def _settle_die(self, info: ValidationInfo) -> Self:
        die = meant_by(self.die, (hit.needs for hit in self.hits.values()), figures_of(info))
        return self.model_copy(update={"die": die})


class DeckCard(Ruled):
    """One kind of card in a deck."""

    name: Text
    """Its name."""
    count: Expr
    """How many the deck has."""
    text: Text | None = None
    """What it does."""


class Deck(Ruled):
    """The make-up of a deck of cards."""

    name: Text
    """The deck's name."""
    text: Text | None = None
    """How it is used."""
    side: Ids = ()
    """Whose it is."""
    total: Expr | None = None
    """How many cards it should have, as a check."""
    cards: dict[str, DeckCard]
    """Its cards, by kind."""
    section: Section = "tables"
    """The part of the booklet where it stands."""
    on_card: bool = True
    """Give it a card."""
