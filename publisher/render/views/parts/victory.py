"""How the game ends, how it is scored and who wins, worded once for the booklet, the cards and the sheet."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from publisher.model.base import Expr, Node
from publisher.model.scoring import Conversion, Outcome, ScoringLine, Task, Value
from publisher.render.views.blocks import NOTHING, Block, Cell, Grid, Passage, Row
from publisher.render.views.game_text import GameText, capital, joined, paragraph
from publisher.render.views.parts.explain import describe, describe_condition
from publisher.render.views.parts.tables import column_head, roll_of
from publisher.rules.expressions.parser import names_in, parse
from publisher.rules.expressions.tree import Name
from publisher.rules.odds.chances import length_odds


def length_label(words: GameText) -> Markup:
    """The game's length in a few words."""
    if not (length := words.scenario.length):
        return NOTHING
    if length.label:
        return words.line(length.label) + words.mark(length)
    if not length.turns:
        return words.word("length.rulebook", "as in the rulebook") + words.mark(length)
    first = words.figures.whole(length.turns)
    last = first + len(length.extra)
    label = words.word("length.turns", "{count, plural, one {# turn} other {# turns}}", count=last)
    if length.extra:
        label = escape(f"{words.translator.number(first)}–") + label
    return words.marked(label + words.figure_marks(length.turns), length)


def length_passage(words: GameText, *, card: bool = False) -> Iterator[Passage]:
    length, entries = words.scenario.length, list[Row]()
    if length and (odds := length_odds(words.game)) and length.turns:
        for number, (key, turn) in enumerate(length.extra.items(), words.figures.whole(length.turns)):
            text = words.word(
                "length.extra",
                "After turn {turn}, roll {dice}. One more turn is played on:",
                turn=number,
                dice=turn.roll,
            )
            roll = roll_of(words, turn.roll, odds.extra[key].faces, target=True)
            entries.append(
                (Cell(text + words.mark(turn)), Cell(roll=roll, odds=words.odds(odds.extra[key].chance), style="bound"))
            )
    for ending in words.scenario.endings.values():
        entries.append((Cell(words.line(ending.text), lead=words.line(ending.label) + words.mark(ending), span=2),))
    if not (length or entries):
        return
    body = words.prose(length.text if length and not card else None)
    if length and length.rulebook and not (length.text or length.label):
        rule = words.line(words.game.system.rulebook[length.rulebook].name)
        body = paragraph(words.labelled(words.word("rulebook", "Rulebook"), rule))
    if words.scenario.endings:
        lead = _endings_lead(words, timed=bool(length and length.has_last_turn))
        entries.insert(len(entries) - len(words.scenario.endings), (Cell(lead, span=2, style="aside"),))
    label = length_label(words)
    if not (body or entries):
        body, label = paragraph(capital(label)), NOTHING
    title = words.word("length.title", "Length of the game")
    yield Passage(
        title=title, tags=(label,) if label else (), body=body, entries=tuple(entries), leads=not entries and not card
    )


def _endings_lead(words: GameText, timed: bool) -> Markup:
    if len(words.scenario.endings) == 1:
        return words.word("length.sooner", "Early end:") if timed else words.word("length.ending", "End of the game:")
    if timed:
        return words.word("length.early", "The game also ends on any of these:")
    return words.word("length.endings", "The game ends on any of these:")


def fixed_points(words: GameText, line: ScoringLine) -> Markup:
    """The line's points with their sign, if they are always the same."""
    if not words.figures.is_constant(line.points):
        return NOTHING
    return escape("+" if words.figures.number(line.points) > 0 else "") + words.amount(line.points)


def line_working(words: GameText, line: ScoringLine) -> Markup:
    """When the line is scored, and its arithmetic."""
    parts = []
    if line.explain:
        parts.append(words.line(line.explain))
    else:
        if line.when:
            parts.append(words.word("score.if", "If {condition}.", condition=describe_condition(words, line.when)))
        if not fixed_points(words, line):
            once = Markup("1 × ") if isinstance(parse(line.points), Name) else NOTHING
            parts.append(capital(once + describe(words, line.points)) + ".")
    if line.from_turn:
        parts.append(words.word("score.from_turn", "Each turn, from turn {turn}.", turn=words.amount(line.from_turn)))
    elif line.each_turn:
        parts.append(words.word("score.each_turn", "Each turn."))
    if line.turn_cap:
        parts.append(words.word("score.turn_cap", "At most {cap} in a turn.", cap=words.amount(line.turn_cap)))
    if line.cap:
        parts.append(words.word("score.cap", "At most {cap} in the game.", cap=words.amount(line.cap)))
    return joined(parts)


def total_working(words: GameText) -> Markup:
    if not (total := words.scenario.total):
        return NOTHING
    parts = []
    if total.at_least:
        parts.append(words.word("score.floor", "A total below {n} counts as {n}.", n=words.amount(total.at_least)))
    if total.at_most:
        parts.append(words.word("score.ceiling", "A total above {n} counts as {n}.", n=words.amount(total.at_most)))
    return joined(parts) + words.mark(total)


