"""An SVG as drawing programs save it. Flat shapes stay shapes, and anything richer is drawn by resvg.

Either way the copy is written anew, so that no script, link or metadata of the original can be in it.
"""

import math
import re
from base64 import b64decode, b64encode
from io import BytesIO
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement, tostring

from publisher.load.images.faults import cannot_draw, not_a_picture
from publisher.load.images.svg_shapes import as_flat_shapes
from publisher.load.images.svg_tree import read_drawing

_FEWEST_ROWS = 1300
"""A picture is printed at most 90 mm high. More would only slow every document that has the club's logo."""
_PER_INCH = {"": 96, "px": 96, "pt": 72, "pc": 6, "mm": 25.4, "cm": 2.54, "in": 1}
_NEWER_COLOUR = re.compile(r"(?<![\w-])((?:ok)?l(?:ab|ch)|hwb|color|color-mix|device-cmyk)\(", re.IGNORECASE)


def prepare_drawing(data: bytes, name: str) -> bytes:
    try:
        drawing = read_drawing(data, name)
        shapes = as_flat_shapes(drawing)
        return _written(_as_pixels(drawing, name) if shapes is None else shapes).encode("utf-8")
    except RecursionError as failure:
        raise not_a_picture(name) from failure


def _written(drawing: Element) -> str:
    drawing.set("xmlns", "http://www.w3.org/2000/svg")
    return tostring(drawing, encoding="unicode")


def _as_pixels(drawing: Element, name: str) -> Element:
    """The pixels are framed in an SVG of the original's width and height, so that it takes the same room."""
    from PIL import Image

    for element in drawing.iter():
        if element.tag in ("image", "feImage") and element.get("href", "").startswith("data:"):
            _prepare_embedded(element, name)
        styles = (element.text or "" if element.tag == "style" else "", *map(element.get, element.attrib))
        if colour := _NEWER_COLOUR.search(" ".join(map(str, styles))):  # resvg would paint it black
            raise cannot_draw(name, f"{colour[1]}()")
    png = _rendered(drawing, name)
    with Image.open(BytesIO(png)) as picture:
        width, height = map(str, picture.size)
    size = {key: value for key in ("width", "height") if re.fullmatch(r"[\d.]+[a-z]*", value := drawing.get(key, ""))}
    frame = Element("svg", size, viewBox=f"0 0 {width} {height}")
    SubElement(frame, "image", width=width, height=height, href=_data_address("image/png", png))
    return frame


def _rendered(drawing: Element, name: str) -> bytes:
    from resvg_py import svg_to_bytes

    from publisher.load.images.pixels import LONGEST_SIDE
    from publisher.load.images.svg_text import SANS, SERIF, fonts_for

    with fonts_for(drawing, name) as fonts:
        try:
            return svg_to_bytes(
                _written(drawing),
                width=LONGEST_SIDE,
                height=min(LONGEST_SIDE, _rows_needed(drawing)),
                dpi=96,
                skip_system_fonts=True,
                font_files=fonts,
                font_family=SANS,
                sans_serif_family=SANS,
                serif_family=SERIF,
            )
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as failure:  # a panic in Rust is no Exception
            raise not_a_picture(name) from failure


def _inches(drawing: Element, side: str) -> float:
    length = re.fullmatch(r"(\d{1,6}(?:\.\d+)?)(|p[xtc]|[mc]m|in)", drawing.get(side, ""))
    return float(length[1]) / _PER_INCH[length[2]] if length else 0


def drawing_size(data: bytes, name: str) -> tuple[float, float]:
    """In inches. One that gives only its proportions is as large as there is room for."""
    drawing = read_drawing(data, name)
    if all(size := (_inches(drawing, "width"), _inches(drawing, "height"))):
        return size
    box = [float(number) for number in re.findall(r"\d+(?:\.\d+)?", drawing.get("viewBox", ""))]
    return (100 * box[2] / box[3], 100) if len(box) == 4 and box[2] * box[3] else (200, 100)


def _rows_needed(drawing: Element) -> int:
    """One that is as tall as a page may be a background, and gets 300 an inch."""
    return max(_FEWEST_ROWS, math.ceil(300 * _inches(drawing, "height")))


def _prepare_embedded(element: Element, name: str) -> None:
    """resvg would leave out one that it cannot read, and ignore which way up a photo is."""
    from PIL import Image

    from publisher.load.images.pixels import prepare_pixels

    head, _, body = element.attrib["href"].partition(",")
    try:
        data = b64decode(unquote_to_bytes(body) + b"==") if head.endswith("base64") else unquote_to_bytes(body)
    except ValueError as failure:
        raise not_a_picture(name) from failure
    if "svg" in head:
        element.set("href", _data_address("image/svg+xml", prepare_drawing(data, name)))
        return
    copy = prepare_pixels(BytesIO(data), name, allow_cmyk=False)
    element.set("href", _data_address("image/png" if copy.startswith(b"\x89PNG") else "image/jpeg", copy))
    if element.tag == "image" and not {"width", "height"} & element.attrib.keys():  # it is as large as its pixels were
        with Image.open(BytesIO(data)) as original, Image.open(BytesIO(copy)) as smaller:
            scale = max(original.size) / max(smaller.size)
            element.attrib.update(width=f"{smaller.width * scale:g}", height=f"{smaller.height * scale:g}")


def _data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode('ascii')}"
