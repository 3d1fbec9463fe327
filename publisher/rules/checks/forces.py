"""Budgets add up, decks are complete, and quotas, bans and compulsory troops can all be met together."""

from collections.abc import Iterable, Iterator, Mapping

from publisher.model.base import Node
from publisher.model.forces import Force, Limit, Roster
from publisher.model.scenario import Game
from publisher.model.tables import Deck
from publisher.problems import Problem, ProblemError, error, nearest, say, warning
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.operators import written
from publisher.rules.forces.rosters import Contingent, Reader, Tags


def check(game: Game) -> Iterable[Problem]:
    scenario, figures = game.scenario, Figures(game)
    for tag in game.system.tags.values():
        yield from _unknown_tags(game, tag, "implies", "excludes")
    for name, force in scenario.forces.items():
        for side in force.side:
            if side not in scenario.sides and side not in game.unread:
                message = say("there is no side `{name}`", name=side)
                yield error("unknown-side", force.at("side"), message, nearest(side, scenario.sides))
        yield from _check_roster(game, figures, name, force, force.parts)
    if scenario.terrain:
        yield from _check_roster(game, figures, "terrain", scenario.terrain, {})
    for name, deck in scenario.decks.items():
        yield from _check_deck(figures, name, deck)


def _check_roster(
    game: Game, figures: Figures, name: str, roster: Roster, parts: Mapping[str, Roster]
) -> Iterator[Problem]:
    tags = Tags(game.system.tags)
    faults = [fault for one in (roster, *parts.values()) for fault in _check_tags(game, tags, one)]
    reader = Reader(figures)
    whole = reader.contingent(roster, "")
    contingents = [reader.contingent(part, f"{key}.") for key, part in parts.items()]
    yield from (*faults, *reader.problems)
    if isinstance(roster, Force) and reader.sound:
        faults += (sums := list(_check_budget(name, whole, contingents)))
        yield from sums
    demanding = any(one.troops or any(quota.least for quota in one.quotas) for one in (whole, *contingents))
    shares = any(quota.most and quota.most.percent for one in (whole, *contingents) for quota in one.quotas)
    if reader.sound and not any(fault.severity == "error" for fault in faults) and (demanding or shares):
        from publisher.rules.forces.solver import muster  # z3 is imported only where something has to be proved

        yield from muster(name, whole, contingents, tags)


def _unknown_tags(game: Game, node: Node, *keys: str) -> Iterator[Problem]:
    for key in keys:
        for tag in getattr(node, key, ()):
            if tag not in game.system.tags and tag not in game.unread:
                message = say("the system has no tag `{name}`", name=tag)
                yield error("unknown-tag", node.at(key), message, nearest(tag, game.system.tags))


def _check_tags(game: Game, tags: Tags, roster: Roster) -> Iterator[Problem]:
    nodes: dict[str, Node] = {f"limits.{key}": one for key, one in roster.limits.items()}
    for name, node in (nodes | {f"troops.{key}": one for key, one in roster.troops.items()}).items():
        yield from _unknown_tags(game, node, "tags", "any_of", "without")
        has = tags.closure(getattr(node, "tags", ()))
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
