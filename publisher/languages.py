"""Languages' codes, and their regional and script variants, without loading the model."""

import re
from collections.abc import Container
from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global

PSEUDO = "qps"
"""The pseudo-language: any text, accented and 40% longer. The code is one that ISO 639 leaves for private use."""

_CODE = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)(?:\.[\w-]+)?(?:@([a-z]+))?")
_MODIFIERS = {
    "latin": "latn",
    "cyrillic": "cyrl",
    "ijekavianlatin": "latn_ijekavsk",
    "ijekavian": "ijekavsk",
    "euro": "",
}
_NAMED_BY_REGION = ("pt", "zh")
"""Their largest variant is called by its region even where it is the only one."""


def is_language(code: str) -> bool:
    return code.isascii() and code.isalpha() and len(code) in (2, 3) and (code == PSEUDO or localedata.exists(code))


def spelt(typed: str) -> str | None:
    """As Babel spells it, from any spelling of gettext or Weblate: `pt-rBR` is `pt_BR`, and `sr@latin` is `sr_Latn`."""
    typed = typed.strip().lower()
    found = _CODE.fullmatch(typed[2:].replace("+", "_") if typed.startswith("b+") else typed)
    if not found or not is_language(found[1]):
        return None
    tags = re.findall("[a-z0-9]+", f"{found[2]}_{_MODIFIERS.get(found[3], found[3] or '')}")
    scripts = [tag.title() for tag in tags if len(tag) == 4 and tag.isalpha()]
    others = [re.sub("^r(?=[a-z]{2}$)", "", tag).upper() for tag in tags if tag.title() not in scripts]
    return "_".join((found[1], *scripts, *others))


def base_of(language: str) -> str:
    return language.partition("_")[0]


def lineage(language: str) -> list[str]:
    """Itself, then each that it falls back on: `sr_Latn_BA`, `sr_Latn`, `sr`."""
    parts = language.split("_")
    return ["_".join(parts[:length]) for length in range(len(parts), 0, -1)]


def at_home(base: str) -> str:
    """The variant that the bare code stands for: `fr_FR` for `fr`. English is British, like the product's words."""
    return "en_GB" if base == "en" else f"{base}_{get_global('likely_subtags').get(base, '').rpartition('_')[2]}"


def is_plain(language: str) -> bool:
    """Whether it is just its base language under a longer name."""
    return "_" in language and language == at_home(base := base_of(language)) and base not in _NAMED_BY_REGION


def folders_in(locales: Path) -> dict[str, Path]:
    """By language. Poedit and Weblate may call Polish `pl_PL`: with no other Polish beside it, that is `pl`."""
    found: dict[str, Path] = {}
    for path in sorted(locales.glob("*/LC_MESSAGES"), key=lambda path: (len(path.parent.name), path)):
        if language := spelt(path.parent.name):
            found.setdefault(language, path.parent)
    bases = [*map(base_of, found)]
    alone = {it: base_of(it) for it in found if bases.count(base_of(it)) == 1 and is_plain(it)}
    return dict(sorted((alone.get(language, language), path) for language, path in found.items()))


def among(language: str, known: Container[str]) -> str:
    """A variant that has no catalogues of its own is the nearest language that has."""
    return next((code for code in lineage(language) if code in known), base_of(language))


def language_meant(name: str) -> str | None:
    """By a country's code, such as `ua`, by a code of three letters, or by its name in English or in itself."""
    aliases, word = get_global("language_aliases"), re.split(r"[-_@.]", name.strip().casefold())[0]
    codes = [code for code in localedata.locale_identifiers() if len(code) == 2]
    names = {Locale("en").languages.get(code, "").casefold(): code for code in codes}
    found = aliases.get(word) or get_global("likely_subtags").get(f"und_{word.upper()}") or names.get(word)
    found = found or next((code for code in codes if (Locale(code).languages.get(code) or "").casefold() == word), "")
    return base_of(found) if is_language(base_of(found)) else None


def with_language_tags(html: str) -> str:
    """HTML and PDF spell `fr_CA` as `fr-CA`."""
    return re.sub(r'lang="[a-z]{2,3}_\w+"', lambda found: found[0].replace("_", "-"), html)
