"""Regional and script variants, quotation marks, and a picture for each language."""

import shutil

import pikepdf
import pytest
from PIL import Image

from publisher.languages import spelt
from publisher.translate.checks.numbers import differing_numbers
from publisher.translate.text.conventions import conventions_of
from publisher.translate.text.typography import typeset


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("pt_BR", "pt_BR pt-br pt-rBR pt_BR.UTF-8 b+pt+BR"),
        ("sr_Latn", "sr@latin sr-Latn b+sr+Latn"),
        ("sr_Latn_RS", "sr_RS@latin sr_RS.UTF-8@latin"),
        ("es_419", "es-419"),
        ("de_DE", "de_DE@euro"),
        ("de_FORMAL", "de@formal"),
        (None, "polski xx_YY fr/.."),
    ],
)
def test_each_spelling_means_the_same(code, spellings):
    assert {*map(spelt, spellings.split())} == {code}


def title_in(club, language):
    translator = club.translator(language)
    return translator.plain(translator.game.scenario.title), [gap.code for gap in translator.gaps]


def test_a_variant_prints_its_own_text_and_falls_back_on_its_base_language(club):
    club.run("locales", "add", "fr-ca")
    assert "French: Le Pont" in club.entries("fr_CA")["title"].comment and not club.path("fr_CA", "publisher").exists()
    assert title_in(club, "fr_CA") == ("Le Pont", [])
    club.translate({"title": "La Traverse"}, "fr_CA")
    assert [title_in(club, code)[0] for code in ("fr", "fr_CA")] == ["Le Pont", "La Traverse"]
    assert club.run("build", "--lang=fr-CA", "--kind=booklet", "--edition=screen", "--jobs=1").exit_code == 0
    with pikepdf.open(club.root / "build/screen/fr_CA/most-booklet-fr_CA.pdf") as pdf:
        assert (pdf.Root.Lang, pdf.docinfo.Title) == ("fr-CA", "La Traverse")


def test_no_variant_borrows_anothers_text_and_a_lone_one_keeps_the_short_path(club):
    (club.root / "locales/fr").rename(club.root / "locales/fr_FR")
    for asked in ("fr", "fr_FR"):
        assert club.run("build", f"--lang={asked}", "--kind=booklet", "--edition=screen", "--jobs=1").exit_code == 0
    assert [path.name for path in (club.root / "build/screen").iterdir()] == ["fr"]
    club.run("locales", "add", "fr_CA")
    assert title_in(club, "fr_FR") == title_in(club, "fr") == ("Le Pont", [])
    assert title_in(club, "fr_CA") == ("Most", ["missing-translation"])


def test_a_folder_is_used_or_reported_with_the_right_code(club):
    for name in ("sr@latin", "ua", "Deutsch"):
        shutil.copytree(club.root / "locales/fr", club.root / "locales" / name)
    assert title_in(club, "sr_Latn") == ("Le Pont", [])
    hints = {it["file"]: it["hint"] for it in club.problems() if it["code"] == "unused-folder"}
    assert hints == {"locales/ua": "rename it to `uk`", "locales/Deutsch": "rename it to `de`"}
    assert "locales/ua" in club.run("locales", "status").output


@pytest.mark.parametrize(
    ("language", "printed"),
    [("de", "„a“"), ("uk", "«a»"), ("de_CH", "«a»"), ("sv", "”a”"), ("pl_PL", "„a”"), ("sw", '"a"')],
)
def test_quotation_marks_are_the_languages_own_or_stay_as_typed(language, printed):
    assert typeset('"a"', conventions_of(language)) == printed


def test_a_picture_and_a_map_have_a_version_for_each_language(new_club):
    picture = "{file: all.png, caption: Most, by_language: {fr-FR: fr.png, fr_CA: ca.png}}"
    club = new_club(
        f"pictures: {{sketch: {picture}}}\nmap: {{size: 48 x 48 in, picture: all.png, by_language: {{fr: map.png}}}}\n"
    )
    widths = {"all": 900, "fr": 910, "ca": 920, "map": 930}
    for name, width in widths.items():
        Image.new("RGB", (width, 900), "green").save(club.scenario.with_name(f"{name}.png"))
    for language in ("fr", "fr_CA"):
        club.run("locales", "add", language)
    club.run("build", "--draft", "--kind=handout", "--edition=screen", "--jobs=1")
    for language, names in {"pl": ["all"], "fr": ["fr", "map"], "fr_CA": ["ca", "map"]}.items():
        with pikepdf.open(next((club.root / "build/screen" / language).glob("*.pdf"))) as pdf:
            images = (it for it in pdf.objects if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Image")
            assert {it.Width for it in images} == {widths[name] for name in names}
    club.scenario.with_name("ca.png").unlink()
    club.edit("{fr: map.png}", "{french: map.png}")
    assert all(words in club.run("check").output for words in ("ca.png", "bad-language"))


def test_inner_quotation_marks_and_swiss_thousands():
    assert typeset("\"a 'b' c\"", conventions_of("de")) == "„a ‚b‘ c“"
    assert differing_numbers("1200", "fr", "1'200", "de_CH", "") == ([], [])


def test_settings_that_call_a_clubs_only_french_by_a_region_start_no_second_one(club):
    settings = club.root / "content/collection.yaml"
    settings.write_text("languages: [pl, fr_CA]\n", encoding="utf-8")
    assert club.run("locales", "update", "--check").exit_code == 0
    settings.write_text("languages: [pl, fr, fr_CA]\n", encoding="utf-8")
    club.update()
    assert club.path("fr_CA").is_file()
