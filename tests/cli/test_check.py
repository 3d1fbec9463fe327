"""`publisher check`, and the way that every command reports."""

import json
import os
import re
import subprocess
import sys

import pytest

from publisher.cli.main import COMMANDS

BROKEN = "format: 1\nlanguage: pl\ntitle: Żółć\nsumary: Мост\n"
SPARE = "  spare: 2\n  turns: 6"
WITHOUT_PANGO = """
import sys
class NoPango:
    def find_spec(self, name, *_):
        if name == "weasyprint":
            raise OSError("cannot load library 'libpango-1.0-0'")
sys.meta_path.insert(0, NoPango())
from publisher.cli.main import main
main()
"""


@pytest.fixture
def check(project, run):
    return lambda text, *options: run("-C", project({"content/scenarios/x.yaml": text}), "check", *options)


def problems_of(result):
    return [(problem["code"], problem["severity"]) for problem in json.loads(result.stdout)["problems"]]


def test_a_sound_scenario_passes_strictly(check, mill_bridge):
    result = check(mill_bridge, "--strict")
    assert (result.exit_code, result.stdout.split(".")[0]) == (0, "Scenarios checked: 1")


def test_a_problem_shows_its_place_its_line_and_its_mend(check):
    result = check(BROKEN)
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:4] == [
        "content/scenarios/x.yaml:4:1: error[unknown-key]: `sumary` is not a key here",
        "    4 | sumary: Мост",
        "      | ^",
        "  hint: did you mean `summary`?",
    ]


def test_json_has_the_keys_of_the_contract(check):
    assert json.loads(check(BROKEN, "--format", "json").stdout)["problems"] == [
        {
            "code": "unknown-key",
            "severity": "error",
            "file": "content/scenarios/x.yaml",
            "line": 4,
            "column": 1,
            "message": "`sumary` is not a key here",
            "hint": "did you mean `summary`?",
        }
    ]


def test_json_stays_json_when_the_command_stops_early(check):
    result = check(BROKEN, "y", "--format=json")
    assert (result.exit_code, problems_of(result)) == (1, [("unknown-scenario", "error")])


def test_github_gets_annotations_with_paths_from_the_working_folder(project, run, monkeypatch):
    monkeypatch.chdir(project({"content/scenarios/x.yaml": BROKEN}).parent)
    assert run("-C", "club", "check", "--format", "github").stdout.splitlines()[0] == (
        "::error file=club/content/scenarios/x.yaml,line=4,col=1,title=unknown-key::"
        "`sumary` is not a key here%0Adid you mean `summary`?"
    )


@pytest.mark.parametrize(
    ("options", "locale"), [(["--messages", "pl"], {"LANGUAGE": "fr"}), ([], {"LANGUAGE": "", "LC_ALL": "pl_PL.UTF-8"})]
)
def test_problems_speak_the_language_of_the_flag_or_the_locale_and_keep_their_codes(project, run, options, locale):
    root = project({"content/scenarios/x.yaml": BROKEN})
    english = json.loads(run("-C", root, "check", "--format", "json").stdout)["problems"][0]
    result = run("-C", root, *options, "check", "--format", "json", env={"PUBLISHER_MESSAGES": None, **locale})
    polish = json.loads(result.stdout)["problems"][0]
    assert {key for key in english if english[key] != polish[key]} == {"message", "hint"}
    assert "klucz" in polish["message"].lower()
    assert "`summary`" in polish["hint"]


def test_a_file_cannot_send_commands_to_the_terminal(project, run):
    result = run("-C", project({"content/scenarios/x.yaml": BROKEN + "briefing: \x1b]0;x\x07\n"}), "check")
    assert "U+001B" in result.stdout
    assert not {"\x1b", "\x07"} & set(result.stdout)


def test_the_loaders_problems_and_the_engines_come_together_and_raise_no_false_ones(check, mill_bridge):
    text = mill_bridge.replace("kind: flag", "kind: flog").replace("range: 2-3", "range: 2")
    assert problems_of(check(text, "--format", "json")) == [("table-gap", "error"), ("bad-value", "error")]


