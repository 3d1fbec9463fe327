"""The lines of a file that a problem points to."""

from contextlib import suppress
from pathlib import Path

from publisher.load.folders import is_inside
from publisher.load.shipped import SHIPPED
from publisher.load.text import MEGABYTE, decode, read_bytes
from publisher.problems import ProblemError

_QUOTED_FILES = (".yaml", ".yml", ".po", ".pot", ".j2", ".css", ".html")


def source_lines(root: Path, file: str) -> list[str]:
    """No lines unless it is a source of the project or of the product, and can be read."""
    with suppress(ProblemError):
        path = root / file
        if path.suffix.lower() in _QUOTED_FILES and (is_inside(path, root) or is_inside(path, SHIPPED)):
            data = read_bytes(path, file, 20 * MEGABYTE)
            with suppress(ProblemError):
                return decode(data, file).split("\n")
            return data.decode("utf-8", "replace").replace("\r", "").split("\n")
    return []
