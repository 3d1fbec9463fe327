"""Which keys make a shape, and which go together."""

from collections.abc import Iterator
from typing import get_args

from publisher.model.map import ALONG_A_LINE, TERRAIN, WITH_REACH, Edge, Feature, Shape, Zone
from publisher.problems import Phrase, Problem, error, nearest, say

FORMS: dict[str, tuple[str, ...]] = {
    "edge": ("depth", "width", "offset"),
    "corner": ("size", "radius"),
    "half": ("offset",),
    "quadrant": ("offset",),
    "diagonal": ("offset",),
    "at": ("size", "radius"),
    "places": ("size", "radius"),
    "path": ("width",),
    "polygon": (),
    "cells": (),
    "count": ("size", "radius"),
}
MEASURES = ("depth", "width", "offset", "radius", "size")
_ON_A_BOARD = ("cells", "edge", "depth", "count")
ARROWS = ("entry", "exit")
MAY_BE_AN_EDGE = (*ARROWS, "line", *ALONG_A_LINE)
_OF_MARKERS = ("apart", "from_edges", "within", "clear_of")


def forms_of(shape: Shape) -> list[str]:
    return [form for form in FORMS if getattr(shape, "centre" if form == "at" else form, None)]


def form_faults(name: str, shape: Zone | Feature, *, on_a_board: bool = False) -> Iterator[Problem]:
    """What is wrong with a shape's keys, whatever their values come to."""

    def fault(key: str, message: Phrase, hint: Phrase) -> Problem:
        return error("bad-shape", shape.at(key), message, hint)

    def needs(*keys: str) -> Problem:
        message = say("the shape of `{name}` is incomplete", name=name)
        return fault("", message, say("add one of: {keys}", keys=", ".join(keys)))

    def clash(key: str, other: str) -> Problem:
        message = say("`{key}` does not go with `{other}`", key=key, other=other)
        return fault(key, message, say("remove one of them"))

    if not (forms := forms_of(shape)):
        yield (
            needs("cells", "edge") if on_a_board else needs(*(form for form in FORMS if form not in ("cells", "count")))
        )
        return
    form, is_zone = forms[0], isinstance(shape, Zone)
    yield from (clash(other, form) for other in forms[1:])
    if len(forms) > 1:
        return
    if on_a_board and (
        key := next((k for k in (form, *MEASURES) if k not in _ON_A_BOARD and (k == form or getattr(shape, k))), "")
    ):
        yield fault(key, say("`{key}` does not go with `{other}`", key=key, other="grid"), say("give it `cells`"))
        return
    if form == "cells" and not on_a_board:
        hint = say("add `{key}: {value}`", key="grid", value="{shape: hex, size: 11 x 9}")
        yield fault(form, say("the map has no board"), hint)
    if isinstance(shape, Feature):
        yield from (clash(key, form) for key in _OF_MARKERS if getattr(shape, key) and form != "count")
        yield from (
            clash(key, f"kind: {shape.kind}")
            for key in ("symbol", "facing")
            if getattr(shape, key) and shape.kind not in WITH_REACH
        )
        if shape.rotate and (shape.kind not in TERRAIN or shape.kind == "camp"):
            yield clash("rotate", f"kind: {shape.kind}")
        elif shape.rotate and not (shape.size and form in ("at", "places")):
            yield needs("size") if form in ("at", "places") and not shape.radius else clash("rotate", form)
        if shape.kind == "note" and not shape.name:
            yield needs("name")
        if shape.kind in ("arrow", "dimension") and form not in ("path", "cells"):
            yield fault(
                form,
                say("an arrow needs a direction"),
                say("add one of: {keys}", keys="cells" if on_a_board else "path"),
            )
        if shape.kind == "dimension" and len(shape.path) > 2:
            yield fault(form, say("a dimension line has two ends"), say("remove one of them"))
    yield from (clash(key, form) for key in MEASURES if getattr(shape, key) and key not in FORMS[form])
    if shape.size and shape.radius and "size" in FORMS[form]:
        yield clash("radius", "size")
    if form == "edge" and not shape.depth and shape.kind not in MAY_BE_AN_EDGE:
        yield needs("depth")
    if (form == "corner" or (is_zone and form in ("at", "places"))) and not (shape.size or shape.radius):
        yield needs("size", "radius")
    if form == "path" and is_zone and not shape.width:
        yield needs("width")
    if shape.kind in ARROWS and form not in ("edge", "path", "cells"):
        yield fault(form, say("an arrow needs a direction"), say("give it an `edge` or a `path`"))
    if shape.kind in ARROWS and shape.minus:
        yield clash("minus", shape.kind)
    for key, fewest in (("path", 2), ("polygon", 3)):
        if 0 < len(getattr(shape, key)) < fewest:
            yield fault(key, say("`{key}` has too few points", key=key), say("give at least {count}", count=fewest))
    for edge in shape.edge:
        if edge not in get_args(Edge):
            yield fault("edge", say("`{name}` is not a table edge", name=edge), nearest(edge, get_args(Edge)))
