"""Problems as the preview shows them: the gravest first, each with its line as it stood when it was found."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from publisher.load.source_lines import source_lines
from publisher.pipeline.messages import WAITING
from publisher.problems import Problem

_SEVERITIES = ("error", "warning", "note")
_REACH = 100
"""How many characters of a long line are shown on each side of the place."""


@dataclass(frozen=True)
class Notice:
    problem: Problem
    excerpt: tuple[str, str, str] | None
    """The line before the place, the word at it, and the rest."""


def notices_of(problems: Iterable[Problem], root: Path) -> tuple[Notice, ...]:
    ordered = sorted(
        dict.fromkeys(problems),
        key=lambda p: (
            _SEVERITIES.index(p.severity),
            p.code in WAITING,
            p.position.file,
            p.position.line,
            p.position.column,
        ),
    )
    files = {file: source_lines(root, file) for file in {p.position.file for p in ordered if p.position.line}}
    return tuple(Notice(problem, _excerpt(problem, files.get(problem.position.file, []))) for problem in ordered)


def _excerpt(problem: Problem, lines: list[str]) -> tuple[str, str, str] | None:
    if not 0 < problem.position.line <= len(lines):
        return None
    line, start = lines[problem.position.line - 1], max(problem.position.column - 1, 0)
    before, rest = line[:start], line[start : start + _REACH]
    length = (len(rest.partition(" ")[0]) or 1) if problem.position.column else 0
    return (
        "…" + before[-_REACH:] if len(before) > _REACH else before,
        rest[:length],
        rest[length:] + ("…" if line[start + _REACH :] else ""),
    )
