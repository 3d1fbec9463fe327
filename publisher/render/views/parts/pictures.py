"""Maps and pictures, at the size that each document has room for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from publisher.problems import Position
from publisher.render.maps import MapStyle, draw_map
from publisher.render.views.blocks import Illustration
from publisher.render.views.game_text import Wording, joined


@dataclass(frozen=True)
class Studio:
    """What drawing needs beyond the scenario."""

    style: MapStyle
    width: float
    """The measure of the page, in millimetres."""
    address_of: Callable[[str, Position], str]
    """Gives a file of the project its address in the document."""


def map_illustration(
    words: Wording,
    studio: Studio,
    purpose: Literal["page", "cover", "card", "task"],
    height: float,
    *,
    only: tuple[str, ...] = (),
    variant: str | None = None,
) -> Illustration:
    layout = words.scenario.map
    drawing = draw_map(
        words.game,
        words.voice,
        width=studio.width,
        max_height=height,
        style=studio.style,
        purpose=purpose,
        only=only,
        variant=variant,
    )
    if purpose == "cover":
        return Illustration(svg=drawing.svg, caption=joined(drawing.notes))
    own = words.line(layout.text) if layout and purpose == "page" else ""
    return Illustration(
        svg=drawing.svg, legend=tuple(drawing.legend), caption=joined([own, joined(drawing.notes)], Markup("<br>"))
    )


def picture_illustration(words: Wording, studio: Studio, id: str) -> Illustration:
    picture = words.scenario.pictures[id]
    return Illustration(
        anchor=words.anchor("picture", id),
        address=studio.address_of(picture.file, picture.at("file")),
        description=words.voice.plain(picture.caption),
        caption=words.line(picture.caption) + words.mark(picture),
    )
