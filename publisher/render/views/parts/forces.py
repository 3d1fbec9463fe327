"""Forces and terrain: budgets, limits and compulsory troops."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from publisher.model.base import Expr
from publisher.model.forces import Force, Limit, Roster, Troop
from publisher.model.quantity import Number
from publisher.render.views.blocks import NOTHING, Block, Cell, Passage, Row
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.day import only_with
from publisher.render.views.parts.orders import OrderList, in_colour, quantity_of
from publisher.rules.forces.orders import order_of
from publisher.rules.forces.units import Units


def force_passages(words: GameText, id: str) -> Iterator[Block]:
    force, units = words.scenario.forces[id], Units(words.game)
    whose = words.sides(force.side) if force.side else words.word("forces.every_side", "Each side")
    whose = joined([whose, only_with(words, force.side)]) if force.side else whose
    if (order := order_of(words.game, id, words.figures)).is_order:
        yield OrderList(words, units, order).grid(whose)
        yield from _limits(words, force, whose)
        return
    passage = replace(roster_passage(words, force, whose), leads=bool(force.parts))
    passage = replace(passage, title=in_colour(passage.title, words.colour(*force.side)))
    yield replace(passage, tags=(whose, *passage.tags)) if force.name and len(force.side) == 1 else passage
    for number, part in enumerate(force.parts.values(), 1):
        passage = roster_passage(words, part, NOTHING, style="contingent")
        yield replace(passage, leads=number < len(force.parts))


def force_size(words: GameText, id: str) -> Markup:
    """Its budget, or else what its order of battle comes to."""
    if budget := words.scenario.forces[id].points:
        return words.points(budget)
    order = order_of(words.game, id, words.figures)
    if not (order.is_order and order.points):
        return NOTHING
    total = words.points(quantity_of(order.points))
    return total if order.points[0] == order.points[1] else Markup('<span class="range">{}</span>').format(total)


def _limits(words: GameText, force: Force, whose: Markup) -> Iterator[Passage]:
    for roster in (force, *force.parts.values()):
        if entries := tuple(_limit(words, limit) for limit in roster.limits.values()):
            tags = (words.line(roster.name) or whose,)
            yield Passage(title=words.word("order.limits", "Limits"), tags=tags, entries=entries, named=False)


def roster_passage(words: GameText, roster: Roster, title: Markup, *, style: str = "") -> Passage:
    entries = [_troop(words, troop) for troop in roster.troops.values()]
    entries += [_limit(words, limit) for limit in roster.limits.values()]
    return Passage(
        title=words.line(roster.name) or title,
        mark=words.mark(roster),
        tags=(words.points(roster.points),) if roster.points else (),
        body=words.prose(roster.text),
        entries=tuple(entries),
        style=style,
    )


def _entry(name: Markup, remark: Markup, bound: Markup) -> Row:
    return Cell(remark, lead=capital(name)), Cell(bound, style="bound")


def _troop(words: GameText, troop: Troop) -> Row:
    terms = []
    if troop.count or not (troop.optional or troop.free):
        terms.append(Markup("×\u00a0") + (words.amount(troop.count) if troop.count else words.translator.number(1)))
    if troop.optional:
        terms.append(words.word("forces.optional", "optional"))
    if troop.cost:
        terms.append(words.points(troop.cost))
    if troop.free:
        terms.append(words.word("forces.free", "at no cost"))
    return _entry(words.line(troop.name), words.line(troop.text), words.marked(joined(terms, ", "), troop))


def _limit(words: GameText, limit: Limit) -> Row:
    name = words.line(limit.name) or _kind(words, limit)
    return _entry(name, words.line(limit.text), words.marked(_bound(words, limit), limit))


def _kind(words: GameText, limit: Limit) -> Markup:
    def names(tags: tuple[str, ...]) -> list[Markup]:
        return [words.line(words.game.system.tags[tag].name) for tag in tags]

    either = words.translator.listing(names(limit.any_of), "or") if limit.any_of else NOTHING
    kind = joined([*names(limit.tags), either], ", ") or words.word("forces.all", "in all")
    if limit.without:
        others = words.translator.listing(names(limit.without), "and")
        return words.word("forces.without", "{kind} (not counted: {others})", kind=kind, others=others)
    return kind


def _bound(words: GameText, limit: Limit) -> Markup:
    def shown(expr: Expr) -> Markup:
        if not limit.in_points:
            return words.amount(expr)
        if (
            isinstance(value := words.figures.at(words.figures.settings(expr)[0]).quantity(expr), Number)
            and value.percent
        ):
            return words.word("forces.share", "{share} of points", share=words.amount(expr))
        return words.points(expr)

    most = limit.exactly or limit.at_most
    if most and not words.figures.varies(most) and words.figures.number(most) == 0:
        return words.word("forces.banned", "not allowed") + words.figure_marks(most)
    bounds = []
    if limit.exactly:
        bounds.append(words.word("forces.exactly", "exactly {number}", number=shown(limit.exactly)))
    if limit.at_least:
        bounds.append(words.word("forces.at_least", "at least {number}", number=shown(limit.at_least)))
    if limit.at_most:
        bounds.append(words.word("forces.at_most", "at most {number}", number=shown(limit.at_most)))
    return joined(bounds, ", ")
