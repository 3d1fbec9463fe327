"""Turns a parsed message into print: figures, plural forms, references and the marks of rulings."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from html import unescape
from itertools import zip_longest

from markupsafe import Markup, escape

from publisher.model import links as addresses
from publisher.model.base import Text
from publisher.model.message import Count, Emphasis, LineBreak, Link, Message, Part, Placeholder, Plural, Reference
from publisher.model.quantity import Dice, Number, Quantity, Span
from publisher.problems import Position
from publisher.translate.text.builder import FormattedText, TextBuilder
from publisher.translate.text.formats import Formats, counted, plural_form
from publisher.translate.text.marks import Marks, linked
from publisher.translate.text.pseudo import stretched
from publisher.translate.text.readings import Reading
from publisher.translate.text.subject import Subject
from publisher.translate.text.typography import FIGURE

Value = str | int | Fraction | Quantity
LINKED = ("rule", "table", "pool", "deck", "sequence", "task", "picture", "unit")
_PIECE = re.compile(r"https?://|.{1,16}?(?:[/?&=@_#]+|(?=\.)|$)|.{16}")


def icon_picture(address: str, name: str) -> Markup:
    return Markup('<img class="icon" src="{}" alt="{}">').format(address, name)


def _breakable(address: str) -> str:
    """An address may go on to the next line after any of its parts, and never gets a hyphen."""
    return "<wbr>".join(map(escape, _PIECE.findall(address)))


@dataclass
class MessageFormatter:
    """Formats one message."""

    formats: Formats
    grammar: str
    """The language of the message's words, which chooses its plural forms."""
    subject: Subject | None
    name: Callable[[Text], FormattedText]
    """A thing's name, with no link or mark inside it."""
    values: Mapping[str, Value]
    links: str | None = None
    marks: Marks | None = None
    tails: Callable[[list[Reading]], list[Markup]] | None = None
    """What follows each value of a figure that is settled on the day."""
    pseudo: bool = False
    clickable: bool = True
    """False inside a link, which cannot hold another."""
    address_of: Callable[[str, Position], str] | None = None
    """Gives an icon's file its address in the document. Without it, an icon is printed as its name."""
    marks_made: int = 0
    unknown: list[str] = field(default_factory=list)
    _builder: TextBuilder = field(default_factory=TextBuilder)
    _sentence: bool = False
    _printing: str = ""
    """The figure whose value is being worded."""

    def format(self, message: Message) -> FormattedText:
        last = message.parts[-1] if message.parts else ""
        self._sentence = isinstance(last, str) and last.endswith((".", "!", "?"))
        self._parts(("[", *message.parts, "]") if self.pseudo else message.parts, None)
        return self._builder.finish(self.formats.conventions, self.marks)

    def _parts(self, parts: tuple[Part, ...], count: Quantity | None) -> None:
        for part in parts:
            if isinstance(part, str):
                self._builder.add_words(stretched(part) if self.pseudo else part)
            elif isinstance(part, Emphasis):
                tag = "strong" if part.strong else "em"
                self._builder.open(f"<{tag}>")
                self._parts(part.parts, count)
                self._builder.close(f"</{tag}>")
            elif isinstance(part, Placeholder | Plural):
                self._value(part)
            elif isinstance(part, Reference):
                self._reference(part, count)
            elif isinstance(part, Link):
                self._link(part, count)
            elif isinstance(part, LineBreak):
                self._builder.break_line()
            elif isinstance(part, Dice):
                self._figure(self.formats.quantity(part), part)
            elif isinstance(part, Count) and count:
                self._figure(self.formats.count(count), count)

    def _value(self, part: Placeholder | Plural) -> None:
        rulings: tuple[str, ...] = ()
        if part.name in self.values:
            self._filled_in(part, self.values[part.name])
        elif self.subject and (figure := self.subject.figure(part.name)):
            readings, rulings = figure
            for reading, tail in zip_longest(readings, self.tails(readings) if self.tails else ()):
                outer, self._printing = self._printing, part.name.partition(".")[0]
                self._filled_in(part, reading.quantity)
                self._printing = outer
                if tail:
                    self._builder.add(FormattedText(str(tail), unescape(re.sub("<[^>]*>", "", tail))))
        else:
            self._unknown(f"{{{part.name}}}")
            return
        self._mark(rulings, figure=True)

    def _filled_in(self, part: Placeholder | Plural, value: Value) -> None:
        if isinstance(value, int | float | Fraction):
            value = Number(Fraction(str(value)) if isinstance(value, float) else Fraction(value))
        if not isinstance(value, Quantity):
            words = (
                FormattedText(str(value), value.striptags())
                if isinstance(value, Markup)
                else FormattedText.of(str(value))
            )
            if isinstance(part, Plural):
                self._unknown(f"{{{part.name}, plural}}")
            self._builder.add(words)
        elif isinstance(part, Plural):
            number, forms = counted(value), dict(part.forms)
            choices = (f"={number}", plural_form(number, self.grammar), "other")
            self._parts(next((forms[form] for form in choices if form in forms), (Count(),)), value)
        else:
            self._figure(self.formats.quantity(value), value)

    def _figure(self, text: str, quantity: Quantity) -> None:
        worded = FormattedText.of(text)
        if isinstance(quantity, Span) and "–" in text:
            # A line may break after a dash, and the fonts have no word joiner to stop it.
            worded = FormattedText(f'<span class="range">{worded.html}</span>', text)
        figures = ((self._printing, 0, sum(map(str.isalnum, text))),) if self._printing else ()
        self._builder.add(replace(worded, figures=figures), FIGURE)

    def _reference(self, part: Reference, count: Quantity | None) -> None:
        name = self.subject.names[part.kind].get(part.id) if self.subject else None
        if name is None:
            self._unknown(f"{{{part.kind}:{part.id}}}")
            return
        if part.kind == "ruling":
            self._parts(part.words, count)
            self._mark((part.id,), figure=False)
            return
        if part.kind == "icon":
            self._icon(part, name)
            return
        opening, closing = ('<span class="rulebook">', "</span>") if part.kind == "rulebook" else ("", "")
        if part.kind in LINKED:
            opening, closing = linked(f"ref ref-{part.kind}", self.links, f"{part.kind}-{part.id}")
        self._builder.open(opening, holds_marks=False)
        if part.words:
            self._unlinked(part.words, count)
        else:
            self._name(self.name(name), part.kind)
        self._builder.close(closing)

    def _unlinked(self, parts: tuple[Part, ...], count: Quantity | None) -> None:
        outer, self.links, self.clickable = (self.links, self.clickable), None, False
        self._parts(parts, count)
        self.links, self.clickable = outer

    def _link(self, link: Link, count: Quantity | None) -> None:
        """On paper nothing can be clicked, so the address follows the words. The site's style sheet hides it."""
        target, printed = escape(addresses.target_of(link.address)), addresses.as_printed(link.address)
        opening, closing = (f'<a class="link" href="{target}">', "</a>") if self.clickable else ("", "")
        only_address = link.words in ((), (printed,), (Link(link.address),), (Link(printed),))
        self._builder.open(opening, holds_marks=False)
        if only_address:
            shown = printed if link.words else link.address
            self._builder.add(FormattedText(f'<span class="url">{_breakable(shown)}</span>', shown))
        else:
            self._unlinked(link.words, count)
        self._builder.close(closing)
        if not only_address:
            html = f'<span class="address"> (<span class="url">{_breakable(printed)}</span>)</span>'
            self._builder.add(FormattedText(html, f" ({printed})"))

    def _icon(self, part: Reference, name: Text) -> None:
        """The hidden name is for bookmarks, form fields and all else that is made from a line's bare words."""
        assert self.subject
        own = replace(self, marks=None, pseudo=False, _builder=TextBuilder())
        words = own.format(Message(part.words)).plain if part.words else self.name(name).plain
        icon, said = self.subject.game.icons[part.id], escape(words)
        if self.address_of is None:
            self._builder.add(FormattedText(f"[{said}]", words))
            return
        picture = icon_picture(self.address_of(icon.file, icon.at("file")), words)
        self._builder.add_icon(FormattedText(f"{picture}<span hidden>{said}</span>", words))

    def _name(self, name: FormattedText, kind: str) -> None:
        first = name.plain[:1]
        if kind in ("term", "tag") and name.html[:1] == first and self._builder.begins_sentence(self._sentence):
            name = FormattedText(first.upper() + name.html[1:], first.upper() + name.plain[1:])
        self._builder.add(name)

    def _mark(self, rulings: tuple[str, ...], *, figure: bool) -> None:
        shown = self.marks.shown(rulings, figure=figure) if self.marks else []
        self.marks_made += bool(shown)
        if shown or not figure:
            self._builder.add_mark(shown)

    def _unknown(self, typed: str) -> None:
        self.unknown.append(typed)
        self._builder.add(FormattedText.of(typed))
