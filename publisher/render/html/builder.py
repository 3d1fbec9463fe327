"""The imposing stone: where a document's words, templates and theme are locked up into one page of HTML."""

from collections.abc import Sequence

from markupsafe import Markup

from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.render.document import Document
from publisher.render.html.revision import content_mark, wording_mark
from publisher.render.html.templating import Templates
from publisher.render.html.theme import Theme
from publisher.render.maps import MapStyle
from publisher.render.views.bilingual import twinned
from publisher.render.views.game_text import Wording
from publisher.render.views.parts.pictures import Studio
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.formatter import Value
from publisher.translate.text.translator import Voice


class Stone:
    """What all documents of one build share."""

    def __init__(self, project: Project, catalogues: Catalogues, settings: Collection, draft: bool) -> None:
        self.catalogues, self.settings, self.draft = catalogues, settings, draft
        self.templates = Templates(project)
        self.theme = Theme(project, settings, self.templates)

    def voice(self, language: str, game: Game | None = None, links: str | None = None) -> Voice:
        return Voice(
            language, self.catalogues, game, links=links, both_units=self.settings.both_units, draft=self.draft
        )

    def studio(self, game: Game, width: float) -> Studio:
        theme = self.theme
        regular, _, bold, _ = theme.fonts["Heading"]
        style = MapStyle(accent=theme.colours(game).accent, low_ink=theme.low_ink, font=regular, bold_font=bold)
        return Studio(style, width, theme.project_address)


class Job:
    """One document in the making. It keeps every voice that speaks in it, to know what was printed."""

    def __init__(self, stone: Stone, id: str, kind: str, language: str, games: Sequence[Game]) -> None:
        self.stone, self.id, self.kind, self.language, self.games = stone, id, kind, language, games
        self.languages = language.split("+")
        self._voices = [stone.voice(each) for each in self.languages]

    def voice(self) -> Voice:
        return self._voices[0]

    def wording(self, game: Game, language: str, links: str | None = None) -> Wording:
        self._voices.append(voice := self.stone.voice(language, game, links))
        return Wording(game, voice, links)

    def word(self, key: str, english: str, /, **values: Value) -> Markup:
        """One of the templates' words, in each of the document's languages."""
        first, *second = (voice.word(key, english, **values) for voice in self._voices[: len(self.languages)])
        return twinned(first, second[0], self.languages[1]) if second else first

    def document(
        self, template: str, size: tuple[float, float], styles: list[str], game: Game | None = None, **view: object
    ) -> Document:
        stone, theme, voice = self.stone, self.stone.theme, self.voice()
        club = stone.settings.theme.club
        shared = {
            "word": self.word,
            "plain_word": voice.plain_word,
            "dice": theme.dice,
            "logo": theme.logo,
            "club": voice.line(club) if club else "",
            "draft": stone.draft,
            "kind": self.kind,
            "language": self.languages[0],
        }
        body = stone.templates.render(template, **shared, **view)
        printed = [text for each in self._voices for text, _ in each.used.values()]
        revision = f"{content_mark(self.games)}·{wording_mark(printed)}" if self.games else ""
        html = stone.templates.render(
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
            origins=tuple(origin for each in self._voices for origin in each.used.values()),
            gaps=tuple(dict.fromkeys(gap for each in self._voices for gap in each.gaps)),
        )

    def _title(self, game: Game | None) -> str:
        if self.games and game:
            return self.wording(game, self.languages[0]).voice.plain(game.scenario.title)
        if self.kind == "job":
            return self.voice().plain_word("job", "Job sheet for the printer")
        return book_title(self.voice(), self.stone.settings).striptags() if self.games else self.kind


def book_title(voice: Voice, settings: Collection) -> Markup:
    return voice.line(settings.title) if settings.title else voice.word("book.title", "Scenarios")
