"""Ready-made pieces, and dragging on a map."""

import json

import pytest

from publisher.editing.desk import Desk
from publisher.editing.dragging import drop, handles_of
from publisher.editing.pieces import PIECES, Builder
from publisher.load.project import Project
from publisher.rules.geometry.ruler import Ruler
from publisher.rules.geometry.site import sites
from publisher.translate.catalogues import Catalogues
from publisher.translate.text.translator import Translator

FILE = "content/scenarios/ford.yaml"


def add(root, *names):
    for name in names:
        game = (project := Project(root)).game("ford")
        assert PIECES[name].suits(game)
        with Desk(root).editing(FILE, None) as text:
            PIECES[name].add(Builder(text, game, Translator(game.scenario.language, Catalogues(project))))


def drag(root, place, x, y):
    [site] = sites(Ruler(Project(root).game("ford")))
    with Desk(root).editing(FILE, None) as text:
        drop(text, site, next(it for it in handles_of(site) if it.place == place), x, y)
    return (root / FILE).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", PIECES)
def test_each_is_sound_on_three_keys(project, run, name):
    add(root := project({FILE: "format: 1\nlanguage: fr\ntitle: Gué\n"}), name)
    result = run("-C", root, "check")
    assert result.exit_code == 0, result.output


def test_all_together_pass_the_strict_check_and_score_a_game(project, run):
    add(root := project({FILE: "format: 1\nlanguage: pl\ntitle: Bród\n"}), *PIECES)
    result = run("-C", root, "check", "--strict")
    assert result.exit_code == 0, result.output
    facts = ("red.held=1", "blue.held=0", "red.destroyed=0", "blue.destroyed=3", "red.counted=0", "blue.counted=0")
    scored = run("-C", root, "score", "ford", "--format=json", *(f"--set={fact}" for fact in facts))
    assert json.loads(scored.output)["winners"] == ["blue"]
    assert len(Project(root).game("ford").scenario.map.zones) == 2


def test_a_dragged_depth_changes_its_figure_and_a_feature_only_the_axis_that_moved(project):
    source = """format: 1\nlanguage: en\ntitle: Ford\nfigures:\n  deep: 12 in  # both\n  middle: 24 in
sides: {red: Red}\nmap:\n  size: 48 x 48 in\n  zones:\n    home: {side: red, edge: north, depth: deep}
  features:\n    mill: {kind: building, at: [middle, 20], size: 4 in}\n"""
    root = project({FILE: source})
    drag(root, "home", 3, 39.8)
    assert drag(root, "mill", 24.1, 99) == source.replace("12 in", "8 in").replace("middle, 20", "middle, 46")
