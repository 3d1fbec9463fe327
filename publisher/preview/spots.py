"""Where on a PDF's pages each text and figure stands. They are found by their letters and digits alone."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from publisher.translate.domains import WORDS
from publisher.translate.text.wordings import Wording, letters_of

_TELLING = 16
"""Letters by which a part of a text is known, where a page or a column breaks it."""
_NEIGHBOURS = 40
"""Letters on each side of a number, among which a text of its own part is looked for."""
_RULINGS = re.compile(r"(?<=†)\d+")


@dataclass(frozen=True)
class Number:
    """A figure, or a value that is written in place, which is printed outside any text."""

    file: str
    path: tuple[str, ...]
    printed: str
    parts: frozenset[tuple[str, ...]]
    """The first keys of the parts that use it. Bare digits are taken for it only beside a text of one of them."""


Thing = Wording | Number


@dataclass(frozen=True)
class Spot:
    things: tuple[Thing, ...]
    """All that read like this, the likeliest first."""
    characters: tuple[int, ...]
    """Their places in the page's text."""


class Spots:
    """`figures` has each by its name, and `numbers` all that could be printed outside a text."""

    def __init__(
        self,
        pages: Sequence[str],
        wordings: Iterable[Wording],
        figures: Mapping[str, Number],
        numbers: Iterable[Number],
    ) -> None:
        pages = [_RULINGS.sub(lambda mark: " " * len(mark[0]), page) for page in pages]
        self._places = [
            (at, page[at - 1 : at].isalnum()) for page in pages for at, it in enumerate(page) if it.isalnum()
        ]
        self._pages = pages
        self._letters = "".join(map(letters_of, pages))
        self._starts = [0, *accumulate(len(letters_of(page)) for page in pages)]
        self._owners: list[tuple[Thing, ...] | None] = [None] * len(self._letters)
        self._figures, alike = figures, dict[str, list[Wording]]()
        for wording in wordings:
            alike.setdefault(letters_of(wording.text), []).append(wording)
        ranked = sorted(filter(None, alike), key=lambda letters: -len(letters))
        own = [letters for letters in ranked if any(it.domain != WORDS for it in alike[letters])]
        for letters in own:
            texts = (it for it in alike[letters] if it.domain != WORDS or "{" not in it.source)
            self._find(letters, sorted(texts, key=lambda it: it.domain == WORDS))
        for letters in (it for it in ranked if it not in own):
            for start in self._occurrences(letters, free=False):
                self._claim(start, start + len(letters), (alike[letters][0],))
        self._find_numbers(numbers)

    def _find_numbers(self, numbers: Iterable[Number]) -> None:
        """They may stand inside the templates' own words. Pages and steps have numbers too, which are left alone."""
        alike: dict[str, list[Number]] = {}
        for number in numbers:
            alike.setdefault(letters_of(number.printed), []).append(number)
        for letters in sorted(filter(None, alike), key=lambda letters: -len(letters)):
            for start in self._occurrences(letters, free=False):
                end = start + len(letters)
                if all(
                    not it or (isinstance(it[0], Wording) and it[0].domain == WORDS) for it in self._owners[start:end]
                ):
                    nearness = {it: self._nearness(it, start, end) for it in alike[letters]}
                    if likely := sorted(filter(nearness.get, nearness), key=lambda it: -nearness[it]):
                        self._owners[start:end] = [tuple({it.path: it for it in likely}.values())] * len(letters)

    def _nearness(self, number: Number, start: int, end: int) -> int:
        around = self._owners[max(start - _NEIGHBOURS, 0) : end + _NEIGHBOURS]
        paths = {it.origin.path for things in around for it in things or () if isinstance(it, Wording)}
        paths |= {tuple(it.key.split(".")) for it in self._owners[start] or () if isinstance(it, Wording)}
        shared = max((len(part) for part in number.parts for path in paths if path[: len(part)] == part), default=0)
        page, at = self._pages[bisect_right(self._starts, start) - 1], self._places[start][0]
        whole = "".join(number.printed.split())
        has_unit = not whole.isdigit() and "".join(page[max(at - 1, 0) : at + 2 * len(whole)].split()).find(whole) in (
            0,
            1,
        )
        return 2 * shared + has_unit

    def _occurrences(self, letters: str, *, free: bool = True, whole_words: bool = True) -> Iterator[int]:
        start = -1
        while (start := self._letters.find(letters, start + 1)) >= 0:
            end = start + len(letters)
            is_apart = not (self._places[start][1] or (end < len(self._places) and self._places[end][1]))
            if (is_apart or not whole_words) and not (free and any(self._owners[start:end])):
                yield start

    def _find(self, letters: str, wordings: list[Wording]) -> None:
        """Texts that read alike are dealt out in the order in which they were worded."""
        distinct = list({(it.domain, it.key): it for it in wordings}.values())
        starts = list(self._occurrences(letters))
        for number, start in enumerate(starts):
            first = number if len(starts) == len(distinct) else 0
            self._claim_text(start, 0, len(letters), (distinct[first], *distinct[:first], *distinct[first + 1 :]))
        done = len(letters) if starts else 0
        while len(letters) - done >= _TELLING:
            found = [
                (self._agreement(it, letters[done:]), it)
                for it in self._occurrences(letters[done : done + _TELLING], whole_words=False)
            ]
            length, start = max(found, default=(1, -1))
            if found:
                self._claim_text(start - done, done, done + length, tuple(distinct))
            done += length

    def _agreement(self, start: int, letters: str) -> int:
        pairs = zip(self._letters[start : start + len(letters)], letters, strict=False)
        return next(
            (at for at, (one, other) in enumerate(pairs) if one != other), min(len(letters), len(self._letters) - start)
        )

    def _claim_text(self, origin: int, start: int, end: int, wordings: tuple[Wording, ...]) -> None:
        for name, first, last in wordings[0].figures:
            if name in self._figures and start <= first and last <= end:
                self._claim(origin + first, origin + last, (self._figures[name],))
        self._claim(origin + start, origin + end, wordings)

    def _claim(self, start: int, end: int, things: tuple[Thing, ...]) -> None:
        self._owners[start:end] = [owner or things for owner in self._owners[start:end]]

    def on_page(self, index: int) -> list[Spot]:
        """In reading order. A text stays one spot round the figures in it."""
        found: dict[int, tuple[tuple[Thing, ...], list[int]]] = {}
        for _, run in groupby(range(*self._starts[index : index + 2]), lambda at: id(self._owners[at])):
            places = list(run)
            if things := self._owners[places[0]]:
                found.setdefault(id(things), (things, []))[1].extend(self._places[at][0] for at in places)
        return [Spot(things, tuple(characters)) for things, characters in found.values()]

    def place_of(self, wording: Wording) -> tuple[int, int] | None:
        """The page on which it first stands, and the number of letters before it."""
        at = next((at for at, things in enumerate(self._owners) if things and wording in things), None)
        return None if at is None else (bisect_right(self._starts, at) - 1, at)
