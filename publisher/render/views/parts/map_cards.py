"""The cards that show the map. They are cut alike in every language, whatever each has to put in the legend."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from math import ceil

from publisher.render.maps.drawing import sites_of
from publisher.render.views.blocks import NOTHING, Block, Illustration, Passage
from publisher.render.views.game_text import GameText
from publisher.render.views.parts.pictures import PictureArea, map_illustration
from publisher.rules.geometry.postings import postings_of
from publisher.rules.geometry.site import Site

_MAP, _CROWDED_MAP, _PAIRED_MAP = 0.6, 0.5, 0.36
"""Shares of a card's height."""
_ROOM_FOR_TWO_MAPS, _ENTRY = 90, 8
"""Millimetres of a card's height: for two variants, and for each thing that it can explain under its map."""
_FEW = 8


def map_faces(words: GameText, area: PictureArea) -> Iterator[list[Block]]:
    """Two variants share a card if they have little to explain."""
    if not (plan := words.scenario.map):
        return
    counts = {site.variant: _to_explain(site) for site in sites_of(words.game)}
    names = {id: Passage(title=words.line(layout.name), leads=True) for id, layout in plan.variants.items()}
    may_pair = area.height > _ROOM_FOR_TWO_MAPS and max(counts.values()) <= _FEW
    paired = list(names)[: len(names) // 2 * 2 * may_pair]
    for ids in zip(paired[::2], paired[1::2], strict=True):
        maps = [map_illustration(words, area, "card", area.height * _PAIRED_MAP, variant=id) for id in ids]
        if not any(each.keyed for each in maps) and len({each.caption for each in maps}) == 1:
            swatches = {label: swatch for each in maps for swatch, label in each.legend}
            last = replace(maps[-1], legend=tuple((swatch, label) for label, swatch in swatches.items()))
            maps = [replace(maps[0], legend=(), caption=NOTHING), last]
        yield list(chain.from_iterable(zip((names[id] for id in ids), maps, strict=True)))
    for id, count in list(counts.items())[len(paired) :]:
        times = int(count * _ENTRY / area.height)
        whole = map_illustration(words, area, "card", area.height * (_CROWDED_MAP if times else _MAP), variant=id)
        yield [*([names[id]] if id else []), *_cut(whole, times)]


def _to_explain(site: Site) -> int:
    postings = postings_of(site.ruler.game, site.ruler.figures) if site.ruler.board else ()
    shapes = (shape for shape in site.shapes.values() if not shape.task_only and (shape.name or not shape.example))
    return len([*shapes, *{posting.name and posting.name.source for posting in postings}])


def _cut(whole: Illustration, times: int) -> list[Block]:
    """A long legend comes in parts, which may go on to the next card."""
    if not times:
        return [whole]
    parts = 3 * times
    size = ceil(len(whole.legend) / (2 * parts)) * 2
    legends = (Illustration(legend=whole.legend[size * part : size * (part + 1)]) for part in range(parts))
    return [replace(whole, legend=(), caption=NOTHING), *legends, Illustration(caption=whole.caption)]
