"""Which characters a project's fonts can print. It reads the fonts' own tables, so `check` needs no Pango."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from publisher.load.fonts import (
    SIGNS,
    advances,
    font_files,
    own_typefaces,
    put_together,
    signs_in,
)
from publisher.load.project import Project
from publisher.load.source_lines import source_lines
from publisher.load.text import character_name
from publisher.model.message import Link, messages_in
from publisher.problems import Position, Problem, ProblemError, error, say

MOST_NAMED = 12
# Spaces of any width are made up from the font's size. The rest only steer hyphens, direction and joining.
_NEEDS_NO_GLYPH = re.compile(
    "[\\s\x00-\x1f\xad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufdd0-\ufdd4\ufe00-\ufe0f\ufeff]"
)


def unreadable_fonts(project: Project) -> Iterator[Problem]:
    """A club's file that begins like a font, but is not a whole one."""
    for typeface in own_typefaces(project).values():
        for style, name in typeface:
            with suppress(ProblemError):  # the check of the theme's files reports it
                if name and not advances(project.asset(name, typeface.at(style))):
                    message = say("`{name}` is not a font", name=Path(name).name)
                    yield error("bad-font", typeface.at(style), message, say("name a TTF, OTF or WOFF file"))


class Repertoire:
    """While one of the fonts cannot be read, nothing is said to be missing."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._known: dict[str, bool] = {}

    @cached_property
    def _fonts(self) -> dict[str, list[Path]]:
        with suppress(ProblemError):
            if not any(unreadable_fonts(self._project)):
                return font_files(self._project)
        return {}

    @cached_property
    def _signs(self) -> set[int]:
        return set(signs_in(self._fonts[SIGNS][0]))

    def prints(self, character: str) -> bool:
        if character not in self._known:
            self._known[character] = not self._fonts or bool(_NEEDS_NO_GLYPH.match(character)) or self._has(character)
        return self._known[character]

    def _has(self, character: str) -> bool:
        code, faces = ord(character), [*self._fonts["Text"], *self._fonts["Heading"]]
        if any(code in advances(face) for face in faces):
            return True
        return code in self._signs or any(code in put_together(face, faces) for face in faces)

    def lacking(self, source: str) -> list[str]:
        """Of the characters that this text prints, so not of the ids in its braces."""
        if all(map(self.prints, set(source))):
            return []
        parts = [part for message in messages_in(source) for part in message.walk() if isinstance(part, str | Link)]
        words = "".join(part.address if isinstance(part, Link) else part for part in parts)
        return [character for character in dict.fromkeys(words) if not self.prints(character)]

    def check(self, texts: Iterable[tuple[str, Position]]) -> Iterator[Problem]:
        """A missing sign is reported wherever it stands. A missing alphabet is one problem, at its first letter."""
        causes: dict[object, tuple[Position, dict[str, None]]] = {}
        for source, position in texts:
            for character in self.lacking(source):
                alphabet = character.isalpha() and unicodedata.name(character, "?").split()[0]
                causes.setdefault(alphabet or position, (position, {}))[1][character] = None
        for position, characters in causes.values():
            yield _missing([*characters], self._pinpointed(next(iter(characters)), position))

    def _pinpointed(self, character: str, start: Position) -> Position:
        if Path(start.file).is_absolute() and (own := own_typefaces(self._project)):
            return next(iter(own.values())).at("regular")  # a shipped text is sound: it is the font that falls short
        lines = source_lines(self._project.root, start.file)[start.line - 1 :] if start.line else []
        for below, line in enumerate(lines):
            if (index := line.find(character, 0 if below else max(start.column - 1, 0))) >= 0:
                return replace(start, line=start.line + below, column=index + 1)
        return start


def _missing(characters: list[str], position: Position) -> Problem:
    shown = " ".join(characters[:MOST_NAMED]) + " …" * (len(characters) > MOST_NAMED)
    message = say("none of the fonts has `{characters}` ({name})", characters=shown, name=character_name(characters[0]))
    hint = say("use another character, or name a font that has it under `theme` in `collection.yaml`")
    return error("missing-glyph", position, message, hint)
