"""Guessing how a line was meant to be indented, from the lines on both sides of it."""

import re
from collections.abc import Iterable, Iterator

from publisher.problems import Position, Problem, error, say

_KEY_AND_VALUE = re.compile(r" *[\w.-]+: +[^\s#|>]")
_OPENS_A_GROUP = re.compile(r" *[\w.-]+: *(#.*)?")


def indent_mends(lines: list[str], file: str, number: int) -> Iterator[tuple[str, Problem]]:
    """The line in step with its neighbours, if they agree on a place for it."""
    line = lines[number - 1]
    if not _KEY_AND_VALUE.match(line) or not (above := _first_written(reversed(lines[: number - 1]))):
        return
    meant = _indent(_first_written(lines[number:]) or above)
    fits = _indent(above) < meant if _OPENS_A_GROUP.fullmatch(above) else _indent(above) == meant
    # A line that is indented much further is more likely a text that runs on.
    if fits and meant != _indent(line) <= meant + 1:
        if meant:
            hint = say("put this many spaces before it: {count}", count=meant)
        else:
            hint = say("remove the space before it")
        position = Position(file, number, _indent(line) + 1)
        message = say("this line is not indented like its neighbours")
        yield " " * meant + line.lstrip(" "), error("bad-indent", position, message, hint)


def _first_written(lines: Iterable[str]) -> str:
    return next((line for line in lines if line.strip()[:1] not in ("", "#")), "")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
