"""Drawn maps are measured as a reader would find them: from the SVG, with a font reader of their own, and in print."""

import random
import re
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import dist
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pypdfium2
import pytest
import shapely
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from PIL import ImageFont
from shapely.affinity import affine_transform
from weasyprint import HTML

from publisher.load.project import open_project
from publisher.model.map import Corner, Edge, FeatureKind
from publisher.problems import has_errors
from publisher.render.maps import MapStyle, draw_map
from publisher.render.maps.style import REGULAR, SEMIBOLD
from publisher.rules.checks.geometry import check
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import sites
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator

SVG = "{http://www.w3.org/2000/svg}"
SHIPPED = ("night-raid", "krakow-division", "meeting-engagement", "capture", "keeping-order")
MAPS = (*SHIPPED, "every-shape")
ROOM = {"page": (120, 100), "cover": (120, 100), "card": (55, 50), "task": (50, 30)}
EVERY_SHAPE = Path(__file__).with_name("every-shape.yaml").read_text(encoding="utf-8")
STYLE = MapStyle("#7d2128")


@pytest.fixture(scope="module")
def folder(repo):
    return open_project(repo)


@pytest.fixture(scope="module")
def load(folder, game):
    return cache(lambda id: folder.load(id)[0] if id in SHIPPED else game(EVERY_SHAPE if id in MAPS else id))


@pytest.fixture(scope="module")
def draw(folder, load):
    """Draws a map, given by its id or as YAML."""
    catalogues = Catalogues(folder)

    def drawn(id, language="en", purpose="page", style=STYLE, **options):
        translator, (width, height) = Translator(language, catalogues, load(id)), ROOM[purpose]
        return draw_map(load(id), translator, width=width, max_height=height, style=style, purpose=purpose, **options)

    return cache(drawn)


@dataclass
class Words:
    text: str
    box: shapely.Polygon
    size: float


@cache
def face(bold):
    return ImageFont.truetype(SEMIBOLD if bold else REGULAR, 1000, layout_engine=ImageFont.Layout.BASIC)


def words_in(element):
    """Each text, with the box from its first letter to its last and from its capitals to its descenders."""
    found = [words for child in element for words in words_in(child)]
    if element.tag == f"{SVG}text":
        x, y, size = (float(element.get(name)) for name in ("x", "y", "font-size"))
        width = sum(map(face(element.get("font-weight") == "600").getlength, element.text)) * size / 1000
        found.append(Words(element.text, shapely.box(x, y - 0.75 * size, x + width, y + 0.2 * size), size))
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)( rotate\(-90\))?", element.get("transform", "")):
        matrix = [*((0, 1, -1, 0) if moved[3] else (1, 0, 0, 1)), float(moved[1]), float(moved[2])]
        found = [Words(words.text, affine_transform(words.box, matrix), words.size) for words in found]
    return found


def root(drawing):
    return ElementTree.fromstring(str(drawing.svg))


def panels(drawing):
    return root(drawing).findall(f"{SVG}g")


def bounds(panel, name):
    pen = BoundsPen(None)
    for path in panel.iter(f"{SVG}path"):
        if path.get("data-place") == name:
            parse_path(path.get("d"), pen)
    return pen.bounds


def plain(text):
    return re.sub(r"\s+", " ", text)


def on_map(drawing):
    return [plain(words.text) for words in words_in(root(drawing))]


def all_said(drawing):
    return plain(" ".join([*on_map(drawing), *(label.striptags() for _, label in drawing.legend)]))


def assert_legible(drawing, purpose):
    labels, frame = words_in(root(drawing)), shapely.box(0, 0, drawing.width, drawing.height)
    assert drawing.width <= ROOM[purpose][0] and drawing.height <= ROOM[purpose][1]
    assert [words.text for words in labels if not frame.contains(words.box)] == []
    assert [(a.text, b.text) for a, b in combinations(labels, 2) if a.box.intersects(b.box)] == []
    if purpose != "page":
        assert all(words.size * 72 / 25.4 >= 7.5 for words in labels)


