"""Maps as they come out in pixels, and what they say of pieces, rolls and boards."""

import re
from dataclasses import replace
from itertools import combinations
from math import dist
from pathlib import Path
from typing import get_args

import pytest
import shapely
from PIL import ImageChops, ImageStat

from publisher.load.project import open_project
from publisher.model.colours import FAR_APART, NAMED, distance, side_colours
from publisher.model.map import Ground
from publisher.render.maps import MapStyle, draw_map
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import sites
from publisher.shipped import SHIPPED
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator
from tests.render.maps.test_maps import EVERY_SHAPE, all_said, assert_legible, on_map, panels, printed
from tests.render.pages import HEAD, compose, master_of, pages_of, picture_of
from tests.render.test_timeline import html_of, plain

SIDES = HEAD + "sides: {red: Red, blue: Blue}\n"
WORKS = Path(__file__).with_name("works.yaml").read_text(encoding="utf-8")
CROW, ALDER = (
    (SHIPPED / f"examples/content/scenarios/{id}.yaml").read_text("utf-8") for id in ("crow-ridge", "alder-bridge")
)
PIXELS = 8
"""To a millimetre."""


def fault(name):
    return (SHIPPED / f"tests/data/faults/{name}.yaml").read_text("utf-8")


@pytest.fixture(scope="module")
def draw(repo, game):
    catalogues = Catalogues(open_project(repo))

    def drawn(text, purpose="page", **style):
        made, room = game(text) if isinstance(text, str) else text, {"page": (120, 100), "card": (55, 50)}[purpose]
        translator = Translator("en", catalogues, made)
        return draw_map(made, translator, width=room[0], max_height=room[1], style=MapStyle(**style), purpose=purpose)

    return drawn


def in_grey(drawing, game):
    """The picture, and where a point of the table is in it."""
    page = (
        printed(drawing.svg, drawing.width, drawing.height + 1).render(scale=PIXELS * 25.4 / 72).to_pil().convert("L")
    )
    left, top = map(float, re.findall(r"[\d.]+", panels(drawing)[0].get("transform")))
    table = Ruler(game).table
    scale = (drawing.width - left - 1.2) / float(table.width)
    return page, lambda x, y: ((left + x * scale) * PIXELS, (top + (float(table.depth) - y) * scale) * PIXELS)


BURIED = (
    SIDES
    + """map:
  size: 48 x 48 in
  zones: {r: {side: red, at: [12, 12], size: 8 in}, b: {side: blue, at: [36, 36], size: 8 in}}
  features:
    goal: {kind: objective, places: [[12, 36], [36, 12], [24, 24]]}
    guard: {kind: troops, side: blue, at: [24, 24]}
    wood: {kind: woods, places: [[12, 12], [12, 36]], size: 16 in}
    hall: {kind: building, places: [[36, 36], [36, 12]], size: 14 in}
"""
)


@pytest.mark.parametrize("ground", ["temperate", "night"])
@pytest.mark.parametrize("text", [fault("road-hides-zone"), BURIED, EVERY_SHAPE], ids=["road", "buried", "every"])
def test_every_zone_and_objective_shows_in_grey_whatever_lies_on_it(draw, game, text, ground):
    made = game(text)
    site, plan = sites(Ruler(made))[0], made.scenario.map
    page, on_page = in_grey(draw(made, ground=ground), made)
    for id in [*plan.zones, *(id for id, feature in plan.features.items() if feature.kind == "objective")]:
        rest = {
            key: {name: shape for name, shape in getattr(plan, key).items() if name != id}
            for key in ("zones", "features")
        }
        without = replace(made, scenario=made.scenario.model_copy(update={"map": plan.model_copy(update=rest)}))
        change = ImageChops.difference(page, in_grey(draw(without, ground=ground), made)[0])
        place = site.place(id)
        spots = [piece.centre for piece in place.pieces]
        if id in plan.zones:
            rim = place.outline.boundary.difference(site.table.boundary.buffer(0.5))
            spots = [rim.interpolate(share / 20, normalized=True).coords[0] for share in range(20)]
        shown = [
            change.crop((x - 8, y - 8, x + 8, y + 8)).getextrema()[1] > 50
            for x, y in (on_page(*spot) for spot in spots)
        ]
        assert sum(shown) >= 0.9 * len(spots), id


