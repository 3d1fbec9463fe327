"""A whole map in one language: its picture, its legend and its notes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import Markup

from publisher.model.quantity import Span
from publisher.model.scenario import Game
from publisher.model.versions import file_for
from publisher.render.maps.arrangement import HEADING_GAP, Arrangement, caption, table_dimension
from publisher.render.maps.canvas import XY, Canvas, Paint, lozenge, mm, picture
from publisher.render.maps.labels.labelling import Labeller
from publisher.render.maps.labels.legend import Legend, Symbol, key_disc, key_label
from publisher.render.maps.labels.lettering import SMALLEST, Label, LabelMaker
from publisher.render.maps.labels.margins import coordinates, small_north_mark
from publisher.render.maps.labels.names import EXAMPLE_MARK, rolls_for
from publisher.render.maps.labels.wording import Wording
from publisher.render.maps.panel import Panel
from publisher.render.maps.style import INK, WHITE, MapStyle, Purpose
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import Site, sites
from publisher.rules.geometry.table import size_rulings
from publisher.translate.text.translator import Translator

_ROOM_FOR_NORTH = 80
"""Millimetres. A narrower table has its north mark in the margin."""


@dataclass(frozen=True)
class Drawing:
    svg: Markup
    legend: tuple[tuple[Markup, Markup], ...]
    """Swatches, 7 by 4.2 mm, and their labels. Always print it: it holds whatever found no room on the map."""
    notes: tuple[Markup, ...]
    width: float
    height: float
    keyed: bool = False
    """It has numbered keys, so its legend is of no use for another drawing."""


class _Same:
    """Lets a game, which has no hash, be part of a cache's key. The cache keeps it alive, so its id stays its own."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def __hash__(self) -> int:
        return id(self.game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.game is self.game


@lru_cache(maxsize=16)
def _sites(same: _Same) -> list[Site]:
    return sites(Ruler(same.game))


def sites_of(game: Game) -> list[Site]:
    return _sites(_Same(game))


panel_of = lru_cache(maxsize=128)(Panel)


def picture_of(site: Site, style: MapStyle, language: str) -> tuple[str, float] | None:
    """The address and the proportions of the author's own picture, if one stands for this variant."""
    own = (file_for(language, (it.picture, it.at()), it.by_language) for it in reversed(site.layouts) if it.picture)
    file = next((name for name, _ in own), "")
    return dict(style.pictures).get(file)


def map_title(game: Game, translator: Translator) -> str:
    return translator.plain_word("map.title", "Map of the table: {title}", title=translator.plain(game.scenario.title))


def draw_map(
    game: Game,
    translator: Translator,
    *,
    width: float,
    max_height: float,
    style: MapStyle,
    purpose: Purpose = "page",
    only: tuple[str, ...] = (),
    variant: str | None = None,
) -> Drawing:
    """Draw a checked game's map within `width` by `max_height` millimetres.

    `only` names places to pick out. A single `variant` gets no caption: the caller gives it a heading.
    """
    shown = [site for site in sites_of(game) if variant in (None, site.variant)]
    if only and purpose == "task":
        shown = [site for site in shown if any(name in site.shapes for name in only)] or shown
    if purpose == "cover":
        shown = shown[:1]  # one large picture makes a better cover than several small ones
    legend = Legend(translator, LabelMaker(style, 2.2 if purpose == "page" else SMALLEST))
    own = [None if only else picture_of(site, style, translator.language) for site in shown]
    arrangement, captions = _arrange(shown, own, legend, (width, max_height), purpose)
    scale, groups, panels = arrangement.scale(width, max_height), [], list[Panel]()
    across, down = (side * scale for side in arrangement.proportions)
    for index, (site, file) in enumerate(zip(shown, own, strict=True)):
        if file:
            body = _own_picture(site, file[0], (across, down), legend, style, purpose, among_others=len(shown) > 1)
        else:
            panels.append(panel := panel_of(site, scale, style, purpose, tuple(only)))
            north = (
                purpose in ("page", "card") and len(panels) == 1 and bool(game.scenario.map and game.scenario.map.north)
            )
            in_margin = arrangement.dimensioned and bool(site.ruler.board or across < _ROOM_FOR_NORTH)
            body = panel.art + Labeller(panel, legend, among_others=len(shown) > 1).svg(north=north and not in_margin)
            body += small_north_mark(translator, legend.label_maker) if north and in_margin else ""
            if arrangement.dimensioned and (board := site.ruler.board):
                body += coordinates(panel, board, legend.label_maker)
            elif arrangement.dimensioned and len(panels) == 1:
                body += _table_dimensions(panel, legend)
        if label := captions[index]:
            middle = across / 2, down + arrangement.margin + HEADING_GAP + label.height / 2
            body += key_disc(label, middle) if label.disc else label.svg(middle)
        x, y = arrangement.origin(index, scale)
        groups.append(f'<g class="panel" transform="translate({mm(x)} {mm(y)})">{body}</g>')
    across, down = (round(side, 2) for side in arrangement.size(scale))
    svg = picture(across, down, map_title(game, translator), "".join(groups), "map")
    entries = legend.entries()
    starred = any(EXAMPLE_MARK in text for text in (svg, *(label for _, label in entries)))
    return Drawing(
        svg, entries, _notes(panels, translator, starred=starred) if panels else (), across, down, bool(legend.keys)
    )


def _own_picture(
    site: Site, address: str, size: XY, legend: Legend, style: MapStyle, purpose: Purpose, *, among_others: bool
) -> str:
    """With its variant's roll on it. The measures that a drawing would show go to the legend."""
    ruler, canvas = site.ruler, Canvas()
    canvas.picture(address, (0, 0, *size))
    rolls = {} if purpose == "cover" else rolls_for(ruler.game, ruler.figures, legend.translator)
    if purpose in ("page", "card"):
        panel = panel_of(site, size[0] / float(ruler.table.width), style, purpose, ())
        wording = Wording(panel, legend, among_others=among_others)
        for dimension in panel.dimensions:
            wording.list_dimension(dimension)
    if not (roll := rolls.get(site.variant or "")):
        return str(canvas)
    banner = legend.label_maker.label(roll, size=SMALLEST, bold=True)
    centre = banner.width / 2 + 0.7, banner.height / 2 + 0.7
    canvas.add(Paint(WHITE, INK), lozenge(banner.box(centre)))
    return str(canvas) + banner.svg(centre)


def _arrange(
    shown: list[Site], own: list[tuple[str, float] | None], legend: Legend, space: XY, purpose: Purpose
) -> tuple[Arrangement, list[Label | None]]:
    """Variants stand side by side, unless another grid lets them be much larger."""
    ruler, count, (width, height) = shown[0].ruler, len(shown), space
    proportions = (own[0][1], 1.0) if own[0] and all(own) else (float(ruler.table.width), float(ruler.table.depth))
    dimensioned = purpose in ("page", "card") and not all(own) and bool(ruler.board or not ruler.schematic)
    named = count > 1
    grids = [
        Arrangement(count, columns, proportions, purpose, dimensioned, 4.4 * named, each_has_lead=bool(ruler.board))
        for columns in range(1, count + 1)
    ]
    stacking = 0.45 if purpose == "page" and not ruler.board else 0.75
    best = max(grids, key=lambda grid: grid.scale(width, height) * (1 if grid.columns > 1 else stacking))
    if not named:
        return best, [None] * count
    # A taller caption narrows the panels, so measure against what three lines would leave.
    room = replace(best, heading_height=11.5).scale(width, height) * proportions[0]
    captions: list[Label | None] = [_caption(site, legend, room, purpose) for site in shown]
    tallest = max((label.height + HEADING_GAP + 0.2 for label in captions if label), default=0)
    return replace(best, heading_height=tallest), captions


def _caption(site: Site, legend: Legend, room: float, purpose: Purpose) -> Label | None:
    layout = site.layouts[-1]
    if not layout.name:
        return None
    words = legend.translator.plain(layout.name)
    if label := caption(legend.label_maker, words, legend.marks(layout.ruling), room, purpose):
        return label
    legend.add_keyed(words, layout.ruling)
    return key_label(legend.label_maker, legend.key_for(words))


def _table_dimensions(panel: Panel, legend: Legend) -> str:
    ruler, translator = panel.site.ruler, legend.translator
    rulings, size = size_rulings(ruler.game, ruler.figures), 2.85 if panel.purpose == "page" else SMALLEST
    sides = [[(one.table.width, one.table.depth)[axis] for one in ruler.extremes] for axis in (0, 1)]
    figures = [translator.quantity(Span(min(side), max(side), unit=ruler.unit)) for side in sides]
    labels = [legend.label_maker.label(words, size=size, bold=True, marks=legend.marks(rulings)) for words in figures]
    if labels[0].width + 4 > panel.width or labels[1].width + 4 > panel.height:
        legend.add(Symbol("measure", panel.style.look(None), False), " × ".join(figures), rulings)
        return ""
    return table_dimension(panel, labels[0], upright=False) + table_dimension(panel, labels[1], upright=True)


def _notes(panels: list[Panel], translator: Translator, *, starred: bool) -> tuple[Markup, ...]:
    first, notes = panels[0], []
    if any(thing.example and not thing.faint for panel in panels for thing in panel.things):
        if first.purpose in ("page", "card") and starred:
            notes.append(
                EXAMPLE_MARK + Markup("\u00a0") + translator.word("map.example", "Example: the players place these.")
            )
        else:
            notes.append(translator.word("map.example_layout", "Example layout."))
    tables = [
        table for table in first.site.ruler.game.scenario.tables.values() if any(row.map for row in table.rows.values())
    ]
    for table in tables if tables[1:] and first.purpose in ("page", "card") else ():
        roll = translator.quantity(table.roll) if table.roll else ""
        notes += [
            translator.word("map.measure", "{name}: {length}", name=roll, length=translator.plain(table.name)) + "."
        ] * bool(roll)
    if first.site.ruler.schematic and not first.site.ruler.board:
        notes.append(translator.word("map.schematic", "Schematic, not to scale."))
    elif first.step and first.purpose in ("page", "card"):
        notes.append(translator.word("map.scale", "One division of the border is {length}.", length=first.step))
    return tuple(notes)
