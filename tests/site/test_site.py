"""What `publisher site` writes, what it holds back, and what it leaves alone."""

import json
import re
import shutil
import zipfile

import pytest
import yaml

from publisher.kinds.planning import Target
from publisher.load.project import open_project
from publisher.pipeline.request import Published
from publisher.problems import ProblemError
from publisher.site.folder import RECORD, update_folder
from publisher.site.pages import make_site

FORD, FRENCH = "content/scenarios/ford.yaml", "locales/fr/LC_MESSAGES/ford.po"
CLUB = {
    FORD: "format: 1\nlanguage: en\ntitle: Ford\nbriefing: Cross the river.\n",
    "content/scenarios/mill.yaml": "format: 1\nlanguage: en\ntitle: Mill\nbriefing: Hold the mill.\n",
    FRENCH: """\
        msgid ""
        msgstr "Language: fr\\nContent-Type: text/plain; charset=UTF-8\\n"

        msgctxt "title"
        msgid "Ford"
        msgstr "Le gué"

        msgctxt "briefing"
        msgid "Cross the river."
        msgstr "Passez la rivière."
        """,
}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def published(project, run):
    root = project(CLUB)
    result = run("-C", root, "site", "--jobs", 1)
    assert result.exit_code == 0, result.output
    return root


@pytest.fixture
def club(published, tmp_path):
    return shutil.copytree(published, tmp_path / "club")


def test_the_addresses_are_plain_and_the_downloads_are_the_builds_own(published):
    site, built = contents(published / "build/site"), contents(published / "build")
    assert sorted(name for name in site if name.startswith("fr/")) == [
        "fr/ford/ford-booklet-fr-print.pdf",
        "fr/ford/ford-booklet-fr.pdf",
        "fr/ford/ford-handout-fr-print.pdf",
        "fr/ford/ford-handout-fr.pdf",
        "fr/ford/index.html",
        "fr/game-night-fr.zip",
        "fr/index.html",
    ]
    assert site["fr/ford/ford-booklet-fr.pdf"] == built["screen/fr/ford-booklet-fr.pdf"]
    with zipfile.ZipFile(published / "build/site/en/game-night-en.zip") as archive:
        assert [archive.read(name) for name in archive.namelist()] == [
            built[f"home/en/{id}-{kind}-en.pdf"] for id in ("ford", "mill") for kind in ("booklet", "handout")
        ]
    stated = re.search(r"PDF, (\d+)\sko", site["fr/ford/index.html"].decode())
    assert int(stated[1]) == round(len(site["fr/ford/ford-booklet-fr.pdf"]) / 1000)
    assert sum(b"SIL OPEN FONT LICENSE" in data for name, data in site.items() if name.endswith(".txt")) == 2


def test_another_folder_and_another_run_give_the_same_bytes(published, club, run, tmp_path):
    assert run("-C", club, "site", "--jobs", 1, "--out", tmp_path / "stick").exit_code == 0
    assert contents(tmp_path / "stick") == contents(published / "build/site")


def test_a_translation_that_falls_behind_is_taken_down_with_its_files(club, run):
    edit(club / FORD, "Cross the river.", "Burn the boats.")
    run("-C", club, "build", "ford", "--lang", "fr", "--edition", "screen", "--draft", "--jobs", 1)
    assert list(club.glob("build/screen/fr/*.draft.pdf"))
    (club / "build/site/CNAME").write_text("club.example", encoding="utf-8")
    result = run("-C", club, "site", "--jobs", 1)
    assert result.exit_code == 0 and "page-held-back" in result.output
    site = contents(club / "build/site")
    assert [name for name in site if name.startswith("fr/")] == ["fr/index.html"]
    assert not (club / "build/site/fr/ford").exists()
    assert b'href="../en/ford/index.html"' in site["fr/index.html"]
    assert b"Burn the boats." in site["en/ford/index.html"] and b"fr/ford" not in site["en/ford/index.html"]
    assert site["CNAME"] == b"club.example"
    assert run("-C", club, "site", "--jobs", 1, "--strict").exit_code == 1


def test_a_faulty_scenario_is_taken_down_and_the_others_stay(club, run):
    edit(club / FORD, "Cross the river.", "Cross within {nothing}.")
    assert run("-C", club, "site", "--jobs", 1).exit_code == 1
    site = contents(club / "build/site")
    assert "en/mill/index.html" in site
    assert not [name for name, data in site.items() if "ford" in name or b"ford/" in data]


def test_a_project_with_nothing_ready_says_so(project, run):
    result = run("-C", project({FORD: "format: 1\nlanguage: en\n"}), "site", "--jobs", 1)
    assert result.exit_code == 1 and "empty-site" in result.output


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('msgstr "Passez la rivière."', 'msgstr ""'),
        ('msgctxt "briefing"', '#, fuzzy\nmsgctxt "briefing"'),
        ("Passez la rivière.", "Passez {nothing}."),
    ],
)
def test_a_page_with_a_missing_fuzzy_or_faulty_entry_is_held_back(project, old, new):
    edit((root := project(CLUB)) / FRENCH, old, new)
    site = make_site(open_project(root), ["ford"])
    assert site.held_back == ["fr/ford/index.html"] and "fr/ford/index.html" not in site.files
    assert FRENCH in {problem.position.file for problem in site.problems}


