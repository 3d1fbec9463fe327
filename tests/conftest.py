"""Fixtures that every package's tests share."""

import gc
import itertools
import os
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from publisher.cli.main import main
from publisher.load.project import open_project
from publisher.problems import has_errors
from tests.browser import chromium, open_page  # noqa: F401
from tests.windows import hold_open  # noqa: F401

REPO = Path(__file__).resolve().parent.parent

# Whoever runs the tests, and wherever, messages are in English and random input is the same.
os.environ["PUBLISHER_MESSAGES"] = "en"
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As in a build's workers: searching all that is imported for garbage, again and again, takes much of the time."""
    gc.freeze()
    gc.set_threshold(100_000, 4, 20)


@pytest.fixture(scope="session")
def repo():
    return REPO


@pytest.fixture(scope="session")
def mill_bridge():
    """A small, sound scenario's YAML text."""
    return (REPO / "tests/data/mill-bridge.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """Makes a new club project from {relative path: text or bytes}, and gives its folder."""
    home, numbers = tmp_path_factory.mktemp("projects"), itertools.count()

    def make(files=None):
        root = home / str(next(numbers)) / "club"
        (root / "content/scenarios").mkdir(parents=True)
        for name, content in (files or {}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode("utf-8"))
        return root

    return make


@pytest.fixture(scope="session")
def game(project):
    """Loads a scenario's YAML text, which must be readable. The engine's checks are not run."""

    def load(text, id="test", files=None):
        loaded, problems = open_project(project({f"content/scenarios/{id}.yaml": text, **(files or {})})).load(id)
        assert not has_errors(problems), "\n".join(map(str, problems))
        return loaded

    return load


@pytest.fixture(scope="session")
def run():
    """Runs the command line in this process. A traceback fails the test."""

    def invoke(*arguments, env=None):
        return CliRunner().invoke(main, [str(argument) for argument in arguments], env=env, catch_exceptions=False)

    return invoke