def value_working(words: GameText, value: Value) -> Markup:
    return words.line(value.explain) or capital(describe(words, value.value))


def task_working(words: GameText, task: Task) -> Markup:
    return words.line(task.explain) or (capital(describe_condition(words, task.done)) if task.done else NOTHING)


def conversion_working(words: GameText, conversion: Conversion) -> Markup:
    return words.line(conversion.explain) or capital(describe(words, conversion.points))


def outcome_working(words: GameText, outcome: Outcome) -> Markup:
    if outcome.explain:
        return words.line(outcome.explain)
    parts = [capital(describe_condition(words, outcome.when)) + "."] if outcome.when else []
    if outcome.best:
        first, *tie_breaks = (describe(words, measure) for measure in outcome.best)
        parts.append(words.word("outcome.best", "The highest wins: {measure}.", measure=first))
        parts += [words.word("outcome.tie_break", "If level: {measure}.", measure=measure) for measure in tie_breaks]
    if outcome.overrides:
        others = words.translator.listing(
            [words.line(words.scenario.outcomes[id].label) for id in outcome.overrides], "and"
        )
        parts.append(words.word("outcome.overrides", "This comes before: {others}.", others=others))
    return joined(parts)


def match_working(words: GameText) -> Markup:
    if not (match := words.scenario.match):
        return NOTHING
    parts = [
        words.word(
            "match.legs",
            "Play {legs, plural, one {# leg} other {# legs}}, changing sides, and add up each player's scores. "
            "The highest total wins.",
            legs=match.legs,
        )
    ]
    if match.floor:
        parts.append(words.word("match.floor", "A leg's score below {n} counts as {n}.", n=words.amount(match.floor)))
    return joined([*parts, words.line(match.text)])


def value_passages(words: GameText) -> Iterator[Passage]:
    """The named values that the workings mention. An author's own `explain` needs none of them."""
    scenario = words.scenario
    readers = (*scenario.scoring.values(), *scenario.outcomes.values(), scenario.conversion)
    waiting: list[Node] = [reader for reader in readers if reader and not reader.explain]
    mentioned = set[str]()
    while waiting:
        names = {name for part in waiting.pop().walk() if isinstance(part, Expr) for name in names_in(part)}
        found = (names & scenario.values.keys()) - mentioned
        waiting += [scenario.values[id] for id in found if not scenario.values[id].explain]
        mentioned |= found
    for id, value in scenario.values.items():
        if value.label and (id in mentioned or value.ruling):
            body = paragraph(value_working(words, value))
            yield Passage(title=words.line(value.label), mark=words.mark(value), body=body, named=False)


def scoring_grid(words: GameText, most: int | None = None) -> Iterator[Grid]:
    """With more than `most` lines, a grid for each side."""
    lines = words.scenario.scoring.values()
    groups: dict[tuple[str, ...], list[ScoringLine]] = {}
    for line in lines:
        groups.setdefault(words.sides_of(line.side), []).append(line)
    fixed = any(words.figures.is_constant(line.points) for line in lines)
    rows: list[Row] = []
    for number, (sides, group) in enumerate(groups.items(), 1):
        everyone = set(sides) == set(words.scenario.sides)
        if len(groups) > 1 or not everyone:
            whose = words.word("forces.every_side", "Each side") if everyone else words.sides(sides)
            rows.append((Cell(whose, span=1 + fixed, style="group"),))
        for line in group:
            text = Cell(line_working(words, line), lead=words.line(line.label) + words.mark(line))
            rows.append((text, Cell(fixed_points(words, line), style="points")) if fixed else (text,))
        if number == len(groups) or (most is not None and len(lines) > most):
            notes = (total,) if (total := total_working(words)) else ()
            yield Grid(title=words.word("score.title", "Scoring"), rows=tuple(rows), notes=notes, style="listed")
            rows = []


def outcome_grid(words: GameText, *, card: bool = False) -> Iterator[Grid]:
    rows: list[Row] = []
    for outcome in words.scenario.outcomes.values():
        label, working = words.line(outcome.label) + words.mark(outcome), outcome_working(words, outcome)
        rows.append((Cell(working, lead=label),) if card else (Cell(label, scope="row", style="name"), Cell(working)))
    if rows:
        head = (column_head(words.word("table.result", "Result")), column_head(words.word("outcome.when", "When")))
        title = words.word("outcome.title", "Result of the game")
        yield Grid(title=title, head=() if card else (head,), rows=tuple(rows), style="listed" if card else "")


def closing_passages(words: GameText) -> Iterator[Block]:
    """What is done with the scores afterwards."""
    if conversion := words.scenario.conversion:
        body = paragraph(conversion_working(words, conversion))
        yield Passage(title=words.line(conversion.label), mark=words.mark(conversion), body=body)
    if match := words.scenario.match:
        body = paragraph(match_working(words))
        yield Passage(title=words.word("match.title", "The match"), mark=words.mark(match), body=body)
