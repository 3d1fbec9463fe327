"""A pack's chapters as a booklet's pages, and as handouts."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cache

from markupsafe import Markup

from publisher.render.views.blocks import NOTHING, Block, Contents, Grid, Heading, Passage, Pointer, Strip
from publisher.render.views.game_text import joined, paragraph
from publisher.render.views.handout import Handout, handout_with, run_of
from publisher.render.views.pack.chapters import Chapter
from publisher.render.views.pack.linking import linked_up
from publisher.render.views.parts.glance import strip_of
from publisher.render.views.parts.pictures import Areas, PictureArea, page_maps, picture_illustration
from publisher.render.views.sections import section_title

_MAP, _SMALL_MAP = 0.42, 0.31
"""The most of a page's height that a mission's map is drawn to: as a rule, and to save a page."""
_FEW_ENTRIES = 5


@dataclass(frozen=True)
class Run:
    """Blocks that begin on a new page."""

    anchor: str
    language: str
    notes: Markup
    """The heading of the lines that fill its last page."""
    blocks: tuple[Block, ...]


def _text(chapter: Chapter) -> list[Block]:
    """A usual section that holds just one table goes by that table's name."""
    run, name = run_of(chapter.words, chapter.sections), chapter.masthead.anchor
    run += chapter.closing
    renamed = {section_title(chapter.words, id) for id in chapter.words.scenario.sections}
    for at, (heading, only, after) in enumerate(zip(run, run[1:], [*run[2:], Heading()], strict=False)):
        is_alone = isinstance(heading, Heading) and isinstance(only, Grid) and isinstance(after, Heading)
        if is_alone and only.title and not only.mark and heading.title not in renamed:
            run[at : at + 2] = replace(heading, title=only.title), replace(only, title=NOTHING)
    return [replace(it, anchor=f"{name}-{at}") if isinstance(it, Heading) else it for at, it in enumerate(run)]


def _cover_pictures(chapter: Chapter, area: PictureArea) -> Iterator[Block]:
    """A mission has no cover here."""
    pictures = chapter.words.scenario.pictures if chapter.role == "mission" else {}
    return (picture_illustration(chapter.words, area, id) for id, picture in pictures.items() if picture.cover)


def _front(chapters: list[Chapter]) -> list[Block]:
    """The contents follow its opening words."""
    text = _text(chapters[0])
    entries = [*(block for block in text if isinstance(block, Heading)), *(it.masthead for it in chapters[1:])]
    if len(chapters) > 2 or len(entries) > _FEW_ENTRIES:
        title, first = (
            chapters[0].words.word("contents", "Contents"),
            text.index(entries[0]) if entries[0] in text else len(text),
        )
        text.insert(first, Contents(title=title, pointers=tuple(Pointer(it.anchor, it.title) for it in entries)))
    return text


def _pages(chapters: list[Chapter], number: int, area: PictureArea, map_share: float) -> Iterator[Block]:
    chapter = chapters[number]
    words, text = chapter.words, _text(chapter) if number else _front(chapters)
    maps = [*page_maps(words, area, map_share * area.height)] if words.scenario.map and chapter.role != "shared" else []
    maps[:1] = (replace(it, fixed=True) for it in maps[:1])
    if chapter.role == "front":
        yield from (*text, *maps)
        return
    yield chapter.masthead
    if chapter.role == "mission" and (strip := strip_of(words)).items:
        yield strip
    yield from (*chapter.opening, *maps, *_cover_pictures(chapter, area), *text)
    if chapter.small_print:
        yield Passage(body=paragraph(chapter.small_print), style="small-print")


class Pages:
    """A pack's text in one language. The shared rules run on from the organiser's pages."""

    def __init__(self, chapters: list[Chapter], areas: Areas, prefix: str) -> None:
        self._chapters, self._areas, self._prefix = chapters, areas, prefix
        self._run = cache(self._chapter)

    def _anchor(self, number: int) -> str:
        return f"{self._prefix}-run-{number}"

    def _chapter(self, number: int, map_share: float) -> tuple[Block, ...]:
        return tuple(_pages(self._chapters, number, self._areas(self._chapters[number].words.game), map_share))

    def runs(self, close: Container[str] = ()) -> list[Run]:
        """Those that are set `close` have smaller maps."""
        chapters, words, runs = self._chapters, self._chapters[0].words, list[Run]()
        each = [self._run(n, _SMALL_MAP if self._anchor(n) in close else _MAP) for n in range(len(chapters))]
        for number, blocks in enumerate(linked_up(each, self._prefix, lambda n: chapters[n].builds_on)):
            if chapters[number].role == "shared":
                runs[-1] = replace(runs[-1], blocks=runs[-1].blocks + blocks)
            else:
                runs.append(Run(self._anchor(number), words.translator.language, words.word("notes", "Notes"), blocks))
        return [run for run in runs if run.blocks]


def handouts_of(chapters: list[Chapter], columns: Areas, pages: Areas, prefix: str) -> list[Handout]:
    """One for the organiser's pages with the shared rules, and one for each mission."""
    front, word = chapters[0], chapters[0].words.word
    shared = [block for it in chapters if it.role == "shared" for block in (it.masthead, *it.opening, *_text(it))]
    first = handout_with([*_front(chapters), *shared], front.words, columns(front.words.game), pages(front.words.game))
    name, strip = word("pack.booklet", "Players' pack"), Strip()
    handouts = [replace(first, anchor=front.masthead.anchor, name=name, strip=strip)]
    for it in (chapter for chapter in chapters if chapter.role == "mission"):
        column, page = columns(it.words.game), pages(it.words.game)
        own = handout_with([*it.opening, *_cover_pictures(it, column), *_text(it)], it.words, column, page)
        glance = replace(own.glance, game=front.masthead.title)
        small_print = joined([own.small_print, it.words.line(it.words.scenario.credits.text)])
        handouts.append(
            replace(own, anchor=it.masthead.anchor, name=it.masthead.kicker, glance=glance, small_print=small_print)
        )
    return linked_up(handouts, prefix, lambda _: (0,))
