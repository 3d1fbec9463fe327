"""Rosters: their rows as questions, and sums over them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import islice

from publisher.model.base import BadValueError
from publisher.model.facts import RosterColumn
from publisher.problems import ProblemError, error, nearest, say
from publisher.rules.expressions import tree as t
from publisher.rules.expressions.operators import written, wrong_type
from publisher.rules.expressions.parser import OVER_ROWS
from publisher.rules.scoring.forms import YES, Form, Key
from publisher.rules.scoring.listed import MOST_ROWS, ListedRow, listed_rows
from publisher.rules.scoring.lowering.facts import Facts
from publisher.rules.scoring.lowering.names import qualified
from publisher.rules.scoring.lowering.terms import Operand, RosterRow, Scope


class Rosters(Facts):
    def rows(self, id: str, side: str | None) -> range:
        roster = self.facts[id]
        if not (roster.rows or (roster.source and roster.per)) or not roster.columns:
            raise ProblemError  # the check of keys reports it
        if side not in self.sides_of(roster):
            return range(0)
        count = self.figures.most(roster.rows, 1) if roster.rows else len(self.listed(id, side))
        if count > MOST_ROWS:
            message = say("a roster may have up to {rows} rows", rows=MOST_ROWS)
            hint = say("write `from: troops`, or keep only some with `tags`") if roster.source else None
            raise ProblemError(error("limit", roster.at("rows"), message, hint or say("use smaller numbers")))
        return range(1, count + 1)

    def listed(self, id: str, side: str | None) -> tuple[ListedRow, ...]:
        """Nothing, unless the order of battle fills the roster in."""
        roster = self.facts[id]

        def make() -> tuple[ListedRow, ...]:
            self.hush_if_unread("forces")
            return tuple(islice(listed_rows(self.game, roster, str(side), self.figures), MOST_ROWS + 1))

        return self.define(f"{id}.from", side, roster.at(), make) if roster.source and not roster.rows else ()

    def side_with_rows(self, id: str) -> str | None:
        roster = self.facts[id]
        for side in self.sides_of(roster):
            if self.rows(id, side):
                return side
        message = say("no troops of the order of battle belong in `{name}`", name=id)
        raise ProblemError(
            error(
                "never-applies",
                roster.at("from"),
                message,
                say("list them under `forces`, or give `rows` in place of `from`"),
            )
        )

    def in_row(self, row: RosterRow, column: str | None = None) -> Operand:
        """One of its cells, or whether it is in use."""
        roster, scope, build = self.facts[row.roster], Scope(row.side), self.build
        name, source = qualified(row.roster, row.side, row.number, column), qualified(row.roster, None, column)
        listed = next(iter(self.listed(row.roster, row.side)[row.number - 1 : row.number]), None)

        def make() -> Operand:
            if column:
                given = self._given(roster.columns[column], listed) if listed else None
                return self.ask(name, source, scope, self.in_row(row).step, row.number, given)
            asked = build.every([self.plays(row.side), self.condition(roster.when, scope)])
            if listed is None or listed.optional:
                return self.ask(name, source, scope, asked, row.number)
            self.ask(name, source, scope, build.false, row.number, (1, 1))
            return Operand(asked, "flag")

        term = self.define(name, None, roster.at("when"), make)
        return term.formed("read", value=Key("fact", source, roster=row.roster), owner=row.owner)

    def _given(self, column: RosterColumn, row: ListedRow) -> tuple[int, int] | None:
        if column.source is None:
            return None
        low, high = row.points if column.source == "points" else row.models
        if low.denominator > 1 or high.denominator > 1:
            name = row.name.source if row.name else "?"
            message = say(
                "a row of `{name}` comes to {value}, which is no whole number", name=name, value=written(high)
            )
            hint = say("remove `from` from this column, and let the players write the number")
            raise ProblemError(error("bad-quantity", column.at("from"), message, hint))
        return int(low), int(high)

    def cell(self, id: str, side: str | None, parts: Sequence[str]) -> Operand:
        if len(parts) != 2 or not parts[0].isdigit():
            raise self._not_a_value(id, side, parts[-1] if parts else "")
        if int(parts[0]) not in (rows := self.rows(id, side)):
            message = say("`{name}` has no row {row}", name=id, row=parts[0])
            raise BadValueError("unknown-name", message, say("use one of: {names}", names=f"1-{len(rows)}"))
        term = self._column(RosterRow(id, side, int(parts[0])), parts[1:])
        return replace(term, form=replace(term.form, row=int(parts[0])))

    def _not_a_value(self, id: str, side: str | None, column: str) -> BadValueError:
        roster, columns = qualified(id, side and "side"), self.facts[id].columns
        example = f"count({roster})"
        if column in columns and columns[column].kind in ("count", "flag"):
            example = f"sum(row.{column} for row in {roster})"
        message = say("`{name}` is a roster: count its rows, or add them up", name=id)
        return BadValueError("type-mismatch", message, say("write it like {example}", example=example))

    def _column(self, row: RosterRow, parts: Sequence[str]) -> Operand:
        columns, column = self.facts[row.roster].columns, ".".join(parts)
        if column not in columns:
            self.hush_if_unread(column)
            message = say("`{roster}` has no column `{name}`", roster=row.roster, name=column)
            raise BadValueError("unknown-name", message, nearest(column, columns))
        return self.in_row(row, column)

    def named(self, name: t.Name, scope: Scope) -> Operand:
        first, *rest = name.parts
        if scope.row and first == scope.row.name:
            return self._column(scope.row, rest) if rest else self.in_row(scope.row)
        if scope.row and not self.means_something(first, scope) and first in self.facts[scope.row.roster].columns:
            hint = say("did you mean `{name}`?", name=f"{scope.row.name}.{first}")
            raise BadValueError("unknown-name", say("nothing is called `{name}`", name=first), hint)
        return super().named(name, scope)

    def means_something(self, name: str, scope: Scope) -> bool:
        return super().means_something(name, scope) or bool(scope.row and name == scope.row.name)

    def called(self, call: t.Call, scope: Scope) -> Operand:
        """`count(side.units)` and `sum(side.units.cost)` are short for the forms with `for`, and `sum(side.kills)`
        for the sum of every side's."""
        function, roster = call.name.dotted, call.arguments[0]
        if function not in OVER_ROWS or function in self.scenario.tables or function in self.scenario.values:
            return super().called(call, scope)
        if not isinstance(roster, t.Name) or call.arguments[1:]:
            return super().called(call, scope)
        if not any(map(self.is_roster, roster.parts[:2])):
            if roster.parts[0] != "side" or not roster.parts[1:] or not self.sides:
                return super().called(call, scope)
            terms: list[t.Tree] = [t.Name((side, *roster.parts[1:])) for side in self.sides]
            return self.lower(reduce(partial(t.Arithmetic, "+"), terms), replace(scope, parts=None, ruled_out=True))
        end = 1 if self.is_roster(roster.parts[0]) else 2
        if function == "sum" and not roster.parts[end:]:
            raise self._not_a_value(roster.parts[-1], roster.parts[0] if end == 2 else None, "")
        item = t.Name(("row", *roster.parts[end:]))
        return self.over_rows(t.OverRows(function, item, "row", t.Name(roster.parts[:end]), None), scope)

    def over_rows(self, tree: t.OverRows, scope: Scope) -> Operand:
        build, first = self.build, self._first_row(tree, scope)
        rows = self.rows(first.roster, first.side)
        inside = replace(scope, parts=None, ruled_out=scope.ruled_out or not rows)
        if not rows:  # it is read all the same, for its faults and its form
            first = replace(first, side=self.side_with_rows(first.roster))
        terms = [self._term(tree, replace(inside, row=replace(first, number=number))) for number in rows or [1]]
        return replace(terms[0], step=build.total(term.step for term in terms) if rows else build.zero)

    def _term(self, tree: t.OverRows, scope: Scope) -> Operand:
        """What one row adds."""
        assert scope.row
        build, used = self.build, self.in_row(scope.row)
        test = self.lower(tree.condition, scope) if tree.condition else build.literal(True)
        item = self.lower(tree.item, scope)
        if tree.function == "count" and item.kind != "flag" and build.known(item.step) != 1:
            hint = say("did you mean `{name}`?", name="sum" if item.kind == "number" else f"count({tree.row} for …")
            raise wrong_type(say("a condition"), item.described, hint)
        amount = build.only_if(build.every([used.step, build.flag(test)]), build.amount(item))
        return amount.formed("over rows", used.form, YES if item.form == used.form else item.form, test.form)

    def _first_row(self, tree: t.OverRows, scope: Scope) -> RosterRow:
        *whose, id = tree.roster.parts
        if not self.is_roster(id) or whose[1:]:
            self.hush_if_unread(id)
            rosters = [known for known in self.facts if self.is_roster(known)]
            hint = nearest(id, rosters) if rosters else say("add a fact with `kind: roster`")
            raise BadValueError("unknown-name", say("there is no roster `{name}`", name=id), hint)
        side, form = None, list[Form]()
        if whose:
            owner = super().named(t.Name(tuple(whose)), scope)
            side, form = str(self.build.known(owner.step)), [owner.form]
            if owner.form.operator not in ("own", "enemy", "word") or side not in self.sides:
                message = say("a roster is read for `side`, `enemy` or a side's id, not for `{name}`", name=whose[0])
                hint = say("add it up in a value with `per: side`, and read that value for `{name}`", name=whose[0])
                raise BadValueError("no-side", message, hint)
        self.owner_of(id, self.facts[id], side, scope)
        return RosterRow(id, side, 1, tree.row, *form)
