"""One build at a time in an output folder. The system frees the lock when its holder dies."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from publisher.pipeline.cache.store import cannot_write, require_inside

_HELD = (errno.EACCES, errno.EAGAIN, errno.EDEADLK)


@contextmanager
def locked(out: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    path = out / ".lock"
    require_inside(path, out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as failure:
        raise cannot_write(out, failure) from failure
    try:
        if not _take(descriptor):
            on_wait()
            while not _take(descriptor):
                time.sleep(0.1)
        yield
    finally:
        os.close(descriptor)


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as failure:
        return failure.errno not in _HELD  # some network drives have no locks; each file is still written whole
    return True
