"""The files that a scenario or a theme names: real, inside the project, of the right type and size."""

import re
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.parsers import expat

from publisher.load.project import Project
from publisher.load.text import MEGABYTE, read_bytes
from publisher.model.scenario import Game
from publisher.problems import Phrase, Position, Problem, ProblemError, error, say

MOST_MEGAPIXELS = 50
LARGEST_DRAWING = 20 * MEGABYTE
_FORMATS = {".png": ("PNG",), ".jpg": ("JPEG", "MPO"), ".jpeg": ("JPEG", "MPO")}  # phones write MPO
_FONT_SIGNATURES = (b"\x00\x01\x00\x00", b"true", b"OTTO", b"wOFF", b"wOF2")


def check_pictures(project: Project, game: Game) -> Iterator[Problem]:
    for picture in game.scenario.pictures.values():
        yield from _check_file(project, picture.file, picture.at("file"), _check_picture)


def check_theme_files(project: Project) -> Iterator[Problem]:
    """The logo, fonts and colour profile that `collection.yaml` names."""
    theme, press = project.collection.theme, project.collection.press
    if theme.logo:
        yield from _check_file(project, theme.logo, theme.at("logo"), _check_picture)
    for typeface in filter(None, (theme.text_font, theme.heading_font)):
        for style, name in typeface:
            if name:
                yield from _check_file(project, name, typeface.at(style), _check_font)
    if press.profile:
        yield from _check_file(project, press.profile, press.at("profile"), _check_profile)


def _check_file(
    project: Project, name: str, position: Position, check: Callable[[Path, Position], None]
) -> tuple[Problem, ...]:
    try:
        check(project.asset(name, position), position)
    except ProblemError as refusal:
        return refusal.problems
    return ()


def _check_picture(path: Path, position: Position) -> None:
    from PIL import Image, ImageFile

    if path.suffix.lower() == ".svg":
        return _check_drawing(path, position)
    too_large = error(
        "limit",
        position,
        say("`{name}` is past the limit of {count} megapixels", name=path.name, count=MOST_MEGAPIXELS),
        say("scale it down: 2000 pixels across fill a page"),
    )
    # Importing WeasyPrint tells Pillow to accept pictures that are cut short.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=("PNG", "JPEG")) as picture:
            if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
                raise ProblemError(too_large)
            if picture.format not in _FORMATS.get(path.suffix.lower(), ()):
                raise _not_a_picture(path, position)
            picture.draft(None, (64, 64))
            picture.load()
    except Image.DecompressionBombError as failure:
        raise ProblemError(too_large) from failure
    except (OSError, SyntaxError, ValueError, EOFError) as failure:
        raise _not_a_picture(path, position) from failure
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _check_drawing(path: Path, position: Position) -> None:
    """An SVG must be whole and stand alone: what it linked to would be left out of the page in silence."""
    names: list[str] = []
    links: list[str] = []

    def note_styles(text: str) -> None:
        links.extend(re.findall(r"""(?:url\(|@import(?!\s*url))\s*['"]?([^'")\s]{1,80})""", text))

    def note_element(name: str, attributes: dict[str, str]) -> None:
        names.append(name.rpartition(":")[2])
        for key, value in attributes.items():
            if key.rpartition(":")[2] == "href" and names[-1] != "a":
                links.append(value.strip())
            else:
                note_styles(value)

    parser = expat.ParserCreate()
    parser.buffer_text, parser.StartElementHandler = True, note_element
    parser.CharacterDataHandler = lambda text: note_styles(text) if names[-1] == "style" else None
    try:
        parser.Parse(read_bytes(path, path.name, LARGEST_DRAWING), True)
    except (expat.ExpatError, ValueError, LookupError) as failure:
        raise _not_a_picture(path, position) from failure
    if names[0] != "svg":
        raise _not_a_picture(path, position)
    if link := next((link for link in links if link and not link.startswith(("#", "data:"))), None):
        message = say("`{name}` links to `{link}`", name=path.name, link=link[:80])
        raise _refusal("bad-picture", position, message, say("embed what it links to, or export it as PNG"))


def _not_a_picture(path: Path, position: Position) -> ProblemError:
    message = say("`{name}` is damaged, or is not the PNG, JPEG or SVG picture that its name says", name=path.name)
    return _refusal("bad-picture", position, message, say("export it again as PNG, JPEG or SVG"))


def _check_font(path: Path, position: Position) -> None:
    if not _start_of(path).startswith(_FONT_SIGNATURES):
        message = say("`{name}` is not a font", name=path.name)
        raise _refusal("bad-font", position, message, say("name a TTF, OTF or WOFF file"))


def _check_profile(path: Path, position: Position) -> None:
    start = _start_of(path)
    if (start[16:20], start[36:40]) != (b"CMYK", b"acsp"):
        message = say("`{name}` is not a CMYK colour profile", name=path.name)
        raise _refusal("bad-value", position, message, say("ask the print shop for its ICC file"))


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(40)
    except OSError:
        return b""


def _refusal(code: str, position: Position, message: Phrase, hint: Phrase) -> ProblemError:
    return ProblemError(error(code, position, message, hint))
