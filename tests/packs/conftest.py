"""A club with a module, two missions, an event and a campaign."""

import re
from html import unescape

import pytest

from publisher.load.project import open_project
from publisher.pipeline.checking import check_project
from tests.pipeline.conftest import Club
from tests.render.pages import compose


class Cup(Club):
    rules, toll = "content/modules/cup-rules.yaml", "content/scenarios/toll-house.yaml"
    event, war = "content/packs/autumn-cup.yaml", "content/packs/river-war.yaml"

    def __init__(self, root):
        self.root, self.out = root, root / "build"

    def add(self, name, text):
        self.write(name, f"{(self.root / name).read_text(encoding='utf-8')}\n{text}\n")

    def module(self, id, text, language="en"):
        self.write(f"content/modules/{id}.yaml", f"format: 1\nlanguage: {language}\nname: The {id} rules\n{text}\n")

    def problems(self, *ids, **options):
        return check_project(open_project(self.root), ids, **options).problems

    def only_problem(self):
        """Its code, its file, the line that it stands on, and what it says."""
        (problem,) = self.problems()
        line = (self.root / problem.position.file).read_text(encoding="utf-8").split("\n")[problem.position.line - 1]
        return problem.code, problem.position.file, line.strip(), str(problem.message)

    def words(self, kind="pack-booklet", id="autumn-cup", language="en"):
        """Before layout."""
        document = compose(self.root, kind, language, id)
        assert not document.gaps
        return " ".join(unescape(re.sub(r"(?s)<svg.*?</svg>|<[^>]*>", " ", document.html)).split())


@pytest.fixture(scope="session")
def cup_files(repo):
    folder = repo / "tests/data/cup"
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.yaml")}


@pytest.fixture
def cup(project, cup_files):
    return Cup(project(cup_files))
