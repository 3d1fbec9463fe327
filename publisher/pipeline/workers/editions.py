"""From a master to the file of one edition."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.pipeline.cache.masters import MasterCache
from publisher.pipeline.kept_html import kept_html
from publisher.pipeline.records import HTML, PressFigures, Print, Product, digest
from publisher.press import editions
from publisher.problems import Position, Problem, ProblemError, has_errors
from publisher.render.compose import Composer
from publisher.render.document import Document, Master


@dataclass
class _Extras:
    """The pages that an edition adds to the master: how to print it, and padding."""

    pdfs: dict[str, bytes] = field(default_factory=dict)
    gaps: tuple[Problem, ...] = ()


class EditionMaker:
    def __init__(
        self, project: Project, settings: Collection, composer: Callable[[bool], Composer], masters: MasterCache
    ) -> None:
        self.project, self.settings, self.composer, self.masters = project, settings, composer, masters
        self._composed: dict[tuple[str, str, bool], tuple[Document, str]] = {}

    @cached_property
    def print_settings(self) -> editions.PrintSettings:
        press = self.settings.press
        profile = self.project.asset(press.profile, press.at("profile")).read_bytes() if press.profile else None
        return editions.PrintSettings(self.settings.paper, self.settings.duplex, press.crop_marks, profile)

    def finish(self, step: Print, document: Document, master: Master, edition: str) -> tuple[Product, bool]:
        """The product, and whether it had to be made."""
        cache = self.masters.cache
        if edition == HTML:
            assets = {name: cache.keep(path.read_bytes()) for name, path in document.assets.items()}
            page = kept_html(master.html, document.styles)
            return Product("finished", cache.keep(page.encode("utf-8")), assets=assets), False
        try:
            extras = self._extras(step, master, edition)
            if extras.gaps and not step.draft:
                return Product("held", gaps=extras.gaps), False
            key = self._key(step, master, edition, extras)
            self.masters.uses.append(key)
            product = None if self.masters.setup.force else cache.recall("records", key, Product)
            is_new = product is None or cache.read(product.digest) is None
            if product is None or is_new:
                product = self._make(step, master, edition, extras)
                cache.remember("records", key, product)
        except ProblemError as stop:
            if type(stop) is not ProblemError:
                raise
            return Product("failed", problems=tuple(_placed(p, step, edition) for p in stop.problems)), False
        return (replace(product, state="draft", gaps=extras.gaps) if extras.gaps else product), is_new

    def _key(self, step: Print, master: Master, edition: str, extras: _Extras) -> str:
        parts = [master.pdf, *extras.pdfs.values()]
        settings: tuple[object, ...] = ()
        if edition == "home":
            settings = (self.settings.paper, self.settings.duplex)
        elif edition == "press":
            settings = (self.settings.press.crop_marks,)
            parts.append(self.print_settings.profile or editions.default_profile_path().read_bytes())
        files = [sha256(part).hexdigest() for part in parts]
        return digest(self.masters.setup.tool, step.name, edition, files, master.faces, settings)

    def _extras(self, step: Print, master: Master, edition: str) -> _Extras:
        wanted = ["slug"] if edition == "home" else []
        if edition != "screen" and step.kind == "booklet" and master.page_count % 4:
            wanted.append("filler")
        extras = _Extras()
        for name in wanted:
            document, source = self._extra(name, step, draft=False)
            extras.gaps += document.gaps
            if document.gaps and step.draft:
                document, source = self._extra(name, step, draft=True)
            if step.draft or not document.gaps:
                extra = self.masters.typeset(document, source)
                if has_errors(extra.problems):
                    raise ProblemError(*extra.problems)
                extras.pdfs[name] = extra.pdf
        return extras

    def _extra(self, name: str, step: Print, *, draft: bool) -> tuple[Document, str]:
        key = (step.kind if name == "slug" else name, step.language, draft)
        if key not in self._composed:
            composer = self.composer(draft)
            made = composer.slug(step.kind, step.language) if name == "slug" else composer.filler(step.language)
            self._composed[key] = made, self.masters.source_of(made)
        return self._composed[key]

    def _make(self, step: Print, master: Master, edition: str, extras: _Extras) -> Product:
        keep = self.masters.cache.keep
        if edition == "screen":
            return Product("finished", keep(editions.screen(master.pdf)))
        if edition == "home":
            return Product("finished", keep(self._for_home(step.kind, master, extras)))
        from publisher.press.preflight import preflight

        pdf = self._for_press(step.kind, master, extras)
        report = preflight(pdf, _file_name(step, edition), booklet=step.kind == "booklet")
        if not report.passed:
            raise ProblemError(*report.problems)
        found = editions.job_figures(pdf)
        size = (found.trim_width_mm, found.trim_height_mm, found.bleed_mm, found.pages, found.crop_marks)
        figures = PressFigures(f"{step.name}.pdf", step.kind, *size, found.output_condition, found.standard)
        return Product("finished", keep(pdf), report.problems, figures=figures)

    def _for_home(self, kind: str, master: Master, extras: _Extras) -> bytes:
        settings, slug = self.print_settings, extras.pdfs["slug"]
        if kind == "booklet":
            return editions.home_booklet(master.pdf, settings, filler=extras.pdfs.get("filler", b""), slug=slug)
        if kind == "cards":
            return editions.home_cards(master.pdf, master.faces, settings, slug=slug)
        return editions.home_sheet(master.pdf, settings, slug=slug)

    def _for_press(self, kind: str, master: Master, extras: _Extras) -> bytes:
        if kind == "booklet":
            return editions.press_booklet(master.pdf, self.print_settings, filler=extras.pdfs.get("filler", b""))
        if kind == "cards":
            return editions.press_cards(master.pdf, master.faces, self.print_settings)
        return editions.press_sheet(master.pdf, self.print_settings)


def _file_name(step: Print, edition: str) -> str:
    return f"{edition}/{step.language}/{step.name}.pdf"


def _placed(problem: Problem, step: Print, edition: str) -> Problem:
    return problem if problem.position.file else replace(problem, position=Position(_file_name(step, edition)))
