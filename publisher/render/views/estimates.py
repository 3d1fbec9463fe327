"""How much room blocks will take, guessed from their words, where measuring would mean another layout."""

from collections.abc import Sequence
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
    Masthead,
    Passage,
    PictureRow,
    Strip,
    Tier,
)
from publisher.translate.text.prose import Prose

_LINE, _LETTERS = 4.35, 57
"""A line of text: its height in millimetres, and how many characters it holds."""


def _lines(words: Markup | Prose, letters: int = _LETTERS) -> int:
    lengths = words.lengths if isinstance(words, Prose) else [_length(words)]
    return sum(ceil(length / letters) for length in lengths)


def height_of(block: Block) -> float:
    """In a booklet."""
    match block:
        case Heading() | Strip():
            return 17
        case Masthead():
            return 26 + 5 * _lines(block.summary, 70)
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
        case Tier():
            return 34
        case PictureRow():
            return 70
        case Diagram():
            return 18 + _LINE * _lines(block.body, 78) + sum(12 + _LINE * _lines(s.text) for s in block.stages)
    return 10


def column_share(blocks: Sequence[Block], room: float) -> float:
    """How many of a handout's columns they fill, in its largest type."""
    return 1.22 * sum(map(height_of, blocks)) / room


def _length(*words: Markup) -> int:
    return len(NOTHING.join(words).striptags())
