from fractions import Fraction

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from publisher.model.quantity import find_quantity, parse_span
from publisher.translate.text.conventions import CONVENTIONS, conventions_of
from publisher.translate.text.formats import Formats
from publisher.translate.text.pseudo import stretched
from publisher.translate.text.typography import typeset


def formats_of(language):
    return Formats(language, conventions_of(language))


def visible(text):
    return text.replace("\u00a0", "~").replace("\u202f", "^")


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("fr", "But: tenir ; vraiment? Oui !", "But~: tenir^; vraiment^? Oui^!"),
        ("fr", 'Il dit "l\'assaut" ou « repli » ou " feu ".', "Il dit «~l’assaut~» ou «~repli~» ou «~feu~»."),
        ("fr", "11:9, https://a.fr/?b=1-2 (?) quoi?!", "11:9, https://a.fr/?b=1-2 (?) quoi^?!"),
        ("fr", 'à 6" : 50 % et 3 cm', "à 6″~: 50~% et 3~cm"),
        ("fr", '« à 6" du pont »', "«~à 6″ du pont~»"),
        ("pl", 'Rozkaz "Do 6" od mostu" i w lesie', "Rozkaz „Do 6″ od mostu” i~w~lesie"),
        ("pl", '"Wzgórze 112" leży 6" dalej', "„Wzgórze 112” leży 6″ dalej"),
        ("pl", '"a "b" c" - (z boku)', "„a~«b» c”~– (z~boku)"),
        ("pl", "Cel : most", "Cel: most"),
        ("ru", 'Танк - в "лесу", 2-3 хода, -1', "Танк~— в~«лесу», 2–3 хода, −1"),
        ("ru", "«а «б» в» Т-34-85, 1-й, 1941-06-22", "«а~„б“ в» Т-34-85, 1-й, 1941-06-22"),
        ("en", "\"It's 'fine'\"... 6'' or 12” -- a go", "“It’s ‘fine’”… 6″ or 12″~– a go"),
        ("en", '<a href="x"> `"y"` {{ 7-7 }}', '<a href="x"> `"y"` {{ 7-7 }}'),
        ("de", '„Halt“ bei 6" - 90 cm', "„Halt“ bei 6″~– 90~cm"),
    ],
)
def test_a_language_gets_its_own_typography(language, typed, printed):
    assert visible(typeset(typed, conventions_of(language))) == printed


@given(st.text(st.sampled_from("ab1 \"'«»„”-:?.(`<>"), max_size=25), st.sampled_from([*CONVENTIONS, "uk"]))
def test_typography_never_touches_a_letter_or_digit(text, language):
    assert list(filter(str.isalnum, typeset(text, conventions_of(language)))) == list(filter(str.isalnum, text))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("7.5 cm", "7.5~cm | 7,5~cm | 7,5~cm | 7,5~см | 7,5~см"),
        ("2d6", "2D6 | 2K6 | 2D6 | 2Д6 | 2D6"),
        ("d66", "D66 | K66 | D66 | Д66 | D66"),
        ("50%", "50% | 50% | 50^% | 50~% | 50%"),
        ("24-36 in", "24–36″ | 24–36″ | 24–36″ | 24–36″ | 24–36″"),
        ("120 x 90 cm", "120~×~90~cm | 120~×~90~cm | 120~×~90~cm | 120~×~90~см | 120~×~90~см"),
        ("-1500", "−1500 | −1500 | −1500 | −1500 | −1500"),
        ("12000", "12,000 | 12~000 | 12^000 | 12~000 | 12~000"),
        ("1/3", "1/3 | 1/3 | 1/3 | 1/3 | 1/3"),
        ("up to 3 in", "up to~3″ | do~3″ | jusqu’à~3″ | до~3″ | ≤~3″"),
        ("over 3 to 6", "over~3 to~6 | ponad~3 do~6 | plus de~3 à~6 | свыше~3 до~6 | >~3, ≤~6"),
    ],
)
def test_a_quantity_is_written_the_local_way(typed, printed):
    written = (formats_of(language).quantity(find_quantity(typed)) for language in ("en", "pl", "fr", "ru", "uk"))
    assert visible(" | ".join(written)).replace("^%", "~%") == printed.replace("^%", "~%")


def test_the_other_unit_can_follow_in_brackets():
    formats = Formats("pl", conventions_of("pl"), both_units=True)
    written = [visible(formats.quantity(find_quantity(typed))) for typed in ("6 in", "72x48 in", "20-30 cm", "3")]
    assert written == ["6″ (15,2~cm)", "72~×~48″ (183~×~122~cm)", "20–30~cm (7,9–11,8″)", "3"]


def test_a_chance_never_rounds_to_impossible_or_certain():
    chances = [Fraction(0), Fraction(1, 1296), Fraction(1, 8), Fraction(1295, 1296), Fraction(1)]
    assert [formats_of("en").percent(chance) for chance in chances] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_words_sort_by_their_own_alphabet():
    assert sorted(["łoś", "Mur", "lwy", "ćma", "cyna"], key=formats_of("pl").sort_key)[:4] == [
        "cyna",
        "ćma",
        "lwy",
        "łoś",
    ]
    assert sorted(["zone", "été", "eau", "feu"], key=formats_of("fr").sort_key) == ["eau", "été", "feu", "zone"]


@pytest.mark.parametrize("text", ["Deployment zone of the attacker", "Зона расстановки атакующего"])
def test_the_pseudo_language_is_two_fifths_longer(text):
    assert 1.4 <= len(stretched(text)) / len(text) < 1.45
    assert not set(stretched(text)) & set("aeiouyаеиоу")


def test_every_character_that_is_added_is_in_every_font(repo):
    added = stretched("aeiouycnszAEIOUYCNSZаеиоуАЕИОУ") + "†"
    for language in (*CONVENTIONS, "de"):
        added += typeset('"a "b" c" - l\'a: 6" -1 1-2 3 cm...?', conventions_of(language))
        formats = formats_of(language)
        added += "".join(formats.quantity(parse_span(s)) for s in ("never", "any", "3 to under 6 cm", "up to 1"))
        added += formats.percent(Fraction(1, 3), 1) + formats.number(12000) + formats.quantity(find_quantity("1x2"))
    fonts = [path for path in (repo / "templates/fonts").glob("*/*") if path.suffix in (".ttf", ".woff")]
    assert fonts
    for path in fonts:
        assert not set(map(ord, added)) - TTFont(path).getBestCmap().keys(), path.name
