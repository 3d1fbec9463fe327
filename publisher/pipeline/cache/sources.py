"""The digests of a project's files as they stood when the build began."""

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import file_digest
from pathlib import Path

from publisher.languages import base_of
from publisher.load.folders import is_inside, stamp_of
from publisher.pipeline.cache.versions import library_versions
from publisher.pipeline.records import digest
from publisher.shipped import SHIPPED

_PACKAGE = Path(__file__).resolve().parents[2]
_SHIPPED_PREFIX = "shipped:"

Inputs = dict[str, str]
"""The digest of each file that a step reads, by name."""


def source_name(path: Path, root: Path) -> str:
    """A name that stays the same when the project is moved."""
    if path.is_relative_to(root):
        return path.relative_to(root).as_posix()
    return _SHIPPED_PREFIX + path.relative_to(SHIPPED).as_posix()


def is_saved_after(root: Path, other: Path) -> bool:
    """A scenario or a catalogue, by its date: a hint, and no more."""
    since = stamp_of(other)[:1]
    return bool(since) and any(
        stamp_of(path)[:1] > since for path in (*root.glob("content/*/*"), *root.glob("locales/*/*/*"))
    )


class Sources:
    """Files are compared by content, never by time, and each is read once a build."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._digests: dict[str, str] = {}
        self._stamps: dict[str, tuple[Path, tuple[int, ...]]] = {}
        self.tool = _tool()
        self.templates = self.files(self._names("templates"))
        self._catalogues: dict[tuple[str, str], list[str]] = {}
        catalogues = self._names("locales", ".po")
        for name in catalogues:
            if found := re.search(r"locales/(?:b\+)?([a-z]+)[^/]*/(?:.*/)?([^/]+)\.po$", _folded(name)):
                self._catalogues.setdefault((found[2], found[1]), []).append(name)
        content = self._names("content", ".yaml", ".yml", ".txt")
        self.files(catalogues + content)
        self.folders = {"folders": digest(sorted(path.name for path in root.glob("locales/*") if path.is_dir()))}
        """Which there are decides what each language is called."""
        self._systems: dict[str, list[str]] = {}
        for name in content:
            if found := re.search(r"content/systems/([^/]+)\.ya?ml$", _folded(name)):
                self._systems.setdefault(found[1], []).append(name)
        self.settings = self.files(name for name in content if _folded(name).startswith("content/collection."))
        self.listing = {"listing": digest([(name, self._digests[name] == "") for name in content])}
        self.packs = self.files(name for name in content if name.startswith("content/packs/"))
        self.packs["packs"] = digest([*self.packs])
        self.modules = {"modules": digest([name for name in content if name.startswith("content/modules/")])}
        """Which there are."""

    def files(self, names: Iterable[str]) -> Inputs:
        return {name: self._digest(name) for name in names}

    def catalogue(self, domain: str, language: str) -> Inputs:
        """The project's own, and the shipped one under it, in every variant of the language."""
        return self.files(self._catalogues.get((_folded(domain), base_of(language)), ()))

    def has_own(self, domain: str, language: str) -> bool:
        return not all(name.startswith(_SHIPPED_PREFIX) for name in self.catalogue(domain, language))

    def system(self, id: str) -> Inputs:
        """The project's own, and the shipped one that it may replace."""
        return self.files(self._systems.get(_folded(id), ()))

    def read(self, name: str) -> bytes:
        """As it is now. Nothing, if it could not be read before."""
        with suppress(OSError):
            return self._stamps[name][0].read_bytes() if self._digests[name] else b""
        return b""

    def size(self, name: str) -> int:
        stamp = self._stamps[name][1] if name in self._stamps else ()
        return stamp[-1] if stamp else 0

    def languages_of(self, domain: str) -> Inputs:
        folded = _folded(domain)
        return self.folders | {
            "languages": digest([names for key, names in self._catalogues.items() if key[0] == folded])
        }

    def are_untouched(self, inputs: Inputs) -> bool:
        """False if a file was saved during the build, when a step may have read either version."""
        watched = (self._stamps[name] for name in inputs if name in self._stamps)
        return all(stamp_of(path) == stamp for path, stamp in watched)

    def _names(self, folder: str, *endings: str) -> list[str]:
        layers = dict.fromkeys((self.root / folder, SHIPPED / folder))
        return [source_name(path, self.root) for layer in layers for path in _walk(layer, *endings)]

    def _digest(self, name: str) -> str:
        if name not in self._digests:
            base = SHIPPED if name.startswith(_SHIPPED_PREFIX) else self.root
            path = base / name.removeprefix(_SHIPPED_PREFIX)
            self._stamps[name] = path, stamp_of(path)
            is_shipped = name.startswith(_SHIPPED_PREFIX)
            self._digests[name] = _shipped(*self._stamps[name]) if is_shipped else _digest_within(path, base)
        return self._digests[name]


@cache
def _tool() -> str:
    """The code that a process runs does not change."""
    code = [(path.relative_to(_PACKAGE).as_posix(), _digest_of(path)) for path in _walk(_PACKAGE, ".py")]
    return digest(code, library_versions())


@cache
def _shipped(path: Path, _stamp: tuple[int, ...]) -> str:
    return _digest_within(path, SHIPPED)


def _digest_within(path: Path, folder: Path) -> str:
    return _digest_of(path) if is_inside(path, folder) else ""


def _walk(folder: Path, *endings: str) -> list[Path]:
    """Links to folders are followed, but each folder is entered once, and none outside the top folder's parent."""
    found: list[Path] = []
    seen = {folder.resolve()}
    for parent, folders, files in os.walk(folder, followlinks=True):
        for name in sorted(folders):
            folders.remove(name)
            child = Path(parent, name)
            if child.is_symlink():
                if not is_inside(child, folder.parent) or child.resolve() in seen:
                    continue
                seen.add(child.resolve())
            if name != "__pycache__" and not name.startswith("."):
                folders.append(name)
        names = (name for name in sorted(files) if not name.startswith(".") and name.lower().endswith(endings or ""))
        found += (Path(parent, name) for name in names)
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _digest_of(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    return ""
