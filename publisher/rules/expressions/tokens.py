"""The words of an expression."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from publisher.model.base import BadValueError
from publisher.model.quantity import UNIT, Length, Number, read_unit
from publisher.problems import say

KEYWORDS = frozenset({"and", "or", "not", "if", "else", "in"})
_TYPOGRAPHIC = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
_HABITS = {"=": "==", "=>": ">=", "=<": "<=", "<>": "!=", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}
# `3 in (1, 3)` is no length, and `7 % 2` is no percentage.
_TOKEN = re.compile(
    rf"""\s*(?:
      (?P<number>[0-9]{{1,15}}(?:\.[0-9]{{1,15}})?|\.[0-9]{{1,15}})
        (?:\s*(?P<unit>(?i:{UNIT}))(?!\s*[(\[])
          |\s*(?P<percent>%)(?!\s*(?!(?:and|or|not|if|else|in|for\s+\w+\s+in)\b)[\w(])
          |(?![\w.]))
    | (?P<name>[A-Za-z_][A-Za-z0-9_]*(?:\.[A-Za-z0-9_]+)*)
    | (?P<sign>==|!=|<=|>=|=>|=<|<>|&&|\|\||\*\*|//|\d[\w.]*|\S)
    )""",
    re.VERBOSE,
)
_SIGNS = frozenset({"==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "//", "%", "(", ")", "[", "]", ","})


@dataclass(frozen=True)
class Token:
    kind: str
    """`amount`, `name`, `end`, or the sign or keyword itself."""
    text: str
    amount: Number | Length | None = None
    decimal_comma: bool = False
    """A comma squeezed between two numbers."""


def tokens_of(source: str) -> Iterator[Token]:
    previous = ""
    for found in _TOKEN.finditer(source.rstrip()):
        text = found[0].strip()
        if found["number"]:
            yield Token("amount", text, _amount(found))
        elif found["name"]:
            yield Token(text if text in KEYWORDS else "name", text)
        else:
            squeezed = found[0] == "," and previous.isdigit() and source[found.end() :][:1].isdigit()
            yield Token(_sign(text), text, decimal_comma=squeezed)
        previous = text
    yield Token("end", "")


def _amount(found: re.Match[str]) -> Number | Length:
    value = Fraction(found["number"])
    if found["unit"]:
        return Length(value, read_unit(found["unit"]))
    return Number(value / 100, percent=True) if found["percent"] else Number(value)


def _sign(text: str) -> str:
    sign = _TYPOGRAPHIC.get(text, text)
    if sign in _SIGNS:
        return sign
    message = say("`{text}` cannot stand here in an expression", text=text)
    if text in _HABITS:
        hint = say("did you mean `{name}`?", name=_HABITS[text])
    elif text in "\"'{}":
        hint = say("write names and options bare, without quotes or braces")
    elif not text.isascii():
        hint = say(
            "this is {character}; names use Latin letters, digits and _", character=unicodedata.name(text[0], "?")
        )
    else:
        hint = say("use numbers, names, + - * /, comparisons, and, or, not, and `a if condition else b`")
    raise BadValueError("bad-expression", message, hint)
