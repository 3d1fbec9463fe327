"""All of the scoring can be put into words, and its caps mean what they say."""

from collections.abc import Iterator

from publisher.model.scenario import Game
from publisher.problems import Problem, ProblemError, note, say, warning
from publisher.rules.proving.prover import Answer, Prover
from publisher.rules.scoring.lowering import lowered
from publisher.rules.worksheet import worksheet_of


def check(game: Game) -> Iterator[Problem]:
    try:
        worksheet = worksheet_of(game)
    except ProblemError:
        return  # other checks say why
    yield from worksheet.problems
    if not game.flaws and any(line.cap or line.turn_cap for line in game.scenario.scoring.values()):
        yield from _idle_caps(game)


def _idle_caps(game: Game) -> Iterator[Problem]:
    lowering = lowered(game)
    prover = Prover(lowering.program)
    build = prover.build
    if not isinstance(prover.find(build.true), dict):
        return

    def never(sign: str, pairs: list[tuple[int, int]]) -> bool:
        return prover.find(build.some(build.compare(sign, *pair) for pair in pairs)) is Answer.NEVER

    for line in game.scenario.scoring.values():
        for cap in filter(None, (line.turn_cap, line.cap)):
            pairs = lowering.capped.get(id(cap), [])
            if not pairs or not never("!=", pairs):
                continue
            message, points = say("this cap can never change the points"), [(raw, build.zero) for raw, _ in pairs]
            if id(cap) not in lowering.penalty_caps and never(">", points) and not never("<", points):
                hint = say("to limit a penalty, write the cap below zero, as in `cap: -3`")
                yield warning("idle-cap", cap.position, message, hint)
            else:
                yield note("idle-cap", cap.position, message, say("compare it with the facts' ranges, or remove it"))
