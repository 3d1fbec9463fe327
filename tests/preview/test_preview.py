"""The preview follows the project's files, and serves nothing else."""

import re
import shutil
import signal
import socket
import subprocess
import sys
import webbrowser
from io import BytesIO
from queue import SimpleQueue

import pytest
from PIL import Image

from publisher.pipeline.preview import Preview
from publisher.preview import server
from publisher.preview import session as session
from publisher.preview.menu import View
from publisher.preview.session import PreviewSession
from publisher.problems import Position, error, say
from tests.preview.previewing import PATIENCE, Client, edit, note, previewing, save

FORD = "content/scenarios/ford.yaml"


def codes(state):
    return [problem["code"] for problem in state["problems"]]


@pytest.fixture(scope="module")
def still(project):
    """A preview whose files no test changes."""
    with previewing(project({FORD: note(), "private.txt": "the club's accounts"})) as client:
        yield client


def test_a_bare_address_gives_a_booklet_in_its_own_language(still):
    state = still.until()
    assert state["view"] == {"scenario": "ford", "kind": "booklet", "language": "en"}
    assert (state["scenarios"], state["languages"]) == ([["ford", "Ford"]], [["en", "English"]])
    assert still.until(kind="poster", language="xx")["view"] == state["view"]
    assert {(page["width"], page["height"]) for page in state["pages"]} == {(148, 210)}


def test_the_pdf_is_the_one_that_a_build_makes(still, project, run):
    root = project({FORD: note()})
    run("-C", root, "build", "--kind=booklet", "--edition=screen", "--jobs=1")
    built = (root / "build/screen/en/ford-booklet-en.pdf").read_bytes()
    assert still.get(f"/pdf/{still.until()['pdf']}/ford.pdf").body == built


def test_a_picture_that_the_browser_has_is_not_sent_again(still):
    pdf = still.until()["pdf"]
    cover = still.get(f"/pdf/{pdf}/1-296.png")
    assert Image.open(BytesIO(cover.body)).width in (296, 297)
    assert still.get(f"/pdf/{pdf}/1-296.png", If_None_Match=cover.headers["ETag"]).status == 304
    assert still.get(f"/pdf/{pdf}/2-296.png", If_None_Match=cover.headers["ETag"]).status == 200
    assert still.get(f"/pdf/{pdf}/99-296.png").status == 404


def test_a_document_with_nothing_to_show_says_so(still):
    state = still.until(kind="sheet")
    assert (state["pages"], codes(state)) == ([], ["nothing-to-show"])


@pytest.mark.parametrize(
    "path",
    ["/private.txt", f"/{FORD}", "/build/", "/../private.txt", "/%2e%2e/private.txt", "/pdf/../../private.txt"],
)
def test_no_file_of_the_project_is_served(still, path):
    answer = still.get(path)
    assert (answer.status, answer.body) == (404, b"Not Found")


def test_a_scenario_is_named_by_its_id_and_never_by_a_path(still):
    state = still.until(scenario="../../private.txt")
    assert (codes(state), state["pages"]) == (["unknown-scenario"], [])
    assert "accounts" not in str(state)


def test_only_this_machines_own_pages_are_answered(still):
    assert still.host.startswith("127.0.0.1:")
    assert still.get("/", Host=still.host.replace("127.0.0.1", "localhost")).status == 200
    for host in ("example.org", "localhost.example.org", ""):
        assert still.get("/state", Host=host).status == 403
    assert still.get("/state", Sec_Fetch_Site="cross-site").status == 403


def test_a_save_by_renaming_and_a_burst_of_saves_end_in_the_last_text(project):
    root = project({FORD: note()})
    with previewing(root) as client:
        client.until()
        save(spare := root / "content/scenarios/.ford.yaml.tmp", note(briefing="Wade across."))
        spare.replace(root / FORD)
        client.until_it_says("Wade across.")
        for number in range(30):
            save(root / FORD, note(briefing=f"Attempt {number}."))
        assert codes(client.until_it_says("Attempt 29.")) == []


def test_scenarios_come_and_go(project):
    root = project()
    with previewing(root) as client:
        assert codes(client.until()) == ["no-scenarios"]
        save(root / FORD, note())
        shown = client.until(lambda state: state["pdf"])
        (root / FORD).rename(root / "content/scenarios/ferry.yaml")
        gone = client.until(codes, scenario="ford", language="en")
        assert (codes(gone), gone["pdf"], gone["outdated"]) == (["unknown-scenario"], shown["pdf"], True)
        assert ["ferry", "Ford"] in gone["scenarios"]


