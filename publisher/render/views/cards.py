"""A deck of quick-reference cards: one job a card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar, get_args

from markupsafe import Markup

from publisher.model.prose import Card, Section
from publisher.problems import Position
from publisher.render.views.blocks import NO_PROSE, NOTHING, Block, Cell, Grid, Passage
from publisher.render.views.game_text import GameText, paragraph
from publisher.render.views.parts import rules
from publisher.render.views.parts.forces import force_passages
from publisher.render.views.parts.glance import strip_of
from publisher.render.views.parts.pictures import PictureArea, map_illustration
from publisher.render.views.parts.pools import deck_grid, pool_grid
from publisher.render.views.parts.tables import table_blocks
from publisher.render.views.parts.victory import Victory
from publisher.render.views.sections import section_title
from publisher.translate.text.prose import Prose

COMMON_BACK = ""
_VICTORY_ITEM, _FOOT_LETTER = 15, 1.3
"""Millimetres: about the height of a scoring line and the width of a letter in the foot."""
_LONG_ITEM = 140
"""Characters that make a scoring line count twice."""
_ROOM_FOR_GLANCE, _SHORT_LEGEND = 80, 5
"""A map card this high, in millimetres, with a legend this short, also shows the game at a glance."""


@dataclass(frozen=True)
class CardFace:
    title: Markup
    blocks: tuple[Block, ...]
    origin: Position
    kicker: Markup = NOTHING
    """Small words above the title."""
    back: str = COMMON_BACK
    """The set of secret tasks whose back it has."""
    foot: Prose = NO_PROSE
    run: bool = False
    """A run of rules, which goes on to further cards sooner than into small type."""
    marked: bool = False
    """It shows a ruling's mark somewhere."""


Shown = TypeVar("Shown", CardFace, Block)


@dataclass(frozen=True)
class Back:
    title: Markup
    subtitle: Markup
    note: Markup = NOTHING


def cards_of(words: GameText, area: PictureArea) -> tuple[CardFace, ...]:
    glance = list(_noting_marks(words, _glance(words))) if words.scenario.map else []
    return (
        *_noting_marks(words, _map_cards(words, area, glance)),
        *_noting_marks(words, _rule_cards(words)),
        *_victory_cards(words, int(area.height / _VICTORY_ITEM)),
        *_noting_marks(words, _task_cards(words, area)),
    )


def _noting_marks(words: GameText, made: Iterable[Shown]) -> Iterator[Shown]:
    """`made` must word each thing only when it is asked for it."""
    before = words.translator.marks_made
    for thing in made:
        yield replace(thing, marked=thing.marked or words.translator.marks_made > before)
        before = words.translator.marks_made


def _rule_cards(words: GameText) -> Iterator[CardFace]:
    scenario = words.scenario
    chosen = {item for card in scenario.cards.values() for item in card.show}
    for section in get_args(Section):
        for id, sequence in scenario.sequences.items():
            if sequence.section == section and sequence.on_card and f"sequence:{id}" not in chosen:
                title = words.line(sequence.name) + words.mark(sequence)
                yield CardFace(title, tuple(_blocks(words, "sequence", id)), sequence.at())
        yield from (_chosen(words, card) for card in scenario.cards.values() if _section_of(words, card) == section)
        yield from _dealt(words, section, chosen)


def foot_title(words: GameText, width: float) -> str:
    """The scenario's title, cut short if it would reach the revision mark."""
    title = whole = words.translator.plain(words.scenario.title)
    while (len(title) + 0.4 * sum(map(str.isupper, title))) * _FOOT_LETTER > width - 14:
        title = title[:-1]
    return title if title == whole else title[:-1].rstrip() + "…"


def key_of(words: GameText, card: CardFace) -> str:
    return words.translator.plain_word("card.key", "† This edition's ruling: see the booklet.") if card.marked else ""


def backs_of(words: GameText) -> dict[str, Back]:
    title = words.line(words.scenario.title)
    backs = {COMMON_BACK: Back(title, words.line(words.game.system.name))}
    for id, tasks in words.scenario.tasks.items():
        if tasks.secret:
            backs[id] = Back(words.line(tasks.name), title, words.word("card.secret", "Secret: keep face down"))
    return backs


def _glance(words: GameText) -> Iterator[Block]:
    if items := strip_of(words).items:
        yield Passage(entries=tuple((Cell(lead=label), Cell(value, style="bound")) for label, value in items))


def _map_cards(words: GameText, area: PictureArea, glance: list[Block]) -> Iterator[CardFace]:
    if not (layout := words.scenario.map):
        return
    title = words.word("card.map", "Map")
    variants: list[str | None] = [*layout.variants]
    for variant in variants or [None]:
        picture = map_illustration(words, area, "card", area.height * 0.6, variant=variant)
        name = words.line(layout.variants[variant].name) if variant else NOTHING
        blocks = (
            (picture, *glance)
            if area.height > _ROOM_FOR_GLANCE and len(picture.legend) <= _SHORT_LEGEND
            else (picture,)
        )
        marked = any(block.marked for block in blocks)
        yield CardFace(name or title, blocks, layout.at(), kicker=title if name else NOTHING, marked=marked)


