"""YAML events -> a tree of located text. No scalar gets a type here, and nothing is dropped in silence."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

import yaml

from publisher.load.yaml.quoting import PARSER, needs_quotes, needs_space, quoted, quoted_from, write_it
from publisher.model.base import Items, Mapping, Scalar
from publisher.model.list_items import ITEM, indent_of
from publisher.model.text_blocks import FOLD
from publisher.problems import Phrase, Position, Problem, error, say, warning

Tree = Scalar | Mapping | Items
Keys = tuple[str, ...]
Located = TypeVar("Located", Scalar, Mapping, Items)

_ENDS_IN_NUMBER = re.compile(r"(?<![\w.])\d{1,15}$")


def placed(node: Located, position: Position) -> Located:
    node.position = position
    return node


class TreeReader:
    """Reads one file that is within the limits. Raises YAML's own errors for bad syntax."""

    def __init__(self, text: str, file: str) -> None:
        self.file, self.lines = file, [*text.split("\n"), ""]
        self.problems: list[Problem] = []
        self.cuts: dict[tuple[int, int], Problem] = {}
        """By line and column: what to report if that value, which a `#` follows, proves to be text."""
        self._events: Iterator[Any] = yaml.parse(text, PARSER)
        self._anchors: dict[str, Tree] = {}
        self._unused_anchors: dict[str, Any] = {}

    def read(self) -> Tree:
        top = Position(self.file, 1, 1)
        documents = [
            self._node(next(self._events), (), None)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        first, *others = [document for document in documents if document != ""] or [placed(Mapping(), top)]
        if others:
            message = say("a second document starts here")
            self._report("bad-yaml", others[0].position, message, say("remove the `---` above it"))
        # Unless an alias uses it, `&word` was the start of a text.
        for event in self._unused_anchors.values():
            self._quote(event)
        return first

    def _node(self, event: Any, path: Keys, key: Position | None) -> Tree:
        position = self._position(event.start_mark, path)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, position, key)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self._quote(event)
        if isinstance(event, yaml.ScalarEvent):
            node: Tree = self._scalar(event, position)
        else:
            read = self._mapping if isinstance(event, yaml.MappingStartEvent) else self._items
            node = read(event, replace(key, path=path) if key else position)
        if event.anchor:
            self._anchors[event.anchor] = node
            if isinstance(node, Scalar):
                self._unused_anchors[event.anchor] = event
        return node

    def _scalar(self, event: Any, position: Position) -> Scalar:
        value = event.value
        if event.style == '"':
            value = unicodedata.normalize("NFC", value)
            if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]", value):  # a backslash was taken for an escape
                self._quote(event)
        elif not event.style and (comment := re.match(r"(\s+)#(.*)", self._after(event))):
            self._note_cut(event, position, gap=comment[1], rest=comment[2].rstrip())
        if event.style == ">":
            value = _folded(self.lines[event.start_mark.line + 1 : event.end_mark.line + 1], value)
        elif event.style not in ("|", '"'):
            value = value.replace("\n", "\n\n")  # YAML folds the blank line between two paragraphs to one line end
        return placed(Scalar(value), position)

    def _note_cut(self, event: Any, position: Position, gap: str, rest: str) -> None:
        value, line = event.value, self.lines[event.start_mark.line]
        hint = write_it(quoted_from(line, event.start_mark.column + (0 if value else len(gap))))
        if value and event.start_mark.line != event.end_mark.line:
            hint = say("if this is text, put it in single quotes")
        message = say("the text is cut at `#`, which starts a comment")
        glued = rest[:1] not in ("", " ", "#")
        if not value:
            if glued:
                self._report("text-cut", position, message, hint)
        elif value.count("{") > value.count("}") or (len(gap) == 1 and (glued or rest.strip()[:1].isdigit())):
            self.cuts[position.line, position.column] = error("text-cut", position, message, hint)
        elif glued or (len(gap) == 1 and value[-1] not in ".!?" and not rest.strip()[:1].isupper()):
            hint = say("{hint} (before a real comment, put two spaces, `#` and a space)", hint=hint)
            self.cuts[position.line, position.column] = warning("text-cut", position, message, hint)

    def _mapping(self, start: Any, position: Position) -> Tree:
        mapping, keys, merged = placed(Mapping(), position), dict[str, Scalar](), list[Tree]()
        previous, is_text = None, False
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            written = self._node(event, (*position.path, ""), None)
            name = written.strip() if isinstance(written, Scalar) else ""
            key = placed(Scalar(name), replace(written.position, path=(*position.path, name)))
            value_event = next(self._events)
            value = self._node(value_event, key.position.path, key.position)
            if not isinstance(written, Scalar):
                is_text = True
            elif start.flow_style and value == "" and not self._after(event).lstrip().startswith(":"):
                is_text = is_text or previous is None
                if not is_text:
                    self._report_comma(previous, event, (*position.path, *list(keys)[-1:]))
                continue
            elif name == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif name in keys:
                message = say("`{key}` is already given on line {line}", key=name, line=keys[name].position.line)
                self._report("duplicate-key", key.position, message, say("remove one of the two, or rename it"))
            else:
                keys[name], mapping[key] = key, value
            previous = value_event
        return self._braced_text(start, event, position) if is_text else self._merge(mapping, merged)

    def _braced_text(self, start: Any, end: Any, position: Position) -> Scalar:
        """`{reach}` and `{{ 7*7 }}` hold no `key: value`, so they can only be text."""
        first, last = start.start_mark, end.end_mark
        if not start.flow_style or first.line != last.line:
            self._quote(start)
        text = self.lines[first.line][first.column : last.column if first.line == last.line else None]
        return placed(Scalar(text), self._position(first, position.path))

    def _merge(self, mapping: Mapping, merged: list[Tree]) -> Mapping:
        inherited = placed(Mapping(), mapping.position)
        for source in merged:
            if not isinstance(source, Mapping):
                message = say("`<<` copies the keys of an anchor, and this has none")
                self._report("wrong-type", source.position, message, write_it("<<: *name"))
                continue
            for key, value in source.items():
                if key not in inherited:
                    path = (*mapping.position.path, str(key))
                    inherited[self._copy(key, path)] = self._copy(value, path)
        inherited.update(mapping)
        return inherited

    def _items(self, start: Any, position: Position) -> Tree:
        items, tight, loose, previous = placed(Items(), position), [], False, None
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, (*position.path, str(len(items))), None))
            if previous and self._splits_number(previous, event):
                tight.append((previous, event))
            elif previous:
                loose = True
            previous = event
        # `[12,24]` is a plain pair. Only beside a spaced comma is a tight one a decimal comma.
        if start.flow_style and tight and loose:
            for before, after in tight:
                self._report_comma(before, after, position.path)
        return items

    def _splits_number(self, before: Any, after: Any) -> bool:
        return bool(
            _ENDS_IN_NUMBER.search(getattr(before, "value", "")[-20:])
            and not before.style
            and re.match(r",\d", self._after(before))
            and isinstance(after, yaml.ScalarEvent)
        )

    def _report_comma(self, before: Any, after: Any, path: Keys) -> None:
        position = self._position(before.end_mark, path)
        if self._splits_number(before, after):
            message = say("this comma separates two values, so it cannot be a decimal comma")
            self._report("decimal-comma", position, message, write_it(f"{before.value}.{after.value}"))
            return
        if glued := re.fullmatch(r"([\w.]+):(.+)", after.value):
            self.problems.append(needs_space(position, f"{glued[1]}: {glued[2].strip()}"))
            return
        rest = self.lines[before.start_mark.line][before.start_mark.column :][:400]
        whole = re.split(r",\s*[\w.-]+:\s|\}[\s}\]]*$", rest)[0]
        self._report("text-cut", position, say("the text is cut at the comma"), write_it(quoted(whole.strip())))

    def _alias(self, event: Any, position: Position, key: Position | None) -> Tree:
        if event.anchor not in self._anchors:
            mark = event.start_mark
            raise yaml.MarkedYAMLError(problem="undefined alias", problem_mark=mark)
        self._unused_anchors.pop(event.anchor, None)
        copy: Tree = self._copy(self._anchors[event.anchor], position.path)
        if key and not isinstance(copy, Scalar):
            copy.position = key
        return copy

    def _copy(self, node: Any, path: Keys) -> Any:
        """A node under another path, so that its texts get message keys of their own."""
        position = Position(self.file, node.position.line, node.position.column, path)
        if isinstance(node, Scalar):
            return placed(Scalar(node), position)
        if isinstance(node, Items):
            return placed(Items(self._copy(item, (*path, str(n))) for n, item in enumerate(node)), position)
        pairs = ((self._copy(key, (*path, key)), self._copy(value, (*path, key))) for key, value in node.items())
        return placed(Mapping(pairs), position)

    def _after(self, event: Any) -> str:
        line: str = self.lines[event.end_mark.line]
        return line[event.end_mark.column : event.end_mark.column + 200]

    def _position(self, mark: Any, path: Keys) -> Position:
        return Position(self.file, mark.line + 1, mark.column + 1, path)

    def _quote(self, event: Any) -> None:
        mark = event.start_mark
        mended = quoted_from(self.lines[mark.line][: mark.column + 400], mark.column)
        self.problems.append(needs_quotes(self._position(mark, ()), mended))

    def _report(self, code: str, position: Position, message: Phrase, hint: Phrase) -> None:
        self.problems.append(error(code, position, message, hint))


def _folded(lines: list[str], value: str) -> str:
    """A `>` block with its blank lines and its lists as typed, which YAML would run together."""
    text: str = ""
    in_list, words_left = False, len(value.split())
    margin = next((indent_of(raw) for raw in lines if raw.strip()), 0)
    for raw in lines:
        line = raw.strip()
        if words_left <= 0:
            break
        words_left -= len(line.split())
        is_item = bool(re.match(r"(-|\d+\.) ", line)) and (in_list or not text or text.endswith((":", "\n")))
        in_list = is_item or (in_list and bool(line))
        if not line:
            text += "\n\n"
        elif not text or text.endswith("\n") or is_item:
            text += "\n" * bool(text and not text.endswith("\n")) + " " * (indent_of(raw) - margin) + line
        elif text.endswith("\\") or ITEM.match(line):
            text += FOLD + " " * (indent_of(raw) - margin) + line
        else:
            text += " " + line
    return text
