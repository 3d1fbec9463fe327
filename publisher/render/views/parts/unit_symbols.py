"""The military symbols that stand before troops in a list."""

from markupsafe import Markup

from publisher.model.units import UnitSymbol
from publisher.render.maps.canvas import picture
from publisher.render.views.game_text import GameText

_WIDTH, _HEIGHT = 4.2, 2.8
_FRAME = '<path d="M.15 .15H4.05V2.65H.15Z"/>'
_INSIDE: dict[UnitSymbol, str] = {
    "infantry": '<path d="M.15 .15L4.05 2.65M.15 2.65L4.05 .15"/>',
    "cavalry": '<path d="M.15 2.65L4.05 .15"/>',
    "artillery": '<circle cx="2.1" cy="1.4" r=".3" stroke-width=".6"/>',
    "armour": '<rect x=".8" y=".8" width="2.6" height="1.2" rx=".6"/>',
    "vehicle": '<circle cx="2.1" cy="1.4" r=".85"/><path d="M2.1 .55V2.25M1.25 1.4H2.95"/>',
    "commander": '<path d="M1.3 2.65V.65L3.1 1.2L1.3 1.75"/>',
}


def unit_symbol(words: GameText, symbol: UnitSymbol | None, colour: str) -> Markup:
    """Without a symbol, the same room is left empty, so that names stay in line."""
    if symbol is None:
        return Markup('<span class="symbol"></span>')
    drawing = f'<g fill="none" stroke="{colour}" stroke-width=".26">{_FRAME}{_INSIDE[symbol]}</g>'
    return Markup('<span class="symbol">{}</span>').format(picture(_WIDTH, _HEIGHT, _name(words, symbol), drawing, ""))


def _name(words: GameText, symbol: UnitSymbol) -> str:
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
