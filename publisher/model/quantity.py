"""Numbers, lengths, sizes and ranges, and the ways people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator, GetPydanticSchema, ValidationInfo

from publisher.model.base import BadValueError, figures_of, from_scalar
from publisher.model.dice import Dice as Dice
from publisher.model.dice import find_dice
from publisher.problems import say

Unit = Literal["in", "cm", "ft", "m", "mm"]
CENTIMETRES: dict[Unit, Fraction] = {
    "mm": Fraction(1, 10), "cm": Fraction(1), "in": Fraction(254, 100), "ft": Fraction(3048, 100), "m": Fraction(100),
}  # fmt: skip
SPELLINGS: dict[Unit, str] = {
    "in": r"""in(?:ch(?:es)?)?\b|["”″]|''|’’|′′|cal(?:a|e|i)?\b|po(?:uces?)?\b|дюйм(?:а|ов)?\b""",
    "cm": r"[cс][mм]\b|centimet(?:re|er)s?\b|centymetr(?:a|y|ów)?\b|centimètres?\b|сантиметр(?:а|ов)?\b",
    "ft": r"(?:ft|feet|foot|stop[ay]|stóp|pi|pieds?|фт|фут(?:а|ов)?)\b|['’′]",
    "mm": r"(?:mm|мм|millim[eè]t(?:re|er)s?|milimetr(?:a|y|ów)?|миллиметр(?:а|ов)?)\b",
    "m": r"(?:m|м|m[eè]t(?:re|er)s?|metr(?:a|y|ów)?|метр(?:а|ов)?)\b",
}
UNIT = f"(?:{'|'.join(SPELLINGS.values())})"
_CELLS: dict[Literal["cell", "hex", "square"], str] = {
    "cell": "cells?|pol[ea]|pól|cases?|клет(?:ка|ки|ок)",
    "hex": "hex(?:es|s|agones?)?|heks(?:y|ów)?|гекс(?:а|ов)?",
    "square": "squares?",
}
_ON_THE_TABLE: dict[Unit, Unit] = {"ft": "in", "m": "cm"}
NUMBER = r"[-−+]?(?:\d{1,15}/0*[1-9]\d{0,14}|(?:\d{1,3}(?:\s\d{3}){1,4}|\d{1,15})(?:[.,]\d{1,15})?)"
_END = rf"({NUMBER}|[a-z_][a-z0-9_]*)\s*({UNIT})?"


@dataclass(frozen=True)
class Number:
    value: Fraction
    percent: bool = False
    """Written, and so printed, as a percentage: the value of `50%` is one half."""
    cells: Literal["", "cell", "hex", "square"] = field(default="", repr=False, compare=False)
    """It is a distance on a board, and is printed with this word. Arithmetic makes a plain number of it."""


@dataclass(frozen=True)
class Length:
    value: Fraction
    unit: Unit

    def to(self, unit: Unit) -> Fraction:
        return self.value * CENTIMETRES[self.unit] / CENTIMETRES[unit]


def conversions(units: set[Unit]) -> list[tuple[Length, Length]]:
    """What a player needs to mix these units: `1 in` and `2.54 cm`. A metric base keeps every figure a decimal."""
    preferred: tuple[Unit, ...] = ("mm", "cm", "m", "in", "ft")
    base = next((unit for unit in preferred if unit in units), preferred[0])
    ones = (Length(Fraction(1), unit) for unit in CENTIMETRES if unit in units - {base})
    return [(one, Length(one.to(base), base)) for one in ones]


@dataclass(frozen=True)
class Size:
    width: Fraction
    """West to east."""
    depth: Fraction
    unit: Unit | None

    def on_the_table(self) -> Size:
        """A table of feet is measured out in inches, and one of metres in centimetres."""
        if self.unit is None or (unit := _ON_THE_TABLE.get(self.unit)) is None:
            return self
        return Size(Length(self.width, self.unit).to(unit), Length(self.depth, self.unit).to(unit), unit)


