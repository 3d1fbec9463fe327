"""The versions of the libraries that shape a page, found without importing any of them."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

from publisher.render.weasy.libraries import library_folders

_PACKAGES = (
    *("weasyprint", "pydyf", "tinycss2", "tinyhtml5", "cssselect2", "pyphen", "fonttools", "pillow", "pikepdf", "lxml"),
    *("jinja2", "markupsafe", "babel", "segno", "shapely", "numpy", "icepool", "z3_solver", "pydantic", "pyyaml"),
    *("pi_heif", "resvg_py"),
)
_NATIVE = {"pango_version_string": "pango-1.0", "hb_version_string": "harfbuzz-subset"}
_FILE_NAMES = ("lib{}.so.0", "lib{}.0.dylib", "lib{}.dylib", "lib{}-0.dll", "{}-0.dll", "{}.dll")


def library_versions() -> list[str]:
    """An installed package's folder of metadata has its version in its name."""
    packages: set[str] = set()
    for folder in filter(None, sys.path):
        with suppress(OSError), os.scandir(folder) as entries:
            packages.update(entry.name for entry in entries if entry.name.endswith(".dist-info"))
    used = sorted(name for name in packages if name.lower().startswith(_PACKAGES))
    return [sys.version, *used, *(_native_version(*library) for library in _NATIVE.items())]


def _native_version(function: str, library: str) -> str:
    """Of the first that is found where WeasyPrint will look."""
    names = [name.format(library) for name in _FILE_NAMES]
    for name in [*(str(Path(folder, name)) for folder in library_folders() for name in names), *names]:
        with suppress(OSError, AttributeError):
            version = getattr(ctypes.CDLL(name), function)
            version.restype = ctypes.c_char_p
            return str(version().decode("ascii"))
    return ""
