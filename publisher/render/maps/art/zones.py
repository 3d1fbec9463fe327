"""Zones, marked areas and lines. Their tint lies under the terrain, and their hatch and border over it."""

from publisher.render.colours import mixed
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Canvas, Paint, hatch, trace
from publisher.render.maps.style import CHAIN, DASHED, DOTTED, INK, NONE, WHITE, grey, tint

# The strength of the tint, the spacing of the hatch, and the border's weight and dashes.
ZONES = {
    "deployment": (0.92, 2.1, 0.5, ""),
    "extension": (0.45, 3.6, 0.35, DASHED),
    "neutral": (0.3, 3.6, 0.35, DOTTED),
}


def _ground(thing: Thing, strength: float) -> str:
    if thing.style.low_ink:
        return WHITE
    return mixed(thing.look.tint(0.4) if thing.owned else WHITE, thing.style.palette.ground, strength)


def zone_ground(canvas: Canvas, zone: Thing) -> None:
    canvas.add(Paint(_ground(zone, ZONES[zone.kind][0] * (0.6 if zone.faint else 0.7 if zone.cell else 1))), zone.path)


def zone_hatch(canvas: Canvas, zone: Thing) -> None:
    _, spacing, _, _ = ZONES[zone.kind]
    if zone.faint and not zone.style.low_ink:
        return
    spacing *= max(min(zone.size, 1.2), 0.75) * (1.4 if len(zone.look.hatch) > 1 else 1)
    colour = tint(zone.look.colour, 0.55) if zone.style.low_ink else zone.look.tint(0.72)
    lines = [hatch(zone.outline, angle, spacing) for angle in zone.look.hatch]
    canvas.add(Paint(stroke=colour, width=0.1 if zone.style.low_ink else 0.16), lines)


def zone_border(canvas: Canvas, zone: Thing) -> None:
    _, _, weight, dashes = ZONES[zone.kind]
    colour, weight = (
        (zone.look.tint(0.7), 0.18) if zone.faint else (zone.look.colour, weight - 0.1 * zone.style.low_ink)
    )
    paint = Paint(stroke=colour, width=weight, dashes=dashes)
    canvas.cased(None if zone.faint else zone.style.casing, paint, zone.path, zone.id)


def _with_extent(thing: Thing) -> Thing:
    return thing if thing.outline.area else thing.widened(1.5 * thing.size)


def area_ground(canvas: Canvas, thing: Thing) -> None:
    if not thing.see_through:
        canvas.add(Paint(_ground(thing, 0.9) if thing.owned else thing.style.palette.paving), _with_extent(thing).path)
    if not (thing.see_through or thing.owned or thing.style.low_ink) and thing.style.ground in ("town", "night"):
        joints = [hatch(thing.outline, angle, 2.4 * thing.size) for angle in (45, 135)]
        canvas.add(Paint(stroke=mixed(thing.style.palette.paving, INK, 0.88), width=0.12), joints)


def area_border(canvas: Canvas, thing: Thing) -> None:
    paint = Paint(NONE, thing.look.colour, 0.45 if thing.owned else 0.25, CHAIN if thing.see_through else "")
    canvas.cased(thing.style.casing, paint, _with_extent(thing).path, thing.id)


def reach_ground(canvas: Canvas, thing: Thing) -> None:
    """The radius or extent of something that is drawn as a symbol."""
    if thing.outline.area and not thing.see_through:
        canvas.add(Paint(_ground(thing, 0.55)), thing.path)


def reach_border(canvas: Canvas, thing: Thing) -> None:
    if thing.outline.area:
        canvas.cased(
            thing.style.casing, Paint(stroke=thing.look.colour, width=0.28, dashes="1 .6"), thing.path, thing.id
        )


def marked_line(canvas: Canvas, thing: Thing) -> None:
    thing = thing.widened(thing.size) if not thing.outline.length else thing
    colour = thing.look.colour if thing.owned else grey(0.65) if thing.style.low_ink else INK
    canvas.cased(thing.style.casing, Paint(stroke=colour, width=0.3, dashes=CHAIN), thing.path, thing.id)


def section(canvas: Canvas, thing: Thing) -> None:
    """Only where it meets the rest of the board."""
    sides = thing.outline.boundary
    sides = sides.difference(canvas.table.boundary.buffer(0.1, quad_segs=1)) if canvas.table else sides
    canvas.cased(WHITE, Paint(stroke=INK, width=0.35, dashes=DASHED), trace(sides), thing.id)
