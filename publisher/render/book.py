"""The whole book's own pages, which go before and after the scenarios' booklets."""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from publisher.model.scenario import Game
from publisher.render.document import Document, Master
from publisher.render.html.builder import DocumentBuilder, RenderContext, book_title
from publisher.render.html.theme import BOOKLET_PAGES
from publisher.render.typeset import typeset
from publisher.render.views.book import chapter_of, choosing_grid, glossary_grid, index_of
from publisher.render.views.game_text import GameText
from publisher.render.weasy.typesetter import Typesetter

if TYPE_CHECKING:
    from publisher.render.compose import Composer

_USUAL_FRONT_PAGES, _USUAL_CHAPTERS, _MANY_PAGES = 3, 6, 8
_START, _END, _BACK_COVER = "<!--part-->", "<!--/part-->", "<!--back-cover-->"


@dataclass(frozen=True)
class BookMatter:
    front: Master
    back: Master


def book_matter(
    context: RenderContext, games: Sequence[Game], language: str, pages: Mapping[str, int]
) -> tuple[Document, Document]:
    """The front and the back. `pages` has the book's page number for each HTML id that is placed so far."""
    return _part(context, games, language, pages, "front"), _part(context, games, language, pages, "back")


def _part(
    context: RenderContext, games: Sequence[Game], language: str, pages: Mapping[str, int], part: str
) -> Document:
    job, settings = DocumentBuilder(context, "collection", "booklet", language, games), context.settings
    # The marks and references of these pages cannot link into the chapters, so their text has no links.
    linked = [GameText(game, job.text_of(game, language).translator, game.id) for game in games]
    chapters = [chapter_of(words, context.theme.colours(words.game).css, pages) for words in linked]
    spoken = [each for game in games for each in context.catalogues.languages_for(game)]
    view = {
        "title": book_title(job.translator(), settings),
        "summary": job.translator().line(settings.summary) if settings.summary else "",
        "chapters": chapters,
        "choosing": choosing_grid(job.translator(), chapters),
        "glossary": glossary_grid(linked, list(dict.fromkeys([language, *spoken])), context.translator),
        "index": index_of(linked, pages),
        "pages": pages,
    }
    return job.document(f"book-{part}.html.j2", BOOKLET_PAGES[settings.paper], ["booklet", "book"], None, **view)


def typeset_book(
    composer: "Composer", games: Sequence[Game], language: str, chapters: Mapping[str, Master], typesetter: Typesetter
) -> BookMatter:
    """The page numbers depend on the length of the front, so it is guessed, and corrected if need be."""

    def set_part(part: str, pages: Mapping[str, int]) -> Master:
        master = typeset(_part(composer.context, games, language, pages, part), typesetter)
        if master.page_count > _MANY_PAGES:
            gc.collect()  # a layout is full of cycles, and takes megabytes a page
        return master

    # A long front is measured first: a wrong guess would have the far longer back set twice.
    front_pages = _USUAL_FRONT_PAGES if len(games) <= _USUAL_CHAPTERS else set_part("front", {}).page_count
    while True:
        pages, first = dict[str, int](), front_pages + 1
        for game in games:
            pages |= {id: first + page for id, page in chapters[game.id].anchors.items()}
            first += chapters[game.id].page_count - 1
        back = set_part("back", pages)
        pages |= {id: first + page for id, page in back.anchors.items()}
        front = set_part("front", pages)
        if front.page_count == front_pages:
            break
        front_pages = front.page_count
    return BookMatter(front, back)


def joined(front: str, chapters: list[str], back: str) -> str:
    """The book as one page of HTML."""

    def inside(html: str) -> str:
        return html.partition(_START)[2].partition(_END)[0]

    parts = [inside(chapter).partition(_BACK_COVER)[0] + "</div>" for chapter in chapters]
    return front.replace(_END, "".join([*parts, inside(back)])).replace('href="book:', 'href="#')
