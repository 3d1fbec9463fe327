"""The score calculator's page: the engine's exported steps, and the scoring sheet's words for them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from markupsafe import Markup, escape

from publisher.model.quantity import CENTIMETRES, Length, Span
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.victory import match_working
from publisher.render.views.sheet.rosters import row_name
from publisher.render.views.sheet.tasks import options_of, tasks_asking
from publisher.render.views.working.sentences import Working
from publisher.rules.counts import legs_of
from publisher.rules.scoring.export import export
from publisher.rules.scoring.forms import Key
from publisher.rules.scoring.lowering import lowered
from publisher.rules.scoring.program import NOBODY, Earned, Question
from publisher.rules.scoring.results import program_of
from publisher.rules.worksheet.entries import TOTAL, Entry


@dataclass(frozen=True)
class InputBox:
    question: Question
    whose: Markup
    """Its side and turn, if it has any."""
    options: tuple[tuple[str, Markup], ...]
    allowed: str


@dataclass(frozen=True)
class RosterList:
    """One side's roster."""

    whose: Markup
    rows: tuple[tuple[InputBox, tuple[InputBox, ...]], ...]
    """Each row's flag that it is in use, and its cells."""
    listed: bool
    """The order of battle gives its rows."""


@dataclass(frozen=True)
class FactInputs:
    """A fact, or a set of tasks, with its boxes."""

    label: Markup
    hint: Markup
    boxes: tuple[InputBox, ...]
    lists: tuple[RosterList, ...] = ()
    """A roster has these in place of boxes."""
    agreed: bool = False
    """It is settled before the game."""


@dataclass(frozen=True)
class CalculatorRow:
    """Something that the calculator works out, under the name that the engine gives it."""

    name: str
    label: Markup
    hint: Markup = NOTHING


@dataclass(frozen=True)
class RewardRows:
    title: Markup
    gains: tuple[CalculatorRow, ...]
    """How it is worked out."""
    earners: tuple[CalculatorRow, ...]


@dataclass(frozen=True)
class Calculator:
    data: dict[str, Any]
    """What the page's script reads."""
    sides: dict[str, Markup]
    colours: dict[str, str]
    title: Markup
    entries: tuple[FactInputs, ...]
    values: tuple[CalculatorRow, ...]
    steps: tuple[CalculatorRow, ...]
    """The lettered steps that the other rows speak of, and the notes on them all."""
    lines: dict[str, list[CalculatorRow]]
    total: Markup
    tournament: CalculatorRow | None
    impossible: tuple[CalculatorRow, ...]
    endings: tuple[CalculatorRow, ...]
    outcomes: tuple[CalculatorRow, ...]
    result_note: Markup
    ties: frozenset[str]
    rewards: tuple[RewardRows, ...]
    legs: int
    match: Markup
    marked: bool


def calculator_of(words: GameText) -> Calculator:
    scenario, program, working = words.scenario, export(words.game), Working(words)
    sheet = working.sheet
    names = {value["name"]: _names(working, value["id"], bool(value["turn"])) for value in program["values"]}
    units = {unit: words.translator.quantity(Length(Fraction(0), unit)).partition("0")[2] for unit in CENTIMETRES}
    point = words.translator.number(Fraction(1, 2))[1:-1]

    shown = {value["id"] for value in program["values"]}
    rosters = {entry.key.id: entry.key.roster for entry in sheet.of_kind("reward")}

    def rows(entries: Iterable[Entry]) -> tuple[CalculatorRow, ...]:
        return tuple(CalculatorRow(entry.key.id, working.title(entry), working.of(entry)) for entry in entries)

    steps = rows(
        e
        for e in sheet.of_kind("step", "value", "running")
        if e.boxes and (e.key.kind != "value" or e.key.id not in shown)
    )
    return Calculator(
        data={"program": program, "names": names, "units": units, "point": point, "rosters": rosters},
        sides={side: words.side(side) for side in scenario.sides},
        colours={side: words.colours(side) for side in scenario.sides},
        title=working.noting_title(),
        entries=tuple(_entries(working)),
        values=tuple(_values(working)),
        steps=(
            *steps,
            *(CalculatorRow("", NOTHING, working.of(e)) for e in sheet.of_kind("extra")),
            *(CalculatorRow("", NOTHING, note) for note in working.footnotes(sheet.entries.values())),
        ),
        lines=_lines(working),
        total=working.of(sheet.entries[TOTAL]) if TOTAL in sheet.entries else NOTHING,
        tournament=next(iter(rows(sheet.of_kind("tournament"))), None),
        impossible=tuple(_impossible(working)),
        endings=rows(sheet.of_kind("ending")),
        outcomes=rows(sheet.outcomes),
        result_note=working.result_notes(),
        ties=sheet.ties,
        rewards=tuple(_rewards(working)),
        legs=legs_of(words.game),
        match=match_working(words),
        marked=words.translator.marks_made > 0,
    )


def _impossible(working: Working) -> Iterator[CalculatorRow]:
    words = working.words
    for id, rule in working.scenario.impossible.items():
        test = working.sheet.impossible.get(id)
        yield CalculatorRow(id, working.holds(test, test.sided) if test else words.line(rule.text))
    for id, contradiction in program_of(words.game).contradictions.items():
        if contradiction.fact:
            name = working.quoted(words.translator.name(working.lowering.facts[contradiction.fact].label))
            yield CalculatorRow(id, words.word("site.misfit", "{fact} cannot be that in this game.", fact=name))
        else:
            yield CalculatorRow(id, words.word("site.overrun", "The game ended sooner than that."))


