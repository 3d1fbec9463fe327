"""A manuscript's blocks as sections, rules and steps, in the order in which they were written."""

import re
from dataclasses import dataclass, field, replace

from publisher.importing.manuscript import MINOR, TITLE, Block, Paragraph, Picture, Run, Table
from publisher.importing.vocabulary import ASIDE, CAPTION, kind_of

_NAMED = re.compile(r"([^:.!?;,]{2,45}?)\s?:\s+(?=\S)")
_DATE = re.compile(r"(?:\b\d{1,2}\W+\w+|\w \d{1,2})\W+20\d\d$")
"""A blog puts it above each article."""
_FEW_WORDS, _SHORT_LINE, _BOLD_LINE = 5, 50, 90


@dataclass
class Rule:
    name: str
    text: list[Paragraph] = field(default_factory=list)


@dataclass
class Steps:
    name: str
    steps: list[list[Paragraph]]


@dataclass
class Grid:
    name: str
    table: Table
    lead: str
    """The words before it, which may name its dice."""


Thing = Picture | Steps | Rule | Grid
_PRINTED_IN_TURN = (Picture, Steps, Rule, Grid)


@dataclass
class Section:
    """One without a name goes on under the heading before it."""

    name: str = ""
    kind: str | None = None
    text: list[Paragraph] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)


def without_title(blocks: list[Block]) -> tuple[str, list[Block]]:
    """The title is styled as one, or is the first heading or short line, unless that heads one of the sections."""
    opening = [block for block in blocks[:4] if isinstance(block, Paragraph)]
    levels = [block.level for block in blocks if isinstance(block, Paragraph) and block.level]
    found = next((it for it in blocks if isinstance(it, Paragraph) and it.level == TITLE), None)
    for line in () if found else opening:
        if not _DATE.search(line.text):
            is_alone = line.level == min(levels) and levels.count(line.level) == 1 if line.level else False
            is_short = len(line.text) < _BOLD_LINE and not line.marker and line.text[-1] not in ".:,;"
            found = line if (is_alone or is_short) and not kind_of(line.text) else None
            break
    return found.text if found else "", [block for block in blocks if block is not found]


def with_headings(blocks: list[Block]) -> list[Block]:
    """Bold and short lines become headings. Beside real ones, a plain line must be one of the usual."""
    styled = [block.level for block in blocks if isinstance(block, Paragraph) and block.level > 0]
    top, found = min(styled, default=1), list[Block]()
    short = [isinstance(it, Paragraph) and _is_short(it) and not it.is_bold and not kind_of(it.text) for it in blocks]
    for at, block in enumerate(blocks):
        following = blocks[at + 1] if at + 1 < len(blocks) else None
        if isinstance(block, Paragraph) and block.level == TITLE:
            block = replace(block, level=top)
        elif isinstance(block, Paragraph) and not block.level and following:
            in_a_row = any(short[max(first, 0) : first + 3] == [True] * 3 for first in range(at - 2, at + 1))
            block = _as_heading(block, following, top, plainly=not (styled or in_a_row), beside_styled=bool(styled))
        found.append(block)
    return found


def _is_short(line: Paragraph) -> bool:
    words = re.sub(r"\(.*?\)", "", line.text)
    return len(words) <= _SHORT_LINE and len(words.rstrip(" :").split()) <= _FEW_WORDS and not line.marker


def _as_heading(line: Paragraph, following: Block, top: int, *, plainly: bool, beside_styled: bool) -> Paragraph:
    text, is_bold = line.text, line.is_bold and len(line.text) <= _BOLD_LINE
    if line.marker:
        is_listed = isinstance(following, Paragraph) and following.marker
        if line.marker[0].isdigit() and not line.depth and not is_listed and kind_of(text):
            return Paragraph((Run(f"{line.marker} {text}"),), top)
        return line
    if line.depth or not any(map(str.isalpha, text)) or ASIDE.match(text) or CAPTION.match(text) or _DATE.search(text):
        return line
    if kind_of(text):
        return replace(line, level=top)
    if (is_bold and (_is_short(line) or text[-1] not in ".!")) or (
        plainly and _is_short(line) and text[-1] not in ".,;!?" and ": " not in text
    ):
        return replace(line, level=MINOR if beside_styled or text.endswith(":") else top)
    return line


