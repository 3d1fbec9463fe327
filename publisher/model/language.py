"""Language codes as people type them."""

from typing import Annotated

from pydantic import BeforeValidator

from publisher.languages import base_of, spelt
from publisher.model.base import BadValueError, scalar
from publisher.problems import say


def parse_language(value: object) -> str:
    """The bare code of a language: `PL`, `pl_PL` and `pl-PL` are all `pl`."""
    return base_of(parse_variant(value))


def parse_variant(value: object) -> str:
    """With its region or script, if it has one."""
    if code := spelt(scalar(value)):
        return code
    raise BadValueError(
        "bad-language",
        say("`{text}` is not a language code", text=value),
        say("write a code such as pl, fr, ru or en"),
    )


Language = Annotated[str, BeforeValidator(parse_language)]
Variant = Annotated[str, BeforeValidator(parse_variant)]

_YES = ("true", "yes", "y", "on", "1", "tak", "prawda", "oui", "vrai", "да", "истина")
_NO = ("false", "no", "n", "off", "0", "nie", "fałsz", "non", "faux", "нет", "ложь")
NOBODY_WORDS = ("nobody", "nikt", "personne", "никто")


def find_flag(text: str) -> bool | None:
    """Yes or no in any of the authors' languages, or None when `text` is neither."""
    word = text.strip().lower()
    return word in _YES if word in _YES + _NO else None
