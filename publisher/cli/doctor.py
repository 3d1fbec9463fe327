"""`publisher doctor`: say what the machine lacks."""

import platform
import sys
from importlib import metadata

import click

from publisher.cli.report import report, tell
from publisher.pipeline.trial import trial_problems
from publisher.problems import has_errors, say
from publisher.render.weasy.machine import machine_problems


@click.command("doctor")
def command() -> None:
    """Say what this machine lacks for printing, and the command that installs it."""
    click.echo(f"publisher {metadata.version('publisher')}, Python {platform.python_version()}, {platform.platform()}")
    click.echo(sys.executable)
    problems = machine_problems()
    if not has_errors(problems):
        problems += trial_problems()
    report(problems)
    if has_errors(problems):
        raise click.exceptions.Exit(3)
    tell(say("This machine can check and print scenarios."))
