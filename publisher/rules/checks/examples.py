"""Worked examples give what they claim."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from publisher.model.base import Expr
from publisher.model.scenario import Game
from publisher.model.scoring import Example
from publisher.problems import Phrase, Position, Problem, ProblemError, error, nearest, say
from publisher.rules.expressions.figures import Figures
from publisher.rules.expressions.operators import written
from publisher.rules.expressions.parser import parse
from publisher.rules.expressions.tree import Call, Name, Tree, walk
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.lowering.terms import Scope
from publisher.rules.scoring.program import Program, Working
from publisher.rules.scoring.results import match_of, program_of, result_of
from publisher.rules.scoring.states import EndState, spelt
from publisher.rules.scoring.steps import MISSING, Fault, needed_for, run


def check(game: Game) -> Iterator[Problem]:
    try:
        program = program_of(game)
    except ProblemError:
        return  # other checks say why
    for example in game.scenario.examples.values():
        try:
            yield from _match(game, program, example) if example.legs else _game(game, program, example)
        except ProblemError as stop:
            yield from (_placed(problem, example) for problem in stop.problems)
        except RecursionError:
            yield error("limit", example.at(), say("this is too intricate to work out"), say("simplify it"))


def _placed(problem: Problem, example: Example) -> Problem:
    """What is wrong with the example's state is shown at the example."""
    own = ("missing-fact", "impossible-state", "outcome-gap", "outcome-overlap", "lookup-miss", "division-by-zero")
    return replace(problem, position=example.at()) if problem.code in own or not problem.position.file else problem


def _differs(position: Position, what: str, expected: str, found: str) -> Iterator[Problem]:
    if expected != found:
        message = say(
            "the example says {expected} for `{name}`, but the rules give {found}",
            name=what,
            expected=expected,
            found=found,
        )
        yield error("wrong-example", position, message, _correct_it())


def _correct_it() -> Phrase:
    return say("correct the example, or the rule that it shows")


def _points(expected: Mapping[str, Expr], found: Mapping[str, Fraction], figures: Figures) -> Iterator[Problem]:
    for who, expr in expected.items():
        if who in found:
            yield from _differs(expr.position, who, written(figures.number(expr)), written(found[who]))
        else:
            message = say("there is no `{name}` under `{section}`", name=who, section="sides")
            yield error("unknown-side", expr.position, message, nearest(who, found))


def _rewards(
    expected: Mapping[str, Expr], found: Mapping[str, Fraction], program: Program, figures: Figures
) -> Iterator[Problem]:
    known = [earned.name for earned in program.rewards]
    for name, expr in expected.items():
        if name in known:
            yield from _differs(
                expr.position, name, written(figures.number(expr)), written(found.get(name, Fraction()))
            )
        else:
            message = say("there is no `{name}` under `{section}`", name=name, section="rewards")
            yield error("unknown-reference", expr.position, message, nearest(name, known))


def _winners(example: Example, found: Collection[str]) -> Iterator[Problem]:
    if example.winners is not None:
        expected = set(example.winners) - {"nobody", "none"}
        yield from _differs(
            example.at("winners"), "winners", *(f"[{', '.join(sorted(ids))}]" for ids in (expected, found))
        )


def _match(game: Game, program: Program, example: Example) -> Iterator[Problem]:
    result = match_of(game, program, example.legs)
    yield from _points(example.totals, result.totals, lowered(game).figures)
    yield from _winners(example, result.winners)


def _game(game: Game, program: Program, example: Example) -> Iterator[Problem]:
    state = EndState(game, program, lowered(game).figures, example.facts)
    if state.problems:
        raise ProblemError(*state.problems)
    if example.holds:
        yield from _holds(state, example.holds)
    claims = example.scores or example.tournament or example.rewards or example.outcome or example.winners is not None
    if claims or (example.facts and not example.holds):
        result = result_of(state)
        yield from _points(example.scores, result.scores, lowered(game).figures)
        if result.tournament:
            yield from _points(example.tournament, result.tournament, lowered(game).figures)
        elif example.tournament and game.scenario.conversion:
            message = say("this game is not over, so it gives no tournament points")
            yield error("wrong-example", example.at("tournament"), message, _correct_it())
        yield from _rewards(example.rewards, result.rewards, program, lowered(game).figures)
        if example.outcome:
            yield from _differs(example.at("outcome"), "outcome", example.outcome, result.outcome or "none")
        yield from _winners(example, result.winners)


def _holds(state: EndState, holds: Expr) -> Iterator[Problem]:
    """A condition needs only the facts that it reads."""
    lowering, working = lowered(state.game), Working(parse(holds), {})
    step = lowering.condition(holds, Scope(parts=working.parts))
    values = run(lowering.build.steps, state.facts)
    if (value := values[step]) is MISSING:
        raise ProblemError(*state.incomplete(set(needed_for(lowering.build.steps, [step]))))
    if isinstance(value, Fault):
        yield error(value.code, holds.position, value.message, value.hint)
    elif not value and (read := ", ".join(dict.fromkeys(_values_read(working, values)))):
        yield error("wrong-example", holds.position, say("`holds` is false, with {values}", values=read), _correct_it())
    else:
        yield from _differs(holds.position, "holds", "true", spelt(value))


def _values_read(working: Working, values: Sequence[Any]) -> Iterator[str]:
    """Each name, look-up and function of a formula with what it came to: `bonus(7) = 5`."""

    def shown(tree: Tree) -> str | None:
        step, unit = working.parts.get(id(tree), (None, None))
        if step is None or isinstance(values[step], Fault):
            return None
        return f"{spelt(values[step])} {unit}" if unit else spelt(values[step])

    for part in walk(working.tree):
        if isinstance(part, Name) and shown(part) not in (None, "", part.dotted):
            yield f"{part.dotted} = {shown(part)}"
        elif isinstance(part, Call) and shown(part):
            yield f"{part.name.dotted}({', '.join(shown(each) or '?' for each in part.arguments)}) = {shown(part)}"
