"""Which entries of a catalogue have changed, so that a document that shows none of them is left alone."""

import re
from collections.abc import Collection
from functools import cache
from hashlib import sha256

from publisher.pipeline.cache.sources import Inputs, Sources
from publisher.pipeline.cache.store import Cache
from publisher.problems import ProblemError
from publisher.translate.domains import COLLECTION, WORDS

_BY_ENTRY = re.compile(rf"(?i).*/(?!(?:{WORDS}|{COLLECTION})\.po)[^/]+\.po")
"""The other two also shape pages that all documents share, so any change in them counts."""


def catalogues_in(inputs: Inputs) -> Inputs:
    return {name: digest for name, digest in inputs.items() if _BY_ENTRY.fullmatch(name)}


class EntryChanges:
    def __init__(self, sources: Sources, store: Cache) -> None:
        self._sources, self._store = sources, store
        self._changed, self._keep = cache(self._changed_keys), cache(lambda name: store.keep(sources.read(name)))

    def keep(self, catalogues: Inputs) -> None:
        """To be compared with later."""
        for name in catalogues:
            self._keep(name)

    def spare(self, keys: Collection[str], before: Inputs, now: Inputs) -> bool:
        changes = (self._changed(name, before.get(name, ""), it) for name, it in now.items() if before.get(name) != it)
        return all(changed is not None and changed.isdisjoint(keys) for changed in changes)

    def _changed_keys(self, name: str, before: str, now: str) -> set[str] | None:
        """None if that cannot be told, or if something has changed for the whole file."""
        from publisher.translate.po.credits import credit_of
        from publisher.translate.po.reader import catalogue_from

        earlier, data = self._store.read(before), self._sources.read(name)
        if earlier is None or sha256(data).hexdigest() != now:
            return None
        try:
            old, new = catalogue_from(earlier, name), catalogue_from(data, name)
        except ProblemError:
            return None
        if len({(credit_of(it), it.is_copied) for it in (old, new)}) > 1:
            return None
        return {it[0] or "" for it in {*old.current, *new.current} if old.current.get(it) != new.current.get(it)}
