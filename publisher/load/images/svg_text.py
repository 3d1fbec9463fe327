"""A drawing's live text is set in the bundled fonts, so that it looks the same on every machine."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element

from publisher.load.images.faults import refusal
from publisher.load.images.svg_tree import restyle
from publisher.load.temporary import use_plain_temporary_folder
from publisher.problems import say
from publisher.shipped import SHIPPED

SERIF, SANS = "Source Serif 4", "IBM Plex Sans Condensed"
_HAS_SERIFS = re.compile(r"(?<!sans.)serif|times|georgia|garamond|cambria|palatino|antiqua|^\W*text\W*$", re.IGNORECASE)


@contextmanager
def fonts_for(drawing: Element, name: str) -> Iterator[list[str]]:
    """Points the drawing's text at the bundled fonts, and gives their files."""
    if not (text := "".join(words for element in drawing.iter("text") for words in element.itertext()).strip()):
        yield []
        return
    fonts, characters = _bundled()
    for character in text:
        if ord(character) not in characters and unicodedata.category(character) not in ("Cc", "Cf", "Zs"):
            message = say("no font has the `{character}` in `{name}`", character=character, name=name)
            hint = say("in Inkscape, select the text and choose Path, Object to Path; or export the picture as PNG")
            raise refusal("missing-glyph", message, hint)
    for element in drawing.iter():
        if family := element.get("font-family"):
            element.set("font-family", _nearest(family))
    restyle(drawing, lambda style: re.sub(r"(?<=font-family:)[^;}]*", lambda found: _nearest(found[0]), style))
    use_plain_temporary_folder()
    with TemporaryDirectory(prefix="publisher-") as folder:
        files = [Path(folder, f"{number}.ttf") for number in range(len(fonts))]
        for file, font in zip(files, fonts, strict=True):
            file.write_bytes(font)
        yield list(map(str, files))


def _nearest(families: str) -> str:
    return "serif" if _HAS_SERIFS.search(families) else "sans-serif"


@cache
def _bundled() -> tuple[list[bytes], set[int]]:
    """Each font unpacked, since resvg reads no WOFF; and the characters that they have between them."""
    from fontTools.ttLib import TTFont

    fonts, characters = [], set[int]()
    for path in sorted((SHIPPED / "templates/fonts").glob("*/*"), key=Path.as_posix):
        if path.suffix in (".ttf", ".otf", ".woff", ".woff2"):
            with TTFont(path, recalcTimestamp=False) as font:
                font.flavor = None
                font.save(unpacked := BytesIO())
                characters.update(font.getBestCmap())
            fonts.append(unpacked.getvalue())
    return fonts, characters
