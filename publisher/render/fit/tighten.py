"""Cards and sheets that run over: smaller type first, and only then another page."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from publisher.problems import Position, error, say
from publisher.render.document import Document, Master
from publisher.render.fit.faults import find_misfits
from publisher.render.typeset import lay_out, master_of

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout

_SHEET_STEPS, _CARD_STEPS = (1, 0.85, 0.77, 0.7), (1, 0.84, 0.7, 0.57)
"""About how much room a text takes at each step of tightening, against the first."""
_RUN_STEP = 1
"""A run of rules starts no tighter than this."""
_SHEET_ROWS = (22, 26)
"""A sheet with more rows than these is not even tried at the first, or the second, step."""
_WORTH_SAVING = 0.3
"""A run of rules is tightened only to save a last card that is less full than this."""


@dataclass(frozen=True)
class FacePlan:
    """One face of a deck, by HTML ids."""

    id: str
    back: str
    guess: float
    """How much of the card its text will take in the largest type. A good guess saves a layout."""
    run: bool
    secret: bool
    """It lies face down among its like, so a continuation card would give it away."""
    origin: Position = field(repr=False)


def _pages_filled(layout: PageLayout, id: str) -> float:
    """How many pages the element takes, with the last one's share. Its end has the id `<id>-end`."""
    anchors = layout.anchors
    if (last := anchors.get(f"{id}-end")) is None:
        return 1
    return last - anchors[id] + min(max(layout.top_of(f"{id}-end", last) / layout.text_height(last), 0.01), 1)


def _next_step(scale: tuple[float, ...], step: int, filled: float, pages: int = 1) -> int:
    """The first step that should bring it down to `pages`, or the last there is."""
    later = range(step + 1, len(scale))
    return next((to for to in later if filled * scale[to] / scale[step] <= pages), later[-1])


def fit_sheet(document: Document, rows: int) -> Master:
    """A sheet that needs a second page even at its tightest gets room to write in again, and whole tables."""
    steps = {"sheet": sum(rows > most for most in _SHEET_ROWS), "long": 0}
    while (filled := _pages_filled(layout := lay_out(document.chosen({"tight": steps})), "sheet")) > 1:
        if steps["sheet"] == len(_SHEET_STEPS) - 1:
            steps = {"sheet": 1, "long": 1}
            layout = lay_out(document.chosen({"tight": steps}))
            break
        steps["sheet"] = _next_step(_SHEET_STEPS, steps["sheet"], filled)
    return master_of(layout, {"tight": steps})


def _pages_of(id: str, anchors: dict[str, int]) -> range:
    return range(anchors[id], anchors.get(f"{id}-end", anchors[id]) + 1) if id in anchors else range(0)


def _too_wide(layout: PageLayout, cards: Iterable[str]) -> list[str]:
    pages = {misfit.page for misfit in find_misfits(layout) if misfit.code in ("text-overflows", "outside-safe-area")}
    anchors = layout.anchors
    return [id for id in cards if pages.intersection(_pages_of(id, anchors))]


def fit_deck(document: Document, cards: Sequence[Sequence[FacePlan]]) -> Master:
    """A card has one face, or a second in another language that takes the place of its back."""
    faces = [face for card in cards for face in card]
    steps = {
        face.id: 0 if face.guess <= 1 else min(_next_step(_CARD_STEPS, 0, face.guess), _RUN_STEP if face.run else 2)
        for face in faces
    }
    while True:
        layout = lay_out(document.chosen({"tight": steps}))
        changes = {}
        for face in faces:
            step, filled = steps[face.id], _pages_filled(layout, face.id)
            if filled <= 1 or step == len(_CARD_STEPS) - 1:
                continue
            if not face.run:
                # A block that moves whole to the second card makes a near miss look far worse than it is.
                changes[face.id] = step + 1 if filled < 1.75 else _next_step(_CARD_STEPS, step, filled)
            elif 0 < filled % 1 < _WORTH_SAVING:
                changes[face.id] = _next_step(_CARD_STEPS, step, filled, int(filled))
        changes = changes or {id: steps[id] + 1 for id in _too_wide(layout, steps) if steps[id] < len(_CARD_STEPS) - 1}
        if not changes:
            return _paired(master_of(layout, {"tight": steps}), document, cards)
        steps |= changes


def _paired(master: Master, document: Document, cards: Sequence[Sequence[FacePlan]]) -> Master:
    """With each card's front and back page, and the secret cards that run over."""
    faces: list[tuple[int, int | None]] = []
    problems = []
    for card, *second in cards:
        fronts, back = _pages_of(card.id, master.anchors), master.anchors.get(card.back)
        for front, reverse in zip_longest(fronts, _pages_of(second[0].id, master.anchors) if second else ()):
            faces.append((reverse, back) if front is None else (front, back if reverse is None else reverse))
        if card.secret and len(fronts) > 1:
            message = say(
                "{document} ({language}): this secret task does not fit its card, and a second card would give it away",
                document=document.name,
                language=document.language,
            )
            hint = say("give the task a shorter `card` wording, or shorten its translation")
            problems.append(error("secret-card-overflows", card.origin, message, hint))
    return replace(master, faces=tuple(faces), problems=(*problems, *master.problems))
