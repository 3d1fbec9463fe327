"""The `locales` commands that write catalogues from their sources."""

import click

from publisher.cli.options import variant_code
from publisher.cli.report import project_root, report, tell, tell_written, worded
from publisher.languages import PSEUDO
from publisher.load.folders import id_in, is_inside
from publisher.load.project import Project, open_project
from publisher.load.saving import remove_unfinished
from publisher.model.scenario import MODULE_PREFIX
from publisher.problems import Position, error, say
from publisher.translate.catalogues import Catalogues
from publisher.translate.update.editing import override, record_reviewer
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.plan import Update, plan_update


def read_language(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    """A language that can have catalogues."""
    language = variant_code(context, parameter, text)
    if language == PSEUDO:
        raise click.BadParameter(worded(say("the pseudo-language needs no catalogues")))
    return language


reference_option = click.option(
    "--reference",
    metavar="L",
    callback=read_language,
    help="The language to show beside the source. By default, English.",
)


@click.command("update")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a catalogue is out of date.")
def update_command(check: bool) -> None:
    """Bring the catalogues into line with the scenarios, systems and templates."""
    project = open_project(project_root())
    update = plan_update(Inventory(project))
    if check:
        message, hint = say("this catalogue is out of date"), say("run `publisher locales update`")
        stale = [
            error("stale-catalogue", Position(project.shown_name(path)), message, hint)
            for path in update.files
            if path in update.stale
        ]
        _report(project, Update(problems=update.problems + stale))
    else:
        save_update(project, update)


@click.command("add")
@click.argument("language", metavar="LANG", callback=read_language)
@click.argument("ids", metavar="[ID]...", nargs=-1)
@reference_option
def add_command(language: str, ids: tuple[str, ...], reference: str | None) -> None:
    """Start a language: write the catalogues that it needs, for these scenarios or for all."""
    project = open_project(project_root())
    catalogues = Catalogues(project)
    language = catalogues.to_start(language)
    update = plan_update(Inventory(project, added=[language], ids=project.select(ids) if ids else ()), reference or "")
    if catalogues.listed and language not in (*catalogues.listed, *project.collection.languages):
        tell(say("To build it by default, add `{language}` to `languages` in collection.yaml.", language=language))
    tell(say("`publisher locales status --lang {language}` says what each document needs.", language=language))
    save_update(project, update)


@click.command("override")
@click.argument("language", metavar="LANG", callback=read_language)
@click.argument("entry")
@click.argument("text")
def override_command(language: str, entry: str, text: str) -> None:
    """Print TEXT in place of a shipped term or label. ENTRY is its key, or what it prints now."""
    project = open_project(project_root())
    save_update(project, override(Inventory(project), Catalogues(project).to_start(language), entry, text))


@click.command("review")
@click.argument("id")
@click.argument("language", metavar="LANG", callback=read_language)
@click.argument("name")
def review_command(id: str, language: str, name: str) -> None:
    """Record that NAME has reviewed the translation of a scenario, a pack or a module."""
    project = open_project(project_root())
    language = Catalogues(project).to_start(language)
    module = MODULE_PREFIX + id_in(id).removeprefix(MODULE_PREFIX)
    is_module = module in project.domains and id_in(id) not in project.game_files
    save_update(
        project, record_reviewer(Catalogues(project), module if is_module else project.select([id])[0], language, name)
    )


def save_update(project: Project, update: Update) -> None:
    if is_inside(project.root / "locales", project.root):
        remove_unfinished(project.root / "locales")
    update.save()
    _report(project, update)


def _report(project: Project, update: Update) -> None:
    tell_written(map(project.shown_name, update.files))
    if not update.files and not update.problems:
        tell(say("The catalogues are up to date."))
    click.get_current_context().exit(report(update.problems))
