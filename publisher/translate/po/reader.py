"""A strict reader of `.po` files. Babel's and polib's drop some lines, and read a broken string as a shorter one."""

import codecs
import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from publisher.problems import Phrase, Position, Problem, ProblemError, error, say
from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.po.lines import LINE, usual_lines

MOST_MEGABYTES = 20
_NUMBERED = re.compile(r"\\([0-7]{1,3}|x[0-9a-fA-F]+)")
_ESCAPE = re.compile(r"(?:\\(?:[0-7]{1,3}|x[0-9a-fA-F]+))+|\\(.)")
_FLAG = re.compile(r"""range: *[^,\s]+|(?:"[^"]*"|'[^']*'|[^,\s])+""")
_ESCAPED = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")


def read_catalogue(path: Path, shown: str) -> Catalogue:
    """Read a catalogue, or raise a ProblemError with everything that is wrong with it."""
    try:
        if path.stat().st_size > MOST_MEGABYTES << 20:
            message = say("a catalogue may be at most {size} MB", size=MOST_MEGABYTES)
            raise ProblemError(error("limit", Position(shown), message))
        data = path.read_bytes()
    except OSError as failure:
        message = say("this catalogue cannot be read: {reason}", reason=failure.strerror)
        raise ProblemError(error("bad-catalogue", Position(shown), message)) from None
    return catalogue_from(data, shown)


def catalogue_from(data: bytes, shown: str) -> Catalogue:
    text, charset = _decoded(data, shown)
    return replace(parse_catalogue(text, shown, charset), as_read=sha256(data).hexdigest())


def _decoded(data: bytes, shown: str) -> tuple[str, str]:
    """The text, and the charset of the bytes that it gives by their numbers."""
    # UTF-8 first: an editor that converts a file leaves its header as it was, and no legacy text passes for UTF-8.
    charsets = ["utf-16"] if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else ["utf-8-sig"]
    if declared := re.search(rb"Content-Type:[^\n]*?charset=([\w-]+)", re.sub(rb'"\s*"', b"", data)):
        charsets.append(declared[1].decode("ascii"))
    line = 1
    for charset in charsets:
        try:
            return data.decode(charset), charsets[-1]
        except UnicodeDecodeError as failure:
            line = data.count(b"\n", 0, failure.start) + 1
        except (LookupError, ValueError):
            continue
    message = say("this catalogue is not in the encoding that its header declares")
    raise ProblemError(error("bad-catalogue", Position(shown, line, 1), message, say("save it as UTF-8")))


def parse_catalogue(text: str, shown: str = "", charset: str = "utf-8") -> Catalogue:
    reader = _Reader([*usual_lines(unicodedata.normalize("NFC", text))], shown, charset)
    tail = reader.read()
    if reader.problems:
        raise ProblemError(*reader.problems)
    headers = [entry for entry in reader.entries if entry.key is None and not entry.source and not entry.retired]
    header = headers[0] if headers else Entry()
    entries = tuple(entry for entry in reader.entries if entry is not header)
    return Catalogue(header, entries, shown, "\r\n" if "\r\n" in text else "\n", tail)


