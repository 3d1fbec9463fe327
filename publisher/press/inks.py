"""Which inks print a colour."""

from collections.abc import Sequence
from typing import ClassVar, Protocol

from PIL import Image

from publisher.press.profiles import transform_from_rgb

Colour = tuple[float, ...]
"""Values from 0 to 1: one for grey, three for RGB, four for CMYK."""


def is_rich_black(cmyk: Sequence[float]) -> bool:
    """Black with other inks under it, which blurs small type when the plates are slightly out of register."""
    return cmyk[3] >= 0.9 and sum(cmyk[:3]) > 0.3


def _lightness(rgb: Colour) -> float:
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]


def _is_neutral(rgb: Colour) -> bool:
    # The darker a colour, the less of its tint can be seen.
    allowed_tint = 0.09 if max(rgb) <= 0.25 else 0.06 if max(rgb) <= 0.5 else 0.012
    return max(rgb) - min(rgb) <= allowed_tint


def _as_rgb(colour: Colour) -> Colour:
    if len(colour) == 4:
        return tuple((1 - ink) * (1 - colour[3]) for ink in colour[:3])
    return colour * 3 if len(colour) == 1 else colour


def lab_to_rgb(lightness: float, a: float, b: float) -> Colour:
    pixel = bytes([_byte(lightness / 100), *(max(-128, min(127, round(axis))) % 256 for axis in (a, b))])
    return tuple(value / 255 for value in Image.frombytes("LAB", (1, 1), pixel).convert("RGB").tobytes())


def _byte(value: float) -> int:
    return max(0, min(255, round(value * 255)))


class Inks(Protocol):
    """A colour space that everything is converted to."""

    space: ClassVar[str]
    fill_operator: ClassVar[str]

    def flat(self, colour: Colour) -> Colour: ...
    def blend(self, colours: Sequence[Colour]) -> bytes: ...
    def picture(self, picture: Image.Image) -> Image.Image: ...


class ProcessInks:
    """Black ink alone for neutral colours, and the press's profile for all others."""

    space: ClassVar[str] = "/DeviceCMYK"
    fill_operator: ClassVar[str] = "k"

    def __init__(self, profile: bytes) -> None:
        self._transform = transform_from_rgb(profile)
        self._known: dict[Colour, Colour] = {}

    def flat(self, colour: Colour) -> Colour:
        if colour not in self._known:
            self._known[colour] = colour if len(colour) == 4 else self._separate(_as_rgb(colour))
        return self._known[colour]

    def _separate(self, rgb: Colour) -> Colour:
        if _is_neutral(rgb):
            # Near-black is made solid, since a halftone would fray the edges of letters.
            return 0, 0, 0, 1 if _lightness(rgb) <= 0.21 else max(0, round(1 - _lightness(rgb), 3))
        cmyk = tuple(round(value / 255, 3) for value in self._through_profile([rgb]))
        return (0, 0, 0, 1) if is_rich_black(cmyk) else cmyk

    def blend(self, colours: Sequence[Colour]) -> bytes:
        """The steps of a gradient, all converted one way so that it shows no band."""
        steps = [_as_rgb(colour) for colour in colours]
        if all(map(_is_neutral, steps)):
            return b"".join(bytes([0, 0, 0, _byte(1 - _lightness(step))]) for step in steps)
        return self._through_profile(steps)

    def _through_profile(self, colours: Sequence[Colour]) -> bytes:
        pixels = bytes(_byte(value) for colour in colours for value in colour)
        return self._transform.apply(Image.frombytes("RGB", (len(colours), 1), pixels)).tobytes()

    def picture(self, picture: Image.Image) -> Image.Image:
        rgb = picture.convert("RGB")
        red, green, blue = rgb.split()
        if red == green == blue:  # a drawing or a scan that was merely saved as RGB
            blank = Image.new("L", rgb.size)
            return Image.merge("CMYK", (blank, blank, blank, red.point(lambda value: 255 - value)))
        return self._transform.apply(rgb)


class MaskGreys:
    """A soft mask prints nothing: only its lightness counts, and that must not change."""

    space: ClassVar[str] = "/DeviceGray"
    fill_operator: ClassVar[str] = "g"

    def flat(self, colour: Colour) -> Colour:
        return (round(_lightness(_as_rgb(colour)), 3),)

    def blend(self, colours: Sequence[Colour]) -> bytes:
        return bytes(_byte(self.flat(colour)[0]) for colour in colours)

    def picture(self, picture: Image.Image) -> Image.Image:
        return picture.convert("L")
