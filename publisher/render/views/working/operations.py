"""One operation in words."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import joined
from publisher.render.views.working.names import Naming
from publisher.rules.scoring.forms import Form
from publisher.rules.worksheet import algebra
from publisher.rules.worksheet.entries import TOTAL


def _signed(sign: str, term: Markup) -> Markup:
    return Markup("\u00a0{} {}").format(sign, term)


def _is_rate(counted: Form, each: Form, whole: Form) -> bool:
    """So much for each of the things that a fact or a roster counts."""
    if counted.operator == "over rows":
        return counted is not whole
    return (
        counted.operator == "read" and counted.value.kind == "fact" and algebra.is_constant(each) and not each.percent
    )


class Operations(Naming):
    def operation(self, form: Form) -> Markup:
        parts = form.parts
        match form.operator:
            case "sum":
                return self._sum(parts)
            case "product" | "/":
                sign = "×" if form.operator == "product" else "÷"
                return self.atom(parts[0]) + joined((_signed(sign, self.atom(part)) for part in parts[1:]), "")
            case "floor" | "ceil":
                return self._rounded(form)
            case "at most" | "at least" | "within":
                return self._bounded(form, self.operation(parts[0]))
            case "look up":
                return self._looked_up(form)
            case "held" if form.owner:
                return self.word(
                    "work.held",
                    "{value} of the side named under {holder}",
                    value=self.name(form),
                    holder=self.name(form.owner),
                )
        return self._of_atoms(form, [self.atom(part) for part in parts]) if parts else self.atom(form)

    def _of_atoms(self, form: Form, atoms: list[Markup]) -> Markup:
        match form.operator:
            case "min":
                return self.word("work.lowest", "take the lowest: {values}", values=self.either(atoms))
            case "max":
                return self.word("work.highest", "take the highest: {values}", values=self.either(atoms))
            case "abs":
                return self.word("work.unsigned", "{value}, without any minus sign", value=atoms[0])
            case "gap" if self.both_totals(*form.parts):
                return self.word("work.totals.gap", "the gap between the totals")
            case "gap":
                return self.word("work.gap", "the gap between {first} and {second}", first=atoms[0], second=atoms[1])
        return self.word("work.remainder", "the remainder of {value} ÷ {divisor}", value=atoms[0], divisor=atoms[1])

    def both_totals(self, left: Form, right: Form) -> bool:
        owners = {part.owner.operator for part in (left, right) if part.owner and part.value == TOTAL}
        both = left.value == right.value == TOTAL and left != right and owners in ({"word"}, {"own", "enemy"})
        return both and len(self.scenario.sides) == 2

    def of_every_side(self, parts: tuple[Form, ...]) -> bool:
        """The same thing is read once for each side."""
        owners = [part.owner.value for part in parts if part.operator == "read" and part.owner]
        alike = len({replace(part, owner=None) for part in parts}) == 1
        return alike and len(owners) == len(self.scenario.sides) and set(owners) == set(self.scenario.sides)

    def either(self, atoms: list[Markup]) -> Markup:
        return self.words.translator.listing(atoms, "or")

    def _sum(self, parts: tuple[Form, ...]) -> Markup:
        if self.of_every_side(parts) and parts[0].kind == "flag":
            return self.word("work.sides.count", "the number of sides to which {it} applies", it=self.bare(parts[0]))
        if self.of_every_side(parts) and len(parts) > 2:
            return self.word("work.all_sides", "{value}, added up for all sides", value=self.bare(parts[0]))
        terms = [
            ("−", self.term(algebra.minus(part))) if algebra.is_negative(part) else ("+", self.term(part))
            for part in parts
        ]
        first = terms.pop(0)[1] if terms[0][0] == "+" else Markup("0")
        return first + joined((_signed(*term) for term in terms), "")

    def term(self, form: Form) -> Markup:
        return self.name(form) if form.operator == "read" else self.atom(form)

    def _rounded(self, form: Form) -> Markup:
        value, down = self.operation(form.parts[0]), form.operator == "floor"
        if down:
            text = self.word("work.down", "{value}, rounded down", value=value)
        else:
            text = self.word("work.up", "{value}, rounded up", value=value)
        if form.value != "signed":
            return text
        number = self.words.translator.number
        return Markup("{} ({}\u00a0→\u00a0{})").format(text, number(Fraction(-3, 2)), number(-2 if down else -1))

    def _bounded(self, form: Form, value: Markup) -> Markup:
        low, high = self.atom(form.parts[1]), self.atom(form.parts[-1])
        if form.operator == "at most":
            return self.word("work.at_most", "{value}, but no more than {high}", value=value, high=high)
        if form.operator == "at least":
            return self.word("work.at_least", "{value}, but no less than {low}", value=value, low=low)
        return self.word(
            "work.within", "{value}, but no less than {low} and no more than {high}", value=value, low=low, high=high
        )

    def _looked_up(self, form: Form) -> Markup:
        table, row, *column = self.place_in_table(form, form.parts)
        if column:
            return self.word(
                "work.look_up.cell",
                "look in the table {table}, row: {row}, column: {column}",
                table=table,
                row=row,
                column=column[0],
            )
        return self.word("work.look_up", "look up {value} in the table {table}", value=row, table=table)

    def place_in_table(self, form: Form, parts: tuple[Form, ...]) -> list[Markup]:
        return [self.quoted(self.words.translator.name(self.scenario.tables[form.value].name)), *map(self.atom, parts)]

    def points(self, form: Form) -> Markup:
        """The same for a scoring line, whose common shapes have words of their own."""
        parts = form.parts
        if form.operator == "constant":
            return self.word("work.points", "{n, plural, one {# point} other {# points}}", n=form.value) + self.marks(
                form
            )
        if form.operator in ("at most", "at least", "within"):
            return self._bounded(form, self.points(parts[0]))
        if form.operator == "for every":
            rate = self.word(
                "work.for_every",
                "{n, plural, one {# point} other {# points}} for every full {lot}",
                n=parts[2].value,
                lot=self.atom(parts[1]),
            )
            return self._counted(parts[0], rate + self.marks(parts[2]))
        counted, each = parts if form.operator == "product" and len(parts) == 2 else (form, algebra.number(1))
        if _is_rate(counted, each, form):
            if each.value < 0:
                rate = self.word(
                    "work.lose_each", "lose {n, plural, one {# point} other {# points}} each", n=-each.value
                )
            else:
                rate = self.word("work.each", "{n, plural, one {# point} other {# points}} each", n=each.value)
            return self._counted(counted, rate + self.marks(each))
        if form.operator == "read":
            return self.word("work.as_many", "as many points as {value}", value=self.name(form))
        return self.operation(form)

    def gain(self, form: Form) -> Markup:
        """The same for a reward, which is not counted in points."""
        if form.operator in ("at most", "at least", "within"):
            return self._bounded(form, self.gain(form.parts[0]))
        if form.operator == "for every":
            counted, lot, each = form.parts
            rate = self.word("reward.for_every", "{n} for every full {lot}", n=self.atom(each), lot=self.atom(lot))
            return self._counted(counted, rate)
        counted, each = form.parts if form.operator == "product" and len(form.parts) == 2 else (form, algebra.number(1))
        is_own_name = bool(self.speaking and form.operator == "read") and self._counted(form, NOTHING) == NOTHING
        if _is_rate(counted, each, form) and (counted is not form or is_own_name):
            return self._counted(counted, self.word("reward.each", "{n} each", n=self.atom(each)))
        return self.operation(form)

    def _counted(self, counted: Form, rate: Markup) -> Markup:
        """What is counted goes without saying if the line has its very label."""
        name = self.name(counted) if counted.operator == "read" else self.operation(counted)
        if self.speaking and name == self.quoted(self.label(self.speaking)):
            return rate
        return self.word("work.counted", "{what}, {rate}", what=name, rate=rate)

    def share(self, form: Form) -> Markup:
        """What may stand on either side of a comparison."""
        if form.operator == "product" and form.parts[1].percent:
            return self.word(
                "work.share", "{share} of {whole}", share=self.atom(form.parts[1]), whole=self.atom(form.parts[0])
            )
        if form.operator == "product" and algebra.is_constant(form.parts[1]):
            form = replace(form, parts=form.parts[::-1])
        return self.operation(form)
