"""Times the build against what a club would otherwise do, all in one run. docs/builds.md explains each row."""

import argparse
import compileall
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from measuring import PUBLISHER, REPO, Run, copy_of_project, event, federation, middle_of, reword, timed

ROWS = ("cold", "home", "unchanged", "sentence", "check", "sixty", "pack", "memory", "growth", "catalogues", "preview")
Line = tuple[str, str, str, bool]
"""The work, what was measured, what it must reach, and whether it does."""


class Bench:
    def __init__(self, folder: Path, languages: list[str]) -> None:
        self.folder, self.languages = folder, languages
        self.project = copy_of_project(folder / "six")

    def build(self, *options: str | Path, project: Path | None = None) -> Run:
        languages = [f"--lang={language}" for language in self.languages]
        command = ["-C", project or self.project, "build", "--jobs=2", "--edition=screen", *languages, *options]
        run = timed(*PUBLISHER, *command)
        if "Held back: 0. Failed: 0." not in run.output:
            sys.exit(f"The build was not complete:\n{run.output[-3000:]}")
        return run

    @cached_property
    def cold_build(self) -> Run:
        return self.build()

    def cold(self) -> Iterator[Line]:
        ours, kept = self.cold_build, self.folder / "kept"
        shutil.copytree(self.project / "build", kept)
        self.build("--keep-html", "--out", kept)
        pages = sorted(kept.glob("screen/*/*.html"))
        runs = [timed(sys.executable, "-m", "weasyprint", page, self.folder / "stock.pdf") for page in pages]
        stock, cpu = sum(run.seconds for run in runs), sum(run.cpu for run in runs)
        print(f"{len(pages)} files. CPU time: {ours.cpu:.0f} s, and {cpu:.0f} s for the baseline.", flush=True)
        found = f"{stock / ours.seconds:.1f}x faster ({ours.seconds:.1f} s against {stock:.1f} s)"
        yield "Cold build, screen", found, "4x; aim 6x", stock / ours.seconds >= 4

    def home(self) -> Iterator[Line]:
        screen, both = self.cold_build, self.build("--edition=home", "--out", self.folder / "both")
        more = both.seconds / screen.seconds - 1
        found = f"{more:+.0%} ({both.seconds:.1f} s; CPU time {both.cpu / screen.cpu - 1:+.0%})"
        yield "Adding home", found, "25%; aim 10%", more <= 0.25

    def unchanged(self) -> Iterator[Line]:
        cold, again = self.cold_build, middle_of([self.build() for _ in range(5)])
        share = cold.seconds / again.seconds
        yield "Nothing changed", f"1/{share:.0f} ({again.seconds:.2f} s)", "1/40; aim 1/100", share >= 40
        os.environ["PYTHONPROFILEIMPORTTIME"] = "1"  # workers inherit it, so theirs are listed too
        imported = "weasyprint" in self.build().output
        del os.environ["PYTHONPROFILEIMPORTTIME"]
        yield "  imports WeasyPrint", "yes" if imported else "no", "no", not imported

    def pack(self) -> Iterator[Line]:
        two, twenty = (self.build("event", project=event(self.folder / f"event-{n}", n)) for n in (2, 20))
        ratio = twenty.seconds / two.seconds
        found = (
            f"{ratio:.1f}x ({twenty.seconds:.1f} s against {two.seconds:.1f} s; CPU time {twenty.cpu / two.cpu:.1f}x)"
        )
        yield "A pack of twenty missions", found, "10x one of two", ratio <= 10

    def sentence(self) -> Iterator[Line]:
        cold, runs, language = self.cold_build, [], (self.languages or ["en"])[0]
        pdfs = sorted((self.project / "build").glob("screen/*/*.pdf"))
        for id in sorted(path.stem for path in (self.project / "content/scenarios").iterdir()):
            if (catalogue := self.project / f"locales/{language}/LC_MESSAGES/{id}.po").is_file():
                before = {pdf: pdf.read_bytes() for pdf in pdfs}
                reword(catalogue, "Ha.")
                runs.append(run := self.build())
                changed = {pdf.stem for pdf in pdfs if pdf.read_bytes() != before[pdf]}
                shows_it = {f"{name}-{language}" for name in (f"{id}-booklet", f"{id}-handout", "collection-booklet")}
                if changed != shows_it or "PDFs built: 3," not in run.output:
                    yield f"  rebuilt for {id}", ", ".join(sorted(changed)), "booklet, handout, book", False
        middle, slowest = middle_of(runs), max(run.seconds for run in runs)
        found = f"1/{cold.seconds / middle.seconds:.1f} ({middle.seconds:.1f} s; slowest {slowest:.1f} s)"
        yield "One sentence changed", found, "1/15; aim 1/25", cold.seconds / middle.seconds >= 15

    def check(self) -> Iterator[Line]:
        checking = middle_of([timed(*PUBLISHER, "-C", self.project, "check") for _ in range(3)])
        one = ("night-raid", "--lang=pl", "--kind=booklet", "--edition=screen", "--jobs=1", "--force")
        command = (*PUBLISHER, "-C", self.project, "build", *one, "--out", self.folder / "one")
        booklet = middle_of([timed(*command) for _ in range(3)])
        share = checking.seconds / (2 * booklet.seconds)
        found = f"{share:.2f}x ({checking.seconds:.1f} s against 2 x {booklet.seconds:.1f} s)"
        yield "Checking all, to one booklet twice", found, "1x at most", share <= 1

    def sixty(self) -> Iterator[Line]:
        six, sixty = self.cold_build, self.build(project=federation(self.folder / "sixty", copies=10))
        built = re.search(r"built: (\d+)", sixty.output)
        found = f"{sixty.seconds / six.seconds:.1f}x ({sixty.seconds:.0f} s, {built and built[1]} files)"
        yield "Sixty scenarios", found, "11x; aim 10x", sixty.seconds <= 11 * six.seconds
        yield "  largest process", f"{sixty.megabytes:.0f} MB", "600 MB; aim 300", sixty.megabytes <= 600


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=ROWS, help="measure this row; may be given several times")
    parser.add_argument("--skip", action="append", choices=ROWS, default=[], help="leave this row out")
    parser.add_argument("--lang", action="append", default=[], help="a quicker run; its ratios are not the manual's")
    parser.add_argument("--babel", action="store_true", help="also time Babel's own catalogue update (minutes)")
    options = parser.parse_args()
    os.environ["PUBLISHER_MESSAGES"] = "en"
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    compileall.compile_dir(REPO / "publisher", quiet=2)  # as installing does, and has done for WeasyPrint
    reached = True
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.lang)
        for row in (row for row in ROWS if row in (options.only or ROWS) and row not in options.skip):
            if hasattr(bench, row):
                for work, found, wanted, is_reached in getattr(bench, row)():
                    print(f"{work:<36}{found:<55} {wanted:<17} {'ok' if is_reached else 'MISSED'}", flush=True)
                    reached &= is_reached
            elif (script := Path(__file__).with_name(f"{row}.py")).is_file():
                flags = ["--babel"] if row == "catalogues" and options.babel else []
                flags += ["--cold", str(bench.cold_build.seconds)] if row == "preview" else []
                reached &= subprocess.run([sys.executable, script, *flags], check=False).returncode == 0
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())
