"""The check that everything fitted: each fault as an error at the sentence that caused it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from publisher.problems import Phrase, Position, Problem, error, say
from publisher.render.document import Document
from publisher.render.fit.faults import Misfit, find_misfits, letters

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout

_INLINE = ("a", "span", "b", "i", "em", "strong", "sup")
_TELLING = 4
"""Fewer letters than this may be part of any text."""
_MOST_OF_A_KIND = 12
"""One cause, such as a font without Cyrillic, can spoil every line of a document."""


def check_fit(layout: PageLayout) -> list[Problem]:
    """Call it after writing, since WeasyPrint finds some faults only as it draws."""
    document = layout.document
    misfits = find_misfits(layout)
    parents = {child: parent for parent in layout.root.iter() for child in parent} if misfits else {}
    found: dict[str, dict[object, Problem]] = {}
    for misfit in misfits:
        kind = found.setdefault(misfit.code, {})
        if len(kind) < _MOST_OF_A_KIND:
            position = origin_of(_in_context(misfit, parents), document)
            cause = position if position.line else misfit.element
            kind.setdefault(cause, _located(misfit, position, document))
    problems = [problem for kind in found.values() for problem in kind.values()]
    return list(dict.fromkeys([*problems, *_remarks(layout, glyphs_named="missing-glyph" in found)]))


def _in_context(misfit: Misfit, parents: dict[Any, Any]) -> Misfit:
    """A mark or a number says nothing of where it is from, but the words around it do."""
    element = misfit.element
    while element in parents and element.tag in _INLINE and len(letters("".join(element.itertext()))) < _TELLING:
        element = parents[element]
    return replace(misfit, element=element)


def origin_of(misfit: Misfit, document: Document) -> Position:
    """The source line or catalogue entry whose words did not fit."""
    run = letters(misfit.text)
    whole = run if misfit.element is None else letters("".join(misfit.element.itertext()))
    character = misfit.detail[0] if misfit.code in ("missing-glyph", "fallback-font") else ""
    best, best_rank = Position(), (0, 0)
    for text, position in document.origins:
        if character not in text:
            continue
        words = letters(text)
        is_telling = len(run) >= _TELLING or words == whole or (len(whole) >= _TELLING and whole in words)
        if run and run in words and is_telling:
            rank = (4 if words == whole else 3 if whole in words or words in whole else 2, -len(words))
        elif len(words) >= _TELLING and (words in whole or words[:40] in whole):
            rank = (2 if words in run else 1, len(words))
        else:
            rank = (1, -len(words)) if character else (0, 0)
        if rank > best_rank:
            best, best_rank = position, rank
    return best


def _located(misfit: Misfit, position: Position, document: Document) -> Problem:
    fault, hint = _fault(misfit)
    if misfit.page is None:
        return error(misfit.code, position, _in_document(document, fault), hint)
    message = say(
        "{document} ({language}), page {page}: {fault}",
        document=document.name,
        language=document.language,
        page=misfit.page + 1,
        fault=fault,
    )
    return error(misfit.code, position, message, hint)


def _in_document(document: Document, fault: Phrase) -> Phrase:
    return say("{document} ({language}): {fault}", document=document.name, language=document.language, fault=fault)


def _fault(misfit: Misfit) -> tuple[Phrase, Phrase]:
    text, shorter = _quoted(misfit.text), say("shorten this text, or break up its longest word")
    match misfit.code:
        case "text-clipped":
            return say("`{text}` is cut off", text=text), shorter
        case "text-dropped":
            return say("`{text}` found no room and was left out", text=text), shorter
        case "text-repeated":
            return say("`{text}` was broken between pages, and part of it is printed twice", text=text), shorter
        case "text-overflows":
            return say("`{text}` runs out of its box", text=text), shorter
        case "outside-safe-area":
            wider = say("widen the margins, if a style sheet of your own sets them; otherwise shorten this text")
            return say("`{text}` is too near the edge of the paper", text=text), wider
        case "text-overlaps":
            return say("`{text}` is printed over `{other}`", text=text, other=_quoted(misfit.detail)), shorter
        case "outside-resource":
            return _refusal(misfit.detail)
    character = misfit.detail[0]
    fault = say(
        "the font `{font}` has no `{character}` ({number}) for `{text}`",
        font=misfit.detail[1:],
        character=character,
        number=f"U+{ord(character):04X}",
        text=text,
    )
    return fault, say("use another character or another font; in an SVG picture, turn the text into outlines")


def _quoted(text: str) -> str:
    short = shorten(text, 50, placeholder="…")
    return short if len(short) > 20 or len(text) <= 50 else text.strip()[:49] + "…"


def _refusal(url: str) -> tuple[Phrase, Phrase]:
    return (
        say("a picture or style sheet points to `{address}`, which is not part of the document", address=url[:200]),
        say("embed it in the picture, or remove the link"),
    )


def _remarks(layout: PageLayout, *, glyphs_named: bool) -> Iterator[Problem]:
    refused = layout.remarks.refused
    for url in refused:
        fault, hint = _refusal(url)
        yield error("outside-resource", Position(), _in_document(layout.document, fault), hint)
    for warning in layout.remarks.warnings:
        if not any(url in warning for url in refused) and not (glyphs_named and warning.startswith(".notdef")):
            fault = say("WeasyPrint says: {warning}", warning=warning[:300])
            hint = say("check the project's own templates, style sheets and pictures")
            yield error("layout-warning", Position(), _in_document(layout.document, fault), hint)
