"""The order in which the boxes are filled in, and the letters of the steps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from publisher.model.facts import Fact
from publisher.model.scenario import Scenario
from publisher.rules.scoring.forms import Key
from publisher.rules.worksheet.boxes import Boxes, Node
from publisher.rules.worksheet.entries import TOTAL, Box, Entry

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without the two that look like figures."""
_STAGES = (
    "agreed", "tasks", "clock", "shared", "shared by turn", "fact", "roster", "done", "value", "line", "running",
    "total", "extra", "ending", "outcome", "tournament", "reward",
)  # fmt: skip
_NAMELESS = ("running", "total", "extra")
_GUARDS = ("all", "any", "none", "held", "over rows")
_LATE = _STAGES[_STAGES.index("extra") :]


def in_order(boxes: Boxes) -> tuple[list[Entry], list[Entry]]:
    """Those up to the result, and those of the rewards. Each step stands just before the first entry that needs it."""
    entries = {key: boxes.entry(key) for key in boxes.entries}
    places, ranked, entered = {key: n for n, key in enumerate(entries)}, list[Entry](), set[Key]()
    named = [e for e in entries.values() if e.boxes and e.key.kind in _STAGES and (e.label or e.key.kind in _NAMELESS)]
    deciding = {key for entry in named if entry.key.kind != "reward" for key in (entry.key, *boxes.needs(entry.key))}

    def below(key: Key) -> list[Key]:
        found = {other for side, _ in entries[key].boxes for other, _ in boxes.below[key, side]}
        if key.roster:  # what a grid needs from outside comes before all of its columns
            found |= {other for other in boxes.needs(key) if other.roster != key.roster}
        return sorted(found | set(entries[key].cited), key=lambda other: (bool(other.roster), places[other]))

    def rank(key: Key) -> None:
        if key not in entered:
            entered.add(key)
            for other in below(key):
                rank(other)
            ranked.append(replace(entries[key], doubtful=_doubtful(entries[key], boxes)))
            if key.kind == "fact" and key.id == key.roster:
                rank_columns(key.roster)

    def rank_columns(roster: str) -> None:
        """With those steps that can be worked out on the spot."""
        for key in (key for key in entries if key.roster == roster and entries[key].boxes and key in deciding):
            outside = (other for other in boxes.needs(key) if other.roster != roster)
            if key.kind == "fact" or all(other in {entry.key for entry in ranked} for other in outside):
                rank(key)

    for entry in sorted(named, key=lambda entry: _stage(entry, boxes)):
        rank(entry.key)
    rows = _lettered(list(_side_by_side(ranked, boxes)), boxes.derived.scenario)
    late = next((n for n, row in enumerate(rows) if _is_for_rewards(row.key, deciding, boxes)), len(rows))
    return rows[:late], rows[late:]


def _is_for_rewards(key: Key, deciding: set[Key], boxes: Boxes) -> bool:
    rewards = (entry.key for entry in boxes.derived.of_kind("reward"))
    return key not in deciding and any(key == reward or key in boxes.needs(reward) for reward in rewards)


def _stage(entry: Entry, boxes: Boxes) -> tuple[bool, int, int]:
    key, stage = entry.key, entry.key.kind
    if stage == "fact" and key.roster:
        stage = "roster"
    elif stage == "fact" and key.id in boxes.derived.lowering.agreed:
        stage = "agreed"
    elif isinstance(entry.source, Fact) and not entry.source.per:
        stage = "clock" if key.id == boxes.derived.lowering.clock else "shared by turn" if key.timed else "shared"
    late = stage in _LATE or (stage not in ("line", "total") and TOTAL in boxes.needs(key))
    return late, _STAGES.index(stage), list(boxes.derived.scenario.values).index(key.id) if stage == "value" else 0


def _side_by_side(entries: list[Entry], boxes: Boxes) -> Iterator[Entry]:
    """An entry is split only where one side's box needs a box that needs another side's."""
    done = set[Node]()

    def ready(entry: Entry) -> tuple[Box, ...]:
        return tuple(box for box in entry.boxes if boxes.below[entry.key, box[0]] <= done)

    while entries:
        whole = next((entry for entry in entries if ready(entry) == entry.boxes), None)
        entry = whole or next(filter(ready, entries))
        filled = ready(entry)
        yield replace(entry, boxes=filled)
        done |= {(entry.key, side) for side, _ in filled}
        rest = replace(entry, boxes=tuple(box for box in entry.boxes if box not in filled))
        entries = [rest if other is entry else other for other in entries if other is not whole]


def _doubtful(entry: Entry, boxes: Boxes) -> bool:
    """It divides or looks up, and what reads it may have a condition that keeps it from being needed."""
    key, forms = entry.key, list(entry.forms)
    if key.kind != "step" and (key.kind != "value" or (entry.label and not key.timed)):
        return False
    divisors = (form.parts[1] for form in forms if form.operator in ("/", "%"))
    if not any(d.operator != "constant" or not d.value for d in divisors) and "look up" not in {
        f.operator for f in forms
    }:
        return False
    return any(
        other.when or other.cases[1:] or any(form.operator in _GUARDS for form in other.forms)
        for other in boxes.entries.values()
        if key in boxes.needs(other.key)
    )


def _lettered(rows: list[Entry], scenario: Scenario) -> list[Entry]:
    """A letter for each step, and for each label that could mean two things."""
    named = {
        row.key: row.label.source for row in rows if row.label and row.key.kind in ("tasks", "fact", "value", "step")
    }
    cited, labels = {key for row in rows for key in row.cited}, list(named.values())
    keys = [
        key
        for key in dict.fromkeys(row.key for row in rows)
        if key.kind == "step"
        or (key.kind == "value" and key not in named)
        or (key in cited and labels.count(named.get(key, "")) > 1)
    ]
    taken = {row.label.source for row in rows if row.label} | {side.name.source for side in scenario.sides.values()}
    series = (f"{letter}{lap if lap > 1 else ''}" for lap in count(1) for letter in _LETTERS)
    letters = dict(zip(keys, (letter for letter in series if letter not in taken), strict=False))
    return [replace(row, letter=letters.get(row.key, "")) for row in rows]