@pytest.mark.parametrize("id", MAPS)
def test_every_place_is_drawn_to_scale_where_the_geometry_has_it(draw, load, id):
    assert not list(check(load(id)))
    for site, panel in zip(sites(Ruler(load(id))), panels(draw(id)), strict=True):
        _, _, width, height = bounds(panel, "table")
        scale = width / float(site.ruler.table.width)
        assert height == pytest.approx(float(site.ruler.table.depth) * scale, abs=0.02)
        for name, shape in site.shapes.items():
            if shape.task_only or shape.kind in ("road", "water", "entry", "exit", "obstacle"):
                continue
            west, south, east, north = (side * scale for side in site.place(name).outline.bounds)
            true, drawn = (west, height - north, east, height - south), bounds(panel, name)
            if shape.kind == "woods" or (shape.kind == "hill" and shape.example):  # a leafy or irregular edge
                assert drawn == pytest.approx(true, abs=0.4 + 0.09 * max(east - west, north - south))
            elif site.place(name).outline.area or shape.path:
                assert drawn == pytest.approx(true, abs=0.04), name
            else:  # a symbol, centred on its point
                assert [drawn[0] + drawn[2], drawn[1] + drawn[3]] == pytest.approx(
                    [true[0] + true[2], true[1] + true[3]], abs=0.4
                )


def test_a_road_is_as_wide_as_it_is_said_to_be(draw):
    text = """
        {format: 1, language: en, title: T,
         map: {size: 100 x 50 cm, features: {lane: {kind: road, path: [[0, 10], [100, 10]], width: 4 cm}}}}"""
    (panel,) = panels(draw(text))
    scale = bounds(panel, "table")[2] / 100
    assert bounds(panel, "lane") == pytest.approx([side * scale for side in (0, 38, 100, 42)], abs=0.02)


def test_each_dimension_line_is_as_long_as_its_figure(draw):
    (panel,) = panels(draw("every-shape"))
    scale = bounds(panel, "table")[2] / 72
    rules = "".join(path.get("d") for path in panel.iter(f"{SVG}path") if path.get("stroke-width") == "0.16")
    ends = [list(map(float, found)) for found in re.findall(r"M([-\d.]+) ([-\d.]+)L([-\d.]+) ([-\d.]+)", rules)]
    panel.attrib.pop("transform")
    figures = {"18″": 18, "26″": 26, "20″": 20, "15″": 15, "12″": 12, "15 cm": 15 / 2.54, "10–14″": 12, "72″": 72}
    for text, inches in figures.items():
        lines = [shapely.LineString([e[:2], e[2:]]) for e in ends if abs(dist(e[:2], e[2:]) - inches * scale) < 0.03]
        labels = [words.box for words in words_in(panel) if plain(words.text) == text]
        assert labels and all(any(line.distance(label) < 1.6 for line in lines) for label in labels), text


@pytest.mark.parametrize("language", ["pl", "fr", "ru", "qps"])
@pytest.mark.parametrize("id", MAPS)
def test_labels_never_collide_or_leave_the_frame(draw, load, id, language):
    for purpose in ("page", "cover"):
        assert_legible(draw(id, language, purpose), purpose)
    scenario = load(id).scenario
    for variant in (None, *scenario.map.variants):
        assert_legible(draw(id, language, "card", variant=variant), "card")
    for task in (task for tasks in scenario.tasks.values() for task in tasks.options.values() if task.place):
        assert_legible(draw(id, language, "task", only=task.place), "task")


def random_map(seed):
    """Any kind in any shape, on tables of any proportions, whether or not it makes sense."""
    pick = random.Random(seed).choice

    def length():
        return pick(["0.2 in", "2 in", "9 cm", "1-3 in", "10%", "25%"])

    def points(count):
        return ", ".join(f"[{pick([0, 30, 45, 50, 70])}%, {pick([30, 40, 50, 70, 100])}%]" for _ in range(count))

    def shape():
        edge, corner = pick(get_args(Edge)), pick(get_args(Corner))
        extent = pick([f"radius: {length()}", f"size: {length()}", f"size: [{length()}, {length()}]", "example: true"])
        forms = [
            f"edge: {edge}{pick(['', f', depth: {length()}'])}{pick(['', ', width: 50%', ', offset: 2 in'])}",
            f"corner: {corner}, {extent}",
            f"{pick([f'half: {edge}', f'quadrant: {corner}', f'diagonal: {corner}'])}, offset: {length()}",
            f"{pick(['at: centre', 'at: p0', f'places: [{points(2)}]'])}, {extent}",
            f"path: [{points(pick([2, 3]))}]{pick(['', f', width: {length()}'])}",
            f"polygon: [{points(3)}]",
        ]
        name = pick(["", ", name: Mill", ", name: The long way round by the old mill pond"])
        return pick(forms) + name + pick(["", ", side: a", ", side: b"]) + pick(["", "", "", ", minus: p0"])

    kinds = [pick(["deployment", "extension", "neutral"]), *(pick(get_args(FeatureKind)) for _ in range(2))]
    zone, first, second = (f"p{index}: {{kind: {kind}, {shape()}}}" for index, kind in enumerate(kinds))
    size = pick(["72 x 48 in", "90 x 90 cm", "24 x 144 in", "600 x 60 cm"])
    return f"""
        format: 1
        language: en
        title: T
        sides: {{a: First, b: Second}}
        map:
          size: {size}
          zones: {{{zone}}}
          features: {{{first}, {second}}}
          require: [{{apart: [p0, p1], {pick(["at_least: 0 in", "at_most: 900 cm"])}}}]
    """


