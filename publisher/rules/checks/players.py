"""What depends on the number of players fits the numbers that the scenario is for."""

from collections.abc import Iterator

from publisher.model.base import Node
from publisher.model.figures import PLAYERS
from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError, error, say
from publisher.rules.checks.keys import conflict
from publisher.rules.expressions.day import owns_the_name_players
from publisher.rules.expressions.figures import Figures
from publisher.rules.players import counts_of


def check(game: Game) -> Iterator[Problem]:
    s = game.scenario
    users: list[tuple[Node, str]] = [(side, "players") for side in s.sides.values() if side.players]
    users += [(figure, "by_players") for figure in s.figures.values() if figure.by_players]
    if not (users or s.players or any(figure.agreed for figure in s.figures.values())):
        return
    figures = Figures(game)
    if s.length and s.length.turns and s.length.extra and figures.varies(s.length.turns):
        yield conflict(s.length, "extra", f"turns: {s.length.turns.source}")
    if not users or PLAYERS in game.unread:
        return
    node, key = users[0]
    if not s.players:
        hint = say("add `{key}: {value}`", key="players", value="2-4")
        yield error("missing-key", node.at(key), say("the scenario does not say how many play"), hint)
    elif owns_the_name_players(s):
        message = say("the name `{name}` is reserved", name=PLAYERS)
        yield error("name-clash", node.at(key), message, say("give it another id"))
    elif PLAYERS in figures.agreed:
        try:
            yield from _sides(game, figures)
        except ProblemError as fault:
            yield from fault.problems


def _sides(game: Game, figures: Figures) -> Iterator[Problem]:
    s, hint = game.scenario, say("compare the sides' `players` with the scenario's")
    counts = {id: counts_of(side, figures) for id, side in s.sides.items()}
    for id, side in s.sides.items():
        if not counts[id]:
            yield error("bad-players", side.at("players"), say("`{name}` can never play", name=id), hint)
        if side.players and s.match:
            yield conflict(side, "players", "match")
    empty = [n for n in figures.tried(PLAYERS) if not any(n in own for own in counts.values())]
    if counts and empty:
        yield error("bad-players", s.at("players"), say("no side plays when players={count}", count=empty[0]), hint)
