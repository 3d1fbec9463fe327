"""An order of battle as a compact list, and the words for where troops start and arrive."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from markupsafe import Markup, escape

from publisher.model.base import Expr, Text
from publisher.model.forces import Arrival, Command, Member, Placed, Roster
from publisher.model.quantity import Number, Quantity, Span
from publisher.render.colours import readable
from publisher.render.maps.labels.names import edge_name, kind_name
from publisher.render.views.blocks import NOTHING, Cell, Grid, Row
from publisher.render.views.game_text import GameText, capital, joined
from publisher.render.views.parts.unit_symbols import unit_symbol, with_symbol
from publisher.rules.forces.orders import NONE, ONE, Formation, is_just_a_name
from publisher.rules.forces.rosters import Ends
from publisher.rules.forces.units import Units
from publisher.rules.geometry.places import names_cells, places_of

_KEPT_WHOLE, _DEEPEST = 12, 4
"""Rows that stay on one page; steps of indenting."""


@dataclass(frozen=True, kw_only=True)
class TroopGrid(Grid):
    """A force's list, or stat lines. A row whose first cell has the style `leads` stays with the next."""

    layout: ClassVar[str] = "troops"
    fixed: bool = True
    colours: str = ""
    """A side's own, as CSS variables."""

    @property
    def long(self) -> bool:
        letters = sum(len(row[0].text.striptags()) for row in self.rows)
        return self.split or len(self.rows) > _KEPT_WHOLE or letters > 900


_WIDEST_SUM = 14
"""Letters. A longer total, with its budget, would widen the column of points."""


def in_colour(text: Markup, colour: str | None) -> Markup:
    return Markup('<span style="color:{}">{}</span>').format(readable(colour), text) if colour else text


def place_names(words: GameText, ids: tuple[str, ...], *, each_one: bool = False) -> Markup:
    """As the map calls them. Of several, the player chooses one; but cells may be for `each_one` of the pieces."""
    places, names = places_of(words.game), []
    for id in ids:
        if (place := places.get(id)) is None and names_cells(words.game, id):
            names.append(escape(id.upper().replace("-", "–")))
        elif place is None:
            names.append(escape(edge_name(words.translator, id)))
        elif place.name:
            names.append(words.line(place.name))
        elif place.side:
            kind = kind_name(words.translator, place.kind)
            names.append(words.word("map.owned", "{name} ({side})", name=kind, side=words.side(place.side)))
        else:
            names.append(escape(kind_name(words.translator, place.kind)))
    if each_one and all(names_cells(words.game, id) and id not in places for id in ids):
        return joined(names, ", ")
    return words.translator.listing(names, "or") if names else NOTHING


def arrival_roll(words: GameText, arrival: Arrival) -> Markup:
    if not arrival.needs:
        return NOTHING
    dice, needs = words.translator.quantity(arrival.roll), words.span(arrival.needs)
    return words.word(
        "order.roll_for", "Roll {dice} each time until they come: {needs} brings them on.", dice=dice, needs=needs
    )


def stat_of(words: GameText, stat: str | Expr | Text) -> Markup:
    if isinstance(stat, Text):
        return words.line(stat)
    if isinstance(stat, Expr):
        return words.signed(stat)
    signs = re.sub(r"(?<![\d+])-(?=\d)", "−", stat).replace("-", "–").replace('"', "″")
    return Markup('<span class="range">{}</span>').format(signs or "–")


def points_heading(words: GameText) -> Markup:
    return capital(words.line(words.game.system.points)) or words.word("order.points", "Points")


def model_count(words: GameText, count: Quantity) -> Markup:
    return words.word("order.count", "{count, plural, one {# model} other {# models}}", count=count)


def quantity_of(ends: Ends) -> Quantity:
    return Number(ends[0]) if ends[0] == ends[1] else Span(*ends)


def _sentence(words: Markup) -> Markup:
    return words if words.striptags().rstrip("†0123456789, \u00a0").endswith((".", "!", "?", "…")) else words + "."


def remarks(parts: list[Markup]) -> Markup:
    """Fragments that stand under one name. Where there are several, each is closed with a full stop."""
    given = [capital(part) for part in parts if part]
    return joined(map(_sentence, given)) if len(given) > 1 else joined(given)


