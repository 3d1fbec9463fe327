"""The table itself: a light grid or its cells, and a chequered border that is also the scale."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from publisher.model.quantity import Length, Size
from publisher.render.colours import mixed
from publisher.render.maps.canvas import XY, Canvas, Paint, line, rectangle
from publisher.render.maps.style import INK, WHITE, MapStyle, grey

STEPS = {"in": (1, 3, 6, 12, 24, 48), "cm": (1, 5, 10, 20, 30, 50, 100)}


def grid_step(table: Size, scale: float) -> Length:
    """A round length that is easy to count on the page, and divides the table if one does."""
    unit = table.unit or "cm"
    wide = [step for step in STEPS[unit] if 5.5 <= step * scale <= 22]
    even = [step for step in wide if table.width % step == table.depth % step == 0]
    return Length(Fraction((even or wide or [ceil(10 / scale)])[0]), unit)


def _lines(extent: float, step: float) -> list[float]:
    return [index * step for index in range(1, ceil(extent / step - 1e-6))]


def paint_grid(canvas: Canvas, width: float, height: float, step: float | None, style: MapStyle) -> None:
    if step and not style.low_ink:
        grid = [line([(x, 0), (x, height)]) for x in _lines(width, step)]
        grid += [line([(0, y), (width, y)]) for y in _lines(height, step)]
        canvas.add(Paint(stroke=style.palette.grid, width=0.12), grid)


def paint_cells(canvas: Canvas, cells: Iterable[list[XY]], style: MapStyle) -> None:
    """Half of each cell's outline: its neighbours and the rim draw the rest."""
    colour = style.palette.grid if style.low_ink else mixed(style.palette.outline, style.palette.ground, 0.55)
    canvas.add(Paint(stroke=colour, width=0.14), [line(corners[: len(corners) // 2 + 1]) for corners in cells])


def paint_border(canvas: Canvas, width: float, height: float, step: float | None, band: float, style: MapStyle) -> None:
    """`band` is the border's width. A schematic has no `step`, and so a plain border."""
    inner, outer = (0, 0, width, height), (-band, -band, width + band, height + band)
    if band:
        hole = line([(0, 0), (0, height), (width, height), (width, 0)]) + "Z"
        canvas.add(Paint(WHITE, INK, 0.18), rectangle(outer) + hole)
    if step and band:
        xs, ys = [0, *_lines(width, step), width], [0, *_lines(height, step), height]
        bars = [(a, y, b, y + band) for a, b in zip(xs[::2], xs[1::2], strict=False) for y in (-band, height)]
        bars += [(x, a, x + band, b) for a, b in zip(ys[::2], ys[1::2], strict=False) for x in (-band, width)]
        canvas.add(Paint(stroke=INK, width=0.15) if style.low_ink else Paint(grey(0.72)), map(rectangle, bars))
    canvas.add(Paint(stroke=INK, width=0.22 if band else 0.35), rectangle(inner), "table")
