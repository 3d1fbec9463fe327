"""Where each step of a build is carried out: in a worker, or in the build's own process."""

import os
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from publisher.kinds.pack import needless_for
from publisher.kinds.planning import Checked, Outline
from publisher.load.pictures import template_pictures
from publisher.load.project import Project, open_project
from publisher.model.pack import Pack
from publisher.pipeline.cache.sources import source_name
from publisher.pipeline.records import CheckCatalogue, CheckScenario, Findings, OpenProject, Print, Setup, Step
from publisher.pipeline.workers.documents import DocumentMaker
from publisher.pipeline.workers.garbage import few_collections
from publisher.problems import MachineError, Position, ProblemError, has_errors, own_fault, system_error
from publisher.translate.catalogues import Catalogues
from publisher.translate.domains import domains_of


class StepRunner:
    """Sees the project as it stood at its first step, so it serves one build."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @cached_property
    def project(self) -> Project:
        return open_project(Path(self.setup.root))

    @cached_property
    def catalogues(self) -> Catalogues:
        return Catalogues(self.project)

    @cached_property
    def documents(self) -> DocumentMaker:
        return DocumentMaker(self.setup, self.project, self.catalogues)

    def perform(self, step: Step) -> object:
        """Whatever goes wrong in one step is that step's result, and stops no other."""
        try:
            with few_collections():
                return self._perform(step)
        except ProblemError as stop:
            return Findings(stop.problems, machine=isinstance(stop, MachineError))
        except OSError as failure:
            return Findings((system_error(failure),), machine=True)
        except Exception as failure:
            if os.environ.get("PUBLISHER_TRACEBACK"):
                traceback.print_exc()
            return Findings((own_fault(step.name, failure),))

    def _perform(self, step: Step) -> object:
        match step:
            case OpenProject():
                return self._outline()
            case CheckScenario():
                return self._check(step.name)
            case CheckCatalogue():
                from publisher.translate.checks.catalogues import check_catalogue

                # An entry that is faulty or unfinished is no concern here: it holds back the documents that show it.
                found = check_catalogue(self.catalogues, step.domain, step.language)
                return Findings(tuple(p for p in found if p.severity == "warning" or p in self.catalogues.unreadable))
            case Print():
                self.catalogues.asked.clear()
                return self.documents.print(step)

    def _outline(self) -> Outline:
        from publisher.pipeline.checking import check_settings

        project, collection = self.project, self.project.collection
        problems = check_settings(project)
        return Outline(
            problems=tuple(problems),
            settings_are_sound=not has_errors(p for p in problems if p not in project.problems)
            and project.settings_are_sound,
            scenarios={id: source_name(path, project.root) for id, path in project.game_files.items()},
            chapters=project.chapters,
            has_book=project.has_book,
            assets=self._assets([*collection.files(), *template_pictures(project)]),
            packs=tuple(project.pack_files),
        )

    def _check(self, id: str) -> Checked:
        from publisher.pipeline.checking import check_scenario

        checked = check_scenario(self.project, id)
        if (game := checked.game) is None:
            return Checked(tuple(checked.problems))
        scenario, languages = game.scenario, self.catalogues.languages_for(game)
        project, missions = self.project, game.games[1:]
        sources = [project.module_files[used.id] for each in game.games for used in each.modules]
        sources += (
            path
            for it in missions
            for path in (project.game_files[it.id], project.system_files.get(it.scenario.system))
            if path
        )
        assets = self._assets(file for each in game.games for file in each.files())
        assets += tuple(dict.fromkeys(source_name(path, project.root) for path in sources))
        played = (id for id, _ in scenario.played()) if isinstance(scenario, Pack) else ()
        return Checked(
            tuple(checked.problems),
            scenario.system,
            languages,
            assets,
            bool(scenario.terms),
            domains_of(game),
            tuple(id for id in dict.fromkeys(played) if id in project.scenario_files),
            checked.asked_packs,
            needless_for(game),
        )

    def _assets(self, files: Iterable[tuple[str, Position]]) -> tuple[str, ...]:
        """Each by the name that was written, in case it is a link, and by the file that this leads to."""
        names = []
        for file, position in files:
            with suppress(ProblemError):
                real = source_name(self.project.asset(file, position), self.project.root)
                names += [(Path(position.file).parent / file.replace("\\", "/")).as_posix(), real]
        return tuple(dict.fromkeys(names))
