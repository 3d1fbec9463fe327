"""The recipe in docs/architecture.md, followed in a copy of the product."""

import shutil
import subprocess
import sys

from tests.render.pages import texts_of

MODULE = """\
from publisher.kinds.base import ScenarioKind
from publisher.problems import say


class Poster(ScenarioKind):
    name, label, styles = "poster", say("Poster"), ()

    def compose_scenario(self, builder, game):
        title = builder.text_of(game, builder.languages[0]).line(game.scenario.title)
        return builder.document("poster.html.j2", game, title=title)

    def offer(self, translator):
        return "Poster", "To look at.", "To pin up."
"""


def test_a_new_kind_is_one_module_one_template_and_one_registration(repo, project, mill_bridge, tmp_path):
    for folder in ("publisher", "templates", "content/systems", "locales"):
        shutil.copytree(repo / folder, tmp_path / folder)
    (tmp_path / "publisher/kinds/poster.py").write_text(MODULE, encoding="utf-8")
    (tmp_path / "templates/poster.html.j2").write_text("<h1>Tonight: {{ title }}</h1>", encoding="utf-8")
    registry = tmp_path / "publisher/kinds/__init__.py"
    text = registry.read_text(encoding="utf-8").replace("Sheet(), Book()", "Sheet(), Poster(), Book()")
    registry.write_text(f"from publisher.kinds.poster import Poster\n{text}", encoding="utf-8")
    root = project({"content/scenarios/mill.yaml": mill_bridge})

    def publisher(*arguments):
        command = [sys.executable, "-m", "publisher", "-C", root, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    build = ("build", "--kind=poster", "--jobs=2", "--edition=screen", "--edition=home", "--edition=press")
    assert "PDFs built: 4, reused: 0" in publisher(*build)
    for edition in ("screen", "home", "press"):
        assert "Tonight: The Mill Bridge" in texts_of(root / f"build/{edition}/en/mill-poster-en.pdf")[0]
    assert "mill-poster-en.pdf" in texts_of(root / "build/press/en/print-job-en.pdf")[0]
    assert "PDFs built: 0, reused: 4" in publisher(*build)
    publisher("site", "--jobs=1")
    assert 'href="mill-poster-en-print.pdf"' in (root / "build/site/en/mill/index.html").read_text(encoding="utf-8")
    (root / "content/scenarios/mill.yaml").unlink()
    publisher("build", "--jobs=1")
    assert (root / "build/outdated/press/en/mill-poster-en.pdf").is_file()
