"""Budgets add up, decks are complete, and quotas, bans and compulsory troops can all be met together."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from publisher.model.base import Expr, Node
from publisher.model.figures import PLAYERS
from publisher.model.forces import Force, Limit, Roster
from publisher.model.scenario import Game
from publisher.model.tables import Deck
from publisher.problems import Problem, ProblemError, error, nearest, say, warning
from publisher.rules.expressions.amounts import as_amount
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.operators import written
from publisher.rules.forces.orders import Formation, OrderReader, levies_of
from publisher.rules.forces.rosters import Contingent, Reader, Tags
from publisher.rules.forces.units import Units
from publisher.rules.players import occasional_sides
from publisher.rules.scoring.program import NOBODY


def check(game: Game) -> Iterable[Problem]:
    scenario, figures, units = game.scenario, Figures(game), Units(game)
    for tag in game.system.tags.values():
        yield from _unknown_tags(game, tag, "implies", "excludes")
    for id, unit in units.known.items():
        yield from _check_tags(game, f"units.{id}", unit, unit.tags)
    for name, force in scenario.forces.items():
        for side in force.side:
            if side not in {*scenario.sides, *game.unread} and force.side != (NOBODY,):
                message = say("there is no side `{name}`", name=side)
                yield error("unknown-side", force.at("side"), message, nearest(side, scenario.sides))
        yield from _on_every_day(game, units, figures, name, force)
    if scenario.terrain:
        yield from _on_every_day(game, units, figures, "terrain", scenario.terrain)
    for name, deck in scenario.decks.items():
        yield from _check_deck(figures, name, deck)


def _on_every_day(game: Game, units: Units, figures: Figures, name: str, roster: Roster) -> Iterator[Problem]:
    """For each number of players that brings it to the table, and each end of what they agree."""
    parts = (part for node in (roster, *units.in_play.values()) for part in node.walk())
    exprs = [part for part in parts if isinstance(part, Expr)] if figures.agreed else []
    occasional, sides = occasional_sides(game, figures), roster.side if isinstance(roster, Force) else ()
    counts = {n for side in sides for n in occasional[side]} if sides and {*sides} <= occasional.keys() else None
    settings = [
        setting
        for setting in figures.settings(*filter(figures.varies, exprs))
        if not counts or PLAYERS not in setting or as_amount(setting[PLAYERS]).value in counts
    ]
    found = [list(_check_roster(game, OrderReader(units, Reader(figures.at(s))), name, roster)) for s in settings]
    reported = set()
    for setting, problems in zip(settings, found, strict=True):
        state = ", ".join(f"{id}={as_amount(value).value}" for id, value in setting.items())
        for problem in (problem for problem in problems if (problem.code, problem.position) not in reported):
            message = say("{problem} when {state}", problem=problem.message, state=state)
            yield problem if all(problem in others for others in found) else replace(problem, message=message)
        reported |= {(problem.code, problem.position) for problem in problems}
    for expr in filter(figures.varies, exprs):
        figures.quantity(expr)  # some keys cannot vary


def _check_roster(game: Game, orders: OrderReader, name: str, roster: Roster) -> Iterator[Problem]:
    reader, order = orders.reader, orders.formation((name,), roster)
    faults = list(_check_tags_below(game, order, orders.units))
    rosters = {"": order} | {f"{part.path[-1]}.": part for part in order.members if isinstance(part.node, Roster)}
    whole, *contingents = everyone = [
        reader.contingent(cast(Roster, one.node), prefix, levies_of(one, orders.units, prefix))
        for prefix, one in rosters.items()
    ]
    yield from (*faults, *reader.problems)
    if isinstance(roster, Force) and reader.sound:
        own, *parts = map(_check_spending, rosters.values(), everyone) if order.is_order else [None]
        # A part's excess is the force's too, and is reported once.
        sums = [*filter(None, parts)] or [*filter(None, [own])] or [*_check_budget(name, whole, contingents)]
        faults += sums
        yield from sums
    quotas = [quota for one in everyone for quota in one.quotas]
    # Adding up has settled the budget of an order of battle, so only limits and options are left to prove.
    troops = [troop for one in everyone for troop in one.troops if quotas or troop.optional or not order.is_order]
    demanding = troops or any(quota.least or (quota.most and quota.most.percent) for quota in quotas)
    if reader.sound and not any(fault.severity == "error" for fault in faults) and demanding:
        from publisher.rules.forces.solver import muster  # z3 is imported only where something has to be proved

        yield from muster(name, whole, contingents, Tags(game.system.tags))


def _check_spending(order: Formation, contingent: Contingent) -> Problem | None:
    """Of a range of budgets, the smallest is the hardest to keep to."""
    if not (order.points and contingent.budget and order.points[0] > contingent.budget[0]):
        return None
    spent, budget = written(order.points[0]), written(contingent.budget[0])
    message = say(
        "the troops of `{name}` cost {sum}, and its budget is {budget}", name=order.path[-1], sum=spent, budget=budget
    )
    hint = say("raise the budget to {sum}, take something out, or mark it `free` or `optional`", sum=spent)
    return error("over-budget", order.node.at("points"), message, hint)


def _unknown_tags(game: Game, node: Node, *keys: str) -> Iterator[Problem]:
    for key in keys:
        for tag in getattr(node, key, ()):
            if tag not in game.system.tags and tag not in game.unread:
                message = say("the system has no tag `{name}`", name=tag)
                yield error("unknown-tag", node.at(key), message, nearest(tag, game.system.tags))


def _check_tags_below(game: Game, order: Formation, units: Units) -> Iterator[Problem]:
    for line in order.walk():
        if isinstance(line.node, Roster):
            for key, limit in line.node.limits.items():
                yield from _check_tags(game, f"limits.{key}", limit, limit.tags)
        elif line.node.tags:
            inherited = units.known[line.unit].tags if line.unit else ()
            yield from _check_tags(game, f"troops.{line.path[-1]}", line.node, line.node.tags + inherited)


def _check_tags(game: Game, name: str, node: Node, given: Iterable[str]) -> Iterator[Problem]:
    yield from _unknown_tags(game, node, "tags", "any_of", "without")
    tags = Tags(game.system.tags)
    has = tags.closure(given)
    if clash := tags.clash(has):
        message = say("nothing can be both `{first}` and `{second}`", first=clash[0], second=clash[1])
        either = isinstance(node, Limit)
        hint = say("to count things of either kind, write `any_of`") if either else say("remove one of them")
        yield error("tags-clash", node.at("tags"), message, hint)
    elif isinstance(node, Limit) and (both := sorted(has.intersection(node.without))):
        message = say("`{name}` counts nothing: all that it counts is `{tag}`", name=name, tag=both[0])
        yield warning("empty-limit", node.at(), message, say("remove that tag from `without`"))


def _check_budget(name: str, whole: Contingent, parts: list[Contingent]) -> Iterator[Problem]:
    """The parts, with the force's own compulsory troops, come to the force's budget."""
    budgets = [part.budget for part in parts if part.budget]
    if not whole.budget or not budgets:
        return
    paid = [troop for troop in whole.troops if not troop.optional]
    own = [troop.cost * troop.count[0] for troop in paid if troop.cost]
    open_ended = len(budgets) < len(parts) or len(own) < len(whole.troops)
    for end, budget in enumerate(whole.budget):
        terms = [*(part[end] for part in budgets), *own]
        if sum(terms) > budget or (sum(terms) < budget and not open_ended):
            message = say(
                "the parts of `{name}` come to {sum}, and its budget is {budget}",
                name=name,
                sum=" + ".join(map(written, terms)) + f" = {written(sum(terms[1:], terms[0]))}",
                budget=written(budget),
            )
            yield error("budget-sum", whole.roster.at("points"), message, say("change the budget or one of the parts"))
            return


def _check_deck(figures: Figures, name: str, deck: Deck) -> Iterator[Problem]:
    counts = []
    for expr in (*(card.count for card in deck.cards.values()), *filter(None, [deck.total])):
        try:
            counts.append(figures.whole(expr))
        except ProblemError as fault:
            yield from fault.problems
    if deck.total and len(counts) > len(deck.cards) and sum(counts[:-1]) != counts[-1]:
        message = say(
            "the deck `{name}` has {count} cards, and its total says {total}",
            name=name,
            count=sum(counts[:-1]),
            total=counts[-1],
        )
        yield error("deck-total", deck.total.position, message, say("change the total or one of the counts"))
