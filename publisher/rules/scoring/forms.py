"""What a formula says, once its names are resolved. Lowering gives every step of arithmetic its form."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from publisher.model.quantity import Unit

Kind = Literal["flag", "number", "word"]


class Key(NamedTuple):
    """Names something that has a value."""

    kind: str
    """`tasks`, `fact`, `value`, `done` or `total`, and on a worksheet also `step`, `line`, `ending` and so on."""
    id: str = ""
    timed: bool = False
    """It has a value in each turn."""
    roster: str = ""
    """It has a value in each row of this roster."""


@dataclass(frozen=True)
class Form:
    """The same for every side and turn: it says `own` and `turn` where the steps have one side and one number."""

    operator: str
    """A sign or a function of the language of formulas, or one of these:

    `constant`, `word`, `own`, `enemy`, `turn`, `argument`; `read` of a `Key`; `call` of a function; `look up`;
    `over rows` of a roster, an amount and a condition; `won` and `plays` of a side.
    """
    parts: tuple[Form, ...] = ()
    value: Any = None
    """The number, truth, word or key, or the id of the argument, function or table."""
    kind: Kind = "number"
    unit: Unit | None = None
    owner: Form | None = None
    """The side whose value is read."""
    turn: int | Literal["this", "before", "so far", "all", "last"] | None = None
    """The turn whose value is read, or the turns that are added up."""
    row: int | None = None
    """The row of a roster that is read, if it is not the one at hand."""
    percent: bool = False
    figures: tuple[str, ...] = ()
    """The figures that went into a constant."""
    vocabularies: tuple[str, ...] = ()
    """Where a worksheet finds the labels of the words that this can be."""
    body: Form | None = field(default=None, compare=False, repr=False)
    """The definition of the value or function."""

    @property
    def branches(self) -> tuple[Form, ...]:
        return (self.owner, *self.parts) if self.owner else self.parts

    def walk(self) -> Iterator[Form]:
        yield self
        for branch in self.branches:
            yield from branch.walk()

    @cached_property
    def size(self) -> int:
        return 1 + sum(branch.size for branch in self.branches)

    @cached_property
    def sided(self) -> bool:
        """It depends on the side for which it is read."""
        inside = self.operator == "call" and not self.owner and self.body and self.body.sided
        return bool(inside) or self.operator in ("own", "enemy") or any(branch.sided for branch in self.branches)

    @cached_property
    def timed(self) -> bool:
        """It depends on the turn in which it is read."""
        inside = self.operator == "call" and self.body and self.body.timed
        own = self.operator == "turn" or self.turn in ("this", "before", "so far")
        return bool(inside) or own or any(branch.timed for branch in self.branches)

    @cached_property
    def in_row(self) -> tuple[Form, ...]:
        """What it reads of the row at hand."""
        if self.operator == "read" and self.value.roster and self.row is None:
            return (self,)
        return () if self.operator == "over rows" else tuple(read for part in self.parts for read in part.in_row)


RUNNING = Key("running", timed=True)
"""A side's score so far."""
OWN, ENEMY, TURN = Form("own", kind="word"), Form("enemy", kind="word"), Form("turn")
YES, NO = Form("constant", value=True, kind="flag"), Form("constant", value=False, kind="flag")
