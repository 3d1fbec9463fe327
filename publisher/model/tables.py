"""Tables, dice pools and decks."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from publisher.model.base import Expr, Ids, Node, Ruled, Text, short_for
from publisher.model.prose import Section
from publisher.model.quantity import Range, Roll, find_amount


class Cell(Ruled):
    """What a table gives."""

    text: Text | None = None
    """The result in words."""
    value: Expr | None = None
    """The result as a number, for look-ups."""
    needs: Range | None = None
    """The results of the table's `test` that succeed, such as 4+, or `never`."""


def _bare_result(value: object) -> object:
    """A result that stands alone is a number, what a test needs, or else words."""
    if not isinstance(value, str):
        return value
    is_need = re.fullmatch(r"\d+ ?\+|never", value.strip())
    return short_for("value" if find_amount(value) else "needs" if is_need else "text")(value)


class Row(Cell):
    """One row. In a table with columns, its results are in `cells`."""

    range: Range | None = None
    """The rolls or values that it covers. In an opposed roll: higher, tie, lower, or a range of the difference."""
    name: Text | None = None
    """A few words that lead the result, or that name the row in a table of categories."""
    card: Text | None = None
    """A shorter wording of `text` for the card."""
    cells: dict[str, Annotated[Cell, BeforeValidator(_bare_result, json_schema_input_type=str | float | Cell)]] = {}
    """The results, by column."""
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
    tries: tuple[Annotated[int, Field(ge=2, le=20)], ...] = ()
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
