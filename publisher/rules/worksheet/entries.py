"""A worksheet: the scoring as things to note and to work out, in an order in which a pen can follow it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from publisher.model.base import Ruled, Text
from publisher.problems import Problem
from publisher.rules.scoring.forms import NO, Form, Key

Box = tuple[str | None, int | None]
"""A side and a turn, where they matter."""
TOTAL = Key("total")


@dataclass(frozen=True)
class Case:
    """Of an entry's cases, the first whose test holds gives its value."""

    test: Form | None
    """One comparison, or `all`, `any` or `none` of several."""
    result: Form | None
    """One operation on constants and on other entries."""
    explain: Text | None = None
    """The author's words, in place of a result."""


@dataclass(frozen=True)
class Limit:
    bound: Form
    lower: bool
    """It raises the value, where others cut it."""
    in_a_turn: bool = False


@dataclass(frozen=True)
class Entry:
    """A row of the sheet. An ending and an outcome are entries too, which hold or do not."""

    key: Key
    source: Ruled | None = None
    label: Text | None = None
    like: Form = NO
    """Has the kind of value that it has."""
    when: Form | None = None
    """Unless this holds, it is skipped."""
    cases: tuple[Case, ...] = ()
    limits: tuple[Limit, ...] = ()
    start: Form | None = None
    """Its value before the first turn."""
    fixed: Form | None = None
    """A line's points, if they are always the same."""
    measures: tuple[Form, ...] = ()
    """What an outcome ranks the sides by."""
    unseen: tuple[Form, ...] = ()
    """What it reads without saying so: what the author's words stand for, and the lines of a total."""
    boxes: tuple[Box, ...] = ()
    letter: str = ""
    doubtful: bool = False
    """It may be impossible to work out, in which case nothing needs it."""

    @property
    def forms(self) -> Iterator[Form]:
        """All that is printed."""
        cases = (form for case in self.cases for form in (case.test, case.result))
        tops = (self.start, self.when, *cases, *(limit.bound for limit in self.limits), *self.measures)
        return (form for top in tops if top for form in top.walk())

    @property
    def cited(self) -> tuple[Key, ...]:
        return tuple(dict.fromkeys(form.value for form in self.forms if form.operator in ("read", "held")))

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(side for side, _ in self.boxes if side))

    @property
    def explained(self) -> bool:
        return any(case.explain for case in self.cases)


@dataclass(frozen=True)
class Worksheet:
    rows: tuple[Entry, ...]
    """None needs a later one. An entry comes twice if one side's value needs another side's."""
    rewards: tuple[Entry, ...]
    """The rows that follow the result."""
    entries: Mapping[Key, Entry]
    needs: Mapping[Key, frozenset[Key]]
    """All that each entry needs, directly or not."""
    outcomes: tuple[Entry, ...]
    ranked: bool
    """Some outcomes override others, and they are in such an order that the first to hold is the result."""
    ties: frozenset[str]
    """The outcomes in which several sides can come out level."""
    open_ended: bool
    """Some end states are not the end of the game."""
    impossible: Mapping[str, Form]
    """Those that can be said in one sentence."""
    vocabularies: Mapping[str, Mapping[str, Text | None]]
    problems: tuple[Problem, ...]

    def of_kind(self, *kinds: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.key.kind in kinds]
