"""Tree -> model. What cannot be read is reported and left out, so that the rest can still be checked."""

import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from publisher.load.ids import in_latin
from publisher.load.joining import Fetch, Source, Stack
from publisher.load.shapes import Expected, keys_of
from publisher.load.yaml.normalising import ids_below, keys_expected
from publisher.load.yaml.tree import Keys, placed
from publisher.model.base import BadValueError, Items, Mapping, Node, Scalar, position_of
from publisher.model.figures import PLAYERS
from publisher.model.system import FORMAT
from publisher.problems import Position, Problem, ProblemError, error, say

Model = TypeVar("Model", bound=Node)
_STAND_INS = {"format": str(FORMAT), "language": "en", "title": "?", "name": "?"}
"""For the keys without which a file's other faults could not be found."""


@dataclass(frozen=True)
class Reading(Generic[Model]):
    """What could be made of one file."""

    model: Model | None
    problems: list[Problem]
    unread: frozenset[str] = frozenset()
    flaws: frozenset[Keys] = frozenset()
    unknown_keys: frozenset[Keys] = frozenset()
    modules: tuple[str, ...] = ()
    """The ids of those that were joined to it, each after those that it uses."""


def read_model(model: type[Model], text: str, file: str, domain: str, fetch: Fetch | None = None) -> Reading[Model]:
    # A tab is an error, but the width that its author saw decides whether false ones follow it.
    widths = (2, 4, 8) if re.search(r"(?m)^ *\t", text) else (2,)
    readings = (_read(model, Source(text, file, domain), fetch, width) for width in widths)
    return min(readings, key=lambda reading: (reading.model is None, len(reading.problems)))


def _read(model: type[Model], source: Source, fetch: Fetch | None, tab_width: int) -> Reading[Model]:
    try:
        stack = Stack(model, source, fetch, tab_width)
    except ProblemError as stop:
        return Reading(None, list(stop.problems))
    tree, layers, faulty = stack.tree, stack.layers, stack.faulty
    domains = {layer.source.file: layer.source.domain for layer in layers}
    node, faults = _validate(model, tree, domains, explained=set(faulty))
    if newer := [problem for _, problem in faults if problem.code == "bad-format"]:
        return Reading(None, newer)
    problems = [problem for layer in layers for problem in layer.problems]
    problems += stack.clashes + [problem for _, problem in faults]
    unread = {name for layer in layers for name in layer.tidier.dropped}
    if faulty := faulty + [path for path, _ in faults] + [clash.position.path for clash in stack.clashes]:
        unread |= _prune(tree, model, faulty)
        node, _ = _validate(model, tree, domains, explained=set())
    cuts = {(layer.source.file, *place): cut for layer in layers for place, cut in layer.parsed.cuts.items()}
    if node and cuts:
        places = ((text.position.file, text.position.line, text.position.column) for text in node.texts())
        problems += [cuts[place] for place in places if place in cuts]
    unread |= {in_latin(name) for name in unread}
    strange = frozenset(path for layer in layers for path in layer.tidier.strange)
    return Reading(node, _one_a_cause(problems), frozenset(unread), strange.union(faulty), strange, (*stack.modules,))


def _validate(
    model: type[Model], tree: Mapping, domains: dict[str, str], explained: set[Keys]
) -> tuple[Model | None, list[tuple[Keys, Problem]]]:
    try:
        return model.model_validate(tree, context={"domains": domains, "figures": _figures_of(tree)}), []
    except ValidationError as failure:
        faults = []
        around = {path[:end] for path in explained for end in range(len(path))}
        for details in failure.errors(include_url=False):
            path, value, shape = _follow(tree, model, details["loc"])
            if details["type"] == "missing" and isinstance(value, Mapping):
                path = (*path, str(details["loc"][-1]))
            elif path in around and isinstance(value, Items):
                continue
            if not any(path[:end] in explained for end in range(len(path) + 1)):
                faults.append((path, _explain(details, value, shape)))
        return None, faults


