"""A project's folder: its files' names, its settings, its systems and its pictures."""

import io
import struct
import unicodedata
import zlib

import pytest
from PIL import Image

from publisher.load.folders import find_project
from publisher.load.pictures import check_pictures, check_theme_files
from publisher.load.project import open_project
from publisher.load.saving import write_whole
from publisher.problems import MachineError, ProblemError

SMALL = "format: 1\nlanguage: en\ntitle: Small\n"


def codes(problems):
    return [problem.code for problem in problems]


def picture(format="PNG"):
    Image.effect_noise((40, 30), 50).save(data := io.BytesIO(), format)
    return data.getvalue()


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]


def test_the_project_is_the_nearest_folder_upward_with_content(project, tmp_path):
    root = project()
    assert find_project(root / "content/scenarios") == root
    with pytest.raises(ProblemError, match="no-project"):
        find_project(tmp_path)


def test_either_ending_is_read_and_an_editors_own_files_are_not(project):
    names = ["a.yaml", "b.yml", "c.YAML", unicodedata.normalize("NFD", "żółć.yaml"), ".#a.yaml", "a.yaml~", "notes.md"]
    opened = open_project(project({f"content/scenarios/{name}": SMALL for name in names}))
    assert (list(opened.scenario_files), opened.problems) == (["a", "b", "c", "żółć"], [])
    assert opened.select(["content/scenarios/b.yml", "a", "b"]) == ["b", "a"]


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["collection.yaml"], "reserved-id"),
        (["Publisher.yaml"], "reserved-id"),
        (["publisher-messages.yaml"], "reserved-id"),
        (["system-generic.yaml"], "reserved-id"),
        (["nul.yaml"], "reserved-id"),
        (["my raid.yaml"], "bad-id"),
        (["a..b.yaml"], "bad-id"),
        (["a\\..\\..\\b.yaml"], "bad-id"),
        (["\u0441apture.yaml"], "bad-character"),
        (["x.yaml", "x.yml"], "duplicate-id"),
        (["x.yaml", "X.yml"], "duplicate-id"),
        (["x.yaml.txt"], "stray-file"),
        (["../x.yaml"], "stray-file"),
    ],
)
def test_a_misnamed_file_is_reported_and_the_others_are_still_read(project, names, code):
    opened = open_project(project({f"content/scenarios/{name}": SMALL for name in [*names, "good.yaml"]}))
    assert codes(opened.problems) == [code]
    assert list(opened.scenario_files) == ["good"]
    assert opened.settings_are_sound


def test_a_scenario_that_is_a_link_out_of_the_project_is_not_read(project):
    root = project({"../elsewhere.yaml": SMALL})
    (root / "content/scenarios/x.yaml").symlink_to(root.parent / "elsewhere.yaml")
    opened = open_project(root)
    assert (codes(opened.problems), opened.scenario_files) == (["outside-project"], {})


def test_a_misspelt_scenario_gets_the_nearest_id(project):
    with pytest.raises(ProblemError) as refusal:
        open_project(project({"content/scenarios/raid.yaml": SMALL})).select(["riad"])
    assert "`raid`" in str(refusal.value.problems[0].hint)


def test_a_projects_system_replaces_the_shipped_one_and_its_problems_come_with_the_scenario(project):
    system = "format: 1\nlanguage: en\nname: Ours\ndice: K6\naccent: #aabbcc\n"
    root = project({"content/systems/generic.yaml": system, "content/scenarios/x.yaml": SMALL})
    game, (problem,) = open_project(root).load("x")
    assert (game.system.name.source, game.system.name.domain) == ("Ours", "system-generic")
    assert (problem.code, str(problem.position)) == ("text-cut", "content/systems/generic.yaml:5:8")
    assert "accent: '#aabbcc'" in str(problem.hint)


def test_settings_are_read_as_people_write_them(project):
    settings = "languages: PL, fr-FR, pl\npaper: A4\nduplex: short edge\nboth_units: tak\ntheme:\n"
    opened = open_project(project({"content/collection.yml": settings}))
    collection = opened.collection
    assert opened.problems == []
    assert (collection.languages, collection.paper, collection.duplex) == (("pl", "fr_FR"), "a4", "short-edge")
    assert collection.both_units


