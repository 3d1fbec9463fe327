"""Every id that the data names exists. Prose, the map and the forces have their own checks."""

from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from publisher.model.base import Node, Ruled
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, error, nearest, say

Reference = tuple[Position, Iterable[str | None], str, Collection[str]]
"""Where some ids stand, the ids, the section that should have them, and what it has."""


def check(game: Game) -> Iterator[Problem]:
    for position, ids, section, known in (*_sides(game), *_others(game), *_cards(game)):
        for id in ids:
            if id is not None and id not in known and id not in game.unread and section not in game.unread:
                code = "unknown-side" if section == "sides" else "unknown-reference"
                message = say("there is no `{name}` under `{section}`", name=id, section=section)
                if "winner" in position.path[2:] and id in game.scenario.facts:
                    yield error(code, position, message, say("did you mean `{name}`?", name=f"winner: {id}"))
                elif known or section != "sides":
                    yield error(code, position, message, nearest(id, known))
                elif not game.unread:
                    yield error(code, position, message, say("add the key `{key}`", key="sides"))
    yield from _overrides(game)


def _from(nodes: Iterable[Node], key: str, section: str, known: Collection[str]) -> Iterator[Reference]:
    for node in nodes:
        if ids := getattr(node, key):
            yield node.at(key), [ids] if isinstance(ids, str) else ids, section, known


def _sides(game: Game) -> Iterator[Reference]:
    s = game.scenario
    for things in (s.rules, s.decks, s.tasks, s.scoring, s.rewards, s.slips, s.markers):
        yield from _from(things.values(), "side", "sides", s.sides)
    yield from _from([*s.facts.values(), *s.values.values()], "per", "sides", [*s.sides, "side"] if s.sides else [])
    yield from _from((o for o in s.outcomes.values() if not s.names_winner(o)), "winner", "sides", s.sides)
    for id, side in s.sides.items():
        yield from _from([side], "enemy", "sides", s.sides.keys() - {id})


def _others(game: Game) -> Iterator[Reference]:
    s = game.scenario
    yield from _from((node for node in s.walk() if isinstance(node, Ruled)), "ruling", "rulings", s.rulings)
    yield from _from(s.rules.values(), "suspends", "rulebook", game.system.rulebook)
    yield from _from(s.facts.values(), "tags", "tags", game.system.tags)
    yield from _from(s.tasks.values(), "drawn", "tables", s.tables)
    yield from _from(s.pools.values(), "then", "tables", s.tables)
    yield from _from(s.outcomes.values(), "overrides", "outcomes", s.outcomes)
    yield from _from(s.examples.values(), "rule", "rules", s.rules)
    if s.length:
        yield from _from([s.length], "fact", "facts", s.facts)
        yield from _from([s.length], "rulebook", "rulebook", game.system.rulebook)


def _cards(game: Game) -> Iterator[Reference]:
    kinds = {
        kind: getattr(game.scenario, f"{kind}s") for kind in ("rule", "table", "pool", "deck", "sequence", "force")
    }
    kinds["unit"] = game.system.units | game.scenario.units
    known = [f"{kind}:{id}" for kind, things in kinds.items() for id in things]
    for card in game.scenario.cards.values():
        for shown in card.show:
            kind, _, id = shown.partition(":")
            if kind in kinds:
                yield card.at("show"), [id], f"{kind}s", kinds[kind]
            else:
                yield card.at("show"), [shown], ", ".join(f"{kind}s" for kind in kinds), known


def _overrides(game: Game) -> Iterator[Problem]:
    outcomes = game.scenario.outcomes
    try:
        TopologicalSorter({id: outcome.overrides for id, outcome in outcomes.items()}).prepare()
    except CycleError as cycle:
        chain = cycle.args[1][::-1]
        message = say("these outcomes override each other: {chain}", chain=" → ".join(chain))
        yield error("circular-definition", outcomes[chain[0]].at("overrides"), message, say("remove one of them"))
