"""What a build tells the user about a document that it did not finish."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from publisher.problems import Position, Problem, Severity, note, say, warning

WAITING = ("missing-translation", "fuzzy-translation", "same-as-source")
MOST_GAPS_A_FILE = 12
"""A language that was added this morning has hundreds."""


def held_back(name: str, gaps: Sequence[Problem], missing_parts: Sequence[str], severity: Severity) -> Problem:
    if missing_parts:
        message = say(
            "{document} is held back, because these chapters are not ready: {chapters}",
            document=name,
            chapters=", ".join(missing_parts),
        )
        return Problem("held-back", severity, Position(), message)
    keys = list(dict.fromkeys(str(dict(gap.message.values).get("key", gap.position)) for gap in gaps))
    message = say(
        "{document} is held back, because these entries are missing, fuzzy or faulty: {entries}",
        document=name,
        entries=", ".join(keys[:5]) + (f", … ({len(keys)})" if len(keys) > 5 else ""),
    )
    hint = say("finish the translation, or use `--draft` to see the pages meanwhile")
    return Problem("held-back", severity, Position(), message, hint)


def nothing_to_show(name: str) -> Problem:
    return note(
        "nothing-to-show", Position(), say("{document} is skipped: it would have nothing to show", document=name)
    )


def set_aside(name: str, new_name: str) -> Problem:
    message = say("this file was changed, or was not made by a build, so it is now {name}", name=new_name)
    return warning("file-set-aside", Position(name), message, say("keep your own files outside the output folder"))


def gap_problems(gaps: Mapping[Problem, Severity]) -> Iterator[Problem]:
    """A faulty entry is never crowded out by those that only wait."""
    counts: Counter[str] = Counter()
    for gap in sorted(gaps, key=lambda gap: (gap.code in WAITING, gap.position.file, gap.position.line, str(gap))):
        counts[gap.position.file] += 1
        if counts[gap.position.file] <= MOST_GAPS_A_FILE:
            yield replace(gap, severity=gaps[gap])
    for file, count in counts.items():
        if count > MOST_GAPS_A_FILE:
            message = say("more entries that are not ready: {count}", count=count - MOST_GAPS_A_FILE)
            yield note("held-back", Position(file), message, say("`publisher locales status --list` lists them all"))


def site_waits(language: str, gaps: Sequence[Problem]) -> Problem:
    message = say(
        "this document is ready, but the site in `{language}` still waits for the club's own title or texts",
        language=language,
    )
    return note("page-held-back", gaps[0].position, message, gaps[0].hint)
