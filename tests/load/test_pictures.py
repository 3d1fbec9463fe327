"""Pictures as people save them: what passes `check` prints, and shows what its author saw."""

import base64
import random
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageStat, PngImagePlugin
from resvg_py import svg_to_bytes

from publisher.load.images import pixels
from publisher.load.images.copies import copy_of, ending_of_copy
from publisher.load.project import open_project
from publisher.pipeline.build import build
from publisher.pipeline.checking import check_project
from publisher.pipeline.request import Request
from publisher.press.preflight import MOST_INK
from publisher.render.document import Document
from publisher.render.typeset import typeset
from publisher.site.pages import make_site
from tests.render.pages import HEAD, context_of

HEIC = (Path(__file__).parents[1] / "data/photo.heic").read_bytes()
RED, BLUE = (200, 0, 0), (0, 0, 200)
SIZE = 'width="120mm" height="50mm" viewBox="0 0 120 50"'
BOX = '<rect width="120" height="50" %s/>'


def saved(picture, format, **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


def halves(size=(80, 40)):
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    return picture


def svg(body, size=SIZE):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:i="urn:editor"'
    return f"<svg {names} {size}>{body}</svg>".encode()


def embedded(data, kind):
    return f'<image width="120" height="50" xlink:href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'


def with_position(format="JPEG", turn=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Make], exif[ExifTags.Base.Orientation] = "SECRET", turn
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (50.0, 3.0, 41.0)}
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET")
    return saved(halves(), format, exif=exif, comment=b"SECRET", xmp=b"<x>SECRET</x>", pnginfo=text)


def near(colour):
    return pytest.approx(colour, abs=8)


@pytest.fixture
def club_with(project):
    def make(files):
        named = "".join(f"  p{number}: {{file: {name}, caption: P}}\n" for number, name in enumerate(files))
        scenario = {"content/scenarios/t.yaml": f"{HEAD}pictures:\n{named}"}
        return project(scenario | {f"content/scenarios/{name}": data for name, data in files.items()})

    return make


@pytest.fixture
def prepared(tmp_path):
    def prepare(name, data):
        (tmp_path / name).write_bytes(data)
        picture = Image.open(BytesIO(copy_of(tmp_path / name)))
        assert ending_of_copy(tmp_path / name) == {"JPEG": ".jpg", "PNG": ".png"}[picture.format]
        return picture

    return prepare


@pytest.fixture
def printed(project, monkeypatch):
    """A drawing alone on a page of 120 x 50 mm, at four pixels a millimetre."""
    monkeypatch.setattr(pixels, "LONGEST_SIDE", 600)

    def draw(data):
        root = project({"p.svg": data})
        theme = context_of(root).theme
        html = f'<html lang="en"><title>P</title><img alt="P" src="{theme.address(root / "p.svg")}">'
        page = "@page {size: 120mm 50mm; margin: 0} body {margin: 0} img {position: absolute}"
        styles = (theme.font_faces(), page)
        master = typeset(Document("p", "en", html, styles, theme.assets_in(html, *styles), safe_margin=0))
        assert master.problems == ()
        return pypdfium2.PdfDocument(master.pdf)[0].render(scale=4 * 25.4 / 72).to_pil().convert("RGB")

    return draw


def test_whatever_passes_check_prints_in_every_edition(club_with, monkeypatch):
    monkeypatch.setattr(pixels, "LONGEST_SIDE", 1500)
    wide = halves((1500, 150))
    root = club_with(
        {
            "grey16.png": saved(Image.new("I;16", wide.size, 30000), "PNG"),
            "palette.png": saved(wide.convert("P"), "PNG", transparency=0),
            "bits.png": saved(wide.convert("1"), "PNG"),
            "clear.png": saved(wide.convert("LA"), "PNG"),
            "wet.jpg": saved(Image.new("CMYK", wide.size, (255,) * 4), "JPEG"),
            "a.webp": saved(wide, "WEBP"),
            "a.avif": saved(wide, "AVIF"),
            "a.jfif": saved(wide, "JPEG"),
            "a.tif": saved(wide, "TIFF"),
            "text.svg": svg('<text x="5" y="20" style="font-size:8px;font-family:sans-serif">Mill</text>'),
            "broken.svg": svg('<path d="M0 0 L10"/><circle r="x"/>'),
        }
    )
    assert check_project(open_project(root)).problems == []
    report = build(Request(root, jobs=1, kinds=("booklet",), editions=("screen", "home", "press")))
    assert list(map(str, report.problems)) == []
    assert {file.edition for file in report.files} == {"screen", "home", "press"}
    assert pixels.MOST_INK < MOST_INK


