"""Puts each result where it belongs in the output folder, and takes away what it makes stale."""

from pathlib import Path

from publisher.pipeline.output.folder import OUTDATED, OutputFolder
from publisher.pipeline.records import EDITIONS, HTML, JOB_SHEET, OutputFile, PressFigures, Print, Printed, Product
from publisher.pipeline.request import BuildReport, Published, Request


def file_name(step: Print, edition: str, ending: str = ".pdf") -> str:
    return f"{edition}/{step.language}/{step.name}{ending}"


class Delivery:
    def __init__(self, request: Request, folder: OutputFolder, outcome: BuildReport) -> None:
        self.request, self.folder, self.outcome = request, folder, outcome

    def deliver(self, step: Print, printed: Printed, editions: tuple[str, ...]) -> None:
        """`editions` are those that the user asked for."""
        for edition in EDITIONS:
            product = printed.products.get(edition) if edition in editions else None
            if product and product.digest:
                self._publish(step, printed, edition, product)
            elif edition in editions or self._is_stale(step, printed, file_name(step, edition)):
                self._retire(file_name(step, edition))
            if printed.state in ("failed", "empty"):
                self.folder.discard(file_name(step, edition, ".draft.pdf"))
            self._settle_html(step, printed, edition, editions)

    def withdraw(self, document: tuple[str, str, str]) -> None:
        """Every edition of a document that can no longer be made."""
        self.deliver(Print(*document), Printed("failed"), ())

    def documents(self) -> set[tuple[str, str, str]]:
        """What earlier builds left in the editions' folders."""
        current = (entry for name, entry in self.folder.entries.items() if not name.startswith(OUTDATED))
        return {entry.document for entry in current if entry.document}

    def outdated_of(self, ids: list[str]) -> list[Path]:
        older = {name: entry for name, entry in self.folder.entries.items() if name.startswith(OUTDATED)}
        paths = (self.folder.out / name for name, entry in older.items() if entry.document and entry.document[0] in ids)
        return [path for path in paths if path.is_file()]

    def press_files(self, language: str) -> tuple[PressFigures, ...]:
        listed = ((name, entry) for name, entry in self.folder.entries.items() if name.startswith(f"press/{language}/"))
        there = {name: entry.figures for name, entry in listed if self.folder.holds(name, entry.digest)}
        return tuple(figures for _, figures in sorted(there.items()) if figures and figures.kind != JOB_SHEET)

    def _publish(self, step: Print, printed: Printed, edition: str, product: Product) -> None:
        finished, draft = file_name(step, edition), file_name(step, edition, ".draft.pdf")
        is_draft = product.state == "draft"
        name = draft if is_draft else finished
        self.folder.put(name, self._entry(step, printed, edition, product))
        if is_draft:
            self._retire(finished)
        else:
            self.folder.discard(draft)
            self.folder.discard(f"{OUTDATED}/{finished}")
        path, reused = self.folder.out / name, edition not in printed.fresh
        self.outcome.files.append(Published(step.id, step.kind, step.language, edition, path, is_draft, reused))

    def _retire(self, name: str) -> None:
        self.folder.retire(name)
        if (older := self.folder.out / OUTDATED / name).is_file():
            self.outcome.outdated.append(older)

    def _is_stale(self, step: Print, printed: Printed, name: str) -> bool:
        """For a file that was not asked for. One made with other settings cannot be compared."""
        entry = self.folder.entries.get(name)
        if entry is None:
            return False
        return printed.state != "finished" or (entry.overrides == step.overrides and entry.source != printed.source)

    def _settle_html(self, step: Print, printed: Printed, edition: str, editions: tuple[str, ...]) -> None:
        """The HTML lies beside the first edition asked for."""
        product = printed.products.get(HTML) if self.request.keep_html and editions[:1] == (edition,) else None
        kept = product and file_name(step, edition, ".draft.html" if product.state == "draft" else ".html")
        for name in (file_name(step, edition, ".html"), file_name(step, edition, ".draft.html")):
            if product and name == kept:
                assets = {f"{edition}/{step.language}/{asset}": digest for asset, digest in product.assets.items()}
                for asset, digest in assets.items():
                    self.folder.put(asset, OutputFile(digest))
                self.folder.put(name, self._entry(step, printed, edition, product, tuple(assets)))
            elif self._is_stale(step, printed, name):
                self.folder.discard(name)

    def _entry(
        self, step: Print, printed: Printed, edition: str, product: Product, assets: tuple[str, ...] = ()
    ) -> OutputFile:
        document = (step.id, step.kind, step.language)
        figures = product.figures if product.state == "finished" else None
        return OutputFile(product.digest, (0, 0), document, edition, printed.source, step.overrides, figures, assets)
