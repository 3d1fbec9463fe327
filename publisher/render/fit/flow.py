"""The cheapest way to break blocks into pages, given their heights.

A page may end early, a picture or a table may wait for the next page, and a long block may be split. A hole costs most.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from publisher.render.views.blocks import Block, Diagram, Grid, Heading, Illustration, Passage, PictureRow, Subheading

LARGEST_HOLE = 0.25
"""Of a page's height."""
_PAGE, _HOLE, _UNLED, _OUT_OF_SECTION, _STILL_WAITING, _OVERTAKEN = 3, 100, 5, 6, 2, 5
_WAITING_PICTURE, _WAITING_TABLE, _SPLIT_TEXT, _SPLIT_TABLE = 0.5, 1.5, 0.7, 4
"""What each costs. A hole's is for a whole page of it beyond the largest."""
_OPENING, _SPLIT_LOSS = 24, 10
"""Millimetres: what a split block needs at a page's foot, and what it may grow by."""
_FEWEST_ROWS = 4


@dataclass(frozen=True)
class Page:
    blocks: tuple[int, ...]
    """The numbers of those that begin on it."""
    filled: float
    runs_on: bool = False
    """Its last block is split."""


@dataclass(frozen=True)
class _Start:
    """Where a page begins."""

    next: int = 0
    carried: float = 0
    """What is left of a split block."""
    waiting: tuple[int, ...] = ()


def _is_step(block: Block) -> bool:
    return isinstance(block, Passage) and block.style == "step"


def _splitting(block: Block) -> float | None:
    """What it costs, if it can be done."""
    match block:
        case Passage() if block.long or len(block.entries) > 1:
            return _SPLIT_TEXT
        case Grid() if block.long or (not block.head and len(block.rows) > 1):
            return _SPLIT_TEXT
        case Grid() if len(block.rows) >= _FEWEST_ROWS:
            return _SPLIT_TABLE
        case Diagram() if len(block.stages) >= _FEWEST_ROWS:
            return _SPLIT_TABLE
    return None


class _Breaker:
    def __init__(self, blocks: Sequence[Block], heights: Sequence[float], room: float, may_split: bool) -> None:
        self.blocks, self.heights, self.room, self.may_split = blocks, heights, room, may_split

    def pages(self) -> list[Page]:
        queue: list[tuple[float, int, _Start, _Start | None, Page | None]] = [(0, 0, _Start(), None, None)]
        came: dict[_Start, tuple[_Start | None, Page | None]] = {}
        ties, end = count(1), _Start(len(self.blocks))
        while end not in came:
            cost, _, start, before, page = heapq.heappop(queue)
            if start not in came:
                came[start] = before, page
                for more, page, after in self._ends(start):
                    empty = 0 if after == end else 1 - page.filled / self.room
                    more += _PAGE + 4 * empty**2 + (empty > LARGEST_HOLE - 0.01) * (5 + _HOLE * (empty - LARGEST_HOLE))
                    heapq.heappush(queue, (cost + more, next(ties), after, start, page))
        pages = []
        while (last := came[end])[0] and last[1]:
            end = last[0]
            pages.append(last[1])
        return pages[::-1]

    def _ends(self, start: _Start) -> Iterator[tuple[float, Page, _Start]]:
        """Each way for the page to end, with its cost."""
        if start.carried > self.room:
            yield 0, Page((), self.room, runs_on=True), replace(start, carried=start.carried - self.room)
            return
        at, waiting, cost, page, due = start.next, start.waiting, 0.0, Page((), start.carried), bool(start.waiting)
        while True:
            if due and self._is_between_things(at, page):
                due = False
                if (filled := page.filled + sum(self.heights[n] for n in waiting)) <= self.room or not page.filled:
                    page, waiting = Page(page.blocks + waiting, min(filled, self.room)), ()
            last = self.blocks[page.blocks[-1]] if page.blocks else None
            if page.filled and not isinstance(last, Heading | Subheading):
                unled = _UNLED * bool(last and last.leads and at < len(self.blocks))
                uses = isinstance(last, Passage) and last.cites != last.pointers
                yield cost + unled + _WAITING_TABLE * uses + _STILL_WAITING * due, page, _Start(at, 0, waiting)
            if at == len(self.blocks):
                if isinstance(last, Heading | Subheading):
                    yield cost, page, _Start(at, 0, waiting)
                return
            block, height, hole = self.blocks[at], self.heights[at], self.room - page.filled
            loose = () if waiting else self._loose(at, last)
            if isinstance(block, Heading) and waiting:
                cost += _OUT_OF_SECTION * (1 if isinstance(self.blocks[waiting[0]], Illustration | PictureRow) else 4)
            if isinstance(block, Grid) and waiting and isinstance(self.blocks[waiting[0]], Grid):
                cost += _OVERTAKEN
            if height > hole:
                split, whole = _splitting(block), Page((*page.blocks, at), self.room, runs_on=True)
                rest = _Start(at + 1, 5 * round((height - hole + _SPLIT_LOSS) / 5), waiting)
                if self.may_split and split is not None and hole >= _OPENING:
                    yield cost + split, whole, rest
                elif all(isinstance(self.blocks[n], Heading | Subheading) for n in page.blocks) and not start.carried:
                    yield cost + _HOLE, whole, rest  # no page holds it
            if loose and sum(self.heights[n] for n in loose) > hole and page.filled:
                cost += _WAITING_TABLE if isinstance(block, Grid | Diagram) else _WAITING_PICTURE
                at, waiting = at + len(loose), loose
            elif height > hole:
                return
            else:
                at, page = at + 1, Page((*page.blocks, at), page.filled + height)

    def _is_between_things(self, at: int, page: Page) -> bool:
        """Not after a heading, inside a list of steps, or between a rule and its table."""
        if page.blocks and self.blocks[page.blocks[-1]].leads:
            return False
        if not 0 < at < len(self.blocks):
            return True
        before, after = self.blocks[at - 1 : at + 1]
        is_its_table = isinstance(before, Passage) and any(grid.anchor == after.anchor for grid in before.cites)
        return not (is_its_table or (_is_step(before) and _is_step(after)))

    def _loose(self, at: int, before: Block | None) -> tuple[int, ...]:
        """The picture or table here, with any that it leads, if later text may come before them."""
        end = next((n for n in range(at, len(self.blocks)) if not self.blocks[n].leads), at) + 1
        kinds = Illustration | PictureRow | Diagram | Grid
        if end == len(self.blocks) or not all(
            isinstance(each, kinds) and not each.fixed for each in self.blocks[at:end]
        ):
            return ()
        if before and before.leads and (not isinstance(before, Heading) or isinstance(self.blocks[end], Heading)):
            return ()
        return tuple(range(at, end)) if sum(self.heights[at:end]) <= self.room else ()


def paginated(blocks: Sequence[Block], heights: Sequence[float], room: float, *, may_split: bool = True) -> list[Page]:
    """`heights` include the gap above each block."""
    return _Breaker(blocks, heights, room, may_split).pages()