def _blocks(words: GameText, kind: str, id: str) -> list[Block]:
    match kind:
        case "rule":
            return [rules.rule_passage(words, id, card=True)]
        case "table":
            return list(table_blocks(words, id, card=True))
        case "pool":
            return [pool_grid(words, id, card=True)]
        case "deck":
            return [deck_grid(words, id, card=True)]
        case "force":
            return list(force_passages(words, id, card=True))
    return list(rules.step_passages(words, id, card=True))


def _section_of(words: GameText, card: Card) -> Section:
    kind, _, id = card.show[0].partition(":") if card.show else ("force", "", "")
    section: Section = "forces" if kind == "force" else getattr(words.scenario, f"{kind}s")[id].section
    return section


def _chosen(words: GameText, card: Card) -> CardFace:
    title, blocks = words.line(card.name), list[Block]()
    for kind, _, id in (item.partition(":") for item in card.show):
        blocks += _blocks(words, kind, id)
    if blocks and blocks[0].title == title:
        title, blocks[0] = title + blocks[0].mark, replace(blocks[0], title=NOTHING, mark=NOTHING)
    return CardFace(title, tuple(blocks), card.at())


def _dealt(words: GameText, section: Section, chosen: set[str]) -> Iterator[CardFace]:
    """The rules and tables of a section that the author did not group."""
    scenario = words.scenario
    loose = [id for id, rule in scenario.rules.items() if rule.section == section and rule.card]
    if loose := [id for id in loose if f"rule:{id}" not in chosen]:
        passages = tuple(rules.rule_passage(words, id, card=True) for id in loose)
        yield CardFace(section_title(words, section), passages, scenario.rules[loose[0]].at("card"), run=True)
    for kind in ("table", "pool", "deck"):
        for id, thing in getattr(scenario, f"{kind}s").items():
            if thing.section == section and thing.on_card and f"{kind}:{id}" not in chosen:
                (grid,) = _blocks(words, kind, id)
                yield CardFace(grid.title + grid.mark, (replace(grid, title=NOTHING, mark=NOTHING),), thing.at())


def _victory_cards(words: GameText, most: int) -> Iterator[CardFace]:
    """The end, the points and the result, with as many of them to a card as are short enough."""
    scenario = words.scenario
    if not (scenario.scoring or scenario.outcomes):
        return
    victory = Victory(words, card=True)

    def grids(made: Iterable[Block]) -> Iterator[tuple[list[Block], int]]:
        for grid in _noting_marks(words, made):
            assert isinstance(grid, Grid)
            yield [grid], sum(_items(row[0]) for row in grid.rows)

    parts = list(grids(victory.terms())) if victory.terms_first else []
    length = list[Block](_noting_marks(words, victory.length()))
    parts.append(
        (length, sum(_items(row[0]) for p in length if isinstance(p, Passage) for row in p.entries if row[0].lead))
    )
    if not victory.terms_first:
        parts += grids(victory.terms())
    parts += [*grids(victory.scoring(most)), *grids(victory.terms(late=True))]
    results = list[Block](_noting_marks(words, chain(victory.outcomes(), victory.closing())))
    parts.append((results, sum(_items(row[0]) for grid in results if isinstance(grid, Grid) for row in grid.rows)))
    parts += grids(victory.tables_without_cards())
    hands: list[list[Block]] = []
    held = 0
    for blocks, items in parts:
        if blocks and (not hands or (held and held + items > most)):
            hands, held = [*hands, []], 0
        if blocks:
            hands[-1] += blocks
            held += items
    for number, (first, *rest) in enumerate(hands):
        title, marked = first.title, any(block.marked for block in (first, *rest))
        if rest and not any(len(hand) > 1 for hand in hands[:number]):
            title = section_title(words, "victory")
        else:
            first = replace(first, title=NOTHING)
        yield CardFace(title, (first, *rest), scenario.at("outcomes"), marked=marked)


def _items(cell: Cell) -> int:
    """The room that a row takes, in scoring lines."""
    return 0 if cell.style == "group" else 1 + len(cell.text.striptags()) // _LONG_ITEM


def _task_cards(words: GameText, area: PictureArea) -> Iterator[CardFace]:
    for id, tasks in words.scenario.tasks.items():
        for task in tasks.options.values():
            text = task.card or task.text
            blocks: list[Block] = [Passage(body=words.prose(text), style="task")]
            if task.place and words.scenario.map:
                blocks.append(map_illustration(words, area, "task", area.height * 0.42, only=task.place))
            yield CardFace(
                words.line(task.name) + words.mark(task),
                tuple(blocks),
                text.position,
                kicker=words.line(tasks.name),
                back=id if tasks.secret else COMMON_BACK,
                foot=paragraph(words.line(tasks.card)),
            )
