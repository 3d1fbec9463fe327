"""Quotation marks, apostrophes, dashes and unbreakable spaces, whatever keyboard the text was typed on.

The rules see a message as one string in which markup and values are single stand-in characters,
so that they reach across emphasis and never touch a figure.
"""

import re
from functools import lru_cache

from publisher.translate.text.conventions import NO_BREAK, THIN, Conventions

# Unicode keeps these characters for a program's own use.
OPEN, CLOSE, WORDS, FIGURE, _LITERAL = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3", "\ufdd4"
STAND_INS = OPEN + CLOSE + WORDS + FIGURE
_DIGIT = rf"[\d½¼¾{FIGURE}]"
_SPACE = f"[ {NO_BREAK}{THIN}]"
_MARKUP = f"[{OPEN}{CLOSE}]*"

_CODE = re.compile(r"\b(?:https?://|www\.)[^\s\"»”]*[\w/]|</?[a-zA-Z][^<>]*>|`[^`]+`|\{\{.*?\}\}|&#?\w+;")
_QUOTE = re.compile(r"[\"“”„«»]")
_UNITS = r"[cm]m|m|km|in|inch(?:es)?|ft|pts?|points?|pkt|punkt\w*|cal[aei]?|pouces?|[смк]?м|дюйм\w*|оч\w*|[A-ZА-Я]{2,3}"
_EVERYWHERE = [
    (re.compile(rf"(?<={_DIGIT})''"), "″"),
    (re.compile(r"(?<!\.)\.\.\.(?!\.)"), "…"),
    (re.compile(rf"(?<![\w/.–-])((?:\d+(?:[.,]\d+)?|{FIGURE})″?)-(?={FIGURE}|\d+(?![\w/-]))"), r"\1–"),
    (re.compile(rf"(?<![^\s(/{OPEN}])[-–](?={_DIGIT})"), "−"),
    (re.compile(rf"(?<={_DIGIT})({_MARKUP}) (?={_MARKUP}(?:%|(?:{_UNITS})\b))"), rf"\1{NO_BREAK}"),
    (re.compile(r"(?<=\d) (?=\d{3}\b)|(?<=[№§]) "), NO_BREAK),
    (re.compile(rf"(?<=[≤≥±≈]) (?={_DIGIT})"), NO_BREAK),
]
_SINGLE_QUOTES = re.compile(rf"(?<![^\s(\"“„«{OPEN}])'(?=\S)(.+?)(?<=\S)'(?!\w)")
_DASH = re.compile(rf"(?<=\S){_SPACE}(?:--?|[–—]) ")
_ONE_LETTER = re.compile(rf"(?<![^\s(\[„«“{OPEN}])([^\W\d_]{_MARKUP}) (?=\S)")
_HIGH_PUNCTUATION = re.compile(rf"(?<=[^\s:;!?(\[]){_SPACE}*([:;!?])(?=[!?]*(?:$|[\s)\]»”,.{CLOSE}]))")
_TIGHT_PUNCTUATION = re.compile(rf"(?<=[^\W\d]) ([:;!?])(?=$|[\s{CLOSE}])")


@lru_cache(maxsize=1 << 15)
def typeset(text: str, conventions: Conventions) -> str:
    """Apply a language's typography. Addresses, and what looks like code, stay as typed."""
    literals = iter(_CODE.findall(text))
    text = _quotes(_CODE.sub(_LITERAL, text.replace(_LITERAL, "")), conventions)
    for pattern, replacement in _EVERYWHERE:
        text = pattern.sub(replacement, text)
    if "'" in text:
        text = _SINGLE_QUOTES.sub(r"\1".join(conventions.quotes[2:] or "‘’"), text).replace("'", "’")
    text = _DASH.sub(f"{NO_BREAK}{conventions.dash} ", text)
    if conventions.tied_letters:
        text = _ONE_LETTER.sub(rf"\1{NO_BREAK}", text)
    if conventions.spaced_punctuation:
        text = _HIGH_PUNCTUATION.sub(lambda found: (NO_BREAK if found[1] == ":" else THIN) + found[1], text)
        text = re.sub(f"{_SPACE}*»", NO_BREAK + "»", re.sub(f"«{_SPACE}*", "«" + NO_BREAK, text))
    else:
        text = _TIGHT_PUNCTUATION.sub(r"\1", text)
    return re.sub(_LITERAL, lambda _: next(literals), text)


def _before(text: str, index: int) -> str:
    return text[:index].rstrip(OPEN + CLOSE)[-1:] or " "


def _after_digit(text: str, index: int) -> bool:
    return bool(re.match(_DIGIT, _before(text, index)))


def _opens(text: str, index: int) -> bool:
    before = _before(text, index)
    return before.isspace() or before in "([/–—'’«„"


def _is_inch(text: str, index: int, open_marks: list[str]) -> bool:
    """After a digit, `"` is an inch unless it has to close a quotation: `"Hill 112"`, but `"6" away"`."""
    if text[index] not in '"”' or not _after_digit(text, index):
        return False
    if not open_marks or open_marks[-1] == "«":
        return True
    for later in _QUOTE.finditer(text, index + 1):
        if not _after_digit(text, later.start()):
            return later[0] in '"”' and not _opens(text, later.start())
    return False


def _begins_quotation(text: str, index: int, open_marks: list[str]) -> bool:
    typed = text[index]
    if typed in "«„":
        return open_marks[-1:] != ["»"]
    if open_marks and (typed in "»”" or text[index + 1 : index + 2] in ("", " ", ".", ",")):
        return False
    return _opens(text, index) or index == 1 == len(open_marks)


def _quotes(text: str, conventions: Conventions) -> str:
    marks = conventions.quotes or '""""'
    open_marks: list[str] = []
    done, start = "", 0
    for found in _QUOTE.finditer(text):
        index, typed = found.start(), found[0]
        done, start = done + text[start:index], index + 1
        if _is_inch(text, index, open_marks):
            done += "″"
        elif not conventions.quotes and typed != '"':
            done += typed
        elif _begins_quotation(text, index, open_marks):
            done += marks[len(open_marks) % 2 * 2]
            open_marks.append(typed)
            start += len(text[start:]) - len(text[start:].lstrip())
        elif open_marks:
            open_marks.pop()
            done = done.rstrip() + marks[len(open_marks) % 2 * 2 + 1]
        else:
            done += typed
    return done + text[start:]
