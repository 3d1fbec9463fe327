"""A handout in the largest type that keeps it to one side, or else to one sheet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from publisher.render.document import Document, Master
from publisher.render.typeset import lay_out, master_of

if TYPE_CHECKING:
    from publisher.render.weasy.layout import PageLayout

_ROOM = (1, 0.87, 0.76, 0.68, 0.62, 0.59)
"""About how much room a text takes at each step of tightening, against the first."""
_CHOICES = (*((step, 1) for step in range(4)), *((step, 2) for step in range(1, len(_ROOM))))
"""Each step with the sides that it may fill, in order of preference."""
_LONG, _SLACK = 3, 0.97
"""The step for what takes several sheets; the share of the room that is counted on, as tables do not split."""
_FEW_LINES, _NEARLY_FULL = 0.1, 0.8
"""Shares of a side, between which the text is dealt evenly to both columns."""


def _sides_filled(layout: PageLayout, id: str, column: float) -> float:
    pages, end = layout.anchors, f"{id}-end"
    if id not in pages or (last := pages.get(end)) is None:
        return 0  # a club's template lays the text out in its own way
    depth = min(layout.top_of(end, last) / layout.text_height(last), 1)
    return last - pages[id] + max((layout.left_of(end, last) > column) + depth, 0.01) / 2


def _choice(sides: float, filled: Mapping[int, float]) -> int:
    """For a text of this many sides in the largest type. What was `filled` at a step counts for more than a guess."""
    for step, most in _CHOICES:
        if step not in filled and any(other > step and took > most for other, took in filled.items()):
            continue
        if filled.get(step, sides * _ROOM[step] / _SLACK) <= most:
            return step
        if most == 2 and any(took <= most for took in filled.values()):
            return min(other for other, took in filled.items() if took <= most)
    tightest = len(_ROOM) - 1
    return _LONG if tightest in filled or sides * _ROOM[tightest] > 2.4 else tightest


def fit_handout(document: Document, guesses: Mapping[str, float], column: float) -> Master:
    """`guesses` has the sides that each language may fill in the largest type. A good one saves a layout."""
    filled: dict[str, dict[int, float]] = {id: {} for id in guesses}
    steps = {id: _choice(sides, {}) for id, sides in guesses.items()}
    while True:
        layout, settled = lay_out(document.chosen({"tight": steps})), dict(steps)
        for id, step in steps.items():
            if step not in filled[id]:
                filled[id][step] = sides = _sides_filled(layout, id, column)
                settled[id] = _choice(sides / _ROOM[step], filled[id])
        if settled == steps:
            break
        steps = settled
    if short := [id for id, step in steps.items() if _FEW_LINES < filled[id][step] < _NEARLY_FULL]:
        layout = lay_out(document.chosen(choices := {"tight": steps, "even": short}))
        if not (master := master_of(layout, choices)).problems:
            return master
        layout = lay_out(document.chosen({"tight": steps}))
    master, smallest = master_of(layout, {"tight": steps}), {"tight": dict.fromkeys(steps, len(_ROOM) - 1)}
    if master.choices != smallest and any(problem.code == "text-overflows" for problem in master.problems):
        return master_of(lay_out(document.chosen(smallest)), smallest)  # a table is wider than the page
    return master
