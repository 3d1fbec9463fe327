"""One message on its way to the page: its words, with markup and values standing aside until typography is done."""

from __future__ import annotations

import re
from dataclasses import dataclass

from markupsafe import escape

from publisher.translate.text.conventions import Conventions
from publisher.translate.text.typography import CLOSE, OPEN, STAND_INS, WORDS, typeset

_STAND_IN = re.compile(f"[{STAND_INS}]")
_UNPRINTABLE = re.compile(f"[{STAND_INS}\x00-\x08\x0b-\x1f]")
_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
# `3-го`, also after a figure. A no-break hyphen would hide the word from a search, and a club's font may lack it.
_ORDINAL = re.compile(r"(?:\d+|^)-[^\W\d_]{1,3}\b")
_SENTENCE_END = re.compile(rf"(?:\w{{4}}|[^\w\s.])[{STAND_INS}]*[.!?][{STAND_INS}]* {OPEN}*$")


@dataclass(frozen=True)
class FormattedText:
    html: str
    plain: str

    @classmethod
    def of(cls, text: str) -> FormattedText:
        return cls(str(escape(text)), text)


def _unbroken(run: str) -> str:
    # Shaped together with the letter before it, a backtick becomes that letter's accent in IBM Plex.
    html = str(escape(run)).replace("`", "<span>`</span>")
    return _ORDINAL.sub(r'<span class="range">\g<0></span>', html) if "-" in html else html


class TextBuilder:
    def __init__(self) -> None:
        self._text = ""
        self._aside: list[FormattedText] = []

    def add_words(self, words: str) -> None:
        self._text += _UNPRINTABLE.sub("", _LINE_ENDS.sub(" ", words))

    def add(self, worded: FormattedText, stand_in: str = WORDS) -> None:
        self._text += stand_in
        self._aside.append(worded)

    def open(self, html: str) -> None:
        self.add(FormattedText(html, ""), OPEN)

    def close(self, html: str) -> None:
        self.add(FormattedText(html, ""), CLOSE)

    def add_mark(self, html: str) -> None:
        """A ruling's mark clings to the word before it."""
        self._text = self._text.rstrip(" ")
        self.close(html)

    def begins_sentence(self, whole_sentence: bool) -> bool:
        """Whether the next word takes a capital. A short word before a full stop is taken for an abbreviation."""
        return bool(_SENTENCE_END.search(self._text[-20:])) if self._text.strip(OPEN) else whole_sentence

    def finish(self, conventions: Conventions) -> FormattedText:
        runs = _STAND_IN.split(typeset(self._text, conventions))
        pairs = list(zip(runs, [*self._aside, FormattedText("", "")], strict=True))
        return FormattedText(
            "".join(_unbroken(run) + aside.html for run, aside in pairs),
            "".join(run + aside.plain for run, aside in pairs),
        )
