"""Carries a catalogue's translations over to the messages as they are now, and loses none."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.update.flags import flagged

ALIKE = 60
"""How alike, of 100, two sources must be for one to pass for a rewording of the other."""
Strayed = dict[str | tuple[str | None, str], Entry]
"""Translations whose texts have left other catalogues: by source, and by key and source."""


def merge(catalogue: Catalogue, blanks: Sequence[Entry], strays: Strayed | None = None) -> Catalogue:
    """The catalogue with exactly these messages. The very same object if nothing needs to change."""
    matching = _Matching(catalogue.entries, blanks, strays or {})
    entries = [_carried(blank, matching.old.get(index)) for index, blank in enumerate(blanks)]
    current = {(entry.key, entry.source) for entry in entries}
    retired: dict[tuple[str | None, str], Entry] = {}
    for entry in matching.unclaimed.values():
        if (entry.key, entry.source) not in current and (entry.retired or entry.holds_work):
            kept = entry if entry.retired else entry.changed(retired=True, notes=(), places=())
            retired.setdefault((entry.key, entry.source), kept)
    before = set(map(id, catalogue.entries))
    if all(id(entry) in before for entry in entries) and len(entries) == len(catalogue.current):
        return catalogue
    checked = (flagged(entry, blank.flags) for entry, blank in zip(entries, blanks, strict=True))
    return replace(catalogue, entries=(*checked, *(flagged(entry, ()) for entry in retired.values())))


class _Matching:
    """Gives each message at most one old entry, the surest matches first."""

    def __init__(self, entries: Iterable[Entry], blanks: Sequence[Entry], strays: Strayed) -> None:
        self.unclaimed = dict(enumerate(sorted(entries, key=lambda entry: entry.retired)))
        self.waiting = dict(enumerate(blanks))
        self.old: dict[int, Entry] = {}
        self._pair(lambda entry: (entry.key, entry.source), lambda old, _: True)
        self._pair(lambda entry: entry.source, lambda old, _: old.holds_work)
        for index in [index for index, blank in self.waiting.items() if blank.source in strays]:
            blank = self.waiting.pop(index)
            self.old[index] = strays.get((blank.key, blank.source), strays[blank.source]).changed()
        self._pair(lambda entry: entry.key, lambda old, new: _keyed(old) and _alike(old, new))
        self._pair_nearest()
        self._pair(lambda entry: entry.key, lambda old, _: _keyed(old))

    def _claim(self, index: int, number: int) -> None:
        self.old[index] = self.unclaimed.pop(number)
        del self.waiting[index]

    def _pair(self, sign: Callable[[Entry], object], fits: Callable[[Entry, Entry], bool]) -> None:
        candidates: dict[object, list[int]] = {}
        for number, entry in self.unclaimed.items():
            candidates.setdefault(sign(entry), []).append(number)
        for index, blank in list(self.waiting.items()):
            for number in candidates.get(sign(blank), ()):
                if number in self.unclaimed and fits(self.unclaimed[number], blank):
                    self._claim(index, number)
                    break

    def _pair_nearest(self) -> None:
        sources = {number: old.source for number, old in self.unclaimed.items() if old.written and not old.retired}
        pairs = [
            (-score, index, number)
            for index, blank in self.waiting.items()
            for _, score, number in process.extract(blank.source, sources, scorer=fuzz.ratio, score_cutoff=ALIKE)
        ]
        for _, index, number in sorted(pairs):
            if index in self.waiting and number in self.unclaimed:
                self._claim(index, number)


def _keyed(old: Entry) -> bool:
    return old.key is not None and not old.retired and old.holds_work


def _alike(old: Entry, new: Entry) -> bool:
    return fuzz.ratio(old.source, new.source) >= ALIKE


def _same_notes(old: Entry, blank: Entry) -> bool:
    """Some tools wrap notes anew, even at a hyphen, and a legacy charset turns `″` into `?`."""
    if old.notes == blank.notes:
        return True
    saved, wanted = ("".join("".join(entry.notes).split()) for entry in (old, blank))
    pairs = zip(saved, wanted, strict=True)
    return len(saved) == len(wanted) and all(was == now or (was == "?" and not now.isascii()) for was, now in pairs)


def _carried(blank: Entry, old: Entry | None) -> Entry:
    if old is None:
        return blank
    if old.source == blank.source:
        if old.key == blank.key and not old.retired and _same_notes(old, blank):
            return old
        return old.changed(key=blank.key, notes=blank.notes, retired=False)
    # What was accepted of the old words says nothing about the new.
    flags = [flag for flag in old.flags if flag != "fuzzy" and not flag.startswith("accept-")]
    moved = old.changed(key=blank.key, source=blank.source, notes=blank.notes, flags=tuple(flags), previous=None)
    if not old.written:
        return moved
    previous = old.previous if old.fuzzy and old.previous is not None else old.source
    return moved.changed(flags=("fuzzy", *flags), previous=previous)