@pytest.mark.parametrize("ground", get_args(Ground))
def test_any_two_kinds_of_terrain_differ_in_grey_by_tone_or_by_texture(draw, game, ground):
    kinds = ["woods", "hill", "field", "marsh", "rough", "water", "road", "building", "ruins"]
    middles = {kind: (8 + n % 5 * 14, 12 + n // 5 * 24) for n, kind in enumerate([*kinds, "ground"])}
    features = ", ".join(f"{kind}: {{kind: {kind}, at: {list(middles[kind])}, size: 12 in}}" for kind in kinds)
    made = game(f"{HEAD}map: {{size: 72 x 48 in, features: {{{features}}}}}")
    page, on_page = in_grey(draw(made, ground=ground), made)
    looks = {}
    for kind, (x, y) in middles.items():
        patch = page.crop((*on_page(x - 5, y + 5), *on_page(x + 5, y - 5)))
        grain = ImageStat.Stat(ImageChops.difference(patch, ImageChops.offset(patch, 3, 3))).mean[0]
        looks[kind] = (ImageStat.Stat(patch).mean[0], ImageStat.Stat(patch).stddev[0], 2 * grain)
    assert [pair for pair in combinations(looks, 2) if dist(*map(looks.get, pair)) < 14] == [], looks


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("purpose", ["page", "card"])
@pytest.mark.parametrize("text", [WORKS, CROW, ALDER], ids=["works", "board", "troops"])
def test_it_is_legible_flat_and_the_same_each_time(draw, text, purpose, low_ink):
    drawing = draw(text, purpose, low_ink=low_ink)
    assert_legible(drawing, purpose)
    assert drawing == draw(text, purpose, low_ink=low_ink) and not re.search("opacity|gradient|pattern", drawing.svg)
    assert not low_ink or max(map(len, re.findall(r'd="([^"]*)" fill="#(?!ffffff)', drawing.svg)), default=0) < 1500


def test_what_an_author_adds_is_on_the_map(draw):
    said = on_map(draw(WORKS))
    assert {"N", "20″", "5H", "D6: 1–3 →", "← D6: 4–6", "60–72″"} <= set(said) and "Deep mud here" in " ".join(said)
    assert "5H – Fifth Hussars (Red)" in all_said(draw(WORKS))


def test_each_variant_shows_its_roll(draw, repo):
    drawing = draw(open_project(repo).game("meeting-engagement"))
    assert [[text.text for text in panel if "D6" in (text.text or "")] for panel in panels(drawing)] == [
        ["D6: 1–3"],
        ["D6: 4–6"],
    ]


def test_troops_stand_where_their_order_of_battle_starts_them(draw, game):
    made = game(ALDER)
    (panel,), site = panels(drawing := draw(made)), sites(Ruler(made))[0]
    frames = [path.get("d") for path in panel if path.get("data-place") == "advance_guard"]
    scale, zone = (drawing.width - 6.3) / 72, site.place("meadows").outline
    corners = [
        (float(x) / scale, 48 - float(y) / scale) for d in frames for x, y in re.findall(r"([\d.]+) ([\d.]+)", d)
    ]
    assert len(frames) == 5 and zone.contains(shapely.MultiPoint(corners))
    assert "Light cavalry (turn 4)" in all_said(drawing).replace(" (Margraviate)", "")
    assert "Advance guard" not in all_said(draw(ALDER.replace("map:\n", "map:\n  troops: false\n")))


def test_a_polygon_has_each_distance_once_and_an_area_is_measured_to_its_sides(draw):
    def figures(name):
        return sorted(text for text in on_map(draw(fault(name))) if text[0].isdigit())

    assert figures("zone-dimensions") == ["120 cm", "15 cm", "15 cm", "180 cm", "60 cm", "90 cm"]
    assert figures("area-dimensions") == ["12″", "24″", "24″", "24″", "48″", "72″"]


def test_on_a_crowded_map_each_place_has_a_key_of_its_own(draw):
    kinds = ("objective", "woods", "hill", "building")
    places = (
        f"f{n}: {{kind: {kinds[n % 4]}, name: Place {n}, at: [{4 + n * 37 % 64}, {10 + n * 11 % 29}], radius: 2 in}}"
        for n in range(80)
    )
    drawing = draw(f"{HEAD}map: {{size: 72 x 48 in, features: {{{', '.join(places)}}}}}")
    assert_legible(drawing, "page")
    assert {str(n) for n in range(1, 81)} <= set(on_map(drawing))
    assert "Place 0 (radius: 2″, west edge: 4″, south edge: 10″)" in all_said(drawing)


def test_a_place_with_no_room_for_a_key_is_found_by_its_distances(draw):
    drawing = draw(fault("crowded-map"))
    unkeyed = [name for swatch, name in drawing.legend if name.startswith("Place") and "<text" not in swatch]
    assert unkeyed and all("edge: " in name for name in unkeyed)


def test_a_board_has_its_coordinates_and_its_tiles_and_markers_their_rules(draw, project):
    assert {*"ABCDEFGHIJKLM", *"123456789"} <= set(on_map(draw(CROW, "card")))
    text = plain(html_of(project, CROW, "handout")).replace("\u2060", "")
    assert all(
        words in text for words in ("13 × 9 hexes", "Hill × 5 (B7–D7, B8, C8)", "at up to 4 hexes", "E2, F2, G2")
    )
    rules = "place 3; at least 12″ apart; at least 6″ from any edge; at least 3″ from: Deployment zone"
    assert all(rules in plain(html_of(project, WORKS, kind)) for kind in ("booklet", "handout", "cards"))


def many_units(count):
    symbols = ("infantry", "cavalry", "artillery", "armour")
    units = ", ".join(f"u{n}: {{name: Unit {n}, symbol: {symbols[n % 4]}, tag: T{n}}}" for n in range(count))
    troops = ", ".join(f"u{n}: {{starts: {'ACEGI'[n % 5]}{n // 5 * 2 + 1}}}" for n in range(count))
    towns = (
        "a: {kind: building, name: Upper Waterside, cells: A1}, b: {kind: building, name: Lower Waterside, cells: B1}"
    )
    board = f"map: {{grid: {{shape: hex, size: 13 x 9}}, features: {{{towns}}}}}"
    return f"{SIDES}units: {{{units}}}\nforces: {{f: {{side: red, troops: {{{troops}}}}}}}\n{board}"


@pytest.mark.parametrize("purpose", ["page", "card"])
def test_each_unit_on_a_board_has_a_counter_of_its_own_and_no_key_covers_a_cell(draw, purpose):
    drawing = draw(many_units(20), purpose)
    swatches = {
        re.sub(r"<title>.*</title>|aria-label=\S+ [^>]*", "", art) for art, name in drawing.legend if "Unit" in name
    }
    assert (len(swatches), drawing.keyed) == (20, False)
    assert "T7" in on_map(drawing) if purpose == "page" else "Upper Waterside (A1)" in all_said(drawing)


def test_a_long_legend_goes_on_to_the_next_card(project):
    master = master_of(project({"content/scenarios/test.yaml": many_units(20)}), "cards", card_size="poker")
    assert not master.problems


def test_under_a_picture_stand_the_measures_that_it_may_lack(draw):
    text = SIDES + "map: {size: 4 ft, picture: p, zones: {r: {side: red, edge: south, depth: 9 in}}}"
    assert "Deployment zone (Red): 9″" in all_said(draw(text, pictures=(("p", ("p.png", 1.0)),)))


def test_the_hex_sample_passes_the_strict_check_and_builds(project, run):
    root = project({"content/scenarios/hex-ridge.yaml": (SHIPPED / "tests/data/hex-ridge.yaml").read_bytes()})
    for command in (["check"], ["build", "hex-ridge", "--edition", "screen", "--edition", "press", "--jobs", "1"]):
        result = run("-C", root, *command, "--strict")
        assert result.exit_code == 0, result.output


def test_a_picture_and_an_icon_of_the_authors_own_are_printed(project):
    pink = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><rect width="3" height="2" fill="#ff00ff"/></svg>'
    icon = "icons: {i: {file: p.svg, name: I}}\nmap: {size: 3 ft, features: {f: {kind: figure, symbol: i, at: centre}}}"
    for text, least, kinds in (
        ("map: {picture: p.svg}", 20_000, ("booklet", "handout", "cards")),
        (icon, 30, ["cards"]),
    ):
        root = project({"content/scenarios/test.yaml": HEAD + text, "content/scenarios/p.svg": pink})
        for master in (master_of(root, kind) for kind in kinds):
            colours = {colour: count for count, colour in picture_of(pages_of(master)[0]).getcolors(1 << 24)}
            assert not master.problems and colours[255, 0, 255] > least


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_map_fills_the_top_of_the_cover_from_edge_to_edge(project, paper):
    master = master_of(
        project({"content/scenarios/test.yaml": HEAD + "map: {size: 72 x 48 in}"}), "booklet", paper=paper
    )
    cover = picture_of(pages_of(master)[0], 1)
    corners = [cover.getpixel((x, y)) for x in (1, cover.width - 2) for y in (1, 115)]
    assert all(green > red > blue for red, green, blue in corners)


def test_sides_have_their_own_colours_or_ones_far_apart(project):
    assert side_colours({"blue": None, "rouges": None, "red": "#123456"}) == {
        "blue": NAMED["blue"],
        "rouges": NAMED["red"],
        "red": "#123456",
    }
    for own in ({}, {"x": NAMED["green"]}, {"x": NAMED["purple"]}):
        colours = side_colours(own | dict.fromkeys("abcd"))
        assert min(distance(*pair) for pair in combinations(colours.values(), 2)) >= FAR_APART
    assert distance(NAMED["red"], NAMED["green"]) < FAR_APART
    root = project({"content/scenarios/test.yaml": SIDES + "slips: {s: {name: S}}"})
    assert all(NAMED[side] in compose(root, "sheet").html for side in ("red", "blue"))
