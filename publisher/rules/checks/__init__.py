"""Every check of a scenario. Each module here has `check(game)`, which yields problems."""

from importlib import import_module

from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError
from publisher.rules.checks.echoes import without_echoes

CHECKS = (
    "names", "keys", "players", "references", "formulas", "prose", "sections", "dice", "tables", "geometry", "orders",
    "forces", "timeline", "limits", "leftovers", "examples", "proofs", "wording", "modules", "packs",
)  # fmt: skip


def check_game(game: Game) -> list[Problem]:
    """Each problem once."""
    problems: list[Problem] = []
    for name in CHECKS:
        # Imported here, so that scoring does not wait for the geometry library.
        check = import_module(f"{__name__}.{name}").check
        try:
            problems.extend(check(game))
        except ProblemError as stop:
            problems.extend(stop.problems)
    return without_echoes(game, problems)
