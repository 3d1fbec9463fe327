"""From a master to the file of one edition."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from hashlib import sha256

from publisher.kinds import KINDS
from publisher.kinds.base import Job, Kind
from publisher.load.images.copies import copy_of
from publisher.pipeline.cache.masters import MasterCache
from publisher.pipeline.records import HTML, WORDINGS, Print, Product, digest, encode
from publisher.press import editions
from publisher.press.profiles import default_profile
from publisher.press.settings import PrintSettings
from publisher.problems import Position, Problem, ProblemError, has_errors
from publisher.render.document import Document, Master
from publisher.render.html.builder import DocumentBuilder
from publisher.render.html.context import RenderContext

_SLUG = (130, 3)


class EditionMaker:
    def __init__(self, context: Callable[[bool], RenderContext], masters: MasterCache) -> None:
        self.context, self.masters = context, masters
        self._extra = cache(self._compose_extra)

    @cached_property
    def settings(self) -> PrintSettings:
        project, settings = self.context(False).project, self.context(False).settings
        press = settings.press
        profile = project.asset(press.profile, press.at("profile")).read_bytes() if press.profile else None
        return PrintSettings(settings.paper, settings.duplex, press.crop_marks, profile)

    def finish(self, job: Job, document: Document | None, master: Master, edition: str) -> tuple[Product, bool]:
        """The product, and whether it had to be made."""
        store, kind, file = self.masters.cache, KINDS[job.target.kind], Print(job.target).file(edition)
        if document and edition == HTML:
            document = kind.standalone(job, document, master)
            assets = {name: store.keep(copy_of(path)) for name, path in document.assets.items()}
            return Product("finished", store.keep(document.html.encode("utf-8")), assets=assets), False
        if document and edition == WORDINGS:
            pages = (document, *self.added_to(kind, job.target.language))
            return Product("finished", store.keep(encode([it for each in pages for it in each.wordings]))), False
        needed = {"slug": edition == "home", "filler": edition != "screen" and kind.is_folded and master.page_count % 4}
        try:
            extras, gaps = self._extras([name for name in needed if needed[name]], kind, job.target.language)
            if gaps and not self.masters.setup.draft:
                return Product("held", gaps=gaps), False
            self.masters.uses.append(key := self._key(file, master, edition, extras))
            product = None if self.masters.setup.force else store.recall("records", key, Product)
            is_new = product is None or store.read(product.digest) is None
            if product is None or is_new:
                product = self._make(kind, master, edition, extras, file)
                store.remember("records", key, product)
        except ProblemError as stop:
            if type(stop) is not ProblemError:
                raise
            placed = (p if p.position.file else replace(p, position=Position(file)) for p in stop.problems)
            return Product("failed", problems=tuple(placed)), False
        return (replace(product, state="draft", gaps=gaps) if gaps else product), is_new

    def _key(self, file: str, master: Master, edition: str, extras: dict[str, bytes]) -> str:
        parts = [master.pdf, *extras.values()]
        settings: tuple[object, ...] = ()
        if edition == "home":
            settings = (self.settings.paper, self.settings.duplex)
        elif edition == "press":
            settings = (self.settings.crop_marks,)
            parts.append(self.settings.profile or default_profile())
        files = [sha256(part).hexdigest() for part in parts]
        return digest(self.masters.setup.tool, file, files, master.faces, master.body_pages, settings)

    def _extras(self, names: list[str], kind: Kind, language: str) -> tuple[dict[str, bytes], tuple[Problem, ...]]:
        """The pages that an edition adds to the master, and the words that they lack."""
        pdfs, gaps = {}, tuple[Problem, ...]()
        for name in names:
            lacking = self._extra(name, kind, language, False).gaps
            gaps += lacking
            if self.masters.setup.draft or not lacking:
                extra = self.masters.typeset(self._extra(name, kind, language, bool(lacking)))
                if has_errors(extra.problems):
                    raise ProblemError(*extra.problems)
                pdfs[name] = extra.pdf
        return pdfs, gaps

    def added_to(self, kind: Kind, language: str) -> list[Document]:
        """All the pages that its editions may add."""
        return [self._extra(name, kind, language, False) for name in ("slug", *["filler"] * kind.is_folded)]

    def _compose_extra(self, name: str, kind: Kind, language: str, draft: bool) -> Document:
        """The filler brings a booklet to a multiple of four pages. The slug says in the margin how to print."""
        context = self.context(draft)
        if name == "filler":
            builder = DocumentBuilder(context, name, name, language, kind.page_size(context.settings), "booklet")
            return builder.document("filler.html.j2", (), name)
        builder = DocumentBuilder(context, name, name, language.partition("+")[0], _SLUG, "slug")
        sides = context.settings.duplex if kind.both_sides else "one"
        return replace(builder.document("slug.html.j2", (), name, sides=sides), safe_margin=0)

    def _make(self, kind: Kind, master: Master, edition: str, extras: dict[str, bytes], file: str) -> Product:
        keep, filler = self.masters.cache.keep, extras.get("filler", b"")
        if edition == "screen":
            return Product("finished", keep(editions.screen(master.pdf)))
        if edition == "home":
            return Product("finished", keep(kind.home(master, self.settings, extras["slug"], filler)))
        from publisher.press.preflight import preflight

        pdf = kind.press(master, self.settings, filler)
        if not (report := preflight(pdf, file, booklet=kind.is_folded)).passed:
            raise ProblemError(*report.problems)
        return Product("finished", keep(pdf), report.problems, figures=editions.job_figures(pdf))
