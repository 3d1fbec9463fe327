"""The number of turns and the table's size, where the text leaves no doubt about them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from publisher.importing.manuscript import Paragraph
from publisher.importing.outline import Rule, Section, Steps
from publisher.importing.prose import OPEN
from publisher.importing.vocabulary import COUNTED, GOVERNS, LASTS, NUMBERS, TABLE, TURNS
from publisher.model.base import BadValueError
from publisher.model.quantity import UNIT, Length, find_size

_SIZE = re.compile(rf"(?i)(?<![\w.,])\d+(?:[.,]\d)?\s?{UNIT}?\s?[x×х]\s?\d+(?:[.,]\d)?\s?{UNIT}(?!\w)")
_SMALLEST_TABLE = 60
"""Centimetres."""

Place = tuple[list[Paragraph], int, int, int]
"""A text, one of its paragraphs, and where in that the figure starts and ends."""


def take_figures(sections: list[Section]) -> dict[str, str]:
    """Each becomes a placeholder in the text. A number that is spelt out stays as it is."""
    found = {}
    for name, find in (("turns", _turns), ("table_size", _sizes)):
        places = list(find(sections))
        if len(values := {value for value, _ in places}) == 1:
            found[name] = values.pop()
            for _, (text, at, start, end) in reversed(places):
                text[at] = _with_placeholder(text[at], start, end, name)
    return found


def _texts(sections: list[Section]) -> Iterator[tuple[str | None, list[Paragraph]]]:
    """With the kind of heading that each stands under."""
    kind = None
    for section in sections:
        kind = section.kind if section.name else kind
        yield kind, section.text
        for thing in section.things:
            texts = [thing.text] if isinstance(thing, Rule) else thing.steps if isinstance(thing, Steps) else []
            yield from ((kind, text) for text in texts)


def _turns(sections: list[Section]) -> Iterator[tuple[str, Place]]:
    for kind, text in _texts(sections):
        for at, paragraph in enumerate(text):
            for found in TURNS.finditer(paragraph.text):
                before = paragraph.text[: found.start()]
                is_vague = re.search(
                    r"(?i)\d\s(?:or|to|ou|à|lub|albo|do|или|до)\s$|\b(?:least|moins|najmniej|менее)\s$", before
                )
                if not is_vague and (LASTS.search(before) or (kind == "length" and not before)):
                    yield str(NUMBERS.get(found[1].lower()) or int(found[1])), (text, at, *found.span(1))


def _sizes(sections: list[Section]) -> Iterator[tuple[str, Place]]:
    for _, text in _texts(sections):
        for at, paragraph in enumerate(text):
            for found in _SIZE.finditer(paragraph.text):
                near = re.split(r"[.;] ", paragraph.text[: found.start()])[-1].split()[-4:]
                near += re.split(r"[.;,]", paragraph.text[found.end() :])[0].split()[:2]
                if TABLE.search(" ".join(near)) and (size := _size(found[0])):
                    yield size, (text, at, *found.span())


def _size(typed: str) -> str | None:
    try:
        size = find_size(typed)
    except BadValueError:
        return None
    if not (size and size.unit and Length(min(size.width, size.depth), size.unit).to("cm") >= _SMALLEST_TABLE):
        return None
    return f"{float(size.width):g} x {float(size.depth):g} {size.unit}"


def _with_placeholder(paragraph: Paragraph, start: int, end: int, name: str) -> Paragraph:
    if not paragraph.text[start].isdigit():
        return paragraph
    runs, at, placeholder = [], 0, f"{OPEN}{name}}}"
    noun = re.match(r"\s(\w+)", paragraph.text[end:]) if name == "turns" else None
    forms = next((it.split() for it in COUNTED if noun and noun[1] in it.split()), None)
    if noun and forms and not GOVERNS.search(paragraph.text[:start]):
        cases = (f"{form} {OPEN}# {word}}}" for form, word in zip(("one", "few", "many", "other"), forms, strict=True))
        placeholder, end = f"{OPEN}{name}, plural, {' '.join(cases)}}}", end + noun.end()
    for run in paragraph.runs:
        own = placeholder * (at <= start < at + len(run.text))
        runs.append(replace(run, text=run.text[: max(start - at, 0)] + own + run.text[max(end - at, 0) :]))
        at += len(run.text)
    return replace(paragraph, runs=tuple(run for run in runs if run.text))
