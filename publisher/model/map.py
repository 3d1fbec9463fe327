"""The table and what stands on it. Points are [x, y] from the south-west corner, x eastward and y northward."""

from typing import Literal, Self

from pydantic import Field, model_validator

from publisher.model.base import Expr, Ids, Node, Ruled, Text
from publisher.model.board import Grid
from publisher.model.icons import Symbol
from publisher.model.versions import Versions, files_of
from publisher.problems import Position

Edge = Literal["north", "south", "east", "west"]
Corner = Literal["north-west", "north-east", "south-west", "south-east"]
Point = tuple[Expr, Expr]
"""Lengths or formulas, which may use `table.width` and `table.depth`. A bare number is in the table's unit."""

FeatureKind = Literal[
    "objective", "area", "line", "road", "building", "woods", "field", "hill", "water", "obstacle", "camp",
    "troops", "figure", "leader", "vehicle", "entry", "exit",
    "ruins", "wall", "hedge", "marsh", "rough", "bridge", "ford", "railway", "section", "note", "arrow", "dimension",
]  # fmt: skip
TERRAIN = (
    "hill", "woods", "field", "marsh", "rough", "water", "road", "bridge", "ford", "building", "ruins", "wall", "hedge",
    "obstacle", "camp", "railway",
)  # fmt: skip
PIECES = ("troops", "figure", "leader", "vehicle")
"""The kinds that count towards a stack."""
WITH_REACH = ("objective", "figure", "leader", "troops", "vehicle")
"""Drawn as a symbol, with any radius or size round it."""
ALONG_A_LINE = ("obstacle", "wall", "hedge", "railway")
CROSSINGS = ("bridge", "ford")
Ground = Literal["temperate", "desert", "winter", "town", "night"]
Facing = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


class Shape(Ruled):
    """A place, given by one of edge, corner, half, quadrant, diagonal, at, places, path, polygon or cells."""

    name: Text | None = None
    """Its name on the map or in the legend."""
    side: str | None = None
    """Whose it is."""
    edge: Ids = ()
    """A strip along this edge (north, south, east, west), or along each of several."""
    depth: Expr | None = None
    """How far a strip reaches from its edge."""
    width: Expr | None = None
    """How long a strip is, centred on its edge, if not the whole edge; or how wide a path is."""
    offset: Expr | None = None
    """How far a strip starts from its edge, a half or a diagonal zone from its line, a quadrant from the centre."""
    corner: Corner | None = None
    """A rectangle (`size`) or a quarter circle (`radius`) in this corner."""
    half: Edge | None = None
    """The half of the table along this edge."""
    quadrant: Corner | None = None
    """The quarter of the table at this corner."""
    diagonal: Corner | None = None
    """The triangle between this corner and the diagonal that faces it."""
    centre: Expr | Point | None = Field(default=None, alias="at")
    """Its centre: `centre`, a point, or the id of another place."""
    places: tuple[Point, ...] = ()
    """The centres of several alike."""
    radius: Expr | None = None
    """The radius of a circle."""
    size: Expr | Point | None = None
    """A rectangle, west to east by south to north: `20 x 20 cm`, two lengths, or one for a square."""
    path: tuple[Point | Expr, ...] = ()
    """A line through these points, or through the centres of other places. An entry or exit arrow follows it."""
    polygon: tuple[Point, ...] = ()
    """An outline through these points."""
    cells: Ids = ()
    """On a board: a cell such as B4, a run such as B5-E5, or a block such as A1-K2; or a list of them."""
    minus: Ids = ()
    """Places that are cut out of it."""
    example: bool = False
    """Players place it themselves: it is drawn as an example, and says so."""
    task_only: bool = False
    """Draw it only on the cards of the tasks that name it."""


class Zone(Shape):
    """An area for deployment."""

    kind: Literal["deployment", "extension", "neutral"] = "deployment"
    """Where a side sets up; where it may in some cases; or ground between the sides."""


class Feature(Shape):
    """Terrain, an objective, troops, or an arrow."""

    kind: FeatureKind
    """What it is, which decides its symbol."""
    rings: str | None = None
    """A table whose bands of distance are drawn round it."""
    symbol: Symbol | None = None
    """Of a piece or an objective: infantry, cavalry, artillery, armour, vehicle, leader, or an icon's id."""
    facing: Facing | None = None
    """The way that a piece faces."""
    tag: Text | None = None
    """A few letters that stand for its name on the map."""
    rotate: Expr | None = None
    """Turns terrain that has a `size` clockwise, by so many degrees."""
    count: Expr | None = None
    """In place of a position: the players place this many."""
    apart: Expr | None = None
    """With `count`: the least distance between any two, centre to centre."""
    from_edges: Expr | None = None
    """With `count`: the least distance from any edge of the table."""
    within: Ids = ()
    """With `count`: the places where they may go."""
    clear_of: dict[str, Expr] = {}
    """With `count`: the least distance from each of these places."""

    @model_validator(mode="after")
    def _settle_example(self) -> Self:
        return self.model_copy(update={"example": True}) if self.count else self


class Requirement(Node):
    """Something that must be true of the map, whatever the sizes within their ranges."""

    apart: tuple[str, str] | None = None
    """Two places, whose nearest points are measured. One id twice measures between its `places`."""
    at_least: Expr | None = None
    """The least distance between them."""
    at_most: Expr | None = None
    """The greatest distance between them."""
    inside: tuple[str, str] | None = None
    """The first place lies wholly within the second."""


class Layout(Ruled):
    """Zones and features, with what must be true of them."""

    name: Text | None = None
    """Its heading."""
    picture: str | None = None
    """A picture of the author's own, which is printed in place of the drawing."""
    by_language: Versions = {}
    """The `picture` to print in its place in another language, by the language's code."""
    zones: dict[str, Zone] = {}
    """Deployment zones."""
    features: dict[str, Feature] = {}
    """Everything else."""
    require: tuple[Requirement, ...] = ()
    """Separations and containments that the check proves."""


class Map(Layout):
    """The deployment map."""

    size: Expr | Point | None = None
    """The table, such as `72 x 48 in` or `48-72 x 48 in`. The system's usual table, if left out."""
    grid: Grid | None = None
    """A board of hexes or squares."""
    ground: Ground = "temperate"
    """What the table looks like."""
    north: bool = False
    """Draw a north mark."""
    troops: bool = True
    """Draw the troops that the order of battle places."""
    schematic: bool = False
    """The game states no sizes: the map has no dimensions and says that it is not to scale."""
    text: Text | None = None
    """A caption."""
    variants: dict[str, Layout] = {}
    """Alternative layouts, each added to what the map itself has."""

    def files(self) -> list[tuple[str, Position]]:
        """The pictures that stand for it or its variants, and where they are named."""
        own = ((one, (one.picture, one.at("picture"))) for one in (self, *self.variants.values()) if one.picture)
        return [file for one, usual in own for file in files_of(usual, one.by_language)]
