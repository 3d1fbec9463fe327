"""The result of a game, or of a match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from publisher.model.scenario import Game
from publisher.problems import Position, Problem, ProblemError, error, say
from publisher.rules.checks import keys, names, players, references
from publisher.rules.counts import legs_of
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.program import Program
from publisher.rules.scoring.states import EndState
from publisher.rules.scoring.steps import Datum, Fault
from publisher.rules.scoring.working import working_of

_PRINT_ONLY = {"ruling", "rules", "decks", "pools", "cards", "slips", "markers", "examples"}


@dataclass(frozen=True)
class ScoredLine:
    id: str
    side: str
    applies: bool
    points: Fraction
    working: str
    """The arithmetic with this game's numbers, such as `min(5, 3)`. Empty if the line does not apply."""


@dataclass(frozen=True)
class Result:
    scores: dict[str, Fraction]
    outcome: str | None
    """None while the game goes on, or if the scenario has no outcomes."""
    winners: tuple[str, ...]
    lines: tuple[ScoredLine, ...]
    values: dict[str, Datum]
    """The labelled values that matter in this game, and whether each task is done."""
    over: bool
    endings: tuple[str, ...]
    tournament: dict[str, Fraction]
    """Empty without a `conversion`, and while the game goes on."""
    tie: bool = False
    """The winners are several sides that came out level."""
    rewards: dict[str, Fraction] = field(default_factory=dict)
    """By name: `red.loot`, or `red.experience.2` for a roster's row 2. Empty while the game goes on."""
    absent: tuple[str, ...] = ()
    """The sides that do not play, with this number of players. They score 0."""
    everyone_loses: bool = False


@dataclass(frozen=True)
class MatchResult:
    legs: tuple[Result, ...]
    sides: dict[str, tuple[str, ...]]
    """The side that each player (`player1`, `player2` and so on) takes in each leg."""
    counted: dict[str, tuple[Fraction, ...]]
    """What each leg adds to each player's total."""
    totals: dict[str, Fraction]
    winners: tuple[str, ...]
    """The players with the highest total, so several in a draw. None until every leg is over."""


def misfits(game: Game) -> list[Problem]:
    """The faults of ids and keys that would change a result."""
    lowering = lowered(game)
    if lowering.misfits is None:
        problems = [problem for module in (names, keys, players, references) for problem in module.check(game)]
        lowering.misfits = [problem for problem in problems if not _PRINT_ONLY & {*problem.position.path[::2]}]
    return lowering.misfits


def program_of(game: Game) -> Program:
    """Raises ProblemError if the scenario is too faulty to be scored."""
    lowering = lowered(game)
    if lowering.failures or misfits(game) or game.unread:
        raise ProblemError(*dict.fromkeys([*misfits(game), *lowering.problems]))
    return lowering.program


def score(game: Game, facts: Mapping[str, object]) -> Result:
    """Raises ProblemError for an end state that is incomplete or impossible, or that has no single outcome."""
    return result_of(EndState(game, program_of(game), lowered(game).figures, facts))


def result_of(state: EndState) -> Result:
    program, values = state.program, state.values
    if problems := [*state.problems, *state.incomplete()]:
        raise ProblemError(*problems)
    faulty = {values[step]: step for step in reversed(program.results()) if isinstance(values[step], Fault)}
    if faulty:
        raise ProblemError(*(state.fault(fault, [step]) for fault, step in faulty.items()))
    held = [id for id, verdict in program.outcomes.items() if values[verdict.holds]]
    if program.outcomes and values[program.over] and len(held) != 1:
        raise ProblemError(no_single_outcome(state, held))
    winners = tuple(side for id in held for side, wins in program.outcomes[id].wins.items() if values[wins])
    return Result(
        scores={side: values[step] for side, step in program.scores.items()},
        outcome=str(held[0]) if held else None,
        winners=winners,
        lines=tuple(
            ScoredLine(str(line.id), line.side, values[line.applies], values[line.points], working_of(line, values))
            for line in program.lines
        ),
        values={shown.name: values[shown.value] for shown in program.shown if values[shown.matters]},
        over=values[program.over],
        endings=tuple(str(id) for id, step in program.endings.items() if values[step]),
        tournament={side: values[step] for side, step in program.tournament.items() if values[program.over]},
        tie=len(winners) > 1 and bool(state.game.scenario.outcomes[held[0]].best),
        rewards={earned.name: values[earned.amount] for earned in program.rewards if values[earned.matters]},
        absent=tuple(side for side, step in program.plays.items() if not values[step]),
        everyone_loses=any(state.game.scenario.outcomes[id].everyone_loses for id in held),
    )


def no_single_outcome(state: EndState, held: Sequence[str]) -> Problem:
    scenario = state.game.scenario
    told = state.told(state.program.outcomes[id].holds for id in held or state.program.outcomes)
    if not held:
        message = say("no outcome holds when {state}", state=told)
        return error("outcome-gap", scenario.at("outcomes"), message, say("add an outcome for it, or widen one"))
    message = say("`{first}` and `{second}` both hold when {state}", first=held[0], second=held[1], state=told)
    hint = say("narrow one of them, or let one give way with `overrides`")
    return error("outcome-overlap", scenario.outcomes[held[1]].at("when"), message, hint)


def score_match(game: Game, legs: Sequence[Mapping[str, object]]) -> MatchResult:
    """`player1` takes the first side in the first leg. After each leg every player moves on to the next side."""
    return match_of(game, program_of(game), legs)


def match_of(game: Game, program: Program, legs: Sequence[Mapping[str, object]]) -> MatchResult:
    planned = legs_of(game) if game.scenario.match else 0
    if not 1 <= len(legs) <= planned:
        message = say("legs given: {given}; legs in this scenario's match: {planned}", given=len(legs), planned=planned)
        raise ProblemError(error("bad-fact", Position(), message, say("give the facts of each leg that was played")))
    results, problems = [], []
    for number, facts in enumerate(legs, 1):
        try:
            results.append(result_of(EndState(game, program, lowered(game).figures, facts)))
        except ProblemError as fault:
            for problem in fault.problems:
                message = say("leg {number}: {problem}", number=number, problem=problem.message)
                problems.append(replace(problem, message=message))
    if problems:
        raise ProblemError(*problems)
    count, floor = len(program.sides), program.floor
    sides = {
        f"player{n + 1}": tuple(program.sides[(n + leg) % count] for leg in range(len(legs))) for n in range(count)
    }
    counted = {}
    for player, taken in sides.items():
        scores = [result.scores[side] for result, side in zip(results, taken, strict=True)]
        counted[player] = tuple(points if floor is None else max(points, floor) for points in scores)
    totals = {player: sum(points, Fraction(0)) for player, points in counted.items()}
    finished = len(legs) == planned and all(result.over for result in results)
    winners = tuple(player for player, total in totals.items() if finished and total == max(totals.values()))
    return MatchResult(tuple(results), sides, counted, totals, winners)
