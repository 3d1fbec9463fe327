"""Gives each chapter's ids a beginning of their own, and leads each link to the nearest chapter that has its target."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from markupsafe import Markup

from publisher.render.views.blocks import Pointer
from publisher.translate.text.prose import ProseBlock

ANY_CHAPTER = "@"
"""Begins all ids at first, so that the same rule reads the same in every mission."""
_IN_HTML = re.compile(rf'(?<=\s)(id="|href="#){ANY_CHAPTER}-([^"]*)')

T = TypeVar("T")
Rename = Callable[[str, bool], str]
"""Gives an id anew. It is told whether this is where the id is defined."""


def linked_up(chapters: Sequence[T], prefix: str, looks_in: Callable[[int], Sequence[int]]) -> list[T]:
    """`looks_in` gives the chapters in which one finds what it lacks, before all others are tried."""
    homes: dict[str, list[int]] = {}
    for number, chapter in enumerate(chapters):

        def note(id: str, defines: bool, number: int = number) -> str:
            if defines:
                homes.setdefault(id, []).append(number)
            return id

        _renamed(chapter, note)

    def resolved(number: int, id: str) -> str:
        if id not in homes:  # it is not printed here at all
            id = next(own for own, numbers in homes.items() if number in numbers)
        return f"{prefix}-{next(n for n in (number, *looks_in(number), *homes[id]) if n in homes[id])}-{id}"

    return [_renamed(it, lambda id, _, n=n: resolved(n, id)) for n, it in enumerate(chapters)]  # type: ignore[misc]


def _renamed(thing: Any, rename: Rename) -> Any:
    if isinstance(thing, Markup):
        return Markup(_IN_HTML.sub(lambda found: found[1] + rename(found[2], found[1] == 'id="'), str(thing)))
    if isinstance(thing, ProseBlock):
        return thing._replace(words=_renamed(thing.words, rename))
    if isinstance(thing, tuple):
        return tuple(_renamed(item, rename) for item in thing)
    if not is_dataclass(thing) or isinstance(thing, type):
        return thing
    values = {field.name: _renamed(getattr(thing, field.name), rename) for field in fields(thing)}
    if values.get("anchor"):
        values["anchor"] = rename(values["anchor"].removeprefix(f"{ANY_CHAPTER}-"), not isinstance(thing, Pointer))
    return replace(thing, **values)
