import codecs
import gettext
import io
import json
import re
import subprocess
import unicodedata

import polib
import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po, write_po
from hypothesis import given
from hypothesis import strategies as st

from publisher.translate.po.catalogue import Catalogue, Entry
from publisher.translate.po.reader import parse_catalogue
from publisher.translate.update.merge import merge

RETIRED = '\n#, fuzzy\n#~| msgid "Stare"\n#~ msgctxt "gone"\n#~ msgid "Starsze"\n#~ msgstr "Vieux"\n'


def by_babel(text):
    saved = io.BytesIO()
    write_po(saved, read_po(io.StringIO(text)), width=40)
    return saved.getvalue()


def by_gettext(text):
    return subprocess.run(["msgcat", "--width=30", "-"], input=text.encode(), capture_output=True, check=True).stdout


def reordered(text):
    header, *entries = text.strip().split("\n\n")
    return "\n\n".join([header, *reversed(entries)]).encode()


def legacy(text):
    """One that has both Polish and French letters."""
    return text.replace("charset=UTF-8", "charset=GB18030").encode("gb18030")


SAVED = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text[text.index('msgid ""') :].encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "legacy charset": legacy,
    "no blank lines": lambda text: text.replace("\n\n", "\n").encode(),
    "other order": reordered,
    "previous source of a retired entry": lambda text: (text + RETIRED).encode(),
    "fuzzy header": lambda text: text.replace('msgid ""', '#, fuzzy\nmsgid ""', 1).encode(),
    "Babel": by_babel,
    "gettext": by_gettext,
}


def accepted_by_gettext(path):
    checked = subprocess.run(["msgfmt", "-c", "-o", "-", str(path)], capture_output=True, check=False)
    assert checked.returncode == 0, checked.stderr.decode()


@pytest.mark.parametrize("variant", SAVED)
def test_however_a_catalogue_was_saved_it_loads_and_is_left_alone(club, variant):
    club.path().write_bytes(SAVED[variant](club.path().read_text(encoding="utf-8")))
    before = club.files()
    club.update()
    assert club.files() == before
    translator = club.translator()
    assert translator.plain(translator.game.scenario.rulings["guess"].name) == "Portée"
    club.edit("6 cali", "12 cali")
    club.update()
    accepted_by_gettext(club.path())
    assert club.entries()["rulings.guess.name"].msgstr == "Portée"


def test_a_catalogue_in_a_windows_code_page_is_read_as_it_declares(new_club):
    club = new_club()
    club.path("ru").parent.mkdir(parents=True)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=CP1251\\n"\n\n'
    club.path("ru").write_bytes((header + 'msgctxt "title"\nmsgid "Most"\nmsgstr "Мост"\n').encode("cp1251"))
    translator = club.translator("ru")
    assert translator.plain(translator.game.scenario.title) == "Мост"


def test_a_note_that_a_code_page_cannot_hold_is_no_reason_to_rewrite(club):
    saved = club.path().read_text(encoding="utf-8").replace("UTF-8", "CP1250").encode("cp1250", "replace")
    assert b"{reach} = 6?" in saved
    club.path().write_bytes(saved)
    club.update()
    assert club.path().read_bytes() == saved


def test_a_comment_in_the_yaml_changes_no_byte(club):
    before = club.files()
    club.edit("rules:\n", "# A remark.\n\nrules:\n")
    assert club.run("locales", "update", "--check").exit_code == 0
    club.update()
    assert club.files() == before


def test_a_changed_figure_needs_no_retranslation(club):
    club.edit("value: 6 in", "value: 8 in")
    translator = club.translator()
    assert translator.plain(translator.game.scenario.rules["hold"].card) == "Placez-vous à 8″ du pont."
    assert club.run("locales", "update", "--check").exit_code == 1
    club.update()
    entry = club.entries()["rules.hold.card"]
    assert not entry.fuzzy
    assert "{reach} = 8″" in entry.comment


def test_changed_words_keep_their_translation_as_fuzzy_with_the_source_it_was_made_for(club):
    for old, new in (("6 cali", "12 cali"), ("12 cali", "18 cali")):
        club.edit(old, new)
        club.update()
        entry = club.entries()["rules.hold.text"]
        assert entry.fuzzy
        assert (new in entry.msgid, "6 cali" in entry.previous_msgid, "6 pouces" in entry.msgstr) == (True,) * 3


