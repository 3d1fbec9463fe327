"""What every command shares: the project's folder, the user's language, and the way problems are shown."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import click

from publisher.load.folders import find_project
from publisher.load.source_lines import source_lines
from publisher.problems import Phrase, Problem, ProblemError, has_errors, say, strictly

PROJECT, MESSAGES, FORMAT = "publisher.project", "publisher.messages", "publisher.format"
"""Keys of the click context's `meta`."""

WIDEST_LINE = 160
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def project_root() -> Path:
    """The project that `-C` names, or the one that the user is in."""
    return find_project(project_option())


def project_option() -> Path | None:
    return cast(Path | None, _setting(PROJECT))


def message_language() -> str | None:
    """The language that `--messages` asks for. None leaves the choice to the user's locale."""
    return cast(str | None, _setting(MESSAGES))


def worded(phrase: Phrase) -> str:
    """A phrase in the user's language."""
    return phrase.worded(_translator())


def tell(phrase: Phrase, *, err: bool = False) -> None:
    click.echo(worded(phrase), err=err)


def tell_written(names: Iterable[str]) -> None:
    for name in names:
        tell(say("Wrote {name}", name=name))


def report(problems: Iterable[Problem], format: str = "text", strict: bool = False, **extra: object) -> int:
    """Print the problems and give the exit status. `extra` adds keys to the JSON form."""
    shown = sorted(
        dict.fromkeys(strictly(problems, strict)), key=lambda p: (p.position.file, p.position.line, p.position.column)
    )
    if format == "json":
        click.echo(json.dumps({"problems": list(map(as_json, shown)), **extra}, ensure_ascii=False, indent=2))
    else:
        sources: dict[str, list[str]] = {}
        for problem in shown:
            click.echo(_as_annotation(problem) if format == "github" else _as_text(problem, sources))
    return 3 if any(problem.code == "cannot-write" for problem in shown) else int(has_errors(shown))


def as_json(problem: Problem) -> dict[str, object]:
    position = problem.position
    return {
        "code": problem.code,
        "severity": problem.severity,
        "file": position.file,
        "line": position.line,
        "column": position.column or (1 if position.line else 0),
        "message": worded(problem.message),
        "hint": worded(problem.hint) if problem.hint else None,
    }


def _as_text(problem: Problem, sources: dict[str, list[str]]) -> str:
    position = problem.position
    label = click.style(f"{problem.severity}[{problem.code}]", fg=_COLOURS[problem.severity], bold=True)
    lines = [f"{f'{position}: ' if position.file else ''}{label}: {_visible(worded(problem.message))}"]
    if position.line and position.file not in sources:
        sources[position.file] = _source_lines(position.file)
    if 0 < position.line <= len(sources.get(position.file, ())):
        lines += _excerpt(sources[position.file][position.line - 1], position.line, position.column)
    if problem.hint:
        lines.append("  " + _visible(worded(say("hint: {hint}", hint=problem.hint))))
    return "\n".join(lines) + "\n"


def _excerpt(line: str, number: int, column: int) -> list[str]:
    start = max(0, column - WIDEST_LINE // 2) if len(line) > WIDEST_LINE else 0
    part = ("…" if start else "") + line[start : start + WIDEST_LINE] + ("…" if line[start + WIDEST_LINE :] else "")
    excerpt = [f"{number:>5} | {_visible(part)}"]
    if column:
        excerpt.append(f"{'':>5} | {' ' * (column - 1 - start + bool(start))}^")
    return excerpt


def _visible(text: str) -> str:
    """Someone else's file must not be able to send commands to the terminal."""
    return "".join(c if c == "\n" or " " <= c < "\x7f" or c >= "\xa0" else "→" if c == "\t" else "�" for c in text)


def _source_lines(file: str) -> list[str]:
    with suppress(ProblemError):
        return source_lines(project_root(), file)
    return []


def _as_annotation(problem: Problem) -> str:
    """A workflow command, which GitHub shows beside the line in a pull request."""
    position, file = problem.position, problem.position.file
    with suppress(ProblemError, ValueError):
        file = file and (project_root() / file).relative_to(Path.cwd().resolve()).as_posix()
    fields = {"file": file, "line": position.line, "col": position.column, "title": problem.code}
    named = (f"{k}={_escaped(str(v)).replace(':', '%3A').replace(',', '%2C')}" for k, v in fields.items() if v)
    words = "\n".join(worded(phrase) for phrase in (problem.message, problem.hint) if phrase)
    return f"::{'notice' if problem.severity == 'note' else problem.severity} {','.join(named)}::{_escaped(words)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _translator() -> Callable[[str], str]:
    from publisher.translate.messages import phrase_translator

    return phrase_translator(message_language())


def _setting(key: str) -> Any:
    context = click.get_current_context(silent=True)
    return context.meta.get(key) if context else None
