import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from publisher.kinds.planning import Given, Target
from publisher.pipeline.records import CheckScenario, Print, Setup
from publisher.pipeline.workers import pool, process
from tests.pipeline.workers import stand_ins

pytestmark = pytest.mark.skipif(not Path("/proc/self/task").is_dir(), reason="finds a process's children in /proc")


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


@pytest.mark.parametrize("stop", ["Ctrl-C", "kill"])
def test_a_stopped_build_leaves_no_worker_and_the_next_is_right(club, stop, tmp_path):
    club.build(out=tmp_path / "clean")
    (scratch := tmp_path / "scratch").mkdir()
    script = "import signal; signal.signal(2, signal.default_int_handler); from publisher.cli.main import main; main()"
    command = [sys.executable, "-c", script, "-C", club.root, "build", "--jobs", "2", "--edition", "screen"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **streams, start_new_session=True, env=os.environ | {"TMPDIR": scratch}) as running:
        wait_for(lambda: list(scratch.glob("*/publisher-fonts-*")))
        workers = children_of(running.pid)
        os.killpg(running.pid, signal.SIGINT) if stop == "Ctrl-C" else running.kill()
        assert b"Traceback" not in running.communicate()[0]
    wait_for(lambda: all(state_of(worker)[0] in "XZ" for worker in workers))
    assert (len(workers) >= 2, running.returncode != 0, list(scratch.iterdir())) == (True, True, [])
    club.build()
    assert club.pdfs() == club.pdfs(tmp_path / "clean")


def test_a_worker_imports_nothing_from_the_current_folder(club):
    for name in ("pickle", "selectors", "multiprocessing", "yaml"):
        club.write(f"{name}.py", "open('imported', 'w')")
    command = [sys.executable, "-P", "-m", "publisher", "build", "--jobs", "2", "--kind", "cards"]
    subprocess.run(command, cwd=club.root, capture_output=True, check=True)
    assert not (club.root / "imported").exists()


@pytest.fixture
def workers(monkeypatch, tmp_path):
    monkeypatch.setattr(process, "start", stand_ins.start)
    monkeypatch.setattr(process, "perform", stand_ins.perform)
    with closing(pool.WorkerPool(jobs=2)) as workers:
        workers.setup = Setup(str(tmp_path), "", "")
        yield workers


def results_of(workers, *steps):
    for step in steps:
        workers.add(step)
    return dict(iter(workers.next_result, None))


def test_the_step_of_a_dead_worker_is_tried_once_more_and_no_other_suffers(workers, tmp_path):
    once, twice, sound = (CheckScenario(f"dies {count}") for count in (1, 2, 0))
    results = results_of(workers, once, twice, sound)
    assert (type(results[once]), type(results[sound])) == (int, int)
    assert results[twice].problems[0].code == "worker-died"
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["x", "xx", "xx"]


def test_work_goes_on_after_every_idle_worker_was_killed(workers):
    os.kill(results_of(workers, CheckScenario("dies 0")).popitem()[1], signal.SIGKILL)
    time.sleep(0.5)
    assert isinstance(results_of(workers, CheckScenario("dies 0")).popitem()[1], int)


def test_a_spent_worker_is_replaced_and_a_thick_book_has_a_new_one(workers, monkeypatch):
    monkeypatch.setattr(pool, "_MOST_STEPS", 2)
    thin = results_of(workers, *(CheckScenario(f"{number} dies 0") for number in range(5)))
    assert len(set(thin.values())) >= 3
    thick = Print(Target("book", "en"), given=Given(parts=((Target("booklet", "en", "a"), ""),) * 21))
    assert results_of(workers, thick)[thick] not in thin.values()
