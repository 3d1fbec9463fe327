"""Reads an SVG down to what it draws, and refuses whatever would be left out or blacked out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from publisher.load.images.faults import cannot_draw, not_a_picture, refusal
from publisher.problems import ProblemError, say

_SVG = "{http://www.w3.org/2000/svg}"
_RENAMED = {"{http://www.w3.org/1999/xlink}href": "href"}
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_DRAWN = {"script", "metadata", "title", "desc", "font", "animate", "animateMotion", "animateTransform", "set"}
_UNKNOWN_PAINTS = {"meshgradient", "meshGradient", "mesh", "hatch", "solidcolor", "solidColor"}
_LINK = re.compile(r"""(?:url\(|@import(?!\s*url))\s*['"]?([^'")\s]{1,80})""")
_VALUE = r"(?:[^(),]|\([^()]*\))*"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_VALUE}))?\)")
_DEEPEST_VARIABLE = 4


def read_drawing(data: bytes, name: str) -> Element:
    """Its tags and attributes have no namespace."""
    try:
        drawing = fromstring(data)
    except (ParseError, ValueError, LookupError) as failure:
        raise not_a_picture(name) from failure
    if drawing.tag.removeprefix(_SVG) != "svg":
        raise not_a_picture(name)
    _prune(drawing, name)
    sheets = re.findall(rb"""<\?xml-stylesheet[^>]*href=["']([^"']*)""", data)
    links = [*(sheet.decode(errors="replace") for sheet in sheets), *_links(drawing)]
    if link := next((link for link in links if link and not link.startswith(("#", "data:"))), None):
        message = say("`{name}` links to `{link}`", name=name, link=link[:80])
        raise refusal("bad-picture", message, say("embed what it links to, or export it as PNG"))
    for element in drawing.iter():
        if element.tag in _UNKNOWN_PAINTS and f"#{element.get('id')}" in links:
            raise cannot_draw(name, element.tag)
    _resolve_styles(drawing, name)
    return drawing


def restyle(drawing: Element, change: Callable[[str], str]) -> None:
    """Rewrite every style sheet and attribute, but for the data of embedded pictures."""
    for element in drawing.iter():
        element.attrib = {key: value if key == "href" else change(value) for key, value in element.items()}
        if element.tag == "style":
            element.text = change(element.text or "")


def _prune(element: Element, name: str, in_text: bool = False) -> None:
    element.tag = element.tag.removeprefix(_SVG)
    attributes = {_RENAMED.get(key, key): value.strip() for key, value in element.items()}
    element.attrib = {key: value for key, value in attributes.items() if key[0] != "{" or key == _SPACE}
    if element.tag == "a":
        element.tag = "tspan" if in_text else "g"
        element.attrib.pop("href", None)
    if element.tag == "text" and _is_wrapped_without_lines(element):
        raise _flowed_text(name, element)
    kept: list[Element] = []
    for child in element:
        if _is_drawn(child, element, name):
            _prune(child, name, in_text or element.tag == "text")
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept


def _is_drawn(element: Element, parent: Element, name: str) -> bool:
    tag = element.tag.removeprefix(_SVG)
    if tag not in ("flowRoot", "foreignObject"):
        return tag not in _NOT_DRAWN and not tag.startswith("{")
    stand_ins = [other.tag.removeprefix(_SVG) for other in parent if other is not element and parent.tag == "switch"]
    # A stand-in that is text will not do: diagram editors cut it short.
    if _words(element) and "image" not in stand_ins:
        raise _flowed_text(name, element)
    if tag == "foreignObject" and len(element) and not stand_ins:
        raise cannot_draw(name, tag)
    return False  # Inkscape leaves an empty frame wherever its text tool was dragged


def _is_wrapped_without_lines(text: Element) -> bool:
    """Inkscape usually saves each line's place as well."""
    is_wrapped = re.search(r"shape-inside\s*:\s*url|inline-size\s*:\s*0*\.?0*[1-9]", text.get("style", ""))
    return bool(is_wrapped and _words(text) and not any(line.get("y") for line in text))


def _words(element: Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _flowed_text(name: str, element: Element) -> ProblemError:
    message = say("`{name}` has flowed text, which cannot be printed: `{text}`", name=name, text=_words(element)[:50])
    hint = say("in Inkscape, select it and choose Text, Convert to Text; or export the picture as PNG")
    return refusal("bad-picture", message, hint)


def _styles(drawing: Element) -> Iterator[str]:
    for element in drawing.iter():
        yield from (value for key, value in element.items() if key != "href")
        if element.tag == "style":
            yield element.text or ""


def _links(drawing: Element) -> Iterator[str]:
    yield from (element.get("href", "") for element in drawing.iter())
    yield from (link for style in _styles(drawing) for link in _LINK.findall(style))


def _resolve_styles(drawing: Element, name: str) -> None:
    """Neither renderer knows variables, dark themes or print colours. Each has a plain value to take its place."""
    variables: dict[str, set[str]] = defaultdict(set)
    for style in _styles(drawing):
        for variable, value in re.findall(r"(?<![\w-])(--[\w-]+)\s*:([^;}]{0,200})", style):
            variables[variable].add(value.strip())

    def value_of(found: re.Match[str]) -> str:
        values = variables.get(found[1]) or {(found[2] or "").strip()}
        if len(values) > 1:
            raise cannot_draw(name, f"var({found[1]})")
        return next(iter(values))

    def plain(style: str) -> str:
        longest = 10 * len(style)
        for _ in range(_DEEPEST_VARIABLE):
            style = _VARIABLE.sub(value_of, style) if len(style) < longest else style
        if "var(--" in style:
            raise cannot_draw(name, "var()")
        style = re.sub(rf"light-dark\(({_VALUE}),{_VALUE}\)", r"\1", style)
        return re.sub(r" ?icc-color\([^()]*\)", "", style)

    restyle(drawing, plain)
