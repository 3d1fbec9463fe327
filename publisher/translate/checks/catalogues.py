"""The check of one catalogue."""

from collections.abc import Callable, Iterator
from functools import partial

from publisher.languages import base_of, language_meant, spelt
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, note, say, warning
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


def entry_checker(catalogues: Catalogues, domain: Domain, language: str) -> Callable[[Found], list[Problem]]:
    """`problems_of`, for the entries of one catalogue."""
    glossary = Glossary(domain.game, catalogues, language) if domain.game else None
    return partial(problems_of, glossary=glossary, translated=base_of(language) != domain.language)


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
    check, unfinished = entry_checker(catalogues, domain, language), 0
    for original in domain.originals:
        found = catalogues.find(domain.name, original.key, original.source, domain.language, language)
        if found.state in ("missing", "fuzzy"):
            unfinished += 1
        elif found.position and found.position.file == catalogue.file:
            yield from check(found)
    if catalogue.is_copied and base_of(language) != domain.language:
        message = say("much of this catalogue only repeats the source, and counts as untranslated")
        hint = say("run `publisher locales update`, which marks those entries, then translate them")
        yield warning("same-as-source", Position(catalogue.file), message, hint)
    if unfinished:
        # Work in hand is no fault: it is the build that holds its documents back.
        message = say("entries that are missing or fuzzy: {count}", count=unfinished)
        hint = say("`publisher locales status --list` lists those that a document needs")
        yield note("unfinished-catalogue", Position(catalogue.file), message, hint)


def untranslated_modules(catalogues: Catalogues, game: Game) -> Iterator[Problem]:
    """Without them, a scenario cannot be printed even in its own language."""
    language = game.scenario.language
    for used in game.modules:
        if used.module.language != language and not catalogues.files(used.domain, language):
            message = say("`{key}` has no translation into `{language}`", key=used.id, language=language)
            hint = say("run `publisher locales update`, then translate it")
            yield note("unfinished-catalogue", used.module.at("language"), message, hint)


def unused_folders(catalogues: Catalogues) -> Iterator[Problem]:
    """Those with catalogues in them, whose names are no language's, or a second name for one."""
    folders = catalogues.language_folders()
    for folder in sorted(
        {path.parents[1] for path in catalogues.folder.glob("*/LC_MESSAGES/*.po")} - {*folders.values()}
    ):
        position = Position(catalogues.project.shown_name(folder))
        if twin := next((it for it in folders.values() if spelt(it.name) == spelt(folder.name)), None):
            message = say(
                "this folder is not used: its language is in {folder}", folder=catalogues.project.shown_name(twin)
            )
            yield note("unused-folder", position, message, say("keep one of the two"))
        else:
            meant = language_meant(folder.name)
            hint = say("rename it to `{name}`", name=meant) if meant else say("write a code such as pl, fr, ru or en")
            yield note("unused-folder", position, say("this folder is not used: its name is no language's code"), hint)
