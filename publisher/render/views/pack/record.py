"""The forms of a pack: a player's record, the slip for a game's result, and the numbers of the tables."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from publisher.model.base import Expr
from publisher.model.pack import END
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import GameText, joined
from publisher.render.views.pack.campaign import Campaign
from publisher.render.views.pack.event import (
    PackText,
    adjustments,
    direction,
    growth,
    has_tournament_points,
    main_label,
    tournament_label,
)
from publisher.render.views.sheet.form import Field, Fields, Slot
from publisher.rules.packs.campaign import reached_from
from publisher.rules.packs.standings import SCORE, TOURNAMENT
from publisher.rules.scoring.results import program_of

_SLIP_PAGE, _SLIP_HEAD, _SLIP_ROW = 268, 24, 10
"""Millimetres: the room for slips, and what one takes besides its players' rows, and each of those."""
_SPARE_LINES = 2
_ADJUSTED = "+"


@dataclass(frozen=True)
class Column:
    label: Markup
    start: Markup = NOTHING
    adds_up: bool = True
    reward: str = ""
    """The reward that it holds, which not every game gives."""


@dataclass(frozen=True)
class Line:
    """A row of the record."""

    label: Markup
    slots: tuple[Slot, ...]
    style: str
    number: str = ""
    detail: Markup = NOTHING
    opponent: Field | None = None
    results: tuple[Field, ...] = ()


@dataclass(frozen=True)
class RosterRecord:
    """A reward that each row of a roster earns, battle by battle."""

    title: Markup
    heads: tuple[Markup, ...]
    rows: tuple[tuple[Field, ...], ...]


@dataclass(frozen=True)
class Record:
    title: Markup
    name: Markup
    player: tuple[Field, ...]
    heads: tuple[Markup, ...]
    lines: tuple[Line, ...]
    notes: tuple[Markup, ...]
    rosters: tuple[RosterRecord, ...]
    carried: tuple[tuple[Markup, Markup, tuple[Field, ...]], ...]


@dataclass(frozen=True)
class ResultSlip:
    title: Markup
    round: Markup
    mission: Markup
    heads: tuple[Markup, ...]
    players: tuple[Markup, ...]
    copies: int
    """As many as a page holds."""


def _counted(text: PackText) -> dict[str, Column]:
    """By formula: the score and the tournament points, under the pack's own names for them, and each tie-break."""
    words, played = text.words, [text.played(it).scenario for it in text.pack.fixtures]
    has_points = any(it.scoring or not it.outcomes for it in played) or not played
    labels = {SCORE: text.word("pack.score", "Score")} if has_points else {}
    labels |= {TOURNAMENT: tournament_label(text)} if has_tournament_points(text) else {}
    labels |= {_spelt(it.formula): words.line(it.label) for it in text.pack.ranking.values() if it.formula}
    columns = {formula: Column(label) for formula, label in labels.items()}
    if any(it.each_game for it, _ in adjustments(text)):
        columns[_ADJUSTED] = Column(text.word("pack.adjustments", "Bonuses and penalties"), adds_up=False)
    return columns


def _spelt(formula: Expr) -> str:
    return "".join(formula.source.split())


