"""Numbers, lengths, dice and ranges as a language writes them."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import floor

from babel.numbers import get_decimal_symbol, get_group_symbol

from publisher.model.quantity import NEVER, Dice, Length, Number, Quantity, Size, Span, Unit
from publisher.translate.text.conventions import NO_BREAK, Conventions, locale_of

MOST_DECIMALS = 6
_OTHER_UNIT: dict[Unit, Unit] = {"in": "cm", "cm": "in", "ft": "cm", "m": "ft", "mm": "in"}
_UNIT_NAMES = {"cm": "centimeter", "ft": "foot", "m": "meter", "mm": "millimeter"}


def _rounded(value: Fraction, digits: int) -> Fraction:
    """Halves round up, as at school."""
    return Fraction(floor(value * 10**digits + Fraction(1, 2)), 10**digits)


def _decimals(value: Fraction) -> int | None:
    return next((digits for digits in range(MOST_DECIMALS + 1) if 10**digits % value.denominator == 0), None)


def plural_form(value: Fraction, language: str) -> str:
    """The plural category of a number: 2 is `few` in Polish, and 2.5 is `other`."""
    size = abs(value)
    number = size.numerator if size.denominator == 1 else Decimal(size.numerator) / size.denominator
    return str(locale_of(language).plural_form(number))


def counted(quantity: Quantity) -> Fraction:
    """The number that the words after a quantity agree with."""
    if isinstance(quantity, Span):
        return next((end for end in (quantity.high, quantity.low) if isinstance(end, Fraction)), Fraction(0))
    if isinstance(quantity, Size):
        return quantity.depth
    if isinstance(quantity, Dice):
        return Fraction(quantity.count)
    return quantity.value * 100 if isinstance(quantity, Number) and quantity.percent else quantity.value


@dataclass(frozen=True)
class Formats:
    language: str
    conventions: Conventions
    both_units: bool = False
    in_cells: Callable[[Number], str] | None = None
    """Words a distance on a board."""

    def number(self, value: Fraction | int, digits: int | None = None) -> str:
        value, locale = Fraction(value), locale_of(self.language)
        sign, size = "−" if value < 0 else "", abs(value)
        digits = _decimals(size) if digits is None else digits
        if digits is None and size > 10 and size.denominator == 3:
            return f"{sign}{self.number(floor(size))}{'⅓⅔'[size.numerator % 3 - 1]}"
        if digits is None:
            return f"{sign}{size.numerator}/{size.denominator}"
        whole, part = divmod(int(size * 10**digits), 10**digits)
        # Four digits stay together, so that a year is a year and a budget is 1500.
        text = f"{whole:,}".replace(",", get_group_symbol(locale)) if whole >= 10_000 else str(whole)
        return sign + text + (f"{get_decimal_symbol(locale)}{part:0{digits}}" if digits else "")

    def percent(self, share: Fraction, digits: int = 0) -> str:
        """A chance. One that is neither impossible nor certain never rounds to 0% or 100%."""
        value, step = _rounded(share * 100, digits), Fraction(1, 10**digits)
        if 0 < share < 1 and value in (0, 100):
            return ("<" if value == 0 else ">") + self._percent(self.number(abs(value - step), digits))
        return self._percent(self.number(value, digits))

    def _percent(self, number: str) -> str:
        pattern = locale_of(self.language).percent_formats[None]
        return f"{pattern.prefix[0]}{number}{pattern.suffix[0]}"

    def quantity(self, quantity: Quantity) -> str:
        if isinstance(quantity, Number) and quantity.cells and self.in_cells:
            return self.in_cells(quantity)
        if isinstance(quantity, Number):
            return self._percent(self.number(quantity.value * 100)) if quantity.percent else self.number(quantity.value)
        if isinstance(quantity, Dice):
            return self._roll(quantity)
        text = self._measure(quantity, quantity.unit)
        if self.both_units and quantity.unit:
            text += f" ({self._measure(quantity, _OTHER_UNIT[quantity.unit])})"
        return text

    def _roll(self, dice: Dice) -> str:
        words, text = self.conventions, dice.name(self.conventions.die)
        if dice.keep:
            one, several = (words.highest if dice.keep == "highest" else words.lowest).split("|")
            text += f"{NO_BREAK}({_fill(several, str(dice.kept)) if dice.kept > 1 else one})"
        if dice.times > 1:
            text += f"×{self.number(dice.times)}"
        return text + ("+" * (dice.plus > 0) + self.number(dice.plus) if dice.plus else "")

    def count(self, quantity: Quantity) -> str:
        """A quantity without its unit, for the `#` of a plural form that spells the unit out."""
        if isinstance(quantity, Number | Dice):
            return replace(self, in_cells=None).quantity(quantity)
        return self._measure(quantity, None)

    def _measure(self, quantity: Length | Size | Span, unit: Unit | None) -> str:
        def number(value: Fraction | str) -> str:
            if isinstance(value, str):
                return value
            if unit and quantity.unit and unit != quantity.unit:
                value = Length(value, quantity.unit).to(unit)
                value = _rounded(value, 1 if abs(value) < 100 else 0)
            return self.number(value)

        symbol = "" if unit is None else "″" if unit == "in" else NO_BREAK + _symbol(unit, self.language)
        if isinstance(quantity, Length):
            return number(quantity.value) + symbol
        if isinstance(quantity, Size):
            return f"{number(quantity.width)}{NO_BREAK}×{NO_BREAK}{number(quantity.depth)}{symbol}"
        low, high = (None if end is None else number(end) for end in (quantity.low, quantity.high))
        return self._span(quantity, low, high, symbol)

    def _span(self, span: Span, low: str | None, high: str | None, symbol: str) -> str:
        words = self.conventions
        if span == NEVER:
            return "—"
        if span.outside:
            return f"≠{NO_BREAK}{low}"
        if low is None:
            if high is None:
                return words.anything
            return _fill(words.under if span.high_open else words.up_to, high + symbol)
        if high is None:
            return _fill(words.over, low + symbol) if span.low_open else f"{low}{symbol}+"
        if span.low_open or span.high_open:
            pattern = words.to_under if not span.low_open else words.over_under if span.high_open else words.over_to
            return _fill(pattern, low, high + symbol)
        if low == high:
            return low + symbol
        return f"{low}{'…' if '−' in low + high else '–'}{high}{symbol}"

    def sort_key(self, text: str) -> tuple[tuple[tuple[str, int], ...], str]:
        """Alphabetical order: accents count only where they make a letter of their own."""
        own = self.conventions.own_letters
        letters = text.casefold().replace("œ", "oe").replace("æ", "ae")
        bases = (unicodedata.normalize("NFD", letter)[0].replace("ł", "l") for letter in letters)
        return tuple((base, own.find(letter)) for base, letter in zip(bases, letters, strict=True)), text


def _fill(pattern: str, *ends: str) -> str:
    return pattern.replace(" {}", NO_BREAK + "{}").format(*ends)


@lru_cache
def _symbol(unit: Unit, language: str) -> str:
    from babel.units import format_unit

    return format_unit(2, f"length-{_UNIT_NAMES[unit]}", "short", locale=locale_of(language)).replace("2", "").strip()