class Outline:
    def __init__(self, blocks: list[Block], title: str) -> None:
        self.sections, self._title = [Section()], title
        self._blocks, self._at = blocks, 0
        self._level, self._holds_rules = 0, False
        """Of the last section's heading; and whether headings like it are the names of its rules."""
        while self._at < len(blocks):
            block = self._take()
            if isinstance(block, Picture):
                self._picture(block)
            elif isinstance(block, Table):
                self._table(block, "")
            elif block.level:
                self._heading(block)
            else:
                self._paragraph(block)

    def _take(self) -> Block:
        self._at += 1
        return self._blocks[self._at - 1]

    def _ahead(self, count: int = 0) -> Block | None:
        return next(iter(self._blocks[self._at + count : self._at + count + 1]), None)

    @property
    def _heading_above(self) -> str:
        return next((section.name for section in reversed(self.sections) if section.name), self._title)

    def _add(self, thing: Thing) -> None:
        """A section prints its things kind by kind, so one that would come out too early opens a sequel."""
        things = self.sections[-1].things
        if things and _PRINTED_IN_TURN.index(type(thing)) < _PRINTED_IN_TURN.index(type(things[-1])):
            self.sections.append(Section())
        self.sections[-1].things.append(thing)

    def _prose(self, paragraph: Paragraph) -> None:
        things = self.sections[-1].things
        if things and isinstance(rule := things[-1], Rule):
            rule.text.append(paragraph)
        elif things:
            self.sections.append(Section(text=[paragraph]))
        else:
            self.sections[-1].text.append(paragraph)

    def _heading(self, line: Paragraph) -> None:
        name, kind, following = line.text.rstrip(" :"), kind_of(line.text), self._ahead()
        name = name.rstrip(".") if kind or line.is_bold else name
        is_inner = bool(self._level) and (line.level > self._level or (self._holds_rules and not kind))
        is_inner = (is_inner or line.level == MINOR) and not (kind and kind not in (it.kind for it in self.sections))
        has_heading_next = isinstance(following, Paragraph) and following.level
        if (
            isinstance(following, Paragraph)
            and following.level
            and not is_inner
            and (following.level > line.level or (kind and not kind_of(following.text)))
        ):
            self._open(name, kind, line.level, holds_rules=following.level <= line.level)
        elif following is None or has_heading_next:
            self._prose(Paragraph((Run(line.text, strong=True),)))
        elif not is_inner:
            self._open(name, kind, line.level)
        elif isinstance(following, Table):
            self._take()
            self._table(following, name)
        elif isinstance(following, Picture):
            self._prose(Paragraph((Run(line.text, strong=True),)))
        elif steps := self._steps(0):
            self._add(Steps(name, steps))
        else:
            self._take()
            self._add(Rule(name, [following]))

    def _open(self, name: str, kind: str | None, level: int, *, holds_rules: bool = False) -> None:
        self.sections.append(Section(name[:1].upper() + name[1:], kind))
        self._level, self._holds_rules = level, holds_rules

    def _paragraph(self, line: Paragraph) -> None:
        things = self.sections[-1].things
        goes_on = things and isinstance(rule := things[-1], Rule) and rule.text[-1].text.endswith(":")
        if not goes_on and (steps := self._steps(-1)):
            self._add(Steps(self._heading_above, steps))
        elif (named := _name_and_text(line)) is None or line.text == self._title:
            self._prose(line)
        elif (kind := kind_of(named[0])) and kind not in (it.kind for it in self.sections):
            self._open(named[0], kind, self._level or 1)
            self._prose(named[1])
        else:
            self._add(Rule(named[0], [named[1]]))

    def _steps(self, offset: int) -> list[list[Paragraph]]:
        """A list that counts from 1, with all that stands between its items. It is taken, if there is one."""
        steps, waiting, end = list[list[Paragraph]](), list[Paragraph](), self._at
        for at in range(self._at + offset, len(self._blocks)):
            if not isinstance(line := self._blocks[at], Paragraph) or line.level:
                break
            if line.marker[:-1] == str(len(steps) + 1) and not line.depth:
                steps[-1:] = [[*step, *waiting] for step in steps[-1:]]
                steps.append([replace(line, marker="")])
            elif not steps or (line.marker[:-1].isdigit() and not line.depth):
                break
            elif line.depth and not waiting:
                steps[-1].append(replace(line, depth=line.depth - 1))
            else:
                waiting.append(line)
                continue
            waiting, end = [], at + 1
        if len(steps) < 2:
            return []
        self._at = end
        return steps

    def _table(self, table: Table, name: str) -> None:
        before = [it for it in self._blocks[max(self._at - 3, 0) : self._at - 1] if isinstance(it, Paragraph)]
        rules = [it.name for it in self.sections[-1].things[-1:] if isinstance(it, Rule) and len(it.text) == 1]
        self._add(Grid(name or next(iter(rules), self._heading_above), table, " ".join(it.text for it in before)))

    def _picture(self, picture: Picture) -> None:
        if isinstance(below := self._ahead(), Paragraph) and CAPTION.match(below.text) and len(below.text) < 200:
            picture = replace(picture, caption=below.text)
            self._take()
        self._add(picture)


def _name_and_text(line: Paragraph) -> tuple[str, Paragraph] | None:
    """Of `Name: text`, or of a paragraph that a bold name with a full stop or a dash leads."""
    if line.marker or line.depth or ASIDE.match(line.text):
        return None
    found, first = _NAMED.match(line.text), line.runs[0]
    if first.strong and not line.is_bold:
        bold = re.escape(first.text.rstrip(" .:–—-"))
        found = re.match(rf"({bold})\s?[.:–—-]\s+(?=\S)", line.text) or found
    if (
        not found
        or len(found[1].split()) > _FEW_WORDS + 3 * first.strong
        or not (found[1][:1].isupper() or first.strong)
    ):
        return None
    text = line.cut(found.end())
    opening = text.runs[0]  # it now begins a sentence
    if re.match(r"[^\W\d_]+(?![\w:]|\.\w)", opening.text) and not opening.link and opening.text.split()[0].islower():
        text = replace(text, runs=(replace(opening, text=opening.text[0].upper() + opening.text[1:]), *text.runs[1:]))
    return found[1].strip(), text
