"""A project's look: its fonts, colours and style sheets."""

import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from publisher.load.fonts import FOLIO_FONT, SIGNS, STACKS, advances, font_files, put_together, signs_in
from publisher.load.images.copies import ending_of_copy
from publisher.load.pictures import ADDRESS_IN_STYLES
from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.model.system import System
from publisher.problems import Position
from publisher.render.colours import readable, tint
from publisher.render.html.templating import Templates

_CUTS = ((400, "normal"), (400, "italic"), (600, "normal"), (600, "italic"))
"""The weight and slant of each of a family's files."""
_FONT = re.compile(r"""(?<![\w-])(font(?:-family)?\s*:[^;{}]*?)(?<=[\s,:])(Text|Heading)\b([^;{}]*)""")
_SECOND_FAMILY = re.compile(r"^\s*,\s*(?:Text|Heading)\b")
_UNDERLINED = """
em { text-decoration-line: var(--em-line, none); text-decoration-thickness: 0.04em; text-underline-offset: 0.12em }
strong { text-decoration-line: var(--strong-line, none); text-decoration-thickness: .11em; text-underline-offset: .1em }
"""


@dataclass(frozen=True)
class Colours:
    accent: str
    tint: str
    fill: str
    on_fill: str

    @property
    def css(self) -> str:
        return f"--accent:{self.accent};--tint:{self.tint};--fill:{self.fill};--on-fill:{self.on_fill}"


class Styling:
    def __init__(self, project: Project, settings: Collection, templates: Templates) -> None:
        self._project, self._settings, self._templates = project, settings, templates
        self.low_ink = settings.ink == "low"
        self._addresses: dict[Path, str] = {}
        self._sheets: dict[str, str] = {}

    def address(self, path: Path) -> str:
        """A relative address that changes with the file's content and with nothing else."""
        if path not in self._addresses:
            self._addresses[path] = f"assets/{sha256(path.read_bytes()).hexdigest()[:16]}{ending_of_copy(path)}"
        return self._addresses[path]

    def project_address(self, name: str, position: Position) -> str:
        return self.address(self._project.asset(name, position))

    def assets_in(self, *texts: str) -> dict[str, Path]:
        return {address: path for path, address in self._addresses.items() if any(address in text for text in texts)}

    def colours(self, game: Game | None) -> Colours:
        chosen = self._settings.theme.accent or (game.system.accent if game else System.model_fields["accent"].default)
        accent = readable(chosen)
        if self.low_ink:
            return Colours(accent, "transparent", "transparent", accent)
        return Colours(accent, tint(chosen), chosen, "#ffffff" if accent == chosen else "#1a1a1a")

    @cached_property
    def logo(self) -> str:
        theme = self._settings.theme
        return self.project_address(theme.logo, theme.at("logo")) if theme.logo else ""

    @cached_property
    def dice(self) -> dict[int, str]:
        return {pips: self.address(self._shipped(f"dice/{pips}.svg")) for pips in range(1, 7)}

    @cached_property
    def fonts(self) -> dict[str, list[Path]]:
        return font_files(self._project)

    def styles(self, size: tuple[float, float], *names: str) -> tuple[str, ...]:
        """In cascade order, with the fonts first."""
        page = f"@page {{ size: {size[0]}mm {size[1]}mm }}"
        chosen = ["base", "text", "forces", *names, *(["low-ink"] if self.low_ink else []), "club"]
        folio = _font_face("Folio", self.address(self._shipped(f"shipped/{FOLIO_FONT}")), 500, "normal")
        return self.font_faces() + folio, page, *map(self.sheet, chosen)

    def font_faces(self, more: str = "") -> str:
        faces = "".join(
            _font_face(family, self.address(path), *cut, more + self._ranges[path])
            for family, paths in self.fonts.items()
            for path, cut in zip(paths, _CUTS, strict=False)
        )
        return faces + _UNDERLINED * bool(self._emphasis)

    @cached_property
    def _ranges(self) -> dict[Path, str]:
        """What each face is asked for. Pango believes the range.

        A face is otherwise never asked for a letter that it can only put together, unless it is first in the stack.
        A browser fetches the font of signs only for what is in its range.
        """
        faces, (signs,) = [path for family in STACKS for path in self.fonts[family]], self.fonts[SIGNS]
        lent = signs_in(signs)
        made = {face: put_together(face, faces).difference(lent) for face in faces}
        return {signs: _range(lent)} | {face: _range(sorted({*advances(face), *made[face]})) for face in faces}

    @cached_property
    def _emphasis(self) -> dict[str, str]:
        """Emphasis for which a family has no face is underlined. Nothing, if both have all that they need."""
        lines = {
            family: ["underline" if face == self.fonts[family][0] else "none" for face in self.fonts[family][1:3]]
            for family in STACKS
        }
        if not any("underline" in pair for pair in lines.values()):
            return {}
        return {family: f"; --em-line: {em}; --strong-line: {strong}" for family, (em, strong) in lines.items()}

    def _with_fallbacks(self, found: re.Match[str]) -> str:
        """A style sheet names one family, and gets the whole stack."""
        before, family, after = found.groups()
        return before + ", ".join(STACKS[family]) + _SECOND_FAMILY.sub("", after) + self._emphasis.get(family, "")

    def _shipped(self, name: str) -> Path:
        path = self._templates.find(name)
        assert path is not None, name
        return path

    def sheet(self, name: str) -> str:
        if name not in self._sheets:
            path = self._shipped(f"styles/{name}.css")
            text, file = self._templates.read(path), self._project.shown_name(path)

            def addressed(found: re.Match[str]) -> str:
                position = Position(file, text.count("\n", 0, found.start()) + 1, 1)
                return f"url({self.project_address(found[1], position)})"

            self._sheets[name] = _FONT.sub(self._with_fallbacks, ADDRESS_IN_STYLES.sub(addressed, text))
        return self._sheets[name]


def _font_face(family: str, address: str, weight: int, slant: str, more: str = "") -> str:
    source = f"font-family: {family}; src: url({address})"
    return f"@font-face {{ {source}; font-weight: {weight}; font-style: {slant}{more} }}\n"


def _range(codes: list[int]) -> str:
    runs = ([code for _, code in run] for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]))
    return "; unicode-range: " + ", ".join(f"U+{run[0]:X}-{run[-1]:X}" for run in runs)