@dataclass(frozen=True)
class Span:
    """A range. An end is a number, a figure's name until the engine resolves it, or None when there is none."""

    low: Fraction | str | None
    high: Fraction | str | None
    low_open: bool = False
    high_open: bool = False
    unit: Unit | None = None
    outside: bool = field(default=False, repr=False)
    """It holds every value but these."""

    def on(self, dice: Dice) -> Span:
        """The same range on dice: the face 0 of a single d10 is ten, and `96-00` on a d100 ends at a hundred."""
        if dice == Dice(1, 10) and self.high == 0 and self != NEVER:
            return replace(self, high=Fraction(10), low=Fraction(10) if self.low == 0 else self.low)
        if dice == Dice(1, 100) and self.high == 0 and isinstance(self.low, Fraction) and self.low > 0:
            return replace(self, high=Fraction(100))
        return self


NEVER = Span(Fraction(0), Fraction(0), low_open=True, high_open=True)
DIFFER = Span(Fraction(0), Fraction(0), outside=True)
"""In an opposed roll: anything but a tie."""
SPAN_WORDS = {
    "never": NEVER,
    "any": Span(None, None),
    "higher": Span(Fraction(1), None),
    "tie": Span(Fraction(0), Fraction(0)),
    "lower": Span(None, Fraction(-1)),
}

Quantity = Number | Length | Size | Dice | Span


def _match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text.strip(), re.IGNORECASE) if len(text) < 200 else None


def read_number(text: str) -> Fraction:
    if re.fullmatch(r"[-−+]?[1-9]\d{0,2},\d{3}", text):
        raise BadValueError(
            "bad-quantity",
            say("`{text}` could mean two different numbers", text=text),
            say("write `{whole}` or `{decimal}`", whole=text.replace(",", ""), decimal=text.replace(",", ".")),
        )
    return Fraction(re.sub(r"\s", "", text).replace(",", ".").replace("−", "-"))


def read_unit(text: str) -> Unit:
    return next(unit for unit, spelling in SPELLINGS.items() if _match(spelling, text))


def _shared_unit(text: str, *written: str | None) -> Unit | None:
    units = {read_unit(unit) for unit in written if unit}
    if len(units) > 1:
        raise BadValueError(
            "bad-quantity", say("`{text}` mixes units", text=text), say("use one unit for both numbers")
        )
    return units.pop() if units else None


def find_size(text: str) -> Size | None:
    if not (found := _match(rf"({NUMBER})\s*({UNIT})?\s*[x×х*]\s*({NUMBER})\s*({UNIT})?", text)):
        return None
    width, depth = read_number(found[1]), read_number(found[3])
    if found[2] and found[4] and (first := read_unit(found[2])) != (second := read_unit(found[4])):
        unit = min(first, second, key=CENTIMETRES.__getitem__)
        if (first in ("in", "ft")) == (second in ("in", "ft")):
            return Size(Length(width, first).to(unit), Length(depth, second).to(unit), unit)
    return Size(width, depth, _shared_unit(text, found[2], found[4]))


def _end(text: str) -> Fraction | str:
    return read_number(text) if _match(NUMBER, text) else text


def find_span(text: str) -> Span | None:
    """Read `3`, `2-3`, `4+`, `up to 3 in`, `over 3 to 6 in`, `3 to under 6`, `over 18 in` or `under 6`."""
    if word := SPAN_WORDS.get(text.strip().lower()):
        return word
    if found := _match(rf"(up to|under|over)\s+{_END}", text):
        end, unit = _end(found[2]), _shared_unit(text, found[3])
        if found[1].lower() == "over":
            return Span(end, None, low_open=True, unit=unit)
        return Span(None, end, high_open=found[1].lower() == "under", unit=unit)
    if found := _match(rf"(over\s+)?{_END}(?:\s*[-–—−]\s*|\s+to\s+)(under\s+)?{_END}", text):
        unit = _shared_unit(text, found[3], found[6])
        return Span(_end(found[2]), _end(found[5]), bool(found[1]), bool(found[4]), unit)
    if found := _match(rf"{_END}\s*(\+)?\s*({UNIT})?", text):
        end = _end(found[1])
        return Span(end, None if found[3] else end, unit=_shared_unit(text, found[2], found[4]))
    return None


