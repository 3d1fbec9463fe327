"""A scenario in a language, as the HTML of its booklet, its cards or its scoring sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.render.book import book_matter
from publisher.render.document import CardPlan, Document
from publisher.render.html.addresses import calculator_code
from publisher.render.html.builder import DocumentBuilder, RenderContext
from publisher.render.html.theme import (
    BOOKLET_HEAD_AND_FOOT,
    BOOKLET_MARGIN,
    BOOKLET_PAGES,
    CARD_HEAD_AND_FOOT,
    CARD_MARGIN,
    CARDS,
    PAPERS,
)
from publisher.render.views.bilingual import twinned
from publisher.render.views.booklet import booklet_of
from publisher.render.views.cards import COMMON_BACK, backs_of, cards_of, foot_title
from publisher.render.views.floating import with_map_floated
from publisher.render.views.job import JobFile, job_grid
from publisher.render.views.sheet.sheet import sheet_of
from publisher.translate.catalogues import Catalogues

T = TypeVar("T")
_SLUG = (130, 3)


class Composer:
    """A language may be two, as in `pl+fr`."""

    def __init__(self, project: Project, catalogues: Catalogues, settings: Collection, draft: bool = False) -> None:
        self.context, self.settings = RenderContext(project, catalogues, settings, draft), settings

    def compose(self, game: Game, kind: str, language: str) -> Document | None:
        """None when the scenario has nothing for this kind of document."""
        job = DocumentBuilder(self.context, game.id, kind, language, [game])
        return {"booklet": self._booklet, "cards": self._cards, "sheet": self._sheet}[kind](job, game)

    def book(self, games: Sequence[Game], language: str) -> Document:
        """All that the whole book adds to its chapters, before their pages are known."""
        front, back = book_matter(self.context, games, language, {})
        return replace(front, html=front.html + back.html, gaps=tuple(dict.fromkeys(front.gaps + back.gaps)))

    def filler(self, language: str) -> Document:
        """Useful pages that bring a booklet to a multiple of four."""
        job = DocumentBuilder(self.context, "filler", "filler", language, [])
        return job.document("filler.html.j2", BOOKLET_PAGES[self.settings.paper], ["booklet"])

    def slug(self, kind: str, language: str) -> Document:
        """The line in a home sheet's margin that says how to print it."""
        job = DocumentBuilder(self.context, "slug", "slug", language.partition("+")[0], [])
        document = job.document(
            "slug.html.j2", _SLUG, ["slug"], sides="one" if kind == "sheet" else self.settings.duplex
        )
        return replace(document, safe_margin=0)

    def job_sheet(self, language: str, files: Sequence[JobFile]) -> Document:
        job = DocumentBuilder(self.context, "job-sheet", "job", language.partition("+")[0], [])
        return job.document(
            "job.html.j2", PAPERS[self.settings.paper], ["sheet"], block=job_grid(job.translator(), files)
        )

    def _booklet(self, job: DocumentBuilder, game: Game) -> Document:
        size = BOOKLET_PAGES[self.settings.paper]
        area = self.context.area(game, size[0] - 2 * BOOKLET_MARGIN)
        links = [game.id, f"{game.id}-second"]
        halves = [
            booklet_of(job.text_of(game, each, link), area) for each, link in zip(job.languages, links, strict=False)
        ]
        front = _together(job, [replace(half, blocks=(), cover=None, credits=()) for half in halves])
        booklet = replace(halves[0], glance=front.glance, unofficial=front.unofficial)
        if len(halves) == 1:
            booklet = replace(booklet, blocks=with_map_floated(booklet.blocks, size[1] - BOOKLET_HEAD_AND_FOOT))
        return job.document("booklet.html.j2", size, ["booklet"], game=game, booklet=booklet, halves=halves)

    def _cards(self, job: DocumentBuilder, game: Game) -> Document | None:
        width, height = size = CARDS[self.settings.card_size]
        area = self.context.area(game, width - 2 * CARD_MARGIN)
        wordings = [job.text_of(game, language) for language in job.languages]
        decks = [cards_of(words, area, height - CARD_HEAD_AND_FOOT) for words in wordings]
        if not decks[0]:
            return None
        faces, plans = [], []
        for number, alike in enumerate(zip(*decks, strict=True), 1):
            ids = [f"card-{number}-{side}" for side in range(len(alike))]
            faces += list(zip(ids, wordings, alike, strict=True))
            card, back = alike[0], f"back-{alike[0].back}"
            if card.back != COMMON_BACK:
                plans += [CardPlan(id, back, secret=True, origin=card.origin) for id in ids]
            else:
                plans.append(
                    CardPlan(ids[0], back, secret=False, origin=card.origin, reverse=next(iter(ids[1:]), None))
                )
        backs = [_together(job, alike) for alike in zip(*(tuple(backs_of(w).items()) for w in wordings), strict=True)]
        backs = [(id, back) for id, back in backs if any(card.back == id for card in decks[0])]
        faces_shown = [(id, words.translator, foot_title(words, area.width), card) for id, words, card in faces]
        styles = ["cards", *(["small-cards"] if self.settings.card_size == "poker" else [])]
        document = job.document("cards.html.j2", size, styles, game=game, faces=faces_shown, backs=backs)
        return replace(document, cards=tuple(plans), safe_margin=3)

    def _sheet(self, job: DocumentBuilder, game: Game) -> Document | None:
        sheets = [sheet_of(job.text_of(game, language)) for language in job.languages]
        if sheets[0] is None:
            return None
        scored = game.scenario.scoring or game.scenario.outcomes
        code = calculator_code(self.settings.site, game.id, job.languages[0]) if self.settings.site and scored else ""
        size = PAPERS[self.settings.paper]
        return job.document("sheet.html.j2", size, ["sheet"], game=game, sheet=_together(job, sheets), code=code)


def _together(job: DocumentBuilder, views: Sequence[T]) -> T:
    return twinned(views[0], views[1], job.languages[1]) if len(views) > 1 else views[0]
