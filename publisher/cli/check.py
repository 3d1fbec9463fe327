"""`publisher check`: find the problems in scenarios and catalogues."""

import click

from publisher.cli.report import project_root, report, tell
from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.problems import say, strictly


@click.command("check")
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@click.option("--scores", is_flag=True, help="Also give each side's lowest and highest possible score.")
@click.option("--format", type=click.Choice(["text", "json", "github"]), default="text", help="How to report.")
def command(ids: tuple[str, ...], strict: bool, scores: bool, format: str) -> None:
    """Find the problems in scenarios and catalogues, without printing anything."""
    findings = check_project(open_project(project_root()), ids, scores=scores)
    status = report(findings.problems, format, strict, accepted=findings.accepted)
    if format != "json":
        severities = [problem.severity for problem in strictly(findings.problems, strict)]
        tell(
            say(
                "Scenarios checked: {count}. Errors: {errors}. Warnings: {warnings}. Accepted warnings: {accepted}.",
                count=len(findings.scenarios),
                errors=severities.count("error"),
                warnings=severities.count("warning"),
                accepted=findings.accepted,
            )
        )
    raise click.exceptions.Exit(status)
