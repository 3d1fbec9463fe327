"""What can be previewed: the project's scenarios and packs, each with its languages."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from publisher.kinds import kinds_for
from publisher.kinds.pack import needless_for
from publisher.languages import PSEUDO, spelt
from publisher.load.folders import stamp_of
from publisher.load.project import Project
from publisher.model.scenario import Game
from publisher.problems import Phrase, ProblemError, has_errors
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator


@dataclass(frozen=True)
class View:
    """One document, as the address names it."""

    scenario: str
    kind: str
    language: str


@dataclass(frozen=True)
class MenuItem:
    title: str
    languages: tuple[str, ...]
    """Its own comes first."""
    is_pack: bool = False
    needless: tuple[str, ...] = ()


@dataclass(frozen=True)
class Menu:
    entries: dict[str, MenuItem]
    saved_last: str = ""
    assets: tuple[Path, ...] = ()
    """Pictures and fonts, which may be anywhere in the project."""

    def choose(self, asked: View) -> View:
        """Fill in what the address leaves out. A scenario that is gone stays chosen, since it may be back at once."""
        scenario = asked.scenario or self.saved_last
        offered = self.entries[scenario].languages if scenario in self.entries else ()
        halves = asked.language.split("+")
        is_known = all(half in (*offered, PSEUDO) if offered else spelt(half) == half for half in halves)
        language = asked.language if is_known and len(halves) == len(set(halves)) <= 2 else next(iter(offered), "")
        kinds = self.kinds_of(scenario)
        return View(scenario, asked.kind if asked.kind in kinds else next(iter(kinds)), language)

    def kinds_of(self, scenario: str) -> dict[str, Phrase]:
        item = self.entries.get(scenario, MenuItem(scenario, ()))
        return {name: kind.label for name, kind in kinds_for(pack=item.is_pack).items() if name not in item.needless}


class MenuReader:
    """Reads only the scenarios that were saved. One with a mistake keeps its last title and language."""

    def __init__(self) -> None:
        self._stamps: dict[str, tuple[int, ...]] = {}
        self._modules: list[tuple[int, ...]] = []
        self._games: dict[str, tuple[Game, str]] = {}

    def read(self, project: Project) -> Menu:
        catalogues, files = Catalogues(project), project.game_files
        stamps = {id: stamp_of(path) for id, path in files.items()}
        if (modules := [*map(stamp_of, project.module_files.values())]) != self._modules:
            self._stamps, self._modules = {}, modules
        for id in files:
            if id not in self._games or stamps[id] != self._stamps.get(id):
                self._read_scenario(project, catalogues, id)
        self._stamps, self._games = stamps, {id: known for id, known in self._games.items() if id in files}
        order = [id for id in dict.fromkeys((*project.collection.scenarios, *files)) if id in files]
        entries = {id: replace(self._entry(catalogues, id), is_pack=id in project.pack_files) for id in order}
        return Menu(entries, max(order, key=stamps.__getitem__, default=""), tuple(self._assets(project)))

    def _read_scenario(self, project: Project, catalogues: Catalogues, id: str) -> None:
        game, problems = project.load(id)
        if game and not has_errors(problems):
            with suppress(ProblemError):
                self._games[id] = game, Translator(game.scenario.language, catalogues, game).plain(game.scenario.title)

    def _entry(self, catalogues: Catalogues, id: str) -> MenuItem:
        if id not in self._games:
            return MenuItem(id, ())
        game, title = self._games[id]
        # A translation is previewed long before collection.yaml lists its language.
        begun = [language for language in catalogues.language_folders() if catalogues.files(id, language)]
        return MenuItem(
            title,
            tuple(dict.fromkeys((game.scenario.language, *catalogues.languages_for(game), *begun))),
            needless=needless_for(game),
        )

    def _assets(self, project: Project) -> Iterator[Path]:
        named = [
            *project.collection.files(),
            *(file for game, _ in self._games.values() for file in game.files()),
        ]
        return ((project.root / at.file).parent / file.replace("\\", "/") for file, at in named)
