"""The tutorial, followed to the letter: its commands in real processes, and its clicks in Chromium."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import pikepdf
from playwright.sync_api import expect

from tests.preview.previewing import PATIENCE, edit

STEP = re.compile(
    r"```sh\n(?P<commands>.*?)```"
    r"|```yaml\n(?P<edit>.*?```.*?```yaml\n.*?)```"
    r"|```text\n(?P<shown>.*?)\n```"
    r"|Copy `(?P<copy>[^`]+)`"
    r"|Choose \*\*(?P<choose>[^*]+)"
    r"|Click (?:the figure )?\*(?P<click>[^*]+)"
    r"|[Pp]ress\s\*\*(?P<press>[^*]+)"
    r"|(?P<fill>(?:\*\*\w+\*\* t|T)ype\s`[^`]+)"
    r"|Drag the handle of \*(?P<drag>[^*]+)"
    r"|Open `(?P<open>[^`]+)`"
    r"|`(?P<made>build/[^`]+)`"
    r"|press (?P<interrupt>Ctrl-C)",
    re.DOTALL,
)


def output_of(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


class Reader:
    """Has a method for each group of STEP."""

    def __init__(self, manual, folder, page, clean_up):
        self.manual, self.folder, self.page, self.clean_up = manual, folder, page, clean_up
        self.file = self.preview = None
        self.typed = []

    def commands(self, lines):
        for line in lines.splitlines():
            self._type(*shlex.split(line))

    def _type(self, program, *arguments):
        assert self.preview is None, "the terminal is taken by the preview"
        if program == "cd":
            self.folder = self.folder.joinpath(*arguments)
            return
        self.typed.append(arguments[0])
        command = [sys.executable, "-m", program, *arguments]
        environment = {**os.environ, "BROWSER": "true"}  # one that does nothing
        options = {"cwd": self.folder, "env": environment, "encoding": "utf-8", "stdout": subprocess.PIPE}
        if arguments[0] == "serve":
            self.preview = self.clean_up.enter_context(subprocess.Popen(command, **options))
            self.clean_up.callback(self.preview.kill)
            self.page.goto(self.preview.stdout.readline().split()[-1])
        else:
            result = subprocess.run(command, **options)
            assert result.returncode == 0 and not re.search(r"(error|warning)\[", result.stdout), result.stdout

    def copy(self, name):
        shutil.copy(self.manual / name, self.folder)

    def choose(self, label):
        self.page.get_by_label(label).check()
        expect(self.page.locator("#pages figure")).to_have_count(1)

    def click(self, words):
        expect(self.page.locator("body")).to_have_attribute("data-mood", "ready")
        expect(self.page.locator("#pages")).to_have_attribute("aria-busy", "false")
        kind = ".figure" * words.isdigit()
        self.page.locator(f'.spot{kind}[aria-label^="{words}"] i').first.click()
        expect(self.page.locator("#form textarea").first).to_be_focused()

    def fill(self, step):
        label, text = re.fullmatch(r"(?:\*\*(\w+))?[^`]*`(.*)", step).groups()
        form = self.page.get_by_role("dialog")
        (form.get_by_role("textbox", name=label, exact=True) if label else form.locator(":focus")).fill(text)

    def press(self, label):
        button = self.page.get_by_role("button", name=label, exact=True)
        if label == "Close":
            button.click()
            return
        with self.page.expect_response(re.compile("/edit/")) as answer:
            button.click()
        assert not answer.value.json().get("problems")
        expect(self.page.locator("#form[aria-busy=true]")).to_have_count(0)

    def drag(self, label):
        handle = self.page.locator("#map").get_by_role("button", name=label)
        handle.hover()
        self.page.mouse.down()
        self.page.mouse.move((box := handle.bounding_box())["x"], box["y"] - 28, steps=3)
        with self.page.expect_response("**/edit/drop"):
            self.page.mouse.up()

    def shown(self, hint):
        expect(self.page.locator("#problems")).to_contain_text(hint.replace("`", ""))

    def made(self, name):
        assert (self.folder / name).exists()
        if self.preview:
            link = self.page.locator(f'#build a[title="{name.removeprefix("build/")}"]')
            address = link.evaluate("link => link.href")
            assert self.page.request.get(address).body() == (self.folder / name).read_bytes()

    def open(self, name):
        self.made(name)
        self.file = self.folder / name

    def edit(self, step):
        edit(self.file, step.partition("```")[0], step.rpartition("```yaml\n")[2])

    def interrupt(self, _keys):
        self.preview.send_signal(signal.SIGINT)
        assert self.preview.wait(PATIENCE) == 0
        self.preview = None


def test_the_tutorial_leads_from_a_word_file_to_a_handout_a_sheet_and_a_site(repo, tmp_path, open_page, run):
    with ExitStack() as clean_up:
        reader = Reader(repo / "docs", tmp_path, open_page(), clean_up)
        for step in STEP.finditer((repo / "docs/tutorial.md").read_text(encoding="utf-8")):
            getattr(reader, step.lastgroup)(step[step.lastgroup])

    assert reader.typed == ["init", "import", "serve", "site"] and reader.file.name == "index.html"
    build = reader.folder / "build"
    handout = " ".join(output_of("pdftotext", build / "home/en/harrow-mill-handout-en.pdf", "-").split())
    said = ("further than 12 inches", "lasts 8 turns", "In turn 8 it is light", "Deployment zone (Raiders)", "Woods")
    assert all(words in handout for words in said) and "12″" in handout and "9″" in handout
    with pikepdf.open(build / "screen/en/harrow-mill-sheet-en.pdf") as sheet:
        boxes = " ".join(str(field.TU) for field in sheet.Root.AcroForm.Fields)
    assert "Objectives held" in boxes and "Enemy units destroyed" in boxes
    facts = ("red.held=2", "blue.held=1", "red.destroyed=0", "blue.destroyed=1")
    scored = run("-C", reader.folder, "score", "harrow-mill", "--format=json", *(f"--set={fact}" for fact in facts))
    assert json.loads(scored.output)["winners"] == ["red"]
    assert "Millbrook Wargamers" in (build / "site/en/index.html").read_text(encoding="utf-8")
    assert (build / "site/en/harrow-mill/score.html").is_file()
