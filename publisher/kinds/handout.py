"""The handout: a whole scenario to play from, on one sheet of the printer's paper."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from publisher.kinds.base import ScenarioKind
from publisher.problems import say

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.model.scenario import Game
    from publisher.press.settings import PrintSettings
    from publisher.render.document import Document, Master
    from publisher.render.html.builder import DocumentBuilder
    from publisher.render.views.handout import Handout as Leaf
    from publisher.translate.text.translator import Translator


class Leaves(ScenarioKind):
    """Sheets of the printer's paper, set in two columns on both sides."""

    label, urgency = say("Handout"), 2000
    both_sides = waits_for_its_words = True

    def document_of(self, builder: DocumentBuilder, game: Game, handouts: Mapping[str, Leaf]) -> Document:
        """Each begins on a new page."""
        from publisher.render.fit.columns import fit_handout

        column = builder.area(game, "column")
        view = {"game": game, "handouts": handouts, "tight": dict.fromkeys(handouts, 0), "even": (), "dice": {}}
        guesses = {id: handout.sides for id, handout in handouts.items()}
        return builder.document("handout.html.j2", game, **view).fitted_by(fit_handout, guesses, column.width)

    def home(self, master: Master, settings: PrintSettings, slug: bytes, filler: bytes) -> bytes:
        from publisher.press.editions import home_leaves

        return home_leaves(master.pdf, settings, slug=slug)

    def finishing(self, translator: Translator, pages: int) -> Markup:
        return translator.word(
            "job.handout", "Colour on both sides (4/4), or on one if there is one page. Loose sheets."
        )

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("handout", "Handout"),
            translator.word("site.handout.screen", "The whole scenario at a glance, to play from."),
            translator.word("site.handout.home", "Print on both sides, one for each player."),
        )


class Handout(Leaves):
    name, styles = "handout", ("handout",)

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document:
        from publisher.render.views.handout import handout_of

        column, page = builder.area(game, "column"), builder.area(game, "handout")
        handouts = {
            f"handout-{language}": handout_of(builder.text_of(game, language), column, page)
            for language in builder.languages
        }
        return self.document_of(builder, game, handouts)
