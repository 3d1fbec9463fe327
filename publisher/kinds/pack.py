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
from publisher.kinds.sheet import Sheet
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

    def suits(self, id: str | None, selection: Selection) -> bool:
        checked = selection.checked.get(str(id))
        return super().suits(id, selection) and not (checked and self.option in checked.needless)

    @abstractmethod
    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None: ...

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document | None:
        from publisher.model.pack import PackGame

        assert isinstance(game, PackGame)
        return self.compose_pack(builder, game)


def needless_for(game: Game) -> tuple[str, ...]:
    """The documents, by `--kind`, for which a pack has no use."""
    from publisher.model.pack import Pack

    if not isinstance(pack := game.scenario, Pack):
        return ()
    rounds = any(slot.is_game for slot in pack.schedule.values())
    needed = {"scoring": pack.scores_itself, "slips": rounds, "tables": rounds and pack.table_numbers}
    return tuple(option for option, is_needed in needed.items() if not is_needed)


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
        from publisher.render.fit.pack import fit_form
        from publisher.render.views.bilingual import together
        from publisher.render.views.pack.record import RecordMaker

        makers = [RecordMaker(text) for text in _texts(builder, pack)]
        records = [together([maker.record() for maker in makers], builder.languages) for _ in range(2)]
        ways = [(2, False), (2, True)] * (not pack.scenario.campaign) + [(1, False), (1, True), (1, False)]
        attempts = [{"copies": copies, "close": close} for copies, close in ways]
        return builder.document("record.html.j2", pack, game=pack, records=records, **attempts[0]).fitted_by(
            fit_form, 1, attempts
        )

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("pack.record", "Player's record"),
            translator.word("site.sheet.screen", "A form to fill in on a tablet or a computer."),
            translator.word("site.record.home", "Each player needs one."),
        )


class RulebookSheet(PackKind):
    """The scoring sheet of the missions that have no file."""

    name, label, styles = "pack-scoring", say("Scoring sheet"), ("sheet",)

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None:
        return Sheet().compose_scenario(builder, pack)

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return Sheet().offer(translator)


class Slips(PackKind):
    name, label, styles = "pack-slips", say("Result slips"), ("sheet", "record")

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None:
        from publisher.render.fit.pack import fit_form
        from publisher.render.views.bilingual import together
        from publisher.render.views.pack.record import result_slips

        slips = together([tuple(result_slips(text)) for text in _texts(builder, pack)], builder.languages)
        document = builder.document("slips.html.j2", pack, game=pack, slips=slips, fewer=0)
        return document.fitted_by(fit_form, len(slips), [{"fewer": count} for count in range(3)])

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("pack.slips", "Result slips"),
            translator.word("site.slips.screen", "A page for each round."),
            translator.word("site.slips.home", "Print enough for every table, and cut them apart."),
        )


class TableNumbers(PackKind):
    name, label, styles = "pack-tables", say("Table numbers"), ("sheet", "record")

    def compose_pack(self, builder: DocumentBuilder, pack: PackGame) -> Document | None:
        from publisher.render.views.bilingual import together

        title = together([text.words.line(pack.scenario.title) for text in _texts(builder, pack)], builder.languages)
        numbers = range(1, pack.scenario.table_numbers + 1)
        return builder.document("tables.html.j2", pack, game=pack, event=title, numbers=numbers)

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("pack.tables", "Table numbers"),
            translator.word("site.tables.screen", "Two to a page."),
            translator.word("site.tables.home", "Cut along the solid lines, and fold along the dotted ones."),
        )
