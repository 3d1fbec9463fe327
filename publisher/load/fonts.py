"""The font files that a project prints with: a club's own or the shipped ones, and behind them one for signs."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from publisher.load.project import Project
from publisher.model.collection import Typeface

STYLES = ("regular", "italic", "bold", "bold_italic")
SIGNS = "Signs"
STACKS = {"Text": ("Text", "Heading", SIGNS), "Heading": ("Heading", "Text", SIGNS)}
"""For each family, where a character is looked for."""
SIGN_RANGES = (
    (0x20, 0x40), (0x5B, 0x60), (0x7B, 0xBF), (0xD7, 0xD7), (0xF7, 0xF7), (0x2B0, 0x2FF), (0x1D2C, 0x1D6A),
    (0x2000, 0x2BFF), (0x2E00, 0x2E7F), (0x1F000, 0x1FAFF),
)  # fmt: skip
"""What the font of signs may lend. It lends no alphabet: a word in two typefaces is a misprint."""

_SERIF, _SANS = "fonts/source-serif-4/SourceSerif4-", "fonts/ibm-plex-sans-condensed/IBMPlexSansCondensed-"
_SHIPPED = {
    "Text": [f"{_SERIF}{name}.ttf" for name in ("Regular", "It", "Semibold", "SemiboldIt")],
    "Heading": [f"{_SANS}{name}.woff" for name in ("Regular", "Italic", "SemiBold", "SemiBoldItalic")],
    SIGNS: ["fonts/dejavu-sans/DejaVuSans.ttf"],
}
FOLIO_FONT = f"{_SANS}Medium.woff"
"""Page numbers alone are set in this face. That is how they are found and renumbered in the whole book."""


def own_typefaces(project: Project) -> dict[str, Typeface]:
    theme = project.collection.theme
    return {family: face for family, face in (("Text", theme.text_font), ("Heading", theme.heading_font)) if face}


def font_files(project: Project) -> dict[str, list[Path]]:
    """The files of each family, in the order of STYLES. That of signs has only the first."""
    own = own_typefaces(project)
    return {
        family: _faces(project, own[family]) if family in own else [shipped_font(project, name) for name in names]
        for family, names in _SHIPPED.items()
    }


def _faces(project: Project, face: Typeface) -> list[Path]:
    keys = [next(key for key in (style, *style.split("_"), "regular") if getattr(face, key)) for style in STYLES]
    return [project.asset(getattr(face, key), face.at(key)) for key in keys]


def shipped_font(project: Project, name: str) -> Path:
    """A club may have replaced it in its own `templates/`."""
    path = project.template(name)
    assert path is not None, name
    return path


def signs_in(path: Path) -> list[int]:
    """The characters that the font of signs lends, in order."""
    has = advances(path)
    return sorted({code for first, last in SIGN_RANGES for code in range(first, last + 1) if code in has})


def put_together(face: Path, others: Iterable[Path]) -> set[int]:
    """The letters that no font has whole, and that this face can make of a letter and its accents."""
    has, whole = advances(face), [advances(other) for other in others]
    return {code for code in set(_compounds()).difference(*whole) if _compounds()[code] <= has.keys()}


@cache
def _compounds() -> dict[int, set[int]]:
    """Unicode has all of them below the ideographs, but for a few that nobody types."""
    taken_apart = ((code, unicodedata.normalize("NFD", chr(code))) for code in range(0x3100))
    return {code: {*map(ord, parts)} for code, parts in taken_apart if parts != chr(code)}


def advances(path: Path) -> Mapping[int, float]:
    """The width in ems of each character that a font has. None at all, if the file is damaged."""
    return _advances(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _advances(path: Path, _changed: int) -> Mapping[int, float]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True) as font:
            font.setGlyphOrder([*map(str, range(font["maxp"].numGlyphs))])  # their real names are slow to read
            widths, em = font["hmtx"].metrics, font["head"].unitsPerEm
            return {code: widths[glyph][0] / em for code, glyph in (font.getBestCmap() or {}).items()}
    except Exception:  # fontTools raises whatever a damaged table happens to cause
        return {}
