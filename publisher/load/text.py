"""A text file as any editor saves it, made into one clean form."""

import codecs
import re
import unicodedata
from pathlib import Path

from publisher.problems import Position, Problem, ProblemError, error, say

MEGABYTE = 1024 * 1024
# UTF-32 comes first, because its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, shown_name: str, limit: int) -> str:
    """The file's text, with LF line ends and composed accents. `limit` is in bytes."""
    return decode(read_bytes(path, shown_name, limit), shown_name)


def read_bytes(path: Path, shown_name: str, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as failure:
        raise ProblemError(unreadable(shown_name, failure)) from failure
    if len(data) > limit:
        message = say("this file is past the limit of {size} MB", size=round(limit / MEGABYTE))
        raise ProblemError(error("limit", Position(shown_name), message, say("shorten it, or split it in two")))
    return data


def unreadable(shown_name: str, failure: OSError) -> Problem:
    message = say("this file cannot be read: {reason}", reason=failure.strerror or failure)
    return error("cannot-read", Position(shown_name), message, say("check that it exists and that you may open it"))


def decode(data: bytes, shown_name: str) -> str:
    encoding = encoding_of(data)
    try:
        return cleaned(data.decode(encoding))
    except UnicodeDecodeError as failure:
        before = cleaned(data[: failure.start].decode(encoding, "replace"))
        raise ProblemError(
            error(
                "bad-encoding",
                position_after(before, shown_name),
                say("this file is not saved as UTF-8"),
                say("save it as UTF-8: in Notepad, choose File, Save as, Encoding: UTF-8"),
            )
        ) from failure


def cleaned(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff")))


def position_after(before: str, file: str) -> Position:
    """The place of the character that follows the text `before`."""
    return Position(file, before.count("\n") + 1, len(before) - before.rfind("\n"))


def character_name(character: str) -> str:
    """A character in a form that can be told from its look-alikes."""
    name = "TAB" if character == "\t" else unicodedata.name(character, "")
    return f"U+{ord(character):04X} {name}".rstrip()


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"
