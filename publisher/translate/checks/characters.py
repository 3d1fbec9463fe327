"""Every text that will be printed has only characters that the fonts can print."""

from collections.abc import Iterator

from publisher.load.characters import Repertoire
from publisher.model.base import Node, Text
from publisher.model.message import references_in
from publisher.model.scenario import Game
from publisher.model.text_blocks import blocks_of
from publisher.problems import Problem
from publisher.rules.forces.units import Units
from publisher.translate.catalogues import Catalogues
from publisher.translate.domains import WORDS

_ON_SCREEN_ONLY = ("impossible.", "site.", "proof.")
"""The keys of texts that only a browser shows, and it has fonts of its own."""


def check_characters(repertoire: Repertoire, root: Node | Game) -> Iterator[Problem]:
    texts = _printed(root) if isinstance(root, Game) else root.texts()
    in_order = sorted(texts, key=lambda text: (text.position.file, text.position.line))
    return repertoire.check((text.source, text.position) for text in in_order)


def _printed(game: Game) -> Iterator[Text]:
    """The scenario's texts, and those of its system that it brings to the page."""
    own = [text for text in game.scenario.texts() if not text.key.startswith(_ON_SCREEN_ONLY)]
    cited = {id for text in own if "{" in text.source for _, id in references_in(text.source)}
    for node in (part for part in game.scenario.walk() if isinstance(part, Node)):
        cited.update(id for key in ("tags", "any_of", "without", "suspends") for id in getattr(node, key, ()))
    if game.scenario.length and game.scenario.length.rulebook:
        cited.add(game.scenario.length.rulebook)
    yield from own
    yield from (text for node in Units(game).borrowed() for text in node.texts())
    for text in game.system.texts():
        if len(path := text.position.path) == 1 or (path[1] in cited and path[-1] == "name"):
            yield text


def check_translations(repertoire: Repertoire, catalogues: Catalogues, game: Game) -> Iterator[Problem]:
    """In each language that the scenario is built in. Only finished translations are ever printed."""
    texts = [*_printed(game), *catalogues.project.collection.texts()]
    messages = [(text.domain, text.key + b.suffix, b.source) for text in texts for b in blocks_of(text.source)]
    for language in catalogues.languages_for(game):
        words = (message for layer in catalogues.layers(WORDS, language) for message in layer.current)
        printed = [(WORDS, key, source) for key, source in words if key and not key.startswith(_ON_SCREEN_ONLY)]
        found = (
            catalogues.find(domain, key, source, catalogues.source_language(domain), language)
            for domain, key, source in (*messages, *printed)
        )
        yield from repertoire.check(
            (it.entry.translation, it.position) for it in found if it.state == "translated" and it.entry and it.position
        )
