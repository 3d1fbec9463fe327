"""The ICC profile that describes the shop's press."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import ImageCms

from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.shipped import SHIPPED

_UNUSABLE = (OSError, ImageCms.PyCMSError)


def default_profile_path() -> Path:
    return SHIPPED / "templates/colour/FOGRA39L_coated.icc"


@cache
def default_profile() -> bytes:
    return default_profile_path().read_bytes()


def check_profile(profile: bytes, position: Position) -> list[Problem]:
    """Can this file serve as the output intent of a CMYK job?"""
    try:
        header = ImageCms.ImageCmsProfile(BytesIO(profile)).profile
        is_whole = int.from_bytes(profile[:4]) <= len(profile)
        if is_whole and header.xcolor_space == "CMYK" and header.device_class == "prtr":
            transform_from_rgb(profile)
            return []
    except _UNUSABLE:
        pass
    message = say("the colour profile is not a whole ICC profile for a CMYK printer")
    hint = say("ask the shop for its CMYK output profile (an .icc file), or leave `profile` out")
    return [error("press-profile", position, message, hint)]


def chosen_profile(profile: bytes | None) -> bytes:
    if profile is None:
        return default_profile()
    if problems := check_profile(profile, Position()):
        raise ProblemError(*problems)
    return profile


def describe_profile(profile: bytes) -> str:
    return (ImageCms.ImageCmsProfile(BytesIO(profile)).profile.profile_description or "CMYK").strip()


@lru_cache(maxsize=4)
def transform_from_rgb(profile: bytes) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        ImageCms.ImageCmsProfile(BytesIO(profile)),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