def test_any_map_that_passes_the_check_can_be_drawn(draw, load):
    sound = [text for text in map(random_map, range(80)) if not has_errors(check(load(text)))]
    assert len(sound) > 10
    for text in sound:
        for purpose in ROOM:
            assert_legible(draw(text, purpose=purpose, only=("p1", "p2") * (purpose == "task")), purpose)


@pytest.mark.parametrize("purpose", ["page", "card"])
@pytest.mark.parametrize("id", MAPS)
def test_every_name_is_on_the_map_or_in_the_legend(draw, load, folder, id, purpose):
    said, translator = all_said(draw(id, "qps", purpose)), Translator("qps", Catalogues(folder), load(id))
    for site in sites(Ruler(load(id))):
        for shape in site.shapes.values():
            assert shape.task_only or not shape.name or plain(translator.plain(shape.name)) in said


def test_names_too_long_for_the_map_become_numbered_keys(draw):
    long = "Unpronounceable" * 8
    drawing = draw(f"""
        format: 1
        language: en
        title: T
        map:
          size: 72 x 48 in
          features:
            a: {{kind: objective, name: A{long}, at: [10, 10], example: true}}
            b: {{kind: objective, name: B{long}, at: [60, 30], example: true}}
    """)
    assert_legible(drawing, "page")
    keys = {words.text: words.box.centroid.x for words in words_in(root(drawing))}
    assert keys["1"] < drawing.width / 3 and keys["2"] > drawing.width * 2 / 3
    assert [
        (on[0].text, label[0])
        for swatch, label in drawing.legend
        if (on := words_in(ElementTree.fromstring(str(swatch))))
    ] == [("1", "A"), ("2", "B")]


@pytest.mark.parametrize(
    ("id", "language", "figures"),
    [
        ("night-raid", "pl", ["72″", "48″", "24–36″", "min. 13″", "3″", "6″", "9″", "12″", "18″"]),
        ("krakow-division", "fr", ["180 cm", "120 cm", "100 cm", "40 cm", "20 cm"]),
        ("meeting-engagement", "ru", ["120 см", "мин. 90 см", "45 см", "15 см", "10 см"]),
    ],
)
def test_dimensions_are_in_the_scenarios_units_and_the_readers_language(draw, id, language, figures):
    assert set(figures) <= set(on_map(draw(id, language)))
    assert all(figure in all_said(draw(id, language, "card")) for figure in figures)


def test_what_a_ruling_supplied_carries_its_mark(draw):
    said = on_map(draw("every-shape"))
    assert [said[index - 1] for index, text in enumerate(said) if text == "†1"] == ["10–14″", "72″", "48″"]
    assert "†" not in draw("every-shape", purpose="cover").svg


def test_a_schematic_has_no_figures_and_says_that_it_is_not_to_scale(draw):
    drawing = draw("capture", "fr")
    assert not re.search(r"\d", "".join(on_map(drawing)))
    assert "pas à l’échelle" in plain(drawing.notes[-1])


def test_what_players_place_is_starred_and_explained(draw):
    drawing = draw("every-shape")
    assert "Camp (Gold)*" in all_said(drawing) and "Mill*" not in all_said(drawing)
    assert plain(drawing.notes[0]) == "* Example: the players place these."


