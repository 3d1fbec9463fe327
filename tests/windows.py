"""What Windows does with a file that is open, for tests on any system."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@pytest.fixture
def hold_open():
    """While it lasts, these files, or those in these folders, cannot be replaced, moved or deleted."""

    @contextmanager
    def hold(*held):
        def guarded(function):
            def call(*paths, **options):
                if any(Path(path).is_relative_to(each) for path in paths for each in held):
                    raise PermissionError(errno.EACCES, "Access is denied")
                return function(*paths, **options)

            return call

        with pytest.MonkeyPatch.context() as patch:
            for name in ("replace", "unlink"):
                patch.setattr(os, name, guarded(getattr(os, name)))
            yield

    return hold
