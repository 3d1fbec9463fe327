"""A club's folder: its settings, scenarios, modules, packs, systems and other files."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from publisher.load.folders import id_in, is_inside, list_yaml, outside_project
from publisher.load.joining import Source
from publisher.load.packs import misnamed_missions, pack_of
from publisher.load.text import MEGABYTE, read_text
from publisher.load.validation import Model, Reading, read_model
from publisher.load.yaml.quoting import write_it
from publisher.model.collection import Collection
from publisher.model.pack import Pack
from publisher.model.scenario import MODULE_PREFIX, Game, Module, Scenario, UsedModule
from publisher.model.system import System
from publisher.problems import Position, Problem, ProblemError, error, has_errors, nearest, say
from publisher.shipped import SHIPPED

LARGEST_FILE = 2 * MEGABYTE


class Project:
    """A project as it stood when it was opened. Its files are read when they are first asked for."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.scenario_files, misnamed_scenarios = list_yaml(self.root, "content/scenarios")
        own_systems, misnamed_systems = list_yaml(self.root, "content/systems")
        self.system_files = list_yaml(SHIPPED, "content/systems")[0] | own_systems
        self.module_files, misnamed_modules = list_yaml(self.root, "content/modules")
        self.pack_files, misnamed_packs = list_yaml(self.root, "content/packs")
        misnamed = misnamed_systems + misnamed_scenarios + misnamed_modules + misnamed_packs + self._drop_twins()
        self.game_files = self.scenario_files | self.pack_files
        """All that can be built by its id."""
        self.domains = dict.fromkeys([*(MODULE_PREFIX + id for id in self.module_files), *self.game_files])
        """The names of the catalogues of those, and of the modules."""
        self.locale_folders = self._layers("locales")
        self.template_folders = self._layers("templates")
        settings, self.collection_problems = list_yaml(self.root, "content", only="collection")
        self.collection_file = settings.get("collection")
        self.collection = self._read_collection()
        self.problems = self.collection_problems + misnamed
        """Those of `collection.yaml`, and of files that were left out because of their names."""
        self._games: dict[str, tuple[Game | None, list[Problem]]] = {}
        self._systems: dict[str, Reading[System]] = {}
        self._modules: dict[str, tuple[Game | None, UsedModule | None, list[Problem]]] = {}

    @property
    def chapters(self) -> tuple[str, ...]:
        return self.collection.scenarios or tuple(self.scenario_files)

    @property
    def has_book(self) -> bool:
        """A plain build makes one."""
        return bool(self.collection.scenarios) or (self.collection_file is not None and len(self.chapters) > 1)

    def select(self, ids: Iterable[str] = ()) -> list[str]:
        """The scenarios and packs that a command names, by id or by file; all of them if it names none."""
        chosen = list(dict.fromkeys(map(id_in, ids)))
        if unknown := [self._unknown_scenario(id, Position()) for id in chosen if id not in self.game_files]:
            raise ProblemError(*self.problems, *unknown)
        return chosen or list(self.game_files)

    def load(self, id: str) -> tuple[Game | None, list[Problem]]:
        """As much of a scenario or a pack as can be read, with its own problems, its modules' and its system's."""
        if id not in self.game_files:
            return None, [self._unknown_scenario(id, Position())]
        if id not in self._games:
            self._games[id] = self._read_pack(id) if id in self.pack_files else self._read_scenario(id)
        game, problems = self._games[id]
        return game, list(problems)

    def game(self, id: str) -> Game:
        """A scenario that can be read without errors."""
        game, problems = self.load(id)
        if game is None or has_errors(problems):
            raise ProblemError(*problems)
        return game

    def load_system(self, id: str) -> tuple[System | None, list[Problem]]:
        if id not in self.system_files:
            return None, [self._unknown_system(id, Position())]
        reading = self._system(id)
        return reading.model, list(reading.problems)

    def load_module(self, id: str) -> tuple[Game | None, list[Problem]]:
        """As if it were a scenario, whose id is the name of its catalogue. It may lack what a scenario adds."""
        game, _, problems = self._module(id)
        return game, list(problems)

    def owner_of(self, domain: str) -> tuple[Game | None, list[Problem]]:
        """The scenario, pack or module that a catalogue translates."""
        is_module = domain in self.domains and domain not in self.game_files
        return self.load_module(domain.removeprefix(MODULE_PREFIX)) if is_module else self.load(domain)

    def asset(self, relative: str, position: Position) -> Path:
        """The real file that `relative` names, seen from the file of `position`."""
        name = relative.replace("\\", "/")
        path = (self.root / position.file).parent / name
        if PureWindowsPath(name).anchor or "://" in name or not is_inside(path, self.root):
            raise ProblemError(outside_project(relative, position))
        try:
            # A Mac stores accents decomposed, and the scenario's text has them composed.
            for spelling in (path, (self.root / position.file).parent / unicodedata.normalize("NFD", name)):
                if spelling.is_file() and is_inside(spelling, self.root):
                    return spelling.resolve()
            beside = [other.name for other in path.parent.iterdir()] if is_inside(path.parent, self.root) else []
        except OSError:
            beside = []
        hint = say("name it as seen from the folder {folder}", folder=PurePosixPath(position.file).parent)
        if close := get_close_matches(path.name, beside, n=1):
            hint = nearest(path.name, close)
        raise ProblemError(error("missing-file", position, say("there is no file `{name}`", name=relative), hint))

    def template(self, name: str, shipped_only: bool = False) -> Path | None:
        """The club's file of this name in `templates/`, or else the shipped one."""
        for folder in self.template_folders[-1:] if shipped_only else self.template_folders:
            if not is_inside(path := folder / name, folder.parent):
                raise ProblemError(outside_project(name, Position(self.shown_name(folder))))
            if path.is_file():
                return path
        return None

    def shown_name(self, path: Path) -> str:
        """A file's name in problems: relative to the project, or in full if it came with the product."""
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    def _layers(self, name: str) -> tuple[Path, ...]:
        return tuple(dict.fromkeys((self.root / name, SHIPPED / name)))

    def _read(self, model: type[Model], path: Path, domain: str) -> Reading[Model]:
        name = self.shown_name(path)
        try:
            return read_model(model, read_text(path, name, LARGEST_FILE), name, domain, self._module_source)
        except ProblemError as refusal:
            return Reading(None, list(refusal.problems))

    def _read_collection(self) -> Collection:
        if self.collection_file is None:
            return Collection()
        reading = self._read(Collection, self.collection_file, "collection")
        collection = reading.model or Collection()
        self.collection_problems += reading.problems
        for id in collection.scenarios:
            if id not in self.scenario_files:
                self.collection_problems.append(self._unknown_scenario(id, collection.at("scenarios")))
        if collection.site and not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", collection.site):
            message = say("`{text}` is not a value that `{key}` can have", text=collection.site, key="site")
            hint = write_it("site: https://example.org/club/")
            self.collection_problems.append(error("bad-value", collection.at("site"), message, hint))
        once_each = {key: tuple(dict.fromkeys(getattr(collection, key))) for key in ("languages", "scenarios")}
        return collection.model_copy(update=once_each)

    def _system(self, id: str) -> Reading[System]:
        if id not in self._systems:
            self._systems[id] = self._read(System, self.system_files[id], f"system-{id}")
        return self._systems[id]

    def _drop_twins(self) -> list[Problem]:
        """Scenarios, packs and modules name their catalogues in one folder."""
        taken, problems = {id.casefold(): path for id, path in self.scenario_files.items()}, []
        for prefix, files in (("", self.pack_files), (MODULE_PREFIX, self.module_files)):
            for id, path in list(files.items()):
                if (first := taken.setdefault((prefix + id).casefold(), path)) != path:
                    message = say("`{name}` has the same id", name=self.shown_name(first))
                    hint = say("remove one of the two, or rename it")
                    problems.append(error("duplicate-id", Position(self.shown_name(files.pop(id))), message, hint))
        return problems

    def _module_source(self, id: str, position: Position) -> Source:
        if id not in self.module_files:
            hint = nearest(id, self.module_files)
            if id in self.game_files:
                hint = say("if `{name}` is meant as a module, move its file to content/modules/", name=id)
            elif not self.module_files:
                hint = say("start it with `publisher new {name} --kind module`", name=id)
            raise ProblemError(error("unknown-module", position, say("there is no module `{name}`", name=id), hint))
        name = self.shown_name(self.module_files[id])
        return Source(read_text(self.module_files[id], name, LARGEST_FILE), name, MODULE_PREFIX + id)

    def _module(self, id: str) -> tuple[Game | None, UsedModule | None, list[Problem]]:
        if id not in self._modules:
            path, domain = self.module_files[id], MODULE_PREFIX + id
            reading = self._read(Module, path, domain)
            module = reading.model
            game, problems = self._game(domain, module.as_scenario() if module else None, reading)
            used = UsedModule(id, self.shown_name(path), domain, module) if module else None
            self._modules[id] = game, used, problems
        return self._modules[id]

    def _read_scenario(self, id: str) -> tuple[Game | None, list[Problem]]:
        reading = self._read(Scenario, self.scenario_files[id], id)
        strange = (it for it in reading.problems if it.code == "unknown-key" and len(it.position.path) == 1)
        if stray := next((it for it in strange if it.position.path[0] in ("schedule", "campaign")), None):
            return None, [replace(stray, hint=say("this is a pack: move its file to content/packs/"))]
        return self._game(id, reading.model, reading)

    def _read_pack(self, id: str) -> tuple[Game | None, list[Problem]]:
        reading = self._read(Pack, self.pack_files[id], id)
        if (pack := reading.model) is None:
            return None, reading.problems
        played = pack.played()
        missions = {name: game for name, _ in played if name in self.scenario_files and (game := self.load(name)[0])}
        if (
            "system" not in pack.model_fields_set
            and len(systems := {g.scenario.system for g in missions.values()}) == 1
        ):
            pack = pack.model_copy(update={"system": systems.pop()})
        game, problems = self._game(id, pack, reading)
        return game and pack_of(game, missions), [*problems, *misnamed_missions(pack, self.scenario_files)]

    def _game(self, id: str, scenario: Scenario | None, reading: Reading[Any]) -> tuple[Game | None, list[Problem]]:
        if scenario is None or ("system" in reading.unread and not scenario.at("system").path):
            return None, reading.problems
        modules = [self._module(name) for name in reading.modules]
        named = scenario.system
        problems = list(dict.fromkeys([*reading.problems, *(problem for *_, own in modules for problem in own)]))
        if not all(used for _, used, _ in modules):
            return None, problems
        if named not in self.system_files:
            problems.append(self._unknown_system(named, scenario.at("system")))
            # Under the system that was surely meant, the scenario's other faults show in this run too.
            if not (meant := get_close_matches(named.lower(), self.system_files, n=1, cutoff=0.8)):
                return None, problems
            named = meant[0]
        system = self._system(named)
        if system.model is None:
            return None, problems + system.problems
        lost = reading.unread | system.unread, reading.flaws, reading.unknown_keys
        game = Game(
            id, scenario, system.model, *lost, self.collection.icons, tuple(used for _, used, _ in modules if used)
        )
        return game, problems + system.problems

    def _unknown_scenario(self, id: str, position: Position) -> Problem:
        message = say("there is no scenario `{name}`", name=id)
        known = self.scenario_files if position.file else self.game_files
        return error("unknown-scenario", position, message, nearest(id, known))

    def _unknown_system(self, id: str, position: Position) -> Problem:
        message = say("there is no game system `{name}`", name=id)
        return error("unknown-system", position, message, nearest(id, self.system_files))

    @property
    def settings_are_sound(self) -> bool:
        """False while `collection.yaml` has errors, when nothing can be printed as it was meant."""
        return not has_errors(self.collection_problems)


def open_project(root: Path) -> Project:
    """Read `collection.yaml` and list the files. No scenario is read yet."""
    return Project(root)
