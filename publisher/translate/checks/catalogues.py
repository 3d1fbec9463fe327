"""The catalogues' part of `publisher check`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from publisher.load.project import Project
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, note, say
from publisher.rules.checks.prose import check_text
from publisher.translate.catalogues import Catalogues, Found
from publisher.translate.checks.doubts import doubts_about
from publisher.translate.checks.glossary import Glossary
from publisher.translate.domains import COLLECTION, MESSAGES, PRODUCT_LANGUAGE, SYSTEM_PREFIX, WORDS
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.extract.sources import game_domain, read_domain
from publisher.translate.po.catalogue import Catalogue


def check_catalogues(project: Project, games: Iterable[Game], catalogues: Catalogues) -> list[Problem]:
    """The project's own catalogues for these scenarios, for systems, and for the collection and the templates."""
    problems = [
        problem
        for text in project.collection.texts()
        for problem in check_text(text, project.collection.language, {}, {})
    ]
    domains = [game_domain(game) for game in games]
    for name in (*(SYSTEM_PREFIX + id for id in project.system_files), COLLECTION):
        if _languages(catalogues, name) and (domain := read_domain(project, name)[0]):
            domains.append(domain)
    for domain in domains:
        for language in _languages(catalogues, domain.name):
            problems += _check_catalogue(domain, language, catalogues)
    for name in (WORDS, MESSAGES):
        for language in _languages(catalogues, name):
            problems += _check_catalogue(_as_catalogued(name, language, catalogues), language, catalogues)
    return list(dict.fromkeys(problems))


def problems_of(found: Found, glossary: Glossary | None, translated: bool = True) -> list[Problem]:
    """Why an entry cannot be printed, and what is doubtful about it."""
    if found.state in ("translated", "faulty") and found.entry and found.position:
        return [*found.problems, *doubts_about(found.entry, found.position, glossary, translated)]
    return list(found.problems)


def _languages(catalogues: Catalogues, domain: str) -> list[str]:
    return [language for language in catalogues.language_folders() if catalogues.path(domain, language).is_file()]


def _as_catalogued(name: str, language: str, catalogues: Catalogues) -> Domain:
    """Extracting from code and templates is slow, and a catalogue's own list of messages does for a check."""
    catalogue = catalogues.read(catalogues.path(name, language))
    messages = catalogue.current if isinstance(catalogue, Catalogue) else ()
    return Domain(name, PRODUCT_LANGUAGE, tuple(Original(key, source, Position()) for key, source in messages))


def _check_catalogue(domain: Domain, language: str, catalogues: Catalogues) -> Iterator[Problem]:
    catalogue = catalogues.read(catalogues.path(domain.name, language))
    if not isinstance(catalogue, Catalogue):
        yield from catalogue
        return
    glossary = Glossary(domain.game, catalogues, language) if domain.game else None
    unfinished = 0
    for original in domain.originals:
        found = catalogues.find(domain.name, original.key, original.source, domain.language, language)
        if found.state in ("missing", "fuzzy"):
            unfinished += 1
        elif found.position and found.position.file == catalogue.file:
            yield from problems_of(found, glossary, language != domain.language)
    if unfinished:
        # Work in hand is no fault: it is the build that holds its documents back.
        message = say("entries that are missing or fuzzy: {count}", count=unfinished)
        hint = say("run `publisher locales update`, then translate them")
        yield note("unfinished-catalogue", Position(catalogue.file), message, hint)
