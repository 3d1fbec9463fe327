"""Copying a scenario or a pack that came with the product, or from another club's folder, with all that it needs."""

import json
import posixpath
import re
from pathlib import Path

import yaml

from publisher.load.folders import find_project, is_inside, outside_project
from publisher.load.pictures import check_pictures
from publisher.load.project import LARGEST_FILE, Project
from publisher.load.text import MEGABYTE, read_bytes, read_text
from publisher.model.icons import Icon, icon_files
from publisher.model.message import references_in
from publisher.model.scenario import Game, Parts
from publisher.problems import Position, ProblemError, error, has_errors, nearest, say
from publisher.rules.forces.units import Units
from publisher.scaffold.starting import free_name
from publisher.shipped import SHIPPED

LARGEST_CATALOGUE = 20 * MEGABYTE


def find_original(project: Project, origin: str) -> tuple[Project, Game]:
    """`origin` is a scenario's file, or the id of one of the project's own or of a shipped one."""
    if Path(origin).is_file():
        lender = Project(find_project(Path(origin).parent))
        (id,) = lender.select([Path(origin).name])
    else:
        lender, id = project if origin in project.game_files else Project(SHIPPED), origin
    if id not in lender.game_files:
        hint = nearest(id, {*project.game_files, *lender.game_files})
        hint = say("{hint} (or give the path of a scenario's file)", hint=hint)
        raise ProblemError(error("unknown-scenario", Position(), say("there is no scenario `{name}`", name=id), hint))
    game, problems = lender.load(id)
    problems += check_pictures(lender, game) if game else ()
    if game is None or has_errors(problems):
        message = say(
            "the original has errors: {problem}", problem=next(p for p in problems if has_errors([p])).message
        )
        hint = say("see them all with `publisher -C {folder} check {name}`", folder=lender.root, name=id)
        raise ProblemError(error("bad-original", Position(str(lender.game_files[id])), message, hint))
    return lender, game


def borrowed_files(project: Project, id: str, lender: Project, game: Game) -> dict[str, bytes]:
    """What the project needs in order to have `game` as its own `id`. Modules and missions keep their ids."""
    free_name(project, id, lender.game_files[game.id].parent.name)
    needed: dict[str, bytes] = {}
    for each in game.games if lender.root != project.root else ():
        for used in each.modules:
            files = _copy(used.id, lender, lender.module_files[used.id], used.module, used.domain, used.domain)
            needed |= _unless_present(project, project.module_files.get(used.id), files)
        if each is not game:
            needed |= _unless_present(project, project.game_files.get(each.id), _game(each.id, lender, each))
        needed |= _system(project, lender, each)
    own = _game(id, lender, game, beside=lender.root == project.root)
    *_, name = own
    # The file itself comes last, so that an interrupted copy never looks complete.
    return {
        path: data for path, data in (needed | own).items() if path == name or not _holds(project.root / path, data)
    }


def _unless_present(project: Project, ours: Path | None, files: dict[str, bytes]) -> dict[str, bytes]:
    """The project's own copy serves if it is the same. The file that it is compared with is the last."""
    *_, data = files.values()
    if ours and _pointing_to_schema(ours) != data:
        message = say("the copy needs another version of this file, so nothing was written")
        hint = say("give this file, or the original's, another name")
        raise ProblemError(error("file-exists", Position(project.shown_name(ours)), message, hint))
    return {} if ours else files


def _game(id: str, lender: Project, game: Game, *, beside: bool = False) -> dict[str, bytes]:
    """A copy that stands `beside` its original shares its pictures."""
    files = _copy(id, lender, lender.game_files[game.id], None if beside else game.scenario, game.id, id)
    if not beside and (club_icons := _club_icons(game)):
        name, text = files.popitem()
        icons, text = _with_icons(id, posixpath.dirname(name), lender, club_icons, text)
        files |= icons | {name: text}
    return files


def _copy(
    id: str, lender: Project, original: Path, pictured: Parts | None, domain: str, new_domain: str
) -> dict[str, bytes]:
    """One file, after its pictures and its catalogues."""
    old_name, name = lender.shown_name(original), f"content/{original.parent.name}/{id}.yaml"
    named = [file for file in pictured.files() if file[1].file == old_name] if pictured else []
    pictures, moved = _pictures(id, original.parent.name, lender, named)
    catalogues = {
        path: data.replace(old_name.encode("utf-8"), name.encode("utf-8"))
        for path, data in _catalogues(lender, domain, new_domain).items()
    }
    return pictures | catalogues | {name: _renamed(_pointing_to_schema(original), moved)}


def _club_icons(game: Game) -> dict[str, Icon]:
    """Those that the scenario shows, and that only the lender's settings have."""
    texts = (*game.scenario.texts(), *game.system.texts())
    shown = {id for text in texts for kind, id in references_in(text.source) if kind == "icon"}
    shown |= Units(game).symbols()
    return {id: icon for id, icon in game.club_icons.items() if id in shown and id not in game.scenario.icons}


