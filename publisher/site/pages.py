"""The site as files in memory: each page that is finished, and all that those pages link to."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import quote, unquote

from markupsafe import Markup

from publisher.load.project import Project
from publisher.model.pack import PackGame
from publisher.model.scenario import Game
from publisher.pipeline import messages
from publisher.pipeline.request import Published
from publisher.problems import MachineError, Position, Problem, ProblemError, say, warning
from publisher.render.html.addresses import calculator_path
from publisher.render.html.context import RenderContext
from publisher.render.html.revision import content_mark
from publisher.render.views.blocks import NOTHING, Masthead
from publisher.render.views.book import book_title
from publisher.render.views.booklet import Booklet, booklet_of, covers_of
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.pack.chapters import Chapters
from publisher.render.views.pack.forms import Pages
from publisher.render.views.pack.linking import ANY_CHAPTER
from publisher.render.views.parts.pictures import PictureArea
from publisher.site.assets import Assets
from publisher.site.calculator import calculator_of
from publisher.site.downloads import Download, downloads_of, for_the_day, game_night, offers_of
from publisher.site.listing import Listing, games_among, listing_of, player_counts
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator

_PAGE = 120, 175
"""Millimetres. Maps are drawn as for a booklet, and the browser scales them."""


@dataclass
class SiteFiles:
    files: dict[str, bytes] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    held_back: list[str] = field(default_factory=list)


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


def make_site(project: Project, ids: Sequence[str], pdfs: Sequence[Published] = ()) -> SiteFiles:
    """`ids` are the scenarios and packs that passed their checks."""
    order = dict.fromkeys([*project.pack_files, *project.collection.scenarios, *ids])
    games = [game for id in order if id in ids and (game := project.load(id)[0])]
    try:
        return _SiteBuilder(project, pdfs).site(games) if games else SiteFiles()
    except MachineError:
        raise
    except ProblemError as fault:
        return SiteFiles(problems=list(fault.problems))


def _front(language: str) -> str:
    return f"{language}/index.html"


def _rules(id: str, language: str) -> str:
    return f"{language}/{id}/index.html"


class _SiteBuilder:
    def __init__(self, project: Project, pdfs: Sequence[Published]) -> None:
        self.settings, self.pdfs = project.collection.model_copy(update={"ink": "full"}), pdfs
        self.context = RenderContext(project, Catalogues(project), self.settings, draft=False)
        self.assets = Assets(self.context)
        self.pages: dict[str, Page] = {}

    def site(self, games: Sequence[Game]) -> SiteFiles:
        spoken = [(game, language) for game in games for language in self.context.catalogues.languages_for(game)]
        every = [
            Page(_front(each), "list", self.context.translator(each)) for each in dict.fromkeys(s[1] for s in spoken)
        ]
        every += [page for game, language in spoken for page in self._scenario_pages(game, language)]
        self.pages = {page.path: page for page in every}
        # Only setting a page shows whether all its words are there, and taking one away changes the others' links.
        while True:
            html = {path: self._set(page) for path, page in self.pages.items()}
            ready = {path: page for path, page in self.pages.items() if not page.gaps}
            ready = {path: page for path, page in ready.items() if _front(page.language) in ready}
            if len(ready) == len(self.pages):
                break
            self.pages = ready
        held = [page for page in every if page.path not in self.pages]
        files = self._files(html) if any(page.listing for page in self.pages.values()) else {}
        return SiteFiles(files, list(self._why_held(held)), [page.path for page in held])

    def _scenario_pages(self, game: Game, language: str) -> Iterator[Page]:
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

    def _list(self, front: Page) -> None:
        """A scenario that is not ready in this language is listed in another."""
        scenarios = [page for page in self.pages.values() if page.listing]
        own = [page for page in scenarios if page.language == front.language]
        shown: dict[object, Page] = {}
        for page in [*own, *scenarios]:
            shown.setdefault(page.view["id"], page)
        listings = [page.listing for page in shown.values() if page.listing]
        front.downloads = game_night(front.translator, (download for page in own for download in page.downloads))
        front.downloads += downloads_of(front.translator, self.pdfs, None)
        front.view = {
            "summary": front.translator.line(self.settings.summary) if self.settings.summary else "",
            "listings": listings,
            "games": games_among(listings),
            "counts": player_counts(listings),
            "offers": offers_of(front.translator, front.downloads),
        }

    def _languages(self, page: Page) -> list[tuple[str, Markup, str]]:
        """Each language's code, its own name for itself, and its version of this page or else its front page."""
        choices = []
        for front in (each for each in self.pages.values() if each.template == "list"):
            twin = f"{front.language}/{page.path.partition('/')[2]}"
            name = capital(Markup.escape(front.translator.language_name(front.language)))
            choices.append((front.language, name, twin if twin in self.pages else front.path))
        return choices

    def _set(self, page: Page) -> str:
        if page.template == "list":
            self._list(page)
        translator, theme, club = page.translator, self.context.theme, self.settings.theme.club
        here, root = posixpath.dirname(page.path), "../" * page.path.count("/")

        def link(path: str) -> str:
            return quote(
                path.removeprefix(f"{here}/") if path.startswith(f"{here}/") else root + path.removeprefix(root)
            )

        variables = {
            "word": translator.word,
            "plain_word": translator.plain_word,
            "language_name": translator.language_name,
            "language": page.language,
            "languages": self._languages(page),
            "kind": page.template,
            "site_title": book_title(translator, self.settings),
            "club": translator.line(club) if club else "",
            "logo": theme.logo and root + theme.logo,
            "dice": {pips: root + address for pips, address in theme.dice.items()},
            "colours": theme.colours(None).css,
            "licences": self.assets.licences,
            "front": _front(page.language),
            "root": root,
            "link": link,
            "asset": lambda name: root + self.assets.address(name),
            "published": frozenset(self.pages),
        }
        return str(self.context.templates.render(f"site/{page.template}.html.j2", **variables | page.view)) + "\n"

    def _files(self, html: dict[str, str]) -> dict[str, bytes]:
        fronts = [page for page in self.pages.values() if page.template == "list"]
        first = next((page for page in fronts if page.language == self.settings.language), fronts[0])
        html["index.html"] = self._set(Page("index.html", "door", first.translator))
        files = {path: text.encode("utf-8") for path, text in html.items()} | self.assets.files(list(html.values()))
        return files | {download.path: download.data for page in self.pages.values() for download in page.downloads}

    def _why_held(self, held: list[Page]) -> Iterator[Problem]:
        yield from messages.gap_problems({gap: "warning" for page in held for gap in page.gaps})
        for language in dict.fromkeys(page.language for page in held):
            names = ", ".join(page.path for page in held if page.language == language)
            message = say("these pages are left out of the site, because their text is not ready: {pages}", pages=names)
            hint = say("run `publisher locales update`, then finish the translation")
            yield warning("page-held-back", Position(), message, hint)
