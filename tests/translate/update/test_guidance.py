"""What tells a translator what to do: the needs of each document, notes, flags and suggestions."""

import re
import subprocess

import polib
import yaml

from publisher.model.message import parse_message
from publisher.translate.update.flags import flags_for
from tests.preview.previewing import note, previewing
from tests.translate.conftest import SCENARIO, Club
from tests.translate.sheets.spreadsheet import status_of


def test_a_language_is_started_for_just_the_scenarios_that_are_named(new_club):
    club = new_club(files={f"content/scenarios/{id}.yaml": SCENARIO for id in ("b", "c")})

    def started(*ids):
        club.run("locales", "add", "uk", *ids)
        club.update()
        return {path.stem for path in club.path("uk").parent.iterdir()} - {"publisher", "system-gra"}

    assert [started("most"), started("b"), started()] == [{"most"}, {"most", "b"}, {"most", "b", "c"}]
    club.scenario.with_name("d.yaml").write_text(SCENARIO, encoding="utf-8")
    club.update()
    assert club.path("uk", "d").is_file()


def test_status_lists_just_what_holds_each_document_back(club):
    club.translate({"rules.hold.card": "Tout près.", "rules.hold.text": ""})
    waiting = {it["kind"]: it for it in status_of(club)["documents"]}
    assert (waiting["booklet"]["entries"], waiting["booklet"]["words"]) == (1, 8) and "sheet" not in waiting
    [need] = waiting["cards"]["needs"]
    assert (need["key"], need["state"]) == ("rules.hold.card", "faulty")
    assert "Tout près." in club.path().read_text(encoding="utf-8").splitlines()[need["line"] - 1]
    listed = re.findall(r"most.po:\d+:1: (\w+): ([\w.]+)", club.run("locales", "status", "--list").output)
    assert listed == [("faulty", "rules.hold.card"), ("missing", "rules.hold.text")]


def test_the_preview_counts_truly_puts_a_mistake_first_and_tells_of_the_clubs_title(project, run):
    rules = "rules:\n" + "".join(f"  r{n}: {{name: Rule {n}, text: Wait {n} hours.}}\n" for n in range(10, 20))
    files = {"content/scenarios/most.yaml": note("Mill", more=rules), "content/collection.yaml": "title: Rivers\n"}
    club = Club(project(files), run)
    club.run("locales", "add", "fr")
    with previewing(club.root) as client:
        assert client.until(language="fr")["heading"] == "Entries to translate: 22."
        club.translate({"title": "Moulin", "rules.r19.text": "Attendez 9 heures."})
        state = client.until(lambda state: "Faulty" in state["heading"], language="fr")
        assert state["heading"] == "Faulty entries: 1. Entries to translate: 20."
        assert state["problems"][0]["code"] == "number-mismatch" and len(state["problems"]) == 21
        club.translate({key: f"{entry.msgid} !" for key, entry in club.entries().items()})
        [waits] = client.until(lambda state: state["mood"] == "ready", language="fr")["problems"]
        assert "collection.po" in waits["place"] and "title" in waits["message"]


def test_each_word_of_the_templates_has_a_note_and_an_example_of_each_placeholder(repo):
    notes = yaml.safe_load((repo / "templates/word-notes.yaml").read_text(encoding="utf-8"))
    words = {entry.msgctxt: entry for entry in polib.pofile(repo / "locales/publisher.pot")}
    assert notes.keys() == words.keys() and len({note["means"] for note in notes.values()}) == len(notes)
    for key, entry in words.items():
        assert notes[key]["where"] in entry.comment
        assert notes[key].get("with", {}).keys() == parse_message(entry.msgid).placeholders, key


def test_the_notes_quote_the_reference_language_from_then_on(club):
    club.run("locales", "add", "uk", "--reference", "fr")
    before = club.files()
    club.update()
    assert club.files() == before and "French: Le Pont" in club.entries("uk")["title"].comment
    assert "French: Victoire" in club.entries("uk", "publisher")["section.victory"].comment


def test_a_text_that_is_translated_elsewhere_is_offered_as_fuzzy(club):
    club.scenario.with_name("b.yaml").write_text(
        "format: 1\nlanguage: pl\ntitle: Most\nsummary: Inny\n", encoding="utf-8"
    )
    club.update()
    assert [(it.msgstr, it.fuzzy) for it in club.entries(domain="b").values()] == [("Le Pont", True), ("", False)]


def test_gettext_checks_a_placeholder_only_where_no_sound_translation_would_fail(club):
    def is_accepted():
        return subprocess.run(["msgfmt", "--check-format", "-o", "-", club.path()], capture_output=True).returncode == 0

    club.edit("6 cali", "{turn} tur przy {term:base}")
    club.update()
    entries = club.entries()
    assert entries["rules.hold.card"].flags == ["python-brace-format"]
    assert entries["rules.hold.text"].flags == ["fuzzy", 'placeholders:"{term:base":"{turn"']
    assert is_accepted()
    club.translate({"rules.hold.card": "À {portee}."})
    assert not is_accepted()
    for source in ("{zasięg}", "\\{a} {reach}", "{turn}", "{reach, plural, other {#}}"):
        assert flags_for(source, {"zasięg", "reach"}) != ("python-brace-format",)


def test_the_shipped_catalogues_pass_gettexts_check(repo):
    for path in repo.glob("locales/*/LC_MESSAGES/*.po"):
        done = subprocess.run(["msgfmt", "--check-format", "-o", "-", path], capture_output=True)
        assert done.returncode == 0, done.stderr


def test_a_catalogue_of_copies_counts_as_untranslated_and_an_update_marks_them(club):
    club.translate({key: entry.msgid for key, entry in club.entries().items()})
    assert "error[held-back]" in club.run("build", "--lang=fr", "--kind=booklet", "--jobs=1").output
    assert next(row for row in status_of(club)["catalogues"] if row["domain"] == "most")["translated"] == 0
    club.update()
    assert all(entry.fuzzy for entry in club.entries().values())


def test_status_counts_the_word_before_a_placeholder_and_one_form_of_a_plural(club):
    club.edit(
        "Stań w odległości {reach} od mostu.",
        "Stań {reach} od mostu na {turn, plural, one {turę} few {tury} many {tur} other {tury}}.",
    )
    [cards] = (it for it in status_of(club)["documents"] if it["kind"] == "cards")
    assert (cards["entries"], cards["words"]) == (1, 5)


def test_status_asks_for_no_book_that_a_build_would_not_make(new_club):
    club = new_club(files={"content/scenarios/b.yaml": SCENARIO})
    club.run("locales", "add", "fr")
    assert "book" not in {it["kind"] for it in status_of(club)["documents"]}
    (club.root / "content/collection.yaml").write_text("title: Rivers\n", encoding="utf-8")
    assert "book" in {it["kind"] for it in status_of(club)["documents"]}
