"""All that is said under one entry of the worksheet."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from publisher.model.facts import Fact
from publisher.model.figures import PLAYERS
from publisher.model.quantity import conversions
from publisher.model.scoring import Outcome, Value
from publisher.render.views.blocks import NOTHING
from publisher.render.views.game_text import capital, joined
from publisher.render.views.parts.day import agree_on, sitting_out, who_plays
from publisher.render.views.working.conditions import LIST_END
from publisher.render.views.working.names import letter_of
from publisher.render.views.working.turns import TurnNotes
from publisher.rules.scoring.forms import RUNNING, Form
from publisher.rules.worksheet.algebra import is_constant, minus
from publisher.rules.worksheet.entries import TOTAL, Case, Entry, Limit

_DRAW = re.compile(r"\b(?:drawn?|tied?|remis\w*|nulle?|nul|égalité|ничь\w+|вничью|нічи\w+)\b")


def _stem(name: str) -> str:
    """What is left of a side's name in any case or number."""
    word = max(name.casefold().split(), key=len, default="").removesuffix("ся")
    return word[: max(len(word) - 3, 4)].removesuffix("a") if word[3:] else word


def sentence(words: Markup) -> Markup:
    if last := re.search(r" (?=−?\d[^ <>]*$)", words):  # a figure is not left alone on the last line
        words = words[: last.start()] + "\u00a0" + words[last.end() :]
    return capital(words) + ("" if not words or words.endswith((LIST_END, ".")) else ".")


def _names_this_side(test: Form | None) -> Form | None:
    """The `x` of `x == side`."""
    simple = test and test.operator == "is" and [part.operator for part in test.parts] == ["read", "own"]
    return test.parts[0] if test and simple else None