def test_a_new_id_leaves_a_translation_untouched_and_a_rewording_with_it_is_still_found(club):
    club.edit("  hold:", "  keep:")
    club.edit("6 cali", "12 cali")
    club.update()
    entries = club.entries()
    assert (entries["rules.keep.name"].msgstr, entries["rules.keep.name"].fuzzy) == ("Tenir le pont", False)
    assert entries["rules.keep.text"].fuzzy
    assert "6 pouces" in entries["rules.keep.text"].msgstr


def test_a_paragraph_put_in_front_does_not_take_the_next_ones_translation(club):
    club.edit("text: Most utrzymuje", "text: |\n      Zupełnie nowe zdanie.\n\n      Most utrzymuje")
    club.update()
    entries = club.entries()
    assert (entries["rules.hold.text"].msgstr, entries["rules.hold.text#2"].translated()) == ("", True)


def test_a_retired_translation_is_kept_and_comes_back(club):
    line = "    card: Stań w odległości {reach} od mostu.\n"
    club.edit(line, "")
    club.update()
    assert [entry.msgstr for entry in polib.pofile(club.path()).obsolete_entries()] == [
        "Placez-vous à {reach} du pont."
    ]
    club.edit("rulings:\n", line + "rulings:\n")
    club.update()
    assert club.entries()["rules.hold.card"].translated()
    assert "#~" not in club.path().read_text(encoding="utf-8")


def test_a_text_moved_to_another_scenario_takes_its_translation_along(club):
    club.edit("Oryginał milczy.", "Całkiem co innego.")
    other = "format: 1\nlanguage: pl\ntitle: Bród\nbriefing: Oryginał milczy.\n"
    club.scenario.with_name("ford.yaml").write_text(other, encoding="utf-8")
    club.update()
    assert [entry.msgstr for entry in club.entries(domain="ford").values()] == ["", "L'original n'en dit rien."]
    assert club.run("locales", "update", "--check").exit_code == 0


def test_a_renamed_scenario_keeps_its_translations_and_their_credits(club):
    club.translate({}, Last_Translator="Translator A")
    club.scenario.rename(club.scenario.with_name("bridge.yaml"))
    club.update()
    renamed = polib.pofile(club.path(domain="bridge"))
    assert (renamed.percent_translated(), renamed.metadata["Last-Translator"]) == (100, "Translator A")


def test_comments_headers_and_line_ends_survive_an_update(club):
    club.translate({}, Last_Translator="Translator A <a@example.org>", X_Generator="Poedit 3.4")
    club.edit('msgctxt "rules.hold.text"', '# Check with the author.\nmsgctxt "rules.hold.text"', club.path())
    club.path().write_bytes((club.path().read_bytes() + RETIRED.encode()).replace(b"\n", b"\r\n"))
    header = club.path().read_bytes().split(b"\r\n\r\n")[0]
    club.edit("6 cali", "12 cali")
    club.update()
    assert club.path().read_bytes().startswith(header)
    assert club.path().read_bytes().endswith(RETIRED.replace("\n", "\r\n").encode())
    assert club.entries()["rules.hold.text"].tcomment == "Check with the author."


@pytest.mark.parametrize(
    ("broken", "code", "below"),
    [
        ('msgstr "Le\nPont"', "bad-catalogue", 0),
        ('msgstr "Le "\nPont', "bad-catalogue", 1),
        ('msgstr "Le "Pont""', "bad-catalogue", 0),
        ('msgstr "Le \\{Pont"', "bad-catalogue", 0),
        ('msgstr "Le Pont"\nmsgstr "Pont"', "bad-catalogue", 1),
        ("", "bad-catalogue", -2),
        ('msgstr "Le Pont"\n\nmsgctxt "title"\nmsgid "Most"\nmsgstr "Pont"', "duplicate-entry", 4),
        ('<<<<<<< HEAD\nmsgstr "Le Pont"\n=======\nmsgstr "Pont"\n>>>>>>> theirs', "merge-conflict", 0),
    ],
)
def test_a_broken_catalogue_is_an_error_with_its_line_and_is_left_as_it_is(club, broken, code, below):
    line = club.path().read_text(encoding="utf-8").split("\n").index('msgstr "Le Pont"') + 1
    club.edit('msgstr "Le Pont"', broken, club.path())
    club.edit("6 cali", "12 cali")
    before = club.path().read_bytes()
    assert club.run("locales", "update").exit_code == 1
    assert club.path().read_bytes() == before
    assert [(problem["code"], problem["line"]) for problem in club.problems()] == [(code, line + below)]
    translator = club.translator()
    assert (translator.plain(translator.game.scenario.title), translator.gaps[0].code) == ("Most", code)


