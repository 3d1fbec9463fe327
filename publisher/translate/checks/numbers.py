"""The numbers and dice in a message, whatever their order or local spelling."""

import re
import unicodedata
from collections import Counter
from decimal import Decimal

from publisher.model.message import Emphasis, LineBreak, Link, Part, Plural, Reference
from publisher.model.quantity import SPELLINGS, Dice
from publisher.translate.text.conventions import conventions_of

VALUE = "\ufffc"
"""Stands for a placeholder in the bare words of a message."""

_DICE = r"(?<![^\W\dx×])(?P<count>\d{0,9})[dkдкw](?P<faces>\d{1,9})(?![^\W\dx×s])"
_SIGN = rf"(?P<minus>(?<![\w\"″”%){VALUE}])[-−–])?"
_GROUPED = r"(?P<grouped>[1-9]\d{{0,2}}(?:[{}]\d{{3}}(?!\d))+)|"
_PLAIN = r"(?P<plain>\d+)"
_REST = r"(?:[.,](?P<decimals>\d+))?|(?P<fraction>[½¼¾])"
_TOKENS = [
    re.compile(f"{_DICE}|{_SIGN}(?:{_GROUPED.format(separators)}{_PLAIN}){_REST}", re.IGNORECASE)
    # The second reading is for two numbers side by side: "2 100-point armies".
    for separators in (r"\s,.'’", ",.")
]
# Words that are also everyday ones, such as `in` and `foot`, are left out.
_UNITS = {
    "cm": SPELLINGS["cm"], "in": r"″|inch|cal[aei]?\b|pouce|дюйм", "ft": r"(?:ft|feet|pieds|stóp|фт)\b|фут",
    "mm": SPELLINGS["mm"], "m": f"(?:{SPELLINGS['m']})(?![-'’])",
}  # fmt: skip
_MEASURE = re.compile(rf"(\d+)\s?(?:{'|'.join(f'(?P<_{unit}>{words})' for unit, words in _UNITS.items())})", re.I)
_ROMAN = {"I": 1, "V": 5, "X": 10}


def bare_words(parts: tuple[Part, ...], form: str = "other", *, references: bool = True) -> str:
    """A message's own words in one of its plural forms, without markup or values."""
    words = []
    for part in parts:
        if isinstance(part, str):
            words.append(part)
        elif isinstance(part, Emphasis):
            words.append(bare_words(part.parts, form, references=references))
        elif isinstance(part, Reference) and part.words and references:
            words.append(bare_words(part.words, form))
        elif isinstance(part, Link):
            words.append(bare_words(part.words, form, references=references) if part.words else part.address)
        elif isinstance(part, LineBreak):
            words.append(" ")
        elif isinstance(part, Plural):
            forms = dict(part.forms)
            words.append(bare_words(forms.get(form, forms.get("other", ())), form, references=references))
        elif isinstance(part, Dice):
            words.append(part.typed)
        else:
            words.append(VALUE)
    return "".join(words)


def numbers_in(words: str, reading: int = 0) -> Counter[str]:
    """`1 000`, `1,000` and `1000` are all `1000`; `K6`, `1d6` and `Д6` are all `D6`."""
    found: Counter[str] = Counter()
    for token in _TOKENS[reading].finditer(words):
        if token["faces"]:
            found[f"{token['count'] if token['count'] != '1' else ''}D{token['faces']}"] += 1
        elif token["fraction"]:
            found[str(unicodedata.numeric(token["fraction"]))] += 1
        else:
            whole = token["plain"] or re.sub(r"\D", "", token["grouped"])
            number = f"{Decimal(whole + '.' + (token['decimals'] or '0')):f}".rstrip("0").rstrip(".")
            found[("-" if token["minus"] else "") + number] += 1
    return found


def _spelt_out(words: str, language: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for number, pattern in enumerate(conventions_of(language).numerals.split()):
        found[str(number)] = len(re.findall(rf"\b(?:{pattern})\b", words, re.IGNORECASE))
    for numeral in re.findall(r"\b([IVX]+)(?:e|er|re)?\b", words):
        values = [_ROMAN[letter] for letter in numeral]
        pairs = zip(values, [*values[1:], 0], strict=True)
        found[str(sum(-value if value < following else value for value, following in pairs))] += 1
    return found


def differing_numbers(
    source: str, source_language: str, translation: str, language: str, ignored: str = ""
) -> tuple[list[str], list[str]]:
    """The numbers that only the source has, and those that only the translation has. `2` may be `two` or `II`."""
    differences = []
    for reading in range(len(_TOKENS)):
        wanted, given = numbers_in(source, reading), numbers_in(translation, reading)
        lost, gained = wanted - given, given - wanted
        if lost:
            lost -= _spelt_out(translation, language)
        if gained:
            gained -= _spelt_out(source, source_language)
        del lost[ignored], gained[ignored]
        if not lost and not gained:
            return _differing_units(source, translation)
        differences.append((list(lost), list(gained)))
    return differences[0]


def _differing_units(source: str, translation: str) -> tuple[list[str], list[str]]:
    """The same number must not turn from one unit into another."""
    wanted, given = (
        dict.fromkeys((found[1], str(found.lastgroup)[1:]) for found in _MEASURE.finditer(words))
        for words in (source, translation)
    )
    gained = {number: unit for number, unit in given if (number, unit) not in wanted}
    turned = [(number, unit) for number, unit in wanted if (number, unit) not in given and number in gained]
    return [f"{number} {unit}" for number, unit in turned], [f"{number} {gained[number]}" for number, _ in turned]
