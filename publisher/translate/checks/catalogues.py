"""The check of one catalogue."""

from collections.abc import Iterator

from publisher.model.scenario import Game
from publisher.problems import Position, Problem, note, say
from publisher.translate.catalogues import Catalogues, Found
from publisher.translate.checks.doubts import doubts_about
from publisher.translate.checks.glossary import Glossary
from publisher.translate.domains import MESSAGES, PRODUCT_LANGUAGE, WORDS
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.extract.sources import game_domain, read_domain
from publisher.translate.po.catalogue import Catalogue


def problems_of(found: Found, glossary: Glossary | None, translated: bool = True) -> list[Problem]:
    """Why an entry cannot be printed, and what is doubtful about it."""
    if found.state in ("translated", "faulty") and found.entry and found.position:
        return [*found.problems, *doubts_about(found.entry, found.position, glossary, translated)]
    return list(found.problems)


def _domain(catalogues: Catalogues, name: str, catalogue: Catalogue) -> Domain | None:
    if name in (WORDS, MESSAGES):
        # Extracting from code and templates is slow, and a catalogue's own list of messages does for a check.
        return Domain(name, PRODUCT_LANGUAGE, tuple(Original(*message, Position()) for message in catalogue.current))
    if name not in catalogues.project.domains:
        return read_domain(catalogues.project, name)[0]
    game, _ = catalogues.project.owner_of(name)
    # With its language or title unread, a scenario would make sound catalogues look wrong.
    return game_domain(game) if game and not game.unread & {"language", "title", "name"} else None


def check_catalogue(catalogues: Catalogues, name: str, language: str) -> Iterator[Problem]:
    """The project's own catalogue of this name, if it has one."""
    if not (path := catalogues.path(name, language)).is_file():
        return
    if not isinstance(catalogue := catalogues.read(path), Catalogue):
        yield from catalogue
        return
    if (domain := _domain(catalogues, name, catalogue)) is None:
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


def untranslated_modules(catalogues: Catalogues, game: Game) -> Iterator[Problem]:
    """Without them, a scenario cannot be printed even in its own language."""
    language = game.scenario.language
    for used in game.modules:
        if used.module.language != language and not catalogues.files(used.domain, language):
            message = say("`{key}` has no translation into `{language}`", key=used.id, language=language)
            hint = say("run `publisher locales update`, then translate it")
            yield note("unfinished-catalogue", used.module.at("language"), message, hint)
