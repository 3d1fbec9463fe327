"""How much text one file may have. A document is laid out whole, in memory."""

from collections.abc import Iterator

from publisher.model.base import Node
from publisher.problems import Problem, error, say

MOST_CHARACTERS = 250_000


def check_amount_of_prose(node: Node) -> Iterator[Problem]:
    """The problem stands at the longest text."""
    texts = list(node.texts())
    if sum(len(text.source) for text in texts) > MOST_CHARACTERS:
        message = say("this file's texts are together past the limit of 250,000 characters")
        longest = max(texts, key=lambda text: len(text.source))
        yield error("limit", longest.position, message, say("shorten it, or split it in two"))
