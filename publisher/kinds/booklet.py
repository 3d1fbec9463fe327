"""The booklet: a scenario to read beforehand, folded and stapled."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from publisher.kinds.base import Kind, ScenarioKind
from publisher.problems import say

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.model.collection import Collection
    from publisher.model.scenario import Game
    from publisher.press.settings import PrintSettings
    from publisher.render.document import Document, Master
    from publisher.render.html.builder import DocumentBuilder
    from publisher.translate.text.translator import Translator

_MOST_STAPLED = 64


class Folded(Kind):
    """Pages of half a sheet, brought to a multiple of four."""

    both_sides = is_folded = True

    def page_size(self, settings: Collection) -> tuple[float, float]:
        return {"a4": (148, 210), "letter": (139.7, 215.9)}[settings.paper]

    def home(self, master: Master, settings: PrintSettings, slug: bytes, filler: bytes) -> bytes:
        from publisher.press.editions import home_booklet

        return home_booklet(master.pdf, settings, filler=filler, slug=slug, body_pages=master.body_pages)

    def press(self, master: Master, settings: PrintSettings, filler: bytes) -> bytes:
        from publisher.press.editions import press_booklet

        return press_booklet(master.pdf, settings, filler=filler, body_pages=master.body_pages)

    def finishing(self, translator: Translator, pages: int) -> Markup:
        word = translator.word
        if pages > _MOST_STAPLED:
            return word(
                "job.bound", "Colour on both sides (4/4). Single pages, cover included. Perfect or wire binding."
            )
        return word("job.stapled", "Colour on both sides (4/4). Single pages, cover included. Fold and saddle-stitch.")

    def purposes(self, translator: Translator) -> tuple[Markup, Markup]:
        return (
            translator.word("site.booklet.screen", "The full rules, page by page, with links."),
            translator.word("site.booklet.home", "Print on both sides at actual size, then fold and staple."),
        )


class Booklet(Folded, ScenarioKind):
    name, label, styles, urgency = "booklet", say("Booklet"), ("booklet",), 1_000_000

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document:
        from publisher.render.fit.booklet import fit_booklet
        from publisher.render.fit.facing import fit_facing
        from publisher.render.views.bilingual import together
        from publisher.render.views.booklet import Booklet as Half
        from publisher.render.views.booklet import booklet_of
        from publisher.render.views.parts.wide import BOOKLET_TABLES, TableRoom, fitted

        area, cover = builder.area(game, "text"), replace(builder.area(game, "cover"), languages=len(builder.languages))
        room, halves = TableRoom(area, *BOOKLET_TABLES), list[Half]()
        for language, link in zip(builder.languages, (game.id, f"{game.id}-second"), strict=False):
            half = booklet_of(builder.text_of(game, language, link), area, cover, halves[0].is_long if halves else None)
            halves.append(replace(half, blocks=tuple(fitted(block, room) for block in half.blocks)))
        front = together([replace(half, blocks=(), cover=None, credits=()) for half in halves], builder.languages)
        booklet = replace(halves[0], glance=front.glance, unofficial=front.unofficial)
        spreads = [(0, len(booklet.blocks))]
        view = {"game": game, "booklet": booklet, "halves": halves, "spreads": spreads, "as_chapter": False}
        document = builder.document("booklet.html.j2", game, **view)
        if len(halves) == 1:
            return document.fitted_by(partial(fit_booklet, booklet), area.height)
        return document.fitted_by(partial(fit_facing, halves), builder.size[0], area.height)

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return translator.word("site.booklet", "Booklet"), *self.purposes(translator)
