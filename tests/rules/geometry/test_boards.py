"""Boards, markers that players place, and tables whose size is a range."""

import random
from itertools import combinations
from math import dist

import pytest
import shapely

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.problems import Position
from publisher.rules.geometry.postings import postings_of
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import sites
from publisher.rules.geometry.tiles import tiles_of

HEAD = "format: 1\nlanguage: en\ntitle: T\nsides: {red: Red, blue: Blue}\n"
HEX = "shape: hex, size: 11 x 9"
GRIDS = [
    HEX,
    f"{HEX}, shifted: odd",
    f"{HEX}, lines: columns",
    f"{HEX}, numbering: '0101'",
    f"{HEX}, lines: columns, shifted: odd, origin: south-east",
    "shape: hex, size: 13 x 9, lengths: [13, 12]",
    "shape: hex, size: 7 x 7, lengths: [4, 5, 6, 7, 6, 5, 4]",
    "shape: hex, size: 9 x 7, lengths: [9, 4, 1, 2, 1, 4, 9]",
    "shape: square, size: 12 x 8",
    "shape: square, size: 12 x 8, diagonals: false",
    "shape: square, size: 9 x 5, lengths: [9, 1, 1, 1, 9], diagonals: false, numbering: '0101'",
]


def board_map(grid=HEX, features="", more=""):
    return f"{HEAD}map: {{grid: {{{grid}}}, features: {{{features}}}, {more}}}\n"


@pytest.fixture(scope="module")
def found(project):
    return lambda text: check_project(open_project(project({"content/scenarios/test.yaml": text}))).problems


@pytest.fixture(scope="module")
def site(game):
    return lambda text: sites(Ruler(game(text)))[0]


@pytest.mark.parametrize("grid", GRIDS)
def test_distances_agree_with_a_breadth_first_search_over_the_cells_as_they_are_drawn(site, grid):
    board = site(board_map(grid)).ruler.board
    tiles = {cell: shapely.Polygon(board.corners(cell)) for cell in board.cells}
    by_corners = "square" in grid and "diagonals" not in grid
    touching = {cell: set() for cell in tiles}
    for one, other in combinations(tiles, 2):
        shared = set(board.corners(one)) & set(board.corners(other))
        if len(shared) >= 2 - by_corners:
            touching[one].add(other)
            touching[other].add(one)
    assert shapely.union_all(list(tiles.values())).area == pytest.approx(sum(tile.area for tile in tiles.values()))
    for start in random.Random(0).sample(sorted(tiles), 6):
        steps, queue = {start: 0}, [start]
        for cell in queue:
            queue += (fresh := sorted(touching[cell] - steps.keys()))
            steps |= dict.fromkeys(fresh, steps[cell] + 1)
        assert {cell: board.steps([start], [cell]) for cell in tiles} == steps
    assert all(board.read([board.name(cell)], Position()) == [cell] for cell in tiles)


def test_cells_lie_where_the_manual_says(site):
    def centres(grid, *names):
        board = site(board_map(grid)).ruler.board
        return [board.centre(cell) for cell in board.read(names, Position())]

    a1, a2, b1 = centres(HEX, "A1", "a2", "В1")  # the last letter is Cyrillic
    assert (a2[0] - a1[0], b1[0] - a1[0], b1[1]) == pytest.approx((0.5, 1, a1[1])) and a2[1] > a1[1]
    first, below, beside = centres(f"{HEX}, numbering: '0101'", "0101", "0102", "0201")
    assert (below[0], first[1] - below[1], first[1] - beside[1]) == pytest.approx((first[0], 1, 0.5))


