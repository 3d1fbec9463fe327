"""Where each value and entry of a YAML text begins and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from publisher.load.yaml.quoting import PARSER
from publisher.load.yaml.tree import Keys


@dataclass
class Span:
    """In characters. It leaves out an anchor before the value, and blank lines and comments after it."""

    start: int
    end: int
    style: str = ""
    """A scalar's quote, `|` or `>`; or `{` for a list or a mapping in brackets."""
    in_flow: bool = False
    entries: dict[str, "Span"] | None = None
    """A list's are named by their numbers. None for a scalar, or for an alias."""
    keys: dict[str, int] = field(default_factory=dict)
    """Where each of a mapping's keys starts."""
    is_list: bool = False

    def nearest(self, path: Keys) -> tuple["Span", Keys]:
        """The deepest value on the way, and the keys that lead to it."""
        span, found = self, tuple[str, ...]()
        for key in path:
            if span.entries is None or key not in span.entries:
                break
            span, found = span.entries[key], (*found, key)
        return span, found


def spans_of(text: str) -> Span:
    """Raises YAML's own errors."""
    text = re.sub("[\u2028\u2029\x85]", " ", text)
    starts = [0, *accumulate(map(len, re.findall(r"[^\r\n]*(?:\r\n|\r|\n)", text)))]
    events: Iterator[Any] = yaml.parse(text, PARSER)

    def at(mark: Any) -> int:
        return starts[mark.line] + int(mark.column) if mark.line < len(starts) else len(text)

    def read(event: Any, in_flow: bool) -> Span:
        start, end = at(event.start_mark), at(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span(start, end, "*", in_flow)
        if marked := re.match(r"(?:[&!]\S+\s+)+", text[start:end]):
            start += marked.end()
        if isinstance(event, yaml.ScalarEvent):
            return Span(start, start + len(text[start:end].rstrip(" \r\n")), event.style or "", in_flow)
        span = Span(
            start, end, "{" * bool(event.flow_style), in_flow, {}, is_list=isinstance(event, yaml.SequenceStartEvent)
        )
        entries, is_text = dict[str, Span](), False
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            name = str(len(entries))
            if not span.is_list:
                key, name = read(inner, bool(span.style)), getattr(inner, "value", "").strip()
                is_text |= bool(span.style) and not text[key.end :].lstrip().startswith(":")
                span.keys[name], inner = key.start, next(events)
            entries[name] = read(inner, bool(span.style))
        span.end = at(inner.end_mark) if span.style else max(it.end for it in entries.values())
        return Span(span.start, span.end, "", in_flow) if is_text else _with(span, entries)

    first = next(event for event in events if isinstance(event, yaml.NodeEvent | yaml.StreamEndEvent))
    return _with(Span(len(text), len(text)), {}) if isinstance(first, yaml.StreamEndEvent) else read(first, False)


def _with(span: Span, entries: dict[str, Span]) -> Span:
    span.entries = entries
    return span
