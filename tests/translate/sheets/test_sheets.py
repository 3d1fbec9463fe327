"""A spreadsheet, there and back."""

import datetime
import re
import shutil

import polib
import pypdfium2
import pytest

from tests.translate.conftest import Club
from tests.translate.sheets.spreadsheet import FIRST, Spreadsheet, status_of

TRICKY = {
    "a": "=SUM(A1)",
    "b": "1/2",
    "c": "2026-03-04",
    "d": "007",
    "e": "TRUE",
    "f": "+1",
    "g": "'tis _x0041_",
    "h": "one\\\ntwo",
}


def tricky_club(new_club):
    rules = "".join(f"  {id}: {{name: Rule {id}, text: Text {id}}}\n" for id in TRICKY)
    club = new_club(files={"content/scenarios/most.yaml": f"format: 1\nlanguage: en\ntitle: Ford\nrules:\n{rules}"})
    club.run("locales", "add", "fr")
    club.translate({f"rules.{id}.text": text for id, text in TRICKY.items()})
    return club


def text_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())


def test_one_scenario_goes_into_a_fifth_language_by_the_rows_that_are_needed(project, run, mill_bridge):
    files = {f"content/scenarios/{id}.yaml": mill_bridge for id in ("mill", "other")}
    club = Club(project(files | {"content/collection.yaml": "title: Rivers\n"}), run)
    sheet = Spreadsheet(club, "uk", "mill", "--needed", "--reference=ru")
    assert sheet.rows[0]["key"].value == "title" and sheet.cell("section.victory", "reference").value == "Победа"
    assert len(sheet.rows) < 250 and not (club.root / "locales").exists()
    for row in sheet.rows:
        row["translation"].value = row["source"].value.replace(" other {", " few {#} many {#} other {") + " ї"
    sheet.type("title", 'Міст "Млин"')
    sheet.sign("Ann Other", row=3)
    sheet.sign("Bo Reader")
    assert (result := sheet.send_back()).exit_code == 0, result.output
    assert club.run("locales", "update", "--check").output.count("uk/") == 0 and not club.path("uk", "other").exists()

    assert status_of(club, "mill")["documents"] == []
    assert "Russian: Победа" in club.entries("uk", "publisher")["section.victory"].comment
    built = club.run("build", "mill", "--lang=uk", "--jobs=1")
    assert built.exit_code == 0 and "PDFs built: 8," in built.output, built.output
    booklet = text_of(club.root / "build/screen/uk/mill-booklet-uk.pdf")
    assert all(words in booklet for words in ("Міст «Млин»", "Ann Other", "Bo Reader"))
    (club.root / "content/scenarios/other.yaml").unlink()
    assert "held-back" not in club.run("site", "--jobs=1").output
    assert (club.root / "build/site/uk/mill/score.html").is_file()

    club.run("locales", "override", "uk", "section.victory", "Поразка")
    assert [it["key"] for review in status_of(club)["reviews"] for it in review["unreviewed"]] == ["section.victory"]
    assert [row["key"].value for row in Spreadsheet(club, "uk", "--unreviewed").rows] == ["section.victory"]
    club.run("build", "mill", "--lang=uk", "--kind=booklet", "--edition=screen", "--jobs=1")
    assert "Bo Reader" not in text_of(club.root / "build/screen/uk/mill-booklet-uk.pdf")


def test_an_unchanged_sheet_changes_no_byte_even_when_sorted_or_out_of_date(club):
    sheet = Spreadsheet(club, "fr")
    club.edit("Utrzymanie mostu", "Obrona mostu")
    before = club.files()
    sheet.sort()
    assert sheet.send_back().exit_code == 0 and club.files() == before


