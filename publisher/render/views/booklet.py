"""A booklet: its cover, its sections as a run of blocks, and its credits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import get_args

from markupsafe import Markup

from publisher.model.prose import Section
from publisher.render.views.blocks import NOTHING, Block, Cell, Contents, Diagram, Heading, Passage, Pointer
from publisher.render.views.game_text import GameText, capital, paragraph
from publisher.render.views.parts import rules
from publisher.render.views.parts.forces import force_passages, roster_passage
from publisher.render.views.parts.glance import Glance, credit_lines, glance_of, strip_of
from publisher.render.views.parts.pictures import PictureArea, map_illustration, picture_illustration
from publisher.render.views.parts.pools import deck_grid, pool_grid
from publisher.render.views.parts.tables import stages_of, table_blocks
from publisher.render.views.parts.victory import Victory

_COVER_PICTURE, _MAP = 84, 92
"""The greatest heights, in millimetres."""
_SECTIONS_FOR_CONTENTS = 5


@dataclass(frozen=True)
class Booklet:
    anchor: str
    language: str
    plain_word: Callable[..., str]
    """The templates' words in this language alone."""
    glance: Glance
    unofficial: Markup
    cover: Block | None
    blocks: tuple[Block, ...]
    credits: tuple[tuple[Markup, Markup], ...]


def booklet_of(words: GameText, area: PictureArea, cover_area: PictureArea) -> Booklet:
    return replace(covers_of(words, cover_area), blocks=tuple(_sections(words, area)))


def covers_of(words: GameText, area: PictureArea) -> Booklet:
    unofficial = NOTHING
    if words.scenario.credits.original:
        unofficial = words.word("cover.unofficial", "Unofficial adaptation of fan material")
    return Booklet(
        anchor=words.anchor("section", "cover"),
        language=words.translator.language,
        plain_word=words.translator.plain_word,
        glance=glance_of(words),
        unofficial=unofficial,
        cover=_cover(words, area),
        blocks=(),
        credits=credit_lines(words),
    )


def _cover(words: GameText, area: PictureArea) -> Block | None:
    scenario = words.scenario
    for id, picture in scenario.pictures.items():
        if picture.cover:
            return picture_illustration(words, area, id)
    if scenario.map:
        wordy = len(words.translator.plain(scenario.title)) > 55 or len(words.line(scenario.summary)) > 220
        return map_illustration(words, area, "cover", _COVER_PICTURE * (0.6 if wordy else 1))
    for id, table in scenario.tables.items():
        if table.diagram and table.roll and len(table.rows) <= 4:
            return Diagram(stages=stages_of(words, id, brief=True), style="fan")
    for id, sequence in scenario.sequences.items():
        if sequence.diagram and len(sequence.steps) <= 4 and all(step.name for step in sequence.steps.values()):
            return Diagram(stages=rules.step_stages(words, id, brief=True), style="flow")
    return None


def section_title(words: GameText, section: str) -> Markup:
    word = words.word
    match section:
        case "briefing":
            return word("section.briefing", "Briefing")
        case "forces":
            return word("section.forces", "Forces")
        case "setup":
            return word("section.setup", "Set-up")
        case "play":
            return word("section.play", "Playing the game")
        case "rules":
            return word("section.rules", "Special rules")
        case "tables":
            return word("section.tables", "Tables")
        case "tasks":
            return word("section.tasks", "Tasks")
        case "victory":
            return word("section.victory", "Victory")
    return word("section.rulings", "Rulings")


def _sections(words: GameText, area: PictureArea) -> Iterator[Block]:
    sections: dict[str, list[Block]] = {name: list(_section(words, area, name)) for name in get_args(Section)}
    if words.scenario.rulings:
        note = words.word(
            "rulings.note",
            "Where the original is silent or at odds with itself, this edition has decided. "
            "These decisions are not the original author's, and players may agree on others.",
        )
        sections["rulings"] = [Passage(body=paragraph(note), style="note", leads=True), *rules.ruling_passages(words)]
    headings = [
        Heading(anchor=words.anchor("section", name), title=section_title(words, name), number=number)
        for number, name in enumerate((name for name in sections if sections[name]), 1)
    ]
    for heading, blocks in zip(headings, filter(None, sections.values()), strict=True):
        yield heading
        yield from blocks
        if heading.number == 1 and len(headings) >= _SECTIONS_FOR_CONTENTS:
            yield _contents(words, headings[1:])