def _with_icons(
    id: str, folder: str, lender: Project, icons: dict[str, Icon], scenario: bytes
) -> tuple[dict[str, bytes], bytes]:
    """The icons become the scenario's own, so that the project's settings stay as they are."""
    files, entries = {}, []
    for key, icon in icons.items():
        path = lender.asset(icon.file, icon.at("file"))
        files[f"{folder}/{(name := f'{id}-pictures/icon-{key}{path.suffix}')}"] = path.read_bytes()
        entries.append(f"{key}: {json.dumps({'file': name, 'name': icon.name.source}, ensure_ascii=False)}")
    text = scenario.decode("utf-8")
    top = yaml.compose(text, yaml.BaseLoader)
    own = next((value for key, value in (top.value if top else ()) if key.value == "icons"), None)
    if own is None:
        text = text.rstrip().removesuffix("\n...") + "\n\nicons:\n" + "".join(f"  {entry}\n" for entry in entries)
    elif isinstance(own, yaml.MappingNode) and own.value:
        first = own.value[0][0].start_mark
        between = ", " if own.flow_style else "\n" + " " * first.column
        text = text[: first.index] + "".join(entry + between for entry in entries) + text[first.index :]
    else:
        text = f"{text[: own.start_mark.index]} {{{', '.join(entries)}}}{text[own.end_mark.index :]}"
    return files, text.encode("utf-8")


def _pictures(
    id: str, folder: str, lender: Project, named: list[tuple[str, Position]]
) -> tuple[dict[str, bytes], dict[str, str]]:
    """Their files, and the new names of those that lay outside their file's folder, as in `templates/`."""
    files: dict[str, bytes] = {}
    moved: dict[str, str] = {}
    for file, position in named:
        name = posixpath.normpath(file.replace("\\", "/"))
        if name.startswith("../"):
            name = moved[file] = f"{id}-pictures/" + "-".join(part for part in name.split("/") if part != "..")
            while list(moved.values()).count(name) > 1:
                name = moved[file] = name.replace("/", "/_")
        files[f"content/{folder}/{name}"] = lender.asset(file, position).read_bytes()
    return files, moved


def _renamed(scenario: bytes, moved: dict[str, str]) -> bytes:
    """Only the names change: comments and layout stay as they were typed."""
    text = scenario.decode("utf-8")
    for token in reversed(list(yaml.scan(text))) if moved else ():
        if isinstance(token, yaml.ScalarToken) and (name := moved.get(token.value.strip())):
            start = token.start_mark.index
            end = start + len(text[start : token.end_mark.index].rstrip())
            text = text[:start] + json.dumps(name, ensure_ascii=False) + text[end:]
    return text.encode("utf-8")


def _system(project: Project, lender: Project, game: Game) -> dict[str, bytes]:
    """The lender's own system and translations of it. Neither may change how the project's scenarios print."""
    if lender.root in (SHIPPED, project.root):
        return {}
    id = game.scenario.system
    games = (project.load(scenario)[0] for scenario in project.game_files)
    users = [other.id for other in games if other and other.scenario.system == id]
    layers = (project.root, SHIPPED) if users else (project.root,)
    catalogues = _catalogues(lender, f"system-{id}", f"system-{id}")
    files = {name: data for name, data in catalogues.items() if not any((layer / name).exists() for layer in layers)}
    theirs, ours = lender.system_files[id], project.system_files.get(id)
    icons, moved = _pictures(id, "systems", lender, icon_files(game.system.icons))
    system = _renamed(original := _pointing_to_schema(theirs), moved)
    if theirs.is_relative_to(lender.root) and not (ours and _pointing_to_schema(ours) in (system, original)):
        is_own = ours and ours.is_relative_to(project.root)
        if users and not is_own:
            message = say("this would replace the system that `{name}` uses, so nothing was written", name=users[0])
            hint = say("in the original, give this file another name, and write that name after `system:`")
            raise ProblemError(error("file-exists", Position(str(theirs)), message, hint))
        files |= icons
        files[project.shown_name(ours) if ours and is_own else f"content/systems/{id}.yaml"] = system
    return files


def _catalogues(lender: Project, domain: str, new_domain: str) -> dict[str, bytes]:
    folder, files = lender.root / "locales", {}
    for path in [folder / f"{domain}.pot", *sorted(folder.glob(f"*/LC_MESSAGES/{domain}.po"))]:
        if not path.is_file():
            continue
        if not is_inside(path, lender.root):
            raise ProblemError(outside_project(path.name, Position(str(path))))
        files[lender.shown_name(path.with_stem(new_domain))] = read_bytes(path, str(path), LARGEST_CATALOGUE)
    return files


def _pointing_to_schema(path: Path) -> bytes:
    text = re.sub(r"(?m)^# yaml-language-server:.*\n", "", read_text(path, str(path), LARGEST_FILE))
    return f"# yaml-language-server: $schema=../../schemas/{path.parent.name[:-1]}.json\n{text}".encode()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
