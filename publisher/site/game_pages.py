"""The pages of one scenario or pack, before they are set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from publisher.model.pack import PackGame
from publisher.model.scenario import Game
from publisher.pipeline.request import Published
from publisher.problems import Problem
from publisher.render.html.addresses import calculator_path
from publisher.render.html.context import RenderContext
from publisher.render.html.revision import content_mark
from publisher.render.views.blocks import NOTHING, Masthead
from publisher.render.views.booklet import Booklet, booklet_of, covers_of
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.pack.chapters import Chapters
from publisher.render.views.pack.forms import Pages
from publisher.render.views.pack.linking import ANY_CHAPTER
from publisher.render.views.parts.pictures import PictureArea
from publisher.site.calculator import calculator_of
from publisher.site.downloads import Download, downloads_of, for_the_day, offers_of
from publisher.site.listing import Listing, listing_of
from publisher.translate.text.translator import Translator

_PAGE = 120, 175
"""Millimetres. Maps are drawn as for a booklet, and the browser scales them."""


@dataclass
class Page:
    path: str
    template: str
    translator: Translator
    view: dict[str, object] = field(default_factory=dict)
    downloads: list[Download] = field(default_factory=list)
    listing: Listing | None = None
    others: list[Translator] = field(default_factory=list)
    """Those of the missions that it shows."""

    @property
    def gaps(self) -> list[Problem]:
        return [gap for translator in (self.translator, *self.others) for gap in translator.gaps]

    @property
    def language(self) -> str:
        return self.translator.language


def _rules(id: str, language: str) -> str:
    return f"{language}/{id}/index.html"


class GamePages:
    def __init__(self, context: RenderContext, pdfs: Sequence[Published]) -> None:
        self.context, self.pdfs = context, pdfs

    def of(self, game: Game, language: str) -> Iterator[Page]:
        rules, score = _rules(game.id, language), unquote(calculator_path(game.id, language))
        colours = self.context.theme.colours(game).css
        shared = {
            "id": game.id,
            "rules": rules,
            "score": score,
            "colours": colours,
            "revision": content_mark(game.games),
        }
        page = self._pack_page(game, language) if isinstance(game, PackGame) else self._rules_page(game, language)
        # The list is one folder up, and links into this page would lead nowhere from there.
        covers, booklet = self._covers(game, language, "../"), page.view["booklet"]
        assert isinstance(booklet, Booklet)
        page.view |= shared | {"title": booklet.glance.title, "offers": offers_of(page.translator, page.downloads)}
        page.listing = listing_of(GameText(game, page.translator), rules, covers, colours)
        yield page
        if game.scenario.scoring or game.scenario.outcomes:
            words = GameText(game, self.context.translator(language, game, root="../../"))
            view = {"title": words.line(game.scenario.title), "calculator": calculator_of(words)}
            yield Page(score, "calculator", words.translator, shared | view | {"printed": bool(page.downloads)})

    def _covers(self, game: Game, language: str, root: str) -> Booklet:
        """A pack that has no picture shows the first of its missions'."""
        each = (
            covers_of(
                GameText(it, self.context.translator(language, it, root=root)), self.context.area(it, *_PAGE, root=root)
            )
            for it in game.games
        )
        own = next(each)
        if isinstance(game, PackGame):
            name = self.context.translator(language).word("pack.booklet", "Players' pack")
            plain = replace(own.glance, players=NOTHING, table=NOTHING, length=NOTHING)
            own = replace(own, glance=replace(plain, game=joined([own.glance.game, name], " · ")))
        return own if own.cover else replace(own, cover=next((it.cover for it in each if it.has_art), None))

    def _rules_page(self, game: Game, language: str) -> Page:
        words = GameText(game, self.context.translator(language, game, game.id, "../../"), game.id)
        area, downloads = (
            self.context.area(game, *_PAGE, root="../../"),
            downloads_of(words.translator, self.pdfs, game.id),
        )
        return Page(
            _rules(game.id, language),
            "scenario",
            words.translator,
            {"booklet": booklet_of(words, area, area)},
            downloads,
        )

    def _pack_page(self, pack: PackGame, language: str) -> Page:
        translators = list[Translator]()

        def text_of(game: Game) -> GameText:
            translators.append(self.context.translator(language, game, ANY_CHAPTER, "../../"))
            return GameText(game, translators[-1], ANY_CHAPTER)

        def areas(game: Game) -> PictureArea:
            return self.context.area(game, *_PAGE, root="../../")

        runs = Pages(Chapters(pack, text_of, areas, areas(pack)).all(), areas, pack.id).runs()
        covers = covers_of(GameText(pack, own := self.context.translator(language, pack, root="../../")), areas(pack))
        booklet = replace(
            covers,
            cover=self._covers(pack, language, "../../").cover,
            blocks=tuple(it for run in runs for it in run.blocks),
        )
        openers = [block.anchor for block in booklet.blocks if isinstance(block, Masthead)]
        missions = {
            anchor: (_rules(id, language), unquote(calculator_path(id, language)))
            for anchor, id in zip(reversed(openers), reversed(pack.missions), strict=False)
        }
        downloads = for_the_day(own, self.pdfs, pack) + downloads_of(own, self.pdfs, pack.id)
        view: dict[str, object] = {"booklet": booklet, "missions": missions, "kind": "scenario"}
        return Page(_rules(pack.id, language), "pack", own, view, downloads, others=translators)