def _contents(words: GameText, headings: list[Heading]) -> Contents:
    note = NOTHING
    if words.scenario.rulings:
        note = words.word(
            "rulings.key", "A dagger (†) marks what this edition supplied or decided. Its number leads to the ruling."
        )
    pointers = tuple(Pointer(heading.anchor, heading.title) for heading in headings)
    return Contents(title=words.word("contents", "Contents"), pointers=pointers, note=note)


def _section(words: GameText, area: PictureArea, section: Section) -> Iterator[Block]:
    scenario = words.scenario
    if section == "briefing":
        yield from _briefing(words)
    elif section == "forces":
        for id in scenario.forces:
            yield from force_passages(words, id)
    elif section == "setup":
        if scenario.map:
            yield map_illustration(words, area, "page", min(_MAP, 0.6 * area.height))
        if scenario.terrain:
            yield roster_passage(words, scenario.terrain, words.word("terrain", "Terrain"))
    elif section == "victory":
        yield from _victory(words, area)
        return
    yield from _placed_in(words, area, section)
    if section == "briefing":
        yield from _terms(words)
    elif section == "tasks":
        yield from rules.task_blocks(words)


def _briefing(words: GameText) -> Iterator[Block]:
    if briefing := words.scenario.briefing:
        # A block a paragraph, so that facing pages in two languages can break anywhere between them.
        yield from (Passage(body=part, style="briefing") for part in words.prose(briefing).split())
    if (strip := strip_of(words)).items:
        yield strip
    for side in words.scenario.sides.values():
        if side.text or side.ruling:
            yield Passage(title=words.line(side.name), mark=words.mark(side), body=words.prose(side.text), named=False)


def _placed_in(words: GameText, area: PictureArea, section: Section) -> Iterator[Block]:
    scenario = words.scenario
    for id, picture in scenario.pictures.items():
        if picture.section == section and not picture.cover:
            yield picture_illustration(words, area, id)
    for id, sequence in scenario.sequences.items():
        if sequence.section == section:
            yield from rules.sequence_blocks(words, id)
    for id, rule in scenario.rules.items():
        if rule.section == section:
            yield rules.rule_passage(words, id)
            yield from rules.example_passages(words, id)
    tables = [id for id, table in scenario.tables.items() if table.section == section]
    pools = {id: pool for id, pool in scenario.pools.items() if pool.section == section}
    for id, pool in pools.items():
        yield pool_grid(words, id)
        if pool.then in tables:
            tables.remove(pool.then)
            yield from table_blocks(words, pool.then)
    for id in tables:
        yield from table_blocks(words, id)
    yield from (deck_grid(words, id) for id, deck in scenario.decks.items() if deck.section == section)


def _terms(words: GameText) -> Iterator[Block]:
    entries = tuple(
        (Cell(words.line(term.text), lead=capital(words.line(term.name)) + words.mark(term)),)
        for term in words.scenario.terms.values()
        if term.text
    )
    if entries:
        yield Passage(title=words.word("terms", "Terms"), entries=entries)


def _victory(words: GameText, area: PictureArea) -> Iterator[Block]:
    victory = Victory(words)
    if victory.terms_first:
        yield from victory.terms()
    yield from victory.length()
    yield from _placed_in(words, area, "victory")
    if not victory.terms_first:
        yield from victory.terms()
    yield from victory.scoring()
    yield from victory.terms(late=True)
    yield from victory.outcomes()
    yield from victory.closing()
    yield from rules.example_passages(words, None)