@pytest.mark.parametrize("files", [{}, {"content/collection.yaml": "# nothing yet\n"}])
def test_settings_are_optional(project, files):
    opened = open_project(project(files))
    assert (opened.problems, opened.collection.paper) == ([], "a4")


def test_every_fault_of_the_settings_is_located(project):
    settings = """\
        languages: [pl, klingon]
        scenarios: [riad]
        paper: a3
        site: club.example.org
        theme: {accent: red}
        card_size: poker
    """
    opened = open_project(project({"content/collection.yaml": settings, "content/scenarios/raid.yaml": SMALL}))
    assert sorted((problem.position.line, problem.code) for problem in opened.problems) == [
        (1, "bad-language"),
        (2, "unknown-scenario"),
        (3, "bad-value"),
        (4, "bad-value"),
        (5, "bad-value"),
    ]
    assert not opened.settings_are_sound
    assert opened.collection.card_size == "poker"


def test_the_files_of_a_theme_are_checked(project):
    settings = "theme: {logo: logo.png, text_font: {regular: a.ttf}}\npress: {profile: a.ttf}\n"
    opened = open_project(project({"content/collection.yaml": settings, "content/a.ttf": "words"}))
    assert codes(check_theme_files(opened)) == ["missing-file", "bad-font", "bad-value"]


def picture_problems(root, name):
    text = f"{SMALL}pictures:\n  p:\n    caption: A picture\n    file: {name}\n"
    (root / "content/scenarios/x.yaml").write_text(text, encoding="utf-8")
    opened = open_project(root)
    problems = list(check_pictures(opened, opened.load("x")[0]))
    assert all(problem.position.line == 7 for problem in problems)
    return codes(problems)


PICTURES = [
    ("a.png", picture(), []),
    ("a.JPG", picture("JPEG"), []),
    ("a.svg", b'<svg><use href="#a" fill="url(#b)"/></svg>', []),
    ("a.gif", picture("GIF"), []),
    ("jpeg.png", picture("JPEG"), []),
    ("a.psd", picture(), ["bad-picture"]),
    ("cut.png", picture()[:200], ["bad-picture"]),
    ("cut.svg", b"<svg><g>", ["bad-picture"]),
    ("page.svg", b"<html/>", ["bad-picture"]),
    ("linked.svg", b'<svg><image href="../../../private.png"/></svg>', ["bad-picture"]),
    ("styled.svg", b'<svg><style>@import "other.css";</style></svg>', ["bad-picture"]),
    ("large.png", png_that_claims(7200, 7200), ["limit"]),
    ("huge.png", png_that_claims(70000, 70000), ["limit"]),
]


@pytest.mark.parametrize(("name", "data", "expected"), PICTURES, ids=[case[0] for case in PICTURES])
def test_a_picture_must_be_whole_of_its_type_and_within_the_limit(project, monkeypatch, name, data, expected):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # as it is once WeasyPrint has been imported
    assert picture_problems(project({f"content/scenarios/{name}": data}), name) == expected


def test_a_picture_may_be_anywhere_in_the_project_and_nowhere_else(project):
    root = project({"../private.png": picture(), "art/a.png": picture()})
    (root / "content/scenarios/link.png").symlink_to(root.parent / "private.png")
    (root / "content/scenarios/up").symlink_to(root.parent)
    for name in ("../../art/a.png", "..\\..\\art\\a.png"):
        assert picture_problems(root, name) == []
    for name in ("../../../private.png", root.parent / "private.png", "link.png", "up/private.png", "C:\\a.png"):
        assert picture_problems(root, name) == ["outside-project"]
    for name in ("a.png", "../../art", "x" * 300):
        assert picture_problems(root, name) == ["missing-file"]


def test_a_file_is_replaced_only_when_it_changes(tmp_path):
    path = tmp_path / "new/a.po"
    write_whole(path, b"one")
    first = path.stat().st_ino
    write_whole(path, b"one")
    assert path.stat().st_ino == first
    write_whole(path, b"two")
    assert path.read_bytes() == b"two"


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    write_whole(tmp_path / "a.po", b"one")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(MachineError, match="No space left"):
        write_whole(tmp_path / "a.po", b"two")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.po": b"one"}
