"""From what stands on a page to what the editor opens for it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from publisher.load.project import Project
from publisher.model.base import Expr
from publisher.model.quantity import Quantity, find_quantity
from publisher.model.scenario import Game
from publisher.preview.pictures import Pages
from publisher.preview.spots import Number, Spots, Thing
from publisher.problems import Position, ProblemError
from publisher.rules.expressions.figures import Figures
from publisher.translate.catalogues import Catalogues
from publisher.translate.domains import WORDS
from publisher.translate.text.translator import Translator
from publisher.translate.text.wordings import Wording

Target = dict[str, object]
"""A `file` and a `path` in it; or a catalogue's `domain`, `key` and `language`."""
_DRAFT_MARK = WORDS, "draft"
_UNFINISHED = ("faulty", "fuzzy", "missing")


def target_of(thing: Thing) -> Target:
    """A text that the project itself holds, in the language of the page, is edited at its source."""
    if isinstance(thing, Number):
        return {"file": thing.file, "path": thing.path}
    if (
        thing.state == "original"
        and thing.origin.path
        and thing.origin.file
        and not Path(thing.origin.file).is_absolute()
    ):
        return {"file": thing.origin.file, "path": thing.origin.path}
    return {"domain": thing.domain, "key": thing.key, "language": thing.language}


class Tracing:
    """For one PDF. Nothing is looked for until it is asked for."""

    def __init__(self, pages: Pages, wordings: tuple[Wording, ...], project: Project, id: str, language: str) -> None:
        self.pages, self._wordings = pages, wordings
        self._project, self._id, self._language = project, id, language.partition("+")[0]
        needed = (it for it in wordings if it.state in _UNFINISHED and (it.domain, it.key) != _DRAFT_MARK)
        self.waiting = [*{(it.domain, it.key, it.language): it for it in needed}.values()]

    @cached_property
    def _spots(self) -> Spots:
        game = self._project.load(self._id)[0]
        formats = Translator(self._language, Catalogues(self._project)).quantity
        found = [it for each in (game.games if game else ()) for it in _numbers(each, formats)]
        return Spots(self.pages.texts(), self._wordings, dict(reversed(found)), (number for _, number in found))

    def on_page(self, index: int) -> list[dict[str, object]]:
        spots = self._spots.on_page(index)
        return [
            {
                "boxes": boxes,
                "targets": [target_of(thing) for thing in spot.things],
                "label": first.text[:80] if isinstance(first := spot.things[0], Wording) else first.printed,
                "is": first.state if isinstance(first, Wording) else "figure",
            }
            for spot, boxes in zip(spots, self.pages.boxes(index, (it.characters for it in spots)), strict=True)
        ]

    def unfinished(self) -> list[dict[str, object]]:
        """The entries that need work: the faulty first, and otherwise in the order of the pages."""
        pages = {wording: self._spots.place_of(wording) for wording in self.waiting}
        ordered = sorted(pages, key=lambda it: (it.state != "faulty", pages[it] is None, pages[it] or ()))
        return [{"target": target_of(wording), "page": (pages[wording] or [None])[0]} for wording in ordered]


def _numbers(game: Game, formats: Callable[[Quantity], str]) -> Iterator[tuple[str, Number]]:
    """The figures by their names, then without a name each value that is written in place."""
    engine, scenario = Figures(game), game.scenario
    formulas = [
        it for it in scenario.walk() if isinstance(it, Expr) and it.position.path[0] not in ("figures", "examples")
    ]

    def number(position: Position, value: Quantity, uses: Iterable[Position]) -> Number:
        parts = (it.path[:depth] for it in uses for depth in (2, 4))
        return Number(position.file, position.path, formats(value), frozenset(parts))

    for name, figure in scenario.figures.items():
        if name in engine.values:
            uses = (it.position for it in formulas if name in re.findall(r"\w+", it.source))
            yield (
                name,
                number(next((it.position for it in figure.formulas), figure.position), engine.values[name], uses),
            )
    for formula in formulas:
        with suppress(ValueError, ProblemError):
            if (value := find_quantity(formula.source)) is not None:
                yield "", number(formula.position, value, [formula.position])
    for row in (row for table in scenario.tables.values() for row in table.rows.values()):
        with suppress(ProblemError):
            if row.range:
                yield "", number(row.at("range"), engine.span(row.range, row.at("range")), [row.at("range")])
