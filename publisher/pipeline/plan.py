"""Checks the project, and works out which files shape each document."""

from publisher.kinds import KINDS, SCENARIO_KINDS
from publisher.kinds.planning import Checked, Outline, Reads, Selection, Target
from publisher.languages import among, folders_in
from publisher.load.folders import id_in
from publisher.pipeline.cache.sources import Inputs
from publisher.pipeline.records import CheckCatalogue, CheckScenario, OpenProject, Print, digest
from publisher.pipeline.request import Request
from publisher.pipeline.steps import StepQueue
from publisher.problems import Position, ProblemError, error, has_errors, nearest, once_for_all, say, strictly
from publisher.translate.domains import COLLECTION, SYSTEM_PREFIX, is_shared


class Plan:
    """Making one runs the checks of the settings, and of every scenario that the request needs."""

    def __init__(self, request: Request, steps: StepQueue) -> None:
        self.request, self.steps, self.sources = request, steps, steps.sources
        steps.ask(OpenProject(), self.sources.listing | self.sources.settings)
        [(_, outline)] = steps.results()
        if not isinstance(outline, Outline):
            raise ProblemError(*outline.problems)
        self.outline, self.problems = outline, list(outline.problems)
        ids = tuple(dict.fromkeys(map(id_in, request.ids)))
        known = [*outline.scenarios, *(kind.id for kind in KINDS.values() if kind.id)]
        if unknown := [id for id in ids if id not in known]:
            said = ((say("there is no scenario `{name}`", name=id), nearest(id, known)) for id in unknown)
            raise ProblemError(*self.problems, *(error("unknown-scenario", Position(), *words) for words in said))
        folders = folders_in(request.root / "locales") if request.languages else {}
        pairs = (dict.fromkeys(among(half, folders) for half in it.split("+")) for it in request.languages)
        languages = tuple(dict.fromkeys(map("+".join, pairs)))
        kinds = request.kinds or SCENARIO_KINDS
        self.selection = selection = Selection(outline, ids, languages, kinds, request.editions)
        self._check([*(ids or outline.scenarios), *(id for kind in KINDS.values() for id in kind.scenarios(selection))])
        for kind in KINDS.values():
            selection.wanted += kind.wanted(selection)

    def _check(self, asked: list[str]) -> None:
        """A pack may be printed only if all its missions may."""
        checked, strict = self.selection.checked, self.request.strict
        ids = self._run_checks(asked)
        ids += self._run_checks([mission for id in ids for mission in checked[id].missions])
        self.problems += once_for_all(problem for id in ids for problem in checked[id].problems)
        faulty_settings = [p for p in self.outline.problems if p.position.file.startswith("content/collection.")]
        if self.outline.settings_are_sound and not has_errors(strictly(faulty_settings, strict)):
            faulty = {id for id in ids if has_errors(strictly(checked[id].problems, strict))}
            self.selection.sound = [id for id in ids if faulty.isdisjoint((id, *checked[id].missions))]

    def _run_checks(self, asked: list[str]) -> list[str]:
        sources, checked = self.sources, self.selection.checked
        ids = [id for id in dict.fromkeys(asked) if id in self.outline.scenarios and id not in checked]
        for id in ids:
            inputs = sources.files([self.outline.scenarios[id]]) | sources.settings | sources.languages_of(id)
            inputs |= sources.files([*self.outline.assets, *(name for name in sources.templates if "/fonts/" in name)])
            inputs |= sources.listing if id in self.outline.packs else sources.modules
            self.steps.ask(CheckScenario(id), inputs, self._size(id))
        for step, result in self.steps.results():
            checked[step.name] = result if isinstance(result, Checked) else Checked(result.problems)
        return ids

    def catalogue_checks(self, target: Target) -> list[CheckCatalogue]:
        """For the project's own catalogues that a document reads in its own language."""
        read = KINDS[target.kind].reads(target, self.selection).catalogues
        own = (each for each in read if each[1] in target.language.split("+") and self.sources.has_own(*each))
        return [CheckCatalogue(*each) for each in own]

    def ask_to_check(self, step: CheckCatalogue) -> None:
        inputs = self.sources.catalogue(step.domain, step.language) | self.sources.settings
        checked = self.selection.checked
        users = (id for id in checked if step.domain in checked[id].domains)
        is_module = not is_shared(step.domain) and step.domain not in (COLLECTION, *checked)
        if id := next(users, None) if is_module else step.domain if step.domain in checked else None:
            inputs |= self._inputs(Reads((id,), tuple((domain, step.language) for domain in checked[id].domains)))
        self.steps.ask(step, inputs | self.sources.system(step.domain.removeprefix(SYSTEM_PREFIX)))

    def ask_to_print(self, step: Print) -> bool:
        """Says whether it has to be run."""
        kind, sources, id = KINDS[step.target.kind], self.sources, step.target.scenario
        inputs = sources.settings | sources.templates | sources.folders | sources.files(self.outline.assets)
        inputs |= self._inputs(kind.reads(step.target, self.selection))
        return self.steps.ask(step, inputs, kind.urgency * (1 + min(self._size(id) / 1000, 900) if id else 1))

    def _inputs(self, reads: Reads) -> Inputs:
        inputs = {"reads": digest(reads)}
        for id in reads.scenarios:
            checked = self.selection.checked[id]
            inputs |= self.sources.files([self.outline.scenarios[id], *checked.assets]) | self.sources.system(
                checked.system
            )
        for catalogue in reads.catalogues:
            inputs |= self.sources.catalogue(*catalogue)
        return inputs

    def _size(self, id: str) -> int:
        return self.sources.size(self.outline.scenarios[id])
