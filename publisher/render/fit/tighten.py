"""Cards and sheets that run over: smaller type first, and only then another page."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from publisher.problems import Problem, error, say
from publisher.render.document import Document
from publisher.render.fit.check import find_misfits
from publisher.render.html.theme import CARD_HEAD_AND_FOOT
from publisher.render.weasy.typesetter import PageLayout, Typesetter

_SHEET_STEPS, _CARD_STEPS = (1, 0.85, 0.77, 0.7), (1, 0.84, 0.7, 0.57)
"""About how much room a text takes at each step of tightening, against the first."""
_RUN_STEP = 1
"""A run of rules starts no tighter than this."""
_SHEET_ROWS = (22, 26)
"""A sheet with more rows than these is not even tried at the first, or the second, step."""
_WORTH_SAVING = 0.3
"""A run of rules is tightened only to save a last card that is less full than this."""


def _tightened(document: Document, steps: dict[str, int]) -> Document:
    def retuned(found: re.Match[str]) -> str:
        return f'id="{found[1]}" data-tight="{steps[found[1]]}"' if found[1] in steps else found[0]

    return replace(document, html=re.sub(r'id="([\w-]+)" data-tight="\d"', retuned, document.html))


def _pages_filled(layout: PageLayout, id: str) -> float:
    """How many pages the element takes, with the last one's share. Its end has the id `<id>-end`."""
    anchors = layout.anchors
    if (last := anchors.get(f"{id}-end")) is None:
        return 1
    page = layout.pages[last]
    used = (page.anchors[f"{id}-end"][1] - page._page_box.content_box_y()) / page._page_box.height
    return last - anchors[id] + min(max(float(used), 0.01), 1)


def _next_step(scale: tuple[float, ...], step: int, filled: float, pages: int = 1) -> int:
    """The first step that should bring it down to `pages`, or the last there is."""
    later = range(step + 1, len(scale))
    return next((to for to in later if filled * scale[to] / scale[step] <= pages), later[-1])


def fit_sheet(document: Document, typesetter: Typesetter) -> PageLayout:
    """A sheet that needs a second page even at its tightest gets room to write in again."""
    step = sum(document.html.count("<tr") > rows for rows in _SHEET_ROWS)
    layout = typesetter.lay_out(_tightened(document, {"sheet": step}))
    while (filled := _pages_filled(layout, "sheet")) > 1:
        if step == len(_SHEET_STEPS) - 1:
            return typesetter.lay_out(_tightened(document, {"sheet": 1}))
        step = _next_step(_SHEET_STEPS, step, filled)
        layout = typesetter.lay_out(_tightened(document, {"sheet": step}))
    return layout


def _guess_filled(html: str, size: tuple[float, float]) -> float:
    """How much of a card its text will take in the largest type. A good guess saves laying the deck out twice."""
    pictures = sum(map(float, re.findall(r'<svg[^>]* class="map"[^>]* height="([\d.]+)mm"', html)))
    html = re.sub(r"<svg.*?</svg>|<h1.*?</h1>", "", html, flags=re.DOTALL)
    pieces = (
        re.sub(r"<[^>]*>", "", piece).strip()
        for piece in re.split(r"</(?:p|li|tr|h2)>(?!</div><div class=.body)|</b>(?=\w)", html)
    )
    lines = sum(ceil(len(piece) * 1.95 / size[0]) + 0.25 for piece in pieces if len(piece) > 3) * 0.9
    lines += 0.5 * html.count("<tr") - 0.45 * html.count('class="lead"')
    return (pictures + lines * 4.6) / (size[1] - CARD_HEAD_AND_FOOT)


def _pages_of(id: str, anchors: dict[str, int]) -> range:
    return range(anchors[id], anchors.get(f"{id}-end", anchors[id]) + 1)


def _too_wide(layout: PageLayout, cards: Iterable[str]) -> list[str]:
    pages = {misfit.page for misfit in find_misfits(layout) if misfit.code in ("text-overflows", "outside-safe-area")}
    anchors = layout.anchors
    return [id for id in cards if pages.intersection(_pages_of(id, anchors))]


def fit_deck(document: Document, typesetter: Typesetter) -> PageLayout:
    steps, runs = {}, set()
    for id, run, html in re.findall(
        r'id="([\w-]+)" data-tight="0"( data-run)?(.*?)id="\1-end"', document.html, re.DOTALL
    ):
        guess = _guess_filled(html, document.size)
        steps[id] = 0 if guess <= 1 else min(_next_step(_CARD_STEPS, 0, guess), _RUN_STEP if run else 2)
        runs |= {id} if run else set()
    while True:
        layout = typesetter.lay_out(_tightened(document, steps))
        changes = {}
        for id, step in steps.items():
            if (filled := _pages_filled(layout, id)) <= 1 or step == len(_CARD_STEPS) - 1:
                continue
            if id not in runs:
                # A block that moves whole to the second card makes a near miss look far worse than it is.
                changes[id] = step + 1 if filled < 1.75 else _next_step(_CARD_STEPS, step, filled)
            elif 0 < filled % 1 < _WORTH_SAVING:
                changes[id] = _next_step(_CARD_STEPS, step, filled, int(filled))
        changes = changes or {id: steps[id] + 1 for id in _too_wide(layout, steps) if steps[id] < len(_CARD_STEPS) - 1}
        if not changes:
            return layout
        steps |= changes


def deck_faces(layout: PageLayout) -> tuple[tuple[tuple[int, int | None], ...], list[Problem]]:
    """Each card's front and back page, and the secret cards that run over."""
    document, anchors = layout.document, layout.anchors
    ids = [face for card in document.cards for face in (card.front, card.reverse) if face and face in anchors]
    pages = {id: _pages_of(id, anchors) for id in ids}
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
