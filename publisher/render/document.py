"""A document before layout, and the master PDF that it becomes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from publisher.problems import Position, Problem
from publisher.translate.text.wordings import Wording

Choices = dict[str, Any]
"""What fitting decides and the template is then told, such as how tightly each card is set."""


@dataclass(frozen=True)
class Document:
    """Everything that shapes one PDF: `html`, `styles`, `assets`, `safe_margin` and `fit_inputs` are its cache key."""

    name: str
    language: str
    html: str
    styles: tuple[str, ...]
    """Style sheets in cascade order, which many documents share."""
    assets: dict[str, Path]
    """The file behind each relative address in the HTML and the styles."""
    origins: tuple[tuple[str, Position], ...] = ()
    """Each text as printed, and the line or catalogue entry that it comes from."""
    wordings: tuple[Wording, ...] = ()
    gaps: tuple[Problem, ...] = ()
    """The missing, fuzzy and faulty entries that it would show."""
    safe_margin: float = 4
    """Millimetres inside the trim that hold no text."""
    render: Callable[..., str] = str
    """The HTML once more, with choices."""
    fit: Callable[[Document], Master] | None = None
    """How it is typeset, if one layout is not enough."""
    fit_inputs: tuple[str, ...] = ()

    def chosen(self, choices: Choices) -> Document:
        return replace(self, html=self.render(**choices))

    def fitted_by(self, fit: Callable[..., Master], *inputs: object) -> Document:
        """`fit` is called with the document and `inputs`, whose `repr` must say all that matters of them."""
        return replace(self, fit=lambda document: fit(document, *inputs), fit_inputs=(*self.fit_inputs, repr(inputs)))


@dataclass(frozen=True)
class Master:
    """A document laid out once, tagged, in RGB and with bleed. Every edition is made from it."""

    pdf: bytes
    page_count: int
    body_pages: int
    """How many pages come before the back cover: all, if there is none."""
    anchors: dict[str, int] = field(default_factory=dict)
    """The page, from 0, of each HTML id."""
    choices: Choices = field(default_factory=dict)
    faces: tuple[tuple[int, int | None], ...] = ()
    """For a deck: each card's front and back page."""
    problems: tuple[Problem, ...] = ()
    source: str = field(default="", compare=False)
    """Its name in the cache, once it is kept there."""
