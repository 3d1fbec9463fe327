"""The repository's own catalogues."""

import subprocess

import pytest

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from publisher.translate.update.inventory import Inventory
from publisher.translate.update.plan import plan_update


@pytest.fixture(scope="module")
def inventory(repo):
    return Inventory(open_project(repo))


def test_they_are_up_to_date(inventory):
    update = plan_update(inventory)
    assert (update.problems, list(update.files)) == ([], []), "run `publisher locales update`"


def test_nothing_is_left_untranslated(inventory):
    progress = inventory.progress()
    assert {row.language for row in progress} == {"en", "fr", "pl", "ru"}
    assert [row for row in progress if set(row.counts) != {"translated"}] == []


def test_they_pass_a_strict_check_with_hardly_an_exemption(inventory, repo):
    assert [str(problem) for problem in check_project(inventory.project).problems] == []
    for path in (repo / "locales").rglob("*.po"):
        text = path.read_text(encoding="utf-8")
        assert text.count("accept-") <= 2 + text.count("\nmsgid ") / 20, path


def test_gettext_accepts_every_one(repo):
    paths = sorted((repo / "locales").rglob("*.po"))
    assert paths
    for path in paths:
        checked = subprocess.run(["msgfmt", "-c", "-o", "-", str(path)], capture_output=True, check=False)
        assert (checked.returncode, checked.stderr.decode()) == (0, "")
