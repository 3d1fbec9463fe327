"""The legend that explains a map's symbols."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import shapely
from markupsafe import Markup, escape
from shapely import LineString, Point

from publisher.model.map import ALONG_A_LINE, CROSSINGS, TERRAIN
from publisher.render.maps.art.painting import (
    SYMBOLS,
    paint_areas,
    paint_borders,
    paint_symbols,
    paint_terrain,
)
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.zones import ZONES
from publisher.render.maps.canvas import XY, Canvas, Paint, circle, line, lozenge, picture
from publisher.render.maps.labels.lettering import SMALLEST, Label, LabelMaker
from publisher.render.maps.panel import RING_DASHES, SCENERY
from publisher.render.maps.style import INK, WHITE, Look
from publisher.rules.geometry.piece import Piece
from publisher.translate.text.translator import Translator

WIDTH, HEIGHT = 7.0, 4.2
MIDDLE = WIDTH / 2, HEIGHT / 2


@dataclass(frozen=True)
class Symbol:
    """All that a swatch depends on. Things with equal symbols look alike."""

    kind: str
    look: Look
    owned: bool
    see_through: bool = False
    symbol: str = ""
    later: bool = False
    pips: int = 0

    @classmethod
    def of(cls, thing: Thing) -> Symbol:
        return cls(
            thing.kind,
            thing.look,
            thing.owned,
            thing.see_through and thing.kind == "area",
            "".join(thing.symbols[:1]),
            thing.later,
            thing.pips,
        )


@lru_cache(maxsize=256)
def _swatch(symbol: Symbol) -> str:
    canvas, kind = Canvas(table=shapely.box(0, 0, WIDTH, HEIGHT)), symbol.kind
    through = LineString([(0.3, MIDDLE[1]), (WIDTH - 0.3, MIDDLE[1])])
    if kind == "rings":
        rings = [circle(MIDDLE, radius) for radius in (0.9, 1.9)]
        canvas.add(Paint(stroke=INK, width=0.22, dashes=RING_DASHES), rings)
        return str(canvas)
    if kind == "measure":
        ticks = [line([(x, MIDDLE[1] - 0.9), (x, MIDDLE[1] + 0.9)]) for x in (0.3, WIDTH - 0.3)]
        canvas.add(Paint(stroke=INK), [line(through.coords), *ticks])
        return str(canvas)
    piece = Piece(shapely.box(0.3, 0.3, WIDTH - 0.3, HEIGHT - 0.3))
    if kind in ("line", "road", "water", "entry", "exit", "arrow", *ALONG_A_LINE):
        piece = Piece(through.buffer(1.1, cap_style="flat") if kind in ("road", "water") else through, spine=through)
    elif kind in ("building", "ruins"):
        piece = Piece(shapely.box(1, 0.5, WIDTH - 1, HEIGHT - 0.5))
    elif kind in (*SYMBOLS, *CROSSINGS):
        piece = Piece(Point(MIDDLE))
    thing = Thing("", kind, (piece,), symbol.look, symbol.owned, 0.85, example=True, see_through=symbol.see_through)
    thing = replace(thing, size=0.6) if kind == "woods" else thing
    thing = replace(thing, symbols=(symbol.symbol,) * bool(symbol.symbol), later=symbol.later, pips=symbol.pips)
    if symbol.pips:
        thing = replace(thing, pieces=(Piece(Point(MIDDLE[0], 2.6)),))
    if kind in TERRAIN:
        canvas.add(Paint(symbol.look.style.palette.ground), lozenge((0, 0, WIDTH, HEIGHT)))
    if kind in CROSSINGS:
        stream = LineString([(MIDDLE[0], 0.2), (MIDDLE[0], HEIGHT - 0.2)]).buffer(1.4, cap_style="flat")
        paint_terrain(canvas, [replace(thing, kind="water", pieces=(Piece(stream),), owned=False)])
    for paint in (paint_areas, paint_terrain, paint_borders, paint_symbols):
        paint(canvas, [thing])
    return str(canvas)


def key_label(label_maker: LabelMaker, key: str) -> Label:
    """A key's number, with the room that its disc takes."""
    return replace(label_maker.label(key, size=SMALLEST, bold=True), disc=True)


def key_disc(label: Label, centre: XY) -> str:
    canvas = Canvas()
    canvas.add(Paint(WHITE, INK, 0.22), circle(centre, label.width / 2 - 0.1))
    return str(canvas) + label.svg(centre)


def _rank(swatch: Symbol | str) -> int:
    """Zones, then keys, then what the rules turn on, then scenery, and dimensions last."""
    if isinstance(swatch, str):
        return 1
    return 0 if swatch.kind in ZONES else 4 if swatch.kind == "measure" else 2 + (swatch.kind in SCENERY)


class Legend:
    """The entries of one drawing, shared by its variants."""

    def __init__(self, translator: Translator, label_maker: LabelMaker) -> None:
        self.translator, self.label_maker = translator, label_maker
        self.keys: dict[str, str] = {}
        self._entries: dict[tuple[Symbol | str, str], tuple[Markup, dict[str, None]]] = {}

    def add(self, swatch: Symbol | str, words: str, rulings: Iterable[str] = ()) -> None:
        """`swatch` is a symbol or a key. The same entry twice is listed once."""
        self._entries.setdefault((swatch, words), (escape(words), {}))[1].update(dict.fromkeys(rulings))

    def marks(self, rulings: Iterable[str]) -> str:
        """The marks of rulings, as plain text for the picture."""
        return self.translator.mark(tuple(dict.fromkeys(rulings))).striptags().strip("\u2060\u00a0\u202f ")

    def key_for(self, words: str) -> str:
        """The key that these words have, or would get."""
        return self.keys.get(words, str(len(self.keys) + 1))

    def add_keyed(self, words: str, rulings: Iterable[str]) -> None:
        self.add(self.keys.setdefault(words, self.key_for(words)), words, rulings)

    def entries(self) -> tuple[tuple[Markup, Markup], ...]:
        listed = sorted(self._entries.items(), key=lambda entry: _rank(entry[0][0]))
        return tuple(
            (
                picture(WIDTH, HEIGHT, words, self._picture(swatch), "swatch"),
                label + self.translator.mark(tuple(rulings)),
            )
            for (swatch, words), (label, rulings) in listed
        )

    def _picture(self, swatch: Symbol | str) -> str:
        return key_disc(key_label(self.label_maker, swatch), MIDDLE) if isinstance(swatch, str) else _swatch(swatch)
