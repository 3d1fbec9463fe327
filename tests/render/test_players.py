"""What is settled on the day, as it is printed."""

import pytest

from publisher.load.project import open_project
from publisher.site.pages import make_site
from tests.manual import whole_scenarios
from tests.render.pages import HEAD
from tests.render.test_timeline import html_of, plain

DRAGON, ARMY = whole_scenarios("players.md")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("[2, 4]", "2 or 4"), ("2 or 4", "2 or 4"), ("[2,4]", "2 or 4"), ("2-4", "2–4"), ("[2, 4-6]", "2 or 4–6")],
)
def test_the_numbers_of_players_are_printed_as_they_are_meant(project, typed, printed):
    assert f"Players {printed} " in plain(html_of(project, f"{HEAD}players: {typed}\n", "handout")) + " "


@pytest.mark.parametrize("kind", ["booklet", "handout", "cards"])
def test_each_document_says_who_plays_and_what_the_figures_come_to(project, kind):
    text = plain(html_of(project, DRAGON, kind))
    assert "Only with 4 players: Green, Gold." in text
    assert "Players 2 4 Relics on the table 3 5" in text
    assert "The side named under “Who slew the dragon?” wins." in text and "Everyone loses." in text


@pytest.mark.parametrize(
    ("figure", "printed"),
    [
        ("{by_players: {2-3: 6 in, 4+: 9 in}}", "6″ (2–3 players) or 9″ (4 players)"),
        ("{by_players: {2: d6, 3: 2d6, 4: d6}}", "D6 (2 or 4 players) or 2D6 (3 players)"),
        ("20% * army", "100–400 (20% of “Army size”)"),
        ("floor(army / 100)", "5–20 (depending on “Army size”)"),
        ("{label: N, agreed: [500, 750]}", "500 or 750"),
    ],
)
def test_a_text_gives_every_value_of_a_figure(project, figure, printed):
    text = ARMY.replace("figures:", f"players: 2-4\nbriefing: Take {{n}}.\nfigures:\n  n: {figure}")
    assert f"Take {printed}." in plain(html_of(project, text, "handout"))


def test_the_sheet_asks_first_for_what_was_settled(project):
    assert "Before the game Players Only with 4 players" in plain(html_of(project, DRAGON, "sheet"))
    assert "Before the game Army size Agree on a number: 500–2000." in plain(html_of(project, ARMY, "sheet"))


def test_the_site_does_not_offer_a_game_for_two_or_four_to_three(project):
    files = make_site(open_project(project({"content/scenarios/test.yaml": DRAGON})), ["test"]).files
    assert any(b'data-fewest="2" data-most="4" data-gaps="3"' in page for page in files.values())


HOARD = """players: 2-3
length: 4
sides: {red: Red, blue: Blue}
figures: {need: {label: Coins needed, by_players: {2: 4, 3: 7}}}
facts:
  lit: {kind: flag, label: Lit}
  crew: {kind: roster, per: side, rows: 2, label: Crew, columns: {coins: {kind: count, range: 0-5, label: Coins}}}
  fled: {kind: flag, per: side, label: Fled}
scoring: {rich: {label: Rich, when: lit and not side.fled and sum(side.crew.coins) >= need, points: 1}}
outcomes: {best: {label: Best, best: side.score}}
"""


@pytest.mark.parametrize("kind", ["booklet", "handout", "cards"])
def test_a_figure_with_a_table_of_its_own_is_not_worked_out_again_under_the_scoring(project, kind):
    text = plain(html_of(project, HEAD + HOARD, kind))
    assert "Coins needed 4 7" in text and "Otherwise: 7" not in text


def test_a_heading_of_the_sheet_is_not_repeated_after_a_roster(project):
    assert plain(html_of(project, HEAD + HOARD, "sheet")).count("At the end of the game") == 1
