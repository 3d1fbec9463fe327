"""A look-up in a table, spelt out as a chain of conditions."""

from dataclasses import replace
from fractions import Fraction

from publisher.model.base import BadValueError
from publisher.model.quantity import DIFFER, Span
from publisher.model.tables import Cell, Table
from publisher.problems import ProblemError, say
from publisher.rules.expressions.figures import Figures, located
from publisher.rules.expressions.operators import wrong_arguments
from publisher.rules.expressions.tree import Call, Tree
from publisher.rules.odds.bands import Bands, column_bands, row_bands
from publisher.rules.scoring.lowering.formulas import Formulas
from publisher.rules.scoring.lowering.terms import Operand, Scope, Typed
from publisher.rules.scoring.steps import Fault, needed_for


def look_up(formulas: Formulas, figures: Figures, table: Table, call: Call, scope: Scope) -> Operand:
    build, name = formulas.build, call.name.dotted
    wanted = ["x", *(["column"] if table.columns else []), *(["roll"] if table.test else [])]
    if len(call.arguments) != len(wanted):
        raise wrong_arguments(f"{name}({', '.join(wanted)})")
    axes = [row_bands(table, figures), column_bands(table, figures)]
    rows = _chosen(formulas, axes[0], list(table.rows), call.arguments[0], scope)
    cells: list[tuple[int, Cell]] = [(chosen, table.rows[row]) for row, chosen in rows.items()]
    if table.columns:
        columns = _chosen(formulas, axes[1], list(table.columns), call.arguments[1], scope)
        cells = [
            (build.every([chosen, columns[column]]), cell)
            for row, chosen in rows.items()
            for column, cell in table.rows[row].cells.items()
            if column in columns
        ]
    roll = build.number(formulas.lower(call.arguments[-1], scope)) if table.test else build.zero
    results = [(chosen, result) for chosen, cell in cells if (result := _result(build, figures, table, cell, roll))]
    if not results:
        raise BadValueError(
            "lookup-miss",
            say("the table `{name}` has nothing to look up", name=name),
            say("give its rows the key `{key}`", key="needs" if table.test else "value"),
        )
    miss = Fault(
        "lookup-miss",
        scope.position,
        say("the table `{name}` has no result", name=name),
        say("add a row or a value to the table, or narrow the fact's `range`"),
    )
    otherwise = build.fault(miss)
    for bands, argument in zip(axes, call.arguments, strict=False):
        if bands and bands.whole:
            otherwise = _unless_fraction(build, build.number(formulas.lower(argument, scope)), miss, name, otherwise)
    shared, steps = build.alike([result for _, result in results])
    cases = [(chosen, step) for (chosen, _), step in zip(results, steps, strict=True)]
    return replace(shared, step=build.first(cases, otherwise))


def _unless_fraction(build: Typed, value: int, miss: Fault, name: str, otherwise: int) -> int:
    """A half falls between rows of whole numbers, where no further row could catch it."""
    used = (build.steps[index] for index in needed_for(build.steps, [value]))
    if not any(s.operator == "divide" or (isinstance(s.value, Fraction) and s.value.denominator > 1) for s in used):
        return otherwise
    message = say("the table `{name}` is for whole numbers, but is given a fraction", name=name)
    between = replace(miss, message=message, hint=say("put what is looked up in floor(...) or ceil(...)"))
    return build.choose(build.apply("equal", build.apply("floor", value), value), otherwise, build.fault(between))


def _chosen(formulas: Formulas, bands: Bands | None, ids: list[str], argument: Tree, scope: Scope) -> dict[str, int]:
    """When each row, or each column, is the one."""
    build = formulas.build
    if bands is None:
        word = build.among(formulas.lower(argument, scope, ids), ids)
        return {key: build.apply("equal", word, build.constant(str(key))) for key in ids}
    if overlaps := list(bands.overlaps()):
        raise ProblemError(*overlaps)
    value = build.measured(formulas.lower(argument, scope), bands.unit)
    return {key: _inside(build, value, span) for key, span in bands.spans.items()}


def _inside(build: Typed, value: int, span: Span) -> int:
    if span == DIFFER:
        return build.compare("!=", value, build.zero)
    ends = [(">" if span.low_open else ">=", span.low), ("<" if span.high_open else "<=", span.high)]
    return build.every(
        build.compare(sign, value, build.constant(end)) for sign, end in ends if isinstance(end, Fraction)
    )


def _result(build: Typed, figures: Figures, table: Table, cell: Cell, roll: int) -> Operand | None:
    if table.test and cell.needs:
        return Operand(_inside(build, roll, figures.span(cell.needs, cell.at("needs")).on(table.test)), "flag")
    if table.test or cell.value is None:
        return None
    with located(cell.value.position):
        return build.literal(figures.quantity(cell.value))
