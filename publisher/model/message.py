"""The syntax of one message: emphasis, placeholders, references, plural forms, links and line breaks.

Parsing never fails. Whatever is broken stays in the message as plain text and is named in its `faults`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from babel import Locale, localedata

from publisher.languages import lineage
from publisher.model import links
from publisher.model.base import BadValueError
from publisher.model.dice import Dice, parse_dice
from publisher.model.text_blocks import LINE_BREAK, blocks_of, evened
from publisher.problems import Phrase, nearest, say

REFERENCE_KINDS = (
    "rule", "table", "pool", "deck", "sequence", "task", "picture", "side", "term", "tag", "rulebook", "ruling",
    "unit", "icon",
)  # fmt: skip
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
DEEPEST = 10


@dataclass(frozen=True)
class Placeholder:
    name: str


@dataclass(frozen=True)
class Count:
    """The `#` of a plural form."""


@dataclass(frozen=True)
class Reference:
    kind: str
    id: str
    words: tuple[Part, ...] = ()
    """The writer's own inflected words, in place of the name."""


@dataclass(frozen=True)
class Plural:
    name: str
    forms: tuple[tuple[str, tuple[Part, ...]], ...]
    """Each a plural category or an exact number such as `=0`, with its words."""

    def lacking(self, language: str) -> MarkupFault | None:
        """The complaint, if a form that this language needs is not given."""
        given, needed = dict(self.forms), needed_forms(language)
        if not (missing := [form for form in needed if form not in given]):
            return None
        return MarkupFault(
            say("the plural of `{name}` lacks the form `{form}`", name=self.name, form="`, `".join(missing)),
            say("this language needs the forms {forms}", forms=", ".join(needed)),
        )


@lru_cache
def needed_forms(language: str) -> tuple[str, ...]:
    """The plural forms that a game's numbers can call for. French `many`, for millions, is not one."""
    rule = Locale.parse(next(filter(localedata.exists, lineage(language)), "en")).plural_form
    return tuple(dict.fromkeys([*(rule(number) for number in (*range(1, 200), 0)), "other"]))


@dataclass(frozen=True)
class Emphasis:
    strong: bool
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Link:
    address: str
    """As it was typed."""
    words: tuple[Part, ...] = ()
    """None, where the address stands by itself."""


@dataclass(frozen=True)
class LineBreak:
    pass


Part = str | Placeholder | Count | Dice | Reference | Plural | Emphasis | Link | LineBreak


@dataclass(frozen=True)
class MarkupFault:
    message: Phrase
    hint: Phrase | None = None


@dataclass(frozen=True)
class Message:
    parts: tuple[Part, ...]
    faults: tuple[MarkupFault, ...] = ()

    def walk(self) -> Iterator[Part]:
        return walk(self.parts)

    @cached_property
    def plurals(self) -> tuple[Plural, ...]:
        return tuple(part for part in self.walk() if isinstance(part, Plural))

    @cached_property
    def placeholders(self) -> frozenset[str]:
        return frozenset(part.name for part in self.walk() if isinstance(part, (Placeholder, Plural)))

    @cached_property
    def references(self) -> frozenset[tuple[str, str]]:
        return frozenset((part.kind, part.id) for part in self.walk() if isinstance(part, Reference))

    @cached_property
    def addresses(self) -> frozenset[str]:
        """Of the links that have words of their own."""
        return frozenset(part.address for part in self.walk() if isinstance(part, Link) and part.words)


def walk(parts: tuple[Part, ...]) -> Iterator[Part]:
    """These parts and all that they hold, in every plural form."""
    for part in parts:
        yield part
        if isinstance(part, Emphasis):
            yield from walk(part.parts)
        elif isinstance(part, Reference | Link):
            yield from walk(part.words)
        elif isinstance(part, Plural):
            for _, form in part.forms:
                yield from walk(form)


