"""The steps of a build and their results, as plain data that passes between processes and into the cache.

They travel as JSON, never as pickles: a cache may arrive inside someone else's project.
"""

import json
from dataclasses import dataclass, field, is_dataclass
from hashlib import sha256
from typing import Any, Literal

from publisher.problems import Phrase, Position, Problem, has_errors

KINDS = ("booklet", "cards", "sheet")
EDITIONS = ("screen", "home", "press")
BOOK = "collection"
"""The id of the whole book."""
JOB_SHEET = "job"
"""The kind of the copy shop's job sheet."""
HTML, MASTER = "html", "master"
"""Asked for like editions: the HTML to keep, and a master that only the book needs."""

Overrides = tuple[tuple[str, str | bool], ...]
"""Settings of `collection.yaml` that the command line replaces."""


@dataclass(frozen=True)
class Setup:
    """What all steps of one build share."""

    root: str
    cache: str
    tool: str
    """A digest of the product and the libraries that shape its output."""
    force: bool


@dataclass(frozen=True)
class OpenProject:
    """Read the settings, and list the files."""

    name = "collection.yaml"


@dataclass(frozen=True)
class Outline:
    problems: tuple[Problem, ...]
    settings_are_sound: bool
    scenarios: dict[str, str]
    systems: dict[str, str]
    """The file of each id, as `Sources` names it."""
    chapters: tuple[str, ...]
    has_book: bool
    assets: tuple[str, ...]


@dataclass(frozen=True)
class CheckScenario:
    id: str

    @property
    def name(self) -> str:
        return self.id


@dataclass(frozen=True)
class Checked:
    problems: tuple[Problem, ...]
    system: str = ""
    languages: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()
    has_terms: bool = False


@dataclass(frozen=True)
class CheckCatalogues:
    """Check the catalogues that one scenario uses in one language."""

    id: str
    language: str

    @property
    def name(self) -> str:
        return f"{self.id} ({self.language})"


@dataclass(frozen=True)
class Findings:
    """Also the result of any step that could not be finished."""

    problems: tuple[Problem, ...]
    machine: bool = False
    """The fault is the machine's, so the build cannot go on."""


@dataclass(frozen=True)
class PressFigures:
    name: str
    kind: str
    width_mm: float
    height_mm: float
    bleed_mm: float
    pages: int
    crop_marks: bool
    output_condition: str
    standard: str


@dataclass(frozen=True)
class Print:
    """Make one document. With no editions, only find out what it would be."""

    id: str
    kind: str
    language: str
    overrides: Overrides = ()
    draft: bool = False
    editions: tuple[str, ...] = ()
    chapters: tuple[tuple[str, str], ...] = ()
    """For the book: each chapter's id and source."""
    draft_chapters: bool = False
    press_files: tuple[PressFigures, ...] = ()
    """For a job sheet."""

    @property
    def name(self) -> str:
        return f"print-job-{self.language}" if self.kind == JOB_SHEET else f"{self.id}-{self.kind}-{self.language}"


@dataclass(frozen=True)
class Rehearse:
    """Compose the book's own pages in an idle worker, while its chapters are being typeset. It has no result."""

    book: Print
    id, name = BOOK, BOOK


State = Literal["finished", "draft", "held", "failed"]


@dataclass(frozen=True)
class Product:
    """One edition of one document."""

    state: State
    digest: str = ""
    """Of the file, which is in the cache."""
    problems: tuple[Problem, ...] = ()
    gaps: tuple[Problem, ...] = ()
    figures: PressFigures | None = None
    assets: dict[str, str] = field(default_factory=dict)
    """For kept HTML: the digest of each file that it points to."""


@dataclass(frozen=True)
class Printed:
    state: State | Literal["empty"]
    source: str = ""
    """A digest of all that shapes the master."""
    problems: tuple[Problem, ...] = ()
    gaps: tuple[Problem, ...] = ()
    products: dict[str, Product] = field(default_factory=dict)
    fresh: tuple[str, ...] = ()
    """The editions that were made just now, and MASTER if the pages were laid out."""
    uses: tuple[str, ...] = ()
    """The parts of the cache that are worth keeping for this document."""
    assets: tuple[str, ...] = ()
    """The files that it embeds, as `Sources` names them. A style sheet can name any file of the project."""

    @property
    def has_errors(self) -> bool:
        return has_errors(self.problems)


@dataclass(frozen=True)
class StoredMaster:
    pdf: str
    html: str
    page_count: int
    anchors: dict[str, int]
    faces: tuple[tuple[int, int | None], ...]


@dataclass(frozen=True)
class Memo:
    """A step's result, which holds while the files that it read stay the same."""

    inputs: str
    result: Any


@dataclass(frozen=True)
class OutputFile:
    """A file that a build wrote into the output folder."""

    digest: str
    stamp: tuple[int, int] = (0, 0)
    """Its size and time then, to tell without reading it that nobody has touched it."""
    document: tuple[str, str, str] | None = None
    """Id, kind and language."""
    edition: str = ""
    source: str = ""
    overrides: Overrides = ()
    figures: PressFigures | None = None
    assets: tuple[str, ...] = ()


Step = OpenProject | CheckScenario | CheckCatalogues | Print | Rehearse

_TYPES = {name: kind for name, kind in globals().items() if isinstance(kind, type) and is_dataclass(kind)}
_TYPES |= {"Phrase": Phrase, "Position": Position, "Problem": Problem}


def encode(record: object) -> bytes:
    """One line of ASCII."""
    return json.dumps(record, default=lambda part: {"@": type(part).__name__, **vars(part)}).encode("ascii")


def decode(data: bytes) -> Any:
    return json.loads(data, object_hook=_revived)


def digest(*parts: object) -> str:
    return sha256(encode(parts)).hexdigest()


def _revived(fields: dict[str, Any]) -> object:
    name = fields.pop("@", None)
    return fields if name is None else _TYPES[name](**{key: _frozen(value) for key, value in fields.items()})


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
