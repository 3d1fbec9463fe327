"""The flags by which Poedit and Weblate check placeholders while one types. An entry gets one only if it is right.

Gettext's check, which both tools run, knows only `{name}`. It would refuse a plural on a count, or an inflected name.
Weblate can also look for given strings, so it is given the start of each: `{turns` fits `{turns, plural, …` too.
Its check of ICU messages would misread the apostrophe in `l'{x}`.
"""

import re
from collections.abc import Container

from publisher.model.message import parse_message
from publisher.translate.po.catalogue import Entry

BRACES, _STARTS = "python-brace-format", "placeholders:"
_GUESSED = ("python-format", "c-format")
"""Other tools guess these from `50% of`, and gettext then rejects sound translations."""
_BARE = re.compile(r"\{[A-Za-z_][A-Za-z0-9_]*\}")


def flags_for(source: str, uncounted: Container[str]) -> tuple[str, ...]:
    """No translation has a reason to put a plural on the placeholders that are `uncounted`."""
    message = parse_message(source)
    starts = sorted({*message.placeholders, *map(":".join, message.references)}, key=lambda it: (-len(it), it))
    if starts and _is_bare(source) and all(name in uncounted for name in starts):
        return (BRACES,)
    return (_STARTS + ":".join(f'"{{{start}"' for start in starts),) * bool(starts)


def _is_bare(text: str) -> bool:
    return not re.search(r"[{}]|\\$", _BARE.sub("", text)) and "\\{" not in text


def flagged(entry: Entry, wanted: tuple[str, ...]) -> Entry:
    """With just these checks, unless its translator means to differ. The same object if it has them."""
    differs = entry.accepts("placeholder-mismatch") or entry.accepts("reference-mismatch")
    has_more = BRACES in wanted and _is_bare(entry.source) and not _is_bare(entry.translation)
    own = (it for it in entry.flags if it not in (BRACES, *_GUESSED) and not it.startswith(_STARTS))
    flags = (*own, *(() if differs or has_more else wanted))
    return entry if {*flags} == {*entry.flags} else entry.changed(flags=flags)
