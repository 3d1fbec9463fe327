import pytest
from hypothesis import given
from hypothesis import strategies as st

from publisher.model.message import (
    Count,
    Emphasis,
    Placeholder,
    Plural,
    Reference,
    figures_in,
    parse_message,
    references_in,
)
from publisher.model.quantity import Dice
from publisher.model.text_blocks import blocks_of


def test_paragraphs_and_list_items_are_counted_together():
    blocks = blocks_of("One\nline.\n\nThen:\n- a\n  wrapped\n- b\n\n1. first\n2) second")
    assert [(block.kind, block.source, block.suffix) for block in blocks] == [
        ("paragraph", "One line.", ""),
        ("paragraph", "Then:", "#2"),
        ("bullet", "a wrapped", "#3"),
        ("bullet", "b", "#4"),
        ("numbered", "first", "#5"),
        ("numbered", "second", "#6"),
    ]


@pytest.mark.parametrize("text", ["1. Dywizja Pancerna", "- 1 to hit", "Naciera\n1. Dywizja", "It was\n44. Rain fell."])
def test_an_ordinal_or_a_dash_makes_no_list(text):
    assert [(block.kind, block.source) for block in blocks_of(text)] == [("paragraph", " ".join(text.split()))]


@pytest.mark.parametrize(
    "text",
    [
        "<b>",
        "&amp;",
        "{{ 7*7 }}",
        "50%",
        "a\\b \\",
        "_a_",
        "# 1",
        "`x`",
        "[x](y)",
        "2 * 3",
        "2*3*4",
        "{ x}",
        "{1}",
        "T-34*",
    ],
)
def test_what_is_not_our_markup_is_text(text):
    message = parse_message(text)
    assert (message.parts, message.faults) == ((text,), ())


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (r"\{x} \*a\*", ("{x} *a*",)),
        ("l'{x} d'ici", ("l'", Placeholder("x"), " d'ici")),
        ("*a **b** c*", (Emphasis(False, ("a ", Emphasis(True, ("b",)), " c")),)),
        ("***a***", (Emphasis(False, (Emphasis(True, ("a",)),)),)),
        ("**Cel:** {gap.min}", (Emphasis(True, ("Cel:",)), " ", Placeholder("gap.min"))),
        ("l'*{x}*", ("l'", Emphasis(False, (Placeholder("x"),)))),
        ("{rule:hold|удержания *моста*}", (Reference("rule", "hold", ("удержания ", Emphasis(False, ("моста",)))),)),
        ("{dice:2K6}", (Dice(2, 6),)),
        (
            "{n, plural, =0 {no} other {# of {m}}} #",
            (Plural("n", (("=0", ("no",)), ("other", (Count(), " of ", Placeholder("m"))))), " #"),
        ),
    ],
)
def test_markup_is_read(text, parts):
    message = parse_message(text)
    assert (message.parts, message.faults) == (parts, ())


@pytest.mark.parametrize(
    "text",
    [
        *("{reach", "{a b}", "{rul:x}", "{rule:x|open", "{dice:6}", "*open", "**open*", "closed**", "{n, plural}"),
        *("{n, plural, one {a}", "{n, plural, on {a} other {b}}", "{n, plural, one {a} one {b}}", "{rule:x|" * 500),
    ],
    ids=lambda text: text[:30],
)
def test_broken_markup_is_named(text):
    assert parse_message(text).faults


def test_names_are_found_in_every_block_and_form():
    text = "{gap.min}\n\n- {n, plural, other {{term:base|{m}}}}\n- {ruling:r}"
    assert figures_in(text) == {"gap", "n", "m"}
    assert references_in(text) == {("term", "base"), ("ruling", "r")}


PIECES = ["{", "}", "*", "**", "\\", "#", "|", " ", "\n", "- ", "a", "1", "{n}", "{rule:x|", "{n, plural, ", "other {"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_parses_and_loses_no_word(text):
    for block in blocks_of(text):
        message = parse_message(block.source)
        assert all(part != "" for part in message.walk())
        if not message.faults and not message.placeholders:
            assert "".join(p for p in message.walk() if isinstance(p, str)).count("1") == block.source.count("1")


@given(st.text(st.sampled_from("{}*#|:, a1'"), max_size=30))
def test_escaping_makes_any_text_plain(text):
    text = " ".join(text.split())
    message = parse_message(text.replace("{", "\\{").replace("*", "\\*"))
    assert ("".join(message.parts), message.faults) == (text, ())


@given(st.lists(st.sampled_from(["word", "{n}", "*a*", "x."]), min_size=1), st.randoms())
def test_wrapping_changes_no_message(words, random):
    wrapped = "".join(word + random.choice([" ", "\n", "  \n  "]) for word in words)
    assert blocks_of(wrapped) == blocks_of(" ".join(words))
