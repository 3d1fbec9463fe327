"""The tiles that a board needs."""

from publisher.model.map import TERRAIN
from publisher.rules.geometry.board import Cell
from publisher.rules.geometry.site import Site


def tiles_of(site: Site) -> dict[str, tuple[Cell, ...]]:
    """The cells of each feature that is terrain."""
    shapes = site.shapes.items() if site.ruler.board else ()
    return {id: site.place(id).cells for id, shape in shapes if shape.kind in TERRAIN and not shape.task_only}
