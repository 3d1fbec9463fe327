"""The addresses that prose may link to. Nothing is ever fetched from one."""

import re

_START = r"(?i:https?://|www\.)[^\s()<>\"{}|/]"
_MAIL = r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
_REST = r"(?:[^\s()<>\"{}]|\([^\s()<>\"{}]*\))*"

WORDED = rf"(?<!!)\[(?P<words>[^\[\]]+)\]\((?P<address>(?:{_START}|(?i:mailto:)(?=[\w.+-]+@)){_REST}|{_MAIL})\)"
"""`[the club](https://club.example)`"""
BARE = rf"(?<![\w@./+-])(?P<bare>{_START}(?>[^\s<>\"«»“”„{{}}*|\\()\[\]]|\([\w-]*\))*|(?i:mailto:)?{_MAIL})"
"""It may take in the sign that closes its sentence."""
UNREAD = re.compile(r"(?<!!)\[[^\[\]]+\]\s?\(\s*(?:[a-zA-Z][\w+.-]+:(?!\s)|www\.|[\w-]+\.[a-zA-Z]{2,}[/)])[^)]*\)?")
"""What is left in a message's words of a link that could not be read."""


def without_punctuation(address: str) -> str:
    return address.rstrip(".,;:!?…'’")


def target_of(address: str) -> str:
    """Always http, https or mailto."""
    if re.match(r"(?i)https?://|mailto:", address):
        return address
    return ("mailto:" if re.fullmatch(_MAIL, address) else "https://") + address


def as_printed(address: str) -> str:
    """What a reader must type."""
    return re.sub(r"(?i)^https://|^mailto:([^?]*).*", r"\1", address).removesuffix("/")
