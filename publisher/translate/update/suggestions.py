"""What the project has already made of the same words, offered for an entry that has no translation."""

from functools import cached_property

from publisher.translate.domains import MESSAGES
from publisher.translate.extract.originals import Domain
from publisher.translate.po.catalogue import Entry
from publisher.translate.update.inventory import Inventory


class Suggestions:
    def __init__(self, inventory: Inventory, language: str) -> None:
        self._inventory, self._language = inventory, language

    @cached_property
    def _known(self) -> dict[tuple[str, str], str]:
        """By the source's language and words."""
        known: dict[tuple[str, str], str] = {}
        for domain in (it for it in self._inventory.domains if it.name != MESSAGES):
            for original in domain.originals if self._inventory.catalogues.files(domain.name, self._language) else ():
                found = self._inventory.find(domain, original, self._language)
                if found.entry and found.state == "translated":
                    known.setdefault((domain.language, original.source), found.entry.translation)
        return known

    def for_entry(self, domain: Domain, entry: Entry) -> Entry:
        """Fuzzy, since the same words may need another form here."""
        if entry.written or entry.plurals or domain.name == MESSAGES:
            return entry
        found = self._inventory.catalogues.find(domain.name, entry.key, entry.source, domain.language, self._language)
        if found.state == "missing" and (words := self._known.get((domain.language, entry.source))):
            return entry.changed(translation=words, flags=tuple(dict.fromkeys(("fuzzy", *entry.flags))))
        return entry
