"""Workers that load nothing, and die as often as a step's name says."""

import os
import time
from pathlib import Path


def start(scratch):
    pass


def perform(setup, step):
    tries = Path(setup.root, step.name)
    with tries.open("a") as file:
        file.write("x")
    time.sleep(0.05)
    if "dies" in step.name and len(tries.read_text()) <= int(step.name[-1]):
        os._exit(9)
    return os.getpid()
