"""Paragraphs as the format's prose, in which nothing of the author's is taken for markup."""

import re
from collections.abc import Sequence
from itertools import groupby

from publisher.importing.manuscript import Paragraph, Run
from publisher.model.links import WORDED
from publisher.model.message import parse_message
from publisher.model.wrapping import wrapped

OPEN = "\ufdd0"
"""Stands for the brace of a real placeholder. It is no character of any text."""


def literal(text: str) -> str:
    return re.sub(r"[{*]", r"\\\g<0>", text).replace(OPEN, "{").replace("\t", " ")


def inline(runs: Sequence[Run]) -> str:
    """Emphasis that cannot be written, as inside a sum, gives way to the words."""
    marked, plain = (_written(runs, emphasis=emphasis) for emphasis in (True, False))
    message = parse_message(marked)
    stars = [
        sum(it.count("*") for it in each.walk() if isinstance(it, str)) for each in (message, parse_message(plain))
    ]
    return marked if not message.faults and stars[0] == stars[1] else plain


def _written(runs: Sequence[Run], *, emphasis: bool) -> str:
    parts = []
    for link, linked in groupby(runs, lambda run: run.link):
        words = ""
        for stars, alike in groupby(linked, lambda run: "*" * (run.em + 2 * run.strong) * emphasis):
            text = literal("".join(run.text for run in alike))
            words += (
                text.replace(text.strip(), f"{stars}{text.strip()}{stars}", 1) if any(map(str.isalnum, text)) else text
            )
        worded = f"[{words.strip()}]({link})"
        is_link = re.fullmatch(WORDED, worded) and words.strip() != link
        parts.append(words.replace(words.strip(), worded, 1) if is_link else words)
    return "".join(parts)


def prose(paragraphs: Sequence[Paragraph]) -> str:
    lines, depth = list[str](), -1
    for at, it in enumerate(paragraphs):
        own = min(it.depth, depth + 1)
        depth = own if it.marker else own - 1
        lines += [""] * bool(at and not (it.marker and paragraphs[at - 1].marker))
        lines.append(f"{'   ' * own}{it.marker + ' ' if it.marker else ''}{inline(it.runs)}")
    return wrapped("\n".join(lines))
