"""What `templates/word-notes.yaml` tells a translator about the templates' own words."""

from dataclasses import replace
from functools import cache

import yaml

from publisher.load.yaml.quoting import PARSER
from publisher.shipped import SHIPPED
from publisher.translate.extract.originals import Original


@cache
def _notes() -> dict[str, dict[str, str | dict[str, str]]]:
    return dict(yaml.load((SHIPPED / "templates/word-notes.yaml").read_text(encoding="utf-8"), PARSER))


def explained(word: Original) -> Original:
    """A word of a club's own template is known by the place where it stands."""
    if (note := _notes().get(word.key or "")) is None:
        return replace(word, notes=(f"Printed by {word.position.file}.",))
    examples = note.get("with", {})
    assert isinstance(examples, dict)
    return replace(word, notes=(str(note["means"]), f"Where: {note['where']}."), examples=tuple(examples.items()))
