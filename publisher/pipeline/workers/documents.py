"""One document from scenario to files: composed, typeset, and finished in each edition."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.pipeline.book import bind_book
from publisher.pipeline.cache.masters import MasterCache, warm_typesetter
from publisher.pipeline.cache.sources import source_name
from publisher.pipeline.records import BOOK, HTML, JOB_SHEET, MASTER, Overrides, Print, Printed, Setup
from publisher.pipeline.workers.editions import EditionMaker
from publisher.problems import Problem, ProblemError, has_errors
from publisher.render.compose import Composer
from publisher.render.document import Document, Master
from publisher.translate.catalogues import Catalogues
from publisher.translate.domains import COLLECTION, SYSTEM_PREFIX, WORDS

__all__ = ["DocumentMaker", "warm_typesetter"]


class DocumentMaker:
    def __init__(self, setup: Setup, project: Project, catalogues: Catalogues) -> None:
        self.project, self.catalogues = project, catalogues
        self.masters = MasterCache(setup)
        self._composer = cache(self._new_composer)
        self._book = lru_cache(maxsize=4)(self._compose_book)
        self._edition_maker = cache(self._new_edition_maker)

    def game(self, id: str) -> Game:
        """It has passed its checks, but may have been saved again since."""
        game, problems = self.project.load(id)
        if game is None or has_errors(problems):
            raise ProblemError(*problems)
        return game

    def print(self, step: Print) -> Printed:
        self.masters.uses.clear()
        if broken := self._broken_catalogues(step):
            return Printed("failed", problems=broken)
        document = self._compose(step, draft=False)
        if document is None:
            return Printed("empty")
        gaps, as_draft = document.gaps, bool(document.gaps) or step.draft_chapters
        if as_draft and not step.draft:
            return Printed("held", gaps=gaps)
        printed = self._print(step, document, as_draft=False) if not as_draft else None
        if printed is None or (printed.state == "failed" and step.draft):
            # A draft of pages that do not fit shows the author what is wrong with them.
            faults = printed.problems if printed else None
            printed = self._print(step, self._compose(step, draft=True) or document, as_draft=True)
            printed = replace(printed, problems=faults or printed.problems)
        assets = tuple(sorted(source_name(path, self.project.root) for path in document.assets.values()))
        return replace(printed, gaps=gaps, uses=tuple(dict.fromkeys(self.masters.uses)), assets=assets)

    def _print(self, step: Print, document: Document, *, as_draft: bool) -> Printed:
        source = self.masters.source_of(document, step.chapters)
        if not step.editions:
            return Printed("draft" if as_draft else "finished", source)
        was_made = source in self.masters.made
        if step.id == BOOK:
            master = self.masters.recall(source) or self.masters.keep(source, self._bind(step, document, as_draft))
            if HTML in step.editions:
                document = replace(document, assets=document.assets | self._chapters_assets(step))
        else:
            master = self.masters.typeset(document, source)
        fresh = [MASTER] if source in self.masters.made and not was_made else []
        if has_errors(master.problems) and not as_draft:
            return Printed("failed", source, master.problems, fresh=tuple(fresh))
        products = {}
        for edition in step.editions:
            if edition != MASTER:
                products[edition], is_new = self._edition_maker(step.overrides).finish(step, document, master, edition)
                if as_draft and products[edition].state == "finished":
                    products[edition] = replace(products[edition], state="draft")
                fresh += [edition] if is_new else []
        return Printed("draft" if as_draft else "finished", source, master.problems, (), products, tuple(fresh))

    def _bind(self, step: Print, document: Document, as_draft: bool) -> Master:
        chapters = {id: self._chapter(step, id, source) for id, source in step.chapters}
        games = [self.game(id) for id in chapters]
        return bind_book(document, self._composer(step.overrides, as_draft), games, chapters, self.masters)

    def _chapters_assets(self, book: Print) -> dict[str, Path]:
        composer = self._composer(book.overrides, False)
        booklets = [composer.compose(self.game(id), "booklet", book.language) for id, _ in book.chapters]
        return {name: path for booklet in booklets if booklet for name, path in booklet.assets.items()}

    def _chapter(self, book: Print, id: str, source: str) -> Master:
        if master := self.masters.recall(source, even_if_forced=True):
            return master
        booklet = Print(id, "booklet", book.language, book.overrides, book.draft, (MASTER,))
        printed = self.print(booklet)
        if master := self.masters.recall(printed.source):
            return master
        raise ProblemError(*printed.problems, *printed.gaps)

    def _compose(self, step: Print, *, draft: bool) -> Document | None:
        composer = self._composer(step.overrides, draft)
        if step.kind == JOB_SHEET:
            from publisher.render.views.job import JobFile

            return composer.job_sheet(step.language, [JobFile(**vars(file)) for file in step.press_files])
        if step.id == BOOK:
            return self._book(composer, tuple(id for id, _ in step.chapters), step.language)
        return composer.compose(self.game(step.id), step.kind, step.language)

    def _compose_book(self, composer: Composer, ids: tuple[str, ...], language: str) -> Document:
        return composer.book([self.game(id) for id in ids], language)

    def _broken_catalogues(self, step: Print) -> tuple[Problem, ...]:
        """A file that cannot be read is an error, where an entry that is not ready only holds a document back."""
        domains = [WORDS, COLLECTION]
        if step.id in self.project.scenario_files:
            domains = [WORDS, step.id, SYSTEM_PREFIX + self.game(step.id).scenario.system]
        files = [
            f for domain in domains for half in step.language.split("+") for f in self.catalogues.files(domain, half)
        ]
        return tuple(p for file in files if isinstance(read := self.catalogues.read(file), tuple) for p in read)

    def _settings(self, overrides: Overrides) -> Collection:
        changes: dict[str, object] = dict(overrides)
        collection = self.project.collection
        if "crop_marks" in changes:
            changes["press"] = collection.press.model_copy(update={"crop_marks": changes.pop("crop_marks")})
        return collection.model_copy(update=changes)

    def _new_composer(self, overrides: Overrides, draft: bool) -> Composer:
        return Composer(self.project, self.catalogues, self._settings(overrides), draft=draft)

    def _new_edition_maker(self, overrides: Overrides) -> EditionMaker:
        settings = self._settings(overrides)
        return EditionMaker(self.project, settings, lambda draft: self._composer(overrides, draft), self.masters)
