"""The lowest and the highest score that each side can end with."""

import math
from dataclasses import dataclass
from fractions import Fraction

from publisher.model.scenario import Game
from publisher.problems import Phrase, Problem, ProblemError, note, say, warning
from publisher.rules.expressions.operators import written
from publisher.rules.proving.prover import Answer, Prover
from publisher.rules.scoring.results import program_of


@dataclass(frozen=True)
class ScoreRange:
    lowest: Fraction | None
    """None when there is no limit."""
    highest: Fraction | None


def score_ranges(game: Game, *, tournament: bool = False) -> dict[str, ScoreRange]:
    """Over the states in which the game is over and that side plays. Raises ProblemError if they cannot be proved."""
    program = program_of(game)
    prover = Prover(program)
    build, points = prover.build, program.tournament if tournament else program.scores

    def extreme(side: str, sign: int) -> Fraction | None:
        signed = build.apply("multiply", points[side], build.constant(Fraction(sign)))
        found = prover.highest(signed, build.every([program.over, program.plays[side]]))
        if isinstance(found, Answer):
            message, hint = say("the range of the scores is not proved"), say("give every count a `range`")
            raise ProblemError(warning("not-proved", game.scenario.at("scoring"), message, hint))
        return None if found == math.inf else sign * Fraction(found)

    return {side: ScoreRange(extreme(side, -1), extreme(side, 1)) for side in program.scores}


def ends_of(found: ScoreRange) -> dict[str, Phrase | str]:
    ends = {"low": found.lowest, "high": found.highest}
    return {name: say("no limit") if value is None else written(value) for name, value in ends.items()}


def range_notes(game: Game) -> list[Problem]:
    """The same for `check`, as one note a side."""
    try:
        ranges = score_ranges(game) if game.scenario.scoring else {}
    except ProblemError as stop:
        return [problem for problem in stop.problems if problem.code == "not-proved"]

    s = game.scenario
    return [
        note(
            "score-range",
            next(at for at in (s.sides[side].at(), s.at("scoring"), s.at("title")) if at.file == s.at().file),
            say("`{side}` scores: lowest {low}, highest {high}", side=side, **ends_of(r)),
        )
        for side, r in ranges.items()
    ]
