"""A project's catalogues, laid over the shipped ones, and the one place that decides what may be printed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from publisher.languages import PSEUDO, among, at_home, base_of, folders_in, is_plain, lineage
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, say, warning
from publisher.translate.checks.faults import accept_hint, faults_of, faults_of_phrase
from publisher.translate.domains import (
    COLLECTION,
    MESSAGES,
    PRODUCT_LANGUAGE,
    SYSTEM_PREFIX,
    WORDS,
    catalogue_path,
    is_shared,
)
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.po.reader import read_catalogue
from publisher.translate.text.conventions import CONVENTIONS, Conventions, conventions_of
from publisher.translate.text.subject import Subject

if TYPE_CHECKING:
    from publisher.load.project import Project

State = Literal["translated", "fuzzy", "missing", "faulty"]
STATES: tuple[State, ...] = ("translated", "fuzzy", "missing", "faulty")


@dataclass(frozen=True)
class Found:
    """What the catalogues hold for one message."""

    state: State
    entry: Entry | None = None
    """None where a message is missing, or is already in the language asked for."""
    position: Position | None = None
    problems: tuple[Problem, ...] = ()
    """Why it cannot be printed."""

    def former_source(self, source: str) -> str:
        """The words for which a fuzzy translation was made, if they are known."""
        if self.entry is None or self.state != "fuzzy":
            return ""
        return self.entry.source if self.entry.source != source else self.entry.previous or ""


class Catalogues:
    """Reads each file once, when it is first needed. Make a new one after a file has changed."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.folder = project.root / "locales"
        self._read: dict[Path, Catalogue | tuple[Problem, ...]] = {}
        self._files: dict[tuple[str, str], tuple[Path, ...]] = {}
        self._found: dict[tuple[str, str | None, str, str], Found] = {}
        self._subjects: dict[int, Subject] = {}
        self.asked: set[str] = set()
        """The keys that were looked up since this was last emptied, but for the templates' words."""
        self._folders: dict[Path, dict[str, Path]] = {}

    def language_folders(self, folder: Path | None = None) -> dict[str, Path]:
        folder = folder or self.folder
        if folder not in self._folders:
            self._folders[folder] = folders_in(folder)
        return self._folders[folder]

    def path(self, domain: str, language: str, folder: Path | None = None) -> Path:
        """Where the project's own catalogue is, or would be. Without `fr`, `fr_FR` stands for it."""
        folders = self.language_folders(folder)
        named = folders.get(language) or (folders.get(at_home(language)) if folders else None)
        return catalogue_path(folder or self.folder, domain, named.name if named else language)

    def files(self, domain: str, language: str) -> tuple[Path, ...]:
        """The catalogues that exist: a variant's before its base language's, and the project's before the shipped."""
        if (domain, language) not in self._files:
            folders = (self.folder, *self.project.locale_folders) if is_shared(domain) else (self.folder,)
            paths = dict.fromkeys(
                self.path(domain, code, folder)
                for code in lineage(language)
                for folder in folders
                if code == language or code in self.language_folders(folder)
            )
            self._files[domain, language] = tuple(path for path in paths if path.is_file())
        return self._files[domain, language]

    @property
    def listed(self) -> tuple[str, ...]:
        """The languages that the project's settings name."""
        return tuple(dict.fromkeys(among(code, self.language_folders()) for code in self.project.collection.languages))

    def to_start(self, language: str) -> str:
        """The name under which it has catalogues, or would have. `pl_PL` is `pl`, unless it joins other variants."""
        folders, base = self.language_folders(), base_of(language)
        has_siblings = base not in folders and any(base_of(code) == base for code in folders)
        return base if language not in folders and is_plain(language) and not has_siblings else language

    def languages_for(self, game: Game) -> tuple[str, ...]:
        own = game.scenario.language
        translated = (code for code in self.language_folders() if self.path(game.id, code).is_file())
        return self.listed or tuple(dict.fromkeys((own, *translated)))

    def read(self, path: Path) -> Catalogue | tuple[Problem, ...]:
        """A catalogue, or why it cannot be read."""
        if path not in self._read:
            try:
                self._read[path] = read_catalogue(path, self.project.shown_name(path))
            except ProblemError as broken:
                self._read[path] = broken.problems
        return self._read[path]

    def kept(self, language: str) -> list[str]:
        """The domains of the project's catalogues in a language, whether or not their sources still exist."""
        return [path.stem for path in sorted(self.path(WORDS, language).parent.glob("*.po"))]

    def own(self, domain: str, language: str) -> Catalogue | None:
        """The project's, if it has one that can be read."""
        path = self.path(domain, language)
        return read if path.is_file() and isinstance(read := self.read(path), Catalogue) else None

    @property
    def unreadable(self) -> list[Problem]:
        """The problems of the files that have been read so far."""
        return [problem for read in self._read.values() if not isinstance(read, Catalogue) for problem in read]

    def remember(self, domain: str, language: str, catalogue: Catalogue) -> Catalogue:
        """Answer from this catalogue from now on, as if it had been saved."""
        path = self.path(domain, language)
        self._read[path] = catalogue = replace(catalogue, file=self.project.shown_name(path))
        self._files[domain, language] = tuple(dict.fromkeys((path, *self.files(domain, language))))
        self._found = {asked: found for asked, found in self._found.items() if asked[::3] != (domain, language)}
        return catalogue

    def layers(self, domain: str, language: str) -> list[Catalogue]:
        return [layer for path in self.files(domain, language) if isinstance(layer := self.read(path), Catalogue)]

    def subject(self, game: Game) -> Subject:
        if id(game) not in self._subjects:
            self._subjects[id(game)] = Subject(game)
        return self._subjects[id(game)]

    def source_language(self, domain: str) -> str:
        if domain == COLLECTION:
            return self.project.collection.language
        if (system_id := domain.removeprefix(SYSTEM_PREFIX)) != domain and system_id in self.project.system_files:
            system, _ = self.project.load_system(system_id)
            return system.language if system else PRODUCT_LANGUAGE
        game = self.project.owner_of(domain)[0]
        return game.scenario.language if game else PRODUCT_LANGUAGE

    def conventions(self, language: str) -> Conventions:
        """A language's row, or for one that has none, what the header of its `publisher` catalogue says."""
        conventions = conventions_of(language)
        for layer in [] if base_of(language) in CONVENTIONS else reversed(self.layers(WORDS, language)):
            quotes, die = "".join(layer.heading("X-Quotation-Marks").split()), layer.heading("X-Die-Letter")
            if len(quotes) in (2, 4):
                conventions = replace(conventions, quotes=(quotes * 2)[:4])
            conventions = replace(conventions, die=die or conventions.die)
        return conventions

    def find(self, domain: str, key: str | None, source: str, source_language: str, language: str) -> Found:
        """Only an entry made for exactly this source counts, so a stale one never prints, even before an update."""
        asked = (domain, key, source, language)
        if domain != WORDS:
            self.asked.add(key or "")
        if asked not in self._found:
            self._found[asked] = self._find(domain, key, source, source_language, language)
        return self._found[asked]

    def _find(self, domain: str, key: str | None, source: str, source_language: str, language: str) -> Found:
        unfinished: list[Found] = []
        for path in self.files(domain, language):
            layer = self.read(path)
            if not isinstance(layer, Catalogue):
                return Found("faulty", None, layer[0].position, layer)
            entry = layer.current.get((key, source)) or (layer.by_key.get(key) if key else None)
            if entry is None:
                continue
            position = Position(layer.file, entry.line, 1)
            if layer.is_copy(entry) and base_of(language) != source_language:
                unfinished.append(_copied(entry, position))
                continue
            if entry.written and not entry.fuzzy and entry.source == source:
                if domain == MESSAGES:
                    faults = faults_of_phrase(entry, position)
                else:
                    faults = faults_of(entry, position, source_language, language)
                return Found("faulty" if faults else "translated", entry, position, tuple(faults))
            unfinished.append(_unfinished(entry, source, position, language))
        if base_of(language) in (source_language, PSEUDO):
            return Found("translated")
        if unfinished:
            return unfinished[0]
        position = Position(self.project.shown_name(self.path(domain, language)))
        hint = say("run `publisher locales add {language}`, then translate it", language=language)
        if self.path(domain, language).is_file():
            hint = say("run `publisher locales update`, then translate it")
        message = say("`{key}` has no translation into `{language}`", key=key or source, language=language)
        return Found("missing", None, None, (warning("missing-translation", position, message, hint),))


def _unfinished(entry: Entry, source: str, position: Position, language: str) -> Found:
    key = entry.key or source
    if not entry.written:
        message = say("`{key}` has no translation into `{language}`", key=key, language=language)
        hint = (
            say("translate it") if entry.source == source else say("run `publisher locales update`, then translate it")
        )
        return Found("missing", entry, position, (warning("missing-translation", position, message, hint),))
    if entry.source == source:
        message = say("the translation of `{key}` is marked fuzzy", key=key)
        hint = say("read it against the source, correct it, and clear “Needs work”")
    else:
        message = say("the source of `{key}` has changed since it was translated", key=key)
        hint = say("run `publisher locales update`, then correct the translation")
    return Found("fuzzy", entry, position, (warning("fuzzy-translation", position, message, hint),))


def _copied(entry: Entry, position: Position) -> Found:
    message = say("`{key}` is only a copy of its source, like much of this catalogue", key=entry.key or entry.source)
    return Found(
        "missing", entry, position, (warning("same-as-source", position, message, accept_hint("same-as-source")),)
    )
