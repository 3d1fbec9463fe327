"""Where Pango and its companions lie, on systems whose loader would not find them unaided. Light to import."""

import ctypes.util
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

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


@contextmanager
def without_rare_imports() -> Iterator[None]:
    """WeasyPrint needs these parts of fontTools only for a variable font, or where HarfBuzz cannot cut fonts down."""

    def stand_in(name: str, **given: object) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(given)
        return module

    def later(name: str) -> Callable[[str], Any]:
        return lambda member: lambda *given, **named: getattr(import_module(name), member)(*given, **named)

    names = [name for name in ("fontTools.subset", "fontTools.varLib.instancer") if name not in sys.modules]
    sys.modules.update({name: stand_in(name, __getattr__=later(name), __path__=[], __spec__=None) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]
