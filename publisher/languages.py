"""Telling a language's code from a slip of the finger, without loading the model."""

from babel import localedata

PSEUDO = "qps"
"""The pseudo-language: any text, accented and 40% longer. The code is one that ISO 639 leaves for private use."""


def is_language(code: str) -> bool:
    return code.isascii() and code.isalpha() and len(code) in (2, 3) and (code == PSEUDO or localedata.exists(code))
