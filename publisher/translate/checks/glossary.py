"""Finds a game's terms in a message, in whatever form the grammar has put them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from publisher.model.message import parse_message
from publisher.model.scenario import Game
from publisher.model.system import Term
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.numbers import VALUE, bare_words
from publisher.translate.text.conventions import conventions_of

_WORD = re.compile(rf"[^\W\d_]+|{VALUE}")
_FORMS = re.compile(r"\s*forms\s*:(.*)", re.IGNORECASE)
_VOWELS = "aeiouyąęаеийоуыьэюя"
_FOLDED = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x460)} | {ord("ł"): "l"}


@dataclass(frozen=True)
class Rendering:
    """A term in one language."""

    name: str
    forms: tuple[str, ...] = ()

    @property
    def spellings(self) -> list[list[str]]:
        """The words of its name and of each listed form. What is in brackets only explains it."""
        spellings = (_words(re.sub(r"\(.*?\)", "", form)) for form in (self.name, *self.forms))
        return [words for words in spellings if words]


@dataclass(frozen=True)
class GlossaryTerm:
    id: str
    source: Rendering
    agreed: Rendering | None


class Glossary:
    """Strict about finding a term in the source and lenient about the translation, so that it seldom cries wolf."""

    def __init__(self, game: Game, catalogues: Catalogues, language: str | None) -> None:
        self._language = game.scenario.language
        self._by_first_word: dict[str, list[tuple[list[frozenset[str]], GlossaryTerm]]] = {}
        self.terms: dict[str, GlossaryTerm] = {}
        for id, term in (game.system.terms | game.scenario.terms).items():
            written_in = game.language_of(term.name) if id in game.scenario.terms else game.system.language
            if source := rendering(term, written_in, self._language, catalogues):
                agreed = rendering(term, written_in, language, catalogues) if language else None
                self._add(GlossaryTerm(id, source, agreed))

    def _add(self, term: GlossaryTerm) -> None:
        self.terms[term.id] = term
        for words in term.source.spellings:
            inflected = [_inflections(word, self._language) for word in words]
            for first in inflected[0]:
                self._by_first_word.setdefault(first, []).append((inflected, term))

    def spelt_in(self, source: str) -> list[GlossaryTerm]:
        """The terms that a source spells out. The longest wins: `deployment zone` is not also `zone`."""
        words = _source_words(source) if self._by_first_word else []
        found, covered = {}, 0
        for index, word in enumerate(words):
            if index >= covered and word in self._by_first_word:
                matches = [(len(forms), term) for forms, term in self._by_first_word[word] if _at(words, index, forms)]
                if matches:
                    length, term = max(matches, key=lambda match: match[0])
                    found[term.id], covered = term, index + length
        return list(found.values())

    def terms_in(self, source: str) -> list[GlossaryTerm]:
        """Those that it spells out, and those that it refers to."""
        referred = sorted(id for kind, id in parse_message(source).references if kind == "term" and id in self.terms)
        return list(dict.fromkeys([*self.spelt_in(source), *(self.terms[id] for id in referred)]))

    def unrendered(self, source: str, translation: str) -> Iterator[tuple[str, str]]:
        """The terms of the source whose agreed translation is nowhere in the translation, each with that."""
        if not (terms := self.spelt_in(source)):
            return
        message = parse_message(translation)
        forms = ("other", "one", "few", "many") if message.plurals else ("other",)
        text = " " + " ".join(word for form in forms for word in _words(bare_words(message.parts, form)))
        text = text.translate(_FOLDED)
        for term in terms:
            if term.agreed and ("term", term.id) not in message.references and not _rendered(term.agreed, text):
                yield term.source.name, term.agreed.name


def rendering(term: Term, written_in: str, language: str, catalogues: Catalogues) -> Rendering | None:
    found = catalogues.find(term.name.domain, term.name.key, term.name.source, written_in, language)
    if found.state != "translated":
        return None
    if found.entry is None:
        return Rendering(bare_words(parse_message(term.name.source).parts), term.forms)
    listed = (line[1] for comment in found.entry.comments if (line := _FORMS.match(comment)))
    forms = tuple(form.strip() for line in listed for form in re.split("[,;]", line))
    return Rendering(bare_words(parse_message(found.entry.translation).parts), forms)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("ё", "е"))


@lru_cache(maxsize=1 << 13)
def _source_words(source: str) -> list[str]:
    return _words(bare_words(parse_message(source).parts, references=False))


def _at(words: list[str], index: int, forms: list[frozenset[str]]) -> bool:
    return index + len(forms) <= len(words) and all(words[index + n] in form for n, form in enumerate(forms))


@lru_cache(maxsize=1 << 12)
def _inflections(word: str, language: str) -> frozenset[str]:
    conventions = conventions_of(language)
    stem = word.rstrip(_VOWELS) if conventions.endings_replace_vowels else word
    if len(stem) < 3:
        return frozenset((word,))
    forms = {word, *(stem + ending for ending in conventions.endings.split())}
    if stem == word[:-1] and word[-1] in "aoао":
        # The genitive plural has no ending, and may gain a vowel: rot, podstawek, подставок.
        forms |= {stem[:-1] + vowel + stem[-1] for vowel in ("", "e", "е", "о") if not vowel or stem[-2] not in _VOWELS}
    return frozenset(forms)


@lru_cache(maxsize=1 << 12)
def _stems(agreed: Rendering) -> list[list[str]]:
    """The start of each word, short of what inflection changes: rota, rocie; podstawka, podstawek; бросок, броска."""
    spellings = []
    for words in agreed.spellings:
        stems = []
        for word in [word.translate(_FOLDED) for word in words if len(word) > 2] or words:
            stem = word.rstrip(_VOWELS)
            stems.append(" " + (stem[: max(3, len(stem) - 2)] if len(stem) > 2 else word[:3]))
        spellings.append(stems)
    return spellings


def _rendered(agreed: Rendering, text: str) -> bool:
    return any(all(stem in text or _softened(stem) in text for stem in stems) for stems in _stems(agreed))


def _softened(stem: str) -> str:
    """A short Polish stem changes its last consonant in the locative: rota, rocie; ręka, ręce; noga, nodze."""
    return stem[:-1] + {"t": "ci", "k": "ce", "g": "dze"}.get(stem[-1], stem[-1])
