"""A pack in chapters: the organiser's pages, each shared module, and each mission."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from markupsafe import Markup

from publisher.model.pack import PackGame
from publisher.model.scenario import Game, UsedModule
from publisher.render.views.blocks import NOTHING, Block, Cell, Grid, Heading, Masthead, Passage, Row
from publisher.render.views.game_text import GameText, joined, paragraph
from publisher.render.views.pack.campaign import Campaign
from publisher.render.views.pack.event import PackText, carried_over, standings, timetable
from publisher.render.views.pack.sharing import Piece, Sharing, has_scoring, pieces_of, sections_of
from publisher.render.views.parts.glance import brief_credits
from publisher.render.views.parts.pictures import Areas, PictureArea


@dataclass(frozen=True)
class Chapter:
    role: Literal["front", "shared", "mission"]
    words: GameText
    masthead: Masthead
    opening: tuple[Block, ...]
    sections: dict[str, list[Block]]
    closing: tuple[Block, ...] = ()
    small_print: Markup = NOTHING
    builds_on: tuple[int, ...] = ()
    """The numbers of the shared chapters that apply."""


class Chapters:
    """`text_of` words a game with the ids that `linking` expects. A tree of battles is drawn for the `page`."""

    def __init__(self, pack: PackGame, text_of: Callable[[Game], GameText], areas: Areas, page: PictureArea) -> None:
        self.game, self.area, self.page = pack, areas(pack), page
        self.words, self.sharing = text_of(pack), Sharing(pack, text_of, areas)
        self.text = PackText(pack.scenario, self.words, self.sharing.words)
        self.campaign = Campaign(self.text)
        self.modules = [module for module, pieces in self.sharing.shared.items() if pieces]
        shared = {piece for pieces in self.sharing.shared.values() for piece in pieces}
        own = [it for it in pieces_of(self.words, self.area) if not self._is_printed_elsewhere(it, shared)]
        self.own = sections_of(own)
        self.of_rulebook = self.own.pop("victory", []) if pack.scenario.from_rulebook and pack.missions else []
        """How the missions of the rulebook are scored, where that could be taken to hold for the others too."""
        self.text.has_rulebook_chapter = bool(self.of_rulebook)

    def _is_printed_elsewhere(self, piece: Piece, shared: set[Piece]) -> bool:
        is_lent = bool(piece.files) and piece.files <= self.game.lent
        return is_lent and (piece in shared or not self.game.scenario.from_rulebook)

    def all(self) -> list[Chapter]:
        later = [*map(self._shared, self.modules), *self._rulebook(), *map(self._mission, self.game.missions)]
        return [self._front(), *later]

    def _front(self) -> Chapter:
        words, pack, own = self.words, self.game.scenario, self.own
        added: dict[str, list[Block]] = {"schedule": [*timetable(self.text)], "ranking": [*standings(self.text)]}
        if pack.campaign:
            added["campaign"] = [*self.campaign.tree(self.page), *self.campaign.named_battles()]
        added["campaign" if pack.campaign else "ranking"] += carried_over(self.text)
        sections = {name: own.get(name, []) + added.get(name, []) for name in (*pack.section_order(), "rulings")}
        masthead = Masthead(anchor=words.anchor("pack", "front"), title=words.line(pack.title))
        shared = tuple(range(1, len(self.modules) + 1))
        return Chapter("front", words, masthead, (), sections, builds_on=shared)

    def _name(self, module: UsedModule) -> Markup:
        return self.sharing.words[self.sharing.users[module][0]].translator.name(module.module.name)

    def _shared(self, module: UsedModule) -> Chapter:
        users = [self.sharing.words[id] for id in self.sharing.users[module]]
        word, summary = self.words.word, NOTHING
        is_for_all = module in self.game.modules or all(fixture.play for fixture in self.game.scenario.fixtures)
        if len(users) < len(self.game.missions) or not is_for_all:
            titles = (
                self.text.link(it.translator.name(it.scenario.title), it.anchor("mission", it.game.id)) for it in users
            )
            summary = word("pack.only_for", "For these missions: {titles}.", titles=joined(titles, ", "))
        masthead = Masthead(
            anchor=self.words.anchor("module", module.id),
            title=self._name(module),
            kicker=word("pack.shared", "Shared rules"),
            summary=summary,
        )
        sections = sections_of(self.sharing.shared[module])
        return Chapter("shared", users[0], masthead, (), sections, builds_on=self._builds_on(users[0].game.id))

    def _rulebook(self) -> Iterator[Chapter]:
        text, word = self.text, self.words.word
        if not self.of_rulebook:
            return
        when = [text.round(slot) for slot in text.rounds if slot.mission]
        when += [text.battle(id) for id, battle in text.battles if battle.mission]
        masthead = Masthead(
            anchor=self.words.anchor("pack", "rulebook"),
            title=word("pack.rulebook", "Missions of the rulebook"),
            kicker=joined(when, " · "),
            summary=joined(dict.fromkeys(map(text.title, text.pack.from_rulebook)), "; "),
        )
        used = tuple(number for number, it in enumerate(self.modules, 1) if it in self.game.modules)
        shared = (piece for number in used for piece in self.sharing.shared[self.modules[number - 1]])
        victory = self._noted(self.of_rulebook) if has_scoring(shared) else self.of_rulebook
        yield Chapter("shared", self.words, masthead, (*self._in_force(used),), {"victory": victory}, builds_on=used)

    def _builds_on(self, mission: str) -> tuple[int, ...]:
        return tuple(number for number, it in enumerate(self.modules, 1) if mission in self.sharing.users[it])

    def _mission(self, id: str) -> Chapter:
        words, text = self.sharing.words[id], self.text
        battles = [key for key, battle in text.battles if battle.play == id]
        when = [*(text.round(slot) for slot in text.rounds if slot.play == id), *map(text.battle, battles)]
        masthead = Masthead(
            anchor=words.anchor("mission", id),
            title=words.line(words.scenario.title),
            kicker=joined(when, " · ") or words.word("pack.mission", "Mission"),
            summary=words.line(words.scenario.summary),
        )
        sections = sections_of(piece for piece in self.sharing.own(id) if not _is_in_the_strip(piece, words))
        if has_scoring(self.sharing.shared_by(id)):
            sections["victory"] = self._noted(sections.get("victory", []))
        credits = brief_credits(words) if brief_credits(words) != brief_credits(self.words) else NOTHING
        small_print = joined([credits, words.line(words.scenario.credits.text)])
        opening = (*self._stories(battles), *self._in_force(self._builds_on(id)), *self._changes(id))
        closing = tuple(self._what_follows(battles))
        return Chapter("mission", words, masthead, opening, sections, closing, small_print, self._builds_on(id))

    def _stories(self, battles: list[str]) -> Iterator[Block]:
        for id in battles:
            if (battle := self.text.pack.campaign[id]).text or battle.name:
                tags = (self.words.line(battle.name),) if battle.name else ()
                yield Passage(title=self.text.battle(id), tags=tags, body=self.words.prose(battle.text), named=False)

    def _in_force(self, chapters: tuple[int, ...]) -> Iterator[Block]:
        anchors = {self.words.anchor("module", it.id): it for it in (self.modules[number - 1] for number in chapters)}
        if names := [self.text.link(self._name(it), to) + self.text.page_of(to, ", ") for to, it in anchors.items()]:
            each = joined(Markup('<span class="also">{}</span>').format(name) for name in names)
            also = self.words.labelled(self.words.word("pack.also", "Also in force"), each)
            yield Passage(body=paragraph(also), style="in-force")

    def _changes(self, mission: str) -> Iterator[Block]:
        word = self.words.word
        if rows := tuple(self.sharing.changes(mission)):
            head = (Cell(word("pack.changes", "Different in this mission"), scope="col"),)
            yield Grid(head=(head,), rows=rows, style="changes", fixed=True)

    def _what_follows(self, battles: list[str]) -> Iterator[Block]:
        rows = list[Row]()
        for id in battles:
            rows += [(Cell(self.text.battle(id), style="group"),)] * (len(battles) > 1)
            rows += self.campaign.ways(id)
        if rows:
            yield Heading(title=self.words.word("pack.follows", "What follows"))
            yield Grid(rows=tuple(rows), style="listed follows", fixed=True)

    def _noted(self, victory: list[Block]) -> list[Block]:
        """Under the mission's own scoring, if it has any."""
        note = self.words.word("pack.scores_more", "The scoring in the shared rules counts too.")
        for at, block in enumerate(victory):
            if isinstance(block, Grid) and any(place.path[:1] == ("scoring",) for place in block.source):
                return [*victory[:at], replace(block, notes=(note, *block.notes)), *victory[at + 1 :]]
        return [Passage(body=paragraph(note), style="note"), *victory]


def _is_in_the_strip(piece: Piece, words: GameText) -> bool:
    """A length that is no more than a number of turns."""
    length, first = words.scenario.length, piece.blocks[0]
    is_length = length is not None and piece.source == frozenset(length.positions())
    return is_length and isinstance(first, Passage) and not (first.tags or first.entries)
