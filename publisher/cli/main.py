"""The `publisher` command. Each subcommand is imported only when it is run."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from publisher.cli.report import FORMAT, MESSAGES, PROJECT, report, worded
from publisher.cli.usage import Group, speaking, value_of
from publisher.problems import MachineError, ProblemError, nearest, say, system_error

_MESSAGES = "PUBLISHER_MESSAGES"
COMMANDS = {
    "init": say("Start a club project in a new folder."),
    "new": say("Add a scenario, blank or copied from another."),
    "import": say("Make a scenario of a Word file or another document."),
    "check": say("Find the problems in scenarios and catalogues."),
    "build": say("Make the booklets, cards and scoring sheets."),
    "serve": say("See the pages, and edit on them."),
    "site": say("Write the club's web site."),
    "score": say("Work out the result of a game."),
    "odds": say("Show the exact chances of a scenario's rolls."),
    "locales": say("Update, add and survey translations."),
    "proof": say("Set a translation beside its original, for review."),
    "preflight": say("Check PDFs before they go to a print shop."),
    "schema": say("Print the JSON Schema of the file format."),
    "doctor": say("Say what this machine lacks, and how to install it."),
}


class Commands(Group):
    """Loads commands lazily, and turns what stops them into a report and an exit status."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"publisher.cli.{cmd_name.replace('import', 'importing')}").command
        return command

    def summaries(self) -> list[tuple[str, str]]:
        return [(name, summary.template) for name, summary in COMMANDS.items()]

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        ctx.meta[MESSAGES] = ctx.params.get("messages")
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(worded(say("No such command '{name}': {hint}", name=args[0], hint=nearest(args[0], COMMANDS))))
        # A program that asked for JSON must get it even when the command stops early.
        ctx.meta[FORMAT] = asked if (asked := value_of("--format", args)) in ("json", "github") else "text"
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProblemError as stop:
            report(stop.problems, ctx.meta.get(FORMAT, "text"))
            ctx.exit(3 if isinstance(stop, MachineError) else 1)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as failure:
            report([system_error(failure)], ctx.meta[FORMAT])
            ctx.exit(3)

    def main(self, args: Any = None, *more: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A terminal keeps its own encoding, unless that is the bare ASCII of an unset locale.
                keep = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
                stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="backslashreplace")
        with speaking(value_of("--messages", sys.argv[1:] if args is None else args) or os.environ.get(_MESSAGES)):
            return super().main(args, *more, **kwargs)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "project",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="PROJECT",
    help="The project's folder. By default, the nearest one upward that has content/.",
)
@click.option(
    "--messages",
    metavar="LANG",
    envvar=_MESSAGES,
    help="The language of problems and help: pl, fr, ru or en. By default, your system's.",
)
@click.version_option(package_name="publisher", message="publisher %(version)s")
@click.pass_context
def main(context: click.Context, project: Path | None, messages: str | None) -> None:
    """Turn wargame scenarios into checked, translated, print-ready booklets, cards and scoring sheets."""
    context.meta[PROJECT], context.meta[MESSAGES] = project, messages
