"""What can be dragged on a map, and what that changes in its file. Lengths are in the table's unit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from publisher.editing.splicing import YamlText
from publisher.load.yaml.tree import Keys
from publisher.model.base import Expr
from publisher.model.map import Feature, Zone
from publisher.problems import Position
from publisher.rules.geometry.site import Site

_INWARD = {"south": (1, 0), "north": (1, 1), "west": (0, 0), "east": (0, 1)}
"""The axis along which a strip's depth runs, and whether it runs from the far end."""


@dataclass(frozen=True)
class Handle:
    place: str
    position: Position
    """Of the value that it sets."""
    x: float
    y: float
    edge: str = ""
    """It sets the depth of a zone along this edge."""
    margins: tuple[float, float] = (0, 0)
    """How far its shape reaches from it, along each axis."""


def handles_of(site: Site) -> Iterator[Handle]:
    for id, shape in site.shapes.items():
        if isinstance(shape, Zone) and shape.depth and shape.edge and shape.edge[0] in _INWARD:
            yield _depth_handle(site, id, shape.edge[0], shape.depth)
        elif site.ruler.board:
            yield from _cell_handles(site, id, shape)
        else:
            yield from _point_handles(site, id, shape)


def _depth_handle(site: Site, id: str, edge: str, depth: Expr) -> Handle:
    bounds, (axis, is_far) = site.place(id).outline.bounds, _INWARD[edge]
    point = [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2]
    point[axis] = bounds[axis + 2 * (not is_far)]
    figure = site.ruler.game.scenario.figures.get(depth.source)
    return Handle(id, figure.value.position if figure and figure.value else depth.position, point[0], point[1], edge)


def _point_handles(site: Site, id: str, shape: Zone | Feature) -> Iterator[Handle]:
    pieces = () if shape.path or shape.polygon else site.place(id).pieces
    left, foot, right, top = pieces[0].outline.bounds if pieces else (0, 0, 0, 0)
    margins = round((right - left) / 2, 3), round((top - foot) / 2, 3)
    if isinstance(shape.centre, Expr):
        middle = site.place(id).outline.centroid
        yield Handle(id, shape.centre.position, middle.x, middle.y, margins=margins)
    for point in (shape.centre, *shape.places, *shape.path, *shape.polygon):
        if isinstance(point, tuple):
            (x, y), first = site.ruler.point(point, ()), point[0].position
            yield Handle(id, replace(first, path=first.path[:-1]), float(x), float(y), margins=margins)


def _cell_handles(site: Site, id: str, shape: Zone | Feature) -> Iterator[Handle]:
    board = site.ruler.board
    assert board
    named = [(shape.centre.source, shape.centre.position)] if isinstance(shape.centre, Expr) else []
    at = shape.at("cells")
    named += ((cell, Position(at.file, at.line, at.column, (*at.path, str(n)))) for n, cell in enumerate(shape.cells))
    cells = {board.name(cell).casefold(): cell for cell in board.cells}
    for name, position in named:
        if cell := cells.get(name.casefold()):
            yield Handle(id, position, *board.centre(cell))


def step_of(site: Site) -> Fraction:
    """What a dragged thing snaps to."""
    side = max(site.ruler.table.width, site.ruler.table.depth)
    return Fraction(10) if side > 500 else Fraction(1) if side > 12 else Fraction(1, 2)


def drop(text: YamlText, site: Site, handle: Handle, x: float, y: float) -> None:
    """A figure that gives a depth is changed, everywhere. Any other formula gives way to a number."""
    table, board, step = site.ruler.table, site.ruler.board, step_of(site)
    sides, path = (table.width, table.depth), handle.position.path
    clear = [ceil(Fraction(margin) / step) * step for margin in handle.margins]
    snapped = (round(Fraction(it) / step) * step for it in (x, y))
    point = [min(max(it, least), side - least) for it, least, side in zip(snapped, clear, sides, strict=True)]
    if handle.edge:
        axis, is_far = _INWARD[handle.edge]
        if board:
            cell = board.nearest((x, y))
            rows = (depth for depth in range(1, len(board.cells)) if cell in board.rim(handle.edge, depth))
            text.set(text.place_of(path), str(next(rows, 1)))
        else:
            depth = max(sides[axis] - point[axis] if is_far else point[axis], step)
            text.set(text.place_of(path), f"{float(depth):g} {table.unit}")
    elif board:
        _set_cell(text, path, board.name(board.nearest((x, y))))
    elif path in text.values:
        text.set(path, [f"{float(it):g}" for it in point])
    else:
        for axis, (now, before) in enumerate(zip(point, (handle.x, handle.y), strict=True)):
            if abs(now - before) >= step / 2:
                text.set((*path, str(axis)), f"{float(now):g}")


def _set_cell(text: YamlText, path: Keys, name: str) -> None:
    """Several cells may stand in one value, between commas."""
    if (place := text.place_of(path)) == path:
        text.set(path, name)
    else:
        cells = [cell.strip() for cell in text.value(place).split(",")]
        text.set(place, ", ".join([*cells[: int(path[-1])], name, *cells[int(path[-1]) + 1 :]]))