def test_an_expression_past_its_limit_is_refused(check, mill_bridge):
    result = check(mill_bridge.replace("points: -2", "points: " + "1 + " * 600 + "1"), "--format", "json")
    assert problems_of(result) == [("limit", "error")]


def test_a_warning_fails_only_a_strict_check_until_it_is_accepted(check, mill_bridge):
    text = mill_bridge.replace("  turns: 6", SPARE)
    lenient, strict = check(text, "--format", "json"), check(text, "--format", "json", "--strict")
    ((code, severity),) = problems_of(lenient)
    assert (lenient.exit_code, severity) == (0, "warning")
    assert (strict.exit_code, problems_of(strict)) == (1, [(code, "error")])

    accept = f"accept:\n  - {{code: {code}, place: figures.spare, reason: For the umpire.}}\n"
    accepted = check(text + accept, "--strict")
    assert (accepted.exit_code, "Accepted warnings: 1" in accepted.stdout) == (0, True)
    assert problems_of(check(mill_bridge + accept, "--format", "json")) == [("stale-acceptance", "warning")]
    assert check(text + accept.replace("figures.spare", "figures"), "--strict").exit_code == 1


def test_each_sides_lowest_and_highest_score_are_given_on_request(check, mill_bridge):
    result = check(mill_bridge, "--scores", "--strict", "--format", "json")
    assert result.exit_code == 0
    notes = [problem["message"] for problem in json.loads(result.stdout)["problems"]]
    assert [re.findall(r"red|blue|-?\d+", note) for note in notes] == [["red", "-2", "15"], ["blue", "-2", "15"]]


def test_an_error_cannot_be_accepted(check):
    assert check(BROKEN + "accept: [{code: unknown-key, place: sumary, reason: Mine.}]\n").exit_code == 1


def test_a_system_that_no_scenario_uses_is_checked_too(project, run):
    root = project({"content/systems/ours.yaml": "format: 1\nlanguage: en\n"})
    assert problems_of(run("-C", root, "check", "--format", "json")) == [("missing-key", "error")]


def test_wrong_usage_is_status_2_with_the_nearest_command(run):
    result = run("chek")
    assert (result.exit_code, "did you mean `check`" in result.stderr) == (2, True)


def test_the_version_and_every_commands_help_are_there(run):
    assert run("--version").stdout.startswith("publisher 0.")
    for name in COMMANDS:
        assert run(name, "--help").exit_code == 0


def test_any_locale_and_any_folder_name_give_the_same_report(project, run):
    root = project({"Zażółć клуб/content/scenarios/x.yml": BROKEN}) / "Zażółć клуб"
    plain = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = subprocess.run([sys.executable, "-m", "publisher", "check"], cwd=root, env=plain, capture_output=True)
    assert (result.returncode, result.stderr) == (1, b"")
    assert result.stdout.decode("utf-8") == run("-C", root, "check").stdout


def test_without_pango_check_works_and_build_and_doctor_give_each_systems_command(project):
    root = project({"content/scenarios/x.yaml": "format: 1\nlanguage: en\ntitle: Small\nbriefing: Words.\n"})
    for command, status in ((["check"], 0), (["doctor"], 3), (["build", "--jobs", "1"], 3)):
        result = subprocess.run(
            [sys.executable, "-c", WITHOUT_PANGO, *command], cwd=root, capture_output=True, encoding="utf-8"
        )
        assert (result.returncode, "Traceback" in result.stderr) == (status, False), result.stderr
        for installer in ("apt-get install", "dnf install", "brew install", "pacman -S"):
            assert (installer in result.stdout) == (status == 3)


def test_doctor_passes_a_machine_that_can_print(run):
    result = run("doctor")
    assert (result.exit_code, "can check and print" in result.stdout) == (0, True)
