"""A build from end to end. This process only plans and delivers, so it imports none of the heavy libraries."""

from contextlib import closing, suppress
from dataclasses import replace

from publisher.pipeline import messages
from publisher.pipeline.cache.sources import Sources
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.output.delivery import Delivery, file_name
from publisher.pipeline.output.folder import OutputFolder
from publisher.pipeline.output.lock import locked
from publisher.pipeline.plan import Plan
from publisher.pipeline.records import (
    BOOK,
    EDITIONS,
    HTML,
    JOB_SHEET,
    MASTER,
    CheckCatalogues,
    Print,
    Printed,
    Rehearse,
    Setup,
)
from publisher.pipeline.request import BuildReport, Progress, Published, Request
from publisher.pipeline.steps import StepQueue
from publisher.pipeline.workers.pool import WorkerPool, default_jobs
from publisher.problems import MachineError, Problem, Severity

__all__ = ["BuildReport", "Progress", "Published", "Request", "build"]

CACHE = ".cache"


def build(request: Request, progress: Progress | None = None) -> BuildReport:
    """Problems in the user's files are in the outcome. Only an unknown id or the machine raises ProblemError."""
    progress, root, out = progress or Progress(), request.root.resolve(), request.folder
    with locked(out, progress.waiting):
        sources, cache = Sources(root), Cache(out / CACHE)
        folder = OutputFolder(out, cache)
        setup = Setup(str(root), str(cache.folder), sources.tool, request.force)
        try:
            with closing(WorkerPool(setup, request.jobs or default_jobs())) as pool:
                steps = StepQueue(
                    sources, cache, pool, lambda step, edition, file: folder.holds(file_name(step, edition), file)
                )
                outcome = _Build(request, Plan(request, steps), folder, progress).run()
        except BaseException:
            with suppress(MachineError):
                folder.save()
            raise
        folder.save()
        if steps.worked:
            cache.sweep()
        return outcome


