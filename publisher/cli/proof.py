"""`publisher proof`: set a translation beside its original, for review."""

from pathlib import Path

import click

from publisher.cli.locales.catalogues import read_language
from publisher.cli.report import project_root, tell, worded
from publisher.languages import among
from publisher.load.project import open_project
from publisher.load.saving import write_whole
from publisher.problems import ProblemError, say
from publisher.translate.catalogues import Catalogues
from publisher.translate.proof import Proof


@click.command("proof")
@click.argument("id")
@click.option("--lang", "language", metavar="LANG", required=True, callback=read_language, help="The translation.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="In place of build/proofs/.")
def command(id: str, language: str, out: Path | None) -> None:
    """Write one HTML file with a scenario and its translation side by side, and the problems marked."""
    project = open_project(project_root())
    game = project.game(project.select([id])[0])
    catalogues = Catalogues(project)
    if (language := among(language, catalogues.language_folders())) == game.scenario.language:
        raise click.UsageError(worded(say("`{language}` is the language of the original", language=language)))
    proof = Proof(game, language, catalogues)
    if catalogues.unreadable:
        raise ProblemError(*catalogues.unreadable)
    path = (out or project.root / "build" / "proofs") / f"{game.id}-proof-{language}.html"
    write_whole(path, proof.html().encode("utf-8"))
    tell(say("Wrote {name}", name=project.shown_name(path)))
