"""A few digits must not ask for more boxes and cut-outs than a computer can lay out."""

from collections.abc import Iterable, Iterator

from publisher.model.scenario import Game
from publisher.problems import Phrase, Position, Problem, error, say
from publisher.rules.checks.formulas import noting
from publisher.rules.counts import counters_of, legs_of, lines_of
from publisher.rules.scoring.lowering import lowered

MOST_COUNTERS, MOST_SLIPS, MOST_TURN_BOXES, MOST_ROSTER_BOXES = 3000, 400, 1500, 3000


def check(game: Game) -> Iterator[Problem]:
    s, figures, faults = game.scenario, lowered(game).figures, list[Problem]()
    legs, counters = 1, list[tuple[int, Position]]()
    with noting(faults):
        legs = legs_of(game)
    for marker in s.markers.values():
        with noting(faults):
            counters.append((counters_of(marker, figures), marker.at("count")))
    for slip in s.slips.values():
        with noting(faults):
            lines_of(slip, figures)
    yield from faults
    yield from _at_most(
        MOST_COUNTERS,
        counters,
        say("counters to cut out"),
        say("ask for fewer, and print their page several times"),
    )
    yield from _at_most(
        MOST_SLIPS,
        ((legs * (len(slip.side or s.sides) or 1), slip.at()) for slip in s.slips.values()),
        say("slips for all sides and legs"),
        say("ask for fewer, and print their page several times"),
    )
    questions = (question for question in lowered(game).program.questions.values() if question.turn)
    yield from _at_most(
        MOST_TURN_BOXES,
        ((legs * (len(question.options) or 1), s.facts[question.fact].at("each_turn")) for question in questions),
        say("boxes for facts that are asked each turn"),
        say("use fewer turns, or ask for a total in place of `each_turn`"),
    )
    cells = (question for question in lowered(game).program.questions.values() if question.row)
    yield from _at_most(
        MOST_ROSTER_BOXES,
        ((legs, s.facts[question.fact].at("rows")) for question in cells),
        say("boxes in rosters"),
        say("use smaller numbers"),
    )


def _at_most(most: int, counts: Iterable[tuple[int, Position]], things: Phrase, hint: Phrase) -> Iterator[Problem]:
    """Reported at the entry that takes the sum past the limit."""
    total, past = 0, None
    for count, position in counts:
        total += count
        past = past or (position if total > most else None)
    if past:
        yield error(
            "limit", past, say("{things}: {count}, and the most is {most}", things=things, count=total, most=most), hint
        )
