"""`publisher import`: make a scenario of a document."""

import unicodedata
from pathlib import Path

import click

from publisher.cli.options import language_code
from publisher.cli.report import project_root, report, tell, tell_written, worded
from publisher.importing.importer import import_file
from publisher.load.project import open_project
from publisher.problems import say
from publisher.scaffold.starting import add_files


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--id", metavar="ID", help="The scenario's id. By default, from the file's name.")
@click.option(
    "--lang", "language", metavar="L", callback=language_code, help="Its language. By default, the document's."
)
def command(file: Path, id: str | None, language: str | None) -> None:
    """Make a scenario of a .docx, .odt, .html, .md, .txt or .pdf file. Nothing is overwritten."""
    project = open_project(project_root())
    id = id and unicodedata.normalize("NFC", id).removesuffix(".yaml")
    imported = import_file(project, file, id, language, worded)
    tell_written(add_files(project.root, imported.files))
    click.echo()
    report(imported.problems)
    tell(say("Next, run `publisher serve`, or `publisher build {name}`.", name=imported.id))