def find_amount(text: str) -> Number | Length | None:
    if not (found := _match(rf"({NUMBER})\s*(?:(%)|({UNIT}))?", text)):
        return None
    value = read_number(found[1])
    if found[3]:
        return Length(value, read_unit(found[3]))
    return Number(value / 100, percent=True) if found[2] else Number(value)


def find_cells(text: str) -> Number | None:
    for word, spelling in _CELLS.items():
        if found := _match(rf"(\d{{1,6}})\s*(?:{spelling})", text):
            return Number(Fraction(found[1]), cells=word)
    return None


def find_feet_and_inches(text: str) -> Length | None:
    found = _match(rf"(\d{{1,6}})\s*(?:{SPELLINGS['ft']})\s*({NUMBER})\s*(?:{SPELLINGS['in']})", text)
    return Length(12 * int(found[1]) + read_number(found[2]), "in") if found and found[2][0].isdigit() else None


def find_quantity(text: str) -> Quantity | None:
    """The quantity that `text` spells out, or None when it is a name or a formula."""
    text = re.sub(r"(\d*) ?½", lambda half: f"{half[1] or 0}.5", text) if "½" in text else text
    text = text.removesuffix(".") if _match(rf".*\d\s*{UNIT}\.", text) else text
    if quantity := find_amount(text) or find_dice(text) or (None if "*" in text else find_size(text)):
        return quantity
    span = None if text.strip().lower() in SPAN_WORDS else find_span(text)
    return span if span and not isinstance(span.low, str) and not isinstance(span.high, str) else None


def meant_by(dice: Dice, spans: Iterable[Span | None], figures: dict[str, str]) -> Dice:
    """A d33 is read as digits, unless a range speaks of a result that only one die of 33 faces has."""
    if (one_die := dice.as_one_die) == dice:
        return dice
    ends = (end for span in spans if span and span != NEVER for end in (span.low, span.high) if end is not None)
    typed = (figures.get(end, end) if isinstance(end, str) else str(end) for end in ends)
    return dice if all(_match(f"[1-{dice.faces}]{{{dice.count}}}", end) for end in typed) else one_die


def names_figures(text: str, info: ValidationInfo) -> bool:
    """Whether a value that could be words is a figure of its file, or arithmetic on its figures."""
    bare = re.sub(rf"(?<=\d)\s*{UNIT}", "", text, flags=re.IGNORECASE)
    names, known = re.findall(r"(?<![\w.])[^\W\d]\w*", bare), figures_of(info)
    return bool(names) and all(name in known for name in names) and bool(re.fullmatch(r"[\w\s.+*/()-]+", bare))


def parse_span(text: str) -> Span:
    if span := find_span(text):
        return span
    raise BadValueError(
        "bad-quantity",
        say("`{text}` is not a range", text=text),
        say("write it like 3, 2-3, 4+, up to 3 in, over 3 to 6 in, or 3 to under 6"),
    )


def parse_size(text: str) -> Size:
    if size := find_size(text):
        return size
    raise BadValueError("bad-quantity", say("`{text}` is not a size", text=text), say("write it like 72 x 48 in"))


def parse_unit(text: str) -> Unit:
    if _match(UNIT, text):
        return read_unit(text)
    raise BadValueError(
        "bad-quantity", say("`{text}` is not a unit of length", text=text), say("write in, ft, cm, m or mm")
    )


Range = Annotated[Span, GetPydanticSchema(lambda *_: from_scalar(lambda text, _info: parse_span(text)))]
TableSize = Annotated[Size, GetPydanticSchema(lambda *_: from_scalar(lambda text, _info: parse_size(text)))]
LengthUnit = Annotated[Unit, GetPydanticSchema(lambda *_: from_scalar(lambda text, _info: parse_unit(text)))]


def _several(value: object) -> object:
    """`2 or 4` is the list that it sounds like."""
    items = [value] if isinstance(value, str) else value
    if isinstance(items, list) and len(items) == 1 and isinstance(items[0], str):
        parts = re.split(r",?\s+(?:or|and|lub|albo|i|ou|et|или|и)\s+|,\s+", items[0])
        return parts if parts[1:] and all(map(find_span, parts)) else items
    return items


Counts = Annotated[tuple[Range, ...], BeforeValidator(_several, json_schema_input_type=str | int | list[str | int])]
"""A number or a range, or a list of them."""
