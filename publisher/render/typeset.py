"""A document to its master PDF. WeasyPrint is loaded when the first one is laid out."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from publisher.render.document import Choices, Document, Master
from publisher.render.fit.check import check_fit
from publisher.render.glimpses import ONLOOKER
from publisher.render.weasy.machine import require_pango

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout
    from publisher.render.weasy.typesetter import Typesetter

_FEW = 3
"""Pages are shown early only if they are a third of the document at most."""
_BACK_COVER = "back-cover"
"""The comment that a template puts before its back cover."""


@cache
def warm_typesetter() -> Typesetter:
    require_pango()
    from publisher.render.weasy.typesetter import Typesetter

    return Typesetter()


def lay_out(document: Document) -> PageLayout:
    return warm_typesetter().lay_out(document)


def typeset(document: Document) -> Master:
    return document.fit(document) if document.fit else master_of(lay_out(document), {})


def master_of(layout: PageLayout, choices: Choices) -> Master:
    onlooker = ONLOOKER.get()
    if onlooker and 0 < _FEW * len(onlooker.pages) <= layout.page_count > max(onlooker.pages):
        onlooker.show(warm_typesetter().glimpse(layout, onlooker.pages))
    pdf, body_pages = warm_typesetter().write(layout), layout.pages_before(_BACK_COVER)
    return Master(pdf, layout.page_count, body_pages, layout.anchors, choices, problems=tuple(check_fit(layout)))