_NAME = r"[^\W\d]\w*(?:\.\w+)*"
_TOKEN = re.compile(rf"\\[{{*\n]|\*+|[{{}}#]|{links.WORDED}|{links.BARE}")
_MARKUP = re.compile(r"[{*@\n]|://|www\.|WWW\.")
_OPENING = re.compile(r"\{[^\W\d]")
_PLACEHOLDER = re.compile(rf"\{{({_NAME})\s*\}}")
_REFERENCE = re.compile(r"\{(\w+)\s*:\s*([^\s{}|]+)\s*([|}])")
_DICE = re.compile(r"\{dice\s*:([^{}|]+)\}")
_PLURAL = re.compile(rf"\{{({_NAME})\s*,\s*plural\s*,")
_FORM = re.compile(r"\s*(=\d{1,9}|\w+)\s*\{")
_CLOSING = re.compile(r"\s*\}")


@dataclass
class _Stars:
    count: int
    opens: bool
    closes: bool


class _MessageParser:
    def __init__(self, source: str) -> None:
        self.source, self.at = source, 0
        self.faults: list[MarkupFault] = []

    def parts(self, depth: int = 0, counted: bool = False) -> tuple[Part, ...]:
        """Read to the end, or inside braces to just past the one that closes them."""
        found: list[Part | _Stars] = []
        start, plain_braces = self.at, 0
        while token := _TOKEN.search(self.source, self.at):
            found.append(self.source[self.at : token.start()])
            self.at, text = token.end(), token[0]
            if text == "}" and depth and not plain_braces:
                return self._emphasised(found)
            if text == "{" and _OPENING.match(self.source, token.start()):
                found.append(self._braces(token.start(), depth, counted))
            elif token["address"] or token["bare"]:
                found.append(self._link(token, counted))
            elif text == LINE_BREAK:
                found.append(LineBreak())
            elif text[0] == "*":
                found.append(self._stars(token))
            elif text == "#" and counted:
                found.append(Count())
            else:
                plain_braces += {"{": 1, "}": -1}.get(text[-1], 0)
                found.append(text[-1])
        found.append(self.source[self.at :])
        self.at = len(self.source)
        if depth:
            self._broken(self.source.rfind("{", 0, start), say("close it with `}}`"))
        return self._emphasised(found)

    def _link(self, token: re.Match[str], counted: bool) -> Link | str:
        if token["address"]:
            words = _MessageParser(token["words"])
            link = Link(token["address"], words.parts(counted=counted))
            self.faults += words.faults
            return link
        if self.source.startswith("{", token.end()):  # a figure completes it
            return token[0]
        address = links.without_punctuation(token[0])
        self.at = token.start() + len(address)
        return Link(address)

    def _broken(self, start: int, hint: Phrase | None) -> str:
        shown = self.source[start : start + 40]
        shown = shown[: shown.find("}") + 1] or shown
        self.faults.append(MarkupFault(say("the braces at `{text}` cannot be read", text=shown), hint))
        return "{"

    def _braces(self, start: int, depth: int, counted: bool) -> Part:
        if found := _PLACEHOLDER.match(self.source, start):
            self.at = found.end()
            return Placeholder(found[1])
        if found := _DICE.match(self.source, start):
            try:
                dice = parse_dice(found[1].strip())
            except BadValueError as bad:
                return self._broken(start, bad.hint)
            self.at = found.end()
            return dice
        if depth < DEEPEST and (found := _PLURAL.match(self.source, start)):
            self.at = found.end()
            return self._plural(found, depth)
        if depth < DEEPEST and (found := _REFERENCE.match(self.source, start)):
            if found[1] in REFERENCE_KINDS:
                self.at = found.end()
                return Reference(found[1], found[2], self.parts(depth + 1, counted) if found[3] == "|" else ())
            return self._broken(start, nearest(found[1], (*REFERENCE_KINDS, "dice")))
        return self._broken(start, say("write a placeholder like `{{name}}`, or `\\{{` for a plain brace"))

    def _plural(self, head: re.Match[str], depth: int) -> Plural:
        forms: dict[str, tuple[Part, ...]] = {}
        while form := _FORM.match(self.source, self.at):
            self.at = form.end()
            if form[1] in forms:
                self._broken(head.start(), say("the form `{form}` is given twice: remove one", form=form[1]))
            elif form[1] not in PLURAL_FORMS and not form[1].startswith("="):
                self._broken(head.start(), nearest(form[1], PLURAL_FORMS))
            forms[form[1]] = self.parts(depth + 1, counted=True)
        if forms and (closing := _CLOSING.match(self.source, self.at)):
            self.at = closing.end()
        else:
            self._broken(head.start(), say("write it like `{{n, plural, one {{# turn}} other {{# turns}}}}`"))
        return Plural(head[1], tuple(forms.items()))

    def _stars(self, token: re.Match[str]) -> _Stars | str:
        before = self.source[token.start() - 1] if token.start() else " "
        after = self.source[token.end() : token.end() + 1] or " "
        opens = not after.isspace() and (after not in ".,;:!?)" or not before.isalnum())
        closes = not before.isspace() and before not in "([«„"
        multiplies = len(token[0]) == 1 and (before.isalnum() or before == "}") and (after.isdigit() or after == "{")
        if multiplies or len(token[0]) > 3 or not (opens or closes):
            return token[0]
        return _Stars(len(token[0]), opens, closes)

    def _emphasised(self, found: list[Part | _Stars]) -> tuple[Part, ...]:
        """Pair each closing run of stars with the nearest open one."""
        done: list[Part | _Stars] = []
        waiting: list[tuple[int, _Stars]] = []
        for item in found:
            while isinstance(item, _Stars) and item.closes and item.count and waiting:
                index, opener = waiting[-1]
                if item.opens and item.count + opener.count == 3:
                    break
                used = min(opener.count, item.count, 2)
                done[index + 1 :] = [Emphasis(used == 2, self._settled(done[index + 1 :]))]
                opener.count -= used
                item.count -= used
                if not opener.count:
                    waiting.pop()
            if isinstance(item, _Stars) and item.opens and item.count and len(waiting) < DEEPEST:
                waiting.append((len(done), item))
            done.append(item)
        return self._settled(done)

    def _settled(self, items: list[Part | _Stars]) -> tuple[Part, ...]:
        parts: list[Part] = []
        for item in items:
            # One star after a word is a footnote's; any other left over was meant as emphasis.
            if isinstance(item, _Stars) and item.count and (item.count > 1 or not item.closes):
                self.faults.append(unpaired_star())
            part = "*" * item.count if isinstance(item, _Stars) else item
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            elif part != "":
                parts.append(part)
        return tuple(parts)


