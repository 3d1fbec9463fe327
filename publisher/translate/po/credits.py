"""Who made and who reviewed a translation, as its catalogue records."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from publisher.translate.po.catalogue import Catalogue

REVIEWER, TRANSLATORS, MODEL_WRITTEN = "X-Reviewer", "X-Translators", "X-Model-Written"
_NOBODY = {"", "full name", "first author", "automatically generated", "anonymous", "none", "unknown", "weblate"}
_AUTHOR_LINE = re.compile(r"([^<>:]+<[^<>]*@[^<>]*>),\s*\d{4}[-\d, ]*\.?")
_REVIEWER_LINE = re.compile(r"\s*Reviewed-by:(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Credit:
    translators: tuple[str, ...] = ()
    reviewers: tuple[str, ...] = ()
    model_written: bool = False
    awaits_review: bool = False


def _names(lists: Iterable[str]) -> tuple[str, ...]:
    """Names without their e-mail addresses, which are nobody's to print."""
    names = (name.strip(" ,") for text in lists for name in re.sub(r"<[^<>]*>|\S+@[^\s;]+", "", text).split(";"))
    return tuple(dict.fromkeys(name for name in names if name.casefold() not in _NOBODY))


def credit_of(catalogue: Catalogue) -> Credit:
    authors = [found[1] for line in catalogue.header.comments if (found := _AUTHOR_LINE.fullmatch(line.strip()))]
    comments = (line for entry in (catalogue.header, *catalogue.current.values()) for line in entry.comments)
    signed = [found[1] for line in comments if (found := _REVIEWER_LINE.match(line))]
    reviewers = _names([catalogue.heading(REVIEWER), *signed])
    return Credit(
        _names([catalogue.heading(TRANSLATORS), *authors, catalogue.heading("Last-Translator")]),
        reviewers,
        model_written=catalogue.heading(MODEL_WRITTEN).casefold() in ("yes", "true"),
        awaits_review=not reviewers,
    )


def together(credits: Sequence[Credit]) -> Credit:
    """Of a text that several files make up."""
    return Credit(
        tuple(dict.fromkeys(name for credit in credits for name in credit.translators)),
        tuple(dict.fromkeys(name for credit in credits for name in credit.reviewers)),
        any(credit.model_written for credit in credits),
        any(credit.awaits_review for credit in credits),
    )
