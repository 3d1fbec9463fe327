"""One mistake gives one problem: what only follows from another is left out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from publisher.model.base import Expr, Text
from publisher.model.scenario import Game
from publisher.problems import Phrase, Problem, say

_FOR_WANT_OF_A_KEY = {"missing-key", "missing-table-size", "bad-shape", "no-side", "no-turn"}
UNUSED = {"unused-figure", "unused-fact", "unused-value", "unmarked-ruling"}
UNKNOWN = {"unknown-name", "unknown-figure", "unknown-side", "unknown-option", "unknown-table", "unknown-reference"}
UNKNOWN |= {"unknown-place"}
_MISUSED = {"type-mismatch", "no-side", "wrong-arguments", "lookup-miss", "bad-rings"}
_BAD_NAME = {"name-clash", "reserved-id", "bad-id"}
_HALF_DEFINED = {"missing-key", "unknown-side", "unknown-name", "unknown-reference"}
_NAMING = {"figures", "sides", "tasks", "facts", "values", "tables", "rules", "rulings", "sequences", "pools", "decks"}
_NAMING |= {"units", "profiles", "icons"}


def without_echoes(game: Game, problems: list[Problem]) -> list[Problem]:
    echoes = {*_of_the_loaders(game, problems), *_of_definitions(game, problems), *_of_misspellings(problems)}
    if not game.scenario.length and any(p.code == "no-turn" and p.position.path[-1] == "each_turn" for p in problems):
        echoes |= {problem for problem in problems if problem.code == "no-end"}
    echoes |= {*_of_lost_names(problems)}
    causes: dict[object, Problem] = {}
    for problem in problems:
        if problem not in echoes:
            causes.setdefault(_cause(problem), problem)
    return list(causes.values())


def gathered(problems: Iterable[Problem]) -> list[Problem]:
    """A name that was changed where it is defined is one mistake, however often it is used."""
    uses: dict[object, list[Problem]] = {}
    for problem in problems:
        name = problem.code in UNKNOWN and _lost_name(problem.message)
        uses.setdefault((problem.position.file, name) if name else problem, []).append(problem)
    return [_at_first_use(found) for found in uses.values()]


def _at_first_use(uses: list[Problem]) -> Problem:
    first = min(uses, key=lambda use: (use.severity != "error", use.position.line, use.position.column))
    if lines := sorted({use.position.line for use in uses} - {first.position.line}):
        also = say("{fault} (other lines that use it: {lines})", fault=first.message, lines=", ".join(map(str, lines)))
        return replace(first, message=also)
    return first


def _lost_name(message: Phrase) -> str:
    if isinstance(fault := _value(message, "fault"), Phrase):
        return _lost_name(fault)
    if reference := _value(message, "reference"):
        return str(reference).strip("{}").partition(":")[2]
    return ".".join(str(part) for key in ("name", "part") if (part := _value(message, key)))


def _value(phrase: Phrase | None, name: str) -> str | Phrase | None:
    return dict(phrase.values).get(name) if phrase else None


def _cause(problem: Problem) -> object:
    """What is found again for each side, row or cell counts once."""
    code, entry = problem.code, problem.position.path[:2]
    if code == "missing-key" and _value(problem.message, "key") in ("roll", "roll / by", "test", "across", "each_turn"):
        return code, entry, _value(problem.message, "key")
    if code == "unknown-reference" and _value(problem.message, "section") == "columns":
        return code, entry, problem.message
    if code == "circular-definition":
        return code, problem.position
    if code == "no-side":
        return code, _value(problem.message, "name") if _value(problem.message, "side") else problem.position
    return problem


def _of_the_loaders(game: Game, problems: list[Problem]) -> Iterator[Problem]:
    """An unknown key may be the very one that is found wanting, and an unread section may have had any name."""
    for node in (key[:-1] for key in game.unknown_keys if key[:-1]):
        if wanting := [p for p in problems if p.code in _FOR_WANT_OF_A_KEY and p.position.path[: len(node)] == node]:
            yield from wanting
            yield from (p for p in problems if p.code == "table-gap" and p.position.path[:2] == node[:2])
    if any((section,) in game.flaws for section in _NAMING):
        yield from (p for p in problems if p.code in UNKNOWN | {"bad-rings", "no-side"})
    if any(flaw[:1] == ("sides",) for flaw in game.flaws - game.unknown_keys):
        yield from (p for p in problems if p.code == "no-side")


def _of_definitions(game: Game, problems: list[Problem]) -> Iterator[Problem]:
    """A thing whose name or keys are at fault cannot be used as it was meant."""
    causes = [p for p in problems if p.code in _BAD_NAME | _HALF_DEFINED and len(p.position.path) > 1]
    if not causes:
        return
    sources = {part.position: part.source for part in game.scenario.walk() if isinstance(part, Expr | Text)}
    for cause in causes:
        section, id, *keys = cause.position.path
        if cause.code in _BAD_NAME:
            id, codes = str(_value(cause.message, "name")), _MISUSED | UNKNOWN | UNUSED | {"bad-expression"}
        elif section in ("facts", "values", "tables") and not {"value", "when", "default", "ruling"} & {*keys[:1]}:
            codes = _MISUSED | {"fixed-count"} | ({"table-gap"} if _value(cause.message, "key") == "range" else set())
        else:
            continue
        mention = re.compile(rf"(?<!\w){re.escape(id)}(?!\w)")
        for problem in (problem for problem in problems if problem.code in codes):
            named = problem.position.path[1:2] == (id,) or _value(problem.message, "name") == id
            if named or mention.search(sources.get(problem.position, "")):
                yield problem


def _of_misspellings(problems: list[Problem]) -> Iterator[Problem]:
    """What a misspelt name was meant to be is neither unused nor missing."""
    meant = {(name, p.position.path[:2]) for p in problems if p.code in UNKNOWN and (name := _value(p.hint, "name"))}
    names = {str(name).partition(".")[0] for name, _ in meant}
    for problem in problems:
        is_unused = problem.code in UNUSED and _value(problem.message, "name") in names
        lacks_it = problem.code == "table-gap" and (_value(problem.hint, "key"), problem.position.path[:2]) in meant
        if is_unused or lacks_it:
            yield problem


def _of_lost_names(problems: list[Problem]) -> Iterator[Problem]:
    """While a side or a unit cannot be read, neither enemies nor the examples come out as their author meant."""
    lost = [p for p in problems if p.code in UNKNOWN | {"bad-expression"} and p.severity == "error"]
    sections = {section for p in lost for section in p.position.path[:1]}
    if "sides" in sections:
        yield from (p for p in problems if p.code == "no-side")
    if sections & {"forces", "units", "sides"}:
        yield from (p for p in problems if p.code in ("wrong-example", "unknown-fact", "bad-fact"))
