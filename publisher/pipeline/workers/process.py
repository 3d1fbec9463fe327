"""What a worker process does. Light to import, so that it watches for the build's death before it loads anything."""

import gc
import os
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from shutil import rmtree
from typing import Any

import publisher.model
from publisher.pipeline.records import Setup, Step
from publisher.pipeline.workers.garbage import collect, collect_seldom
from publisher.problems import MachineError

_PLANNING = 0.15
"""Seconds."""


def start(scratch: str) -> None:
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with_the_build, args=(scratch,), daemon=True).start()
    _give_way(scratch)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the geometry library would start a thread for each core
    gc.disable()  # what is imported lives for ever, so it need never be searched for garbage
    publisher.model.with_descriptions = False
    import_module("publisher.pipeline.workers.runner")
    from publisher.render.typeset import warm_typesetter

    with suppress(MachineError):  # reported by the first step that needs it
        warm_typesetter()
    gc.freeze()
    collect_seldom()
    gc.enable()


def _give_way(scratch: str) -> None:
    """The first worker gets the longest step. The others wait a moment, so that it shares no core as it starts."""
    try:
        Path(scratch, "first").mkdir()
    except OSError:
        time.sleep(_PLANNING)


@cache
def runner_of(setup: Setup) -> Any:
    from publisher.pipeline.workers.runner import StepRunner

    return StepRunner(setup)


def perform(setup: Setup, step: Step) -> object:
    if not getattr(step, "earlier", None):  # that is soon done, and needs little memory
        collect()
    return runner_of(setup).perform(step)


def _end_with_the_build(scratch: str) -> None:
    """However it dies, and even in mid-step."""
    from multiprocessing import parent_process

    if build := parent_process():
        build.join()
        rmtree(scratch, ignore_errors=True)
        os._exit(0)
