"""The file format as JSON Schema, with which an editor completes and explains keys."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from publisher.model.base import Node
from publisher.model.collection import Collection
from publisher.model.pack import Pack
from publisher.model.scenario import Module, Scenario
from publisher.model.system import System

MODELS: dict[str, type[Node]] = {
    "scenario": Scenario,
    "system": System,
    "collection": Collection,
    "module": Module,
    "pack": Pack,
}
FOLDER = "schemas"


class _AsAuthorsWrite(GenerateJsonSchema):
    """An editor gives YAML its usual types, so that `1944` is a number there, and text to the loader."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) if "pattern" in schema else {"type": ["string", "number", "boolean"]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed, listed["items"]]} if "type" in listed.get("items", {}) else listed

    def union_schema(self, schema: core_schema.UnionSchema) -> JsonSchemaValue:
        union = super().union_schema(schema)
        scalar = {"type": ["string", "number", "boolean"]}
        if scalar in (options := union.get("anyOf", [])):
            others = [option for option in options if set(option) != {"type"}]
            return {"anyOf": [scalar, *others]} if others else scalar
        return union

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if isinstance(schema.get("default"), str | int):
            return super().default_schema(schema)
        return self.generate_inner(schema["schema"])

    def handle_ref_overrides(self, json_schema: JsonSchemaValue) -> JsonSchemaValue:
        return json_schema  # keeps a key's description even where it repeats its type's

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def schema_text(kind: str) -> str:
    schema = MODELS[kind].model_json_schema(schema_generator=_AsAuthorsWrite)
    return json.dumps({"$schema": GenerateJsonSchema.schema_dialect, **schema}, ensure_ascii=False, indent=1) + "\n"


def schema_files() -> dict[str, bytes]:
    """A project's local copies, by their paths in it."""
    return {f"{FOLDER}/{kind}.json": schema_text(kind).encode("utf-8") for kind in MODELS}
