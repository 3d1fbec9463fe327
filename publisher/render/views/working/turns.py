"""What is said of an entry that goes from turn to turn."""

from collections.abc import Iterator

from markupsafe import Markup

from publisher.model.facts import Fact
from publisher.model.scoring import Ending, ScoringLine, Value
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import joined
from publisher.render.views.working.rosters import RosterSums
from publisher.rules.scoring.forms import RUNNING, Form
from publisher.rules.worksheet.entries import Entry


class TurnNotes(RosterSums):
    def which_turns(self, entry: Entry) -> Markup:
        source, word, lowering = entry.source, self.word, self.lowering
        played = (
            word("work.played", "Only turns that were played count.")
            if lowering.clock or lowering.can_stop
            else NOTHING
        )
        if isinstance(source, ScoringLine) and source.each_turn:
            if not source.from_turn:
                return joined([word("score.each_turn", "Each turn."), played])
            first = self.words.amount(source.from_turn)
            return joined([word("score.from_turn", "Each turn, from turn {turn}.", turn=first), played])
        goes_on = (isinstance(source, Value) and source.each_turn) or (isinstance(source, Fact) and source.lasts)
        return played if goes_on else NOTHING

    def noting_title(self) -> Markup:
        """Over the facts."""
        s = self.scenario
        things: list[Value | Ending] = [*s.values.values(), *s.endings.values()]
        if any(thing.each_turn for thing in things) or any(fact.lasts for fact in s.facts.values()):
            return self.word("sheet.during", "During the game and at its end")
        return self.word("sheet.facts", "At the end of the game")

    def turn_notes(self, entry: Entry) -> Iterator[Markup]:
        word, source = self.word, entry.source
        if entry.key == RUNNING:
            yield word(
                "work.running.how",
                "Add up the points that are scored each turn, from the first to this one, within their limits.",
            )
        if isinstance(source, Ending) and source.each_turn:
            yield word("work.stops", "Check at the end of each turn: the game stops the first time that it holds.")
        if isinstance(source, Fact) and source.lasts:
            yield word("work.lasts", "An answer lasts until another is noted.")
        if entry.start:
            yield word("work.start", "Before the game: {value}.", value=self.atom(entry.start))
        earlier = [form for form in entry.forms if form.turn == "before"]
        if any(self.sheet.entries[read.value].start is None for read in earlier):
            yield word("work.no_start", "Before the game, that is 0, no, or nobody.")
        if self.ticks and any(self._stands_below(read, entry) for read in earlier):
            yield word("work.in_step", "Fill in all the boxes numbered 1, then all those numbered 2, and so on.")

    def _stands_below(self, read: Form, entry: Entry) -> bool:
        """Each side's boxes are a row of their own."""
        if read.value == entry.key:
            return read.owner is not None and read.owner.operator != "own"
        keys = list(self.sheet.entries)
        return keys.index(read.value) > keys.index(entry.key)
