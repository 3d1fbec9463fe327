"""WeasyPrint, kept warm: fonts are loaded and style sheets parsed once a process."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from weasyprint import CSS, DEFAULT_OPTIONS, HTML
from weasyprint import Document as WeasyDocument
from weasyprint.css.counters import CounterStyle

from publisher.problems import Position, ProblemError, error, say
from publisher.render.document import Document
from publisher.render.weasy.fetcher import BASE_URL, AssetFetcher
from publisher.render.weasy.fonts import FontSet
from publisher.render.weasy.form_fields import finish_fields
from publisher.render.weasy.layout import PageLayout, Remarks
from publisher.render.weasy.line_breaks import mend_line_breaks
from publisher.render.weasy.releases import speed_patches_if_proved
from publisher.render.weasy.tagging import drop_inner_links, finish_tags

_KEPT_SHEETS, _KEPT_FONT_SETS = 48, 3
_KEPT_FOR = 12
"""Edits of one document, after which its broken lines are forgotten: each holds on to some of its layout."""
_OPTIONS = {"pdf_variant": "pdf/ua-1", "pdf_forms": True}
_HARMLESS = "Using fontTools instead of HarfBuzz-Subset"

mend_line_breaks()


class _Rendering(WeasyDocument):  # type: ignore[misc]
    """Keeps the computed styles, for the fit check."""

    @classmethod
    def _build_layout_context(cls, html: Any, *rest: Any) -> Any:
        context = super()._build_layout_context(html, *rest)
        html.style_for = context.style_for
        return context


@dataclass
class _FontsAndSheets:
    """One set of fonts, and the style sheets that were parsed with it, each with its counter styles."""

    fonts: FontSet
    sheets: dict[str, tuple[Any, dict[str, object], Remarks]] = field(default_factory=dict)

    def parsed(self, text: str, document: Document) -> tuple[Any, dict[str, object], Remarks]:
        if (sheet := self.sheets.pop(text, None)) is None:
            counters, remarks, fetcher = dict[str, object](), Remarks(), AssetFetcher(document.assets)
            with _listening(remarks, fetcher):
                css = CSS(
                    string=text, base_url=BASE_URL, url_fetcher=fetcher, font_config=self.fonts, counter_style=counters
                )
            sheet = css, counters, remarks
        self.sheets[text] = sheet
        _forget_oldest(self.sheets, _KEPT_SHEETS)
        return sheet


class Typesetter:
    """Lays out and writes documents. The bytes never depend on what was printed before."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[str, ...], _FontsAndSheets] = {}
        self._last: tuple[object, ...] = ()
        self._memory: dict[str, Any] = {}
        """What the speed patches keep while one document is set again: for its fitting, or after an edit."""
        self._written = 0

    def lay_out(self, document: Document) -> PageLayout:
        font_sheets = tuple(text for text in document.styles if "@font-face" in text or "@import" in text)
        loaded = self._loaded.pop(font_sheets, None) or _FontsAndSheets(FontSet())
        sheets, counters, remarks, fetcher = [], CounterStyle(), Remarks(), AssetFetcher(document.assets)
        for css, its_counters, its_remarks in (loaded.parsed(text, document) for text in document.styles):
            sheets.append(css)
            counters.update(its_counters)
            remarks.warnings += its_remarks.warnings
            remarks.refused += its_remarks.refused
        if loaded.fonts.is_empty:
            message = say("{document} has no font that can be read", document=document.name)
            raise ProblemError(error("no-font", Position(), message, say("check the theme's font files")))
        faces = loaded.fonts.faces_added
        loaded.fonts.strut_layouts.clear()
        if self._last != (this := (document.name, loaded.fonts, faces)) or self._written > _KEPT_FOR:
            self._last, self._memory, self._written = this, {}, 0
        with _listening(remarks, fetcher, self._memory):
            html = HTML(string=document.html, base_url=BASE_URL, url_fetcher=fetcher)
            options = {**DEFAULT_OPTIONS, **_OPTIONS, "stylesheets": sheets}
            rendering = _Rendering._render(html, loaded.fonts, counters, None, options)
        if loaded.fonts.faces_added == faces:  # a font that one document brought along must not reach the next
            self._loaded[font_sheets] = loaded
            _forget_oldest(self._loaded, _KEPT_FONT_SETS)
        return PageLayout(document, rendering, html.etree_element, html.style_for, loaded.fonts, remarks)

    def glimpse(self, layout: PageLayout, pages: Sequence[int]) -> bytes:
        """Only to look at. It leaves the layout as it was."""
        some = layout.rendering.copy([layout.rendering.pages[index] for index in pages])
        with _listening(Remarks(), AssetFetcher({})):
            return bytes(some.write_pdf(uncompressed_pdf=True))

    def write(self, layout: PageLayout) -> bytes:
        """The tagged PDF, with its form fields. A layout can be written once."""
        drop_inner_links(layout.rendering)
        faces, self._written = layout.fonts.faces_added, self._written + 1
        with _listening(layout.remarks, layout.rendering.url_fetcher):
            pdf = bytes(layout.rendering.write_pdf(finisher=_finish, **_OPTIONS))
        if layout.fonts.faces_added != faces:
            self._loaded.clear()
        return pdf


def _finish(rendering: Any, pdf: Any) -> None:
    finish_fields(rendering, pdf)
    finish_tags(rendering, pdf)


def _forget_oldest(kept: dict[Any, Any], limit: int) -> None:
    while len(kept) > limit:
        del kept[next(iter(kept))]


class _Listener(logging.Handler):
    def __init__(self, heard: list[str]) -> None:
        super().__init__(logging.WARNING)
        self.heard = heard

    def emit(self, record: logging.LogRecord) -> None:
        if not (message := record.getMessage()).startswith(_HARMLESS):
            self.heard.append(message.replace(BASE_URL, ""))


@contextmanager
def _listening(remarks: Remarks, fetcher: AssetFetcher, memory: dict[str, Any] | None = None) -> Iterator[None]:
    """Note WeasyPrint's complaints, and stop fontTools from writing the time of day into fonts."""
    logger, listener = logging.getLogger("weasyprint"), _Listener(remarks.warnings)
    level, propagate, epoch = logger.level, logger.propagate, os.environ.get("SOURCE_DATE_EPOCH")
    logger.addHandler(listener)
    logger.setLevel(logging.WARNING)
    logger.propagate = False
    os.environ["SOURCE_DATE_EPOCH"] = "946684800"
    try:
        with speed_patches_if_proved(memory):
            yield
    finally:
        logger.removeHandler(listener)
        logger.setLevel(level)
        logger.propagate = propagate
        if epoch is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = epoch
        remarks.refused += [url.removeprefix(BASE_URL) for url in fetcher.refused]
        fetcher.refused.clear()
