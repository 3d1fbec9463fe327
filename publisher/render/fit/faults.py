"""The ways in which a laid-out document can fail its reader."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from publisher.render.weasy.boxes import PageContents, Placed
    from publisher.render.weasy.fonts import Face
    from publisher.render.weasy.layout import PageLayout


@dataclass(frozen=True)
class Misfit:
    code: str
    page: int | None
    """Counted from 0. None for text that is on no page."""
    text: str
    element: Any
    """The HTML element that holds the text, if any."""
    detail: str = ""


def letters(text: str) -> str:
    """What is left of a text whatever its case, spacing and hyphenation."""
    return "".join(filter(str.isalnum, text.upper().casefold()))


def find_misfits(layout: PageLayout) -> list[Misfit]:
    """Works on a layout that has not been written yet, too."""
    pages = [layout.contents(number) for number in range(layout.page_count)]
    found: list[Misfit] = []
    for number, seen in enumerate(pages):
        safe = seen.page.inset(layout.document.safe_margin)
        for placed in seen.texts + seen.pictures:
            if placed.free:
                continue
            if not placed.clip.holds(placed.ink):
                found.append(Misfit("text-clipped", number, placed.text, placed.element))
            elif not placed.frame.holds(placed.body):
                found.append(Misfit("text-overflows", number, placed.text, placed.element))
            elif not safe.holds(placed.body):
                found.append(Misfit("outside-safe-area", number, placed.text, placed.element))
        found += _overlaps(number, seen)
        for placed in seen.pictures:
            found += (
                Misfit("outside-resource", number, placed.text, placed.element, to) for to in placed.outside_parts()
            )
    return [*found, *_dropped(layout, pages), *_stray_glyphs(layout, pages)]


def _overlaps(page: int, seen: PageContents) -> Iterator[Misfit]:
    level: list[Placed] = []
    for placed in sorted((text for text in seen.texts if not text.free), key=lambda text: text.body.top):
        level = [other for other in level if other.body.bottom > placed.body.top]
        for other in level:
            if other.body.overlaps(placed.body):
                yield Misfit("text-overlaps", page, other.text, other.element, placed.text)
        level.append(placed)


def _dropped(layout: PageLayout, pages: list[PageContents]) -> Iterator[Misfit]:
    """Hold each element's own text against what was set for it. WeasyPrint can lose, or repeat, part of a float."""
    printed: dict[Any, list[str]] = defaultdict(list)
    drawn = {placed.element for seen in pages for placed in seen.pictures}
    for placed in (placed for seen in pages for placed in seen.texts if not placed.is_generated):
        printed[placed.element].append(placed.text)
    for element, as_text, repeats in layout.shown():
        if element.tag in ("img", "{http://www.w3.org/2000/svg}svg") and element not in drawn:
            if element not in printed and not layout.remarks.warnings:  # an unreadable picture is reported as such
                yield Misfit("text-dropped", None, element.get("alt") or element.findtext("{*}title") or "", element)
        elif as_text:
            own = (element.text or "") + "".join(child.tail or "" for child in element)
            found = "".join(printed.get(element, ()))
            if own == found or own.isspace() or (wanted := letters(own)) == (got := letters(found)):
                continue
            if Counter(wanted) - Counter(got):
                yield Misfit("text-dropped", None, _lost_part(own, got), element)
            elif not repeats and len(got) > len(wanted):
                yield Misfit("text-repeated", None, own, element)


def _lost_part(text: str, printed: str) -> str:
    words, offset = text.split(), 0
    for index, word in enumerate(words):
        if not printed.startswith(letters(word), offset):
            return " ".join(words[index:])
        offset += len(letters(word))
    return text


def _stray_glyphs(layout: PageLayout, pages: list[PageContents]) -> Iterator[Misfit]:
    runs: dict[Face, list[tuple[int, str, Any]]] = defaultdict(list)
    for number, seen in enumerate(pages):
        for placed in seen.texts:
            runs[placed.face].append((number, placed.text, placed.element))
        for face, text in (drawn for placed in seen.pictures for drawn in placed.drawn_texts()):
            runs[face].append((number, text, None))
    for face, texts in runs.items():
        used = {character for character in set("".join(text for _, text, _ in texts)) if not character.isspace()}
        if strays := layout.fonts.strays(face, used):
            for number, text, element in texts:
                if character := next((character for character in text if character in strays), None):
                    code = "fallback-font" if strays[character] else "missing-glyph"
                    yield Misfit(code, number, text, element, character + ", ".join(face[0]))
