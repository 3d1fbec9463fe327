"""Lists as people type and paste them, and the keys that their messages keep."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.model.message import Emphasis, LineBreak, Link, parse_message
from publisher.model.text_blocks import blocks_of


def outline(text):
    marks = {"paragraph": "", "bullet": "- "}
    return " | ".join(">" * b.depth + marks.get(b.kind, b.label + " ") + b.source for b in blocks_of(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. A\n   1. a\n   2. b\n2. B", "1. A | >1. a | >2. b | 2. B"),
        ("- A\n  - a\n    - x\n- B", "- A | >- a | >>- x | - B"),
        ("1. A\n   - a\n\n   More.\n2. B\n\nEnd.", "1. A | >- a | >More. | 2. B | End."),
        ("1. A\n   a) x\n   b) y\n2. B", "1. A | >a) x | >b) y | 2. B"),
        ("Либо:\nа) один\nб) другой", "Либо: | а) один | б) другой"),
        ("Orders:\n– Hold\n  the bridge\n– Burn", "Orders: | - Hold the bridge | - Burn"),
        ("Orders\n— Hold\n— Burn", "Orders | - Hold | - Burn"),
        ("4. Score\n5. Pack up", "4. Score | 5. Pack up"),
        ("X:\n 9. A\n10. B", "X: | 9. A | 10. B"),
        ("1. A\n2. B\n\nThen rest.\n\n3. C", "1. A | 2. B | Then rest. | 3. C"),
        ("1.\tA\na.\tx\ni.\tp\nii.\tq\nb.\ty\n2.\tB", "1. A | >a. x | >>i. p | >>ii. q | >b. y | 2. B"),
        ("\uf0b7\tA\no\tx\n\uf0a7\tp\n\uf0b7\tB", "- A | >- x | >>- p | - B"),
        ("·\xa0\xa0\xa0A\n·\xa0\xa0\xa0B", "- A | - B"),
        ("g) A\nh) B\ni) C", "g) A | h) B | i) C"),
        ("Either:\\\n- A\\\n  a\n- B", "Either: | - A\\\na | - B"),
    ],
)
def test_a_list_is_read_as_it_was_typed(text, expected):
    assert outline(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Мост нужно удержать до самой ночи, а мельница\n— наша главная цель, и ещё один важный рубеж\n— брод.",
        "– Kto idzie?\n\n– Swój!",
        "Przez całą noc na wschodnim skrzydle nacierała\n4. Dywizja Piechoty, a tuż za nią posuwała się\n5. Brygada.",
        "Mowa jest tutaj\no moście i\no młynie.",
        "It was written by\nJ. Smith and\nK. Jones.",
    ],
)
def test_a_dash_or_a_number_that_only_begins_a_line_starts_no_list(text):
    assert {block.kind for block in blocks_of(text)} == {"paragraph"}


def test_a_folded_block_keeps_its_lists_and_line_breaks(game):
    lines = ["Meet at", "the Hall\\", "at ten. Then:", "– rest", "– fight", "", "1. A", "   1. a", "   2. b", "2. B"]
    text = game("format: 1\nlanguage: en\ntitle: T\nbriefing: >-\n" + "".join(f"  {line}\n" for line in lines))
    expected = "Meet at the Hall\\\nat ten. Then: | - rest | - fight | 1. A | >1. a | >2. b | 2. B"
    assert outline(text.scenario.briefing.source) == expected


def released_messages(source):
    """`blocks_of` as it was first released."""
    lines = source.strip().split("\n")
    markers = [re.match(r"\s*(?:[-*•]|(\d{1,3})[.)])\s+(?=\S)", line) if len(lines) > 1 else None for line in lines]
    counts = any(marker and marker[1] == "2" for marker in markers)
    found, continues, last_number = [], False, 0
    for line, marker in zip(lines, markers, strict=True):
        if marker and not marker[1]:
            found.append([line[marker.end() :]])
        elif marker and counts and int(marker[1]) in (1, last_number + 1):
            last_number = int(marker[1])
            found.append([line[marker.end() :]])
        elif continues:
            found[-1].append(line)
        elif line.strip():
            found.append([line])
            last_number = 0
        continues = bool(line.strip())
    return [(f"#{n}" if n > 1 else "", " ".join(" ".join(words).split())) for n, words in enumerate(found, 1)]


STARTS = ["", "", "- ", "* ", "– ", "1. ", "2. ", "3) ", "4. ", "a) ", "b) ", "o\t", "i. "]
LINES = st.tuples(
    st.sampled_from(["", "  ", "     "]), st.sampled_from(STARTS), st.sampled_from(["x", "y:", "z.", "w\\"])
)


@settings(max_examples=400)
@given(st.lists(LINES.map("".join) | st.just(""), max_size=9).map("\n".join))
def test_every_message_of_the_first_release_is_still_known_by_its_key_and_source(text):
    blocks = blocks_of(text)
    known = dict.fromkeys((message.suffix, message.source) for message in (b.former or b for b in blocks))
    assert list(known) == released_messages(text)
    assert len({block.suffix for block in blocks}) == len(blocks)
    assert re.findall("[xyzw]", "".join(block.source for block in blocks)) == re.findall("[xyzw]", text)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (
            "[*the* club](https://a.example/x_(y))",
            (Link("https://a.example/x_(y)", (Emphasis(False, ("the",)), " club")),),
        ),
        ("(see www.a.example/r?a=1#b).", ("(see ", Link("www.a.example/r?a=1#b"), ").")),
        ("**me@a.example**, or", (Emphasis(True, (Link("me@a.example"),)), ", or")),
        ("a\\ \n b \\ c", ("a", LineBreak(), "b \\ c")),
    ],
)
def test_links_and_line_breaks_are_read(text, parts):
    assert (parse_message(text).parts, parse_message(text).faults) == (parts, ())


@pytest.mark.parametrize("address", ["javascript:alert(1)", "file:///etc/hosts", "ftp://a.example", "data:text/html,x"])
def test_no_other_kind_of_address_is_a_link(address):
    assert parse_message(f"[x]({address})").parts == (f"[x]({address})",)
