"""The notes that a translator sees beside each entry."""

import re

from publisher.languages import lineage, spelt
from publisher.model.message import LineBreak, parse_message
from publisher.model.text_blocks import blocks_of
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.glossary import Glossary
from publisher.translate.domains import MESSAGES, PRODUCT_LANGUAGE
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.messages import fields_of
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.text.conventions import name_of
from publisher.translate.text.formats import Formats
from publisher.translate.update.flags import BRACES, flags_for

REFERENCE = "X-Reference-Language"


class NoteWriter:
    """Makes a domain's blank entries for one language or, without one, for its template."""

    def __init__(self, domain: Domain, catalogues: Catalogues, language: str | None, reference: str = "") -> None:
        self.reference = reference or reference_of(catalogues, domain.name, language)
        self.domain, self.catalogues, self.language = domain, catalogues, language or domain.language
        self.formats = Formats(self.language, catalogues.conventions(self.language))
        self.subject = catalogues.subject(domain.game) if domain.game else None
        self.glossary = Glossary(domain.game, catalogues, language) if domain.game else None

    def entry(self, original: Original) -> Entry:
        notes = list(original.notes)
        if self.domain.name != MESSAGES:
            notes += self._values(original) + self._terms(original.source) + [self._bridge(original)]
        lines = tuple(" ".join(note.split()) for note in notes if note)
        return Entry(original.key, original.source, notes=lines, flags=self._flags(original))

    def _flags(self, original: Original) -> tuple[str, ...]:
        if self.domain.name == MESSAGES:
            names = fields_of(original.source) or set()
            return (BRACES,) * (bool(names) and all(name.isidentifier() for name in names))
        uncounted = {name for name, example in original.examples if not re.fullmatch(r"[-−+]?[\d.,]+", example)}
        for name in parse_message(original.source).placeholders:
            figure = self.subject.figure(name) if self.subject else None
            if figure and all(getattr(reading.quantity, "unit", None) for reading in figure[0]):
                uncounted.add(name)
        return flags_for(original.source, uncounted)

    def _values(self, original: Original) -> list[str]:
        message, examples, notes = parse_message(original.source), dict(original.examples), []
        for name in sorted(message.placeholders):
            figure = self.subject.figure(name) if self.subject else None
            values = " / ".join(self.formats.quantity(reading.quantity) for reading in figure[0]) if figure else ""
            filled = f", for example with: {examples[name]}" if name in examples else "."
            notes.append(f"{{{name}}} = {values}" if figure else f"{{{name}}} is filled in{filled}")
        for kind, id in sorted(message.references):
            if kind == "ruling":
                notes.append(f"{{ruling:{id}}} = a small mark, †")
            elif self.subject and (text := self.subject.names[kind].get(id)):
                name = self._name(text.domain, text.key, blocks_of(text.source)[0].source)
                notes.append(f"{{{kind}:{id}}} = {'a small picture: ' * (kind == 'icon')}{name}")
        if message.addresses:
            notes.append("In [words](address), translate the words and keep the address.")
        if LineBreak() in message.walk():
            notes.append("A backslash at the end of a line breaks the line there.")
        return notes

    def _name(self, domain: str, key: str, source: str) -> str:
        """A system's name as translated. The scenario's own are left, so that translating one rewrites no note."""
        if domain == self.domain.name:
            return source
        found = self.catalogues.find(domain, key, source, self.catalogues.source_language(domain), self.language)
        return found.entry.translation if found.entry and found.state == "translated" else source

    def _terms(self, source: str) -> list[str]:
        terms = self.glossary.terms_in(source) if self.glossary else []
        own = self.domain.game.scenario.terms if self.domain.game else {}
        return [
            f"Term: {term.source.name}" + (f" = {term.agreed.name}" if term.agreed and term.id not in own else "")
            for term in terms
        ]

    def referred(self, original: Original) -> tuple[str, str] | None:
        """A language and the text in it, for a translator who does not read the source's."""
        domain = self.domain
        for language in (self.reference, *lineage(self.language)[1:], PRODUCT_LANGUAGE):
            if language == domain.language:
                break
            if language and language != self.language:
                found = self.catalogues.find(domain.name, original.key, original.source, domain.language, language)
                if found.entry and found.state == "translated":
                    return language, found.entry.translation
        return None

    def _bridge(self, original: Original) -> str:
        found = self.referred(original)
        return f"{name_of(found[0], PRODUCT_LANGUAGE)}: {found[1]}" if found else ""


def reference_of(catalogues: Catalogues, domain: str, language: str | None) -> str:
    """As its own catalogue's header has it, or else that of another in its language."""
    if language is None:
        return ""
    own = catalogues.path(domain, language)
    read = (catalogues.read(path) for path in ([own] if own.is_file() else sorted(own.parent.glob("*.po"))))
    return next(filter(None, (spelt(it.heading(REFERENCE)) for it in read if isinstance(it, Catalogue))), "")
