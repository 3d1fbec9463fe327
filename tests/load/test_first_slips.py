"""The slips of someone who has never seen YAML are told at the right line, with their mend."""

import pytest

from publisher.load.project import open_project
from publisher.load.source_lines import pinpointed
from publisher.rules.checks import check_game

FILE, HEAD = "content/scenarios/ford.yaml", "format: 1\nlanguage: en\ntitle: Ford\n"


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("# Switched on by removing the mark alone:\n summary: Wet.\n\nbriefing: Cross.\n", 5, "remove the space"),
        (" summary: Wet.\n", 4, "remove the space"),
        ("figures:\nturns: 8\n  reach: 6 in\n  points: 3\n", 5, "spaces before it: 2"),
        ("figures:\n  turns: 8\n reach: 6 in\n  points: 3\n", 6, "spaces before it: 2"),
        ("figures:\n  turns: 8\n   reach: 6 in\n  points: 3\n", 6, "spaces before it: 2"),
    ],
)
def test_a_line_out_of_step_is_the_only_problem(project, text, line, hint):
    (problem,) = open_project(project({FILE: HEAD + text})).load("ford")[1]
    assert (problem.code, problem.position.line) == ("bad-indent", line) and hint in str(problem.hint)


def test_keys_level_with_their_entry_are_told_to_move_in(project):
    problems = open_project(project({FILE: HEAD + "rules:\n  dusk:\n  name: Dusk\n  text: Dark.\n"})).load("ford")[1]
    assert "if `name` belongs to the entry above, indent it further" in [str(problem.hint) for problem in problems]


def test_a_wrong_name_in_a_long_text_is_found_at_the_name(project):
    root = project(
        {FILE: HEAD + "briefing: |\n  Cross.\n\n  Within {raech},\n  see {rule:dusk|it}.\nsummary: A {raech}\n"}
    )
    problems = pinpointed(check_game(open_project(root).load("ford")[0]), root)
    assert sorted((p.position.line, p.position.column) for p in problems) == [(7, 10), (8, 7), (9, 12)]
