"""The worksheet as a booklet and cards print it: how the game ends, how it is scored and who wins."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from publisher.model.facts import Fact
from publisher.model.scoring import ScoringLine
from publisher.render.views.blocks import NOTHING, Block, Cell, Grid, Passage, Row, showing
from publisher.render.views.game_text import GameText, joined, paragraph
from publisher.render.views.parts.day import day_figures
from publisher.render.views.parts.length import length_passage
from publisher.render.views.parts.tables import column_head, table_blocks
from publisher.render.views.working.sentences import Working
from publisher.rules.counts import legs_of
from publisher.rules.scoring.forms import RUNNING, Key
from publisher.rules.worksheet.entries import TOTAL, Entry


def match_working(words: GameText) -> Markup:
    if not (match := words.scenario.match):
        return NOTHING
    parts = [
        words.word(
            "match.legs",
            "Play {legs, plural, one {# leg} other {# legs}}, changing sides, and add up each player's scores. "
            "The highest total wins.",
            legs=legs_of(words.game),
        )
    ]
    if match.floor:
        parts.append(words.word("match.floor", "A leg's score below {n} counts as {n}.", n=words.amount(match.floor)))
    return joined([*parts, words.line(match.text)])


class Victory:
    """Each part is to be asked for once, in the order of the page: a step is printed where it is first used."""

    def __init__(self, words: GameText, *, card: bool = False, listed: bool = False, apart: bool = False) -> None:
        self.apart = apart
        """Each file's terms and scoring lines have a list of their own."""
        self.listed = card or listed
        """The outcomes are a list, where a table of two columns would be too wide."""
        self.words, self.scenario, self.card, self.working = words, words.scenario, card, Working(words)
        self.sheet = self.working.sheet
        self._printed: set[Key] = set()
        values = [entry for entry in self.sheet.of_kind("value") if entry.label]
        self._shown = self._with_cited(
            [
                *self.sheet.of_kind("line", "total", "extra", "ending", "outcome", "tournament", "gain", "reward"),
                *values,
            ]
        )

    def _with_cited(self, entries: list[Entry]) -> list[Entry]:
        """A task's own text says when it is fulfilled."""
        keys = dict.fromkeys(entry.key for entry in entries)
        while (
            fresh := {key for known in keys for key in self.sheet.entries[known].cited if key.kind != "done"}
            - keys.keys()
        ):
            keys |= dict.fromkeys(fresh)
        return [entry for key, entry in self.sheet.entries.items() if key in keys]

    def _worded(self, entry: Entry) -> Markup:
        """After the steps that it needs."""
        steps = [step for step in self._steps(entry) if step.key not in self._printed]
        self._printed |= {step.key for step in steps}
        lines = (Markup('<span class="worked">{}</span>').format(self._step(step, entry)) for step in steps)
        return joined([*lines, self.working.of(entry)])

    def _steps(self, entry: Entry) -> list[Entry]:
        keys, waiting = set[Key](), [entry]
        while waiting:
            cited = (self.sheet.entries[key] for key in waiting.pop().cited if key not in keys)
            fresh = [other for other in cited if other.key.kind == "step" or (other.letter and not other.label)]
            keys |= {other.key for other in fresh}
            waiting += fresh
        return [step for step in self._shown if step.key in keys]

    def _step(self, step: Entry, reader: Entry) -> Markup:
        whose = self.working.whose(step) if not reader.sides else NOTHING
        if reader.sides and step.key.roster and step.key.roster != reader.key.roster:
            whose = self.working.in_each_row(step.key.roster)
        plain = step.like.kind == "number" and len(step.cases) == 1 and not (whose or step.when or step.label)
        title, text = self.working.title(step), joined([whose, self.working.of(step)])
        return joined([title, "=", text]) if plain else self.words.labelled(title, text)

    def _defined(self, late: bool) -> list[Entry]:
        """The values with labels, and the facts that are cited and have more to them than a label."""
        stated = day_figures(self.words)
        return [
            entry
            for entry in self._shown
            if (entry.key.kind == "value" and entry.label and entry.key.id not in stated)
            or entry.key == RUNNING
            or (
                isinstance(entry.source, Fact)
                and (entry.when or entry.source.text or entry.letter or entry.source.lasts)
            )
            if (TOTAL in self.sheet.needs[entry.key]) == late
        ]

    @property
    def terms_first(self) -> bool:
        """An ending speaks of something that is defined."""
        terms = {entry.key for entry in self._defined(False)}
        return any(entry.key in terms for entry in self._with_cited(self.sheet.of_kind("extra", "ending")))

    def _by_file(self, entries: list[Entry]) -> list[list[Entry]]:
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            groups.setdefault(entry.source.at().file if self.apart and entry.source else "", []).append(entry)
        return list(groups.values())

    def terms(self, *, late: bool = False) -> Iterator[Grid]:
        """`late` ones need the totals."""
        for entries in self._by_file(self._defined(late)):
            yield from showing([self._terms(entries, late)], *(entry.source for entry in entries))

    def _terms(self, entries: list[Entry], late: bool) -> Grid:
        rows, word = [], self.words.word
        for entry in entries:
            each_turn = self.words.word("score.each_turn", "Each turn.") if entry.key.timed else NOTHING
            whose = self.working.whose(entry) if entry.key.kind == "value" and not entry.explained else NOTHING
            rows.append((Cell(joined([whose, each_turn, self._worded(entry)]), lead=self.working.title(entry)),))
        title = word("work.after", "From the totals") if late else word("work.title", "What counts")
        return Grid(title=title, rows=tuple(rows), style="listed")

    def length(self) -> Iterator[Passage]:
        extras, endings = {int(e.key.id): self._worded(e) for e in self.sheet.of_kind("extra")}, []
        for id, ending in self.scenario.endings.items():
            entry = self.sheet.entries[Key("ending", id, ending.each_turn)]
            text = joined([self._worded(entry), self.words.line(ending.text)])
            endings.append(Cell(text, lead=self.working.title(entry), span=2))
        yield from length_passage(self.words, extras, endings, card=self.card)

    def scoring(self, most: int | None = None) -> Iterator[Grid]:
        """With more than `most` lines, a grid for each side."""
        every = [self.sheet.entries[Key("line", id, line.each_turn)] for id, line in self.scenario.scoring.items()]
        for lines in (parts := self._by_file(every)):
            yield from showing(self._scoring(lines, most, lines is parts[-1]), *(line.source for line in lines))

    def _scoring(self, lines: list[Entry], most: int | None, is_last: bool) -> Iterator[Grid]:
        words = self.words
        groups: dict[tuple[str, ...], list[Entry]] = {}
        for line in lines:
            assert isinstance(line.source, ScoringLine)
            groups.setdefault(words.sides_of(line.source.side), []).append(line)
        fixed = any(line.fixed for line in lines)
        rows: list[Row] = []
        for number, (sides, group) in enumerate(groups.items(), 1):
            everyone = set(sides) == set(self.scenario.sides)
            if len(groups) > 1 or not everyone:
                whose = words.word("forces.every_side", "Each side") if everyone else words.sides(sides)
                rows.append((Cell(whose, span=1 + fixed, style="group"),))
            for line in group:
                text = Cell(self._worded(line), lead=self.working.title(line))
                rows.append((text, Cell(self.working.fixed_points(line), style="points")) if fixed else (text,))
            if number == len(groups) or (most is not None and len(lines) > most):
                notes = [self._worded(self.sheet.entries[TOTAL])] if is_last else []
                notes += self._footnotes() if is_last and number == len(groups) else ()
                title = words.word("score.title", "Scoring")
                yield Grid(title=title, rows=tuple(rows), notes=tuple(filter(None, notes)), style="listed")
                rows = []

    def _footnotes(self) -> Iterable[Markup]:
        return self.working.footnotes(self._shown)

    def outcomes(self) -> Iterator[Block]:
        words, rows = self.words, list[Row]()
        for outcome in self.sheet.outcomes:
            label, text = self.working.title(outcome), self._worded(outcome)
            rows.append(
                (Cell(text, lead=label),) if self.listed else (Cell(label, scope="row", style="name"), Cell(text))
            )
        if self.scenario.no_winner and not rows:
            notes = () if self.scenario.scoring else self._footnotes()
            body = paragraph(joined([self.working.result_notes(), *notes]))
            yield Passage(title=words.word("outcome.title", "Result of the game"), body=body)
        if rows:
            head = (column_head(words.word("table.result", "Result")), column_head(words.word("outcome.when", "When")))
            yield Grid(
                title=words.word("outcome.title", "Result of the game"),
                body=paragraph(self.working.result_notes()),
                head=() if self.listed else (head,),
                rows=tuple(rows),
                notes=() if self.scenario.scoring else tuple(self._footnotes()),
                style="listed" if self.listed else "",
            )

    def closing(self) -> Iterator[Block]:
        """What is done with the scores afterwards."""
        words = self.words
        if conversion := self.scenario.conversion:
            body = paragraph(self._worded(self.sheet.entries[Key("tournament")]))
            passage = Passage(title=words.line(conversion.label), mark=words.mark(conversion), body=body)
            yield from showing([passage], conversion)
        if match := self.scenario.match:
            body = paragraph(match_working(words))
            passage = Passage(title=words.word("match.title", "The match"), mark=words.mark(match), body=body)
            yield from showing([passage], match)

    def rewards(self, section: str) -> Iterator[Grid]:
        words, working = self.words, self.working
        for entry in self.sheet.of_kind("reward"):
            if (reward := self.scenario.rewards[entry.key.id]).section != section:
                continue
            gains = [self.sheet.entries[read.value] for read in entry.unseen if read.value.kind == "gain"]
            fixed = any(gain.fixed for gain in gains or [entry])
            rows, first = [], self._worded(entry) if gains and entry.when else NOTHING
            for gain in gains or [entry]:
                text = self._worded(gain)
                lead = working.title(gain) if gains or not text else NOTHING
                rows.append((Cell(text, lead=lead), Cell(working.fixed_points(gain), style="points"))[: 1 + fixed])
            grid = Grid(
                title=words.labelled(words.word("reward.one", "Reward"), words.line(reward.label)),
                body=words.prose(reward.text) + paragraph(joined([working.whose(entry), first])),
                mark=words.mark(reward),
                rows=tuple(rows),
                notes=(self._worded(entry),) if gains and not first else (),
                style="listed",
            )
            yield from showing([grid], reward)

    def tables_without_cards(self) -> Iterator[Block]:
        cited = {form.value for entry in self._shown for form in entry.forms if form.operator == "look up"}
        chosen = {item for card in self.scenario.cards.values() for item in card.show}
        for id, table in self.scenario.tables.items():
            if id in cited and not table.on_card and f"table:{id}" not in chosen:
                yield from table_blocks(self.words, id, card=True)
