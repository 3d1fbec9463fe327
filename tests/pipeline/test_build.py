import random
import re
import shutil
import subprocess
import sys
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from publisher.kinds.book import Book
from publisher.load.project import open_project
from publisher.pipeline.build import build
from publisher.pipeline.checking import check_project
from publisher.pipeline.preview import preview
from publisher.pipeline.request import Request
from publisher.pipeline.workers.runner import StepRunner
from publisher.press.editions import screen
from publisher.render.glimpses import Onlooker, watched_by

BOTH = ("booklet", "cards")
EVERY_EDITION = ("screen", "home", "press")
FRENCH_CARDS = "screen/fr/ford-cards-fr.pdf"


def pages_of(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def codes(outcome, severity):
    return {problem.code for problem in outcome.problems if problem.severity == severity}


@pytest.fixture
def performed(monkeypatch):
    """The steps that were run, not recalled."""
    steps, perform = [], StepRunner.perform

    def noting(runner, step):
        steps.append(f"{type(step).__name__} {step.name}")
        return perform(runner, step)

    monkeypatch.setattr(StepRunner, "perform", noting)
    return steps


def test_the_command_builds_screen_and_home_and_says_what_it_did(club, run):
    result = run("-C", club.root, "build", "--jobs", 1)
    assert result.exit_code == 0
    assert set(club.pdfs()) == {f"{e}/en/ford-{kind}-en.pdf" for e in ("screen", "home") for kind in (*BOTH, "handout")}
    assert "ford-sheet-en is skipped" in result.output
    assert "PDFs built: 6, reused: 0" in result.output
    assert "PDFs built: 0, reused: 6" in run("-C", club.root, "build", "--jobs", 1).output


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [(["frod"], 1, "did you mean `ford`?"), (["--lang", "../x"], 2, "language"), (["--lang", "pl+fr+ru"], 2, "pair")],
)
def test_a_slip_on_the_command_line_is_named(club, run, arguments, status, words):
    result = run("-C", club.root, "build", "--jobs", 1, *arguments)
    assert (result.exit_code, words in result.output, club.pdfs()) == (status, True, {})


def test_flags_override_the_settings(club, run):
    flags = ["--paper", "letter", "--card-size", "poker", "--crop-marks", "--edition", "home", "--edition", "press"]
    assert run("-C", club.root, "build", "--jobs", 1, "--kind", "cards", *flags).exit_code == 0
    pdfs = club.pdfs()
    assert sorted(pypdfium2.PdfDocument(pdfs["home/en/ford-cards-en.pdf"])[0].get_size()) == [612, 792]
    with pikepdf.open(BytesIO(pdfs["press/en/ford-cards-en.pdf"])) as press:
        page = press.pages[0]
        assert round(float(page.trimbox[2] - page.trimbox[0]) / 72 * 25.4) == 63
        assert page.mediabox[0] < page.bleedbox[0]
    assert "ford-cards-en.pdf" in text_of(pdfs["press/en/print-job-en.pdf"])


def test_one_changed_sentence_redoes_only_what_shows_it(club, performed):
    club.add_french()
    club.add_scenario("mill")
    club.build(kinds=BOTH)
    performed.clear()
    assert club.build(kinds=BOTH).rendered == performed == []
    club.edit(club.french, "À {reach}.", "À moins de {reach}.")
    assert club.build(kinds=BOTH).rendered == ["ford-cards-fr"]
    assert sorted(performed) == ["CheckCatalogue ford (fr)", "Print ford-cards-fr"]
    club.edit(club.french, '"Language: fr', '"Last-Translator: Ann\\n"\n"Language: fr')
    assert club.build(kinds=BOTH).rendered == ["ford-booklet-fr"]
    club.edit(club.ford, "format: 1", "# A comment moves every line.\nformat: 1")
    assert club.build(kinds=BOTH).rendered == []
    assert club.build(ids=("mill",), force=True).rendered == ["mill-cards-en"]


