"""Brings a tree to the spelling that the model reads, and reports the keys and ids that it cannot accept."""

import re
from dataclasses import replace
from difflib import get_close_matches

from publisher.load.ids import bad_id, in_latin, mixed_alphabets
from publisher.load.shapes import Expected, keys_of
from publisher.load.yaml.quoting import needs_quotes, needs_space, quoted_from, write_it
from publisher.load.yaml.tree import Keys, Tree, placed
from publisher.model.base import Expr, Items, Mapping, Node, Scalar, Text, position_of
from publisher.model.language import find_flag
from publisher.model.sections import USUAL_SECTIONS
from publisher.problems import Position, Problem, error, nearest, say

_PAIR = write_it("[a, b]")
# `name:Red` is one text to YAML, which a short form would accept. `{ruling:x}` really is text.
_GLUED_KEY = re.compile(r"\{?(?!ruling:)(\w+):(?! )([^,}]*)")


class Normaliser:
    """One pass over a tree, beside the shape that the model gives each place."""

    def __init__(self, lines: list[str], sections: tuple[str, ...] = ()) -> None:
        self.lines = lines
        self.sections = sections
        """The sections of the file and its modules, which may stand wherever one of the usual ones can."""
        self.problems: list[Problem] = []
        self.faulty: list[Keys] = []
        """The places that were reported and cannot be read."""
        self.dropped: set[str] = set()
        """Unknown keys, and the ids below them."""
        self.strange: list[Keys] = []
        """The places of unknown keys, any of which may stand for a key that then seems to be missing."""

    def tidy(self, value: Tree, shape: Expected, path: Keys = ()) -> Tree:
        if isinstance(value, Scalar):
            return self._scalar(value, shape, path)
        if isinstance(value, Mapping) and shape.node:
            return self._node(value, shape.node, path)
        if isinstance(value, Mapping) and shape.by_id:
            return self._by_id(value, shape.by_id, path)
        if isinstance(value, Items) and shape.items:
            return self._items(value, shape.items, shape.length, path)
        if not value and (shape.by_id or shape.items):
            return self._scalar(placed(Scalar(), value.position), shape, path)
        self._fault(self._wrong_type(value, shape), path)
        return value

    def _node(self, mapping: Mapping, node: type[Node], path: Keys) -> Mapping:
        known, tidied = keys_of(node), placed(Mapping(), mapping.position)
        for written, value in mapping.items():
            free = [key for key in known if key not in mapping and key not in tidied]
            if key := written if written in known else self._unknown_key(written, value, known, free):
                tidied[key] = value
            elif path or not isinstance(value, Scalar):
                # Every formula that uses a fact or a value depends on its keys, so half of one is worse than none.
                (self.faulty if path[:1] in (("facts",), ("values",)) else self.strange).append((*path, str(written)))
        if not path and isinstance(sections := tidied.get("sections"), Mapping):
            self.sections += tuple(sections)
        free = [key for key in known if key not in tidied]
        for key, value in tidied.items():
            tidied[key] = self.tidy(value, known[key], (*path, key))
            self._check_swallowed_keys(value, free)
        return tidied

    def _unknown_key(self, key: str, value: Tree, known: dict[str, Expected], free: list[str]) -> str | None:
        """Report the key, and give the one that was surely meant."""
        position, spelling = position_of(key), in_latin(key).lower()[:100]
        meant = get_close_matches(spelling, free, n=1, cutoff=0.7)
        hint = nearest(meant[0] if meant else spelling, known)
        if not meant and (owner := next((k for k, s in known.items() if s.node and key in keys_of(s.node)), None)):
            hint = say("{hint} (or indent it under `{key}`)", hint=hint, key=owner)
        unknown = error("unknown-key", position, say("`{key}` is not a key here", key=key), hint)
        self.problems.append(mixed_alphabets(key, position) or unknown)
        if not meant:
            self.dropped |= {str(key)} | ids_below(value)
            return None
        _move(value, position.path, (*position.path[:-1], meant[0]))
        return meant[0]

    def _check_swallowed_keys(self, value: Tree, free: list[str]) -> None:
        """A key that is indented as far as the block of text above it silently becomes part of that text."""
        position = value.position
        if not isinstance(value, Scalar) or ": " not in value:
            return
        if not self.lines[position.line - 1].startswith((">", "|"), position.column - 1):
            return
        for number in range(position.line, len(self.lines)):
            line = self.lines[number].strip()
            if line not in value:
                break
            key = line.partition(": ")[0]
            if key in free and key != line and self.lines[number - 1].rstrip().endswith((".", "!", "?")):
                message = say("`{key}` is indented so far that it is read as part of the text above", key=key)
                hint = say("indent it like the key on line {line}", line=position.line)
                self.problems.append(error("bad-indent", Position(position.file, number + 1, 1), message, hint))

    def _by_id(self, mapping: Mapping, shape: Expected, path: Keys) -> Mapping:
        tidied = placed(Mapping(), mapping.position)
        for key, value in mapping.items():
            # The keys of an example's facts are names such as `red.kills`, which the engine checks.
            check = mixed_alphabets if shape.scalar is Expr else bad_id
            if problem := check(key, position_of(key)):
                self._fault(problem, (*path, key))
            tidied[key] = self.tidy(value, shape, (*path, key))
        return tidied

    def _items(self, items: Items, shape: Expected, length: int | None, path: Keys) -> Items:
        if length and len(items) != length:
            message = say("expected {expected} values here, not {count}", expected=length, count=len(items))
            hint = say("write them like [12.5, 24]: a decimal comma would split a number in two")
            self._fault(error("wrong-type", items.position, message, hint if shape.scalar is Expr else _PAIR), path)
        return placed(Items(self.tidy(item, shape, (*path, str(n))) for n, item in enumerate(items)), items.position)

    def _scalar(self, value: Scalar, shape: Expected, path: Keys) -> Tree:
        position = value.position
        if not value.strip():
            if shape.by_id or shape.node:
                return placed(Mapping(), position)
            if shape.items and not shape.length:
                return placed(Items(), position)
            message = say("`{key}` has no value", key=path[-1])
            self._fault(error("empty-value", position, message, say("write it, or remove the key")), path)
        elif shape.node and (glued := _GLUED_KEY.match(value)) and glued[1] in keys_of(shape.node):
            self._fault(needs_space(position, f"{glued[1]}: {glued[2].strip()}"), path)
        elif shape.items and not shape.scalar:
            return self._items(_as_list(value, shape.items), shape.items, shape.length, path)
        elif shape.choices:
            own = self.sections if shape.choices == USUAL_SECTIONS else ()
            return value if value in own else self._choice(value, (*dict.fromkeys(shape.choices + own),), path)
        elif shape.scalar is bool:
            if (flag := find_flag(value)) is not None:
                return placed(Scalar(flag), position)
            message = say("`{text}` is neither yes nor no", text=value)
            self._fault(error("bad-value", position, message, say("write true or false")), path)
        elif shape.scalar is str and re.fullmatch(r"[\w-]+", value) and (mixed := mixed_alphabets(value, position)):
            self._fault(mixed, path)
        elif shape.by_id and not shape.scalar:
            self._fault(self._wrong_type(value, shape), path)
        return value

    def _choice(self, value: Scalar, choices: tuple[str, ...], path: Keys) -> Scalar:
        for choice in choices:
            if re.sub(r"[\s_-]", "", value.lower()) == re.sub(r"[_-]", "", choice.lower()):
                return placed(Scalar(choice), value.position)
        message = say("`{text}` is not a value that `{key}` can have", text=value, key=path[-1])
        unknown = error("bad-value", value.position, message, nearest(value[:100], choices))
        self._fault(mixed_alphabets(value, value.position) or unknown, path)
        return value

    def _wrong_type(self, value: Tree, shape: Expected) -> Problem:
        position = value.position
        if shape.scalar is Text and len(value) == 1:
            line = self.lines[position.line - 1]
            if found := re.match(r"\s*- +(?=\S)|\s*[\w.-]+\s*: +(?=\[)", line):
                return needs_quotes(position, quoted_from(line, found.end()))
        if shape.by_id:
            message = say("expected entries with ids here")
            return error(
                "wrong-type", position, message, say("start each on a line of its own with `id:`, without `-`")
            )
        if shape.node:
            return keys_expected(position, shape.node)
        if shape.items:
            return error("wrong-type", position, say("expected a list here"), _PAIR)
        message = say("expected a single value here, not a list or a set of keys")
        hint = say("if this is text, put `|` after the key, and the text on the lines below")
        if shape.scalar is not Text:
            hint = say("write one value without brackets, such as 3 or 0-12")
        if position.path[:1] == ("examples",) and shape.scalar is Expr and isinstance(value, Mapping) and value:
            hint = write_it(f"{next(iter(value))}.{position.path[-1]}: …")
        return error("wrong-type", position, message, hint)

    def _fault(self, problem: Problem, path: Keys) -> None:
        self.problems.append(problem)
        self.faulty.append(path)


