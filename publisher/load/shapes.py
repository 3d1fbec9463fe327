"""What the model expects at a place, in the terms that a hint needs."""

from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from publisher.model.base import Node


@dataclass
class Expected:
    """The forms that a value may take. Several can be set, where the format allows a choice."""

    node: type[Node] | None = None
    by_id: "Expected | None" = None
    items: "Expected | None" = None
    length: int | None = None
    """The number of items, where it is fixed."""
    choices: tuple[str, ...] = ()
    scalar: type | None = None


def shape_of(annotation: Any, shape: Expected | None = None) -> Expected:
    shape = shape or Expected()
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        shape_of(arguments[0], shape)
    elif origin in (Union, UnionType):
        for option in arguments:
            shape_of(option, shape)
    elif origin is Literal:
        shape.choices += arguments
    elif origin is dict:
        shape.by_id = shape_of(arguments[1])
    elif origin is tuple:
        shape.items, shape.length = shape_of(arguments[0]), None if ... in arguments else len(arguments)
    elif isinstance(annotation, type) and issubclass(annotation, Node):
        shape.node = annotation
    elif annotation is not NoneType:
        shape.scalar = annotation
    return shape


@cache
def keys_of(node: type[Node]) -> dict[str, Expected]:
    """A node's keys as authors write them."""
    return {field.alias or name: _shape_of_field(field) for name, field in node.model_fields.items()}


def _shape_of_field(field: FieldInfo) -> Expected:
    shape = shape_of(field.annotation)
    if shape.by_id and any(isinstance(extra, BeforeValidator) for extra in field.metadata):
        shape.scalar = str  # it has a short form
    return shape