ARMY = "units: {foot: {name: Foot}, gun: {name: Gun, symbol: artillery}}\nforces: {f: {side: red, troops: {<>}}}\n"
FOOT = "a: {kind: troops, side: red, cells: [A1, B1]}"
ENDS = "a: {kind: woods, cells: A1-B1}, b: {kind: hill, cells: [F1, A5]}"


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (board_map(features="a: {kind: woods, cells: [B4, L4]}"), "off-table", "no cell `L4`"),
        (board_map(GRIDS[5], "a: {kind: woods, cells: M2}"), "off-table", "no cell `M2`"),
        (board_map(features="r: {kind: water, cells: [A6, B6, D6]}"), "board-gap", "between B6 and D6"),
        (board_map(features="r: {kind: water, cells: A6-K6}, b: {kind: bridge, cells: C2}"), "board-gap", "at C2"),
        (HEAD + "map: {size: 4 ft, features: {a: {kind: area, at: centre, size: 9 in, rotate: 9}}}",
         "bad-shape", "area"),
        (HEAD + "map: {size: 4 ft, features: {a: {kind: dimension, path: [centre, mil]}}}", "unknown-place", "mil"),
        (board_map(features="a: {kind: woods, cells: '0101'}"), "bad-shape", "not a cell"),
        (board_map(features="a: {kind: woods, at: [3, 3]}"), "bad-shape", "`grid`"),
        (HEAD + "map: {size: 4 x 4 ft, features: {a: {kind: woods, cells: A1}}}", "bad-shape", "no board"),
        (board_map(features=ENDS, more="require: [{apart: [a, b], at_least: 5 hexes}]"), "too-close", "4 cells apart"),
        (board_map(features=ENDS, more="require: [{apart: [a, a], at_least: 2}]"), "too-close", "1 cells apart"),
        (board_map(features=ENDS, more="require: [{apart: [a, b], at_least: 5 in}]"), "bad-quantity", "in cells"),
        (board_map(features=ENDS, more="require: [{inside: [b, a]}]"), "not-inside", "F1, A5"),
        (board_map(more="zones: {r: {side: red, cells: A1-C2}, b: {side: blue, cells: C2}}"), "zones-overlap", "C2"),
        (board_map(f"{HEX}, stacking: 1", FOOT) + ARMY.replace("<>", "foot: 2, gun: {starts: B1}"),
         "overstacked", "B1"),
        (board_map(features=FOOT) + ARMY.replace("<>", "foot: 3"), "board-mismatch", "3 listed, and 2 on"),
        (board_map(features=FOOT) + ARMY.replace("<>", "foot: 2, gun: 1"), "board-mismatch", "red: artillery"),
        (board_map() + ARMY.replace("<>", "foot: {count: 3, starts: [A1, B1]}"), "board-mismatch", "pieces: 3"),
        (board_map() + ARMY.replace("<>", "foot: {starts: Z1}"), "off-table", "no cell `Z1`"),
        (board_map(features=ENDS) + "terrain: {troops: {woods: {name: W, count: 2}}}", "board-mismatch", "`hill`"),
        (board_map(features="m: {kind: objective, count: 9, apart: 6 cells}"), "no-room", "of the 9"),
        (HEAD + "map: {size: 48-72 x 48 in, features: {a: {kind: hill, at: [50, 9], radius: 2 in}}}",
         "off-table", "48 in"),
        (HEAD + "tables: {t: {name: T, roll: d6, rows: {a: {range: 1-6, text: A, map: nort}}}}",
         "unknown-place", "nort"),
    ],
)  # fmt: skip
def test_a_fault_gives_one_problem(found, text, code, words):
    (problem,) = found(text)
    assert (problem.code, words in str(problem.message), bool(problem.position.line)) == (code, True, True), problem


def test_every_cell_off_the_board_is_reported_with_the_line_that_lacks_it(found):
    text = board_map(GRIDS[5], "a: {kind: woods, cells: N3}") + ARMY.replace(
        "<>", "foot: {starts: M8}, gun: {starts: K10}"
    )
    assert [str(problem.hint).split()[-1] for problem in found(text)] == ["A1-M9", "A8-L8", "A1-M9"]


@pytest.mark.parametrize(("leader", "cell"), [("", "B1"), (", starts: C1", "C1")])
def test_a_leader_joins_a_unit_without_overstacking_it(found, site, leader, cell):
    troops = f"foot: {{count: 2, starts: [B1, C1], leader: {{name: Ash, cost: 5{leader}}}}}"
    text = board_map(f"{HEX}, stacking: 1") + ARMY.replace("<>", troops + ", gun: {starts: D1}")
    ruler = site(text).ruler
    (own,) = (one for one in postings_of(ruler.game, ruler.figures) if one.symbols == ("leader",))
    assert (found(text), own.places[0]) == ([], cell)


def test_a_crossing_is_one_tile(site):
    ways = "r: {kind: water, cells: A5-K5}, w: {kind: road, cells: [C1-C9, C3-A3]}, b: {kind: bridge, cells: C5}"
    made = site(board_map(features=ways))
    listed = [made.ruler.board.listing(cells).replace("\u2060", "") for cells in tiles_of(made).values()]
    assert listed == ["A5, B5, D5–K5", "A3–C3, C1, C2, C4, C6–C9", "C5"]


