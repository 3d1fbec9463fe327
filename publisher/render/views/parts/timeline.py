"""Events and arrivals, turn by turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from publisher.model.quantity import Dice, Span
from publisher.render.views.blocks import NOTHING, Cell, Grid
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.orders import arrival_roll, place_names
from publisher.render.views.parts.tables import column_head
from publisher.rules.forces.orders import ONE, Reinforcement, arrivals_of
from publisher.rules.timeline import turns_of


@dataclass(frozen=True)
class Happening:
    first: int
    last: int | None
    """None if it goes on to the end of the game."""
    name: Markup
    text: Markup
    brief: Markup
    """For the turn track."""
    once: bool = False
    """It happens in only one of its turns, and the track shows it in the first."""

    def is_in(self, turn: int) -> bool:
        return turn == self.first if self.once else self.first <= turn <= (self.last or turn)


def happenings(words: GameText) -> list[Happening]:
    """In the order of their turns."""
    found = []
    for event in words.scenario.timeline.values():
        name, text = words.line(event.name), words.line(event.text) + words.mark(event)
        brief = name + words.mark(event) if name else text
        found += [Happening(first, last, name, text, brief) for first, last in turns_of(event, words.figures)]
    found += [_arrival(words, arrival) for arrival in arrivals_of(words.game, figures=words.figures)]
    return sorted(found, key=lambda happening: happening.first)


def _arrival(words: GameText, troops: Reinforcement) -> Happening:
    line = troops.formation
    name = capital(words.line(line.name))
    if line.count != ONE and line.count[0] == line.count[1]:
        name = Markup("{}\u00a0×\u00a0{}").format(words.translator.number(line.count[0]), name)
    whose = words.sides(troops.sides) if len(troops.sides) < len(words.scenario.sides) else NOTHING
    who = words.word("map.owned", "{name} ({side})", name=name, side=whose) if name and whose else name or whose
    arrives, place = words.word("timeline.arrival", "Arrival"), place_names(words, troops.arrival.places)
    brief = (words.labelled(arrives, who) if who else arrives) + words.mark(troops.arrival)
    if line.optional:
        brief = joined([brief, words.word("forces.optional", "optional")], ", ")
    where = words.word("timeline.where", "Where: {place}.", place=place) if place else NOTHING
    turn, roll = troops.arrival.turn, arrival_roll(words, troops.arrival)
    if turn and isinstance(words.figures.quantity(turn), Dice):
        roll = joined([words.word("order.arrives_in", "Arrives in turn {turn}", turn=words.amount(turn)) + ".", roll])
    text = joined([roll, where, words.line(troops.arrival.text)])
    return Happening(troops.turn, troops.last, brief, text, brief + "?" * (troops.turn != troops.last), once=True)


def timeline_grid(words: GameText) -> Iterator[Grid]:
    """Arrivals alone are not worth a list of their own until there are two."""
    listed, rows, before = happenings(words), [], None
    if not words.scenario.timeline and not listed[1:]:
        return
    for each in listed:
        span = Span(Fraction(each.first), Fraction(each.last) if each.last else None)
        when = Markup.escape(words.translator.quantity(span)) if span != before else NOTHING
        rows.append((Cell(when, scope="row", style="number"), Cell(each.text, lead=each.name)))
        before = span
    head = (column_head(words.word("sheet.turn", "Turn"), "number"), column_head(words.word("timeline.event", "Event")))
    yield Grid(title=words.word("timeline.title", "Timeline"), head=(head,), rows=tuple(rows), style="timeline")