def test_two_entries_with_one_source_stay_apart_after_sorting(club):
    club.edit("title: Most", "title: Zasięg")
    club.update()
    sheet = Spreadsheet(club, "fr")
    sheet.sort()
    sheet.type("title", "À portée")
    sheet.type("rulings.guess.name", "Distance")
    sheet.type("rulings.guess.name", "Why not?", "comments")
    sheet.send_back()
    title, ruling = (club.entries()[key] for key in ("title", "rulings.guess.name"))
    assert (title.msgstr, title.fuzzy, ruling.msgstr, ruling.tcomment) == ("À portée", False, "Distance", "Why not?")


def test_what_changed_meanwhile_is_reported_by_row_and_nothing_is_lost(club):
    sheet = Spreadsheet(club, "fr")
    typed = {"title": "Le Gué", "rules.hold.name": "Garder", "rules.hold.card": "Près.", "rulings.guess.text": "Rien."}
    for key, text in typed.items():
        sheet.type(key, text)
    club.translate({"title": "La Passerelle"})
    club.edit("Utrzymanie mostu", "Utrzymanie mostku")
    club.edit("rulings:\n  guess: {name: Zasięg, text: Oryginał milczy.}\n", "")
    club.edit("{value: 6 in, ruling: guess}", "6 in")
    result, entries = sheet.send_back(), club.entries()
    said = {code: int(row) for row, code in re.findall(r"xlsx:(\d+):1: \w+\[([\w-]+)", result.output)}
    codes = ("translation-clash", "fuzzy-translation", "placeholder-mismatch", "unknown-entry")
    assert result.exit_code == 1 and said == {code: sheet.cell(key).row for code, key in zip(codes, typed, strict=True)}
    title, name = entries["title"], entries["rules.hold.name"]
    assert (title.msgstr, title.fuzzy, "Le Gué" in title.tcomment) == ("La Passerelle", True, True)
    assert (name.msgstr, name.fuzzy, name.previous_msgid) == ("Garder", True, "Utrzymanie mostu")
    assert "Rien." in [entry.msgstr for entry in polib.pofile(club.path()).obsolete_entries()]

    before = club.files()
    sheet.send_back()
    assert club.files() == before
    sheet.type("rules.hold.card", "À {reach}.")
    assert sheet.send_back().exit_code == 0 and club.entries()["rules.hold.card"].msgstr == "À {reach}."


def test_the_tick_marks_an_entry_and_deleting_it_clears_the_mark(club):
    sheet = Spreadsheet(club, "fr")
    sheet.type("title", "x", "needs_work")
    sheet.type("rules.hold.name", None)
    sheet.send_back()
    sheet = Spreadsheet(club, "fr", "--needed")
    assert {row["translation"].value for row in sheet.rows} == {"Le Pont", "Tenir le pont"}
    sheet.type("title", None, "needs_work")
    sheet.send_back()
    assert [key for key, entry in club.entries().items() if entry.fuzzy] == ["rules.hold.name"]


def test_text_stays_text_and_what_became_a_date_is_refused(new_club):
    sheet = Spreadsheet(club := tricky_club(new_club), "fr")
    assert {(row["translation"].number_format, row["translation"].data_type) for row in sheet.rows} <= {
        ("@", "s"),
        ("@", "n"),
    }
    assert sheet.cell("rules.a.text").data_type == "s"
    sheet.type("rules.a.name", "=Règle")
    sheet.type("rules.b.name", datetime.date(2026, 1, 2))
    assert f"xlsx:{sheet.cell('rules.b.name').row}:1: error[bad-row]" in sheet.send_back().output
    assert [club.entries()[f"rules.{id}.name"].msgstr for id in "ab"] == ["=Règle", ""]


def test_a_sheet_that_libreoffice_saved_again_brings_back_the_same_texts(new_club, repo):
    """The file is this club's export, with each text also typed as its rule's name, then converted by LibreOffice."""
    club = tricky_club(new_club)
    club.run("locales", "import", repo / "tests/data/documents/resaved.xlsx")
    entries = club.entries()
    for field in ("name", "text"):
        assert {id: entries[f"rules.{id}.{field}"].msgstr for id in TRICKY} == TRICKY
    assert not any(entries[f"rules.{id}.text"].fuzzy for id in TRICKY)


