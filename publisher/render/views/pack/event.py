"""An event's timetable, and how its players are ranked."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from markupsafe import Markup

from publisher.languages import base_of
from publisher.model.pack import Adjustment, Battle, Criterion, Pack, RunningTotal
from publisher.model.timetable import Fixture, Slot, Time
from publisher.render.views.blocks import NOTHING, Block, Cell, Grid, Passage, Row
from publisher.render.views.game_text import GameText, joined, paragraph
from publisher.render.views.pack.tiers import depths_of
from publisher.rules.packs.campaign import links_of
from publisher.rules.packs.standings import read_by

_NOON, _DAY = 12, 24


class PackText:
    """A pack and its missions in one language."""

    def __init__(self, pack: Pack, words: GameText, missions: Mapping[str, GameText]) -> None:
        self.pack, self.words, self.missions, self.word = pack, words, missions, words.word
        self.rounds = [slot for slot in pack.schedule.values() if slot.is_game]
        self.targets = {id: [*dict.fromkeys(ids)] for id, ids in links_of(pack).items()}
        """Results that lead to the same place share an exit."""
        depths = depths_of(self.targets) if pack.campaign else {}
        self.battle_numbers = {id: number for number, id in enumerate(sorted(pack.campaign, key=depths.__getitem__), 1)}
        """From the top of the tree down."""
        self.has_rulebook_chapter = False

    @property
    def battles(self) -> list[tuple[str, Battle]]:
        return [(id, self.pack.campaign[id]) for id in self.battle_numbers]

    def played(self, fixture: Fixture) -> GameText:
        return self.missions[fixture.play] if fixture.play else self.words

    def title(self, fixture: Fixture) -> Markup:
        if fixture.play:
            return self.missions[fixture.play].translator.name(self.missions[fixture.play].scenario.title)
        return self.words.line(fixture.mission)

    def round(self, slot: Slot) -> Markup:
        number = next(number for number, it in enumerate(self.rounds, 1) if it is slot)
        return self.word("pack.round", "Round {number}", number=number)

    def battle(self, id: str) -> Markup:
        return self.word("pack.battle", "Battle {number}", number=self.battle_numbers[id])

    def page_of(self, anchor: str, before: str = "") -> Markup:
        """Empty in a document without links. The site's style sheet hides it."""
        link = Markup('<span class="page-of">{}{}<a class="folio" href="#{}"></a></span>')
        return link.format(before, self.word("page", "p."), anchor) if anchor else NOTHING

    def link(self, words: Markup, anchor: str) -> Markup:
        return Markup('<a class="ref" href="#{}">{}</a>').format(anchor, words) if anchor else words

    def anchor_of(self, fixture: Fixture) -> str:
        if fixture.play:
            return self.words.anchor("mission", fixture.play)
        return self.words.anchor("pack", "rulebook") if fixture.mission and self.has_rulebook_chapter else ""

    def day_of(self, slot: Slot) -> Markup:
        earlier = takewhile(lambda it: it is not slot, self.pack.schedule.values())
        return self.words.line(next((it.day for it in reversed([*earlier, slot]) if it.day), None))

    def time(self, time: Time | None) -> Markup:
        ends = () if time is None else (time.start,) if time.end is None else (time.start, time.end)
        return joined((self._clock(minutes, bool(time and time.by_halves)) for minutes in ends), "–")

    def _clock(self, since_midnight: int, by_halves: bool) -> Markup:
        hours, minutes = divmod(since_midnight, 60)
        if by_halves and base_of(self.words.translator.language) == "en":
            return Markup("{}:{:02}\u00a0{}").format(
                hours % _NOON or _NOON, minutes, "pm" if _NOON <= hours < _DAY else "am"
            )
        return self.word("pack.time", "{hours}:{minutes}", hours=str(hours), minutes=f"{minutes:02}")


def timetable(text: PackText) -> Iterator[Block]:
    words, slots, rows = text.words, text.pack.schedule.values(), list[Row]()
    has_times, has_pages = any(slot.time for slot in slots), any(map(text.anchor_of, slots))
    for slot in slots:
        if slot.day:
            rows.append((Cell(words.line(slot.day), span=1 + has_times + has_pages, style="group"),))
        what, anchor = words.line(slot.text), text.anchor_of(slot)
        if slot.is_game:
            game = Markup("<b>{}</b>").format(joined([text.round(slot), text.link(text.title(slot), anchor)], " · "))
            what = joined([game, what], Markup("<br>"))
        time, page = Cell(text.time(slot.time), scope="row", style="time"), Cell(text.page_of(anchor), style="leaf")
        rows.append((*[time] * has_times, Cell(what), *[page] * has_pages))
    if rows:
        yield Grid(rows=tuple(rows), style="listed timetable", fixed=True)


