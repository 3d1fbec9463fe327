"""Translations whose texts have gone from their own file, and may turn up in another."""

from publisher.translate.domains import COLLECTION, is_shared
from publisher.translate.extract.originals import Domain
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.merge import Strayed


class Strays:
    """Those of one language, as the catalogues stood before the update."""

    def __init__(self, inventory: Inventory, language: str) -> None:
        self.entries: Strayed = {}
        self._orphans: list[Catalogue] = []
        wanted = {domain.name: {(it.key, it.source) for it in domain.originals} for domain in inventory.domains}
        found = list[Entry]()
        for name in inventory.catalogues.kept(language):
            orphaned = not is_shared(name) and name != COLLECTION and name not in inventory.project.domains
            if not orphaned and name not in wanted:
                continue
            catalogue = inventory.catalogues.read(inventory.catalogues.path(name, language))
            if isinstance(catalogue, Catalogue):
                self._orphans += [catalogue] if orphaned else []
                found += (
                    it for it in catalogue.entries if it.written and (it.key, it.source) not in wanted.get(name, ())
                )
        for entry in sorted(found, key=lambda entry: (entry.retired, entry.fuzzy)):
            self.entries.setdefault((entry.key, entry.source), entry)
            self.entries.setdefault(entry.source, entry)

    def renamed_to(self, domain: Domain) -> Catalogue | None:
        """The catalogue of a scenario that is gone, if most of it is this one's."""
        sources = {original.source for original in domain.originals}
        for orphan in self._orphans if domain.game else ():
            if 2 * sum(source in sources for _, source in orphan.current) > max(len(sources), len(orphan.current)):
                return orphan.with_heading("Project-Id-Version", domain.name)
        return None
