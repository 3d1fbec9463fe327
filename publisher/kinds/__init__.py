"""The kinds of document, one module each. A build plans with them, so heavy imports stay inside their methods."""

from publisher.kinds.base import Kind, ScenarioKind
from publisher.kinds.book import Book
from publisher.kinds.booklet import Booklet
from publisher.kinds.cards import Cards
from publisher.kinds.handout import Handout
from publisher.kinds.job_sheet import JobSheet
from publisher.kinds.sheet import Sheet

KINDS: dict[str, Kind] = {kind.name: kind for kind in (Booklet(), Handout(), Cards(), Sheet(), Book(), JobSheet())}
"""A kind comes after those that it waits for."""
SCENARIO_KINDS = tuple(name for name, kind in KINDS.items() if isinstance(kind, ScenarioKind))
