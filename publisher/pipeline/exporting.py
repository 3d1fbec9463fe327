"""Which entries go into a translator's spreadsheet, and in what order."""

from collections.abc import Collection
from dataclasses import replace

from publisher.pipeline.needs import Shown, Survey
from publisher.problems import ProblemError
from publisher.translate.domains import WORDS, domains_of, own_domains
from publisher.translate.po.catalogue import Entry
from publisher.translate.po.credits import unreviewed as unread_in
from publisher.translate.sheets.rows import RowMaker, Sheet
from publisher.translate.update.suggestions import Suggestions

_FOR_NAMES = ("labelled", "credits.translators", "credits.reviewers", "credits.awaits_review")
"""What the documents will need once a name is typed into the sheet."""


def sheet_for(
    survey: Survey,
    language: str,
    ids: Collection[str],
    kinds: Collection[str],
    reference: str | None,
    needed: bool,
    unreviewed: bool,
) -> Sheet:
    """Each entry stands where it is first printed. A scenario's texts that no document shows follow its others."""
    inventory, catalogues = survey.inventory, survey.inventory.catalogues
    entries: dict[tuple[str, str | None], Shown] = {}
    own = filter(None, (catalogues.own(domain.name, language) for domain in inventory.domains))
    unread = {id(entry) for catalogue in own for entry in unread_in(catalogue)}
    for game in survey.games_in(language, ids):
        shown = [entry for document in survey.of_game(game, language, kinds) for entry in document.shown]
        for domain in (it for it in inventory.domains if it.name in domains_of(game)):
            for original in domain.originals:
                found = inventory.find(domain, original, language)
                if domain.name == WORDS and original.key in _FOR_NAMES:
                    shown.append(Shown(domain, original, found, found.state == "translated"))
                elif not kinds and (domain.name in own_domains(game) or id(found.entry) in unread):
                    shown.append(Shown(domain, original, found, is_ready=True))
        for entry in shown:
            entries.setdefault(entry.name, entry)
    for document in () if ids or kinds else survey.of_project(language):
        entries |= {entry.name: entry for entry in document.shown if entry.name not in entries}
    if problems := [*inventory.problems, *survey.problems, *catalogues.unreadable]:
        raise ProblemError(*problems)

    def is_wanted(entry: Shown) -> bool:
        is_unread = id(entry.found.entry) in unread
        is_foreign = entry.domain.language != language or entry.found.entry is not None
        return (needed and not entry.is_ready) or (unreviewed and is_unread) if needed or unreviewed else is_foreign

    maker, suggestions, rows = RowMaker(inventory, language, reference or ""), Suggestions(inventory, language), []
    for entry in filter(is_wanted, entries.values()):
        row = maker.row(entry.domain, entry.original)
        offered = suggestions.for_entry(entry.domain, Entry(entry.original.key, entry.original.source)).translation
        if offered and not row.work.translation:
            row = replace(row, work=(work := replace(row.work, translation=offered, needs_work=True)), sent=work)
        rows.append(row)
    return Sheet(language, rows, reference=next(iter(maker.references)) if len(maker.references) == 1 else "")
