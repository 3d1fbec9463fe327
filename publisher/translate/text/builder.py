"""One message on its way to the page: its words, with markup and values standing aside until typography is done."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap

from markupsafe import escape

from publisher.translate.text.conventions import NO_BREAK, Conventions
from publisher.translate.text.marks import Marks
from publisher.translate.text.typography import CLOSE, FIGURE, OPEN, STAND_INS, WORDS, typeset

_STAND_IN = re.compile(f"[{STAND_INS}]")
_UNPRINTABLE = re.compile(f"[{STAND_INS}\x00-\x08\x0b-\x1f]")
_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
# `3-го`, also after a figure. A no-break hyphen would hide the word from a search, and a club's font may lack it.
_ORDINAL = re.compile(r"(?:\d+|^)-[^\W\d_]{1,3}\b")
_ENDLESS = re.compile(r"[^\W\d_]{32,}")
"""No dictionary hyphenates such a word, and no narrow column holds it."""
_SENTENCE_END = re.compile(rf"(?:\w{{4}}|[^\w\s.])[{STAND_INS}]*[.!?][{STAND_INS}]* {OPEN}*$")
_AFTER_FIGURE = re.compile(rf"[\d½¼¾{FIGURE}][″\"%+{OPEN}{CLOSE}]*[.,;:]?[{OPEN}{CLOSE}]*$")
_CLAUSE_END = re.compile(r"[.,;:!?…]+(?= |$)|(?= [-–—(])")
_WORDS_THEN_FIGURE = re.compile(rf"{CLOSE}* [^\W\d_].*[\d½¼¾{FIGURE}]")


@dataclass(frozen=True)
class FormattedText:
    html: str
    plain: str
    figures: tuple[tuple[str, int, int], ...] = ()
    """As in a `Wording`."""

    @classmethod
    def of(cls, text: str) -> FormattedText:
        return cls(str(escape(text)), text)


@dataclass
class _Mark:
    rulings: list[str]
    apart: bool
    """A figure stands before it."""

    def worded(self, marks: Marks | None) -> FormattedText:
        return FormattedText(NO_BREAK * self.apart + (marks.html(self.rulings) if marks else ""), "")


def _unbroken(run: str) -> str:
    # Shaped together with the letter before it, a backtick becomes that letter's accent in IBM Plex.
    html = str(escape(run)).replace("`", "<span>`</span>")
    html = _ENDLESS.sub(lambda word: "\u00ad".join(wrap(word[0], 6)), html)
    return _ORDINAL.sub(r'<span class="range">\g<0></span>', html) if "-" in html else html


class TextBuilder:
    def __init__(self) -> None:
        self._text = ""
        self._aside: list[FormattedText | _Mark] = []
        self._waiting: list[str] = []
        """Rulings whose marks wait for the end of the clause."""
        self._own_places: list[tuple[int, int, Sequence[str]]] = []
        """Where some of those were asked for, in the text and among what stands aside."""
        self._holds_marks: list[bool] = []
        """Of each element that is open."""

    def add_words(self, words: str) -> None:
        words = _UNPRINTABLE.sub("", _LINE_ENDS.sub(" ", words))
        if self._waiting and all(self._holds_marks) and (end := _CLAUSE_END.search(words)):
            self._text, words = self._text + words[: end.end()], words[end.end() :]
            self._place_marks()
        self._text += words

    def add(self, worded: FormattedText, stand_in: str = WORDS) -> None:
        self._text += stand_in
        self._aside.append(worded)

    def add_icon(self, icon: FormattedText) -> None:
        """It stays on a line with the number that counts it."""
        self._text = re.sub(rf"(?<=[\d{FIGURE}]) $", NO_BREAK, self._text)
        self.add(icon)

    def break_line(self) -> None:
        self._text += " "  # to typography, and in plain text, it is a space
        self.add(FormattedText("<br>", ""), OPEN)

    def open(self, html: str, *, holds_marks: bool = True) -> None:
        self._holds_marks.append(holds_marks)
        self.add(FormattedText(html, ""), OPEN)

    def close(self, html: str) -> None:
        self._holds_marks.pop()
        self.add(FormattedText(html, ""), CLOSE)

    def add_mark(self, rulings: Sequence[str]) -> None:
        """A mark clings to the word before it. Beside a figure it would read as a modifier, so there it waits."""
        self._text = self._text.rstrip(" ")
        self._waiting += rulings
        ends_clause = self._text.rstrip(CLOSE).endswith(tuple(".,;:"))
        if rulings and all(self._holds_marks) and (ends_clause or not _AFTER_FIGURE.search(self._text[-12:])):
            self._place_marks()
        elif rulings and all(self._holds_marks):
            self._own_places.append((len(self._text), len(self._aside), rulings))

    def _place_marks(self) -> None:
        """After another figure a mark would seem to be that one's, so then it goes back to its own, set apart."""
        while self._own_places:
            at, index, rulings = self._own_places.pop()
            if _WORDS_THEN_FIGURE.match(self._text, at):
                self._text = self._text[:at] + CLOSE + self._text[at:]
                self._aside.insert(index, _Mark([*rulings], apart=True))
                for ruling in rulings:
                    self._waiting.remove(ruling)
        if not self._waiting:
            return
        if self._text.endswith(CLOSE) and isinstance(last := self._aside[-1], _Mark):
            last.rulings += self._waiting
        else:
            self._aside.append(_Mark(self._waiting, apart=bool(_AFTER_FIGURE.search(self._text[-12:]))))
            self._text += CLOSE
        self._waiting = []

    def begins_sentence(self, whole_sentence: bool) -> bool:
        """Whether the next word takes a capital. A short word before a full stop is taken for an abbreviation."""
        return bool(_SENTENCE_END.search(self._text[-20:])) if self._text.strip(OPEN) else whole_sentence

    def finish(self, conventions: Conventions, marks: Marks | None = None) -> FormattedText:
        if self._waiting:
            self._place_marks()
        aside = [each.worded(marks) if isinstance(each, _Mark) else each for each in self._aside]
        runs = _STAND_IN.split(typeset(self._text, conventions))
        pairs = list(zip(runs, [*aside, FormattedText("", "")], strict=True))
        return FormattedText(
            "".join(_unbroken(run) + after.html for run, after in pairs),
            "".join(run + after.plain for run, after in pairs),
            tuple(_figures(pairs)) if any(each.figures for each in aside) else (),
        )


def _figures(pairs: list[tuple[str, FormattedText]]) -> Iterator[tuple[str, int, int]]:
    count = 0
    for run, after in pairs:
        count += sum(map(str.isalnum, run))
        yield from ((name, count + start, count + end) for name, start, end in after.figures)
        count += sum(map(str.isalnum, after.plain))
