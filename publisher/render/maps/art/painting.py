"""Paints things in the order in which they lie on each other."""

from collections.abc import Callable, Sequence

from publisher.render.maps.art import buildings, symbols, terrain, zones
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Canvas

Painter = Callable[[Canvas, Thing], None]

WITH_REACH = ("objective", "figure", "leader", "troops", "vehicle")
LAND: dict[str, Painter] = {"hill": terrain.hill, "field": terrain.field}
STANDING: dict[str, Painter] = {
    "line": zones.marked_line,
    "woods": terrain.woods,
    "building": buildings.building,
}
SYMBOLS: dict[str, Painter] = {
    "camp": symbols.camp,
    "obstacle": symbols.obstacle,
    "entry": symbols.arrow,
    "exit": symbols.arrow,
    "objective": symbols.objective,
    "troops": symbols.troops,
    "vehicle": symbols.vehicle,
    "figure": symbols.figure,
    "leader": symbols.leader,
}


def _each(canvas: Canvas, things: Sequence[Thing], painters: dict[str, Painter]) -> None:
    for kind, painter in painters.items():
        for thing in sorted((one for one in things if one.kind == kind), key=lambda one: one.frontage is None):
            painter(canvas, thing)


def paint_areas(canvas: Canvas, things: Sequence[Thing]) -> None:
    """Zones and marked areas. Larger areas go first, so that smaller ones show on them."""
    by_size = sorted(things, key=lambda thing: (not thing.faint, thing.kind == "deployment", -thing.outline.area))
    for painter in (zones.zone_ground, zones.zone_border):
        for zone in (thing for thing in by_size if thing.kind in zones.ZONES):
            painter(canvas, zone)
    _each(canvas, by_size, {"area": zones.area} | dict.fromkeys(WITH_REACH, zones.reach_ground))


def paint_terrain(canvas: Canvas, things: Sequence[Thing]) -> None:
    _each(canvas, things, LAND)
    for kind, network in (("water", terrain.water), ("road", terrain.roads)):
        if joined := [thing for thing in things if thing.kind == kind]:
            network(canvas, joined)
    _each(canvas, things, STANDING | dict.fromkeys(WITH_REACH, zones.reach_border))


def paint_symbols(canvas: Canvas, things: Sequence[Thing]) -> None:
    _each(canvas, things, SYMBOLS)
