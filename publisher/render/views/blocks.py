"""The pieces that pages are made of. Each block is laid out by `templates/parts/<layout>.html.j2`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar, TypeVar

from markupsafe import Markup

from publisher.model.base import Node, Text
from publisher.problems import Position
from publisher.translate.text.prose import Prose

NOTHING, NO_PROSE = Markup(), Prose()
_KEPT_WHOLE = 340
"""Characters of a passage, about six lines."""


@dataclass(frozen=True)
class Roll:
    """Results of a roll: in digits, and beside them the first and last face of a single die."""

    text: str
    pips: tuple[int, ...] = ()
    or_more: bool = False


@dataclass(frozen=True)
class OddsBar:
    text: str
    share: float


@dataclass(frozen=True)
class Cell:
    text: Markup = NOTHING
    lead: Markup = NOTHING
    """Words set in bold before the text."""
    roll: Roll | None = None
    odds: OddsBar | None = None
    scope: str = ""
    """`row`, `col` or `colgroup` for a heading."""
    span: int = 1
    style: str = ""


Row = tuple[Cell, ...]


@dataclass(frozen=True)
class Pointer:
    """A cross-reference with its page."""

    anchor: str
    name: Markup


@dataclass(frozen=True, kw_only=True)
class Block:
    layout: ClassVar[str]
    anchor: str = ""
    title: Markup = NOTHING
    mark: Markup = NOTHING
    """The marks of the rulings behind it."""
    leads: bool = False
    """It must stay on a page with the block after it."""
    fixed: bool = False
    """Though it is a table or a picture, no later text may come before it."""
    split: bool = False
    """It may be parted at a page's foot, to avoid a hole."""
    source: frozenset[Position] = field(default=frozenset(), compare=False, repr=False)
    """Where the things that it shows are written. The blocks of one thing have the same."""


AnyBlock = TypeVar("AnyBlock", bound=Block)


def showing(blocks: Iterable[AnyBlock], *things: Node | Text | None) -> Iterator[AnyBlock]:
    """Notes what the blocks show. A thing may be joined from several files."""
    source = frozenset(
        place for it in things if it for place in ([it.position] if isinstance(it, Text) else it.positions())
    )
    return (replace(block, source=source) for block in blocks)


@dataclass(frozen=True, kw_only=True)
class Masthead(Block):
    """Opens a chapter of a pack."""

    layout: ClassVar[str] = "masthead"
    kicker: Markup = NOTHING
    summary: Markup = NOTHING
    leads: bool = True


@dataclass(frozen=True, kw_only=True)
class Heading(Block):
    layout: ClassVar[str] = "heading"
    number: int = 0
    leads: bool = True


@dataclass(frozen=True, kw_only=True)
class Subheading(Block):
    layout: ClassVar[str] = "subheading"
    body: Prose = NO_PROSE
    leads: bool = True


@dataclass(frozen=True, kw_only=True)
class Passage(Block):
    """Prose with its name beside it: a rule, a step, a task, a ruling, an example."""

    layout: ClassVar[str] = "passage"
    body: Prose = NO_PROSE
    style: str = ""
    number: str = ""
    tags: tuple[Markup, ...] = ()
    entries: tuple[Row, ...] = ()
    """A short table after the prose."""
    cites: tuple[Pointer, ...] = ()
    """The tables that it uses."""
    pointers: tuple[Pointer, ...] = ()
    """Those of them that do not follow it."""
    named: bool = True
    """Its title is a heading of the document, not just a label."""

    @property
    def halves(self) -> tuple[Prose, Prose]:
        """What stands beside the title and is never split, and the rest, which may go on to the next page."""
        if self._bulk <= _KEPT_WHOLE:
            return self.body, NO_PROSE
        opening, *rest = self.body.split() or [NO_PROSE]
        return (opening, sum(rest, NO_PROSE)) if sum(opening.lengths) <= 3 * _KEPT_WHOLE else (NO_PROSE, self.body)

    @property
    def long(self) -> bool:
        """Too long to be kept on one page without leaving a hole on the page before."""
        if self.split:
            return True
        if self.body and not self.entries and not self.halves[1]:
            return False
        return self._bulk > (_KEPT_WHOLE if self.body else 3 * _KEPT_WHOLE)

    @property
    def _bulk(self) -> int:
        return sum(self.body.lengths) + sum(70 + len(row[0].text.striptags()) for row in self.entries)


@dataclass(frozen=True, kw_only=True)
class Grid(Block):
    layout: ClassVar[str] = "grid"
    body: Prose = NO_PROSE
    head: tuple[Row, ...] = ()
    rows: tuple[Row, ...] = ()
    notes: tuple[Markup, ...] = ()
    style: str = ""

    @property
    def long(self) -> bool:
        cells = sum(40 + len(cell.text) for row in self.rows for cell in row)
        return self.split or len(str(self.body)) + cells > 3200 or len(self.rows) > 20


@dataclass(frozen=True)
class Stage:
    """One box of a diagram."""

    title: Markup
    text: Markup
    number: str = ""
    roll: Roll | None = None
    odds: OddsBar | None = None


@dataclass(frozen=True, kw_only=True)
class Diagram(Block):
    layout: ClassVar[str] = "diagram"
    body: Prose = NO_PROSE
    stages: tuple[Stage, ...] = ()
    style: str = ""
    """`flow` for steps that follow each other, `fan` for dice that lead to results."""


@dataclass(frozen=True, kw_only=True)
class Illustration(Block):
    """A map, or a picture of the author's."""

    layout: ClassVar[str] = "illustration"
    svg: Markup = NOTHING
    height: float = 0
    """In millimetres."""
    address: str = ""
    small: bool = False
    """A picture that would leave half of the page's width empty."""
    description: str = ""
    caption: Markup = NOTHING
    legend: tuple[tuple[Markup, Markup], ...] = ()
    keyed: bool = False
    """Its legend explains numbers that only this map has."""


@dataclass(frozen=True, kw_only=True)
class PictureRow(Block):
    """Small pictures side by side."""

    layout: ClassVar[str] = "picture-row"
    pictures: tuple[Illustration, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PageBreak(Block):
    layout: ClassVar[str] = "page-break"


@dataclass(frozen=True, kw_only=True)
class Strip(Block):
    """A game at a glance."""

    layout: ClassVar[str] = "strip"
    items: tuple[tuple[Markup, Markup], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Contents(Block):
    layout: ClassVar[str] = "contents"
    pointers: tuple[Pointer, ...] = ()
    note: Markup = NOTHING


@dataclass(frozen=True)
class Exit:
    """A result of a battle, and where it leads."""

    when: Markup
    to: Markup
    ends: bool


@dataclass(frozen=True)
class Branch:
    """A battle with its exits; or, without any, a line on its way to a later one. Widths are in per cent."""

    gap: float
    """The room before it."""
    width: float
    number: str = ""
    name: Markup = NOTHING
    exits: tuple[Exit, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Tier(Block):
    """A row of the tree of battles."""

    layout: ClassVar[str] = "tier"
    lines: Markup = NOTHING
    """A picture of the lines from the row above."""
    branches: tuple[Branch, ...] = ()
    fixed: bool = True
