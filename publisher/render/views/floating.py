"""Lets the map wait for the top of the next page while the text runs on, as figures do in books."""

import re
from collections.abc import Sequence
from itertools import takewhile
from math import ceil

from markupsafe import Markup

from publisher.render.views.blocks import Block, Contents, Grid, Heading, Illustration, Passage, Strip

_LINE, _LETTERS = 4.35, 57
"""A line of text: its height in millimetres, and how many characters it holds."""
_SMALL_HOLE, _DOUBT = 32, 10
"""Millimetres: a gap at the foot of a page that nobody minds, and how far out an estimate may be."""


def with_map_floated(blocks: Sequence[Block], room: float) -> tuple[Block, ...]:
    """Heights are estimated, since measuring them would mean laying the booklet out twice. A miss only leaves a gap."""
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


def _lines(words: Markup, letters: int = _LETTERS) -> int:
    return sum(ceil(len(part.striptags()) / letters) for part in map(Markup, re.split(r"</(?:p|li)>", words)))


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
            found = re.search(r'height="([\d.]+)mm"', block.svg)
            return 14 + (float(found[1]) if found else 80) + 2 * len(block.legend)
    return 10