def test_each_incremental_build_equals_a_clean_one(club, tmp_path):
    club.add_french()
    club.write("content/collection.yaml", "languages: [fr]\npaper: a4\nink: full\ntheme: {logo: logo.png}\n")
    club.write("templates/styles/club.css", "p { letter-spacing: 0.01em; background: url(../../art/tile.png) }")
    (club.root / "art").mkdir()
    chance = random.Random(8)

    def paint(name):
        Image.new("L", (600, 600), chance.randrange(200, 255)).save(club.root / name)

    def swap(name, one, other):
        text = (club.root / name).read_text(encoding="utf-8")
        club.edit(name, *((one, other) if one in text else (other, one)))

    def hold_back():
        swap(club.ford, "Stay within", "Keep within")

    edits = [
        lambda: swap(club.ford, "6 in", "9 in"),
        lambda: swap(club.french, "Tenir", "Garder"),
        lambda: swap("content/collection.yaml", "ink: full", "ink: low"),
        lambda: swap("content/collection.yaml", "paper: a4", "paper: letter"),
        lambda: swap("templates/styles/club.css", "0.01em", "0.02em"),
        lambda: club.write("content/systems/generic.yaml", "format: 1\nlanguage: fr\nname: X\naccent: '#803020'\n"),
        lambda: paint("content/logo.png"),
        lambda: paint("art/tile.png"),
    ]
    paint("content/logo.png")
    paint("art/tile.png")
    options = {"editions": ("screen", "home"), "kinds": ("booklet",)}
    club.build(**options)
    for number, edit in enumerate([*chance.sample(edits, len(edits)), hold_back]):
        before = club.pdfs()
        edit()
        club.build(**options)
        assert club.pdfs() != before
        club.build(**options, out=tmp_path / str(number))
        current = {name: pdf for name, pdf in club.pdfs().items() if not name.startswith("outdated")}
        assert current == club.pdfs(tmp_path / str(number))


def test_a_document_with_a_stale_entry_is_held_back(club):
    club.add_french()
    club.build(kinds=BOTH, editions=("screen", "home"))
    good = club.pdfs()
    club.edit(club.ford, "card: Within", "card: Never within")
    outcome = club.build(kinds=BOTH)
    assert (outcome.held_back, codes(outcome, "error")) == (["ford-cards-fr"], set())
    [held] = [problem for problem in outcome.problems if problem.code == "held-back"]
    assert "rules.holding.card" in str(held)
    pdfs = club.pdfs()
    assert "screen/fr/ford-booklet-fr.pdf" in pdfs
    for name in (FRENCH_CARDS, "home/fr/ford-cards-fr.pdf"):
        assert name not in pdfs
        assert pdfs[f"outdated/{name}"] == good[name]
    assert "held-back" in codes(club.build(languages=("fr",)), "error")

    assert codes(club.build(languages=("fr",), draft=True), "error") == set()
    assert "Never within" in text_of(club.pdfs()["screen/fr/ford-cards-fr.draft.pdf"])
    assert FRENCH_CARDS not in club.pdfs()

    club.edit(club.french, 'msgid "Within', 'msgid "Never within')
    club.build()
    assert [name for name in club.pdfs() if "screen/fr/ford-cards" in name] == [FRENCH_CARDS]


def test_strict_makes_an_error_of_a_held_back_document(club, run):
    club.add_french()
    club.edit(club.french, 'msgctxt "rules.holding.card"', '#, fuzzy\nmsgctxt "rules.holding.card"')
    command = ("-C", club.root, "build", "--jobs", 1, "--kind", "cards", "--edition", "screen")
    assert (run(*command).exit_code, run(*command, "--strict").exit_code) == (0, 1)


