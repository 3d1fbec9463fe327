"""The pseudo-language: words that stay readable, but 40% longer and with no plain vowel left."""

import re
from math import ceil

GROWTH = 0.4
_ACCENTED = str.maketrans(
    "aeiouyAEIOUYcnszCNSZаеиоуАЕИОУ",
    "áéíóúýÁÉÍÓÚÝçñšžÇÑŠŽäёйöўÄЁЙÖЎ",
)
_VOWEL = re.compile("[áéíóúýàèêąęäёйöўыэюя]", re.IGNORECASE)


def stretched(text: str) -> str:
    """Repeat vowels, evenly, so that words grow as they do in a longer language."""
    accented = text.translate(_ACCENTED)
    vowels, extra = len(_VOWEL.findall(accented)), ceil(len(text) * GROWTH)
    shares = (extra * (index + 1) // vowels - extra * index // vowels for index in range(vowels))
    return _VOWEL.sub(lambda vowel: vowel[0] + vowel[0].lower() * next(shares), accented)
