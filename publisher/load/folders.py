"""Finding a project and the files in it. Light to import: nothing here reads YAML."""

import unicodedata
from pathlib import Path, PureWindowsPath

from publisher.load.ids import bad_file_id
from publisher.load.text import unreadable
from publisher.problems import Position, Problem, ProblemError, error, say, warning

YAML_ENDINGS = (".yaml", ".yml")


def find_project(start: Path | None = None) -> Path:
    """The nearest folder, from `start` upward, that has `content/`."""
    start = (start or Path.cwd()).resolve()
    for folder in (start, *start.parents):
        if (folder / "content").is_dir():
            return folder
    raise ProblemError(
        error(
            "no-project",
            Position(),
            say("neither {folder} nor a folder above it has `content/`", folder=start),
            say("go to your project's folder, name it with `-C`, or start one with `publisher init DIR`"),
        )
    )


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path`, with every link followed, lies in `folder`."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def stamp_of(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does, and sorts by the time of saving. Empty if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def id_in(argument: str) -> str:
    """A scenario may be named by its file."""
    path = PureWindowsPath(argument)
    return unicodedata.normalize("NFC", path.stem if path.suffix.lower() in YAML_ENDINGS else argument)


def outside_project(name: str, position: Position) -> Problem:
    message = say("`{name}` leads out of the project", name=name)
    return error("outside-project", position, message, say("copy the file into the project, and name the copy"))


def list_yaml(root: Path, folder: str, only: str | None = None) -> tuple[dict[str, Path], list[Problem]]:
    """The YAML files of one of the project's folders, by id. `only` is the one id that the folder may hold."""
    try:
        paths = sorted((root / folder).iterdir(), key=lambda path: path.name) if (root / folder).is_dir() else []
    except OSError as failure:
        return {}, [unreadable(folder, failure)]
    files: dict[str, Path] = {}
    problems = []
    for path in paths:
        name, position = unicodedata.normalize("NFC", path.stem), Position(f"{folder}/{path.name}")
        if name.startswith((".", "~", "#")):  # an editor's own files
            continue
        if path.suffix.lower() not in YAML_ENDINGS:
            if path.suffix.lower() == ".txt" and name.lower().endswith(YAML_ENDINGS):
                problems.append(_not_read(position, f"{folder}/{name}"))
        elif only and name != only:
            place = f"{only}.yaml" if name.lower().startswith(only[:3]) else f"scenarios/{path.name}"
            problems.append(_not_read(position, f"{folder}/{place}"))
        elif problem := (None if only else bad_file_id(name, position)) or _not_a_file(path, root, position):
            problems.append(problem)
        elif twin := next((other for other in files if other.casefold() == name.casefold()), None):
            message = say("`{name}` has the same id", name=files.pop(twin).name)
            problems.append(error("duplicate-id", position, message, say("remove one of the two, or rename it")))
        else:
            files[name] = path
    return dict(sorted(files.items())), problems


def _not_read(position: Position, better: str) -> Problem:
    return warning("stray-file", position, say("this file is not read"), say("rename it to {name}", name=better))


def _not_a_file(path: Path, root: Path, position: Position) -> Problem | None:
    if not is_inside(path, root):
        return outside_project(path.name, position)
    if not path.is_file():
        message = say("there is no file `{name}`", name=path.name)
        return error("missing-file", position, message, say("check that it exists and that you may open it"))
    return None
