"""Reading the colour spaces and pictures of a PDF."""

from collections.abc import Iterator
from typing import Any

from pikepdf import Array, Object, PdfImage, Stream
from PIL import Image

_DEVICE_SPACES = {"/DeviceGray": "Gray", "/DeviceRGB": "RGB", "/DeviceCMYK": "CMYK", "/G": "Gray"}
_OTHER_SPACES = {"/CalGray": "Gray", "/CalRGB": "RGB", "/Separation": "Spot", "/DeviceN": "Spot"}
_BY_COMPONENTS = {1: "Gray", 3: "RGB", 4: "CMYK"}
FAMILY_OF_OPERATOR = {"g": "Gray", "rg": "RGB", "k": "CMYK"}


def family(space: Any, resources: Object | None = None) -> str:
    """One of Gray, RGB, CMYK, Lab, Spot, Registration and Pattern."""
    if not isinstance(space, Array):
        named = dict(entries(resources, "/ColorSpace")).get(str(space))
        return family(named) if named is not None else _DEVICE_SPACES.get(str(space), str(space).lstrip("/"))
    kind = str(space[0])
    if kind == "/ICCBased":
        return _BY_COMPONENTS[int(space[1].N)]
    if kind == "/Indexed" or (kind == "/Pattern" and len(space) > 1):
        return family(space[1], resources)
    if kind == "/Separation" and space[1] == "/All":
        return "Registration"
    return _OTHER_SPACES.get(kind) or family(space[0])


def entries(resources: Object | None, kind: str) -> Iterator[tuple[str, Object]]:
    """The named resources of one kind, such as `/Font`."""
    if resources is not None and (named := resources.get(kind)) is not None:
        yield from ((name, value) for name, value in named.items() if value is not None)


def pixels(picture: Object) -> Image.Image:
    """A picture's colours, without its transparency."""
    assert isinstance(picture, Stream)
    return PdfImage(picture).as_pil_image(apply_mask=False)