class _Build:
    def __init__(self, request: Request, plan: Plan, folder: OutputFolder, progress: Progress) -> None:
        self.request, self.plan, self.folder, self.progress = request, plan, folder, progress
        self.outcome = BuildReport()
        self.delivery = Delivery(request, folder, self.outcome)
        self.editions = tuple(edition for edition in EDITIONS if edition in request.editions)
        self.wanted: set[tuple[str, str, str]] = set()
        """The documents that the user asked for. Others are made for the book, or to see whether they are stale."""
        self.books: dict[str, dict[str, Printed | None]] = {}
        """For each language whose book is still to be asked for: its chapters so far."""
        self.gaps: list[Problem] = []
        self.running: set[Print] = set()
        self.done = 0

    @property
    def gap_severity(self) -> Severity:
        return "error" if self.request.languages and not self.request.draft else "warning"

    def run(self) -> BuildReport:
        plan, outcome = self.plan, self.outcome
        plan.check()
        outcome.failed += [id for id in plan.checked if id not in plan.sound]
        self._ask_for_documents(self._documents())
        self._collect()
        self._ask_for_job_sheets()
        self._collect()
        self.folder.discard_unused_assets()
        outcome.problems += [*plan.problems, *messages.gap_problems(self.gaps, self.gap_severity)]
        outcome.problems += [messages.set_aside(*names) for names in self.folder.set_aside]
        outcome.problems = sorted(
            dict.fromkeys(outcome.problems), key=lambda p: (p.position.file, p.position.line, str(p))
        )
        outcome.outdated = list({*outcome.outdated, *self.delivery.outdated_of(outcome.failed)})
        outcome.files.sort(key=lambda file: file.path)
        for names in (outcome.rendered, outcome.held_back, outcome.failed, outcome.outdated):
            names.sort()
        return outcome

    def _documents(self) -> set[tuple[str, str, str]]:
        """Those asked for, and those of earlier builds in the same scope, which may have gone stale."""
        plan, request = self.plan, self.request
        sound = [id for id in plan.ids if id in plan.sound]
        self.wanted = {(id, kind, lang) for id in sound for kind in request.kinds for lang in plan.languages(id)}
        if plan.wants_book:
            self.wanted |= {(BOOK, "booklet", language) for language in plan.languages(BOOK)}
            if plan.sound and not request.languages and not plan.languages(BOOK):
                self.outcome.problems.append(messages.no_language_for_book())
            pairs = [language for language in request.languages if "+" in language and request.ids]
            self.outcome.problems += map(messages.no_bilingual_book, pairs)
        documents = set(self.wanted)
        for document in sorted(self.delivery.documents() - self.wanted):
            id, kind, _ = document
            if kind == JOB_SHEET or (request.ids and id not in plan.checked and not (id == BOOK and plan.wants_book)):
                continue
            if id in plan.sound or (id == BOOK and plan.sound):
                if not request.languages and kind in request.kinds and (id == BOOK or id in plan.ids):
                    documents.add(document)
            elif id != BOOK or "booklet" in request.kinds:
                self.delivery.withdraw(document)
        return documents

    def _ask_for_documents(self, documents: set[tuple[str, str, str]]) -> None:
        plan = self.plan
        chapters = [id for id in plan.outline.chapters if id in plan.sound]
        self.books = {language: dict.fromkeys(chapters) for id, _, language in sorted(documents) if id == BOOK}
        documents = {document for document in documents if document[0] != BOOK}
        documents |= {(id, "booklet", language) for language in self.books for id in chapters}
        halves = {(id, half) for id, _, language in self.wanted if id != BOOK for half in language.split("+")}
        for id, half in sorted(halves):
            plan.proofread(id, half)
        doubted = self._collect() if self.request.strict else set()
        for id, kind, language in sorted(documents):
            step = self._step(id, kind, language)
            if any((id, half) in doubted for half in language.split("+")):
                self._receive(step, Printed("failed"))
            else:
                self._ask(step, plan.urgency(id, kind))
        for language in [] if chapters else list(self.books):
            self._ask_for_book(language)
        self._rehearse_books(chapters)

    def _rehearse_books(self, chapters: list[str]) -> None:
        """After a small edit, one worker sets the booklet and the others would only wait."""
        pool = self.plan.steps.pool
        booklets = [step for step in self.running if step.kind == "booklet" and step.id in chapters]
        for language in sorted({step.language for step in booklets} & self.books.keys()):
            if len(booklets) < pool.jobs:
                book = replace(self._step(BOOK, "booklet", language), editions=())
                pool.add(Rehearse(replace(book, chapters=tuple((id, "") for id in chapters))), -1)

    def _step(self, id: str, kind: str, language: str) -> Print:
        request, editions = self.request, []
        if (id, kind, language) in self.wanted:
            editions = [*self.editions, HTML] if request.keep_html else [*self.editions]
        elif kind == "booklet" and id != BOOK and (BOOK, kind, language) in self.wanted:
            editions = [MASTER]
        return Print(id, kind, language, request.overrides, request.draft, tuple(editions))

    def _ask(self, step: Print, urgency: float) -> None:
        if self.plan.steps.ask(step, self.plan.inputs(step.id, step.language), urgency):
            self.running.add(step)

    def _ask_for_book(self, language: str) -> None:
        step, chapters = self._step(BOOK, "booklet", language), self.books.pop(language)
        printed = {id: found for id, found in chapters.items() if found and found.source and not found.has_errors}
        missing = [id for id in self.plan.outline.chapters if id not in printed]
        if missing or not printed:
            self.delivery.deliver(step, Printed("held"), self._editions_of(step))
            if step.editions and missing:
                self.outcome.held_back.append(step.name)
                self.outcome.problems.append(messages.book_held_back(step.name, missing, self.gap_severity))
            return
        sources = tuple((id, chapter.source) for id, chapter in printed.items())
        is_draft = any(chapter.state == "draft" for chapter in printed.values())
        self._ask(replace(step, chapters=sources, draft_chapters=is_draft), float("inf"))

    def _ask_for_job_sheets(self) -> None:
        """A job sheet lists all the press files of its language, whichever build made them."""
        asked = {language for _, _, language in self.wanted if "press" in self.editions}
        listed = {language for _, kind, language in self.delivery.documents() if kind == JOB_SHEET}
        for language in sorted(asked | listed):
            files = self.delivery.press_files(language)
            step = Print("", JOB_SHEET, language, self.request.overrides, self.request.draft, press_files=files)
            if not files or not self.plan.outline.settings_are_sound:
                self.delivery.withdraw(("", JOB_SHEET, language))
            elif language in asked:
                self.wanted.add(("", JOB_SHEET, language))
                self._ask(replace(step, editions=("press",)), 0)
            else:
                self._ask(step, 0)

    def _collect(self) -> set[tuple[str, str]]:
        """Take in all results. Gives the scenarios and languages that proofreading found fault with."""
        doubted = set()
        for step, result in self.plan.steps.results():
            if isinstance(step, Print):
                self._receive(step, result if isinstance(result, Printed) else Printed("failed", "", result.problems))
            elif isinstance(step, CheckCatalogues) and result.problems:
                self.outcome.problems += result.problems
                doubted.add((step.id, step.language))
        return doubted

    def _receive(self, step: Print, printed: Printed) -> None:
        editions = self._editions_of(step)
        self.delivery.deliver(step, printed, editions)
        if step.editions:
            self._account(step, printed, editions)
        if step in self.running:
            self.running.remove(step)
            self.done += 1
            self.progress.advance(self.done, self.done + len(self.running) + len(self.books), step.name)
        chapters = self.books.get(step.language, {})
        if step.kind == "booklet" and step.id in chapters:
            chapters[step.id] = printed
            if all(chapters.values()):
                self._ask_for_book(step.language)

    def _editions_of(self, step: Print) -> tuple[str, ...]:
        return tuple(edition for edition in step.editions if edition in EDITIONS)

    def _account(self, step: Print, printed: Printed, editions: tuple[str, ...]) -> None:
        outcome = self.outcome
        products = [printed.products[edition] for edition in editions if edition in printed.products]
        states = {printed.state, *(product.state for product in products)}
        gaps = [*printed.gaps, *(gap for product in products for gap in product.gaps)]
        self.gaps += gaps
        outcome.problems += [*printed.problems, *(problem for product in products for problem in product.problems)]
        if MASTER in printed.fresh:
            outcome.rendered.append(step.name)
        if "empty" in states:
            outcome.problems.append(messages.nothing_to_show(step.name))
        elif "failed" in states:
            outcome.failed.append(step.name)
        elif "held" in states:
            outcome.held_back.append(step.name)
            outcome.problems.append(messages.held_back(step.name, gaps, self.gap_severity))
