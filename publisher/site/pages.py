"""The site as files in memory: each page that is finished, and all that those pages link to."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from markupsafe import Markup

from publisher.kinds import KINDS, kinds_for
from publisher.load.project import Project
from publisher.model.pack import PackGame
from publisher.model.scenario import Game
from publisher.pipeline import messages
from publisher.pipeline.request import Published
from publisher.problems import MachineError, Position, Problem, ProblemError, say, warning
from publisher.render.html.context import RenderContext
from publisher.render.views.book import book_title
from publisher.render.views.game_text import capital
from publisher.site.assets import Assets
from publisher.site.downloads import downloads_of, game_night, offers_of
from publisher.site.game_pages import GamePages, Page
from publisher.site.listing import games_among, player_counts
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.wordings import Wording


@dataclass
class SiteFiles:
    files: dict[str, bytes] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    held_back: list[str] = field(default_factory=list)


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


def site_wordings(project: Project, game: Game, language: str) -> list[Wording]:
    """What the site would say of one game in one language, with the names of its documents."""
    builder = _SiteBuilder(project, ())
    pages = [Page(_front(language), "list", builder.context.translator(language))]
    pages += GamePages(builder.context, ()).of(game, language)
    for kind in (*kinds_for(pack=isinstance(game, PackGame)).values(), KINDS["book"]):
        kind.offer(pages[0].translator)
    builder.pages = {page.path: page for page in pages}
    for page in (*pages, Page("index.html", "door", pages[0].translator)):
        builder.set(page)
    return [wording for page in pages for each in (page.translator, *page.others) for wording in each.wordings]


def _front(language: str) -> str:
    return f"{language}/index.html"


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
        every += [page for game, language in spoken for page in GamePages(self.context, self.pdfs).of(game, language)]
        self.pages = {page.path: page for page in every}
        # Only setting a page shows whether all its words are there, and taking one away changes the others' links.
        while True:
            html = {path: self.set(page) for path, page in self.pages.items()}
            ready = {path: page for path, page in self.pages.items() if not page.gaps}
            ready = {path: page for path, page in ready.items() if _front(page.language) in ready}
            if len(ready) == len(self.pages):
                break
            self.pages = ready
        held = [page for page in every if page.path not in self.pages]
        files = self._files(html) if any(page.listing for page in self.pages.values()) else {}
        return SiteFiles(files, list(self._why_held(held)), [page.path for page in held])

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

    def set(self, page: Page) -> str:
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
        html["index.html"] = self.set(Page("index.html", "door", first.translator))
        files = {path: text.encode("utf-8") for path, text in html.items()} | self.assets.files(list(html.values()))
        return files | {download.path: download.data for page in self.pages.values() for download in page.downloads}

    def _why_held(self, held: list[Page]) -> Iterator[Problem]:
        yield from messages.gap_problems({gap: "warning" for page in held for gap in page.gaps})
        for language in dict.fromkeys(page.language for page in held):
            names = ", ".join(page.path for page in held if page.language == language)
            message = say("these pages are left out of the site, because their text is not ready: {pages}", pages=names)
            hint = say("run `publisher locales update`, then finish the translation")
            yield warning("page-held-back", Position(), message, hint)
