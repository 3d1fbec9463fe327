"""Puts each result where it belongs in the output folder, and takes away what it makes stale."""

from collections import defaultdict
from pathlib import Path

from publisher.kinds.base import EDITIONS
from publisher.kinds.planning import Target
from publisher.load.saving import WriteRefusedError, cannot_write
from publisher.pipeline.output.folder import OUTDATED, OutputFolder
from publisher.pipeline.records import HTML, OutputFile, Print, Printed, Product
from publisher.pipeline.request import BuildReport, Published, Request
from publisher.press.figures import PressFigures
from publisher.problems import Problem


class Delivery:
    def __init__(self, request: Request, out: OutputFolder, report: BuildReport) -> None:
        self.overrides, self.out, self.report = request.overrides, out, report
        self.refused: dict[str, list[Problem]] = defaultdict(list)
        """By document, the files that could not be replaced."""

    def deliver(self, step: Print, printed: Printed) -> None:
        """A file that is open in a viewer is reported, and holds up no other."""
        for edition in EDITIONS:
            try:
                self._deliver(step, printed, edition)
            except WriteRefusedError as refusal:
                self.refused[step.name] += refusal.problems
            except PermissionError as failure:  # some programs do not even let it be read
                self.refused[step.name] += cannot_write(self.out.folder / step.file(edition), failure).problems

    def _deliver(self, step: Print, printed: Printed, edition: str) -> None:
        if (product := printed.products.get(edition)) and product.digest:
            self._publish(step, printed, edition, product)
        elif edition in step.editions or self._is_stale(printed, step.file(edition)):
            self._retire(step.file(edition))
        if printed.state in ("failed", "empty"):
            self.out.discard(step.file(edition, ".draft.pdf"))
        self._settle_html(step, printed, edition)

    def documents(self) -> set[Target]:
        """What earlier builds left in the editions' folders."""
        return {about.target for about in self.out.files(*EDITIONS).values() if about.target}

    def outdated_of(self, ids: list[str]) -> list[Path]:
        names = (name for name, it in self.out.files(OUTDATED).items() if it.target and it.target.scenario in ids)
        return [self.out.folder / name for name in names if (self.out.folder / name).is_file()]

    def press_files(self, beside: Target) -> tuple[tuple[Target, PressFigures], ...]:
        """The other documents' finished files in its language."""
        files = sorted(self.out.files(f"press/{beside.language}/").items())
        others = (about for name, about in files if about.target != beside and self.out.is_ours(name))
        return tuple((about.target, about.figures) for about in others if about.target and about.figures)

    def _publish(self, step: Print, printed: Printed, edition: str, product: Product) -> None:
        finished, draft, is_draft = step.file(edition), step.file(edition, ".draft.pdf"), product.state == "draft"
        about = OutputFile(step.target, printed.source, self.overrides, None if is_draft else product.figures)
        self.out.put(name := draft if is_draft else finished, product.digest, about)
        if is_draft:
            self._retire(finished)
        else:
            self.out.discard(draft)
            self.out.discard(f"{OUTDATED}/{finished}")
        reused = edition not in printed.fresh
        self.report.files.append(Published(step.target, edition, self.out.folder / name, is_draft, reused))

    def _retire(self, name: str) -> None:
        self.out.retire(name)
        if (older := self.out.folder / OUTDATED / name).is_file():
            self.report.outdated.append(older)

    def _is_stale(self, printed: Printed, name: str) -> bool:
        """For a file that was not asked for. One made with other settings cannot be compared."""
        if not ((entry := self.out.entries.get(name)) and (about := entry.about)):
            return False
        return printed.state != "finished" or (about.overrides == self.overrides and about.source != printed.source)

    def _settle_html(self, step: Print, printed: Printed, edition: str) -> None:
        """The HTML lies beside the first edition asked for."""
        product = printed.products.get(HTML) if step.editions[:1] == (edition,) else None
        kept = product and step.file(edition, ".draft.html" if product.state == "draft" else ".html")
        for name in (step.file(edition, ".html"), step.file(edition, ".draft.html")):
            if product and name == kept:
                assets = {f"{edition}/{step.target.language}/{asset}": it for asset, it in product.assets.items()}
                for asset, digest in assets.items():
                    self.out.put(asset, digest, OutputFile())
                about = OutputFile(step.target, printed.source, self.overrides, assets=tuple(assets))
                self.out.put(name, product.digest, about)
            elif self._is_stale(printed, name):
                self.out.discard(name)
