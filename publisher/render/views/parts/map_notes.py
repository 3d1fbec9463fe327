"""What is said under a map: how markers are placed, and which tiles a board needs."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from publisher.model.base import Expr
from publisher.model.map import Feature
from publisher.model.quantity import Number
from publisher.render.maps.drawing import sites_of
from publisher.render.maps.labels.names import kind_name
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.orders import place_names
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
        for id, reach in shape.clear_of.items():
            place = place_names(words, (id,))
            if getattr(site.ruler.quantity(reach), "value", 1):
                rules.append(
                    words.word("map.clear_of", "at least {length} from: {place}", length=length(reach), place=place)
                )
            else:
                rules.append(words.word("map.outside", "not within: {place}", place=place))
        name = words.line(shape.name) or escape(kind_name(words.translator, shape.kind))
        yield words.labelled(Markup("<b>{}</b>").format(capital(name)), joined(rules, "; ")) + "." + words.mark(shape)


def _tiles(words: GameText, site: Site, brief: bool) -> Iterator[Markup]:
    kinds: dict[str, list[str]] = {}
    for id in (tiles := tiles_of(site)):
        kinds.setdefault(site.shapes[id].kind, []).append(id)
    entries = []
    for kind, ids in kinds.items():
        count = words.translator.number(len({cell for id in ids for cell in tiles[id]}))
        shapes = [site.shapes[id] for id in ids]
        plain = not brief and all(shape.cells and not shape.minus for shape in shapes)
        cells = (
            ", ".join(text.upper().replace("-", "\u2060–\u2060") for shape in shapes for text in shape.cells)
            if plain
            else NOTHING
        )
        entries.append(joined([f"{kind_name(words.translator, kind)}\u00a0×\u00a0{count}", cells and f"({cells})"]))
    if entries:
        yield (
            words.labelled(Markup("<b>{}</b>").format(words.word("map.tiles", "Tiles needed")), joined(entries, "; "))
            + "."
        )
