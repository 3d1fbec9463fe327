from fractions import Fraction

import pytest
from markupsafe import Markup

from publisher.model.base import Text
from publisher.problems import Position
from publisher.translate.messages import phrase_translator

ROTY = "{n, plural, one {# rota} few {# roty} many {# rot} other {# roty!}}"


def text(source):
    return Text(source, Position(path=("x",)), "most")


def card(translator):
    return translator.game.scenario.rules["hold"].card


def test_a_translation_prints_with_its_figure_and_the_figures_mark(club):
    translator = club.translator(links="most")
    assert (
        translator.line(card(translator)) == 'Placez-vous à 6″ du pont.<a class="mark" href="#most-ruling-guess">†1</a>'
    )
    assert translator.gaps == []
    printed, position = translator.used["most", "rules.hold.card"]
    assert printed == translator.plain(card(translator)) == "Placez-vous à 6″ du pont."
    assert "Placez-vous" in club.path().read_text(encoding="utf-8").split("\n")[position.line - 1]


def test_an_ordinal_does_not_break_at_its_hyphen(new_club):
    translator, ordinals = new_club().translator("pl"), text("3-го, {turn}-й, 5-metrowy")
    assert translator.line(ordinals) == '<span class="range">3-го</span>, 6<span class="range">-й</span>, 5-metrowy'
    assert translator.plain(ordinals) == "3-го, 6-й, 5-metrowy"


def test_prose_has_paragraphs_lists_and_links(new_club):
    translator = new_club().translator("pl", links="m")
    assert str(
        translator.prose(text("{term:company} stoi.\n- *w* {rule:hold|tej zasadzie}\n- koniec {ruling:guess}"))
    ) == (
        '<p>Rota stoi.</p><ul><li><em>w</em>\u00a0<a class="ref ref-rule" href="#m-rule-hold">tej zasadzie</a></li>'
        '<li>koniec<a class="mark" href="#m-ruling-guess">†1</a></li></ul>'
    )


@pytest.mark.parametrize("language", ["en", "fr", "pl", "ru"])
def test_a_users_text_stays_text(new_club, language):
    club = new_club()
    club.edit("language: pl", f"language: {language}")
    translator, typed = club.translator(language), "<b> & {{ 7*7 }} 50% \\ </style> _a_ # `b` [x](y) &amp;"
    assert translator.plain(text(typed)) == typed
    html = translator.line(text(typed)).replace(
        Markup("<span>`</span>"), "`"
    )  # set apart, so as not to become an accent
    assert "<" not in str(html)
    assert html.unescape() == typed


def test_plural_forms_follow_the_number_fractions_too(new_club):
    numbers = [1, 2, 5, 12, 22, Fraction(3, 2), Fraction(2, 2)]
    figures = "".join(f"  n{index}: {number}\n" for index, number in enumerate(numbers))
    club = new_club()
    club.edit("figures:\n", "figures:\n" + figures)
    translator = club.translator("pl")
    printed = [translator.plain(text(ROTY.replace("{n,", f"{{n{index},"))) for index in range(len(numbers))]
    assert printed == ["1 rota", "2 roty", "5 rot", "12 rot", "22 roty", "1,5 roty!", "1 rota"]


def test_a_words_values_are_escaped_unless_they_are_markup(new_club):
    translator = new_club().translator("en")
    printed = translator.word(
        "t", "{a} {b} {n, plural, one {# turn} other {# turns}}", a="<i>", b=Markup("<i>x</i>"), n=1
    )
    assert printed == "&lt;i&gt; <i>x</i> 1 turn"
    assert translator.listing(["a<", Markup("<b>b</b>"), "{0}"], "or") == "a&lt;, <b>b</b> or {0}"
    assert new_club().translator("pl").listing(["a", "b"]) == "a i\u00a0b"
    assert translator.listing([]) == ""


def test_a_name_that_cannot_be_filled_in_is_a_gap(new_club):
    club = new_club()
    club.edit("Utrzymanie mostu", "Zasada {rule:hold}")
    translator = club.translator("pl")
    translator.line(text("{nothing} {rule:hold}"))
    assert {gap.code for gap in translator.gaps} == {"unknown-reference", "circular-reference"}


