"""Typesetting, paid for once: a master is kept under a digest of all that shapes it."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from publisher.pipeline.cache.store import Cache
from publisher.pipeline.records import Setup, StoredMaster, digest
from publisher.render.document import Document, Master
from publisher.render.weasy.typesetter import Typesetter


@cache
def warm_typesetter() -> Typesetter:
    return Typesetter()


class MasterCache:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.cache = Cache(Path(setup.cache))
        self.made: set[str] = set()
        """The sources that were laid out in this build."""
        self.uses: list[str] = []
        """The parts of the cache that were asked for since this list was last emptied."""
        self._files: dict[Path, str] = {}

    def source_of(self, document: Document, *more: object) -> str:
        """Where a text came from is left out: a comment above it moves its line, and changes no page."""
        assets = {name: self._digest_of(path) for name, path in sorted(document.assets.items())}
        cards = [replace(card, origin=type(card.origin)()) for card in document.cards]
        shape = replace(document, assets={}, origins=(), gaps=(), cards=tuple(cards))
        return digest(self.setup.tool, shape, assets, *more)

    def typeset(self, document: Document, source: str | None = None) -> Master:
        source = source or self.source_of(document)
        if master := self.recall(source):
            return master
        from publisher.render.typeset import typeset

        return self.keep(source, typeset(document, warm_typesetter()))

    def recall(self, source: str, *, even_if_forced: bool = False) -> Master | None:
        if self.setup.force and not even_if_forced and source not in self.made:
            return None
        stored = self.cache.recall("records", source, StoredMaster)
        if stored is None or (pdf := self.cache.read(stored.pdf)) is None:
            return None
        if (html := self.cache.read(stored.html)) is None:
            return None
        self.uses += [source, stored.pdf, stored.html]
        return Master(pdf, html.decode("utf-8"), stored.page_count, stored.anchors, stored.faces)

    def keep(self, source: str, master: Master) -> Master:
        """One that did not fit is not kept, since its problems point to lines that may move."""
        self.made.add(source)
        if not master.problems:
            pdf, html = self.cache.keep(master.pdf), self.cache.keep(master.html.encode("utf-8"))
            stored = StoredMaster(pdf, html, master.page_count, master.anchors, master.faces)
            self.cache.remember("records", source, stored)
            self.uses += [source, pdf, html]
        return master

    def _digest_of(self, path: Path) -> str:
        if path not in self._files:
            self._files[path] = sha256(path.read_bytes()).hexdigest()
        return self._files[path]
