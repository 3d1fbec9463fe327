"""The names of catalogues, and where they are kept."""

from pathlib import Path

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


def domains_of(scenario: str, system: str) -> tuple[str, ...]:
    """The catalogues that a scenario's documents read."""
    return scenario, SYSTEM_PREFIX + system, COLLECTION, WORDS


def catalogue_path(folder: Path, domain: str, language: str) -> Path:
    return folder / language / "LC_MESSAGES" / f"{domain}.po"
