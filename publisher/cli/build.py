"""`publisher build`."""

import sys
import time
from pathlib import Path
from typing import Any

import click

from publisher.cli.report import project_root, report, tell, worded
from publisher.kinds import SCENARIO_KINDS
from publisher.kinds.base import EDITIONS
from publisher.pipeline.build import build
from publisher.pipeline.request import BuildReport, Progress, Request
from publisher.problems import say

_SETTINGS = ("paper", "card_size", "duplex", "ink", "crop_marks")
_MOST_LISTED = 12


def _languages(_context: click.Context, _option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_language(text) for given in typed for text in given.split(",")))


def _language(text: str) -> str:
    from publisher.languages import spelt

    halves = list(dict.fromkeys(spelt(half) or "" for half in text.split("+")))
    if len(halves) > 2 or not all(halves):
        message = say("`{text}` is neither a language, such as fr, nor a pair, such as pl+fr", text=text)
        raise click.BadParameter(worded(message))
    return "+".join(halves)


def _choice(*choices: str) -> "click.Choice[str]":
    return click.Choice(choices, case_sensitive=False)


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--lang", "languages", metavar="L", multiple=True, callback=_languages, help="A language, or two: pl+fr.")
@click.option("--kind", "kinds", type=_choice(*SCENARIO_KINDS), multiple=True, help="All, if left out.")
@click.option("--edition", "editions", type=_choice(*EDITIONS), multiple=True, help="screen and home, if left out.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The output folder, in place of build/.")
@click.option("--jobs", type=click.IntRange(min=1), help="How many processes work. One a core, if left out.")
@click.option("--force", is_flag=True, help="Reuse nothing from earlier builds.")
@click.option("--draft", is_flag=True, help="Also build unfinished translations, marked as drafts.")
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@click.option("--keep-html", is_flag=True, help="Leave each document's HTML beside its PDF.")
@click.option("--paper", type=_choice("a4", "letter"), help="The printer's paper.")
@click.option("--card-size", type=_choice("large", "poker"), help="70 x 120 mm, or 63 x 88 mm.")
@click.option("--duplex", type=_choice("long-edge", "short-edge", "none"), help="How the printer turns the paper.")
@click.option("--ink", type=_choice("full", "low"), help="low removes tints and solid fills.")
@click.option("--crop-marks/--no-crop-marks", default=None, help="Crop marks in the press edition.")
def command(**options: Any) -> None:
    """Check the scenarios, then make their booklets, handouts, cards and scoring sheets.

    Without an ID, every scenario is built, and the whole book, whose id is `collection`.
    """
    overrides = tuple((name, value) for name in _SETTINGS if (value := options.pop(name)) is not None)
    request = Request(project_root(), overrides=overrides, **{k: v for k, v in options.items() if v != ()})
    started = time.monotonic()
    with Display() as display:
        outcome = build(request, display)
    status = report(outcome.problems, strict=request.strict)
    _summarise(outcome, request.folder, time.monotonic() - started)
    raise SystemExit(status)


class Display(Progress):
    """A bar on a terminal, and a line a document in a log."""

    def __init__(self) -> None:
        self._bar: Any = None

    def __enter__(self) -> "Display":
        return self

    def __exit__(self, *_failure: object) -> None:
        if self._bar:
            self._bar.stop()

    def waiting(self) -> None:
        tell(say("Another build is using the output folder. Waiting for it to end."), err=True)

    def advance(self, done: int, total: int, name: str) -> None:
        if not sys.stderr.isatty():
            click.echo(f"[{done}/{total}] {name}", err=True)
            return
        if self._bar is None:
            from rich import progress
            from rich.console import Console

            columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
            label = progress.TextColumn("{task.description}", markup=False)
            self._bar = progress.Progress(*columns, label, console=Console(stderr=True), transient=True)
            self._bar.add_task(name)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total, description=name)


def _summarise(outcome: BuildReport, folder: Path, seconds: float) -> None:
    if drafts := [file.path for file in outcome.files if file.draft]:
        tell(say("Drafts, not for printing:"))
        _list(drafts)
    if outcome.outdated:
        tell(say("These earlier PDFs no longer match their sources, and are kept apart:"))
        _list(outcome.outdated)
    reused = sum(file.reused for file in outcome.files)
    tell(
        say(
            "PDFs built: {built}, reused: {reused}. Held back: {held}. Failed: {failed}. In {folder}, {seconds} s.",
            built=len(outcome.files) - reused,
            reused=reused,
            held=len(outcome.held_back),
            failed=len(outcome.failed),
            folder=_shown(folder),
            seconds=f"{seconds:.1f}",
        )
    )


def _list(paths: list[Path]) -> None:
    for path in paths[:_MOST_LISTED]:
        click.echo(f"  {_shown(path)}")
    if len(paths) > _MOST_LISTED:
        click.echo(f"  … ({len(paths)})")


def _shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