def test_a_phones_heic_photo_prints(club_with):
    report = build(Request(club_with({"p.HEIC": HEIC}), jobs=1, kinds=("booklet",), editions=("screen",)))
    pages = pypdfium2.PdfDocument(report.files[0].path)
    assert any(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=8)) for page in pages)


def test_deep_greys_keep_their_shade_and_their_transparency(prepared):
    deep = Image.new("I;16", (2, 1), 0x8080)
    deep.putpixel((1, 0), 7)
    assert prepared("a.png", saved(deep, "PNG")).getpixel((0, 0)) == 0x80
    assert prepared("b.png", saved(deep, "PNG", transparency=7)).tobytes() == bytes([0x80, 255, 0, 0])


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_taken_sideways_is_upright(prepared, format):
    picture = prepared(f"a.{format}", with_position(format, turn=6))
    assert picture.size == (40, 80)
    assert [picture.getpixel((20, y)) for y in (10, 70)] == [near(RED), near(BLUE)]


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_large_picture_is_no_larger_than_print_needs(prepared, format):
    picture = prepared(f"a.{format}", saved(halves((7800, 900)), format))
    assert picture.size == (2600, 300)
    assert [picture.getpixel((x, 299)) for x in (1290, 1310)] == [near(RED), near(BLUE)]


def test_colours_are_read_through_the_photos_own_profile(prepared):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")
    assert prepared("a.png", saved(halves(), "PNG", icc_profile=swapped)).getpixel((0, 0)) == near(BLUE)
    assert prepared("b.png", saved(halves(), "PNG", icc_profile=b"broken")).getpixel((0, 0)) == RED


def test_a_cmyk_picture_keeps_its_inks(prepared):
    inks = (0, 200, 100, 30)
    assert prepared("a.jpg", saved(Image.new("CMYK", (8, 8), inks), "JPEG")).getpixel((0, 0)) == near(inks)


def test_neither_the_site_nor_a_pdf_has_metadata_or_scripts(club_with):
    active = '<script>SECRET()</script><metadata>SECRET</metadata><!--SECRET--><a href="javascript:SECRET()">%s</a>'
    shape = BOX % 'onclick="SECRET()" i:file="SECRET"'
    files = {f"a.{format}": with_position(format) for format in ("JPEG", "PNG", "WEBP")}
    files |= {"flat.svg": svg(active % shape), "rich.svg": svg(active % embedded(with_position(), "jpeg"))}
    root = club_with(files)
    build(Request(root, jobs=1, kinds=("booklet",), editions=("screen",), keep_html=True))
    site = make_site(open_project(root), ["t"]).files
    kept = [path.read_bytes() for path in (root / "build/screen").rglob("*.*")]
    assert not any(b"SECRET" in data for data in [*site.values(), *kept])
    photos = [Image.open(BytesIO(data)) for name, data in site.items() if name.endswith((".jpg", ".png"))]
    assert [dict(photo.getexif()) for photo in photos] == [{}] * 3


@pytest.mark.parametrize("family", ["sans-serif", "'Times New Roman'", "Comic Sans MS"])
def test_live_text_prints_in_a_bundled_font(printed, family):
    def extent(text):
        page = printed(svg(f'<text x="5" y="20" style="font-size:8px;font-family:{family}">{text}</text>'))
        return ImageChops.invert(page).getbbox()

    (left, top, right, bottom), longer = extent("Mill"), extent("Mill <a>Żуá</a>")
    assert (left, top, bottom) == pytest.approx((21, 56, 80), abs=3) and longer[2] > right + 40


GRADIENT = '<linearGradient id="g"><stop stop-color="#c80000"/></linearGradient>'
FLOOD = '<filter id="f"><feFlood flood-color="#c80000"/></filter>'
ALL_RED = {
    "style sheet": "<style>svg > .a {fill: #c80000} .a {fill: #000}</style>" + BOX % 'class="a"',
    "gradient": GRADIENT + BOX % 'fill="url(#g)"',
    "filter": FLOOD + BOX % 'style="filter:url(#f)"',
    "variable": "<style>svg {--ink: #c80000}</style>" + BOX % 'style="fill:var(--ink)"',
    "dark theme": BOX % 'style="fill:light-dark(rgb(200, 0, 0), #000)"',
    "print colour": BOX % 'style="fill:#c80000 icc-color(FOGRA39, 0, 1, 1, 0)"',
    "empty flowed text": BOX % 'fill="#c80000"' + f"<flowRoot><flowRegion>{BOX % ''}</flowRegion></flowRoot>",
    "Illustrator": "<switch><foreignObject><i:x/></foreignObject><g>%s</g></switch>" % (BOX % 'fill="#c80000"'),
    "embedded BMP": embedded(saved(Image.new("RGB", (12, 5), RED), "BMP"), "bmp"),
    "embedded SVG": embedded(svg(FLOOD + BOX % 'filter="url(#f)"'), "svg+xml"),
}


