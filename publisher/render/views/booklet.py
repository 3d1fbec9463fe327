"""A booklet: its cover, its sections as a run of blocks, and its credits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, starmap, takewhile
from math import ceil

from markupsafe import Markup

from publisher.render.views.blocks import (
    NOTHING,
    Block,
    Contents,
    Diagram,
    Grid,
    Heading,
    Illustration,
    Passage,
    Pointer,
)
from publisher.render.views.estimates import height_of
from publisher.render.views.game_text import GameText, paragraph
from publisher.render.views.parts import rules
from publisher.render.views.parts.glance import Glance, credit_lines, glance_of, unofficial_notice
from publisher.render.views.parts.pictures import PictureArea, map_art, picture_illustration
from publisher.render.views.parts.tables import stages_of
from publisher.render.views.sections import Sections, section_title
from publisher.translate.text.marks import ruling_numbers

_COVER_PICTURE = 84
"""Its greatest height, in millimetres."""
_ART, _LEAST_ART, _COVER_ROOM = (154, 140), 40, 172
"""A map's room on the cover, bleed included; its least height; and what it shares with the title and the summary."""
_SECTIONS_FOR_CONTENTS, _SHORT = 4, 4
"""A booklet of no more than `_SHORT` pages of text is taken in at a glance."""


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

    @property
    def has_art(self) -> bool:
        """Its map is the cover's art."""
        return isinstance(self.cover, Illustration) and bool(self.cover.svg)

    @property
    def is_long(self) -> bool:
        return any(isinstance(block, Heading) and block.number for block in self.blocks)


def booklet_of(words: GameText, area: PictureArea, cover_area: PictureArea, is_long: bool | None = None) -> Booklet:
    """`is_long` gives it contents and numbered sections. It is estimated, if left out."""
    blocks = [
        block if block.anchor else replace(block, anchor=words.anchor("block", str(number)))
        for number, block in enumerate(_sections(words, area, is_long))
    ]
    return replace(covers_of(words, cover_area), blocks=pointed(blocks))


def pointed(blocks: Sequence[Block], *, kept: bool = False) -> tuple[Block, ...]:
    """A passage gives the page of each table that it uses, unless that follows it. It may be `kept` with those."""

    def with_pointers(at: int, block: Block) -> Block:
        if not (isinstance(block, Passage) and block.cites):
            return block
        after = islice(blocks, at + 1, None)
        beside = {grid.anchor for grid in takewhile(lambda each: isinstance(each, Grid | Diagram), after)}
        pointers = tuple(pointer for pointer in block.cites if pointer.anchor not in beside)
        return replace(block, pointers=pointers, leads=block.leads or (kept and pointers != block.cites))

    return tuple(starmap(with_pointers, enumerate(blocks)))


def covers_of(words: GameText, area: PictureArea) -> Booklet:
    return Booklet(
        anchor=words.anchor("section", "cover"),
        language=words.translator.language,
        plain_word=words.translator.plain_word,
        glance=glance_of(words),
        unofficial=unofficial_notice(words),
        cover=_cover(words, area),
        blocks=(),
        credits=credit_lines(words),
    )


def art_height(words: GameText, languages: int = 1) -> float:
    """What the title and the summary leave of the cover."""
    title, summary = (len(words.line(text).striptags()) for text in (words.scenario.title, words.scenario.summary))
    lines = 12 * ceil(title / 18) if title <= 26 else 10 * ceil(title / 24)
    return max(
        min(_ART[1], _COVER_ROOM - (lines + 5.4 * ceil(summary / 58) + 5) * (1 + 1.05 * (languages - 1))), _LEAST_ART
    )


def _cover(words: GameText, area: PictureArea) -> Block | None:
    scenario = words.scenario
    for id, picture in scenario.pictures.items():
        if picture.cover:
            return picture_illustration(words, area, id)
    if scenario.map:
        room = replace(area, height=_COVER_PICTURE * (0.6 if art_height(words) < _ART[1] - 20 else 1))
        return map_art(words, room, (_ART[0], art_height(words, area.languages)))
    for id, table in scenario.tables.items():
        if table.diagram and table.roll and len(table.rows) <= 4:
            return Diagram(stages=stages_of(words, id, brief=True), style="fan")
    for id, sequence in scenario.sequences.items():
        if sequence.diagram and len(sequence.steps) <= 4 and all(step.name for step in sequence.steps.values()):
            return Diagram(stages=rules.step_stages(words, id, brief=True), style="flow")
    return None


def _sections(words: GameText, area: PictureArea, is_long: bool | None) -> Iterator[Block]:
    sections = Sections(words, area).all()
    if words.scenario.rulings:
        note = words.word(
            "rulings.note",
            "Where the original is silent or at odds with itself, this edition has decided. "
            "These decisions are not the original author's, and players may agree on others.",
        )
        sections["rulings"] = [Passage(body=paragraph(note), style="note", leads=True), *rules.ruling_blocks(words)]
    filled = {name: blocks for name, blocks in sections.items() if blocks}
    if is_long is None:
        is_long = sum(height_of(block) for blocks in filled.values() for block in blocks) > _SHORT * area.height
    headings = [
        Heading(anchor=words.anchor("section", name), title=section_title(words, name), number=number * is_long)
        for number, name in enumerate(filled, 1)
    ]
    for heading, blocks in zip(headings, filled.values(), strict=True):
        yield heading
        yield from blocks
        if heading.number == 1 and len(headings) >= _SECTIONS_FOR_CONTENTS:
            yield _contents(words, headings[1:])


def _contents(words: GameText, headings: list[Heading]) -> Contents:
    note = NOTHING
    if ruling_numbers(words.scenario.rulings):
        note = words.word(
            "rulings.key", "A dagger (†) marks what this edition supplied or decided. Its number leads to the ruling."
        )
    pointers = tuple(Pointer(heading.anchor, heading.title) for heading in headings)
    return Contents(title=words.word("contents", "Contents"), pointers=pointers, note=note)
