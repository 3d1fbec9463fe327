"""The things that prose can refer to."""

from collections.abc import Mapping
from typing import Protocol

from publisher.model.base import Text
from publisher.model.scenario import Game


class _Named(Protocol):
    @property
    def name(self) -> Text: ...


def referable(game: Game) -> dict[str, dict[str, Text]]:
    """For each kind of reference, the name that each id prints."""
    scenario, system = game.whole or game.scenario, game.system
    options = {id: task for tasks in scenario.tasks.values() for id, task in tasks.options.items()}
    named: dict[str, Mapping[str, _Named]] = {
        "rule": scenario.rules,
        "table": scenario.tables,
        "pool": scenario.pools,
        "deck": scenario.decks,
        "sequence": scenario.sequences,
        "task": {**scenario.tasks, **options},
        "icon": game.icons,
        "side": scenario.sides,
        "unit": {**system.units, **scenario.units},
        "term": {**system.terms, **scenario.terms},
        "tag": system.tags,
        "rulebook": system.rulebook,
        "ruling": scenario.rulings,
    }
    names = {kind: {id: thing.name for id, thing in things.items()} for kind, things in named.items()}
    return names | {"picture": {id: picture.caption for id, picture in scenario.pictures.items()}}
