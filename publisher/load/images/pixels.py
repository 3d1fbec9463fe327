"""A photo or a scan: upright, in 8-bit grey, sRGB or CMYK, no larger than print needs, and with nothing but pixels."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageMath

from publisher.load.images.faults import not_a_picture, refusal
from publisher.problems import ProblemError, say

MOST_MEGAPIXELS = 50
MOST_MEGAPIXELS_OF = {"WEBP": 25, "AVIF": 25}
"""Their decoders hold several whole copies at once."""
LONGEST_SIDE = 2600
"""Pixels: a booklet's page with its bleed, at 300 an inch."""
MOST_INK = 325
"""Per cent: the preflight's limit, less what saving as JPEG can add."""

_FORMATS = ("PNG", "JPEG", "HEIF", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "WEBP", "AVIF")  # phones write MPO
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, LookupError, TypeError, struct.error)
_ROWS_A_STRIP = 128
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def ending_for(path: Path) -> str:
    """That of the prepared copy. A picture that cannot be read keeps its own, and is reported when it is prepared."""
    with suppress(OSError, ProblemError), path.open("rb") as file, _opened(file, path.name) as source:
        return ".jpg" if _becomes_jpeg(source) else ".png"
    return path.suffix.lower()


def pixels_size(path: Path) -> tuple[float, float]:
    """Upright, in inches of 96 pixels."""
    with path.open("rb") as file, _opened(file, path.name) as source:
        upright = _turn_of(source) in (None, _TURNS[2], _TURNS[3], _TURNS[4])
        width, height = source.size if upright else source.size[::-1]
    return width / 96, height / 96


def prepare_pixels(file: IO[bytes], name: str, *, allow_cmyk: bool = True) -> bytes:
    """A JPEG for a photo, and a PNG for anything else. The content decides, whatever the file is called."""
    with _opened(file, name) as source:
        as_jpeg, profile = _becomes_jpeg(source), source.info.get("icc_profile")
        scale = min(1, LONGEST_SIDE / max(source.size))
        source.draft(None, (max(1, round(source.width * scale)), max(1, round(source.height * scale))))
        source.load()
        turn, picture = _turn_of(source), _reduced(source)
        source.close()
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS, reducing_gap=None)
    if turn is not None:
        picture = picture.transpose(turn)
    if picture.mode.startswith("RGB") or (picture.mode == "CMYK" and (not allow_cmyk or _is_too_wet(picture))):
        picture = _in_srgb(picture, profile)
    picture.info.clear()
    saved = BytesIO()
    if as_jpeg:
        picture.save(saved, "JPEG", quality=92, subsampling=0)
    else:
        picture.save(saved, "PNG")
    return saved.getvalue()


@contextmanager
def _opened(file: IO[bytes], name: str) -> Iterator[Image.Image]:
    # Importing WeasyPrint tells Pillow to accept pictures that are cut short.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_readable_formats()) as source:
            limit = MOST_MEGAPIXELS_OF.get(source.format or "", MOST_MEGAPIXELS)
            # A "50-megapixel" phone takes 8192 x 6144, which is a little more.
            if round(source.width * source.height / 1_000_000) > limit:
                raise _too_large(name, limit)
            yield source
    except Image.DecompressionBombError as failure:
        raise _too_large(name, MOST_MEGAPIXELS) from failure
    except _DAMAGE as failure:
        raise not_a_picture(name) from failure
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


@cache
def _readable_formats() -> tuple[str, ...]:
    from pi_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    Image.init()
    return tuple(format for format in _FORMATS if format in Image.OPEN)


def _too_large(name: str, limit: int) -> ProblemError:
    message = say("`{name}` is past the limit of {count} megapixels", name=name, count=limit)
    return refusal("limit", message, say("scale it down: 2000 pixels across fill a page"))


def _becomes_jpeg(source: Image.Image) -> bool:
    return source.mode == "CMYK" or (source.format in _PHOTO_FORMATS and not source.has_transparency_data)


def _turn_of(source: Image.Image) -> Image.Transpose | None:
    """Editors leave broken metadata on sound pictures."""
    with suppress(*_DAMAGE):
        return _TURNS.get(source.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _reduced(source: Image.Image) -> Image.Image:
    """In a plain mode, and under twice the longest side. Strip by strip, so that there is never a second whole copy."""
    factor = max(1, max(source.size) // LONGEST_SIDE)
    mode = "CMYK" if source.mode == "CMYK" else "L" if source.mode[0] in "1IF" or source.mode in ("L", "LA") else "RGB"
    mode += "A" if source.has_transparency_data else ""
    reduced = Image.new(mode, (-(-source.width // factor), -(-source.height // factor)))
    for top in range(0, source.height, _ROWS_A_STRIP * factor):
        strip = source.crop((0, top, source.width, min(source.height, top + _ROWS_A_STRIP * factor)))
        reduced.paste(_in_eight_bits(strip).convert(mode).reduce(factor), (0, top // factor))
    return reduced


def _in_eight_bits(strip: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys, so that nearly all of them become white."""
    if strip.mode == "F":
        return strip.point(lambda grey: grey * 255).convert("L")
    if not strip.mode.startswith("I"):
        return strip
    clear, deep = strip.info.pop("transparency", None), strip.convert("I")
    grey = deep.point(lambda grey: grey / 257 + 0.5).convert("L")
    if clear is not None:
        grey.putalpha(ImageMath.lambda_eval(lambda it: (it["deep"] != clear) * 255, deep=deep).convert("L"))
    return grey


def _is_too_wet(picture: Image.Image) -> bool:
    """The preflight would refuse it. From RGB, the build chooses inks that dry."""
    inks = dict(zip("cmyk", picture.reduce(max(1, max(picture.size) // 500)).split(), strict=True))
    total = ImageMath.lambda_eval(lambda it: it["c"] + it["m"] + it["y"] + it["k"], **inks)
    return bool(total.getextrema()[1] / 2.55 > MOST_INK)


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A phone's wide colours would look dull once their profile is gone. One that cannot be read is passed over."""
    mode = "RGB" if picture.mode == "CMYK" else picture.mode
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own, srgb = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, own, srgb, outputMode=mode) or picture
    return picture if picture.mode == mode else picture.convert(mode)
