"""Puts one language's names and figures on a panel. What finds no room goes to the legend."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import cos, radians, sin

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.model.map import WITH_REACH
from publisher.render.maps.art.symbols import footprints
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.zones import ZONES
from publisher.render.maps.canvas import Canvas, Paint, circle, line, lozenge
from publisher.render.maps.labels.dimension_lines import dimension_spots, draw_rules, ring_spots
from publisher.render.maps.labels.dimensions import Dimension, Segment
from publisher.render.maps.labels.legend import Legend, Symbol, key_disc, key_label
from publisher.render.maps.labels.lettering import SMALLEST, Label
from publisher.render.maps.labels.margins import NORTH_MARK, north_mark
from publisher.render.maps.labels.names import captioned, edge_name
from publisher.render.maps.labels.placing import Placer, Spot, around, inside
from publisher.render.maps.labels.wording import Wording
from publisher.render.maps.mustering import INWARD, MOST_PIECES
from publisher.render.maps.panel import AREAS, FORBIDDEN, SCENERY, Panel, Rings
from publisher.render.maps.style import INK, NONE, WHITE

_ROOM_FOR_A_NAME = 260
"""Square millimetres. A map with less for each name has numbered keys for them all."""
_MOST_ALIKE = 40
ALONG = (0.5, 0.3, 0.7, 0.15, 0.85)


class Labeller(Wording):
    """Letters one panel."""

    def __init__(self, panel: Panel, legend: Legend, *, among_others: bool) -> None:
        super().__init__(panel, legend, among_others=among_others)
        self.label_maker = legend.label_maker
        self.placer, self.roomy = Placer(panel), panel.size > 0.85
        self.size = 2.85 if self.roomy else SMALLEST
        self.spots: list[Spot] = []
        self.leaders: list[Segment] = []
        self.rules: list[tuple[Segment, bool]] = []
        self.north: Spot | None = None
        self.crowded = False

    def svg(self, *, north: bool = False) -> str:
        """Place everything, most constrained first, and return it as SVG elements."""
        panel = self.panel
        zones = [thing for thing in panel.things if thing.kind == "deployment"]
        others = [thing for thing in panel.things if thing.kind not in ("deployment", "note", "dimension")]
        if self.is_picture:
            self._name_zones(zones if panel.purpose == "art" else [])
            return self._draw()
        self._mark_corners_and_edges()
        for thing in (thing for thing in panel.things if thing.kind == "note"):
            self._note(thing)
        # On a small map the figures matter more than the sides' names, which the legend can give.
        labelled = self._name_zones(zones) if self.roomy else set()
        for dimension in sorted(panel.dimensions, key=lambda one: len(one.segments) > 1):
            if dimension not in self._listed_positions:
                self._measure(dimension)
        labelled |= set() if self.roomy else self._name_zones(zones)
        if north:
            self._mark_north()
        by_size = sorted(others, key=lambda thing: (thing.kind in AREAS, thing.kind in SCENERY, thing.outline.area))
        self.crowded = sum(bool(self._words(thing)) for thing in others) * _ROOM_FOR_A_NAME > panel.width * panel.height
        labelled |= {
            thing.id for thing in by_size if not (self.crowded and thing.kind not in AREAS) and self._name(thing)
        }
        for thing in (*zones, *sorted(others, key=lambda thing: thing.kind in SCENERY)):
            self._explain(thing, thing.id in labelled)
        for rings in panel.rings:
            self._number_rings(rings)
        return self._draw()

    def _banner(self, words: str) -> Label:
        """A roll, in white on black."""
        if self.panel.style.low_ink:
            return self.label_maker.label(words, size=self.size, bold=True)
        return replace(self.label_maker.label(words, size=self.size, bold=True, colour=WHITE), plate=INK)

    def _corners(self, label: Label) -> Iterator[Spot]:
        x, y = label.width / 2 + 0.7, label.height / 2 + 0.7
        for rank, centre in enumerate(product((x, self.panel.width - x), (y, self.panel.height - y))):
            yield Spot(rank, label, (centre[0], centre[1]))

    def _mark_corners_and_edges(self) -> None:
        if (panel := self.panel).purpose == "task":
            return
        if roll := self.rolls.get(panel.site.variant or ""):
            choices = list(self._corners(self._banner(roll)))
            if not self._take(choices, FORBIDDEN) and not self._force(choices):
                self.legend.add(Symbol("measure", panel.style.look(None), False), roll)
        for edge, (dx, dy) in INWARD.items():
            if edge not in panel.site.shapes and (roll := self.rolls.get(edge)):
                label = self._banner(
                    {"north": "↓ {}", "south": "↑ {}", "west": "{} →", "east": "← {}"}[edge].format(roll)
                )
                across, down = (panel.width - label.width) / 2 - 0.7, (panel.height - label.height) / 2 - 0.7
                centres = [
                    (panel.width / 2 + across * (s * abs(dy) - dx), panel.height / 2 + down * (s * abs(dx) - dy))
                    for s in (0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45)
                    if 3.5 * label.width < panel.width
                ]
                spots = (Spot(n, label, at) for n, at in enumerate(centres))
                if not self._take(spots, FORBIDDEN):
                    words = f"{edge_name(self.translator, edge)} · {roll}"
                    self.legend.add(Symbol("entry", panel.style.look(None), False), words[0].upper() + words[1:])

    def _mark_north(self) -> None:
        """In a corner that has nothing else, if the map has no margin for it."""
        letter = self.label_maker.label(self.translator.plain_word("map.north", "N"), size=SMALLEST, bold=True)
        room = replace(letter, widths=(NORTH_MARK - 0.8,), disc=True)
        choices = [replace(spot, cost=(1, 2, 0, 3)[int(spot.cost)]) for spot in self._corners(room)]
        if spot := self.placer.place(choices, FORBIDDEN) or self.placer.force(choices):
            self.north = replace(spot, label=letter)

    def _note(self, thing: Thing) -> None:
        """Where its author put it, or as near as there is room."""
        words, (x, y) = self._words(thing), thing.centres[0]
        labels = [self.label_maker.label(*lines, size=self.size) for lines in self.label_maker.breaks(words)]
        spots = [Spot(label.width / 9, label, (x, y)) for label in labels]
        spots += (
            replace(spot, cost=spot.cost + 6)
            for label in labels
            for spot in around(thing.outline, label, 0, (2.5, 6, 11))
        )
        if not self._take(spots, FORBIDDEN) and self._key(thing, words):
            self.legend.add_keyed(words, self.panel.places[thing.id].shape.ruling)

    def _force(self, spots: Iterable[Spot]) -> Spot | None:
        return self._kept(self.placer.force(spots))

    def _take(self, spots: Iterable[Spot], limit: float) -> Spot | None:
        return self._kept(self.placer.place(spots, limit))

    def _kept(self, spot: Spot | None) -> Spot | None:
        if spot:
            self.spots.append(spot)
            self.leaders += [spot.rule] if spot.rule and spot.leader else []
        return spot

    def _name_zones(self, zones: list[Thing]) -> set[str]:
        """The sides' names are all of one size: the largest at which each has room."""
        limit, size = 17 if self.roomy else 12, self.size
        for large in (4.6, 3.9) if self.is_picture else (3.3,) if self.roomy else ():
            options = (list(self._lettered(zone, large, 0)) for zone in zones if not zone.faint and self._words(zone))
            if self.panel.purpose != "task" and all(
                any(self.placer.price(spot) < 7 for spot in spots) for spots in options
            ):
                size = large
                break
        return {zone.id for zone in zones if self._take(self._lettered(zone, size, 0), limit)}

    def _name(self, thing: Thing) -> bool:
        if thing.id in self._tagged and 1 < len(thing.pieces) <= MOST_PIECES and self._words(thing):
            return any([self._name(replace(thing, pieces=(piece,))) for piece in thing.pieces])  # noqa: C419 (all are set)
        sizes = [3.2] * (thing.kind in AREAS and self.roomy) + [self.size]
        spots = [spot for step, size in enumerate(sizes) for spot in self._lettered(thing, size, 3 * step)]
        return self._take(spots, 17 if self.roomy else 8) is not None

    def _lettered(self, thing: Thing, size: float, cost: float) -> Iterator[Spot]:
        """Every way to set a thing's name at one size."""
        if not (words := self._words(thing)):
            return
        plain = self.is_picture or thing.faint
        marks = "" if plain else self.legend.marks(self.panel.places[thing.id].shape.ruling)
        colour, fill = thing.look.colour if thing.kind in (*AREAS, "troops") else INK, ""
        if thing.kind == "deployment" and thing.look.banner and not thing.faint and not marks:
            fill, colour = thing.look.banner
        for lines in self.label_maker.breaks(words):
            label = self.label_maker.label(*lines, size=size, bold=not thing.faint, colour=colour, marks=marks)
            label = replace(label, plate=fill)
            yield from self._spots(thing, label, cost + 1.3 * (len(lines) - 1), far=self.roomy)

    def _targets(self, thing: Thing) -> list[BaseGeometry]:
        """What a label may stand next to."""
        if thing.spines and thing.kind in ("road", "water", "line"):
            reach = max(thing.outline.area / thing.outline.length, 0.2)
            return [thing.spines[0].interpolate(share, normalized=True).buffer(reach, quad_segs=2) for share in ALONG]
        if len(thing.pieces) == 1 and thing.kind in WITH_REACH and not thing.outline.area:
            return footprints(thing)
        if thing.id in self.panel.stage.postings and not self.panel.site.ruler.board:
            return [shapely.union_all(self.panel.footprints[thing.id]).envelope]
        reaches = [piece.outline for piece in thing.pieces if piece.outline.area] * (thing.kind in WITH_REACH)
        return [*self.panel.footprints[thing.id][:4], *reaches[:4]]

    def _spots(self, thing: Thing, label: Label, cost: float, *, far: bool) -> Iterator[Spot]:
        if thing.kind in AREAS and thing.outline.area:
            for area, middle in self.panel.clearings[thing.id]:
                middle = (middle[0], area.bounds[1] + label.height) if thing.kind == "section" else middle
                yield from inside(area, middle, label, cost)
                left, top, right, bottom = area.bounds
                if bottom - top > 1.4 * (right - left) and not label.disc and len(label.lines) == 1:
                    yield from inside(area, middle, replace(label, upright=True), cost + 3.5)
            if thing.kind in ZONES and not (label.disc or thing.faint):
                return
            cost += 4
        if thing.kind in ("road", "water"):
            for spot in (one.interpolate(share, normalized=True) for one in thing.spines for share in ALONG):
                yield Spot(cost, label, (spot.x, spot.y), within=thing.outline)
            cost += 3.5
        reaches = (2.5, 5, 8.5, 13) if far else (1.8, 4) if label.disc or self.roomy else (1.8,)
        for rank, target in enumerate(self._targets(thing)):
            spots = around(target, label, cost + rank * 0.2, reaches)
            # Beside a tile or a house, it would seem to belong to the ground on which it stands.
            must_point = self._is_tile(thing) or (label.disc and thing.kind == "building")
            yield from (spot for spot in spots if spot.leader or not must_point)

    def _explain(self, thing: Thing, labelled: bool) -> None:
        """Give a thing its legend entry: by its symbol, or by a key if another thing looks the same."""
        panel, symbol = self.panel, Symbol.of(thing)
        shape, words = panel.places[thing.id].shape, self._full_name(thing.id) + self._positions.get(thing.id, "")
        alike = [other for other in self._alike[symbol][:_MOST_ALIKE] if other is not thing]
        if thing.id in panel.stage.postings:
            if panel.purpose == "card" and self._is_told_by_its_symbol(thing):  # the sides' colours are told once
                self.legend.add(replace(symbol, symbol="-", later=False, pips=0), self._side(thing.id) or "")
                self.legend.add(replace(symbol, look=panel.style.look(None), owned=False), self._unit_name(thing.id))
            elif panel.purpose == "page" and (
                self._is_told_by_its_symbol(thing) or (labelled and thing.id in self._tagged)
            ):
                self.legend.add(symbol, words)
            elif shape.name and not labelled and panel.purpose == "page" and self._key(thing, words):
                self.legend.add_keyed(words, ())
            return
        if panel.purpose == "task" or (panel.purpose == "card" and panel.is_scenery(thing.id)):
            return
        if thing.id in self._tagged and labelled:
            self.legend.add(symbol, words, shape.ruling)
        elif not shape.name and thing.id not in self._positions and not (self._remarks(thing.id) and not labelled):
            # Of several roads or arrows alike, an author names only the first.
            named = [other for other in alike if panel.places[other.id].shape.name]
            if not labelled and not (named and thing.kind in ("road", "water", "entry", "exit") and not shape.ruling):
                self.legend.add(symbol, words, shape.ruling)
            elif labelled and panel.purpose == "page":
                self.legend.add(symbol, words)
        elif labelled:
            several = len(panel.footprints[thing.id]) > 1 and (not thing.cell or thing.kind in WITH_REACH)
            several |= thing.id in self._positions
            if several or (thing.kind in ZONES and panel.purpose == "page"):
                self.legend.add(symbol, words)
        elif panel.site.ruler.board and thing.kind not in AREAS and any(self._full_name(o.id) != words for o in alike):
            cells = panel.site.ruler.board.listing(panel.places[thing.id].cells)  # a key would cover a cell
            self.legend.add(symbol, f"{words} ({cells})" if cells else words, shape.ruling)
        elif thing.kind != "area" and all(self._full_name(other.id) == words for other in alike):
            self.legend.add(symbol, words, shape.ruling)
        elif self._key(thing, words):
            self.legend.add_keyed(words, shape.ruling)
        else:
            self.legend.add(symbol, words + self._whereabouts(thing.id), shape.ruling)

    def _key(self, thing: Thing, words: str) -> bool:
        label = key_label(self.label_maker, self.legend.key_for(words))
        (x, y), on_it = thing.centres[0], self.crowded and thing.kind in SCENERY and not thing.spines
        middle = [Spot(0, label, (x, y))] * (on_it and bool(shapely.intersects_xy(thing.outline, x, y)))
        if self._take(middle, FORBIDDEN) or self._take(self._spots(thing, label, 0, far=False), FORBIDDEN):
            return True
        further = list(around(self.panel.footprints[thing.id][0], label, 0, (2.5, 6, 8.5, 12, 16, 21)))
        return bool(self._take(further, FORBIDDEN) or self._force(further))

    def _measure(self, dimension: Dimension) -> None:
        words = self._figure(dimension)
        label = self.label_maker.label(words, size=self.size, marks=self.legend.marks(dimension.rulings))
        if spot := self._take(dimension_spots(dimension, label), FORBIDDEN):
            assert spot.rule
            self.rules.append((spot.rule, dimension.role != "radius"))
        else:
            self.list_dimension(dimension)

    def _number_rings(self, rings: Rings) -> None:
        style, table = self.panel.style, self.scenario.tables[rings.table]
        figures = [self.translator.quantity(length) for length, _ in rings.radii]
        labels = [self.label_maker.label(words, size=SMALLEST, bold=True) for words in figures]
        bearing = min(range(0, 360, 15), key=lambda bearing: self._crowding(rings, labels, bearing))
        placed = [
            self._take(ring_spots(rings.centre, radius, label, bearing), 15)
            for (_, radius), label in zip(rings.radii, labels, strict=True)
            if self.roomy
        ]
        words = self.translator.plain(table.name)
        if not placed or not all(placed):
            words = captioned(self.translator, words, "\u00a0· ".join(figures))
        self.legend.add(Symbol("rings", style.look(None), False), words)

    def _crowding(self, rings: Rings, labels: list[Label], bearing: float) -> float:
        (x, y), dx, dy = rings.centre, cos(radians(bearing)), sin(radians(bearing))
        spots = [Spot(0, label, (x + r * dx, y + r * dy)) for (_, r), label in zip(rings.radii, labels, strict=True)]
        return sum(min(self.placer.price(spot), 20) for spot in spots) - abs(dy) if self.roomy else 0

    def _draw(self) -> str:
        canvas, casing = Canvas(), self.panel.style.casing
        draw_rules(canvas, self.rules, casing)
        canvas.add(Paint(stroke=casing or NONE, width=0.5), map(line, self.leaders))
        canvas.add(Paint(stroke=INK, width=0.16), map(line, self.leaders))
        canvas.add(Paint(INK), [circle(end, 0.3) for _, end in self.leaders])
        for colour, box in sorted((spot.label.plate or WHITE, spot.box) for spot in self.spots if not spot.label.disc):
            canvas.add(Paint(colour), lozenge(box))
        texts = (key_disc(one.label, one.centre) if one.label.disc else one.label.svg(one.centre) for one in self.spots)
        return str(canvas) + "".join(texts) + (north_mark(self.north.label, self.north.centre) if self.north else "")
