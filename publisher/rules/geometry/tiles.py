"""The tiles that a board needs."""

from publisher.model.map import CROSSINGS, TERRAIN
from publisher.rules.geometry.board import Cell
from publisher.rules.geometry.site import Site


def tiles_of(site: Site) -> dict[str, tuple[Cell, ...]]:
    """The cells of each feature that is terrain. A bridge or a ford is one tile, with its water and its road."""
    shapes = site.shapes.items() if site.ruler.board else ()
    kinds = {id: shape.kind for id, shape in shapes if shape.kind in TERRAIN and not shape.task_only}
    crossed = {cell for id, kind in kinds.items() if kind in CROSSINGS for cell in site.place(id).cells}
    return {
        id: tuple(c for c in dict.fromkeys(site.place(id).cells) if kind not in ("road", "water") or c not in crossed)
        for id, kind in kinds.items()
    }
