"""`publisher new`: add a scenario, a module or a pack to the project."""

import unicodedata

import click

from publisher.cli.options import language_code
from publisher.cli.report import project_root, tell, tell_written
from publisher.load.project import open_project
from publisher.problems import say
from publisher.scaffold.borrowing import borrowed_files, find_original
from publisher.scaffold.starting import FOLDERS, add_files, has_starter, starter_file


@click.command("new")
@click.argument("id")
@click.option(
    "--kind", type=click.Choice(list(FOLDERS), case_sensitive=False), default="scenario", help="What to start."
)
@click.option(
    "--lang", "language", metavar="L", callback=language_code, help="Its language. By default, the project's."
)
@click.option("--system", metavar="ID", help="Its game system. By default, generic.")
@click.option(
    "--from", "origin", metavar="ID|FILE", help="Copy this scenario or pack: yours, a shipped one, or another club's."
)
def command(id: str, kind: str, language: str | None, system: str | None, origin: str | None) -> None:
    """Add the scenario, module, event or campaign ID. A copy brings all that it needs. Nothing is overwritten."""
    project, id = open_project(project_root()), unicodedata.normalize("NFC", id).removesuffix(".yaml")
    if origin is None:
        language = language or project.collection.language
        tell_written(add_files(project.root, starter_file(project, id, language, system or "generic", kind)))
        if not has_starter(language):
            tell(say("There is no starter in this language, so its words are in English."))
        return
    lender, game = find_original(project, origin)
    tell_written(add_files(project.root, borrowed_files(project, id, lender, game)))
    own_language, own_system = game.scenario.language, game.scenario.system
    if language not in (None, own_language) or system not in (None, own_system):
        kept = say(
            "A copy keeps its language ({language}) and its system ({system}).",
            language=own_language,
            system=own_system,
        )
        tell(kept)
