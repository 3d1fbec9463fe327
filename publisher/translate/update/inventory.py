"""Which catalogues a project needs, and how far each has come."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from publisher.languages import PSEUDO, among
from publisher.load.project import Project
from publisher.problems import Problem
from publisher.shipped import SHIPPED
from publisher.translate.catalogues import Catalogues, Found, State
from publisher.translate.domains import COLLECTION, MESSAGES, SYSTEM_PREFIX, WORDS, domains_of, is_shared
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.extract.sources import read_domain

PARTIAL = "X-Started-Alone"
"""Marks a scenario's catalogue in a language that an update does not start for the other scenarios."""


@dataclass(frozen=True)
class CatalogueProgress:
    domain: str
    language: str
    counts: Counter[State]


def started_languages(catalogues: Catalogues) -> set[str]:
    """Those that the settings list, and those with a catalogue that is more than an override."""
    begun = (code for code in catalogues.language_folders() if not all(map(is_shared, catalogues.kept(code))))
    listed = catalogues.project.collection.languages
    # A listed variant is only another name for the folder that serves it, unless that is listed too.
    served = {code: among(code, catalogues.language_folders()) for code in listed}
    unserved = (code for code, it in served.items() if it in listed or it not in catalogues.language_folders())
    return {*map(catalogues.to_start, unserved), *({*served.values()} & {*catalogues.language_folders()}), *begun}


class Inventory:
    """A project's domains and their languages."""

    def __init__(
        self, project: Project, only: Iterable[str] = (), added: Iterable[str] = (), ids: Iterable[str] = ()
    ) -> None:
        """`added` are languages that are about to be started: for the scenarios and packs `ids`, or for all."""
        self.added, self.ids = tuple(added), tuple(ids)
        self.project, self.catalogues = project, Catalogues(project)
        self.problems: list[Problem] = []
        self.domains: list[Domain] = []
        self.games = [game for id in project.game_files if (game := project.load(id)[0])]
        for name in tuple(only) or self.domain_names():
            domain, problems = read_domain(project, name)
            self.problems += problems
            self.domains += [domain] if domain else []
        self.languages = {*started_languages(self.catalogues), *self.added} - {PSEUDO}
        self._scopes = {language: self._scope(language) for language in self.languages}

    def _scope(self, language: str) -> set[str] | None:
        """The domains of a language that was started for some scenarios only."""
        begun = [game for game in self.games if self.has(game.id, language)]
        is_partial = any((own := self.catalogues.own(game.id, language)) and own.heading(PARTIAL) for game in begun)
        if language in self.added:
            is_partial = bool(self.ids) and (is_partial or len(begun) < len(self.games))
            begun += (game for game in self.games if game.id in self.ids)
        return {name for game in begun for name in domains_of(game)} if is_partial else None

    def is_partial(self, language: str) -> bool:
        return self._scopes.get(language) is not None

    def has(self, domain: str, language: str) -> bool:
        return self.catalogues.path(domain, language).is_file()

    def domain_names(self) -> list[str]:
        """The systems first: a scenario's notes quote their terms."""
        used = {game.scenario.system for game in self.games}
        systems = [SYSTEM_PREFIX + id for id in sorted(self.project.system_files)]
        systems = [name for name in systems if name.removeprefix(SYSTEM_PREFIX) in used or self._is_kept_here(name)]
        messages = [MESSAGES] if self._is_kept_here(MESSAGES) else []
        return [*systems, *self.project.domains, COLLECTION, WORDS, *messages]

    def _is_kept_here(self, domain: str) -> bool:
        return self.is_own(domain) or any(self.has(domain, code) for code in self.catalogues.language_folders())

    def is_own(self, domain: str) -> bool:
        """Whether the project holds its source, and does not merely use or override the product's."""
        if domain.startswith(SYSTEM_PREFIX):
            return self.project.system_files[domain.removeprefix(SYSTEM_PREFIX)].is_relative_to(self.project.root)
        return not is_shared(domain) or self.project.root == SHIPPED

    def languages_of(self, domain: Domain) -> list[str]:
        """English comes first: the others quote it."""
        languages = {code for code, scope in self._scopes.items() if scope is None or domain.name in scope}
        if domain.name == MESSAGES and not self.is_own(MESSAGES):
            languages = set()
        for game in self.games:
            if domain.name in domains_of(game):
                languages.add(game.scenario.language)
        languages.discard(domain.language)
        languages.update(code for code in self.catalogues.language_folders() if self.has(domain.name, code))
        return sorted(languages - {PSEUDO}, key=lambda code: (code != "en", code))

    def find(self, domain: Domain, original: Original, language: str) -> Found:
        return self.catalogues.find(domain.name, original.key, original.source, domain.language, language)

    def progress(self) -> list[CatalogueProgress]:
        return [
            CatalogueProgress(
                domain.name, code, Counter(self.find(domain, one, code).state for one in domain.originals)
            )
            for domain in self.domains
            for code in self.languages_of(domain)
            if domain.originals
        ]