def unpaired_star() -> MarkupFault:
    return MarkupFault(
        say("a `*` has no partner"), say("write `*emphasis*` or `**strong**`, or `\\*` for a plain asterisk")
    )


def unread_links(source: str) -> Iterator[MarkupFault]:
    """What was surely meant as a link, and would be printed as raw signs."""
    for link in links.UNREAD.finditer(re.sub(links.WORDED, "", evened(source))):
        hint = say("write a link like `[words](https://club.example)`, or with `http://` or `mailto:`")
        yield MarkupFault(say("`{text}` is printed as typed", text=link[0]), hint)


@lru_cache(maxsize=1 << 15)
def parse_message(source: str) -> Message:
    """Read one paragraph, list item or label."""
    source = evened(source)
    if not _MARKUP.search(source):
        return Message((source,) if source else ())
    parser = _MessageParser(source)
    parts = parser.parts()
    return Message(parts, tuple(dict.fromkeys(parser.faults)))


def messages_in(source: str) -> Iterator[Message]:
    return (parse_message(block.source) for block in blocks_of(source))


def figures_in(source: str) -> set[str]:
    """The figures that a text prints: `{gap.min}` counts as `gap`."""
    return {name.partition(".")[0] for message in messages_in(source) for name in message.placeholders}


def references_in(source: str) -> set[tuple[str, str]]:
    """What a text refers to, as (kind, id), the marks of rulings included."""
    return {reference for message in messages_in(source) for reference in message.references}
