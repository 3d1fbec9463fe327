"""What is said under a map: how markers are placed, and which tiles a board needs."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from publisher.model.base import Expr
from publisher.model.map import Feature
from publisher.model.quantity import Number
from publisher.render.maps.drawing import sites_of
from publisher.render.maps.labels.names import kind_name
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.orders import place_names
from publisher.rules.geometry.board import Cell
from publisher.rules.geometry.site import Site
from publisher.rules.geometry.tiles import tiles_of


def map_notes(words: GameText, variant: str | None, *, brief: bool) -> Iterator[Markup]:
    """What holds in only some of the variants has their names before it."""
    shown = [site for site in sites_of(words.game) if variant in (None, site.variant)]
    notes = [[*_markers(words, site), *_tiles(words, site, brief)] for site in shown]
    for site, own in zip(shown, notes, strict=True):
        for note in own:
            if not all(note in others for others in notes):
                yield joined([words.line(site.layouts[-1].name), note], " · ")
            elif site is shown[0]:
                yield note


def _markers(words: GameText, site: Site) -> Iterator[Markup]:
    def length(expr: Expr) -> Markup:
        if (board := site.ruler.board) and isinstance(steps := words.figures.quantity(expr), Number):
            return escape(words.translator.quantity(Number(steps.value, cells=steps.cells or board.grid.shape)))
        return (
            words.amount(expr)
            if words.figures.is_constant(expr)
            else escape(words.translator.quantity(site.ruler.quantity(expr)))
        )

    for shape in site.shapes.values():
        if not isinstance(shape, Feature) or not shape.count or shape.task_only:
            continue
        rules = [words.word("map.place", "place {count}", count=words.amount(shape.count))]
        if shape.apart:
            rules.append(words.word("map.apart", "at least {length} apart", length=length(shape.apart)))
        if shape.from_edges:
            rules.append(
                words.word("map.from_edges", "at least {length} from any edge", length=length(shape.from_edges))
            )
        if shape.within:
            rules.append(words.word("map.within", "only within: {places}", places=place_names(words, shape.within)))
        clear: dict[Markup, list[Markup]] = {}
        for id, reach in shape.clear_of.items():
            gap = length(reach) if getattr(site.ruler.quantity(reach), "value", 1) else Markup()
            clear.setdefault(gap, []).append(place_names(words, (id,)))
        for gap, names in clear.items():
            place = joined(names, ", ")
            if gap:
                rules.append(words.word("map.clear_of", "at least {length} from: {place}", length=gap, place=place))
            else:
                rules.append(words.word("map.outside", "not within: {place}", place=place))
        name = words.line(shape.name) or escape(kind_name(words.translator, shape.kind))
        yield words.labelled(Markup("<b>{}</b>").format(capital(name)), joined(rules, "; ")) + "." + words.mark(shape)


def _tiles(words: GameText, site: Site, brief: bool) -> Iterator[Markup]:
    if not (board := site.ruler.board) or not board.grid.tiles:
        return
    kinds: dict[str, set[Cell]] = {}
    for id, cells in tiles_of(site).items():
        shape = site.shapes[id]
        name = words.translator.plain(shape.name) if shape.name and shape.kind == "obstacle" else None
        kinds.setdefault(name or kind_name(words.translator, shape.kind), set()).update(cells)
    entries = [
        joined(
            [f"{name}\u00a0×\u00a0{words.translator.number(len(cells))}", "" if brief else f"({board.listing(cells)})"]
        )
        for name, cells in kinds.items()
        if cells
    ]
    if entries:
        yield (
            words.labelled(Markup("<b>{}</b>").format(words.word("map.tiles", "Tiles needed")), joined(entries, "; "))
            + "."
        )
