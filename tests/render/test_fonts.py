"""Signs, spaces and emphasis print in any font, and `check` knows beforehand which characters will not."""

import io
import os
import re
import unicodedata

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import ImageChops

from publisher.load.characters import Repertoire
from publisher.load.fonts import SIGN_RANGES, STACKS
from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.render.maps.labels.lettering import LabelMaker
from publisher.render.typeset import lay_out
from publisher.shipped import SHIPPED
from tests.render.pages import HEAD, compose, context_of, master_of, pages_of, picture_of, text_of, texts_of

FILE = "content/scenarios/test.yaml"
SIGNS = "★☆●○■✓✗←→↔⇒½≤≥⚔⚑①❌⚡"
SPACES = [chr(code) for code in range(0xA0, 0x3001) if unicodedata.category(chr(code)) == "Zs"]
EVERYWHERE = f"""{HEAD}briefing: Elite SIGNS unit, *SIGNS* and **SIGNS**.
rules:
  r: {{name: Rule, text: Text, card: Card SIGNS}}
tables:
  t: {{name: Table, roll: d6, rows: {{a: {{range: any, text: Cell SIGNS}}}}}}
map:
  size: 72 x 48 in
  features:
    hill: {{kind: objective, name: Hill SIGNS, at: centre, radius: 6 in}}
""".replace("SIGNS", SIGNS)
BOTH = "theme: {text_font: {regular: own.ttf}, heading_font: {regular: own.ttf}}\n"


@pytest.fixture(scope="module")
def ascii_font():
    font, cutter, saved = (
        TTFont(SHIPPED / "templates/fonts/source-serif-4/SourceSerif4-Regular.ttf"),
        subset.Subsetter(),
        io.BytesIO(),
    )
    cutter.populate(unicodes=[*range(0x20, 0x7F), 0x30B, 0x30F])
    cutter.subset(font)
    font.save(saved)
    return saved.getvalue()


@pytest.fixture(scope="module")
def club(project, ascii_font):
    def make(scenario, settings=BOTH, files=None):
        own = {"content/collection.yaml": settings, "content/own.ttf": ascii_font}
        return project({FILE: scenario, **own, **(files or {})})

    return make


def found(root):
    problems = [problem for problem in check_project(open_project(root)).problems if problem.severity != "note"]
    return [(problem.code, problem.position.file, problem.position.line) for problem in problems]


def test_everyday_signs_print_in_text_tables_cards_and_maps_of_every_edition(project, run):
    root = project({FILE: EVERYWHERE})
    built = run("-C", root, "build", "--jobs", 1, *(f"--edition={name}" for name in ("screen", "home", "press")))
    assert built.exit_code == 0, built.output
    for edition in ("screen", "home", "press"):
        for kind, places in (("booklet", 5), ("cards", 3)):
            printed = "".join(texts_of((root / f"build/{edition}/en/test-{kind}-en.pdf").read_bytes()))
            assert min(map(printed.count, SIGNS)) >= places, (edition, kind)


def test_the_site_has_the_font_of_signs_and_its_licence(project, run):
    root = project({FILE: EVERYWHERE})
    assert run("-C", root, "site").exit_code == 0
    (sheet,) = root.rglob("site.css")
    css = sheet.read_text(encoding="utf-8")
    font = TTFont(sheet.parent / re.search(r"font-family: Signs; src: url\((.*?)\)", css)[1])
    assert ord("★") in font.getBestCmap() and "Text, Heading, Signs, Georgia" in css
    assert any("Bitstream" in path.read_text(encoding="utf-8") for path in root.rglob("font-licence-*"))


def test_a_label_on_a_map_is_measured_in_the_font_that_prints_it(project):
    context = context_of(project({FILE: EVERYWHERE}))
    maker = LabelMaker(context.area(context.project.game("test"), 100, 100).style, 2)
    font = TTFont(SHIPPED / "templates/fonts/dejavu-sans/DejaVuSans.ttf")
    assert maker.width("★", 2048) == font["hmtx"][font.getBestCmap()[ord("★")]][0]


def test_every_kind_of_space_prints_wherever_a_line_ends(project):
    paragraphs = (space.join(["anti", "a", "tank", "gun", "is", "narrow"] * 12) for space in SPACES)
    breakable = [text for text in paragraphs if not set(text) & set("\u00a0\u2007\u202f")]
    briefing = "\n\n  ".join([*breakable, " ".join(f"a{space}b" for space in SPACES)])
    root = project({FILE: f"{HEAD}briefing: |\n  {briefing}\n"})
    assert found(root) == [] and not master_of(root, "booklet").problems


def test_the_signs_that_publisher_inserts_print_when_a_clubs_font_lacks_them(club):
    scenario = f"""{HEAD}briefing: Move 6" - or 2-3 times -1, "quickly"...{{ruling:r}}
rulings: {{r: {{name: Moving, text: So.}}}}
map: {{size: 72 x 48 in}}
"""
    master = master_of(root := club(scenario), "booklet")
    assert found(root) == [] and not master.problems
    assert set("″†×−–“”…") <= set("".join(map(text_of, pages_of(master))))