def test_a_language_that_lacks_the_sites_own_words_is_not_offered(project):
    site = make_site(open_project(project(CLUB | {"content/collection.yaml": "languages: [en, de]"})), ["mill"])
    assert site.held_back == ["de/index.html", "de/mill/index.html"]
    assert b'hreflang="de"' not in site.files["index.html"] + site.files["en/index.html"]


def test_a_draft_is_never_offered(project):
    root = project(CLUB | {"draft.pdf": b"%PDF"})
    draft = Published(Target("booklet", "en", "ford"), "home", root / "draft.pdf", draft=True, reused=False)
    assert not [name for name in make_site(open_project(root), ["ford"], [draft]).files if name[-3:] in ("pdf", "zip")]


def test_a_clubs_theme_and_style_sheet_reach_the_site(project, repo):
    settings = """\
        ink: low
        theme: {club: Otters, logo: otter.svg, accent: "#123456", heading_font: {regular: type/own.ttf}}
        """
    own = {
        "content/otter.svg": (repo / "templates/dice/1.svg").read_bytes().replace(b"#fff", b"#abcdef"),
        "content/type/own.ttf": (repo / "templates/fonts/source-serif-4/SourceSerif4-It.ttf").read_bytes(),
        "content/type/OFL.txt": b"Our licence",
    }
    files = CLUB | own | {"content/collection.yaml": settings, "templates/styles/site-club.css": "h1 { color: teal }"}
    site = make_site(open_project(project(files)), ["mill"]).files
    assert b"--fill:#123456" in site["en/mill/index.html"] and b"Otters" in site["en/mill/index.html"]
    assert site["site.css"].endswith(b"h1 { color: teal }")
    assert {data for name, data in own.items() if "type/" in name} <= set(site.values())
    (logo,) = re.findall(rb'<link rel="icon" href="../../(.*?)"', site["en/mill/index.html"])
    assert b'fill="#abcdef"' in site[logo.decode()]


def test_a_broken_site_template_is_a_located_problem(project):
    site = make_site(open_project(project(CLUB | {"templates/site/list.html.j2": "\n{{ nothing }}"})), ["mill"])
    assert [(p.code, p.position.file, p.position.line) for p in site.problems] == [
        ("bad-template", "templates/site/list.html.j2", 2)
    ]


def test_someone_elses_file_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"ours")
    with pytest.raises(ProblemError) as refusal:
        update_folder(tmp_path, {"a.html": b"new", "index.html": b"new"})
    assert [problem.code for problem in refusal.value.problems] == ["site-file-in-the-way"]
    assert contents(tmp_path) == {"index.html": b"ours"}


def test_a_file_changed_by_hand_is_not_removed(tmp_path):
    update_folder(tmp_path, {"a.html": b"old", "b.html": b"old"})
    (tmp_path / "a.html").write_bytes(b"edited")
    assert [problem.code for problem in update_folder(tmp_path, {})] == ["site-file-left"]
    assert contents(tmp_path).keys() == {"a.html", RECORD}


def test_neither_the_record_nor_a_link_leads_out_of_the_folder(tmp_path):
    site, beside = tmp_path / "site", tmp_path / "beside"
    update_folder(site, {"a.html": b"same"})
    update_folder(beside, {"a.html": b"same"})
    (site / RECORD).write_text(json.dumps({"../beside/a.html": json.loads((site / RECORD).read_bytes())["a.html"]}))
    update_folder(site, {})
    (site / "en").symlink_to(beside)
    with pytest.raises(ProblemError):
        update_folder(site, {"en/index.html": b"new"})
    assert contents(beside).keys() == {"a.html", RECORD}


def test_the_starter_workflow_uploads_what_the_command_writes(club, run, repo):
    steps = yaml.safe_load((repo / "templates/starter/workflow.yml").read_bytes())["jobs"]["build"]["steps"]
    [command] = [step["run"] for step in steps if step.get("run", "").startswith("publisher site")]
    [upload] = [step["with"]["path"] for step in steps if "upload-pages-artifact" in step.get("uses", "")]
    shutil.rmtree(club / "build/site")
    assert run("-C", club, *command.split()[1:], "--jobs", 1).exit_code == 0
    assert (club / upload / "index.html").is_file()


@pytest.mark.parametrize("catalogue", ['msgid "broken', 'msgid ""\nmsgstr "Language: fr\\n"\n'])
def test_the_site_reports_each_problem_once(project, run, mill_bridge, catalogue):
    root = project({"content/scenarios/mill.yaml": mill_bridge, "locales/fr/LC_MESSAGES/mill.po": catalogue})
    lines = [line for line in run("-C", root, "site", "--jobs", 1).stdout.splitlines() if line.startswith("locales/")]
    problems = [re.sub(r"error|warning|\d+$", "", line) for line in lines]
    assert problems and len(set(problems)) == len(problems)


def test_a_download_that_is_held_open_is_reported_and_the_rest_is_written(tmp_path, hold_open):
    update_folder(tmp_path, {"a.pdf": b"old", "gone.pdf": b"old", "z.html": b"old"})
    with hold_open(tmp_path / "a.pdf", tmp_path / "gone.pdf"):
        assert [p.code for p in update_folder(tmp_path, {"a.pdf": b"new", "z.html": b"new"})] == ["cannot-write"]
    assert (tmp_path / "z.html").read_bytes() == b"new"
    assert update_folder(tmp_path, {"a.pdf": b"new"}) == []
    assert [(path.name, path.read_bytes()) for path in tmp_path.glob("*.pdf")] == [("a.pdf", b"new")]
