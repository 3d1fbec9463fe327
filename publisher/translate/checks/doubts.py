"""What looks like a slip in a translation, but does not stop it from being printed."""

import re
from collections.abc import Iterator

from publisher.model.message import LineBreak, parse_message
from publisher.model.text_blocks import LINE_BREAK
from publisher.problems import Phrase, Position, Problem, say, warning
from publisher.translate.checks.faults import accept_hint
from publisher.translate.checks.glossary import Glossary
from publisher.translate.checks.numbers import bare_words
from publisher.translate.po.catalogue import LONG_TEXT, Entry

_LATIN, _CYRILLIC = "[A-Za-zÀ-ÖØ-öø-ž]", "[Ѐ-ӿ]"
_SEAM = re.compile(f"{_LATIN}{_CYRILLIC}|{_CYRILLIC}{_LATIN}")
_WORD = re.compile(r"[^\W\d_]+")


def doubts_about(entry: Entry, position: Position, glossary: Glossary | None, translated: bool) -> list[Problem]:
    """`translated` is false for an override in the source's own language."""
    return [
        warning(code, position, message, accept_hint(code))
        for code, message in _doubts(entry, glossary if translated else None, translated)
        if not entry.accepts(code)
    ]


def _doubts(entry: Entry, glossary: Glossary | None, translated: bool) -> Iterator[tuple[str, Phrase]]:
    for word in _WORD.findall(entry.translation) if _SEAM.search(entry.translation) else ():
        if _SEAM.search(word):
            odd = min(re.findall(_LATIN, word), re.findall(_CYRILLIC, word), key=len)[0]
            yield (
                "mixed-alphabets",
                say("`{word}` mixes Latin and Cyrillic letters: look at its `{letter}`", word=word, letter=odd),
            )
    if LINE_BREAK in entry.source and LineBreak() not in parse_message(entry.translation).walk():
        yield "lost-line-break", say("the source breaks a line with `\\` at its end, and this translation does not")
    if translated and entry.translation.split() == entry.source.split():
        if len(_WORD.findall(bare_words(parse_message(entry.source).parts))) >= LONG_TEXT:
            yield "same-as-source", say("this translation is the same as its source")
    elif glossary:
        for term, agreed in glossary.unrendered(entry.source, entry.translation):
            yield "term-mismatch", say("the term `{term}` is not rendered as `{agreed}`", term=term, agreed=agreed)
