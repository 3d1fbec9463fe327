"""Lists, links, line breaks and icons on their way through a catalogue."""

import pytest

from publisher.load.project import open_project

CATALOGUE = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "briefing"
msgid "Rozkazy: – Broń mostu – Spal młyn"
msgstr "{}"

msgctxt "briefing#2"
msgid "Potem odpocznij."
msgstr "Puis repos."
"""
LIST = "briefing: |\n  Rozkazy:\n  – Broń mostu\n  – Spal młyn\n\n  Potem odpocznij.\n"
AS_A_LIST = "<p>Ordres\xa0:</p><ul><li>Tenez le pont</li><li>Brûlez le moulin</li></ul><p>Puis repos.</p>"


def briefing(club):
    translator = club.translator()
    html = str(translator.prose(open_project(club.root).game("most").scenario.briefing))
    assert translator.gaps == []
    return html


def with_catalogue(new_club, translation):
    return new_club(LIST, {"locales/fr/LC_MESSAGES/most.po": CATALOGUE.format(translation)})


def test_a_list_that_was_translated_as_one_paragraph_prints_as_a_list_before_and_after_an_update(new_club):
    club = with_catalogue(new_club, "Ordres : - Tenez le pont - Brûlez le moulin")
    assert briefing(club) == AS_A_LIST
    club.update()
    entries = club.entries()
    assert [entries[f"briefing{key}"].msgstr for key in ("#1.3", "#2")] == ["Brûlez le moulin", "Puis repos."]
    assert briefing(club) == AS_A_LIST


def test_a_translation_that_cannot_be_cut_up_prints_as_it_did(new_club):
    club = with_catalogue(new_club, "Tenez le pont et brûlez le moulin.")
    assert briefing(club) == "<p>Tenez le pont et brûlez le moulin.</p><p>Puis repos.</p>"


@pytest.fixture(scope="module")
def linked(new_club):
    more = (
        "icons: {gold: {file: g.svg, name: złoto}}\nbriefing: |\n  Daj {icon:gold}\\\n  [klubowi](https://k.example)\n"
    )
    club = new_club(more, {"content/scenarios/g.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'})
    assert club.run("locales", "add", "fr").exit_code == 0
    return club


def test_a_translator_is_told_what_an_icon_a_link_and_a_backslash_are(linked):
    entries = linked.entries()
    notes = " ".join(entries["briefing"].comment.split())
    assert entries["briefing"].msgid == "Daj {icon:gold}\\\n[klubowi](https://k.example)"
    assert all(words in notes for words in ("a small picture: złoto", "keep the address", "breaks the line"))
    assert "screen readers" in entries["icons.gold.name"].comment.lower()


@pytest.mark.parametrize(
    ("translation", "codes"),
    [
        ("Donnez {icon:gold}\\\n[au club](https://k.example)", []),
        ("Donnez {icon:gold}\\\nà https://k.example", []),
        ("Donnez l'or\\\n[au club](https://k.example)", ["reference-mismatch"]),
        ("Donnez {icon:gold}\\\n[au club](https://c.example)", ["reference-mismatch"]),
        ("Donnez {icon:gold}\\\n[au club] (https://k.example)", ["broken-markup"]),
        ("Donnez {icon:gold} [au club](https://k.example)", ["lost-line-break"]),
    ],
)
def test_a_translation_keeps_icons_addresses_and_line_breaks(linked, translation, codes):
    linked.translate({"briefing": translation})
    assert [problem["code"] for problem in linked.problems() if problem["severity"] != "note"] == codes
