"""A pack's documents: the players' pack in two forms, a player's record, result slips and table numbers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from publisher.kinds.base import ScenarioKind
from publisher.kinds.booklet import Folded
from publisher.kinds.handout import Leaves
from publisher.kinds.planning import Selection
from publisher.problems import say

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.model.pack import PackGame
    from publisher.model.scenario import Game
    from publisher.render.document import Document
    from publisher.render.html.builder import DocumentBuilder
    from publisher.render.views.game_text import GameText
    from publisher.render.views.pack.event import PackText
    from publisher.translate.text.translator import Translator


class PackKind(ScenarioKind):
    of_packs = waits_for_its_words = True

    @abstractmethod
    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None: ...

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document | None:
        from publisher.model.pack import PackGame

        assert isinstance(game, PackGame)
        return self.compose_pack(builder, game)


def _wording(builder: DocumentBuilder, language: str, *, links: bool) -> Callable[[Game], GameText]:
    from publisher.render.views.game_text import GameText
    from publisher.render.views.pack.linking import ANY_CHAPTER

    return lambda game: GameText(
        game, builder.text_of(game, language, ANY_CHAPTER if links else None).translator, ANY_CHAPTER
    )


def _texts(builder: DocumentBuilder, pack: PackGame) -> list[PackText]:
    """One for each of the document's languages."""
    from publisher.render.views.pack.event import PackText

    return [
        PackText(
            pack.scenario,
            builder.text_of(pack, each),
            {id: builder.text_of(it, each) for id, it in pack.missions.items()},
        )
        for each in builder.languages
    ]


class PackBooklet(Folded, PackKind):
    name, label, styles, urgency = "pack-booklet", say("Booklet"), ("booklet", "pack", "tree"), 2_000_000

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document:
        from publisher.render.fit.pack import fit_pack, in_page_order
        from publisher.render.views.bilingual import together
        from publisher.render.views.book import cover_tiles
        from publisher.render.views.booklet import art_height, covers_of
        from publisher.render.views.pack.chapters import Chapters
        from publisher.render.views.pack.forms import Pages, Run
        from publisher.render.views.parts.wide import BOOKLET_TABLES, TableRoom

        area, languages = builder.area(pack, "text"), builder.languages
        areas, room = builder.areas("text"), TableRoom(area, *BOOKLET_TABLES)
        chapters = {it: Chapters(pack, _wording(builder, it, links=True), areas, area).all() for it in languages}
        pages = [Pages(each, areas, f"{pack.id}-{language}") for language, each in chapters.items()]

        def runs_of(close: Container[str]) -> list[Run]:
            return [in_page_order(run, room, area.height) for each in pages for run in each.runs(close)]

        runs = runs_of(())
        texts = _texts(builder, pack)
        halves = [covers_of(text.words, replace(builder.area(pack, "cover"), languages=len(texts))) for text in texts]
        front = together([replace(half, cover=None, credits=()) for half in halves], languages)
        booklet = replace(halves[0], glance=front.glance, unofficial=front.unofficial)
        height, missions = art_height(texts[0].words, len(texts)), [*texts[0].missions.values()]
        tiles = [] if booklet.cover else cover_tiles(missions, builder.context.area, height)
        view = {"booklet": booklet, "halves": halves, "tiles": tiles, "runs": runs, "close": (), "as_chapter": False}
        document = builder.document("pack.html.j2", pack, game=pack, **view)
        return document.fitted_by(partial(fit_pack, runs_of), [run.anchor for run in runs])

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return translator.word("pack.booklet", "Players' pack"), *self.purposes(translator)


class PackHandout(PackKind, Leaves):
    name, styles = "pack-handout", ("handout", "pack", "tree")

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document:
        from publisher.render.views.handout import Handout
        from publisher.render.views.pack.chapters import Chapters
        from publisher.render.views.pack.forms import handouts_of

        columns, pages, handouts = builder.areas("column"), builder.areas("handout"), dict[str, Handout]()
        for language in builder.languages:
            chapters = Chapters(pack, _wording(builder, language, links=False), columns, pages(pack)).all()
            each = handouts_of(chapters, columns, pages, f"{pack.id}-{language}")
            handouts |= {f"handout-{language}-{number}": handout for number, handout in enumerate(each)}
        return self.document_of(builder, pack, handouts)

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        name, _, at_home = super().offer(translator)
        return name, translator.word("site.pack.handout", "The same pack in two columns, with no cover."), at_home


class Record(PackKind):
    name, label, styles = "pack-sheet", say("Player's record"), ("sheet", "record")

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document:
        from publisher.render.fit.pack import fit_record
        from publisher.render.views.bilingual import together
        from publisher.render.views.pack.record import RecordMaker

        makers = [RecordMaker(text) for text in _texts(builder, pack)]
        records = [together([maker.record() for maker in makers], builder.languages) for _ in range(2)]
        if pack.scenario.campaign:
            return builder.document("record.html.j2", pack, game=pack, records=records, copies=1)
        return builder.document("record.html.j2", pack, game=pack, records=records, copies=2).fitted_by(fit_record)

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("pack.record", "Player's record"),
            translator.word("site.sheet.screen", "A form to fill in on a tablet or a computer."),
            translator.word("site.record.home", "Each player needs one."),
        )


class EventKind(PackKind):
    """Only for a pack with rounds."""

    def suits(self, id: str | None, selection: Selection) -> bool:
        checked = selection.checked.get(str(id))
        return super().suits(id, selection) and (checked is None or checked.is_event)


class Slips(EventKind):
    name, label, styles = "pack-slips", say("Result slips"), ("sheet", "record")

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None:
        from publisher.render.views.bilingual import together
        from publisher.render.views.pack.record import result_slips

        slips = together([tuple(result_slips(text)) for text in _texts(builder, pack)], builder.languages)
        return builder.document("slips.html.j2", pack, game=pack, slips=slips) if slips else None

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("pack.slips", "Result slips"),
            translator.word("site.slips.screen", "A page for each round."),
            translator.word("site.slips.home", "Print enough for every table, and cut them apart."),
        )


class TableNumbers(EventKind):
    name, label, styles = "pack-tables", say("Table numbers"), ("sheet", "record")

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None:
        from publisher.render.views.bilingual import together

        title = together([text.words.line(pack.scenario.title) for text in _texts(builder, pack)], builder.languages)
        numbers = range(1, pack.scenario.table_numbers + 1)
        return builder.document("tables.html.j2", pack, game=pack, event=title, numbers=numbers) if numbers else None

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("pack.tables", "Table numbers"),
            translator.word("site.tables.screen", "Two to a page."),
            translator.word("site.tables.home", "Cut along the solid lines, and fold along the dotted ones."),
        )
