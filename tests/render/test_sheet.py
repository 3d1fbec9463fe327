import io
import re
from urllib.parse import unquote

import pikepdf
import segno

from tests.render.pages import HEAD, MM, compose, master_of, pages_of, text_of

SCENARIO = "content/scenarios/test.yaml"


def boxes_of(master):
    with pikepdf.open(io.BytesIO(master.pdf)) as pdf:
        return [
            (str(field.FT), str(box.TU), abs(float(box.Rect[3] - box.Rect[1])) / MM)
            for field in pdf.Root.AcroForm.Fields
            for box in field.get("/Kids", [field])
        ]


def test_the_sheet_has_a_box_for_each_fact_and_explains_simple_lines(project, mill_bridge):
    master = master_of(project({SCENARIO: mill_bridge}), "sheet")
    (page,) = pages_of(master)
    names = [name for _, name, _ in boxes_of(master)]
    for name in ("Who holds the bridge, Nobody", "Weather, Fog", "Blue, Set fire to the mill", "Red, Total", "Draw"):
        assert name in names
    assert "Holding the bridge +3 Goes to the side named under “Who holds the bridge”." in text_of(page)
    assert "Red wins The total for Red is the higher." in text_of(page)


def test_a_crowded_sheet_takes_a_second_page_rather_than_boxes_too_small_for_a_pen(project):
    facts = "".join(f"  f{n}: {{kind: count, label: Count {n}}}\n" for n in range(45))
    master = master_of(project({SCENARIO: f"{HEAD}facts:\n{facts}"}), "sheet")
    assert (master.page_count, master.problems) == (2, ())
    heights = [height for _, name, height in boxes_of(master) if name.startswith("Count")]
    assert len(heights) == 45
    assert min(heights) > 5.5


def test_secrets_get_slips_and_markers_are_printed(project, mill_bridge):
    more = "slips:\n  edge: {name: Flank edge, options: {e: East, w: West}}\n"
    more += "markers:\n  fire: {name: Fire, count: 3, side: red}\n"
    text = " ".join(map(text_of, pages_of(master_of(project({SCENARIO: mill_bridge + more}), "sheet"))))
    assert (text.count("Flank edge"), text.count("East"), text.count("Fire Red")) == (2, 2, 3)


def test_the_sheet_points_to_the_calculator_once_the_site_is_known(project, mill_bridge):
    root = project({SCENARIO: mill_bridge})
    assert "data:image" not in compose(root, "sheet").html
    code = segno.make("https://club.example/games/en/test/score.html", micro=False)
    path = re.search(r"d='([^']+)'", unquote(code.svg_data_uri(border=0)))[1]
    assert path in unquote(compose(root, "sheet", site="https://club.example/games/").html)
    assert not master_of(root, "sheet", site="https://club.example/games/").problems


def test_an_authors_own_dagger_is_not_taken_for_a_rulings_mark(project, mill_bridge):
    root = project({SCENARIO: mill_bridge.replace("The Mill Bridge", "The Mill Bridge († 1380)")})
    assert "see the booklet" not in compose(root, "sheet").html


def test_a_match_with_too_many_columns_is_scored_leg_by_leg(project, mill_bridge):
    master = master_of(project({SCENARIO: mill_bridge + "match: {legs: 4}\n"}), "sheet")
    text = " ".join(map(text_of, pages_of(master)))
    assert master.problems == ()
    assert [text.count(f"Leg {leg} · Scoring") for leg in range(1, 5)] == [1] * 4
