"""The map's inks: its ground's palette, and a look for each side that survives a black-and-white printer."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from publisher.model.map import Ground
from publisher.render.colours import mixed, plate, readable
from publisher.render.maps.palette import LINE_ART, PALETTES, Palette
from publisher.shipped import SHIPPED

Purpose = Literal["page", "cover", "art", "card", "task"]
"""`cover` is a small picture of the whole table, and `art` a large one without a frame."""

INK, WHITE, NONE = "#1a1a1a", "#ffffff", "none"
DASHED, DOTTED, CHAIN = "1.5 .9", ".35 .65", "2.6 .8 .4 .8"
FONTS = SHIPPED / "templates" / "fonts" / "ibm-plex-sans-condensed"
REGULAR, SEMIBOLD = FONTS / "IBMPlexSansCondensed-Regular.woff", FONTS / "IBMPlexSansCondensed-SemiBold.woff"
HATCH_ANGLES = ((45,), (135,), (90,), (45, 135), (0,), (0, 90))


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white: a flat ink, where opacity would need a transparency group."""
    return mixed(colour, WHITE, strength)


def grey(strength: float) -> str:
    return tint("#000000", strength)


@dataclass(frozen=True)
class MapStyle:
    """A document's theme, as far as its maps need it. The fonts are the faces of the family "Heading"."""

    accent: str = "#3d5a6c"
    low_ink: bool = False
    font: Path = REGULAR
    bold_font: Path | None = None
    fallbacks: tuple[tuple[Path, ...], tuple[Path, ...]] = ((), ())
    """Where what `font` lacks is looked for, and what `bold_font` lacks."""
    ground: Ground = "temperate"
    icons: tuple[tuple[str, str], ...] = ()
    """Each icon's id and address."""
    pictures: tuple[tuple[str, tuple[str, float]], ...] = ()
    """Each picture that stands for a layout: its file, its address, and its width for a height of 1."""

    def wash(self, colour: str) -> str:
        """A fill, which low ink leaves white."""
        return WHITE if self.low_ink else colour

    @property
    def palette(self) -> Palette:
        return LINE_ART if self.low_ink else PALETTES[self.ground]

    @property
    def casing(self) -> str | None:
        """Goes round a line, to set it off from the terrain."""
        return None if self.low_ink else WHITE

    def look(self, side: int | None, own: str | None = None) -> Look:
        """The look of the side with this index and perhaps its `own` colour, or of what belongs to nobody."""
        if side is None:
            return Look(self, INK, (0,), self.wash("#efe9d8"), INK, 0.22)
        colour = self.accent if side % 2 == 0 else INK
        # Dark, white, pale and mid: four steps that stay apart in grey.
        body = (self.accent, WHITE, tint(self.accent, 0.32), grey(0.52))[side % 4]
        hue = ""
        if own:
            colour, hue = readable(own), readable(own, 2)
            body = (colour, tint(hue, 0.24), tint(readable(own, 1.3), 0.6), tint(colour, 0.72))[side % 4]
            hue = tint(hue, 0.7) if side % 2 else hue
        detail = WHITE if side % 4 in (0, 3) and not self.low_ink else colour
        weight, dashes = ((0.5, ""), (0.3, ""), (0.4, ".9 .4"), (0.5, ".3 .35"))[side % 4]
        hatch = HATCH_ANGLES[side % len(HATCH_ANGLES)]
        if self.low_ink:
            return Look(self, colour, hatch, WHITE, detail, weight, dashes, hue)
        return Look(self, colour, hatch, body, detail, 0.3, hue=hue, banner=plate(own or colour))


@dataclass(frozen=True)
class Look:
    """How one side's zones and symbols are drawn."""

    style: MapStyle
    colour: str
    hatch: tuple[int, ...]
    body: str
    """The fill of a symbol."""
    detail: str
    """The lines drawn on that fill."""
    weight: float
    dashes: str = ""
    hue: str = ""
    """What its tints are made of, if not of `colour`."""
    banner: tuple[str, str] | None = None
    """The fill and the ink of its zones' names."""

    def tint(self, strength: float) -> str:
        """Every second side is thinned more, so that two sides differ in grey by depth as well as hatch."""
        return tint(self.hue or self.colour, strength * (0.55 if self.colour == INK else 1))
