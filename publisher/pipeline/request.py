"""What a build is asked for, and what came of it."""

from dataclasses import dataclass, field
from pathlib import Path

from publisher.kinds.planning import Target
from publisher.pipeline.records import Overrides
from publisher.problems import Problem


@dataclass(frozen=True)
class Request:
    root: Path
    out: Path | None = None
    """`build/` in the project, if None."""
    ids: tuple[str, ...] = ()
    """Every scenario and the book, if empty."""
    languages: tuple[str, ...] = ()
    """Codes, or pairs such as `pl+fr`. The project's own, if empty."""
    kinds: tuple[str, ...] = ()
    """All, if none is named."""
    editions: tuple[str, ...] = ("screen", "home")
    overrides: Overrides = ()
    jobs: int | None = None
    """How many processes work. With 1, only this one does."""
    force: bool = False
    draft: bool = False
    strict: bool = False
    keep_html: bool = False

    @property
    def folder(self) -> Path:
        return (self.out or self.root / "build").resolve()


@dataclass(frozen=True)
class Published:
    """A PDF in the output folder that matches its sources."""

    target: Target
    edition: str
    path: Path
    draft: bool
    reused: bool


@dataclass
class BuildReport:
    problems: list[Problem] = field(default_factory=list)
    files: list[Published] = field(default_factory=list)
    rendered: list[str] = field(default_factory=list)
    """The documents that were laid out, by name."""
    held_back: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    """Documents, and scenarios whose checks failed."""
    outdated: list[Path] = field(default_factory=list)
    """The last good PDFs of documents that could not be rebuilt."""


class Progress:
    """Told how a build goes. This one says nothing."""

    def waiting(self) -> None:
        """Another build is using the output folder."""

    def advance(self, done: int, total: int, name: str) -> None:
        """A document that had to be worked on is ready."""
