"""One view labelled in two languages, from the same view in each."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from markupsafe import Markup

T = TypeVar("T")


def together(views: Sequence[T], languages: Sequence[str]) -> T:
    """One view from one in each of a document's languages."""
    return twinned(views[0], views[1], languages[1]) if len(views) > 1 else views[0]


def twinned(first: T, second: T, language: str) -> T:
    """`first`, with the words of `second`, which is in `language`, after its own wherever they differ."""
    both: Any = first
    if isinstance(first, Markup) and isinstance(second, Markup):
        if _letters(first) != _letters(second):
            both = Markup('{} <span class="twin" lang="{}">{}</span>').format(first, language, second)
    elif isinstance(first, tuple) and isinstance(second, tuple) and len(first) == len(second):
        both = tuple(twinned(one, other, language) for one, other in zip(first, second, strict=True))
    elif is_dataclass(first) and not isinstance(first, type):
        names = [field.name for field in fields(first)]
        both = replace(first, **{n: twinned(getattr(first, n), getattr(second, n), language) for n in names})
    return cast(T, both)


def _letters(words: Markup) -> str:
    return "".join(filter(str.isalpha, words.striptags()))
