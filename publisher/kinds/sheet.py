"""The scoring sheet: a form on the printer's paper."""

from __future__ import annotations

from typing import TYPE_CHECKING

from publisher.kinds.base import ScenarioKind
from publisher.problems import say

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.model.scenario import Game
    from publisher.render.document import Document
    from publisher.render.html.builder import DocumentBuilder
    from publisher.translate.text.translator import Translator


class Sheet(ScenarioKind):
    name, label, styles = "sheet", say("Scoring sheet"), ("sheet",)

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document | None:
        from publisher.render.fit.tighten import fit_sheet
        from publisher.render.html.addresses import calculator_code
        from publisher.render.views.bilingual import together
        from publisher.render.views.sheet.sheet import sheet_of

        languages, site = builder.languages, builder.context.settings.site
        if not (sheet := together([sheet_of(builder.text_of(game, language)) for language in languages], languages)):
            return None
        scored = game.scenario.scoring or game.scenario.outcomes
        code = calculator_code(site, game.id, languages[0]) if site and scored else ""
        document = builder.document(
            "sheet.html.j2", game, game=game, sheet=sheet, code=code, tight={"sheet": 0, "long": 0}
        )
        return document.fitted_by(fit_sheet, sheet.rows)

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("sheet", "Scoring sheet"),
            translator.word("site.sheet.screen", "A form to fill in on a tablet or a computer."),
            translator.word("site.sheet.home", "Print one for each game, and bring a pen."),
        )
