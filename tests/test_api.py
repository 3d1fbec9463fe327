import re
import subprocess
import sys

import pytest

import publisher


def test_the_manuals_example_runs(repo, monkeypatch):
    monkeypatch.chdir(repo)
    exec(re.search(r"```python\n(.*?)```", (repo / "docs/api.md").read_text(encoding="utf-8"), re.DOTALL)[1], {})


def test_every_public_name_exists_and_is_in_the_manual(repo):
    manual = (repo / "docs/api.md").read_text(encoding="utf-8")
    methods = [name for name in vars(publisher.Scenario) if not name.startswith("_")]
    assert all(getattr(publisher, name) for name in publisher.__all__)
    assert [name for name in (*publisher.__all__, *methods) if f"`{name}" not in manual] == []


def test_importing_the_package_loads_nothing_else(repo):
    code = "import sys, publisher; print([name for name in sys.modules if name.startswith('publisher.')])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=repo).strip() == b"[]"


def test_a_faulty_scenario_can_be_checked_but_not_scored(project, mill_bridge):
    root = project({"content/scenarios/mill.yaml": mill_bridge.replace("holder == side", "holder == sdie")})
    scenario = publisher.open_scenario("mill", root)
    assert [problem.code for problem in scenario.check()] == ["unknown-option"]
    with pytest.raises(publisher.ProblemError, match="unknown-option"):
        scenario.score({})
