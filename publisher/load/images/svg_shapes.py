"""The part of SVG that WeasyPrint and every browser draw alike: well-formed shapes in flat colours."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from tinycss2.color4 import parse_color

_NUMBER = r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:e[-+]?\d{1,2})?+"
_LENGTH = rf"{_NUMBER}(?:px|pt|pc|mm|cm|in)?"
_SIZE = rf"(?!-){_LENGTH}"
_CLASS_RULE = r"(\.[\w-]++(?:\s*+,\s*+\.[\w-]++)*+)\s*+\{([^{}]*+)\}"
"""Illustrator gives its colours so. Such rules all weigh the same, and the last one wins."""
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_TRANSFORMS = {"matrix": (6,), "translate": (1, 2), "scale": (1, 2), "rotate": (1, 3)}
_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_EFFECTS = re.compile(
    r"filter|mask.*|clip-path|marker.*|mix-blend-mode|paint-order|vector-effect|transform-.*|background.*"
    r"|systemLanguage|required.*|pathLength"
)


def as_flat_shapes(drawing: Element) -> Element | None:
    """A copy with only the attributes that draw, or None if the drawing has more to it."""
    has_size = "viewBox" in drawing.attrib or {"width", "height"} <= drawing.attrib.keys()
    sheet = "".join(style.text or "" for style in drawing.iter("style"))
    if not has_size or "transform" in drawing.attrib or re.sub(_CLASS_RULE, "", sheet).strip():
        return None
    return _copied(
        drawing, [(set(re.findall(r"[\w-]+", names)), body) for names, body in re.findall(_CLASS_RULE, sheet)]
    )


def _copied(element: Element, rules: list[tuple[set[str], str]]) -> Element | None:
    classes = element.get("class", "").split()
    text = ";".join([*(body for names, body in rules if names.intersection(classes)), element.get("style", "")])
    style = {key.strip(): value.strip() for key, _, value in (part.partition(":") for part in text.split(";"))}
    if "/*" in text or "!" in text or style.keys() & {"transform", "d", "width", "height"}:
        return None
    copy = Element(element.tag)
    for key, value in (element.attrib | style).items():
        if key in _VALUES and _VALUES[key](value):
            copy.set(key, value)
        elif key in _VALUES or (_EFFECTS.fullmatch(key) and value not in ("none", "normal")):
            return None
    for child in element:
        if child.tag in ("defs", "style"):  # nothing that is kept can refer to them
            continue
        if child.tag not in _SHAPES or (part := _copied(child, rules)) is None:
            return None
        copy.append(part)
    return copy


def _like(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern).fullmatch


def _numbers(text: str) -> list[str]:
    """None at all, if anything else stands among them."""
    return [] if re.sub(_NUMBER, "", text).strip(", \t\n\r") else re.findall(_NUMBER, text)


def _is_path(data: str) -> bool:
    start, *parts = re.split(r"([MmLlHhVvCcSsQqTtAaZz])", data)
    for command, arguments in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        numbers = _numbers(arguments)
        if arguments.strip() if command == "z" else not numbers or len(numbers) % _ARGUMENTS[command]:
            return False
        if command == "a" and (
            not {*numbers[3::7], *numbers[4::7]} <= {"0", "1"}
            or min(map(float, numbers[::7] + numbers[1::7])) <= 0
            or any(float(x) == float(y) == 0 for x, y in zip(numbers[5::7], numbers[6::7], strict=True))
        ):
            return False
    return not start.strip() and parts[:1] in (["M"], ["m"])


def _is_transform(text: str) -> bool:
    step = r"([a-z]+)\(([^()]*)\)"
    counted = (len(_numbers(arguments)) in _TRANSFORMS.get(name, ()) for name, arguments in re.findall(step, text))
    return all(counted) and not re.sub(step, "", text).strip()


def _is_points(text: str) -> bool:
    return bool(numbers := _numbers(text)) and len(numbers) % 2 == 0


def _is_view(text: str) -> bool:
    return len(numbers := _numbers(text)) == 4 and min(map(float, numbers[2:])) > 0


def _is_paint(text: str) -> bool:
    return text == "none" or parse_color(text) not in (None, "currentcolor")


_VALUES: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("x", "y", "cx", "cy", "x1", "y1", "x2", "y2", "stroke-dashoffset"), _like(_LENGTH)),
    **dict.fromkeys(("r", "rx", "ry", "stroke-width"), _like(_SIZE)),
    **dict.fromkeys(("width", "height"), _like(rf"(?![0.]*[a-z]*$){_SIZE}|100%")),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stroke-miterlimit"), _like(rf"(?!-){_NUMBER}")),
    **dict.fromkeys(("fill", "stroke"), _is_paint),
    "d": _is_path,
    "points": _is_points,
    "transform": _is_transform,
    "viewBox": _is_view,
    "preserveAspectRatio": _like(r"none|xM(in|id|ax)YM(in|id|ax)( meet)?"),
    "fill-rule": _like("nonzero|evenodd"),
    "stroke-linecap": _like("butt|round|square"),
    "stroke-linejoin": _like("miter|round|bevel"),
    "stroke-dasharray": _like(rf"none|{_SIZE}(?:[, ]+{_SIZE})*"),
    "display": _like("none|inline|block"),
    "visibility": _like("visible"),
}
