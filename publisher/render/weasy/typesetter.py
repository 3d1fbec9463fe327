"""WeasyPrint, kept warm: fonts are loaded and style sheets parsed once a process."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from publisher.problems import Position, ProblemError, error, say
from publisher.render.document import Document
from publisher.render.weasy.machine import require_pango
from publisher.render.weasy.tagging import finish_tags

if TYPE_CHECKING:
    from publisher.render.weasy.fonts import FontSet

_KEPT_SHEETS = 48
_KEPT_FONT_SETS = 3
_OPTIONS = {"pdf_variant": "pdf/ua-1", "pdf_forms": True}
_HARMLESS = "Using fontTools instead of HarfBuzz-Subset"


@dataclass
class Remarks:
    """What WeasyPrint complained of, and the URLs that it was refused."""

    warnings: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)

    def add(self, other: Remarks) -> None:
        self.warnings += other.warnings
        self.refused += other.refused


@dataclass
class PageLayout:
    """A document broken into pages."""

    document: Document
    rendering: Any
    """WeasyPrint's own document."""
    root: Any
    """The parsed HTML."""
    style_for: Any
    """Gives an element's computed style."""
    fonts: FontSet
    remarks: Remarks
    pdf: bytes | None = None

    @property
    def pages(self) -> list[Any]:
        return list(self.rendering.pages)

    @property
    def page_count(self) -> int:
        return len(self.rendering.pages)

    @property
    def anchors(self) -> dict[str, int]:
        """For each id in the HTML, the first page that it is on, counted from 0."""
        numbered = reversed(list(enumerate(self.rendering.pages)))
        return {name: index for index, page in numbered for name in page.anchors}


@dataclass
class _Sheet:
    css: Any
    counter_styles: dict[str, object]
    remarks: Remarks


@dataclass
class _FontsAndSheets:
    """One set of fonts, and the style sheets that were parsed with it."""

    fonts: FontSet
    sheets: dict[str, _Sheet] = field(default_factory=dict)


class Typesetter:
    """Lays out and writes documents. The bytes never depend on what was printed before."""

    def __init__(self) -> None:
        require_pango()
        self._loaded: dict[tuple[str, ...], _FontsAndSheets] = {}

    def lay_out(self, document: Document) -> PageLayout:
        from publisher.render.weasy.fetcher import AssetFetcher
        from publisher.render.weasy.fonts import FontSet
        from publisher.render.weasy.rendering import render

        font_sheets = tuple(text for text in document.styles if "@font-face" in text or "@import" in text)
        loaded = self._loaded.pop(font_sheets, None) or _FontsAndSheets(FontSet())
        sheets = [_parsed(text, loaded, document) for text in document.styles]
        remarks, fetcher = Remarks(), AssetFetcher(document.assets)
        for sheet in sheets:
            remarks.add(sheet.remarks)
        if loaded.fonts.is_empty:
            message = say("{document} has no font that can be read", document=document.name)
            raise ProblemError(error("no-font", Position(), message, say("check the theme's font files")))
        faces = loaded.fonts.faces_added
        loaded.fonts.strut_layouts.clear()
        counters = {name: style for sheet in sheets for name, style in sheet.counter_styles.items()}
        with _listening(remarks, fetcher.refused):
            made = render(document.html, [sheet.css for sheet in sheets], loaded.fonts, counters, fetcher, _OPTIONS)
        if loaded.fonts.faces_added == faces:  # a font that one document brought along must not reach the next
            self._loaded[font_sheets] = loaded
            _forget_oldest(self._loaded, _KEPT_FONT_SETS)
        return PageLayout(document, *made, loaded.fonts, remarks)

    def write(self, layout: PageLayout) -> bytes:
        """The tagged PDF, with its form fields."""
        if layout.pdf is None:
            faces = layout.fonts.faces_added
            with _listening(layout.remarks, layout.rendering.url_fetcher.refused):
                layout.pdf = bytes(layout.rendering.write_pdf(finisher=finish_tags, **_OPTIONS))
            if layout.fonts.faces_added != faces:
                self._loaded.clear()
        return layout.pdf


def _parsed(text: str, loaded: _FontsAndSheets, document: Document) -> _Sheet:
    from weasyprint import CSS

    from publisher.render.weasy.fetcher import BASE_URL, AssetFetcher

    sheet = loaded.sheets.pop(text, None)
    if sheet is None:
        sheet, fetcher = _Sheet(None, {}, Remarks()), AssetFetcher(document.assets)
        with _listening(sheet.remarks, fetcher.refused):
            sheet.css = CSS(
                string=text,
                base_url=BASE_URL,
                url_fetcher=fetcher,
                font_config=loaded.fonts,
                counter_style=sheet.counter_styles,
            )
    loaded.sheets[text] = sheet
    _forget_oldest(loaded.sheets, _KEPT_SHEETS)
    return sheet


def _forget_oldest(kept: dict[Any, Any], limit: int) -> None:
    while len(kept) > limit:
        del kept[next(iter(kept))]


class _Listener(logging.Handler):
    def __init__(self, heard: list[str]) -> None:
        super().__init__(logging.WARNING)
        self.heard = heard

    def emit(self, record: logging.LogRecord) -> None:
        if not (message := record.getMessage()).startswith(_HARMLESS):
            self.heard.append(message)


@contextmanager
def _listening(remarks: Remarks, refused: list[str]) -> Iterator[None]:
    """Note WeasyPrint's complaints, and stop fontTools from writing the time of day into fonts."""
    from publisher.render.weasy.speed_patches import shortcuts

    logger, listener = logging.getLogger("weasyprint"), _Listener(remarks.warnings)
    level, propagate, epoch = logger.level, logger.propagate, os.environ.get("SOURCE_DATE_EPOCH")
    logger.addHandler(listener)
    logger.setLevel(logging.WARNING)
    logger.propagate = False
    os.environ["SOURCE_DATE_EPOCH"] = "946684800"
    try:
        with shortcuts():
            yield
    finally:
        logger.removeHandler(listener)
        logger.setLevel(level)
        logger.propagate = propagate
        if epoch is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = epoch
        remarks.refused += refused
        refused.clear()
