"""The imposing stone: where a document's words, templates and theme are locked up into one page of HTML."""

from collections.abc import Sequence

from markupsafe import Markup

from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.render.document import Document
from publisher.render.html.revision import content_mark, wording_mark
from publisher.render.html.templating import Templates
from publisher.render.html.theme import Styling
from publisher.render.maps import MapStyle
from publisher.render.views.bilingual import twinned
from publisher.render.views.game_text import GameText
from publisher.render.views.parts.pictures import PictureArea
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.formatter import Value
from publisher.translate.text.translator import Translator


class RenderContext:
    """What all documents of one build share."""

    def __init__(self, project: Project, catalogues: Catalogues, settings: Collection, draft: bool) -> None:
        self.catalogues, self.settings, self.draft = catalogues, settings, draft
        self.templates = Templates(project)
        self.theme = Styling(project, settings, self.templates)

    def translator(self, language: str, game: Game | None = None, links: str | None = None) -> Translator:
        return Translator(
            language, self.catalogues, game, links=links, both_units=self.settings.both_units, draft=self.draft
        )

    def area(self, game: Game, width: float) -> PictureArea:
        theme = self.theme
        regular, _, bold, _ = theme.fonts["Heading"]
        style = MapStyle(accent=theme.colours(game).accent, low_ink=theme.low_ink, font=regular, bold_font=bold)
        return PictureArea(style, width, theme.project_address)


class DocumentBuilder:
    """One document in the making. It keeps every voice that speaks in it, to know what was printed."""

    def __init__(self, context: RenderContext, id: str, kind: str, language: str, games: Sequence[Game]) -> None:
        self.context, self.id, self.kind, self.language, self.games = context, id, kind, language, games
        self.languages = language.split("+")
        self._translators = [context.translator(each) for each in self.languages]

    def translator(self) -> Translator:
        return self._translators[0]

    def text_of(self, game: Game, language: str, links: str | None = None) -> GameText:
        self._translators.append(translator := self.context.translator(language, game, links))
        return GameText(game, translator, links)

    def word(self, key: str, english: str, /, **values: Value) -> Markup:
        """One of the templates' words, in each of the document's languages."""
        first, *second = (
            translator.word(key, english, **values) for translator in self._translators[: len(self.languages)]
        )
        return twinned(first, second[0], self.languages[1]) if second else first

    def document(
        self, template: str, size: tuple[float, float], styles: list[str], game: Game | None = None, **view: object
    ) -> Document:
        context, theme, translator = self.context, self.context.theme, self.translator()
        club = context.settings.theme.club
        shared = {
            "word": self.word,
            "plain_word": translator.plain_word,
            "dice": theme.dice,
            "logo": theme.logo,
            "club": translator.line(club) if club else "",
            "draft": context.draft,
            "kind": self.kind,
            "language": self.languages[0],
        }
        body = context.templates.render(template, **shared, **view)
        printed = [text for each in self._translators for text, _ in each.used.values()]
        revision = f"{content_mark(self.games)}·{wording_mark(printed)}" if self.games else ""
        html = context.templates.render(
            "page.html.j2",
            **shared,
            body=body,
            title=self._title(game),
            revision=revision,
            colours=theme.colours(game).css,
        )
        sheets = theme.styles(size, *styles)
        return Document(
            name=f"{self.id}-{self.kind}-{self.language}",
            kind=self.kind,
            language=self.language,
            html=str(html),
            styles=sheets,
            size=size,
            assets=theme.assets_in(html, *sheets),
            origins=tuple(origin for each in self._translators for origin in each.used.values()),
            gaps=tuple(dict.fromkeys(gap for each in self._translators for gap in each.gaps)),
        )

    def _title(self, game: Game | None) -> str:
        if self.games and game:
            return self.text_of(game, self.languages[0]).translator.plain(game.scenario.title)
        if self.kind == "job":
            return self.translator().plain_word("job", "Job sheet for the printer")
        return book_title(self.translator(), self.context.settings).striptags() if self.games else self.kind


def book_title(translator: Translator, settings: Collection) -> Markup:
    return translator.line(settings.title) if settings.title else translator.word("book.title", "Scenarios")
