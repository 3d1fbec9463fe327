import errno
import json
import os
import shutil
import threading

import pypdfium2
import pytest

from publisher.pipeline.build import build
from publisher.pipeline.cache.store import Cache
from publisher.pipeline.request import Progress, Request
from publisher.pipeline.workers import pool as pool
from publisher.pipeline.workers.documents import DocumentMaker
from publisher.problems import MachineError, ProblemError

CARDS = "screen/en/ford-cards-en.pdf"


def test_a_fault_of_the_products_own_stops_no_other_document(club, monkeypatch):
    club.add_scenario("mill")
    sound = DocumentMaker.print
    monkeypatch.setattr(
        DocumentMaker, "print", lambda room, step: 1 / 0 if step.target.scenario == "ford" else sound(room, step)
    )
    assert [problem.code for problem in club.build().problems] == ["internal-error"]
    assert list(club.pdfs()) == ["screen/en/mill-cards-en.pdf"]


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_write_that_is_cut_short_leaves_the_last_good_pdf(club, monkeypatch, failure):
    club.build()
    good = club.pdfs()
    club.edit(club.ford, "6 in", "9 in")

    def cut_short(descriptor):
        os.ftruncate(descriptor, 100)
        raise failure

    with monkeypatch.context() as patch, pytest.raises((MachineError, KeyboardInterrupt)):
        patch.setattr(os, "fsync", cut_short)
        club.build()
    assert club.pdfs() == good
    assert list((club.out / ".cache/unfinished").iterdir()) == []
    assert club.build().problems == []
    assert list(club.pdfs()) == [CARDS] and club.pdfs() != good


@pytest.mark.parametrize("part", ["files", "records", "steps", ""])
def test_a_damaged_cache_costs_only_time(club, part):
    club.build()
    good = club.pdfs()
    for path in [*(club.out / ".cache" / part).rglob("*"), club.out / ".manifest"]:
        if path.is_file():
            data = path.read_bytes()
            path.write_bytes(data[: len(data) // 2] + b"7" + data[len(data) // 2 + 1 :] + b" ")
    (club.out / CARDS).unlink()
    assert club.build().problems == []
    assert club.pdfs() == good


def test_a_second_build_waits_for_the_first(club):
    waiting, outcomes = threading.Event(), []
    request = Request(club.root, kinds=("cards",), editions=("screen",), jobs=1)

    class Second(Progress):
        def waiting(self):
            waiting.set()

    second = threading.Thread(target=lambda: outcomes.append(build(request, Second())))

    class First(Progress):
        def advance(self, done, total, name):
            second.start()
            assert waiting.wait(60)

    assert build(request, First()).rendered == ["ford-cards-en"]
    second.join()
    assert [(file.path, file.reused) for file in outcomes[0].files] == [(club.out / CARDS, True)]


def test_a_file_saved_during_a_build_is_not_remembered_as_its_old_self(club, monkeypatch):
    keep = Cache.remember

    def save_meanwhile(cache, *record):
        monkeypatch.undo()
        club.edit(club.ford, "6 in", "9 in")
        keep(cache, *record)

    monkeypatch.setattr(Cache, "remember", save_meanwhile)
    club.build()
    with_nine = club.pdfs()
    club.edit(club.ford, "9 in", "6 in")
    club.build()
    assert club.pdfs() != with_nine


def test_the_users_own_files_are_never_lost(club):
    club.build()
    own = {name: name.encode() for name in ("screen/en/notes.pdf", "outdated/old.pdf", ".cache/files/mine.pdf", CARDS)}
    for name, data in own.items():
        club.write(f"build/{name}", data.decode())
    [problem] = club.build(force=True).problems
    assert problem.code == "file-set-aside"
    assert club.pdfs()[CARDS].startswith(b"%PDF")
    (club.root / club.ford).unlink()
    club.build()
    assert set(own.values()) <= set(club.pdfs().values())


def test_a_build_that_lost_its_manifest_still_knows_its_files(club):
    club.build()
    (club.out / ".manifest").unlink()
    club.edit(club.ford, "6 in", "9 in")
    assert club.build().problems == []
    assert list(club.pdfs()) == [CARDS]


def test_the_cache_drops_what_nothing_uses(club, monkeypatch):
    monkeypatch.setattr("publisher.pipeline.cache.store.SPARE_BYTES", 0)
    club.build()
    count = len(list((club.out / ".cache").rglob("*")))
    club.edit(club.ford, "6 in", "9 in")
    club.build()
    assert len(list((club.out / ".cache").rglob("*"))) == count
    assert club.build(editions=("home",)).rendered == []


@pytest.mark.parametrize("link", ["screen", "screen/en", ".cache", ".cache/files", "outdated"])
def test_a_link_cannot_steer_a_write_out_of_the_output_folder(club, tmp_path, link):
    club.write(f"build/{CARDS}", "mine")
    shutil.rmtree(club.out / link, ignore_errors=True)
    (club.out / link).parent.mkdir(parents=True, exist_ok=True)
    (club.out / link).symlink_to(tmp_path, target_is_directory=True)
    with pytest.raises(ProblemError, match="outside-output"):
        club.build()
    assert list(tmp_path.iterdir()) == []


def test_a_manifest_that_came_with_a_project_cannot_reach_other_files(club):
    club.build()
    [[digest, (stamp, _)]] = json.loads((club.out / ".manifest").read_bytes()).values()
    precious = club.root / "precious.pdf"
    shutil.copy(club.out / CARDS, precious)
    names = ("../precious.pdf", "screen/../../precious.pdf", str(precious), "screen/unused.pdf")
    shutil.copy(precious, club.out / "screen/unused.pdf")
    (club.out / ".manifest").write_text(json.dumps({name: [digest, [stamp, {"@": "OutputFile"}]] for name in names}))
    club.build()
    assert precious.is_file()
    assert not (club.out / "screen/unused.pdf").exists()


@pytest.mark.parametrize("way", ["picture", "linked picture", "style sheet", "linked style sheet"])
def test_nothing_outside_the_project_is_read(club, way):
    secret = club.root.parent / "secret.svg"
    secret.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', encoding="utf-8")
    club.write(
        "templates/styles/club.css", "p { background: url(../../../secret.svg) }" if way == "style sheet" else ""
    )
    if way == "linked style sheet":
        (club.root / "templates/styles/club.css").unlink()
        (club.root / "templates/styles/club.css").symlink_to(secret)
    elif way != "style sheet":
        (club.root / "content/scenarios/linked.svg").symlink_to(secret)
        file = "linked.svg" if way == "linked picture" else "../../../secret.svg"
        club.edit(club.ford, "rules:", f"pictures:\n  view: {{file: {file}, caption: A view}}\nrules:")
    assert {problem.code for problem in club.build(kinds=("booklet",)).problems} == {"outside-project"}
    assert club.pdfs() == {}


def test_content_is_printed_as_typed_and_never_run(club):
    typed = "{{ 7*7 }} <b>x</b> </style> {% raw %}"
    club.edit(club.ford, "card: Within {reach}.", f"card: '{typed}'")
    assert club.build().problems == []
    assert typed in " ".join(pypdfium2.PdfDocument(club.pdfs()[CARDS])[0].get_textpage().get_text_range().split())


def test_without_pango_the_build_says_what_to_install(club, run, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library')", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)  # workers are given this process's path
    result = run("-C", club.root, "build", "--jobs", 2, "--kind", "cards")
    assert (result.exit_code, "missing-pango" in result.output) == (3, True)
