"""The words that one panel has for its things and its dimensions."""

from fractions import Fraction
from functools import cached_property

from publisher.model.map import Feature
from publisher.model.quantity import Length, Span
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.labels.dimensions import MOST_POSITIONS, Dimension
from publisher.render.maps.labels.legend import Legend, Symbol
from publisher.render.maps.labels.names import (
    EXAMPLE_MARK,
    captioned,
    edge_name,
    full_name,
    kind_name,
    rolls_for,
    short_name,
)
from publisher.render.maps.panel import SCENERY, Panel
from publisher.rules.players import occasional_sides


class Wording:
    def __init__(self, panel: Panel, legend: Legend, *, among_others: bool) -> None:
        self.among_others = among_others
        self.panel, self.legend, self.translator = panel, legend, legend.translator
        self.game, self.figures = panel.site.ruler.game, panel.site.ruler.figures
        self.scenario, self.is_picture = self.game.scenario, panel.purpose in ("cover", "art")
        self.rolls = {} if self.is_picture else rolls_for(self.game, self.figures, self.translator)

    def _side(self, name: str) -> str | None:
        side = self.scenario.sides.get(self.panel.places[name].shape.side or "")
        return self.translator.plain(side.name) if side else None

    def _full_name(self, name: str) -> str:
        place, side = self.panel.places[name], self._side(name)
        brief = (
            None if self.panel.purpose == "page" or name in self._tagged else short_name(self.translator, place, side)
        )
        return (brief or full_name(self.translator, place, side)) + self._remarks(name)

    def _unit_name(self, name: str) -> str:
        own = self.panel.places[name].shape.name
        return (self.translator.plain(own) if own else kind_name(self.translator, "troops")) + self._remarks(name)

    def _is_tile(self, thing: Thing) -> bool:
        return bool(thing.cell) and thing.kind in SCENERY and not thing.spines

    @cached_property
    def _tagged(self) -> set[str]:
        return {id for id, place in self.panel.places.items() if isinstance(place.shape, Feature) and place.shape.tag}

    def _remarks(self, name: str) -> str:
        """Its roll, the turn in which it arrives, or the numbers of players at which it is used."""
        shape, posting = self.panel.places[name].shape, self.panel.stage.postings.get(name)
        remarks = [self.rolls.get(name)]
        if posting and posting.arrives and posting.arrives.turn:
            turn = self.translator.quantity(self.figures.quantity(posting.arrives.turn))
            turn += "+" * bool(posting.arrives.needs and turn.isdigit())
            remarks.append(self.translator.plain_word("turn.numbered", "turn {number}", number=turn))
        if shape.kind == "deployment" and not self.is_picture and (counts := self._occasional.get(shape.side or "")):
            remarks.append(self.translator.day.players(counts).striptags())
        return f" ({', '.join(said)})" if (said := [remark for remark in remarks if remark]) else ""

    @cached_property
    def _occasional(self) -> dict[str, tuple[int, ...]]:
        return occasional_sides(self.game, self.figures)

    @cached_property
    def _listed_positions(self) -> set[Dimension]:
        """Where there are too many to draw, each stands after its place's name in the legend."""
        positions = {one for one in self.panel.dimensions if one.role == "position"}
        radii = {
            one
            for one in self.panel.dimensions
            if one.role == "radius" and not self.panel.places[one.subjects[0]].shape.corner
        }
        return positions | radii if len(positions) > MOST_POSITIONS else set()

    @cached_property
    def _positions(self) -> dict[str, str]:
        found: dict[str, list[str]] = {}
        for one in filter(self._listed_positions.__contains__, self.panel.dimensions):
            length = self._figure(one)
            edge = (
                edge_name(self.translator, one.edge) if one.edge else self.translator.plain_word("map.radius", "radius")
            )
            words = captioned(self.translator, edge, length)
            found.setdefault(one.subjects[0], []).append(words + self.legend.marks(one.rulings))
        return {id: f" ({', '.join(measures)})" for id, measures in found.items()}

    def _whereabouts(self, name: str) -> str:
        """For a place that has no room even for a key."""
        ruler, measures = self.panel.site.ruler, []
        if name in self._positions or ruler.schematic or ruler.board:
            return ""
        for edge, reach in zip(("west", "south"), self.panel.places[name].pieces[0].centre, strict=True):
            words, length = edge_name(self.translator, edge), Length(Fraction(round(reach)), ruler.unit)
            measures.append(captioned(self.translator, words, self.translator.quantity(length)))
        return f" ({', '.join(measures)})"

    @cached_property
    def _alike(self) -> dict[Symbol, list[Thing]]:
        found: dict[Symbol, list[Thing]] = {}
        for thing in self.panel.things:
            found.setdefault(Symbol.of(thing), []).append(thing)
        return found

    def _is_told_by_its_symbol(self, thing: Thing) -> bool:
        """On a board a name would cover a cell, so it goes to the legend if nothing else looks the same."""
        if not self.panel.site.ruler.board:
            return False
        names = {self._full_name(other.id) for other in self._alike[Symbol.of(thing)]}
        return len({*thing.symbols}) == len(names) == 1

    def _words(self, thing: Thing) -> str:
        words = short_name(self.translator, self.panel.places[thing.id], self._side(thing.id)) or ""
        if thing.id in self.panel.stage.postings and (
            self.panel.purpose != "page" or (self._is_told_by_its_symbol(thing) and thing.id not in self._tagged)
        ):
            words = ""  # a card has no room for the order of battle
        words = words.removesuffix(EXAMPLE_MARK) if self.is_picture or self.panel.purpose == "task" else words
        remarks = self._remarks(thing.id)
        return words + remarks if words else remarks[2:-1]

    def _figure(self, dimension: Dimension) -> str:
        if dimension.role == "own" and (name := self.panel.places[dimension.subjects[0]].shape.name):
            return self.translator.plain(name)
        least, most = (value and self.translator.quantity(value) for value in (dimension.value, dimension.most))
        if dimension.role != "gap" or least == most:
            return least or ""
        if isinstance(low := dimension.value, Length) and isinstance(high := dimension.most, Length):
            return self.translator.quantity(Span(low.value, high.to(low.unit), unit=low.unit))
        bounds = [self.translator.plain_word("map.at_least", "min. {length}", length=least)] if least else []
        bounds += [self.translator.plain_word("map.at_most", "max. {length}", length=most)] if most else []
        return ", ".join(bounds)

    def list_dimension(self, dimension: Dimension) -> None:
        """In the legend, in place of a line on the map."""
        name = " – ".join(self._full_name(id).removesuffix(EXAMPLE_MARK) for id in dict.fromkeys(dimension.subjects))
        name += f" – {edge_name(self.translator, dimension.edge)}" if dimension.edge else ""
        if self.among_others and (variant := self.panel.site.layouts[-1].name):
            name = f"{self.translator.plain(variant)} · {name}"
        words = captioned(self.translator, name, self._figure(dimension))
        self.legend.add(Symbol("measure", self.panel.style.look(None), False), words, dimension.rulings)
