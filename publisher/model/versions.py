"""A picture's versions for other languages."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from publisher.languages import is_plain, lineage, spelt
from publisher.model.base import Node, short_for
from publisher.model.language import parse_variant
from publisher.problems import Position

File = tuple[str, Position]


class Version(Node):
    """A picture as one language has it."""

    file: str
    """Inside the project, relative to the scenario's file."""


def _with_codes(versions: dict[str, Version]) -> dict[str, Version]:
    for code in versions:
        parse_variant(code)
    return versions


_ShortVersion = Annotated[Version, BeforeValidator(short_for("file"), json_schema_input_type=str | Version)]
Versions = Annotated[dict[str, _ShortVersion], AfterValidator(_with_codes)]


def files_of(usual: File, versions: Versions) -> list[File]:
    return [usual, *((version.file, version.at("file")) for version in versions.values())]


def file_for(language: str, usual: File, versions: Versions) -> File:
    """A variant falls back on its base language's."""
    known = {spelt(code) or code: version for code, version in versions.items()}
    known = {lineage(code)[-1]: it for code, it in known.items() if is_plain(code)} | known
    return next(((known[code].file, known[code].at("file")) for code in lineage(language) if code in known), usual)
