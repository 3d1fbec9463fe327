"""A whole map in one language: its picture, its legend and its notes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import Markup

from publisher.model.quantity import Length
from publisher.model.scenario import Game
from publisher.render.maps.arrangement import HEADING_GAP, Arrangement, caption, table_dimension
from publisher.render.maps.canvas import mm, picture
from publisher.render.maps.labels.labelling import Labeller
from publisher.render.maps.labels.legend import EXAMPLE_MARK, Legend, Symbol, key_disc, key_label
from publisher.render.maps.labels.lettering import SMALLEST, Label, LabelMaker
from publisher.render.maps.panel import Panel
from publisher.render.maps.style import MapStyle, Purpose
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import Site, sites
from publisher.translate.text.translator import Translator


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


_panel = lru_cache(maxsize=128)(Panel)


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
    shown = [site for site in _sites(_Same(game)) if variant in (None, site.variant)]
    if only and purpose == "task":
        shown = [site for site in shown if any(name in site.shapes for name in only)] or shown
    if purpose == "cover":
        shown = shown[:1]  # one large picture makes a better cover than several small ones
    legend = Legend(translator, LabelMaker(style, 2.2 if purpose == "page" else SMALLEST))
    arrangement, captions = _arrange(shown, legend, width, max_height, purpose)
    scale = arrangement.scale(width, max_height)
    panels = [_panel(site, scale, style, purpose, tuple(only)) for site in shown]
    groups = []
    for index, panel in enumerate(panels):
        body = panel.art + Labeller(panel, legend, among_others=len(panels) > 1).svg()
        if arrangement.dimensioned and index == 0:
            body += _table_dimensions(panel, legend)
        if label := captions[index]:
            middle = panel.width / 2, panel.height + arrangement.margin + HEADING_GAP + label.height / 2
            body += key_disc(label, middle) if label.disc else label.svg(middle)
        x, y = arrangement.origin(index, scale)
        groups.append(f'<g class="panel" transform="translate({mm(x)} {mm(y)})">{body}</g>')
    title = translator.plain_word("map.title", "Map of the table: {title}", title=translator.plain(game.scenario.title))
    across, down = (round(side, 2) for side in arrangement.size(scale))
    svg = picture(across, down, title, "".join(groups), "map")
    return Drawing(svg, legend.entries(), _notes(panels, translator), across, down, bool(legend.keys))


def _arrange(
    shown: list[Site], legend: Legend, width: float, height: float, purpose: Purpose
) -> tuple[Arrangement, list[Label | None]]:
    """Variants stand side by side, unless another grid lets them be much larger."""
    ruler, count = shown[0].ruler, len(shown)
    proportions = float(ruler.table.width), float(ruler.table.depth)
    dimensioned = purpose in ("page", "card") and not ruler.schematic
    named = count > 1
    grids = [
        Arrangement(count, columns, proportions, purpose, dimensioned, 4.4 * named) for columns in range(1, count + 1)
    ]
    stacking = 0.45 if purpose == "page" else 0.75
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
    ruler, translator, plan = panel.site.ruler, legend.translator, panel.site.ruler.game.scenario.map
    assert plan
    rulings = (*plan.ruling, *(ruler.figures.rulings(plan.size) if plan.size else ()))
    size = 2.85 if panel.purpose == "page" else SMALLEST
    labels = [
        legend.label_maker.label(
            translator.quantity(Length(side, ruler.unit)), size=size, bold=True, marks=legend.marks(rulings)
        )
        for side in (ruler.table.width, ruler.table.depth)
    ]
    if labels[0].width + 4 > panel.width or labels[1].width + 4 > panel.height:
        legend.add(Symbol("measure", panel.style.look(None), False), translator.quantity(ruler.table), rulings)
        return ""
    return table_dimension(panel, labels[0], upright=False) + table_dimension(panel, labels[1], upright=True)


def _notes(panels: list[Panel], translator: Translator) -> tuple[Markup, ...]:
    first, notes = panels[0], []
    if any(thing.example and not thing.faint for panel in panels for thing in panel.things):
        if first.purpose in ("page", "card"):
            notes.append(
                EXAMPLE_MARK + Markup("\u00a0") + translator.word("map.example", "Example: the players place these.")
            )
        else:
            notes.append(translator.word("map.example_layout", "Example layout."))
    if first.site.ruler.schematic:
        notes.append(translator.word("map.schematic", "Schematic, not to scale."))
    elif first.step and first.purpose in ("page", "card"):
        notes.append(translator.word("map.scale", "One division of the border is {length}.", length=first.step))
    return tuple(notes)
