"""The size of the table, from the map or from the system."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from publisher.model.base import Expr
from publisher.model.quantity import CENTIMETRES, UNIT, Length, Number, Quantity, Size, Span, find_size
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


def table_sides(game: Game, figures: Figures) -> tuple[Expr, Expr] | None:
    """Its width and its depth, if they are written apart or either is a range."""
    size = game.scenario.map and game.scenario.map.size
    if not isinstance(size, Expr):
        return size or None
    first, *second = re.split(r"\s+[xх×]\s+|(?<=[\d\"″'])\s*[xх×]\s*(?=\d)", size.source, maxsplit=1)
    if second and re.fullmatch(r"[\d\s.,–-]+", first) and (unit := re.search(rf"(?i)(?<=[\d\s])({UNIT})$", second[0])):
        first += f" {unit[1]}"
    path = size.position.path
    sides = [
        Expr(text, replace(size.position, path=(*path, key)))
        for text, key in zip((first, *second), ("width", "depth"), strict=False)
    ]
    with suppress(ProblemError):
        if any(isinstance(figures.quantity(side), Span) for side in sides):
            return sides[0], sides[-1]
    return None


def table_ranges(game: Game, figures: Figures) -> tuple[Span, Span] | None:
    """Of a checked table that may be of several sizes."""
    width, depth = (
        (_as_range(side, figures) for side in sides) if (sides := table_sides(game, figures)) else (None, None)
    )
    return (width, depth) if width and depth and (width.low, depth.low) != (width.high, depth.high) else None


def size_rulings(game: Game, figures: Figures) -> tuple[str, ...]:
    plan = game.scenario.map
    assert plan
    exprs = table_sides(game, figures) or [plan.size] * isinstance(plan.size, Expr)
    return tuple(
        dict.fromkeys([*plan.ruling, *(id for expr in exprs if isinstance(expr, Expr) for id in figures.rulings(expr))])
    )


def _as_range(side: Expr, figures: Figures) -> Span:
    if isinstance(length := figures.quantity(side), Length):
        length = Span(length.value, length.value, unit=length.unit)
    if isinstance(length, Number) or (isinstance(length, Span) and not length.unit):
        raise ProblemError(missing_unit(side))
    ends = (length.low, length.high) if isinstance(length, Span) else (None,)
    if not isinstance(length, Span) or not all(isinstance(end, Fraction) and end > 0 for end in ends):
        message = say("`{text}` is not a size", text=side.source)
        raise ProblemError(error("bad-quantity", side.position, message, say("write it like 72 x 48 in")))
    return length


def stated_table(game: Game, figures: Figures) -> Size | None:
    """The same, but a faulty size is a ProblemError."""
    plan = game.scenario.map
    size: Quantity | None
    if sides := table_sides(game, figures):
        width, depth = (_as_range(side, figures) for side in sides)
        assert isinstance(width.high, Fraction) and isinstance(depth.high, Fraction) and width.unit and depth.unit
        small = min(width.unit, depth.unit, key=CENTIMETRES.__getitem__)
        expr, size = (
            sides[0],
            Size(Length(width.high, width.unit).to(small), Length(depth.high, depth.unit).to(small), small),
        )
    elif plan and isinstance(plan.size, Expr):
        expr, size = plan.size, find_size(plan.size.source) or figures.quantity(plan.size)
    elif size := game.system.table:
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
    if plan and (plan.schematic or all(layout.picture for layout in plan.variants.values() or [plan])):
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
