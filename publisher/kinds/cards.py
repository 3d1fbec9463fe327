"""Quick-reference cards: a page a face, ganged on office paper, printed on both sides and cut out."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from publisher.kinds.base import ScenarioKind
from publisher.problems import say

if TYPE_CHECKING:
    from markupsafe import Markup

    from publisher.model.collection import Collection
    from publisher.model.scenario import Game
    from publisher.press.settings import PrintSettings
    from publisher.render.document import Document, Master
    from publisher.render.html.builder import DocumentBuilder
    from publisher.translate.text.translator import Translator


class Cards(ScenarioKind):
    name, label, styles, urgency, both_sides = "cards", say("Cards"), ("cards",), 1000, True

    def page_size(self, settings: Collection) -> tuple[float, float]:
        return {"large": (70, 120), "poker": (63, 88)}[settings.card_size]

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document | None:
        from publisher.render.fit.deck import USUAL_STEP, Deck, fit_deck
        from publisher.render.views.bilingual import together
        from publisher.render.views.cards import backs_of, foot_title, topics_of

        if builder.context.settings.card_size == "poker":
            builder.styles = builder.context.theme.styles(builder.size, *self.styles, "small-cards")
        area, texts = builder.area(game, "card"), [builder.text_of(game, language) for language in builder.languages]
        topics = [topics_of(words, area) for words in texts]
        if not topics[0]:
            return None
        deck = Deck(
            topics,
            [words.translator for words in texts],
            [foot_title(words, area.width) for words in texts],
            together([tuple(backs_of(words).items()) for words in texts], builder.languages),
            frozenset(id for id, tasks in game.scenario.tasks.items() if tasks.secret),
        )
        document = builder.document("cards.html.j2", game, game=game, **deck.view(None, USUAL_STEP))
        return replace(document, safe_margin=3).fitted_by(partial(fit_deck, deck), builder.size[0], area.height)

    def home(self, master: Master, settings: PrintSettings, slug: bytes, filler: bytes) -> bytes:
        from publisher.press.editions import home_cards

        return home_cards(master.pdf, master.faces, settings, slug=slug)

    def press(self, master: Master, settings: PrintSettings, filler: bytes) -> bytes:
        from publisher.press.editions import press_cards

        return press_cards(master.pdf, master.faces, settings)

    def finishing(self, translator: Translator, pages: int) -> Markup:
        return translator.word(
            "job.cards",
            "Colour on both sides (4/4), on card. Each front is followed by its back. "
            "Cut into {count, plural, one {# card} other {# cards}}.",
            count=pages // 2,
        )

    def offer(self, translator: Translator) -> tuple[Markup, Markup, Markup]:
        return (
            translator.word("site.cards", "Reference cards"),
            translator.word("site.cards.screen", "One card a page, to look things up during the game."),
            translator.word("site.cards.home", "Several cards a sheet. Print at actual size, then cut them out."),
        )
