"""One build at a time in an output folder. The system frees the lock when its holder dies."""

import errno
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from publisher.load.saving import cannot_write, require_inside


@contextmanager
def locked(out: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    require_inside(out / ".lock", out)
    with ExitStack() as held:
        try:
            lock = FileLock(out / ".lock")
            try:
                held.enter_context(lock.acquire(blocking=False))
            except Timeout:
                on_wait()
                held.enter_context(lock)
        except OSError as failure:
            # Some network drives have no locks. Each file is still written whole.
            if failure.errno not in (errno.ENOLCK, errno.EOPNOTSUPP):
                raise cannot_write(out, failure) from failure
        yield