def test_a_faulty_entry_holds_back_but_a_broken_catalogue_is_an_error(club):
    club.add_french()
    club.edit(club.french, "À {reach}.", "À {portée}.")
    outcome = club.build()
    assert (outcome.held_back, codes(outcome, "error")) == (["ford-cards-fr"], set())
    club.edit(club.french, '"Tenir"', '"Tenir')
    outcome = club.build()
    assert outcome.failed == ["ford-cards-fr"]
    assert [file.target.language for file in outcome.files] == ["en"]


def test_a_bad_scenario_stops_no_other_and_its_last_good_pdfs_are_kept(club, run):
    club.add_scenario("mill")
    club.build()
    good = club.pdfs()
    club.edit(club.mill, "Within {reach}", "Within {raech}")
    club.edit(club.ford, "6 in", "9 in")
    for _ in range(2):
        result = run("-C", club.root, "build", "--jobs", 1, "--kind", "cards", "--edition", "screen")
        assert result.exit_code == 1
        assert re.search(r"outdated.screen.en.mill-cards-en\.pdf", result.output)
    pdfs = club.pdfs()
    assert set(pdfs) == {"screen/en/ford-cards-en.pdf", "outdated/screen/en/mill-cards-en.pdf"}
    assert pdfs["outdated/screen/en/mill-cards-en.pdf"] == good["screen/en/mill-cards-en.pdf"]
    assert "9″" in text_of(pdfs["screen/en/ford-cards-en.pdf"])


def test_what_cannot_be_printed_is_an_error_and_only_a_draft_shows_it(club):
    club.edit(club.ford, "card: Within", "card: So **very** near. Within")
    club.write("templates/styles/club.css", "strong { font-family: Arial }")
    [problem] = club.build().problems
    assert (problem.code, problem.position.file, problem.position.line) == ("fallback-font", club.ford, 10)
    assert club.pdfs() == {}
    assert codes(club.build(draft=True), "error") == {"fallback-font"}
    assert list(club.pdfs()) == ["screen/en/ford-cards-en.draft.pdf"]
    (club.root / club.ford).unlink()
    club.build()
    assert club.pdfs() == {}


def test_pdfs_whose_sources_are_gone_or_changed_leave_the_editions(club):
    club.add_french()
    club.add_scenario("mill")
    club.build(editions=("screen", "press"))
    club.build(ids=("ford",), languages=("en+fr", "qps"))
    club.build()
    assert not any(name.startswith("outdated") for name in club.pdfs())
    assert {"screen/en+fr/ford-cards-en+fr.pdf", "screen/qps/ford-cards-qps.pdf"} <= set(club.pdfs())
    (club.root / club.mill).unlink()
    (club.root / club.french).unlink()
    club.edit(club.ford, "6 in", "9 in")
    club.build()
    assert [name for name in club.pdfs() if not name.startswith("outdated")] == ["screen/en/ford-cards-en.pdf"]


def test_the_book_is_bound_from_the_booklets(club):
    club.add_scenario("mill")
    club.write("content/collection.yaml", "title: Rivers\n")
    outcome = club.build(kinds=("booklet",), editions=EVERY_EDITION)
    assert outcome.problems == []
    book = pages_of(club.pdfs()["screen/en/collection-booklet-en.pdf"])
    for id in ("ford", "mill"):
        start = book.index(pages_of(club.pdfs()[f"screen/en/{id}-booklet-en.pdf"])[0]) + 1
        assert str(start) in next(page for page in book if "Contents" in page).split()
        assert str(start + 1) in book[start].split()
    club.edit(club.mill, "of the ford", "of the wheel")
    assert club.build(kinds=("booklet",)).rendered == ["collection-booklet-en", "mill-booklet-en"]
    club.edit(club.mill, "{reach} of", "{raech} of")
    assert club.build(kinds=("booklet",)).held_back == ["collection-booklet-en"]
    assert "outdated/screen/en/collection-booklet-en.pdf" in club.pdfs()


