"""The map's places by id, for what names them without measuring them."""

from publisher.model.map import Feature, Zone
from publisher.model.scenario import Game


def places_of(game: Game) -> dict[str, Zone | Feature]:
    """Those of every variant. Where variants share an id, the first stands for all."""
    plan = game.scenario.map
    places: dict[str, Zone | Feature] = {}
    for layout in (plan, *plan.variants.values()) if plan else ():
        places |= {id: shape for id, shape in (layout.zones | layout.features).items() if id not in places}
    return places
