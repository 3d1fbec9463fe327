"""Text -> tree. A slip of syntax is explained and mended in memory, so that the rest is checked in the same run."""

import re
from dataclasses import dataclass, field
from itertools import chain, islice

import yaml

from publisher.load.text import character_name, cleaned
from publisher.load.yaml.indenting import indent_mends
from publisher.load.yaml.limits import DEEPEST, check_limits, past_limit, too_deep
from publisher.load.yaml.quoting import mends
from publisher.load.yaml.tree import Tree, TreeReader
from publisher.problems import Position, Problem, ProblemError, error, say

MOST_MENDS, MOST_GUESSES, FURTHEST_CAUSE = 40, 6, 200
MOST_REREAD_CHARACTERS = 4_000_000
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_INDENT = re.compile(r"[\s\u200b\ufeff]*")


@dataclass
class Parsed:
    """A file's tree, which is None if nothing could be made of it."""

    tree: Tree | None
    problems: list[Problem]
    lines: list[str] = field(default_factory=list)
    cuts: dict[tuple[int, int], Problem] = field(default_factory=dict)


def parse_yaml(text: str, file: str, tab_width: int) -> Parsed:
    # YAML counts these two as line ends and editors do not, which would put every later position out.
    lines = re.sub("[\u2028\u2029]", " ", cleaned(text)).split("\n")
    controls, odd_indents = _remove_control_characters(lines, file), _mend_indentation(lines, file, tab_width)
    problems = controls + odd_indents
    try:
        attempt = _attempt(lines, file)
        for _ in range(min(MOST_MENDS, 1 + MOST_REREAD_CHARACTERS // (MOST_GUESSES * len(text) + 1))):
            if isinstance(attempt, Parsed) or not (mended := _mend(lines, file, attempt)):
                break
            attempt, problem = mended
            problems.append(problem)
    except ProblemError as refusal:
        return Parsed(None, problems + list(refusal.problems))
    if isinstance(attempt, Parsed):
        attempt.problems[:0] = problems
        return attempt
    if not odd_indents:
        problems.append(_unexplained(attempt, lines))
    return Parsed(None, problems)


def _attempt(lines: list[str], file: str) -> Parsed | Position:
    """The tree, or the place at which YAML gave up."""
    text = "\n".join(lines)
    reader = TreeReader(text, file)
    try:
        check_limits(text, file)
        return Parsed(reader.read(), reader.problems, reader.lines, reader.cuts)
    except yaml.YAMLError as failure:
        mark = getattr(failure, "problem_mark", None)
        stop = Position(file, mark.line + 1, mark.column + 1) if mark else Position(file, 1, 1)
        # The parser reads ahead, so its own, higher limit on brackets can come before ours.
        before = reader.lines[stop.line - 1][: stop.column]
        if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > DEEPEST:
            raise past_limit(too_deep(), stop) from failure
        return stop


def _mend(lines: list[str], file: str, stop: Position) -> tuple[Parsed | Position, Problem] | None:
    """Change the line, at the stop or above it, whose correction lets YAML read further."""
    numbers = range(min(stop.line, len(lines)), max(0, stop.line - FURTHEST_CAUSE), -1)
    guesses = (guess for number in numbers for guess in mends(lines[number - 1], file, number))
    indents = (guess for number in numbers[:MOST_GUESSES] for guess in indent_mends(lines, file, number))
    for line, problem in chain(islice(guesses, MOST_GUESSES), islice(indents, 2)):
        number = problem.position.line
        attempt = _attempt([*lines[: number - 1], line, *lines[number:]], file)
        if isinstance(attempt, Parsed) or attempt.line > stop.line or _stops_at_next_slip(attempt, number, lines):
            lines[number - 1] = line
            return attempt, problem
    return None


def _stops_at_next_slip(stop: Position, mended_number: int, lines: list[str]) -> bool:
    """An open quotation mark runs on to the next one, and so can hide a slip that now comes to light."""
    opened = lines[mended_number - 1].count('"') % 2 == 1
    return opened and mended_number < stop.line <= len(lines) and any(mends(lines[stop.line - 1], "", 0))


def _unexplained(stop: Position, lines: list[str]) -> Problem:
    number = min(stop.line, len(lines))
    while number > 1 and not lines[number - 1].strip():
        number -= 1
    position = stop if number == stop.line else Position(stop.file, number, 1)
    if re.match(r"<{7}|={7}|>{7}", lines[number - 1]) or any(line.startswith("<" * 7) for line in lines[:number]):
        hint = say("keep one version of the lines between `<<<<<<<` and `>>>>>>>`, and remove the marks")
    else:
        hint = say(
            "check this line and the one above: write `key: value`, indent keys that belong together alike, "
            "and start a text of several lines with `>-`"
        )
    return error("bad-yaml", position, say("the file cannot be read from here on"), hint)


def _remove_control_characters(lines: list[str], file: str) -> list[Problem]:
    problems = []
    for index, line in enumerate(lines):
        if found := _FORBIDDEN.search(line):
            message = say("the character {character} cannot be printed", character=character_name(found[0]))
            position = Position(file, index + 1, found.start() + 1)
            problems.append(error("bad-character", position, message, say("delete it, or type it again")))
            lines[index] = _FORBIDDEN.sub("", line)
    return problems[:MOST_MENDS]


def _mend_indentation(lines: list[str], file: str, tab_width: int) -> list[Problem]:
    problems, last_faulty = [], -2
    for index, line in enumerate(lines):
        indent = line[: found.end()] if (found := _INDENT.match(line)) else ""
        if not (odd := indent.lstrip(" ")):
            continue
        lines[index] = " " * len(indent.expandtabs(tab_width)) + line[len(indent) :]
        if line[len(indent) :][:1] in ("", "#"):
            continue
        if index > last_faulty + 1:
            message = say("this line is indented with {character}", character=character_name(odd[0]))
            position = Position(file, index + 1, len(indent) - len(odd) + 1)
            problems.append(error("bad-indent", position, message, say("indent with plain spaces only")))
        last_faulty = index
    return problems[:MOST_MENDS]
