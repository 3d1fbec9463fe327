"""What stands round a board, or in a corner of any map: the cells' coordinates and the north mark."""

from math import ceil

from publisher.render.maps.canvas import XY, Canvas, Paint, circle, loop, posed
from publisher.render.maps.labels.lettering import SMALLEST, Label, LabelMaker
from publisher.render.maps.panel import Panel
from publisher.render.maps.style import INK, WHITE, grey
from publisher.rules.geometry.board import Board
from publisher.translate.text.translator import Translator

NORTH_MARK = 7.4
"""Its width."""
_OUT = 2.1
"""From the board to the middle of a coordinate."""


def coordinates(panel: Panel, board: Board, label_maker: LabelMaker) -> str:
    """Above each column and left of each row, in line with its nearest cell. Crowded ones are thinned out."""
    texts, centres = [], {cell: panel.stage.on_page(board.centre(cell)) for cell in board.cells}
    for axis, count in enumerate((board.columns, board.rows)):
        labels = [
            label_maker.label(board.heading(axis, n), size=SMALLEST, bold=True, colour=grey(0.72)) for n in range(count)
        ]
        pitch = (panel.width, panel.height)[axis] / (count + 0.5)
        every = ceil((max(label.extent[axis] for label in labels) - 0.3) / pitch)
        outer = min(board.cells, key=lambda cell: centres[cell][1 - axis])[1 - axis]
        for index in range(0, count, every):
            at = panel.stage.on_page(board.centre((index, outer) if axis == 0 else (outer, index)))[axis]
            at = min(max(at, 1), (panel.width, panel.height)[axis] - 1.5)
            texts.append(labels[index].svg((at, -_OUT) if axis == 0 else (-_OUT - 0.1, at)))
    return "".join(texts)


def north_mark(label: Label, centre: XY) -> str:
    canvas, (x, y) = Canvas(), centre
    canvas.add(Paint(WHITE, INK, 0.2), circle(centre, NORTH_MARK / 2 - 0.1))
    canvas.add(Paint(INK), loop(posed([(0, -3.2), (1.35, -0.1), (0, -0.8), (-1.35, -0.1)], centre)))
    return str(canvas) + label.svg((x, y + 1.55))


def small_north_mark(translator: Translator, label_maker: LabelMaker) -> str:
    """Where the margins above and to the left meet."""
    canvas = Canvas()
    canvas.add(Paint(INK), loop(posed([(0, -1.5), (0.75, 1.3), (0, 0.7), (-0.75, 1.3)], (-4.1, -3.2))))
    letter = label_maker.label(translator.plain_word("map.north", "N"), size=SMALLEST, bold=True)
    return str(canvas) + letter.svg((-2.4, -3.1))