def _entries(working: Working) -> Iterator[FactInputs]:
    """Each set of tasks is followed by the facts that it brings up, and the turns played come before each turn's."""
    scenario, questions = working.scenario, program_of(working.words.game).questions.values()
    entries = {entry.key.id: entry for entry in working.sheet.of_kind("tasks", "fact")}
    places = {id: place for place, id in enumerate(scenario.tasks)}
    for id in scenario.facts:
        places[id] = max((places[tasks] for tasks, _ in tasks_asking(entries[id])), default=len(scenario.tasks))
    if scenario.length and scenario.length.fact:
        places[scenario.length.fact] = -1
    places |= dict.fromkeys(working.lowering.agreed, -2)
    for id in sorted(places, key=places.__getitem__):
        if entries[id].key.roster:
            yield _roster(working, entries, id)
            continue
        asked = sorted((question for question in questions if question.fact == id), key=lambda q: q.turn or 0)
        numbers = tuple((str(n), escape(working.words.translator.number(n))) for n in working.lowering.choices(id))
        options = numbers or tuple(options_of(working, entries[id]).items())
        boxes = tuple(_box(working.words, question, options) for question in asked)
        text = working.words.line(scenario.facts[id].text) if id in scenario.facts else NOTHING
        hint = joined([working.settling(entries[id]), text, *working.turn_notes(entries[id])])
        yield FactInputs(working.title(entries[id]), hint, boxes, agreed=id in working.lowering.agreed)


def _roster(working: Working, entries: dict[str, Entry], id: str) -> FactInputs:
    words, roster, lists = working.words, working.scenario.facts[id], []
    questions = [question for question in program_of(words.game).questions.values() if question.fact == id]
    columns = {
        source: (working.title(entry), tuple(options_of(working, entry).items()))
        for source, entry in entries.items()
        if entry.key.roster == id
    }

    def box(question: Question) -> InputBox:
        label, options = columns[question.source]
        return replace(_box(words, question, options), whose=label if question.column else _row(words, id, question))

    for side, own in groupby(questions, lambda question: question.side):
        rows = [list(map(box, row)) for _, row in groupby(own, lambda question: question.row)]
        lists.append(
            RosterList(
                words.side(side) if side else NOTHING,
                tuple((row[0], tuple(row[1:])) for row in rows),
                bool(roster.source),
            )
        )
    notes = (words.labelled(words.line(c.label), words.line(c.text)) for c in roster.columns.values() if c.text)
    return FactInputs(columns[id][0], joined([words.line(roster.text), *notes]), (), tuple(lists))


def _row(words: GameText, roster: str, place: Question | Earned) -> Markup:
    number = place.row or 0
    if listed := lowered(words.game).listed(roster, place.side):
        return row_name(words, listed[number - 1])
    return capital(words.word("work.rows.numbered", "row {number}", number=number))


def _rewards(working: Working) -> Iterator[RewardRows]:
    words, entries = working.words, working.sheet.entries
    for entry in working.sheet.of_kind("reward"):
        parts = [*(entries[read.value] for read in entry.unseen if read.value.kind == "gain"), entry]
        gains = (
            CalculatorRow("", working.title(part), joined([working.fixed_points(part), working.of(part)], " · "))
            for part in parts
        )
        earners = (
            CalculatorRow(
                earned.name,
                words.side(earned.side) if earned.side else NOTHING,
                _row(words, entry.key.roster, earned) if earned.row else NOTHING,
            )
            for earned in program_of(words.game).rewards
            if earned.id == entry.key.id
        )
        title = words.labelled(words.word("reward.one", "Reward"), working.label(entry))
        yield RewardRows(title, tuple(gains), tuple(earners))


def _box(words: GameText, question: Question, options: tuple[tuple[str, Markup], ...]) -> InputBox:
    turn = words.word("turn.numbered", "turn {number}", number=question.turn) if question.turn else NOTHING
    whose = capital(joined([turn, words.side(question.side) if question.side else NOTHING], " · "))
    if question.high is None:
        return InputBox(question, whose, options, words.word("site.or_more", "{number} or more", number=question.low))
    return InputBox(
        question, whose, options, words.translator.quantity(Span(Fraction(question.low), Fraction(question.high)))
    )


def _names(working: Working, id: str, timed: bool) -> list[tuple[str, str]]:
    """The words for all that a value may come to, other than a number."""
    word, entry = working.word, working.sheet.entries.get(Key("value", id, timed))
    names = options_of(working, entry) if entry else {}
    names |= {"true": word("yes", "yes"), "false": word("no", "no"), NOBODY: word("nobody", "nobody"), "": escape("–")}
    return [(key, str(name)) for key, name in names.items()]


def _values(working: Working) -> Iterator[CalculatorRow]:
    words, entries = working.words, working.sheet.entries
    for shown in program_of(words.game).shown:
        if entry := entries.get(Key("value", shown.id, bool(shown.turn))):
            whose = words.side(shown.side) if shown.side else NOTHING
            turn = words.word("turn.numbered", "turn {number}", number=shown.turn) if shown.turn else NOTHING
            hint = working.of(entry) if shown.turn in (None, 1) else NOTHING
            yield CalculatorRow(shown.name, joined([working.title(entry), whose, turn], " · "), hint)
        elif entry := entries.get(Key("done", shown.id)):
            yield CalculatorRow(shown.name, working.title(entry), working.of(entry))


def _lines(working: Working) -> dict[str, list[CalculatorRow]]:
    scenario = working.scenario
    lines: dict[str, list[CalculatorRow]] = {side: [] for side in scenario.sides if scenario.scoring}
    for scored in program_of(working.words.game).lines:
        entry = working.sheet.entries[Key("line", scored.id, scenario.scoring[scored.id].each_turn)]
        hint = joined([working.fixed_points(entry), working.of(entry)], " · ")
        lines[scored.side].append(CalculatorRow(scored.id, working.title(entry), hint))
    return lines
