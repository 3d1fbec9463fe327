"""The score calculator's page: the engine's exported steps, and the scoring sheet's words for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from markupsafe import Markup, escape

from publisher.model.quantity import Length, Span
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts import victory
from publisher.render.views.parts.explain import describe_condition
from publisher.render.views.sheet.tasks import options_of, tasks_asking
from publisher.rules.expressions.parser import names_in
from publisher.rules.scoring.export import export
from publisher.rules.scoring.program import NOBODY, Question
from publisher.rules.scoring.results import program_of


@dataclass(frozen=True)
class InputBox:
    question: Question
    whose: Markup
    """Its side and turn, if it has any."""
    options: tuple[tuple[str, Markup], ...]
    allowed: str


@dataclass(frozen=True)
class FactInputs:
    """A fact, or a set of tasks, with its boxes."""

    label: Markup
    hint: Markup
    boxes: tuple[InputBox, ...]


@dataclass(frozen=True)
class CalculatorRow:
    """Something that the calculator works out, under the name that the engine gives it."""

    name: str
    label: Markup
    hint: Markup = NOTHING


@dataclass(frozen=True)
class Calculator:
    data: dict[str, Any]
    """What the page's script reads."""
    sides: dict[str, Markup]
    entries: tuple[FactInputs, ...]
    values: tuple[CalculatorRow, ...]
    lines: dict[str, list[CalculatorRow]]
    total: Markup
    tournament: CalculatorRow | None
    impossible: tuple[CalculatorRow, ...]
    endings: tuple[CalculatorRow, ...]
    outcomes: tuple[CalculatorRow, ...]
    legs: int
    match: Markup
    marked: bool


def calculator_of(words: GameText) -> Calculator:
    scenario, program, conversion = words.scenario, export(words.game), words.scenario.conversion
    names = {shown["name"]: _names(words, shown["id"]) for shown in program["values"]}
    units = {unit: words.translator.quantity(Length(Fraction(0), unit)).partition("0")[2] for unit in ("in", "cm")}
    point = words.translator.number(Fraction(1, 2))[1:-1]
    return Calculator(
        data={"program": program, "names": names, "units": units, "point": point},
        sides={side: words.side(side) for side in scenario.sides},
        entries=tuple(_entries(words)),
        values=tuple(_values(words)),
        lines=_lines(words),
        total=victory.total_working(words),
        tournament=CalculatorRow("", words.line(conversion.label), victory.conversion_working(words, conversion))
        if conversion
        else None,
        impossible=tuple(
            CalculatorRow(id, words.line(rule.text) or capital(describe_condition(words, rule.when)))
            for id, rule in scenario.impossible.items()
        ),
        endings=tuple(CalculatorRow(id, words.line(ending.label)) for id, ending in scenario.endings.items()),
        outcomes=tuple(
            CalculatorRow(id, words.line(outcome.label), victory.outcome_working(words, outcome) + words.mark(outcome))
            for id, outcome in scenario.outcomes.items()
        ),
        legs=scenario.match.legs if scenario.match else 1,
        match=victory.match_working(words),
        marked=words.translator.marks_made > 0,
    )


def _entries(words: GameText) -> Iterator[FactInputs]:
    """Each set of tasks is followed by the facts that it brings up, and the turns played come before each turn's."""
    scenario, questions = words.scenario, program_of(words.game).questions.values()
    places = {id: place for place, id in enumerate(scenario.tasks)}
    for id, fact in scenario.facts.items():
        places[id] = max((places[tasks] for tasks, _ in tasks_asking(words, fact)), default=len(scenario.tasks))
    if scenario.length and scenario.length.fact:
        places[scenario.length.fact] = -1
    for id in sorted(places, key=places.__getitem__):
        asked = sorted((question for question in questions if question.fact == id), key=lambda q: q.turn or 0)
        boxes = tuple(_box(words, question) for question in asked)
        if id in scenario.tasks:
            yield FactInputs(words.line(scenario.tasks[id].name), NOTHING, boxes)
        else:
            fact = scenario.facts[id]
            yield FactInputs(words.line(fact.label) + words.mark(fact), words.line(fact.text), boxes)


def _box(words: GameText, question: Question) -> InputBox:
    turn = words.word("turn.numbered", "turn {number}", number=question.turn) if question.turn else NOTHING
    whose = capital(joined([turn, words.side(question.side) if question.side else NOTHING], " · "))
    allowed = Span(Fraction(question.low), None if question.high is None else Fraction(question.high))
    return InputBox(question, whose, tuple(_options(words, question.fact).items()), words.translator.quantity(allowed))


def _options(words: GameText, id: str) -> dict[str, Markup]:
    if tasks := words.scenario.tasks.get(id):
        return {key: words.line(task.name) for key, task in tasks.options.items()}
    fact = words.scenario.facts[id]
    keys = [*words.scenario.sides, NOBODY] if fact.kind == "side" else list(fact.options)
    return dict(zip(keys, options_of(words, fact), strict=True))


def _names(words: GameText, id: str) -> list[tuple[str, str]]:
    """The words for all that a value may come to, other than a number. Of two for one id, the later counts."""
    scenario, word = words.scenario, words.word
    names = {"true": word("yes", "yes"), "false": word("no", "no"), NOBODY: word("nobody", "nobody"), "": escape("–")}
    if id in scenario.values:
        read = names_in(scenario.values[id].value)
        for fact in sorted([*scenario.tasks, *scenario.facts], key=read.__contains__):
            names |= _options(words, fact)
    names |= {side: words.side(side) for side in scenario.sides}
    return [(key, str(name)) for key, name in names.items()]


def _values(words: GameText) -> Iterator[CalculatorRow]:
    for shown in program_of(words.game).shown:
        if value := words.scenario.values.get(shown.id):
            whose = words.side(shown.side) if shown.side else NOTHING
            label = joined([words.line(value.label) + words.mark(value), whose], " · ")
            yield CalculatorRow(shown.name, label, victory.value_working(words, value))
        else:
            name = words.line(words.scenario.tasks[shown.id].name)
            yield CalculatorRow(shown.name, joined([name, words.word("task.fulfilled", "Fulfilled")], " · "))


def _lines(words: GameText) -> dict[str, list[CalculatorRow]]:
    lines: dict[str, list[CalculatorRow]] = {side: [] for side in words.scenario.sides if words.scenario.scoring}
    for scored in program_of(words.game).lines:
        line = words.scenario.scoring[scored.id]
        label = words.line(line.label) + words.mark(line)
        lines[scored.side].append(CalculatorRow(scored.id, label, victory.line_working(words, line)))
    return lines
