"""How long the game lasts."""

from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup, escape

from publisher.render.views.blocks import NOTHING, Cell, Passage, Row
from publisher.render.views.game_text import GameText, capital, paragraph
from publisher.render.views.parts.tables import roll_of
from publisher.rules.odds.chances import extra_turn_odds
from publisher.translate.text.formatter import Value


def length_label(words: GameText) -> Markup:
    """The game's length in a few words."""
    if not (length := words.scenario.length):
        return NOTHING
    if length.label:
        return words.line(length.label) + words.mark(length)
    if length.unlimited:
        return words.word("length.unlimited", "no turn limit") + words.mark(length)
    if not length.turns:
        return words.word("length.rulebook", "as in the rulebook") + words.mark(length)

    def counted(turns: Value) -> Markup:
        return words.word("length.turns", "{count, plural, one {# turn} other {# turns}}", count=turns)

    label = words.each_value(length.turns, counted)
    if length.extra:
        first = words.figures.whole(length.turns)
        label = escape(f"{words.translator.number(first)}–") + counted(first + len(length.extra))
    return words.marked(label + words.figure_marks(length.turns), length)


def length_passage(
    words: GameText, extras: Mapping[int, Markup], endings: Sequence[Cell], *, card: bool = False
) -> Iterator[Passage]:
    """`extras` are the conditions for a further turn, by the turn after which they are tested."""
    length, entries = words.scenario.length, list[Row]()
    if length and length.turns:
        odds = extra_turn_odds(length, words.figures)
        for number, (key, turn) in enumerate(length.extra.items(), words.figures.most(length.turns)):
            if turn.roll is None:
                entries.append((Cell(extras[number], span=2),))
                continue
            text = words.word(
                "length.extra",
                "After turn {turn}, roll {dice}. One more turn is played on:",
                turn=number,
                dice=turn.roll,
            )
            roll = roll_of(words, turn.roll, odds[key].faces, target=True)
            entries.append(
                (Cell(text + words.mark(turn)), Cell(roll=roll, odds=words.odds(odds[key].chance), style="bound"))
            )
    entries += [(ending,) for ending in endings]
    if not (length or entries):
        return
    body = words.prose(length.text if length else None)
    if length and length.rulebook and not (length.text or length.label):
        rule = words.line(words.game.system.rulebook[length.rulebook].name)
        body = paragraph(words.labelled(words.word("rulebook", "Rulebook"), rule))
    if words.scenario.endings:
        lead = endings_lead(words, len(endings), timed=bool(length and length.has_last_turn))
        entries.insert(len(entries) - len(words.scenario.endings), (Cell(lead, span=2, style="aside"),))
    label = length_label(words)
    if not (body or entries):
        body, label = paragraph(capital(label)), NOTHING
    title = words.word("length.title", "Length of the game")
    yield Passage(
        title=title, tags=(label,) if label else (), body=body, entries=tuple(entries), leads=not entries and not card
    )


def endings_lead(words: GameText, count: int, timed: bool = False) -> Markup:
    if count == 1:
        return words.word("length.sooner", "Early end:") if timed else words.word("length.ending", "End of the game:")
    if timed:
        return words.word("length.early", "The game also ends on any of these:")
    return words.word("length.endings", "The game ends on any of these:")
