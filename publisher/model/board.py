"""A board of hexes or squares, in place of a measured table."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from publisher.model.base import Expr, Node, listed


class Grid(Node):
    """The cells of a board."""

    shape: Literal["hex", "square"]
    """Of a cell."""
    size: Expr
    """Columns by rows, such as `11 x 9`."""
    lines: Literal["rows", "columns"] | None = None
    """Which way hexes lie in straight lines. In rows, or with `0101` in columns, if left out."""
    shifted: Literal["even", "odd"] | None = None
    """The lines of hexes that lie half a cell further on. The even ones, if left out."""
    lengths: Annotated[tuple[Expr, ...], BeforeValidator(listed, json_schema_input_type=str | list[str | int])] = ()
    """The cells in each line, such as [13, 12]. The list repeats, and short lines are centred."""
    numbering: Literal["A1", "0101"] = "A1"
    """A cell's name: its column and then its row."""
    origin: Literal["north-west", "north-east", "south-west", "south-east"] | None = None
    """The corner of the first cell. South-west, or with `0101` north-west, if left out."""
    diagonals: bool = True
    """On squares, a diagonal step is one step. Otherwise it is two."""
    stacking: Expr | None = None
    """The most pieces that may stand in one cell, with as many leaders again. Any number, if left out."""
    tiles: bool = True
    """List the tiles that it needs. A printed map has none."""
