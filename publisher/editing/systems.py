"""Naming the game of a scenario that so far fits any rules."""

from publisher.editing.desk import Desk
from publisher.editing.splicing import as_typed
from publisher.load.ids import fresh_id
from publisher.load.project import Project
from publisher.load.yaml.writing import entries_source
from publisher.model.scenario import Game

GENERIC = "generic"


def name_game(desk: Desk, project: Project, game: Game, typed: str) -> None:
    """It gets the system of that name, which is made if the project has none."""
    name, systems = " ".join(as_typed(typed).split()), ((id, project.load_system(id)[0]) for id in project.system_files)
    id = next((id for id, it in systems if it and it.name.source.casefold() == name.casefold()), None)
    with desk.editing(game.scenario.at().file, None) as text:
        if id is None:
            id = fresh_id(name, [it.replace("-", "_") for it in project.system_files]).replace("_", "-")
            desk.create(
                f"content/systems/{id}.yaml",
                entries_source({"format": "1", "language": game.scenario.language, "name": name}),
            )
        if "system" in text.keys(()):
            text.set(("system",), id)
        else:
            text.add(("system",), id, after="title")
