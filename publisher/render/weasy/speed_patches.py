"""Quicker ways to the same answers, lent to WeasyPrint while it works on one document.

None may change a byte of the output: a test prints with and without them. Each leans on the insides of the
releases named in releases.py, and this module is not even imported with any other.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from operator import itemgetter
from typing import Any

import pyphen
from tinyhtml5 import inputstream
from weasyprint.css import AnonymousStyle, ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.formatting_structure.boxes import Box, PageBox
from weasyprint.layout.percent import resolve_percentages
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout, can_break_text, split_first_line, strut

_PACKAGE = "publisher.render.weasy."
_SIDES = ("top", "right", "bottom", "left")


@contextmanager
def speed_patches(memory: dict[str, Any]) -> Iterator[None]:
    """Broken lines are kept in `memory`, for other layouts with the same fonts. All else is forgotten at the end."""
    lines = memory.setdefault("lines", _Lines())
    swaps: list[tuple[Any, str, Any]] = [
        (ComputedStyle, "__init__", _start_computed),
        (ComputedStyle, "__missing__", _inherit),
        (AnonymousStyle, "__init__", _start_anonymous),
        (Layout, "setup", lambda layout, style: lines.set_up(layout, style)),
        (Box, "is_in_normal_flow", _is_in_normal_flow),
        (pyphen, "language_fallback", _hyphenation_language),
        (inputstream, "characters_until_regex", _PATTERNS),
    ]
    for slow, quick in {
        split_first_line: lines.split,
        strut: lines.strut,
        resolve_percentages: _remembering_sizes(),
        can_break_text: cache(can_break_text),
    }.items():
        swaps += [(module, slow.__name__, quick) for module in _users_of(slow)]
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in swaps]
    try:
        for swap in swaps:
            setattr(*swap)
        yield
    finally:
        for swap in before:
            setattr(*swap)


@cache
def _users_of(function: Callable[..., Any]) -> list[Any]:
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(("weasyprint.", _PACKAGE))]
    return [m for m in modules if m.__name__ != __name__ and getattr(m, function.__name__, None) is function]


# Styles. WeasyPrint works out each property of each element on first use, and nearly all are simply the default.

_SPECIAL = {"position", "float", "display", "page", *(key for key in INITIAL_VALUES if "text_decoration_" in key)}
_SIMPLY_INHERITED = INHERITED - _SPECIAL - PHYSICAL_FUNCTIONS.keys()
_DEFAULTS = {key: INITIAL_VALUES[key] for key in INITIAL_VALUES.keys() - INHERITED - INITIAL_NOT_COMPUTED - _SPECIAL}
_SET_BY: dict[str, list[str]] = {}
"""The physical properties that each logical one, such as `margin-inline-start`, can stand for."""
for _physical, _logical in PHYSICAL_FUNCTIONS.items():
    for _direction in ("ltr", "rtl"):
        _SET_BY.setdefault(_logical(block="ttb", inline=_direction), []).append(_physical)

_computed_init, _computed_missing = ComputedStyle.__init__, ComputedStyle.__missing__
_anonymous_init = AnonymousStyle.__init__
_in_normal_flow = Box.is_in_normal_flow


def _start_computed(style: Any, *arguments: Any) -> None:
    _computed_init(style, *arguments)
    style.update(_DEFAULTS)
    for key in style.cascaded:
        style.pop(key, None)
        for physical in _SET_BY.get(key, ()):
            style.pop(physical, None)


def _inherit(style: Any, key: str) -> Any:
    if key in _SIMPLY_INHERITED and key not in style.cascaded and style.parent_style is not None:
        value = style.parent_style[key]
        if type(value) in (str, int, float) or key in ("font_family", "color"):  # others may hold a calc()
            style[key] = value
            return value
    return _computed_missing(style, key)


def _is_in_normal_flow(box: Any) -> bool:
    style = box.style
    return (style["float"] == "none" and style["position"] in ("static", "relative")) or _in_normal_flow(box)


def _start_anonymous(style: Any, parent_style: Any) -> None:
    style.update(_DEFAULTS)
    _anonymous_init(style, parent_style)


# Lines. A table measures each cell several times, and a drawing shapes its text letter by letter.

SHAPING = (
    *(key for key in sorted(INITIAL_VALUES) if key.startswith(("font_", "hyphen")) and key != "font_family"),
    *("lang", "direction", "letter_spacing", "word_spacing", "white_space", "overflow_wrap", "word_break", "tab_size"),
)
_shaping = itemgetter(*SHAPING)
_set_up = Layout.setup
ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *layout);")


class _Lines:
    def __init__(self) -> None:
        self._manners: dict[str, int] = {}
        self._lines: dict[object, Any] = {}
        self._struts: dict[object, Any] = {}
        self._blanks: dict[int, dict[str, Any]] = {}

    def _manner(self, style: Any) -> int:
        """A number that styles share if they set text alike."""
        known: tuple[object, int] | None = style.__dict__.get("manner")
        if known is None or known[0] is not self:
            described = repr((style["font_family"], style["text_decoration_line"], _shaping(style)))
            known = style.manner = self, self._manners.setdefault(described, len(self._manners))
        return known[1]

    def split(self, text: str, style: Any, context: Any, *room: Any, **options: bool) -> Any:
        key = (text, self._manner(style), room, *options.items())
        if (line := self._lines.get(key)) is None:
            line = self._lines[key] = split_first_line(text, style, context, *room, **options)
        layout = Layout.__new__(Layout)  # its box will change it
        layout.__dict__.update(line[0].__dict__)
        return layout, *line[1:]

    def strut(self, style: Any) -> Any:
        key = self._manner(style), style["line_height"]
        if key not in self._struts:
            self._struts[key] = strut(style)
        return self._struts[key]

    def set_up(self, layout: Any, style: Any) -> None:
        """Copying an empty Pango layout is quicker than describing its font again."""
        if (blank := self._blanks.get(manner := self._manner(style))) is None:
            first = Layout.__new__(Layout)
            _set_up(first, style)
            blank = self._blanks[manner] = first.__dict__
        layout.__dict__.update(blank)
        layout.style = style
        layout.layout = ffi.gc(pango.pango_layout_copy(blank["layout"]), gobject.g_object_unref)


# Sizes. Most boxes have the margins, padding and borders of many others.

_SIZES = (
    *(name for side in _SIDES for name in (f"margin_{side}", f"padding_{side}", f"border_{side}_width")),
    *(bound + axis for bound in ("", "min_", "max_") for axis in ("width", "height")),
)
_sizing = itemgetter(*_SIZES, "box_sizing")


def _remembering_sizes() -> Callable[[Any, Any], None]:
    sizes: dict[object, dict[str, Any]] = {}

    def resolve(box: Any, containing_block: Any) -> None:
        if type(box) is PageBox or (box.style["border_collapse"] == "collapse" and hasattr(box, "border_top_width")):
            return resolve_percentages(box, containing_block)  # type: ignore[no-any-return]
        room = (
            (containing_block.width, containing_block.height)
            if isinstance(containing_block, Box)
            else tuple(containing_block)
        )
        values = _sizing(box.style)
        if found := sizes.get((values, room)):
            return box.__dict__.update(found)  # type: ignore[no-any-return]
        resolve_percentages(box, containing_block)
        if not any(getattr(value, "type", "") == "function" for value in values):  # a calc() may depend on the font
            sizes[values, room] = {name: getattr(box, name) for name in _SIZES}

    return resolve


# Parsing. tinyhtml5 files each of its patterns under the wrong key, and so builds it again for every word.


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, opposite = key
        self[key] = re.compile(f"[{'' if opposite else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


_PATTERNS = _Patterns()
_hyphenation_language = cache(pyphen.language_fallback)
