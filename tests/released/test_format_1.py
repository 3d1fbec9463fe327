"""Files as the first release, commit 55bfb1e, wrote them. Nothing in `format-1/` may ever be edited."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from publisher.load.project import open_project
from publisher.pipeline.build import build
from publisher.pipeline.request import Request
from publisher.site.pages import make_site
from tests.render.pages import compose, master_of, texts_of

RELEASED = Path(__file__).with_name("format-1")
RETIRED_WORDS = {
    *(f"explain.{key}" for key in ("abs", "and", "ceil", "done", "floor", "if", "max", "min", "not", "or")),
    *("outcome.best", "outcome.tie_break", "glance.scenario"),
}
"""They printed formulas, in a way that could be misread; or headed a table that is gone."""


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(RELEASED / "project", tmp_path / "club")


def test_its_project_passes_the_strict_check(root, run):
    result = run("-C", root, "check", "--strict")
    assert (result.exit_code, "Scenarios checked: 3" in result.output) == (0, True), result.output


@pytest.mark.parametrize("kind", ["booklet", "cards", "sheet"])
def test_its_catalogue_still_translates_a_whole_scenario(root, kind):
    assert compose(root, kind, "fr", "raid").gaps == ()


@pytest.mark.parametrize(("kind", "language"), [("booklet", "pl+fr"), ("cards", "fr"), ("sheet", "fr")])
def test_whole_copies_of_its_templates_are_still_fitted(root, kind, language):
    shipped = master_of(root, kind, language, "raid")
    shutil.copytree(RELEASED / "templates", root / "templates")
    copied = master_of(root, kind, language, "raid")
    assert (copied.problems, copied.choices, copied.anchors) == ((), shipped.choices, shipped.anchors)


def test_whole_copies_of_its_templates_make_a_book_and_a_site(root):
    shutil.copytree(RELEASED / "templates", root / "templates")
    (root / "content/collection.yaml").write_text("scenarios: [first-scenario]", encoding="utf-8")
    report = build(Request(root, ids=("collection",), languages=("pl",), editions=("screen",), jobs=1))
    assert (report.problems, len(report.files)) == ([], 1)
    assert "pl/index.html" in make_site(open_project(root), ["first-scenario"]).files


def test_a_copy_of_its_illustration_template_takes_a_legend_that_goes_on_to_another_card(root, repo):
    shutil.copytree(RELEASED / "templates/parts", root / "templates/parts")
    shutil.copy(repo / "tests/data/faults/crowded-map.yaml", root / "content/scenarios")
    assert master_of(root, "cards", "en", "crowded-map").problems == ()


def test_its_output_folder_is_still_known(root):
    seal, _, listed = (RELEASED / "manifest").read_text(encoding="ascii").partition("\n")
    entries = json.loads(listed)
    for name, entry in entries.items():
        (root / "build" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "build" / name).write_text(name, encoding="ascii")
        entry["digest"] = sha256(name.encode("ascii")).hexdigest()
    (root / "build/.manifest").write_text(f"{seal}\n{json.dumps(entries)}", encoding="ascii")
    report = build(
        Request(root, ids=("four-banners",), languages=("en",), kinds=("cards",), editions=("press",), jobs=1)
    )
    assert report.problems == []
    assert "four-banners-sheet-en.pdf" in texts_of(root / "build/press/en/print-job-en.pdf")[0]


def test_a_fifth_language_keeps_its_words_and_is_asked_only_for_new_ones(root, run):
    path = root / "locales/uk/LC_MESSAGES/publisher.po"

    def words():
        with path.open("rb") as file:
            return {entry.context: entry for entry in read_po(file) if entry.id}

    before = words()
    assert run("-C", root, "locales", "update").exit_code == 0
    after = words()
    assert before.keys() - after.keys() == RETIRED_WORDS
    assert all((after[key].string, after[key].fuzzy) == (before[key].string, False) for key in before.keys() & after)
    for kind in ("booklet", "cards", "sheet"):
        gaps = [gap for gap in compose(root, kind, "uk", "first-scenario").gaps if "/publisher.po" in str(gap)]
        assert not [gap for gap in gaps if any(f"`{key}`" in str(gap) for key in before)]
