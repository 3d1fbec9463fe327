"""The one type for a located, coded problem in a user's files."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import PurePath
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Position:
    """A place in a file. Lines and columns count from 1; line 0 means the file as a whole."""

    file: str = ""
    line: int = 0
    column: int = 0
    path: tuple[str, ...] = ()
    """The keys that lead to the value, where the file is YAML."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file


@dataclass(frozen=True)
class Phrase:
    """An English sentence kept apart from its values, so that it can be shown in the user's language."""

    template: str
    values: tuple[tuple[str, str | Phrase], ...] = ()

    def worded(self, translate: Callable[[str], str]) -> str:
        values = {name: v.worded(translate) if isinstance(v, Phrase) else v for name, v in self.values}
        return translate(self.template).format_map(values)

    def __str__(self) -> str:
        return self.worded(str)


def say(template: str, /, **values: object) -> Phrase:
    """Make a phrase. `template` must be a literal in `str.format` syntax: it is extracted for translation."""
    return Phrase(template, tuple((name, v if isinstance(v, Phrase) else str(v)) for name, v in values.items()))


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and how to mend it. The code never changes between releases or languages."""

    code: str
    severity: Severity
    position: Position
    message: Phrase
    hint: Phrase | None = None

    def __str__(self) -> str:
        where = f"{self.position}: " if self.position.file else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}"


def error(code: str, position: Position, message: Phrase, hint: Phrase | None = None) -> Problem:
    return Problem(code, "error", position, message, hint)


def warning(code: str, position: Position, message: Phrase, hint: Phrase | None = None) -> Problem:
    return Problem(code, "warning", position, message, hint)


def note(code: str, position: Position, message: Phrase, hint: Phrase | None = None) -> Problem:
    return Problem(code, "note", position, message, hint)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def strictly(problems: Iterable[Problem], strict: bool) -> list[Problem]:
    """With `--strict`, warnings are errors."""
    return [replace(p, severity="error") if strict and p.severity == "warning" else p for p in problems]


def once_for_all(problems: Iterable[Problem]) -> list[Problem]:
    """Each scenario finds a module's fault anew, with a hint of its own, or an end state of its own that shows it."""
    first: dict[object, Problem] = {}
    for problem in problems:
        has_state = problem.hint and "command" in dict(problem.hint.values)
        cause = problem.code, problem.position, None if has_state else problem.message
        first.setdefault(cause if problem.position.file.startswith("content/modules/") else problem, problem)
    return list(first.values())


def nearest(name: str, known: Iterable[str]) -> Phrase:
    """A hint for a name that is not among the known ones."""
    names = sorted(known)
    if close := get_close_matches(name, names, n=1):
        return say("did you mean `{name}`?", name=close[0])
    if names:
        return say("use one of: {names}", names=", ".join(names[:40]) + (", …" if len(names) > 40 else ""))
    return say("none is defined yet: define `{name}` first", name=name)


class ProblemError(Exception):
    """Work stopped because of problems in the user's files (exit status 1)."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class MachineError(ProblemError):
    """Work stopped because the machine lacks something (exit status 3)."""


def own_fault(name: str, failure: Exception) -> Problem:
    place = traceback.extract_tb(failure.__traceback__)[-1]
    described = f"{type(failure).__name__}: {failure} ({PurePath(place.filename).name}:{place.lineno})"
    message = say("publisher itself failed on {name}: {failure}", name=name, failure=described)
    return error("internal-error", Position(), message, say("please report this, with the scenario's file"))


def system_error(failure: OSError) -> Problem:
    message = say("the system refused: {reason}", reason=failure.strerror or failure)
    hint = say("check that the disk has room, that you may write there, and that no program holds the file open")
    return error("system-error", Position(str(failure.filename or "")), message, hint)
