"""What all documents and pages of one build share."""

from dataclasses import replace
from operator import truediv

from publisher.load.fonts import SIGNS
from publisher.load.images.copies import size_of
from publisher.load.project import Project
from publisher.model.collection import Collection
from publisher.model.scenario import Game
from publisher.render.html.templating import Templates
from publisher.render.html.theme import Styling
from publisher.render.maps import MapStyle
from publisher.render.views.parts.pictures import PictureArea
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator


class RenderContext:
    def __init__(self, project: Project, catalogues: Catalogues, settings: Collection, draft: bool = False) -> None:
        self.project, self.catalogues, self.settings, self.draft = project, catalogues, settings, draft
        self.templates = Templates(project)
        self.theme = Styling(project, settings, self.templates)

    def translator(
        self, language: str, game: Game | None = None, links: str | None = None, root: str = ""
    ) -> Translator:
        """A document without `links` has no list of rulings to lead to, and marks them sparingly."""
        return Translator(
            language,
            self.catalogues,
            game,
            links=links,
            both_units=self.settings.both_units,
            draft=self.draft,
            sparing=links is None,
            chances=self.settings.chances,
            address_of=lambda *file: root + self.theme.project_address(*file),
        )

    def area(self, game: Game, width: float, height: float, root: str = "") -> PictureArea:
        """`root` goes before each picture's address."""
        theme = self.theme
        regular, _, bold, _ = theme.fonts["Heading"]
        text, _, bold_text, _ = theme.fonts["Text"]
        fallbacks = ((text, *theme.fonts[SIGNS]), (bold_text, *theme.fonts[SIGNS]))
        style = MapStyle(theme.colours(game).accent, theme.low_ink, regular, bold, fallbacks)
        if plan := game.scenario.map:
            pictures = (
                (file[0], (root + theme.project_address(*file), truediv(*size_of(self.project.asset(*file)))))
                for file in plan.files()
            )
            icons = ((id, root + theme.project_address(icon.file, icon.at("file"))) for id, icon in game.icons.items())
            style = replace(style, ground=plan.ground, icons=tuple(icons), pictures=tuple(pictures))
        return PictureArea(
            style,
            width,
            height,
            lambda *file: root + theme.project_address(*file),
            lambda *file: size_of(self.project.asset(*file)),
        )
