"""The ids that expressions use are well formed, and each means one thing."""

import re
from collections.abc import Iterator, Mapping

from publisher.model.base import Node, Text, position_of
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, error, say
from publisher.rules.expressions.parser import FUNCTIONS, TRUTHS
from publisher.rules.expressions.tokens import KEYWORDS
from publisher.rules.scoring.program import NOBODY

GRAMMAR = KEYWORDS | TRUTHS.keys()
RESERVED = GRAMMAR | FUNCTIONS | {"side", "enemy", NOBODY, "score", "this_turn"}


def check(game: Game) -> Iterator[Problem]:
    s = game.scenario
    taken: dict[str, tuple[str, Position]] = {}
    groups: dict[str, Mapping[str, Node]] = {
        "sides": s.sides, "figures": s.figures, "tasks": s.tasks, "facts": s.facts, "values": s.values,
    }  # fmt: skip
    for section, things in groups.items():
        for id, thing in things.items():
            yield from _well_formed(id, _place(id, thing), RESERVED)
            if id in taken and taken[id][1].file == s.at().file != thing.at().file:  # the module came first
                yield _clash(id, taken[id][1], section, _place(id, thing))
            elif id in taken:
                yield _clash(id, _place(id, thing), *taken[id])
            taken.setdefault(id, (section, _place(id, thing)))
    for id, value in s.values.items():
        if value.takes and id in s.tables:
            yield _clash(id, _place(id, value), "tables", s.tables[id].at())
        for index, argument in enumerate(value.takes):
            yield from _well_formed(argument, value.at("takes"), RESERVED)
            if argument in taken or argument in value.takes[:index]:
                yield _clash(argument, value.at("takes"), *taken.get(argument, ("takes", value.at("takes"))))
    for id in sorted(s.tables.keys() & FUNCTIONS):
        yield from _well_formed(id, s.tables[id].at(), RESERVED)
    choices: list[Mapping[str, Node | Text]] = [fact.options for fact in s.facts.values()]
    for roster in s.facts.values():
        choices += [roster.columns, *(column.options for column in roster.columns.values())]
    for options in (*choices, s.rewards, *(tasks.options for tasks in s.tasks.values())):
        for id, option in options.items():
            yield from _well_formed(id, _place(id, option), GRAMMAR)


def _place(id: str, thing: Node | Text) -> Position:
    return position_of(id) if position_of(id).line else thing.position if isinstance(thing, Text) else thing.at()


def _well_formed(id: str, position: Position, reserved: frozenset[str]) -> Iterator[Problem]:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", id):
        hint = say("use Latin letters, digits and `_`, and begin with a letter")
        yield error("bad-id", position, say("expressions cannot use the id `{name}`", name=id), hint)
    elif id in reserved or (reserved is RESERVED and re.fullmatch(r"(?i)[dkw]\d+", id)):  # it would be read as a die
        hint = say("choose another, such as `{name}`", name=f"the_{id}")
        yield error("reserved-id", position, say("the name `{name}` is reserved", name=id), hint)


def _clash(id: str, position: Position, section: str, first: Position) -> Problem:
    message = say(
        "`{name}` is already a name under `{section}`, on line {line}", name=id, section=section, line=first.line
    )
    if first.file != position.file:
        message = say("`{key}` is already given at {place}", key=id, place=first)
    return error("name-clash", position, message, say("give it another id"))