def test_a_catalogue_past_the_limit_is_refused(club):
    with club.path().open("ab") as file:
        file.truncate(21 << 20)
    assert [(problem["code"], "20 MB" in problem["message"]) for problem in club.problems()] == [("limit", True)]


def test_a_scenario_with_an_error_retires_nothing(club):
    before = club.files()
    club.edit("    name: Utrzymanie", "    nmae: Utrzymanie")
    assert club.run("locales", "update").exit_code == 1
    assert club.files() == before


def test_notes_give_the_place_the_values_the_room_the_terms_and_the_english(club):
    club.edit("Stań w", "Ustaw podstawki w")
    club.run("locales", "add", "en")
    club.translate({"rules.hold.card": "Put the bases {reach} from the bridge."}, "en")
    club.update()
    notes = club.entries()["rules.hold.card"].comment
    for note in ("Printed on: a card", "{reach} = 6″", "Room: ", "podstawka = socle", "English: Put the bases"):
        assert note in notes


def test_a_shipped_language_brings_no_shipped_work_and_a_new_one_brings_all_of_it(new_club, repo):
    club = new_club(files={"templates/booklet/extra.html.j2": '{{ word("club.motto", "Dice first") }}'})
    club.edit("system: gra", "system: generic")
    club.run("locales", "add", "fr")
    assert not club.path("fr", "system-generic").exists()
    shipped = {
        entry.msgctxt for entry in polib.pofile(repo / "locales/fr/LC_MESSAGES/publisher.po").translated_entries()
    }
    assert "club.motto" in club.entries("fr", "publisher")
    assert not shipped & club.entries("fr", "publisher").keys()
    club.run("locales", "add", "de")
    assert {"club.motto", "proof.title"} <= club.entries("de", "publisher").keys()
    assert "terms.reserve.name" in club.entries("de", "system-generic")


def test_status_counts_each_state(club):
    club.translate({"title": "", "rules.hold.card": "Sans rien."})
    club.edit("6 cali", "12 cali")
    rows = json.loads(club.run("locales", "status", "--format", "json").stdout)["catalogues"]
    counts = {"total": 6, "translated": 3, "fuzzy": 1, "missing": 1, "faulty": 1}
    assert {"language": "fr", "domain": "most", **counts} in rows
    assert re.search(r"fr +most +3 +1 +1 +1\n", club.run("locales", "status").output)


def test_what_pybabel_compiles_can_be_loaded(club):
    club.edit("Oryginał milczy.", "Ponosi 50% strat.")
    club.update()
    club.translate({"rulings.guess.text": "Subit 50 % de pertes."})
    club.edit("#, fuzzy\n", "", club.path())
    accepted_by_gettext(club.path())
    CommandLineInterface().run(["pybabel", "-q", "compile", "-d", str(club.root / "locales"), "-D", "most"])
    compiled = gettext.translation("most", club.root / "locales", ["fr"])
    assert compiled.pgettext("title", "Most") == "Le Pont"
    assert compiled.pgettext("rulings.guess.text", "Ponosi 50% strat.") == "Subit 50 % de pertes."


WORDS = st.text(st.sampled_from('aż "\\\n\t#~|'), min_size=1, max_size=200)


@given(WORDS, WORDS, WORDS, st.booleans())
def test_any_entry_is_read_back_as_it_was_written(source, translation, previous, retired):
    entry = Entry("key", source, translation, ("mine",), flags=("fuzzy",), previous=previous, retired=retired)
    assert parse_catalogue(Catalogue(Entry(), (entry,)).to_bytes().decode()).entries == (entry,)


EDITION = st.dictionaries(st.sampled_from("abcde"), st.sampled_from(["one rule", "one rules", "other", "a third"]))


@given(st.lists(EDITION, min_size=2, max_size=5))
def test_no_series_of_edits_loses_a_translation_or_passes_a_stale_one(editions):
    catalogue, made = Catalogue(Entry()), {}
    for edition in editions:
        blanks = [Entry(key, source) for key, source in edition.items()]
        merged = merge(catalogue, blanks)
        assert merge(merged, blanks) is merged
        assert {entry.translation for entry in merged.entries} - {""} == made.keys()
        entries = []
        for entry in merged.entries:
            if not entry.written:
                entry = entry.changed(translation=f"work {len(made)}")
                made[entry.translation] = entry.source
            assert entry.fuzzy or made[entry.translation] == entry.source
            entries.append(entry)
        catalogue = parse_catalogue(Catalogue(Entry(), tuple(entries)).to_bytes().decode())
