"""Lines of text in columns, and the one scenario that a command is about."""

from collections.abc import Sequence

import click

from publisher.cli.report import project_root
from publisher.load.project import open_project
from publisher.model.scenario import Game
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator


def open_scenario(id: str) -> tuple[Game, Translator]:
    """The translator is for the scenario's own language."""
    project = open_project(project_root())
    game = project.game(project.select([id])[0])
    return game, Translator(game.scenario.language, Catalogues(project), game)


def echo_columns(rows: Sequence[Sequence[str]], indent: int = 2) -> None:
    widths = [
        max(len(row[column]) for row in rows if column < len(row)) for column in range(max(map(len, rows), default=0))
    ]
    for row in rows:
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False))
        click.echo(" " * indent + "".join(c if c.isprintable() else " " for c in line).rstrip())
