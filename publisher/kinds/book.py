"""The whole book: its own front and back, bound round the booklets that are already typeset."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import TYPE_CHECKING

from publisher.kinds.base import Job
from publisher.kinds.booklet import Booklet, Folded
from publisher.kinds.planning import Reads, Selection, Target
from publisher.problems import Position, Problem, has_errors, note, say
from publisher.translate.domains import SYSTEM_PREFIX, WORDS

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.render.document import Document, Master
    from publisher.translate.text.translator import Translator

_CHAPTER = Booklet()
_USUAL_FRONT_PAGES, _USUAL_CHAPTERS, _MANY_PAGES = 4, 6, 8
_SPECIMEN = '<html lang="en"><title>Digits</title><p style="font-family: Folio">0123456789</p>'


class Book(Folded):
    name, id, styles, urgency = "book", "collection", ("booklet", "book"), float("inf")

    def file_stem(self, target: Target) -> str:
        return f"{self.id}-{_CHAPTER.name}-{target.language}"

    def scenarios(self, selection: Selection) -> Iterable[str]:
        return selection.outline.chapters if self._is_asked_for(selection) else ()

    def wanted(self, selection: Selection) -> Iterable[Target]:
        """In the languages that all its chapters have. There is no bilingual book."""
        chapters = [selection.languages_of(id) for id in self.scenarios(selection) if id in selection.sound]
        shared = [each for each in next(iter(chapters), ()) if all(each in other for other in chapters)]
        languages = selection.languages or shared if self._is_asked_for(selection) else ()
        return [Target(self.name, language) for language in languages if "+" not in language]

    def remarks(self, selection: Selection) -> Iterator[Problem]:
        if not self._is_asked_for(selection):
            return
        if selection.sound and not selection.languages and not self.wanted(selection):
            message = say("the book is skipped: there is no language that all its chapters have")
            hint = say("translate them into one language, or list fewer `scenarios` in content/collection.yaml")
            yield note("nothing-to-show", Position(), message, hint)
        for pair in (language for language in selection.languages if "+" in language and selection.ids):
            yield note("nothing-to-show", Position(), say("the book is not made in two languages: {pair}", pair=pair))

    def parts(self, target: Target, selection: Selection) -> list[Target]:
        return [Target(_CHAPTER.name, target.language, id) for id in selection.outline.chapters]

    def reads(self, target: Target, selection: Selection) -> Reads:
        """What its chapters read; and its glossary sets the terms of all their languages side by side."""
        chapters = {id: selection.checked[id] for id in selection.outline.chapters if id in selection.sound}
        parts = (part for part in self.parts(target, selection) if part.scenario in chapters)
        own = {read for part in parts for read in _CHAPTER.reads(part, selection).catalogues}
        terms = {
            WORDS,
            *(SYSTEM_PREFIX + c.system for c in chapters.values()),
            *(i for i, c in chapters.items() if c.has_terms),
        }
        others = {(domain, language) for c in chapters.values() for language in c.languages for domain in terms}
        return Reads(tuple(chapters), tuple(sorted(own | others)))

    def is_gone(self, target: Target, selection: Selection) -> bool:
        return self._is_covered(selection) and not selection.sound

    def is_reviewed(self, target: Target, selection: Selection) -> bool:
        return self._is_covered(selection) and not selection.languages

    def _is_covered(self, selection: Selection) -> bool:
        return _CHAPTER.name in selection.kinds and (self.id in selection.ids or not selection.ids)

    def _is_asked_for(self, selection: Selection) -> bool:
        return self._is_covered(selection) and bool(selection.ids or selection.outline.has_book)

    def compose(self, job: Job) -> Document | None:
        """All that the book adds to its chapters, before their pages are known."""
        if not job.given.parts:
            return None
        matter = self._matter(job)
        front, back = matter("front", {}), matter("back", {})
        whole = replace(front, html=front.html + back.html, gaps=tuple(dict.fromkeys(front.gaps + back.gaps)))
        inputs = front.fit_inputs + back.fit_inputs
        return replace(
            whole, assets=front.assets | back.assets, fit_inputs=inputs, fit=lambda book: _bind(job, book, matter)
        )

    def rebind(self, job: Job, earlier: Master, recall: Callable[[str], Master | None]) -> Master | None:
        chapters = [job.master_of(part) for part, _ in job.given.parts]
        front, back, specimen = map(recall, earlier.choices["matter"])
        if front and back and specimen and _extents(chapters) == earlier.choices["extents"]:
            return _bound(front, chapters, back, specimen, earlier.choices["pages"])
        return None

    def standalone(self, job: Job, document: Document, master: Master) -> Document:
        matter, pages = self._matter(job), master.choices["pages"]
        chapters = [d for part, _ in job.given.parts if (d := _CHAPTER.compose(replace(job, target=part)))]
        more = [part.render(part_only=True, as_chapter=True, across="#") for part in (*chapters, matter("back", pages))]
        html = matter("front", pages).render(inline=document.styles, more="".join(more), across="#")
        assets = {name: path for part in (document, *chapters) for name, path in part.assets.items()}
        return replace(document, html=html, assets=assets)

    def _matter(self, job: Job) -> Callable[[str, Mapping[str, int]], Document]:
        """Makes the front or the back, given the book's page number for each HTML id that is placed so far."""
        from publisher.render.views import book
        from publisher.render.views.game_text import GameText

        context, language, settings = job.context, job.target.language, job.context.settings
        games = [context.project.game(str(part.scenario)) for part, _ in job.given.parts]
        # Marks and references on these pages cannot link into the chapters, so the translators make no links.
        texts = [GameText(game, context.translator(language, game), game.id) for game in games]
        chapters = [book.chapter_of(words, context.theme.colours(words.game).css, context.area) for words in texts]
        languages = [language, *(each for game in games for each in context.catalogues.languages_for(game))]
        glossary = book.glossary_grid(texts, list(dict.fromkeys(languages)), context.translator)
        tiles = book.cover_tiles(texts, context.area)
        indexed = [line for words in texts for line in book.indexed_in(words)]

        def matter(part: str, pages: Mapping[str, int]) -> Document:
            builder = self.builder(job, _CHAPTER.name)
            builder.translators += [words.translator for words in texts]
            view: dict[str, object] = {
                "title": (title := book.book_title(builder.translator, settings)),
                "summary": builder.translator.line(settings.summary) if settings.summary else "",
                "choosing": book.choosing_grid(builder.translator, chapters),
                "index": book.index_of(builder.translator, indexed, pages),
            }
            view |= {"chapters": chapters, "glossary": glossary, "pages": pages, "across": "book:", "tiles": tiles}
            return builder.document(f"book-{part}.html.j2", games, title.striptags(), **view)

        return matter

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return translator.word("book.kind", "Scenario book"), *self.purposes(translator)


