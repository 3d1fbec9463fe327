"""The versions of the libraries that shape a page, found without importing any of them."""

import ctypes
import os
import sys
from contextlib import suppress

_PACKAGES = (
    *("weasyprint", "pydyf", "tinycss2", "tinyhtml5", "cssselect2", "pyphen", "fonttools", "pillow", "pikepdf", "lxml"),
    *("jinja2", "markupsafe", "babel", "segno", "shapely", "numpy", "icepool", "z3_solver", "pydantic", "pyyaml"),
)
_NATIVE = {
    "pango_version_string": ("libpango-1.0.so.0", "libpango-1.0.dylib", "libpango-1.0-0.dll"),
    "hb_version_string": ("libharfbuzz-subset.so.0", "libharfbuzz-subset.0.dylib", "libharfbuzz-subset-0.dll"),
}


def library_versions() -> list[str]:
    """An installed package's folder of metadata has its version in its name."""
    packages: set[str] = set()
    for folder in filter(None, sys.path):
        with suppress(OSError), os.scandir(folder) as entries:
            packages.update(entry.name for entry in entries if entry.name.endswith(".dist-info"))
    used = sorted(name for name in packages if name.lower().startswith(_PACKAGES))
    return [sys.version, *used, *(_native_version(*library) for library in _NATIVE.items())]


def _native_version(function: str, names: tuple[str, ...]) -> str:
    for name in names:
        with suppress(OSError, AttributeError):
            version = getattr(ctypes.CDLL(name), function)
            version.restype = ctypes.c_char_p
            return str(version().decode("ascii"))
    return ""
