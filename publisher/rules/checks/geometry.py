"""Zones and features lie on the table and keep their distances, in every variant and at both ends of every range."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import get_args

from shapely import Point

from publisher.model.base import Expr
from publisher.model.map import Edge, Feature, Map, Requirement
from publisher.model.scenario import Game
from publisher.problems import Phrase, Position, Problem, ProblemError, error, nearest, say, warning
from publisher.rules.checks.boards import check_board
from publisher.rules.checks.keys import missing
from publisher.rules.checks.orders import check_symbol
from publisher.rules.geometry.piece import HAIR, Place, gap, overhang
from publisher.rules.geometry.places import unknown_place
from publisher.rules.geometry.ruler import Leeway, Ruler, Setting, settings
from publisher.rules.geometry.shapes import shown
from publisher.rules.geometry.site import CENTRE, Site, pairs, sites
from publisher.rules.geometry.table import table_size

MOST_RANGES = 8

Trial = Callable[[Setting, set[Leeway]], Iterable[Problem]]
"""Looks for faults at one setting, and adds the ranges that it met to the set."""


def check(game: Game) -> Iterable[Problem]:
    problems = list(_check_names(game))
    if game.scenario.map:
        try:
            variants = sites(ruler := Ruler(game))
            problems += list(_in_feet(game, variants)) or list(_check_variants(variants)) or _at_other_sizes(ruler)
        except ProblemError as fault:
            problems += fault.problems
    return problems


def _at_other_sizes(ruler: Ruler) -> list[Problem]:
    for other in ruler.extremes if ruler.held else ():
        if faults := list(_check_variants(sites(other))):
            return [_witnessed(fault, tuple(other.held.items())) for fault in faults]
    return []


def _check_names(game: Game) -> Iterator[Problem]:
    scenario, plan = game.scenario, game.scenario.map or Map.model_construct()
    layouts = [plan, *plan.variants.values()]
    for layout in layouts:
        taken = {*(() if plan.grid else CENTRE), *(() if layout is plan else (*plan.zones, *plan.features))}
        for name, shape in (*layout.zones.items(), *layout.features.items()):
            if name in taken:
                message = say("the map already has something called `{name}`", name=name)
                yield error("duplicate-place", shape.at(), message, say("give it another id"))
            taken.add(name)
            if shape.side and shape.side not in {*scenario.sides, *game.unread}:
                message = say("there is no side `{name}`", name=shape.side)
                yield error("unknown-side", shape.at("side"), message, nearest(shape.side, scenario.sides))
            if isinstance(shape, Feature) and shape.rings and shape.rings not in game.unread:
                yield from _check_rings(game, shape.rings, shape.at("rings"))
            if isinstance(shape, Feature):
                yield from check_symbol(game, shape)
    places = {name for layout in layouts for name in (*layout.zones, *layout.features)}
    rollable = {*places, *plan.variants, *get_args(Edge)}
    for row in (row for table in scenario.tables.values() for row in table.rows.values() if row.map):
        if row.map not in rollable and not {row.map, "map"} & game.unread:
            yield unknown_place(row.map or "", row.at("map"), rollable)
        elif not row.range:
            yield missing(row, "range", "map")
    for task in (task for tasks in scenario.tasks.values() for task in tasks.options.values()):
        for name in task.place:
            if name not in places and not {name, "map"} & game.unread:
                yield unknown_place(name, task.at("place"), places)


def _in_feet(game: Game, variants: list[Site]) -> Iterator[Problem]:
    """Bare points on a table of feet are inches. Meant as feet, they would all huddle in one corner."""
    ruler = variants[0].ruler
    if not (table := table_size(game)) or table.unit == ruler.unit or ruler.board:
        return
    shapes = (shape for site in variants for shape in site.shapes.values())
    points = [p for s in shapes for p in (s.centre, *s.places, *s.path, *s.polygon) if isinstance(p, tuple)]
    bare = [
        (expr, float(expr.source) <= side)
        for point in points
        for expr, side in zip(point, (table.width, table.depth), strict=True)
        if re.fullmatch(r"\d{1,9}(\.\d+)?", expr.source) and float(expr.source)
    ]
    if bare and all(fits for _, fits in bare):
        expr = bare[0][0]
        message = say("on this table, a point without a unit is in {unit}", unit=ruler.unit)
        hint = say("give each number of a point its unit, as in `{example}`", example=f"{expr.source} {table.unit}")
        yield error("missing-unit", expr.position, message, hint)


def _check_rings(game: Game, name: str, position: Position) -> Iterator[Problem]:
    banded = [key for key, table in game.scenario.tables.items() if table.by and table.by.range.unit]
    if name not in banded:
        message = say("there is no table `{name}` whose rows are bands of distance", name=name)
        yield error("bad-rings", position, message, nearest(name, banded))


def _check_variants(variants: list[Site]) -> Iterator[Problem]:
    """A fault that every variant has is reported once; any other names its variant."""
    found = [dict.fromkeys(_check_site(site)) for site in variants]
    for site, problems in zip(variants, found, strict=True):
        for problem in problems:
            if not all(problem in others for others in found):
                message = say("in variant `{variant}`, {fault}", variant=site.variant, fault=problem.message)
                yield replace(problem, message=message)
            elif site is variants[0]:
                yield problem


def _check_site(site: Site) -> Iterator[Problem]:
    sound = set()
    for name, shape in site.shapes.items():
        faults = _throughout(partial(_on_table, site, name), shape.at())
        if faults is not None and not faults:
            sound.add(name)
        yield from faults or ()
    for rule in site.requirements:
        yield from _check_requirement(site, rule, sound)
    zones = [name for name, shape in site.shapes.items() if name in sound and shape.kind == "deployment" and shape.side]
    for first, second in combinations(zones, 2):
        if site.shapes[first].side != site.shapes[second].side:
            yield from _throughout(partial(_overlap, site, first, second), site.shapes[second].at()) or ()
    if site.ruler.board and not site.ruler.game.unread:
        yield from check_board(site, site.ruler.board, sound)


def _throughout(trial: Trial, position: Position) -> list[Problem] | None:
    """The faults as drawn, or else at the first combination of ends that has any. None: reported elsewhere."""
    leeways: set[Leeway] = set()
    try:
        faults = list(trial((), leeways))
    except ProblemError as fault:
        return list(fault.problems) or None
    if faults or not leeways:
        return [_witnessed(fault, tuple((one, one.drawn) for one in sorted(leeways))) for fault in faults]
    if len(leeways) > MOST_RANGES:
        message = say("this depends on more than {count} ranges, so it was not proved", count=MOST_RANGES)
        return [warning("map-not-proved", position, message, say("give some of them a single value"))]
    for setting in settings(leeways):
        try:
            faults = list(trial(setting, set()))
        except ProblemError as fault:
            faults = list(fault.problems)
        if faults:
            return [_witnessed(fault, setting) for fault in faults]
    return []


def _witnessed(problem: Problem, setting: Setting) -> Problem:
    if not setting:
        return problem
    values = ", ".join(f"{leeway.name} = {shown(value, leeway.unit)}" for leeway, value in setting)
    return replace(problem, message=say("with {values}, {fault}", values=values, fault=problem.message))


def _places(site: Site, names: Iterable[str], setting: Setting, met: set[Leeway]) -> list[Place]:
    places = [site.place(name, setting) for name in names]
    met.update(*(place.leeways for place in places))
    return places


def _spot(site: Site, point: Point) -> str:
    board = site.ruler.board
    return board.name(board.nearest((point.x, point.y))) if board else f"[{shown(point.x)}, {shown(point.y)}]"


def _on_table(site: Site, name: str, setting: Setting, met: set[Leeway]) -> Iterator[Problem]:
    (place,) = _places(site, [name], setting, met)
    table = site.ruler.table
    if site.ruler.board:
        return  # a cell that it lacks cannot be read
    if found := [out for piece in place.pieces if (out := overhang(piece.spine or piece.outline, site.table))]:
        distance, point = max(found, key=lambda out: out[0])
        message = say(
            "`{name}` reaches {length} past the edge of the {table} table, at {point}",
            name=name,
            length=shown(distance, table.unit),
            table=f"{shown(table.width)} x {shown(table.depth, table.unit)}",
            point=_spot(site, point),
        )
        yield error("off-table", place.shape.at(), message, say("move it, make it smaller, or use a larger table"))


def _overlap(site: Site, first: str, second: str, setting: Setting, met: set[Leeway]) -> Iterator[Problem]:
    one, other = _places(site, (first, second), setting, met)
    shared = one.outline.intersection(other.outline)
    if shared.area > (HAIR + one.slack + other.slack) * shared.length:
        point = shared.representative_point()
        message = say(
            "the deployment zones `{first}` and `{second}` overlap at {point}",
            first=first,
            second=second,
            point=_spot(site, point),
        )
        yield warning("zones-overlap", other.shape.at(), message, say("move one of them, or make it smaller"))


def _check_requirement(site: Site, rule: Requirement, sound: set[str]) -> Iterator[Problem]:
    if bool(rule.apart) != bool(rule.at_least or rule.at_most) or not (rule.apart or rule.inside):
        hint = say("write `apart` with `at_least` or `at_most`, or write `inside`")
        yield error("bad-requirement", rule.at(), say("this requirement is incomplete"), hint)
        return
    for key, names, trial in (("apart", rule.apart, _apart), ("inside", rule.inside, _inside)):
        for name in names or ():
            yield from site.unknown(name, rule.at(key))
        if names and sound.issuperset(names):
            yield from _throughout(partial(trial, site, rule), rule.at()) or ()


def _inside(site: Site, rule: Requirement, setting: Setting, met: set[Leeway]) -> Iterator[Problem]:
    inner, outer = _places(site, rule.inside or (), setting, met)
    if inner.pieces and not outer.pieces:
        yield error("not-inside", rule.at("inside"), say("nothing is left of `{name}`", name=outer.id), _move())
    elif board := site.ruler.board:
        within = set(outer.cells)
        if outside := [board.name(cell) for cell in dict.fromkeys(inner.cells) if cell not in within]:
            message = say(
                "`{inner}` is not within `{outer}` at {cells}",
                inner=inner.id,
                outer=outer.id,
                cells=", ".join(outside[:8]),
            )
            yield error("not-inside", rule.at("inside"), message, _move())
    elif out := overhang(inner.outline, outer.outline, inner.slack + outer.slack):
        message = say(
            "`{inner}` reaches {length} out of `{outer}`, at {point}",
            inner=inner.id,
            outer=outer.id,
            length=shown(out[0], site.ruler.unit),
            point=_spot(site, out[1]),
        )
        yield error("not-inside", rule.at("inside"), message, _move())


def _move() -> Phrase:
    return say("move or resize one of them, or change the requirement")


def _apart(site: Site, rule: Requirement, setting: Setting, met: set[Leeway]) -> Iterator[Problem]:
    ruler = site.ruler
    first, second = _places(site, rule.apart or (), setting, met)
    gaps: list[tuple[float, float]]
    if board := ruler.board:
        own = [([cell], first.cells[n + 1 :]) for n, cell in enumerate(first.cells[:-1])]
        ends = own if first.id == second.id else [(list(first.cells), second.cells)]
        gaps, unit = [(board.steps(start, end), 0) for start, end in ends if start and end], "cells"
    else:
        gaps, unit = [gap(one, other) for one, other in pairs(first, second)], ruler.unit
    if not gaps:
        if not setting:
            message = say("`{name}` has only one place, so there is nothing to measure", name=first.id)
            yield error("bad-requirement", rule.at("apart"), message, say("name two different places"))
        return
    distance, doubt = min(gaps)

    def bound(expr: Expr) -> float:
        met.update(ruler.leeways(expr))
        return float(ruler.length(expr, setting, min(ruler.table.width, ruler.table.depth)))

    def fault(code: str, expr: Expr, wanted: Phrase) -> Problem:
        message = say(
            "`{first}` and `{second}` are {length} apart, {wanted}",
            first=first.id,
            second=second.id,
            length=_distinct(distance, bound(expr), unit),
            wanted=wanted,
        )
        return error(code, expr.position, message, _move())

    if rule.at_least and distance < (least := bound(rule.at_least)) - doubt:
        yield fault("too-close", rule.at_least, say("and must be at least {length}", length=shown(least, unit)))
    if rule.at_most and distance > (most := bound(rule.at_most)) + doubt:
        yield fault("too-far", rule.at_most, say("and must be at most {length}", length=shown(most, unit)))


def _distinct(distance: float, bound: float, unit: str) -> str:
    """A distance, with enough digits to tell it from the bound that it misses."""
    return shown(distance, unit) if shown(distance) != shown(bound) else f"{distance:.6f} {unit}"
