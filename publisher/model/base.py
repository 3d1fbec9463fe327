"""What every part of a scenario is made of: located scalars, texts, expressions and frozen nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from publisher.model import with_descriptions
from publisher.problems import Phrase, Position, say

T = TypeVar("T")


class Scalar(str):
    """A YAML key or value exactly as typed, and where it stands."""

    position: Position = Position()


class Mapping(dict[str, Any]):
    """A YAML mapping whose keys are scalars. It stands where its own key does."""

    position: Position = Position()


class Items(list[Any]):
    """A YAML list."""

    position: Position = Position()


class BadValueError(ValueError):
    """Raised by a validator, for the loader to locate. `key` narrows the place to one key of the node."""

    def __init__(self, code: str, message: Phrase, hint: Phrase | None = None, key: str | None = None) -> None:
        super().__init__(str(message))
        self.code, self.message, self.hint, self.key = code, message, hint, key


def position_of(value: object) -> Position:
    return getattr(value, "position", Position())


def scalar(value: object) -> str:
    """The text of a value that must not be a list or a mapping."""
    if isinstance(value, str):
        return value
    raise BadValueError(
        "wrong-type",
        say("expected a single value here, not a list or a set of keys"),
        say("if this is text, put it in single quotes"),
    )


def from_scalar(read: Callable[[str, ValidationInfo], object]) -> CoreSchema:
    """The schema of a type that is written as one YAML scalar."""
    written = core_schema.union_schema(
        [core_schema.str_schema(), core_schema.float_schema(), core_schema.bool_schema()]
    )
    return core_schema.with_info_plain_validator_function(
        lambda value, info: read(scalar(value), info), json_schema_input_schema=written
    )


@dataclass(frozen=True)
class Text:
    """Words for players, in the language of their file. Everything of this type is translated."""

    source: str
    position: Position
    domain: str
    """The catalogue that translates it."""

    @property
    def key(self) -> str:
        return ".".join(self.position.path)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: type, _handler: GetCoreSchemaHandler) -> CoreSchema:
        def read(value: str, info: ValidationInfo) -> Text:
            if not value.strip():
                raise BadValueError("empty-value", say("this text is empty"), say("write it, or remove the key"))
            position = position_of(value)
            return cls(value.strip(), position, (info.context or {}).get("domains", {}).get(position.file, ""))

        return from_scalar(read)


@dataclass(frozen=True)
class Expr:
    """An expression as typed: a quantity, a name or a formula. The engine parses it."""

    source: str
    position: Position

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: type, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return from_scalar(lambda value, _info: cls(value.strip(), position_of(value)))


def figures_of(info: ValidationInfo) -> dict[str, str]:
    """The figures of the file that is being read and of its modules, as they were typed."""
    figures: dict[str, str] = (info.context or {}).get("figures", {})
    return figures


def listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Ids = Annotated[tuple[str, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])]
"""One id or a list of them."""


def whole_number(least: int, most: int) -> GetPydanticSchema:
    """For `int | Expr`: digits are checked at once, and a figure or a formula is left to the engine."""

    def schema(_source: type, _handler: GetCoreSchemaHandler) -> CoreSchema:
        def read(value: object, in_digits: Callable[[object], int], info: ValidationInfo) -> int | Expr:
            is_formula = isinstance(value, str) and figures_of(info) and any(map(str.isalpha, value))
            return Expr(str(value).strip(), position_of(value)) if is_formula else in_digits(value)

        digits = core_schema.int_schema(ge=least, le=most)
        written = core_schema.union_schema([core_schema.str_schema(), digits])
        return core_schema.with_info_wrap_validator_function(read, digits, json_schema_input_schema=written)

    return GetPydanticSchema(schema)


def short_for(key: str) -> Callable[[object], object]:
    """Let a node be written as just the value of its main key."""

    def expand(value: object) -> object:
        if not isinstance(value, str):
            return value
        mapping = Mapping({key: value})
        mapping.position = position_of(value)
        if isinstance(value, Scalar):
            # The long form's path, so that growing into it keeps the message's key.
            mapping[key] = Scalar(value)
            mapping[key].position = replace(value.position, path=(*value.position.path, key))
        return mapping

    return expand


class Node(BaseModel):
    """A mapping of the format, which remembers where it and its values were written."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=with_descriptions, defer_build=True)

    _places: dict[str, Position] = PrivateAttr(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _remember_places(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        node = handler(data)
        if isinstance(data, Mapping):
            node._places = {"": data.position} | {str(key): position_of(value) for key, value in data.items()}
        return node

    def at(self, key: str = "") -> Position:
        """Where the value of `key` stands; without one, or if it was left out, where the node does."""
        return self._places.get(key) or self._places.get("") or Position()

    def positions(self) -> Iterable[Position]:
        """Its own and its values'."""
        return self._places.values()

    def walk(self) -> Iterator[Node | Text | Expr]:
        """This node and every node, text and expression below it, in the order of the format."""
        yield self
        for name in type(self).model_fields:
            yield from _walk(getattr(self, name))

    def texts(self) -> Iterator[Text]:
        return (part for part in self.walk() if isinstance(part, Text))


def _walk(value: object) -> Iterator[Node | Text | Expr]:
    if isinstance(value, Node):
        yield from value.walk()
    elif isinstance(value, Text | Expr):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _walk(item)


class Ruled(Node):
    """Something that this edition may have supplied or decided."""

    ruling: Ids = Field(default=())
    """The rulings that supplied or decided this. Their marks are printed beside it."""
