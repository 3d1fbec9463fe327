"""`publisher locales status`."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from publisher.cli.locales.catalogues import read_language
from publisher.cli.report import as_json, project_root, report, tell, worded
from publisher.kinds import SCENARIO_KINDS
from publisher.languages import among
from publisher.load.project import open_project
from publisher.problems import Phrase, Position, Problem, ProblemError, has_errors, say
from publisher.translate.catalogues import STATES
from publisher.translate.checks.catalogues import unused_folders
from publisher.translate.domains import domains_of
from publisher.translate.po.credits import has_review, unreviewed
from publisher.translate.update.inventory import CatalogueProgress, Inventory

if TYPE_CHECKING:
    from publisher.pipeline.needs import DocumentEntries, Survey

_STATES = {
    "translated": say("translated"),
    "fuzzy": say("fuzzy"),
    "missing": say("missing"),
    "faulty": say("faulty"),
    "unreviewed": say("unreviewed"),
}
_Data = dict[str, Any]


def survey_of(inventory: Inventory) -> "Survey":
    from publisher.pipeline.needs import Survey
    from publisher.site.pages import site_wordings

    return Survey(inventory, site_wordings)


kind_option = click.option(
    "--kind",
    "kinds",
    type=click.Choice([*SCENARIO_KINDS, "site"], case_sensitive=False),
    multiple=True,
    help="All, if left out.",
)


@click.command("status")
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--lang", "language", metavar="L", callback=read_language, help="Only this language.")
@kind_option
@click.option(
    "--list", "lists", is_flag=True, help="List the entries that are needed or unreviewed, with file and line."
)
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="The form of the output.")
def status_command(
    ids: tuple[str, ...], language: str | None, kinds: tuple[str, ...], lists: bool, format: str
) -> None:
    """Say how far each catalogue has come, and how many entries and words keep each document from print."""
    project = open_project(project_root())
    inventory, ids = Inventory(project), tuple(project.select(ids)) if ids else ()
    language = language and among(language, inventory.catalogues.language_folders())
    domains = {name for game in inventory.games if game.id in ids for name in domains_of(game)}
    progress = [
        it
        for it in inventory.progress()
        if it.language == (language or it.language) and (it.domain in domains or not ids)
    ]
    catalogues = [_catalogue(row) for row in sorted(progress, key=lambda row: row.language)]
    problems = [*inventory.problems, *inventory.catalogues.unreadable, *unused_folders(inventory.catalogues)]
    languages = dict.fromkeys(row.language for row in progress if row.counts["translated"] < row.counts.total())
    documents = [_document(inventory, it) for it in _documents(inventory, sorted(languages), ids, kinds, problems)]
    problems, reviews = list(dict.fromkeys(problems)), list(_reviews(inventory, progress))
    if format == "json":
        answer = {"catalogues": catalogues, "documents": documents, "reviews": reviews}
        answer["problems"] = list(map(as_json, problems))
        click.echo(json.dumps(answer, ensure_ascii=False, indent=2))
        raise SystemExit(int(has_errors(problems)))
    _show(catalogues, documents, reviews, lists=lists)
    raise SystemExit(report(problems))


def _documents(
    inventory: Inventory, languages: list[str], ids: tuple[str, ...], kinds: tuple[str, ...], problems: list[Problem]
) -> Iterator["DocumentEntries"]:
    """Those that wait. What keeps any from being counted is a note: it is for `check` to fail."""
    if not languages:
        return
    survey = survey_of(inventory)
    try:
        for language in languages:
            games = [game for game in survey.games_in(language, ids) if survey.lacks_any(game, language)]
            own = (document for game in games for document in survey.of_game(game, language, kinds))
            shared = survey.of_project(language) if games and not ids and not kinds else ()
            yield from (document for document in (*own, *shared) if document.needs)
    except ProblemError as lack:
        survey.problems += lack.problems
    problems += (replace(it, severity="note") for it in survey.problems if it not in problems)


def _catalogue(row: CatalogueProgress) -> _Data:
    counts: _Data = {state: row.counts[state] for state in STATES}
    return {"language": row.language, "domain": row.domain, "total": row.counts.total(), **counts}


def _reviews(inventory: Inventory, progress: list[CatalogueProgress]) -> Iterator[_Data]:
    """Of the catalogues that have had one."""
    for row in progress:
        if (own := inventory.catalogues.own(row.domain, row.language)) and has_review(own):
            unread = [_entry(Position(own.file, it.line), it.key, "unreviewed", it.source) for it in unreviewed(own)]
            yield {"language": row.language, "domain": row.domain, "unreviewed": unread}


def _entry(at: Position, key: str | None, state: str, source: str) -> _Data:
    return {"file": at.file, "line": at.line, "key": key, "state": state, "source": source}


def _document(inventory: Inventory, document: "DocumentEntries") -> _Data:
    needs = []
    for need in document.needs:
        path = inventory.catalogues.path(need.domain.name, document.language)
        at = need.found.position or Position(inventory.project.shown_name(path))
        needs.append(_entry(at, need.original.key, need.found.state, need.original.source))
    counts = {"entries": len(needs), "words": sum(need.words for need in document.needs)}
    return {"language": document.language, "id": document.id, "kind": document.kind, **counts, "needs": needs}


def _show(catalogues: list[_Data], documents: list[_Data], reviews: list[_Data], *, lists: bool) -> None:
    if not catalogues:
        tell(say("There are no translations yet: start one with `publisher locales add LANG`."))
        return
    unread = {(it["language"], it["domain"]): len(it["unreviewed"]) for it in reviews}
    rows = [[it["language"], it["domain"], *(it[state] for state in STATES)] for it in catalogues]
    rows = [[*row, unread.get((row[0], row[1]), "–")] if reviews else row for row in rows]
    _table([say("language"), say("catalogue"), *_STATES.values()][: len(rows[0])], rows)
    if documents:
        click.echo()
        tell(say("What each document still needs. They share many entries."))
        rows = [[it["language"], f"{it['id']} {it['kind']}", it["entries"], it["words"]] for it in documents]
        _table([say("language"), say("document"), say("entries"), say("words")], rows)
    entries = [
        *(it for row in documents for it in row["needs"]),
        *(it for row in reviews for it in row["unreviewed"]),
    ]
    if entries:
        click.echo()
    if entries and not lists:
        tell(say("`--list` lists them with file and line, and `publisher locales export` makes a spreadsheet."))
    for it in sorted({(it["file"], it["key"]): it for it in entries if lists}.values(), key=_urgency):
        source = textwrap.shorten(it["source"], 60, placeholder="…")
        click.echo(f"{Position(it['file'], it['line'])}: {worded(_STATES[it['state']])}: {it['key']}: {source}")


def _urgency(entry: _Data) -> tuple[object, ...]:
    return entry["state"] != "faulty", entry["file"], entry["line"]


def _table(headings: Sequence[Phrase], body: Sequence[Sequence[object]]) -> None:
    rows = [[*map(worded, headings)], *([*map(str, row)] for row in body)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(cell.ljust(widths[n]) if n < 2 else cell.rjust(widths[n]) for n, cell in enumerate(row)))