class _Reader:
    def __init__(self, lines: list[tuple[int, str]], shown: str, charset: str) -> None:
        self.numbers, self.lines = [number for number, _ in lines], [line for _, line in lines]
        self.shown, self.charset = shown, charset
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.seen: dict[tuple[str | None, str], int] = {}
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.start, self.keyword, self.translation_line = index, "", 0
        self.retired = self.spoilt = False
        self.comments: dict[str, list[str]] = {}
        self.fields: dict[str, str] = {}

    def read(self) -> tuple[str, ...]:
        """Gather the entries and the problems, and return the comments that follow the last entry."""
        for index, typed in enumerate(self.lines):
            if not (line := typed.strip()):
                continue
            if line[0] != "#":
                self._string(index, line, retired=False)
            elif line.startswith("#~") and line[2:].lstrip().startswith(("msg", '"')):
                self._string(index, line[2:].lstrip(), retired=True)
            else:
                if self.translation_line:
                    self._finish(index)
                line = "#" + line[2:] if line.startswith("#~|") else line
                kind = line[1] if line[1:2] in (".", ":", ",", "|", "=", "!") else ""
                self.comments.setdefault("," if kind in ("=", "!") else kind, []).append(
                    line[1 + len(kind) :].removeprefix(" ")
                )
        if self.fields:
            self._finish(len(self.lines))
        return tuple(line for line in self.lines[self.start :] if line.strip())

    def _string(self, index: int, line: str, retired: bool) -> None:
        if line.startswith(("msgctxt", "msgid ", 'msgid"')) and (self.translation_line or "msgid" in self.fields):
            self._finish(index)
        found = LINE.fullmatch(line)
        if not found or not (found[1] or self.keyword) or found[1] in self.fields:
            self._broken(index, line)
            return
        value = self._unescaped(found[2], index) if "\\" in found[2] else found[2]
        if found[1]:
            self.keyword, self.retired = found[1], retired
            self.fields[found[1]] = value
            if not self.translation_line and found[1].startswith("msgstr"):
                self.translation_line = self.numbers[index]
        elif retired == self.retired:
            if self.keyword == "msgstr" and not self.fields["msgstr"]:
                self.translation_line = self.numbers[index]  # a problem should quote words, not `msgstr ""`
            self.fields[self.keyword] += value
        else:
            self._broken(index, line)

    def _unescaped(self, value: str, index: int) -> str:
        def unescape(escape: re.Match[str]) -> str:
            if numbered := _NUMBERED.findall(escape[0]) if escape[1] is None else None:
                data = bytes((int(it[1:], 16) if it[0] == "x" else int(it, 8)) % 256 for it in numbered)
                for charset in ("utf-8", self.charset):
                    with suppress(ValueError, LookupError):
                        return data.decode(charset)
            if escape[1] not in _ESCAPED:
                self._report(index, say("`{text}` means nothing in a catalogue", text=escape[0]), _escape_hint())
            return _ESCAPED.get(escape[1], "")

        return _ESCAPE.sub(unescape, value)

    def _broken(self, index: int, line: str) -> None:
        if line.startswith(_CONFLICT):
            if line.startswith(_CONFLICT[0]) or not self.problems:
                message = say("this catalogue holds the marks of a merge conflict")
                hint = say("keep one version, and delete the other and the lines of marks")
                self.problems.append(
                    error("merge-conflict", Position(self.shown, self.numbers[index], 1), message, hint)
                )
            self.spoilt = True
        elif len(quotes := re.findall('"', re.sub(r"\\.", "", line))) > 2:
            self._report(index, say("a quotation mark ends this text too early"), _escape_hint())
        elif len(quotes) < 2:
            hint = say("begin and end every line of a text with a straight quotation mark")
            self._report(index, say("the text on this line is not inside quotation marks"), hint)
        else:
            self._report(index, say("this line does not belong here"), _shape_hint())

    def _report(self, index: int, message: Phrase, hint: Phrase) -> None:
        """One problem an entry: what follows a broken line is its consequence."""
        if not self.spoilt:
            self.problems.append(error("bad-catalogue", Position(self.shown, self.numbers[index], 1), message, hint))
        self.spoilt = True

    def _finish(self, end: int) -> None:
        if "msgid" not in self.fields or not self.translation_line:
            first = next(
                index for index in range(self.start, end) if "msg" in self.lines[index][:6] or index == end - 1
            )
            self._report(first, say("this entry is not complete"), _shape_hint())
        if not self.spoilt:
            self._keep(self._entry("\n".join(self.lines[self.start : end]).strip()))
        self._begin(end)

    def _entry(self, typed: str) -> Entry:
        fields, comments = self.fields, self.comments
        return Entry(
            fields.pop("msgctxt", None),
            fields.pop("msgid"),
            fields.pop("msgstr", ""),
            tuple(comments.get("", ())),
            tuple(comments.get(".", ())),
            tuple(comments.get(":", ())),
            tuple(dict.fromkeys(_FLAG.findall(",".join(comments[","])))) if "," in comments else (),
            _previous(comments["|"]) if "|" in comments else None,
            tuple(fields.items()),
            self.retired,
            self.translation_line,
            "" if _NUMBERED.search(typed) else typed,  # its numbers would mean other letters in UTF-8
        )

    def _keep(self, entry: Entry) -> None:
        self.entries.append(entry)
        if not entry.retired and (first := self.seen.setdefault((entry.key, entry.source), entry.line)) != entry.line:
            message = say("this entry is also on line {line}", line=first)
            position = Position(self.shown, entry.line, 1)
            self.problems.append(error("duplicate-entry", position, message, say("delete one of the two")))


def _previous(lines: list[str]) -> str | None:
    fields, keyword = {"": ""}, ""
    for line in lines:
        if found := LINE.fullmatch(line.strip()):
            keyword = found[1] or keyword
            value = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[0]), found[2])
            fields[keyword] = fields.get(keyword, "") + value
    return fields.get("msgid")


def _escape_hint() -> Phrase:
    return say('inside a text, write `\\"` for a quotation mark and `\\\\` for a backslash')


def _shape_hint() -> Phrase:
    return say("an entry is one `msgctxt`, one `msgid` and one `msgstr`, in that order")
