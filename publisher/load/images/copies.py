"""What stands for a file in a PDF and on the site: for a picture its prepared copy, and otherwise the file itself."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from publisher.load.folders import stamp_of
from publisher.load.text import MEGABYTE, read_bytes, unreadable
from publisher.problems import Position, ProblemError

LARGEST_DRAWING = 20 * MEGABYTE
_ENDINGS = re.compile(r"\.(svg|png|jpe?g|jpe|jfif|hei[cf]|webp|avif|gif|bmp|tiff?)", re.IGNORECASE)


def is_picture(path: Path) -> bool:
    return bool(_ENDINGS.fullmatch(path.suffix))


def ending_of_copy(path: Path) -> str:
    """Found without decoding the picture, so that a document which is already set costs nothing."""
    if not is_picture(path) or path.suffix.lower() == ".svg":
        return path.suffix.lower()
    from publisher.load.images.pixels import ending_for

    return ending_for(path)


def size_of(path: Path) -> tuple[float, float]:
    """A picture's own, in millimetres. One that cannot be read is reported when it is copied."""
    from publisher.load.images.drawings import drawing_size
    from publisher.load.images.pixels import pixels_size

    try:
        if path.suffix.lower() == ".svg":
            width, height = drawing_size(read_bytes(path, path.name, LARGEST_DRAWING), path.name)
        else:
            width, height = pixels_size(path)
    except (OSError, ProblemError):
        width = height = 1
    return 25.4 * width, 25.4 * height


def copy_of(path: Path, position: Position | None = None) -> bytes:
    """Raises ProblemError, at `position` or else at the file, for a picture that cannot be printed."""
    if not is_picture(path):
        return path.read_bytes()
    try:
        return _prepared(path, stamp_of(path))
    except ProblemError as stop:
        placed = (replace(problem, position=position or Position(str(path))) for problem in stop.problems)
        raise ProblemError(*placed) from stop


@lru_cache(maxsize=24)
def _prepared(path: Path, _stamp: tuple[int, ...]) -> bytes:
    if path.suffix.lower() == ".svg":
        from publisher.load.images.drawings import prepare_drawing

        return prepare_drawing(read_bytes(path, path.name, LARGEST_DRAWING), path.name)
    from publisher.load.images.pixels import prepare_pixels

    try:
        with path.open("rb") as file:
            return prepare_pixels(file, path.name)
    except OSError as failure:
        raise ProblemError(unreadable(path.name, failure)) from failure