def test_variants_sit_side_by_side_under_their_names(draw, load):
    drawing = draw("meeting-engagement", "ru")
    first, second = ([float(n) for n in re.findall(r"[\d.]+", panel.get("transform"))] for panel in panels(drawing))
    assert first[1] == second[1] and second[0] > first[0] + bounds(panels(drawing)[0], "table")[2]
    assert all(
        variant.name.source in all_said(drawing)
        for variant in load("meeting-engagement").scenario.map.variants.values()
    )


def test_a_tasks_diagram_shows_its_place_and_the_zones_and_nothing_else(draw):
    (panel,) = panels(draw("every-shape", purpose="task", only=("cache",)))
    drawn = {path.get("data-place") for path in panel.iter(f"{SVG}path")} - {None, "table"}
    assert drawn == {"cache", "red_zone", "blue_zone", "green_zone", "gold_zone"}
    assert bounds(panels(draw("every-shape"))[0], "cache") is None


def test_a_map_is_plain_svg_that_a_press_and_a_browser_can_take(draw):
    drawing = draw("every-shape")
    assert {element.tag.removeprefix(SVG) for element in root(drawing).iter()} == {"svg", "title", "g", "path", "text"}
    assert not re.search(r" (id|style|\S*opacity)=", drawing.svg)
    assert "Ridge <b>&" in on_map(drawing) and "Every <shape> & kind" in root(drawing)[0].text


def test_low_ink_fills_nothing_larger_than_an_arrowhead(draw):
    def inked(drawing):
        for path in root(drawing).iter(f"{SVG}path"):
            for outline in re.findall("M[^M]+", path.get("d")) if path.get("fill") not in ("none", "#ffffff") else ():
                parse_path(outline, pen := BoundsPen(None))
                yield max(pen.bounds[2] - pen.bounds[0], pen.bounds[3] - pen.bounds[1])

    assert max(inked(draw("every-shape", style=MapStyle(low_ink=True)))) < 1.6 < max(inked(draw("every-shape")))


def printed(pictures, width, height):
    fonts = "".join(
        f"@font-face {{font-family: Heading; font-weight: {weight}; src: url({path.as_uri()})}}"
        for weight, path in ((400, REGULAR), (600, SEMIBOLD))
    )
    page = f"@page {{size: {width}mm {height}mm; margin: 0}} body {{margin: 0}} svg {{display: block}}"
    return pypdfium2.PdfDocument(HTML(string=f"<style>{fonts}{page}</style>{pictures}").write_pdf())[0]


def test_printed_letters_stand_where_they_were_measured(draw):
    drawing = draw("night-raid", "ru")
    room = shapely.union_all([words.box for words in words_in(root(drawing))])
    text = printed(drawing.svg, drawing.width, drawing.height + 1).get_textpage()
    letters = [text.get_charbox(index) for index in range(text.count_chars()) if text.get_text_range(index, 1).strip()]
    to_page = [25.4 / 72, 0, 0, -25.4 / 72, 0, drawing.height + 1]
    assert len(letters) == len(re.sub(r"\s", "", "".join(on_map(drawing))))
    assert all(room.buffer(0.3).contains(affine_transform(shapely.box(*letter), to_page)) for letter in letters)


def test_all_symbols_and_all_four_sides_differ_in_grey(draw):
    swatches = [swatch for swatch, _ in draw("every-shape").legend]
    sheet = printed("".join(swatches), 7, 4.2 * len(swatches) + 1).render(scale=4, grayscale=True).to_pil()
    step = sheet.width * 4.2 / 7
    tiles = [
        sheet.crop((0, round(i * step), sheet.width, round(i * step) + int(step))).tobytes()
        for i in range(len(swatches))
    ]
    assert len(tiles) > 15
    for first, second in combinations(tiles, 2):
        assert sum(abs(a - b) > 25 for a, b in zip(first, second, strict=True)) > 0.04 * len(first)


def test_the_manuals_maps_pass_the_check_and_draw(repo, draw, load):
    examples = re.findall(
        r"```yaml\n(.*?)```",
        "".join((repo / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("maps", "boards")),
        re.DOTALL,
    )
    assert examples
    for text in (f"format: 1\nlanguage: en\ntitle: Example\n{example}" for example in examples):
        assert not list(check(load(text)))
        assert_legible(draw(text), "page")
