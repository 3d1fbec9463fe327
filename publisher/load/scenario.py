"""A scenario's text -> a game."""

from publisher.load.validation import Reading, read_model
from publisher.model.scenario import Game, Scenario
from publisher.model.system import System
from publisher.problems import Problem


def read_scenario(text: str, id: str, system: System, file: str = "") -> tuple[Game | None, list[Problem]]:
    """Read a scenario under a given system, whichever one it names."""
    reading = read_model(Scenario, text, file or f"content/scenarios/{id}.yaml", id)
    return game_of(id, reading, Reading(system, [])), reading.problems


def game_of(id: str, scenario: Reading[Scenario], system: Reading[System]) -> Game | None:
    if scenario.model is None or system.model is None:
        return None
    unread = scenario.unread | system.unread
    return Game(id, scenario.model, system.model, unread, scenario.flaws, scenario.unknown_keys)