class Working(TurnNotes):
    def title(self, entry: Entry) -> Markup:
        label = self.words.line(entry.label)
        if entry.key == TOTAL:
            return self.word("score.total", "Total")
        if entry.key == RUNNING:
            return self.label(entry)
        if entry.key.kind == "done":
            return Markup("{} ({})").format(self.word("task.fulfilled", "Fulfilled"), label)
        return joined([letter_of(entry), label]) + (self.words.mark(entry.source) if entry.source else NOTHING)

    def fixed_points(self, entry: Entry) -> Markup:
        """A line's points with their sign, if they are always the same."""
        return Markup("+" if entry.fixed.value > 0 else "") + self.constant(entry.fixed) if entry.fixed else NOTHING

    def of(self, entry: Entry) -> Markup:
        """But for a line's fixed points, which stand beside it."""
        self.speaking = entry
        worded = joined(self._sentences(entry))
        self.speaking = None
        return worded

    def _sentences(self, entry: Entry) -> Iterator[Markup]:
        source, turns = entry.source, self.which_turns(entry)
        if entry.key.kind == "tournament" and self.sheet.open_ended:
            yield self.word("work.over", "Only when the game is over.")
        if not entry.explained:
            yield turns
        if entry.key.kind == "extra":
            yield self._extra_turn(entry)
        elif entry.key.kind in ("ending", "outcome"):
            yield self._holding(entry)
        elif entry.fixed and not entry.explained:
            yield self._scored_if(entry.when) if entry.when else NOTHING
        else:
            yield self.only_if(entry.when) if entry.when else NOTHING
            yield from self._cases(entry)
            if entry.key.kind == "reward" and not entry.cases:
                yield self.word("reward.sum", "Add up all that was gained.")
        if entry.explained:
            yield turns
        yield from (self._limit(entry, limit) for limit in entry.limits)
        yield from (*self._notes(entry), *self.turn_notes(entry))
        if isinstance(source, Fact):
            yield self.settling(entry)
            yield Markup("({})").format(self.words.translator.quantity(source.roll)) if source.roll else NOTHING
            yield self.words.line(source.text)
        elif isinstance(source, Value) and entry.key.kind == "step":
            yield self.words.line(source.explain)
        elif isinstance(source, Outcome):
            yield from self._contest(entry, source)
        elif entry.key == TOTAL and source:
            yield self.words.mark(source)

    def settling(self, entry: Entry) -> Markup:
        """Of a fact that is settled before the game."""
        id = entry.key.id
        if id == PLAYERS and self.lowering.occasional:
            return joined([*who_plays(self.words), sitting_out(self.words)])
        return agree_on(self.words, id) if id in self.lowering.agreed and not self.lowering.choices(id) else NOTHING

    def whose(self, entry: Entry) -> Markup:
        """For an entry that does not stand under the sides' names, or in its roster."""
        return joined([self._sides(entry), self.in_each_row(entry.key.roster) if entry.key.roster else NOTHING])

    def _sides(self, entry: Entry) -> Markup:
        if not entry.sides:
            return NOTHING
        if len(entry.sides) < len(self.scenario.sides):
            return self.word("work.these_sides", "Only for: {sides}.", sides=self.words.sides(entry.sides))
        return self.word("work.each_side", "For each side.")

    def only_if(self, test: Form) -> Markup:
        if test.operator == "not":
            return self.word("sheet.skip_if", "Skip if {condition}.", condition=self.clause(test.parts[0]))
        return sentence(self.framed(test, lambda c: self.word("sheet.only_if", "Only if {condition}.", condition=c)))

    def _if(self, test: Form) -> Markup:
        return self.framed(test, lambda c: self.word("score.if", "If {condition}.", condition=c))

    def _scored_if(self, test: Form) -> Markup:
        if holder := _names_this_side(test):
            return self.word("work.goes_to", "Goes to the side named under {holder}.", holder=self.name(holder))
        return sentence(self._if(test))

    def _holding(self, entry: Entry) -> Markup:
        if not entry.cases:
            rest = self.sheet.ranked and len(self.sheet.outcomes) > 1 and entry.key == self.sheet.outcomes[-1].key
            return self.word("work.otherwise", "In any other case.") if rest else NOTHING
        return (
            self.holds(entry.cases[0].result, entry.like.sided)
            if entry.cases[0].result
            else self.words.line(entry.cases[0].explain)
        )

    def _extra_turn(self, entry: Entry) -> Markup:
        lead = self.word(
            "length.extra_if", "After turn {turn}, one more turn is played if this holds:", turn=int(entry.key.id)
        )
        return joined([lead, self._holding(entry)]) + (self.words.mark(entry.source) if entry.source else NOTHING)

    def holds(self, test: Form, for_any_side: bool = False) -> Markup:
        if for_any_side:
            return sentence(
                self.framed(
                    test, lambda c: self.word("work.any_side", "For at least one side, {condition}.", condition=c)
                )
            )
        return sentence(self.framed(test, lambda condition: condition))

    def _cases(self, entry: Entry) -> Iterator[Markup]:
        """A set of tasks has a case for each task, and they exclude each other."""
        for number, case in enumerate(entry.cases):
            result = self._result(entry, case)
            if case.test is None:
                text = self.word("work.else", "Otherwise: {result}", result=result) if number else result
            else:
                head = self._else_if(case.test) if number and entry.key.kind != "done" else self._if(case.test)
                if self.is_list(case.test):
                    text = joined([head, self.word("work.then", "Then: {result}", result=result)])
                else:
                    text = self.words.labelled(head, result)
            text = text if case.explain else sentence(text)
            yield Markup('<span class="case">{}</span>').format(text) if entry.cases[1:] else text

    def _else_if(self, test: Form) -> Markup:
        return self.framed(test, lambda c: self.word("work.else_if", "Otherwise, if {condition}.", condition=c))

    def _result(self, entry: Entry, case: Case) -> Markup:
        if (result := case.result) is None:
            return self.words.line(case.explain)
        if entry.key.kind == "line":
            return self.points(result)
        if entry.key.kind in ("gain", "reward"):
            return self.gain(result)
        if result.kind != "flag" or result.operator in ("constant", "held"):
            return self.operation(result)
        if self.ticks:
            return self.framed(result, lambda c: self.word("work.tick_if", "tick if {condition}", condition=c))
        return self.framed(result, lambda c: self.word("work.applies_if", "applies if {condition}", condition=c))

    def _limit(self, entry: Entry, limit: Limit) -> Markup:
        word, bound = self.word, self.atom(limit.bound)
        if (
            entry.key.kind == "reward"
            or not is_constant(limit.bound)
            or (entry.key != TOTAL and (limit.bound.value < 0) != limit.lower)
        ):
            if limit.lower:
                text = word("work.never_below", "never less than {bound}", bound=bound)
            else:
                text = word("work.never_above", "never more than {bound}", bound=bound)
            if limit.in_a_turn:
                return word("work.in_a_turn", "In one turn, {limit}.", limit=text)
            return word("work.in_all", "In all, {limit}.", limit=text)
        if entry.key == TOTAL and limit.lower:
            return word("score.floor", "A total below {n} counts as {n}.", n=bound)
        if entry.key == TOTAL:
            return word("score.ceiling", "A total above {n} counts as {n}.", n=bound)
        if limit.lower and limit.in_a_turn:
            return word("work.turn_loss", "Lose at most {cap} in a turn.", cap=self.points(minus(limit.bound)))
        if limit.lower:
            return word("work.loss", "Lose at most {cap} in the game.", cap=self.points(minus(limit.bound)))
        if limit.in_a_turn:
            return word("score.turn_cap", "At most {cap} in a turn.", cap=self.points(limit.bound))
        return word("score.cap", "At most {cap} in the game.", cap=self.points(limit.bound))

    def _notes(self, entry: Entry) -> Iterator[Markup]:
        forms = list(entry.forms)
        terms = (
            t for f in forms if f.operator in ("sum", "minus") and not self.of_every_side(f.parts) for t in f.parts
        )
        if any(term.kind == "flag" for term in terms):
            if self.ticks:
                yield self.word("work.tick_counts", "A tick counts as 1.")
            else:
                yield self.word("work.applies_counts", "What applies counts as 1.")
        if any(form.operator == "held" for form in forms):
            yield self.word("work.no_holder", "With nobody named there, that counts as 0, or as no.")
        rounded = [form.parts[0] for form in forms if form.operator in ("floor", "ceil")]
        if any(form.operator == "/" and form not in rounded for form in forms):
            yield self.word("work.exact", "Do not round.")
        for pair in conversions({form.unit for form in forms if form.unit}):
            yield joined(map(self.words.translator.quantity, pair), " = ") + "."
        yield from dict.fromkeys(note for form in forms if form.operator == "look up" for note in self._renamed(form))
        if entry.doubtful:
            yield self.word("work.doubtful", "Skip it if it cannot be worked out.")

    def _renamed(self, look_up: Form) -> Iterator[Markup]:
        """The options that a table has under other names."""
        for axis, part in enumerate(look_up.parts[:2]):
            heads = f"{look_up.value} {axis}"
            for vocabulary in part.vocabularies:
                for id in self.sheet.vocabularies[vocabulary]:
                    if id in self.sheet.vocabularies[heads] and (here := self.option(vocabulary, id)) != (
                        there := self.option(heads, id)
                    ):
                        yield self.word(
                            "work.renamed",
                            "In the table, {option} is {heading}.",
                            option=self.quoted(here),
                            heading=self.quoted(there),
                        )

    def _contest(self, entry: Entry, outcome: Outcome) -> Iterator[Markup]:
        for number, measure in enumerate(entry.measures):
            wins = self._wins(measure)
            if number > 1:
                yield self.word("work.still_level", "Among those still level, {rule}.", rule=wins)
            else:
                yield (
                    self.word("work.if_level", "Among sides that are level, {rule}.", rule=wins)
                    if number
                    else sentence(wins)
                )
        if outcome.everyone_loses:
            yield self.word("work.everyone_loses", "Everyone loses.")
        elif not outcome.best:
            yield self._winners(entry, outcome)
        if entry.measures and entry.key.id in self.sheet.ties:
            yield self.word("work.tie", "If sides are level in the end, it is a tie and they share the win.")
        if outcome.overrides and not self.sheet.ranked:
            labels = [self.quoted(self.words.line(self.scenario.outcomes[id].label)) for id in outcome.overrides]
            yield self.word(
                "outcome.overrides", "This comes before: {others}.", others=self.words.translator.listing(labels)
            )

    def _winners(self, entry: Entry, outcome: Outcome) -> Markup:
        """Unless its label already tells."""
        label, sides = self.label(entry).striptags().casefold(), self.scenario.sides
        stems = {id: _stem(self.words.translator.plain(side.name)) for id, side in sides.items()}
        named = {id for id, stem in stems.items() if re.search(rf"\b{re.escape(stem)}", label)}
        if outcome.winner:
            told, names = (
                named == {*outcome.winner},
                self.words.translator.listing(map(self.words.side, outcome.winner)),
            )
        else:
            contested = any(other.winner or other.best for other in self.scenario.outcomes.values())
            told, names = not contested or bool(_DRAW.search(label)), self.word("nobody", "nobody")
        return NOTHING if told else self.words.labelled(self.word("match.winner", "Winner"), names) + "."

    def _wins(self, measure: Form) -> Markup:
        if holder := _names_this_side(measure):
            return self.word("work.wins.named", "the side named under {holder} wins", holder=self.name(holder))
        if measure.kind == "flag":
            return self.word(
                "work.wins.if", "a side goes ahead of the rest if {condition}", condition=self.clause(measure)
            )
        if measure.operator == "minus":
            return self.word("work.wins.lowest", "the lowest {value} wins", value=self._measured(measure.parts[0]))
        if measure.value == TOTAL and measure.owner and measure.owner.operator == "own":
            return self.word("work.wins.total", "the highest total wins")
        return self.word("work.wins.highest", "the highest {value} wins", value=self._measured(measure))

    def _measured(self, measure: Form) -> Markup:
        if measure.value == TOTAL and measure.owner:
            whose = NOTHING if measure.owner.operator == "own" else Markup(" ({})").format(self.atom(measure.owner))
            return self.bare(measure) + whose
        return self.atom(measure)

    def footnotes(self, entries: Iterable[Entry]) -> Iterator[Markup]:
        """What a reader of these entries has to be told once."""
        entries = list(entries)
        cited = [self.sheet.entries[key] for entry in entries for key in entry.cited]
        if self.lowering.occasional or any(
            entry.when or (entry.sides and len(entry.sides) < len(self.scenario.sides)) for entry in cited
        ):
            yield self.word("work.skipped", "Whatever is skipped counts as 0, or as no.")
        if opponents := self.opponents(entries):
            pairs = (Markup("{} ({})").format(self.words.side(side), name) for side, name in opponents.items())
            yield joined(pairs, ", ") + "."

    def opponents(self, entries: Iterable[Entry]) -> dict[str, Markup]:
        """Each side's, if that does not go without saying."""
        sides = self.scenario.sides
        if len(sides) < 3 or not any(form.operator == "enemy" for entry in entries for form in entry.forms):
            return {}
        names = {id: self.words.side(side.enemy) for id, side in sides.items() if side.enemy}
        return {id: self.word("work.against", "opponent: {side}", side=name) for id, name in names.items()}

    def result_notes(self) -> Markup:
        judged = self.sheet.outcomes or not self.scenario.no_winner
        over = (
            judged
            and self.sheet.open_ended
            and self.word("work.result_over", "A result counts only when the game is over.")
        )
        first = self.sheet.ranked and self.word("work.first", "Take the first result that holds.")
        nobody = self.scenario.no_winner and self.word("work.nobody_wins", "This game has no winner.")
        return joined([nobody or "", over or "", first or ""])
