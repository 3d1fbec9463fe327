"""One game in one language: the small phrases that every document needs."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from markupsafe import Markup, escape

from publisher.model.base import Expr, Ruled, Text
from publisher.model.facts import Fact
from publisher.model.forces import Side
from publisher.model.prose import Named, Picture, Rule, Sequence, Slip, Step
from publisher.model.quantity import Quantity, Span
from publisher.model.scenario import Game
from publisher.model.scoring import Ending, Example, Outcome, Task, TaskSet, Value
from publisher.model.tables import Pool, Table
from publisher.render.colours import own_colours
from publisher.render.views.blocks import NO_PROSE, NOTHING, OddsBar
from publisher.rules.counts import legs_of
from publisher.rules.expressions.figures import Figures
from publisher.translate.text.prose import Prose, ProseBlock
from publisher.translate.text.readings import readings_of
from publisher.translate.text.translator import Translator

_WORDS_ONLY = (Named, Rule, Step, Sequence, Picture, Slip, Side, Fact, Value, Task, TaskSet, Ending, Outcome, Example)
"""Things that have no figures of their own."""
_SIDE_NAME = Markup('<span class="side-name"')


def capital(words: Markup) -> Markup:
    """Terms and tags are written in lower case, and some stand at the start of a line."""
    at = words.index(">") + 1 if words.startswith(_SIDE_NAME) else 0
    return words[:at] + words[at : at + 1].upper() + words[at + 1 :] if words[at : at + 1].isalpha() else words


def joined(parts: Iterable[Markup | str], between: str = " ") -> Markup:
    return escape(between).join(part for part in parts if part)


def paragraph(words: Markup) -> Prose:
    return Prose((ProseBlock("paragraph", words),) if words else ())


class GameText:
    def __init__(self, game: Game, translator: Translator, links: str | None = None) -> None:
        self.game, self.scenario, self.translator, self._links = game, game.scenario, translator, links
        self.figures = Figures(game)
        self.word = translator.word

    def anchor(self, kind: str, id: str) -> str:
        """The HTML id that references to this thing point at. Cards and sheets have none."""
        return f"{self._links}-{kind}-{id}" if self._links else ""

    def line(self, text: Text | None) -> Markup:
        return self.translator.line(text) if text else NOTHING

    def prose(self, text: Text | None) -> Prose:
        return self.translator.prose(text) if text else NO_PROSE

    def mark(self, *things: Ruled, after: Markup = NOTHING) -> Markup:
        """The marks of the things' rulings, but for one that the words before them already end with."""
        mark, last = self.translator.mark, after.rpartition("†")[2]
        fresh = [
            ruling
            for thing in things
            for ruling in thing.ruling
            if (own := mark([ruling], figure=not isinstance(thing, _WORDS_ONLY)))
            and not ("†" in after and own.endswith(Markup("†") + last))
        ]
        return mark(fresh)

    def marked(self, words: Markup, thing: Ruled) -> Markup:
        return words + self.mark(thing, after=words)

    def figure_marks(self, expr: Expr) -> Markup:
        rulings = self.figures.rulings(expr)
        return self.translator.mark(rulings) if rulings else NOTHING

    def amount(self, expr: Expr) -> Markup:
        """A constant, with the marks of the figures in it."""
        return self.each_value(expr, lambda value: escape(self.translator.quantity(value))) + self.figure_marks(expr)

    def each_value(self, expr: Expr, write: Callable[[Quantity], Markup]) -> Markup:
        """`3 (2 players) or 5 (4 players)`, if it is settled on the day."""
        readings = readings_of(self.figures, expr)
        tails = self.translator.day.tails(readings)
        return joined((write(reading.quantity) + tail for reading, tail in zip(readings, tails, strict=True)), "")

    def signed(self, expr: Expr) -> Markup:
        """The same, with the plus that was typed before it, as in a modifier."""
        amount = self.amount(expr)
        return Markup("+") * (expr.source.lstrip().startswith("+") and amount[:1].isdigit()) + amount

    def span(self, span: Span, shown: Span | None = None) -> Markup:
        """With the marks of the figures in `span`, even if it is `shown` in another form."""
        rulings = [self.figures.defined[end] for end in (span.low, span.high) if isinstance(end, str)]
        return escape(self.translator.quantity(shown or self.figures.span(span))) + self.mark(*rulings)

    def points(self, points: Expr | Quantity) -> Markup:
        """A budget, a cost or a total."""
        unit, marks = self.game.system.points, self.figure_marks(points) if isinstance(points, Expr) else NOTHING

        def priced(value: Quantity) -> Markup:
            number = escape(self.translator.quantity(value))
            if unit:
                return Markup("{}\u00a0{}").format(number, self.line(unit)) + marks
            return self.word("points.plain", "{number} pts", number=number + marks)

        return self.each_value(points, priced) if isinstance(points, Expr) else priced(points)

    def side(self, id: str) -> Markup:
        """It carries the side's colour, and each document's styles say where that shows."""
        if id not in self.scenario.sides:
            return self.word("forces.neutral", "Neutral")
        name, colours = self.line(self.scenario.sides[id].name), self.colours(id)
        return _SIDE_NAME + Markup(' style="{}">{}</span>').format(colours, name) if colours else name

    def colour(self, *sides: str | None) -> str | None:
        """Of what belongs to these sides: only a thing of one side has a colour."""
        return self.game.colours.get(sides[0] or "") if len(sides) == 1 else None

    def colours(self, *sides: str | None) -> str:
        return own_colours(self.colour(*sides))

    def sides(self, ids: Iterable[str]) -> Markup:
        return joined(map(self.side, ids), "\u00a0/ ")

    def sides_of(self, per: tuple[str, ...]) -> tuple[str, ...]:
        """The sides that a `per` or `side` key means."""
        return tuple(self.scenario.sides) if per in ((), ("side",)) else per

    def legs(self) -> list[Markup]:
        """The names of a match's legs. A single game is one leg without a name."""
        if not self.scenario.match:
            return [NOTHING]
        return [self.word("match.leg", "Leg {number}", number=n + 1) for n in range(legs_of(self.game))]

    def shows_chances(self, thing: Table | Pool | None = None) -> bool:
        return self.translator.chances if thing is None or thing.chances is None else thing.chances

    def percent(self, chance: Fraction | int) -> str:
        """Whole percentages, which never round to certainty or to nothing."""
        if 0 < chance < Fraction(1, 200):
            return "<" + self.translator.percent(Fraction(1, 100))
        if Fraction(199, 200) <= chance < 1:
            return ">" + self.translator.percent(Fraction(99, 100))
        return self.translator.percent(Fraction(chance))

    def odds(self, chance: Fraction | int, of: Table | Pool | None = None) -> OddsBar | None:
        return OddsBar(self.percent(chance), float(chance)) if self.shows_chances(of) else None

    def labelled(self, label: Markup, value: Markup | str) -> Markup:
        return self.word("labelled", "{label}: {value}", label=label, value=value)
