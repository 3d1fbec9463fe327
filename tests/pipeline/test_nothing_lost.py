import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest

from publisher.pipeline.build import Progress, Request, build
from publisher.pipeline.cache.store import Cache, read_sealed, sealed
from publisher.pipeline.records import CheckScenario, Setup
from publisher.pipeline.workers import pool as pool
from publisher.pipeline.workers.documents import DocumentMaker
from publisher.problems import MachineError, ProblemError

CARDS = "screen/en/ford-cards-en.pdf"
needs_proc = pytest.mark.skipif(not Path("/proc/self/task").is_dir(), reason="finds a process's children in /proc")


def wait_for(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    pytest.fail("it never happened")


def state_of(process):
    """Its state and its parent."""
    try:
        state, parent, *_ = Path(f"/proc/{process}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    except OSError:
        return "X", 0
    return state, int(parent)


def children_of(process):
    return [int(path.name) for path in Path("/proc").glob("[0-9]*") if state_of(path.name)[1] == process]


@needs_proc
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_build_leaves_no_worker_and_the_next_is_right(club, stop, tmp_path):
    club.build(out=tmp_path / "clean")
    script = "import signal; signal.signal(2, signal.default_int_handler); from publisher.cli.main import main; main()"
    command = [sys.executable, "-c", script, "-C", club.root, "build", "--jobs", "2", "--edition", "screen"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as running:
        workers = wait_for(lambda: found if len(found := children_of(running.pid)) == 2 else None)
        running.send_signal(getattr(signal, stop))
        assert b"Traceback" not in running.communicate()[0]
    wait_for(lambda: all(state_of(worker)[0] in "XZ" for worker in workers))
    assert running.returncode != 0
    club.build()
    assert club.pdfs() == club.pdfs(tmp_path / "clean")


@pytest.mark.parametrize(("deaths", "answer"), [(1, "done"), (2, "worker-died")])
def test_the_step_of_a_dead_worker_is_tried_once_more(monkeypatch, tmp_path, deaths, answer):
    worker = f"""if True:
        import os, sys
        sys.stdin.readline()
        for line in sys.stdin:
            if len(os.listdir({str(tmp_path)!r})) < {deaths}:
                open(os.path.join({str(tmp_path)!r}, str(os.getpid())), "x")
                os._exit(9)
            print('"done"', flush=True)"""
    monkeypatch.setattr(pool, "_START", worker)
    team = pool.WorkerPool(Setup("", "", "", force=False), jobs=2)
    team.add(CheckScenario("ford"))
    _, result = team.next_result()
    assert (result if deaths == 1 else result.problems[0].code) == answer
    team.add(CheckScenario("mill"))
    assert team.next_result() == (CheckScenario("mill"), "done")
    team.close()


def test_a_fault_of_the_products_own_stops_no_other_document(club, monkeypatch):
    club.add_scenario("mill")
    sound = DocumentMaker.print
    monkeypatch.setattr(DocumentMaker, "print", lambda room, step: 1 / 0 if step.id == "ford" else sound(room, step))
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
    [entry] = read_sealed(club.out / ".manifest").values()
    precious = club.root / "precious.pdf"
    shutil.copy(club.out / CARDS, precious)
    forged = {name: replace(entry, document=None) for name in ("../precious.pdf", "screen/../../precious.pdf")}
    (club.out / ".manifest").write_bytes(sealed(forged | {str(precious): replace(entry, document=None)}))
    club.build()
    assert precious.is_file()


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
