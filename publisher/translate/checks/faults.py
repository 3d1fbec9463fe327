"""What makes a translation faulty, so that it is never printed."""

import re
from collections.abc import Iterable, Iterator

from publisher.model.dice import Dice
from publisher.model.message import (
    Count,
    Link,
    Message,
    Placeholder,
    Plural,
    parse_message,
    unpaired_star,
    unread_links,
    walk,
)
from publisher.problems import Phrase, Position, Problem, error, say
from publisher.translate.checks.numbers import bare_words, differing_numbers
from publisher.translate.messages import fields_of
from publisher.translate.po.catalogue import Entry

Finding = tuple[str, Phrase, Phrase | None]
ACCEPTABLE = ("placeholder-mismatch", "reference-mismatch", "number-mismatch")
_DIGIT = re.compile(r"[\d½¼¾]")
_CHECKABLE = re.compile(r"[\d½¼¾{}*\[]")


def accept_hint(code: str) -> Phrase:
    return say("correct it or, if it is meant, add the flag or comment `accept-{code}` to this entry", code=code)


def faults_of(entry: Entry, position: Position, source_language: str, language: str) -> list[Problem]:
    """The errors in one translated entry of prose, but for those that its translator accepts."""
    if not _CHECKABLE.search(entry.source + entry.translation):
        return []
    source, translation = parse_message(entry.source), parse_message(entry.translation)
    findings = list(_markup(entry, source, translation))
    if not findings:
        findings = [*_values(source, translation), *_plurals(translation, language)]
        if _DIGIT.search(entry.source + entry.translation):
            findings += _numbers(source, translation, source_language, language) or _rolls(source, translation)
    return [
        error(code, position, message, hint)
        for code, message, hint in findings
        if not (code in ACCEPTABLE and entry.accepts(code))
    ]


def faults_of_phrase(entry: Entry, position: Position) -> list[Problem]:
    """The same for one of the product's own messages, which are in Python's format syntax."""
    wanted, given = fields_of(entry.source) or set(), fields_of(entry.translation)
    if given is None:
        hint = say("copy the braces as the source has them")
        return [error("broken-markup", position, say("a brace has no partner"), hint)]
    findings = _difference("placeholder-mismatch", _braced(wanted - given), _braced(given - wanted))
    return [error(code, position, message) for code, message, _ in findings]


def _markup(entry: Entry, source: Message, translation: Message) -> Iterator[Finding]:
    faults = [fault for fault in translation.faults if fault not in source.faults]
    loose_star = "*" in entry.translation and "\\*" not in entry.translation and "*" in bare_words(translation.parts)
    if not faults and loose_star and "*" in entry.source and "*" not in bare_words(source.parts):
        faults.append(unpaired_star())
    if not faults and source.addresses and (spoilt := next(unread_links(entry.translation), None)):
        faults.append(spoilt)
    for fault in faults:
        yield "broken-markup", fault.message, fault.hint
    if not faults and "}" in entry.translation and _spare_braces(translation) > max(_spare_braces(source), 0):
        yield "broken-markup", say("a brace has no partner"), say("copy the braces as the source has them")


def _spare_braces(message: Message) -> int:
    return sum(part.count("}") - part.count("{") for part in message.parts if isinstance(part, str))


def _braced(names: Iterable[str]) -> list[str]:
    return [f"{{{name}}}" for name in sorted(names)]


def _values(source: Message, translation: Message) -> Iterator[Finding]:
    if (wanted := source.placeholders) != (given := translation.placeholders):
        yield from _difference("placeholder-mismatch", _braced(wanted - given), _braced(given - wanted))
    else:
        yield from _lost_counts(source, translation)
    if source.references != translation.references:
        wanted, given = (frozenset(map(":".join, message.references)) for message in (source, translation))
        yield from _difference("reference-mismatch", _braced(wanted - given), _braced(given - wanted))
    if source.addresses != translation.addresses:
        # A translation may give the address by itself.
        bare = {part.address for part in translation.walk() if isinstance(part, Link)}
        lost, gained = sorted(source.addresses - bare), sorted(translation.addresses - source.addresses)
        yield from _difference("reference-mismatch", lost, gained)


def _lost_counts(source: Message, translation: Message) -> Iterator[Finding]:
    """A form for several numbers that has no `#` would print its noun without the figure."""
    for plural in translation.plurals:
        several = [form for form, _ in plural.forms if form in ("few", "many", "other")]
        silent = [form for form in several if not _prints(translation, plural.name, form)]
        if silent and _prints(source, plural.name, "other"):
            message = say("the form `{form}` of `{name}` lacks `#`, the number", form=silent[0], name=plural.name)
            yield "placeholder-mismatch", message, accept_hint("placeholder-mismatch")


def _prints(message: Message, name: str, form: str) -> bool:
    """Whether the figure itself is printed when it calls for this form."""

    def counts(plural: Plural) -> bool:
        forms = dict(plural.forms)
        return Count() in walk(forms.get(form, forms.get("other", (Count(),))))

    return Placeholder(name) in message.walk() or any(p.name == name and counts(p) for p in message.plurals)


def _difference(code: str, lost: list[str], gained: list[str]) -> Iterator[Finding]:
    wanted, given = ", ".join(lost), ", ".join(gained)
    if lost and gained:
        message = say("the translation has `{given}` where the source has `{wanted}`", given=given, wanted=wanted)
    elif lost:
        message = say("the translation lacks `{wanted}`, which the source has", wanted=wanted)
    elif gained:
        message = say("the translation has `{given}`, which the source lacks", given=given)
    else:
        return
    yield code, message, accept_hint(code)


def _plurals(translation: Message, language: str) -> Iterator[Finding]:
    for plural in translation.plurals:
        if fault := plural.lacking(language):
            yield "missing-plural", fault.message, fault.hint


def _rolls(source: Message, translation: Message) -> list[Finding]:
    """`2d6-1` and `2d6+1` have the same numbers, as have the highest and the lowest of some dice."""
    wanted, given = ({p.typed for p in one.walk() if isinstance(p, Dice)} for one in (source, translation))
    lost, gained = sorted(wanted - given), sorted(given - wanted)
    return list(_difference("number-mismatch", lost, gained)) if lost and gained else []


def _numbers(source: Message, translation: Message, source_language: str, language: str) -> list[Finding]:
    forms = {form for plural in translation.plurals for form, _ in plural.forms}
    for form in sorted(forms | {"other"}, key=lambda form: (form != "other", form)):
        # A form for one particular number may name that number, or leave it out.
        ignored = "1" if form == "one" else form.removeprefix("=")
        wanted, given = bare_words(source.parts, form), bare_words(translation.parts, form)
        lost, gained = differing_numbers(wanted, source_language, given, language, ignored)
        if lost or gained:
            return list(_difference("number-mismatch", lost, gained))
    return []
