"""The map's places by id, for what names them without measuring them."""

from collections.abc import Iterable

from publisher.model.map import Feature, Zone
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, error, nearest, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.geometry.board import Board, is_cells


def places_of(game: Game) -> dict[str, Zone | Feature]:
    """Those of every variant. Where variants share an id, the first stands for all."""
    plan = game.scenario.map
    places: dict[str, Zone | Feature] = {}
    for layout in (plan, *plan.variants.values()) if plan else ():
        places |= {id: shape for id, shape in (layout.zones | layout.features).items() if id not in places}
    return places


def unknown_place(name: str, position: Position, known: Iterable[str]) -> Problem:
    message = say("the map has no zone or feature `{name}`", name=name)
    return error("unknown-place", position, message, nearest(name, known))


def names_cells(game: Game, written: str) -> bool:
    """It is a cell, a run or a block of the game's board. Of a faulty board, anything may be."""
    if not (grid := game.scenario.map and game.scenario.map.grid):
        return False
    if is_cells(grid, written):
        return True
    try:
        Board(grid, Figures(game))
    except ProblemError:
        return True
    return False
