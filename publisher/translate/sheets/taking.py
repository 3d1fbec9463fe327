"""Takes a spreadsheet's rows back into the catalogues, and loses no text of either."""

from dataclasses import replace
from hashlib import sha256
from itertools import groupby

from publisher.languages import base_of
from publisher.load.folders import is_inside, outside_project
from publisher.problems import Phrase, Position, error, say, warning
from publisher.translate.checks.catalogues import entry_checker
from publisher.translate.domains import PRODUCT_LANGUAGE, is_shared
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.po.credits import with_review, with_translator
from publisher.translate.sheets.rows import Row, Sheet, as_in_a_cell
from publisher.translate.update.flags import flagged
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.notes import NoteWriter
from publisher.translate.update.plan import Update, blank_catalogue, plan_catalogue

_TAKEN, _REMEMBERED = "X-Sheets-Taken", 8
"""The last few, so that one which is sent again cannot undo later work."""
_TELLING = 3
"""Words. Related languages may share a shorter text."""
_FROM_THE_SHEET = "From the spreadsheet:"


def take_back(inventory: Inventory, sheet: Sheet, file: str) -> Update:
    """A catalogue whose rows are all unchanged is not touched, unless the sheet names someone."""
    update, domains = Update(problems=[*inventory.problems, *sheet.problems]), {it.name: it for it in inventory.domains}
    order = {name: number for number, name in enumerate(domains)}
    for name, group in groupby(
        sorted(sheet.rows, key=lambda it: (order.get(it.domain, -1), it.domain)), lambda it: it.domain
    ):
        rows = list(group)
        changed = [row for row in rows if row.work != row.sent]
        if name not in domains:
            message, hint = say("there is no catalogue `{name}` to take this row", name=name), say("keep the sheet")
            update.problems += (error("bad-row", Position(file, row.number), message, hint) for row in changed)
        elif changed or ((sheet.reviewer or sheet.translator) and inventory.has(name, sheet.language)):
            _Taking(inventory, domains[name], sheet, file, update).take(rows)
    return update


