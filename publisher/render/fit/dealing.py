"""Measured blocks dealt onto faces: few faces, evenly filled, nearly in order, and no topic parted needlessly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil

_FACE, _PARTED, _UNLED, _RUN_BROKEN = 100, 150, 100, 0.25
"""What each costs, against 1 for a face that is quite empty."""
_FARTHEST = 3
"""The faces by which a topic may stand out of its order."""

Hand = Sequence[int]
"""The pieces on one face."""


@dataclass(frozen=True)
class Piece:
    """One block of a topic. Heights are millimetres."""

    height: float
    title: float
    """Of the title that it stands under, which takes no room at the top of a face."""
    run: int
    """Pieces of one run stand under one title."""
    opens: bool
    """It is its topic's first."""
    led: bool = False
    """The block before should stay with it."""


@dataclass(frozen=True)
class Deal:
    hands: Sequence[Hand]
    pages: int
    parted: int
    """How many times a topic goes on to another face."""

    @property
    def cards(self) -> int:
        return ceil(self.pages / 2)


def dealt(pieces: Sequence[Piece], room: float) -> Deal:
    """A piece that no face holds gets as many to itself as it takes."""
    deals = []
    for hands in _closed_up(pieces, _in_order(pieces, room), room):
        pages = sum(_pages(height_of(pieces, hand), room) for hand in hands)
        deals.append(Deal(hands, pages, pages - sum(pieces[hand[0]].opens for hand in hands)))
    return min(deals, key=lambda deal: deal.cards)


def _pages(height: float, room: float) -> int:
    return max(ceil(height / room), 1)


def height_of(pieces: Sequence[Piece], hand: Hand) -> float:
    titles = sum(pieces[after].title for before, after in pairwise(hand) if pieces[before].run != pieces[after].run)
    return titles + sum(pieces[index].height for index in hand)


def _in_order(pieces: Sequence[Piece], room: float) -> list[Hand]:
    best = [(0.0, 0)]
    """For each number of pieces: the least cost, and where the last face then starts."""
    for end in range(1, len(pieces) + 1):
        options = []
        for start in reversed(range(end)):
            piece, used = pieces[start], height_of(pieces, range(start, end))
            if used > room and start < end - 1:
                break
            pages = _pages(used, room)
            cost = _FACE * pages + (pages - used / room) ** 2 + _PARTED * (not piece.opens) + _UNLED * piece.led
            options.append((best[start][0] + cost + _RUN_BROKEN * (pieces[start - 1].run == piece.run), start))
        best.append(min(options))
    hands, end = list[Hand](), len(pieces)
    while end:
        hands.insert(0, range(best[end][1], end))
        end = hands[0][0]
    return hands


def _closed_up(pieces: Sequence[Piece], hands: list[Hand], room: float) -> Iterator[list[Hand]]:
    """As they are, and then with one face fewer each time: one whose whole runs find room on faces nearby."""
    yield hands
    sizes = Counter(piece.run for piece in pieces)
    for hand in sorted(hands, key=lambda hand: height_of(pieces, hand)):
        runs = [list(run) for _, run in groupby(hand, lambda index: pieces[index].run)]
        if hand not in hands or any(len(run) < sizes[pieces[run[0]].run] for run in runs):
            continue
        at, others = hands.index(hand), list(hands)
        near = [to for step in range(1, _FARTHEST + 1) for to in (at - step, at + step) if 0 <= to < len(hands)]
        for run in runs:
            # What comes from afar stands last, so that the face keeps its title.
            hosts = (to for to in near if pieces[others[to][0]].opens)
            joined = ((to, (sorted if abs(to - at) == 1 else list)([*others[to], *run])) for to in hosts)
            if not (found := next(((to, new) for to, new in joined if height_of(pieces, new) <= room), None)):
                break
            others[found[0]] = found[1]
        else:
            yield (hands := others[:at] + others[at + 1 :])
