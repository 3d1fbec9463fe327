"""Times the preview from the saving of a file to the first new picture of a booklet, against a cold full build."""

import argparse
import json
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from measuring import PUBLISHER, copy_of_project, reword, timed

SAVES = 3
WIDTH = 840
"""Pixels, as the browser asks for on an ordinary screen."""
IN_VIEW = (0, 1)
"""A laptop shows two pages side by side. The second has the briefing."""


class Tab:
    """Asks what the preview's page asks."""

    def __init__(self, host: str, id: str, language: str = "") -> None:
        self.host, self.query = host, f"?scenario={id}&kind=booklet&language={language}"
        self.state: dict[str, Any] = {"version": "", "pdf": None, "glimpse": None}
        self.picture = b""
        self.await_new_picture()
        self._get(f"/looking{self.query}&pages={','.join(map(str, IN_VIEW))}")

    def await_new_picture(self) -> float:
        """Gives the time at which it came, once the whole document has come too and shows the same."""
        old, early, came = self.state["pdf"], b"", 0.0
        while self.state["pdf"] == old:
            self.state = json.loads(self._get(f"/state{self.query}&after={self.state['version']}"))
            if self.state["mood"] not in ("busy", "ready"):
                sys.exit(f"The booklet is not finished: {self.state['problems'][:3]}")
            if self.state["glimpse"] and not early:
                early, came = self._picture(self.state["glimpse"]["pdf"]), time.perf_counter()
        before, self.picture = self.picture, self._picture(self.state["pdf"])
        if self.picture == before or not self.picture.startswith(b"\x89PNG"):
            sys.exit("The picture did not change.")
        return came if early == self.picture else time.perf_counter()

    def _picture(self, pdf: str) -> bytes:
        return self._get(f"/pdf/{pdf}/2-{WIDTH}.png")

    def _get(self, path: str) -> bytes:
        with closing(HTTPConnection(self.host, timeout=60)) as connection:
            connection.request("GET", path)
            return connection.getresponse().read()


@contextmanager
def previewing(project: Path) -> Iterator[str]:
    command = [*PUBLISHER, "-C", str(project), "serve", "--no-open", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout
            yield re.findall(r"http://([^/]+)", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()


def reword_scenario(scenario: Path) -> None:
    """Change the briefing, which has the scenario checked, proved and set again."""
    text = scenario.read_text(encoding="utf-8")
    changed, count = re.subn(r"(?m)^(briefing: [|>]-?\n +)", r"\1… ", text)
    if not count:
        sys.exit(f"{scenario} has no briefing to change")
    scenario.write_text(changed, encoding="utf-8")


def save_to_picture(project: Path, ids: list[str]) -> dict[str, dict[str, float]]:
    """For a catalogue and for a scenario, each booklet's middle time in seconds."""
    times: dict[str, dict[str, float]] = {"translation": {}, "scenario": {}}
    with previewing(project) as host:
        for id in ids:
            catalogue = min(project.glob(f"locales/*/LC_MESSAGES/{id}.po"))
            scenario = project / f"content/scenarios/{id}.yaml"
            for what, language in (("translation", catalogue.parts[-3]), ("scenario", "")):
                tab, seconds = Tab(host, id, language), []
                for _ in range(SAVES):
                    start = time.perf_counter()
                    reword(catalogue, "Ha.") if language else reword_scenario(scenario)
                    seconds.append(tab.await_new_picture() - start)
                times[what][id] = statistics.median(seconds)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="the scenarios to time; all, if left out")
    parser.add_argument("--cold", type=float, metavar="SECONDS", help="this run's cold build, to save making one")
    options, reached = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as folder:
        project = copy_of_project(Path(folder, "six"))
        build = ("-C", project, "build", "--jobs=2", "--edition=screen", "--out", Path(folder, "cold"))
        cold = options.cold or timed(*PUBLISHER, *build).seconds
        ids = options.ids or sorted(path.stem for path in (project / "content/scenarios").glob("*.yaml"))
        for what, times in save_to_picture(project, ids).items():
            middle, slowest = statistics.median(times.values()), max(times.values())
            found = f"1/{cold / middle:.1f} ({middle:.1f} s; slowest {slowest:.1f} s; cold {cold:.1f} s)"
            is_reached = middle <= cold / 30
            print(
                f"{'Save to picture, ' + what:<36}{found:<56}{'1/30; aim 1/50':<18}{'ok' if is_reached else 'MISSED'}"
            )
            reached &= is_reached
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())