@pytest.mark.parametrize("settings", ["", BOTH], ids=["shipped", "own"])
def test_check_and_the_typesetter_agree_on_characters(club, settings):
    """On every fourth, or with `EVERY_CHARACTER=1` in the environment on all, which takes a minute."""
    root = club(f"{HEAD}briefing: Text\n", settings or "paper: a4")
    fonts, repertoire = lay_out(compose(root, "booklet")).fonts, Repertoire(open_project(root))
    codes = {*range(0xA1, 0x600), *range(0x1E00, 0x1F00), 0x4E2D}.union(*(range(a, b + 1) for a, b in SIGN_RANGES))
    sample = sorted(codes)[bool(settings) :: 4] if not os.environ.get("EVERY_CHARACTER") else codes
    typed = {"中", "★", *(unicodedata.normalize("NFC", chr(code)) for code in sample)}
    characters = {one for one in typed if len(one) == 1 and unicodedata.category(one)[0] in "LNPS"}
    refused = {character for character in characters if not repertoire.prints(character)}
    assert "中" in refused and "★" not in refused
    text, heading = (set(fonts.strays((stack, "normal", 600), characters)) for stack in STACKS.values())
    assert text == heading == refused


def catalogue(key, source, translation, flags=""):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return f'{header}{flags}msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{translation}"\n'


PO, SYSTEM = "locales/fr/LC_MESSAGES/test.po", "content/systems/own.yaml"
OWN_SYSTEM = "format: 1\nlanguage: en\nname: Own\nrulebook:\n  night: Night 🌙\n"


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({FILE: f"{HEAD}briefing: |\n  First line.\n  Roll 🎲 now.\n"}, (FILE, 6)),
        ({FILE: f"{HEAD}summary: 中文\nbriefing: 更多\n"}, (FILE, 4)),
        ({FILE: HEAD, "content/collection.yaml": "paper: a4\ntitle: Club 🎲\n"}, ("content/collection.yaml", 2)),
        ({FILE: HEAD + "system: own\nbriefing: See {rulebook:night}.\n", SYSTEM: OWN_SYSTEM}, (SYSTEM, 5)),
        ({FILE: HEAD, PO: catalogue("title", "The Ford", "Le gué 🎲")}, (PO, 6)),
    ],
    ids=["sign", "alphabet", "collection", "system", "translation"],
)
def test_check_names_the_line_of_a_character_that_no_font_has(project, files, place):
    assert found(project(files)) == [("missing-glyph", *place)]


@pytest.mark.parametrize(
    "files",
    [
        {FILE: HEAD + "system: own\n", SYSTEM: OWN_SYSTEM},
        {FILE: HEAD + "briefing: See {rule:夜}.\nrules: {夜: {name: Night, text: Dark.}}\n"},
        {FILE: HEAD, PO: catalogue("title", "The Ford", "Le gué 🎲", "#, fuzzy\n")},
    ],
    ids=["uncited", "id", "fuzzy"],
)
def test_a_character_that_is_never_printed_is_no_fault(project, files):
    assert found(project(files)) == []


def test_a_clubs_font_must_have_the_letters_of_its_languages(club):
    assert found(club(HEAD.replace("The Ford", "Брод"))) == [("missing-glyph", FILE, 3)]
    assert found(club(HEAD.replace(": en", ": pl"))) == [("missing-glyph", "content/collection.yaml", 1)]


def test_a_font_that_is_cut_short_is_refused(club, ascii_font):
    root = club(HEAD, "theme: {text_font: {regular: own.ttf}}", {"content/own.ttf": ascii_font[:300]})
    assert found(root) == [("bad-font", "content/collection.yaml", 1)]


def test_a_build_checks_again_when_the_font_changes(club, run, ascii_font):
    whole = (SHIPPED / "templates/fonts/source-serif-4/SourceSerif4-Regular.ttf").read_bytes()
    root = club(HEAD.replace("The Ford", "Брод"), files={"content/own.ttf": whole})
    assert run("-C", root, "build", "--jobs", 1, "--edition", "screen").exit_code == 0
    (root / "content/own.ttf").write_bytes(ascii_font)
    assert "none of the fonts has" in run("-C", root, "build", "--jobs", 1, "--edition", "screen").output


def test_emphasis_shows_in_a_font_that_has_only_a_regular_face(club):
    def page(words):
        master = master_of(club(f"{HEAD}briefing: Do {words} fire.\n"), "booklet")
        picture = picture_of(pages_of(master)[1], 8)
        return picture.crop((0, 0, picture.width, picture.height // 2))

    plain, emphasised, strong = map(page, ("not", "*not*", "**not**"))
    for one, other in ((plain, emphasised), (plain, strong), (emphasised, strong)):
        assert ImageChops.difference(one, other).convert("L").getextrema()[1] > 100


def test_emphasis_is_underlined_only_in_the_family_that_lacks_the_face(club):
    root = club(f"{HEAD}briefing: Do **not** fire.\n", "theme: {heading_font: {regular: own.ttf}}")
    layout = lay_out(compose(root, "booklet"))
    assert layout.style_for(layout.root.find(".//strong"))["text_decoration_line"] == "none"
