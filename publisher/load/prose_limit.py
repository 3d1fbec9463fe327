"""How much text one file may have. A document is laid out whole, in memory."""

from collections.abc import Iterator

from publisher.model.base import Node
from publisher.problems import Problem, error, say

MOST_CHARACTERS, MOST_LINES = 200_000, 2_500
"""Lines count too, because an item of a list costs as much memory as a long sentence."""


def check_amount_of_prose(node: Node) -> Iterator[Problem]:
    """The problem stands at the longest text."""
    texts = list(node.texts())
    lines = sum(bool(line.strip()) for text in texts for line in text.source.splitlines())
    if sum(len(text.source) for text in texts) > MOST_CHARACTERS or lines > MOST_LINES:
        message = say("this file's texts are together past the limit of 200,000 characters or 2,500 lines")
        longest = max(texts, key=lambda text: len(text.source))
        yield error("limit", longest.position, message, say("shorten it, or split it in two"))
