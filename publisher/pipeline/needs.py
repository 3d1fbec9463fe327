"""Which entries each document shows, and which of them keep it from print. Documents are worded, but not set."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from publisher.kinds import KINDS, kinds_for
from publisher.kinds.pack import needless_for
from publisher.kinds.planning import Given, Target
from publisher.load.project import Project
from publisher.model.message import parse_message
from publisher.model.pack import PackGame
from publisher.model.scenario import Game
from publisher.pipeline.checking import check_scenario
from publisher.pipeline.records import Print, Setup
from publisher.pipeline.workers.documents import DocumentMaker
from publisher.problems import Problem
from publisher.translate.catalogues import Found
from publisher.translate.checks.numbers import bare_words
from publisher.translate.domains import COLLECTION, WORDS, domains_of
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.text.wordings import Wording
from publisher.translate.update.inventory import Inventory

SITE, JOB = "site", "job"
SiteWordings = Callable[[Project, Game, str], list[Wording]]


@dataclass(frozen=True)
class Shown:
    """One entry."""

    domain: Domain
    original: Original
    found: Found
    is_ready: bool

    @property
    def name(self) -> tuple[str, str | None]:
        return self.domain.name, self.original.key

    @property
    def words(self) -> int:
        return len(re.findall(r"[^\W\d_][\w'’-]*", bare_words(parse_message(self.original.source).parts)))


@dataclass(frozen=True)
class DocumentEntries:
    id: str
    kind: str
    """As `--kind` names it, or `site`, `book` or `job`."""
    language: str
    shown: tuple[Shown, ...]
    """In reading order."""

    @property
    def needs(self) -> list[Shown]:
        """The faulty first."""
        return sorted((it for it in self.shown if not it.is_ready), key=lambda it: it.found.state != "faulty")


class Survey:
    def __init__(self, inventory: Inventory, site_wordings: SiteWordings) -> None:
        self.inventory, self.project, self._site_wordings = inventory, inventory.project, site_wordings
        setup = Setup(str(self.project.root), str(self.project.root / "build/.cache"), "")
        self._documents = DocumentMaker(setup, self.project, inventory.catalogues)
        self._originals = {(d.name, it.key, it.source): (d, it) for d in inventory.domains for it in d.originals}
        self._errors = cache(
            lambda id: [it for it in check_scenario(self.project, id).problems if it.severity == "error"]
        )
        self.problems: list[Problem] = []
        """Of the scenarios that cannot be worded."""

    def games_in(self, language: str, ids: Collection[str] = ()) -> list[Game]:
        """Those that are named, or else those that the language is meant for."""
        inventory = self.inventory
        meant = {
            domain.name
            for domain in inventory.domains
            if language in (domain.language, *inventory.languages_of(domain))
        }
        return [game for game in inventory.games if game.id in (ids or meant)]

    def lacks_any(self, game: Game, language: str) -> bool:
        domains = (domain for domain in self.inventory.domains if domain.name in domains_of(game))
        return any(
            self.inventory.find(it, one, language).state != "translated" for it in domains for one in it.originals
        )

    def of_game(self, game: Game, language: str, kinds: Collection[str] = ()) -> Iterator[DocumentEntries]:
        if not self._is_sound(game):
            return
        for option, kind in kinds_for(pack=isinstance(game, PackGame)).items():
            if option in (kinds or [option]) and option not in needless_for(game):
                wordings = self._documents.wordings(Print(Target(kind.name, language, game.id)))
                yield self._entries(game.id, option, language, wordings)
        if SITE in (kinds or [SITE]):
            more = r"site\." + r"(?!pack|record|slips|tables|match)" * (not isinstance(game, PackGame))
            yield self._entries(game.id, SITE, language, self._site_wordings(self.project, game, language), more)

    def of_project(self, language: str) -> Iterator[DocumentEntries]:
        """The book, if all its chapters are meant for the language, and the print shop's job sheet."""
        chapters = self.project.chapters
        sound = {game.id for game in self.games_in(language) if game.id in chapters and self._is_sound(game)}
        if sound == {*chapters} and self.project.has_book:
            parts = tuple((Target(KINDS["booklet"].name, language, id), "") for id in chapters)
            wordings = self._documents.wordings(Print(Target("book", language), given=Given(parts)))
            yield self._entries(COLLECTION, "book", language, wordings)
        yield self._entries(COLLECTION, JOB, language, (), r"job\.")

    def _is_sound(self, game: Game) -> bool:
        errors = [problem for each in game.games for problem in self._errors(each.id)]
        self.problems += errors
        return not errors

    def _entries(
        self, id: str, kind: str, language: str, wordings: Iterable[Wording], pattern: str | None = None
    ) -> DocumentEntries:
        """The templates' words whose keys match `pattern` count too: which of them it needs depends on the PDFs."""
        states = {(it.domain, it.key, it.source): it.state for it in wordings if it.language == language}
        more = (name for name in self._originals if pattern and name[0] == WORDS and re.match(pattern, str(name[1])))
        shown = []
        for name in dict.fromkeys((*states, *more)):
            if name in self._originals:
                found = self.inventory.find(*self._originals[name], language)
                is_ready = found.state == "translated" or states.get((name[0], str(name[1]), name[2])) == "translated"
                shown.append(Shown(*self._originals[name], found, is_ready))
        return DocumentEntries(id, kind, language, tuple(shown))
