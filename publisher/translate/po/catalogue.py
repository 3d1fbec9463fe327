"""A gettext catalogue in memory, and its text. An entry that was not changed is written back as it was typed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from publisher.load.saving import ABSENT

WIDTH = 76
LONG_TEXT, _MANY_COPIES = 5, 3
"""Words: a shorter text may well be a name, and the same in both languages. And long texts that make a habit."""
_WORD = re.compile(r"[^\W\d_]+")
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"})
_WRAPPED = re.compile(rf"[^\n]{{0,{WIDTH}}}(?:\n|\Z)|[^\n]{{1,{WIDTH}}} |[^ \n]+[ \n]?| ")


@dataclass(slots=True)
class Entry:
    """One message and its translation."""

    key: str | None = None
    source: str = ""
    translation: str = ""
    comments: tuple[str, ...] = ()
    """The translator's own."""
    notes: tuple[str, ...] = ()
    """What the extraction tells the translator."""
    places: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    previous: str | None = None
    """The source that a fuzzy translation was made for."""
    plurals: tuple[tuple[str, str], ...] = ()
    """Gettext's own plural lines, which only another tool can have written. They are kept, and not used."""
    retired: bool = False
    line: int = field(default=0, compare=False)
    """Where the translation stands."""
    typed: str = field(default="", compare=False)

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def written(self) -> bool:
        return bool(self.translation.strip())

    @property
    def repeats_source(self) -> bool:
        """In words, and not on purpose."""
        is_same = self.translation.split() == self.source.split() and not self.accepts("same-as-source")
        return is_same and bool(_WORD.search(re.sub(r"\{.*?\}", "", self.source)))

    @property
    def holds_work(self) -> bool:
        return bool(self.written or self.comments or self.plurals)

    def changed(self, **changes: Any) -> Entry:
        return replace(self, typed="", **changes)

    def accepts(self, code: str) -> bool:
        """Whether the translator accepts this problem here: by a flag or, since Poedit edits no flags, a comment."""
        flag = f"accept-{code}"
        return flag in self.flags or any(flag in re.findall(r"[\w-]+", comment) for comment in self.comments)

    def text(self) -> str:
        if self.typed:
            return self.typed
        lines = [f"# {comment}".rstrip() for comment in self.comments]
        lines += [f"#. {note}" for note in self.notes] + [f"#: {place}" for place in self.places]
        lines = [f"{line} " if line.endswith("\\") else line for line in lines]  # gettext would join the next to it
        if self.flags:
            lines.append("#, " + ", ".join(self.flags))
        if self.previous is not None:
            lines += [("#~| " if self.retired else "#| ") + line for line in _quoted("msgid", self.previous)]
        fields = [("msgctxt", self.key)] if self.key is not None else []
        fields += [("msgid", self.source), *(self.plurals or [("msgstr", self.translation)])]
        lines += [("#~ " if self.retired else "") + line for name, value in fields for line in _quoted(name, value)]
        return "\n".join(lines)


def _quoted(keyword: str, value: str) -> list[str]:
    if len(value) + len(keyword) <= WIDTH and "\n" not in value:
        return [f'{keyword} "{value.translate(_ESCAPES)}"']
    return [f'{keyword} ""', *(f'"{piece.translate(_ESCAPES)}"' for piece in _WRAPPED.findall(value) if piece)]


@dataclass(frozen=True)
class Catalogue:
    """One `.po` or `.pot` file."""

    header: Entry
    entries: tuple[Entry, ...] = ()
    file: str = ""
    """Its name in problems."""
    newline: str = "\n"
    tail: tuple[str, ...] = ()
    """Comment lines after the last entry."""
    as_read: str = field(default=ABSENT, compare=False)
    """The digest of the file that it was read from, and may replace."""

    @cached_property
    def current(self) -> dict[tuple[str | None, str], Entry]:
        """The entries that are not retired, by key and source."""
        return {(entry.key, entry.source): entry for entry in self.entries if not entry.retired}

    @cached_property
    def by_key(self) -> dict[str | None, Entry]:
        return {entry.key: entry for entry in self.current.values()}

    @cached_property
    def is_copied(self) -> bool:
        """Some tools export a file with the source in place of each missing translation."""
        done = [entry for entry in self.current.values() if entry.written and not entry.fuzzy]
        copies = [entry for entry in done if entry.repeats_source]
        long = sum(len(_WORD.findall(re.sub(r"\{.*?\}", "", entry.source))) >= LONG_TEXT for entry in copies)
        return long >= _MANY_COPIES or (long > 0 and 2 * len(copies) > len(done) > 1)

    def is_copy(self, entry: Entry) -> bool:
        return entry.repeats_source and not entry.fuzzy and self.is_copied

    def heading(self, name: str) -> str:
        """The value of a header field, or nothing."""
        found = _field(name).search(self.header.translation)
        return found[1].strip() if found else ""

    def with_heading(self, name: str, value: str) -> Catalogue:
        if self.heading(name) == value:
            return self
        if not value:
            fields = re.sub(rf"(?im)^{re.escape(name)}:.*\n?", "", self.header.translation)
            return replace(self, header=self.header.changed(translation=fields))
        line = f"{name}: {value}"
        fields, found = _field(name).subn(lambda _: line, self.header.translation, count=1)
        if not found:
            fields = (fields.rstrip("\n") + f"\n{line}\n").lstrip("\n")
        return replace(self, header=self.header.changed(translation=fields))

    def to_bytes(self) -> bytes:
        """Always UTF-8 with no byte-order mark, and with a header that is not fuzzy: gettext's tools need both."""
        header = self.with_heading("Content-Type", "text/plain; charset=UTF-8").header
        if header.fuzzy:
            header = header.changed(flags=tuple(flag for flag in header.flags if flag != "fuzzy"))
        paragraphs = [entry.text() for entry in (header, *self.entries)]
        if self.tail:
            paragraphs.append("\n".join(self.tail))
        return ("\n\n".join(paragraphs) + "\n").replace("\n", self.newline).encode("utf-8")


def _field(name: str) -> re.Pattern[str]:
    return re.compile(rf"^{re.escape(name)}:(.*)$", re.IGNORECASE | re.MULTILINE)
