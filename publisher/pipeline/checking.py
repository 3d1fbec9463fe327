"""All that can be known of a project without printing it. `check` and `build` run these same functions."""

from collections.abc import Iterable
from dataclasses import dataclass

from publisher.load.characters import Repertoire, unreadable_fonts
from publisher.load.pictures import check_pictures, check_theme_files
from publisher.load.project import Project
from publisher.load.prose_limit import check_amount_of_prose
from publisher.load.source_lines import pinpointed
from publisher.model.scenario import Acceptance, Game
from publisher.problems import Problem, has_errors, say, warning
from publisher.rules.checks import check_game
from publisher.rules.checks.echoes import gathered
from publisher.rules.checks.prose import check_text
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.catalogues import check_catalogue
from publisher.translate.checks.characters import check_characters, check_translations
from publisher.translate.domains import COLLECTION, MESSAGES, SYSTEM_PREFIX, WORDS


@dataclass(frozen=True)
class CheckedScenario:
    """One scenario, held against its system."""

    game: Game | None
    problems: list[Problem]
    accepted: int = 0
    """How many warnings its `accept` list took away."""


@dataclass(frozen=True)
class CheckedProject:
    scenarios: dict[str, CheckedScenario]
    problems: list[Problem]

    @property
    def accepted(self) -> int:
        return sum(checked.accepted for checked in self.scenarios.values())


def check_project(project: Project, ids: Iterable[str] = (), *, scores: bool = False) -> CheckedProject:
    """Check the named scenarios with their catalogues; or, if none is named, every file of the project."""
    named, catalogues = list(ids), Catalogues(project)
    scenarios = {id: check_scenario(project, id) for id in project.select(named)}
    problems = check_settings(project) + [problem for checked in scenarios.values() for problem in checked.problems]
    for id, path in () if named else project.system_files.items():
        if path.is_relative_to(project.root):
            problems += project.load_system(id)[1]
    for domain in (*scenarios, *(SYSTEM_PREFIX + id for id in project.system_files), COLLECTION, WORDS, MESSAGES):
        for language in catalogues.language_folders():
            problems += check_catalogue(catalogues, domain, language)
    sound = [checked.game for checked in scenarios.values() if checked.game and not has_errors(checked.problems)]
    repertoire = Repertoire(project)
    problems += [problem for game in sound for problem in check_translations(repertoire, catalogues, game)]
    if scores:
        from publisher.rules.proving.score_ranges import range_notes

        problems += [note for game in sound for note in range_notes(game)]
    return CheckedProject(scenarios, list(dict.fromkeys(problems)))


def check_settings(project: Project) -> list[Problem]:
    """The problems that belong to no one scenario."""
    language = project.collection.language
    prose = (problem for text in project.collection.texts() for problem in check_text(text, language, {}, {}))
    files = dict.fromkeys([*check_theme_files(project), *unreadable_fonts(project)])
    texts = [*prose, *check_amount_of_prose(project.collection)]
    return [*project.problems, *files, *texts, *check_characters(Repertoire(project), project.collection)]


def check_scenario(project: Project, id: str) -> CheckedScenario:
    """Read one scenario and check its rules, pictures and characters. Its catalogues are not looked at."""
    game, problems = project.load(id)
    if game is None:
        return CheckedScenario(None, problems)
    problems += [*check_amount_of_prose(game.scenario), *check_amount_of_prose(game.system)]
    problems += pinpointed(check_game(game), project.root)
    problems += [*check_pictures(project, game), *check_characters(Repertoire(project), game)]
    problems = list(dict.fromkeys(problems))
    acceptances = game.scenario.accept
    kept = [problem for problem in problems if not any(_accepts(acceptance, problem) for acceptance in acceptances)]
    accepted = len(problems) - len(kept)
    if not has_errors(problems):  # an error can keep the accepted warning from being found
        kept += [_stale(a, problems) for a in acceptances if not any(_accepts(a, problem) for problem in problems)]
    return CheckedScenario(game, gathered(kept), accepted)


def _accepts(acceptance: Acceptance, problem: Problem) -> bool:
    place, path = tuple(acceptance.place.split(".")), problem.position.path
    # `figures.spare` covers the keys below it, but a bare `figures` must not silence a whole section.
    is_there = path == place or (path[: len(place)] == place and (len(place) > 1 or place[0] in ("length", "total")))
    same_file = problem.position.file == acceptance.at().file
    return problem.severity == "warning" and problem.code == acceptance.code and same_file and is_there


def _stale(acceptance: Acceptance, problems: list[Problem]) -> Problem:
    message = say("there is no warning `{code}` at `{place}` to accept", code=acceptance.code, place=acceptance.place)
    hint = say("remove this entry")
    if alike := next((p for p in problems if p.code == acceptance.code and p.position.path), None):
        hint = say("did you mean `{name}`?", name=".".join(alike.position.path))
    return warning("stale-acceptance", acceptance.at(), message, hint)
