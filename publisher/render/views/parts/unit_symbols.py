"""The military symbols and icons that stand before the names of troops."""

from urllib.parse import quote

from markupsafe import Markup

from publisher.model.icons import symbol_named
from publisher.render.colours import readable
from publisher.render.maps.canvas import picture
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText

_WIDTH, _HEIGHT, _GREY = 4.2, 2.8, "#4d4d4d"
_FRAME = '<path d="M.15 .15H4.05V2.65H.15Z"/>'
_INSIDE: dict[str, str] = {
    "infantry": '<path d="M.15 .15L4.05 2.65M.15 2.65L4.05 .15"/>',
    "cavalry": '<path d="M.15 2.65L4.05 .15"/>',
    "artillery": '<circle cx="2.1" cy="1.4" r=".3" stroke-width=".6"/>',
    "armour": '<rect x=".8" y=".8" width="2.6" height="1.2" rx=".6"/>',
    "vehicle": '<circle cx="2.1" cy="1.4" r=".85"/><path d="M2.1 .55V2.25M1.25 1.4H2.95"/>',
    "leader": '<path d="M1.4 2.65V.6L3.1 1.15L1.4 1.7"/>',
}


def unit_symbol(words: GameText, symbol: str | None, colour: str | None = None) -> Markup:
    """An icon replaces the military symbol of its id. Without either, the room is left empty, to keep names in line."""
    drawn = NOTHING
    if icon := words.game.icons.get(symbol or ""):
        drawn = words.translator.icon(icon)
    elif kind := symbol_named(symbol or ""):
        lines = f'<g fill="#ffffff" stroke="{readable(colour or _GREY)}" stroke-width=".26">{_FRAME}{_INSIDE[kind]}</g>'
        # As a picture, and not an element with a title, it adds no words to bookmarks or to the width of a cell.
        address = "data:image/svg+xml," + quote(picture(_WIDTH, _HEIGHT, "", lines, ""))
        drawn = Markup('<img class="military" src="{}" alt="{}">').format(address, _name(words, kind))
    return Markup('<span class="symbol">{}</span>').format(drawn)


def with_symbol(symbol: Markup, text: Markup) -> Markup:
    """The symbol hangs before the text, whose further lines are indented like its first."""
    return Markup('<span class="hanging">{}{}</span>').format(symbol, text)


def _name(words: GameText, symbol: str) -> str:
    plain_word = words.translator.plain_word
    match symbol:
        case "infantry":
            return plain_word("symbol.infantry", "infantry")
        case "cavalry":
            return plain_word("symbol.cavalry", "cavalry")
        case "artillery":
            return plain_word("symbol.artillery", "artillery")
        case "armour":
            return plain_word("symbol.armour", "armour")
        case "vehicle":
            return plain_word("symbol.vehicle", "vehicle")
    return plain_word("symbol.commander", "commander")
