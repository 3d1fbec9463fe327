"""What an id may look like, as a key and as a file's name."""

import re
import unicodedata
from collections.abc import Container
from itertools import chain, count

from publisher.load.text import character_name
from publisher.problems import Position, Problem, error, say

LONGEST_ID = 80
_OTHER_DOMAINS = re.compile(r"collection|publisher|publisher-messages|system-.*", re.IGNORECASE)
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_LATIN_TWINS = str.maketrans("аеорсухіјѕкАВЕКМНОРСТХ", "aeopcyxijskABEKMHOPCTX")


def in_latin(name: str) -> str:
    """The name with each Cyrillic letter that looks like a Latin one replaced by it."""
    return name.translate(_LATIN_TWINS)


def mixed_alphabets(name: str, position: Position) -> Problem | None:
    """A problem if one word has both Latin and Cyrillic letters, which no eye can tell apart."""
    for word in re.findall(r"[^\W\d_]+", "" if name.isascii() else name):
        latin = [letter for letter in word if letter.isascii()]
        cyrillic = [letter for letter in word if unicodedata.name(letter, "").startswith("CYRILLIC")]
        if latin and cyrillic:
            stray = cyrillic[0] if in_latin(word).isascii() or len(cyrillic) <= len(latin) else latin[0]
            message = say(
                "`{name}` has a letter of another alphabet: `{letter}` is {character}",
                name=name,
                letter=stray,
                character=character_name(stray),
            )
            return error("bad-character", position, message, say("type it again with one keyboard layout"))
    return None


def bad_id(name: str, position: Position) -> Problem | None:
    """Ids become message keys, anchors and file names, so dots, spaces and slashes have no place in them."""
    if re.fullmatch(rf"\w[\w-]{{0,{LONGEST_ID - 1}}}", name):
        return mixed_alphabets(name, position)
    message = say("`{name}` cannot be an id", name=name[: LONGEST_ID + 1])
    if unseen := next((letter for letter in name if not letter.isprintable()), None):
        message = say("{message}: it holds {character}", message=message, character=character_name(unseen))
    better = re.sub(r"\W+", "_", name).strip("_")[:40] or "first"
    return error("bad-id", position, message, say("use letters, digits, `_` and `-`, such as `{name}`", name=better))


def bad_file_id(name: str, position: Position) -> Problem | None:
    if _OTHER_DOMAINS.fullmatch(name) or _WINDOWS_DEVICES.fullmatch(name):
        message = say("the name `{name}` is reserved", name=name)
        return error("reserved-id", position, message, say("choose another, such as `{name}`", name=f"my-{name}"))
    return bad_id(name, position)


def fresh_id(words: str, taken: Container[str], most_words: int = 3) -> str:
    """From the first of these words, and unlike any that is taken."""
    id = "_".join(re.findall(r"[^\W_]+", words.casefold())[:most_words])[:40]
    id = "item" if bad_id(id, Position()) else id
    return next(it for it in chain([id], (f"{id}_{n}" for n in count(2))) if it not in taken)
