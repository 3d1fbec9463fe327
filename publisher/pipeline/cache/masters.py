"""Typesetting, paid for once: a master is kept under a digest of all that shapes it."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from publisher.pipeline.cache.store import Cache
from publisher.pipeline.records import Setup, StoredMaster, digest
from publisher.render.document import Document, Master
from publisher.render.typeset import typeset


class MasterCache:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.cache = setup, Cache(Path(setup.cache))
        self.made: set[str] = set()
        """The sources that were laid out in this build."""
        self.uses: list[str] = []
        """The parts of the cache that were asked for since this list was last emptied."""
        self._digest_of = cache(lambda path: sha256(path.read_bytes()).hexdigest())

    def source_of(self, document: Document) -> str:
        """Where a text came from is left out: a comment above it moves its line, and changes no page."""
        assets = {name: self._digest_of(path) for name, path in sorted(document.assets.items())}
        shape = document.html, document.styles, assets, document.safe_margin, document.fit_inputs
        return digest(self.setup.tool, document.name, *shape)

    def typeset(self, document: Document, source: str | None = None) -> Master:
        """One that did not fit is not kept, since its problems point to lines that may move."""
        source = source or self.source_of(document)
        if master := self.recall(source):
            return master
        return self.keep(source, typeset(document))

    def keep(self, source: str, master: Master) -> Master:
        self.made.add(source)
        if not master.problems:
            pdf = self.cache.keep(master.pdf)
            stored = StoredMaster(
                pdf, master.page_count, master.body_pages, master.anchors, master.choices, master.faces
            )
            self.cache.remember("records", source, stored)
            self.uses += [source, pdf]
        return replace(master, source=source)

    def recall(self, source: str, *, even_if_forced: bool = False) -> Master | None:
        if self.setup.force and not even_if_forced and source not in self.made:
            return None
        stored = self.cache.recall("records", source, StoredMaster)
        if stored is None or (pdf := self.cache.read(stored.pdf)) is None:
            return None
        self.uses += [source, stored.pdf]
        return Master(
            pdf, stored.page_count, stored.body_pages, stored.anchors, stored.choices, stored.faces, source=source
        )
