"""Language codes as people type them."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from publisher.languages import is_language
from publisher.model.base import BadValueError, scalar
from publisher.problems import say


def parse_language(value: object) -> str:
    """The bare code of a language: `PL`, `pl_PL` and `pl-PL` are all `pl`."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,4})*(?:\.[\w-]+)?", scalar(value).strip().lower())
    if found and is_language(found[1]):
        return found[1]
    raise BadValueError(
        "bad-language",
        say("`{text}` is not a language code", text=value),
        say("write a code such as pl, fr, ru or en"),
    )


Language = Annotated[str, BeforeValidator(parse_language)]

_YES = ("true", "yes", "y", "on", "1", "tak", "prawda", "oui", "vrai", "да", "истина")
_NO = ("false", "no", "n", "off", "0", "nie", "fałsz", "non", "faux", "нет", "ложь")
NOBODY_WORDS = ("nobody", "nikt", "personne", "никто")


def find_flag(text: str) -> bool | None:
    """Yes or no in any of the authors' languages, or None when `text` is neither."""
    word = text.strip().lower()
    return word in _YES if word in _YES + _NO else None
