"""Room for markers that must keep their distance. An arrangement that is found proves it; none found does not."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import dist, sqrt
from random import Random
from typing import TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from publisher.rules.geometry.board import XY

T = TypeVar("T")
MOST_MARKERS = 40
_SLACK, _SAMPLES, _TRIES = 1e-6, 500, 24


def spread_over(room: BaseGeometry, count: int, apart: float) -> list[XY]:
    """As many spots as were found room for, up to `count`. Where there is plenty, they keep off the rim."""
    if room.is_empty:
        return []
    loose = room.buffer(_SLACK, join_style="mitre")
    shapely.prepare(loose)
    inner, best = _samples(loose), list[XY]()
    rim = [
        (x, y) for x, y in shapely.get_coordinates(room.segmentize(max(apart / 4, room.length / 200, _SLACK))).tolist()
    ]
    for spots in _arrangements(room, inner or rim, rim, count, apart):
        spots = [spot for spot in spots if shapely.intersects_xy(loose, *spot)]
        if len(kept := _thinned(spots, apart - _SLACK, dist, count)) > len(best):
            best = kept
        if len(best) == count:
            break
    return best


def spread_among(choices: Sequence[T], count: int, apart: float, distance: Callable[[T, T], float]) -> list[T]:
    """The same, where there are only so many places."""
    best, dice = list[T](), Random(0)
    orders = [*(dice.sample(choices, len(choices)) for _ in range(_TRIES)), choices, choices[::-1]]
    for order in (*orders, *(choices[start:] for start in range(1, min(len(choices), _TRIES)))):
        if len(kept := _thinned(order, max(apart, _SLACK), distance, count)) > len(best):
            best = kept
        if len(best) == count:
            break
    return best


def _thinned(spots: Sequence[T], apart: float, distance: Callable[[T, T], float], most: int) -> list[T]:
    kept = list[T]()
    for spot in spots:
        if len(kept) < most and all(distance(other, spot) >= apart for other in kept):
            kept.append(spot)
    return kept


def _samples(room: BaseGeometry) -> list[XY]:
    west, south, east, north = room.bounds
    step = max(sqrt((east - west) * (north - south) / _SAMPLES), (east - west) / 100, (north - south) / 100)
    xs, ys = (
        [low + step * (n + 0.5) for n in range(int((high - low) / step))]
        for low, high in ((west, east), (south, north))
    )
    return [(x, y) for y in ys for x in xs if shapely.intersects_xy(room, x, y)]


def _arrangements(room: BaseGeometry, inner: list[XY], rim: list[XY], count: int, apart: float) -> Iterator[list[XY]]:
    yield _evened(inner, _farthest(inner, inner[len(inner) // 3], count))
    yield from _lattices(room.bounds, count, apart) if apart else ()
    everywhere = rim + inner
    yield from (sorted(everywhere, key=lambda spot: spot[::way]) for way in (1, -1))
    for start in Random(0).sample(everywhere, min(_TRIES // 3, len(everywhere))):
        yield (spots := _farthest(everywhere, start, count))
        yield _pushed_apart(spots, room, apart)


def _farthest(spots: Sequence[XY], start: XY, count: int) -> list[XY]:
    chosen, gaps = [start], [dist(start, spot) for spot in spots]
    while len(chosen) < count:
        chosen.append(spots[gaps.index(max(gaps))])
        gaps = [min(gap, dist(chosen[-1], spot)) for gap, spot in zip(gaps, spots, strict=True)]
    return chosen


def _evened(ground: Sequence[XY], spots: list[XY]) -> list[XY]:
    """Each moves to the middle of the ground that is nearest to it."""
    for _ in range(6):
        shares: list[list[XY]] = [[spot] for spot in spots]
        for sample in ground:
            gaps = [dist(spot, sample) for spot in spots]
            shares[gaps.index(min(gaps))].append(sample)
        middles = ((sum(x for x, _ in share) / len(share), sum(y for _, y in share) / len(share)) for share in shares)
        spots = [
            min(share, key=lambda sample: dist(sample, middle)) for share, middle in zip(shares, middles, strict=True)
        ]
    return spots


def _lattices(bounds: Sequence[float], count: int, apart: float) -> Iterator[list[XY]]:
    """Rows from rim to rim, in line or staggered."""
    for axis in (0, 1):
        start, length = bounds[axis], bounds[axis + 2] - bounds[axis]
        low, height = bounds[1 - axis], bounds[3 - axis] - bounds[1 - axis]
        for rows in range(1, min(count, int(2 * height / apart + _SLACK) + 1) + 1):
            rise = height / max(rows - 1, 1)
            stagger = sqrt(max(apart**2 - rise**2, 0)) if rows > 1 else 0
            step = max(apart, 2 * stagger)
            steps = range(min(int(length / step + _SLACK) + 1, 4 * count))
            spots = [(start + stagger * (row % 2) + step * n, low + rise * row) for row in range(rows) for n in steps]
            yield [(y, x) for x, y in spots] if axis else spots


def _pushed_apart(start: Sequence[XY], room: BaseGeometry, apart: float) -> list[XY]:
    spots = [list(spot) for spot in start]
    for _ in range(120):
        crowded = [(a, b, gap) for a, b in combinations(spots, 2) if 0 < (gap := dist(a, b)) < apart]
        if not crowded:
            break
        for first, second, gap in crowded:
            for axis in (0, 1):
                push = (second[axis] - first[axis]) / gap * (apart * 1.01 - gap) / 2
                first[axis], second[axis] = first[axis] - push, second[axis] + push
        spots = shapely.get_coordinates(shapely.shortest_line(room, shapely.points(spots)))[::2].tolist()
    return [(x, y) for x, y in spots]
