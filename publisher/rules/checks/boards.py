"""No cell holds more pieces than it may, and a board shows the terrain and the troops that are listed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from publisher.model.map import CROSSINGS, PIECES, TERRAIN, Feature
from publisher.problems import Position, Problem, ProblemError, error, say, warning
from publisher.rules.forces.rosters import Reader
from publisher.rules.geometry.board import Board, Cell
from publisher.rules.geometry.cell_shapes import JOINS
from publisher.rules.geometry.postings import Posting, postings_of, symbol_of
from publisher.rules.geometry.site import Site
from publisher.rules.geometry.tiles import tiles_of

_USUAL_SYMBOLS = {"leader": "leader", "vehicle": "vehicle"}


def check_board(site: Site, board: Board, sound: set[str]) -> Iterator[Problem]:
    """`sound` has the places that have no fault of their own."""
    postings = postings_of(site.ruler.game, site.ruler.figures)
    drawn = {id: shape for id, shape in site.shapes.items() if isinstance(shape, Feature) and shape.kind in PIECES}
    stands = [
        (cell, _symbol(site, shape) == "leader", shape.at("cells"))
        for id, shape in drawn.items()
        if id in sound and not shape.task_only
        for cell in site.place(id).cells
    ]
    for posting in postings:
        try:
            cells = site.cells_named(posting.places, posting.position)[: 1 if posting.joins else None]
        except ProblemError as fault:
            yield from fault.problems
            continue
        if cells and not posting.arrives:
            yield from _one_cell_each(posting, cells)
            each = zip(cells * len(posting.symbols), posting.symbols, strict=False)
            stands += [(cell, symbol == "leader", posting.position) for cell, symbol in each]
    for leaders in (False, True):
        yield from _stacks(site, board, [(cell, position) for cell, leads, position in stands if leads == leaders])
    if sound == site.shapes.keys():
        yield from _troops(site, drawn, postings)
        yield from _terrain(site)
        yield from _slips(site, board)


def _symbol(site: Site, shape: Feature) -> str:
    return symbol_of(site.ruler.game, shape.symbol or _USUAL_SYMBOLS.get(shape.kind))


def _slips(site: Site, board: Board) -> Iterator[Problem]:
    """A road or a river that skips a cell, and a crossing with nothing to cross."""
    wet = {
        cell for id, shape in site.shapes.items() if shape.kind in ("water", "marsh") for cell in site.place(id).cells
    }
    for id, shape in site.shapes.items():
        cells = site.place(id).cells
        if shape.kind in CROSSINGS and (dry := [c for c in cells if wet.isdisjoint([c, *board.around(c)])]):
            message = say("`{name}` has no water to cross at {cell}", name=id, cell=board.name(dry[0]))
            yield warning("board-gap", shape.at("cells"), message, say("move it on to the water"))
        if shape.kind not in ("road", "water") or not site.place(id).pieces[0].spine:
            continue
        joined = {
            c for name, other in site.shapes.items() if other.kind in JOINS[shape.kind] for c in site.place(name).cells
        }
        for before, cell in pairwise(cells):
            between = set(board.around(before)) & set(board.around(cell))
            if cell not in (before, *board.around(before)) and between and between.isdisjoint(joined):
                ends = board.name(before), board.name(cell)
                message = say(
                    "`{name}` skips a cell between {first} and {second}", name=id, first=ends[0], second=ends[1]
                )
                yield warning("board-gap", shape.at("cells"), message, say("add the cell, or make two features of it"))


def _one_cell_each(posting: Posting, cells: list[Cell]) -> Iterator[Problem]:
    if len(cells) not in (1, len(posting.symbols)):
        message = say("pieces: {listed}; cells for them: {drawn}", listed=len(posting.symbols), drawn=len(cells))
        yield error("board-mismatch", posting.position, message, say("name one cell for each piece, or one for all"))


def _stacks(site: Site, board: Board, stands: list[tuple[Cell, Position]]) -> Iterator[Problem]:
    most, heights = site.ruler.figures.whole(board.grid.stacking, 1) if board.grid.stacking else None, Counter[Cell]()
    totals = Counter(cell for cell, _ in stands)
    for cell, position in stands if most else ():
        heights[cell] += 1
        if most and heights[cell] == most + 1:
            message = say(
                "pieces in {cell}: {count}, and the most is {most}",
                cell=board.name(cell),
                count=totals[cell],
                most=most,
            )
            yield error("overstacked", position, message, say("move one of them, or raise `stacking`"))


def _mismatch(name: str, listed: object, drawn: int, position: Position) -> Problem:
    message = say("`{name}`: {listed} listed, and {drawn} on the board", name=name, listed=listed, drawn=drawn)
    return error("board-mismatch", position, message, say("change the list or the board, so that they agree"))


def _troops(site: Site, drawn: dict[str, Feature], postings: list[Posting]) -> Iterator[Problem]:
    """Troops that say where they start or arrive are drawn by themselves. A side may also have none drawn."""
    for side in dict.fromkeys(posting.side for posting in postings):
        unplaced = [posting for posting in postings if posting.side == side and not (posting.places or posting.arrives)]
        listed, shown = Counter(symbol for posting in unplaced for symbol in posting.symbols), Counter[str]()
        places: dict[str, Position] = {}
        for id, shape in drawn.items():
            if shape.side == side and not shape.task_only:
                symbol = _symbol(site, shape)
                shown[symbol] += len(site.place(id).cells)
                places[symbol] = shape.at("cells")
        for symbol in listed | shown if shown else ():
            if listed[symbol] != shown[symbol]:
                position = places.get(symbol) or unplaced[0].position
                yield _mismatch(f"{side}: {symbol}", listed[symbol], shown[symbol], position)


def _terrain(site: Site) -> Iterator[Problem]:
    """An entry of `terrain` stands for the feature, or the kind of feature, that has its id."""
    terrain = site.ruler.game.scenario.terrain
    if not (terrain and terrain.troops):
        return
    tiles, reader = tiles_of(site), Reader(site.ruler.figures)
    unlisted = dict(tiles)
    for id, entry in terrain.troops.items():
        own = [name for name in tiles if name == id or (site.shapes[name].kind == id and name not in terrain.troops)]
        low, high = reader.ends(entry.count, whole=True) or (1, 1)
        count = len({cell for name in own for cell in unlisted.pop(name)})
        if (own or id in TERRAIN) and not (0 if entry.optional else low) <= count <= high:
            problem = _mismatch(id, low if low == high else f"{low}-{high}", count, entry.at("count"))
            if any(len(tiles[name]) < len({*site.place(name).cells}) for name in own):
                problem = replace(problem, hint=say("count a cell with a bridge or a ford as that alone"))
            yield problem
    for kind in dict.fromkeys(site.shapes[name].kind for name in unlisted):
        names = [name for name in unlisted if site.shapes[name].kind == kind]
        yield _mismatch(kind, 0, len({cell for name in names for cell in unlisted[name]}), site.shapes[names[0]].at())
