"""`publisher site` from end to end: build the PDFs, set the pages, and bring the folder up to date."""

from dataclasses import dataclass
from pathlib import Path

from publisher.load.project import open_project
from publisher.load.saving import require_inside
from publisher.pipeline.build import build
from publisher.pipeline.output.lock import locked
from publisher.pipeline.request import Progress, Request
from publisher.problems import Position, Problem, error, say
from publisher.site.folder import update_folder
from publisher.site.pages import SiteFiles, make_site


@dataclass(frozen=True)
class Publication:
    folder: Path
    site: SiteFiles
    problems: list[Problem]


def publish_site(request: Request, out: Path | None = None, progress: Progress | None = None) -> Publication:
    """Whatever is not ready is left out, and taken down if an earlier run wrote it."""
    progress, folder = progress or Progress(), out or request.folder / "site"
    if out is None:
        require_inside(folder, request.folder)
    outcome = build(request, progress)
    with locked(request.folder, progress.waiting):
        project = open_project(request.root)
        sound = [id for id in project.game_files if id not in outcome.failed]
        site = make_site(project, sound, outcome.files)
        problems = [*outcome.problems, *site.problems, *update_folder(folder, site.files)]
    if not site.files:
        hint = say("add a scenario, or mend the problems that hold them all back")
        problems.append(error("empty-site", Position(), say("no scenario is ready for the site"), hint))
    return Publication(folder, site, _once_each(problems))


def _once_each(problems: list[Problem]) -> list[Problem]:
    """The build and the pages meet the same entries, but may grade them, or count those left unlisted, differently."""
    first: dict[object, Problem] = {}
    for problem in problems:
        is_count = problem.code == "held-back" and problem.position.file
        first.setdefault((problem.code, problem.position, None if is_count else problem.message), problem)
    return list(first.values())
