"""Worker processes that take the most urgent step first. None is started until there is work."""

import heapq
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from queue import Empty, SimpleQueue
from shutil import rmtree
from typing import Any

from publisher.pipeline.records import Findings, Setup, Step, decode, encode
from publisher.problems import Position, error, say

# -P keeps the current folder, which may be someone else's project, off the path of imports.
_START = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]); "
    "from publisher.pipeline.workers.process import serve; serve()"
)
_MOST_BY_DEFAULT = 8
_MOST_STEPS, _MOST_CHAPTERS = 150, 20
"""A worker keeps all that it has read. So it is replaced after this many steps, and before a book this thick."""


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


@dataclass(eq=False)
class _Worker:
    process: "subprocess.Popen[bytes]"
    step: Step | None = None
    knows: set[str] = field(default_factory=set)
    """The scenarios that it has read."""
    steps_taken: int = 0

    def is_spent_for(self, step: Step) -> bool:
        thick = len(getattr(step, "chapters", ())) > _MOST_CHAPTERS
        return self.steps_taken >= (1 if thick else _MOST_STEPS)

    def send(self, record: object) -> None:
        assert self.process.stdin
        with suppress(OSError):  # its death is noticed by its listener
            self.process.stdin.write(encode(record) + b"\n")
            self.process.stdin.flush()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.close()


class WorkerPool:
    """With one job, steps run in this process, which then stays warm for the next build."""

    def __init__(self, setup: Setup, jobs: int) -> None:
        self.setup, self.jobs = setup, jobs
        self._waiting: list[tuple[float, int, Step]] = []
        self._order = count()
        self._workers: list[_Worker] = []
        self._answers: SimpleQueue[tuple[_Worker, bytes]] = SimpleQueue()
        self._retried: set[Step] = set()
        self._scratch = ""
        self._perform: Callable[[Step], object] | None = None

    def add(self, step: Step, urgency: float = 0) -> None:
        heapq.heappush(self._waiting, (-urgency, next(self._order), step))

    def next_result(self) -> tuple[Step, Any] | None:
        """None when no step is left."""
        while self._waiting or any(worker.step for worker in self._workers):
            if self.jobs == 1:
                step = heapq.heappop(self._waiting)[-1]
                return step, self._perform_here(step)
            self._deal()
            try:
                worker, answer = self._answers.get(timeout=0.5)  # on Windows, an endless wait ignores Ctrl-C
            except Empty:
                continue
            if worker not in self._workers:  # the last word of one that was replaced
                continue
            done, worker.step = worker.step, None
            if answer and done:
                return done, decode(answer)
            self._dismiss(worker)
            if done in self._retried:
                return done, _died(done)
            if done:
                self._retried.add(done)
                self.add(done, float("inf"))
        return None

    def close(self) -> None:
        """Workers hold nothing that needs saving, so they are simply stopped."""
        while self._workers:
            self._dismiss(self._workers[-1])
        if self._scratch:
            rmtree(self._scratch, ignore_errors=True)

    def _perform_here(self, step: Step) -> Any:
        if self._perform is None:
            from publisher.pipeline.workers.runner import StepRunner

            self._perform = StepRunner(self.setup).perform
        return decode(encode(self._perform(step)))

    def _deal(self) -> None:
        # A second worker starts at once, so that it is warm by the time the first steps have led to more.
        busy = sum(worker.step is not None for worker in self._workers)
        wanted = min(self.jobs, max(busy + len(self._waiting), 2)) if self._waiting else 0
        while len(self._workers) < wanted:
            self._hire()
        while self._waiting and (idle := [worker for worker in self._workers if worker.step is None]):
            step = heapq.heappop(self._waiting)[-1]
            id = getattr(step, "id", "")
            worker = max(idle, key=lambda worker: id in worker.knows)
            if worker.is_spent_for(step):
                self._dismiss(worker)
                worker = self._hire()
            worker.step = step
            worker.steps_taken += 1
            worker.knows.add(id)
            worker.send(step)

    def _hire(self) -> _Worker:
        self._scratch = self._scratch or tempfile.mkdtemp(prefix="publisher-")
        command = [sys.executable, "-P", "-c", _START, json.dumps([path for path in sys.path if path]), self._scratch]
        # Out of the terminal's reach: Ctrl-C is for this process, which then stops the workers.
        apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        pipe = subprocess.PIPE
        worker = _Worker(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True, creationflags=apart)
        )
        self._workers.append(worker)
        worker.send(self.setup)
        threading.Thread(target=self._listen, args=(worker,), daemon=True).start()
        return worker

    def _listen(self, worker: _Worker) -> None:
        assert worker.process.stdout
        with worker.process.stdout as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    self._answers.put((worker, line))
        self._answers.put((worker, b""))

    def _dismiss(self, worker: _Worker) -> None:
        worker.stop()
        self._workers.remove(worker)


def _died(step: Step) -> Findings:
    message = say("the work on {name} was stopped twice by the system", name=step.name)
    hint = say("the machine may be short of memory: close other programs, or use `--jobs 1`")
    return Findings((error("worker-died", Position(), message, hint),))
