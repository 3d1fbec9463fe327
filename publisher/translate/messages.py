"""The product's own problems and hints in the user's language."""

import os
import re
import sys
from collections.abc import Callable
from functools import cache
from string import Formatter

from publisher.problems import ProblemError
from publisher.shipped import SHIPPED
from publisher.translate.domains import MESSAGES, PRODUCT_LANGUAGE, catalogue_path


def fields_of(template: str) -> set[str] | None:
    """What a `str.format` template fills in, or None if it is broken."""
    try:
        return {
            name + (f"!{conversion}" if conversion else "") + (f":{layout}" if layout else "")
            for _, name, layout, conversion in Formatter().parse(template)
            if name is not None
        }
    except ValueError:
        return None


def user_language() -> str:
    """The language of the user's locale, looked for as gettext does."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(name):
            return setting
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), PRODUCT_LANGUAGE)
    return PRODUCT_LANGUAGE


def phrase_translator(language: str | None) -> Callable[[str], str]:
    """For `Phrase.worded`. None means the user's own language."""
    for choice in (language or user_language()).lower().split(":"):
        code = re.split("[^a-z]", choice)[0]
        if code == PRODUCT_LANGUAGE:
            break
        if code and catalogue_path(SHIPPED / "locales", MESSAGES, code).is_file():
            return _translator(code)
    return str


@cache
def _translator(language: str) -> Callable[[str], str]:
    """A phrase with no sound translation stays in English: a problem must always be shown."""
    from publisher.translate.po.reader import read_catalogue

    try:
        entries = read_catalogue(catalogue_path(SHIPPED / "locales", MESSAGES, language), "").current
    except ProblemError:
        return str

    def translate(template: str) -> str:
        entry = entries.get((None, template))
        if entry and entry.written and not entry.fuzzy and fields_of(entry.translation) == fields_of(template):
            return entry.translation
        return template

    return translate