class OrderList:
    def __init__(self, words: GameText, units: Units, order: Formation) -> None:
        self.words, self.units, self.order = words, units, order
        self.force = words.scenario.forces[order.path[0]]
        self.colour = words.colour(*self.force.side)
        lines = list(order.walk())
        self._priced = bool(self.force.points) or any(line.points for line in lines)
        # Where everything is a single model, a column of models would only repeat the counts.
        self._bodies = any(line.models != line.count for line in lines[1:] if not line.members)
        self._symbols = any(map(self._symbol, lines))

    def grid(self, whose: Markup) -> TroopGrid:
        words, force = self.words, self.force
        head = [Cell(words.word("order.troops", "Troops"), scope="col")]
        head += [Cell(words.word("order.models", "Models"), scope="col", style="sum")] * self._bodies
        head += [Cell(points_heading(words), scope="col", style="sum")] * self._priced
        title = words.line(force.name) or capital(whose)
        if force.name and force.side and whose.striptags() != title.striptags():
            title += Markup(' <span class="whose">{}</span>').format(whose)
        about = remarks(self._command(force))
        rows = [(Cell(about, span=len(head), style="command leads"),)] if about else []
        return TroopGrid(
            title=title,
            mark=words.mark(force),
            body=words.prose(force.text),
            head=(tuple(head),),
            rows=(*rows, *self._rows(self.order, 0, self._priced), self._total()),
            style="order",
            colours=words.colours(*force.side),
        )

    def _rows(self, above: Formation, depth: int, priced: bool) -> Iterator[Row]:
        for line in above.members:
            is_part = isinstance(line.node, Roster)
            attached = len(line.path) > len(above.path) + 1  # the leader of the troops in the row above
            style = f"depth-{min(depth + attached, _DEEPEST)}" + " leads" * bool(line.members)
            kind = ("formation " if depth == 0 else "subgroup ") * (line.is_group or is_part)
            cells = [Cell(self._entry(line, above), scope="row", style=kind + style)]
            cells += [Cell(self._number(line.models), style=kind + "sum")] * self._bodies
            cells += [Cell(self._points(line) if priced else NOTHING, style=kind + "sum")] * self._priced
            yield tuple(cells)
            priced_whole = isinstance(line.node, Member) and (line.node.cost or line.free)
            yield from self._rows(line, depth + 1, priced and not priced_whole)

    def _entry(self, line: Formation, above: Formation) -> Markup:
        words, node = self.words, line.node
        unit = self.units.known.get(line.unit or "")
        name, notes = self._counted(line), []
        if isinstance(node, Member):
            if line.leads:
                name = words.labelled(words.word("order.leader", "Leader"), Markup("<b>{}</b>").format(name))
            if line.optional and not above.optional:
                name += Markup(' <i class="role">({})</i>').format(words.word("forces.optional", "optional"))
            listed = unit.equipment if unit and line.unit not in self.units.described else ()
            kind = words.line(unit.name) if unit and node.name else NOTHING
            kind = NOTHING if f" {kind.striptags()} ".casefold() in f" {name.striptags()} ".casefold() else kind
            notes.append(joined([kind, *self._own_stats(line), *map(words.line, listed + node.equipment)], ", "))
        entry = Markup('<span class="troop">{}</span>').format(name)
        notes.append(words.line(node.text))
        for style, text in (("remark", remarks(notes)), ("remark orders", remarks(self._command(node)))):
            entry += Markup(' <span class="{}">{}</span>').format(style, text) if text else NOTHING
        if line.is_group and line.count != ONE:
            entry += Markup(' <i class="role">{}</i>').format(words.word("order.each", "each with:"))
        if self._symbol(line) or (self._symbols and isinstance(node, Member) and not line.is_group):
            return with_symbol(unit_symbol(words, self._symbol(line), self.colour), entry)
        return entry

    def posting(self, chain: Sequence[Formation]) -> Cell:
        """The last of these lines by itself: the groups that it is in, its number, and where it takes the field."""
        words, (*above, line) = self.words, chain
        assert isinstance(line.node, Member)
        led = [one for one in above[-1].members if one.path == line.path[:-1]]
        commands = (one.node for one in (line, *led, *reversed(above)) if isinstance(one.node, Placed))
        optional = words.word("forces.optional", "optional") if line.optional else NOTHING
        name = self._counted(line, always=not line.node.name)
        models = model_count(words, words.figures.quantity(line.node.models)) if line.node.models else NOTHING
        entry = joined([name, optional, models, *self._own_stats(line), *map(words.line, line.node.equipment)], ", ")
        place = next(filter(None, map(self._place, commands)), list[Markup]())
        lead = joined((self._counted(group) for group in above[1:] or above if group.name), " · ")
        return Cell(remarks([entry, words.line(line.node.text), *place]), lead=lead)

    def _own_stats(self, line: Formation) -> Iterator[Markup]:
        if isinstance(line.node, Member) and line.node.stats and line.unit:
            columns = self.units.profiles[self.units.profile_of(line.unit) or ""].stats
            for key, stat in line.node.stats.items():
                yield Markup("{}\u00a0<b>{}</b>").format(self.words.line(columns[key].name), stat_of(self.words, stat))

    def _counted(self, line: Formation, *, always: bool = False) -> Markup:
        words, node = self.words, line.node
        name = capital(words.line(line.name)) + words.mark(node)
        if isinstance(node, Member) and (always or line.count != ONE):
            count = words.amount(node.count) if node.count else self._number(ONE)
            return Markup("<b>{}</b>\u00a0×\u00a0{}").format(count, name)
        return name

    def _symbol(self, line: Formation) -> str | None:
        own = line.node.symbol if isinstance(line.node, Member) else None
        return own or (self.units.known[line.unit].symbol if line.unit else None)

    def _command(self, node: Roster | Member) -> list[Markup]:
        words, notes = self.words, list[Markup]()
        if not isinstance(node, Placed):
            return notes
        if isinstance(node, Command) and (leader := node.leader) and is_just_a_name(leader):
            name = Markup("<b>{}</b>").format(words.line(leader.name)) + words.mark(leader)
            notes.append(words.labelled(words.word("order.leader", "Leader"), name))
            notes.append(words.line(leader.text))
        return notes + self._place(node)

    def _place(self, node: Placed) -> list[Markup]:
        words = self.words
        if node.starts:
            return [
                words.labelled(words.word("order.starts", "Starts"), place_names(words, node.starts, each_one=True))
            ]
        return self._arrival(node.arrives) if node.arrives else []

    def _arrival(self, arrival: Arrival) -> list[Markup]:
        words = self.words
        if arrival.turn:
            turn = words.amount(arrival.turn)
            turn += "+" * bool(arrival.needs and isinstance(words.figures.quantity(arrival.turn), Number))
            when = words.word("order.arrives_in", "Arrives in turn {turn}", turn=turn)
        else:
            when = words.word("order.arrives", "Arrives later")
        when = Markup('<b class="arrival">{}</b>').format(when)
        where = place_names(words, arrival.places)
        said = (words.labelled(when, where) if where else when) + words.mark(arrival)
        return [said, arrival_roll(words, arrival), words.line(arrival.text)]

    def _number(self, ends: Ends) -> Markup:
        return escape(self.words.translator.quantity(quantity_of(ends)))

    def _points(self, line: Formation) -> Markup:
        node = line.node
        if isinstance(node, Roster):
            return self._spent(line.points, node.points)
        if line.free:
            return self.words.word("forces.free", "at no cost")
        spent = self._number(line.points) if line.points else Markup("–")
        spent = Markup("({})").format(spent) if line.optional and line.points else spent
        return spent + (self.words.figure_marks(node.cost) if node.cost else NOTHING)

    def _spent(self, points: Ends | None, budget: Expr | None) -> Markup:
        words = self.words
        if points and budget and quantity_of(points) != words.figures.quantity(budget):
            return words.word(
                "order.spent", "{spent} of {budget}", spent=quantity_of(points), budget=words.amount(budget)
            )
        return words.amount(budget) if budget else self._number(points) if points else NOTHING

    def _total(self) -> Row:
        words, order = self.words, self.order
        label = words.word("order.total", "In all")
        if any(line.optional for line in order.walk()):
            label = words.word("order.total_fixed", "In all, without options")
        if not self._bodies:
            count, plan = quantity_of(order.models), words.scenario.map
            pieces = (
                plan
                and plan.grid
                and words.word("order.pieces", "{count, plural, one {# piece} other {# pieces}}", count=count)
            )
            label = words.labelled(label, pieces or model_count(words, count))
        budget, points = self.force.points, order.points or NONE
        spent = self._spent(points, budget) if budget else self._spent(order.points, None)
        if budget and len(spent.striptags()) > _WIDEST_SUM:
            label, spent = Markup("{} ({})").format(label, spent), self._number(points)
        cells = [Cell(label, scope="row", style="in-all")]
        cells += [Cell(self._number(order.models), style="in-all sum")] * self._bodies
        return (*cells, *[Cell(spent, style="in-all sum")] * self._priced)
