"""The engine, for other programs: what `check`, `score` and `odds` do."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from publisher.load.folders import find_project
from publisher.load.project import Project, open_project
from publisher.pipeline.checking import check_scenario
from publisher.problems import Problem, ProblemError
from publisher.rules.odds.summary import Odds, all_odds
from publisher.rules.proving.score_ranges import ScoreRange, score_ranges
from publisher.rules.scoring.export import export
from publisher.rules.scoring.program import Question
from publisher.rules.scoring.results import MatchResult, Result, ScoredLine, program_of, score, score_match

__all__ = [
    "MatchResult", "Odds", "Problem", "ProblemError", "Question", "Result", "Scenario", "ScoreRange", "ScoredLine",
    "open_scenario",
]  # fmt: skip

Facts = Mapping[str, bool | int | str]


class Scenario:
    """One scenario of a project. Every method but `check` raises ProblemError when it cannot give a right answer."""

    def __init__(self, project: Project, id: str) -> None:
        self._project, self.id = project, id

    def check(self) -> list[Problem]:
        """Its errors and warnings, without those that it accepts. Catalogues are not looked at."""
        return check_scenario(self._project, self.id).problems

    def facts(self) -> list[Question]:
        """What `score` asks for."""
        return list(program_of(self._project.game(self.id)).questions.values())

    def score(self, facts: Facts) -> Result:
        return score(self._project.game(self.id), facts)

    def score_match(self, legs: Sequence[Facts]) -> MatchResult:
        return score_match(self._project.game(self.id), legs)

    def score_ranges(self) -> dict[str, ScoreRange]:
        """The lowest and the highest score that each side can end with."""
        return score_ranges(self._project.game(self.id))

    def odds(self) -> Odds:
        return all_odds(self._project.game(self.id))

    def export(self) -> dict[str, Any]:
        """Its scoring as plain data, for a calculator in another language."""
        return export(self._project.game(self.id))


def open_scenario(id: str, project: str | PathLike[str] | None = None) -> Scenario:
    """`project` is the club's folder: by default the nearest one upward that has `content/`."""
    opened = open_project(find_project(None if project is None else Path(project)))
    return Scenario(opened, opened.select([id])[0])