def test_catalogues_and_templates_are_followed_in_folders_that_are_made_later(project, run):
    root = project({FORD: note()})
    with previewing(root) as client:
        client.until()
        run("-C", root, "locales", "add", "fr")
        draft = client.until(lambda state: state["view"]["language"] == "fr", language="fr")
        assert (draft["mood"], set(codes(draft))) == ("draft", {"missing-translation", "fuzzy-translation"})
        edit(root / "locales/fr/LC_MESSAGES/ford.po", '#, fuzzy\nmsgctxt "title"', 'msgctxt "title"')
        edit(root / "locales/fr/LC_MESSAGES/ford.po", '"Gué"', '"Le gué"')
        client.until_it_says("Le gué", language="fr")
        for words in ("Members only", "Guests too"):
            shutil.rmtree(root / "templates", ignore_errors=True)
            save(root / "templates/styles/club.css", f'h1::after {{ content: " {words}" }}')
            client.until_it_says(words)


def test_a_logo_outside_the_watched_folders_is_followed(project):
    logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="2"/></svg>'
    settings = "format: 1\nlanguage: en\ntheme: {logo: ../logo.svg}\n"
    root = project({FORD: note(), "logo.svg": logo, "content/collection.yaml": settings})
    with previewing(root) as client:
        client.until(lambda state: state["version"] > 2)  # the watch has begun
        before = client.until()["pdf"]
        edit(root / "logo.svg", 'r="2"', 'r="4"')
        assert client.until(lambda state: state["pdf"] != before)["mood"] == "ready"


def test_a_mistake_is_told_in_the_users_language_with_its_line(project):
    with previewing(project({FORD: note(more="sumary: Wet.\n")}), language="pl_PL.UTF-8") as client:
        state = client.until()
        (problem,) = state["problems"]
        assert (problem["place"], problem["excerpt"]) == (f"{FORD}, wiersz 5", ["", "sumary:", " Wet."])
        assert problem["hint"].startswith("wskazówka") and "`summary`" in problem["hint"]
        assert (state["status"], state["pages"]) == ("Do poprawki", [])
        assert re.search(r'(?s)<html lang="pl">.*Podgląd', client.get("/").body.decode("utf-8"))


def test_the_document_turned_to_last_is_set_first_and_closed_ones_not_at_all(project, monkeypatch):
    order = []
    monkeypatch.setattr(
        session, "preview", lambda _request, _id, kind, _language: order.append(kind) or Preview(None, ())
    )
    table = PreviewSession(project({FORD: note()}))
    for kind in ("booklet", "sheet", "cards"):
        table.state(View("ford", kind, "en"))
    table.changed()
    for _ in range(5):
        table.catch_up()
    assert order == ["cards"]


def test_a_file_caught_half_saved_shows_no_mistake(project, monkeypatch):
    table, view = PreviewSession(project({FORD: note()})), View("ford", "booklet", "en")
    monkeypatch.setattr(
        session, "preview", lambda *_: table.changed() or Preview(None, (error("x", Position(), say("")),))
    )
    table.state(view)
    table.catch_up()
    assert (table.state(view).busy, table.state(view).showing.notices) == (True, ())


def test_a_fault_of_our_own_is_shown_and_ends_nothing(project, monkeypatch):
    with previewing(root := project({FORD: note()})) as client:
        with monkeypatch.context() as patch:
            patch.setattr(session, "preview", lambda *_: 1 / 0)
            assert codes(client.until()) == ["internal-error"]
        save(root / FORD, note(briefing="Again."))
        client.until_it_says("Again.")


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(project, run, monkeypatch):
    def open_then_interrupt(_desk, _stop):
        seen.append(opened.get(timeout=PATIENCE))
        raise KeyboardInterrupt

    root, opened, seen = project({FORD: note()}), SimpleQueue(), []
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(PreviewSession, "work", open_then_interrupt)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "USUAL_PORT", port := taken.getsockname()[1])
        refused, moved = run("-C", root, "serve", "--port", port), run("-C", root, "serve")
    assert refused.exit_code == 3 and f"error[port-taken]: the preview cannot use port {port}" in refused.output
    assert moved.exit_code == 0 and seen[0] in moved.output and f":{port}/" not in seen[0]


def test_ctrl_c_in_the_middle_of_work_ends_it_quietly_and_nothing_is_published(project, mill_bridge):
    root = project({FORD: mill_bridge})
    command = [sys.executable, "-m", "publisher", "-C", root, "serve", "--no-open", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert b'"busy"' in Client(process.stdout.readline().split()[-1]).get("/state").body
            process.send_signal(signal.SIGINT)
            said, complaints = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert (process.returncode, complaints) == (0, "") and said.endswith("The preview has stopped.\n")
    assert not list(root.rglob("*.pdf"))
