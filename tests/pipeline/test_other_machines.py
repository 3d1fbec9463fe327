"""What a club's own computer does differently: open files, encodings, and where libraries lie."""

import os
import shutil
import subprocess
import sys
import tempfile

import pytest

from publisher.load import saving
from publisher.load.project import open_project
from publisher.load.prose_limit import MOST_CHARACTERS, MOST_LINES
from publisher.pipeline import trial
from publisher.pipeline.cache import versions
from publisher.pipeline.checking import check_project
from publisher.render.weasy import libraries

FORD, MILL = "screen/en/ford-cards-en.pdf", "screen/en/mill-cards-en.pdf"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(saving, "_PAUSES", (0,))


@pytest.mark.parametrize("edit", ["9 in", "[broken"], ids=["replaced", "outdated"])
def test_a_pdf_that_is_open_is_reported_and_the_rest_is_delivered(club, run, hold_open, edit):
    club.add_scenario("mill")
    club.build()
    before = club.pdfs()
    club.edit(club.ford, "6 in", edit)
    club.edit(club.mill, "6 in", "9 in")
    with hold_open(club.out / FORD):
        result = run("-C", club.root, "build", "--kind=cards", "--edition=screen", "--jobs=1")
    assert (result.exit_code, result.stdout.count("cannot-write"), FORD in result.stdout) == (3, 1, True)
    assert club.pdfs()[FORD] == before[FORD] and club.pdfs()[MILL] != before[MILL]
    assert not {"cannot-write", "file-set-aside"} & {problem.code for problem in club.build().problems}
    assert club.pdfs().get(FORD) != before[FORD]


def test_a_refused_write_to_the_cache_is_no_error(club, hold_open):
    with hold_open(club.out / ".cache/steps", club.out / ".cache/records", club.out / ".cache/files"):
        assert club.build().problems == []
        before = club.pdfs()
        club.edit(club.ford, "6 in", "9 in")
        assert club.build().problems == []
    assert list(club.pdfs()) == [FORD] and club.pdfs() != before
    club.edit(club.ford, "9 in", "6 in")
    assert (club.build().problems, club.pdfs()) == ([], before)


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("localedef"), reason="only glibc can make a locale on the spot"
)
def test_a_polish_users_temporary_folder_does_in_a_legacy_encoding(club, tmp_path):
    subprocess.run(["localedef", "-i", "pl_PL", "-f", "ISO-8859-2", tmp_path / "pl_PL.ISO-8859-2"], check=True)
    (home := tmp_path / os.fsdecode("Paweł".encode("iso-8859-2"))).mkdir()
    polish = {"LOCPATH": str(tmp_path), "LC_ALL": "pl_PL.ISO-8859-2", "TMPDIR": str(home), "PYTHONUTF8": "0"}

    def python(*arguments):
        done = subprocess.run([sys.executable, *arguments], env=os.environ | polish, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    assert python("-c", "import sys; print(sys.getfilesystemencoding())") == b"iso8859-2"
    python("-m", "publisher", "doctor")
    python("-m", "publisher", "-C", club.root, "build", "--kind=cards", "--edition=screen", "--jobs=2")
    theirs = club.pdfs()
    club.build(force=True)
    assert club.pdfs() == theirs != {}


def test_the_doctor_finds_a_machine_that_loads_the_libraries_but_sets_no_text(run, monkeypatch, tmp_path):
    assert run("doctor").exit_code == 0
    monkeypatch.setattr(trial, "_STYLES", (trial._STYLES[0] + "/* not loaded before */", trial._STYLES[1]))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    result = run("doctor")
    assert (result.exit_code, "cannot-set-text" in result.stdout) == (3, True)


@pytest.mark.parametrize(
    ("platform", "library"),
    [("win32", "C:\\msys64\\ucrt64\\bin/libpango-1.0-0.dll"), ("darwin", "/opt/homebrew/lib/libpango-1.0.0.dylib")],
)
def test_the_cache_knows_the_version_of_the_pango_that_msys2_or_homebrew_installed(monkeypatch, platform, library):
    def load(name):
        if name.replace("\\", "/") != library.replace("\\", "/"):
            raise OSError(name)
        return type("Pango", (), {"pango_version_string": staticmethod(lambda: b"9.9")})

    monkeypatch.setattr(versions.ctypes, "CDLL", load)
    monkeypatch.setattr(libraries, "sys", type("System", (), {"platform": platform, "prefix": "nowhere"}))
    monkeypatch.setattr(os, "environ", {})
    assert "9.9" in versions.library_versions()


@pytest.mark.parametrize(
    "prose", ["word " * (MOST_CHARACTERS // 5), "|" + "\n  - A" * MOST_LINES], ids=["long", "lines"]
)
def test_more_prose_than_can_be_laid_out_is_refused_by_check(club, prose):
    club.edit(club.ford, "rules:", f"briefing: {prose}\nrules:")
    (problem,) = check_project(open_project(club.root)).problems
    assert (problem.code, problem.position.path) == ("limit", ("briefing",))
