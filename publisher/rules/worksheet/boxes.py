"""Which boxes can matter: for which sides and turns each entry is needed, and what it needs itself."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from publisher.model.facts import Fact
from publisher.model.scoring import Value
from publisher.rules.expressions.operators import COMPARISONS
from publisher.rules.scoring.forms import Form, Key
from publisher.rules.worksheet.deriving import Deriving
from publisher.rules.worksheet.entries import Box, Case, Entry

Node = tuple[Key, str | None]
"""An entry for one side."""


def _by_side_and_turn(boxes: Iterable[Box]) -> dict[tuple[object, object], list[Box]]:
    """None stands for any."""
    found: dict[tuple[object, object], list[Box]] = {}
    for side, turn in boxes:
        for pattern in {(side, turn), (side, None), (None, turn), (None, None)}:
            found.setdefault(pattern, []).append((side, turn))
    return found


class Boxes:
    def __init__(self, derived: Deriving) -> None:
        self.derived, self.entries, self.program = derived, derived.entries, derived.lowering.program
        self.below: dict[Node, set[Node]] = {}
        self._read_whole: set[tuple[Key, str | None, Form]] = set()
        self.needs = cache(self._needs)
        self._needed: dict[Key, set[Box]] = {key: set() for key in self.entries}
        turns = {q.turn for q in self.program.questions.values()}.union(*(line.turns for line in self.program.lines))
        turns |= {*derived.lowering.timed_turns, *(int(entry.key.id) for entry in derived.of_kind("extra"))}
        self._turns: Sequence[int | None] = sorted(filter(None, turns)) or [1]
        self._possible = {key: self._all_boxes(entry) for key, entry in self.entries.items()}
        self._matching = {key: _by_side_and_turn(boxes) for key, boxes in self._possible.items()}
        read = {form.value for entry in self.entries.values() for form in (*entry.forms, *entry.unseen)}
        wanted = [key for key, entry in self.entries.items() if self._is_wanted(entry, key in read)]
        while wanted:
            self._need((key, box) for key in wanted for box in self._possible[key])
            printed = (self.entry(key) for key, boxes in self._needed.items() if boxes)
            wanted = [key for entry in printed for key in entry.cited if self._possible[key] and not self._needed[key]]

    def _is_wanted(self, entry: Entry, read: bool) -> bool:
        """For its own sake. What has a label and is read by nothing is noted for the record."""
        key = entry.key
        if key.kind == "fact":
            return (
                not read or bool(key.roster) or key.id in (self.derived.lowering.clock, *self.derived.lowering.agreed)
            )
        if key.kind == "value":
            each_turn = isinstance(entry.source, Value) and entry.source.each_turn
            return bool(entry.label) and (each_turn or not (key.timed and read))
        return key.kind != "step"

    def entry(self, key: Key) -> Entry:
        """With its boxes, and without the cases that none of them can come to."""
        boxes = tuple(box for box in self._possible[key] if box in self._needed[key])
        return replace(self.entries[key], boxes=boxes, cases=self._cases(self.entries[key], boxes))

    def _cases(self, entry: Entry, boxes: Sequence[Box]) -> tuple[Case, ...]:
        cases = list[Case]()
        for case in entry.cases if boxes and entry.key.kind != "done" else ():
            holds = [self._settled(case.test, box) for box in boxes]
            if all(holds):
                return (*cases, replace(case, test=None))
            cases += [case] if set(holds) != {False} else []
            boxes = [box for box, settled in zip(boxes, holds, strict=True) if not settled]
        return entry.cases

    def _all_boxes(self, entry: Entry) -> list[Box]:
        """Without those that can never be filled in, unless that would leave none."""
        key, program = entry.key, self.program
        boxes: dict[Box, int | None]
        if key.kind == "fact":
            boxes = {(q.side, q.turn): q.asked for q in program.questions.values() if q.source == key.id}
            if key.roster:  # one box stands for all the rows
                boxes = dict.fromkeys(boxes)
        elif key.kind in ("reward", "gain"):
            boxes = {(r.side, None): None for r in program.rewards if r.id == key.id.partition(".")[0]}
        elif key.kind == "extra":
            boxes = {(None, int(key.id)): None}
        elif key.kind == "line":
            lines = (line for line in program.lines if line.id == key.id)
            boxes = {(x.side, turn): x.applies for x in lines for turn in list[int | None](x.turns) or [None]}
        else:
            sided = key.kind in ("value", "running", "total", "tournament") or (key.kind == "step" and entry.like.sided)
            sides = self.derived.owners(key) if sided else [None]
            if key.roster and self.derived.lowering.facts[key.roster].per:
                sides = [side for side in sides if self.derived.lowering.rows(key.roster, side)]
            boxes = {(side, turn): None for side in sides for turn in (self._turns if key.timed else [None])}
        usable = (box for box, asked in boxes.items() if asked is None or program.steps[asked].value is not False)
        return [box for box in usable if self._settled(entry.when, box) is not False] or list(boxes)

    def _need(self, boxes: Iterable[tuple[Key, Box]]) -> None:
        waiting = list(boxes)
        while waiting:
            key, box = waiting.pop()
            if box not in self._needed[key]:
                self._needed[key].add(box)
                entry = replace(self.entries[key], cases=self._cases(self.entries[key], [box]))
                reads = (form for form in (*entry.forms, *entry.unseen) if form.operator in ("read", "held"))
                if isinstance(entry.source, Fact) and entry.source.lasts and box[1]:  # an earlier answer may stand
                    waiting += ((key, earlier) for earlier in self._matching[key].get((box[0], box[1] - 1), []))
                below = self.below.setdefault((key, box[0]), set())
                for read in reads:
                    if read.turn in ("all", "so far", "last"):  # every turn would ask for them all again
                        if (once := (key, box[0], read)) in self._read_whole:
                            continue
                        self._read_whole.add(once)
                    found = self._read(read, box)
                    if read.turn != "before":  # an earlier turn is done by then, wherever its row stands
                        below.update((read.value, side) for side, _ in found)
                    waiting += ((read.value, other) for other in found)

    def _read(self, read: Form, box: Box) -> list[Box]:
        side = self._known(read.owner, box) if read.owner else None
        turn = read.turn if isinstance(read.turn, int) else None
        if box[1] and read.turn in ("this", "before"):
            turn = box[1] - (read.turn == "before")
        return self._matching[read.value].get((side, turn), [])

    def _known(self, form: Form, box: Box) -> object:
        side, turn = box
        known = {"own": side, "enemy": self.derived.enemies.get(side or ""), "turn": turn}
        return form.value if form.operator in ("word", "constant") and not form.unit else known.get(form.operator)

    def _settled(self, test: Form | None, box: Box) -> bool | None:
        """Whether it holds, if the side and the turn are enough to tell."""
        if test is None or test.operator == "constant":
            return bool(test.value) if test else True
        if test.operator in ("all", "any"):
            decisive, parts = test.operator == "any", [self._settled(part, box) for part in test.parts]
            return decisive if decisive in parts else None if None in parts else not decisive
        values = [self._known(part, box) for part in test.parts]
        if None not in values and test.operator in ("is", "is not"):
            return (values[0] in values[1:]) == (test.operator == "is")
        return COMPARISONS[test.operator](*values) if None not in values and test.operator in COMPARISONS else None

    def _needs(self, key: Key) -> frozenset[Key]:
        seen, waiting = set[Node](), [node for node in self.below if node[0] == key]
        while waiting:
            fresh = self.below[waiting.pop()] - seen
            seen |= fresh
            waiting += fresh
        return frozenset(other for other, _ in seen)
