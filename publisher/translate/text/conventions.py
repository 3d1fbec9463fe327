"""What a language's printers and players do, beyond what Babel knows. A language needs no row here."""

from dataclasses import dataclass, replace
from functools import cache

from babel import Locale, localedata

from publisher.languages import base_of, lineage

NO_BREAK, THIN = "\u00a0", "\u202f"


@dataclass(frozen=True)
class Conventions:
    quotes: str = ""
    """Opening and closing marks, then the same for a quotation inside one. Without them, marks stay as typed."""
    dash: str = "–"
    die: str = "D"
    spaced_punctuation: bool = False
    """A space goes before `: ; ! ?` and inside guillemets."""
    tied_letters: bool = False
    """A one-letter word never ends a line."""
    own_letters: str = ""
    """Accented letters that have their own place in the alphabet."""
    up_to: str = "≤ {}"
    under: str = "< {}"
    over: str = "> {}"
    over_to: str = "> {}, ≤ {}"
    to_under: str = "≥ {}, < {}"
    over_under: str = "> {}, < {}"
    anything: str = "…"
    highest: str = "max|max {}"
    lowest: str = "min|min {}"
    """After a roll: that one die of it is kept, then that several are."""
    endings: str = "s e es en n"
    """What inflection may add to a word's stem."""
    endings_replace_vowels: bool = False
    numerals: str = ""
    """Patterns for the words for 0, 1, 2 and so on, which a translation may use in place of digits."""


CONVENTIONS = {
    "en": Conventions(
        quotes="“”‘’",
        up_to="up to {}",
        under="under {}",
        over="over {}",
        over_to="over {} to {}",
        to_under="{} to under {}",
        over_under="over {} to under {}",
        anything="any",
        highest="keep highest|keep highest {}",
        lowest="keep lowest|keep lowest {}",
        endings="s es ies",
        numerals="zero|no|none|nothing one|first|once|single|an? two|second|twice|both three|third four(th)? "
        "five|fifth six(th)? seven(th)? eighth? nine|ninth ten(th)? eleven(th)? twelve|twelfth",
    ),
    "fr": Conventions(
        quotes="«»“”",
        spaced_punctuation=True,
        up_to="jusqu’à {}",
        under="moins de {}",
        over="plus de {}",
        over_to="plus de {} à {}",
        to_under="{} à moins de {}",
        over_under="plus de {} à moins de {}",
        anything="tous",
        highest="le plus haut|les {} plus hauts",
        lowest="le plus bas|les {} plus bas",
        endings="s x",
        numerals=r"zéro|aucune?|rien une?|premi\w+ deux\w*|seconde? trois\w* quatr\w+ cinq|cinquième six\w* "
        r"sept|septième huit\w* neuf|neuvième dix\w* onz\w+ douz\w+",
    ),
    "pl": Conventions(
        quotes="„”«»",
        die="K",
        tied_letters=True,
        endings_replace_vowels=True,
        own_letters="ąćęłńóśźż",
        up_to="do {}",
        under="poniżej {}",
        over="ponad {}",
        over_to="ponad {} do {}",
        to_under="od {} do mniej niż {}",
        over_under="ponad {}, poniżej {}",
        anything="dowolnie",
        highest="najwyższa|najwyższe: {}",
        lowest="najniższa|najniższe: {}",
        endings="a ą e ę i o u y em ie iem om ów owi owie ami ach ej ego emu ym im ych ich ymi imi",
        numerals=r"zer[oa]|żad\w+ jeden|jedn\w{1,3}|pierwsz\w+|raz dw(a|ie|óch|u|oma|iema)|drug\w+ "
        r"trz(y|ech|ema)|trzec\w+ czter(y|ech|ema)|czwart\w+ pięci?\w?|pięć|piąt\w+ sześ(ć|ciu)|szóst\w+ "
        r"sied(em|miu)|siódm\w+ osiem|ośmiu|ósm\w+ dziewi[ęą]\w{1,4} dziesi[ęą]\w{1,4} jedena\w+ dwuna\w+|dwana\w+",
    ),
    "ru": Conventions(
        quotes="«»„“",
        dash="—",
        die="Д",
        tied_letters=True,
        endings_replace_vowels=True,
        own_letters="й",
        up_to="до {}",
        under="менее {}",
        over="свыше {}",
        over_to="свыше {} до {}",
        to_under="от {} до менее {}",
        over_under="свыше {}, менее {}",
        anything="любое",
        highest="наибольший|наибольшие: {}",
        lowest="наименьший|наименьшие: {}",
        endings="а е и й о у ы ь ю я ам ах ев ей ем ия ии ию ие ий ов ой ом ую ые ый ым ых их им ая ое ям ях "
        "ами ями ого ому ыми ими ием ией иям иях иями",
        numerals=r"н[оу]л[ья] один|одн\w{1,3}|перв\w+ дв(а|е|ух|ум|умя|ажды)|втор\w+ тр(и|[её]х|[её]м|емя)|трет\w+ "
        r"четыр(е|[её]х|ьмя)|четв[её]рт\w+ пят\w{1,3} шест\w{1,3} сем[ьи]|седьм\w+ вос(емь|ьм\w{1,3}) "
        r"девят\w{1,3} десят\w{1,3} одиннадцат\w+ двенадцат\w+",
    ),
}


_QUOTES = {
    "„“‚‘": "de cs sk sl is et sr_Latn dsb hsb lb",
    "«»„“": "uk be ky bg",
    "„“„“": "lt mk",
    "„”«»": "ro",
    "„”»«": "hu",
    "„”‘’": "bs sr",
    "„“‘’": "hr",
    "«»“”": "es it ca eu gl el pt_PT kk sq br oc",
    "«»‘’": "nb nn no",
    "«»‹›": "de_CH de_LI fr_CH it_CH rm gsw",
    "””’’": "sv fi",
    "»«›‹": "da",
    "‘’“”": "nl cy",
    "“”‘’": "pt pt_BR es_MX es_419 es_US tr lv ga gd af az id mt",
}
_QUOTES_OF = {code: marks for marks, codes in _QUOTES.items() for code in codes.split()}
_LONG_DASH = ("uk", "be", "kk", "ky")


@cache
def conventions_of(language: str) -> Conventions:
    base = base_of(language)
    usual = CONVENTIONS.get(base) or Conventions(dash="—" if base in _LONG_DASH else "–")
    return replace(usual, quotes=next((_QUOTES_OF[it] for it in lineage(language) if it in _QUOTES_OF), usual.quotes))


@cache
def locale_of(language: str) -> Locale:
    """Babel's data for a language. English is British, like the product's own words."""
    known = next(filter(localedata.exists, lineage(language)), "en")
    return Locale.parse("en_GB" if known == "en" else known)


def name_of(language: str, reader: str) -> str:
    """`French (Canada)`, in the reader's language."""
    locale, (base, *tags) = locale_of(reader), language.split("_")
    more = [locale.scripts.get(it) or locale.territories.get(it) or locale.variants.get(it, it) for it in tags]
    return str(locale.languages.get(base, base)) + f" ({', '.join(more)})" * bool(more)