def direction(text: PackText, criterion: Criterion) -> Markup:
    if criterion.fewest:
        return text.word("pack.fewest", "lowest total first")
    return text.word("pack.most", "highest total first") if criterion.most else NOTHING


def adjustments(text: PackText) -> Iterator[tuple[Adjustment, Markup]]:
    """Each with its points. A penalty takes them away, however it was signed."""
    for sign, things in (("+", text.pack.bonuses), ("−", text.pack.penalties)):
        for it in things.values():
            amount = text.words.amount(it.points) if it.points else NOTHING
            if "–" in amount or "…" in amount:
                amount = Markup("−({})").format(amount) if sign == "−" and not amount.startswith("−") else amount
            elif sign == "−" or not amount.startswith("−"):
                amount = sign + amount.lstrip("−")
            yield it, amount


def standings(text: PackText) -> Iterator[Block]:
    words, word, rows = text.words, text.word, list[Row]()
    for number, criterion in enumerate(text.pack.ranking.values(), 1):
        label, order = Markup("<b>{}</b>").format(words.line(criterion.label)), direction(text, criterion)
        about = joined([joined([label, order], ", "), words.line(criterion.text)], Markup("<br>"))
        rows.append((Cell(Markup(number), scope="row", style="place"), Cell(about)))
    if rows:
        how = word(
            "pack.ranked", "Players are ranked by the first of these. Each later one breaks the ties that remain."
        )
        yield Grid(body=paragraph(how if rows[1:] else NOTHING), rows=tuple(rows), style="listed", fixed=True)
    if extra := list(adjustments(text)):
        each = word("pack.each_game", "In each game.")
        yield Grid(
            title=word("pack.adjustments", "Bonuses and penalties"),
            rows=tuple(
                (
                    Cell(joined([each * it.each_game, words.line(it.text)]), lead=words.line(it.label)),
                    Cell(n, style="points"),
                )
                for it, n in extra
            ),
            notes=(word("pack.adjusts", "These count towards “{total}”.", total=main_label(text)),),
            style="listed",
            fixed=True,
        )


def has_tournament_points(text: PackText) -> bool:
    return any(words.scenario.conversion for words in (text.words, *text.missions.values()))


def tournament_label(text: PackText) -> Markup:
    words = next(words for words in (text.words, *text.missions.values()) if words.scenario.conversion)
    return words.line(words.scenario.conversion.label if words.scenario.conversion else None)


def main_label(text: PackText) -> Markup:
    """Of what bonuses are added to: the first thing that ranks the players and is no count of wins."""
    if criterion := main_criterion(text.pack):
        return text.words.line(criterion.label)
    return tournament_label(text) if has_tournament_points(text) else text.word("pack.score", "Score")


def main_criterion(pack: Pack) -> Criterion | None:
    return next((it for it in pack.ranking.values() if it.most and it.most.source != "side.won"), None)


def carried_over(text: PackText) -> Iterator[Block]:
    """The running totals, and all else that goes on from game to game."""
    words, rows = text.words, list[Row]()
    for total in text.pack.totals.values():
        start = text.word("pack.starts", "Starts at {n}.", n=words.amount(total.start)) if total.start else NOTHING
        rows.append((Cell(joined([start, growth(text, total)]), lead=words.line(total.label)),))
    rows += [(Cell(words.line(it.text), lead=words.line(it.name)),) for it in text.pack.carry_over.values()]
    if rows:
        yield Passage(title=text.word("pack.carried", "What carries over"), entries=tuple(rows))


def growth(text: PackText, total: RunningTotal) -> Markup:
    """How a running total changes."""
    whose, name = (read_by(total.add) if total.add else None) or ("", "")
    added = _label_of(text, name) if whose == "side" else NOTHING
    adds = text.word("pack.adds", "After each game, add “{label}”.", label=added) if added else NOTHING
    return joined([adds, text.words.line(total.text)])


def _label_of(text: PackText, name: str) -> Markup:
    for words in (*text.missions.values(), text.words):
        scenario = words.scenario
        if thing := scenario.facts.get(name) or scenario.values.get(name) or scenario.rewards.get(name):
            return words.line(thing.label)
    if name == "tournament" and has_tournament_points(text):
        return tournament_label(text)
    return {"score": text.word("pack.score", "Score"), "won": text.word("pack.wins", "Games won")}.get(name, NOTHING)
