"""What the preview's page may ask of the editor, and what nobody else may."""

import codecs
import json

import pytest

from tests.preview.previewing import edit, note, previewing

FILE = "content/scenarios/ford.yaml"
PARTS = """figures:
  reach: 6 in
  worth: 2
sides: {red: Red, blue: Blue}
rules:
  dusk: {name: Dusk, text: 'Nobody sees past {reach}.'}
sequences:
  start:
    name: Start
    steps:
      roll: Roll off.
      place: Place the ford.
tables:
  luck:
    name: Luck
    roll: d6
    rows:
      bad: {range: 1-3, text: Rain.}
      good: {range: 4-6, text: Sun.}
facts:
  held: {kind: count, per: side, range: 0-3, label: Fords held}
scoring:
  held: {label: For fords, points: worth * side.held}
"""
SOURCE = note(more=PARTS)


@pytest.fixture(scope="module")
def running(project):
    root = project({FILE: SOURCE, "notes.yaml": "title: Mine\n", "templates/styles/club.css": ""})
    with previewing(root) as client:
        yield root, client


@pytest.fixture
def club(running):
    (running[0] / FILE).write_text(SOURCE, encoding="utf-8")
    return running


def opened(client, *path):
    target = {"file": FILE, "path": path}
    return {"scenario": "ford", "target": target} | client.ask("open", scenario="ford", target=target)


def test_texts_and_figures_are_found_on_the_page_but_not_the_numbers_of_steps(club):
    state = club[1].until_it_says("Nobody sees", scenario="ford", kind="handout")
    spots = json.loads(club[1].get(f"/pdf/{state['pdf']}/1.json").body)
    found = [(".".join(it["targets"][0].get("path", ())), it) for it in spots]
    paths = [path for path, _ in found]
    assert {"title", "briefing", "rules.dusk.name", "rules.dusk.text", "tables.luck.rows.bad.range"} < {*paths}
    assert paths.count("figures.worth.value") == paths.count("figures.reach.value") == 1
    [rule], [figure] = (dict(found)[path]["boxes"] for path in ("rules.dusk.text", "figures.reach.value"))
    assert abs(rule[0] + rule[2] - figure[0]) < 2 and abs(rule[1] - figure[1]) < 1


def test_steps_and_rows_are_added_moved_and_removed_and_all_is_undone(club):
    root, client = club
    step = ("sequences", "start", "steps", "roll")
    client.ask("save", **opened(client, *step), new=True, values=[[[*step, "text"], "Wait: 1 # turn"]])
    client.ask("arrange", **opened(client, *step), way=1)
    client.ask("arrange", **opened(client, "tables", "luck", "rows", "bad", "text"), way=0)
    expected = SOURCE.replace("      roll: Roll", "      wait_1_turn: {text: 'Wait: 1 # turn'}\n      roll: Roll")
    assert (root / FILE).read_text() == expected.replace("      bad: {range: 1-3, text: Rain.}\n", "")
    for _ in range(3):
        client.ask("undo")
    assert (root / FILE).read_text() == SOURCE
    client.ask("undo", again=True)
    assert "Wait" in (root / FILE).read_text()


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")])
def test_a_file_keeps_its_encoding_and_line_ends(club, mark, encoding):
    root, client = club
    saved = SOURCE.replace("\n", "\r\n")
    (root / FILE).write_bytes(mark + saved.encode(encoding))
    client.ask("save", **opened(client, "title"), values=[[["title"], "Bród"]])
    assert (root / FILE).read_bytes() == mark + saved.replace("title: Ford", "title: Bród").encode(encoding)


def test_neither_a_save_nor_an_undo_overwrites_a_file_that_changed_meanwhile(club):
    root, client = club
    client.ask("save", **opened(client, "title"), values=[[["title"], "Mine"]])
    form, text = opened(client, "title"), client.ask("text", file=FILE)
    edit(root / FILE, "Mine", "Theirs")
    answers = (
        client.ask("save", **form, values=[[["title"], "Ours"]]),
        client.ask("save-text", **text),
        client.ask("undo"),
    )
    assert [it["problems"][0]["code"] for it in answers] == ["file-changed"] * 3
    assert "title: Theirs" in (root / FILE).read_text()


@pytest.mark.parametrize(
    "wrong",
    [
        {"X-Token": ""},
        {"X-Token": "é"},
        {"Origin": "http://club.example"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Host": "club.example", "Origin": "http://club.example"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_only_its_own_page_may_write(club, wrong):
    root, client = club
    request = opened(client, "title") | {"values": [[["title"], "Theirs"]]}
    assert client.post("save", request, wrong).status == 403 and (root / FILE).read_text() == SOURCE
    assert client.post("save", request).status == 200 and "Theirs" in (root / FILE).read_text()


@pytest.mark.parametrize(
    "file", ["notes.yaml", "templates/styles/club.css", "content/../notes.yaml", "locales/fr/LC_MESSAGES/link.po"]
)
def test_only_content_and_catalogues_may_be_read_or_written(club, file):
    root, client = club
    if not (link := root / "locales/fr/LC_MESSAGES/link.po").is_symlink():
        link.parent.mkdir(parents=True)
        link.symlink_to(root / "notes.yaml")
    for name in ("text", "save-text"):
        assert client.ask(name, file=file, text="", digest="")["problems"][0]["code"] == "outside-project"
    assert (root / "notes.yaml").read_text() == "title: Mine\n"


def test_a_request_that_makes_no_sense_is_answered(club):
    assert [club[1].post(name, {}).status for name in ("save", "shout")] == [400, 404]
    assert club[1].get("/built/../notes.yaml").status == 404


def test_a_section_goes_and_leaves_its_rules_to_the_one_before(club):
    root, client = club
    more = "sections:\n  dave: {name: Dave, after: setup}\n  last: {name: Last, after: dave}\n"
    (root / FILE).write_text(SOURCE.replace("{name: Dusk,", "{section: dave, name: Dusk,") + more)
    client.ask("arrange", **opened(client, "sections", "dave", "name"), way=0)
    client.ask("save", **opened(client, "briefing"), values=[[["briefing"], ""]])
    text = (root / FILE).read_text()
    assert "dave" not in text.lower() and "briefing" not in text and text.count(": setup") == 2


def test_naming_the_game_changes_this_scenario_alone(club):
    root, client = club
    target = {"domain": "system-generic", "key": "name", "language": "en"}
    for name, system in (("Lion: Rampant", "lion-rampant"), ("bolt action", "bolt-action")):
        (root / FILE).write_text(SOURCE)
        client.ask("save", scenario="ford", target=target, values=[[[], name]])
        assert f"system: {system}\n" in (root / FILE).read_text()
        client.until(lambda state, name=name: name.upper() in client.text(state).upper(), scenario="ford")
    assert [*root.glob("content/systems/*")] == [root / "content/systems/lion-rampant.yaml"]
    assert not [*root.glob("locales/en")]
