"""The manual's scenarios."""

import re
import shlex
import shutil
from fractions import Fraction

import yaml

import publisher


def test_they_pass_the_strict_check(run, repo):
    result = run("-C", repo / "examples", "check", "--strict")
    assert result.exit_code == 0, result.output


def test_they_build(run, repo, tmp_path):
    shutil.copytree(repo / "examples/content", tmp_path / "content")
    alone = [path.stem for path in tmp_path.glob("content/scenarios/*.yaml") if b"\nuse:" not in path.read_bytes()]
    result = run("-C", tmp_path, "build", *alone, "lantern-open", "thaw", "--strict", "--edition=screen", "--jobs=1")
    assert result.exit_code == 0, result.output
    assert len(list((tmp_path / "build/screen/en").glob("*.pdf"))) == 4 * len(alone) + 5 + 3


def test_tournament_points_come_by_bands_or_by_formula(repo):
    hills = publisher.open_scenario("signal-hills", repo / "examples")
    held = {f"{side}.held.{turn}": count for side, count in (("north", 3), ("south", 0)) for turn in range(2, 6)}
    result = hills.score(held | {"north.destroyed": 11, "south.destroyed": 17})
    assert (result.scores, result.outcome) == ({"north": 18, "south": Fraction(17, 2)}, "north_major")
    assert result.tournament == {"north": 16, "south": 4}
    result = publisher.open_scenario("four-banners", repo / "examples").score({"holder": "nobody", "stag.fallen": True})
    assert result.tournament == {"wolf": 12.25, "stag": 9.25, "boar": 9.25, "hawk": 9.25}


def test_the_manual_quotes_them_as_they_are(repo):
    scenarios = [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in (repo / "examples/content").rglob("*.yaml")]
    quotes = re.findall(r"```yaml\n(.*?)```", (repo / "docs/scoring.md").read_text(encoding="utf-8"), re.DOTALL)
    assert quotes
    for quote in quotes:
        ((section, entries),) = yaml.load(quote, yaml.CBaseLoader).items()
        assert any(entries.items() <= scenario.get(section, {}).items() for scenario in scenarios), quote


def test_the_manuals_commands_work(run, repo, monkeypatch):
    monkeypatch.chdir(repo)
    commands = re.findall(r"\| `publisher (-C [^`]*)`", (repo / "docs/scoring.md").read_text(encoding="utf-8"))
    assert {run(*shlex.split(command)).exit_code for command in commands} == {0}
