"""A document before layout, and the master PDF that it becomes."""

from dataclasses import dataclass, field
from pathlib import Path

from publisher.problems import Position, Problem


@dataclass(frozen=True)
class CardPlan:
    """One card of a deck, by the HTML ids of its faces."""

    front: str
    back: str
    secret: bool
    """It lies face down among its like, so a continuation card would give it away."""
    origin: Position
    reverse: str | None = None
    """The same card in a second language, which takes the place of the back."""


@dataclass(frozen=True)
class Document:
    """Everything that shapes one PDF: `html`, `styles` and `assets` decide its bytes."""

    name: str
    kind: str
    language: str
    html: str
    styles: tuple[str, ...]
    """Style sheets in cascade order, which many documents share."""
    assets: dict[str, Path]
    """The file behind each relative address in the HTML and the styles."""
    origins: tuple[tuple[str, Position], ...] = ()
    """Each text as printed, and the line or catalogue entry that it comes from."""
    gaps: tuple[Problem, ...] = ()
    """The missing, fuzzy and faulty entries that it would show."""
    safe_margin: float = 4
    """Millimetres inside the trim that hold no text."""
    size: tuple[float, float] = (210, 297)
    """The trimmed page, in millimetres."""
    cards: tuple[CardPlan, ...] = ()


@dataclass(frozen=True)
class Master:
    """A document laid out once, tagged, in RGB and with bleed. Every edition is made from it."""

    pdf: bytes
    html: str
    """The HTML as it was finally laid out."""
    page_count: int
    anchors: dict[str, int] = field(default_factory=dict)
    """The page, from 0, of each HTML id."""
    faces: tuple[tuple[int, int | None], ...] = ()
    """For a deck: each card's front and back page."""
    problems: tuple[Problem, ...] = ()
