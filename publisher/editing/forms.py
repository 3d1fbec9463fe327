"""A value of a source file, with the others of its rule, step or row, as a form; and the form put back."""

from collections.abc import Mapping
from dataclasses import dataclass

from publisher.editing.splicing import YamlText, as_typed
from publisher.load.ids import fresh_id
from publisher.load.yaml.tree import Keys
from publisher.model.sections import USUAL_SECTIONS
from publisher.problems import Phrase, Position, ProblemError, error, say

_LABELS = {
    "name": say("Name"),
    "text": say("Text"),
    "card": say("Short wording for the cards"),
    "range": say("Results that choose this row"),
    "section": say("Section"),
    "value": say("Value"),
    "needs": say("Value"),
    "size": say("Size"),
    "radius": say("Radius"),
    "width": say("Width"),
}
_KEYS = {
    "rule": ("name", "text", "card", "section"),
    "step": ("text", "name", "card"),
    "row": (),
    "section": ("name", "text"),
    "feature": ("name",),
}
_EXTENTS = ("size", "radius", "width")
_REQUIRED = {"rule": ("name", "text"), "step": ("text",), "row": ("range", "cells"), "feature": _EXTENTS}
_OPTIONAL = (("briefing",), ("summary",))
_RESULTS = ("text", "value", "needs")
_EMPTY_CELL = "–"


@dataclass(frozen=True)
class Field:
    path: Keys
    label: Phrase | str
    value: str
    required: bool


@dataclass(frozen=True)
class Thing:
    """A rule, a step or a row, which can be added, moved and removed; or a section or a feature, only removed."""

    kind: str
    path: Keys


def thing_at(path: Keys) -> Thing | None:
    match path:
        case ("rules", _, *_):
            return Thing("rule", path[:2])
        case ("sequences", _, "steps", _, *_):
            return Thing("step", path[:4])
        case ("tables", _, "rows", _, *_):
            return Thing("row", path[:4])
        case ("sections", _, *_):
            return Thing("section", path[:2])
        case ("map", "features", _, *_):
            return Thing("feature", path[:3])
    return None


def fields_at(text: YamlText, path: Keys) -> list[Field]:
    """The value itself comes first."""
    own = Field(path, _LABELS.get(path[-1], _LABELS["text"]), text.value(text.place_of(path)), path not in _OPTIONAL)
    thing = thing_at(path)
    fields = fields_of(text, thing) if thing else []
    return sorted(fields, key=lambda it: it.path != path) if any(it.path == path for it in fields) else [own, *fields]


def fields_of(text: YamlText, thing: Thing) -> list[Field]:
    keys: dict[Keys, Phrase | str] = {(key,): _LABELS[key] for key in _KEYS[thing.kind]}
    if thing.kind == "row":
        table = thing.path[:2]
        columns = {id: text.value((*table, "columns", id, "name")) or id for id in text.keys((*table, "columns"))}
        keys = {("range",): _LABELS["range"]} if {"roll", "by"} & {*text.keys(table)} else {}
        if not keys or any((*table, "rows", row, "name") in text.values for row in text.keys((*table, "rows"))):
            keys[("name",)] = _LABELS["name"]
        cells: dict[Keys, str] = {("cells", id): name for id, name in columns.items()}
        for cell, label in (cells or {(): ""}).items():
            for key in [key for key in _RESULTS if (*thing.path, *cell, key) in text.values] or ["text"]:
                keys[(*cell, key)] = label or _LABELS[key]
    elif thing.kind == "feature":
        keys |= {(key,): _LABELS[key] for key in _EXTENTS if (*thing.path, key) in text.values}
    return [
        Field(path := (*thing.path, *key), label, _value(text, path), key[0] in _REQUIRED.get(thing.kind, ()))
        for key, label in keys.items()
    ]


def _value(text: YamlText, path: Keys) -> str:
    return text.value(text.place_of(path) if path[-1] == _short_for(path) else path)


def _short_for(path: Keys) -> str:
    """The key whose value may stand in place of its whole entry."""
    return "name" if path[0] == "sections" else "text"


def _lacking(text: YamlText, label: Phrase | str) -> ProblemError:
    return ProblemError(error("empty-value", Position(text.file), say("`{key}` has no value", key=label)))


def save(text: YamlText, path: Keys, typed: Mapping[Keys, str]) -> None:
    for field in (it for it in fields_at(text, path) if it.path in typed and as_typed(typed[it.path]) != it.value):
        value, place, holder = as_typed(typed[field.path]), text.place_of(field.path), field.path[:-1]
        if not value and field.required:
            raise _lacking(text, field.label)
        if place != field.path and field.path[-1] != _short_for(path) and thing_at(path):
            text.set(holder, {_short_for(path): text.value(holder), field.path[-1]: value})
        elif value:
            text.set(place, value)
        else:
            text.remove(place)


def add(text: YamlText, beside: Thing, typed: Mapping[Keys, str], taken: Mapping[str, object]) -> None:
    """After `beside`, with a form like its own. `taken` has the ids that a module may hold."""
    keys: dict[str, object] = {}
    cells: dict[str, object] = {}
    for field in fields_of(text, beside):
        value, (key, *inner) = as_typed(typed.get(field.path, "")), field.path[len(beside.path) :]
        if key == "cells":
            cells[inner[0]] = {inner[1] if value else "text": value or _EMPTY_CELL}
        elif value:
            keys[key] = value
        elif field.required:
            raise _lacking(text, field.label)
    if not (keys or cells):
        raise _lacking(text, _LABELS["text"])
    holder, words = (
        beside.path[:-1],
        str(f"r{keys['range']}" if "range" in keys else keys.get("name") or keys.get("text") or "row"),
    )
    id = fresh_id(words, {*text.keys(holder), *taken})
    text.add((*holder, id), keys | ({"cells": cells} if cells else {}), after=beside.path[-1])


def neighbour(text: YamlText, thing: Thing, way: int) -> str | None:
    """The one above or below it; for a rule, in its own section."""
    holder = thing.path[:-1]

    def section(id: str) -> str:
        return text.value((*holder, id, "section")) or "rules"

    ids = [id for id in text.keys(holder) if section(id) == section(thing.path[-1])]
    at = ids.index(thing.path[-1]) + way if thing.path[-1] in ids else -1
    return ids[at] if 0 <= at < len(ids) else None


def remove(text: YamlText, thing: Thing) -> None:
    """A sequence goes with its last step, and a table with its last row."""
    if thing.kind == "section":
        _hand_down(text, thing.path[1])
    is_last = thing.kind in ("step", "row") and len(text.keys(thing.path[:-1])) == 1
    text.remove(thing.path[:2] if is_last else thing.path)


def _hand_down(text: YamlText, section: str) -> None:
    """What stood in a section of the author's own, or next to it, now goes by the one before."""
    if section not in USUAL_SECTIONS:
        before = text.value(("sections", section, "after")) or USUAL_SECTIONS[-1]
        for path, value in list(text.values.items()):
            if value == section and (
                path[-1] == "section" or (path[0] == "sections" and path[-1] in ("after", "before"))
            ):
                text.set(path, before)
