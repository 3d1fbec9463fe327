"""The workflow that `init` writes, run step by step in bash. Only `sudo` and `pip` are stand-ins."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from publisher.scaffold import starting

OWN, CHOSEN = "git+https://example.org/own.git@abc", "git+https://example.org/chosen.git"
WHEELS = ("publisher-0.9.0-py3-none-any.whl", "publisher-0.10.0-py3-none-any.whl")
STAND_INS = 'sudo() { :; }; python() { printf "%s\\n" "$@" > installed; }\n'


@pytest.fixture
def run_steps(run, tmp_path, monkeypatch):
    def perform(names, installed_from="", variable=""):
        monkeypatch.setattr(starting, "installed_from", lambda: installed_from)
        assert run("init", tmp_path).exit_code == 0
        workflow = yaml.safe_load((tmp_path / ".github/workflows/publish.yml").read_bytes())
        written = re.fullmatch(r"\$\{\{ vars.PUBLISHER_SOURCE \|\| '(.*)' \}\}", workflow["env"]["PUBLISHER_SOURCE"])
        environment = os.environ | {
            "PUBLISHER_SOURCE": variable or written[1],
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "ADDRESS": "https://example.org/drafts",
            "GITHUB_STEP_SUMMARY": "summary",
        }
        scripts = [step["run"] for step in workflow["jobs"]["build"]["steps"] if "run" in step and names(step["name"])]
        command = ["bash", "-e", "-c", STAND_INS + "\n".join(scripts)]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

    return perform


@pytest.mark.parametrize(
    ("installed_from", "variable", "expected"),
    [(OWN, "", OWN), (OWN, CHOSEN, CHOSEN), ("", CHOSEN, CHOSEN), ("", "", f"tools/{WHEELS[1]}")],
)
def test_it_installs_publisher_from_where_the_club_has_it(run_steps, tmp_path, installed_from, variable, expected):
    (tmp_path / "tools").mkdir()
    for wheel in WHEELS:
        (tmp_path / "tools" / wheel).touch()
    assert run_steps(lambda name: name.startswith("Install"), installed_from, variable).returncode == 0
    assert (tmp_path / "installed").read_text(encoding="utf-8").split() == ["-m", "pip", "install", expected]


def test_with_nothing_to_install_from_it_says_what_to_do(run_steps, tmp_path):
    done = run_steps(lambda name: name.startswith("Install"))
    assert (done.returncode, "::error::Set PUBLISHER_SOURCE" in done.stdout) == (1, True)
    assert not (tmp_path / "installed").exists()


def test_its_steps_leave_what_its_actions_upload(run_steps, tmp_path):
    done = run_steps(lambda _: True, OWN)
    assert done.returncode == 0, done.stdout + done.stderr
    assert list(tmp_path.glob("drafts/**/*.pdf")) and (tmp_path / "build/site/index.html").is_file()
    assert "(https://example.org/drafts)" in (tmp_path / "summary").read_text(encoding="utf-8")
