"""Steps with their types, and the place from which a formula is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from publisher.model.base import BadValueError
from publisher.model.quantity import Length, Number, Quantity, Unit
from publisher.problems import Phrase, Position, nearest, say
from publisher.rules.expressions.amounts import as_amount
from publisher.rules.expressions.operators import mixed_units, wrong_type
from publisher.rules.scoring.forms import NO, YES, Form, Kind
from publisher.rules.scoring.program import NOBODY
from publisher.rules.scoring.steps import Builder


@dataclass(frozen=True)
class Operand:
    step: int
    kind: Kind
    unit: Unit | None = None
    """A number with a unit is a length."""
    options: tuple[str, ...] = ()
    """The words that it makes sense to compare a word with."""
    form: Form = field(default=NO, compare=False)

    def formed(self, operator: str, *parts: Form, **details: Any) -> "Operand":
        form = Form(operator, parts, kind=self.kind, unit=self.unit, **details)
        return Operand(self.step, self.kind, self.unit, self.options, form)

    @property
    def described(self) -> Phrase:
        if self.kind == "number":
            return say("a length") if self.unit else say("a number")
        if self.kind == "flag":
            return say("a condition")
        return say("a side") if NOBODY in self.options else say("an option")


@dataclass(frozen=True)
class RosterRow:
    """One row of a side's roster, and what a formula calls it."""

    roster: str
    side: str | None
    number: int
    name: str = "row"
    owner: Form | None = None
    """How the formula named the side."""


@dataclass(frozen=True)
class Scope:
    side: str | None = None
    turn: int | None = None
    arguments: tuple[tuple[str, Operand], ...] = ()
    ruled_out: bool = False
    """A condition such as `side == red` is false here, so this side need not have the facts that are named."""
    row: RosterRow | None = None
    running: bool = False
    """A score is the score so far, at the end of `turn`."""
    decided: bool = False
    """The result is known, so that `side.won` means something."""
    position: Position = field(default=Position(), compare=False)
    parts: dict[int, tuple[int, str | None]] | None = field(default=None, compare=False)
    """Where to note the step of each part of the formula."""


class Typed(Builder):
    """A builder that checks types and converts units."""

    def literal(self, value: Quantity | bool) -> Operand:
        if isinstance(value, bool):
            return Operand(self.constant(value), "flag", form=YES if value else NO)
        amount = as_amount(value)
        term = Operand(self.constant(amount.value), "number", amount.unit if isinstance(amount, Length) else None)
        return term.formed("constant", value=amount.value, percent=isinstance(amount, Number) and amount.percent)

    def whole(self, value: int) -> int:
        return self.constant(Fraction(value))

    def word(self, word: str, options: Sequence[str]) -> Operand:
        return Operand(self.constant(word), "word", options=tuple(options)).formed("word", value=word)

    def blank(self, like: Operand) -> Operand:
        """False, zero or nobody."""
        word = NOBODY if NOBODY in like.options else ""
        return replace(like, step={"flag": self.false, "number": self.zero}.get(like.kind, self.constant(word)))

    def only_if(self, condition: int, term: Operand) -> Operand:
        return replace(term, step=self.choose(condition, term.step, self.blank(term).step))

    def flag(self, term: Operand) -> int:
        if term.kind != "flag":
            raise wrong_type(say("a condition"), term.described, say("compare it with something, as in `x > 0`"))
        return term.step

    def amount(self, term: Operand) -> Operand:
        """A number or a length. A flag counts as 1 or 0."""
        if term.kind == "word":
            raise wrong_type(say("a number"), term.described)
        return Operand(self.count(term.step), "number") if term.kind == "flag" else term

    def number(self, term: Operand) -> int:
        if term.unit:
            raise wrong_type(say("a number"), term.described)
        return self.amount(term).step

    def measured(self, term: Operand, unit: Unit | None) -> int:
        """The amount in this unit. Zero needs none."""
        term = self.amount(term)
        if term.unit and unit:
            return self.apply("multiply", term.step, self.constant(Length(Fraction(1), term.unit).to(unit)))
        if term.unit != unit and term.step != self.zero:
            raise mixed_units()
        return term.step

    def amounts(self, terms: Sequence[Operand]) -> tuple[Operand, list[int]]:
        """The type that these amounts share, and their steps in its unit."""
        unit = next((term.unit for term in terms if term.unit), None)
        return Operand(self.zero, "number", unit), [self.measured(term, unit) for term in terms]

    def alike(self, terms: Sequence[Operand]) -> tuple[Operand, list[int]]:
        """The same for terms of any one kind."""
        if all(term.kind == terms[0].kind != "number" for term in terms):
            options = tuple(dict.fromkeys(option for term in terms for option in term.options))
            return replace(terms[0], options=options), [term.step for term in terms]
        for term in terms:
            if (term.kind == "word") != (terms[0].kind == "word"):
                raise wrong_type(terms[0].described, term.described)
        return self.amounts(terms)

    def among(self, term: Operand, options: Sequence[str]) -> int:
        """A word that can be one of these options."""
        if term.kind != "word":
            raise wrong_type(Operand(0, "word", options=tuple(options)).described, term.described)
        word = self.known(term.step)
        if not set(term.options).intersection(options):
            raise unknown_option(str(word or term.options[0]), options)
        return term.step


def unknown_option(word: str, options: Sequence[str], names: Sequence[str] = ()) -> BadValueError:
    """`names` are those of facts and values, one of which may have been meant instead."""
    meant = get_close_matches(word, [*options, *names], n=1) or options
    return BadValueError("unknown-option", say("`{name}` is not an option here", name=word), nearest(word, meant))
