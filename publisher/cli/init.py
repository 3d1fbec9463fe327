"""`publisher init`: start a club project."""

from pathlib import Path

import click

from publisher.cli.options import language_code
from publisher.cli.report import project_option, tell, tell_written
from publisher.problems import say
from publisher.scaffold.starting import has_starter, start_project


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--lang", "language", default="en", metavar="L", callback=language_code, help="pl, fr, ru or en.")
def command(folder: Path, language: str) -> None:
    """Start a club project in DIR, with a starter scenario in the chosen language. Nothing is overwritten."""
    folder = (project_option() or Path()) / folder
    tell_written(start_project(folder, language))
    if not has_starter(language):
        tell(say("There is no starter in this language, so its words are in English."))
    tell(say("Next, go to the folder {folder} and run `publisher build` or `publisher serve`.", folder=folder))
