"""Places a campaign's battles in rows, so that lines run downward and seldom cross. Widths are in per cent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

MOST_EXITS = 6
"""In a row. More would leave their words no room."""
_EXIT, _LONE_EXIT, _LINE, _GAP = 24, 34, 4, 3
"""The widths that there are while the row has room."""

Exits = Mapping[str, Sequence[str]]
"""Where each exit of each battle leads. Not every target is a battle."""


@dataclass(frozen=True)
class Spot:
    id: str
    left: float
    width: float
    passing: bool
    """It is only a line on its way to the battle."""

    @property
    def middle(self) -> float:
        return self.left + self.width / 2


@dataclass(frozen=True)
class Level:
    spots: tuple[Spot, ...]
    lines: tuple[tuple[float, Spot], ...]
    """From where in the row above each comes, and to what."""


def depths_of(exits: Exits) -> dict[str, int]:
    """Each battle is below all that lead to it, but for those that lead back."""
    order, seen = list[str](), {first := next(iter(exits))}
    stack = [(first, iter(reversed(exits[first])))]
    while stack:
        if (to := next((to for to in stack[-1][1] if to in exits and to not in seen), None)) is None:
            order.insert(0, stack.pop()[0])
        else:
            seen.add(to)
            stack.append((to, iter(reversed(exits[to]))))
    depths, filled = dict[str, int](), dict[int, float]()
    for id in order:
        depth = max((above + 1 for other, above in depths.items() if id in exits[other]), default=0)
        while filled.get(depth) and filled[depth] + max(len(exits[id]), 1.5) > MOST_EXITS:
            depth += 1
        depths[id], filled[depth] = depth, filled.get(depth, 0) + max(len(exits[id]), 1.5)
    return depths


def levels_of(exits: Exits) -> list[Level]:
    depths, levels = depths_of(exits), list[Level]()
    coming: dict[str, list[float]] = {next(iter(exits)): []}
    for depth in range(max(depths.values()) + 1):
        ids = sorted(coming, key=lambda id: fmean(coming[id] or [0]))
        widths = [max(_EXIT * len(exits[id]), _LONE_EXIT) if depths[id] == depth else _LINE for id in ids]
        whole = sum(widths) + _GAP * (len(ids) - 1)
        scale, spots = min(1, 100 / whole), list[Spot]()
        left = (100 - scale * whole) / 2
        for id, width in zip(ids, widths, strict=True):
            spots.append(Spot(id, left, scale * width, depths[id] != depth))
            left += scale * (width + _GAP)
        levels.append(Level(tuple(spots), tuple((x, spot) for spot in spots for x in coming[spot.id])))
        coming = {}
        for spot in spots:
            targets = [spot.id] if spot.passing else exits[spot.id]
            for number, to in enumerate(targets):
                if depths.get(to, 0) > depth:
                    coming.setdefault(to, []).append(spot.left + spot.width * (number + 0.5) / len(targets))
    return levels