def test_a_changed_source_never_prints_its_old_translation_even_before_an_update(club):
    club.edit("6 cali", "12 cali")
    translator = club.translator(draft=True)
    rule = translator.game.scenario.rules["hold"].text
    assert translator.line(rule).startswith('<span class="untranslated" lang="pl">Most utrzymuje')
    assert translator.plain(rule).startswith("[Most")
    assert [(gap.code, gap.position.file) for gap in translator.gaps] == [
        ("fuzzy-translation", "locales/fr/LC_MESSAGES/most.po")
    ]


def test_a_faulty_translation_is_not_printed(club):
    club.translate({"rules.hold.card": "À {portée} du pont."})
    translator = club.translator()
    assert translator.plain(card(translator)).startswith("Stań")
    assert [gap.code for gap in translator.gaps] == ["placeholder-mismatch"]


def test_a_folder_may_name_the_country_too(club):
    (club.root / "locales/fr").rename(club.root / "locales/fr_FR")
    translator = club.translator()
    assert translator.plain(translator.game.scenario.title) == "Le Pont"
    assert translator.catalogues.languages_for(translator.game) == ("pl", "fr")


def test_translators_are_credited_and_a_reviewer_lifts_the_notice(club):
    assert club.translator().credits().translators == ()
    club.translate({}, Last_Translator="Translator B <b@example.org>")
    club.edit("# Translations for most.", "# Translator A <a@example.org>, 2025, 2026.", club.path())
    credit = club.translator().credits()
    assert (credit.translators, credit.awaits_review) == (("Translator A", "Translator B"), True)
    assert club.run("locales", "review", "most", "fr", "Reviewer C").exit_code == 0
    club.edit('msgctxt "title"', '# Reviewed-by: Reviewer D\nmsgctxt "title"', club.path())
    credit = club.translator().credits()
    assert (credit.reviewers, credit.awaits_review) == (("Reviewer C", "Reviewer D"), False)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_club_overrides_one_shipped_term(new_club, language):
    club = new_club()
    club.edit("system: gra", "system: generic")
    before = club.translator(language).plain(club.translator().game.system.terms["objective"].name)
    assert club.run("locales", "override", language, "terms.reserve.name", "renforts").exit_code == 0
    club.update()
    translator = club.translator(language)
    assert [translator.plain(translator.game.system.terms[id].name) for id in ("reserve", "objective")] == [
        "renforts",
        before,
    ]
    assert (list(club.entries(language, "system-generic")), translator.gaps) == (["terms.reserve.name"], [])


def test_an_override_of_nothing_names_the_nearest_entry(new_club):
    result = new_club().run("locales", "override", "fr", "terms.bsae.name", "x")
    assert result.exit_code == 1
    assert "terms.base.name" in result.output


def test_a_language_without_a_row_takes_its_habits_from_its_catalogue(new_club):
    club = new_club()
    club.run("locales", "add", "de")
    club.translate({"title": 'Die "Brücke"'}, "de")
    club.translate({}, "de", "publisher", X_Quotation_Marks="„“‚‘", X_Die_Letter="W")
    translator = club.translator("de")
    assert translator.plain(translator.game.scenario.title) == "Die „Brücke“"
    assert translator.formats.conventions.die == "W"


def test_problems_follow_the_users_locale_and_fall_back_on_english(tmp_path, monkeypatch):
    path = tmp_path / "locales/cs/LC_MESSAGES/publisher-messages.po"
    path.parent.mkdir(parents=True)
    entries = 'msgid "no {x}"\nmsgstr "ne {x}"\n\nmsgid "a {x}"\nmsgstr "a {y}"\n\n#, fuzzy\nmsgid "b"\nmsgstr "c"\n'
    path.write_text(entries, encoding="utf-8")
    monkeypatch.setattr("publisher.translate.messages.SHIPPED", tmp_path)
    monkeypatch.setenv("LANGUAGE", "xx:cs_CZ.UTF-8")
    assert list(map(phrase_translator(None), ["no {x}", "a {x}", "b"])) == ["ne {x}", "a {x}", "b"]
    assert phrase_translator("en")("no {x}") == "no {x}"
