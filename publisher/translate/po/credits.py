"""Who made and who reviewed a translation, as its catalogue records."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from publisher.translate.po.catalogue import Catalogue, Entry

REVIEWER, TRANSLATORS, MODEL_WRITTEN = "X-Reviewer", "X-Translators", "X-Model-Written"
REVIEWED = "X-Reviewed-Entries"
"""A short digest of each source and translation that was read."""
_NOBODY = {"", "full name", "first author", "automatically generated", "anonymous", "none", "unknown", "weblate"}
_NOBODY |= {"deleted user", "hosted weblate"}
_ROBOT = re.compile(r"<noreply(?:[-+][^@<>]*)?@weblate\.org>")
_PERSON, _YEARS = r"([^<>:]+<[^<>]*@[^<>]*>)", r"\d{4}[-\d, ]*"
_AUTHOR_LINE = re.compile(rf"{_PERSON},\s*{_YEARS}\.?|SPDX-FileCopyrightText:\s*(?:©\s*)?(?:{_YEARS})?{_PERSON}")
_REVIEWER_LINE = re.compile(r"\s*Reviewed-by:(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Credit:
    translators: tuple[str, ...] = ()
    reviewers: tuple[str, ...] = ()
    model_written: bool = False
    awaits_review: bool = False


def _names(lists: Iterable[str]) -> tuple[str, ...]:
    """Names without their e-mail addresses, which are nobody's to print."""
    people = (person for text in lists for person in text.split(";") if not _ROBOT.search(person))
    names = (re.sub(r"<[^<>]*>|\S+@\S+", "", person).strip(' ,"') for person in people)
    return tuple(dict.fromkeys(name for name in names if name.casefold() not in _NOBODY))


def credit_of(catalogue: Catalogue) -> Credit:
    """A reviewer is named only while every translation is as it was read."""
    lines = filter(None, (_AUTHOR_LINE.fullmatch(line.strip()) for line in catalogue.header.comments))
    authors = [found[1] or found[2] for found in lines]
    reviewers = () if unreviewed(catalogue) else _reviewers(catalogue)
    return Credit(
        _names([catalogue.heading(TRANSLATORS), *authors, catalogue.heading("Last-Translator")]),
        reviewers,
        model_written=catalogue.heading(MODEL_WRITTEN).casefold() in ("yes", "true"),
        awaits_review=not reviewers,
    )


def _reviewers(catalogue: Catalogue) -> tuple[str, ...]:
    comments = (line for entry in (catalogue.header, *catalogue.current.values()) for line in entry.comments)
    signed = [found[1] for line in comments if (found := _REVIEWER_LINE.match(line))]
    return _names([catalogue.heading(REVIEWER), *signed])


def _mark(entry: Entry) -> str:
    return sha256(repr((entry.source.split(), entry.translation.split())).encode()).hexdigest()[:8]


def _translated(catalogue: Catalogue) -> list[Entry]:
    return [entry for entry in catalogue.current.values() if entry.written]


def _marks(catalogue: Catalogue) -> set[str]:
    """A name that has only been typed into the file stands for all of it, as it now is."""
    is_sealed = catalogue.heading(REVIEWED) and _reviewers(catalogue) == _names([catalogue.heading(REVIEWER)])
    if _reviewers(catalogue) and not is_sealed:
        return {*map(_mark, _translated(catalogue))}
    return {*catalogue.heading(REVIEWED).split()} if _reviewers(catalogue) else set()


def unreviewed(catalogue: Catalogue) -> list[Entry]:
    """The translations that no reviewer has read as they now are."""
    marks = _marks(catalogue)
    return [entry for entry in _translated(catalogue) if not marks or _mark(entry) not in marks]


def has_review(catalogue: Catalogue) -> bool:
    return bool(_reviewers(catalogue))


def has_outrun_its_review(catalogue: Catalogue) -> bool:
    return has_review(catalogue) and bool(unreviewed(catalogue))


def sealed(catalogue: Catalogue) -> Catalogue:
    """With a record of what its reviewers have read, so that later changes show."""
    is_due = has_review(catalogue) and _marks(catalogue) != {*catalogue.heading(REVIEWED).split()}
    is_due |= _reviewers(catalogue) != _names([catalogue.heading(REVIEWER)])
    return with_review(catalogue, "", ()) if is_due else catalogue


def with_review(catalogue: Catalogue, name: str, read: Iterable[Entry]) -> Catalogue:
    marks = (_marks(catalogue) | {*map(_mark, read)}) & {*map(_mark, catalogue.entries)}
    known = [it.strip() for it in catalogue.heading(REVIEWER).split(";")]
    names = [
        *known,
        *(it for it in _names([*_reviewers(catalogue), " ".join(name.split())]) if it not in _names(known)),
    ]
    signed = catalogue.with_heading(REVIEWER, "; ".join(filter(None, names)))
    return signed.with_heading(REVIEWED, " ".join(sorted(marks)) or "none")


def with_translator(catalogue: Catalogue, name: str) -> Catalogue:
    if not (name := " ".join(name.split())) or {*_names([name])} <= {*credit_of(catalogue).translators}:
        return catalogue
    return catalogue.with_heading(TRANSLATORS, "; ".join(filter(None, (catalogue.heading(TRANSLATORS), name))))


def together(credits: Sequence[Credit]) -> Credit:
    """Of a text that several files make up. No reviewer is named for a part of it."""
    awaits_review = any(credit.awaits_review for credit in credits)
    return Credit(
        tuple(dict.fromkeys(name for credit in credits for name in credit.translators)),
        tuple(dict.fromkeys(name for credit in credits for name in credit.reviewers if not awaits_review)),
        any(credit.model_written for credit in credits),
        awaits_review,
    )
