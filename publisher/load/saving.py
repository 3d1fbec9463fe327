"""Writing a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from publisher.problems import MachineError, Position, error, say


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` in one step. A file that already holds `data` is left untouched."""
    unfinished = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
    except OSError as failure:
        raise MachineError(
            error(
                "cannot-write",
                Position(str(path)),
                say("this file cannot be written: {reason}", reason=failure.strerror or failure),
                say("check that the disk has room, that you may write there, and that no program holds the file open"),
            )
        ) from failure
    finally:
        with suppress(OSError):
            unfinished.unlink()
