"""Paints things in the order in which they lie on each other."""

from collections.abc import Callable, Mapping, Sequence

from publisher.model.map import WITH_REACH
from publisher.render.maps.art import buildings, counters, ground, landscape, line_art, symbols, works, zones
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Canvas, Paint

Painter = Callable[[Canvas, Thing], None]

_RINGED = ("hill", "field", "woods", "marsh", "rough", "ruins")
SYMBOLS: dict[str, Painter] = {
    "camp": symbols.camp,
    "obstacle": symbols.obstacle,
    "entry": symbols.arrow,
    "exit": symbols.arrow,
    "arrow": symbols.arrow,
    "troops": counters.counters,
    "vehicle": symbols.vehicle,
    "figure": symbols.figure,
    "leader": symbols.leader,
    "objective": symbols.objective,
}


def _each(canvas: Canvas, things: Sequence[Thing], painters: Mapping[str, Painter]) -> None:
    for kind, painter in painters.items():
        for thing in sorted((one for one in things if one.kind == kind), key=lambda one: one.frontage is None):
            painter(canvas, thing)


def paint_areas(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Zones and marked areas. Larger areas go first, so that smaller ones show on them."""
    by_size = sorted(things, key=lambda thing: (not thing.faint, thing.kind == "deployment", -thing.outline.area))
    for zone in (thing for thing in by_size if thing.kind in zones.ZONES):
        zones.zone_ground(canvas, zone)
    _each(canvas, by_size, {"area": zones.area_ground} | dict.fromkeys(WITH_REACH, zones.reach_ground))


def paint_terrain(canvas: Canvas, things: Sequence[Thing]) -> None:
    """The zones' hatch goes over all that is flat, so that no road or hill hides a zone."""
    manner = line_art if things and things[0].style.low_ink else landscape
    _each(canvas, things, {"hill": manner.hill, "field": manner.field, "rough": ground.rough, "marsh": ground.marsh})
    for kind, network in (("water", manner.water), ("road", manner.roads)):
        if joined := [thing for thing in things if thing.kind == kind]:
            network(canvas, joined)
    _each(canvas, things, {"ford": works.ford} | dict.fromkeys(zones.ZONES, zones.zone_hatch))
    _each(canvas, things, {"bridge": works.bridge, "wall": works.wall, "ruins": works.ruins, "hedge": works.hedge})
    _each(canvas, things, {"woods": manner.woods, "railway": works.railway, "building": buildings.building})


def paint_borders(canvas: Canvas, things: Sequence[Thing]) -> None:
    for thing in (one for one in things if one.kind in _RINGED and one.owned and not one.style.low_ink):
        canvas.cased(thing.style.casing, Paint(stroke=thing.look.colour, width=0.4), thing.widened(3 * thing.size).path)
    by_size = sorted(things, key=lambda thing: (not thing.faint, -thing.outline.area))
    _each(canvas, by_size, dict.fromkeys(("neutral", "extension", "deployment"), zones.zone_border))
    _each(canvas, by_size, {"section": zones.section, "area": zones.area_border, "line": zones.marked_line})
    _each(canvas, by_size, dict.fromkeys(WITH_REACH, zones.reach_border))


def paint_symbols(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Objectives come last, so that no piece covers one."""
    for kind, painter in SYMBOLS.items():
        for thing in (one for one in things if one.kind == kind):
            (counters.counters if thing.symbols else painter)(canvas, thing)
            counters.facings(canvas, thing)
