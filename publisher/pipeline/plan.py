"""Checks the project, and works out which documents are wanted and which files shape each."""

import unicodedata
from dataclasses import replace
from pathlib import PureWindowsPath

from publisher.pipeline.cache.sources import Inputs
from publisher.pipeline.records import BOOK, CheckCatalogues, Checked, CheckScenario, OpenProject, Outline
from publisher.pipeline.request import Request
from publisher.pipeline.steps import StepQueue
from publisher.problems import Position, Problem, ProblemError, error, has_errors, nearest, say

_KIND_WEIGHTS = {"booklet": 1_000_000, "cards": 1_000, "sheet": 1}
"""Booklets take longest, and the book waits for them."""


class Plan:
    def __init__(self, request: Request, steps: StepQueue) -> None:
        self.request, self.steps, self.sources = request, steps, steps.sources
        steps.ask(OpenProject(), self.sources.listing | self.sources.settings)
        [(_, outline)] = steps.results()
        if not isinstance(outline, Outline):
            raise ProblemError(*outline.problems)
        self.outline = outline
        self.problems: list[Problem] = list(outline.problems)
        named = list(dict.fromkeys(map(_id_in, request.ids)))
        if unknown := [id for id in named if id not in outline.scenarios and id != BOOK]:
            raise ProblemError(*self.problems, *map(self._unknown, unknown))
        self.ids = [id for id in named or outline.scenarios if id != BOOK]
        self.wants_book = "booklet" in request.kinds and (BOOK in named if named else outline.has_book)
        self.checked: dict[str, Checked] = {}
        self.sound: list[str] = []
        """The scenarios that may be printed."""

    def check(self) -> None:
        chapters = [id for id in self.outline.chapters if self.wants_book and id in self.outline.scenarios]
        ids = list(dict.fromkeys([*self.ids, *chapters]))
        for id in ids:
            inputs = self._scenario(id) | self.sources.settings | self.sources.languages_of(id)
            self.steps.ask(CheckScenario(id), inputs, self._size(id))
        for step, result in self.steps.results():
            assert isinstance(step, CheckScenario)
            self.checked[step.id] = result if isinstance(result, Checked) else Checked(result.problems)
        for id in ids:
            self.problems += self.checked[id].problems
        faulty_settings = [p for p in self.outline.problems if p.position.file.startswith("content/collection.")]
        if self.outline.settings_are_sound and not self.stops(faulty_settings):
            self.sound = [id for id in ids if not self.stops(list(self.checked[id].problems))]

    def stops(self, problems: list[Problem]) -> bool:
        strict = self.request.strict
        return has_errors(replace(p, severity="error") if strict and p.severity == "warning" else p for p in problems)

    def languages(self, id: str) -> tuple[str, ...]:
        """There is no bilingual book."""
        if id != BOOK:
            return self.request.languages or self.checked[id].languages
        chapters = [self.languages(id) for id in self.outline.chapters if id in self.sound]
        shared = [language for language in (chapters or [()])[0] if all(language in other for other in chapters)]
        return tuple(language for language in self.request.languages or shared if "+" not in language)

    def proofread(self, id: str, language: str) -> None:
        self.steps.ask(CheckCatalogues(id, language), self._words(id, language))

    def inputs(self, id: str, language: str) -> Inputs:
        """Everything that can shape a document. A job sheet has no id."""
        sources = self.sources
        shared = sources.settings | sources.templates | sources.files(self.outline.assets)
        shared |= sources.catalogues(("publisher", "collection"), language)
        if id == BOOK:
            chapters = {chapter: self.checked[chapter] for chapter in self.outline.chapters}
            # Its glossary sets the terms of all languages side by side.
            others = sorted({other for checked in chapters.values() for other in checked.languages})
            shared |= sources.catalogues(["publisher"], "+".join(others)) | {"languages": " ".join(others)}
            for chapter, checked in chapters.items():
                terms = [f"system-{checked.system}", *([chapter] if checked.has_terms else [])]
                shared |= self.inputs(chapter, language) | sources.catalogues(terms, "+".join(others))
        elif id:
            shared |= self._words(id, language) | sources.files(self.checked[id].assets)
        return shared

    def urgency(self, id: str, kind: str) -> float:
        return _KIND_WEIGHTS[kind] * (1 + min(self._size(id) / 1000, 900))

    def _words(self, id: str, language: str) -> Inputs:
        system = self.checked[id].system
        catalogues = self.sources.catalogues((id, f"system-{system}", "publisher", "collection"), language)
        return self._scenario(id) | self.sources.system(system) | self.sources.settings | catalogues

    def _scenario(self, id: str) -> Inputs:
        return self.sources.files([self.outline.scenarios[id]])

    def _size(self, id: str) -> int:
        return self.sources.size(self.outline.scenarios[id])

    def _unknown(self, id: str) -> Problem:
        message = say("there is no scenario `{name}`", name=id)
        return error("unknown-scenario", Position(), message, nearest(id, [*self.outline.scenarios, BOOK]))


def _id_in(argument: str) -> str:
    """A scenario may be named by its file."""
    path = PureWindowsPath(argument)
    return unicodedata.normalize("NFC", path.stem if path.suffix.lower() in (".yaml", ".yml") else argument)
