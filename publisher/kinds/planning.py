"""What a kind of document is told while a build is planned, and what it answers."""

from dataclasses import dataclass, field

from publisher.press.figures import PressFigures
from publisher.problems import Problem


@dataclass(frozen=True)
class Target:
    """One document."""

    kind: str
    language: str
    """A code, or two: `pl+fr`."""
    scenario: str | None = None


@dataclass(frozen=True)
class Outline:
    """A project's settings and files. Files are named as the cache's `Sources` names them."""

    problems: tuple[Problem, ...]
    settings_are_sound: bool
    scenarios: dict[str, str]
    """With the packs."""
    chapters: tuple[str, ...]
    has_book: bool
    assets: tuple[str, ...]
    packs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Checked:
    """One scenario or pack, in outline."""

    problems: tuple[Problem, ...]
    system: str = ""
    languages: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()
    """With its modules' files, and a pack's with all that its missions read."""
    has_terms: bool = False
    domains: tuple[str, ...] = ()
    """The catalogues that its documents read."""
    missions: tuple[str, ...] = ()
    asked_packs: bool = False
    """What was found depends on the project's packs."""
    needless: tuple[str, ...] = ()
    """The documents for which a pack has no use."""


@dataclass
class Selection:
    """What the command line asks for, and what is known of the project so far."""

    outline: Outline
    ids: tuple[str, ...]
    languages: tuple[str, ...]
    """This and `ids` are empty where the command named none."""
    kinds: tuple[str, ...]
    editions: tuple[str, ...]
    checked: dict[str, Checked] = field(default_factory=dict)
    sound: list[str] = field(default_factory=list)
    """The scenarios that may be printed."""
    wanted: list[Target] = field(default_factory=list)

    def languages_of(self, id: str) -> tuple[str, ...]:
        return self.languages or self.checked[id].languages


@dataclass(frozen=True)
class Reads:
    """What a document reads besides the settings and templates: scenarios, and catalogues by domain and language."""

    scenarios: tuple[str, ...]
    catalogues: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Given:
    """What a document gets from those that it waited for."""

    parts: tuple[tuple[Target, str], ...] = ()
    """The documents that are bound into it, each with the cache key of its pages."""
    draft_parts: bool = False
    press_files: tuple[tuple[Target, PressFigures], ...] = ()
