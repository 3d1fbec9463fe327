import pytest

from publisher.problems import Position
from publisher.rules.checks.prose import check
from publisher.translate.checks.doubts import doubts_about
from publisher.translate.checks.faults import faults_of, faults_of_phrase
from publisher.translate.checks.glossary import Glossary
from publisher.translate.po.catalogue import Entry


def faults(source, translation, language="fr", **details):
    return faults_of(Entry("key", source, translation, **details), Position(), "pl", language)


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("50% strat", "50 % de pertes"),
        ("1000 pkt, rzut K6", "un D6 et 1 000 pts"),
        ("1000 pkt", "1,000 pts"),
        ("2K6 i k3, 7,5 cm", "1d3, 2Д6, 7.50 cm"),
        ("{dice:2d6} i 1", "2D6 et 1"),
        ("od 2 do 3, -1", "2-3, −1"),
        ("2 roty w XVII wieku", "deux compagnies au 17e siècle"),
        ("2 razy po 100", "2 100"),
        ("{n} rot", "{n, plural, one {1 compagnie} other {# compagnies}}"),
        ("{n, plural, one {# rota} few {# roty} many {# rot} other {# roty}}", "compagnies : {n}"),
        ("{n} rot", "{n} {n, plural, one {compagnie} other {compagnies}}"),
        ("{n, plural, one {rota} other {roty}}", "{n, plural, one {compagnie} other {compagnies}}"),
        ("{rule:a} i {term:b|rot}", "{term:b} et {rule:a|la *règle*}"),
        ("*Uwaga*: {x}", "Attention à l'{x} d'ici"),
    ],
)
def test_a_sound_translation_is_accepted(source, translation):
    assert faults(source, translation) == []


@pytest.mark.parametrize(
    ("source", "translation", "code", "named"),
    [
        ("Tura {turn}", "Tour {tour}", "placeholder-mismatch", ["{turn}", "{tour}"]),
        ("Tura {turn}", "Tour { turn }", "placeholder-mismatch", ["{turn}"]),
        ("{n} rot", "{n, plural, one {# rote} other {rotes}}", "placeholder-mismatch", ["other", "#"]),
        ("{gap.min}", "{gap.max}", "placeholder-mismatch", ["{gap.min}"]),
        ("{rule:a}", "{rule:b}", "reference-mismatch", ["rule:a", "rule:b"]),
        ("Tak{ruling:a}", "Oui", "reference-mismatch", ["ruling:a"]),
        ("2 roty", "3 compagnies", "number-mismatch", ["2", "3"]),
        ("2 roty", "trois compagnies", "number-mismatch", ["2"]),
        ("5 i 5", "5", "number-mismatch", ["5"]),
        ("2K6", "D6", "number-mismatch", ["2D6"]),
        ("7,5", "75", "number-mismatch", ["7.5"]),
        ("-1 do rzutu", "+1 au jet", "number-mismatch", ["-1"]),
        ("6 cali", "6 cm", "number-mismatch", ["6 in", "6 cm"]),
        ("{n} po 4", "{n, plural, one {# à 5} other {# à 4}}", "number-mismatch", ["5"]),
        ("*a*", "*a", "broken-markup", ["*"]),
        ("*a*", "a*", "broken-markup", ["*"]),
        ("{n}", "{n", "broken-markup", ["{n"]),
        ("{n}", "{n}}", "broken-markup", ["brace"]),
    ],
)
def test_a_faulty_translation_is_an_error_that_names_the_difference(source, translation, code, named):
    (fault,) = faults(source, translation)
    assert (fault.code, fault.severity) == (code, "error")
    assert all(name in str(fault.message) for name in named)


@pytest.mark.parametrize(("given", "missing"), [("few", "many"), ("many", "few")])
def test_a_russian_plural_needs_every_form(given, missing):
    (fault,) = faults("{n}", f"{{n, plural, one {{# рота}} {given} {{# рот}} other {{# роты}}}}", "ru")
    assert (fault.code, f"`{missing}`" in str(fault.message)) == ("missing-plural", True)


