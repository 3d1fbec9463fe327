"""The whole book, bound from the booklets that are already typeset."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from publisher.model.scenario import Game
from publisher.pipeline.cache.masters import MasterCache, warm_typesetter
from publisher.pipeline.records import digest
from publisher.press.binding import BookPart, bind
from publisher.problems import has_errors
from publisher.render.book import joined, typeset_book
from publisher.render.compose import Composer
from publisher.render.document import Document, Master

_SPECIMEN = '<html lang="en"><title>Digits</title><p style="font-family: Folio">0123456789</p>'


def bind_book(
    book: Document, composer: Composer, games: Sequence[Game], chapters: Mapping[str, Master], masters: MasterCache
) -> Master:
    front, back = _own_pages(book, composer, games, chapters, masters)
    fonts = tuple(sheet for sheet in book.styles if "@font-face" in sheet)
    assets = {name: path for name, path in book.assets.items() if any(name in sheet for sheet in fonts)}
    specimen = masters.typeset(Document("digits", "digits", "en", _SPECIMEN, fonts, assets))
    problems = (*front.problems, *back.problems, *specimen.problems)
    if has_errors(specimen.problems):
        return replace(front, problems=problems)
    # A chapter is a booklet without its back cover.
    middle = [BookPart(chapter.pdf, chapter.page_count - 1) for chapter in chapters.values()]
    parts = [BookPart(front.pdf, front.page_count), *middle, BookPart(back.pdf, back.page_count)]
    html = joined(front.html, [chapter.html for chapter in chapters.values()], back.html)
    return Master(bind(parts, specimen.pdf), html, sum(part.pages for part in parts), problems=problems)


def _own_pages(
    book: Document, composer: Composer, games: Sequence[Game], chapters: Mapping[str, Master], masters: MasterCache
) -> tuple[Master, Master]:
    """The contents and the index stay as they are until an edit moves something to another page."""
    source = masters.source_of(book, [(id, c.page_count, sorted(c.anchors.items())) for id, c in chapters.items()])
    front_source, back_source = digest(source, "front"), digest(source, "back")
    if (front := masters.recall(front_source)) and (back := masters.recall(back_source)):
        return front, back
    matter = typeset_book(composer, games, book.language, chapters, warm_typesetter())
    return masters.keep(front_source, matter.front), masters.keep(back_source, matter.back)
