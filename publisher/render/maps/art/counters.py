"""Pieces as counters, with the military symbol or the icon of their kind."""

from publisher.render.maps.art.thing import Thing
from publisher.render.maps.canvas import XY, Canvas, Paint, circle, line, loop, posed
from publisher.render.maps.style import NONE, WHITE

HALF_WIDTH, HALF_HEIGHT = 2.5, 1.65
MOST_PIPS = 4
FRAME = [(-HALF_WIDTH, -HALF_HEIGHT), (HALF_WIDTH, -HALF_HEIGHT), (HALF_WIDTH, HALF_HEIGHT), (-HALF_WIDTH, HALF_HEIGHT)]
_TRACK = [(-1.1, -0.75), (1.1, -0.75), (1.55, -0.5), (1.75, 0), (1.55, 0.5), (1.1, 0.75)]
_TRACK += [(-x, -y) for x, y in _TRACK[1:]]
_LINES: dict[str, list[list[XY]]] = {
    "infantry": [FRAME[::2], FRAME[1::2]],
    "cavalry": [FRAME[1::2]],
    "armour": [[*_TRACK, _TRACK[0]]],
    "vehicle": [[(0, -1.1), (0, 1.1)], [(-1.1, 0), (1.1, 0)]],
    "leader": [[(-0.9, HALF_HEIGHT), (-0.9, -1.05), (1.3, -0.35), (-0.9, 0.4)]],
}


def marks(symbol: str, centre: XY, size: float) -> str:
    """The lines inside a military symbol's frame. A gun's dot is rings within rings, so that a stroke fills it."""
    rings = {"artillery": (0.18, 0.38, 0.56), "vehicle": (1.1,)}.get(symbol, ())
    drawn = (line(posed(points, centre, size)) for points in _LINES.get(symbol, ()))
    return "".join([*drawn, *(circle(centre, radius * size) for radius in rings)])


def pointer(thing: Thing, centre: XY) -> list[XY]:
    """A wedge on the side that a piece faces."""
    assert thing.facing
    dx, dy = thing.facing
    reach = min(HALF_WIDTH / abs(dx) if dx else 9, HALF_HEIGHT / abs(dy) if dy else 9) if thing.symbols else 1.6
    reach += 0.75 * bool(dx and dy and thing.symbols)
    return posed([(reach + 0.15, -1.2), (reach + 1.6, 0), (reach + 0.15, 1.2)], centre, thing.size, thing.facing)


def facings(canvas: Canvas, thing: Thing) -> None:
    if thing.facing:
        canvas.add(
            Paint(thing.style.wash(thing.look.colour), thing.style.casing or thing.look.colour, 0.2),
            [loop(pointer(thing, centre)) for centre in thing.centres],
        )


def _pips(thing: Thing, centre: XY) -> list[str]:
    """Upright bars along the top of the frame."""
    starts = (1.15 * (n - (thing.pips - 1) / 2) - 0.3 for n in range(thing.pips))
    bars = ([(x, -2.9), (x + 0.6, -2.9), (x + 0.6, -1.9), (x, -1.9)] for x in starts)
    return [loop(posed(bar, centre, thing.size)) for bar in bars]


def counters(canvas: Canvas, thing: Thing) -> None:
    look, size, icons = thing.look, thing.size, dict(thing.style.icons)
    for centre, symbol in zip(thing.centres, thing.symbols, strict=True):
        frame, is_plain = loop(posed(FRAME, centre, size)), thing.later or symbol in icons
        canvas.add(Paint(stroke=thing.style.casing or NONE, width=look.weight + 0.5), frame)
        dashes = ".8 .45" if thing.later else look.dashes
        weight = look.weight + 0.25 * (symbol in icons)
        canvas.add(
            Paint(WHITE if is_plain else look.body, look.colour, weight, dashes),
            frame,
            "" if thing.outline.area else thing.id,
        )
        canvas.cased(WHITE, Paint(look.colour, look.colour, 0.1), _pips(thing, centre))
        if symbol in icons:
            (left, top), _, (right, bottom), _ = posed(FRAME, centre, size * 0.84)
            canvas.picture(icons[symbol], (left, top, right, bottom))
        else:
            paint = Paint(stroke=look.colour if is_plain else look.detail, width=max(0.26 * size, 0.2))
            canvas.add(paint, marks(symbol, centre, size))
