"""Maps and pictures, at the size that each document has room for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from publisher.problems import Position
from publisher.render.maps import MapStyle, draw_map
from publisher.render.views.blocks import Illustration
from publisher.render.views.game_text import GameText, joined


@dataclass(frozen=True)
class PictureArea:
    """What drawing needs beyond the scenario."""

    style: MapStyle
    width: float
    height: float
    """The room for text on a page, in millimetres."""
    address_of: Callable[[str, Position], str]
    """Gives a file of the project its address in the document."""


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
    caption = joined([own, joined(drawing.notes)], Markup("<br>"))
    return Illustration(svg=drawing.svg, height=drawing.height, legend=legend, caption=caption)


def picture_illustration(words: GameText, area: PictureArea, id: str) -> Illustration:
    picture = words.scenario.pictures[id]
    return Illustration(
        anchor=words.anchor("picture", id),
        address=area.address_of(picture.file, picture.at("file")),
        description=words.translator.plain(picture.caption),
        caption=words.line(picture.caption) + words.mark(picture),
    )
