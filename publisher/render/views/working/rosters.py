"""Sums over a roster's rows, in words."""

from dataclasses import replace

from markupsafe import Markup

from publisher.render.views.working.conditions import Conditions
from publisher.rules.scoring.forms import YES, Form, Key
from publisher.rules.worksheet.algebra import is_constant


def _without_owner(form: Form, owner: Form | None) -> Form:
    """The roster is named with its side, so its columns need not be."""
    if form.operator == "read":
        return replace(form, owner=None) if form.in_row and form.owner == owner else form
    return replace(form, parts=tuple(_without_owner(part, owner) for part in form.parts))


class RosterSums(Conditions):
    def operation(self, form: Form) -> Markup:
        if form.operator != "over rows":
            return super().operation(form)
        rows, item, test = form.parts[0], *(_without_owner(part, form.parts[0].owner) for part in form.parts[1:])
        word, roster = self.word, self.name(rows)
        if is_constant(item) and test == YES:
            return word("work.rows.count", "the number of filled rows in {roster}", roster=roster)
        if is_constant(item):
            return word(
                "work.rows.count_if",
                "the number of filled rows in {roster} where {condition}",
                roster=roster, condition=self.clause(test),
            )  # fmt: skip
        if test == YES:
            return word("work.rows.sum", "add up {value} in the rows of {roster}", value=self.atom(item), roster=roster)
        return word(
            "work.rows.sum_if",
            "add up {value} in the rows of {roster} where {condition}",
            value=self.atom(item), roster=roster, condition=self.clause(test),
        )  # fmt: skip

    def in_each_row(self, roster: str) -> Markup:
        name = self.quoted(self.label(self.sheet.entries[Key("fact", roster, roster=roster)]))
        return self.word("work.rows.each", "For each filled row of {roster}.", roster=name)
