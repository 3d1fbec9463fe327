"""Where things stand in a booklet."""

import random
import re
from dataclasses import replace
from io import BytesIO

import pytest
from markupsafe import Markup
from PIL import Image

from publisher.render.fit.flow import paginated
from publisher.render.typeset import typeset
from publisher.render.views.blocks import Grid, Illustration, Passage, Pointer
from tests.render.pages import HEAD, compose, master_of, pages_of, share_filled, text_of

SCENARIO = "content/scenarios/test.yaml"
SENTENCE = "The bridge is held by the side that has more units near it when the turn ends. "
SIGHT = "tables: {sight: {name: Sight, OWN roll: d6, rows: {near: {range: 1-2, text: N}, far: {range: 3+, text: F}}}}\n"
MAP = "sides: {red: Red}\nmap: {size: 48 x 48 in, zones: {home: {side: red, edge: south, depth: 12 in}}}\n"


def random_scenario(seed):
    roll = random.Random(seed).randint
    steps = "".join(f"      s{n}: Step{n}. {SENTENCE * roll(1, 3)}\n" for n in range(roll(4, 9)))
    texts = (SENTENCE * roll(1, 6) + f"See {{table:t{n}}}." * (n % 2) for n in range(9))
    rules = "".join(f"  r{n}: {{name: Rule {n}, text: '{text}'}}\n" for n, text in enumerate(texts))
    tables = ""
    for n in range(1, 9, 2):
        rows = ", ".join(f"x{face}: {{name: Row {face}, text: {SENTENCE * roll(1, 2)}}}" for face in range(roll(3, 7)))
        tables += f"  t{n}: {{name: Table {n}, rows: {{{rows}}}}}\n"
    opening = (
        f"briefing: {SENTENCE * roll(4, 16)}\n{MAP}sequences:\n  setup:\n    name: Setting up\n    steps:\n{steps}"
    )
    return f"{HEAD}{opening}rules:\n{rules}tables:\n{tables}"


@pytest.mark.parametrize("seed", range(5))
def test_no_page_ends_in_a_hole_and_no_map_stands_among_steps(project, seed):
    master = master_of(project({SCENARIO: random_scenario(seed)}), "booklet")
    pages = pages_of(master)
    assert master.problems == ()
    assert min(map(share_filled, pages[1:-2])) >= 0.74
    found = [(number, page.get_textpage()) for number, page in enumerate(pages[1:])]
    places = sorted(
        (number, -text.get_charbox(hit[0])[1], word)
        for number, text in found
        for word in ("48″", *(f"Step{n}" for n in range(9)))
        if (hit := text.search(word).get_next())
    )
    assert "48″" in (places[0][2], places[-1][2])


def test_a_page_that_begins_with_a_section_has_it_as_its_running_head(project):
    document = compose(project({SCENARIO: HEAD + "briefing: Rain.\nrules: {fog: {name: Fog, text: Grey.}}"}), "booklet")
    before, _, after = document.html.partition("Rain.</p></div>\n</div>")
    broken = f'{before}Rain.</p></div></div><div class="page-break"></div>{after}'
    text = text_of(pages_of(typeset(replace(document, html=broken, fit=None)))[2])
    assert (text.count("Special rules"), text.count("Briefing")) == (2, 0)


def test_a_map_that_waits_does_not_part_a_rule_from_its_table():
    rule, table = Passage(cites=(Pointer("sight", Markup("Sight")),)), Grid(anchor="sight")
    pages = paginated([Passage(), Illustration(), rule, table, Passage()], [55, 60, 40, 30, 5], 100)
    order = [number for page in pages for number in page.blocks]
    assert order.index(3) == order.index(2) + 1


@pytest.mark.parametrize("kind", ["booklet", "handout"])
def test_a_sequence_does_not_repeat_the_heading_of_its_section(project, kind):
    root = project({SCENARIO: HEAD + "sequences: {start: {name: Set-up, steps: {a: Deploy., b: Roll.}}}"})
    assert compose(root, kind).html.count(">Set-up</h") == 1


def test_a_table_follows_the_rule_that_uses_it_and_other_rules_give_its_page(project):
    rules = "rules: {fog: {name: Fog, text: 'Roll on {table:sight}.'}, mud: {name: Mud, text: 'Use {table:sight}.'}}\n"
    page = pages_of(master_of(project({SCENARIO: HEAD + rules + SIGHT.replace("OWN", "")}), "booklet"))[1]
    assert re.search(r"Fog Roll on Sight\. Sight D6 .* Mud Use Sight\. → Sight, p\. ?2", text_of(page))
    root = project({SCENARIO: HEAD + rules + SIGHT.replace("OWN", "section: tables,")})
    assert re.search(
        r"Fog Roll on Sight\. → Sight, p.*Tables Sight D6", text_of(pages_of(master_of(root, "booklet"))[1])
    )


def test_a_later_sequence_follows_the_rule_that_cites_it(project):
    text = """
sequences:
  turn: {name: The turn, section: play, steps: {move: Move., fight: Fight.}}
  melee: {name: Melee, section: play, steps: {hit: Strike., save: Parry.}}
rules:
  march: {name: March, section: play, text: 'First in {sequence:turn}.'}
  contact: {name: Contact, section: play, text: 'Use {sequence:melee}.'}
  flight: {name: Flight, section: play, text: Run.}
"""
    page = pages_of(master_of(project({SCENARIO: HEAD + text}), "booklet"))[1]
    assert re.search(r"Fight\..* March .* Contact .* Strike\..* Flight Run", text_of(page))


def test_a_short_booklet_has_no_contents_and_no_numbered_sections(project, mill_bridge):
    texts = mill_bridge, random_scenario(0) + "length: 6"
    short, long = (compose(project({SCENARIO: text}), "booklet").html for text in texts)
    assert "Contents" not in short and not re.search(r'data-number="\d', short)
    assert "Contents" in long and 'data-number="2"' in long


@pytest.mark.parametrize(("size", "shared"), [((200, 160), True), ((1500, 2000), True), ((2000, 900), False)])
@pytest.mark.parametrize("kind", ["booklet", "handout"])
def test_two_small_pictures_share_a_row_each_over_its_caption(project, size, shared, kind):
    Image.new("RGB", size, "green").save(photo := BytesIO(), "JPEG")
    pictures = "pictures:\n  a: {file: a.jpg, caption: First}\n  b: {file: a.jpg, caption: Second}\n"
    master = master_of(project({SCENARIO: HEAD + pictures, "content/scenarios/a.jpg": photo.getvalue()}), kind)
    text = pages_of(master)[kind == "booklet"].get_textpage()
    first, second = (text.get_charbox(text.search(word).get_next()[0]) for word in ("First", "Second"))
    assert master.problems == ()
    assert (abs(first[1] - second[1]) < 1 and second[0] - first[0] > 100) == shared