class RecordMaker:
    """Each record that it makes has fields of its own."""

    def __init__(self, text: PackText) -> None:
        self.text, self.pack, self.words, self.word, self.fields = text, text.pack, text.words, text.word, Fields()
        self.campaign = Campaign(text)
        counted = _counted(text)
        self.columns = [] if self.pack.campaign else [Column(self.word("pack.table", "Table no."), adds_up=False)]
        for formula, column in counted.items():
            theirs = Column(self.word("pack.their_score", "Opponent's score"), adds_up=False)
            self.columns += [column, theirs] if formula == SCORE and "enemy.score" not in counted else [column]
        for total in self.pack.totals.values():
            self.columns.append(
                Column(self.words.line(total.label), self.words.amount(total.start) if total.start else NOTHING)
            )
        rewards = {
            id: label for id, (label, rows) in self._rewards().items() if not rows and f"side.{id}" not in counted
        }
        self.columns += [Column(label, reward=id) for id, label in rewards.items()]

    def _rewards(self) -> dict[str, tuple[Markup, int]]:
        """By id: its name, and the most rows of a roster that earn it."""
        found: dict[str, tuple[Markup, int]] = {}
        for words in map(self.text.played, self.pack.campaign.values()):
            for earned in program_of(words.game).rewards if words.scenario.rewards else ():
                label, rows = found.get(earned.id, (words.line(words.scenario.rewards[earned.id].label), 0))
                found[earned.id] = label, max(rows, earned.row or 0)
        return found

    def record(self) -> Record:
        word, new = self.word, self.fields.new
        player = (
            new("text", label=word("pack.player", "Player")),
            new("text", label=word("pack.army", "Army or side")),
        )
        lines = (*self._start(), *(self._battles() if self.pack.campaign else self._rounds()), *self._closing())
        order = (
            joined(
                [
                    f"{number}.\u00a0" + self.words.line(it.label),
                    _in_brackets(direction(self.text, it) if it.fewest else NOTHING),
                ]
            )
            for number, it in enumerate(self.pack.ranking.values(), 1)
        )
        note = (
            self.words.labelled(word("pack.ranking", "Standings"), joined(order, " · "))
            if self.pack.ranking
            else NOTHING
        )
        grown = ((self.words.line(it.label), growth(self.text, it)) for it in self.pack.totals.values())
        each = ((self.words.line(it.label), points) for it, points in adjustments(self.text) if it.each_game)
        notes = tuple(filter(None, (note, *(self.words.labelled(*pair) for pair in (*grown, *each) if pair[1]))))
        carried = tuple(
            (
                name := self.words.line(it.name),
                self.words.line(it.text),
                tuple(new("text", name) for _ in range(_SPARE_LINES)),
            )
            for it in self.pack.carry_over.values()
        )
        heads, name = tuple(column.label for column in self.columns), word("pack.record", "Player's record")
        return Record(self.words.line(self.pack.title), name, player, heads, lines, notes, (*self._rosters(),), carried)

    def _slots(self, about: Markup, columns: list[Column]) -> tuple[Slot, ...]:
        return tuple(Slot(self.fields.new("number", about, it.label) if it in columns else None) for it in self.columns)

    def _game(self, number: int, about: Markup, title: Markup, detail: Markup, played: GameText) -> Line:
        columns = [it for it in self.columns if not it.reward or it.reward in played.scenario.rewards]
        opponent = self.fields.new("text", about, label=self.word("pack.opponent", "Opponent"))
        return Line(title, self._slots(about, columns), "played", str(number), detail, opponent)

    def _sum(self, label: Markup, style: str) -> Line:
        return Line(label, self._slots(label, [column for column in self.columns if column.adds_up]), style)

    def _start(self) -> Iterator[Line]:
        if any(column.start for column in self.columns):
            yield Line(
                self.word("pack.at_start", "At the start"), tuple(Slot(text=it.start) for it in self.columns), "sum"
            )

    def _rounds(self) -> Iterator[Line]:
        text = self.text
        for number, slot in enumerate(text.rounds, 1):
            yield self._game(
                number,
                text.round(slot),
                text.title(slot),
                joined([text.day_of(slot), text.time(slot.time)]),
                self.text.played(slot),
            )
        for number, id in enumerate(() if text.rounds else self.pack.missions, 1):
            title = text.missions[id].line(text.missions[id].scenario.title)
            yield self._game(number, title, title, NOTHING, text.missions[id])

    def _games_of(self, battle: str) -> int:
        """One that can come round again has room for two."""
        return 1 + (battle in reached_from(self.text.targets[battle], self.text.targets))

    def _battles(self) -> Iterator[Line]:
        text, campaign = self.text, self.campaign
        for id, battle in text.battles:
            for again in range(self._games_of(id)):
                detail = self.word("pack.replay", "if it is fought again") if again else NOTHING
                line = self._game(
                    text.battle_numbers[id], text.battle(id), campaign.name(battle), detail, self.text.played(battle)
                )
                group, ways = self.fields.group(), self.pack.ways_from(id).items()
                labels = (
                    joined([campaign.result(id, key), "→\u00a0" + campaign.leads_to(way.to)]) for key, way in ways
                )
                yield replace(
                    line,
                    results=tuple(self.fields.new("tick", text.battle(id), label=it, group=group) for it in labels),
                )
                if text.targets[id] != [END]:
                    yield self._sum(self.word("pack.so_far", "Total so far"), "sum")

    def _closing(self) -> Iterator[Line]:
        """An event's record always has room for a bonus or a penalty."""
        word, label = self.word, main_label(self.text)
        main = [column for column in self.columns if column.label == label][:1]
        extra = [(self.words.line(it.label), points) for it, points in adjustments(self.text) if not it.each_game]
        if len(extra) < len(self.pack.bonuses) + len(self.pack.penalties):
            extra.insert(0, (word("pack.of_games", "Bonuses and penalties of all games"), NOTHING))
        if not self.pack.campaign:
            other = (
                word("pack.other", "Other bonuses and penalties")
                if extra
                else word("pack.adjustments", "Bonuses and penalties")
            )
            extra.append((other, NOTHING))
        yield from (Line(name, self._slots(name, main), "extra", detail=points) for name, points in extra)
        yield self._sum(word("pack.total", "Total"), "total")

    def _rosters(self) -> Iterator[RosterRecord]:
        for id, (label, count) in self._rewards().items():
            battles = [
                key
                for key, it in self.text.battles
                if id in self.text.played(it).scenario.rewards
                for _ in range(self._games_of(key))
            ]
            heads = (*map(self.text.battle, battles), self.word("pack.total", "Total"))
            rows = tuple(
                (
                    self.fields.new("text", label, Markup(row)),
                    *(self.fields.new("number", label, Markup(row), it) for it in heads),
                )
                for row in range(1, count + 1)
            )
            if rows:
                yield RosterRecord(label, heads, rows)


def _in_brackets(words: Markup) -> Markup:
    return Markup("({})").format(words) if words else words


def result_slips(text: PackText) -> Iterator[ResultSlip]:
    heads = (text.word("table.result", "Result"), *(column.label for column in _counted(text).values()))
    title = text.words.line(text.pack.title)
    for slot in text.rounds:
        words = text.missions[slot.play] if slot.play else text.words
        players = tuple(map(words.side, words.scenario.sides)) or (NOTHING, NOTHING)
        copies = max(1, _SLIP_PAGE // (_SLIP_HEAD + _SLIP_ROW * len(players)))
        yield ResultSlip(title, text.round(slot), text.title(slot), heads, players, copies)
