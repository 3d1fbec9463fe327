"""How large a YAML file would become, measured before any of it is built."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from publisher.load.yaml.quoting import PARSER
from publisher.problems import Phrase, Position, ProblemError, error, say

DEEPEST, MOST_NODES, MOST_CHARACTERS = 40, 200_000, 4_000_000


@dataclass
class _Bulk:
    nodes: int = 1
    characters: int = 0
    levels: int = 0
    anchor: str | None = None


def check_limits(text: str, file: str) -> None:
    """Raise ProblemError where the text, with its aliases expanded, passes a limit."""
    anchors: dict[str | None, _Bulk] = {}
    unclosed, total = [_Bulk()], _Bulk(0)
    events: Iterator[Any] = yaml.parse(text, PARSER)
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            added = _Bulk()
            unclosed.append(_Bulk(levels=1, anchor=event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            added, closed = _Bulk(0), unclosed.pop()
            anchors[closed.anchor] = closed
            _add(closed, unclosed[-1])
        elif isinstance(event, yaml.ScalarEvent):
            added = anchors[event.anchor] = _Bulk(characters=len(event.value))
            _add(added, unclosed[-1])
        elif isinstance(event, yaml.AliasEvent):
            added = anchors.get(event.anchor, _Bulk())
            _add(added, unclosed[-1])
        else:
            continue
        _add(added, total)
        if message := _excess(total, levels=len(unclosed) - 1 + added.levels):
            raise past_limit(message, Position(file, event.start_mark.line + 1, event.start_mark.column + 1))


def too_deep() -> Phrase:
    return say("this is nested past the limit of {count} levels", count=DEEPEST)


def past_limit(message: Phrase, position: Position) -> ProblemError:
    return ProblemError(error("limit", position, message, say("shorten it, or split it in two")))


def _add(part: _Bulk, whole: _Bulk) -> None:
    whole.nodes += part.nodes
    whole.characters += part.characters
    whole.levels = max(whole.levels, part.levels + 1)


def _excess(total: _Bulk, levels: int) -> Phrase | None:
    if levels > DEEPEST:
        return too_deep()
    if total.nodes > MOST_NODES:
        return say("with its aliases expanded, this file is past the limit of 200,000 nodes")
    if total.characters > MOST_CHARACTERS:
        return say("with its aliases expanded, this file is past the limit of 4,000,000 characters")
    return None
