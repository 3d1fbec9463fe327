"""The fonts that a document's style sheets name, and none of the machine's."""

import locale
import weakref
from functools import cache
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any

from weasyprint.text.ffi import ffi, fontconfig, gobject, pango, pangoft2
from weasyprint.text.fonts import FontConfiguration, get_font_description

Face = tuple[tuple[str, ...], str, int]
"""The families asked for, the slant and the weight."""


class FontSet(FontConfiguration):  # type: ignore[misc]
    """Starts empty, so that neither the machine's fonts nor its font settings can shape a page."""

    def __init__(self) -> None:
        _prepare_libraries()
        self._config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
        self.font_map = ffi.gc(pangoft2.pango_ft2_font_map_new(), gobject.g_object_unref)
        pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", self.font_map), self._config)
        self.strut_layouts: dict[object, object] = {}
        self.font_features: dict[object, object] = {}
        self._folder = Path(mkdtemp(prefix="publisher-fonts-"))
        weakref.finalize(self, rmtree, self._folder, ignore_errors=True)
        self.faces_added = 0
        self._lenders: dict[Face, dict[str, str | None]] = {}

    def __del__(self) -> None:
        """The base class clears its folder here, which is too late when the interpreter is shutting down."""

    def add_font_face(self, rule_descriptors: Any, url_fetcher: Any) -> None:
        self.faces_added += 1
        self._lenders.clear()
        super().add_font_face(rule_descriptors, url_fetcher)

    @property
    def is_empty(self) -> bool:
        fonts = fontconfig.FcConfigGetFonts(self._config, fontconfig.FcSetApplication)
        return bool(fonts == ffi.NULL or not fonts.nfont)

    def strays(self, face: Face, characters: set[str]) -> dict[str, str | None]:
        """The characters that this face lacks, each with the family that would lend it, if any."""
        known = self._lenders.setdefault(face, {})
        for character in characters - known.keys():
            known[character] = self._family_that_sets(character, face)
        asked = {family.strip(" '\"").casefold() for family in face[0]}
        return {c: known[c] for c in sorted(characters) if (known[c] or "").casefold() not in asked}

    def _family_that_sets(self, character: str, face: Face) -> str | None:
        """Ask Pango itself, since it composes some characters that a font's own table does not list."""
        families, slant, weight = face
        style = {"font_family": families, "font_style": slant, "font_weight": weight, "font_size": 16}
        style |= {"font_stretch": "normal", "font_variant_caps": "normal", "font_variation_settings": "normal"}
        context = ffi.gc(pango.pango_font_map_create_context(self.font_map), gobject.g_object_unref)
        layout = ffi.gc(pango.pango_layout_new(context), gobject.g_object_unref)
        pango.pango_layout_set_font_description(layout, get_font_description(style))
        pango.pango_layout_set_text(layout, character.encode(errors="replace"), -1)
        run = pango.pango_layout_get_line_readonly(layout, 0).runs
        if run == ffi.NULL:
            return families[0]
        glyphs = run.data.glyphs
        drawn = [info.glyph for info in glyphs.glyphs[0 : glyphs.num_glyphs] if info.glyph != pango.PANGO_GLYPH_EMPTY]
        if not drawn:
            return families[0]
        if any(glyph & pango.PANGO_GLYPH_UNKNOWN_FLAG for glyph in drawn):
            return None
        font = pango.pango_font_describe_with_absolute_size(run.data.item.analysis.font)
        font = ffi.gc(font, pango.pango_font_description_free)
        return str(ffi.string(pango.pango_font_description_get_family(font)).decode())


@cache
def _prepare_libraries() -> None:
    ffi.cdef("FcConfig * FcConfigCreate (void);")
    # Pango takes the language of SVG text from the locale, once. A language can change a font's letter forms.
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    pango.pango_language_get_default()
    locale.setlocale(locale.LC_CTYPE, before)
