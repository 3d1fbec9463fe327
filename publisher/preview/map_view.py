"""A map as the editor shows it: its drawing, and the handles by which things on it are dragged."""

from collections.abc import Callable

from publisher.editing.dragging import Handle, handles_of, step_of
from publisher.preview.page import Data
from publisher.render.maps import MapStyle
from publisher.render.maps.canvas import picture
from publisher.render.maps.labels.names import kind_name
from publisher.render.maps.panel import Panel
from publisher.rules.geometry.site import Site
from publisher.translate.text.translator import Translator

_LONGER_SIDE = 150
"""Millimetres."""


def map_view(site: Site, translator: Translator, digest_of: Callable[[str], str]) -> Data:
    table, scenario = site.ruler.table, site.ruler.game.scenario
    assert scenario.map
    scale = _LONGER_SIDE / float(max(table.width, table.depth))
    panel = Panel(site, scale, MapStyle(ground=scenario.map.ground), "page", ())

    def shown(handle: Handle) -> Data:
        shape, at = site.shapes[handle.place], handle.position
        name = shape.name or (scenario.sides[shape.side].name if shape.side in scenario.sides else None)
        is_feature = shape.at().path[:2] == ("map", "features")
        return {
            "label": translator.plain(name) if name else kind_name(translator, shape.kind),
            "x": handle.x,
            "y": handle.y,
            "edge": handle.edge,
            "target": {"file": shape.at().file, "path": (*shape.at().path, "name")} if is_feature else None,
            "digest": digest_of(at.file),
        }

    return {
        "svg": picture(panel.width, panel.height, "", panel.art, "map"),
        "handles": [*map(shown, handles_of(site))],
        "step": float(step_of(site)),
        "width": float(table.width),
        "depth": float(table.depth),
        "unit": "" if site.ruler.board else table.unit,
    }