def test_a_flag_or_a_comment_accepts_that_difference_and_no_other():
    assert faults("6 cali", "15 cm", flags=("accept-number-mismatch",)) == []
    assert faults("6 cali", "15 cm", comments=("metric: accept-number-mismatch",)) == []
    assert len(faults("6 cali {x}", "15 cm", flags=("accept-number-mismatch",))) == 1
    assert len(faults("*a*", "*a", flags=("accept-broken-markup",))) == 1


@pytest.mark.parametrize("translation", ["{name", "{nom}", "{name.upper}", "{name} {}"])
def test_a_problems_translation_must_fill_in_the_same_names(translation):
    assert faults_of_phrase(Entry(None, "no {name}", translation), Position())


@pytest.mark.parametrize(
    ("source", "translation", "codes"),
    [
        ("Rota", "Poта", ["mixed-alphabets"]),
        ("Czołg", "Танк T-34, D6-бросок", []),
        ("Most utrzymuje ten, kto stoi", "Most utrzymuje ten, kto stoi", ["same-as-source"]),
        ("Bolt Action", "Bolt Action", []),
    ],
)
def test_likely_slips_are_warnings(source, translation, codes):
    doubts = doubts_about(Entry("key", source, translation), Position(), None, translated=True)
    assert [(doubt.code, doubt.severity) for doubt in doubts] == [(code, "warning") for code in codes]


def test_a_term_must_be_rendered_as_agreed_in_any_inflected_form(club):
    club.run("locales", "add", "ru")
    terms = {"terms.company.name": "рота", "terms.base.name": "подставка", "terms.zone.name": "зона расстановки"}
    club.translate(terms, "ru", "system-gra")
    club.edit('msgctxt "terms.base.name"', '# forms: база\nmsgctxt "terms.base.name"', club.path("ru", "system-gra"))
    translator = club.translator("ru")
    glossary = Glossary(translator.game, translator.catalogues, "ru")
    cases = {
        ("Pięć rot w strefie rozstawienia", "Пять рот в зоне расстановки"): [],
        ("Z podstawkami", "Без подставок"): [],
        ("Z podstawkami", "С базами"): [],
        ("Z rotami", "С {term:company}"): [],
        ("Z {term:company|rotami}", "С {term:company|ними}"): [],
        ("Rotacja w strefie", "Смена"): [],
        ("Z rotami", "С отрядами"): [("rota", "рота")],
        ("Pięć podstawek", "Пять фигур"): [("podstawka", "подставка")],
        ("W strefie rozstawienia", "В зоне высадки"): [("strefa rozstawienia", "зона расстановки")],
    }
    assert {case: list(glossary.unrendered(*case)) for case in cases} == cases


def test_check_gives_the_catalogues_file_and_line_and_only_notes_unfinished_work(club):
    assert [problem for problem in club.problems() if "most" in problem["file"]] == []
    club.edit("Oryginał milczy.", "Każda rota milczy.")
    club.update()
    club.edit("#, fuzzy\n", "", club.path())
    club.translate({"rules.hold.card": "À {portée}.", "title": ""})
    lines = club.path().read_text(encoding="utf-8").split("\n")
    found = [p for p in club.problems() if p["file"] == "locales/fr/LC_MESSAGES/most.po"]
    assert [(p["code"], p["severity"], lines[p["line"] - 1] if p["line"] else "") for p in found] == [
        ("unfinished-catalogue", "note", ""),
        ("placeholder-mismatch", "error", 'msgstr "À {portée}."'),
        ("term-mismatch", "warning", "msgstr \"L'original n'en dit rien.\""),
    ]


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("Do {raech}.", "unknown-figure", "reach"),
        ("Do {reach.min}.", "unknown-figure", "a range has"),
        ("Zob. {rule:hlod}.", "unknown-reference", "hold"),
        ("Zob. {rul:hold}.", "broken-markup", "rule"),
        ("To *ważne.", "broken-markup", "emphasis"),
        ("Przez {turn, plural, one {turę} other {tury}}.", "missing-plural", "few, many"),
        ("Zasada {rule:hold}", "circular-reference", "write the words"),
    ],
)
def test_an_originals_prose_is_checked_too(new_club, text, code, hint):
    club = new_club()
    club.edit("Utrzymanie mostu", text)
    (problem,) = check(club.translator("pl").game)
    assert (problem.code, problem.position.line, hint in str(problem.hint)) == (code, 10, True)
