"""Writing a file whole or not at all, and only where it belongs."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from publisher.load.folders import is_inside
from publisher.problems import MachineError, Position, ProblemError, error, say


def write_whole(path: Path, data: bytes, *, durable: bool = True, by_way_of: Path | None = None) -> None:
    """Replace `path` in one step, from beside it or from another folder. A file that holds `data` is left untouched."""
    token = os.urandom(32).hex()
    unfinished = by_way_of / token if by_way_of else path.with_name(f".{path.name}.{token[:8]}.part")
    try:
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
        unfinished.replace(path)
    except OSError as failure:
        raise cannot_write(path, failure) from failure
    finally:
        with suppress(OSError):
            unfinished.unlink()


def cannot_write(path: Path, failure: OSError) -> MachineError:
    message = say("this file cannot be written: {reason}", reason=failure.strerror or failure)
    hint = say("check that the disk has room, that you may write there, and that no program holds the file open")
    return MachineError(error("cannot-write", Position(str(path)), message, hint))


def require_inside(path: Path, out: Path) -> None:
    if not is_inside(path, out):
        raise leads_out(path)


def leads_out(path: Path) -> ProblemError:
    message = say("this leads out of the output folder, so nothing is written there")
    return ProblemError(error("outside-output", Position(str(path)), message, say("remove the link, or use `--out`")))
