"""Puts one language's names and figures on a panel. What finds no room goes to the legend."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import cos, radians, sin

from shapely.geometry.base import BaseGeometry

from publisher.model.quantity import Length, Span
from publisher.render.maps.art.painting import WITH_REACH
from publisher.render.maps.art.thing import Thing
from publisher.render.maps.art.zones import ZONES
from publisher.render.maps.canvas import Canvas, Paint, circle, line, rectangle
from publisher.render.maps.labels.dimension_lines import dimension_spots, draw_rules, ring_spots
from publisher.render.maps.labels.dimensions import Dimension, Segment
from publisher.render.maps.labels.legend import EXAMPLE_MARK, Legend, Symbol, full_name, key_disc, key_label, short_name
from publisher.render.maps.labels.lettering import SMALLEST, Label
from publisher.render.maps.labels.placing import Placer, Spot, around, inside
from publisher.render.maps.panel import FORBIDDEN, Panel, Rings
from publisher.render.maps.style import INK

AREAS = (*ZONES, "area")
ALONG = (0.5, 0.3, 0.7, 0.15, 0.85)


class Labeller:
    """Letters one panel."""

    def __init__(self, panel: Panel, legend: Legend, *, among_others: bool) -> None:
        self.among_others = among_others
        self.panel, self.legend, self.translator, self.label_maker = (
            panel,
            legend,
            legend.translator,
            legend.label_maker,
        )
        self.placer, self.roomy = Placer(panel), panel.size > 0.85
        self.size = 2.85 if self.roomy else SMALLEST
        self.spots: list[Spot] = []
        self.leaders: list[Segment] = []
        self.rules: list[tuple[Segment, bool]] = []
        self.scenario = panel.site.ruler.game.scenario

    def svg(self) -> str:
        """Place everything, most constrained first, and return it as SVG elements."""
        panel = self.panel
        zones = [thing for thing in panel.things if thing.kind == "deployment"]
        others = [thing for thing in panel.things if thing.kind != "deployment"]
        # On a small map the figures matter more than the sides' names, which the legend can give.
        names_first = self.roomy or panel.purpose == "cover"
        labelled = self._name_zones(zones) if names_first else set()
        if panel.purpose != "cover":
            for dimension in sorted(panel.dimensions, key=lambda one: len(one.segments) > 1):
                self._measure(dimension)
            labelled |= set() if names_first else self._name_zones(zones)
            by_size = sorted(others, key=lambda thing: (thing.kind in AREAS, thing.outline.area))
            labelled |= {thing.id for thing in by_size if self._name(thing)}
            for thing in panel.things:
                self._explain(thing, thing.id in labelled)
            for rings in panel.rings:
                self._number_rings(rings)
        return self._draw()

    def _side(self, name: str) -> str | None:
        side = self.scenario.sides.get(self.panel.places[name].shape.side or "")
        return self.translator.plain(side.name) if side else None

    def _full_name(self, name: str) -> str:
        place, side = self.panel.places[name], self._side(name)
        brief = None if self.panel.purpose == "page" else short_name(self.translator, place, side)
        return brief or full_name(self.translator, place, side)

    def _take(self, spots: Iterable[Spot], limit: float) -> Spot | None:
        if spot := self.placer.place(spots, limit):
            self.spots.append(spot)
            self.leaders += [spot.rule] if spot.rule and spot.leader else []
        return spot

    def _name_zones(self, zones: list[Thing]) -> set[str]:
        """The sides' names are all of one size: the largest at which each has room."""
        limit, size = 17 if self.roomy else 12, self.size
        for large in (3.9, 3.3) if self.roomy else (3.0,):
            options = (list(self._lettered(zone, large, 0)) for zone in zones if not zone.faint and self._words(zone))
            if self.panel.purpose != "task" and all(
                any(self.placer.price(spot) < (3.4 if self.roomy and large > 3.5 else 7) for spot in spots)
                for spots in options
            ):
                size = large
                break
        return {zone.id for zone in zones if self._take(self._lettered(zone, size, 0), limit)}

    def _name(self, thing: Thing) -> bool:
        sizes = [3.2] * (thing.kind in AREAS and self.roomy) + [self.size]
        spots = [spot for step, size in enumerate(sizes) for spot in self._lettered(thing, size, 3 * step)]
        return self._take(spots, 17 if self.roomy else 8) is not None

    def _words(self, thing: Thing) -> str:
        words = short_name(self.translator, self.panel.places[thing.id], self._side(thing.id)) or ""
        return words.removesuffix(EXAMPLE_MARK) if self.panel.purpose in ("cover", "task") else words

    def _lettered(self, thing: Thing, size: float, cost: float) -> Iterator[Spot]:
        """Every way to set a thing's name at one size."""
        if not (words := self._words(thing)):
            return
        plain = self.panel.purpose == "cover" or thing.faint
        marks = "" if plain else self.legend.marks(self.panel.places[thing.id].shape.ruling)
        colour = thing.look.colour if thing.kind in AREAS else INK
        for lines in self.label_maker.breaks(words):
            label = self.label_maker.label(*lines, size=size, bold=not thing.faint, colour=colour, marks=marks)
            yield from self._spots(thing, label, cost + 1.3 * (len(lines) - 1), far=self.roomy)

    def _targets(self, thing: Thing) -> list[BaseGeometry]:
        """What a label may stand next to."""
        if thing.spines and thing.kind in ("road", "water", "line"):
            reach = max(thing.outline.area / thing.outline.length, 0.2)
            return [thing.spines[0].interpolate(share, normalized=True).buffer(reach, quad_segs=2) for share in ALONG]
        reaches = [piece.outline for piece in thing.pieces if piece.outline.area] * (thing.kind in WITH_REACH)
        return [*self.panel.footprints[thing.id][:4], *reaches[:4]]

    def _spots(self, thing: Thing, label: Label, cost: float, *, far: bool) -> Iterator[Spot]:
        if thing.kind in AREAS and thing.outline.area:
            for area, middle in self.panel.clearings[thing.id]:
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
            yield from around(target, label, cost + rank * 0.2, reaches)

    def _explain(self, thing: Thing, labelled: bool) -> None:
        """Give a thing its legend entry: by its symbol, or by a key if another thing looks the same."""
        panel, symbol = self.panel, Symbol.of(thing)
        shape, words = panel.places[thing.id].shape, self._full_name(thing.id)
        alike = [other for other in panel.things if Symbol.of(other) == symbol and other is not thing]
        if panel.purpose == "task" or (panel.purpose == "card" and panel.is_scenery(thing.id)):
            return
        if not shape.name:
            # Of several roads or arrows alike, an author names only the first.
            named = [other for other in alike if panel.places[other.id].shape.name]
            if not labelled and not (named and thing.kind in ("road", "water", "entry", "exit") and not shape.ruling):
                self.legend.add(symbol, words, shape.ruling)
            elif labelled and panel.purpose == "page":
                self.legend.add(symbol, words)
        elif labelled:
            several = len(panel.footprints[thing.id]) > 1
            if several or (thing.kind in ZONES and panel.purpose == "page"):
                self.legend.add(symbol, words)
        elif (thing.kind == "area" or any(self._full_name(other.id) != words for other in alike)) and self._key(
            thing, words
        ):
            self.legend.add_keyed(words, shape.ruling)
        else:
            self.legend.add(symbol, words, shape.ruling)

    def _key(self, thing: Thing, words: str) -> bool:
        label = key_label(self.label_maker, self.legend.key_for(words))
        return self._take(self._spots(thing, label, 0, far=False), FORBIDDEN) is not None

    def _figure(self, dimension: Dimension) -> str:
        least, most = (value and self.translator.quantity(value) for value in (dimension.value, dimension.most))
        if dimension.role != "gap" or least == most:
            return least or ""
        if isinstance(low := dimension.value, Length) and isinstance(high := dimension.most, Length):
            return self.translator.quantity(Span(low.value, high.to(low.unit), unit=low.unit))
        bounds = [self.translator.plain_word("map.at_least", "min. {length}", length=least)] if least else []
        bounds += [self.translator.plain_word("map.at_most", "max. {length}", length=most)] if most else []
        return ", ".join(bounds)

    def _measure(self, dimension: Dimension) -> None:
        words = self._figure(dimension)
        label = self.label_maker.label(words, size=self.size, marks=self.legend.marks(dimension.rulings))
        if spot := self._take(dimension_spots(dimension, label), FORBIDDEN):
            assert spot.rule
            self.rules.append((spot.rule, dimension.role != "radius"))
        else:
            name = " – ".join(
                self._full_name(name).removesuffix(EXAMPLE_MARK) for name in dict.fromkeys(dimension.subjects)
            )
            if self.among_others and (variant := self.panel.site.layouts[-1].name):
                name = f"{self.translator.plain(variant)} · {name}"
            words = self.translator.plain_word("map.measure", "{name}: {length}", name=name, length=words)
            self.legend.add(Symbol("measure", self.panel.style.look(None), False), words, dimension.rulings)

    def _number_rings(self, rings: Rings) -> None:
        style, table = self.panel.style, self.scenario.tables[rings.table]
        figures = [self.translator.quantity(length) for length, _ in rings.radii]
        labels = [self.label_maker.label(words, size=SMALLEST, bold=True, colour=style.accent) for words in figures]
        bearing = min(range(0, 360, 15), key=lambda bearing: self._crowding(rings, labels, bearing))
        placed = [
            self._take(ring_spots(rings.centre, radius, label, bearing), 15)
            for (_, radius), label in zip(rings.radii, labels, strict=True)
            if self.roomy
        ]
        words = self.translator.plain(table.name)
        if not placed or not all(placed):
            words = self.translator.plain_word(
                "map.measure", "{name}: {length}", name=words, length="\u00a0· ".join(figures)
            )
        self.legend.add(Symbol("rings", style.look(None), False), words)

    def _crowding(self, rings: Rings, labels: list[Label], bearing: float) -> float:
        (x, y), dx, dy = rings.centre, cos(radians(bearing)), sin(radians(bearing))
        spots = [Spot(0, label, (x + r * dx, y + r * dy)) for (_, r), label in zip(rings.radii, labels, strict=True)]
        return sum(min(self.placer.price(spot), 20) for spot in spots) - abs(dy) if self.roomy else 0

    def _draw(self) -> str:
        canvas = Canvas()
        draw_rules(canvas, self.rules)
        canvas.add(Paint(stroke=INK, width=0.16), map(line, self.leaders))
        canvas.add(Paint(INK), [circle(end, 0.3) for _, end in self.leaders])
        plates = [(self.placer.backing(spot), spot.box) for spot in self.spots if not spot.label.disc]
        for colour, box in sorted(plates):
            canvas.add(Paint(colour), rectangle(box))
        texts = (key_disc(one.label, one.centre) if one.label.disc else one.label.svg(one.centre) for one in self.spots)
        return str(canvas) + "".join(texts)
