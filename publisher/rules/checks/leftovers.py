"""Things that are defined and never used."""

from collections.abc import Iterator, Mapping, Set
from difflib import get_close_matches

from publisher.model.base import Expr, Node, Ruled, Text
from publisher.model.message import figures_in, references_in
from publisher.model.quantity import Dice, Span
from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError, nearest, say, warning
from publisher.rules.expressions.parser import names_in, trees_of


def check(game: Game) -> Iterator[Problem]:
    s = game.scenario
    parts = [*s.walk(), *game.system.texts(), *(part for unit in game.system.units.values() for part in unit.walk())]
    exprs = [part for part in parts if isinstance(part, Expr)]
    if game.unread or not all(map(_readable, exprs)):
        return  # the part that could not be read may be the one that uses it
    nodes = [part for part in parts if isinstance(part, Node)]
    prose = [part.source for part in parts if isinstance(part, Text) and "{" in part.source]

    winners = {name.partition(".")[0] for outcome in s.outcomes.values() for name in outcome.winner}
    named = winners | {name for expr in exprs for name in names_in(expr)}
    ends = {end for node in nodes for span in _spans(node) for end in (span.low, span.high)}
    ends |= {name for node in nodes for _, roll in node if isinstance(roll, Dice) for name in roll.figures}
    printed = {name for source in prose for name in figures_in(source)}
    for id, figure in _left(
        s.figures,
        named | printed | ends | {id for id, figure in s.figures.items() if figure.label and not figure.value},
    ):
        hint = say("print it in a text as `{placeholder}`, use it in a formula, or remove it", placeholder=f"{{{id}}}")
        theirs = {name for used in game.modules for name in used.module.figures}
        if id not in theirs and (close := get_close_matches(id, theirs, n=1, cutoff=0.7)):
            hint = nearest(id, close)
        yield warning("unused-figure", figure.at(), say("nothing uses `{name}`", name=id), hint)

    scoring = {name for expr in exprs if expr.position.path[:1] != ("examples",) for name in names_in(expr)}
    rewarded = {reward.per for reward in s.rewards.values()}
    for id, fact in _left(s.facts, {*scoring, *winners, *rewarded, s.length and s.length.fact}):
        yield warning("unused-fact", fact.at(), say("nothing uses `{name}`", name=id), say("score it, or remove it"))
    for id, value in _left(s.values, named | {id for id, value in s.values.items() if value.label and not value.takes}):
        yield warning("unused-value", value.at(), say("nothing uses `{name}`", name=id), say("score it, or remove it"))

    marked = {id for node in nodes if isinstance(node, Ruled) for id in node.ruling}
    marked |= {id for source in prose for kind, id in references_in(source) if kind == "ruling"}
    marked |= {id for id, ruling in s.rulings.items() if ruling.kind == "reading"}
    for id, ruling in _left(s.rulings, marked):
        hint = say("add `ruling: {name}` to what it decides", name=id)
        yield warning("unmarked-ruling", ruling.at(), say("nothing is marked with the ruling `{name}`", name=id), hint)


def _spans(node: Node) -> Iterator[Span]:
    for _, value in node:
        yield from (span for span in (value if isinstance(value, tuple) else [value]) if isinstance(span, Span))


def _left(things: Mapping[str, Node], used: Set[object]) -> list[tuple[str, Node]]:
    return [(id, thing) for id, thing in things.items() if id not in used]


def _readable(expr: Expr) -> bool:
    try:
        trees_of(expr)
    except ProblemError:
        # A place's id, or a range of sizes, need not be an expression.
        return expr.position.path[:1] == ("map",) and not {"at", "size", "path"}.isdisjoint(expr.position.path[-2:])
    return True
