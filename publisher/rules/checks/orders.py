"""Stat lines fit their profiles, and troops name units, places and turns that exist."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import get_args

from publisher.model.base import Expr, Node, Text
from publisher.model.forces import Arrival, Command, Member, Placed, Troop
from publisher.model.icons import SYMBOLS, symbol_named
from publisher.model.map import Edge, Feature
from publisher.model.scenario import Game
from publisher.model.units import UnitType
from publisher.problems import Problem, ProblemError, error, nearest, say, warning
from publisher.rules.checks.formulas import noting
from publisher.rules.checks.keys import conflict, excludes, missing
from publisher.rules.expressions.figures import Figures
from publisher.rules.forces.orders import turns_of_arrival
from publisher.rules.forces.rosters import Reader
from publisher.rules.forces.units import Units, unit_named_by
from publisher.rules.geometry.places import names_cells, places_of, unknown_place
from publisher.rules.odds.chances import last_turn
from publisher.rules.odds.dice import covers, results_of


def check(game: Game) -> list[Problem]:
    scenario, figures, units = game.scenario, Figures(game), Units(game)
    problems = [missing(profile, "stats", id) for id, profile in units.profiles.items() if not profile.stats]
    for id, unit in units.known.items():
        problems += [*_stat_line(game, units, id), *check_symbol(game, unit)]
    for unit in units.in_play.values():
        problems += _unit(game, units, figures, unit)
    if scenario.unit_cards and not units.in_play and not game.unread:
        problems.append(missing(scenario, "units", "unit_cards"))
    places = [*places_of(game), *get_args(Edge)]
    for part in (part for force in scenario.forces.values() for part in force.walk()):
        if isinstance(part, Member):
            problems += [
                *_member(game, units, part),
                *check_symbol(game, part),
                *_own_stats(game, units, figures, part),
            ]
        if isinstance(part, Placed):
            problems += [*excludes(part, "arrives", "starts"), *_places(game, part, "starts", part.starts, places)]
        elif isinstance(part, Arrival):
            problems += _places(game, part, "at", part.places, places)
            with noting(problems):
                problems.extend(_arrival(game, figures, part))
    return problems + list(_terrain(game))


def _unknown(game: Game, node: Node, key: str, id: str, section: str, known: Collection[str]) -> Iterator[Problem]:
    if id not in known and not {id, section} & game.unread:
        message = say("there is no `{name}` under `{section}`", name=id, section=section)
        yield error("unknown-reference", node.at(key), message, nearest(id, known))


def check_symbol(game: Game, thing: UnitType | Member | Feature) -> Iterator[Problem]:
    if (name := thing.symbol) and not (name in game.icons or symbol_named(name) or {name, "icons"} & game.unread):
        message = say("`{text}` is not a value that `{key}` can have", text=name[:100], key="symbol")
        yield error("bad-value", thing.at("symbol"), message, nearest(name[:100], {*SYMBOLS, *game.icons}))


def _stat_line(game: Game, units: Units, id: str) -> Iterator[Problem]:
    unit, name = units.known[id], units.profile_of(id)
    if name is None:
        if unit.stats and not game.unread:
            problem = missing(unit, "profile", "stats")
            yield problem if units.profiles else replace(problem, hint=say("add the key `{key}`", key="profiles"))
        return
    yield from _unknown(game, unit, "profile", name, "profiles", units.profiles)
    if name not in units.profiles or not (columns := units.profiles[name].stats):
        return
    strangers = [key for key in unit.stats if key not in columns] if isinstance(unit.stats, dict) else []
    for key in strangers:
        yield from _unknown(game, unit, "stats", key, f"profiles.{name}.stats", columns)
    if len(unit.stats) != len(columns) and not strangers:
        message = say(
            "values in the stat line of `{name}`: {count}; columns in the profile `{profile}`: {columns}",
            name=id,
            count=len(unit.stats),
            profile=name,
            columns=len(columns),
        )
        hint = say("give a value for each of these, with `'-'` for none: `stats: [{names}]`", names=", ".join(columns))
        yield error("bad-stat-line", unit.at("stats"), message, hint)


def _own_stats(game: Game, units: Units, figures: Figures, member: Member) -> list[Problem]:
    if not member.stats:
        return []
    id = unit_named_by(member.at().path[-1], member)
    if not id:
        return [missing(member, "unit", "stats")]
    profile = units.profiles.get(units.profile_of(id) or "") if id in units.known else None
    problems = list[Problem]()
    for key, stat in member.stats.items() if id in units.known else ():
        problems += _unknown(game, member, "stats", key, "profiles", profile.stats if profile else ())
        if isinstance(stat, Expr):
            with noting(problems):
                figures.quantity(stat)
    return problems


def _unit(game: Game, units: Units, figures: Figures, unit: UnitType) -> list[Problem]:
    problems = [p for rule in unit.rules for p in _unknown(game, unit, "rules", rule, "rules", units.rules)]
    for stat in unit.stats.values() if isinstance(unit.stats, dict) else unit.stats:
        if isinstance(stat, Expr):
            with noting(problems):
                figures.quantity(stat)
        elif isinstance(stat, Text) and (meant := get_close_matches(stat.source, game.scenario.figures, 1, 0.8)):
            message = say("there is no figure `{name}`", name=stat.source)
            problems.append(warning("unknown-figure", stat.position, message, nearest(stat.source, meant)))
    reader = Reader(figures)
    reader.ends(unit.cost)
    reader.ends(unit.models, whole=True)
    return problems + reader.problems


def _member(game: Game, units: Units, member: Member) -> Iterator[Problem]:
    own_id = member.at().path[-1]
    if isinstance(member, Troop) and member.troops:
        yield from excludes(member, "troops", "unit", "models")
        if not member.name:
            yield missing(member, "name", "troops")
    elif member.unit:
        yield from _unknown(game, member, "unit", member.unit, "units", units.known)
    elif unit_named_by(own_id, member) and isinstance(member, Troop) and (units.known or "units" in game.unread):
        yield from _unknown(game, member, "", own_id, "units", units.known)
    elif not member.name and own_id not in game.unread:
        hint = say("add `{key}: {value}`", key="name", value="…")
        yield error("missing-key", member.at(), say("the key `{key}` is missing", key="name"), hint)


def _places(game: Game, node: Node, key: str, ids: tuple[str, ...], places: list[str]) -> Iterator[Problem]:
    for id in ids:
        if id not in places and not {id, "map"} & game.unread and not names_cells(game, id):
            yield unknown_place(id, node.at(key), places)


def _arrival(game: Game, figures: Figures, arrival: Arrival) -> Iterator[Problem]:
    for key, given in (("turn", arrival.turn), ("at", arrival.places)):
        if not (given or arrival.text):
            hint = say("add the key `{key}`, or say it in words under `text`", key=key)
            yield replace(missing(arrival, key, "arrives"), hint=hint)
    if "roll" in arrival.model_fields_set and not arrival.needs:
        yield missing(arrival, "needs", "roll")
    needs = arrival.needs and figures.span(arrival.needs, arrival.at("needs"))
    if needs and not any(covers(needs, result) for result in results_of(arrival.roll)):
        message = say("`{name}` is no result of {roll}", name="needs", roll=arrival.roll.typed)
        yield error("bad-quantity", arrival.at("needs"), message, say("write it like {example}", example="needs: 4+"))
    turn, last = turns_of_arrival(arrival, figures)[0] if arrival.turn else 0, None
    with suppress(ProblemError):  # the check of formulas reports it
        last = last_turn(game, figures)
    if last and turn > last:
        message = say("these troops arrive in turn {turn}, and the last turn is {last}", turn=turn, last=last)
        yield error("late-arrival", arrival.at("turn"), message, say("bring them on sooner, or lengthen the game"))


def _terrain(game: Game) -> Iterator[Problem]:
    """It has the keys of a force, but nobody leads it and it never moves."""
    for part in game.scenario.terrain.walk() if game.scenario.terrain else ():
        keys = ["leader", "starts", "arrives"] if isinstance(part, Command) else []
        keys += ["unit", "models", "equipment", "symbol", "tag", "troops"] if isinstance(part, Troop) else []
        if isinstance(part, Node):
            yield from (conflict(part, key, "terrain") for key in keys if getattr(part, key))
        if isinstance(part, Troop) and not (part.name or part.unit):
            yield missing(part, "name", part.at().path[-1])
