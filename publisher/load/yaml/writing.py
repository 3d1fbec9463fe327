"""Values as YAML that reads back as they were typed, and that a person would have written."""

import json
import re
from collections.abc import Mapping, Sequence

import yaml

_WIDTH, _STEP = 110, "  "
_ESCAPED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")

Value = object
"""A text, a list of values, or values by their keys."""


def _reads_bare(text: str, in_flow: bool) -> bool:
    """Where it merely might be mistaken by the loader's own hints, as `a:b` and `a#b` might, it is quoted too."""
    if (
        text != text.strip()
        or re.search(r"""^[-?:,\[\]{}#&*!|>'"%@`~=<](?!\d)|[#\n]|:(?!\d)""", text)
        or (in_flow and "," in text)
    ):
        return False
    try:
        return bool(yaml.load(f"{{k: {text}}}" if in_flow else f"k: {text}", yaml.BaseLoader) == {"k": text})
    except yaml.YAMLError:
        return False


def in_line(text: str, *, in_flow: bool = False, quote: str = "") -> str:
    """With the `quote` that it had, if that still serves."""
    if quote == '"' or "\n" in text or _ESCAPED.search(text):
        return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
    return text if text and not quote and _reads_bare(text, in_flow) else "'{}'".format(text.replace("'", "''"))


def fits_a_block(text: str) -> bool:
    return bool(text) and text == text.strip() and not _ESCAPED.search(text)


def in_block(text: str, indent: str) -> str:
    """The lines after a `|`."""
    return "\n".join(indent + line if line else "" for line in text.split("\n"))


def in_flow(value: Value) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {in_flow(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, Sequence) and not isinstance(value, str):
        return "[" + ", ".join(map(in_flow, value)) + "]"
    return in_line(str(value), in_flow=True)


def entries_source(entries: Mapping[str, Value], indent: str = "", holders: int = 0) -> str:
    """Whole lines. What is short and lies deep stands on one, but for the first levels, if they are mere `holders`."""
    lines = []
    for key, value in entries.items():
        start = f"{indent}{key}: "
        if isinstance(value, Mapping):
            is_brief = indent and holders <= 0 and len(start + in_flow(value)) <= _WIDTH and "\\n" not in in_flow(value)
            inner = (
                in_flow(value)
                if is_brief or not value
                else "\n" + entries_source(value, indent + _STEP, holders - 1).rstrip("\n")
            )
        elif isinstance(value, str):
            is_long = fits_a_block(value) and ("\n" in value or len(start + value) > _WIDTH)
            inner = f"|\n{in_block(value, indent + _STEP)}" if is_long else in_line(value)
        else:
            inner = in_flow(value)
        lines.append(f"{start.rstrip() if inner[0] == chr(10) else start}{inner}\n")
    return "".join(lines)
