"""Where Pango and its companions lie, on systems whose loader would not find them unaided. Light to import."""

import ctypes.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_MSYS2 = ("C:\\msys64\\ucrt64\\bin", "C:\\msys64\\mingw64\\bin", "C:\\Program Files\\GTK3-Runtime Win64\\bin")
_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
_SEARCHES = {
    "win32": ("WEASYPRINT_DLL_DIRECTORIES", ";", "Library/bin", _MSYS2),
    "darwin": ("DYLD_FALLBACK_LIBRARY_PATH", ":", "lib", _HOMEBREW),
}
"""The variable that WeasyPrint goes by, what divides its folders, a conda environment's folder, and the usual ones."""


def library_folders() -> list[str]:
    if sys.platform not in _SEARCHES:
        return []
    variable, divider, in_conda, usual = _SEARCHES[sys.platform]
    if chosen := os.environ.get(variable):
        return chosen.split(divider)
    return [str(Path(sys.prefix, in_conda)), *usual] if Path(sys.prefix, "conda-meta").is_dir() else list(usual)


def show_weasyprint_the_folders() -> None:
    if folders := library_folders():
        variable, divider, *_ = _SEARCHES[sys.platform]
        os.environ[variable] = divider.join(folders)


@contextmanager
def without_guessing() -> Iterator[None]:
    """On Linux, WeasyPrint first tries the names that other systems use, and Python runs a compiler for each."""
    find = ctypes.util.find_library
    if sys.platform == "linux" and not Path(sys.prefix, "conda-meta").is_dir():
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = find