@pytest.mark.parametrize("name", ALL_RED)
def test_nothing_in_a_drawing_is_lost_or_blacked_out(printed, name):
    page = printed(svg(ALL_RED[name]))
    assert [page.getpixel(place) for place in ((5, 5), (470, 190))] == [near(RED)] * 2


def test_a_drawing_that_becomes_pixels_keeps_its_size(printed):
    small = svg(ALL_RED["gradient"], 'width="24mm" height="10mm" viewBox="0 0 120 50"')
    assert ImageChops.invert(printed(small)).getbbox() == pytest.approx((0, 0, 96, 40), abs=1)


@pytest.mark.parametrize(("height", "rows"), [("20mm", 1300), ("21cm", 2481)])
def test_a_logo_gets_fewer_pixels_than_a_background(tmp_path, height, rows):
    (tmp_path / "a.svg").write_bytes(svg(ALL_RED["gradient"], f'width="10mm" height="{height}"'))
    assert f'height="{rows}"'.encode() in copy_of(tmp_path / "a.svg")


def test_flat_shapes_stay_shapes_and_print_as_an_independent_renderer_draws_them(printed, tmp_path):
    drawing = svg(
        "<defs><style>.b, .a {fill: #000} .a {fill: #0c0}</style></defs><i:view/>"
        '<g i:label="Layer" transform="translate(4,2) scale(.9)" style="font-size:3px;fill:#c80000">'
        '<path d="m5,5 30-2a9 9 0 0 1 9 20c-5 9-9 9-20 9z" style="stroke:#000;stroke-width:1.5;marker:none"/>'
        '<circle class="a b" cx="70" cy="25" r="12" opacity=".5"/>'
        '<polygon points="90,5 120,9 100,45" fill="rgb(0,0,200)"/>'
        f'<g display="none">{BOX % ""}</g></g>'
    )
    (tmp_path / "a.svg").write_bytes(drawing)
    assert b"<path" in copy_of(tmp_path / "a.svg")
    expected = Image.open(BytesIO(svg_to_bytes(drawing.decode(), dpi=4 * 25.4, background="#fff"))).convert("RGB")
    assert max(ImageStat.Stat(ImageChops.difference(printed(drawing), expected)).mean) < 2


REFUSED = {
    "FLOWED TEXT": f"<flowRoot><flowRegion>{BOX % ''}</flowRegion><flowPara>FLOWED TEXT</flowPara></flowRoot>",
    "A label": "<switch><foreignObject><i:div>A label</i:div></foreignObject><text>A la...</text></switch>",
    "Wrapped": '<text style="inline-size:30">Wrapped</text>',
    "meshgradient": '<meshgradient id="m"/>' + BOX % 'fill="url(#m)"',
    "oklch()": GRADIENT + BOX % 'fill="oklch(0.5 0.2 30)" stroke="url(#g)"',
    "var(--a)": '<g style="--a:red"/><g style="--a:blue;fill:var(--a)"/>',
    "橋": "<text>橋</text>",
    "damaged": embedded(saved(halves(), "PNG")[:60], "png"),
}


@pytest.mark.parametrize("named", REFUSED)
def test_what_cannot_be_drawn_is_refused_by_name_with_a_mend(club_with, named):
    (problem,) = check_project(open_project(club_with({"p.svg": svg(REFUSED[named])}))).problems
    assert (problem.severity, problem.position.file, problem.position.line) == ("error", "content/scenarios/t.yaml", 5)
    assert named in str(problem.message) and "p.svg" in str(problem.message) and "PNG" in str(problem.hint)


def test_check_finds_the_faulty_pictures_of_a_clubs_templates(project):
    files = {"templates/styles/club.css": "\np {background: url(../a.png)}", "templates/dice/6.svg": "<svg"}
    problems = check_project(open_project(project(files | {"templates/a.png": "No picture"}))).problems
    assert [(problem.code, problem.position.file, problem.position.line) for problem in problems] == [
        ("bad-picture", "templates/dice/6.svg", 0),
        ("bad-picture", "templates/styles/club.css", 2),
    ]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "HEIC"])
def test_a_damaged_picture_is_a_problem_and_never_a_crash(club_with, format):
    sound, dice, files = HEIC if format == "HEIC" else saved(halves(), format), random.Random(format), {}
    for number in range(12):
        place = dice.randrange(min(len(sound), 400))
        files[f"{number}.{format}"] = sound[:place] + (dice.randbytes(1) + sound[place + 1 :] if number else b"")
    problems = check_project(open_project(club_with(files))).problems
    assert problems and {problem.code for problem in problems} <= {"bad-picture", "limit"}