def test_a_review_covers_the_entries_as_they_were_read(club):
    def unread():
        return [entry["key"] for review in status_of(club)["reviews"] for entry in review["unreviewed"]]

    sheet = Spreadsheet(club, "fr")
    sheet.type("title", "Le Gué")
    sheet.sign("Ann Other")
    sheet.send_back()
    assert unread() == [] and club.translator().credits().reviewers == ("Ann Other",)
    club.translate({"rules.hold.name": "Garder le pont"})
    credit = club.translator().credits()
    assert unread() == ["rules.hold.name"] and (credit.reviewers, credit.awaits_review) == ((), True)
    assert re.search(r"most.po:\d+:1: unreviewed: rules.hold.name", club.run("locales", "status", "--list").output)
    sheet = Spreadsheet(club, "fr", "--unreviewed")
    assert len(sheet.rows) == 1
    sheet.sign("Bo Reader")
    sheet.send_back()
    assert club.translator().credits().reviewers == ("Ann Other", "Bo Reader")


def test_a_reviewer_of_some_rows_is_not_claimed_for_all(club):
    sheet = Spreadsheet(club, "fr")
    sheet.page.delete_rows(FIRST)
    sheet.sign("Ann Other")
    sheet.send_back()
    assert club.translator().credits().awaits_review


def test_a_name_typed_into_the_file_covers_it_as_the_next_update_finds_it(club):
    club.translate({}, X_Reviewer="Ann Other")
    assert club.run("locales", "update", "--check").exit_code == 0
    club.update()
    assert club.translator().credits().reviewers == ("Ann Other",)
    club.translate({"title": "Le Gué"})
    assert club.translator().credits().reviewers == ()


def test_a_sheet_that_holds_work_is_not_replaced(club):
    sheet, again = Spreadsheet(club, "fr"), ("locales", "export", "fr", "--out", club.root / "sheet.xlsx")
    assert club.run(*again).exit_code == 0
    sheet.type("title", "Le Gué")
    sheet.book.save(sheet.path)
    assert "file-exists" in club.run(*again).output


@pytest.mark.parametrize("name", ["raid.docx", "raid.pdf"])
def test_another_kind_of_file_is_refused(club, repo, name):
    shutil.copy(repo / "tests/data/documents" / name, path := club.root / "sheet.xlsx")
    assert "error[bad-sheet]" in club.run("locales", "import", path).output


def test_a_suggestion_is_taken_once_its_tick_is_deleted_and_an_old_sheet_undoes_nothing(club):
    club.scenario.with_name("b.yaml").write_text("format: 1\nlanguage: pl\ntitle: Most\n", encoding="utf-8")
    sheet = Spreadsheet(club, "fr", "b", "--needed")
    assert [(row["translation"].value, row["needs_work"].value) for row in sheet.rows] == [("Le Pont", "x")]
    sheet.type("title", None, "needs_work")
    sheet.send_back()
    assert [(it.msgstr, it.fuzzy) for it in club.entries(domain="b").values()] == [("Le Pont", False)]
    club.translate({"title": "Le Viaduc"}, domain="b")
    before = club.files()
    assert "clash" not in sheet.send_back().output and club.files() == before


def test_a_name_in_the_sheet_needs_no_second_round_and_a_pasted_reference_is_queried(new_club):
    sheet = Spreadsheet(club := new_club(), "uk", "--needed", "--kind=handout", "--reference=ru")
    for row in sheet.rows:
        row["translation"].value = row["source"].value.replace(" other {", " few {#} many {#} other {") + " ї"
    sheet.type("credits.awaits_review", sheet.cell("credits.awaits_review", "reference").value)
    sheet.sign("Ann Other", row=3)
    assert sheet.send_back().output.count("warning[same-as-source]") == 1
    assert club.run("build", "--lang=uk", "--kind=handout", "--jobs=1").exit_code == 0
