"""How much room blocks will take, guessed from their words, where measuring would mean another layout."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import ceil

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING, Block, Contents, Grid, Heading, Illustration, Passage, Row, Strip
from publisher.render.views.cards import CardFace
from publisher.translate.text.prose import Prose

_LINE, _LETTERS = 4.35, 57
"""A line of text: its height in millimetres, and how many characters it holds."""
_SMALL_HOLE, _DOUBT = 32, 10
"""Millimetres: a gap at the foot of a page that nobody minds, and how far out an estimate may be."""


def with_map_floated(blocks: Sequence[Block], room: float) -> tuple[Block, ...]:
    """Lets the map wait for the next page while the text runs on, as figures do in books. A miss only leaves a gap."""
    at = next((index for index, block in enumerate(blocks) if isinstance(block, Illustration) and block.svg), 0)
    used = held = 0.0
    for block in blocks[:at]:
        held += _height(block)
        if not block.leads:
            used, held = held if used + held > room else used + held, 0
    hole = left = room - used - held
    if not at or left < _SMALL_HOLE or left > _height(blocks[at]) + _DOUBT:
        return tuple(blocks)
    after = at + 1
    while after < len(blocks) and not isinstance(blocks[after], Heading) and (left > 0 or blocks[after - 1].leads):
        left -= _height(blocks[after])
        after += 1
    if left > _SMALL_HOLE:
        return tuple(blocks)
    steps = list(takewhile(lambda block: isinstance(block, Passage) and block.style == "step", blocks[after:]))
    if sum(map(_height, steps)) - left < room - _height(blocks[at]) - _DOUBT:  # rather than cut a sequence in two
        after += len(steps)
    elif steps and hole < 2 * _SMALL_HOLE:
        return tuple(blocks)
    return (*blocks[:at], *blocks[at + 1 : after], blocks[at], *blocks[after:])


def _lines(words: Markup | Prose, letters: int = _LETTERS) -> int:
    lengths = words.lengths if isinstance(words, Prose) else [_length(words)]
    return sum(ceil(length / letters) for length in lengths)


def _height(block: Block) -> float:
    match block:
        case Heading() | Strip():
            return 17
        case Contents():
            return 15 + 2.6 * len(block.pointers)
        case Passage():
            entries = sum(5.7 + 3.8 * _lines(row[0].text) for row in block.entries)
            text = _LINE * _lines(block.body, 53 if block.style == "briefing" else _LETTERS) + entries
            return 3 + max(text, 3.9 * (_lines(block.title, 15) + len(block.tags)), 6)
        case Grid():
            return 18 + _LINE * _lines(block.body, 78) + 8 * len(block.rows)
        case Illustration():
            return 14 + (block.height or 80) + 2 * len(block.legend)
    return 10


def column_share(blocks: Sequence[Block], room: float) -> float:
    """How many of a handout's columns they fill, in its largest type."""
    return 1.22 * sum(map(_height, blocks)) / room


def card_text_height(card: CardFace, foot: str, width: float) -> float:
    """In the largest type, on a card this wide. It errs on the full side: the foot and some slack count as text."""
    first, *runs = filter(None, [_length(card.kicker), *(n for block in card.blocks for n in _runs(block)), 1])
    runs += [first + len(foot) + 42 + any(isinstance(block, Grid) for block in card.blocks[:1]), 16, *card.foot.lengths]
    rows = [row for block in card.blocks for row in _rows(block)]
    lines = 0.9 * sum(ceil(run * 1.95 / width) + 0.25 for run in runs if run > 3) + 0.5 * len(rows)
    lines -= 0.45 * sum(bool(cell.lead and cell.text) for row in rows for cell in row)
    return 4.6 * lines + sum(block.height for block in card.blocks if isinstance(block, Illustration))


def _rows(block: Block) -> tuple[Row, ...]:
    return block.head + block.rows if isinstance(block, Grid) else block.entries if isinstance(block, Passage) else ()


def _runs(block: Block) -> Iterator[int]:
    """The length of each text that begins a line of a card."""
    title, run = _length(block.title, block.mark), 0
    if isinstance(block, Passage):
        *above, run = list(filter(None, (len(block.number), title, *map(_length, block.tags)))) or [0]
        yield from above
        for length in [0] * block.long * (not block.halves[0]) + block.body.lengths:
            yield run + length
            run = 0
    elif isinstance(block, Grid):
        yield from (title, *block.body.lengths)
    elif isinstance(block, Illustration):
        yield from (*(_length(label) for _, label in block.legend), _length(block.caption))
    for row in _rows(block):
        for cell in row:
            run += _length(cell.lead) + (len(cell.odds.text) + bool(cell.lead or cell.text) if cell.odds else 0)
            if roll := cell.roll:
                run += (0 in roll.pips if roll.pips else len(roll.text)) + roll.or_more
                run += bool(cell.odds or cell.lead or cell.text)
            if cell.lead and cell.text[:1].isalnum():
                yield run
                run = 0
            run += _length(cell.text)
        yield run
        run = 0
    yield from map(_length, block.notes) if isinstance(block, Grid) else [run]


def _length(*words: Markup) -> int:
    return len(NOTHING.join(words).striptags())
