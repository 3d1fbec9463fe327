"""Edits of a YAML text that change only the bytes of what is edited. Each is read back before it counts."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping

import yaml

from publisher.editing.spans import Span, spans_of
from publisher.load.yaml.syntax import parse_yaml
from publisher.load.yaml.tree import Keys
from publisher.load.yaml.writing import Value, entries_source, in_block, in_flow, in_line
from publisher.model.wrapping import unwrapped, wrapped
from publisher.problems import Phrase, Position, ProblemError, error, say

Values = dict[Keys, str]
_LONG = 100
_LINE_END = re.compile(r"\r\n|\r|\n|\Z")


def as_typed(text: str) -> str:
    """What a file can hold of it."""
    text = re.sub(r"\r\n|[\r\x85\u2028\u2029]", "\n", text).replace("\t", "    ")
    return unicodedata.normalize(
        "NFC", re.sub("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff\ud800-\udfff]", "", text)
    ).strip()


def _flat(value: object, path: Keys = ()) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield from [(path, value.strip())] * bool(value.strip())
    elif isinstance(value, Mapping | list | tuple):
        for key, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _flat(inner, (*path, str(key)))


class YamlText:
    """Each edit raises ProblemError if it cannot be made, and then changes nothing."""

    def __init__(self, text: str, file: str) -> None:
        self.file, self.newline = file, "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
        if (read := self._read(text)) is None:
            raise self._refusal(say("this file has a mistake that must be mended first"))
        self.text, (self.values, self.spans) = text, read

    def _read(self, text: str) -> tuple[Values, Span] | None:
        parsed = parse_yaml(text, self.file, 2)
        try:
            return None if parsed.problems else (dict(_flat(parsed.tree)), spans_of(text))
        except yaml.YAMLError:
            return None

    def _refusal(self, message: Phrase | None = None) -> ProblemError:
        said = message or say("this cannot be changed here, because of the way in which it is written")
        return ProblemError(error("cannot-edit", Position(self.file), said, say("change it in the file's own text")))

    def place_of(self, path: Keys) -> Keys:
        """A value that is written in short, or alone in place of a list, stands one key higher."""
        return path[:-1] if path not in self.values and path[:-1] in self.values else path

    def value(self, path: Keys) -> str:
        return unwrapped(self.values.get(path, ""))

    def keys(self, path: Keys) -> list[str]:
        return [*dict.fromkeys(it[len(path)] for it in self.values if it[: len(path)] == path and it[len(path) :])]

    def line_of(self, path: Keys) -> int:
        return len(_LINE_END.findall(self.text[: self.spans.nearest(path)[0].start]))

    def set(self, path: Keys, value: Value) -> None:
        """Whatever is missing on the way is made."""
        span, found = self.spans.nearest(path)
        value = as_typed(value) if isinstance(value, str) else value
        if found != path:
            self.add(path, value)
        elif not (isinstance(value, str) and value == self.value(path)):
            ways = (
                self._spellings(span, path, value)
                if isinstance(value, str)
                else [(span.start, span.end, in_flow(value))]
            )
            self._try(ways, path, value)

    def _spellings(self, span: Span, path: Keys, text: str) -> Iterator[tuple[int, int, str]]:
        """The one that keeps its style comes first."""
        indent, after = f"{self._indent(path)}  ", self.text[span.end : self._line_end(span.end)]
        lines = tidy if unwrapped(tidy := wrapped(text)) == text else text
        if span.style in ("|", ">"):
            head = self.text[span.start : self._line_end(span.start)]
            indent = (re.findall(r"[\r\n]( *)\S", self.text[span.start : span.end]) or [indent])[0]
            for sign in dict.fromkeys((span.style, "|")):
                yield span.start, span.end, f"{sign}{head[1:]}\n{in_block(lines, indent)}"
            yield span.start, span.end, in_line(text, quote='"') + re.sub(r"^\S+", "", head)
            return
        gap = " " * (span.start == span.end)
        if not (span.in_flow or after.strip()) and ("\n" in text or (len(text) > _LONG and not span.style)):
            yield span.start, span.end, f"{gap}|\n{in_block(lines, indent)}"
        quote = span.style if span.style in ("'", '"') else "'" * bool(re.match(r"\s+#\S| #", after))
        for each in dict.fromkeys((quote, "'", '"')):
            yield span.start, span.end, gap + in_line(text, in_flow=span.in_flow, quote=each)

    def add(self, path: Keys, value: Value, after: str | None = None) -> None:
        """As the last entry of its mapping, or `after` another."""
        span, found = self.spans.nearest(path)
        entries, holders = value, len(path) - len(found) - 1
        for key in reversed(path[len(found) :]):
            entries = {key: entries}
        assert isinstance(entries, Mapping)
        if span.entries is None and span.start == span.end and not span.in_flow:
            end = self._line_end(span.end)
            ways = [(end, end, "\n" + entries_source(entries, f"{self._indent(found)}  ", holders).rstrip("\n"))]
        elif span.entries is None or span.is_list:
            raise self._refusal()
        elif span.style and not span.entries:
            ways = [(span.start, span.end, in_flow(entries))]
        else:
            last = after if after in span.entries else next(reversed(span.entries))
            end = span.entries[last].end if span.style else self._line_end(span.entries[last].end)
            lines = "\n" * (1 + (not found)) + entries_source(entries, self._indent((*found, last)), holders).rstrip(
                "\n"
            )
            ways = [(end, end, f", {in_flow(entries)[1:-1]}" if span.style else lines)]
        self._try(ways, path, value)

    def remove(self, path: Keys) -> None:
        """With the comments directly above it. A mapping that this would leave empty goes too."""
        holder = self._holder(path)
        if len(keys := [*holder.keys]) == 1 and path[1:]:
            self.remove(path[:-1])
            return
        (start, end), at = self._entry(holder, path[-1]), keys.index(path[-1])
        if holder.style:
            start, end = (
                (start, holder.keys[keys[at + 1]]) if keys[at + 1 :] else (self._entry(holder, keys[at - 1])[1], end)
            )
        else:
            start, end = (start - len(self.newline), end) if end == len(self.text) else (start, end + len(self.newline))
        self._try([(start, end, "")], path, {})

    def swap(self, path: Keys, other: str) -> None:
        """With another entry of its mapping."""
        holder, text = self._holder(path), self.text
        (a, b), (c, d) = sorted(self._entry(holder, key) for key in (path[-1], other))
        self._accept([text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]], lambda values: values == self.values)

    def _holder(self, path: Keys) -> Span:
        holder, found = self.spans.nearest(path[:-1])
        if found != path[:-1] or path[-1] not in holder.keys:
            raise self._refusal()
        return holder

    def _entry(self, holder: Span, key: str) -> tuple[int, int]:
        assert holder.entries
        start, end = holder.keys[key], holder.entries[key].end
        if holder.style:
            return start, end
        above = re.search(r"(?:^|(?<=[\r\n]))( *)(?:#[^\r\n]*(?:\r\n|\r|\n)\1)*\Z", self.text[:start])
        earlier = max((it.end for it in holder.entries.values() if it.end <= start), default=0)
        if above is None:
            raise self._refusal()
        return max(above.start(), self._line_end(earlier) + len(self.newline) if earlier else 0), self._line_end(end)

    def _indent(self, path: Keys) -> str:
        holder, _ = self.spans.nearest(path[:-1])
        start = holder.keys.get(path[-1], holder.start) if path else 0
        return " " * (start - max(self.text.rfind(sign, 0, start) for sign in "\r\n") - 1)

    def _line_end(self, at: int) -> int:
        found = _LINE_END.search(self.text, at)
        return found.start() if found else len(self.text)

    def _try(self, ways: Iterable[tuple[int, int, str]], path: Keys, value: Value) -> None:
        wanted = {key: it for key, it in self.values.items() if key[: len(path)] != path} | dict(_flat(value, path))

        def is_right(values: Values) -> bool:
            return values.keys() == wanted.keys() and all(
                it == wanted[k] or unwrapped(it) == wanted[k] for k, it in values.items()
            )

        self._accept((self.text[:a] + new.replace("\n", self.newline) + self.text[b:] for a, b, new in ways), is_right)

    def _accept(self, texts: Iterable[str], is_right: Callable[[Values], bool]) -> None:
        for text in texts:
            if (read := self._read(text)) and is_right(read[0]):
                self.text, (self.values, self.spans) = text, read
                return
        raise self._refusal()
