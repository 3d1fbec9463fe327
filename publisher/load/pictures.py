"""The files that a scenario or a theme names: real, inside the project, of the right type and size."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from publisher.load.images.copies import copy_of, is_picture
from publisher.load.images.faults import not_a_picture
from publisher.load.project import LARGEST_FILE, Project
from publisher.load.text import read_text
from publisher.model.icons import icon_files
from publisher.model.scenario import Game
from publisher.problems import Phrase, Position, Problem, ProblemError, error, say
from publisher.shipped import SHIPPED

ADDRESS_IN_STYLES = re.compile(r"""url\(\s*["']?(?!data:|#)([^"')]+?)["']?\s*\)""")
_FONT_SIGNATURES = (b"\x00\x01\x00\x00", b"true", b"OTTO", b"wOFF", b"wOF2")


def check_pictures(project: Project, game: Game) -> Iterator[Problem]:
    for name, position in game.files():
        yield from _check_file(project, name, position, _check_picture)


def check_theme_files(project: Project) -> Iterator[Problem]:
    """The files that `collection.yaml` names, and the pictures of the club's templates."""
    theme, press = project.collection.theme, project.collection.press
    if theme.logo:
        yield from _check_file(project, theme.logo, theme.at("logo"), _check_picture)
    for typeface in filter(None, (theme.text_font, theme.heading_font)):
        for style, name in typeface:
            if name:
                yield from _check_file(project, name, typeface.at(style), _check_font)
    if press.profile:
        yield from _check_file(project, press.profile, press.at("profile"), _check_profile)
    for name, position in (*icon_files(project.collection.icons), *template_pictures(project)):
        yield from _check_file(project, name, position, _check_picture)


def template_pictures(project: Project) -> Iterator[tuple[str, Position]]:
    """The club's own dice, and the pictures that its style sheets for print name."""
    for shipped in sorted([*SHIPPED.glob("templates/dice/*.svg"), *SHIPPED.glob("templates/styles/*.css")]):
        own = project.root / (file := shipped.relative_to(SHIPPED).as_posix())
        if not own.is_file() or own.name.startswith("site"):
            continue
        if is_picture(own):
            yield own.name, Position(file)
            continue
        with suppress(ProblemError):  # a sheet that cannot be read is no picture's fault
            text = read_text(project.asset(own.name, Position(file)), file, LARGEST_FILE)
            for found in ADDRESS_IN_STYLES.finditer(text):
                if is_picture(Path(found[1])):
                    yield found[1], Position(file, text.count("\n", 0, found.start()) + 1, 1)


def _check_file(
    project: Project, name: str, position: Position, check: Callable[[Path, Position], None]
) -> tuple[Problem, ...]:
    try:
        check(project.asset(name, position), position)
    except ProblemError as refusal:
        return refusal.problems
    return ()


def _check_picture(path: Path, position: Position) -> None:
    """It is prepared exactly as for printing, so that a build can find nothing more."""
    if not is_picture(path):
        raise ProblemError(*(replace(problem, position=position) for problem in not_a_picture(path.name).problems))
    copy_of(path, position)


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
