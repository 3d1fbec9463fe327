"""A pack's own pages, apart from what it only borrows from its missions' modules."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from publisher.model.base import Node, Text
from publisher.model.pack import Pack, PackGame
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, error, nearest, say

_BORROWED = {"figures", "icons", "sides", "sections", "units", "profiles", "turn_name", "credits"}
"""What a pack's own parts may need of a module."""


def misnamed_missions(pack: Pack, known: Collection[str]) -> Iterator[Problem]:
    yield from (_unknown_mission(id, position, known) for id, position in pack.played() if id not in known)
    for name in (it.mission for it in pack.fixtures if it.mission and it.mission.source in known):
        message = say("`{name}` is a scenario of this project, not a mission of the rulebook", name=name.source)
        yield error(
            "unknown-mission", name.position, message, say("did you mean `{name}`?", name=f"play: {name.source}")
        )


def _unknown_mission(id: str, position: Position, known: Iterable[str]) -> Problem:
    hint = nearest(id, known)
    if position.path[-1:] == ("play",):
        hint = say("{hint} (for a mission of the rulebook, write `mission:` in place of `play:`)", hint=hint)
    return error("unknown-mission", position, say("there is no scenario `{name}`", name=id), hint)


def pack_of(own_pages: Game, missions: dict[str, Game]) -> PackGame:
    """A module may be whole only with a mission, so of one that they use the pack keeps just the names.

    But a pack that has missions of the rulebook plays them by its modules, and so lacks only their map.
    """
    game = PackGame(**vars(own_pages), missions=missions)
    lent, pack = game.lent, game.scenario
    if lent.isdisjoint(module.file for module in game.modules):
        return game
    if pack.from_rulebook:
        is_lent = pack.map and pack.at("map").file in lent
        return replace(game, scenario=pack.model_copy(update={"map": None})) if is_lent else game
    own: dict[str, object] = {}
    for key, value in (item for item in pack if item[0] not in _BORROWED):
        if isinstance(value, dict):
            own[key] = {id: thing for id, thing in value.items() if thing.at().file not in lent}
        elif isinstance(value, Node | Text) and pack.at(key).file in lent:
            own[key] = Pack.model_fields[key].default
    return replace(game, scenario=pack.model_copy(update=own), whole=pack)
