"""One document from scenario to files: composed, typeset, and finished in each edition."""

from dataclasses import replace
from functools import cache

from publisher.kinds import KINDS
from publisher.kinds.base import Job
from publisher.kinds.planning import Target
from publisher.load.project import Project
from publisher.pipeline.cache.masters import MasterCache
from publisher.pipeline.cache.sources import source_name
from publisher.pipeline.records import HTML, MASTER, Print, Printed, Setup, digest
from publisher.pipeline.workers.editions import EditionMaker
from publisher.problems import ProblemError, has_errors
from publisher.render.document import Document, Master
from publisher.render.html.context import RenderContext
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.wordings import Wording, in_reading_order


class DocumentMaker:
    def __init__(self, setup: Setup, project: Project, catalogues: Catalogues) -> None:
        self.setup, self.project, self.catalogues, self.masters = setup, project, catalogues, MasterCache(setup)
        changes: dict[str, object] = dict(setup.overrides)
        if "crop_marks" in changes:
            changes["press"] = project.collection.press.model_copy(update={"crop_marks": changes.pop("crop_marks")})
        settings = project.collection.model_copy(update=changes)
        self._context = cache(lambda draft: RenderContext(project, catalogues, settings, draft))
        self._editions = EditionMaker(self._context, self.masters)

    def print(self, step: Print) -> Printed:
        self.masters.uses.clear()
        if step.earlier and (rebound := self._rebind(step, step.earlier)):
            return rebound
        if (document := self._compose(step, draft=False)) is None:
            return Printed("empty")
        # A file that cannot be read is an error, where an entry that is not ready only holds a document back.
        if broken := tuple(problem for problem in self.catalogues.unreadable if problem in document.gaps):
            return Printed("failed", problems=broken)
        gaps, as_draft = document.gaps, bool(document.gaps) or step.given.draft_parts
        if as_draft and not self.setup.draft:
            return Printed("held", gaps=gaps)
        printed = self._print(step, document, as_draft=False) if not as_draft else None
        if printed is None or (printed.state == "failed" and self.setup.draft):
            # A draft of pages that do not fit shows the author what is wrong with them.
            faults = printed.problems if printed else None
            printed = self._print(step, self._compose(step, draft=True) or document, as_draft=True)
            printed = replace(printed, problems=faults or printed.problems)
        assets = tuple(sorted(source_name(path, self.project.root) for path in document.assets.values()))
        uses, keys = tuple(dict.fromkeys(self.masters.uses)), "\n".join(sorted(self.catalogues.asked))
        return replace(printed, gaps=gaps, uses=uses, assets=assets, keys=keys)

    def _rebind(self, step: Print, earlier: Printed) -> Printed | None:
        """Its own pages stay as they were, round parts that have changed, unless those now take other pages."""
        if step.given.draft_parts or not step.editions or HTML in step.editions:
            return None
        job, source = self.job(step, draft=False), digest(earlier.own, step.given.parts)
        before = None if self.masters.recall(source) else self.masters.recall(earlier.source)
        if not (master := before and KINDS[step.target.kind].rebind(job, before, self.masters.recall)):
            return None
        printed = self._finish(step, None, source, self.masters.keep(source, master), [MASTER], as_draft=False)
        uses = tuple(dict.fromkeys(self.masters.uses))
        return replace(printed, uses=uses, assets=earlier.assets, own=earlier.own, keys=earlier.keys)

    def wordings(self, step: Print) -> list[Wording]:
        """All that it would say, in any edition, as it would be read. Nothing is typeset."""
        document = self._compose(step, draft=False)
        whole = [document, *self._editions.added_to(KINDS[step.target.kind], step.target.language)] if document else []
        return [wording for each in whole for wording in in_reading_order(each.wordings, each.html)]

    def job(self, step: Print, draft: bool) -> Job:
        sources = dict(step.given.parts)
        return Job(
            self._context(draft),
            step.target,
            step.given,
            KINDS,
            self.masters.typeset,
            lambda p: self._part(p, sources[p]),
        )

    def _compose(self, step: Print, *, draft: bool) -> Document | None:
        return KINDS[step.target.kind].compose(self.job(step, draft))

    def _print(self, step: Print, document: Document, *, as_draft: bool) -> Printed:
        source = digest(own := self.masters.source_of(document), step.given.parts)
        if not step.editions:
            return Printed("draft" if as_draft else "finished", source)
        was_made, master = source in self.masters.made, self.masters.typeset(document, source)
        fresh = [MASTER] if source in self.masters.made and not was_made else []
        if has_errors(master.problems) and not as_draft:
            return Printed("failed", source, master.problems, fresh=tuple(fresh))
        return replace(self._finish(step, document, source, master, fresh, as_draft=as_draft), own=own)

    def _finish(
        self, step: Print, document: Document | None, source: str, master: Master, fresh: list[str], *, as_draft: bool
    ) -> Printed:
        products = {}
        for edition in (edition for edition in step.editions if edition != MASTER):
            product, is_new = self._editions.finish(self.job(step, as_draft), document, master, edition)
            products[edition] = replace(product, state="draft") if as_draft and product.state == "finished" else product
            fresh += [edition] if is_new else []
        return Printed("draft" if as_draft else "finished", source, master.problems, (), products, tuple(fresh))

    def _part(self, part: Target, source: str) -> Master:
        """It is made again if the cache has lost it."""
        if master := self.masters.recall(source, even_if_forced=True):
            return master
        printed = self.print(Print(part, (MASTER,)))
        if master := self.masters.recall(printed.source):
            return master
        raise ProblemError(*printed.problems, *printed.gaps)
