"""A deck of quick-reference cards, as topics: what is used together, to be kept on one face."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from publisher.problems import Position
from publisher.render.views.blocks import NO_PROSE, NOTHING, Block, Passage
from publisher.render.views.card_groups import Group, groups_of, task_grids
from publisher.render.views.citing import Item
from publisher.render.views.game_text import GameText, capital, joined, paragraph
from publisher.render.views.parts import rules
from publisher.render.views.parts.day import day_grids
from publisher.render.views.parts.forces import force_passages
from publisher.render.views.parts.map_cards import map_faces
from publisher.render.views.parts.pictures import PictureArea, map_illustration
from publisher.render.views.parts.pools import deck_grid, pool_block
from publisher.render.views.parts.tables import table_blocks
from publisher.render.views.parts.timeline import timeline_grid
from publisher.render.views.parts.unit_cards import dealt_units, postings_block
from publisher.render.views.parts.units import StatLines
from publisher.render.views.parts.victory import Victory
from publisher.render.views.parts.wide import TableRoom, fitted
from publisher.render.views.sections import section_title
from publisher.translate.text.prose import Prose

COMMON_BACK, _UNIT_BACK = "", "units."
_FOOT_LETTER = 1.3
"""Millimetres."""
_TASK_MAP, _MAP_OVER_TABLE = 0.47, 0.27
"""The shares of a task's map."""
_TABLE_TYPE, _MOST_LINES = 8.6, 6
"""The points in which a table should fit across, and the scoring lines that stay in one piece."""


@dataclass(frozen=True)
class CardFace:
    """One topic, or a face that holds several."""

    title: Markup
    blocks: tuple[Block, ...]
    origin: Position
    kicker: Markup = NOTHING
    """Small words above the title."""
    back: str = COMMON_BACK
    """The set of secret or drawn tasks, or the unit, whose back it has. Such a topic has a card to itself."""
    foot: Prose = NO_PROSE
    run: bool = False
    """It goes on from the topic before, under the same title."""
    marked: bool = False
    """It shows a ruling's mark somewhere."""
    colours: str = ""
    """Of the side whose card it is."""
    air: int = 0
    """How far its lines and blocks are spread to fill it."""
    lines: tuple[float, ...] = ()
    """The height in millimetres of each line for notes."""


@dataclass(frozen=True)
class Back:
    title: Markup
    subtitle: Markup
    note: Markup = NOTHING
    colours: str = ""


def topics_of(words: GameText, area: PictureArea) -> tuple[CardFace, ...]:
    """In the order of play."""
    room, topics = TableRoom(area, _TABLE_TYPE, 0.6), list[CardFace]()
    marks = words.translator.marks_made
    for topic in _topics(words, area):
        blocks = tuple(fitted(block, room) for block in topic.blocks)
        topics.append(replace(topic, blocks=blocks, marked=words.translator.marks_made > marks))
        marks = words.translator.marks_made
    return tuple(topics)


def foot_title(words: GameText, width: float) -> str:
    """The scenario's title, cut short if it would reach the revision mark."""
    title = whole = words.translator.plain(words.scenario.title)
    while (len(title) + 0.4 * sum(map(str.isupper, title))) * _FOOT_LETTER > width - 14:
        title = title[:-1]
    return title if title == whole else title[:-1].rstrip() + "…"


def backs_of(words: GameText) -> dict[str, Back]:
    title = words.line(words.scenario.title)
    backs = {COMMON_BACK: Back(title, words.line(words.game.system.name))}
    for id, tasks in words.scenario.tasks.items():
        if tasks.secret or tasks.drawn:
            note = words.word("card.secret", "Secret: keep face down") if tasks.secret else NOTHING
            backs[id] = Back(words.line(tasks.name), title, note, words.colours(tasks.side))
    for side, units in dealt_units(words).items():
        for id in units:
            name, whose = StatLines(words, card=True).name(id), capital(words.side(side)) if side else title
            backs[f"{_UNIT_BACK}{side}.{id}"] = Back(name, whose, colours=words.colours(side))
    return backs


