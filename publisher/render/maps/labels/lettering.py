"""Labels, measured with the real font."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import escape

from publisher.load.fonts import STACKS, advances
from publisher.render.maps.canvas import XY, Box, mm
from publisher.render.maps.style import INK, REGULAR, SEMIBOLD, MapStyle

SMALLEST = 2.65
"""7.5 pt."""
LEADING = 1.12
MARK_GAP = 0.7
_FAMILIES = ",".join(STACKS["Heading"])


@dataclass(frozen=True)
class Label:
    """Centred lines of text, with the rulings' marks after the last."""

    lines: tuple[str, ...]
    widths: tuple[float, ...]
    size: float
    bold: bool = False
    colour: str = INK
    marks: str = ""
    marks_width: float = 0
    marks_size: float = SMALLEST
    marks_colour: str = INK
    plate: str = ""
    """The colour behind it, if not the usual."""
    disc: bool = False
    """It is a key, which stands in a circle."""
    upright: bool = False
    """It reads upward, along a narrow zone."""

    @cached_property
    def extent(self) -> XY:
        """The room that it takes across and down the page."""
        along = max((*self.widths, self.widths[-1] + self.marks_width)) + 0.8 + 0.8 * bool(self.plate)
        across = self.size * LEADING * len(self.lines) + 0.1
        if self.disc:
            along = across = max(along, self.size + 0.7)
        return (across, along) if self.upright else (along, across)

    @property
    def width(self) -> float:
        return self.extent[0]

    @property
    def height(self) -> float:
        return self.extent[1]

    def box(self, centre: XY) -> Box:
        (x, y), (width, height) = centre, self.extent
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2

    def svg(self, centre: XY) -> str:
        if self.upright:
            level = replace(self, upright=False).svg((0, 0))
            return f'<g transform="translate({mm(centre[0])} {mm(centre[1])}) rotate(-90)">{level}</g>'
        texts = []
        for index, (words, width) in enumerate(zip(self.lines, self.widths, strict=True)):
            y = centre[1] + (index - (len(self.lines) - 1) / 2) * self.size * LEADING + self.size * 0.33
            marked = self.marks_width if index == len(self.lines) - 1 else 0
            x = centre[0] - (width + marked) / 2
            texts.append(_text(words, (x, y), self.size, self.colour, self.bold))
            if marked:
                raised = y - (self.size - self.marks_size) * 0.7
                texts.append(_text(self.marks, (x + width + MARK_GAP, raised), self.marks_size, self.marks_colour))
        return "".join(texts)


def _text(words: str, start: XY, size: float, colour: str, bold: bool = False) -> str:
    weight = ' font-weight="600"' if bold else ""
    return (
        f'<text x="{mm(start[0])}" y="{mm(start[1])}" font-family="{_FAMILIES}" font-size="{mm(size)}"{weight} '
        f'fill="{colour}">{escape(words)}</text>'
    )


class LabelMaker:
    """Makes labels in a style's fonts. WeasyPrint sets SVG text unkerned, so widths simply add up."""

    def __init__(self, style: MapStyle, marks_size: float) -> None:
        bold = style.bold_font or (SEMIBOLD if style.font.name == REGULAR.name else None)
        faces = zip((style.font, bold or style.font), style.fallbacks, strict=True)
        self._faces = [[advances(path) for path in (first, *others)] for first, others in faces]
        self._unknown_bold = 1 if bold else 1.12
        self._accent, self._marks_size = style.accent, marks_size

    def width(self, words: str, size: float, bold: bool = False) -> float:
        ems = sum(next((face[code] for face in self._faces[bold] if code in face), 1) for code in map(ord, words))
        return ems * size * (self._unknown_bold if bold else 1)

    def label(self, *lines: str, size: float, bold: bool = False, colour: str = INK, marks: str = "") -> Label:
        label = Label(lines, tuple(self.width(words, size, bold) for words in lines), size, bold, colour)
        if not marks:
            return label
        width = self.width(marks, self._marks_size) + MARK_GAP
        return replace(label, marks=marks, marks_width=width, marks_size=self._marks_size, marks_colour=self._accent)

    def breaks(self, words: str) -> Iterator[tuple[str, ...]]:
        """The text on one line, then on two and three that are as even as its spaces allow."""
        split = [word for word in words.split(" ") if word]
        yield (" ".join(split),)
        if len(split) > 12:
            return
        cuts = range(1, len(split))
        for ways in ([(a,) for a in cuts], [(a, b) for a in cuts for b in cuts if a < b]):
            options = [
                tuple(" ".join(split[start:end]) for start, end in zip((0, *way), (*way, None), strict=True))
                for way in ways
            ]
            if options:
                yield min(options, key=lambda lines: max(self.width(part, 1) for part in lines))
