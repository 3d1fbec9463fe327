"""The steps of a build and their results, as plain data.

They are stored as JSON, never as pickles: a cache may arrive inside someone else's project.
"""

import json
from dataclasses import dataclass, field, is_dataclass
from hashlib import sha256
from typing import Any, Literal

from publisher.kinds import KINDS
from publisher.kinds.planning import Checked, Given, Outline, Target
from publisher.press.figures import PressFigures
from publisher.problems import Phrase, Position, Problem
from publisher.translate.text.wordings import Wording

HTML, MASTER, WORDINGS = "html", "master", "wordings"
"""Asked for like editions: the HTML to keep, a master that only another document needs, and what the preview traces."""

Overrides = tuple[tuple[str, str | bool], ...]
"""Settings of `collection.yaml` that the command line replaces."""


@dataclass(frozen=True)
class Setup:
    """What all steps of one build share."""

    root: str
    cache: str
    tool: str
    """A digest of the product and the libraries that shape its output."""
    force: bool = False
    overrides: Overrides = ()
    draft: bool = False


@dataclass(frozen=True)
class OpenProject:
    """Check the settings, and list the files."""

    name = "collection.yaml"


@dataclass(frozen=True)
class CheckScenario:
    name: str


@dataclass(frozen=True)
class CheckCatalogue:
    domain: str
    language: str

    @property
    def name(self) -> str:
        return f"{self.domain} ({self.language})"


@dataclass(frozen=True)
class Print:
    """Make one document. With no editions, only find out what it would be."""

    target: Target
    editions: tuple[str, ...] = ()
    given: Given = field(default_factory=Given)
    earlier: "Printed | None" = field(default=None, compare=False)
    """Its last result, if nothing that it shows has changed since, but for its parts."""

    @property
    def name(self) -> str:
        return KINDS[self.target.kind].file_stem(self.target)

    def file(self, edition: str, ending: str = ".pdf") -> str:
        """Its name in the output folder."""
        return f"{edition}/{self.target.language}/{self.name}{ending}"


Step = OpenProject | CheckScenario | CheckCatalogue | Print
State = Literal["finished", "draft", "held", "failed"]


@dataclass(frozen=True)
class Findings:
    """Also the result of any step that could not be finished."""

    problems: tuple[Problem, ...]
    machine: bool = False
    """The fault is the machine's, so the build cannot go on."""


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
    own: str = ""
    """As `source`, without its parts."""
    keys: str = ""
    """Those of the catalogue entries that it asked for, a line each."""

    @property
    def is_flawless(self) -> bool:
        results: tuple[Printed | Product, ...] = (self, *self.products.values())
        return all(it.state == "finished" and not (it.problems or it.gaps) for it in results)


@dataclass(frozen=True)
class StoredMaster:
    pdf: str
    page_count: int
    body_pages: int
    anchors: dict[str, int]
    choices: dict[str, Any]
    faces: tuple[tuple[int, int | None], ...]


@dataclass(frozen=True)
class Memo:
    """A result that holds while `inputs`, a digest, stays the same."""

    inputs: str
    result: Any
    given: str = ""
    catalogues: dict[str, str] = field(default_factory=dict)
    """Their digests. Those of a document are compared entry by entry, and are no part of `inputs`."""


@dataclass(frozen=True)
class OutputFile:
    """What the manifest notes of a file in the output folder."""

    target: Target | None = None
    """None for a file that only kept HTML points to."""
    source: str = ""
    overrides: Overrides = ()
    figures: PressFigures | None = None
    assets: tuple[str, ...] = ()


_IMPORTED = (Checked, Outline, Phrase, Position, Problem, Wording)
_TYPES = {
    kind.__name__: kind for kind in (*globals().values(), *_IMPORTED) if isinstance(kind, type) and is_dataclass(kind)
}


def encode(record: object, **layout: Any) -> bytes:
    return json.dumps(record, default=lambda part: {"@": type(part).__name__, **vars(part)}, **layout).encode("ascii")


def decode(data: bytes) -> Any:
    return json.loads(data, object_hook=_revived)


def digest(*parts: object) -> str:
    return sha256(encode(parts)).hexdigest()


def _revived(fields: dict[str, Any]) -> object:
    name = fields.pop("@", None)
    return fields if name is None else _TYPES[name](**{key: _frozen(value) for key, value in fields.items()})


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
