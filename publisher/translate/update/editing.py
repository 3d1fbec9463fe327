"""Small changes to one catalogue: an override, or a reviewer's name."""

from dataclasses import replace

from publisher.problems import Position, ProblemError, error, nearest, say
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.faults import faults_of
from publisher.translate.domains import MESSAGES, is_shared
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.po.catalogue import Catalogue
from publisher.translate.po.credits import has_outrun_its_review, sealed, with_review
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.notes import NoteWriter
from publisher.translate.update.plan import Update, blank_catalogue


def _own(catalogues: Catalogues, domain: str, language: str) -> Catalogue:
    catalogue = catalogues.read(catalogues.path(domain, language))
    if not isinstance(catalogue, Catalogue):
        raise ProblemError(*catalogue)
    return catalogue


def to_change(catalogues: Catalogues, domain: Domain, language: str) -> Catalogue:
    """The project's catalogue, with its review sealed, or else a blank one."""
    if catalogues.path(domain.name, language).is_file():
        return sealed(_own(catalogues, domain.name, language))
    return blank_catalogue(domain, language)


def record_reviewer(catalogues: Catalogues, scenario: str, language: str, name: str) -> Update:
    path = catalogues.path(scenario, language)
    if not path.is_file():
        message = say("`{key}` has no translation into `{language}`", key=scenario, language=language)
        hint = say("a reviewer of the original is named in the scenario, under `credits`")
        raise ProblemError(error("missing-translation", Position(catalogues.project.shown_name(path)), message, hint))
    catalogue = _own(catalogues, scenario, language)
    shared = (it for it in sorted(path.parent.glob("*.po")) if is_shared(it.stem))
    read = {it: _own(catalogues, it.stem, language) for it in shared}
    read = {path: catalogue} | {it: own for it, own in read.items() if has_outrun_its_review(own)}
    return Update({it: with_review(own, name, own.current.values()) for it, own in read.items()})


def override(inventory: Inventory, language: str, wanted: str, text: str) -> Update:
    """Give one shipped term or label the club's own words. It is named by its key, or by what it prints now."""
    domain, original = _shipped_message(inventory, language, wanted)
    catalogues, path = inventory.catalogues, inventory.catalogues.path(domain.name, language)
    catalogue = to_change(catalogues, domain, language)
    name = original.key, original.source
    entry = catalogue.current.get(name) or NoteWriter(domain, catalogues, language).entry(original)
    entry = entry.changed(translation=text, flags=tuple(f for f in entry.flags if f != "fuzzy"), previous=None)
    if faults := faults_of(entry, Position(), domain.language, language):
        raise ProblemError(*faults)
    others = tuple(other for other in catalogue.entries if (other.key, other.source) != name)
    return Update({path: replace(catalogue, entries=(entry, *others))})


def _shipped_message(inventory: Inventory, language: str, wanted: str) -> tuple[Domain, Original]:
    names: dict[str, dict[str, tuple[Domain, Original]]] = {}
    for domain in inventory.domains:
        for original in domain.originals if is_shared(domain.name) and domain.name != MESSAGES else ():
            entry, full_name = inventory.find(domain, original, language).entry, f"{domain.name}:{original.key}"
            for name in (full_name, original.key or "", entry.translation if entry else original.source):
                names.setdefault(name, {})[full_name] = domain, original
    if wanted not in names:
        message = say("there is no term or label `{name}`", name=wanted)
        raise ProblemError(error("unknown-entry", Position(), message, nearest(wanted, names)))
    if len(names[wanted]) > 1:
        message = say("`{name}` could mean more than one entry", name=wanted)
        hint = say("use one of: {names}", names=", ".join(names[wanted]))
        raise ProblemError(error("unknown-entry", Position(), message, hint))
    return next(iter(names[wanted].values()))
