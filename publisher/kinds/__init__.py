"""The kinds of document, one module each. A build plans with them, so heavy imports stay inside their methods."""

from publisher.kinds.base import Kind, ScenarioKind
from publisher.kinds.book import Book
from publisher.kinds.booklet import Booklet
from publisher.kinds.cards import Cards
from publisher.kinds.handout import Handout
from publisher.kinds.job_sheet import JobSheet
from publisher.kinds.pack import PackBooklet, PackHandout, Record, RulebookSheet, Slips, TableNumbers
from publisher.kinds.sheet import Sheet

_OF_PACKS = (PackBooklet(), PackHandout(), Record(), RulebookSheet(), Slips(), TableNumbers())
KINDS: dict[str, Kind] = {
    it.name: it for it in (Booklet(), Handout(), Cards(), Sheet(), Book(), *_OF_PACKS, JobSheet())
}
"""A kind comes after those that it waits for."""
SCENARIO_KINDS = tuple(dict.fromkeys(kind.option for kind in KINDS.values() if isinstance(kind, ScenarioKind)))
"""The values of `--kind`."""


def kinds_for(*, pack: bool) -> dict[str, ScenarioKind]:
    """By the value of `--kind`."""
    return {it.option: it for it in KINDS.values() if isinstance(it, ScenarioKind) and it.of_packs == pack}
