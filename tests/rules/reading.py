"""A scenario's text as a game, without a project."""

from publisher.load.validation import read_model
from publisher.model.scenario import Game, Scenario


def read_scenario(text, id, system):
    reading = read_model(Scenario, text, f"content/scenarios/{id}.yaml", id)
    game = reading.model and Game(id, reading.model, system, reading.unread, reading.flaws, reading.unknown_keys)
    return game, reading.problems
