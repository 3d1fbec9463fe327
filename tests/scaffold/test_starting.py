"""`publisher init`, `new` and `schema`."""

import io
import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from PIL import Image

from publisher.load.project import open_project
from publisher.scaffold import starting
from publisher.scaffold.schema import MODELS

LANGUAGES = ["en", "pl", "fr", "ru"]
CATALOGUE = """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: fr\\n"

msgctxt "{key}"
msgid "{source}"
msgstr "{translation}"
"""


def files_in(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def validators(run):
    return {kind: Draft202012Validator(json.loads(run("schema", kind).stdout)) for kind in MODELS}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_project_is_sound_and_its_files_point_to_schemas_that_accept_them(run, tmp_path, language):
    assert run("init", tmp_path / "club", "--lang", language.upper()).exit_code == 0
    checked = run("-C", tmp_path / "club", "check", "--strict")
    assert checked.exit_code == 0, checked.stdout
    assert open_project(tmp_path / "club").load("first-scenario")[0].scenario.language == language
    for path in (tmp_path / "club/content").rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        Draft202012Validator(json.loads(schema.read_bytes())).validate(yaml.safe_load(text))


def test_the_starter_is_sound_under_every_shipped_system(run, project):
    root = project()
    for system in open_project(root).system_files:
        assert run("-C", root, "new", f"for-{system}", "--lang", "pl", "--system", system).exit_code == 0
        assert open_project(root).load(f"for-{system}")[0].scenario.system == system
    checked = run("-C", root, "check", "--strict")
    assert checked.exit_code == 0, checked.stdout


def test_the_workflow_runs_only_commands_and_options_that_exist(run, tmp_path):
    run("init", tmp_path)
    workflow = yaml.safe_load((tmp_path / ".github/workflows/publish.yml").read_bytes())
    scripts = [step.get("run", "").split() for step in workflow["jobs"]["build"]["steps"]]
    commands = [words[1:] for words in scripts if words[:1] == ["publisher"]]
    assert [words[0] for words in commands] == ["check", "build", "site"]
    for words in commands:
        assert run(*words, "--help").exit_code == 0


def test_the_workflow_installs_from_the_same_git_address_without_its_password(monkeypatch):
    class Installed:
        def read_text(self, _name):
            return json.dumps({"url": "https://me:secret@example.org/p.git", "vcs_info": {"commit_id": "abc"}})

    monkeypatch.setattr(starting.metadata, "distribution", lambda _name: Installed())
    assert starting.installed_from() == "git+https://example.org/p.git@abc"


def test_init_and_new_overwrite_nothing(run, project):
    root = project({".gitignore": "mine\n", "content/scenarios/raid.yml": "mine\n"})
    assert run("init", root).exit_code == 0
    before = files_in(root)
    assert before[".gitignore"] == b"mine\n"
    for arguments in (["init", root], ["new", "raid"], ["new", "RAID"], ["new", "raid", "--from", "first-scenario"]):
        result = run("-C", root, *arguments)
        assert (result.exit_code, "file-exists" in result.stdout) == (1, True)
    assert files_in(root) == before


@pytest.mark.parametrize(
    "arguments", [["../up"], ["a/b"], ["collection"], ["x", "--system", "nope"], ["x", "--from", "nope"]]
)
def test_new_writes_nothing_for_a_bad_id_system_or_original(run, project, arguments):
    root = project()
    assert run("-C", root, "new", *arguments).exit_code == 1
    assert files_in(root.parent) == {}


def test_a_copy_of_a_shipped_scenario_brings_its_translations(run, project, repo):
    root, shipped = project(), next(iter(open_project(repo).scenario_files))
    assert run("-C", root, "new", "ours", "--from", shipped).exit_code == 0
    copied = sorted(path.parts[-3] for path in root.glob("locales/*/LC_MESSAGES/ours.po"))
    assert copied == sorted(path.parts[-3] for path in repo.glob(f"locales/*/LC_MESSAGES/{shipped}.po")) != []
    checked = run("-C", root, "check", "--strict")
    assert checked.exit_code == 0, checked.stdout


@pytest.fixture
def other_club(project):
    Image.new("L", (8, 8)).save(picture := io.BytesIO(), "PNG")
    return project(
        {
            "content/scenarios/raid.yml": "format: 1\nlanguage: en\nsystem: house\ntitle: Raid\n"
            "pictures:\n  view: {file: ../../art/view.png, caption: View}\n",
            "content/systems/house.yaml": "format: 1\nlanguage: en\nname: House\n",
            "art/view.png": picture.getvalue(),
            "locales/fr/LC_MESSAGES/raid.po": CATALOGUE.format(key="title", source="Raid", translation="Coup de main"),
            "locales/fr/LC_MESSAGES/system-house.po": CATALOGUE.format(
                key="name", source="House", translation="Maison"
            ),
        }
    )


def test_a_copy_from_another_club_brings_its_pictures_system_and_translations(run, project, other_club):
    root = project()
    for id in ("ours", "again"):
        assert run("-C", root, "new", id, "--from", other_club / "content/scenarios/raid.yml").exit_code == 0
    ours, theirs = files_in(root), files_in(other_club)
    assert ours["content/scenarios/ours-pictures/art-view.png"] == theirs["art/view.png"]
    assert ours["locales/fr/LC_MESSAGES/system-house.po"] == theirs["locales/fr/LC_MESSAGES/system-house.po"]
    assert b"Coup de main" in ours["locales/fr/LC_MESSAGES/ours.po"]
    assert open_project(root).load("ours")[0].system.name.source == "House"


@pytest.mark.parametrize("name", ["content/scenarios/ours-pictures/art-view.png", "content/systems/house.yml"])
def test_a_copy_is_refused_whole_if_a_different_file_is_in_its_way(run, project, other_club, name):
    root = project({name: "ours"})
    result = run("-C", root, "new", "ours", "--from", other_club / "content/scenarios/raid.yml")
    assert (result.exit_code, name in result.stdout) == (1, True)
    assert files_in(root) == {name: b"ours"}


def test_a_borrowed_picture_goes_beside_the_scenario_and_replaces_no_die(run, project, repo, mill_bridge):
    die = (repo / "templates/dice/1.svg").read_bytes()
    scenario = (
        "format: 1\nlanguage: en\ntitle: T\npictures:\n  p: {file: ../../templates/dice/6.svg, caption: P}  # ż\n"
    )
    lender = project({"content/scenarios/u.yaml": scenario, "templates/dice/6.svg": die})
    root = project({"content/scenarios/mill.yaml": mill_bridge})
    assert run("-C", root, "new", "b", "--from", lender / "content/scenarios/u.yaml").exit_code == 0
    assert not (root / "templates").exists()
    copied = open_project(root)
    picture = copied.game("b").scenario.pictures["p"]
    assert copied.asset(picture.file, picture.at("file")).read_bytes() == die
    assert (root / "content/scenarios/b.yaml").read_text(encoding="utf-8").endswith("caption: P}  # ż\n")


def test_a_borrowed_system_never_changes_the_clubs_other_scenarios(run, project, mill_bridge):
    lender = project(
        {
            "content/scenarios/u.yaml": "format: 1\nlanguage: en\ntitle: T\n",
            "locales/fr/LC_MESSAGES/system-generic.po": CATALOGUE.format(key="name", source="A", translation="B"),
        }
    )
    root, original = project({"content/scenarios/mill.yaml": mill_bridge}), lender / "content/scenarios/u.yaml"
    assert run("-C", root, "new", "a", "--from", original).exit_code == 0
    (lender / "content/systems").mkdir()
    (lender / "content/systems/generic.yaml").write_bytes(b"format: 1\nlanguage: en\nname: Theirs\n")
    assert "file-exists" in run("-C", root, "new", "b", "--from", original).stdout
    assert [name for name in files_in(root) if "generic" in name] == []


def test_the_schema_accepts_every_shipped_file(validators, repo):
    shipped = open_project(repo)
    scenarios = [*shipped.scenario_files.values(), repo / "tests/data/mill-bridge.yaml"]
    files = {"scenario": scenarios, "system": shipped.system_files.values(), "collection": [shipped.collection_file]}
    for kind, paths in files.items():
        Draft202012Validator.check_schema(validators[kind].schema)
        for path in paths:
            as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(path.read_bytes())))
            assert [fault.json_path for fault in validators[kind].iter_errors(as_an_editor_reads_it)] == [], path


def test_the_schema_refuses_a_misspelt_key_and_a_wrong_choice(validators, mill_bridge):
    for right, wrong in (("    card:", "    crad:"), ("kind: flag", "kind: flog"), ("title: The Mill Bridge", "")):
        assert not validators["scenario"].is_valid(yaml.safe_load(mill_bridge.replace(right, wrong)))


def test_every_key_of_the_schema_is_described(validators):
    for validator in validators.values():
        for node in (validator.schema, *validator.schema["$defs"].values()):
            assert [key for key, value in node["properties"].items() if not value.get("description")] == []


def test_a_projects_copies_of_the_schema_can_be_renewed(run, project):
    root = project({"schemas/scenario.json": "{}"})
    assert run("-C", root, "schema", "--update").exit_code == 0
    assert (root / "schemas/scenario.json").read_text(encoding="utf-8") == run("schema").stdout
