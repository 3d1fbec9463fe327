"""A scenario's scoring as plain data, for a calculator in another language. docs/api.md describes it."""

from fractions import Fraction
from typing import Any

from publisher.model.scenario import Game
from publisher.rules.counts import legs_of
from publisher.rules.scoring.program import Question
from publisher.rules.scoring.results import program_of
from publisher.rules.scoring.steps import Fault, ProgramStep, needed_for

VERSION = 1


def export(game: Game) -> dict[str, Any]:
    """Ready for `json.dumps`. It holds ids and no prose. Raises ProblemError for a faulty scenario."""
    program, match = program_of(game), game.scenario.match
    turns = [step for line in program.lines for step in line.turns.values()]
    needed = needed_for(
        program.steps,
        [*program.results(), *turns, *program.plays.values(), *(q.answer for q in program.questions.values())],
    )
    at = {old: new for new, old in enumerate(needed)}

    def renumbered(steps: dict[Any, int]) -> dict[str, int]:
        return {str(key): at[step] for key, step in steps.items()}

    return {
        "version": VERSION,
        "steps": [_step(program.steps[index], at) for index in needed],
        "sides": list(program.sides),
        "plays": renumbered(program.plays),
        "facts": [_question(question, at) for question in program.questions.values()],
        "impossible": renumbered(program.impossible),
        "values": [
            {"name": v.name, "id": v.id, "side": v.side, "unit": v.unit, "turn": v.turn}
            | renumbered({"matters": v.matters, "value": v.value})
            for v in program.shown
        ],
        "lines": [
            {"id": line.id, "side": line.side, "turns": renumbered(line.turns)}
            | renumbered({"applies": line.applies, "points": line.points})
            for line in program.lines
        ],
        "scores": renumbered(program.scores),
        "endings": renumbered(program.endings),
        "over": at[program.over],
        "outcomes": [
            {"id": id, "holds": at[o.holds], "wins": renumbered(o.wins)} for id, o in program.outcomes.items()
        ],
        "tournament": renumbered(program.tournament),
        "rewards": [vars(r) | renumbered({"matters": r.matters, "amount": r.amount}) for r in program.rewards],
        "match": match and {"legs": legs_of(game), "floor": None if program.floor is None else str(program.floor)},
    }


def _step(step: ProgramStep, at: dict[int, int]) -> list[object]:
    arguments = [at[argument] for argument in step.arguments]
    match step.value:
        case Fault():
            return ["fault", step.value.code]
        case bool():
            return ["flag", step.value]
        case Fraction():
            return ["number", str(step.value)]
        case str():
            return ["fact" if step.operator == "fact" else "word", step.value, *arguments]
    return [step.operator, *arguments]


def _question(question: Question, at: dict[int, int]) -> dict[str, object]:
    return vars(question) | {
        "options": list(question.options),
        "asked": at[question.asked],
        "answer": at[question.answer],
        "default": None if question.default is None else at[question.default],
    }
