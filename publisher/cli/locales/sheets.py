"""`publisher locales export` and `import`."""

from pathlib import Path
from typing import Any

import click

from publisher.cli.locales.catalogues import read_language, reference_option, save_update
from publisher.cli.locales.status import kind_option, survey_of
from publisher.cli.report import project_root, tell, worded
from publisher.load.project import open_project
from publisher.load.saving import write_whole
from publisher.problems import Position, ProblemError, error, say
from publisher.translate.catalogues import Catalogues
from publisher.translate.update.inventory import Inventory, started_languages


@click.command("export")
@click.argument("language", metavar="LANG", callback=read_language)
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--out", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="By default, LANG.xlsx.")
@click.option("--needed", is_flag=True, help="Only the entries that keep a document from print.")
@click.option("--unreviewed", is_flag=True, help="Only the translations that no reviewer has read.")
@kind_option
@reference_option
@click.option("--force", is_flag=True, help="Replace the file, even if someone has worked in it.")
def export_command(language: str, ids: tuple[str, ...], out: Path | None, force: bool, **choice: Any) -> None:
    """Write a spreadsheet for a translator or a reviewer, with a row for each entry."""
    from publisher.pipeline.exporting import sheet_for
    from publisher.translate.sheets.workbook import to_bytes

    project = open_project(project_root())
    language, ids = Catalogues(project).to_start(language), tuple(project.select(ids)) if ids else ()
    path = out or Path(f"{language}.xlsx")
    if path.suffix.lower() != ".xlsx":
        raise click.BadParameter(worded(say("write it like {example}", example=f"--out {language}.xlsx")))
    if path.exists() and not force and _holds_work(path):
        message = say("this file holds someone's work, and is not replaced")
        raise ProblemError(
            error("file-exists", Position(str(path)), message, say("choose another `--out`, or add `--force`"))
        )
    is_started = language in started_languages(Catalogues(project))
    inventory = Inventory(project, added=[language] * (bool(ids) or not is_started), ids=ids)
    sheet = sheet_for(survey_of(inventory), language, ids, **choice)
    write_whole(path, to_bytes(sheet, worded))
    tell(say("Wrote {name}. Rows: {count}.", name=path, count=len(sheet.rows)))


def _holds_work(path: Path) -> bool:
    from publisher.translate.sheets.workbook import read_sheet

    try:
        sheet = read_sheet(path)
    except ProblemError:
        return path.stat().st_size > 0
    return bool(sheet.translator or sheet.reviewer or sheet.problems) or any(row.work != row.sent for row in sheet.rows)


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_command(file: Path) -> None:
    """Take a spreadsheet's translations, comments and review back into the catalogues."""
    from publisher.translate.sheets.taking import take_back
    from publisher.translate.sheets.workbook import read_sheet

    project, sheet = open_project(project_root()), read_sheet(file)
    sheet.language = Catalogues(project).to_start(sheet.language)
    ids = [id for id in project.game_files if any(row.domain == id for row in sheet.rows)]
    is_started = sheet.language in started_languages(Catalogues(project))
    inventory = Inventory(project, added=[sheet.language] * (not is_started), ids=ids)
    changed, empty = sum(it.work != it.sent for it in sheet.rows), sum(not it.work.translation for it in sheet.rows)
    tell(say("Rows: {count}. Changed: {changed}. Empty: {empty}.", count=len(sheet.rows), changed=changed, empty=empty))
    if sheet.reviewer:
        tell(say("Reviewer: {name}", name=sheet.reviewer))
    save_update(project, take_back(inventory, sheet, str(file)))
