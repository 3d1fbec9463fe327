"""The tutorial, followed to the letter: its commands in real processes, its edits in the files that it names."""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack

from tests.preview.previewing import PATIENCE, Client, edit

STEP = re.compile(
    r"```sh\n(?P<commands>.*?)```"
    r"|```yaml\n(?P<old>.*?)```.*?```yaml\n(?P<new>.*?)```"
    r"|```text\n(?P<shown>.*?)\n```"
    r"|Change `(?P<wrong>[^`]+)` back to `(?P<right>[^`]+)`"
    r"|Open `(?P<opened>[^`]+)`"
    r"|`(?P<made>build/[^`]+)`"
    r"|press (?P<interrupt>Ctrl-C)",
    re.DOTALL,
)


class Reader:
    def __init__(self, folder, clean_up):
        self.folder, self.clean_up = folder, clean_up
        self.file = self.preview = self.client = None
        self.typed, self.previewed = [], []
        # The user's browser is one that does nothing.
        self.environment = {**os.environ, "BROWSER": "true"}

    def follow(self, step):
        if step["commands"]:
            for line in step["commands"].splitlines():
                self.type(*shlex.split(line))
        elif step["old"]:
            self.change(f"\n{step['old']}", f"\n{step['new']}")
        elif step["wrong"]:
            self.change(step["wrong"], step["right"])
        elif step["shown"]:
            assert any(step["shown"] in problem["hint"] for problem in self.state["problems"])
        elif step["interrupt"]:
            self.stop_preview()
        else:
            path = self.folder / (step["opened"] or step["made"])
            assert path.exists()
            self.file = path if step["opened"] else self.file

    def type(self, program, *arguments):
        assert self.preview is None, "the terminal is taken by the preview"
        if program == "cd":
            self.folder = self.folder.joinpath(*arguments)
            return
        self.typed.append(arguments[0])
        command = [sys.executable, "-m", program, *arguments]
        options = {"cwd": self.folder, "env": self.environment, "encoding": "utf-8", "stdout": subprocess.PIPE}
        if arguments[0] == "serve":
            self.preview = self.clean_up.enter_context(subprocess.Popen(command, **options))
            self.clean_up.callback(self.preview.kill)
            self.client = Client(self.preview.stdout.readline().split()[-1])
            self.state = self.client.until()
        else:
            result = subprocess.run(command, **options)
            assert result.returncode == 0 and not re.search(r"(error|warning)\[", result.stdout), result.stdout

    def change(self, old, new):
        assert self.file.read_text(encoding="utf-8").count(old) == 1, f"the reader must find {old!r} once"
        edit(self.file, old, new)
        if self.preview:
            before = self.state["pdf"], self.state["mood"]
            self.state = self.client.until(lambda state: (state["pdf"], state["mood"]) != before)
            self.previewed.append((self.state["mood"], self.client.text(self.state)))

    def stop_preview(self):
        self.preview.send_signal(signal.SIGINT)
        assert self.preview.wait(PATIENCE) == 0
        self.preview = None


def test_the_tutorial_leads_from_an_empty_folder_to_a_site(repo, tmp_path):
    with ExitStack() as clean_up:
        reader = Reader(tmp_path, clean_up)
        for step in STEP.finditer((repo / "docs/tutorial.md").read_text(encoding="utf-8")):
            reader.follow(step)

    assert reader.typed == ["init", "serve", "build", "site"]
    moods, texts = zip(*reader.previewed, strict=True)
    assert moods == ("ready", "ready", "ready", "faulty", "ready")
    assert "Dusk at Miller’s" in texts[0] and "end of turn 8" in texts[1] and "Failing light" in texts[2]
    assert texts[2] == texts[3] == texts[4]
    site = reader.folder / "build/site/en"
    assert "Millbrook Wargamers" in (site / "index.html").read_text(encoding="utf-8")
    assert "nobody may shoot further" in (site / "first-scenario/index.html").read_text(encoding="utf-8")
    assert (site / "first-scenario/score.html").is_file()
