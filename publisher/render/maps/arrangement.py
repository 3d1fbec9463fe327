"""Lays a map's variants out within the room given, with their headings and the table's dimensions."""

from dataclasses import dataclass
from math import ceil

from publisher.render.maps.canvas import XY, Canvas, Paint, line, mm, rectangle
from publisher.render.maps.labels.dimension_lines import draw_rules
from publisher.render.maps.labels.lettering import SMALLEST, Label, LabelMaker
from publisher.render.maps.panel import BANDS, Panel
from publisher.render.maps.style import INK, WHITE, Purpose

GUTTER = 3.0
DIMENSION_BAND = 3.9
HEADING_GAP = 0.9


@dataclass(frozen=True)
class Arrangement:
    """A grid of equal panels."""

    count: int
    columns: int
    proportions: XY
    """The table's width and depth."""
    purpose: Purpose
    dimensioned: bool
    heading_height: float = 0
    each_has_lead: bool = False
    """Every board has its coordinates."""

    @property
    def gutter(self) -> float:
        return GUTTER + self.lead * self.each_has_lead

    @property
    def rows(self) -> int:
        return ceil(self.count / self.columns)

    @property
    def margin(self) -> float:
        return BANDS[self.purpose] + (0.3 if BANDS[self.purpose] else 0.7)

    @property
    def lead(self) -> float:
        """The room left of the first column and above each row, for the table's dimensions."""
        return DIMENSION_BAND * self.dimensioned

    def size(self, scale: float) -> XY:
        width, depth = (side * scale + 2 * self.margin for side in self.proportions)
        return (
            self.lead + self.columns * width + (self.columns - 1) * self.gutter,
            self.rows * (depth + self.heading_height) + self.lead + (self.rows - 1) * self.gutter,
        )

    def scale(self, width: float, height: float) -> float:
        """The largest that fits, rounded down so that like drawings can share their work."""
        used = self.size(0)
        across, down = (width - used[0]) / self.columns, (height - used[1]) / self.rows
        return min(
            max(int(room * 10) / 10, 4) / side for room, side in zip((across, down), self.proportions, strict=True)
        )

    def origin(self, index: int, scale: float) -> XY:
        """Where a panel's table begins. Only the first row has the table's width above it."""
        row, column = divmod(index, self.columns)
        width, depth = (side * scale + 2 * self.margin + self.gutter for side in self.proportions)
        return self.lead + self.margin + column * width, self.lead + self.margin + row * (depth + self.heading_height)


def caption(label_maker: LabelMaker, words: str, marks: str, room: float, purpose: Purpose) -> Label | None:
    """A variant's name on as few lines as fit under its panel."""
    size = 3.1 if purpose == "page" else SMALLEST
    labels = (label_maker.label(*lines, size=size, bold=True, marks=marks) for lines in label_maker.breaks(words))
    return next((label for label in labels if label.width <= room), None)


def table_dimension(panel: Panel, label: Label, *, upright: bool) -> str:
    """The table's width above it, or its depth to its left, reading upward."""
    length, out = panel.height if upright else panel.width, -BANDS[panel.purpose] - DIMENSION_BAND / 2 - 0.3
    canvas, middle = Canvas(), (length / 2, out)
    canvas.add(Paint(stroke=INK, width=0.16), [line([(x, out - 0.9), (x, out + 1.3)]) for x in (0, length)])
    draw_rules(canvas, [(((0, out), (length, out)), True)])
    left, _, right, _ = label.box(middle)
    canvas.add(Paint(WHITE), rectangle((left - 0.4, out - 0.5, right + 0.4, out + 0.5)))
    drawn = str(canvas) + label.svg(middle)
    return f'<g transform="translate(0 {mm(length)}) rotate(-90)">{drawn}</g>' if upright else drawn
