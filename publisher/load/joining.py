"""A file's tree joined with those of the modules that it uses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import cast

from publisher.load.folders import id_in
from publisher.load.shapes import Expected, keys_of
from publisher.load.yaml.normalising import Normaliser, keys_expected
from publisher.load.yaml.syntax import Parsed, parse_yaml
from publisher.load.yaml.tree import Keys, Tree, placed
from publisher.model.base import Items, Mapping, Node, Scalar, position_of, short_for
from publisher.model.pack import Pack
from publisher.model.scenario import Module
from publisher.model.sections import PACK_SECTIONS
from publisher.problems import Position, Problem, ProblemError, error, say

_OF_THE_FILE = ("format", "language", "name", "use")
"""The keys of a module that say nothing of the game."""
_ADDED_UP = (("accept",), ("credits", "authors"))
_MOST_NESTED = 20


@dataclass(frozen=True)
class Source:
    text: str
    file: str
    domain: str


Fetch = Callable[[str, Position], Source]
"""Gives the module that is named at a place, or raises ProblemError."""


@dataclass
class Layer:
    """One file, tidied."""

    source: Source
    parsed: Parsed
    tree: Mapping
    tidier: Normaliser
    below: set[str] = field(default_factory=set)
    """The ids of the modules that it uses, however indirectly."""

    @property
    def problems(self) -> list[Problem]:
        return self.parsed.problems + self.tidier.problems

    @property
    def faulty(self) -> list[Keys]:
        commas = (p.position.path for p in self.parsed.problems if p.code == "decimal-comma" and p.position.path)
        return [*self.tidier.faulty, *commas]


class Stack:
    """A file on top of its modules. Raises ProblemError if one of them is not there to be read."""

    def __init__(self, model: type[Node], source: Source, fetch: Fetch | None, tab_width: int) -> None:
        self._fetch, self._tab_width, self._model = fetch, tab_width, model
        self.modules: dict[str, Layer] = {}
        """Each after those that it uses."""
        self.clashes: list[Problem] = []
        self.top = self._layer(model, source, [])
        self.tree = self._joined() if self.modules else self.top.tree

    @property
    def layers(self) -> list[Layer]:
        return [*self.modules.values(), self.top]

    @property
    def faulty(self) -> list[Keys]:
        lower = (path for layer in self.modules.values() for path in layer.faulty if path[0] not in _OF_THE_FILE)
        return [*lower, *self.top.faulty]

    def _layer(self, model: type[Node], source: Source, above: list[tuple[str, Position]]) -> Layer:
        """`above` has each module on the way here, and where it is named."""
        parsed = parse_yaml(source.text, source.file, self._tab_width)
        layer, below = _tidied(model, source, parsed, ()), set[str]()
        if ("use",) in {path[:1] for path in layer.faulty}:
            raise ProblemError(*layer.problems)
        for name in layer.tree.get("use", ()) if self._fetch else ():
            try:
                below |= self._take(id_in(name.strip()), position_of(name), above)
            except ProblemError as stop:
                raise ProblemError(*layer.problems, *stop.problems) from None
        sections = (self.modules[id].tree.get("sections") for id in sorted(below))
        if theirs := tuple(id for own in sections if isinstance(own, Mapping) for id in own):
            layer = _tidied(model, source, parse_yaml(source.text, source.file, self._tab_width), theirs)
        layer.below = below
        return layer

    def _take(self, id: str, position: Position, above: list[tuple[str, Position]]) -> set[str]:
        if id not in self.modules:
            assert self._fetch
            way = [*above, (id, position)]
            if id in dict(above):
                raise ProblemError(_circle(way[[*dict(above)].index(id) :]))
            if len(above) > _MOST_NESTED:
                raise ProblemError(
                    error("limit", position, say("this is too intricate to work out"), say("simplify it"))
                )
            self.modules[id] = self._layer(Module, self._fetch(id, position), way)
        return {id, *self.modules[id].below}

    def _joined(self) -> Mapping:
        tree = Mapping()
        for layer in self.layers:
            own = layer.tree
            if layer is not self.top:
                own = placed(Mapping({k: v for k, v in own.items() if k not in _OF_THE_FILE}), own.position)
            is_pack = layer is self.top and self._model is Pack
            replaceable = set() if is_pack else {self.modules[id].source.file for id in layer.below}
            self.clashes += _join(tree, own, Expected(node=self._model), (), replaceable)
        return tree


def _tidied(model: type[Node], source: Source, parsed: Parsed, sections: tuple[str, ...]) -> Layer:
    if parsed.tree is None:
        raise ProblemError(*parsed.problems)
    tidier = Normaliser(parsed.lines, sections + PACK_SECTIONS * (model is Pack))
    tree = tidier.tidy(parsed.tree, Expected(node=model)) if isinstance(parsed.tree, Mapping) else None
    if not isinstance(tree, Mapping):
        raise ProblemError(*parsed.problems, keys_expected(parsed.tree.position, model))
    return Layer(source, parsed, tree, tidier)


def _join(tree: Mapping, more: Mapping, shape: Expected, path: Keys, replaceable: set[str]) -> Iterator[Problem]:
    """Key by key, down to the things that have ids. `replaceable` are the files whose figures `more` may change."""
    tree.position = more.position
    for key, value in more.items():
        old, place = tree.get(key), (*path, str(key))
        inner = keys_of(shape.node).get(key) if shape.node else None
        if old is None:
            tree[key] = value
        elif inner and (inner.node or inner.by_id) and isinstance(old, Mapping) and isinstance(value, Mapping):
            yield from _join(old, value, inner, place, replaceable)
        elif place in _ADDED_UP and isinstance(old, Items) and isinstance(value, Items):
            tree[key] = placed(Items([*old, *(item for item in value if item not in old)]), value.position)
        elif path == ("figures",) and old.position.file in replaceable:
            tree[key] = _with_label(value, old)
        elif not (place[0] in ("system", "credits") and old == value):
            yield _clash(place, value.position, old.position)


def _with_label(figure: Tree, old: Tree) -> Tree:
    """A figure with another value is still called what it was."""
    if not (isinstance(old, Mapping) and "label" in old and isinstance(figure, Scalar | Mapping)):
        return figure
    keys = cast(Mapping, short_for("value")(figure))
    return placed(Mapping({"label": old["label"], **keys}), figure.position)


def _clash(place: Keys, position: Position, first: Position) -> Problem:
    message = say("`{key}` is already given at {place}", key=".".join(place), place=first)
    hint = say("remove one of them, or give this one another id: only a figure can be given another value")
    if place[0] in ("length", "players", "map", "total", "conversion", "match") and len(place) < 3:
        hint = say("remove one of them: to vary a number, let the module use a figure, and change that under `figures`")
    elif place[0] == "figures":
        hint = say("remove one of them: only a scenario or a module that uses a module can change its figure")
    return error("module-clash", position, message, hint)


def _circle(way: list[tuple[str, Position]]) -> Problem:
    """It is the same problem wherever the circle is entered."""
    steps = way[1:]
    first = min(range(len(steps)), key=lambda at: steps[at][1].file)
    steps = steps[first:] + steps[:first]
    chain = " → ".join([steps[-1][0], *(f"{id} ({position})" for id, position in steps)])
    message = say("these modules use each other: {chain}", chain=chain)
    return error("module-circle", steps[0][1], message, say("move what they share into a third module"))
