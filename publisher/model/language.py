"""Language codes as people type them."""

import re
from typing import Annotated

from babel import localedata
from pydantic import BeforeValidator

from publisher.model.base import BadValueError, scalar
from publisher.problems import say


def parse_language(value: object) -> str:
    """The bare code of a language: `PL`, `pl_PL` and `pl-PL` are all `pl`."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,4})*(?:\.[\w-]+)?", scalar(value).strip().lower())
    if found and localedata.exists(found[1]):
        return found[1]
    raise BadValueError(
        "bad-language",
        say("`{text}` is not a language code", text=value),
        say("write a code such as pl, fr, ru or en"),
    )


Language = Annotated[str, BeforeValidator(parse_language)]
