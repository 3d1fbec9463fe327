"""Quick-reference cards: a page a face, ganged on office paper and cut out."""

from __future__ import annotations

from dataclasses import replace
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

_SPARE = 0.5
"""Millimetres left free at the foot of a card."""


class Cards(ScenarioKind):
    name, label, styles, urgency, both_sides = "cards", say("Cards"), ("cards",), 1000, True

    def page_size(self, settings: Collection) -> tuple[float, float]:
        return {"large": (70, 120), "poker": (63, 88)}[settings.card_size]

    def compose_scenario(self, builder: DocumentBuilder, game: Game) -> Document | None:
        from publisher.render.fit.tighten import FacePlan, fit_deck
        from publisher.render.views.bilingual import together
        from publisher.render.views.cards import COMMON_BACK, backs_of, cards_of, foot_title, key_of
        from publisher.render.views.estimates import card_text_height

        if builder.context.settings.card_size == "poker":
            builder.styles = builder.context.theme.styles(builder.size, *self.styles, "small-cards")
        area, texts = builder.area(game, "card"), [builder.text_of(game, language) for language in builder.languages]
        area = replace(area, height=area.height - _SPARE)
        decks = [cards_of(words, area) for words in texts]
        if not decks[0]:
            return None
        faces, cards = [], []
        for number, alike in enumerate(zip(*decks, strict=True), 1):
            plans, secret = [], alike[0].back != COMMON_BACK
            for side, (words, face) in enumerate(zip(texts, alike, strict=True)):
                id, title = f"card-{number}-{side}", foot_title(words, area.width)
                guess = card_text_height(face, title + key_of(words, face), builder.size[0]) / area.height
                faces.append((id, words.translator, title, face))
                plans.append(FacePlan(id, f"back-{face.back}", guess, face.run, secret, face.origin))
            cards += [[plan] for plan in plans] if secret else [plans]
        backs = together([tuple(backs_of(words).items()) for words in texts], builder.languages)
        used = [(id, back) for id, back in backs if any(face.back == id for face in decks[0])]
        tight = {id: 0 for id, *_ in faces}
        document = builder.document("cards.html.j2", game, game=game, faces=faces, backs=used, tight=tight)
        return replace(document, safe_margin=3).fitted_by(fit_deck, cards)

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