def test_a_book_that_is_only_bound_again_equals_a_clean_one(club, tmp_path, monkeypatch):
    club.add_french()
    club.write("content/collection.yaml", "scenarios: [ford]\nlanguages: [fr]\n")
    options, composed, compose = {"kinds": ("booklet",), "editions": ("screen", "home")}, [], Book.compose
    club.build(**options)
    monkeypatch.setattr(Book, "compose", lambda *given: composed.append(1) or compose(*given))
    for old, new, is_composed in (
        ("Restez", "Tenez", False),
        ("Tenez", "Tenez bon. " * 400, True),
        ("Le gué", "Gué", True),
    ):
        composed.clear()
        club.edit(club.french, old, new)
        assert club.build(**options).rendered == ["collection-booklet-fr", "ford-booklet-fr"]
        assert bool(composed) == is_composed
        club.build(**options, out=(clean := tmp_path / str(len(new))))
        assert club.pdfs() == club.pdfs(clean)


def test_a_glimpse_shows_the_real_page_and_changes_no_byte(project, mill_bridge):
    roots, seen = [project({"content/scenarios/bridge.yaml": mill_bridge}) for _ in range(2)], []
    with watched_by(Onlooker([0], seen.append)):
        watched = preview(roots[0], "bridge", "booklet", "en").pdf
    assert watched == preview(roots[1], "bridge", "booklet", "en").pdf
    early, whole = (pypdfium2.PdfDocument(pdf)[0].render().to_pil() for pdf in (screen(*seen), watched))
    assert ImageChops.difference(early, whole).getbbox() is None


def test_the_books_glossary_follows_the_catalogues_of_other_languages(club):
    club.add_french()
    club.write("content/collection.yaml", "scenarios: [ford]\n")
    club.edit(club.ford, "rules:", "terms: {picket: picket}\nrules:")
    club.edit(
        club.french,
        'msgctxt "title"',
        'msgctxt "terms.picket.name"\nmsgid "picket"\nmsgstr "piquet"\n\nmsgctxt "title"',
    )
    book = {"ids": ("collection",), "kinds": ("booklet",), "languages": ("en",)}
    club.build(**book)
    club.edit(club.french, "piquet", "vedette")
    assert club.build(**book).rendered == ["collection-booklet-en"]
    [pdf] = club.pdfs().values()
    assert "vedette" in text_of(pdf)


def test_kept_html_gives_the_same_pages_under_the_stock_command(club, tmp_path):
    club.build(kinds=("booklet",), keep_html=True)
    page, stock = club.out / "screen/en/ford-booklet-en.html", tmp_path / "stock.pdf"
    done = subprocess.run([sys.executable, "-m", "weasyprint", page, stock], capture_output=True, check=True)
    assert done.stderr == b""
    ours, theirs = pypdfium2.PdfDocument(page.with_suffix(".pdf")), pypdfium2.PdfDocument(stock)
    for mine, other in zip(ours, theirs, strict=True):
        other.set_cropbox(*other.get_trimbox())
        assert ImageChops.difference(mine.render().to_pil(), other.render().to_pil()).getbbox() is None
    club.edit(club.ford, "6 in", "9 in")
    club.build(kinds=("booklet",))
    assert [path.name for path in page.parent.iterdir()] == ["ford-booklet-en.pdf"]


def test_a_preview_shares_the_cache_and_publishes_nothing(club, performed):
    shown = preview(club.root, "ford", "cards", "en")
    assert (shown.problems, shown.draft, club.pdfs()) == ((), False, {})
    assert club.build().rendered == []
    assert list(club.pdfs().values()) == [shown.pdf]
    assert preview(club.root, "ford", "cards", "fr").draft
    club.edit(club.ford, "{reach} of", "{raech} of")
    broken = preview(club.root, "ford", "cards", "en")
    assert broken.pdf is None
    assert broken.problems[0].position.line == 9


