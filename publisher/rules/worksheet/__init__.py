"""The worksheet: what booklet, cards, sheet and calculator say about scoring, made from the lowered program."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from publisher.model.scenario import Game
from publisher.rules.proving.prover import Answer, Prover
from publisher.rules.scoring.forms import Key
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.lowering.whole import Lowering
from publisher.rules.scoring.results import program_of
from publisher.rules.worksheet.additions import Additions
from publisher.rules.worksheet.boxes import Boxes
from publisher.rules.worksheet.entries import Entry, Worksheet
from publisher.rules.worksheet.ordering import in_order


def worksheet_of(game: Game) -> Worksheet:
    """Raises ProblemError if the scenario is too faulty to be scored."""
    program_of(game)
    return _worksheet(lowered(game))


@lru_cache(maxsize=8)
def _worksheet(lowering: Lowering) -> Worksheet:
    derived, program = Additions(lowering), lowering.program
    boxes = Boxes(derived)
    (rows, rewards), entries = in_order(boxes), dict[Key, Entry]()
    for row in (*rows, *rewards):
        entries[row.key] = replace(row, boxes=entries.pop(row.key).boxes + row.boxes) if row.key in entries else row
    entries |= {key: entry for key, entry in derived.entries.items() if key not in entries}
    outcomes = [entry for key, entry in entries.items() if key.kind == "outcome"]
    ranked = _by_precedence(outcomes, lowering)
    impossible = {id: derived.sentence(rule.when) for id, rule in lowering.scenario.impossible.items() if not rule.text}
    return Worksheet(
        rows=tuple(row for row in rows if row.key.kind not in ("extra", "ending", "outcome")),
        rewards=tuple(rewards),
        entries=entries,
        needs={key: boxes.needs(key) for key in entries},
        outcomes=tuple(ranked or outcomes),
        ranked=bool(ranked) and any(outcome.overrides for outcome in lowering.scenario.outcomes.values()),
        ties=_ties(lowering),
        open_ended=program.steps[program.over].value is not True,
        impossible={id: test for id, test in impossible.items() if test},
        vocabularies=derived.vocabularies,
        problems=tuple(dict.fromkeys(derived.problems)),
    )


def _by_precedence(outcomes: list[Entry], lowering: Lowering) -> list[Entry]:
    """Each after all that override it, and otherwise as written. Empty if they override each other in a ring."""
    sources, left, ordered = lowering.scenario.outcomes, {entry.key.id: entry for entry in outcomes}, []
    while left:
        free = next((id for id in left if not any(id in sources[other].overrides for other in left)), None)
        if free is None:
            return []
        ordered.append(left.pop(free))
    return ordered


def _ties(lowering: Lowering) -> frozenset[str]:
    contests = {id: lowering.program.outcomes[id] for id, outcome in lowering.scenario.outcomes.items() if outcome.best}
    if not contests:
        return frozenset()
    prover = Prover(lowering.program)
    level = {
        id: prover.build.some(map(prover.build.every, combinations(v.wins.values(), 2))) for id, v in contests.items()
    }
    return frozenset(id for id, step in level.items() if prover.find(step) is not Answer.NEVER)
