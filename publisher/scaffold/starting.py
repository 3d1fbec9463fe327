"""The files of a new project and of a new scenario, module or pack. Nothing that exists is ever replaced."""

import json
import re
from importlib import metadata
from pathlib import Path
from string import Template

from publisher.load.folders import is_inside, outside_project
from publisher.load.ids import bad_file_id
from publisher.load.project import Project
from publisher.load.saving import ABSENT, write_whole
from publisher.model.quantity import Size, Unit, parse_size
from publisher.model.system import System
from publisher.problems import Position, Problem, ProblemError, error, has_errors, say
from publisher.scaffold.schema import schema_files
from publisher.shipped import SHIPPED

STARTERS = SHIPPED / "templates" / "starter"
FIRST_SCENARIO = "first-scenario"
FOLDERS = {"scenario": "scenarios", "module": "modules", "event": "packs", "campaign": "packs"}
"""For each thing that can be started."""
_USUAL_TABLES: dict[Unit, str] = {
    "in": "72 x 48 in", "ft": "6 x 4 ft", "cm": "180 x 120 cm", "m": "1.8 x 1.2 m", "mm": "1800 x 1200 mm",
}  # fmt: skip


def start_project(folder: Path, language: str) -> list[str]:
    """Make a club project in `folder`, and give the names of the files written."""
    files = {
        "content/collection.yaml": _filled(_starter("collection", language), language=language),
        ".github/workflows/publish.yml": _workflow(),
    }
    extras = {".gitignore": b"/build/\n", ".gitattributes": b"*.yaml text eol=lf\n*.po text eol=lf\n"}
    project = Project(folder)
    files |= starter_file(project, FIRST_SCENARIO, language, "generic")
    if project.collection_file:
        raise ProblemError(already_there(project.shown_name(project.collection_file)))
    return add_files(project.root, files, extras)


def starter_file(project: Project, id: str, language: str, system_id: str, kind: str = "scenario") -> dict[str, bytes]:
    """A module or a pack names the generic system only by leaving it out, so that it suits scenarios of any game."""
    name = free_name(project, id, FOLDERS[kind])
    system, problems = project.load_system(system_id)
    if system is None or has_errors(problems):
        raise ProblemError(*problems)
    figures = _lengths(system, language) | _die(system)
    text = _filled(_starter(kind, language), language=language, system=system_id, id=id, **figures)
    return {name: text if kind == "scenario" else text.replace(b"system: generic\n", b"")}


def free_name(project: Project, id: str, folder: str) -> str:
    """The name of a new file in this folder of `content/`, if its id is sound and free."""
    if problem := bad_file_id(id, Position()):
        raise ProblemError(problem)
    for taken, path in (project.module_files if folder == "modules" else project.game_files).items():
        if taken.casefold() == id.casefold():
            raise ProblemError(already_there(project.shown_name(path)))
    return f"content/{folder}/{id}.yaml"


def add_files(root: Path, files: dict[str, bytes], extras: dict[str, bytes] | None = None) -> list[str]:
    """Write all of `files`, or none if one is in the way. `extras` and the schemas are written where missing."""
    missing = {name: data for name, data in (schema_files() | (extras or {})).items() if not _exists(root / name)}
    files = missing | files
    problems = [outside_project(name, Position(name)) for name in files if not is_inside(root / name, root)]
    problems += [already_there(name) for name in files if _exists(root / name)]
    if problems:
        raise ProblemError(*problems)
    for name, data in files.items():
        write_whole(root / name, data, as_read=ABSENT)
    return sorted(files)


def already_there(name: str) -> Problem:
    message = say("this file exists already, so nothing was written")
    return error("file-exists", Position(name), message, say("choose another name, or move the file away"))


def installed_from() -> str:
    """The git address of this very release, for the workflow to install; empty if it came another way."""
    try:
        origin = json.loads(metadata.distribution("publisher").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    found = re.fullmatch(r"https://(?:[^/]*@)?([\w./:~-]+)", origin.get("url", ""))  # without any password
    commit = origin.get("vcs_info", {}).get("commit_id")
    return f"git+https://{found[1]}@{commit}" if found and commit else ""


def has_starter(language: str) -> bool:
    return (STARTERS / f"scenario-{language}.yaml").is_file()


def _starter(kind: str, language: str) -> Path:
    return STARTERS / f"{kind}-{language if has_starter(language) else 'en'}.yaml"


def _workflow() -> bytes:
    """Not through `Template`: every other `$` in it belongs to GitHub or to the shell."""
    return (STARTERS / "workflow.yml").read_bytes().replace(b"$installed_from", installed_from().encode("utf-8"))


def _filled(template: Path, **values: str) -> bytes:
    return Template(template.read_text(encoding="utf-8")).safe_substitute(values).encode("utf-8")


def _lengths(system: System, language: str) -> dict[str, str]:
    """The starter's figures, in the game's own unit and on its usual table."""
    table = system.table
    unit: Unit = (table.unit if table else None) or system.unit or ("in" if language == "en" else "cm")
    whole = (Size(table.width, table.depth, unit) if table else parse_size(_USUAL_TABLES[unit])).on_the_table()
    width, depth, unit = whole.width, whole.depth, whole.unit or unit
    lengths = {"reach": depth // 8, "depth": depth // 4, "gap": depth // 2}
    size = f"{float(width):g} x {float(depth):g} {unit}"
    return {"size": size} | {name: f"{length} {unit}" for name, length in lengths.items()}


def _die(system: System) -> dict[str, str]:
    faces = system.dice[0].faces if system.dice else 6
    return {"die": f"d{faces}", "low_half": f"1-{faces // 2}", "high_half": f"{faces // 2 + 1}+"}


def _exists(path: Path) -> bool:
    return path.exists() or path.is_symlink()
