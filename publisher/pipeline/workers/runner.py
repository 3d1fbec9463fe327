"""Where each step of a build is carried out: in a worker, or in the build's own process."""

import gc
import os
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from publisher.load.project import Project, open_project
from publisher.pipeline.cache.sources import source_name
from publisher.pipeline.checking import check_scenario, check_settings
from publisher.pipeline.records import (
    CheckCatalogues,
    Checked,
    CheckScenario,
    Findings,
    OpenProject,
    Outline,
    Print,
    Rehearse,
    Setup,
    Step,
)
from publisher.pipeline.workers.documents import DocumentMaker, warm_typesetter
from publisher.problems import MachineError, Position, Problem, ProblemError, error, has_errors, say
from publisher.translate.catalogues import Catalogues

__all__ = ["StepRunner", "warm_typesetter"]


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
            with _few_collections():
                return self._perform(step)
        except ProblemError as stop:
            return Findings(stop.problems, machine=isinstance(stop, MachineError))
        except OSError as failure:
            message = say("the system refused: {reason}", reason=failure.strerror or failure)
            return Findings((error("system-error", Position(str(failure.filename or "")), message),), machine=True)
        except Exception as failure:
            if os.environ.get("PUBLISHER_TRACEBACK"):
                traceback.print_exc()
            return Findings((_own_fault(step, failure),))

    def _perform(self, step: Step) -> object:
        match step:
            case OpenProject():
                return self._outline()
            case CheckScenario():
                return self._check(step.id)
            case CheckCatalogues():
                return self._proofread(step)
            case Print():
                return self.documents.print(step)
            case Rehearse():
                self.documents.print(step.book)
                return Findings(())

    def _outline(self) -> Outline:
        project, collection = self.project, self.project.collection
        problems = check_settings(project)
        chapters = collection.scenarios or tuple(project.scenario_files)
        theme = collection.theme
        faces = [face for face in (theme.text_font, theme.heading_font) if face]
        named = [theme.logo, collection.press.profile, *(file for face in faces for _, file in face)]
        return Outline(
            problems=tuple(problems),
            settings_are_sound=not has_errors(p for p in problems if p not in project.problems)
            and project.settings_are_sound,
            scenarios={id: source_name(path, project.root) for id, path in project.scenario_files.items()},
            systems={id: source_name(path, project.root) for id, path in project.system_files.items()},
            chapters=chapters,
            has_book=bool(collection.scenarios) or (project.collection_file is not None and len(chapters) > 1),
            assets=self._assets((file, Position("content/collection.yaml")) for file in named if file),
        )

    def _check(self, id: str) -> Checked:
        checked = check_scenario(self.project, id)
        if (game := checked.game) is None:
            return Checked(tuple(checked.problems))
        pictures = ((picture.file, picture.at("file")) for picture in game.scenario.pictures.values())
        languages = self.catalogues.languages_for(game)
        return Checked(
            tuple(checked.problems), game.scenario.system, languages, self._assets(pictures), bool(game.scenario.terms)
        )

    def _proofread(self, step: CheckCatalogues) -> Findings:
        """Only the doubts about entries that can be printed. The others hold back the documents that show them."""
        from publisher.translate.checks.catalogues import problems_of
        from publisher.translate.checks.glossary import Glossary
        from publisher.translate.extract.sources import game_domain

        game, language = self.documents.game(step.id), step.language
        if not self.catalogues.files(game.id, language):
            return Findings(())
        domain, glossary = game_domain(game), Glossary(game, self.catalogues, language)
        entries = (self.catalogues.find(game.id, o.key, o.source, domain.language, language) for o in domain.originals)
        ready = (found for found in entries if found.state == "translated")
        return Findings(tuple(p for found in ready for p in problems_of(found, glossary, language != domain.language)))

    def _assets(self, files: Iterable[tuple[str, Position]]) -> tuple[str, ...]:
        """Each by the name that was written, in case it is a link, and by the file that this leads to."""
        names = []
        for file, position in files:
            with suppress(ProblemError):
                real = source_name(self.project.asset(file, position), self.project.root)
                names += [(Path(position.file).parent / file.replace("\\", "/")).as_posix(), real]
        return tuple(dict.fromkeys(names))


@contextmanager
def _few_collections() -> Iterator[None]:
    """Layout makes millions of objects that all live until its end: searching them for garbage is wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(500_000, 4, 20)
    try:
        yield
    finally:
        gc.collect(1)
        gc.set_threshold(*thresholds)


def _own_fault(step: Step, failure: Exception) -> Problem:
    place = traceback.extract_tb(failure.__traceback__)[-1]
    message = say(
        "publisher itself failed on {name}: {failure}",
        name=step.name,
        failure=f"{type(failure).__name__}: {failure} ({Path(place.filename).name}:{place.lineno})",
    )
    return error("internal-error", Position(), message, say("please report this, with the scenario's file"))
