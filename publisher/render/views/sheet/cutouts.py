"""Fold-over slips for secrets, and counters."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, joined
from publisher.rules import counts


@dataclass(frozen=True)
class FoldedSlip:
    name: Markup
    whose: Markup
    text: Markup
    options: tuple[Markup, ...]
    lines: int
    colours: str


@dataclass(frozen=True)
class Counter:
    name: Markup
    number: str
    style: str
    """Tells the kinds apart, in greyscale too."""
    colours: str


def slips_of(words: GameText) -> Iterator[FoldedSlip]:
    scenario = words.scenario
    for leg in words.legs():
        for tasks in scenario.tasks.values():
            if tasks.secret:
                names = tuple(words.line(task.name) for task in tasks.options.values())
                whose = joined([leg, words.side(tasks.side) if tasks.side else ""], " · ")
                text = words.word("slip.task", "Tick your task, and note any place that it asks you to choose.")
                yield FoldedSlip(words.line(tasks.name), whose, text, names, 2, words.colours(tasks.side))
        for slip in scenario.slips.values():
            name, options = words.line(slip.name) + words.mark(slip), tuple(map(words.line, slip.options.values()))
            lines = counts.lines_of(slip, words.figures)
            for side in words.sides_of(slip.side) or [""]:
                whose = joined([leg, words.side(side) if side else ""], " · ")
                yield FoldedSlip(name, whose, words.line(slip.text), options, lines, words.colours(side))


def counters_of(words: GameText) -> Iterator[Counter]:
    for index, marker in enumerate(words.scenario.markers.values()):
        whose = Markup("<small>{}</small>").format(words.side(marker.side)) if marker.side else NOTHING
        for number in range(1, counts.counters_of(marker, words.figures) + 1):
            name, label = words.line(marker.name) + whose, str(number) if marker.numbered else ""
            yield Counter(name, label, f"kind-{index % 4}", words.colours(marker.side))
