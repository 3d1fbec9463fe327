"""Every check of a scenario. Each module here has `check(game)`, which yields problems."""

from importlib import import_module

from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError

CHECKS = (
    "names", "keys", "references", "formulas", "prose", "dice", "tables", "geometry", "forces",
    "leftovers", "examples", "proofs", "wording",
)  # fmt: skip
_FOR_WANT_OF_A_KEY = ("missing-key", "missing-table-size", "bad-shape", "no-side", "no-turn")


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
    for key in sorted(game.unknown_keys):
        problems = _without_echoes(problems, key[:-1])
    return list(dict.fromkeys(problems))


def _without_echoes(problems: list[Problem], node: tuple[str, ...]) -> list[Problem]:
    """An unknown key has been reported in this node. It may be the very key that the checks found wanting."""
    echoes = {p for p in problems if node and p.code in _FOR_WANT_OF_A_KEY and p.position.path[: len(node)] == node}
    if echoes:
        echoes |= {p for p in problems if p.code == "table-gap" and p.position.path[:2] == node[:2]}
    return [problem for problem in problems if problem not in echoes]
