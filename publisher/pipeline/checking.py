"""All that can be known of a project without printing it. `check` and `build` run these same functions."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from publisher.load.characters import Repertoire, unreadable_fonts
from publisher.load.pictures import check_pictures, check_theme_files
from publisher.load.project import Project
from publisher.load.prose_limit import check_amount_of_prose
from publisher.load.source_lines import pinpointed
from publisher.model.base import Expr
from publisher.model.pack import PackGame
from publisher.model.scenario import MODULE_PREFIX, Acceptance, Game
from publisher.pipeline.blame import blamed, is_spare, spare_for_all
from publisher.problems import Problem, has_errors, once_for_all, say, warning
from publisher.rules.checks import check_game
from publisher.rules.checks.echoes import UNKNOWN, gathered
from publisher.rules.checks.prose import check_text
from publisher.rules.expressions.parser import names_in
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.catalogues import check_catalogue, untranslated_modules, unused_folders
from publisher.translate.checks.characters import check_characters, check_translations
from publisher.translate.domains import COLLECTION, MESSAGES, SYSTEM_PREFIX, WORDS


@dataclass(frozen=True)
class CheckedScenario:
    """One scenario, held against its system."""

    game: Game | None
    problems: list[Problem]
    accepted: int = 0
    """How many warnings its `accept` list took away."""
    spare: list[Problem] = field(default_factory=list)
    """About parts of its modules for which it has no use."""
    asked_packs: bool = False
    """It has a fact or a value that only a pack could be using."""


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
    missions = [id for it in scenarios.values() if isinstance(it.game, PackGame) for id, _ in it.game.scenario.played()]
    for id in (id for id in missions if id in project.scenario_files):
        scenarios[id] = scenarios.get(id) or check_scenario(project, id)
    games = [checked.game for checked in scenarios.values() if checked.game]
    problems = check_settings(project) + [problem for checked in scenarios.values() for problem in checked.problems]
    for id, path in () if named else project.system_files.items():
        if path.is_relative_to(project.root):
            problems += project.load_system(id)[1]
    modules = dict.fromkeys(used.id for game in games for used in game.modules)
    if not named:
        problems += spare_for_all((it.game, it.spare) for it in scenarios.values() if it.game and not it.game.whole)
        problems += [
            problem for id in project.module_files if id not in modules for problem in _check_unused(project, id)
        ]
    shared = [MODULE_PREFIX + id for id in (modules if named else project.module_files)]
    for domain in (
        *scenarios,
        *shared,
        *(SYSTEM_PREFIX + id for id in project.system_files),
        COLLECTION,
        WORDS,
        MESSAGES,
    ):
        for language in catalogues.language_folders():
            problems += check_catalogue(catalogues, domain, language)
    problems += unused_folders(catalogues)
    problems += [lacking for game in games for lacking in untranslated_modules(catalogues, game)]
    sound = [checked.game for checked in scenarios.values() if checked.game and not has_errors(checked.problems)]
    repertoire = Repertoire(project)
    problems += [problem for game in sound for problem in check_translations(repertoire, catalogues, game)]
    if scores:
        from publisher.rules.packs.weights import round_notes
        from publisher.rules.proving.score_ranges import range_notes

        problems += [note for game in sound if isinstance(game, PackGame) for note in round_notes(game)]
        problems += [note for game in sound for note in range_notes(game)]
    return CheckedProject(scenarios, once_for_all(problems))


def _check_unused(project: Project, id: str) -> list[Problem]:
    """Until a scenario uses a module, nobody can say which of the names in it are lacking."""
    game, problems = project.load_module(id)
    if game is None:
        return problems
    texts = (found for text in game.scenario.texts() for found in check_text(text, game.language_of(text), {}, {}))
    return [*problems, *(found for found in texts if found.code not in UNKNOWN), *check_pictures(project, game)]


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
    found = check_game(game)
    if isinstance(game, PackGame) and game.whole:
        found = [problem for problem in found if problem.position.file not in game.lent]
    unused = [problem for problem in found if problem.code in ("unused-fact", "unused-value")]
    ranked = _read_by_packs(project, game) if unused else set()
    found = [problem for problem in found if not (problem in unused and problem.position.path[1] in ranked)]
    problems += pinpointed(blamed(project, game, found), project.root)
    problems += [*check_pictures(project, game), *check_characters(Repertoire(project), game)]
    problems = list(dict.fromkeys(problems))
    acceptances = game.scenario.accept
    kept = [problem for problem in problems if not any(_accepts(a, problem, game) for a in acceptances)]
    accepted = len(problems) - len(kept)
    if not has_errors(problems):  # an error can keep the accepted warning from being found
        kept += [_stale(a, problems) for a in acceptances if not any(_accepts(a, p, game) for p in problems)]
    spare = [problem for problem in kept if is_spare(problem, game)]
    return CheckedScenario(game, gathered(p for p in kept if p not in spare), accepted, spare, bool(unused))


def _read_by_packs(project: Project, game: Game) -> set[str]:
    """The names in the tie-breaks and totals of the packs that play it."""
    packs = (project.load(id)[0] for id in project.pack_files)
    own = [pack.scenario for pack in packs if isinstance(pack, PackGame) and game.id in pack.missions]
    counted = (part for pack in own for it in (*pack.ranking.values(), *pack.totals.values()) for part in it.walk())
    return {name for part in counted if isinstance(part, Expr) for name in names_in(part)}


def _accepts(acceptance: Acceptance, problem: Problem, game: Game) -> bool:
    place, path = tuple(acceptance.place.split(".")), problem.position.path
    # `figures.spare` covers the keys below it, but a bare `figures` must not silence a whole section.
    is_there = path == place or (path[: len(place)] == place and (len(place) > 1 or place[0] in ("length", "total")))
    same_file = problem.position.file in (game.scenario.at().file, *(used.file for used in game.modules))
    return problem.severity == "warning" and problem.code == acceptance.code and same_file and is_there


def _stale(acceptance: Acceptance, problems: list[Problem]) -> Problem:
    message = say("there is no warning `{code}` at `{place}` to accept", code=acceptance.code, place=acceptance.place)
    hint = say("remove this entry")
    if alike := next((p for p in problems if p.code == acceptance.code and p.position.path), None):
        hint = say("did you mean `{name}`?", name=".".join(alike.position.path))
    return warning("stale-acceptance", acceptance.at(), message, hint)
