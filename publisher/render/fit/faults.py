"""The ways in which a laid-out document can fail its reader."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from publisher.render.weasy.typesetter import PageLayout

if TYPE_CHECKING:
    from publisher.render.weasy.boxes import PageContents, Placed
    from publisher.render.weasy.fonts import Face

_PIXELS_PER_MM = 96 / 25.4
_NOT_SET_AS_TEXT = {"{http://www.w3.org/2000/svg}svg", "textarea", "select", "object"}
_REPEATED = (("table-header-group",), ("table-footer-group",))
_GENERATED = ("::before", "::after", "::marker")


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
    from publisher.render.weasy.boxes import Area, contents_of

    margin = layout.document.safe_margin * _PIXELS_PER_MM
    surveys = [contents_of(page) for page in layout.pages]
    found: list[Misfit] = []
    for number, (page, seen) in enumerate(zip(layout.pages, surveys, strict=True)):
        safe = Area(margin, margin, page.width - margin, page.height - margin)
        for placed in seen.texts + seen.pictures:
            if placed.free:
                continue
            if not placed.clip.holds(placed.ink):
                found.append(_misfit("text-clipped", number, placed))
            elif not placed.frame.holds(placed.body):
                found.append(_misfit("text-overflows", number, placed))
            elif not safe.holds(placed.body):
                found.append(_misfit("outside-safe-area", number, placed))
        found += _overlaps(number, seen)
    return [*found, *_dropped(layout, surveys), *_stray_glyphs(layout, surveys), *_outside_parts(surveys)]


def _misfit(code: str, page: int, placed: "Placed", detail: str = "") -> Misfit:
    element = placed.box.element
    text = getattr(placed.box, "text", None) or element.get("alt") or element.findtext("{*}title") or element.tag
    return Misfit(code, page, text, element, detail)


def _overlaps(page: int, seen: "PageContents") -> Iterator[Misfit]:
    level: list[Placed] = []
    for placed in sorted((text for text in seen.texts if not text.free), key=lambda text: text.body.top):
        level = [other for other in level if other.body.bottom > placed.body.top]
        for other in level:
            if other.body.overlaps(placed.body):
                yield _misfit("text-overlaps", page, other, placed.box.text)
        level.append(placed)


def _dropped(layout: PageLayout, surveys: "list[PageContents]") -> Iterator[Misfit]:
    """Hold each element's own text against what was set for it. WeasyPrint can lose, or repeat, part of a float."""
    printed: dict[Any, list[str]] = defaultdict(list)
    drawn = {placed.box.element for seen in surveys for placed in seen.pictures}
    for seen in surveys:
        for placed in seen.texts:
            if not (placed.box.element_tag or "").endswith(_GENERATED):
                printed[placed.box.element].append(placed.box.text)
    for element, style, repeats in _shown(layout.root, layout.style_for):
        if element.tag in ("img", "{http://www.w3.org/2000/svg}svg") and element not in drawn:
            if element not in printed and not layout.remarks.warnings:  # an unreadable picture is reported as such
                yield Misfit("text-dropped", None, element.get("alt") or element.findtext("{*}title") or "", element)
        elif element.tag not in _NOT_SET_AS_TEXT and style["visibility"] == "visible":
            own = (element.text or "") + "".join(child.tail or "" for child in element)
            found = "".join(printed.get(element, ()))
            if own == found or own.isspace():
                continue
            wanted, got = letters(own), letters(found)
            if wanted == got:
                continue
            if Counter(wanted) - Counter(got):
                yield Misfit("text-dropped", None, _lost_part(own, got), element)
            elif not repeats and len(got) > len(wanted):
                yield Misfit("text-repeated", None, own, element)


def _shown(element: Any, style_for: Any, repeats: bool = False) -> Iterator[tuple[Any, Any, bool]]:
    style = style_for(element)
    if style is None or style["display"] == ("none",) or style["position"][0] == "running()":
        return
    repeats = repeats or style["display"] in _REPEATED or style["position"] == "fixed"
    yield element, style, repeats
    if element.tag not in _NOT_SET_AS_TEXT:
        for child in element:
            yield from _shown(child, style_for, repeats)


def _lost_part(text: str, printed: str) -> str:
    words, offset = text.split(), 0
    for index, word in enumerate(words):
        if not printed.startswith(letters(word), offset):
            return " ".join(words[index:])
        offset += len(letters(word))
    return text


def _stray_glyphs(layout: PageLayout, surveys: "list[PageContents]") -> Iterator[Misfit]:
    runs: dict[Face, list[tuple[int, str, Any]]] = defaultdict(list)
    for number, seen in enumerate(surveys):
        for placed in seen.texts:
            style = placed.box.style
            face = (tuple(style["font_family"]), style["font_style"], style["font_weight"])
            runs[face].append((number, placed.box.text, placed.box.element))
        for placed in seen.pictures:
            for node in _drawing_nodes(placed):
                if node.tag in ("text", "tspan", "textPath") and (node.text or "").strip():
                    runs[_face_of(node)].append((number, node.text, None))
    for face, texts in runs.items():
        used = {character for character in set("".join(text for _, text, _ in texts)) if not character.isspace()}
        if strays := layout.fonts.strays(face, used):
            for number, text, element in texts:
                if character := next((character for character in text if character in strays), None):
                    code = "fallback-font" if strays[character] else "missing-glyph"
                    yield Misfit(code, number, text, element, character + ", ".join(face[0]))


def _outside_parts(surveys: "list[PageContents]") -> Iterator[Misfit]:
    """WeasyPrint leaves out an SVG's `use` of another file without asking for it, or saying so."""
    for number, seen in enumerate(surveys):
        for placed in seen.pictures:
            for node in _drawing_nodes(placed):
                target = node.get("href") or node.get("{http://www.w3.org/1999/xlink}href") or "#"
                if node.tag == "use" and not target.startswith("#"):
                    yield _misfit("outside-resource", number, placed, target)


def _drawing_nodes(picture: "Placed") -> Iterator[Any]:
    drawing = getattr(picture.box.replacement, "_svg", None)
    waiting = [drawing.tree] if drawing else []
    while waiting:
        node = waiting.pop()
        if node.display:
            yield node
            waiting += node._children or () if node.tag == "use" else reversed(list(node))


def _face_of(node: Any) -> "Face":
    weight = str(node.get("font-weight", "400"))
    slant = node.get("font-style", "normal")
    return (
        tuple(family.strip("\"'") for family in node.get("font-family", "sans-serif").split(",")),
        slant if slant in ("italic", "oblique") else "normal",
        int(weight) if weight.isdigit() else 700 if weight == "bold" else 400,
    )
