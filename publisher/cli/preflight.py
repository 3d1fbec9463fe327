"""`publisher preflight`: check finished PDFs as a print shop would."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from publisher.cli.report import report, worded
from publisher.press.preflight import Report, preflight_file
from publisher.problems import Phrase, Problem, ProblemError, say


@click.command("preflight")
@click.argument("files", metavar="PDF...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--booklet", is_flag=True, help="Require a multiple of four pages.")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text", help="How to report.")
def command(files: tuple[Path, ...], booklet: bool, output_format: str) -> None:
    """Check that PDFs are ready for a print shop."""
    reports: list[Report] = []
    problems: list[Problem] = []
    for file in files:
        try:
            reports.append(preflight_file(file, booklet=booklet))
            problems += reports[-1].problems
        except ProblemError as unreadable:
            problems += unreadable.problems
    if output_format == "text":
        for findings in reports:
            click.echo("\n  ".join(map(worded, _lines(findings))) + "\n")
    raise click.exceptions.Exit(report(problems, output_format, files=list(map(_figures, reports))))


def _lines(report: Report) -> Iterator[Phrase]:
    yield (
        say("{file}: ready for the press", file=report.file)
        if report.passed
        else say("{file}: not ready for the press", file=report.file)
    )
    none = say("none")
    yield say("Pages: {count}", count=report.pages)
    for boxes in report.boxes:
        trim, bleed, media = (f"{b[0]:g} × {b[1]:g}" if b else none for b in (boxes.trim, boxes.bleed, boxes.media))
        yield say("Boxes in mm: trim {trim}, bleed {bleed}, media {media}", trim=trim, bleed=bleed, media=media)
    yield say("Bleed: {bleed} mm", bleed=f"{report.bleed_mm:g}")
    yield say("Embedded fonts: {names}", names=", ".join(font.name for font in report.fonts if font.embedded) or none)
    yield say("Colour spaces: {names}", names=", ".join(report.colour_spaces) or none)
    yield say("Highest ink coverage: {ink}%", ink=report.most_ink_per_cent)
    if report.least_picture_ppi is None:
        yield say("Pictures: none")
    else:
        yield say("Lowest picture resolution: {ppi} pixels an inch", ppi=report.least_picture_ppi)
    yield say("Output intent: {name}", name=report.output_intent or none)
    yield say("Standard: {name}", name=report.standard or none)


def _figures(report: Report) -> dict[str, object]:
    return {key: value for key, value in asdict(report).items() if key != "problems"} | {"passed": report.passed}
