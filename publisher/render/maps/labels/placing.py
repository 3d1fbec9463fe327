"""Finds room for labels: never on each other, on a symbol or off the table, and on as little else as possible."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import dist

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.canvas import XY, Box
from publisher.render.maps.labels.dimensions import Segment
from publisher.render.maps.labels.lettering import Label
from publisher.render.maps.panel import FORBIDDEN, Panel

CLEARANCE = 0.3
AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


@dataclass(frozen=True)
class Spot:
    """A way to set a label, and what is to be said against it before looking at its surroundings."""

    cost: float
    label: Label
    centre: XY
    rule: Segment | None = None
    """The leader or dimension line that comes with it."""
    within: BaseGeometry | None = None
    leader: bool = False

    @property
    def box(self) -> Box:
        return self.label.box(self.centre)


def _meet(first: Box, second: Box) -> bool:
    return (
        first[0] < second[2] + CLEARANCE
        and second[0] < first[2] + CLEARANCE
        and first[1] < second[3] + CLEARANCE
        and second[1] < first[3] + CLEARANCE
    )


def _crosses(segment: Segment, box: Box) -> bool:
    """Whether a line passes through a box, by clipping it to each pair of sides in turn."""
    first, last = 0.0, 1.0
    for axis in (0, 1):
        start, step = segment[0][axis], segment[1][axis] - segment[0][axis]
        low, high = box[axis] - CLEARANCE, box[axis + 2] + CLEARANCE
        if abs(step) < 1e-9:
            if not low < start < high:
                return False
        else:
            enters, leaves = sorted(((low - start) / step, (high - start) / step))
            first, last = max(first, enters), min(last, leaves)
    return first < last


class Placer:
    """The labels and lines set so far on one panel."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.boxes: list[Box] = []
        self.rules: list[Segment] = []
        self._lines: list[LineString] = []
        self._rule_costs: dict[Segment, float] = {}

    def place(self, spots: Iterable[Spot], limit: float) -> Spot | None:
        """Take the best spot, if any costs less than `limit`."""
        best = None
        for spot in sorted(spots, key=lambda spot: spot.cost):
            if spot.cost >= limit:
                break
            if (cost := self.price(spot)) < limit:
                best, limit = spot, cost
        if best:
            self.boxes.append(best.box)
            self.rules += [best.rule] if best.rule else []
            self._lines += [LineString(best.rule)] if best.rule else []
            self._rule_costs.clear()
        return best

    def force(self, spots: Iterable[Spot]) -> Spot | None:
        """Take the first spot that no label has, whatever it covers."""
        if spot := next(filter(self._is_free, spots), None):
            self.boxes.append(spot.box)
            self.rules += [spot.rule] if spot.rule else []
        return spot

    def price(self, spot: Spot) -> float:
        return spot.cost + self._surroundings(spot) if self._is_free(spot) else FORBIDDEN

    def _is_free(self, spot: Spot) -> bool:
        box = left, top, right, bottom = spot.box
        window = self.panel.window
        if min(left - window[0], top - window[1], window[2] - right, window[3] - bottom) < CLEARANCE:
            return False
        if any(_meet(box, other) for other in self.boxes) or any(_crosses(rule, box) for rule in self.rules):
            return False
        return not (spot.rule and any(_crosses(spot.rule, other) for other in self.boxes))

    def _surroundings(self, spot: Spot) -> float:
        area = shapely.box(*spot.box)
        if spot.within is not None and not spot.within.covers(area):
            return FORBIDDEN
        return sum(self._covered(area)) + (self._rule_cost(spot.rule) * (0.5 if spot.leader else 1) if spot.rule else 0)

    def _covered(self, geometry: BaseGeometry) -> list[float]:
        return [self.panel.weights[index] for index in self.panel.obstacles.query(geometry, "intersects").tolist()]

    def _rule_cost(self, rule: Segment) -> float:
        if rule not in self._rule_costs:
            (x, y), (end_x, end_y) = rule
            # Its ends are meant to touch things.
            trim = min(0.8 / max(dist(*rule), 0.01), 0.4)
            path = LineString([(x + (end_x - x) * t, y + (end_y - y) * t) for t in (trim, 1 - trim)])
            crossings = sum(path.distance(other) < 0.7 for other in self._lines)
            # Dimensions that follow on from each other read best in one line.
            chained = any(dist(end, other) < 0.05 for end in rule for others in self.rules for other in others)
            covered = sum(min(weight, 20) for weight in self._covered(path))
            self._rule_costs[rule] = covered / 3 + 3 * crossings + (not chained)
        return self._rule_costs[rule]


def inside(area: BaseGeometry, middle: XY, label: Label, cost: float) -> Iterator[Spot]:
    """Spots within an area, the nearer its middle the better."""
    left, top, right, bottom = area.bounds
    slack_x, slack_y = right - left - label.width, bottom - top - label.height
    if slack_x < 0 or slack_y < 0:
        return
    shapely.prepare(area)
    yield Spot(cost, label, middle, within=area)
    for across in (0.5, 0.38, 0.62, 0.25, 0.75, 0.1, 0.9):
        for down in (0.5, 0.35, 0.65, 0.2, 0.8, 0.06, 0.94) if slack_y > 3 else (0.5,):
            centre = left + label.width / 2 + slack_x * across, top + label.height / 2 + slack_y * down
            away = abs(centre[0] - middle[0]) / (right - left) + abs(centre[1] - middle[1]) / (bottom - top)
            yield Spot(cost + 0.2 + 4 * away, label, centre, within=area)


def around(target: BaseGeometry, label: Label, cost: float, reaches: Iterable[float]) -> Iterator[Spot]:
    """Spots next to something, then further off at the end of a leader."""
    left, top, right, bottom = target.bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    half_x, half_y = label.width / 2, label.height / 2
    for rank, (dx, dy) in enumerate(AROUND[:4]):
        centre = x + dx * (right - x + 0.45 + half_x), y + dy * (bottom - y + 0.45 + half_y)
        yield Spot(cost + rank * 0.15, label, centre)
    ways = [(reach, rank, dx, dy) for reach in reaches for rank, (dx, dy) in enumerate(AROUND)]
    outs = [(reach * (0.75 if dx and dy else 1), dx, dy) for reach, _, dx, dy in ways]
    nears = [(x + dx * (right - x + out), y + dy * (bottom - y + out)) for out, dx, dy in outs]
    touches = shapely.get_coordinates(shapely.shortest_line(target, shapely.points(nears)))[::2].tolist()
    for (reach, rank, dx, dy), near, touch in zip(ways, nears, touches, strict=True):
        centre = near[0] + dx * half_x, near[1] + dy * half_y
        yield Spot(cost + 2.5 + reach * 0.45 + rank * 0.1, label, centre, (near, tuple(touch)), leader=True)
