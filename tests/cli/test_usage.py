"""Help and usage errors in the user's language."""

import re

import pytest

from publisher.cli.main import COMMANDS


@pytest.mark.parametrize("command", ["", *COMMANDS, "locales add", "locales status"])
def test_no_english_is_left_in_the_russian_help(run, command):
    output = run("--messages=ru", *command.split(), "--help").output
    assert "Использование:" in output and not re.search(
        r"(?i)(?<![-\w])(the|a|of|and|options:|required)(?![-\w])", output
    )
    assert "Usage:" in run(*command.split(), "--help").output


@pytest.mark.parametrize(
    "line",
    [
        "bild",
        "build --knd",
        "build --kind x",
        "build --jobs x",
        "build --jobs 0",
        "build --jobs",
        "build --force=1",
        "import",
        "import nothing.docx",
        "import .",
        "doctor more",
        "proof ford",
        "locales nothing",
        "-C nowhere check",
    ],
)
def test_nor_in_a_usage_error(run, line):
    result = run(*line.split(), env={"PUBLISHER_MESSAGES": "ru"})
    said = re.sub(r"`.*?`|'.*?'|«.*?»|more", "", result.output.partition("Ошибка: ")[2])
    assert result.exit_code == 2 and said and not re.search("[a-z]{2}", said), result.output
