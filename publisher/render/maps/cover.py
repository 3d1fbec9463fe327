"""A map as art: large, with no figures, and cut to the room that it has."""

from markupsafe import Markup

from publisher.model.scenario import Game
from publisher.render.maps.canvas import XY, Box, Canvas, Paint, mm, picture, rectangle
from publisher.render.maps.drawing import map_title, panel_of, picture_of, sites_of
from publisher.render.maps.labels.labelling import Labeller
from publisher.render.maps.labels.legend import Legend
from publisher.render.maps.labels.lettering import SMALLEST, LabelMaker
from publisher.render.maps.style import MapStyle
from publisher.rules.geometry.site import Site
from publisher.translate.text.translator import Translator

_SAFE = 9
"""Millimetres from the picture's edge, bleed included, within which names stand and every zone and objective shows."""
_MOST_CUT = 1.27
"""How much wider than the page a table may be drawn."""


def draw_art(
    game: Game, translator: Translator, style: MapStyle, room: XY, shown_at: float, *, whole: bool
) -> tuple[Markup, float]:
    """The picture, and its height. It has the width of `room`, but says that it is only `shown_at` times that.

    It fills the room. If it must be `whole`, it is cut no further than leaves every zone and objective in sight.
    """
    site, (width, height) = sites_of(game)[0], room
    own = picture_of(site, style, translator.language)
    across, down = (own[1], 1.0) if own else (float(site.ruler.table.width), float(site.ruler.table.depth))
    scale = max(width / across, height / down)
    if whole and own:  # it may have anything at its edges
        scale = min(width / across, height / down)
    elif whole and site.ruler.board:  # pieces stand up to its rim
        scale = min((width - 1.5 * _SAFE) / across, (height - 2 * _SAFE) / down)
        height = min(height, down * scale + 3 * _SAFE)
    elif whole:
        scale = min(scale, _closest(site, room), _MOST_CUT * width / across)
    elif site.ruler.board and not own:  # its rim is ragged
        scale *= 1.08
    if across * scale > width - 0.1:
        height = min(height, down * scale)
    left, top = (across * scale - width) / 2, (down * scale - height) / 2
    canvas = Canvas()
    canvas.add(Paint(style.wash(style.palette.shadow)), rectangle((left, top, left + width, top + height)))
    if own:
        canvas.picture(own[0], (0, 0, across * scale, down * scale))
        body = str(canvas)
    else:
        window: Box = (
            max(left + _SAFE, 0),
            max(top + _SAFE, 0),
            min(left + width - _SAFE, across * scale),
            min(top + height - 3, down * scale),
        )
        panel = panel_of(site, scale, style, "art", (), window)
        names = (
            Labeller(panel, Legend(translator, LabelMaker(style, SMALLEST)), among_others=False).svg() if whole else ""
        )
        body = str(canvas) + panel.art + names
    moved = f'<g transform="translate({mm(-left)} {mm(-top)})">{body}</g>'
    return picture(width, height, map_title(game, translator), moved, "map cover-art", shown_at), height


def _closest(site: Site, room: XY) -> float:
    """The largest scale at which some of each zone, and every objective, is still well within the room."""
    middle, scale = (float(site.ruler.table.width) / 2, float(site.ruler.table.depth) / 2), float("inf")
    for id, shape in site.shapes.items():
        if shape.kind in ("deployment", "objective") and not shape.task_only:
            for bounds in (piece.outline.bounds for piece in site.place(id).pieces):
                for axis in (0, 1):
                    low, high = bounds[axis] - middle[axis], bounds[axis + 2] - middle[axis]
                    reach = max(low, -high, 0) if shape.kind == "deployment" else abs(low + high) / 2
                    scale = min(scale, (room[axis] / 2 - _SAFE) / reach) if reach else scale
    return max(scale, min((side - 2 * _SAFE) / (2 * half) for side, half in zip(room, middle, strict=True)))