def _topics(words: GameText, area: PictureArea) -> Iterator[CardFace]:
    """Each is worded only when it is asked for, so that its marks can be counted."""
    for blocks in map_faces(words, area):
        yield CardFace(words.word("card.map", "Map"), tuple(blocks), words.scenario.at("map"))
    for grid in day_grids(words):
        yield CardFace(grid.title, (replace(grid, title=NOTHING),), words.scenario.at("players"))
    groups = groups_of(words.scenario)
    for section in words.scenario.section_order():
        last: Group | None = None
        for grid in timeline_grid(words) if section == "play" else ():
            yield CardFace(grid.title, (replace(grid, title=NOTHING),), words.scenario.at("timeline"))
        for group in (group for group in groups if group.section == section):
            yield _grouped(words, group, run=bool(last and last.loose and group.loose))
            last = group
        if section == "tasks":
            yield from _tasks(words, area, own_cards=False)
        elif section == "victory":
            yield from _victory(words, run=bool(last and last.loose))
        for grid in Victory(words, card=True).rewards(section) if words.scenario.rewards else ():
            yield CardFace(
                grid.title + grid.mark, (replace(grid, title=NOTHING, mark=NOTHING),), words.scenario.at("rewards")
            )
    yield from _tasks(words, area, own_cards=True)
    yield from _units(words)


def _blocks(words: GameText, item: Item, *, leading: bool) -> list[Block]:
    kind, id = item
    match kind:
        case "rule":
            return [rules.rule_passage(words, id, card=True)]
        case "table":
            return list(table_blocks(words, id, card=True))
        case "pool":
            return [pool_block(words, id, card=True)]
        case "deck":
            return [deck_grid(words, id)]
        case "force":
            return list(force_passages(words, id))
        case "unit":
            return [StatLines(words, card=True).unit(id)]
    sequence = words.scenario.sequences[id]
    title, mark = (NOTHING, NOTHING) if leading else (words.line(sequence.name), words.mark(sequence))
    opening = Passage(title=title, mark=mark, body=words.prose(sequence.text), leads=True)
    return [*[opening] * bool(opening.title or opening.body), *rules.step_passages(words, id, card=True)]


def _grouped(words: GameText, group: Group, *, run: bool) -> CardFace:
    blocks = [block for n, item in enumerate(group.items) for block in _blocks(words, item, leading=not n)]
    title = section_title(words, group.section) if group.loose else words.line(group.name)
    if group.items[0][0] == "sequence":
        title += words.mark(words.scenario.sequences[group.items[0][1]])
    elif blocks and blocks[0].title == title:
        title, blocks[0] = title + blocks[0].mark, replace(blocks[0], title=NOTHING, mark=NOTHING)
    return CardFace(title, tuple(blocks), group.origin, run=run)


def _victory(words: GameText, *, run: bool) -> Iterator[CardFace]:
    scenario = words.scenario
    if not (scenario.scoring or scenario.outcomes or scenario.rewards):
        return
    victory = Victory(words, card=True)
    parts: list[Iterable[Block]] = [victory.length(), victory.terms()]
    parts = parts[::-1] if victory.terms_first else parts
    parts += [victory.scoring(_MOST_LINES), victory.terms(late=True), victory.outcomes(), victory.closing()]
    for block in (block for part in (*parts, victory.tables_without_cards()) for block in part):
        yield CardFace(section_title(words, "victory"), (block,), scenario.at("outcomes"), run=run)
        run = True


def _tasks(words: GameText, area: PictureArea, *, own_cards: bool) -> Iterator[CardFace]:
    for id, tasks in words.scenario.tasks.items():
        for task in tasks.options.values() if bool(tasks.secret or tasks.drawn) == own_cards else ():
            text, title = task.card or task.text, words.line(task.name) + words.mark(task)
            blocks: list[Block] = [Passage(body=words.prose(text), style="task")]
            grids = [] if tasks.secret else task_grids(words.scenario, task)
            if task.place and words.scenario.map:
                height = area.height * (_MAP_OVER_TABLE if grids else _TASK_MAP)
                blocks.append(map_illustration(words, area, "task", height, only=task.place))
            for item in grids:
                blocks += _blocks(words, item, leading=False)
            stakes = paragraph(words.line(tasks.card))
            if own_cards:
                kicker, colours = words.line(tasks.name), words.colours(tasks.side)
                yield CardFace(title, tuple(blocks), text.position, kicker, back=id, foot=stakes, colours=colours)
            else:
                blocks += [Passage(body=stakes, style="stakes")] * bool(stakes)
                yield CardFace(joined([words.line(tasks.name), title], " · "), tuple(blocks), text.position)


def _units(words: GameText) -> Iterator[CardFace]:
    lines = StatLines(words, card=True)
    for side, units in dealt_units(words).items():
        whose, colours = capital(words.side(side)) if side else NOTHING, words.colours(side)
        for id, postings in units.items():
            grid, origin = lines.unit(id), lines.units.known[id].at()
            blocks = (replace(grid, title=NOTHING, mark=NOTHING), *postings_block(words, postings))
            back = f"{_UNIT_BACK}{side}.{id}"
            yield CardFace(grid.title + grid.mark, blocks, origin, whose, back=back, colours=colours)
