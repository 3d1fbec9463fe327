"""A game at a glance, and where its text comes from."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup, escape

from publisher.model.quantity import Number
from publisher.render.views.blocks import NOTHING, Strip
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.parts.forces import force_size
from publisher.render.views.parts.length import length_label
from publisher.rules.geometry.board import Board
from publisher.rules.geometry.table import size_rulings, table_ranges, table_size
from publisher.translate.text.translator import Translator


@dataclass(frozen=True)
class Glance:
    title: Markup
    summary: Markup
    game: Markup
    players: Markup
    forces: Markup
    table: Markup
    length: Markup
    marked: bool
    """One of the last four has a ruling's mark."""


def glance_of(words: GameText) -> Glance:
    scenario, translator = words.scenario, words.translator
    names = words.line(scenario.title), words.line(scenario.summary), words.line(words.game.system.name)
    marks_before = translator.marks_made
    if scenario.players:
        players = translator.listing(map(words.span, scenario.players), "or")
    else:
        players = escape(words.translator.number(Fraction(len(scenario.sides)))) if scenario.sides else NOTHING
    forces = joined(dict.fromkeys(force_size(words, id) for id in scenario.forces), " / ")
    return Glance(*names, players, forces, _table(words), length_label(words), translator.marks_made > marks_before)


def _table(words: GameText) -> Markup:
    layout = words.scenario.map
    if not layout or (layout.schematic and not layout.grid):
        return NOTHING
    quantity, sizes = words.translator.quantity, []
    if layout.grid:
        board = Board(layout.grid, words.figures)
        rows = quantity(Number(Fraction(board.rows), cells=layout.grid.shape))
        sizes.append(f"{board.columns}\u00a0×\u00a0{rows}")
    if ranges := table_ranges(words.game, words.figures):
        sizes.append("\u00a0×\u00a0".join(map(quantity, ranges)))
    elif (layout.size or not layout.grid) and (size := table_size(words.game)):
        sizes.append(quantity(size))
    return joined(sizes, ", ") + words.translator.mark(size_rulings(words.game, words.figures)) if sizes else NOTHING


def glance_labels(translator: Translator) -> tuple[Markup, ...]:
    return (
        translator.word("glance.players", "Players"),
        translator.word("glance.forces", "Forces"),
        translator.word("glance.table", "Table"),
        translator.word("glance.length", "Length"),
    )


def strip_of(words: GameText) -> Strip:
    glance = glance_of(words)
    values = (glance.players, glance.forces, glance.table, glance.length)
    return Strip(items=tuple(item for item in zip(glance_labels(words.translator), values, strict=True) if item[1]))


def credit_lines(words: GameText) -> tuple[tuple[Markup, Markup], ...]:
    """Labels and prose for the back cover."""
    own, system, word = words.scenario.credits, words.game.system, words.word
    unofficial = word(
        "credits.unofficial",
        "This is an unofficial adaptation of fan material. The game's makers have neither written nor approved it.",
    ) if own.original else NOTHING  # fmt: skip
    lines = (
        (word("credits.needs", "You will need"), words.line(system.needs) or words.line(system.name)),
        *_makers(words, unofficial),
        (word("credits.text", "The text"), _notices(words)),
        (word("credits.more", "Notes"), words.line(own.text)),
    )
    return tuple(line for line in lines if line[1])


def brief_credits(words: GameText) -> Markup:
    """Who wrote it and how, as sentences."""
    makers = [words.labelled(label, text) for label, text in _makers(words) if text]
    sentences = (*makers, unofficial_notice(words), _notices(words))
    return joined(sentence.removesuffix(".") + "." for sentence in sentences if sentence)


def unofficial_notice(words: GameText) -> Markup:
    if not words.scenario.credits.original:
        return NOTHING
    return words.word("cover.unofficial", "Unofficial adaptation of fan material")


def _makers(words: GameText, before_source: Markup = NOTHING) -> tuple[tuple[Markup, Markup], ...]:
    own, people, word = words.scenario.credits, words.translator.credits(), words.word

    def named(names: Sequence[str]) -> Markup:
        return words.translator.listing([escape(name) for name in names], "and") if names else NOTHING

    return (
        (word("credits.source", "Source"), joined([before_source, words.line(own.original)])),
        (word("credits.authors", "Written by"), named([words.line(author) for author in own.authors])),
        (word("credits.translators", "Translated by"), named(people.translators)),
        (word("credits.reviewers", "Reviewed by"), named(people.reviewers)),
    )


def _notices(words: GameText) -> Markup:
    people, notices = words.translator.credits(), []
    if people.model_written:
        notices.append(words.word("credits.model_written", "This text was written by a language model."))
    if people.awaits_review:
        notices.append(words.word("credits.awaits_review", "It awaits review by a native speaker."))
    return joined(notices)
