"""Puts one document's words, templates and styles together."""

from collections.abc import Sequence

from markupsafe import Markup

from publisher.model.scenario import Game
from publisher.render.document import Document
from publisher.render.html.context import RenderContext
from publisher.render.html.revision import content_mark, wording_mark
from publisher.render.typeset import lay_out
from publisher.render.views.bilingual import twinned
from publisher.render.views.game_text import GameText
from publisher.render.views.parts.pictures import Areas, PictureArea
from publisher.translate.text.formatter import Value

_measured: dict[tuple[object, ...], tuple[float, float]] = {}


class DocumentBuilder:
    """It keeps every translator that the document uses, to know what was printed. A language may be two: `pl+fr`."""

    def __init__(
        self, context: RenderContext, name: str, kind: str, language: str, size: tuple[float, float], *styles: str
    ) -> None:
        self.context, self.name, self.kind, self.language, self.size = context, name, kind, language, size
        self.languages = language.split("+")
        self.styles = context.theme.styles(size, *styles)
        self.translators = [context.translator(each) for each in self.languages]
        self.translator = self.translators[0]

    def text_of(self, game: Game, language: str, links: str | None = None) -> GameText:
        self.translators.append(translator := self.context.translator(language, game, links))
        return GameText(game, translator, links)

    def word(self, key: str, english: str, /, **values: Value) -> Markup:
        """One of the templates' words, in each of the document's languages."""
        first, *second = (each.word(key, english, **values) for each in self.translators[: len(self.languages)])
        return twinned(first, second[0], self.languages[1]) if second else first

    def area(self, game: Game, container: str) -> PictureArea:
        """The room inside an element of this class, found by laying out empty ones: a club may change the margins."""
        theme = self.context.theme
        variables = {"kind": self.kind, "container": container, "colours": theme.colours(None).css}
        html = str(self.context.templates.render("measure.html.j2", **variables))
        if (key := (html, self.styles)) not in _measured:
            layout = lay_out(Document(self.name, self.language, html, self.styles, theme.assets_in(*self.styles)))
            rooms = [(layout.width_of(id, page), layout.text_height(page)) for id, page in layout.anchors.items()]
            width, height = (round(min(side), 2) for side in zip(*rooms or [self.size], strict=True))
            _measured[key] = width, height
        return self.context.area(game, *_measured[key])

    def areas(self, container: str) -> Areas:
        """The same for each game of a document that has several."""
        return lambda game: self.area(game, container)

    def document(
        self, template: str, subject: Game | Sequence[Game] = (), name: str = "", /, **view: object
    ) -> Document:
        """A document of one scenario has its title and colours. Any other is called `name`."""
        context, theme, club = self.context, self.context.theme, self.context.settings.theme.club
        game, games = (subject, subject.games) if isinstance(subject, Game) else (None, subject)
        shared = {
            "word": self.word,
            "plain_word": self.translator.plain_word,
            "dice": theme.dice,
            "logo": theme.logo,
            "club": self.translator.line(club) if club else "",
            "draft": context.draft,
            "kind": self.kind,
            "language": self.languages[0],
        }
        first = context.templates.render(template, **shared | view)
        printed = [text for each in self.translators for text, _ in each.used.values()]
        frame = shared | {
            "title": self.text_of(game, self.languages[0]).translator.plain(game.scenario.title) if game else name,
            "revision": f"{content_mark(games)}·{wording_mark(printed)}" if games else "",
            "colours": theme.colours(game).css,
        }

        def render(*, part_only: bool = False, more: str = "", inline: Sequence[str] = (), **choices: object) -> str:
            """Only this part of a page; or a page with `more` parts after it, and `inline` style sheets."""
            body = context.templates.render(template, **shared | view | choices) if choices else first
            sheets = [Markup(sheet.replace("</", "<\\/")) for sheet in inline]
            outer = "part.html.j2" if part_only else "page.html.j2"
            return str(context.templates.render(outer, **frame, body=body, more=Markup(more), inline=sheets))

        return Document(
            self.name,
            self.language,
            html := render(),
            self.styles,
            theme.assets_in(html, *self.styles),
            origins=tuple(origin for each in self.translators for origin in each.used.values()),
            wordings=tuple(dict.fromkeys(wording for each in self.translators for wording in each.wordings)),
            gaps=tuple(dict.fromkeys(gap for each in self.translators for gap in each.gaps)),
            render=render,
            fit_inputs=context.templates.texts_of(template),
        )