def _figures_of(tree: Mapping) -> dict[str, str]:
    figures = tree["figures"] if isinstance(tree.get("figures"), Mapping) else {}
    values = {name: value.get("value") if isinstance(value, Mapping) else value for name, value in figures.items()}
    values = ({PLAYERS: None} if PLAYERS in tree else {}) | values
    return {name: value.strip() if isinstance(value, str) else "" for name, value in values.items()}


def _follow(tree: Mapping, model: type[Node], steps: tuple[int | str, ...]) -> tuple[Keys, Any, Expected]:
    """The value that pydantic's location leads to. Steps that name a branch of a union are passed over."""
    path: Keys = ()
    value: Any = tree
    shape = Expected(node=model)
    for step in steps:
        in_list = isinstance(value, Items) and isinstance(step, int) and step < len(value)
        if in_list or (isinstance(value, Mapping) and step in value):
            path, value, shape = (*path, str(step)), value[step], _below(shape, str(step))
    return path, value, shape


def _below(shape: Expected, key: str) -> Expected:
    return (keys_of(shape.node).get(key) if shape.node else shape.by_id or shape.items) or Expected()


def _explain(details: ErrorDetails, value: object, shape: Expected) -> Problem:
    """Word a fault from pydantic's stable error type, never from its message."""
    position, kind, context = position_of(value), details["type"], details.get("ctx", {})
    if isinstance(cause := context.get("error"), BadValueError):
        if cause.key and isinstance(value, Mapping) and cause.key in value:
            position = position_of(value[cause.key])
        return error(cause.code, position, cause.message, cause.hint)
    if kind == "missing":
        key = str(details["loc"][-1])
        example = {"format": str(FORMAT), "language": "pl"}.get(key, "…")
        hint = say("add `{key}: {value}`", key=key, value=example)
        return error("missing-key", position, say("the key `{key}` is missing", key=key), hint)
    if kind == "model_type" and shape.node:
        return keys_expected(position, shape.node)
    if kind.startswith("int_"):
        hint = say("write a whole number, in digits")
    elif kind == "greater_than_equal":
        hint = say("the least is {count}", count=context["ge"])
    elif kind == "less_than_equal":
        hint = say("the most is {count}", count=context["le"])
    elif kind == "string_pattern_mismatch":
        hint = say("write a colour in quotes, like '#3d5a6c'")
    else:
        hint = say("write it, or remove the key")
    key = next((step for step in reversed(position.path) if not step.isdigit()), "")
    message = say("`{text}` is not a value that `{key}` can have", text=str(value)[:100], key=key)
    return error("bad-value", position, message, hint)


def _prune(tree: Mapping, model: type[Node], faulty: list[Keys]) -> set[str]:
    """Take out the entries that hold the faults, and give the ids that went with them."""
    unread: set[str] = set()
    for path in faulty:
        *parents, key = _entry_of(path, model)
        holder: Any = tree
        for parent in parents:
            holder = holder.get(parent) if isinstance(holder, Mapping) else None
        if isinstance(holder, Mapping):
            unread |= {str(key)} | ids_below(holder.pop(key, None))
    for key, stand_in in _STAND_INS.items():
        if key not in tree and key in model.model_fields and model.model_fields[key].is_required():
            tree[key] = placed(Scalar(stand_in), Position(tree.position.file, 1, 1, (key,)))
    return unread


def _entry_of(path: Keys, model: type[Node]) -> Keys:
    """The outermost thing with an id on the path: half a table or half an outcome would raise false alarms."""
    shape = Expected(node=model)
    for depth, key in enumerate(path):
        if shape.by_id:
            return path[: depth + 1]
        shape = _below(shape, key)
    return path[:1]


def _one_a_cause(problems: list[Problem]) -> list[Problem]:
    """In the file's order, without what only follows from a line's syntax."""
    by_line = [((p.position.file, p.position.line), p) for p in problems]
    misread = {line for line, p in by_line if p.code in ("text-cut", "needs-quotes", "decimal-comma")}
    kept = [(line, p) for line, p in by_line if line not in misread or p.code not in ("empty-value", "wrong-type")]
    unique = {(*line, p.position.column, p.code, str(p.message)): p for line, p in kept}
    return [unique[key] for key in sorted(unique, key=lambda key: key[:3])]
