"""Maps and pictures, at the size that each document has room for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from markupsafe import Markup

from publisher.model.scenario import Game
from publisher.model.versions import file_for
from publisher.problems import Position
from publisher.render.maps import MapStyle, draw_map
from publisher.render.maps.cover import draw_art
from publisher.render.views.blocks import Block, Illustration, PictureRow
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.map_notes import map_notes

_TALLEST, _SMALL = 90, 72
"""Millimetres: a picture's greatest height, and the width up to which it is small."""


@dataclass(frozen=True)
class PictureArea:
    """What drawing needs beyond the scenario."""

    style: MapStyle
    width: float
    height: float
    """The room for text on a page, in millimetres."""
    address_of: Callable[[str, Position], str]
    """Gives a file of the project its address in the document."""
    size_of: Callable[[str, Position], tuple[float, float]]
    """A picture's own width and height, in millimetres."""
    languages: int = 1
    """How many share the room."""


Areas = Callable[[Game], PictureArea]
"""Each game's maps have a style of their own."""


def map_illustration(
    words: GameText,
    area: PictureArea,
    purpose: Literal["page", "cover", "card", "task"],
    height: float,
    *,
    only: tuple[str, ...] = (),
    variant: str | None = None,
) -> Illustration:
    layout = words.scenario.map
    drawing = draw_map(
        words.game,
        words.translator,
        width=area.width,
        max_height=height,
        style=area.style,
        purpose=purpose,
        only=only,
        variant=variant,
    )
    legend = () if purpose == "cover" else drawing.legend
    own = words.line(layout.text) if layout and purpose == "page" else ""
    rules = map_notes(words, variant, brief=purpose == "card") if purpose in ("page", "card") else ()
    caption = joined([own, *rules, joined(drawing.notes)], Markup("<br>"))
    return Illustration(svg=drawing.svg, height=drawing.height, legend=legend, keyed=drawing.keyed, caption=caption)


def page_maps(words: GameText, area: PictureArea, height: float) -> Iterator[Illustration]:
    """Variants stand together, unless that leaves them too small for their names. Then each has the whole width."""
    together, plan = map_illustration(words, area, "page", height), words.scenario.map
    if not (plan and len(plan.variants) > 1 and together.keyed):
        yield together
        return
    for id, layout in plan.variants.items():
        alone = map_illustration(words, area, "page", height, variant=id)
        name = layout.name and Markup("<b>{}</b>{}").format(words.line(layout.name), words.mark(layout))
        yield replace(alone, caption=joined([name or "", alone.caption], Markup("<br>")))


def map_art(words: GameText, area: PictureArea, room: tuple[float, float], *, whole: bool = True) -> Illustration:
    """Its own size suits the `area`. A style sheet enlarges it to the `room` that it is drawn for."""
    shown_at = min(area.width / room[0], area.height / room[1], 1)
    svg, height = draw_art(words.game, words.translator, area.style, room, shown_at, whole=whole)
    return Illustration(svg=svg, height=height * shown_at)


def picture_illustration(words: GameText, area: PictureArea, id: str) -> Illustration:
    picture = words.scenario.pictures[id]
    file = file_for(words.translator.language, (picture.file, picture.at("file")), picture.by_language)
    width, height = area.size_of(*file)
    scale = min(1, area.width / width, _TALLEST / height)
    return Illustration(
        anchor=words.anchor("picture", id),
        address=area.address_of(*file),
        height=height * scale,
        small=width * min(1, _TALLEST / height) <= _SMALL or width < height,
        description=words.translator.plain(picture.caption),
        caption=words.line(picture.caption) + words.mark(picture),
    )


def in_rows(pictures: Iterable[Illustration]) -> Iterator[Block]:
    """Two small pictures that follow each other share a row."""
    held: Illustration | None = None
    for picture in pictures:
        if held and picture.small:
            yield PictureRow(pictures=(held, picture))
            held = None
            continue
        yield from filter(None, (held, None if picture.small else picture))
        held = picture if picture.small else None
    yield from filter(None, [held])