def test_entries_on_the_rim_point_inward_and_wire_joins_up(site):
    made = site(board_map(features="e: {kind: entry, cells: C1-E1}, w: {kind: obstacle, cells: B4-E4}"))
    assert [one.spine.coords[0][1] < one.spine.coords[1][1] for one in made.place("e").pieces] == [True] * 3
    assert made.place("w").outline.length == pytest.approx(3)


def test_terrain_may_be_turned_and_a_path_may_name_places(site):
    wall = "r: {kind: ruins, at: [9, 24], size: 8 x 2 in, rotate: 90}, d: {kind: dimension, path: [r, centre]}"
    made = site(f"{HEAD}map: {{size: 48 in, features: {{{wall}}}}}")
    assert (*made.place("r").outline.bounds, made.place("d").outline.length) == pytest.approx((8, 20, 10, 28, 15))


def test_a_hex_on_the_line_between_sections_belongs_to_both(site):
    made = site(board_map(GRIDS[5], "l: {kind: section, cells: A1-D9}, c: {kind: section, cells: E1-I9}"))
    both = set(made.place("l").cells) & set(made.place("c").cells)
    assert sorted(map(made.ruler.board.name, both)) == ["D2", "D4", "D6", "D8"]


@pytest.mark.parametrize("grid", [HEX, f"{HEX}, lines: columns", "shape: square, size: 11 x 9"])
def test_roads_join_each_other_and_run_off_the_board(site, grid):
    made = site(board_map(grid, "main: {kind: road, cells: [A5-K5, F4-F1]}, lane: {kind: road, cells: C6-C7}"))
    network = shapely.union_all([made.place(id).outline for id in ("main", "lane")])
    assert network.geom_type == "Polygon"
    assert (
        len(shapely.get_parts(shapely.line_merge(network.intersection(made.table.boundary.buffer(1e-4)).boundary))) == 3
    )


def test_water_in_a_clump_is_a_lake(site):
    made = site(board_map(features="lake: {kind: water, cells: B2-C3}, brook: {kind: water, cells: F7-H7}"))
    assert [bool(made.place(id).pieces[0].spine) for id in ("lake", "brook")] == [False, True]


@pytest.mark.parametrize(
    ("size", "count", "apart", "margin"),
    [
        (36, 9, 12, 6),
        (36, 5, 16.9, 6),
        (36, 2, 33.9, 6),
        (48, 6, 12, 6),
        (12, 1, 5, 5.9),
        (36, 3, 24.5, 6),
        (36, 6, 14, 6),
    ],
)
def test_markers_that_fit_are_placed_by_their_rules(site, found, size, count, apart, margin):
    text = f"{HEAD}map: {{size: {size} in, features: {{m: {{kind: objective, count: {count}, apart: {apart} in, "
    text += f"from_edges: {margin} in}}}}}}"
    spots = [piece.centre for piece in site(text).place("m").pieces]
    assert (found(text), len(spots)) == ([], count)
    assert all(dist(*pair) > apart - 1e-5 for pair in combinations(spots, 2))
    assert all(margin - 1e-5 < value < size - margin + 1e-5 for spot in spots for value in spot)


def test_markers_keep_to_their_places_on_the_day_with_most_of_them(site, found):
    text = HEAD + "players: 2-3\nfigures: {n: {by_players: {2: 2, 3: 5}}}\nmap:\n  size: 48 in\n"
    text += "  zones: {r: {side: red, edge: south, depth: 12 in}}\n  features:\n    w: {kind: area, half: west}\n"
    text += "    m: {kind: objective, count: n, apart: <> in, within: w, clear_of: {r: 6 in}}\n"
    spots = [piece.centre for piece in site(text.replace("<>", "9")).place("m").pieces]
    assert len(spots) == 5 and all(x < 24 + 1e-5 and y > 18 - 1e-5 for x, y in spots)
    assert [[p.code for p in found(text.replace("<>", apart))] for apart in ("9", "24")] == [[], ["no-room"]]


@pytest.mark.parametrize(
    ("size", "figures"),
    [
        ("48-72 x 48 in", ""),
        ("4-6 x 4 ft", ""),
        ("long x 48 in", "long: 48-72 in"),
        ("[48-72 in, short]", "short: 4 ft"),
    ],
)
def test_a_tables_size_may_be_a_range(game, found, size, figures):
    text = f"{HEAD}figures: {{{figures}}}\nmap: {{size: {size}, zones: {{r: {{edge: west, depth: 25%}}}}}}"
    ruler = Ruler(game(text))
    assert found(text) == []
    assert [(one.table.width, one.table.depth) for one in (ruler, *ruler.extremes)] == [(60, 48), (48, 48), (72, 48)]
