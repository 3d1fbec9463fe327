"""One entry of a catalogue, with all that a translator needs beside it."""

from collections.abc import Container
from dataclasses import dataclass, replace

from publisher.editing.splicing import as_typed
from publisher.languages import base_of
from publisher.load.project import Project
from publisher.load.saving import digest_of
from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.catalogues import entry_checker
from publisher.translate.checks.faults import ACCEPTABLE
from publisher.translate.extract.sources import read_domain
from publisher.translate.po.catalogue import Catalogue
from publisher.translate.update.editing import to_change
from publisher.translate.update.flags import flagged
from publisher.translate.update.notes import NoteWriter


@dataclass(frozen=True)
class Message:
    domain: str
    key: str
    language: str


class EntryForm:
    """Raises ProblemError if the message is gone, or its catalogue cannot be read."""

    def __init__(self, project: Project, message: Message) -> None:
        self._catalogues, self._language = Catalogues(project), message.language
        domain, problems = read_domain(project, message.domain)
        originals = [it for it in domain.originals if it.key == message.key] if domain else []
        if domain is None or not originals:
            gone = error("unknown-entry", Position(), say("there is no term or label `{name}`", name=message.key))
            raise ProblemError(*problems or [gone])
        self._domain = domain
        path = self._catalogues.path(domain.name, message.language)
        self.file, self.digest = project.shown_name(path), digest_of(path)
        self._own = to_change(self._catalogues, domain, message.language)
        self._blank = NoteWriter(domain, self._catalogues, message.language).entry(originals[0])
        self.source, self.source_language, self.notes = self._blank.source, domain.language, self._blank.notes
        self.found = self._catalogues.find(domain.name, message.key, self.source, domain.language, message.language)

    @property
    def value(self) -> str:
        entry = self.found.entry
        return entry.translation if entry else self.source if base_of(self._language) == self.source_language else ""

    def with_translation(self, text: str, accepted: Container[str] = ()) -> Catalogue:
        """It is no longer fuzzy. What was accepted of other words of the source is not kept."""
        blank, entries = self._blank, self._own.entries
        old = self._own.current.get((blank.key, blank.source)) or self._own.by_key.get(blank.key)
        flags = (flag for flag in (old or blank).flags if flag != "fuzzy")
        kept = tuple(it for it in flags if (old or blank).source == blank.source or not it.startswith("accept-"))
        kept += tuple(flag for code in ACCEPTABLE if code in accepted and (flag := f"accept-{code}") not in kept)
        entry = (old or blank).changed(source=blank.source, translation=as_typed(text), flags=kept, previous=None)
        if old and old.source != blank.source:
            entry = entry.changed(notes=blank.notes)
        entry = flagged(entry, blank.flags) if accepted else entry
        if old is None:
            current = [it for it in entries if not it.retired]
            retired = (it for it in entries if it.retired and (it.key, it.source) != (blank.key, blank.source))
            return replace(self._own, entries=(*current, entry, *retired))
        return replace(self._own, entries=tuple(entry if it is old and entry != old else it for it in entries))

    def problems(self, text: str) -> list[Problem]:
        """Those that it would have, if it were saved."""
        domain, language = self._domain, self._language
        self._catalogues.remember(domain.name, language, self.with_translation(text))
        found = self._catalogues.find(domain.name, self._blank.key, self.source, domain.language, language)
        return entry_checker(self._catalogues, domain, language)(found) if text.strip() else []
