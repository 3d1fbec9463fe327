"""Writing a file whole or not at all, only where it belongs, and never over someone else's newer work."""

import os
import re
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from publisher.load.folders import is_inside
from publisher.problems import MachineError, Position, ProblemError, error, say

ABSENT = ""
"""The digest of a file that is not there."""
_UNFINISHED = re.compile(r"\.(.+)\.[0-9a-f]{8}\.part")
_PAUSES = (0.02, 0.1)
"""Seconds. On Windows, a virus scanner holds each new file for a moment."""


class WriteRefusedError(MachineError):
    """One file cannot be replaced, as on Windows while it is open. Others can still be written."""


class FileChangedError(ProblemError):
    """Someone saved the file after it was read, so it was left as they saved it."""


def write_whole(
    path: Path, data: bytes, *, durable: bool = True, by_way_of: Path | None = None, as_read: str | None = None
) -> None:
    """Replace `path` in one step, from beside it or from another folder. A file that holds `data` is left untouched.

    `as_read` is the digest that the file must still have.
    """
    token = os.urandom(32).hex()
    unfinished = by_way_of / token if by_way_of else path.with_name(f".{path.name}.{token[:8]}.part")
    try:
        if by_way_of is None:
            remove_unfinished(path.parent, path.name)
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return
        for folder in {unfinished.parent, path.parent}:
            folder.mkdir(parents=True, exist_ok=True)
        with unfinished.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, unfinished)
        for pause in _PAUSES:
            with suppress(PermissionError):
                return _replace(path, unfinished, as_read)
            time.sleep(pause)
        _replace(path, unfinished, as_read)
    except OSError as failure:
        raise cannot_write(path, failure) from failure
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _replace(path: Path, unfinished: Path, as_read: str | None) -> None:
    """The comparison comes last, after the slow wait for the disk."""
    if as_read is not None and digest_of(path) != as_read:
        message = say("this file was saved while the command ran, so it is left as it was saved")
        raise FileChangedError(error("file-changed", Position(str(path)), message, say("run the command again")))
    unfinished.replace(path)


def digest_of(path: Path) -> str:
    try:
        return sha256(path.read_bytes()).hexdigest()
    except FileNotFoundError:
        return ABSENT


def remove_unfinished(folder: Path, name: str | None = None) -> None:
    """What a killed run left of the file of this name, or of any file under the folder."""
    for path in folder.glob(".*.part" if name else "**/.*.part"):
        if (found := _UNFINISHED.fullmatch(path.name)) and name in (None, found[1]):
            with suppress(OSError):
                path.unlink()


def cannot_write(path: Path, failure: OSError) -> MachineError:
    message = say("this file cannot be written: {reason}", reason=failure.strerror or failure)
    hint = say("check that the disk has room, that you may write there, and that no program holds the file open")
    kind = WriteRefusedError if isinstance(failure, PermissionError) else MachineError
    return kind(error("cannot-write", Position(str(path)), message, hint))


def require_inside(path: Path, out: Path) -> None:
    if not is_inside(path, out):
        raise leads_out(path)


def leads_out(path: Path) -> ProblemError:
    message = say("this leads out of the output folder, so nothing is written there")
    return ProblemError(error("outside-output", Position(str(path)), message, say("remove the link, or use `--out`")))
