"""The lines of a file that a problem points to."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from publisher.load.folders import is_inside
from publisher.load.text import MEGABYTE, decode, read_bytes
from publisher.problems import Problem, ProblemError
from publisher.shipped import SHIPPED

_QUOTED_FILES = (".yaml", ".yml", ".po", ".pot", ".j2", ".css", ".html")


def source_lines(root: Path, file: str) -> list[str]:
    """No lines unless it is a source of the project or of the product, and can be read."""
    with suppress(ProblemError):
        path = root / file
        if path.suffix.lower() in _QUOTED_FILES and (is_inside(path, root) or is_inside(path, SHIPPED)):
            data = read_bytes(path, file, 20 * MEGABYTE)
            with suppress(ProblemError):
                return decode(data, file).split("\n")
            return data.decode("utf-8", "replace").replace("\r", "").split("\n")
    return []


def pinpointed(problems: Iterable[Problem], root: Path) -> list[Problem]:
    """Move a wrong name in braces from the start of its text, which may be pages long, to the name itself."""
    return [_pinpointed(p, root) if p.code in ("unknown-figure", "unknown-reference") else p for p in problems]


def _pinpointed(problem: Problem, root: Path) -> Problem:
    values, position = dict(problem.message.values), problem.position
    name = ".".join(str(values[key]).strip("{}") for key in ("name", "part", "reference") if key in values)
    written = re.compile(rf"(?<!\\)\{{{re.escape(name)}\s*[}}.,|]")
    lines = source_lines(root, position.file)[position.line - 1 :] if position.line else []
    depths = [len(line) - len(line.lstrip()) for line in lines]
    for below, line in enumerate(lines):
        if below and line.strip() and depths[below] <= depths[0] and ":" in lines[0][: position.column]:
            break  # the next key
        if found := written.search(line, 0 if below else max(position.column - 1, 0)):
            return replace(problem, position=replace(position, line=position.line + below, column=found.start() + 1))
    return problem
