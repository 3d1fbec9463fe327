"""The size of the table, from the map or from the system."""

from fractions import Fraction

from publisher.model.base import Expr
from publisher.model.quantity import Length, Size, find_size
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.rules.expressions.figures import Figures

LONGEST_SIDE = 100_000


def missing_unit(expr: Expr) -> Problem:
    return error(
        "missing-unit",
        expr.position,
        say("`{text}` has no unit", text=expr.source),
        say("write cm or in after the number"),
    )


def table_size(game: Game) -> Size | None:
    """The table with its unit, or None if the scenario and its system give none that can be used."""
    try:
        return stated_table(game, Figures(game))
    except ProblemError:
        return None


def stated_table(game: Game, figures: Figures) -> Size | None:
    """The same, but a faulty size is a ProblemError."""
    plan = game.scenario.map
    if plan and plan.size:
        expr, size = plan.size, find_size(plan.size.source) or figures.quantity(plan.size)
    elif size := game.system.table:  # type: ignore[assignment]
        expr = Expr(f"{size.width} x {size.depth}", game.system.at("table"))
    else:
        return None
    if isinstance(size, Length):
        size = Size(size.value, size.value, size.unit)
    if not isinstance(size, Size) or not all(0 < side <= LONGEST_SIDE for side in (size.width, size.depth)):
        message = say("`{text}` is not a size", text=expr.source)
        raise ProblemError(error("bad-quantity", expr.position, message, say("write it like 72 x 48 in")))
    if not (unit := size.unit or game.system.unit):
        raise ProblemError(missing_unit(expr))
    return Size(size.width, size.depth, unit)


def drawn_table(game: Game, figures: Figures) -> Size:
    """The table that the map is laid out on. A schematic needs none, and gets one of ordinary proportions."""
    plan = game.scenario.map
    if size := stated_table(game, figures):
        return size.on_the_table()
    if plan and plan.schematic:
        inches = game.system.unit in ("in", "ft")
        return Size(Fraction(72), Fraction(48), "in") if inches else Size(Fraction(180), Fraction(120), "cm")
    raise ProblemError(
        error(
            "missing-table-size",
            plan.at() if plan else Position(),
            say("the map has no table size, and the system has no usual table"),
            say("add one, such as `size: 180 x 120 cm`, or write `schematic: true` if the game states no sizes"),
        )
    )
