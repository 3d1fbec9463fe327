"""`publisher site`."""

from pathlib import Path

import click

from publisher.cli.build import Display
from publisher.cli.report import project_root, report, tell
from publisher.pipeline.request import Request
from publisher.problems import say


@click.command()
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The folder, in place of build/site/.")
@click.option("--jobs", type=click.IntRange(min=1), help="How many processes work. One a core, if left out.")
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
def command(out: Path | None, jobs: int | None, strict: bool) -> None:
    """Bring the PDFs up to date, then write the club's web site: rules, downloads and score calculators."""
    from publisher.site.publishing import publish_site

    with Display() as display:
        publication = publish_site(Request(project_root(), jobs=jobs, strict=strict), out, display)
    status = report(publication.problems, strict=strict)
    if pages := sum(name.endswith(".html") for name in publication.site.files):
        held, front = len(publication.site.held_back), publication.folder / "index.html"
        tell(say("Pages on the site: {pages}. Held back: {held}. Open {file}", pages=pages, held=held, file=front))
    raise SystemExit(status)
