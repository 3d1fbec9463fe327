"""`publisher locales`: update, add and survey translations."""

import json

import click

from publisher.cli.options import language_code
from publisher.cli.report import as_json, project_root, report, tell, tell_written, worded
from publisher.cli.usage import Group
from publisher.languages import PSEUDO
from publisher.load.folders import id_in, is_inside
from publisher.load.project import Project, open_project
from publisher.load.saving import remove_unfinished
from publisher.model.scenario import MODULE_PREFIX
from publisher.problems import Position, error, say
from publisher.translate.catalogues import STATES, Catalogues
from publisher.translate.update.editing import override, record_reviewer
from publisher.translate.update.inventory import CatalogueProgress, Inventory
from publisher.translate.update.plan import Update, plan_update


def read_language(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    """A language that can have catalogues."""
    language = language_code(context, parameter, text)
    if language == PSEUDO:
        raise click.BadParameter(worded(say("the pseudo-language needs no catalogues")))
    return language


@click.group("locales", cls=Group)
def command() -> None:
    """Update, add and survey translations."""


@command.command("update")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a catalogue is out of date.")
def update_command(check: bool) -> None:
    """Bring the catalogues into line with the scenarios, systems and templates."""
    project = open_project(project_root())
    update = plan_update(Inventory(project))
    if check:
        message, hint = say("this catalogue is out of date"), say("run `publisher locales update`")
        stale = [error("stale-catalogue", Position(project.shown_name(path)), message, hint) for path in update.files]
        _report(project, Update(problems=update.problems + stale))
    else:
        _save(project, update)


@command.command("add")
@click.argument("language", metavar="LANG", callback=read_language)
def add_command(language: str) -> None:
    """Start a language: write every catalogue that it needs."""
    project = open_project(project_root())
    update = plan_update(Inventory(project, added=[language]))
    if project.collection.languages and language not in project.collection.languages:
        tell(say("To build it by default, add `{language}` to `languages` in collection.yaml.", language=language))
    _save(project, update)


@command.command("override")
@click.argument("language", metavar="LANG", callback=read_language)
@click.argument("entry")
@click.argument("text")
def override_command(language: str, entry: str, text: str) -> None:
    """Print TEXT in place of a shipped term or label. ENTRY is its key, or what it prints now."""
    project = open_project(project_root())
    _save(project, override(Inventory(project), language, entry, text))


@command.command("review")
@click.argument("id")
@click.argument("language", metavar="LANG", callback=read_language)
@click.argument("name")
def review_command(id: str, language: str, name: str) -> None:
    """Record that NAME has reviewed the translation of a scenario, a pack or a module."""
    project = open_project(project_root())
    module = MODULE_PREFIX + id_in(id).removeprefix(MODULE_PREFIX)
    is_module = module in project.domains and id_in(id) not in project.game_files
    _save(
        project, record_reviewer(Catalogues(project), module if is_module else project.select([id])[0], language, name)
    )


@command.command("status")
@click.option("--format", type=click.Choice(["text", "json"]), default="text")
def status_command(format: str) -> None:
    """Count the translated, fuzzy, missing and faulty entries of each language and scenario."""
    inventory = Inventory(open_project(project_root()))
    progress = sorted(inventory.progress(), key=lambda row: row.language)
    problems = list(dict.fromkeys(inventory.problems + inventory.catalogues.unreadable))
    if format == "json":
        rows = [
            {"language": row.language, "domain": row.domain, "total": row.counts.total()}
            | {state: row.counts[state] for state in STATES}
            for row in progress
        ]
        answer = {"catalogues": rows, "problems": list(map(as_json, problems))}
        click.echo(json.dumps(answer, ensure_ascii=False, indent=2))
    elif progress:
        click.echo(_table(progress))
    else:
        tell(say("There are no translations yet: start one with `publisher locales add LANG`."))
    click.get_current_context().exit(report(problems) if format == "text" else int(bool(problems)))


def _table(progress: list[CatalogueProgress]) -> str:
    headings = say("language"), say("catalogue"), say("translated"), say("fuzzy"), say("missing"), say("faulty")
    rows = [list(map(worded, headings))]
    rows += [[row.language, row.domain, *(str(row.counts[state]) for state in STATES)] for row in progress]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(widths[n]) if n < 2 else cell.rjust(widths[n]) for n, cell in enumerate(row))
        for row in rows
    )


def _save(project: Project, update: Update) -> None:
    if is_inside(project.root / "locales", project.root):
        remove_unfinished(project.root / "locales")
    update.save()
    _report(project, update)


def _report(project: Project, update: Update) -> None:
    tell_written(map(project.shown_name, update.files))
    if not update.files and not update.problems:
        tell(say("The catalogues are up to date."))
    click.get_current_context().exit(report(update.problems))
