"""How a line that YAML misreads should have been written."""

import re
from collections.abc import Iterator

import yaml

from publisher.problems import Phrase, Position, Problem, error, say

PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
LONGEST_MENDED_LINE = 4000
_ENTRY = re.compile(r"(\s*(?:- +)*[\w.-]+\s*: +|\s*(?:- +)+)(\S.*)")
_INLINE_KEY = re.compile(r"((?:^\{|,)\s*[A-Za-z_][\w.-]*: +)")


def quoted(value: str) -> str:
    """`value` in single quotes, in place of any that it has."""
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1].replace("''", "'")
    return "'" + value.replace("'", "''") + "'"


def quoted_from(line: str, column: int) -> str:
    """The line with everything from `column` (counted from 0) in quotes."""
    return line[:column] + quoted(line[column:].rstrip())


def write_it(line: str) -> Phrase:
    return say("write it like this: {line}", line=line.strip())


def needs_quotes(position: Position, mended_line: str) -> Problem:
    return error("needs-quotes", position, say("this text must be in quotes"), write_it(mended_line))


def needs_space(position: Position, mended_line: str) -> Problem:
    return error("bad-yaml", position, say("a plain space must follow the colon"), write_it(mended_line))


def mends(line: str, file: str, number: int) -> Iterator[tuple[str, Problem]]:
    """Likely corrections of a line, each with the problem to report if it proves right."""
    if len(line) > LONGEST_MENDED_LINE:
        return
    if line.startswith("```"):  # copied with the text from a chat or a web page
        yield "", error("bad-yaml", Position(file, number, 1), say("this line is not YAML"), say("remove this line"))
    if found := re.fullmatch(r"(\s*(?:- +)?[\w.-]+\s*:)(?:[^\S ]\s*|(?=\S))(.*)", line):
        mended = f"{found[1]} {found[2]}"
        yield mended, needs_space(Position(file, number, found.end(1)), mended)
    if not (found := _ENTRY.fullmatch(line.rstrip())) or _stands_alone(found[2]):
        return
    start, value, position = found[1], found[2], Position(file, number, found.end(1) + 1)
    inline = bool(_INLINE_KEY.match(value))
    if inline or value[0] == "[":
        opening, closing = "{}" if inline else "[]"
        if value.count(opening) > value.count(closing):
            mended = start + value + closing
            yield mended, error("bad-yaml", position, say("this bracket is never closed"), write_it(mended))
            return
    if value[0] in "'\"" and value.count(value[0]) == 1:
        mended = start + quoted(value[1:])
        yield mended, error("bad-yaml", position, say("this quotation mark is never closed"), write_it(mended))
    elif not inline or value.endswith("}"):
        mended = start + (_quoted_inside(value) if inline else quoted(value))
        yield mended, needs_quotes(position, mended)


def _quoted_inside(inline: str) -> str:
    """A `{key: value, ...}` with quotes round each value that needs them."""
    parts = _INLINE_KEY.split(inline[:-1])
    parts[2::2] = [value if _fits_inline(value) else quoted(value.strip()) for value in parts[2::2]]
    return "".join(parts) + "}"


def _fits_inline(value: str) -> bool:
    return _parses(f"{{key: {value}}}") and (value[:1] in "['\"" or "," not in value)


def _stands_alone(value: str) -> bool:
    return _parses(f"key: {value}") and value[0] != "*"


def _parses(text: str) -> bool:
    try:
        return any(list(yaml.parse(text, PARSER)))
    except yaml.YAMLError:
        return False
