"""Zones, marked areas and lines."""

from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import Canvas, Paint, hatch
from publisher.render.maps.style import CHAIN, DASHED, DOTTED, NONE, WHITE, grey, tint

# The strength of the tint, the spacing of the hatch, and the border's weight and dashes.
ZONES = {"deployment": (0.21, 1.5, 0.4, ""), "extension": (0.08, 3.0, 0.3, DASHED), "neutral": (0.08, 3.0, 0.3, DOTTED)}


def zone_ground(canvas: Canvas, zone: Thing) -> None:
    strength, spacing, _, _ = ZONES[zone.kind]
    strength *= zone.strength
    fill = zone.style.wash(zone.look.tint(strength * (0.5 if zone.faint else 1)))
    canvas.add(Paint(fill), zone.path)
    canvas.grounds.append((zone.outline, fill))
    if zone.faint and not zone.style.low_ink:
        return
    spacing *= max(zone.size, 0.75) * (1.4 if len(zone.look.hatch) > 1 else 1) * (1.4 if zone.style.low_ink else 1)
    colour = tint(zone.look.colour, 0.55) if zone.style.low_ink else zone.look.tint(strength + 0.27)
    lines = [hatch(zone.outline, angle, spacing) for angle in zone.look.hatch]
    canvas.add(Paint(stroke=colour, width=0.1 if zone.style.low_ink else 0.14), lines)


def zone_border(canvas: Canvas, zone: Thing) -> None:
    _, _, weight, dashes = ZONES[zone.kind]
    colour, weight = (zone.look.tint(0.5), 0.18) if zone.faint else (zone.look.colour, weight)
    canvas.add(Paint(stroke=colour, width=weight, dashes=dashes), zone.path, zone.id)


def area(canvas: Canvas, thing: Thing) -> None:
    fill = NONE if thing.see_through else thing.style.wash(thing.look.tint(0.26) if thing.owned else WHITE)
    dashes = CHAIN if thing.see_through else ""
    if not thing.outline.area:
        thing = thing.widened(1.5 * thing.size)
    canvas.add(Paint(fill, thing.look.colour, 0.45 if thing.owned else 0.25, dashes), thing.path, thing.id)
    if fill != NONE:
        canvas.grounds.append((thing.outline, fill))


def reach_ground(canvas: Canvas, thing: Thing) -> None:
    """The radius or extent of something that is drawn as a symbol."""
    if thing.outline.area and not thing.see_through:
        fill = thing.style.wash(thing.look.tint(0.12) if thing.owned else WHITE)
        canvas.add(Paint(fill), thing.path)
        canvas.grounds.append((thing.outline, fill))


def reach_border(canvas: Canvas, thing: Thing) -> None:
    if thing.outline.area:
        canvas.add(Paint(stroke=thing.look.colour, width=0.28, dashes="1 .6"), thing.path, thing.id)


def marked_line(canvas: Canvas, thing: Thing) -> None:
    thing = thing.widened(thing.size) if not thing.outline.length else thing
    colour = thing.look.colour if thing.owned else grey(0.65)
    canvas.add(Paint(stroke=colour, width=0.3, dashes=CHAIN), thing.path, thing.id)
