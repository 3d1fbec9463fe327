"""Layout makes millions of objects that all live until its end: searching them for garbage meanwhile is wasted."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_SELDOM = (500_000, 4, 20)


def collect_seldom() -> None:
    """For a process of publisher's own, which calls `collect` when nobody is waiting for it."""
    gc.set_threshold(*_SELDOM)


def collect() -> None:
    gc.collect(1)


@contextmanager
def few_collections() -> Iterator[None]:
    if (thresholds := gc.get_threshold()) == _SELDOM or not gc.isenabled():
        yield
        return
    collect_seldom()
    try:
        yield
    finally:
        collect()
        gc.set_threshold(*thresholds)


@contextmanager
def no_collections() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        collect()
        gc.enable()
