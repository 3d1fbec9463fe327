"""The list by which a command knows its own files in a folder from the user's. The build and the site each keep one."""

import json
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from publisher.kinds.planning import Target
from publisher.load.folders import is_inside
from publisher.load.saving import write_whole
from publisher.pipeline.records import OutputFile, decode, encode
from publisher.press.figures import PressFigures


@dataclass(frozen=True)
class Written:
    digests: tuple[str, ...]
    """Of what was written there: two, while one is replacing the other."""
    stamp: tuple[int, ...] = ()
    """Its size and time then, to tell without reading it that nobody has touched it."""
    about: OutputFile | None = None


class Manifest:
    """Names are relative to the folder, with `/`. In the file, each has its digests, and then perhaps the rest."""

    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.parent
        self.entries: dict[str, Written] = {}
        with suppress(OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            data = file.read_bytes()
            listed = decode(data) if data.startswith(b"{") else _from_first_release(data)
            self.entries = {name: _written(items) for name, items in listed.items() if is_plain(name)}
        self._saved = dict(self.entries)

    def digest_of(self, name: str) -> str | None:
        """Of whatever has this name now."""
        path, entry = self.folder / name, self.entries.get(name)
        if path.is_symlink():
            return sha256(bytes(path.readlink())).hexdigest()
        if not path.exists():
            return None
        if entry and entry.stamp == size_and_time(path):
            return entry.digests[0]
        return sha256(path.read_bytes() if path.is_file() else b"folder").hexdigest()

    def is_ours(self, name: str) -> bool:
        """It was written from here, and nobody has changed it."""
        return name in self.entries and self.digest_of(name) in self.entries[name].digests

    def remove(self, name: str) -> bool:
        """Delete a file, and the folders that this leaves empty. False if it is held open, and must stay listed."""
        if is_inside((self.folder / name).parent, self.folder):
            with suppress(OSError):
                (self.folder / name).unlink()
                for folder in PurePosixPath(name).parents[:-1]:
                    (self.folder / folder).rmdir()
            return not (self.folder / name).is_file()
        return True

    def save(self, by_way_of: Path | None = None) -> None:
        if self.entries != self._saved:
            listed = {n: [*e.digests, *([[e.stamp, e.about]] if e.about else [])] for n, e in self.entries.items()}
            write_whole(self.file, encode(listed, indent=1, sort_keys=True), by_way_of=by_way_of)
            self._saved = dict(self.entries)


def is_plain(name: str) -> bool:
    """It has no way out of its folder."""
    return not any(part in ("", ".", "..") or "\\" in part or ":" in part for part in name.split("/"))


def size_and_time(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _written(items: list[Any]) -> Written:
    stamp, about = items.pop() if isinstance(items[-1], list) else ((), None)
    return Written(
        (str(items[0]), *map(str, items[1:])), tuple(stamp), about if isinstance(about, OutputFile) else None
    )


def _from_first_release(data: bytes) -> dict[str, list[Any]]:
    """Its output folder had a sealed manifest, which named a document by id, kind and language."""
    listed = {}
    for name, old in json.loads(data.partition(b"\n")[2]).items():
        id, kind, language = old["document"] or ("", "", "")
        target = (
            Target("book", language) if id == "collection" else Target(kind, language, id or None) if kind else None
        )
        figures = old["figures"] and PressFigures(*list(old["figures"].values())[3:])
        about = OutputFile(target, old["source"], tuple(map(tuple, old["overrides"])), figures, tuple(old["assets"]))
        listed[name] = [old["digest"], [old["stamp"], about]]
    return listed
