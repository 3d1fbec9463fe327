"""A text's lines, made to suit a file or a box. Where that would change what it prints, they stay as they are."""

import re
from textwrap import wrap

from publisher.model.list_items import ITEM
from publisher.model.text_blocks import FOLD, blocks_of

_WIDTH = 100


def wrapped(text: str) -> str:
    def lines_of(line: str) -> str:
        start = ITEM.match(line) or re.match(" *", line)
        hang = " " * (start.end() if start else 0)
        return "\n".join(wrap(line, _WIDTH, subsequent_indent=hang, break_long_words=False, break_on_hyphens=False))

    return _if_alike("\n".join(map(lines_of, text.split("\n"))), text)


def unwrapped(text: str) -> str:
    """A paragraph or an item a line."""
    lines = list[str]()
    for line in (text := text.replace(FOLD, "\n").strip()).split("\n"):
        if lines and lines[-1].strip() and line.strip() and not ITEM.match(line) and not lines[-1].endswith("\\"):
            lines[-1] += f" {line.lstrip(' ')}"
        else:
            lines.append(line)
    return _if_alike("\n".join(lines), text)


def _if_alike(changed: str, text: str) -> str:
    ours, theirs = (
        [(it.kind, it.source, it.suffix, it.depth, it.label) for it in blocks_of(each)] for each in (changed, text)
    )
    return changed if ours == theirs else text
