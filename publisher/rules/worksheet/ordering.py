"""Which boxes can matter, and the order in which they are filled in."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from publisher.model.scoring import Fact
from publisher.rules.expressions.operators import COMPARISONS
from publisher.rules.scoring.forms import Form, Key
from publisher.rules.worksheet.deriving import Deriving
from publisher.rules.worksheet.entries import TOTAL, Box, Entry

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without the two that look like figures."""
Node = tuple[Key, str | None]
"""An entry for one side."""


class Ordering:
    def __init__(self, derived: Deriving) -> None:
        self.derived, self.entries, self.program = derived, derived.entries, derived.lowering.program
        self.boxes: dict[Key, set[Box]] = {key: set() for key in self.entries}
        self.below: dict[Node, dict[Node, None]] = {}
        self._turns = sorted({q.turn for q in self.program.questions.values() if q.turn})
        self._turns = sorted({*self._turns, *(turn for line in self.program.lines for turn in line.turns)})
        self._possible = {key: self._all_boxes(entry) for key, entry in self.entries.items()}
        clock, facts = derived.lowering.clock, [key for key in self.entries if key.kind == "fact"]
        for key, entry in self.entries.items():
            labelled = key.kind == "value" and entry.label and not key.timed
            if labelled or key.kind not in ("fact", "value", "step") or (key.kind == "fact" and key.id == clock):
                self._need(key, self._possible[key])
        read = {form.value for entry in self.entries.values() for form in (*entry.forms, *entry.unseen)}
        for key in [*facts, *(key for key, entry in self.entries.items() if key.kind == "value" and entry.label)]:
            if key not in read:  # kept for the record
                self._need(key, self._possible[key])
        self.needs = cache(self._needs)

    def _all_boxes(self, entry: Entry) -> list[Box]:
        key, program = entry.key, self.program
        if key.kind == "fact":
            asked = (q for q in program.questions.values() if q.fact == key.id)
            return [(q.side, q.turn) for q in asked if program.steps[q.asked].value is not False]
        if key.kind == "line":
            lines = (
                line for line in program.lines if line.id == key.id and program.steps[line.applies].value is not False
            )
            boxes = [(line.side, turn) for line in lines for turn in list[int | None](line.turns) or [None]]
        else:
            sided = key.kind in ("value", "total", "tournament") or (key.kind == "step" and entry.like.sided)
            turns = list[int | None](self._turns) if key.timed else [None]
            boxes = [(side, turn) for side in (self.derived.owners(key) if sided else [None]) for turn in turns]  # type: ignore[misc]
        return [box for box in boxes if self._settled(entry.when, box) is not False]

    def _need(self, key: Key, boxes: Iterable[Box]) -> None:
        waiting = [(key, box) for box in boxes]
        while waiting:
            key, box = waiting.pop()
            if box not in self.boxes[key]:
                self.boxes[key].add(box)
                found = [(read.value, b) for read in self._reads(self.entries[key], box) for b in self._read(read, box)]
                self.below.setdefault((key, box[0]), {}).update({(other, side): None for other, (side, _) in found})
                waiting += found

    def _reads(self, entry: Entry, box: Box) -> Iterator[Form]:
        """Leaves out the cases that this side or this turn cannot come to."""
        cases = []
        for case in entry.cases:
            if (holds := self._settled(case.test, box)) is not False:
                cases.append(case)
            if holds:
                break
        forms = (*replace(entry, cases=tuple(cases)).forms, *entry.unseen)
        return (form for form in forms if form.operator in ("read", "held"))

    def _read(self, read: Form, box: Box) -> list[Box]:
        side = self._known(read.owner, box) if read.owner else None
        turn = box[1] if read.turn == "this" else None if read.turn == "all" else read.turn
        return [b for b in self._possible[read.value] if side in (None, b[0]) and turn in (None, b[1])]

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
            fresh = self.below[waiting.pop()].keys() - seen
            seen |= fresh
            waiting += fresh
        return frozenset(other for other, _ in seen)

    def _stage(self, key: Key) -> tuple[bool, int, int]:
        source, s = self.entries[key].source, self.derived.scenario
        if isinstance(source, Fact):
            stage = 1 if key.id == self.derived.lowering.clock else 4 if source.per else 2 + key.timed
            return TOTAL in self.needs(key), stage, 0
        kinds = ("tasks", "", "", "", "", "done", "value", "line", "total", "ending", "outcome", "tournament")
        late = key.kind in ("tasks", "done", "value") and TOTAL in self.needs(key)
        return (
            late or key.kind in kinds[-3:],
            kinds.index(key.kind),
            list(s.values).index(key.id) if key.kind == "value" else 0,
        )

    def rows(self) -> list[Entry]:
        """Each step stands just before the first entry that needs it."""
        ranked: dict[Key, None] = {}
        entered: set[Key] = set()

        def rank(key: Key) -> None:
            if key not in entered:
                entered.add(key)
                below = (other for side, _ in self._boxes(key) for other, _ in self.below[key, side])
                for other in sorted(set(below), key=list(self.entries).index):
                    rank(other)
                ranked[key] = None

        named = [key for key, entry in self.entries.items() if entry.label or key == TOTAL]
        for key in sorted(
            (key for key in named if key.kind != "step" and (self.boxes[key] or key.kind == "line")), key=self._stage
        ):
            rank(key)
        return self._lettered(list(self._in_turn(list(ranked))))

    def _boxes(self, key: Key) -> tuple[Box, ...]:
        return tuple(box for box in self._possible[key] if box in self.boxes[key])

    def _in_turn(self, keys: list[Key]) -> Iterator[Entry]:
        left, done = {key: self._boxes(key) for key in keys}, set[Node]()

        def ready(key: Key) -> tuple[Box, ...]:
            return tuple(box for box in left[key] if self.below[key, box[0]].keys() <= done)

        while left:
            key = next((key for key in left if ready(key) == left[key]), None) or next(filter(ready, left))
            boxes = ready(key)
            yield replace(self.entries[key], boxes=boxes, doubtful=self._doubtful(key))
            done |= {(key, side) for side, _ in boxes}
            if not (rest := tuple(box for box in left[key] if box not in boxes)):
                del left[key]
            else:
                left[key] = rest

    def _doubtful(self, key: Key) -> bool:
        entry = self.entries[key]
        forms = list(entry.forms)
        divides = any(form.operator in ("/", "%") and not self._known(form.parts[1], (None, None)) for form in forms)
        if key.kind not in ("step", "value") or not (divides or any(form.operator == "look up" for form in forms)):
            return False
        readers = (other for other in self.entries.values() if key in self.needs(other.key))
        return any(
            other.when
            or other.cases[1:]
            or any(form.operator in ("all", "any", "none", "held") for form in other.forms)
            for other in readers
        ) and not (key.kind == "value" and entry.label and not key.timed)

    def _lettered(self, rows: list[Entry]) -> list[Entry]:
        """A letter for each step, and for each label that could mean two things."""
        named = {
            row.key: row.label.source
            for row in rows
            if row.label and row.key.kind in ("tasks", "fact", "value", "step")
        }
        cited, labels = {key for row in rows for key in row.cited}, list(named.values())
        keys = [
            key
            for key in dict.fromkeys(row.key for row in rows)
            if key.kind == "step"
            or (key.kind == "value" and key not in named)
            or (key in cited and labels.count(named.get(key, "")) > 1)
        ]
        count = len(_LETTERS)
        letters = {key: _LETTERS[n % count] + (str(n // count + 1) if n >= count else "") for n, key in enumerate(keys)}
        return [replace(row, letter=letters.get(row.key, "")) for row in rows]
