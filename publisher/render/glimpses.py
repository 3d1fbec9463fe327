"""Lets whoever waits for a document see some of its pages, while the others are still being drawn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True)
class Onlooker:
    pages: Sequence[int]
    """From 0."""
    show: Callable[[bytes], None]
    """Is given a plain PDF of just those."""


ONLOOKER: ContextVar[Onlooker | None] = ContextVar("onlooker", default=None)


@contextmanager
def watched_by(onlooker: Onlooker | None) -> Iterator[None]:
    token = ONLOOKER.set(onlooker)
    try:
        yield
    finally:
        ONLOOKER.reset(token)
