"""Finished work, kept by digest. Anything damaged counts as missing, so the cache can always be deleted."""

import os
import re
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from publisher.load.folders import is_inside
from publisher.pipeline.records import decode, encode
from publisher.problems import MachineError, Position, ProblemError, error, say

Record = TypeVar("Record")

SPARE_BYTES = 60_000_000
"""How much work that no document uses any more is kept, so that undoing an edit is quick."""
_DIGEST = re.compile("[0-9a-f]{64}")
_ABANDONED_AFTER = 600
"""Seconds. A younger unfinished file may belong to a preview, which takes no lock."""


class Cache:
    """`steps/` remembers each step's last result, `records/` what a source became, `files/` the bytes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for part in ("steps", "records", "files", "unfinished"):
            require_inside(folder / part, folder.parent)

    def read(self, digest: str) -> bytes | None:
        if _DIGEST.fullmatch(digest):
            with suppress(OSError):
                data = (self.folder / "files" / digest).read_bytes()
                return data if sha256(data).hexdigest() == digest else None
        return None

    def keep(self, data: bytes) -> str:
        digest = sha256(data).hexdigest()
        if self.read(digest) is None:
            self.place(self.folder / "files" / digest, data)
        return digest

    def has_held(self, digest: str) -> bool:
        return (self.folder / "files" / digest).is_file()

    def recall(self, part: str, key: str, kind: type[Record]) -> Record | None:
        record = read_sealed(self.folder / part / key) if _DIGEST.fullmatch(key) else None
        return record if isinstance(record, kind) else None

    def remember(self, part: str, key: str, record: object) -> None:
        self.place(self.folder / part / key, sealed(record))

    def place(self, path: Path, data: bytes, *, durable: bool = False) -> None:
        """Write a file whole or not at all. A killed process leaves its unfinished file here, out of sight."""
        unfinished = self.folder / "unfinished" / os.urandom(32).hex()
        try:
            for folder in (unfinished.parent, path.parent):
                folder.mkdir(parents=True, exist_ok=True)
            with unfinished.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            unfinished.replace(path)
        except OSError as failure:
            raise cannot_write(path, failure) from failure
        finally:
            with suppress(OSError):
                unfinished.unlink()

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


def sealed(record: object) -> bytes:
    data = encode(record)
    return sha256(data).hexdigest().encode("ascii") + b"\n" + data


def read_sealed(path: Path) -> Any:
    """None for a file that is missing, damaged, or of another release."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        seal, _, data = path.read_bytes().partition(b"\n")
        if sha256(data).hexdigest().encode("ascii") == seal:
            return decode(data)
    return None


def require_inside(path: Path, out: Path) -> None:
    if not is_inside(path, out):
        raise leads_out(path)


def leads_out(path: Path) -> ProblemError:
    message = say("this leads out of the output folder, so nothing is written there")
    return ProblemError(error("outside-output", Position(str(path)), message, say("remove the link, or use `--out`")))


def cannot_write(path: Path, failure: OSError) -> MachineError:
    message = say("this file cannot be written: {reason}", reason=failure.strerror or failure)
    hint = say("check that the disk has room, that you may write there, and that no program holds the file open")
    return MachineError(error("cannot-write", Position(str(path)), message, hint))
