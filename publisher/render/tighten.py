"""Cards and sheets that run over: smaller type first, and only then another page."""

import re
from dataclasses import replace
from itertools import pairwise, zip_longest

from publisher.problems import Problem, error, say
from publisher.render.document import Document
from publisher.render.printer import Layout, Printer

_TIGHTEST = 2
_ROOM_TAKEN = (1, 0.86, 0.74)
"""About how much room a text takes at each step of tightening, against the first."""
_WORTH_SAVING = 0.3
"""A run of rules is tightened only to save a last card that is less full than this."""


def _tightened(document: Document, steps: dict[str, int]) -> Document:
    def retuned(found: re.Match[str]) -> str:
        return f'id="{found[1]}" data-tight="{steps[found[1]]}"' if found[1] in steps else found[0]

    return replace(document, html=re.sub(r'id="([\w-]+)" data-tight="\d"', retuned, document.html))


def _pages_filled(layout: Layout, id: str) -> float:
    """How many pages the element takes, with the last one's share. Its end has the id `<id>-end`."""
    anchors = layout.anchors
    if (last := anchors.get(f"{id}-end")) is None:
        return 1
    page = layout.pages[last]
    used = (page.anchors[f"{id}-end"][1] - page._page_box.content_box_y()) / page._page_box.height
    return last - anchors[id] + min(max(float(used), 0.01), 1)


def _next_step(filled: float, step: int, pages: int = 1) -> int:
    """The first step that should bring it down to `pages`, or the last there is."""
    later = range(step + 1, _TIGHTEST)
    return next((to for to in later if filled * _ROOM_TAKEN[to] / _ROOM_TAKEN[step] <= pages), _TIGHTEST)


def fit_sheet(document: Document, printer: Printer) -> Layout:
    """A sheet that needs a second page even at its tightest gets its full size back."""
    layout = roomy = printer.lay_out(document)
    step = 0
    while (filled := _pages_filled(layout, "sheet")) > 1:
        if step == _TIGHTEST:
            return roomy
        step = _next_step(filled, step)
        layout = printer.lay_out(_tightened(document, {"sheet": step}))
    return layout


def fit_deck(document: Document, printer: Printer) -> Layout:
    steps = dict.fromkeys((face for card in document.cards for face in (card.front, card.reverse) if face), 0)
    runs = set(re.findall(r'id="([\w-]+)" data-tight="\d" data-run', document.html))
    while True:
        layout = printer.lay_out(_tightened(document, steps))
        changes = {}
        for id, step in steps.items():
            if (filled := _pages_filled(layout, id)) <= 1 or step == _TIGHTEST:
                continue
            if id not in runs:
                changes[id] = _next_step(filled, step)
            elif 0 < filled % 1 < _WORTH_SAVING:
                changes[id] = _next_step(filled, step, int(filled))
        if not changes:
            return layout
        steps |= changes


def deck_faces(layout: Layout) -> tuple[tuple[tuple[int, int | None], ...], list[Problem]]:
    """Each card's front and back page, and the secret cards that run over."""
    document, anchors = layout.document, layout.anchors
    ids = {face for card in document.cards for face in (card.front, card.back, card.reverse) if face in anchors}
    starts = sorted((anchors[id], id) for id in ids if id)
    pages = {id: range(start, end) for (start, id), (end, _) in pairwise([*starts, (layout.page_count, "")])}
    faces: list[tuple[int, int | None]] = []
    problems = []
    for card in document.cards:
        fronts, back = pages.get(card.front, range(0)), anchors.get(card.back)
        for front, reverse in zip_longest(fronts, pages.get(card.reverse or "", ())):
            faces.append((reverse, back) if front is None else (front, back if reverse is None else reverse))
        if card.secret and len(fronts) > 1:
            message = say(
                "{document} ({language}): this secret task does not fit its card, and a second card would give it away",
                document=document.name,
                language=document.language,
            )
            hint = say("give the task a shorter `card` wording, or shorten its translation")
            problems.append(error("secret-card-overflows", card.origin, message, hint))
    return tuple(faces), problems
