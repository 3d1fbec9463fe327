"""The names of catalogues, and where they are kept."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from publisher.model.scenario import Game

WORDS = "publisher"
"""The templates' own words."""
MESSAGES = "publisher-messages"
"""Problems and hints."""
COLLECTION = "collection"
SYSTEM_PREFIX = "system-"
PRODUCT_LANGUAGE = "en"


def is_shared(domain: str) -> bool:
    """Whether the product may ship catalogues for it. A club's scenario never borrows a shipped one's."""
    return domain in (WORDS, MESSAGES) or domain.startswith(SYSTEM_PREFIX)


def own_domains(game: Game) -> tuple[str, ...]:
    """Those of a scenario and its modules, or of a pack and all that it shows."""
    return tuple(dict.fromkeys(name for it in game.games for name in (it.id, *(used.domain for used in it.modules))))


def domains_of(game: Game) -> tuple[str, ...]:
    """The catalogues that its documents read."""
    systems = dict.fromkeys(SYSTEM_PREFIX + each.scenario.system for each in game.games)
    return *own_domains(game), *systems, COLLECTION, WORDS


def catalogue_path(folder: Path, domain: str, language: str) -> Path:
    return folder / language / "LC_MESSAGES" / f"{domain}.po"


def paragraphs_of_help(text: str) -> list[str]:
    """A command's help is translated a paragraph at a time."""
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