class _Taking:
    """The rows of one catalogue."""

    def __init__(self, inventory: Inventory, domain: Domain, sheet: Sheet, file: str, update: Update) -> None:
        self.inventory, self.domain, self.sheet, self.file, self.update = inventory, domain, sheet, file, update
        self.catalogues, self.language = inventory.catalogues, sheet.language
        self.notes = NoteWriter(domain, self.catalogues, self.language)
        self.entries: dict[tuple[str | None, str, bool], Entry] = {}
        self._by_key, self._by_source = dict[str | None, list[Original]](), dict[str, list[Original]]()
        for original in domain.originals:
            self._by_key.setdefault(original.key, []).append(original)
            self._by_source.setdefault(as_in_a_cell(original.source), []).append(original)
        self._listed = {row.key for row in sheet.rows if row.domain == domain.name}

    def take(self, rows: list[Row]) -> None:
        domain, path, planned = self.domain, self.catalogues.path(self.domain.name, self.language), Update()
        if not is_inside(path, self.inventory.project.root):
            self.update.problems.append(
                outside_project(name := self.inventory.project.shown_name(path), Position(name))
            )
            return
        is_usual = self.sheet.reference in (PRODUCT_LANGUAGE, base_of(self.language)) or path.is_file()
        plan_catalogue(
            planned, self.inventory, domain, self.language, reference="" if is_usual else self.sheet.reference
        )
        own = self.catalogues.read(path) if path.is_file() or planned.files else blank_catalogue(domain, self.language)
        if not isinstance(own, Catalogue):
            self.update.problems += own
            return
        self.entries = {(it.key, it.source, it.retired): it for it in own.entries}
        changes = sorted(repr((row.key, row.source, row.work, row.sent)) for row in rows if row.work != row.sent)
        mark, known = sha256(repr(changes).encode()).hexdigest()[:8], own.heading(_TAKEN).split()
        taken = [(row, original) for row in rows if (original := (self._original if mark in known else self._row)(row))]
        new = replace(own, entries=tuple(sorted(self.entries.values(), key=lambda entry: entry.retired)))
        if changes and mark not in known:
            new = new.with_heading(_TAKEN, " ".join([*known, mark][-_REMEMBERED:]))
        new = with_translator(new, self.sheet.translator * (not is_shared(domain.name)))
        new = self.catalogues.remember(domain.name, self.language, new)
        check, read = entry_checker(self.catalogues, domain, self.language), []
        for row, original in taken:
            found = self.inventory.find(domain, original, self.language)
            if row.work != row.sent and found.state in ("translated", "faulty"):
                self.update.problems += (replace(it, position=Position(self.file, row.number)) for it in check(found))
            if (
                found.entry
                and found.state == "translated"
                and as_in_a_cell(found.entry.translation) == row.work.translation
            ):
                read += [found.entry] * (row.source == as_in_a_cell(original.source))
        if self.sheet.reviewer and read:
            new = with_review(new, self.sheet.reviewer, read)
        if new.entries and (planned.files or (new.header, new.entries) != (own.header, own.entries)):
            self.update.files[path] = new

    def _original(self, row: Row) -> Original | None:
        """By its key and its source; or else by its key; or else by its source, if its key was renamed."""
        alike, keyed = self._by_source.get(row.source, []), self._by_key.get(row.key, [])
        if keyed:
            return next((it for it in keyed if it in alike), keyed[0])
        moved = [it for it in alike if it.key not in self._listed]
        return moved[0] if len(moved) == 1 else None

    def _row(self, row: Row) -> Original | None:
        original, work, sent = self._original(row), row.work, row.sent
        if work == sent:
            return original
        if original is None:
            said = tuple(work.comments.splitlines())
            self.entries[row.key, row.source, True] = Entry(row.key, row.source, work.translation, said, retired=True)
            self._warn(
                row, "unknown-entry", say("this text is no longer in its file: its translation is kept, retired")
            )
            return None
        blank, found = self.notes.entry(original), self.inventory.find(self.domain, original, self.language)
        name = original.key, original.source, False
        old = self.entries.get(name, blank)
        now = as_in_a_cell(old.translation or (found.entry.translation if found.entry else ""))
        gone, added = sent.comments.splitlines(), work.comments.splitlines()
        comments = [line for line in old.comments if line.strip() in added or line.strip() not in gone]
        comments += (line for line in added if line not in gone and line not in map(str.strip, comments))
        translation, is_fuzzy, previous = old.translation, old.fuzzy, old.previous
        is_retyped, is_stale = work.translation != sent.translation, row.source != as_in_a_cell(original.source)
        if is_retyped and not work.translation:  # an emptied cell only marks the entry
            translation, is_fuzzy = translation or now, bool(now)
        elif is_retyped and now and now not in (sent.translation, work.translation) and found.state != "faulty":
            kept = f"{_FROM_THE_SHEET} {' '.join(work.translation.split())}"
            translation, is_fuzzy, comments = translation or now, True, [*comments, *[kept] * (kept not in comments)]
            message = say(
                "the catalogue has changed too, to “{text}”: this row's text is kept beside it, as a comment", text=now
            )
            self._warn(row, "translation-clash", message, say("export it again, and choose between the two"))
        elif is_retyped or (work.needs_work != sent.needs_work and now in ("", work.translation)):
            translation, is_fuzzy = work.translation, is_stale or (work.needs_work and not sent.needs_work)
            previous = row.source if is_stale else previous if is_fuzzy else None
            if is_stale:
                message = say("the source of `{key}` has changed since it was translated", key=row.key)
                self._warn(
                    row, "fuzzy-translation", message, say("export it again, and read it against the new source")
                )
        is_foreign = base_of(self.sheet.reference) != base_of(self.language)
        if is_retyped and work.translation == row.reference and len(row.reference.split()) >= _TELLING and is_foreign:
            self._warn(row, "same-as-source", say("this translation is the same as the text for reference"))
        flags = ("fuzzy",) * (is_fuzzy and bool(translation)) + tuple(it for it in old.flags if it != "fuzzy")
        new = old.changed(translation=translation, comments=tuple(comments), flags=flags, previous=previous)
        self.entries[name] = old if (new := flagged(new, blank.flags)) == old else new
        return original

    def _warn(self, row: Row, code: str, message: Phrase, hint: Phrase | None = None) -> None:
        self.update.problems.append(warning(code, Position(self.file, row.number), message, hint))