def keys_expected(position: Position, node: type[Node]) -> Problem:
    usual = [key for key in keys_of(node) if key != "ruling"][:6]
    hint = say("write `key: value` lines, with keys such as: {names}", names=", ".join(usual))
    if position.path and position.path[-1] in keys_of(node):
        hint = say("if `{key}` belongs to the entry above, indent it further", key=position.path[-1])
    return error("wrong-type", position, say("expected a set of keys here"), hint)


def ids_below(value: object) -> set[str]:
    """Every key of a part of the tree."""
    if isinstance(value, Mapping):
        return {str(key) for key in value}.union(*map(ids_below, value.values()))
    return set[str]().union(*map(ids_below, value)) if isinstance(value, Items) else set()


def _as_list(value: Scalar, item: Expected) -> Items:
    """One value where a list may stand. Ids and codes hold no comma, so `pl, fr` is two of them."""
    parts = [value] if item.scalar in (Text, Expr) else [part.strip() for part in value.split(",") if part.strip()]
    places = (replace(value.position, path=(*value.position.path, str(n))) for n in range(len(parts)))
    return placed(Items(placed(Scalar(part), at) for part, at in zip(parts, places, strict=True)), value.position)


def _move(tree: Tree, old: Keys, new: Keys) -> None:
    """What stands under a misspelt key is judged as it would be under the right one."""
    if tree.position.path[: len(old)] == old:
        tree.position = replace(tree.position, path=(*new, *tree.position.path[len(old) :]))
        for child in tree.values() if isinstance(tree, Mapping) else tree if isinstance(tree, Items) else ():
            _move(child, old, new)
