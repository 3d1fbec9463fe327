"""One document's text in one language."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import Literal

from babel.lists import format_list
from markupsafe import Markup, escape

from publisher.languages import PSEUDO, base_of
from publisher.model.base import Text
from publisher.model.icons import Icon
from publisher.model.message import DEEPEST, parse_message
from publisher.model.quantity import Number, Quantity
from publisher.model.scenario import Game, Parts
from publisher.model.text_blocks import FormerMessage, TextBlock, blocks_of
from publisher.problems import Position, Problem, error, say
from publisher.translate.catalogues import Catalogues, Found
from publisher.translate.domains import PRODUCT_LANGUAGE, SYSTEM_PREFIX, WORDS, domains_of
from publisher.translate.po.credits import Credit, credit_of, has_outrun_its_review, together
from publisher.translate.text.builder import FormattedText
from publisher.translate.text.conventions import NO_BREAK, locale_of, name_of
from publisher.translate.text.formats import Formats
from publisher.translate.text.formatter import MessageFormatter, Value, icon_picture
from publisher.translate.text.marks import Marks
from publisher.translate.text.prose import Prose, ProseBlock
from publisher.translate.text.pseudo import stretched
from publisher.translate.text.readings import DayWords
from publisher.translate.text.turn_names import TurnSentences
from publisher.translate.text.typography import WORDS as STAND_IN
from publisher.translate.text.typography import typeset
from publisher.translate.text.wordings import Wording


class Translator:
    """Translates, fills in and typesets, and remembers what it printed and what it could not."""

    def __init__(
        self,
        language: str,
        catalogues: Catalogues,
        game: Game | None = None,
        *,
        links: str | None = None,
        both_units: bool = False,
        draft: bool = False,
        sparing: bool = False,
        chances: bool = True,
        address_of: Callable[[str, Position], str] | None = None,
    ) -> None:
        self.language, self.catalogues, self.game = language, catalogues, game
        self.links, self.draft = links, draft
        self.formats = Formats(language, catalogues.conventions(language), both_units, self._in_cells)
        self.chances = chances
        """The project prints chances."""
        self._marks = Marks(game.scenario.rulings if game else {}, links, sparing)
        self.marks_made = 0
        """How many times it has given a ruling's mark."""
        self.used: dict[tuple[str, str], tuple[str, Position]] = {}
        """Each message as it was printed, and where to change it."""
        self.wordings: dict[Wording, None] = {}
        self.gaps: list[Problem] = []
        """Why a message that was asked for could not be given in this language."""
        self._address_of = address_of
        self._subject = catalogues.subject(game) if game else None
        self._naming: list[Text] = []

    def line(self, text: Text) -> Markup:
        return self.prose(text).inline

    def prose(self, text: Text) -> Prose:
        blocks = self._blocks(text, bare=False)
        return Prose(tuple(ProseBlock(it.kind, Markup(words.html), it.depth, it.label) for it, words in blocks))

    def name(self, text: Text) -> Markup:
        """With no link or mark inside it, so that it can be a link itself."""
        return Markup(self._name(text).html)

    def icon(self, icon: Icon) -> Markup:
        """By itself, outside any message."""
        name = self.plain(icon.name)
        if self._address_of is None:
            return escape(f"[{name}]")
        return icon_picture(self._address_of(icon.file, icon.at("file")), name)

    def plain(self, text: Text) -> str:
        blocks = self._blocks(text, bare=True)
        return " ".join(filter(None, (part for it, words in blocks if words.plain for part in (it.label, words.plain))))

    def word(self, key: str, english: str, /, **values: Value) -> Markup:
        """One of the templates' own words. Both arguments must be literals, to be extracted."""
        if self._turns and (reworded := self._turns.reworded(key, values)):
            return reworded
        return Markup(self._message(WORDS, key, english, Position(), values, bare=False).html)

    @cached_property
    def _turns(self) -> TurnSentences | None:
        called = self.game.turn_name if self.game else None
        if called is None or (each := called.each) is None or (count := called.count) is None:
            return None

        def counted(number: Value) -> Markup:
            return Markup(
                self._message(count.domain, count.key, count.source, count.position, {"n": number}, True).html
            )

        return TurnSentences(self.word, lambda: self.name(called.name), lambda: self.name(each), counted)

    @cached_property
    def day(self) -> DayWords:
        return DayWords(self.word, self.name, self.quantity, lambda items: self.listing(items, "or"))

    def plain_word(self, key: str, english: str, /, **values: Value) -> str:
        return self._message(WORDS, key, english, Position(), values, bare=True).plain

    def quantity(self, quantity: Quantity) -> str:
        return self.formats.quantity(quantity)

    def _in_cells(self, distance: Number) -> str:
        if distance.cells == "hex":
            return self.plain_word("board.hexes", "{n, plural, one {# hex} other {# hexes}}", n=distance.value)
        if distance.cells == "square":
            return self.plain_word("board.squares", "{n, plural, one {# square} other {# squares}}", n=distance.value)
        return self.plain_word("board.cells", "{n, plural, one {# cell} other {# cells}}", n=distance.value)

    def number(self, number: Fraction | int) -> str:
        return self.formats.number(number)

    def percent(self, share: Fraction, digits: int = 0) -> str:
        return self.formats.percent(share, digits)

    def listing(self, items: Iterable[str], joint: Literal["and", "or"] = "and") -> Markup:
        """`a, b and c`. Items that are not Markup are escaped."""
        escaped = [str(escape(item)) for item in items]
        frame = format_list([STAND_IN] * len(escaped), "or" if joint == "or" else "standard", locale_of(self.language))
        frame = typeset(stretched(frame) if self.language == PSEUDO else frame, self.formats.conventions)
        joints = str(escape(frame)).split(STAND_IN)
        return Markup("".join(before + item for before, item in zip(joints, [*escaped, ""], strict=True)))

    def language_name(self, code: str) -> str:
        name = "Pseudo" if code == PSEUDO else name_of(code, self.language)
        return stretched(name) if self.language == PSEUDO else name

    def sort_key(self, text: str) -> tuple[tuple[tuple[str, int], ...], str]:
        return self.formats.sort_key(text)

    def mark(self, ruling_ids: Iterable[str], *, figure: bool = True) -> Markup:
        """The marks of these rulings, after a space: what stands before them may end in a figure."""
        html = self._marks.html(self._marks.shown(ruling_ids, figure=figure))
        self.marks_made += bool(html)
        return Markup(html and NO_BREAK + html)

    def credits(self) -> Credit:
        """Of the scenario and its modules together, and of a pack with its missions."""
        if self.game is None:
            return Credit()
        files: dict[str, Parts] = {game.id: game.scenario for game in self.game.games}
        files |= {used.domain: used.module for game in self.game.games for used in game.modules}
        shared = (
            it
            for name in domains_of(self.game)
            if name not in files
            for it in self.catalogues.layers(name, self.language)
        )
        return together(
            [
                *(self._credit(*file) for file in files.items()),
                Credit(awaits_review=any(map(has_outrun_its_review, shared))),
            ]
        )

    def _credit(self, domain: str, file: Parts) -> Credit:
        layers = self.catalogues.layers(domain, self.language) if self.language != file.language else []
        credits = [credit_of(it) for it in layers if any(entry.written for entry in it.current.values())]
        if base_of(self.language) in (file.language, PSEUDO):
            reviewers = (self.plain(file.credits.reviewer),) if file.credits.reviewer else ()
            written = file.credits.model_written
            credits.append(Credit((), reviewers, written, written and not reviewers))
        return together(credits) if credits else Credit(awaits_review=True)

    def _blocks(self, text: Text, *, bare: bool) -> Iterator[tuple[TextBlock, FormattedText]]:
        for former, group in groupby(blocks_of(text.source), lambda block: block.former):
            blocks = list(group)
            parts: Sequence[Found | None] = [None] * len(blocks)
            if former and (whole := self._translated_whole(text, former, blocks)) and whole.entry:
                # What cannot be cut up like its source is printed in one piece, as it was when it was written.
                if not (cut := former.recut(whole.entry.translation)):
                    cut = [whole.entry.translation] + [""] * (len(blocks) - 1)
                    blocks[0] = (
                        blocks[0] if former.markers[0] is None else replace(blocks[0], kind="numbered", label="")
                    )
                parts = [replace(whole, entry=whole.entry.changed(translation=part)) for part in cut]
            for block, found in zip(blocks, parts, strict=True):
                yield (
                    block,
                    self._message(text.domain, text.key + block.suffix, block.source, text.position, {}, bare, found),
                )

    def _translated_whole(self, text: Text, former: FormerMessage, blocks: list[TextBlock]) -> Found | None:
        """A translation from before its lines were read as several messages, unless each has its own by now."""
        languages = self._source_language(text.domain), self.language
        whole = self.catalogues.find(text.domain, text.key + former.suffix, former.source, *languages)
        own = (self.catalogues.find(text.domain, text.key + it.suffix, it.source, *languages) for it in blocks)
        is_superseded = all(found.state == "translated" and found.entry for found in own)
        return whole if whole.state == "translated" and not is_superseded else None

    def _source_language(self, domain: str) -> str:
        if domain == WORDS:
            return PRODUCT_LANGUAGE
        if self.game and domain == self.game.id:
            return self.game.scenario.language
        if self.game and domain == SYSTEM_PREFIX + self.game.scenario.system:
            return self.game.system.language
        return self.catalogues.source_language(domain)

    def _message(
        self,
        domain: str,
        key: str,
        source: str,
        position: Position,
        values: Mapping[str, Value],
        bare: bool,
        found: Found | None = None,
    ) -> FormattedText:
        source_language = self._source_language(domain)
        found = found or self.catalogues.find(domain, key, source, source_language, self.language)
        state = "original" if found.state == "translated" and not found.entry else found.state
        traced = domain, key, source, self.language, position, state
        formatter = MessageFormatter(
            self.formats, source_language, self._subject, self._name, values, self.links, None if bare else self._marks
        )
        formatter.tails = self.day.tails
        if bare:
            formatter.links, formatter.clickable = None, False
        formatter.address_of = self._address_of
        if found.state != "translated":
            formatter.formats = replace(self.formats, conventions=self.catalogues.conventions(source_language))
        elif found.entry and found.position:
            source, position, formatter.grammar = found.entry.translation, found.position, self.language
        else:
            formatter.pseudo = self.language == PSEUDO
        worded = formatter.format(parse_message(source))
        self.marks_made += formatter.marks_made
        self.used[domain, key] = worded.plain, position
        self.wordings[Wording(worded.plain, *traced, worded.figures)] = None
        unknown = (
            error("unknown-reference", position, say("`{reference}` refers to nothing", reference=typed))
            for typed in formatter.unknown
        )
        self.gaps += [gap for gap in (*found.problems, *unknown) if gap not in self.gaps]
        if self.draft and found.state != "translated":
            # Where there can be no markup, as on a map, brackets are the mark.
            html = f'<span class="untranslated" lang="{source_language}">{worded.html}</span>'
            return FormattedText(html, f"[{worded.plain}]")
        return worded

    def _name(self, text: Text) -> FormattedText:
        if text in self._naming or len(self._naming) >= DEEPEST:
            self.gaps.append(error("circular-reference", text.position, say("this name refers to itself")))
            return FormattedText.of("…")
        self._naming.append(text)
        blocks = [words for _, words in self._blocks(text, bare=True)]
        self._naming.pop()
        return FormattedText(" ".join(block.html for block in blocks), " ".join(block.plain for block in blocks))
