"""A worker process: one step a line on its input, one result a line on its output."""

import gc
import os
import sys
import tempfile
import threading
from contextlib import suppress
from queue import SimpleQueue
from shutil import rmtree

from publisher.pipeline.records import decode, encode
from publisher.problems import MachineError


def serve() -> None:
    tempfile.tempdir = scratch = sys.argv[2]
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not pass for a result
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders, scratch), daemon=True).start()

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the geometry library would start a thread for each core
    gc.disable()  # what is imported lives for ever, so it need never be searched for garbage
    from publisher.pipeline.workers.runner import StepRunner, warm_typesetter

    runner = StepRunner(decode(orders.get()))
    if orders.empty():
        with suppress(MachineError):  # reported by the first step that needs it
            warm_typesetter()
    gc.freeze()
    gc.enable()
    while True:
        result = runner.perform(decode(orders.get()))
        with suppress(OSError):
            answers.write(encode(result) + b"\n")
            answers.flush()


def _listen(orders: SimpleQueue[bytes], scratch: str) -> None:
    """The input ends when the build does, however it dies. Then so does this process, even in mid-step."""
    for line in sys.stdin.buffer:
        orders.put(line)
    rmtree(scratch, ignore_errors=True)
    os._exit(0)
