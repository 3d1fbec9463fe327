"""Worker processes that take the most urgent step first. None is started until there is work."""

import heapq
import os
import signal
import tempfile
import threading
from contextlib import ExitStack
from functools import cached_property
from itertools import count
from typing import Any

from publisher.load.temporary import use_plain_temporary_folder
from publisher.pipeline.records import Findings, Print, Setup, Step
from publisher.pipeline.workers import process
from publisher.problems import Position, error, say

_MOST_BY_DEFAULT = 8
_POLL = 0.02
"""Seconds. The end of a build waits for the pool's next look round."""
_MOST_STEPS, _MOST_PARTS = 150, 20
"""A worker keeps all that it has read. So it is replaced after this many steps, and a book this thick has its own."""


class WorkerPool:
    """With one job, steps run in this process, which then stays warm for the next build."""

    setup: Setup
    """Must be set before the first step."""

    def __init__(self, jobs: int | None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self.jobs = jobs or min(cores, _MOST_BY_DEFAULT)
        self._waiting: list[tuple[float, int, Step]] = []
        self._order = count()
        self._running: dict[Any, Step] = {}
        self._retried: set[Step] = set()
        self._pools: dict[bool, Any] = {}
        self._cleanup = ExitStack()

    def warm_up(self) -> None:
        """For when work is likely: the workers load their libraries while the build is being planned."""
        if self.jobs > 1:
            self._pool(is_thick=False)

    def add(self, step: Step, urgency: float = 0) -> None:
        heapq.heappush(self._waiting, (-urgency, next(self._order), step))

    def next_result(self) -> tuple[Step, Any] | None:
        """None when no step is left."""
        while self._waiting or self._running:
            if self.jobs == 1:
                step = heapq.heappop(self._waiting)[-1]
                return step, self._runner.perform(step)
            from concurrent.futures import FIRST_COMPLETED, wait

            while self._waiting and len(self._running) < self.jobs:
                step = heapq.heappop(self._waiting)[-1]
                is_thick = isinstance(step, Print) and len(step.given.parts) > _MOST_PARTS
                self._running[self._pool(is_thick).schedule(process.perform, (self.setup, step))] = step
            # On Windows, an endless wait ignores Ctrl-C.
            for future in wait(self._running, timeout=0.5, return_when=FIRST_COMPLETED).done:
                step = self._running.pop(future)
                if future.exception() is None:
                    return step, future.result()
                if step in self._retried:
                    return step, _died(step)
                self._retried.add(step)
                self.add(step, float("inf"))
        return None

    def close(self) -> None:
        """Workers hold nothing that needs saving, so they are simply stopped."""
        self._cleanup.close()

    @cached_property
    def _runner(self) -> Any:
        from publisher.pipeline.workers.runner import StepRunner

        return StepRunner(self.setup)

    def _pool(self, is_thick: bool) -> Any:
        if is_thick in self._pools and self._pools[is_thick].active:
            return self._pools[is_thick]
        from multiprocessing import get_context

        from pebble import CONSTS, ProcessPool

        CONSTS.sleep_unit = _POLL

        # This keeps the current folder, which may be someone else's project, off a worker's path of imports.
        os.environ["PYTHONSAFEPATH"] = "1"
        use_plain_temporary_folder()
        scratch = self._cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="publisher-", ignore_cleanup_errors=True)
        )
        size = (1, 1) if is_thick else (self.jobs, _MOST_STEPS)
        pool = self._pools[is_thick] = ProcessPool(*size, process.start, (scratch,), get_context("spawn"))
        self._cleanup.callback(pool.join)
        self._cleanup.callback(pool.stop)
        with ExitStack() as restore:
            if threading.current_thread() is threading.main_thread():  # workers inherit this: Ctrl-C is not for them
                restore.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
            _ = pool.active  # asking starts it
        return pool


def _died(step: Step) -> Findings:
    message = say("the work on {name} was stopped twice by the system", name=step.name)
    hint = say("the machine may be short of memory: close other programs, or use `--jobs 1`")
    return Findings((error("worker-died", Position(), message, hint),))
