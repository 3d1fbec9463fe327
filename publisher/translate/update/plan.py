"""Brings a project's catalogues into line with its sources."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from pathlib import Path

from babel.messages.plurals import get_plural

from publisher.languages import base_of
from publisher.load.folders import is_inside, outside_project
from publisher.load.saving import ABSENT, FileChangedError, WriteRefusedError, digest_of, write_whole
from publisher.problems import Position, Problem
from publisher.translate.domains import WORDS, is_shared
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.po.credits import sealed
from publisher.translate.text.conventions import locale_of
from publisher.translate.update.flags import BRACES, flagged
from publisher.translate.update.inventory import PARTIAL, Inventory
from publisher.translate.update.merge import merge
from publisher.translate.update.notes import REFERENCE, NoteWriter
from publisher.translate.update.strays import Strays
from publisher.translate.update.suggestions import Suggestions


@dataclass
class Update:
    """What an update would write. Nothing is written until `save`."""

    files: dict[Path, Catalogue] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    stale: set[Path] = field(default_factory=set)
    """The files whose messages or notes are out of date. The others would only gain flags, suggestions or marks."""

    def save(self) -> None:
        """A file that was saved since it was read, or is held open, is left, and moves from `files` to `problems`."""
        for path, catalogue in list(self.files.items()):
            try:
                write_whole(path, catalogue.to_bytes(), as_read=catalogue.as_read)
            except (FileChangedError, WriteRefusedError) as refusal:
                self.problems += refusal.problems
                del self.files[path]


def plan_update(inventory: Inventory, reference: str = "") -> Update:
    """A catalogue that cannot be read, or whose source cannot, is reported and left as it is.

    `reference` becomes the language that the notes of the added languages quote.
    """
    update = Update(problems=list(inventory.problems))
    strays = {language: Strays(inventory, language) for language in inventory.catalogues.language_folders()}
    suggestions = cache(lambda language: Suggestions(inventory, language))
    for domain in inventory.domains:
        languages = [code for code in inventory.languages_of(domain) if code in inventory.added or not inventory.ids]
        needs_template = inventory.is_own(domain.name) and bool(languages or not inventory.ids)
        for language in languages:
            chosen = reference * (language in inventory.added)
            helps = strays.get(language), suggestions(language)
            needs_template |= plan_catalogue(update, inventory, domain, language, *helps, reference=chosen)
        if needs_template and domain.originals:
            _plan_template(update, inventory, domain)
    for path in [path for path in update.files if not is_inside(path, inventory.project.root)]:
        name = inventory.project.shown_name(path)
        update.problems.append(outside_project(name, Position(name)))
        del update.files[path]
    return update


def plan_catalogue(
    update: Update,
    inventory: Inventory,
    domain: Domain,
    language: str,
    strays: Strays | None = None,
    suggestions: Suggestions | None = None,
    reference: str = "",
) -> bool:
    """Whether the project has, or will have, this catalogue."""
    catalogues = inventory.catalogues
    path = catalogues.path(domain.name, language)
    inherited = strays.renamed_to(domain) if strays and not path.is_file() else None
    old = catalogues.read(path) if path.is_file() else inherited or blank_catalogue(domain, language)
    if not isinstance(old, Catalogue):
        update.problems += old
        return True
    note_writer, start = NoteWriter(domain, catalogues, language, reference), sealed(old)
    blanks = [note_writer.entry(original) for original in _work(inventory, domain, language, old)]
    new = merge(start, blanks, (strays.entries if strays else {}) | dict(_recut(domain, old)))
    if new is not start or inherited:
        update.stale.add(path)
    new = _helped(new, blanks, domain, language, suggestions)
    if new.entries and note_writer.reference:
        new = new.with_heading(REFERENCE, note_writer.reference)
    if (
        new.entries
        and domain.name in inventory.project.game_files
        and (language in inventory.added or not path.is_file())
    ):
        new = new.with_heading(PARTIAL, "yes" * inventory.is_partial(language))
    if path in update.stale or (new is not old and language in (inventory.added or [language])):
        new = replace(new, as_read=ABSENT if inherited else old.as_read)
        update.files[path] = catalogues.remember(domain.name, language, new)
    return bool(new.entries)


def _helped(
    catalogue: Catalogue, blanks: list[Entry], domain: Domain, language: str, suggestions: Suggestions | None
) -> Catalogue:
    """With suggestions and flags, and with mere copies of the source marked. The same object if it has all that."""
    wanted, entries, is_due = {(it.key, it.source): it.flags for it in blanks}, [], False
    for old in catalogue.entries:
        entry = suggestions.for_entry(domain, old) if suggestions and not old.retired else old
        if not old.retired and catalogue.is_copy(old) and base_of(language) != domain.language:
            entry = old.changed(flags=("fuzzy", *old.flags))
        entries.append(checked := entry if old.retired else flagged(entry, wanted[old.key, old.source]))
        # Gettext's own tools drop Weblate's flag, and that alone is no reason to write a file again.
        is_due |= entry is not old or (BRACES in checked.flags) != (BRACES in old.flags)
    return replace(catalogue, entries=tuple(entries)) if is_due else catalogue


def _recut(domain: Domain, own: Catalogue) -> Iterator[tuple[str, Entry]]:
    """By source, the parts of translations that were made when a whole list was one message."""
    for (key, former), group in groupby(domain.originals, lambda one: (str(one.key).partition("#")[0], one.former)):
        whole = former and own.current.get((key + former.suffix, former.source))
        if former and whole and (parts := former.recut(whole.translation)):
            for original, part in zip(group, parts, strict=False):
                yield original.source, whole.changed(key=original.key, source=original.source, translation=part)


def _work(inventory: Inventory, domain: Domain, language: str, own: Catalogue) -> list[Original]:
    """What the product has translated already is no work for a club, unless the club overrides it."""
    # A variant lists all of a scenario, and leaves empty what it would not change.
    layers = inventory.catalogues.layers(domain.name, language) if is_shared(domain.name) else []
    shipped = [layer for layer in layers if layer.file != own.file]
    done = {name for layer in shipped for name, entry in layer.current.items() if entry.written and not entry.fuzzy}
    overridden = [entry for entry in own.entries if entry.holds_work or not entry.retired]
    keys, sources = {entry.key for entry in overridden} - {None}, {(entry.key, entry.source) for entry in overridden}
    is_foreign = (base_of(language) if is_shared(domain.name) else language) != domain.language
    known = {original.key for original in domain.originals}
    moved = {entry.source for entry in overridden if entry.key not in known}
    return [
        original
        for original in domain.originals
        if (is_foreign and (original.key, original.source) not in done)
        or original.key in keys
        or (original.key, original.source) in sources
        or original.source in moved
    ]


def _plan_template(update: Update, inventory: Inventory, domain: Domain) -> None:
    path = inventory.catalogues.folder / f"{domain.name}.pot"
    old = inventory.catalogues.read(path) if path.is_file() else None
    if not isinstance(old, Catalogue):  # it holds nobody's work, so a broken one is simply made anew
        old = replace(blank_catalogue(domain, None), as_read=digest_of(path))
    note_writer = NoteWriter(domain, inventory.catalogues, None)
    new = merge(old, [note_writer.entry(original) for original in domain.originals])
    if new is not old:
        update.stale.add(path)
        update.files[path] = replace(new, entries=tuple(new.current.values()), as_read=old.as_read)


def blank_catalogue(domain: Domain, language: str | None) -> Catalogue:
    """A header that gettext, Babel, Poedit and Weblate all accept. Its date is fixed, so that bytes are too."""
    fields = {
        "Project-Id-Version": domain.name,
        "POT-Creation-Date": "2000-01-01 00:00+0000",
        "PO-Revision-Date": "2000-01-01 00:00+0000",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language or "",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale_of(language)).plural_forms if language else "",
        "X-Source-Language": domain.language,
    }
    if language is None:
        del fields["Plural-Forms"], fields["Language"]
    what = "the templates' own words" if domain.name == WORDS else domain.name
    lines = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return Catalogue(Entry(translation=lines, comments=(f"Translations for {what}.",)))
