"""A translator may save a catalogue at any moment."""

import os

import pytest

FRENCH, POLISH = (f"locales/{language}/LC_MESSAGES/mill.po" for language in ("fr", "pl"))


@pytest.fixture
def root(project, run, mill_bridge):
    root = project({"content/scenarios/mill.yaml": mill_bridge})
    for language in ("fr", "pl"):
        assert run("-C", root, "locales", "add", language).exit_code == 0
    (root / "content/scenarios/mill.yaml").write_bytes(mill_bridge.replace("Two patrols", "Both patrols").encode())
    return root


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["locales", "update"], FRENCH),
        (["locales", "review", "mill", "fr", "Anne"], FRENCH),
        (["locales", "add", "ru"], "locales/ru/LC_MESSAGES/mill.po"),
        (["locales", "override", "fr", "publisher:contents", "Table"], "locales/fr/LC_MESSAGES/publisher.po"),
        (["new", "raid"], "content/scenarios/raid.yaml"),
    ],
)
def test_a_file_that_is_saved_while_a_command_runs_is_left(root, run, monkeypatch, command, name):
    def save_meanwhile(_descriptor):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(b"# An evening's work\n")

    monkeypatch.setattr(os, "fsync", save_meanwhile)
    result = run("-C", root, *command)
    assert (result.exit_code, "file-changed" in result.stdout, f"Wrote {name}" in result.stdout) == (1, True, False)
    assert (root / name).read_bytes() == b"# An evening's work\n"
    assert list(root.rglob("*.part")) == []


def test_a_catalogue_that_is_held_open_holds_up_no_other(root, run, hold_open):
    with hold_open(root / FRENCH):
        assert run("-C", root, "locales", "update").exit_code == 3
    assert [b"Both patrols" in (root / name).read_bytes() for name in (FRENCH, POLISH)] == [False, True]


def test_the_next_update_clears_away_what_a_killed_one_left(root, run, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(os, "replace", lambda *_: None)
        killed.setattr(os, "unlink", lambda *_: None)
        run("-C", root, "locales", "update")
    assert list(root.rglob("*.part"))
    (root / FRENCH).unlink()
    (mine := root / "locales/.notes.part").write_bytes(b"Mine")
    assert run("-C", root, "locales", "update").exit_code == 0
    assert list(root.rglob("*.part")) == [mine]
