"""Keys that need each other, or rule each other out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from publisher.model.base import Node
from publisher.model.facts import Fact
from publisher.model.length import GameLength
from publisher.model.scenario import Game
from publisher.problems import Problem, error, say

_TURN_NAME = "turn_name: {name: round, each: each round, count: '{n, plural, one {# round} other {# rounds}}'}"


def missing(node: Node, key: str, because: str, owner: Node | None = None) -> Problem:
    """`owner` is what must be given the key, if that is not the node itself."""
    message = say("`{because}` needs the key `{key}`", because=because, key=key)
    hint = say("add the key `{key}`", key=key)
    if owner:
        hint = say("add the key `{key}` under `{place}`", key=key, place=".".join(owner.at().path))
    return error("missing-key", node.at(because.partition(":")[0]), message, hint)


def needs(node: Node, key: str, *dependants: str) -> Iterator[Problem]:
    if not getattr(node, key):
        yield from (missing(node, key, dependant) for dependant in dependants if getattr(node, dependant))


def excludes(node: Node, key: str, *others: str) -> Iterator[Problem]:
    if getattr(node, key):
        yield from (conflict(node, other, key) for other in others if getattr(node, other))


def conflict(node: Node, key: str, other: str) -> Problem:
    message = say("`{key}` cannot go with `{other}`", key=key, other=other)
    return error("conflicting-keys", node.at(key), message, say("remove one of them"))


def check(game: Game) -> Iterator[Problem]:
    s = game.scenario
    for roster in s.facts.values():
        yield from _roster(roster)
    for reward in s.rewards.values():
        yield from excludes(reward, "gains", "amount", "explain")
        if not (reward.amount or reward.gains):
            yield missing(reward, "amount", reward.at().path[-1])
    for fact in (*s.facts.values(), *(roster.column(id) for roster in s.facts.values() for id in roster.columns)):
        kind = f"kind: {fact.kind}"
        if fact.kind == "choice" and not fact.options:
            yield missing(fact, "options", kind)
        if fact.kind != "choice" and fact.options:
            yield conflict(fact, "options", kind)
        yield from (
            conflict(fact, key, kind) for key in ("range", "roll") if fact.kind != "count" and getattr(fact, key)
        )
        yield from excludes(fact, "roll", "range")
    for id, tasks in s.tasks.items():
        if not tasks.options:
            yield missing(tasks, "options", id)
    for line in s.scoring.values():
        yield from needs(line, "each_turn", "from_turn", "turn_cap")
    for outcome in s.outcomes.values():
        yield from excludes(outcome, "winner", "best")
        yield from excludes(outcome, "everyone_loses", "winner", "best")
    for example in s.examples.values():
        yield from excludes(example, "legs", "facts", "scores", "tournament", "rewards", "outcome", "holds")
        if example.totals and not example.legs:
            meant = "tournament" if s.conversion else "scores"
            problem = missing(example, "legs", "totals")
            is_match = s.match and not example.facts
            yield problem if is_match else replace(problem, hint=say("did you mean `{name}`?", name=meant))
        if example.tournament and not s.conversion and "conversion" not in game.unread:
            yield replace(
                missing(example, "conversion", "tournament"), hint=say("did you mean `{name}`?", name="scores")
            )
    if s.length:
        yield from _length(s.length)
    for value in s.values.values():
        yield from (*needs(value, "each_turn", "start"), *excludes(value, "each_turn", "takes"))
    for fact in s.facts.values():
        yield from (*needs(fact, "each_turn", "lasts"), *excludes(fact, "lasts", "when"))
        if fact.lasts and fact.kind == "flag":
            hint = say("a blank box cannot mean both no and as before: make it a choice")
            yield replace(conflict(fact, "lasts", "kind: flag"), hint=hint)
    for outcome in s.outcomes.values() if s.no_winner else ():
        yield from (conflict(outcome, key, "no_winner") for key in ("winner", "best") if getattr(outcome, key))
    if s.no_winner and s.match:
        yield conflict(s, "match", "no_winner")
    for file in (s, game.system):
        language = game.language_of(s.turn_name.name) if file is s and s.turn_name else file.language
        if file.turn_name and language.partition("_")[0] != "en":
            hint = say("write it like {example}", example=_TURN_NAME)
            lacking = (key for key in ("each", "count") if key not in file.turn_name.model_fields_set)
            yield from (replace(missing(file, key, "turn_name"), hint=hint) for key in islice(lacking, 1))
    if not game.unread:
        yield from needs(s, "sides", "scoring", "conversion", "match")
        yield from needs(s, "scoring", "total", "match")


def _roster(fact: Fact) -> Iterator[Problem]:
    kind = f"kind: {fact.kind}"
    given = {key for key, value in {**vars(fact), "from": fact.source}.items() if value}
    foreign = ("each_turn", "default") if fact.kind == "roster" else ("rows", "columns", "from", "tags")
    yield from (conflict(fact, key, kind) for key in foreign if key in given)
    if fact.kind != "roster":
        return
    yield from (missing(fact, key, kind) for key in ("columns", "per" if fact.source else "rows") if key not in given)
    if fact.source and fact.rows:
        yield conflict(fact, "rows", "from")
    if fact.tags and not fact.source:
        yield missing(fact, "from", "tags")
    for column in (column for column in fact.columns.values() if column.source):
        if not fact.source:
            yield missing(column, "from", f"from: {column.source}", fact)
        if column.kind != "count":
            yield conflict(column, "from", f"kind: {column.kind}")
        yield from (conflict(column, key, "from") for key in ("range", "default") if getattr(column, key))


def _length(length: GameLength) -> Iterator[Problem]:
    yield from needs(length, "turns", "extra", *() if length.unlimited else ("fact",))
    yield from (*needs(length, "unlimited", "track"), *excludes(length, "unlimited", "turns", "rulebook"))
    for id, extra in length.extra.items():
        yield from (*excludes(extra, "when", "roll", "needs"), *needs(extra, "when", "explain"))
        if not extra.when:
            yield from (missing(extra, key, id) for key in ("roll", "needs") if not getattr(extra, key))
