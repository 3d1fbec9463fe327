"""Which lines of a text begin an item of a list, as it is typed or as Word pastes it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_BULLETS, _DASHES = "-*•·\uf0b7\uf0d8\uf0fc", "–—"
_INNER_BULLETS = "o§▪◦\uf0a7"
"""Word's second and third levels. The characters for private use are those of its symbol fonts."""
_ALPHABETS = ("abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщ")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
ITEM = re.compile(
    rf"(\s*)([{_BULLETS}{_DASHES}▪◦\uf0a7]|[o§](?=\t|\s\s)|(?:\d{{1,3}}|[{''.join(_ALPHABETS)}]|{'|'.join(_ROMAN)})[.)])"
    r"(\s+)(?=\S)"
)
_FIRST_RELEASE = re.compile(r"\s*(?:[-*•]|(\d{1,3})[.)])\s+(?=\S)")


@dataclass(frozen=True)
class ItemStart:
    """A line that looks like the start of an item."""

    line: int
    indent: int
    mark: str
    style: str
    """`bullet`, an inner bullet itself, `number`, `letter` or `roman`."""
    number: int = 0
    tabbed: bool = False
    end: int = 0
    """Where its words begin."""

    @property
    def is_inner(self) -> bool:
        """Of a style that Word uses only inside another list, which it pastes without indents."""
        return self.style not in ("bullet", "number")

    def follows(self, other: "ItemStart") -> bool:
        alike = self.style == other.style and abs(self.indent - other.indent) < 2
        return alike and (self.number == other.number + 1 if self.number or other.number else self.mark == other.mark)


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def first_release_kinds(lines: Sequence[str]) -> dict[int, str]:
    """The lines at which the first release began a message, and its kind. Messages' keys still count these."""
    markers = [_FIRST_RELEASE.match(line) if len(lines) > 1 else None for line in lines]
    # "1. Dywizja" is an ordinal: numbers make a list only when they count from 1 and reach 2.
    counts = any(marker and marker[1] == "2" for marker in markers)
    kinds, continues, last_number = dict[int, str](), False, 0
    for index, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        if marker and not marker[1]:
            kinds[index] = "bullet"
        elif marker and counts and int(marker[1]) in (1, last_number + 1):
            kinds[index], last_number = "numbered", int(marker[1])
        elif line.strip() and not continues:
            kinds[index], last_number = "paragraph", 0
        continues = bool(line.strip())
    return kinds


def item_starts(lines: Sequence[str], certain: set[int]) -> dict[int, ItemStart]:
    """By line. A dash or a number that only happens to begin a wrapped line starts no item."""
    candidates = _candidates(lines) if len(lines) > 1 else []
    following: dict[int, ItemStart] = {}
    latest: dict[tuple[str, int], ItemStart] = {}
    for one in candidates:
        if before := latest.get(kin := (one.style, one.indent // 2)):
            following[before.line] = one
        latest[kin] = one
    accepted: dict[int, ItemStart] = {}
    latest.clear()
    for one in candidates:
        before = latest.get(kin := (one.style, one.indent // 2))
        continues = before and one.follows(before) and _may_continue(lines, before, one)
        if one.line in certain or one.tabbed or continues or _opens(lines, one, following.get(one.line), accepted):
            accepted[one.line] = latest[kin] = one
    return accepted


def _candidates(lines: Sequence[str]) -> list[ItemStart]:
    found, letter = list[ItemStart](), 0
    for index, line in enumerate(lines):
        if not (item := ITEM.match(line)):
            continue
        mark, sign = item[2], item[2][:-1]
        style, number = mark if mark in _INNER_BULLETS else "bullet", 0
        place = max(alphabet.find(sign) for alphabet in _ALPHABETS) + 1 if len(sign) == 1 else 0
        if sign.isdigit():
            style, number = "number", int(sign)
        elif sign in _ROMAN and not (letter and place == letter + 1):
            style, number = "roman", _ROMAN.index(sign) + 1
        elif sign:
            style, number, letter = "letter", place, place
        found.append(ItemStart(index, indent_of(line), mark, style, number, "\t" in item[3], item.end()))
    return found


def _words_before(lines: Sequence[str], index: int) -> str:
    return next(
        (line.rstrip(" \t*\\") for line in map(lines.__getitem__, range(index - 1, -1, -1)) if line.strip()), ""
    )


def _may_continue(lines: Sequence[str], before: ItemStart, one: ItemStart) -> bool:
    """A number may take up its list after a paragraph. A dash there is speech, or a wrapped line."""
    between = range(before.line + 1, one.line)
    interrupted = any(lines[at].strip() and not lines[at - 1].strip() for at in between)
    return not interrupted or (bool(one.number) and _after_a_pause(lines, one.line))


def _after_a_pause(lines: Sequence[str], index: int) -> bool:
    return not index or not lines[index - 1].strip() or _words_before(lines, index).endswith(tuple(":;.!?"))


def _opens(lines: Sequence[str], one: ItemStart, then: ItemStart | None, accepted: dict[int, ItemStart]) -> bool:
    announced = _words_before(lines, one.line).endswith(":")
    if not (then and then.follows(one)):
        return announced and not one.number
    if then.line == one.line + 1:  # under an item or a short heading, two in a row are no accident of wrapping
        return _after_a_pause(lines, one.line) or one.line - 1 in accepted or len(lines[one.line - 1].strip()) < 40
    is_speech = one.mark in _DASHES and not lines[one.line + 1].strip()
    return announced or (not is_speech and (_after_a_pause(lines, one.line) or one.line - 1 in accepted))