def _bind(job: Job, book: Document, matter: Callable[[str, Mapping[str, int]], Document]) -> Master:
    """The page numbers depend on the length of the front, so it is guessed, and corrected if need be."""
    from publisher.render.document import Document

    def typeset(part: str, pages: Mapping[str, int]) -> Master:
        if (master := job.typeset(matter(part, pages))).page_count > _MANY_PAGES:
            gc.collect()  # a layout is full of cycles, and takes megabytes a page
        return master

    chapters = [job.master_of(part) for part, _ in job.given.parts]
    # A long front is measured first: a wrong guess would have the far longer back set twice.
    front_pages = _USUAL_FRONT_PAGES if len(chapters) <= _USUAL_CHAPTERS else typeset("front", {}).page_count
    while True:
        pages, first = dict[str, int](), front_pages + 1
        for chapter in chapters:
            pages |= {id: first + page for id, page in chapter.anchors.items()}
            first += chapter.body_pages
        back = typeset("back", pages)
        pages |= {id: first + page for id, page in back.anchors.items()}
        if (front := typeset("front", pages)).page_count == front_pages:
            break
        front_pages = front.page_count
    fonts = book.styles[:1]
    specimen = job.typeset(Document("digits", "en", _SPECIMEN, fonts, job.context.theme.assets_in(*fonts)))
    return _bound(front, chapters, back, specimen, pages)


def _extents(chapters: list[Master]) -> str:
    """All that the book's own pages know of its chapters' pages."""
    return sha256(repr([(it.body_pages, sorted(it.anchors.items())) for it in chapters]).encode()).hexdigest()


def _bound(front: Master, chapters: list[Master], back: Master, specimen: Master, pages: Mapping[str, int]) -> Master:
    from publisher.press.binding import BookPart, bind
    from publisher.render.document import Master

    problems = (*front.problems, *back.problems, *specimen.problems)
    choices = {"pages": pages, "matter": [it.source for it in (front, back, specimen)], "extents": _extents(chapters)}
    if has_errors(specimen.problems):
        return replace(front, choices=choices, problems=problems)
    middle = [BookPart(chapter.pdf, chapter.body_pages) for chapter in chapters]
    pdf = bind([BookPart(front.pdf, front.page_count), *middle, BookPart(back.pdf, back.page_count)], specimen.pdf)
    before = front.page_count + sum(chapter.body_pages for chapter in chapters)
    return Master(pdf, before + back.page_count, before + back.body_pages, {}, choices, (), problems)
