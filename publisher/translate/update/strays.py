"""Translations whose texts have gone from their own file, and may turn up in another."""

from publisher.translate.domains import COLLECTION, is_shared
from publisher.translate.extract.originals import Domain
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.update.inventory import Inventory


class Strays:
    """Those of one language, as the catalogues stood before the update."""

    def __init__(self, inventory: Inventory, language: str) -> None:
        self.entries: dict[str, Entry] = {}
        self._orphans: list[Catalogue] = []
        wanted = {domain.name: {original.source for original in domain.originals} for domain in inventory.domains}
        for name in inventory.kept(language):
            orphaned = not is_shared(name) and name != COLLECTION and name not in inventory.project.scenario_files
            if not orphaned and name not in wanted:
                continue
            catalogue = inventory.catalogues.read(inventory.catalogues.path(name, language))
            if isinstance(catalogue, Catalogue):
                self._orphans += [catalogue] if orphaned else []
                for entry in catalogue.current.values():
                    if entry.written and entry.source not in wanted.get(name, ()):
                        self.entries.setdefault(entry.source, entry)

    def renamed_to(self, domain: Domain) -> Catalogue | None:
        """The catalogue of a scenario that is gone, if most of it is this one's."""
        sources = {original.source for original in domain.originals}
        for orphan in self._orphans if domain.game else ():
            if 2 * sum(source in sources for _, source in orphan.current) > max(len(sources), len(orphan.current)):
                return orphan.with_heading("Project-Id-Version", domain.name)
        return None
