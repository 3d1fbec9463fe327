"""The military symbols and icons that stand before the names of troops."""

from urllib.parse import quote

from markupsafe import Markup

from publisher.model.icons import symbol_named
from publisher.render.colours import readable
from publisher.render.maps.art.counters import FRAME, marks
from publisher.render.maps.canvas import loop, picture, posed
from publisher.render.maps.labels.names import symbol_name
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText

_WIDTH, _HEIGHT, _GREY = 5.4, 3.7, "#4d4d4d"
_MIDDLE = _WIDTH / 2, _HEIGHT / 2


def unit_symbol(words: GameText, symbol: str | None, colour: str | None = None) -> Markup:
    """An icon replaces the military symbol of its id. Without either, the room is left empty, to keep names in line."""
    drawn = NOTHING
    if icon := words.game.icons.get(symbol or ""):
        drawn = words.translator.icon(icon)
    elif kind := symbol_named(symbol or ""):
        paths = (
            f'<path d="{loop(posed(FRAME, _MIDDLE))}" fill="#ffffff"/><path d="{marks(kind, _MIDDLE, 1)}" fill="none"/>'
        )
        lines = f'<g stroke="{readable(colour or _GREY)}" stroke-width=".33">{paths}</g>'
        # As a picture, and not an element with a title, it adds no words to bookmarks or to the width of a cell.
        address = "data:image/svg+xml," + quote(picture(_WIDTH, _HEIGHT, "", lines, ""))
        drawn = Markup('<img class="military" src="{}" alt="{}">').format(address, symbol_name(words.translator, kind))
    return Markup('<span class="symbol">{}</span>').format(drawn)


def with_symbol(symbol: Markup, text: Markup) -> Markup:
    """The symbol hangs before the text, whose further lines are indented like its first."""
    return Markup('<span class="hanging">{}{}</span>').format(symbol, text)
