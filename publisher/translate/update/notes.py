"""The notes that a translator sees beside each entry."""

from publisher.model.message import LineBreak, parse_message
from publisher.model.text_blocks import blocks_of
from publisher.translate.catalogues import Catalogues
from publisher.translate.checks.glossary import Glossary
from publisher.translate.domains import MESSAGES, PRODUCT_LANGUAGE
from publisher.translate.extract.originals import Domain, Original
from publisher.translate.po.catalogue import Entry
from publisher.translate.text.formats import Formats


class NoteWriter:
    """Makes a domain's blank entries for one language or, without one, for its template."""

    def __init__(self, domain: Domain, catalogues: Catalogues, language: str | None) -> None:
        self.domain, self.catalogues, self.language = domain, catalogues, language or domain.language
        self.formats = Formats(self.language, catalogues.conventions(self.language))
        self.subject = catalogues.subject(domain.game) if domain.game else None
        self.glossary = Glossary(domain.game, catalogues, language) if domain.game else None

    def entry(self, original: Original) -> Entry:
        notes = list(original.notes)
        if self.domain.name != MESSAGES:
            notes += self._values(original.source) + self._terms(original.source) + self._bridge(original)
        lines = tuple(" ".join(note.split()) for note in notes if note)
        return Entry(original.key, original.source, notes=lines)

    def _values(self, source: str) -> list[str]:
        message, notes = parse_message(source), []
        for name in sorted(message.placeholders):
            figure = self.subject.figure(name) if self.subject else None
            values = " / ".join(self.formats.quantity(reading.quantity) for reading in figure[0]) if figure else ""
            notes.append(f"{{{name}}} = {values}" if figure else f"{{{name}}} is filled in.")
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

    def _bridge(self, original: Original) -> list[str]:
        """For a translator who does not read the source's language."""
        if PRODUCT_LANGUAGE in (self.domain.language, self.language):
            return []
        domain = self.domain
        found = self.catalogues.find(domain.name, original.key, original.source, domain.language, PRODUCT_LANGUAGE)
        return [f"English: {found.entry.translation}"] if found.entry and found.state == "translated" else []
