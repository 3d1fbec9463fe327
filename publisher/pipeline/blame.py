"""A problem that is found in a module goes to the file that has to change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from publisher.load.project import Project
from publisher.model.scenario import Game
from publisher.problems import Position, Problem, say
from publisher.rules.checks import check_game
from publisher.rules.checks.echoes import UNKNOWN, UNUSED

_SPARE = UNUSED | {"never-applies", "idle-cap", "empty-section", "stale-acceptance"}
Signs = set[tuple[str, Position]]


def is_spare(problem: Problem, game: Game) -> bool:
    """It only says that the scenario has no use for a part of a module, which another may have."""
    in_module = any(problem.position.file == used.file for used in game.modules)
    return in_module and problem.severity != "error" and problem.code in _SPARE


def spare_for_all(spares: Iterable[tuple[Game, list[Problem]]]) -> list[Problem]:
    """What none of a module's users has a use for."""
    by_module: dict[str, list[Problem]] = {}
    for game, problems in spares:
        signs = _signs(problems)
        for file in (used.file for used in game.modules):
            so_far = by_module.get(file, [problem for problem in problems if problem.position.file == file])
            by_module[file] = [problem for problem in so_far if (problem.code, problem.position) in signs]
    return [problem for problems in by_module.values() for problem in problems]


def blamed(project: Project, game: Game, problems: list[Problem]) -> Iterator[Problem]:
    """It is the scenario's fault if its own figure causes it, or if it lacks a name that other users supply."""

    @cache
    def without(*figures: str) -> Signs:
        return _signs(check_game(game.with_figures({id: game.replaced[id] for id in figures})))

    @cache
    def of_others(file: str) -> list[Signs]:
        games = (project.load(id)[0] for id in project.scenario_files if id != game.id)
        users = (other for other in games if other and any(used.file == file for used in other.modules))
        return [_signs(check_game(other)) for other in users if not other.unread]

    modules = {used.file: used.id for used in game.modules}
    for problem in problems:
        file, sign = problem.position.file, (problem.code, problem.position)
        if file not in modules or is_spare(problem, game):
            yield problem
        elif game.replaced and sign not in without(*game.replaced):
            causes = [id for id in game.replaced if sign not in without(id)]
            yield _for_figure(problem, game, [*causes, *game.replaced][0])
        elif problem.code in UNKNOWN and any(sign not in signs for signs in of_others(file)):
            message = say(
                "{place} needs something of this scenario: {problem}", place=problem.position, problem=problem.message
            )
            hint = say("define it here, as the other scenarios that use `{name}` do", name=modules[file])
            yield replace(problem, position=game.scenario.at("use"), message=message, hint=hint)
        else:
            yield problem


def _for_figure(problem: Problem, game: Game, id: str) -> Problem:
    message = say(
        "with this value of `{name}`, at {place}: {problem}", name=id, place=problem.position, problem=problem.message
    )
    return replace(problem, position=game.scenario.figures[id].position, message=message)


def _signs(problems: Iterable[Problem]) -> Signs:
    return {(problem.code, problem.position) for problem in problems}
