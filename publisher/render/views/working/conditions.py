"""A condition in words: one clause, or a list of them."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from publisher.render.views.game_text import joined
from publisher.render.views.working.operations import Operations
from publisher.rules.scoring.forms import Form
from publisher.rules.scoring.program import NOBODY
from publisher.rules.worksheet.algebra import is_constant, mirrored
from publisher.rules.worksheet.entries import TOTAL

GROUPS = ("all", "any", "none")
LIST_END = Markup("</span></span>")


def _is_range(test: Form) -> bool:
    """One thing between two constants."""
    if test.operator != "all" or len(test.parts) != 2:
        return False
    low, high = test.parts
    bounds = low.operator in (">", ">=") and high.operator in ("<", "<=") and low.parts[0] == high.parts[0]
    return bounds and is_constant(low.parts[1]) and is_constant(high.parts[1])


class Conditions(Operations):
    def framed(self, test: Form, frame: Callable[[Markup], Markup]) -> Markup:
        """The frame with the condition in it, and no full stop. A list comes after the frame."""
        if not self.is_list(test):
            return frame(self.clause(test)).removesuffix(".")
        heads = {
            "all": lambda: self.word("work.all", "all of these hold"),
            "any": lambda: self.word("work.any", "any of these holds"),
            "none": lambda: self.word("work.none", "none of these holds"),
        }
        items = joined(Markup('<span class="item">{}</span>').format(self.clause(part)) for part in test.parts)
        head = frame(heads[test.operator]()).removesuffix(".")
        return self.words.labelled(head, Markup('<span class="list">{}</span>').format(items))

    def is_list(self, test: Form) -> bool:
        """To a player, every side means every side that plays."""
        of_sides = self.of_every_side(test.parts) and not (test.operator == "all" and self.lowering.occasional)
        return test.operator in GROUPS and not (of_sides or _is_range(test))

    def _of_sides(self, test: Form) -> Markup:
        it = self.bare(test.parts[0])
        if test.operator == "all":
            return self.word("work.sides.all", "{it} applies to every side", it=it)
        if test.operator == "any":
            return self.word("work.sides.any", "{it} applies to at least one side", it=it)
        return self.word("work.sides.none", "{it} applies to no side", it=it)

    def clause(self, test: Form) -> Markup:
        match test.operator:
            case "all" if _is_range(test):
                low, high = (self._bound(part) for part in test.parts)
                left = self._subject(test.parts[0].parts[0])
                return self.word("work.between", "{left} is {low} and {high}", left=left, low=low, high=high)
            case "all" | "any" | "none":
                return self._of_sides(test)
            case "constant":
                return self.word("work.always", "always") if test.value else self.word("work.never", "never")
            case "read":
                return self._flag(test, True)
            case "not":
                return self._flag(test.parts[0], False)
            case "is" | "is not":
                return self._among(test)
            case "won" | "not won":
                return self._won(test)
            case "plays":
                return self.word("work.plays", "the sides in play include {side}", side=self.atom(test.parts[0]))
            case "sits out":
                side = self.atom(test.parts[0])
                return self.word("work.sits_out", "the sides in play do not include {side}", side=side)
            case "lead":
                return self._lead(test)
            case "look up":
                return self._success(test)
        return self._comparison(test)

    def _won(self, test: Form) -> Markup:
        side, won = test.parts[0], test.operator == "won"
        if side.operator == "own":
            return (
                self.word("work.won", "this side has won")
                if won
                else self.word("work.not_won", "this side has not won")
            )
        if won:
            return self.word("work.winner", "the winners include {side}", side=self.atom(side))
        return self.word("work.no_winner", "the winners do not include {side}", side=self.atom(side))

    def _flag(self, read: Form, holds: bool) -> Markup:
        word = self.word
        if read.operator == "read" and read.value.kind == "done":
            name = self.quoted(self.label(self.sheet.entries[read.value]))
            if holds:
                return word("work.done", "the task {task} is fulfilled", task=name)
            return word("work.not_done", "the task {task} is not fulfilled", task=name)
        name = self.name(read)
        if self.ticks:
            if holds:
                return word("work.ticked", "{box} is ticked", box=name)
            return word("work.not_ticked", "{box} is not ticked", box=name)
        if self.is_question(read):
            return self._is(self.atom(read), word("yes", "yes") if holds else word("no", "no"))
        return (
            word("work.applies", "{it} applies", it=name)
            if holds
            else word("work.not_applies", "{it} does not apply", it=name)
        )

    def _is(self, left: Markup, right: Markup) -> Markup:
        return self.word("work.is", "{left} is {right}", left=left, right=right)

    def _among(self, test: Form) -> Markup:
        match test.operator, [part.operator for part in test.parts]:
            case "is", ["read", "own"]:
                return self.word("work.named", "this side is named under {holder}", holder=self.name(test.parts[0]))
            case "is", ["read", "enemy"]:
                return self.word(
                    "work.enemy_named", "its opponent is named under {holder}", holder=self.name(test.parts[0])
                )
            case way, ["read", "word"] if test.parts[1].value == NOBODY:
                holder = self.name(test.parts[0])
                if way == "is":
                    return self.word("work.nobody_named", "nobody is named under {holder}", holder=holder)
                return self.word("work.somebody_named", "a side is named under {holder}", holder=holder)
        item, *options = map(self.atom, test.parts)
        if test.parts[1].operator == "read" and len(options) == 1:
            return self._compared("==" if test.operator == "is" else "!=", item, options[0])
        if test.operator == "is":
            return self._is(item, self.either(options))
        if len(options) == 1:
            return self.word("work.is_not", "{left} is not {right}", left=item, right=options[0])
        return self.word("work.is_none", "{left} is none of these: {options}", left=item, options=joined(options, ", "))

    def _pair(self, left: Form, right: Form) -> tuple[Markup, Markup]:
        """Said once, if the same thing is compared with the opponent's."""
        if left.owner and right.owner and (left.owner.operator, right.owner.operator) == ("own", "enemy"):
            same = left.kind == "number" and left.value != TOTAL and replace(left, owner=right.owner) == right
            if same:
                return self._subject(replace(left, owner=None)), self.word("work.theirs", "its opponent's")
        return self._subject(left), self.share(right)

    def _subject(self, form: Form) -> Markup:
        """Some languages need a noun before a label, for the verb to agree with."""
        if form.operator == "read" and form.kind == "number" and form.value != TOTAL:
            return self.word("work.value_of", "{label}", label=self.name(form))
        return self.share(form)

    def _bound(self, test: Form) -> Markup:
        word, number = self.word, self.atom(test.parts[1])
        match test.operator:
            case ">":
                return word("work.above", "more than {number}", number=number)
            case "<":
                return word("work.below", "less than {number}", number=number)
            case ">=":
                return word("forces.at_least", "at least {number}", number=number)
            case "<=":
                return word("forces.at_most", "at most {number}", number=number)
        return word("forces.exactly", "exactly {number}", number=number)

    def _comparison(self, test: Form) -> Markup:
        if self.both_totals(*test.parts) and test.operator in ("<", ">", "==", "!="):
            if test.operator == "==":
                return self.word("work.totals.equal", "the totals are equal")
            if test.operator == "!=":
                return self.word("work.totals.differ", "the totals differ")
            higher = (test if test.operator == ">" else mirrored(test)).parts[0]
            return self.word("work.totals.higher", "{total} is the higher", total=self.atom(higher))
        left, right = self._pair(*test.parts)
        if not is_constant(test.parts[1]):
            return self._compared(test.operator, left, right)
        if test.operator == "!=":
            return self.word("work.not_amount", "{left} is not {number}", left=left, number=right)
        return self.word("work.amount", "{left} is {bound}", left=left, bound=self._bound(test))

    def _compared(self, sign: str, left: Markup, right: Markup) -> Markup:
        word = self.word
        match sign:
            case ">":
                return word("work.more", "{left} is more than {right}", left=left, right=right)
            case ">=":
                return word("work.no_less", "{left} is at least {right}", left=left, right=right)
            case "<":
                return word("work.less", "{left} is less than {right}", left=left, right=right)
            case "<=":
                return word("work.no_more", "{left} is at most {right}", left=left, right=right)
            case "==":
                return word("work.same", "{left} is the same as {right}", left=left, right=right)
        return word("work.differs", "{left} is not the same as {right}", left=left, right=right)

    def _lead(self, test: Form) -> Markup:
        word, margin = self.word, self.atom(test.parts[2])
        match test.value:
            case ">=":
                by = word("work.by.at_least", "by at least {margin}", margin=margin)
            case ">":
                by = word("work.by.more", "by more than {margin}", margin=margin)
            case "<=":
                by = word("work.by.at_most", "by no more than {margin}", margin=margin)
            case _:
                by = word("work.by.less", "by less than {margin}", margin=margin)
        if self.both_totals(*test.parts[:2]):
            return word("work.totals.lead", "{total} is higher {by}", total=self.atom(test.parts[0]), by=by)
        left, right = self._pair(*test.parts[:2])
        return word("work.lead", "{left} is above {right} {by}", left=left, right=right, by=by)

    def _success(self, test: Form) -> Markup:
        table, row, *column = self.place_in_table(test, test.parts[:-1])
        roll = self.atom(test.parts[-1])
        if column:
            return self.word(
                "work.success.cell",
                "{roll} is a success in the table {table}, row: {row}, column: {column}",
                roll=roll, table=table, row=row, column=column[0],
            )  # fmt: skip
        return self.word(
            "work.success", "{roll} is a success in the table {table}, row: {row}", roll=roll, table=table, row=row
        )
