"""One mistake gives one problem: what only follows from another is left out."""

import re
from collections.abc import Iterator

from publisher.model.base import Expr, Text
from publisher.model.scenario import Game
from publisher.problems import Phrase, Problem

_FOR_WANT_OF_A_KEY = {"missing-key", "missing-table-size", "bad-shape", "no-side", "no-turn"}
_UNUSED = {"unused-figure", "unused-fact", "unused-value", "unmarked-ruling"}
_UNKNOWN = {"unknown-name", "unknown-figure", "unknown-side", "unknown-option", "unknown-table", "unknown-reference"}
_MISUSED = {"type-mismatch", "no-side", "wrong-arguments", "lookup-miss", "bad-rings"}
_BAD_NAME = {"name-clash", "reserved-id", "bad-id"}
_HALF_DEFINED = {"missing-key", "unknown-side", "unknown-name", "unknown-reference"}
_NAMING = {"figures", "sides", "tasks", "facts", "values", "tables", "rules", "rulings", "sequences", "pools", "decks"}
_NAMING |= {"units", "profiles", "icons"}


def without_echoes(game: Game, problems: list[Problem]) -> list[Problem]:
    echoes = {*_of_the_loaders(game, problems), *_of_definitions(game, problems), *_of_misspellings(problems)}
    if not game.scenario.length and any(p.code == "no-turn" and p.position.path[-1] == "each_turn" for p in problems):
        echoes |= {problem for problem in problems if problem.code == "no-end"}
    causes: dict[object, Problem] = {}
    for problem in problems:
        if problem not in echoes:
            causes.setdefault(_cause(problem), problem)
    return list(causes.values())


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
        yield from (p for p in problems if p.code in _UNKNOWN | {"bad-rings", "no-side"})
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
            id, codes = str(_value(cause.message, "name")), _MISUSED | _UNKNOWN | _UNUSED | {"bad-expression"}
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
    meant = {(name, p.position.path[:2]) for p in problems if p.code in _UNKNOWN and (name := _value(p.hint, "name"))}
    names = {str(name).partition(".")[0] for name, _ in meant}
    for problem in problems:
        is_unused = problem.code in _UNUSED and _value(problem.message, "name") in names
        lacks_it = problem.code == "table-gap" and (_value(problem.hint, "key"), problem.position.path[:2]) in meant
        if is_unused or lacks_it:
            yield problem
