"""The preview's button that builds a scenario's PDFs, as `publisher build ID` would."""

from pathlib import Path
from urllib.parse import quote

from publisher.kinds import kinds_for
from publisher.pipeline.build import build
from publisher.pipeline.request import Request
from publisher.preview.page import Data, PreviewPage, language_name
from publisher.problems import ProblemError, say

_JOBS = 2
"""With one, the build would set pages in this process, beside the preview's own."""
_LABELS = {kind.name: kind.label for pack in (False, True) for kind in kinds_for(pack=pack).values()}
_EDITIONS = {"screen": say("To read on a screen"), "home": say("To print at home"), "press": say("For a print shop")}


class Builds:
    def __init__(self, root: Path, page: PreviewPage) -> None:
        self._root, self._page, self._files = root, page, dict[str, Path]()

    def run(self, scenario: str) -> Data:
        page, request = self._page, Request(self._root, ids=(scenario,), jobs=_JOBS)
        try:
            report = build(request)
        except ProblemError as stop:
            return {"problems": [*map(page.problem, stop.problems)]}
        listed, kinds = dict[str, dict[str, list[Data]]](), [*_LABELS]
        own = (file for file in report.files if file.target.scenario == scenario and file.target.kind in _LABELS)
        for file in sorted(own, key=lambda it: (kinds.index(it.target.kind), it.edition != "screen")):
            name = file.path.relative_to(request.folder).as_posix()
            self._files[address := f"/built/{quote(name)}"] = file.path
            documents = listed.setdefault(language_name(file.target.language), {})
            link = {"label": page.say(_EDITIONS[file.edition]), "address": address, "file": name}
            documents.setdefault(page.say(_LABELS[file.target.kind]), []).append(link)
        faults = [it for it in report.problems if it.severity == "error"]
        said = [say("The PDFs are in {folder}", folder=request.folder)] * bool(listed)
        said += [say("Documents that still wait for translations: {count}", count=len(report.held_back))] * bool(
            report.held_back
        )
        return {"languages": listed, "remarks": [*map(page.say, said)], "problems": [*map(page.problem, faults)]}

    def file(self, address: str) -> bytes | None:
        """Only one that a build has listed."""
        path = self._files.get(address)
        return path.read_bytes() if path and path.is_file() else None
