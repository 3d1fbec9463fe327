"""Timing whole commands, and the projects that they are timed on."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

REPO = Path(__file__).resolve().parent.parent
PUBLISHER = [sys.executable, "-c", "from publisher.cli.main import main; main()"]


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu: float
    """Seconds, with those of its workers."""
    megabytes: float
    """The peak of its largest process."""
    output: str


def timed(*command: str | Path) -> Run:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read().decode("utf-8", "replace")
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{output[-3000:]}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6, output)


def middle_of(runs: list[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def copy_of_project(root: Path) -> Path:
    for folder in ("content", "locales"):
        shutil.copytree(REPO / folder, root / folder)
    return root


def federation(root: Path, copies: int) -> Path:
    """Each shipped scenario many times over, under its own id and title, so that no two documents are the same."""
    copy_of_project(root)
    for original in sorted((root / "content/scenarios").glob("*.yaml")):
        for number in range(2, copies + 1):
            id = f"{original.stem}-{number}"
            _copy_changed(original, id, r"(?m)^(title: .*?)(['\"]?)$", rf"\1 {number}\2")
            for catalogue in (root / "locales").glob(f"*/LC_MESSAGES/{original.stem}.po"):
                title = r'(?m)^(msgctxt "title"\nmsgid ".*)("\nmsgstr ".*)"$'
                _copy_changed(catalogue, id, title, rf'\1 {number}\2 {number}"')
    settings = root / "content/collection.yaml"
    text = settings.read_text(encoding="utf-8")
    settings.write_text(re.sub(r"(?m)^scenarios:.*\n(?:[ -].*\n)*", "", text), encoding="utf-8")
    return root


def _copy_changed(path: Path, stem: str, pattern: str, replacement: str) -> None:
    text = re.sub(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
    path.with_stem(stem).write_text(text, encoding="utf-8")


def reword(catalogue: Path, word: str) -> None:
    """Put a word before the translation of a scenario's briefing."""
    text = catalogue.read_text(encoding="utf-8")
    changed, count = re.subn(r'(?ms)^(msgctxt "briefing"$.*?^msgstr ")', rf"\1{word} ", text, count=1)
    if not count:
        sys.exit(f"{catalogue} has no briefing to change")
    catalogue.write_text(changed, encoding="utf-8")


def event(folder: Path, missions: int) -> Path:
    """Two of the example event's missions in turn, each with a title and a table of its own."""
    shutil.copytree(REPO / "examples/content/modules", folder / "content/modules")
    (folder / "content/scenarios").mkdir()
    (folder / "content/packs").mkdir()
    for n in range(missions):
        text = (REPO / f"examples/content/scenarios/{('last-light', 'oil-wagons')[n % 2]}.yaml").read_text("utf-8")
        text = text.replace("title: ", f"title: No. {n} ").replace("72 x 48", f"{72 + n} x 48")
        (folder / f"content/scenarios/m{n}.yaml").write_text(text, "utf-8")
    rounds = "".join(f"  r{n}: {{time: '{n + 1}:00', play: m{n}}}\n" for n in range(missions))
    ranking = "ranking: {points: {label: Points, most: side.tournament}}\n"
    (folder / "content/packs/event.yaml").write_text(
        f"format: 1\nlanguage: en\ntitle: Event\n{ranking}schedule:\n{rounds}", "utf-8"
    )
    return folder
