"""Finished work, kept by digest. Anything damaged counts as missing, so the cache can always be deleted."""

import re
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from publisher.load.saving import WriteRefusedError, require_inside, write_whole
from publisher.pipeline.records import decode, encode

Record = TypeVar("Record")

SPARE_BYTES = 60_000_000
"""How much work that no document uses any more is kept, so that undoing an edit is quick."""
_DIGEST = re.compile("[0-9a-f]{64}")
_ABANDONED_AFTER = 600
"""Seconds. A younger unfinished file may belong to a preview, which takes no lock."""


class Cache:
    """`steps/` remembers each step's last result, `records/` what a source became, `files/` the bytes."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.unfinished = folder, folder / "unfinished"
        """A killed process leaves its half-written file in the second, out of sight."""
        self._refused: dict[Path, bytes] = {}
        """What could not be written serves this process all the same."""
        for part in ("steps", "records", "files", "unfinished"):
            require_inside(folder / part, folder.parent)

    def read(self, digest: str) -> bytes | None:
        if _DIGEST.fullmatch(digest):
            with suppress(OSError):
                data = self._read(self.folder / "files" / digest)
                return data if sha256(data).hexdigest() == digest else None
        return None

    def keep(self, data: bytes) -> str:
        digest = sha256(data).hexdigest()
        if self.read(digest) is None:
            self._write(self.folder / "files" / digest, data)
        return digest

    def has_held(self, digest: str) -> bool:
        return (self.folder / "files" / digest).is_file()

    def recall(self, part: str, key: str, kind: type[Record]) -> Record | None:
        """None for a record that is missing, damaged, or of another release."""
        if not _DIGEST.fullmatch(key):
            return None
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            seal, _, data = self._read(self.folder / part / key).partition(b"\n")
            if sha256(data).hexdigest().encode("ascii") == seal and isinstance(record := decode(data), kind):
                return record
        return None

    def remember(self, part: str, key: str, record: object) -> None:
        data = encode(record)
        self._write(self.folder / part / key, sha256(data).hexdigest().encode("ascii") + b"\n" + data)

    def _write(self, path: Path, data: bytes) -> None:
        """Windows refuses to rename what is being read. A new file may be written in place: readers check it."""
        self._refused.pop(path, None)
        try:
            write_whole(path, data, durable=False, by_way_of=self.unfinished)
        except WriteRefusedError:
            try:
                with path.open("xb") as file:
                    file.write(data)
            except OSError:
                self._refused[path] = data

    def _read(self, path: Path) -> bytes:
        return self._refused.get(path) or path.read_bytes()

    def sweep(self) -> None:
        """Drop the oldest of what no remembered step uses."""
        with suppress(OSError):
            used = {name for step in self._own("steps") for name in _DIGEST.findall(step.read_text("latin-1"))}
            unused = [path for part in ("records", "files") for path in self._own(part) if path.name not in used]
            room = SPARE_BYTES
            for path, status in sorted(((p, p.lstat()) for p in unused), key=lambda pair: -pair[1].st_mtime):
                room -= max(status.st_size, 4096)
                if room < 0:
                    path.unlink()
            for path in self._own("unfinished"):
                if path.lstat().st_mtime < time.time() - _ABANDONED_AFTER:
                    path.unlink()

    def _own(self, part: str) -> list[Path]:
        folder = self.folder / part
        return [path for path in folder.iterdir() if _DIGEST.fullmatch(path.name)] if folder.is_dir() else []
