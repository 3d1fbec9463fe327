"""The map's places by id, for what names them without measuring them."""

from publisher.model.map import Feature, Zone
from publisher.model.scenario import Game
from publisher.problems import ProblemError
from publisher.rules.expressions.figures import Figures
from publisher.rules.geometry.board import Board


def places_of(game: Game) -> dict[str, Zone | Feature]:
    """Those of every variant. Where variants share an id, the first stands for all."""
    plan = game.scenario.map
    places: dict[str, Zone | Feature] = {}
    for layout in (plan, *plan.variants.values()) if plan else ():
        places |= {id: shape for id, shape in (layout.zones | layout.features).items() if id not in places}
    return places


def names_cells(game: Game, written: str) -> bool:
    """It is a cell, a run or a block of the game's board. Of a faulty board, anything may be."""
    plan = game.scenario.map
    try:
        return bool(plan and plan.grid and Board(plan.grid, Figures(game)).is_cells(written))
    except ProblemError:
        return True
