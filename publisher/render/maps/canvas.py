"""Paths and paints, written as few SVG elements. Lengths are millimetres, and y runs down the page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import cos, hypot, radians, sin

import shapely
from markupsafe import Markup, escape
from shapely import LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from publisher.render.maps.style import NONE

XY = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def mm(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


@dataclass(frozen=True)
class Paint:
    fill: str = NONE
    stroke: str = NONE
    width: float = 0.2
    dashes: str = ""
    rounded: bool = False

    def __str__(self) -> str:
        stroke = f' stroke="{self.stroke}" stroke-width="{mm(self.width)}"' if self.stroke != NONE else ""
        stroke += ' stroke-linecap="round"' * self.rounded
        return f'fill="{self.fill}"{stroke}' + (f' stroke-dasharray="{self.dashes}"' if self.dashes else "")


@dataclass
class Canvas:
    """Paths in the order of painting. Neighbours with the same paint become one element."""

    paths: list[tuple[Paint | None, str, str]] = field(default_factory=list)
    """Without a paint, a whole element."""
    table: BaseGeometry | None = None

    def add(self, paint: Paint, paths: str | Iterable[str], place: str = "") -> None:
        """`place` names the zone or feature whose true outline this is."""
        if not (data := "".join(paths)) or (paint.fill, paint.stroke) == (NONE, NONE):
            return
        if self.paths and self.paths[-1][0] == paint and self.paths[-1][2] == place:
            data = self.paths.pop()[1] + data
        self.paths.append((paint, data, place))

    def dots(self, colour: str, centres: Iterable[XY], radius: float) -> None:
        """Discs as the round ends of very short strokes, which take a fifth of the time to set."""
        self.add(Paint(stroke=colour, width=2 * radius, rounded=True), [f"M{mm(x)} {mm(y)}h.01" for x, y in centres])

    def cased(self, casing: str | None, paint: Paint, paths: str | Iterable[str], place: str = "") -> None:
        """A line with a wider one of another colour under it."""
        self.add(Paint(stroke=casing or NONE, width=paint.width + 0.4), data := "".join(paths))
        self.add(paint, data, place)

    def picture(self, address: str, box: Box) -> None:
        left, top, right, bottom = box
        size = f'width="{mm(right - left)}" height="{mm(bottom - top)}"'
        self.paths.append((None, f'<image x="{mm(left)}" y="{mm(top)}" {size} href="{escape(address)}"/>', ""))

    def within(self, geometry: BaseGeometry) -> BaseGeometry:
        return geometry.intersection(self.table) if self.table else geometry

    def inset(self, area: BaseGeometry, by: float) -> BaseGeometry:
        """Smaller all round, except where it leaves the table."""
        shore = area.boundary.difference(self.table.boundary.buffer(0.05, quad_segs=1)) if self.table else area.boundary
        return area.difference(shore.buffer(by, quad_segs=2)).simplify(0.03)

    def __str__(self) -> str:
        return "".join(
            f'<path d="{data}" {paint}' + (f' data-place="{escape(place)}"/>' if place else "/>") if paint else data
            for paint, data, place in self.paths
        )


def picture(width: float, height: float, title: str, body: str, kind: str, shown_at: float = 1) -> Markup:
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" role="img" width="{mm(width * shown_at)}mm" '
        f'height="{mm(height * shown_at)}mm" viewBox="0 0 {mm(width)} {mm(height)}" stroke-linejoin="round">'
        f"<title>{escape(title)}</title>{body}</svg>"
    )


def line(points: Iterable[Sequence[float]]) -> str:
    return "M" + "L".join(f"{mm(point[0])} {mm(point[1])}" for point in points)


def loop(points: Iterable[Sequence[float]]) -> str:
    return line(points) + "Z"


def rectangle(box: Box) -> str:
    left, top, right, bottom = map(mm, box)
    return f"M{left} {top}H{right}V{bottom}H{left}Z"


def lozenge(box: Box, radius: float = 0.6) -> str:
    """A rectangle with rounded corners."""
    left, top, right, bottom = box
    r, across, down = mm(radius), mm(right - left - 2 * radius), mm(bottom - top - 2 * radius)
    sides = f"h{across}q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}h-{across}q-{r} 0 -{r} -{r}v-{down}q0 -{r} {r} -{r}"
    return f"M{mm(left + radius)} {mm(top)}{sides}Z"


def circle(centre: XY, radius: float) -> str:
    r, k = mm(radius), mm(radius * 0.5523)
    j = mm(radius * 0.4477)
    quarters = f"c0 {k} -{j} {r} -{r} {r}s-{r} -{j} -{r} -{r}s{j} -{r} {r} -{r}s{r} {j} {r} {r}"
    return f"M{mm(centre[0] + radius)} {mm(centre[1])}{quarters}Z"


def smooth(points: Sequence[XY]) -> str:
    """A closed curve that rounds off a polygon."""
    curves = (
        f"Q{mm(point[0])} {mm(point[1])} {mm((point[0] + after[0]) / 2)} {mm((point[1] + after[1]) / 2)}"
        for point, after in zip(points, [*points[1:], points[0]], strict=True)
    )
    return line([between(points[-1], points[0], 0.5)]) + "".join(curves) + "Z"


def parts(geometry: BaseGeometry) -> Iterator[BaseGeometry]:
    if hasattr(geometry, "geoms"):
        for part in geometry.geoms:
            yield from parts(part)
    elif not geometry.is_empty:
        yield geometry


def points_of(geometry: BaseGeometry) -> list[XY]:
    return [(x, y) for x, y in shapely.get_coordinates(geometry).tolist()]


def trace(geometry: BaseGeometry) -> str:
    """Areas and lines as path data. Holes wind the other way, so no fill rule is needed."""
    data = []
    for part in parts(shapely.orient_polygons(geometry)):
        if isinstance(part, Polygon):
            data += [loop(points_of(ring)[:-1]) for ring in (part.exterior, *part.interiors)]
        elif isinstance(part, LineString):
            data.append(line(points_of(part)))
    return "".join(data)


def hatch(area: BaseGeometry, angle: float, spacing: float) -> str:
    """Parallel lines clipped to an area. A <pattern> would print in four inks."""
    if area.is_empty:
        return ""
    left, top, right, bottom = area.bounds
    dx, dy = cos(radians(angle)), -sin(radians(angle))
    corners = [(x, y) for x in (left, right) for y in (top, bottom)]
    along, across = [x * dx + y * dy for x, y in corners], [y * dx - x * dy for x, y in corners]
    steps = range(round(min(across) / spacing), round(max(across) / spacing))
    offsets = [(step + 0.5) * spacing for step in steps]
    lines = [[(t * dx - s * dy, t * dy + s * dx) for t in (min(along), max(along))] for s in offsets]
    clipped = shapely.get_parts(MultiLineString(lines).intersection(area))
    ends = shapely.get_coordinates(clipped[shapely.get_num_coordinates(clipped) == 2]).round(2).tolist()
    return "".join(f"M{a[0]:g} {a[1]:g}L{b[0]:g} {b[1]:g}" for a, b in zip(ends[::2], ends[1::2], strict=True))


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading(start: XY, end: XY) -> XY:
    """The unit vector from one point to another."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1, 0)


def posed(figure: Iterable[XY], at: XY, size: float = 1, facing: XY = (1, 0)) -> list[XY]:
    """A figure drawn round the origin and facing right, moved, scaled and turned."""
    dx, dy = facing
    return [(at[0] + (x * dx - y * dy) * size, at[1] + (x * dy + y * dx) * size) for x, y in figure]


def centre_of(geometry: BaseGeometry) -> XY:
    left, top, right, bottom = geometry.bounds
    return (left + right) / 2, (top + bottom) / 2


def scatter(*seeds: float) -> float:
    """A number from 0 to 1 that looks random, and is the same on every run and machine."""
    state = 2166136261
    for seed in seeds:
        state = (state ^ round(seed * 7) % 65536) * 16777619 % 2**32
        state ^= state >> 13
    return state * 2654435761 % 2**32 / 2**32