def test_the_bytes_are_the_same_anywhere_and_a_second_build_loads_no_heavy_library(club, tmp_path, monkeypatch):
    club.add_french()
    club.build(kinds=(), editions=EVERY_EDITION, languages=("fr",))
    elsewhere = tmp_path / "Zażółć клуб"
    shutil.copytree(club.root, elsewhere, ignore=shutil.ignore_patterns("build"))
    for name, value in {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "1"}.items():
        monkeypatch.setenv(name, value)
    script = "import sys; from publisher.cli.main import main\ntry: main()\nfinally: print(*sys.modules)"
    command = [sys.executable, "-c", script, "-C", elsewhere, "build", "--jobs", "2", "--lang", "fr"]
    command += [f"--edition={edition}" for edition in EVERY_EDITION]
    subprocess.run(command, capture_output=True, check=True)
    assert len(club.pdfs()) == 10
    assert club.pdfs(elsewhere / "build") == club.pdfs()
    loaded = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    assert "PDFs built: 0, reused: 10" in loaded
    assert not {"weasyprint", "pydantic", "pikepdf", "jinja2", "yaml", "pebble"} & set(loaded.split())


def test_a_clubs_margins_give_the_map_its_room(project, repo):
    files = {"templates/styles/club.css": "@page {margin: 17mm 20mm}"}
    root = project(
        files | {"content/scenarios/m.yaml": (repo / "content/scenarios/meeting-engagement.yaml").read_bytes()}
    )
    report = build(Request(root, jobs=1))
    assert (report.problems, len(report.files)) == ([], 8)


@pytest.mark.parametrize(
    "back_cover",
    [
        {"templates/styles/club.css": ".back {display: none}"},
        {"templates/styles/club.css": ".text, .back {break-after: auto; page: text} .notes {display: none}"},
        {"templates/booklet.html.j2": '{% extends "shipped/booklet.html.j2" %}{% block back %}{% endblock %}'},
    ],
)
def test_the_book_loses_no_rule_when_a_club_changes_the_back_cover(club, back_cover):
    club.add_scenario("mill")
    for name, text in {"content/collection.yaml": "title: Rivers\n", **back_cover}.items():
        club.write(name, text)
    assert club.build(kinds=("booklet",), editions=("screen", "press")).problems == []
    assert text_of(club.pdfs()["screen/en/collection-booklet-en.pdf"]).count("of the ford") == 2
    cover, rules, *padding = pages_of(club.pdfs()["press/en/ford-booklet-en.pdf"])
    assert ("Ford" in cover, "of the ford" in rules, "Game log" in padding[0]) == (True, True, True)


def test_the_books_kept_html_has_every_chapter_and_no_back_cover_of_theirs(club):
    club.add_scenario("mill")
    club.write("content/collection.yaml", "title: Rivers\n")
    club.build(kinds=("booklet",), keep_html=True)
    html = (club.out / "screen/en/collection-booklet-en.html").read_text(encoding="utf-8")
    assert (html.count("of the ford"), html.count('<div class="back'), html.count("@font-face {")) == (2, 1, 10)
    assert set(re.findall(r'href="#?([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))


@pytest.mark.parametrize(
    "files",
    [
        {"content/collection.yaml": 'title: "Rivers **and fords {n, plural"\n'},
        {"content/collection.yaml": "theme: {club: '{nobody}'}\n"},
        {"locales/en/LC_MESSAGES/collection.po": 'msgid "Rivers'},
        {"locales/en/LC_MESSAGES/publisher.po": 'msgctxt "notes"\nmsgid "Notes"\nmsgstr "Nоtes"\n'},
    ],
)
def test_build_finds_what_check_finds(club, files):
    club.add_scenario("mill")
    for name, text in files.items():
        club.write(name, text)
    found = check_project(open_project(club.root)).problems
    assert found
    assert set(club.build(kinds=("booklet",)).problems) == set(found)
    assert club.build(kinds=("booklet",), strict=True).files == []
