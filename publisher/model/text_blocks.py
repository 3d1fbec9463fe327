"""A text as paragraphs and the items of lists, each of which is one message of a catalogue."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal

from publisher.model.list_items import ItemStart, first_release_kinds, indent_of, item_starts

BlockKind = Literal["paragraph", "bullet", "numbered"]
LINE_BREAK = "\\\n"
"""A backslash at the end of a line, in a text and in its translation."""
FOLD = "\r"
"""A line end that YAML's `>` folds away, kept where a list or a line break may need it."""
DEEPEST_LIST = 4

_SPACES = re.compile(r"[\t\r\n][ \t\r\n]*| [ \t\r\n]+")
_BREAK = re.compile(r"\\[ \t]*[\r\n]")


@dataclass(frozen=True)
class TextBlock:
    """A paragraph or a list item, without its marker: what one catalogue entry translates."""

    kind: BlockKind
    source: str
    suffix: str
    """What its key adds to its text's key: nothing for the first block, then `#2`, `#3`."""
    depth: int = 0
    """How many items it stands inside."""
    label: str = ""
    """A numbered item's own number or letter: `4.` or `b)`."""
    former: FormerMessage | None = None
    """The message that the first release ran it into. The second block of `#3` has the suffix `#3.2`."""


@dataclass(frozen=True)
class FormerMessage:
    """Lines that the first release took for one message, which a catalogue may still translate as one."""

    source: str
    suffix: str
    markers: tuple[int | None, ...]
    """For each block that it has become: which of its words is that block's marker."""

    def recut(self, translation: str) -> list[str] | None:
        """A translation's part for each block, if it has the same markers in the same order."""
        ours, theirs = (list(re.finditer(r"\S+", text)) for text in (self.source, translation))
        signs = {_sign(ours[at][0]) for at in self.markers if at is not None}
        own, found = ([at for at, word in enumerate(words) if _sign(word[0]) in signs] for words in (ours, theirs))
        if [_sign(ours[at][0]) for at in own] != [_sign(theirs[at][0]) for at in found]:
            return None
        cuts = [(0, 0) if at is None else theirs[found[own.index(at)]].span() for at in self.markers]
        parts = [translation[start:end].strip() for (_, start), (end, _) in pairwise([*cuts, (len(translation), 0)])]
        if cuts[0][0] or not all(parts):
            return None
        return [part.removesuffix("\\").rstrip().replace("\\ ", LINE_BREAK) for part in parts]


def _sign(word: str) -> str:
    return "–" if word in ("-", "–", "—") else word


def evened(words: str) -> str:
    """With one space between words, and no line end but those of line breaks."""
    return LINE_BREAK.join(_SPACES.sub(" ", line).strip(" ") for line in _BREAK.split(words))


@lru_cache(maxsize=1 << 15)
def blocks_of(source: str) -> tuple[TextBlock, ...]:
    """Cut a text into paragraphs and list items. How its lines are wrapped makes no difference."""
    whole_lines = source.strip().split("\n")
    lines, kinds, former_kinds = list[str](), dict[int, str](), first_release_kinds(whole_lines)
    for index, line in enumerate(whole_lines):
        if index in former_kinds:
            kinds[len(lines)] = former_kinds[index]
        lines += line.rstrip(FOLD).split(FOLD) if line.strip() else [""]
    items = item_starts(lines, {index for index, kind in kinds.items() if kind != "paragraph"})
    starts = sorted(kinds.keys() | items.keys())
    numbers, number, levels = dict[int, int](), 0, list[ItemStart]()
    for start in starts:
        numbers[start] = number = number + (start in kinds)
    blocks: list[TextBlock] = []
    for number, group in groupby(pairwise([*starts, len(lines)]), lambda span: numbers[span[0]]):
        spans = list(group)
        runs = [(items.get(start), lines[start:end]) for start, end in spans]
        made = [_block(items.get(start), lines[start:end], levels, is_last=end == len(lines)) for start, end in spans]
        marked = runs[0][0] is not None and kinds[runs[0][0].line] != "paragraph"
        suffix = f"#{number}" if number > 1 else ""
        former = _former(runs, suffix, marked)
        for index, block in enumerate(made, 1):
            own = f"#{number}.{index}" if index > 1 else suffix
            blocks.append(replace(block, suffix=own, former=former if made[0].source != former.source else None))
    return tuple(blocks)


def _block(item: ItemStart | None, lines: list[str], levels: list[ItemStart], *, is_last: bool) -> TextBlock:
    """`levels` are the items that it may stand inside, and are brought up to date."""
    words = "\n".join([lines[0][item.end if item else 0 :], *lines[1:]]).strip()
    # A line break at the end of a block has nothing to break. A backslash that closes any other text is its own.
    is_break = "\\\n" in words or (lines[-1].strip() and not is_last)
    words = evened(words.removesuffix("\\") if is_break and len(words) > 1 else words).strip()
    indent = indent_of(lines[0])
    while levels and levels[-1].indent > indent + 1:
        levels.pop()
    beside = [level for level in levels if level.indent > indent - 2]
    if item is None or not item.is_inner or any(level.style == item.style for level in beside):
        same = [at for at, level in enumerate(beside) if item and level.style == item.style]
        del levels[len(levels) - len(beside) + (same[0] if same else 0) :]
    del levels[DEEPEST_LIST:]
    depth = len(levels)
    if item is None:
        return TextBlock("paragraph", words, "", depth)
    levels.append(item)
    label = {"number": f"{item.number}.", "letter": item.mark, "roman": item.mark}.get(item.style, "")
    return TextBlock("numbered" if label else "bullet", words, "", depth, label)


def _former(runs: list[tuple[ItemStart | None, list[str]]], suffix: str, marked: bool) -> FormerMessage:
    """`marked`: the first release, too, took the first line for an item, and left out its marker."""
    source, markers = "", list[int | None]()
    for index, (item, lines) in enumerate(runs):
        dropped = item.end if item and marked and not index else 0
        markers.append(len(source.split()) if item and not dropped else None)
        source += " " + " ".join([lines[0][dropped:], *lines[1:]])
    return FormerMessage(_SPACES.sub(" ", source).strip(), suffix, tuple(markers))
