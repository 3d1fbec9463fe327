"""One entry as a row of a spreadsheet."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from publisher.model.message import needed_forms, parse_message
from publisher.problems import Problem
from publisher.translate.catalogues import Found
from publisher.translate.checks.catalogues import entry_checker
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.extract.places import ROOM
from publisher.translate.po.catalogue import Entry
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.notes import NoteWriter


@dataclass(frozen=True)
class Work:
    """What a translator may change in a row."""

    translation: str = ""
    needs_work: bool = False
    comments: str = ""


@dataclass(frozen=True)
class Row:
    domain: str
    key: str
    source: str
    work: Work
    sent: Work
    """As it was when the sheet was made."""
    reference: str = ""
    notes: str = ""
    room: int | None = None
    problems: tuple[Problem, ...] = ()
    number: int = 0


@dataclass
class Sheet:
    language: str
    rows: list[Row]
    translator: str = ""
    reviewer: str = ""
    reference: str = ""
    """The language of that column, if it has only one."""
    problems: list[Problem] = field(default_factory=list)
    """Of the rows that could not be read."""


def as_in_a_cell(text: str) -> str:
    """What is left of a text after any spreadsheet has held it."""
    text = re.sub(r"(?:_x000D_|\r)\n?", "\n", text)
    return unicodedata.normalize("NFC", re.sub("[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", text)).strip()


def work_on(entry: Entry | None, *, is_finished: bool) -> Work:
    if entry is None:
        return Work()
    return Work(
        as_in_a_cell(entry.translation), entry.written and not is_finished, as_in_a_cell("\n".join(entry.comments))
    )


class RowMaker:
    def __init__(self, inventory: Inventory, language: str, reference: str) -> None:
        self._inventory, self._language, self._reference = inventory, language, reference
        self._helpers: dict[str, tuple[NoteWriter, Callable[[Found], list[Problem]]]] = {}
        self.references: set[str] = set()

    def row(self, domain: Domain, original: Original) -> Row:
        catalogues, language = self._inventory.catalogues, self._language
        if domain.name not in self._helpers:
            writer = NoteWriter(domain, catalogues, language, self._reference)
            self._helpers[domain.name] = writer, entry_checker(catalogues, domain, language)
        writer, check = self._helpers[domain.name]
        found, referred = self._inventory.find(domain, original, language), writer.referred(original)
        notes = [*writer.entry(original).notes[: -1 if referred else None], *self._advice(domain, original, found)]
        self.references.update(referred[:1] if referred else ())
        room = next((int(re.findall(r"\d+", note)[0]) for note in notes if note.startswith(ROOM)), None)
        work = work_on(found.entry, is_finished=(is_checked := found.state in ("translated", "faulty")))
        return Row(
            domain.name,
            original.key or "",
            as_in_a_cell(original.source),
            work,
            work,
            referred[1] if referred else "",
            "\n".join(note for note in notes if not note.startswith(ROOM)),
            room,
            tuple(check(found)) if is_checked else (),
        )

    def _advice(self, domain: Domain, original: Original, found: Found) -> Iterator[str]:
        if parse_message(original.source).plurals:
            yield f"Your plurals need the forms: {', '.join(needed_forms(self._language))}. # is the number."
        if found.state == "translated" and not found.entry and self._language != domain.language:
            yield "Leave it empty to keep the source."
        if before := found.former_source(original.source):
            yield f"Translated when the source was: {before}"
